package main

import (
	"bufio"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/wire"
	"github.com/diorama-worlds/diorama/worlds"
)

// desk is `diorama dev` on a folder, with all that it prints.
type desk struct {
	t       testing.TB
	dir     string
	typing  io.Writer
	printed *bufio.Scanner
}

func sitDown(t testing.TB, dir string) *desk {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "diorama", "dev", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	cmd.Dir, cmd.Stderr = dir, cmd.Stdout
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	return &desk{t, dir, in, bufio.NewScanner(out)}
}

// sees returns what follows the text in the next line that has it.
func (d *desk) sees(text string) string {
	d.t.Helper()
	var passed []string
	for d.printed.Scan() {
		if _, rest, found := strings.Cut(d.printed.Text(), text); found {
			return rest
		}
		passed = append(passed, d.printed.Text())
	}
	d.t.Fatalf("dev ended without printing %q, after %q", text, passed)
	return ""
}

// save writes a file as many editors do, by renaming another over it.
func save(t testing.TB, dir, name, content string) {
	t.Helper()
	draft := filepath.Join(dir, "draft~")
	if err := errors.Join(os.WriteFile(draft, []byte(content), 0o600), os.Rename(draft, filepath.Join(dir, name))); err != nil {
		t.Fatal(err)
	}
}

func TestDevFollowsEdits(t *testing.T) {
	t.Parallel()
	const script = `import { world } from "diorama";
import { word } from "./words";
world.item("coin");
world.scene("cave", { maze: "cave.txt" }).thing("echo", { at: [1.5, 0, 1.5], actions: {
  call({ player }) { player.bag.add("coin"); player.tell(word); },
} });`
	dir := t.TempDir()
	save(t, dir, "world.ts", script)
	d := sitDown(t, dir)
	d.sees("world.ts:2:")
	d.sees("The world starts when that is mended.")
	save(t, dir, "words.ts", `export const word = "Hello";`)
	d.sees(`there is no file "cave.txt"`)
	save(t, dir, "cave.txt", "3\n000\n000\n000\n")
	ann := playtest.Join(t, d.sees("Play: "), "Ann")
	ann.Type("call echo", "Hello")

	save(t, dir, "words.ts", "export const word =\n\t\"Hullo\" +;")
	d.sees("words.ts:2:")
	d.sees(`"Hullo" +;`)
	d.sees("The last good version is still running.")
	ann.Type("call echo", "Hello")

	save(t, dir, "words.ts", `export const word = "Hullo";`)
	d.sees("Reloaded")
	ann.Type("call echo", "Hullo")
	save(t, dir, "cave.txt", "4\n0000\n0000\n0000\n0000\n")
	d.sees("Reloaded")
	ann.Type("bag", "coin x3")
	ann.View(func(m *client.Mirror) {
		if m.Scene.GetWidth() != 4 {
			t.Errorf("the cave is %v m wide", m.Scene.GetWidth())
		}
	})

	_, _ = fmt.Fprintln(d.typing, `"Ann has " + scene.players[0].bag.count("coin")`)
	d.sees("Ann has 3")
	_, _ = fmt.Fprintln(d.typing, "quit")
	for d.printed.Scan() { // until it has ended
		t.Log(d.printed.Text())
	}
}

func TestDevInAnEmptyFolderSaysWhatItHosts(t *testing.T) {
	t.Parallel()
	d := sitDown(t, t.TempDir())
	d.sees("diorama new DIR --from fishing")
	d.sees("Play: ")
}

// BenchmarkReload times a world from a save until a connected player has the new version. Besides the
// bundled worlds it takes one whose level is the model that DIORAMA_LEVEL names, if that is set.
func BenchmarkReload(b *testing.B) {
	for _, name := range worlds.Names() {
		b.Run(name, func(b *testing.B) {
			dir := filepath.Join(b.TempDir(), name)
			if out, err := exec.Command("diorama", "new", dir, "--from", name).CombinedOutput(); err != nil {
				b.Fatalf("%v: %s", err, out)
			}
			benchmarkSaves(b, dir)
		})
	}
	if level := os.Getenv("DIORAMA_LEVEL"); level != "" {
		b.Run("level", func(b *testing.B) {
			dir := b.TempDir()
			save(b, dir, "level.glb", contentOf(b, level))
			save(b, dir, "world.ts", `import { world } from "diorama";
				world.scene("hall", { level: "level.glb" }).thing("crate", { at: [2, 0, 2], actions: { open() {} } });`)
			benchmarkSaves(b, dir)
		})
	}
}

func contentOf(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func benchmarkSaves(b *testing.B, dir string) {
	script, d := contentOf(b, filepath.Join(dir, "world.ts")), sitDown(b, dir)
	conn, err := client.Dialer{}.Dial(b.Context(), d.sees("Play: "))
	if err != nil {
		b.Fatal(err)
	}
	arrived := make(chan struct{}, 1)
	_, key, _ := ed25519.GenerateKey(nil)
	player, err := conn.Join(b.Context(), client.Options{Key: key, Name: "Ann", OnEvent: func(e *wire.Event) {
		if e.GetScene() != nil {
			arrived <- struct{}{}
		}
	}})
	if err != nil {
		b.Fatal(err)
	}
	defer player.Close()
	<-arrived
	for edit := 0; b.Loop(); edit++ {
		save(b, dir, "world.ts", fmt.Sprintf("%s\nworld.item(\"edit %d\");\n", script, edit))
		<-arrived
		d.sees("Reloaded")
	}
}
