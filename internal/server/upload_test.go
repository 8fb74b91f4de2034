package server

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/diorama-worlds/diorama/client"
	"github.com/diorama-worlds/diorama/internal/asset"
	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/script"
	"github.com/diorama-worlds/diorama/wire"
)

func post(url, content string) (status int, body string) {
	response, err := http.Post(url, "application/octet-stream", strings.NewReader(content))
	check(err)
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func TestAPlayerUploadsAndWearsAnAvatar(t *testing.T) {
	const ball = "#VRML V2.0 utf8\nShape { geometry Sphere { } }"
	files := map[string]string{"world.ts": `import { world } from "diorama"; world.about({ uploads: true }); world.scene("hall");`}
	site := httptest.NewServer(start(t, folder(t, files), script.Options{}))
	defer site.Close()
	ann := playtest.Join(t, site.URL, "Ann")
	var upload string
	ann.View(func(m *client.Mirror) { upload = site.URL + "/" + m.Wardrobe.GetUpload() })

	for _, c := range []struct {
		url, content string
		status       int
	}{
		{upload + "x", ball, http.StatusForbidden},
		{upload, "<script>", http.StatusUnprocessableEntity},
		{upload, "#VRML V1.0 ascii\nCube { }", http.StatusUnprocessableEntity},
		{upload, ball + strings.Repeat(" ", asset.MaxUpload), http.StatusRequestEntityTooLarge},
	} {
		if status, body := post(c.url, c.content); status != c.status {
			t.Errorf("%.20q gave %d %q, want %d", c.content, status, body, c.status)
		}
	}
	status, address := post(upload, ball)
	if status != http.StatusOK || !ann.Try(&wire.Command{Kind: &wire.Command_Dress{Dress: &wire.Dress{Avatar: address}}}) {
		t.Fatalf("the upload gave %d %q", status, address)
	}
	if status, body := fetch(site.URL + "/" + address); status != http.StatusOK || !strings.HasPrefix(body, "#VRML V2.0") {
		t.Errorf("%s gave %d %q", address, status, body)
	}
}
