package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/internal/playtest"
)

func TestMetricsHaveAnAddressOfTheirOwn(t *testing.T) {
	t.Parallel()
	for _, flags := range [][]string{nil, {"--cohosts"}} {
		args := []string{"serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--metrics", "127.0.0.1:0", "--log-format", "json"}
		cmd := exec.Command("diorama", append(args, flags...)...)
		log, err := cmd.StderrPipe()
		if err != nil {
			t.Fatal(err)
		}
		host, err := launch(cmd)
		if err != nil {
			t.Fatal(err)
		}
		defer host.kill()
		var entry struct{ Level, Link string }
		if line, _ := bufio.NewReader(log).ReadBytes('\n'); json.Unmarshal(line, &entry) != nil || entry.Level != "INFO" {
			t.Fatalf("the log starts with %q", line)
		}
		playtest.Join(t, host.printed["Play"], "Ann").Type("bag", "")
		monitor := strings.TrimSuffix(entry.Link, "metrics")
		for link, want := range map[string][]string{
			entry.Link:                       {"\ndiorama_players 1\n", "\ndiorama_commands_total 1\n", "\ngo_goroutines "},
			monitor + "readyz":               {"ok"},
			monitor + "socket":               {"not found"},
			host.printed["Play"] + "metrics": {"not found"},
		} {
			response, err := http.Get(link)
			if err != nil {
				t.Fatal(err)
			}
			body, _ := io.ReadAll(response.Body) // a failure shows below
			_ = response.Body.Close()
			for _, want := range want {
				if !strings.Contains(string(body), want) {
					t.Errorf("%v: %s lacks %q", flags, link, want)
				}
			}
		}
	}
}
