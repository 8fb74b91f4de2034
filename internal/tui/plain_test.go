package tui_test

import (
	"bytes"
	"errors"
	"io"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama"
	"github.com/diorama-worlds/diorama/internal/tui"
)

const cellar = `
import { world } from "diorama";
world.item("coin");
world.scene("cellar", { description: "Damp and dim." }).thing("chest", {
  at: [1.5, 0, 0],
  actions: { open: ({ player }) => player.bag.add("coin", 3) },
});`

// serve hosts the cellar on a new port, until stop is called or the test ends.
func serve(t *testing.T, data string) (link string, stop func()) {
	files := fstest.MapFS{"world.ts": {Data: []byte(cellar)}}
	world, err := diorama.Open(t.Context(), diorama.Options{World: "cellar", Files: files, Data: data})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(world)
	stop = func() {
		if err := world.Close(); err != nil {
			t.Error(err)
		}
		server.Close()
	}
	t.Cleanup(stop)
	return server.URL, stop
}

func device(t *testing.T, link, name string) tui.Options {
	return tui.Options{Link: link, Name: name, Keys: tui.Keyring(t.TempDir()), Plain: true}
}

// play returns all that was printed, and checks that it holds each of want once.
func play(t *testing.T, o tui.Options, input string, want ...string) string {
	t.Helper()
	var out bytes.Buffer
	o.In, o.Out, o.Err = strings.NewReader(input), &out, &out
	if err := tui.Play(t.Context(), o); err != nil {
		t.Errorf("%v, after:\n%s", err, &out)
	}
	for _, text := range want {
		if strings.Count(out.String(), text) != 1 {
			t.Errorf("want %q once in:\n%s", text, &out)
		}
	}
	return out.String()
}

func TestPipedInputMayBeUntidy(t *testing.T) {
	link, _ := serve(t, t.TempDir())
	ann := device(t, link, "Ann")
	play(t, ann, "", "Damp and dim.")
	input := "\uFEFFopen chest\r\n\r\n  \nsay caf\xe9\nsay " + strings.Repeat("long", 100_000) + "\nfrobnicate\nOPEN CHEST\nbag"
	play(t, ann, input, "caf\uFFFD", "too long to send", "frobnicate", "coin x6")
	if out := play(t, ann, "Quit\nopen chest\nbag\n"); strings.Contains(out, "coin x") {
		t.Errorf("it played on after quit:\n%s", out)
	}
}

func TestANameResumesOnItsOwnDeviceOnly(t *testing.T) {
	data := t.TempDir()
	link, stop := serve(t, data)
	ann := device(t, link, "Ann")
	play(t, ann, "open chest\npassword correct horse\n")
	stop()

	ann.Link, _ = serve(t, data)
	ann.Name = "ANN"
	play(t, ann, "bag\n", "coin x3")

	other := device(t, ann.Link, "Ann")
	if out := play(t, other, "bag\n"); strings.Contains(out, "coin x") {
		t.Errorf("a stranger got her bag:\n%s", out)
	}
	other.SignIn, other.Password, other.Out, other.Err = true, "wrong horse", io.Discard, io.Discard
	if err := tui.Play(t.Context(), other); err == nil {
		t.Error("a wrong password was accepted")
	}
	other.Password = "correct horse"
	play(t, other, "bag\n", "coin x3")
	other.SignIn, other.Password = false, ""
	play(t, other, "bag\n", "coin x3")
}

func TestWaitHoldsAScriptForAnotherPlayer(t *testing.T) {
	link, _ := serve(t, t.TempDir())
	ann, ended := device(t, link, "Ann"), make(chan error)
	input, typing := io.Pipe()
	ann.In, ann.Out, ann.Err = input, io.Discard, io.Discard
	go func() { ended <- tui.Play(t.Context(), ann) }()
	// She is inside once she reads.
	_, err := io.WriteString(typing, "wait marco\nsay Polo!\nquit\n")

	play(t, device(t, link, "Bo"), "say Marco!\nwait polo\n", "Polo!")
	if err := errors.Join(err, <-ended); err != nil {
		t.Error(err)
	}
}

func TestAHostThatIsNotThereFailsAtOnce(t *testing.T) {
	link, stop := serve(t, t.TempDir())
	stop()
	if err := tui.Play(t.Context(), device(t, link, "Ann")); err == nil || !strings.Contains(err.Error(), "cannot reach") {
		t.Errorf("got %v", err)
	}
}
