// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package index

import (
	"bytes"
)

// Macro is a #define, as tokens. Only clang gives it a value.
type Macro struct {
	Name   string
	Line   int
	Params []string // Nil unless the macro is function-like.
	Body   []string
}

// Macros lists the #defines of one file, in order.
func (idx *Index) Macros(file string) []Macro {
	idx.Note(file)
	return idx.macros.Get(file, func() []Macro {
		src, err := idx.root.ReadFile(file)
		if err != nil {
			return nil
		}
		return parseMacros(src)
	})
}

func parseMacros(src []byte) []Macro {
	var macros []Macro
	l := &lexer{src: src}
	line, counted := 1, 0
	for tok := l.next(); tok.kind != tokEOF; tok = l.next() {
		if tok.kind != tokDirective || string(l.next().text) != "define" {
			continue
		}
		line += bytes.Count(src[counted:tok.off], []byte("\n"))
		counted = tok.off
		macro := Macro{Name: string(l.next().text), Line: line}
		if l.take('(') {
			macro.Params = []string{}
			for tok = l.next(); l.directive && tok.kind != tokEOF && !tok.is(')'); tok = l.next() {
				if tok.kind == tokIdent {
					macro.Params = append(macro.Params, string(tok.text))
				}
			}
		}
		for l.directive && l.pos < len(src) {
			tok = l.next()
			if len(tok.text) != 0 {
				macro.Body = append(macro.Body, string(tok.text))
			}
		}
		macros = append(macros, macro)
	}
	return macros
}

// Text returns what a file holds.
func (idx *Index) Text(file string) string {
	idx.Note(file)
	src, _ := idx.root.ReadFile(file)
	return string(src)
}

// Constants lists the macros and enumerators of one file, in order.
func (idx *Index) Constants(file string) []string {
	idx.Note(file)
	return idx.constants.Get(file, func() (names []string) {
		src, _ := idx.root.ReadFile(file)
		scan(src, false, func(kind Kind, name []byte, _ int) {
			if kind == Constant {
				names = append(names, string(name))
			}
		})
		return names
	})
}
