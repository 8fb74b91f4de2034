// Release builds the archives that are handed to users, in dist/ or the folder given with -o.
//
//	go run ./release [-o DIR] [OS/ARCH...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/diorama-worlds/diorama/internal/version"
)

func main() {
	out := flag.String("o", "dist", "the folder to write to")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}
	}
	if err := release(*out, targets); err != nil {
		log.Fatal(err)
	}
}

func release(out string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := build(target)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// build returns an archive of one folder, which has the archive's name.
func build(target string) (name string, archive []byte, err error) {
	goos, goarch, _ := strings.Cut(target, "/")
	name = fmt.Sprintf("diorama-%s-%s-%s", version.Current, goos, goarch)
	staging, err := os.MkdirTemp("", "diorama-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(staging)
	folder := filepath.Join(staging, name)
	tool := func(args ...string) (string, error) {
		cmd := exec.Command("go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch), os.Stderr
		output, err := cmd.Output()
		return string(output), err
	}
	if _, err := tool("build", "-trimpath", "-ldflags=-s -w", "-o", folder+string(filepath.Separator), "./cmd/diorama"); err != nil {
		return "", nil, err
	}
	modules, err := tool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}\n{{end}}{{end}}", "./cmd/diorama")
	if err != nil {
		return "", nil, err
	}
	goroot, err := tool("env", "GOROOT")
	if err != nil {
		return "", nil, err
	}
	if err := errors.Join(addManual(folder), addNotices(folder, modules+"Go\t"+goroot)); err != nil {
		return "", nil, err
	}
	if goos == "windows" {
		archive, err = zipped(os.DirFS(staging))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(staging))
	return name + ".tar.gz", archive, err
}

func addManual(folder string) error {
	if err := os.Mkdir(filepath.Join(folder, "examples"), 0o755); err != nil {
		return err
	}
	for _, file := range []string{"README.md", "LICENSE", "examples/diorama.service"} {
		content, err := os.ReadFile(file)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, file), content, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs"))
}

// addNotices gathers the licences of the modules, given as lines of a path, a tab and a folder.
func addNotices(folder, modules string) error {
	notices, err := os.ReadFile("internal/model/decoders/NOTICE")
	if err != nil {
		return err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		module, dir, listed := strings.Cut(strings.TrimSpace(line), "\t")
		if !listed {
			continue
		}
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			name := strings.ToUpper(entry.Name())
			if entry.IsDir() || !strings.Contains(name, "LICEN") && !strings.HasPrefix(name, "COPYING") && !strings.HasPrefix(name, "NOTICE") {
				continue
			}
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return err
			}
			notices = fmt.Appendf(notices, "\n\n==== %s: %s\n\n%s", module, entry.Name(), text)
		}
	}
	return os.WriteFile(filepath.Join(folder, "NOTICES.txt"), notices, 0o644)
}

func zipped(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := errors.Join(w.AddFS(files), w.Close())
	return archive.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	w := tar.NewWriter(compressed)
	err := errors.Join(w.AddFS(files), w.Close(), compressed.Close())
	return archive.Bytes(), err
}
