package transcript

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
)

const fair = `import { world } from "diorama";
	world.item("prize");
	world.scene("fair").thing("stall", { actions: {
		win({ player, scene }) { player.tell("Well thrown, madam."); scene.tell("A bell rings."); player.bag.add("prize"); },
		mutter({ player }) { for (const line of ["# one", "!two", "a < b", "!"]) player.tell(line); },
		roll: ({ player }) => player.tell("You roll " + Math.floor(Math.random() * 1e6)),
		boast: ({ player }) => player.tell(player.owner ? "Yes, boss." : "Says who?"),
		smash() { throw new Error("splinters"); },
	} });
	world.goal(({ player }) => player.bag.count("prize") > 0);`

func fairground(t *testing.T) script.Source {
	t.Helper()
	source, err := script.InFS(fstest.MapFS{"world.ts": {Data: []byte(fair)}}, "test")
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestAFailureShowsTheDifference(t *testing.T) {
	err := Check(t.Context(), fairground(t), nil, "a", []byte("Bob>\nAnn> win stall\n  Well thrown, sir.\n  bell\n  ! prize\n  Bob< bell"))
	want := `a:3: Ann should see "Well thrown, sir." next
    Ann> win stall
  -   Well thrown, sir.
  +   Well thrown, madam.
      A bell rings.
  -   ! prize
  +   You get prize.`
	if fmt.Sprint(err) != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestDirections(t *testing.T) {
	for transcript, failure := range map[string]string{
		"Ann> win stall\n= goal Ann":            "<nil>",
		"Ann> win stall\nBob>\n= goal Bob":      "a:3: Bob has not met the goal",
		"= goal Ann":                            `a:1: no one called "Ann" is playing`,
		"Ann>\n= goal ann":                      `a:2: "ann" is spelt "Ann" above`,
		"= owner Ann\nAnn> boast stall\n  boss": "<nil>",
		"Ann> boast stall\n  Says who":          "<nil>",
		"Ann>\n= owner Ann":                     "a:2: Ann is already playing",
		"= seed -1":                             `a:1: after "=" comes`,
	} {
		if err := Check(t.Context(), fairground(t), nil, "a", []byte(transcript)); !strings.HasPrefix(fmt.Sprint(err), failure) {
			t.Errorf("%q\n got: %v\nwant: %s", transcript, err, failure)
		}
	}
}

func TestUpdate(t *testing.T) {
	for _, c := range []struct{ name, before, after string }{
		{"what holds is left alone", "Ann> win stall\n    bell  \n", "Ann> win stall\n    bell  \n"},
		{
			"comments, indents, endings and the mark are kept",
			"\ufeff# Top\r\n\r\nAnn>  win stall\r\n\t# why\r\n\tthrown, sir\r\n\tbell\r\n# End",
			"\ufeff# Top\r\n\r\nAnn>  win stall\r\n\t# why\r\n\tWell thrown, madam.\r\n\tbell\r\n# End",
		},
		{"the likest line is chosen", "Ann> win stall\n  You get gold.\n", "Ann> win stall\n  You get prize.\n"},
		{"what is no longer said goes", "Ann> win stall\n  prize\n  Bye.\n  ! bell\n  ! gong\n", "Ann> win stall\n  prize\n  ! gong\n"},
		{"another player", "Bob>\nAnn> win stall\n  Bob< A gong.\n", "Bob>\nAnn> win stall\n  Bob< A bell rings.\n"},
		{"what should not have been seen", "Bob>\nAnn>\nAnn> win stall\n  Bob< ! bell\n", "Bob>\nAnn>\nAnn> win stall\n  Bob< A bell rings.\n"},
		{"a refusal", "Ann> boast stall\n  Says\nAnn> drop prize", "Ann> boast stall\n  Says\nAnn> drop prize\n  You have no \"prize\".\n"},
		{
			"bare commands are filled in, whatever the lines look like",
			"Ann>\nAnn> mutter stall\n\nAnn> look\n",
			"Ann>\n  == fair ==\nAnn> mutter stall\n  Ann< # one\n  two\n  Ann< a < b\n\nAnn> look\n  == fair ==\n  stall\n",
		},
	} {
		got, err := Update(t.Context(), fairground(t), nil, "a", []byte(c.before))
		if err != nil || string(got) != c.after {
			t.Errorf("%s: %v\n got: %q\nwant: %q", c.name, err, got, c.after)
		}
	}
}

func TestUpdateDoesNotHideWhatIsWrong(t *testing.T) {
	for transcript, failure := range map[string]string{
		"Ann> smash stall":              "a:1: the script failed",
		"Ann> win stall\n  Bbo< bell":   `a:2: no one called "Bbo"`,
		"Ann> look\n  x\n= goal Ann":    "a:3: Ann has not met the goal",
		"Ann> look\n  x\nAnn> wait Hi!": "a:3: Ann did not see",
	} {
		if _, err := Update(t.Context(), fairground(t), nil, "a", []byte(transcript)); !strings.HasPrefix(fmt.Sprint(err), failure) {
			t.Errorf("%q\n got: %v\nwant: %s", transcript, err, failure)
		}
	}
}

func TestWhatIsRecordedPasses(t *testing.T) {
	recorder, err := NewRecorder(t.Context(), fairground(t), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = recorder.Close() }()
	text, rolls, failed := "", map[string]int{}, 0
	for _, line := range []string{
		"Ann> roll stall", "= seed 7", "Ann> roll stall", "Ann> roll stall", "= seed 7", "Ann> roll stall", "# A friend.", "Bob>", "Ann> win stall",
		"Ann> juggle", "Ann> smash stall", "Ann> mutter stall", "= restart", "Ann> wait never", "= soon", "ann> look", "Bob> quit",
	} {
		take, err := recorder.Do(line)
		if text += take.Text; err != nil {
			failed++
		} else if strings.Contains(line, "roll") {
			rolls[take.Text]++
		}
	}
	if err := Check(t.Context(), fairground(t), nil, "a", []byte(text)); err != nil || failed != 3 || len(rolls) != 3 || !strings.Contains(text, "Bob< A bell rings.") {
		t.Errorf("%v, with %d steps left out and %d different rolls:\n%s", err, failed, len(rolls), text)
	}
}
