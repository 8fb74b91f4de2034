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

// Page returns the handler for the browser client, at "/" and under "/static/". Members and anchor are
// as in [Options].
func Page(members func() []string, anchor string) http.Handler {
	var spare []string // the rest of the client, to have in hand in case this address dies
	if members != nil {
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
		w.Header().Set("Content-Security-Policy", policy(members, anchor))
		w.Header().Set("Referrer-Policy", "no-referrer")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}))
}

func (s *Server) serveAsset(w http.ResponseWriter, r *http.Request) {
	s.program.Load().Assets.Serve(w, r, strings.TrimPrefix(r.URL.Path, "/"))
}
