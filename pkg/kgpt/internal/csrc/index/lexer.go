// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import "bytes"

type tokenKind int

const (
	tokEOF tokenKind = iota
	tokIdent
	tokPunct
	tokLiteral
	tokDirective // The "#" that starts a preprocessor line.
	tokEndDirective
)

type token struct {
	kind tokenKind
	text []byte
	off  int
}

func (t token) is(c byte) bool {
	return t.kind == tokPunct && len(t.text) == 1 && t.text[0] == c
}

// lexer splits C that has not been preprocessed. It only has to find names: clang reads the code.
type lexer struct {
	src       []byte
	pos       int
	directive bool
}

func isWord(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c >= '0' && c <= '9'
}

func (l *lexer) next() token {
	for l.pos < len(l.src) {
		start, c := l.pos, l.src[l.pos]
		l.pos++
		switch {
		case c == '\n' && l.directive:
			l.directive = false
			return token{tokEndDirective, nil, start}
		case c <= ' ':
		case isWord(c):
			return l.word(start)
		case c == '\\':
			l.skipPast("\n")
		case c == '/' && l.take('*'):
			l.skipPast("*/")
		case c == '/' && l.take('/'):
			l.skipPast("\n")
			l.pos--
			l.pos = max(l.pos, start+2)
		case c == '"' || c == '\'':
			return l.quoted(start)
		case c == '#' && !l.directive:
			l.directive = true
			return token{tokDirective, nil, start}
		default:
			_ = c == '-' && l.take('>') || c == '=' && l.take('=')
			return token{tokPunct, l.src[start:l.pos], start}
		}
	}
	return token{off: len(l.src)}
}

func (l *lexer) take(c byte) bool {
	if l.pos < len(l.src) && l.src[l.pos] == c {
		l.pos++
		return true
	}
	return false
}

func (l *lexer) skipPast(end string) {
	if i := bytes.Index(l.src[l.pos:], []byte(end)); i >= 0 {
		l.pos += i + len(end)
	} else {
		l.pos = len(l.src)
	}
}

func (l *lexer) word(start int) token {
	for l.pos < len(l.src) && isWord(l.src[l.pos]) {
		l.pos++
	}
	if l.src[start] <= '9' {
		return token{tokLiteral, l.src[start:l.pos], start}
	}
	return token{tokIdent, l.src[start:l.pos], start}
}

func (l *lexer) quoted(start int) token {
	for l.pos < len(l.src) && l.src[l.pos] != '\n' && !l.take(l.src[start]) {
		l.take('\\')
		l.pos = min(l.pos+1, len(l.src))
	}
	return token{tokLiteral, l.src[start:l.pos], start}
}
