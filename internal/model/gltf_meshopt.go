package model

import (
	_ "embed" // for the decoder
	"fmt"
)

//go:embed decoders/meshopt.wasm
var meshoptWasm string

// functions returns the decoder's names for the view's mode and filter. The decoder takes it on trust
// that the stride and the count suit them.
func (v *meshoptView) functions() (decode, filter string, err error) {
	var suits bool
	switch v.Mode {
	case "ATTRIBUTES":
		decode, suits = "meshopt_decodeVertexBuffer", v.Stride > 0 && v.Stride <= 256 && v.Stride%4 == 0
	case "TRIANGLES":
		decode, suits = "meshopt_decodeIndexBuffer", (v.Stride == 2 || v.Stride == 4) && v.Count%3 == 0
	case "INDICES":
		decode, suits = "meshopt_decodeIndexSequence", v.Stride == 2 || v.Stride == 4
	}
	filter, known := map[string]string{
		"": "", "NONE": "",
		"OCTAHEDRAL":  "meshopt_decodeFilterOct",
		"QUATERNION":  "meshopt_decodeFilterQuat",
		"EXPONENTIAL": "meshopt_decodeFilterExp",
		"COLOR":       "meshopt_decodeFilterColor",
	}[v.Filter]
	if !suits || !known {
		return "", "", fmt.Errorf("meshopt has no mode %.20q with filter %.20q for %d elements of %d bytes", v.Mode, v.Filter, v.Count, v.Stride)
	}
	return decode, filter, nil
}

// unpackMeshopt returns the bytes of a compressed buffer view, which [gltf.admit] has charged for.
func (g *gltf) unpackMeshopt(v *meshoptView) ([]byte, error) {
	decode, filter, err := v.functions()
	if err != nil {
		return nil, err
	}
	packed, err := g.bytesOf(v.span)
	if err != nil {
		return nil, err
	}
	if g.meshopt == nil {
		g.meshopt = newSandbox(meshoptWasm, g.limits, nil)
		g.meshopt.call("__wasm_call_ctors")
	}
	s := g.meshopt
	padded := (v.Count + 3) &^ 3 // filters work on four elements at a time
	target := s.call("sbrk", padded*v.Stride)
	source := s.call("sbrk", v.Length)
	s.write(source, packed)
	s.require(s.call(decode, target, v.Count, v.Stride, source, v.Length) == 0)
	if filter != "" {
		s.call(filter, target, padded, v.Stride)
	}
	content := s.read(target, v.Count*v.Stride)
	s.call("sbrk", target-s.call("sbrk", 0))
	return content, s.err
}
