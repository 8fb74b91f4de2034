package asset_test

import (
	"bytes"
	"compress/gzip"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-worlds/diorama/internal/asset"
)

func picture(side int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side)))
	return file.Bytes()
}

// get fetches a reference as a browser would that found it in the file at base.
func get(t *testing.T, set *asset.Set, base, reference string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	page, err := url.Parse("/" + base)
	if err == nil {
		page, err = page.Parse(reference)
	}
	if err != nil {
		t.Fatal(err)
	}
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, page.String(), nil)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	set.Serve(w, r, r.URL.Path[1:])
	return w
}

func TestAModelIsServedWithItsPartsAndNothingElse(t *testing.T) {
	world := fstest.MapFS{
		"world.ts":         {Data: []byte("the answer")},
		"maze.txt":         {Data: []byte("1\n0")},
		"art/wall ❤.png":   {Data: picture(1)},
		"art/solution.png": {Data: picture(2)},
		"room #1/a.bin":    {Data: []byte("<html>")},
		"room #1/a.gltf":   {Data: []byte(`{"asset":{"version":"2.0"},"buffers":[{"uri":"a.bin"}],"images":[{"uri":"../art/wall%20❤.png"}]}`)},
	}
	set := asset.NewSet(world)
	address, m, err := set.Model(`.\room #1\a.gltf`)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := set.Maze("maze.txt"); err != nil {
		t.Fatal(err)
	}
	for reference, want := range map[string]string{"": "model/gltf+json", "a.bin": "application/octet-stream", "../art/wall%20❤.png": "image/png"} {
		w := get(t, set, address, reference)
		if w.Code != http.StatusOK || w.Header().Get("Content-Type") != want || !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
			t.Errorf("%q gave %d with %v, want %s", reference, w.Code, w.Header(), want)
		}
	}
	for _, reference := range []string{".", "../world.ts", "../maze.txt", "../art/solution.png", "%2e%2e/world.ts", "/assets/world.ts"} {
		if w := get(t, set, address, reference); w.Code != http.StatusNotFound || w.Header().Get("Cache-Control") != "" {
			t.Errorf("%q gave %d with %v", reference, w.Code, w.Header())
		}
	}

	world["art/wall ❤.png"].Data = picture(3)
	if _, again, _ := set.Model(`.\room #1\a.gltf`); again != m {
		t.Error("the model was read twice")
	}
	if changed, _, _ := asset.NewSet(world).Model("room #1/a.gltf"); changed == address {
		t.Error("a new texture kept the address that browsers have cached")
	}
}

func TestPicturesAndSoundsAreKnownByContent(t *testing.T) {
	set := asset.NewSet(fstest.MapFS{
		"misnamed.jpg": {Data: picture(1)},
		"drawing.png":  {Data: []byte(`<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>`)},
		"bell":         {Data: []byte("RIFF\x00\x00\x00\x00WAVEfmt ")},
		"song":         {Data: []byte("\xff\xfb\x90\x00")},
		"utf16.mp3":    {Data: []byte("\xff\xfel\x00e\x00t\x00")},
		"art/a.png":    {Data: picture(1)},
	})
	for _, c := range []struct {
		add        func(string) (string, error)
		name, want string
	}{
		{set.Picture, "misnamed.jpg", "image/png"},
		{set.Picture, "drawing.png", "drawing.png: this is not a PNG"},
		{set.Picture, "Misnamed.JPG", "only the letter case differs"},
		{set.Picture, "../a.png", "outside the world's folder"},
		{set.Picture, `C:\a.png`, "outside the world's folder"},
		{set.Picture, "art", "is not a file"},
		{set.Sound, "bell", "audio/wav"},
		{set.Sound, "song", "audio/mpeg"},
		{set.Sound, "utf16.mp3", "utf16.mp3: this is not an MP3"},
	} {
		var got string
		if address, err := c.add(c.name); err != nil {
			got = err.Error()
		} else {
			got = get(t, set, address, "").Header().Get("Content-Type")
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s gave %q, want %q", c.name, got, c.want)
		}
	}
}

func TestCompressionWhereItPays(t *testing.T) {
	set, content := asset.NewSet(nil), bytes.Repeat([]byte("floor "), 1000)
	address := set.Publish(content)
	zip, err := gzip.NewReader(get(t, set, address, "", "Accept-Encoding: br, gzip;q=0.5").Body)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(zip); err != nil || !bytes.Equal(got, content) {
		t.Errorf("unzipped %d bytes, %v", len(got), err)
	}
	for want, w := range map[string]*httptest.ResponseRecorder{
		string(content): get(t, set, address, "", "Accept-Encoding: gzip;q=0"),
		"floor":         get(t, set, address, "", "Accept-Encoding: gzip", "Range: bytes=6-10"),
		"tiny":          get(t, set, set.Publish([]byte("tiny")), "", "Accept-Encoding: gzip"),
	} {
		if w.Body.String() != want || w.Header().Get("Content-Encoding") != "" {
			t.Errorf("got %.20q with %v, want %.20q as it is", w.Body, w.Header(), want)
		}
	}
}
