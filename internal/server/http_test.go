package server

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/diorama-worlds/diorama/internal/playtest"
	"github.com/diorama-worlds/diorama/internal/script"
)

func get(h http.Handler, target string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(http.MethodGet, target, nil))
	return w
}

// fetch follows redirects, and sends the path just as it is written.
func fetch(url string) (status int, body string) {
	response, err := http.Get(url)
	check(err)
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

// glb returns an empty model that differs by its author.
func glb(author string) string {
	const length = "\x54\x00\x00\x00\x40\x00\x00\x00" // of the file and of its JSON
	return fmt.Sprintf("glTF\x02\x00\x00\x00%sJSON%-64s", length, fmt.Sprintf(`{"asset":{"version":"2.0","copyright":%q}}`, author))
}

func addressOf(content string) string {
	return fmt.Sprintf("/assets/%x.glb", sha256.Sum256([]byte(content)))
}

func showing(model string) string {
	return fmt.Sprintf(`import { world } from "diorama"; // secret
		world.scene("hall", { size: [10, 10] }).thing("statue", { at: [2, 0, 0], model: %q });`, model)
}

func TestOnlyWhatTheScriptRefersToIsServed(t *testing.T) {
	files := map[string]string{
		"world.ts": showing("art/statue.glb"), "art/statue.glb": glb("public"),
		"assets/spare.glb": glb("secret"), "tests/story.transcript": "secret", ".env": "secret", "static/notes.txt": "secret",
	}
	site := httptest.NewServer(start(t, folder(t, files), script.Options{}))
	defer site.Close()

	if status, body := fetch(site.URL + addressOf(glb("public"))); status != http.StatusOK || body != glb("public") {
		t.Errorf("the statue gave %d and %q", status, body)
	}
	paths := []string{"/assets/", "/static/", "/static/..%2f..%2fembed.go", addressOf(files["world.ts"]), addressOf(glb("secret"))}
	for name := range files {
		for _, before := range []string{"/", "//", "/assets/", "/assets/../", "/assets/%2e%2e/", "/assets/..%2f", "/static/../", "/static/..%5c"} {
			paths = append(paths, before+name)
		}
	}
	for _, path := range paths {
		if status, body := fetch(site.URL + path); status != http.StatusNotFound || strings.Contains(body, "secret") {
			t.Errorf("%s gave %d and %.40q", path, status, body)
		}
	}
}

func TestAScriptCannotPublishWhatIsNotItsModel(t *testing.T) {
	parent := folder(t, map[string]string{"private.glb": glb("secret"), "world/notes.txt": "secret"})
	dir, private := filepath.Join(parent, "world"), filepath.Join(parent, "private.glb")
	models := []string{"../private.glb", `..\private.glb`, private, "world.ts", "notes.txt", "."}
	// Windows lets only some users make links.
	if os.Symlink(private, filepath.Join(dir, "link.glb")) == nil && os.Symlink("..", filepath.Join(dir, "up")) == nil {
		models = append(models, "link.glb", "up/private.glb")
	}
	for _, model := range models {
		check(os.WriteFile(filepath.Join(dir, "world.ts"), []byte(showing(model)), 0o600))
		if _, err := script.Load(must(script.Locate(dir)), script.Options{}); err == nil || !strings.Contains(err.Error(), "world.ts:2:") {
			t.Errorf("the model %s gave %v", model, err)
		}
	}
}

func TestOnlyTheWorldsOwnPageMayOpenItsSocket(t *testing.T) {
	_, link := startMint(t, func() {})
	for origin, want := range map[string]int{
		"":                     http.StatusSwitchingProtocols, // not a browser
		link:                   http.StatusSwitchingProtocols,
		"http://127.0.0.1":     http.StatusForbidden,
		"https://site.example": http.StatusForbidden,
		link + ".site.example": http.StatusForbidden,
		link + "@site.example": http.StatusForbidden,
		"null":                 http.StatusForbidden,
	} {
		//nolint:bodyclose // The library owns the body.
		conn, response, err := websocket.Dial(t.Context(), link+"/socket", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		if err == nil {
			check(conn.CloseNow())
		}
		if response == nil || response.StatusCode != want {
			t.Errorf("the origin %q gave %v, want %d", origin, err, want)
		}
	}
}

func TestAWorldWorksUnderAPath(t *testing.T) {
	s := start(t, folder(t, map[string]string{"world.ts": showing("statue.glb"), "statue.glb": glb("public")}), script.Options{})
	for _, stripped := range []string{"/art/hall", "/art/hall/"} {
		routes := http.NewServeMux()
		routes.Handle("/art/hall/", http.StripPrefix(stripped, s))
		site := httptest.NewServer(routes)
		t.Cleanup(site.Close)
		link := site.URL + "/art/hall"

		_, page := fetch(link)
		linked := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(page, -1)
		if len(linked) == 0 {
			t.Fatalf("the page is %q", page)
		}
		for _, match := range append(linked, []string{1: "healthz"}, []string{1: addressOf(glb("public"))[1:]}) {
			if status, _ := fetch(link + "/" + match[1]); status != http.StatusOK || match[1][0] == '/' {
				t.Errorf("%s is not found beside the page: %d", match[1], status)
			}
		}
		playtest.Join(t, link, "Ann").Type("look", "statue")
	}
}
