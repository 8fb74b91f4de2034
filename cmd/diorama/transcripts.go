package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/internal/words"
)

func testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [WORLD [FILE...]]",
		Short: "Play a world's transcript tests",
		Long: "Play each " + transcript.Extension + ` file beside a world's script or in its tests folder, or
the files that are named, on a fresh world and a simulated clock. Without WORLD, test
the one in this folder.`,
		Example: `  diorama test myworld
  diorama test myworld --update`,
	}
	t := tester{settings: settingsFlag(cmd)}
	cmd.Flags().BoolVarP(&t.update, "update", "u", false, "rewrite the expectations that fail, and show the changes")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if t.source, err = locate(args); err != nil {
			return err
		}
		t.out = cmd.OutOrStdout()
		return t.run(cmd.Context(), args[min(1, len(args)):])
	}
	return cmd
}

type tester struct {
	source   script.Source
	settings settings
	update   bool
	out      io.Writer
}

// testFile is a transcript: its name as its author would type it, and how to read it.
type testFile struct {
	path string
	read func() ([]byte, error)
}

func (t tester) run(ctx context.Context, named []string) error {
	// A script that does not load is reported as that, with or without tests.
	program, err := script.Load(t.source, script.Options{Settings: t.settings, Log: func(_, _ string) {}})
	if err != nil {
		return err
	}
	program.Close()
	files, err := t.files(named)
	if err != nil {
		return err
	}
	failed := 0
	for _, file := range files {
		switch changes, err := t.play(ctx, file); {
		case ctx.Err() != nil:
			return errors.New("interrupted")
		case err != nil:
			failed++
			_, _ = fmt.Fprintf(t.out, "FAIL %s\n%v\n", file.path, err)
		case changes != "":
			_, _ = fmt.Fprintf(t.out, "updated %s\n%s", file.path, changes)
		default:
			_, _ = fmt.Fprintf(t.out, "ok   %s\n", file.path)
		}
	}
	_, _ = fmt.Fprintf(t.out, "%d passed, %d failed\n", len(files)-failed, failed)
	if failed > 0 {
		return errors.New("not all tests passed")
	}
	return nil
}

func (t tester) files(named []string) (files []testFile, err error) {
	for _, path := range named {
		files = append(files, testFile{path, func() ([]byte, error) { return os.ReadFile(path) }})
	}
	if files != nil {
		return files, nil
	}
	if t.update && !filepath.IsAbs(t.source.Canonical) {
		return nil, fmt.Errorf("a bundled world's tests cannot be rewritten; copy it with: diorama new DIR --from %s", t.source.Canonical)
	}
	for _, file := range transcript.Find(t.source) {
		files = append(files, testFile{t.source.Path(file), func() ([]byte, error) { return fs.ReadFile(t.source.Files, file) }})
	}
	if files == nil {
		return nil, fmt.Errorf("there are no tests: add a %s file to %s", transcript.Extension, t.source.Path("tests"))
	}
	return files, nil
}

// play returns how it has rewritten the file, if it has.
func (t tester) play(ctx context.Context, file testFile) (changes string, err error) {
	content, err := file.read()
	if err != nil {
		return "", err
	}
	if !t.update {
		return "", transcript.Check(ctx, t.source, t.settings, file.path, content)
	}
	updated, err := transcript.Update(ctx, t.source, t.settings, file.path, content)
	if err != nil || bytes.Equal(updated, content) {
		return "", err
	}
	if now, err := file.read(); err != nil || !bytes.Equal(now, content) {
		return "", errors.New("the file was changed meanwhile, and is left as it is")
	}
	before, _ := words.Decode(content) // both have been parsed
	after, _ := words.Decode(updated)
	return udiff.Unified(file.path, file.path, before, after), rewrite(file.path, updated)
}

// rewrite gives a file new content at one stroke, so that a crash or a full disk leaves the old.
func rewrite(path string, content []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Mode()&0o200 == 0 {
		return fmt.Errorf("%s is read-only", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // fails once it has been renamed
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Chmod(info.Mode().Perm()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
