package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/geom"
	"github.com/diorama-worlds/diorama/internal/model"
	"github.com/diorama-worlds/diorama/internal/words"
)

func inspectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "inspect MODEL",
		Short: "Show a model's size, and the names that a script can use",
		Long:  "Show the triangles, bounds, nodes and animations of a .glb, .gltf or .wrl file: its default scene in world space, as drawn.",
		Args:  cobra.ExactArgs(1),
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		folder, name, err := worldAround(args[0])
		if err != nil {
			return err
		}
		m, err := model.Load(os.DirFS(folder), name)
		if err != nil {
			return err
		}
		if *asJSON {
			return printModelJSON(cmd.OutOrStdout(), m)
		}
		return printModel(cmd.OutOrStdout(), m)
	}
	return cmd
}

// worldAround returns the folder that a model may draw on, and the model's path within it: the nearest
// world's folder above it or, outside any world, its own.
func worldAround(file string) (folder, name string, err error) {
	if file, err = filepath.Abs(file); err != nil {
		return "", "", err
	}
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, script := range []string{"world.ts", "world.js"} {
			if _, err := os.Stat(filepath.Join(dir, script)); err == nil {
				name, err := filepath.Rel(dir, file)
				return dir, filepath.ToSlash(name), err
			}
		}
	}
	return filepath.Dir(file), filepath.Base(file), nil
}

func printModelJSON(out io.Writer, m *model.Model) error {
	list := func(names []string) []string { return append([]string{}, names...) } // never null
	return json.NewEncoder(out).Encode(struct {
		Triangles  int        `json:"triangles"`
		Min        [3]float32 `json:"min"`
		Max        [3]float32 `json:"max"`
		Nodes      []string   `json:"nodes"`
		Animations []string   `json:"animations"`
		Files      []string   `json:"files"`
		Omissions  []string   `json:"omissions"`
	}{m.Triangles, coordinates(m.Bounds.Min), coordinates(m.Bounds.Max), list(m.Nodes), list(m.Animations), list(m.Files), list(m.Omissions)})
}

// coordinates have the precision of the file, so that 0.1 prints as that.
func coordinates(v geom.Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }

// printModel quotes names, so that they can be pasted into a script and cannot command the terminal.
func printModel(out io.Writer, m *model.Model) error {
	var text strings.Builder
	size, lo, hi := m.Bounds.Size(), m.Bounds.Min, m.Bounds.Max
	fmt.Fprintf(&text, "Triangles\t%d\n", m.Triangles)
	fmt.Fprintf(&text, "Size\t%.2f wide, %.2f high, %.2f deep (metres)\n", size.X, size.Y, size.Z)
	fmt.Fprintf(&text, "Bounds\t[%.2f, %.2f, %.2f] to [%.2f, %.2f, %.2f]\n", lo.X, lo.Y, lo.Z, hi.X, hi.Y, hi.Z)
	list := func(heading string, entries []string, show func(string) string) {
		for _, entry := range entries {
			fmt.Fprintf(&text, "%s\t%s\n", heading, show(entry))
			heading = ""
		}
	}
	list("Nodes", m.Nodes, strconv.Quote)
	list("Animations", m.Animations, strconv.Quote)
	list("Files", m.Files, strconv.Quote)
	list("Left out", m.Omissions, words.Line)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, text.String()); err != nil {
		return err
	}
	return table.Flush()
}
