package model

import (
	"context"
	_ "embed" // for the decoder
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

var (
	//go:embed decoders/draco.wasm
	dracoWasm string
	//go:embed decoders/draco.json
	dracoExports string
)

func newDraco(limits Limits) *sandbox {
	s := newSandbox(dracoWasm, limits, dracoImports)
	if s.err == nil {
		s.err = json.Unmarshal([]byte(dracoExports), &s.exports)
	}
	s.call("constructors")
	return s
}

// dracoImports is the part of Emscripten's runtime that the decoder calls, under its minified names.
// A panic here ends the call into the decoder with an error.
func dracoImports(runtime wazero.Runtime) error {
	abort := func() { panic(errDecoder) }
	throw := func(_, _, _ uint32) { panic(errDecoder) }
	grow := func(_ context.Context, m api.Module, size uint32) uint32 {
		if _, ok := m.Memory().Grow((size-m.Memory().Size())/wasmPage + 1); !ok {
			return 0
		}
		return 1
	}
	move := func(_ context.Context, m api.Module, to, from, size uint32) {
		if data, ok := m.Memory().Read(from, size); !ok || !m.Memory().Write(to, data) {
			panic(errDecoder)
		}
	}
	_, err := runtime.NewHostModuleBuilder("a").
		NewFunctionBuilder().WithFunc(abort).Export("a").
		NewFunctionBuilder().WithFunc(throw).Export("b").
		NewFunctionBuilder().WithFunc(grow).Export("c").
		NewFunctionBuilder().WithFunc(move).Export("d").
		Instantiate(context.Background())
	return err
}

// vetDraco unpacks the compressed meshes that the default scene has not used. Browsers load every scene,
// and only unpacking shows how large such a mesh is.
func (g *gltf) vetDraco() error {
	for i, mesh := range g.Meshes {
		for j := range mesh.Primitives {
			if p := &mesh.Primitives[j]; p.Extensions.Draco != nil && g.geometry[p] == nil {
				if _, _, err := g.unpackDraco(p); err != nil {
					return fmt.Errorf("mesh %d: %w", i, err)
				}
			}
		}
	}
	return nil
}

// unpackDraco is [gltf.contentOf] for a compressed primitive.
func (g *gltf) unpackDraco(p *primitive) (vertexSource, *array, error) {
	packed, err := g.view(p.Extensions.Draco.View)
	if err != nil {
		return nil, nil, err
	}
	if g.draco == nil {
		g.draco = newDraco(g.limits)
	}
	s := g.draco
	source := s.call("malloc", uint32(len(packed)))
	s.write(source, packed)
	m := decodedMesh{g, s, s.call("Decoder_Decoder_0"), s.call("Mesh_Mesh_0")}
	status := s.call("Decoder_DecodeArrayToMesh_3", m.decoder, source, uint32(len(packed)), m.mesh)
	s.require(s.call("Status_ok_0", status) != 0)
	s.call("free", source)
	defer s.call("Decoder___destroy___0", m.decoder)
	defer s.call("Mesh___destroy___0", m.mesh)

	order, err := m.indices()
	if err != nil {
		return nil, nil, err
	}
	unpacked := map[string]array{}
	for _, name := range []string{"POSITION", "JOINTS_0", "WEIGHTS_0"} {
		if id, ok := p.Extensions.Draco.Attributes[name]; ok {
			if unpacked[name], err = m.attribute(id, p.Attributes[name]); err != nil {
				return nil, nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return func(name string, width int) (array, error) {
		if a := unpacked[name]; a.width == width {
			return a, nil
		}
		return g.accessorsOf(p.Attributes)(name, width)
	}, &order, nil
}

// decodedMesh is a mesh in the decoder's memory.
type decodedMesh struct {
	file          *gltf
	s             *sandbox
	decoder, mesh uint32 // addresses
}

func (m decodedMesh) indices() (array, error) {
	a := array{count: 3 * int(m.s.call("Mesh_num_faces_0", m.mesh)), width: 1, component: unsignedInt}
	return m.copyOut(a, func(size, target uint32) uint32 {
		return m.s.call("Decoder_GetTrianglesUInt32Array_3", m.decoder, m.mesh, size, target)
	})
}

// attribute returns the values with a given id, as the type that their accessor declares.
func (m decodedMesh) attribute(id, accessor uint32) (array, error) {
	declared, err := pick(m.file.Accessors, accessor, "accessor")
	if err != nil {
		return array{}, err
	}
	dataType := map[component]uint32{signedByte: 1, unsignedByte: 2, signedShort: 3, unsignedShort: 4, unsignedInt: 6, float: 9}[declared.Component]
	attribute := m.s.call("Decoder_GetAttributeByUniqueId_2", m.decoder, m.mesh, id)
	m.s.require(attribute != 0 && dataType != 0 && int(m.s.call("PointAttribute_num_components_0", attribute)) == declared.width())
	a := array{count: int(m.s.call("Mesh_num_points_0", m.mesh)), width: declared.width(), component: declared.Component, normalized: declared.Normalized}
	return m.copyOut(a, func(size, target uint32) uint32 {
		return m.s.call("Decoder_GetAttributeDataArrayForAllPoints_5", m.decoder, m.mesh, attribute, dataType, size, target)
	})
}

// copyOut gives an array the data that fill writes in the decoder's memory. fill returns 0 if it fails.
func (m decodedMesh) copyOut(a array, fill func(size, target uint32) uint32) (array, error) {
	a.stride = a.elementSize()
	if err := m.file.spend(a.count, a.stride); err != nil {
		return array{}, err
	}
	size := uint32(a.count * a.stride)
	target := m.s.call("malloc", size)
	m.s.require(target != 0 && fill(size, target) != 0)
	a.data = m.s.read(target, size)
	m.s.call("free", target)
	return a, m.s.err
}
