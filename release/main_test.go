package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnArchiveHasTheManualAndTheLicences(t *testing.T) {
	t.Chdir("..")
	folder := t.TempDir()
	if err := errors.Join(addManual(folder), addNotices(folder, "\nexample.org/a\t.\nexample.org/a\t.\n")); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		"docs/operating.md":        "(../examples/diorama.service)",
		"examples/diorama.service": "ExecStart=",
		"NOTICES.txt":              "==== example.org/a: LICENSE",
	} {
		if content, err := os.ReadFile(filepath.Join(folder, file)); strings.Count(string(content), want) != 1 {
			t.Errorf("%s does not have %q once: %v", file, want, err)
		}
	}
}
