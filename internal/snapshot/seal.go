package snapshot

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"

	"filippo.io/age"
)

// Why a sealed file is refused.
var (
	ErrNotSealed  = errors.New("it is not an exported snapshot, which is an age file with a passphrase")
	ErrPassphrase = errors.New("the passphrase is wrong, or the start of the file has been changed")
	ErrDamaged    = errors.New("it has been changed or cut short")
)

const (
	// workFactor is age's default cost for scrypt, 256 MiB. A file that asks for more is refused.
	workFactor = 18
	// maxHeader bounds, in bytes, what age holds before it has authenticated anything.
	maxHeader = 16 << 10
	// sealedHeader starts an age file whose recipient is a passphrase.
	sealedHeader = "age-encryption.org/v1\n-> scrypt "
)

// Seal returns a writer that encrypts to w, and must be closed.
func Seal(w io.Writer, passphrase string) (io.WriteCloser, error) {
	recipient, err := age.NewScryptRecipient(passphrase)
	if err != nil {
		return nil, err
	}
	recipient.SetWorkFactor(workFactor)
	return age.Encrypt(w, recipient)
}

// Unseal returns a reader of what was sealed. It yields only bytes that are authentic, and ends with
// [ErrDamaged] unless they all were. The passphrase is asked for only if the file needs one.
func Unseal(r io.Reader, passphrase func() (string, error)) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	if header, err := buffered.Peek(len(sealedHeader)); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	} else if string(header) != sealedHeader {
		return nil, ErrNotSealed
	}
	secret, err := passphrase()
	if err != nil {
		return nil, err
	}
	identity, err := age.NewScryptIdentity(secret)
	if err != nil {
		return nil, err
	}
	identity.SetMaxWorkFactor(workFactor)
	limited := &io.LimitedReader{R: buffered, N: maxHeader}
	plain, err := age.Decrypt(limited, identity)
	if _, wrong := errors.AsType[*age.NoIdentityMatchError](err); wrong {
		return nil, ErrPassphrase
	} else if err != nil {
		return nil, damaged(err)
	}
	limited.N = math.MaxInt64
	return unsealed{plain}, nil
}

// damaged keeps the text of age's error but not its identity, which may be that of the end of a file.
func damaged(err error) error { return fmt.Errorf("%w (%.100q)", ErrDamaged, err.Error()) }

type unsealed struct{ io.Reader }

func (u unsealed) Read(p []byte) (int, error) {
	n, err := u.Reader.Read(p)
	if err != nil && err != io.EOF { //nolint:errorlint // Only a bare EOF is the proper end.
		err = damaged(err)
	}
	return n, err
}
