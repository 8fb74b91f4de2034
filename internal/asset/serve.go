package asset

import (
	"bytes"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// file is something that is served.
type file struct {
	content []byte
	kind    kind
	gzipped func() []byte // made at the first request; nil if it does not pay
}

func newFile(content []byte, kind kind) *file {
	return &file{content, kind, sync.OnceValue(func() []byte {
		if kind.packed {
			return nil
		}
		return compressed(content)
	})}
}

// compressed returns content gzipped, or nil if that saves less than a tenth.
func compressed(content []byte) []byte {
	var out bytes.Buffer
	zip := gzip.NewWriter(&out)
	_, _ = zip.Write(content) // writes to memory do not fail
	_ = zip.Close()
	if out.Len() > len(content)*9/10 {
		return nil
	}
	return bytes.Clone(out.Bytes())
}

// Serve answers a request for an address, given as it was handed out or as a URL's decoded path.
func (s *Set) Serve(w http.ResponseWriter, r *http.Request, address string) {
	if f := s.find(address); f != nil {
		f.serve(w, r)
	} else {
		http.NotFound(w, r)
	}
}

func (s *Set) find(address string) *file {
	found, ok := s.served.Load(address)
	if unescaped, err := url.PathUnescape(address); !ok && err == nil {
		found, _ = s.served.Load(unescaped)
	}
	f, _ := found.(*file)
	return f
}

func (f *file) serve(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Type", f.kind.mediaType)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "public, max-age=31536000, immutable")
	h.Add("Vary", "Accept-Encoding")
	// Browsers count a download's progress in decoded bytes; three.js looks here for the total.
	h.Set("X-File-Size", strconv.Itoa(len(f.content)))
	body := f.content
	if r.Header.Get("Range") == "" && acceptsGzip(r) && f.gzipped() != nil {
		body = f.gzipped()
		h.Set("Content-Encoding", "gzip")
		h.Set("Content-Length", strconv.Itoa(len(body)))
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, quality, weighed := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q="); coding == "gzip" {
			return !weighed || strings.Trim(quality, "0.") != ""
		}
	}
	return false
}
