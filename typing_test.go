package diorama_test

import (
	"crypto/ed25519"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/wire"
)

func TestANumberTypedBesideThePicturePicksFromTheDialogueOnShow(t *testing.T) {
	s := openStudio(t, `import { world } from "diorama";
		world.scene("hall", { spawn: [0, 0, 1.5] }).thing("ghost", { dialogue: { start: [{ ask: "Hi.", answer: "Boo." }, { ask: "Why?", answer: "Because." }] } });`)
	conn, err := client.Dialer{}.Dial(t.Context(), s.link)
	if err != nil {
		t.Fatal(err)
	}
	heard := make(chan string, 16)
	_, key, _ := ed25519.GenerateKey(nil)
	ann, err := conn.Join(t.Context(), client.Options{Key: key, Name: "Ann", OnEvent: func(e *wire.Event) {
		if said := e.GetDialogue().GetSays() + strings.Join(e.GetLines().GetLines(), "\n"); said != "" {
			heard <- said
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	defer ann.Close()
	for _, line := range []string{"talk ghost", "2"} {
		if err := ann.Do(t.Context(), &wire.Command{Kind: &wire.Command_Line{Line: &wire.Line{Text: line}}}); err != nil {
			t.Fatal(err)
		}
	}
	if said := <-heard; said != "Because." {
		t.Errorf("she was told %q", said)
	}
}
