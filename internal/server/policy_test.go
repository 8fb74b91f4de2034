package server

import (
	"strings"
	"testing"
)

func TestAPageMayReachOnlyItsWorld(t *testing.T) {
	const link = "https://relay.example/w/key/"
	members := func() []string {
		return []string{link, "http://10.0.0.2:9701", "http://[fd00::2]:9701/", "http://a;b/c;d e/index.html?f", "data:g"}
	}
	for _, c := range []struct {
		members      func() []string
		anchor, want string
	}{
		{nil, "", ""},
		{members, "", " http: https: ws: wss:"},
		{func() []string { return nil }, link, " https://relay.example/w/key/ wss://relay.example/w/key/socket"},
		{members, link, " http://*/c%3Bd%20e/ http://*:9701/ http://10.0.0.2:9701/ https://relay.example/w/key/" +
			" ws://*/c%3Bd%20e/socket ws://*:9701/socket ws://10.0.0.2:9701/socket wss://relay.example/w/key/socket"},
	} {
		if got := policy(c.members, c.anchor); !strings.Contains(got, "; connect-src 'self' blob: data:"+c.want+";") {
			t.Errorf("got %s\nwant %s", got, c.want)
		}
	}
}
