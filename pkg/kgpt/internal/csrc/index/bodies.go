// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"bytes"
	"cmp"
	"regexp"
)

// Body is a function, an initialised variable, a macro, or the use of a macro at file level, as its text shows it.
type Body struct {
	Name        string
	IsFunc      bool
	Record      string // The struct that a variable is of.
	First, Last int
	Uses        []Use
	// Code has those lines of a function that hold more than punctuation.
	Code []int32
}

// Use is a name in a body. Member is set if it is the value of that member, and with no Name, if that is called.
type Use struct {
	Name, Member string
	Line         int32
	IsCall       bool
}

// Bodies splits a file. It reads both arms of an #if.
func Bodies(src []byte) []*Body {
	s := &splitter{lexer: lexer{src: src}, line: 1, body: new(Body)}
	for tok := s.read(); tok.kind != tokEOF; tok = s.read() {
		if tok.kind == tokDirective {
			s.macro()
			continue
		}
		if s.braces == 0 && s.parens == 0 {
			s.heading(tok)
		} else if tok.kind == tokIdent || tok.is('(') {
			s.use(tok)
		}
		s.count(tok)
		s.prev = [3]token{tok, s.prev[0], s.prev[1]}
	}
	s.finish()
	return s.bodies
}

type splitter struct {
	lexer
	bodies         []*Body
	body           *Body
	prev           [3]token // The latest first.
	line, counted  int      // The line at an offset.
	braces, parens int
	isInitialised  bool
}

func (s *splitter) read() token {
	tok := s.next()
	s.line, s.counted = s.line+bytes.Count(s.src[s.counted:tok.off], []byte("\n")), tok.off
	return tok
}

func (s *splitter) macro() {
	isDefine := string(s.read().text) == "define"
	b := &Body{First: s.line}
	for s.directive {
		if tok := s.read(); tok.kind == tokEOF {
			break
		} else if tok.kind == tokIdent && b.Name == "" {
			b.Name = string(tok.text)
		} else if tok.kind == tokIdent {
			b.Uses = append(b.Uses, Use{Name: string(tok.text), Line: int32(s.line)})
		}
	}
	if b.Last = s.line; isDefine && b.Uses != nil && s.braces == 0 {
		s.bodies = append(s.bodies, b)
	}
}

var isAttribute = regexp.MustCompile(
	`^__(attribute__|printf|scanf|acquires|releases|must_hold|cond_acquires|aligned|section|alloc_size)$`).Match

// heading reads a token outside all brackets.
func (s *splitter) heading(tok token) {
	last := s.prev[0]
	if last.is(')') && tok.kind == tokIdent && !isAttribute(tok.text) && s.body.Name != "" && !s.isInitialised {
		s.finish() // It was a macro with no semicolon.
	}
	s.body.First = cmp.Or(s.body.First, s.line)
	switch {
	case s.isInitialised:
		s.use(tok)
	case tok.kind == tokIdent && string(last.text) == "struct":
		s.body.Record = string(tok.text)
	case last.kind != tokIdent || s.body.Name != "" || isAttribute(last.text):
	case tok.is('(') || tok.is('[') || tok.is('='):
		if tok.is('=') && bytes.HasPrefix(last.text, []byte("__")) && s.prev[1].kind == tokIdent && !isTag(s.prev[2]) {
			last = s.prev[1]
		}
		s.body.Name = string(last.text)
	}
	s.isInitialised = s.isInitialised || tok.is('=')
	if tok.is('{') && last.is(')') && !s.isInitialised {
		s.body.IsFunc, s.body.Record, s.body.Uses = true, "", nil
	}
}

func (s *splitter) use(tok token) {
	b := s.body
	selects := func(t token) bool { return t.is('.') || string(t.text) == "->" }
	use := Use{Line: int32(s.line)}
	if n := len(b.Code); b.IsFunc && (n == 0 || b.Code[n-1] != use.Line) {
		b.Code = append(b.Code, use.Line)
	}
	if tok.kind == tokIdent && !selects(s.prev[0]) {
		if use.Name = string(tok.text); s.prev[0].is('=') && s.prev[2].is('.') {
			use.Member = string(s.prev[1].text)
		}
	} else if tok.is('(') && selects(s.prev[1]) {
		use.Member = string(s.prev[0].text)
	} else {
		if n := len(b.Uses); n != 0 && tok.is('(') && b.Uses[n-1].Name == string(s.prev[0].text) {
			b.Uses[n-1].IsCall = true
		}
		return
	}
	b.Uses = append(b.Uses, use)
}

func (s *splitter) count(tok token) {
	switch {
	case tok.is('('):
		s.parens++
	case tok.is(')'):
		s.parens = max(s.parens-1, 0)
	case tok.is('{'):
		s.braces++
	case tok.is('}') && tok.off > 0 && s.src[tok.off-1] == '\n': // Both arms of an #if may have opened a brace.
		s.braces, s.parens = 0, 0
	case tok.is('}'):
		s.braces = max(s.braces-1, 0)
	}
	s.body.Last = s.line
	if s.braces == 0 && s.parens == 0 && (tok.is(';') || tok.is('}') && s.body.IsFunc) {
		s.finish()
	}
}

// finish drops what only declares: that has a type before its name, and no code.
func (s *splitter) finish() {
	if b := s.body; b.Name != "" && (b.IsFunc || s.isInitialised || isMacroUse(b.Name)) {
		s.bodies = append(s.bodies, b)
	}
	s.body, s.isInitialised = new(Body), false
}

var isMacroUse = regexp.MustCompile(`^[A-Z_]+$|^module_|^builtin_|_initcall`).MatchString
