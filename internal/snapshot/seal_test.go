package snapshot

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"
)

func TestUnsealRefusesAllButTheWholeFile(t *testing.T) {
	const chunk = 64<<10 + 16 // age's, with its tag
	content := bytes.Repeat([]byte("snapshot"), 3*(64<<10)/8)
	recipient := must(age.NewScryptRecipient("sesame"))
	recipient.SetWorkFactor(2) // Seal's takes a second each time
	var file bytes.Buffer
	w := must(age.Encrypt(&file, recipient))
	must(w.Write(content))
	check(w.Close())
	whole := file.Bytes()
	flipped := func(i int) []byte {
		changed := slices.Clone(whole)
		changed[i] ^= 1
		return changed
	}

	for name, c := range map[string]struct {
		file       []byte
		passphrase string
		want       error
	}{
		"whole":              {whole, "sesame", nil},
		"wrong passphrase":   {whole, "barley", ErrPassphrase},
		"empty":              {nil, "sesame", ErrNotSealed},
		"not age":            {content, "sesame", ErrNotSealed},
		"changed within":     {flipped(len(whole) / 2), "sesame", ErrDamaged},
		"changed at the end": {flipped(len(whole) - 1), "sesame", ErrDamaged},
		"cut in the header":  {whole[:60], "sesame", ErrDamaged},
		"cut by a byte":      {whole[:len(whole)-1], "sesame", ErrDamaged},
		"cut by a chunk":     {whole[:len(whole)-chunk], "sesame", ErrDamaged},
		"added to":           {append(slices.Clone(whole), 0), "sesame", ErrDamaged},
		"asks for 4 GiB":     {bytes.Replace(whole, []byte(" 2\n"), []byte(" 22\n"), 1), "sesame", ErrDamaged},
	} {
		var got []byte
		plain, err := Unseal(bytes.NewReader(c.file), func() (string, error) { return c.passphrase, nil })
		if err == nil {
			got, err = io.ReadAll(plain)
		}
		if !errors.Is(err, c.want) || err == nil && !bytes.Equal(got, content) {
			t.Errorf("%s: got %d bytes and %v, want %v", name, len(got), err, c.want)
		}
	}
}

func TestUnsealStopsReadingAHeaderThatGoesOn(t *testing.T) {
	file := strings.NewReader(sealedHeader + strings.Repeat("A", 1<<20))
	_, err := Unseal(file, func() (string, error) { return "sesame", nil })
	if read := file.Size() - int64(file.Len()); !errors.Is(err, ErrDamaged) || read > 2*maxHeader {
		t.Errorf("got %v after %d bytes", err, read)
	}
}
