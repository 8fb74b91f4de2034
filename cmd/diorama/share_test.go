package main

import (
	"encoding/json"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/bots"
	"github.com/diorama-worlds/diorama/internal/netlab"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/relay"
)

// machine makes commands that run somewhere: here, or in a network namespace.
type machine func(name string, args ...string) *exec.Cmd

// start runs a relay or a host until the test ends.
func (on machine) start(t *testing.T, args ...string) *process {
	t.Helper()
	cmd := on("diorama", args...)
	cmd.Stderr = t.Output()
	p, err := launch(cmd)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.kill)
	return p
}

// decode runs a command that prints JSON.
func (on machine) decode(t *testing.T, into any, args ...string) {
	t.Helper()
	cmd := on("diorama", append(args, "--json")...)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, into)
	}
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, out)
	}
}

func TestALinkOutlastsItsHostAndItsRelay(t *testing.T) {
	t.Parallel()
	here, relayData, data := machine(exec.Command), t.TempDir(), t.TempDir()
	first := here.start(t, "relay", "--listen", "127.0.0.1:0", "--data", relayData)
	address := first.printed["Relay"]
	serve := []string{"serve", "testdata/market", "--listen", "127.0.0.1:0", "--data", data, "--relay", address}
	host := here.start(t, serve...)
	link := host.printed["Share"]
	ann := playtest.Join(t, link, "Ann")
	ann.Type("borrow bank", "gold")
	var listed []relay.Entry
	if here.decode(t, &listed, "find", address); len(listed) > 0 {
		t.Errorf("a world that did not ask is listed: %v", listed)
	}

	host.kill()
	if again := here.start(t, append(serve, "--list")...).printed["Share"]; again != link {
		t.Errorf("the link changed from %s to %s", link, again)
	}
	ann.Type("buy ticket from bank", "ticket")
	base, _, _ := strings.Cut(address, "#")
	if here.decode(t, &listed, "find", base); len(listed) != 1 || listed[0].Link != link || len(listed[0].Hash) != 64 {
		t.Errorf("the directory has %v", listed)
	}

	first.kill()
	here.start(t, "relay", "--listen", regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(base), "--data", relayData)
	if ann.Type("buy ticket from bank", "ticket"); ann.Count("ticket") != 2 {
		t.Errorf("Ann has %d tickets", ann.Count("ticket"))
	}
}

func TestSharingRefusesWhatCannotWork(t *testing.T) {
	t.Parallel()
	address := machine(exec.Command).start(t, "relay", "--listen", "127.0.0.1:0", "--data", t.TempDir()).printed["Relay"]
	base, secret, _ := strings.Cut(address, "#")
	for want, flags := range map[string][]string{
		"does not hold its secret": {"--relay", address[:len(address)-8] + "AAAAAAAA"},
		"is damaged":               {"--relay", address[:len(address)-1]},
		"copy all that":            {"--relay", base},
		"needs --relay":            {"--list"},
		"on loopback":              {"--lan"},
	} {
		out, err := exec.Command("diorama", append([]string{"serve", "testdata/market", "--listen", "127.0.0.1:0", "--data", t.TempDir()}, flags...)...).CombinedOutput()
		if err == nil || strings.Count(string(out), want) != 1 || strings.Contains(string(out), secret[:40]) {
			t.Errorf("got %v: %s, want %q", err, out, want)
		}
	}
}

func TestAHostBehindNATServesAClassBehindAnother(t *testing.T) {
	t.Parallel()
	internet := netlab.Internet(t)
	address := machine(internet.Command).start(t, "relay", "--data", t.TempDir()).printed["Relay"]
	laptop := machine(internet.Home(netlab.Router{Symmetric: true, OnlyPort: 9702}).Machine().Command)
	link := laptop.start(t, "serve", "crowd", "--data", t.TempDir(), "--relay", address).printed["Share"]

	var class bots.Result
	machine(internet.Home(netlab.Router{}).Machine().Command).decode(t, &class, "bots", link, "--count", "40", "--for", "2s")
	if class.Joined != 40 || class.Dropped > 0 || class.Samples == 0 {
		t.Errorf("by %s:\n%v", link, &class)
	}
}

func TestWorldsAreFoundOnTheirOwnNetworkAlone(t *testing.T) {
	t.Parallel()
	internet := netlab.Internet(t)
	home := internet.Home(netlab.Router{})
	laptop, phone := home.Machine(), machine(home.Machine().Command)
	link := machine(laptop.Command).start(t, "serve", "crowd", "--data", t.TempDir(), "--lan").printed["LAN"]
	if link != "http://"+laptop.IP+":9701/" {
		t.Errorf("the address is %q", link)
	}
	var found []relay.Entry
	for tries := 0; len(found) == 0 && tries < 30; tries++ {
		phone.decode(t, &found, "find", "--for", "1s")
	}
	if len(found) != 1 || found[0].Link != link || found[0].Name != "Crowd" || len(found[0].Hash) != 64 {
		t.Fatalf("found %v", found)
	}
	var guest bots.Result
	if phone.decode(t, &guest, "bots", link, "--count", "2", "--warmup", "0s", "--for", "200ms"); guest.Joined != 2 {
		t.Errorf("by %s:\n%v", link, &guest)
	}
	if machine(internet.Machine().Command).decode(t, &found, "find", "--for", "1s"); len(found) > 0 {
		t.Errorf("from outside, found %v", found)
	}
}

func TestTheQRCodeIsSquareAndLightAtItsEdge(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(qrCode("http://192.168.1.20:9701/", false)), "\n")
	// Version 2 has 25 modules, and a quiet zone of 4 on each side. A line holds two rows.
	if len(lines) != 17 || lines[0] != strings.Repeat("█", 33) || !strings.HasPrefix(lines[2], "████ ▄▄▄▄▄ █") {
		t.Errorf("got\n%s", strings.Join(lines, "\n"))
	}
}
