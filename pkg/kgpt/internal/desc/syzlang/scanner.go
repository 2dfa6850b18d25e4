// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
)

// scanner reads the tokens of one line. Errors unwind to the parser, which goes on with the next line.
type scanner struct {
	rest string
	pos  Pos
}

func (s *scanner) fail(format string, args ...any) {
	panic(&Error{Pos: s.pos, Message: fmt.Sprintf(format, args...)})
}

func (s *scanner) unexpected(want string) {
	if s.atEnd() {
		s.fail("unexpected end of line, expecting %v", want)
	}
	s.fail("unexpected %q, expecting %v", s.rest[:max(min(s.wordSize(), 40), 1)], want)
}

func (s *scanner) atEnd() bool {
	s.rest = strings.TrimLeft(s.rest, " \t")
	return s.rest == ""
}

func (s *scanner) peek(token string) bool { return !s.atEnd() && strings.HasPrefix(s.rest, token) }

func (s *scanner) take(token string) bool {
	found := s.peek(token)
	if found {
		s.rest = s.rest[len(token):]
	}
	return found
}

func (s *scanner) expect(token string) {
	if !s.take(token) {
		s.unexpected("'" + token + "'")
	}
}

func isLetter(c byte) bool { return c == '_' || c|0x20 >= 'a' && c|0x20 <= 'z' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func (s *scanner) wordSize() int {
	size := 0
	for size < len(s.rest) && (isLetter(s.rest[size]) || isDigit(s.rest[size]) || s.rest[size] == '$') {
		size++
	}
	return size
}

// word reads a name or a keyword.
func (s *scanner) word() string {
	if s.atEnd() || !isLetter(s.rest[0]) {
		s.unexpected("a name")
	}
	word := s.rest[:s.wordSize()]
	s.rest = s.rest[len(word):]
	return word
}

// IsKeyword says whether a word cannot be a name.
func IsKeyword(word string) bool {
	return word == "include" || word == "incdir" || word == "define" || word == "resource"
}

func (s *scanner) ident() string {
	word := s.word()
	if IsKeyword(word) {
		s.fail("unexpected keyword %v, expecting a name", word)
	}
	return word
}

func (s *scanner) quoted(closing string) string {
	text, rest, ok := strings.Cut(s.rest, closing)
	if !ok {
		s.fail("the string has no closing %v", closing)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r >= 0x80 }) {
		s.fail("the string %q has a character outside printable ASCII; write it in hex, in backquotes", text)
	}
	s.rest = rest
	return text
}

// atom reads a name, a number or a string.
func (s *scanner) atom() *Expr {
	switch {
	case s.take(`"`):
		return &Expr{Kind: String, Text: s.quoted(`"`)}
	case s.take("`"):
		data, err := hex.DecodeString(s.quoted("`"))
		if err != nil {
			s.fail("bad hex string: %v", err)
		}
		return &Expr{Kind: Hex, Text: hex.EncodeToString(data)}
	case s.peek("'"):
		if len(s.rest) < 3 || s.rest[2] != '\'' {
			s.fail("the character has no closing '")
		}
		e := &Expr{Kind: Number, Text: s.rest[:3], Value: uint64(s.rest[1])}
		s.rest = s.rest[3:]
		return e
	case s.atEnd() || !isDigit(s.rest[0]) && s.rest[0] != '-':
		return Name(s.ident())
	}
	return s.number()
}

func (s *scanner) number() *Expr {
	negative := s.take("-")
	text := s.rest[:s.wordSize()]
	s.rest = s.rest[len(text):]
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex && !negative {
		if value, err := strconv.ParseUint(digits, 16, 64); err == nil {
			return &Expr{Kind: Number, Text: fmt.Sprintf("0x%x", value), Value: value}
		}
	} else if value, err := strconv.ParseInt("-"+text, 10, 64); err == nil && negative {
		return Int(value)
	} else if value, err := strconv.ParseUint(text, 10, 64); err == nil && !negative {
		return &Expr{Kind: Number, Text: strconv.FormatUint(value, 10), Value: value}
	}
	s.fail("bad integer %q", text)
	return nil
}

// priority orders the operators of conditions, the loosest first.
func priority(operator string) int {
	return map[string]int{"||": 0, "==": 1, "!=": 1, "&": 2}[operator]
}

func (s *scanner) expr(depth int) *Expr { return s.binary(0, depth) }

func (s *scanner) binary(least, depth int) *Expr {
	left := s.operand(depth)
	for found := true; found && !s.atEnd() && strings.IndexByte("|=!&", s.rest[0]) >= 0; {
		found = false
		for _, operator := range []string{"||", "==", "!=", "&"} {
			if priority(operator) >= least && s.take(operator) {
				depth++
				right := s.binary(priority(operator)+1, depth)
				left, found = &Expr{Kind: Operator, Text: operator, Args: []*Expr{left, right}}, true
			}
		}
	}
	return left
}

func (s *scanner) operand(depth int) *Expr {
	if depth > MaxNesting {
		s.fail("the type is nested more than %v deep; give its parts names", MaxNesting)
	}
	if s.take("(") {
		e := s.expr(depth + 1)
		s.expect(")")
		return e
	}
	e := s.atom()
	for s.take(":") {
		e.Colon = append(e.Colon, s.atom())
	}
	e.Args = s.list("[", "]", depth+1)
	return e
}

// list reads expressions between two tokens, if the first is there.
func (s *scanner) list(opening, closing string, depth int) []*Expr {
	if !s.take(opening) {
		return nil
	}
	list := []*Expr{s.expr(depth)}
	for s.take(",") {
		list = append(list, s.expr(depth))
	}
	s.expect(closing)
	return list
}
