package model

import (
	"bytes"
	"strings"
)

// scanner splits VRML into tokens: brackets, braces, strings with their opening quote, and words.
type scanner struct {
	rest  []byte
	line  int
	token []byte // empty at the end of the file
}

func (s *scanner) is(text string) bool { return string(s.token) == text }

func (s *scanner) ended() bool { return len(s.token) == 0 }

// take returns the token and moves past it.
func (s *scanner) take() string {
	token := string(s.token)
	s.advance()
	return token
}

// accept moves past the token if it is the given one.
func (s *scanner) accept(text string) bool {
	if !s.is(text) {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) expect(text string) error {
	if !s.accept(text) {
		return s.unexpected(text)
	}
	return nil
}

func (s *scanner) unexpected(wanted string) error {
	if s.ended() {
		return errorAt(s.line, "the file is cut short: %s should come next", wanted)
	}
	return errorAt(s.line, "%s should come next, not %.40q", wanted, s.token)
}

// word takes a token that names something.
func (s *scanner) word(wanted string) (string, error) {
	const longest = 1000 // bytes; a name is handled again at each use of its node
	if s.ended() || endsWord(s.token[0]) || len(s.token) > longest {
		return "", s.unexpected(wanted)
	}
	return s.take(), nil
}

func (s *scanner) atNumber() bool {
	return !s.ended() && strings.IndexByte("0123456789-+.", s.token[0]) >= 0
}

func (s *scanner) atString() bool { return !s.ended() && s.token[0] == '"' }

func (s *scanner) atNode() bool {
	ahead := *s
	ahead.advance()
	return s.is("DEF") || s.is("USE") || ahead.is("{")
}

func (s *scanner) advance() {
	s.skipSpace()
	end, closing := min(1, len(s.rest)), 0
	switch {
	case end == 0:
	case s.rest[0] == '"':
		for ; end < len(s.rest) && s.rest[end] != '"'; end++ {
			if s.rest[end] == '\\' && end+1 < len(s.rest) {
				end++
			}
		}
		s.line += bytes.Count(s.rest[:end], []byte("\n"))
		closing = min(1, len(s.rest)-end)
	case !endsWord(s.rest[0]):
		for end < len(s.rest) && !endsWord(s.rest[end]) {
			end++
		}
	}
	s.token, s.rest = s.rest[:end], s.rest[end+closing:]
}

func (s *scanner) skipSpace() {
	for comment := false; len(s.rest) > 0; s.rest = s.rest[1:] {
		switch c := s.rest[0]; {
		case c == '\n':
			s.line, comment = s.line+1, false
		case c == '\r' || c == '#':
			comment = c == '#'
		case !comment && c > ' ' && c != ',':
			return
		}
	}
}

func endsWord(c byte) bool {
	return c <= ' ' || c == ',' || c == '#' || c == '"' || c == '[' || c == ']' || c == '{' || c == '}'
}
