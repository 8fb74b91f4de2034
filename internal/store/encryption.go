package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/crypto/argon2"
)

// How a key can fail to suit a folder. Nothing has been changed after any of them.
var (
	ErrKeyNeeded    = errors.New("it is encrypted, and no key was given")
	ErrWrongKey     = errors.New("it is encrypted with a different key")
	ErrNotEncrypted = errors.New("a key was given, but it is not encrypted")
)

// sqliteHeader starts every plain database.
const sqliteHeader = "SQLite format 3\x00"

// encryption is the content of encryptionFile, which marks a folder as encrypted. It is no secret.
type encryption struct {
	Format int    `json:"format"`
	Salt   []byte `json:"salt"`
	Check  []byte `json:"check"` // tells a wrong key from damaged data
}

const encryptionFormat = 1

// derive stretches a key's text. Its costs are part of the format, and fit a host's start.
func derive(text string, salt []byte) (key, check []byte) {
	both := argon2.IDKey([]byte(text), salt, 2, 19<<10, 1, 48)
	return both[:32], both[32:]
}

// unlock gives the folder its cipher, if it has one and the key is right. It writes nothing.
func (f *folder) unlock(text string) error {
	content, err := os.ReadFile(f.path(encryptionFile))
	switch {
	case errors.Is(err, fs.ErrNotExist) && Exists(f.dir) && !isPlain(f.path(worldFile)):
		return fmt.Errorf("either %s is missing, or %w", encryptionFile, ErrDamaged)
	case errors.Is(err, fs.ErrNotExist) && text == "":
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return ErrNotEncrypted
	case err != nil:
		return err
	case text == "":
		return ErrKeyNeeded
	}
	var e encryption
	if err := json.Unmarshal(content, &e); err != nil {
		return fmt.Errorf("%s is damaged: %w", encryptionFile, err)
	}
	if e.Format > encryptionFormat {
		return fmt.Errorf("%w; upgrade", ErrNewerFormat)
	}
	key, check := derive(text, e.Salt)
	if subtle.ConstantTimeCompare(check, e.Check) != 1 {
		return ErrWrongKey
	}
	f.cipher = newCipher(key)
	return nil
}

// secure is unlock for a folder that is claimed, which it encrypts if it may.
//
// The mark comes first and the databases follow one by one. Each is wholly plain or wholly encrypted
// at any moment, so after a crash the next start goes on from there.
func (f *folder) secure(ctx context.Context, o Options) error {
	err := f.unlock(o.Key)
	if errors.Is(err, ErrNotEncrypted) && (o.Encrypt || !Exists(f.dir)) {
		err = f.mark(o.Key)
	}
	if err != nil || f.cipher == nil {
		return err
	}
	names, err := f.snapshotNames()
	if err != nil {
		return err
	}
	for _, name := range names {
		if err := f.encryptFile(ctx, f.snapshotPath(name)); err != nil {
			return err
		}
	}
	for _, name := range []string{logFile, filesFile, worldFile} {
		if err := f.encryptFile(ctx, f.path(name)); err != nil {
			return err
		}
	}
	return nil
}

func (f *folder) mark(text string) error {
	salt := []byte(rand.Text())
	key, check := derive(text, salt)
	content, _ := json.Marshal(encryption{encryptionFormat, salt, check}) // it has only bytes and a number
	d, err := f.newDraft(bytes.NewReader(content))
	if err != nil {
		return err
	}
	defer d.discard()
	f.cipher = newCipher(key)
	return d.publish(f.path(encryptionFile))
}

// encryptFile encrypts a database, if it is plain.
func (f *folder) encryptFile(ctx context.Context, path string) error {
	if !isPlain(path) {
		return nil
	}
	if _, err := os.Stat(path + "-wal"); err == nil {
		// Commits may still be in the log. This moves them to the file and removes the log.
		err := (&folder{dir: f.dir}).with(path, readWrite, func(db *sql.DB) error {
			_, err := db.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
			return err
		})
		if err != nil {
			return err
		}
	}
	plain, err := os.Open(path)
	if err != nil {
		return err
	}
	d, err := f.newDraft(f.cipher.encrypt(plain))
	_ = plain.Close() // it was only read, and Windows replaces no file that is open
	if err != nil {
		return err
	}
	defer d.discard()
	return d.publish(path)
}

func isPlain(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header := make([]byte, len(sqliteHeader))
	_, err = io.ReadFull(file, header)
	return err == nil && string(header) == sqliteHeader
}
