package model

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
)

func (g *gltf) drawScene() error {
	if err := g.findParents(); err != nil {
		return err
	}
	if len(g.Scenes) == 0 {
		g.omit("the file has no scene, so nothing is drawn")
		return nil
	}
	scene, err := pick(g.Scenes, g.Scene, "scene")
	if err != nil {
		return err
	}
	return g.drawNodes(scene.Nodes, origin())
}

// findParents proves that the nodes form trees, those outside the default scene too: browsers load them all.
func (g *gltf) findParents() error {
	g.parents = map[uint32]uint32{}
	for parent, node := range g.Nodes {
		for _, child := range node.Children {
			if _, err := pick(g.Nodes, child, "node"); err != nil {
				return err
			}
			if _, taken := g.parents[child]; taken {
				return fmt.Errorf("node %d is a child twice over: nodes must form a tree, with no cycle or sharing", child)
			}
			g.parents[child] = uint32(parent)
		}
	}
	// With one parent each, a climb that meets an earlier climb is safe, and one that meets itself is a cycle.
	climbedBy := make([]int, len(g.Nodes))
	for start := range g.Nodes {
		i, ok := uint32(start), true
		for ; ok && climbedBy[i] == 0; i, ok = g.parents[i] {
			climbedBy[i] = start + 1
		}
		if ok && climbedBy[i] == start+1 {
			return fmt.Errorf("node %d is inside itself: the nodes form a cycle", i)
		}
	}
	return nil
}

func (g *gltf) drawNodes(nodes []uint32, above place) error {
	for _, i := range nodes {
		node, err := pick(g.Nodes, i, "node")
		if err != nil {
			return err
		}
		at, err := g.enter(above, node.Name, node.local())
		if err != nil {
			return err
		}
		if node.Mesh != nil {
			if err := g.drawMesh(node, at); err != nil {
				return fmt.Errorf("mesh %d: %w", *node.Mesh, err)
			}
		}
		if err := g.drawNodes(node.Children, at); err != nil {
			return err
		}
	}
	return nil
}

func (g *gltf) drawMesh(node *gltfNode, at place) error {
	mesh, err := pick(g.Meshes, *node.Mesh, "mesh")
	if err != nil {
		return err
	}
	instances, err := g.instances(node.Extensions.Instancing.Attributes)
	if err != nil {
		return err
	}
	for i := range mesh.Primitives {
		posed, err := g.posed(node, mesh, &mesh.Primitives[i], at.world)
		if err != nil {
			return err
		}
		for _, instance := range instances {
			if err := g.draw(posed, place{at.world.Mul4(instance), at.path, at.depth}); err != nil {
				return err
			}
		}
	}
	return nil
}

// instances returns the transform of each copy of a node's mesh. Most nodes have one copy.
func (g *gltf) instances(set attributes) ([]mgl64.Mat4, error) {
	var parts [3]array
	count := 1
	for i, part := range [...]struct {
		name  string
		width int
	}{{"TRANSLATION", 3}, {"ROTATION", 4}, {"SCALE", 3}} {
		if index, ok := set[part.name]; ok {
			var err error
			if parts[i], err = g.array(index, part.width); err != nil {
				return nil, err
			}
		}
	}
	for _, index := range set {
		a, err := pick(g.Accessors, index, "accessor")
		if err != nil {
			return nil, err
		}
		count = max(count, int(a.Count))
	}
	if count > g.limits.Nodes {
		return nil, fmt.Errorf("its %d instances are over the limit of %d nodes", count, g.limits.Nodes)
	}
	if err := g.spend(count+len(set), 128); err != nil {
		return nil, err
	}
	instances := make([]mgl64.Mat4, count)
	for i := range instances {
		values := [3]mgl64.Vec4{2: {1, 1, 1}}
		for j, part := range parts {
			if i < part.count {
				part.read(i, values[j][:part.width])
			}
		}
		instances[i] = composed(values[0].Vec3(), quaternion(values[1]), values[2].Vec3())
	}
	return instances, nil
}
