// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kconfig

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// expr is a condition. Its op is that of Kconfig, "" for the option or the constant in name, or "?" for the comparison
// in name. nil is always true.
type expr struct {
	op, name    string
	left, right *expr
}

func and(a, b *expr) *expr {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return &expr{op: "&&", left: a, right: b}
}

var (
	innermostMacro = regexp.MustCompile(`\$\([^()]*(?:\([^()]*\)[^()]*)*\)`)
	word           = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'[^']*'|#.*|&&|\|\||[!<>]=|[\w-]+|\S`)
)

// words is the rest of a line.
type words []string

// split takes every macro for true. Nearly all ask whether the compiler can do something.
func split(line string) words {
	for strings.Contains(line, "$(") && innermostMacro.MatchString(line) {
		line = innermostMacro.ReplaceAllString(line, "y")
	}
	return slices.DeleteFunc(word.FindAllString(line, -1), func(w string) bool { return w[0] == '#' })
}

func (w *words) next() (text string) {
	if len(*w) != 0 {
		text, *w = (*w)[0], (*w)[1:]
	}
	return text
}

func (w *words) take(texts ...string) string {
	if len(*w) == 0 || !slices.Contains(texts, (*w)[0]) {
		return ""
	}
	return w.next()
}

// condition reads the "if" that may end a line.
func (w *words) condition() *expr {
	if w.take("if") == "" {
		return nil
	}
	return w.expr()
}

func (w *words) expr() *expr {
	e := w.conjunction()
	for w.take("||") != "" {
		e = &expr{op: "||", left: e, right: w.conjunction()}
	}
	return e
}

func (w *words) conjunction() *expr {
	e := w.operand()
	for w.take("&&") != "" {
		e = and(e, w.operand())
	}
	return e
}

func (w *words) operand() *expr {
	if w.take("!") != "" {
		return not(w.operand())
	} else if w.take("(") != "" {
		defer w.take(")")
		return w.expr()
	}
	e := &expr{name: strings.Trim(w.next(), `"`)}
	op := w.take("=", "!=", "<", "<=", ">", ">=")
	if op == "" {
		return e
	}
	// Everything is built in, so an option is y or n.
	other := strings.Trim(w.next(), `"`)
	switch op + other {
	case "=y", "!=n":
		return e
	case "=n", "!=y":
		return not(e)
	case "=m":
		return &expr{name: "n"}
	}
	return &expr{op: "?", name: op, left: e, right: &expr{name: other}}
}

func not(e *expr) *expr { return &expr{op: "!", left: e} }
