package worlds_test

import (
	"testing"

	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/internal/transcript"
	"github.com/diorama-worlds/diorama/worlds"
)

func TestEveryWorldLoadsAndPassesItsTranscripts(t *testing.T) {
	for _, name := range worlds.Names() {
		t.Run(name, func(t *testing.T) {
			source, err := script.Locate(name)
			if err != nil {
				t.Fatal(err)
			}
			program, err := script.Load(source, script.Options{})
			if err != nil {
				t.Fatal(err)
			}
			program.Close()
			for _, file := range transcript.Find(source) {
				if err := transcript.Play(t.Context(), source, nil, file); err != nil {
					t.Error(err)
				}
			}
		})
	}
}
