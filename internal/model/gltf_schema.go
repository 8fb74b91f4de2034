package model

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// document is the part of a glTF file's JSON that bears on geometry or names another file.
// Indices and sizes are 32 bits wide, so that arithmetic on them in an int cannot overflow.
type document struct {
	Asset struct {
		Version string `json:"version"`
	} `json:"asset"`
	Scene  uint32 `json:"scene"`
	Scenes []struct {
		Nodes []uint32 `json:"nodes"`
	} `json:"scenes"`
	Nodes      []gltfNode   `json:"nodes"`
	Meshes     []gltfMesh   `json:"meshes"`
	Skins      []skin       `json:"skins"`
	Accessors  []accessor   `json:"accessors"`
	Views      []bufferView `json:"bufferViews"`
	Buffers    []buffer     `json:"buffers"`
	Images     []gltfImage  `json:"images"`
	Animations []struct {
		Name string `json:"name"`
	} `json:"animations"`
}

type gltfNode struct {
	Name        string      `json:"name"`
	Children    []uint32    `json:"children"`
	Mesh        *uint32     `json:"mesh"`
	Skin        *uint32     `json:"skin"`
	Weights     []float32   `json:"weights"`
	Matrix      *mgl64.Mat4 `json:"matrix"`
	Translation mgl64.Vec3  `json:"translation"`
	Rotation    mgl64.Vec4  `json:"rotation"` // all zeros, as when it is absent, turns nothing
	Scale       *mgl64.Vec3 `json:"scale"`
	Extensions  struct {
		Instancing struct {
			Attributes attributes `json:"attributes"`
		} `json:"EXT_mesh_gpu_instancing"`
	} `json:"extensions"`
}

func (n *gltfNode) local() mgl64.Mat4 {
	if n.Matrix != nil {
		return *n.Matrix
	}
	scale := mgl64.Vec3{1, 1, 1}
	if n.Scale != nil {
		scale = *n.Scale
	}
	return composed(n.Translation, quaternion(n.Rotation), scale)
}

func quaternion(xyzw mgl64.Vec4) mgl64.Quat { return mgl64.Quat{V: xyzw.Vec3(), W: xyzw.W()} }

// attributes gives the accessor for each of POSITION, NORMAL and so on.
type attributes map[string]uint32

type gltfMesh struct {
	Primitives []primitive `json:"primitives"`
	Weights    []float32   `json:"weights"`
}

type primitive struct {
	Attributes attributes   `json:"attributes"`
	Indices    *uint32      `json:"indices"`
	Mode       *uint32      `json:"mode"`
	Targets    []attributes `json:"targets"`
	Extensions struct {
		Draco *dracoMesh `json:"KHR_draco_mesh_compression"`
	} `json:"extensions"`
}

type dracoMesh struct {
	View       uint32            `json:"bufferView"`
	Attributes map[string]uint32 `json:"attributes"` // ids within the compressed mesh
}

type skin struct {
	Joints       []uint32 `json:"joints"`
	InverseBinds *uint32  `json:"inverseBindMatrices"`
}

type accessor struct {
	View       *uint32   `json:"bufferView"`
	Offset     uint32    `json:"byteOffset"`
	Component  component `json:"componentType"`
	Normalized bool      `json:"normalized"`
	Count      uint32    `json:"count"`
	Type       string    `json:"type"`
	Sparse     *struct {
		Count   uint32     `json:"count"`
		Indices sparsePart `json:"indices"`
		Values  sparsePart `json:"values"`
	} `json:"sparse"`
}

type sparsePart struct {
	View      uint32    `json:"bufferView"`
	Offset    uint32    `json:"byteOffset"`
	Component component `json:"componentType"`
}

// span is a range of bytes in a buffer.
type span struct {
	Buffer uint32 `json:"buffer"`
	Offset uint32 `json:"byteOffset"`
	Length uint32 `json:"byteLength"`
	Stride uint32 `json:"byteStride"`
}

type bufferView struct {
	span
	Extensions struct {
		EXT *meshoptView `json:"EXT_meshopt_compression"`
		KHR *meshoptView `json:"KHR_meshopt_compression"`
	} `json:"extensions"`
}

func (v *bufferView) meshopt() *meshoptView { return cmp.Or(v.Extensions.EXT, v.Extensions.KHR) }

type meshoptView struct {
	span
	Count  uint32 `json:"count"`
	Mode   string `json:"mode"`
	Filter string `json:"filter"`
}

type buffer struct {
	URI        string `json:"uri"`
	Length     uint32 `json:"byteLength"`
	Extensions struct {
		EXT meshoptBuffer `json:"EXT_meshopt_compression"`
		KHR meshoptBuffer `json:"KHR_meshopt_compression"`
	} `json:"extensions"`
}

type meshoptBuffer struct {
	Fallback bool `json:"fallback"` // only for readers without the extension
}

type gltfImage struct {
	URI  string  `json:"uri"`
	View *uint32 `json:"bufferView"`
}

// wholeNumbers lets an integer be written as 1.0 or 1e2, as glTF allows.
func wholeNumbers() json.Options {
	return json.WithUnmarshalers(json.JoinUnmarshalers(json.UnmarshalFromFunc(readWhole[uint32]), json.UnmarshalFromFunc(readWhole[component])))
}

func readWhole[N ~uint32](from *jsontext.Decoder, into *N) error {
	if from.PeekKind() != '0' {
		return errors.ErrUnsupported // which leaves it to the usual rules
	}
	text, err := from.ReadValue()
	if err != nil {
		return err
	}
	n, err := strconv.ParseFloat(string(text), 64)
	if *into = N(n); err != nil || float64(*into) != n {
		return strconv.ErrRange
	}
	return nil
}

// pick follows an index into one of the document's lists.
func pick[T any](list []T, i uint32, kind string) (*T, error) {
	if int(i) >= len(list) {
		return nil, fmt.Errorf("%s %d is out of range: the file has %d", kind, i, len(list))
	}
	return &list[i], nil
}
