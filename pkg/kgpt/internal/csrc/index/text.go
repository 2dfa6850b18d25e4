// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// Tokens splits C that has not been preprocessed. Comments are left out, and a directive starts with "#".
func Tokens(text string) []string {
	var tokens []string
	l := &lexer{src: []byte(text)}
	for tok := l.next(); tok.kind != tokEOF; tok = l.next() {
		if tok.kind != tokEndDirective {
			tokens = append(tokens, text[tok.off:l.pos])
		}
	}
	return tokens
}

// Bare returns C with the same lines, but without comments and with empty literals.
func Bare(text string) string {
	var bare strings.Builder
	l, end := &lexer{src: []byte(text)}, 0
	for ; end < len(text); end = l.pos {
		tok := l.next()
		gap, spelled := text[end:tok.off], text[tok.off:l.pos]
		if strings.Contains(gap, "/") {
			gap = strings.Repeat("\n", strings.Count(gap, "\n")) + " "
		}
		if tok.kind == tokLiteral && !isWord(spelled[0]) {
			spelled = `""` + strings.Repeat("\n", strings.Count(spelled, "\n"))
		}
		bare.WriteString(gap + spelled)
	}
	return bare.String()
}

// Outline returns what gives the constants of a file their values: its directives and its definitions of types.
func Outline(src []byte) string {
	var outline, declaration, directives strings.Builder
	l, depth, isType, last := &lexer{src: src}, 0, false, token{}
	for tok := l.next(); tok.kind != tokEOF; last, tok = tok, l.next() {
		if tok.kind == tokDirective {
			for l.directive && l.next().kind != tokEOF {
			}
			line := "\n" + string(src[tok.off:l.pos]) + "\n"
			declaration.WriteString(line)
			directives.WriteString(line)
			continue
		}
		if declaration.Len() == directives.Len() {
			isType = slices.Contains([]string{"enum", "struct", "union", "typedef"}, string(tok.text))
		}
		declaration.Write(src[tok.off:l.pos])
		if l.pos < len(src) && src[l.pos] <= ' ' {
			declaration.WriteByte(' ')
		}
		switch {
		case depth == 0 && (tok.is('=') || tok.is('{') && last.is(')')):
			isType = false
		case tok.is('}') && tok.off > 0 && src[tok.off-1] == '\n': // Both arms of an #if may have opened a brace.
			depth = min(depth, 1)
		}
		depth = max(depth+bytes.Count(tok.text[:1], []byte("{"))-bytes.Count(tok.text[:1], []byte("}")), 0)
		if depth == 0 && (tok.is(';') || tok.is('}') && !isType) {
			if !isType {
				declaration.Reset()
			}
			outline.WriteString(cmp.Or(declaration.String(), directives.String()))
			declaration.Reset()
			directives.Reset()
		}
	}
	return outline.String() + directives.String()
}
