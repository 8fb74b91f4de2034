package worlds_test

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/solve"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/worlds"
)

// block is code in the tutorial. After its language comes what the reader does with it, and the file.
var block = regexp.MustCompile("(?ms)^```(\\w+) ?(\\w*) ?([^\n]*)\n(.*?)^```$")

func TestTheTutorialBuildsTheEscapeRoom(t *testing.T) {
	page, err := os.ReadFile("../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for _, section := range strings.Split(string(page), "\n## ")[1:] {
		title, _, _ := strings.Cut(section, "\n")
		var tried fstest.MapFS
		for _, m := range block.FindAllStringSubmatch(section, -1) {
			language, deed, file, code := m[1], m[2], m[3], m[4]
			old, _ := fs.ReadFile(folder, file)
			switch deed {
			case "write":
				folder[file] = &fstest.MapFile{Data: []byte(code)}
			case "add":
				folder[file] = &fstest.MapFile{Data: []byte(string(old) + "\n" + code)}
			case "import":
				folder[file] = &fstest.MapFile{Data: []byte(strings.Replace(string(old), "\n", "\n"+code, 1))}
			case "try":
				tried = maps.Clone(folder)
				tried[file] = &fstest.MapFile{Data: []byte(string(old) + code)}
			case "solved":
				if got := solved(t, sourceOf(t, tried)).String(); !strings.Contains(got, code) {
					t.Errorf("%s: solve should say\n%s\nand says\n%s", title, code, got)
				}
			default:
				if language != "sh" {
					t.Errorf("%s: this code is not run:\n%s", title, code)
				}
			}
		}
		t.Run(title, func(t *testing.T) { checkAndTest(t, sourceOf(t, folder)) })
	}

	shipped := 0
	err = fs.WalkDir(worlds.Files, "escape", func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		shipped++
		want, err := worlds.Files.ReadFile(path)
		if got, _ := fs.ReadFile(folder, strings.TrimPrefix(path, "escape/")); string(got) != string(want) {
			t.Errorf("the tutorial's %s is not the one that is shipped:\n%s", path, udiff.Unified("shipped", "tutorial", string(want), string(got)))
		}
		return err
	})
	if err != nil || shipped != len(folder) {
		t.Errorf("%d files are shipped and the tutorial has %d (%v)", shipped, len(folder), err)
	}
}

func sourceOf(t *testing.T, files fs.FS) script.Source {
	t.Helper()
	source, err := script.InFS(files, "tower")
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func checkAndTest(t *testing.T, source script.Source) {
	if err := script.Check(source, script.Options{}); err != nil {
		t.Error(err)
	}
	for _, file := range transcript.Find(source) {
		if err := transcript.Play(t.Context(), source, nil, file); err != nil {
			t.Error(err)
		}
	}
}

func solved(t testing.TB, source script.Source) *solve.Report {
	t.Helper()
	report, err := solve.Solve(t.Context(), source, solve.Options{Time: time.Hour, States: 10_000})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestThePuzzlesCanBeSolvedAndHaveNoDeadEnds(t *testing.T) {
	for name, steps := range map[string]int{"fishing": 6, "escape": 14} {
		source, err := script.Locate(name)
		if err != nil {
			t.Fatal(err)
		}
		if report := solved(t, source); report.Problem() != nil || !report.Shortest || report.Steps != steps {
			t.Errorf("%s should take %d steps:\n%s", name, steps, report)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"fishing", "escape"} {
		b.Run(name, func(b *testing.B) {
			source, err := script.Locate(name)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				solved(b, source)
			}
		})
	}
}
