package world_test

import (
	"path/filepath"
	"testing"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
)

// Each folder in testdata is a small world about one topic. "diorama test" plays it too.
func TestTranscripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/*/*" + transcript.Extension)
	if len(files) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, file := range files {
		dir, name := filepath.Split(file)
		t.Run(filepath.Base(dir)+"/"+name, func(t *testing.T) {
			source, err := script.Locate(dir)
			if err == nil {
				err = transcript.Play(t.Context(), source, nil, name)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}
