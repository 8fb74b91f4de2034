package words

import (
	"errors"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding is the error for a file whose bytes are not text in a known encoding.
var ErrEncoding = errors.New("this is not UTF-8 text; save the file as UTF-8")

// Decode returns the text of a file in UTF-8, or in the encoding that its byte-order mark names.
// With ErrEncoding, it returns the text up to the first bad byte.
func Decode(file []byte) (string, error) {
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), file)
	if err != nil {
		return string(text), ErrEncoding
	}
	return string(text), nil
}
