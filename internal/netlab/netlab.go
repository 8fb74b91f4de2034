// Package netlab gives tests a small internet of their own, made of Linux network namespaces, with
// homes behind nftables NAT. Nothing in it has a route to any real network. It needs no privileges:
// only util-linux, iproute2, nftables and user namespaces.
package netlab

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

// The addresses of the machine in the middle. They are not from the ranges for documentation, since
// libp2p punches holes only to addresses that look public.
const (
	Public4 = "11.0.0.1"
	Public6 = "2a0e::1"
)

// Machine is a network namespace, which lasts as long as its test.
type Machine struct {
	// IP is its IPv4 address on its own network.
	IP string

	t      *testing.T
	holder string // the id of a process that keeps the namespace alive
	joined int    // machines on its bridge
}

// Internet makes the machine in the middle, which has the public addresses. It skips the test on a
// system that does not let users make namespaces.
func Internet(t *testing.T) *Machine {
	t.Helper()
	if out, err := exec.CommandContext(t.Context(), "unshare", "--map-root-user", "--net", "true").CombinedOutput(); err != nil {
		t.Skipf("cannot make a network namespace here: %v %s", err, out)
	}
	m := hold(t, exec.CommandContext(t.Context(), "unshare", "--map-root-user", "--net", "sh", "-c", "echo; exec cat"))
	m.IP = Public4
	m.bridge(Public4 + "/24")
	m.Run("ip address add " + Public6 + "/64 dev lan nodad")
	return m
}

// hold starts a process that says when it is in its namespace, and then stays until this one ends.
func hold(t *testing.T, cmd *exec.Cmd) *Machine {
	t.Helper()
	_, err := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if cmd.Stderr = t.Output(); err == nil {
		err = cmd.Start()
	}
	if err == nil {
		t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
		_, err = bufio.NewReader(out).ReadByte()
	}
	if err != nil {
		t.Fatalf("making a namespace: %v", err)
	}
	m := &Machine{t: t, holder: strconv.Itoa(cmd.Process.Pid)}
	m.Run("ip link set lo up")
	return m
}

// Command returns a command that runs on the machine, with no proxy settings, and is killed when the
// test ends.
func (m *Machine) Command(name string, args ...string) *exec.Cmd {
	enter := []string{"--target", m.holder, "--user", "--net", "--preserve-credentials", name}
	cmd := exec.CommandContext(m.t.Context(), "nsenter", append(enter, args...)...)
	for _, setting := range os.Environ() {
		if name, _, _ := strings.Cut(setting, "="); !strings.HasSuffix(strings.ToLower(name), "_proxy") {
			cmd.Env = append(cmd.Env, setting)
		}
	}
	cmd.Env = append(cmd.Env, "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	return cmd
}

// Run runs lines of shell on the machine, and returns what they print.
func (m *Machine) Run(lines ...string) string {
	m.t.Helper()
	out, err := m.Command("sh", "-ec", strings.Join(lines, "\n")).CombinedOutput()
	if err != nil {
		m.t.Fatalf("%q: %v\n%s", lines, err, out)
	}
	return string(out)
}

func (m *Machine) bridge(address string) {
	m.Run("ip link add lan type bridge forward_delay 0 mcast_snooping 0", "ip address add "+address+" dev lan", "ip link set lan up")
}

// Machine plugs another machine into this one's network, with this one as its gateway.
func (m *Machine) Machine() *Machine {
	m.t.Helper()
	m.joined++
	next := hold(m.t, m.Command("unshare", "--net", "sh", "-c", "echo; exec cat"))
	gateway, port := m.gateway(), fmt.Sprint("port", m.joined)
	next.IP = strings.TrimSuffix(gateway, "1") + strconv.Itoa(m.joined+1)
	m.Run("ip link add "+port+" type veth peer name wan netns "+next.holder, "ip link set "+port+" master lan up")
	next.Run("ip address add "+next.IP+"/24 dev wan", "ip link set wan up", "ip route add default via "+gateway)
	return next
}

// gateway returns the machine's address on its bridge. A home's network is numbered for its router.
func (m *Machine) gateway() string {
	if m.IP == Public4 {
		return Public4
	}
	return "192.168." + m.IP[strings.LastIndexByte(m.IP, '.')+1:] + ".1"
}

// Router is how a home's router behaves. Every one drops what comes from outside unasked.
type Router struct {
	// Symmetric picks a random port for each connection, so that no hole can be punched.
	Symmetric bool
	// OnlyPort, if set, is the one TCP port that may be reached outside.
	OnlyPort int
}

// Home plugs a NAT router into the internet. Machines that are plugged into it share its address.
func (m *Machine) Home(r Router) *Machine {
	m.t.Helper()
	router, nat, outbound := m.Machine(), "masquerade", "accept"
	if r.Symmetric {
		nat += " fully-random"
	}
	if r.OnlyPort != 0 {
		outbound = fmt.Sprintf("tcp dport %d accept", r.OnlyPort)
	}
	router.bridge(router.gateway() + "/24")
	router.Run("echo 1 >/proc/sys/net/ipv4/ip_forward", `nft -f - <<END
table inet home {
	chain nat { type nat hook postrouting priority srcnat; oifname wan `+nat+`; }
	chain input { type filter hook input priority filter; iifname wan ct state != established drop; }
	chain forward {
		type filter hook forward priority filter; policy drop
		ct state established,related accept
		iifname lan oifname lan accept
		iifname lan `+outbound+`
	}
}
END`)
	return router
}
