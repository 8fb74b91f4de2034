package transcript

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/script"
)

const belfry = `import { world } from "diorama";
	world.scene("belfry").thing("bell", { actions: {
		ring: ({ scene }) => scene.emit("echo", null, { after: 5 }),
		crack() { throw new Error("cracked"); },
	} });
	world.on("echo", ({ scene }) => scene.tell("Dong."));`

func TestWhatPassesAndWhatFails(t *testing.T) {
	for _, c := range []struct{ transcript, failure string }{
		{"\ufeffAnn> say a\r\n\tYou say: a\r\n", ""},
		{"Ann> ring bell\nAnn> wait DONG\n  Dong.", ""},
		{"Ann> crack bell\n  went wrong\n  log< cracked", ""},

		{"Ann> say a\n  You say: b", `2: Ann should see "You say: b" next`},
		{"Ann> say a\n  belfry", `2: Ann should see "belfry" next`},
		{"Ann> look\n  bell\n  == belfry", `3: Ann should see "== belfry" next`},
		{"Bob>\nAnn> say a\n  Bob< ! says", `3: Bob should not see "says"`},
		{"Bob>\nAnn> say a\n  Bob<!says", `3: Bob should not see "says"`},
		{"Ann> say a\n  Bob< ! says", `2: no one called "Bob" has joined`},
		{"Ann> juggle", "1: this was refused"},
		{"Ann> juggle\n  ! Dong", "1: this was refused"},
		{"Ann> crack bell\n  went wrong", "1: the script failed"},
		{"Ann> ring bell\nAnn> wait Dong\nAnn> wait Dong", `3: Ann did not see "Dong"`},

		{"# Nothing.", "1: this transcript has no steps"},
		{"look", "1: a step looks like"},
		{"Ann>\n  Ann> juggle\n  ! Dong", `2: Ann should see "Ann> juggle"`},
		{"Ann>\n  !", "2: after \"!\" comes"},
		{"Ann> wait", "1: say what to wait for"},
		{"= soon", `1: after "=" comes`},
		{"= 5s\n  Dong.", "2: say who should see this"},
		{"Ann>\nann> look", `2: "ann" is spelt "Ann" above`},
		{"log> look", "1: \"log\" stands for the host's log"},
		{"Ann>\n  caf\xe9", "2: this is not UTF-8"},
	} {
		source, err := script.InFS(fstest.MapFS{"world.ts": {Data: []byte(belfry)}, "a": {Data: []byte(c.transcript)}}, "test")
		if err != nil {
			t.Fatal(err)
		}
		err = Play(t.Context(), source, nil, "a")
		if c.failure == "" && err != nil || c.failure != "" && !strings.HasPrefix(fmt.Sprint(err), "a:"+c.failure) {
			t.Errorf("%q\n got: %v\nwant: %s", c.transcript, err, c.failure)
		}
	}
}
