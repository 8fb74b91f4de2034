package server

import (
	"bytes"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/diorama-worlds/diorama/web"
)

// forever is for files that are named by their content.
const forever = "public, max-age=31536000, immutable"

// policy keeps the page, and the models that it loads, from reaching any other host. The page of a
// world that roams may connect anywhere, since members come and go while it is open; the client
// itself then keeps to those that the world names.
func policy(roams bool) string {
	sources := "'self' blob: data:"
	if roams {
		sources += " http: https: ws: wss:"
	}
	return "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
		"img-src " + sources + "; connect-src " + sources + "; base-uri 'none'; form-action 'none'; object-src 'none'"
}

// Page returns the handler for the browser client, at "/" and under "/static/". A world roams if its
// players' sockets can move to other addresses.
func Page(roams bool) http.Handler {
	policy := policy(roams)
	var spare []string // the rest of the client, to have in hand in case this address dies
	if roams {
		scripts, _ := fs.Glob(web.Files, "dist/static/*.js") // the pattern is sound
		for _, script := range scripts {
			spare = append(spare, "<"+strings.TrimPrefix(script, "dist/")+">; rel=prefetch")
		}
	}
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, caching := strings.TrimPrefix(r.URL.Path, "/"), forever
		if name == "" {
			name, caching = "index.html", "no-cache"
			w.Header()["Link"] = slices.Clone(spare)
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
