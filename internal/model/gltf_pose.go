package model

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// posed returns a primitive as a node shows it at rest, in the node's space: morphed, then skinned.
func (g *gltf) posed(node *gltfNode, mesh *gltfMesh, p *primitive, world mgl64.Mat4) (shape, error) {
	if _, ok := p.Attributes["POSITION"]; !ok {
		return shape{}, nil
	}
	geo, err := g.geometryOf(p)
	if err != nil {
		return shape{}, err
	}
	weights := node.Weights
	if weights == nil {
		weights = mesh.Weights
	}
	weights = weights[:min(len(weights), len(p.Targets))]
	_, jointed := p.Attributes["JOINTS_0"]
	skinned := jointed && node.Skin != nil
	if len(weights) == 0 && !skinned {
		return geo.shape, nil
	}
	if err := g.spend(len(geo.positions)+len(weights), 12); err != nil {
		return shape{}, err
	}
	s := shape{slices.Clone(geo.positions), geo.triangles}
	for i, weight := range weights {
		if err := g.morph(s.positions, geo, p.Targets[i], weight); err != nil {
			return shape{}, fmt.Errorf("morph target %d: %w", i, err)
		}
	}
	if skinned {
		err = g.deform(s.positions, geo, *node.Skin, world)
	}
	return s, err
}

func (g *gltf) morph(positions [][3]float32, geo *geometry, target attributes, weight float32) error {
	if _, moves := target["POSITION"]; !moves || weight == 0 {
		return nil
	}
	offsets, err := geo.attribute(g.accessorsOf(target), "POSITION", 3)
	if err != nil {
		return err
	}
	if err := g.spend(len(positions), 12); err != nil {
		return err
	}
	for i := range positions {
		for axis, offset := range offsets.point(geo.source(i)) {
			positions[i][axis] += weight * offset
		}
	}
	return nil
}

// deform moves each vertex with its joints. Like three.js, it heeds the first four.
func (g *gltf) deform(positions [][3]float32, geo *geometry, skin uint32, world mgl64.Mat4) error {
	bones, err := g.bones(skin, world.Inv())
	if err != nil {
		return err
	}
	joints, err := geo.attribute(geo.vertices, "JOINTS_0", 4)
	if err != nil {
		return err
	}
	weights, err := geo.attribute(geo.vertices, "WEIGHTS_0", 4)
	if err != nil {
		return err
	}
	for i, p := range positions {
		var joint, weight mgl64.Vec4
		joints.read(geo.source(i), joint[:])
		weights.read(geo.source(i), weight[:])
		total := weight[0] + weight[1] + weight[2] + weight[3]
		if total == 0 {
			weight, total = mgl64.Vec4{1}, 1
		}
		positions[i] = [3]float32{}
		for j, w := range weight {
			if w == 0 {
				continue
			}
			if !(joint[j] >= 0 && joint[j] < float64(len(bones))) {
				return fmt.Errorf("joint %v is out of range: skin %d has %d", joint[j], skin, len(bones))
			}
			for axis, x := range transformed(&bones[int(joint[j])], p) {
				positions[i][axis] += x * float32(w/total)
			}
		}
	}
	return nil
}

// bones returns, for each joint of a skin, the transform from the mesh as it was bound to the space of
// the node that draws it. Joints alone place a skinned mesh, so the node's own transform is undone.
func (g *gltf) bones(index uint32, toNode mgl64.Mat4) ([]mgl64.Mat4, error) {
	skin, err := pick(g.Skins, index, "skin")
	if err != nil {
		return nil, err
	}
	var binds array
	if skin.InverseBinds != nil {
		if binds, err = g.array(*skin.InverseBinds, 16); err != nil {
			return nil, err
		}
	}
	var bones []mgl64.Mat4
	for i, joint := range skin.Joints {
		if _, err := pick(g.Nodes, joint, "node"); err != nil {
			return nil, err
		}
		bone := mgl64.Ident4()
		if i < binds.count {
			binds.read(i, bone[:])
		}
		steps := 0
		for ok := true; ok; joint, ok = g.parents[joint] {
			bone, steps = g.Nodes[joint].local().Mul4(bone), steps+1
		}
		if err := g.spend(8+steps, 16); err != nil { // the climb is charged too, to bound its time
			return nil, err
		}
		bones = append(bones, toNode.Mul4(bone))
	}
	return bones, nil
}
