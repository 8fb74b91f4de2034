package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama/internal/asset"
	"github.com/diorama-worlds/diorama/internal/store"
)

const (
	// uploadRoom is the size of all of a world's uploads together.
	uploadRoom = 1 << 30
	// uploadTime is how long one may take, either way.
	uploadTime = 2 * time.Minute
	// maxDownloads is how many are sent at once, each from a copy in memory. The rest wait.
	maxDownloads = 64
)

// takeUpload stores a player's avatar and answers with its address, or with a sentence for them.
func (s *Server) takeUpload(w http.ResponseWriter, r *http.Request) {
	h, character := s.Host(), r.PathValue("character")
	var finish func()
	if h != nil {
		finish = h.StartUpload(character, r.PathValue("ticket"))
	}
	if finish == nil {
		http.Error(w, "You cannot upload just now.", http.StatusForbidden)
		return
	}
	defer finish()
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime)) // a writer that has none is the embedder's
	content, err := io.ReadAll(http.MaxBytesReader(w, r.Body, asset.MaxUpload))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, fmt.Sprintf("An avatar is at most %d kB.", asset.MaxUpload>>10), http.StatusRequestEntityTooLarge)
		return
	} else if err != nil {
		http.Error(w, "The file did not arrive whole. Try again.", http.StatusBadRequest)
		return
	}
	address, content, err := asset.PrepareUpload(content)
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	var fits bool
	if err := h.Journal.Do(func(tx *store.Tx) { fits = tx.SetUpload(character, address, content, uploadRoom) }); err != nil || !fits {
		http.Error(w, "This world has no room for another avatar.", http.StatusInsufficientStorage)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, address)
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	select {
	case s.downloads <- struct{}{}:
		defer func() { <-s.downloads }()
	case <-r.Context().Done():
		return
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(uploadTime)) // a writer that has none is the embedder's
	var content []byte
	h, address := s.Host(), strings.TrimPrefix(r.URL.Path, "/")
	if h == nil || !s.program.Load().World.Uploads || h.Journal.Do(func(tx *store.Tx) { content = tx.Upload(address) }) != nil || content == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", forever)
	w.Header().Set("Content-Type", "application/octet-stream")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
