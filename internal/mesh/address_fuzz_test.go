package mesh

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"strings"
	"testing"

	"github.com/libp2p/go-libp2p/core/network"
)

func FuzzAddress(f *testing.F) {
	f.Add("http://127.0.0.1:9800/#relay=" + strings.Repeat("A", 43))
	f.Add(" https://ann@[fe80::1%25eth0]/a%2Fb c?d#relay=" + strings.Repeat("A", 64))
	f.Fuzz(func(t *testing.T, text string) {
		a, err := ParseAddress(text)
		if err != nil {
			return
		}
		// A ticket parts its addresses with spaces.
		written := a.String()
		if again, err := ParseAddress(written); err != nil || again.String() != written || strings.Contains(written, " ") || a.ID() == "" {
			t.Errorf("%q came back as %v (%v)", written, again, err)
		}
	})
}

// recording is a stream that gives back what it is given.
type recording struct {
	network.Stream
	bytes *bytes.Buffer
}

func (r recording) Read(p []byte) (int, error)  { return r.bytes.Read(p) }
func (r recording) Write(p []byte) (int, error) { return r.bytes.Write(p) }

func FuzzNote(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x07{\"a\":1}rest"))
	f.Add([]byte("\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, sent []byte) {
		rest := bytes.NewBuffer(sent)
		var note json.RawMessage
		if (Stream{recording{bytes: rest}}).Receive(&note) != nil {
			return
		}
		if size := int(binary.BigEndian.Uint32(sent)); size > maxNote || rest.Len() != len(sent)-4-size {
			t.Errorf("a note of %d bytes left %d of %d unread", size, rest.Len(), len(sent))
		}
	})
}
