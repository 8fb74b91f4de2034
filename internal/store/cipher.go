package store

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"io"
	"net/url"

	"github.com/ncruces/go-sqlite3/vfs"
	adiantumvfs "github.com/ncruces/go-sqlite3/vfs/adiantum"
	"lukechampine.com/adiantum"
	"lukechampine.com/adiantum/hbsh"
)

// cipher encrypts a folder's databases and their logs. It gives SQLite a file system of its own that
// knows the key, so the key is in no file name and no statement.
type cipher struct {
	key []byte
	vfs string
}

func newCipher(key []byte) *cipher {
	c := &cipher{key: key, vfs: "diorama-" + rand.Text()}
	vfs.Register(c.vfs, adiantumvfs.Wrap(vfs.Find(""), c))
	return c
}

func (c *cipher) close() { vfs.Unregister(c.vfs) }

// apply makes the query of a database's location use the cipher.
func (c *cipher) apply(query url.Values) {
	query.Set("vfs", c.vfs)
	query.Set("textkey", "folder") // any text leads to KDF
}

// KDF implements [adiantumvfs.HBSHCreator]. Temporary files ask with no text, and get a random key.
func (c *cipher) KDF(text string) []byte {
	if text != "" {
		return c.key
	}
	key := make([]byte, len(c.key))
	_, _ = rand.Read(key) // never fails
	return key
}

// HBSH implements [adiantumvfs.HBSHCreator].
func (c *cipher) HBSH(key []byte) *hbsh.HBSH {
	if len(key) != len(c.key) {
		return nil
	}
	return adiantum.New(key)
}

// encrypt turns a plain database into what the folder stores, so that none has to touch the disk.
func (c *cipher) encrypt(plain io.Reader) io.Reader {
	if c == nil {
		return plain
	}
	return &blocks{source: plain, convert: adiantum.New(c.key).Encrypt}
}

// decrypt is the reverse of encrypt.
func (c *cipher) decrypt(stored io.Reader) io.Reader {
	if c == nil {
		return stored
	}
	return &blocks{source: stored, convert: adiantum.New(c.key).Decrypt}
}

// blocks converts a file as the VFS lays it out: 4 KiB at a time, each tweaked by its offset.
type blocks struct {
	source  io.Reader
	convert func(block, tweak []byte) []byte
	offset  uint64
	block   [4096]byte
	unread  []byte
}

func (b *blocks) Read(p []byte) (int, error) {
	if len(b.unread) == 0 {
		clear(b.block[:]) // the last block may be short, and is padded
		// ReadFull would report that as it does a source that was cut off.
		for filled := 0; filled < len(b.block); {
			n, err := b.source.Read(b.block[filled:])
			if filled += n; errors.Is(err, io.EOF) && filled > 0 {
				break
			} else if err != nil {
				return 0, err
			}
		}
		b.unread = b.convert(b.block[:], binary.LittleEndian.AppendUint64(nil, b.offset))
		b.offset += uint64(len(b.block))
	}
	n := copy(p, b.unread)
	b.unread = b.unread[n:]
	return n, nil
}
