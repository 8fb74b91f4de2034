package script

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"golang.org/x/mod/semver"

	"github.com/diorama-worlds/diorama/internal/syntax"
	"github.com/diorama-worlds/diorama/internal/version"
	"github.com/diorama-worlds/diorama/internal/words"
	"github.com/diorama-worlds/diorama/internal/world"
)

// require returns a fault if the host lacks what world.about requires.
func (d *description) require(about world.Declaration) *Fault {
	var options struct{ Requires world.Requirements }
	_ = json.Unmarshal(about.Options, &options) // the builder reports what is malformed
	needs := options.Requires
	unmet := func(err error, option string) *Fault {
		return d.fault(world.Finding{Declaration: about, Path: []string{"requires", option}, Err: err})
	}
	if err := checkVersion(needs.Diorama); err != nil {
		return unmet(err, "diorama")
	}
	var missing []string
	for _, name := range needs.Functions {
		if d.program.options.Functions[name] == nil && !d.checking && !slices.Contains(missing, strconv.Quote(name)) {
			missing = append(missing, strconv.Quote(name))
		}
	}
	if missing != nil {
		const reason = "this world needs a host that gives it the Go function %s; run it with the program that it was written for"
		return unmet(fmt.Errorf(reason, words.List(missing, "and")), "functions")
	}
	return nil
}

// requireUnreached reads the version from the text of a script that failed, perhaps by using what is
// newer than this engine, before it got to world.about.
func (d *description) requireUnreached() *Fault {
	for _, call := range d.tree.Calls {
		if _, method, _ := syntax.Member(call.Callee); method != "about" || len(call.ArgumentList) == 0 {
			continue
		}
		_, requires := d.tree.Property(call.ArgumentList[0], "requires")
		_, least := d.tree.Property(requires, "diorama")
		text, _ := syntax.Text(d.tree.Value(least))
		if err := checkVersion(text); err != nil {
			return d.program.faultAt(d.program.origin(syntax.Place(least)), err.Error())
		}
	}
	return nil
}

func checkVersion(least string) error {
	switch {
	case least == "":
	case !semver.IsValid("v" + least):
		return fmt.Errorf("%q is not a version; give the earliest that the world works with, such as %q", least, version.Current)
	case semver.Compare("v"+version.Current, "v"+least) < 0:
		return fmt.Errorf("this world needs Diorama %s or later, and this is %s; install a newer one", least, version.Current)
	}
	return nil
}
