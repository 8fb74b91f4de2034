package server

import (
	"bytes"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/diorama-worlds/diorama/web"
)

const (
	// forever is for files that are named by their content.
	forever = "public, max-age=31536000, immutable"
	// policy keeps the page, and the models that it loads, from reaching any other host.
	policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
		"img-src 'self' blob: data:; connect-src 'self' blob: data:; base-uri 'none'; form-action 'none'; object-src 'none'"
)

// newPage returns the handler for the browser client.
func newPage() http.Handler {
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, caching := strings.TrimPrefix(r.URL.Path, "/"), forever
		if name == "" {
			name, caching = "index.html", "no-cache"
		}
		content, err := fs.ReadFile(web.Files, "dist/"+name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", caching)
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Referrer-Policy", "no-referrer")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}))
}

func (s *Server) serveAsset(w http.ResponseWriter, r *http.Request) {
	s.program.Load().Assets.Serve(w, r, strings.TrimPrefix(r.URL.Path, "/"))
}
