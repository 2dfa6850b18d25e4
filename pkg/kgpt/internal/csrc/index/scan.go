// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"bytes"
	"path"
)

// Kind is the part that a name plays in a file.
type Kind byte

const (
	Global   Kind = iota + 1 // A function or variable that other files can link to.
	Static                   // A function or variable of one translation unit.
	Type                     // A struct, union, enum or typedef.
	Constant                 // A macro or an enumerator.
	Mention                  // Any use in a .c file.
	Assigned                 // A member that is given a value: ".name =" or "->name =".
	Quoted                   // A word in a string that a macro stands for.
	Included                 // A .c file that is included, by its base name.
)

// scanner finds the names in one file. It errs towards reporting too many.
type scanner struct {
	lexer
	emit     func(kind Kind, name []byte, off int)
	mentions bool

	prev      [2]token // The latest first.
	braces    int
	parens    int
	enumDepth int // The depth of braces inside the enum being read, or 0.

	// The declaration at file level that is being read.
	static, typedef, extern, initialised bool
	callees                              []token
}

func scan(src []byte, mentions bool, emit func(kind Kind, name []byte, off int)) {
	s := &scanner{lexer: lexer{src: src}, emit: emit, mentions: mentions}
	for tok := s.next(); tok.kind != tokEOF; tok = s.next() {
		switch tok.kind {
		case tokDirective:
			s.preprocessorLine()
			continue
		case tokIdent:
			s.ident(tok)
		case tokPunct:
			s.punct(tok)
		}
		s.prev = [2]token{tok, s.prev[0]}
	}
}

func (s *scanner) preprocessorLine() {
	directive := s.next()
	var prev [2]token
	for tok, n := directive, 0; tok.kind != tokEndDirective && tok.kind != tokEOF; tok, n = s.next(), n+1 {
		switch {
		case tok.is('=') && prev[0].kind == tokIdent && prev[1].is('.'):
			s.emit(Assigned, prev[0].text, prev[0].off)
		case n == 1 && string(directive.text) == "define":
			s.emit(Constant, tok.text, tok.off)
		case n == 1 && string(directive.text) == "include" && bytes.HasSuffix(tok.text, []byte(`.c"`)):
			s.emit(Included, []byte(path.Base(string(bytes.Trim(tok.text, `"`)))), tok.off)
		case tok.kind == tokLiteral && tok.text[0] == '"' && string(directive.text) == "define":
			for word := range bytes.FieldsFuncSeq(tok.text, func(r rune) bool { return r > 'z' || !isWord(byte(r)) }) {
				s.emit(Quoted, word, tok.off)
			}
		case tok.kind == tokIdent && s.mentions:
			s.emit(Mention, tok.text, tok.off)
		}
		prev = [2]token{tok, prev[0]}
	}
}

func (s *scanner) ident(tok token) {
	if s.mentions {
		s.emit(Mention, tok.text, tok.off)
	}
	if s.enumDepth != 0 && s.parens == 0 && (s.prev[0].is('{') || s.prev[0].is(',')) {
		s.emit(Constant, tok.text, tok.off)
	}
	if s.braces == 0 && s.parens == 0 {
		s.static = s.static || string(tok.text) == "static"
		s.typedef = s.typedef || string(tok.text) == "typedef"
		s.extern = s.extern || string(tok.text) == "extern"
	}
}

func (s *scanner) punct(tok token) {
	last := s.prev[0]
	switch {
	case tok.is('{'):
		s.openBrace()
	case tok.is('}'):
		s.closeBrace(tok)
	case tok.is('('):
		s.openParen()
	case tok.is(')'):
		s.parens = max(s.parens-1, 0)
		if s.typedef && s.braces == 0 && s.prev[1].is('*') && last.kind == tokIdent {
			s.emit(Type, last.text, last.off)
		}
	case tok.is('=') && last.kind == tokIdent && (s.prev[1].is('.') || string(s.prev[1].text) == "->"):
		s.emit(Assigned, last.text, last.off)
	case s.braces == 0 && s.parens == 0 && (tok.is('=') || tok.is('[') || tok.is(';')):
		s.declarator()
		s.initialised = s.initialised || tok.is('=')
		if tok.is(';') {
			s.endDeclaration()
		}
	}
}

func (s *scanner) openParen() {
	if s.braces == 0 && s.parens == 0 && s.prev[0].kind == tokIdent && !s.initialised {
		s.callees = append(s.callees, s.prev[0])
	}
	s.parens++
}

// declarator reports the variable or typedef whose name was just read, perhaps before an attribute.
func (s *scanner) declarator() {
	name := s.prev[0]
	if s.prev[1].kind == tokIdent && !s.typedef && bytes.HasPrefix(name.text, []byte("__")) {
		name = s.prev[1]
	}
	switch {
	case name.kind != tokIdent || s.extern || s.initialised || isTag(s.prev[1]):
	case s.typedef:
		s.emit(Type, name.text, name.off)
	default:
		s.define(name)
	}
}

func (s *scanner) define(name token) {
	if s.static {
		s.emit(Static, name.text, name.off)
	} else {
		s.emit(Global, name.text, name.off)
	}
}

func isTag(tok token) bool {
	return string(tok.text) == "struct" || string(tok.text) == "union" || string(tok.text) == "enum"
}

func (s *scanner) openBrace() {
	s.braces++
	if string(s.prev[0].text) == "enum" || string(s.prev[1].text) == "enum" && s.prev[0].kind == tokIdent {
		s.enumDepth = s.braces
	}
	switch {
	case isTag(s.prev[1]) && s.prev[0].kind == tokIdent:
		s.emit(Type, s.prev[0].text, s.prev[0].off)
	case s.braces == 1 && !s.initialised && s.prev[0].is(')'):
		// Attributes and macro calls look like the function's name too, so all are reported.
		for _, name := range s.callees {
			s.define(name)
		}
		s.endDeclaration()
	}
}

func (s *scanner) closeBrace(tok token) {
	s.braces = max(s.braces-1, 0)
	// Both arms of an #if may open a brace. A brace in the first column puts the count right.
	if tok.off > 0 && s.src[tok.off-1] == '\n' {
		s.braces, s.parens = 0, 0
	}
	if s.braces < s.enumDepth {
		s.enumDepth = 0
	}
}

func (s *scanner) endDeclaration() {
	s.static, s.typedef, s.extern, s.initialised = false, false, false, false
	s.callees = s.callees[:0]
}
