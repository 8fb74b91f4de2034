package model

import (
	"fmt"
	"time"
)

const (
	// MaxFile is the size of the largest file that a world may use, in bytes.
	MaxFile = 256 << 20

	maxDepth = 256 // of nodes within nodes
)

// Limits bound what one model may cost the host that reads it and the browsers that draw it.
type Limits struct {
	Triangles   int // as drawn: a mesh counts each time it is placed
	Nodes       int // placed nodes, meshes and instances together
	Memory      int // bytes, for everything that is read or unpacked beyond the file itself
	TextureSide int // pixels
	Texels      int // pixels in all textures together

	// Decoding bounds the time in each of the Draco and meshopt decoders. Zero is no bound, and runs faster.
	Decoding time.Duration
}

// WorldLimits returns the limits on an author's own models.
func WorldLimits() Limits {
	return Limits{Triangles: 4_000_000, Nodes: 500_000, Memory: 512 << 20, TextureSide: 16384, Texels: 1 << 30}
}

// budget is what a model has used of its limits. Nothing is ever given back, so it bounds time too.
type budget struct {
	limits                Limits
	nodes, memory, texels int
}

// spend charges for count values of size bytes each, before they are allocated.
func (b *budget) spend(count, size int) error {
	if count < 0 || size > 0 && count > (b.limits.Memory-b.memory)/size {
		return fmt.Errorf("unpacked, the model is over the limit of %d MB", b.limits.Memory>>20)
	}
	b.memory += count * size
	return nil
}

// visit charges for a node that lies depth levels below the root.
func (b *budget) visit(depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("nodes are nested more than %d deep, or form a cycle", maxDepth)
	}
	if b.nodes++; b.nodes > b.limits.Nodes {
		return fmt.Errorf("the model has over %d nodes, counting each use of a shared one", b.limits.Nodes)
	}
	return nil
}

// paint charges for a texture.
func (b *budget) paint(width, height int) error {
	if side := b.limits.TextureSide; min(width, height) < 0 || max(width, height) > side {
		return fmt.Errorf("a texture of %d by %d pixels is over the limit of %d a side", width, height, side)
	}
	if b.texels += width * height; b.texels > b.limits.Texels {
		return fmt.Errorf("the textures have over %d megapixels in all", b.limits.Texels>>20)
	}
	return nil
}

func (b *budget) tooManyTriangles() error {
	return fmt.Errorf("the model has over %d triangles", b.limits.Triangles)
}
