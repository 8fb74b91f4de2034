package client

import (
	"strings"
	"testing"
	"time"

	"github.com/diorama-worlds/diorama/wire"
)

// Apply is for FuzzMirror.
func (m *Mirror) Apply(event *wire.Event, now time.Time) { m.apply(event, now) }

func FuzzLink(f *testing.F) {
	const secret = "c2VjcmV0c2VjcmV0c2VjcmV0c2VjcmV0c2VjcmV0c2U"
	f.Add("http://127.0.0.1:9701/")
	f.Add("https://ann@[::1]/a%20b/" + wire.WorldPath(make([]byte, 32)) + "index.html?node=1")
	f.Fuzz(func(t *testing.T, link string) {
		a, err := parseAddress(link + "#owner=" + secret)
		switch {
		case strings.Contains(link, secret):
		case err != nil && strings.Contains(err.Error(), secret):
			t.Errorf("the error has the owner's key: %v", err)
		case err == nil && strings.Contains(a.page.String()+socketOf(a.page).String(), secret):
			t.Errorf("the owner's key would be sent to %v", a.page)
		}
	})
}
