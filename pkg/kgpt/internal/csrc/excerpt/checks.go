// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package excerpt

import (
	"slices"
	"strings"
)

// Check is an if statement, or a line outside any, with the way in which it gives up.
type Check struct {
	Line    int
	GivesUp bool
	Errors  []string // The names of the errnos that it returns or sets, also just before its test.
}

// Check returns the if statement whose test a line is in, or that the line gives up for. Otherwise it is the line.
func (t *Text) Check(file string, line int) Check {
	f := t.file(file)
	if !f.has(line) {
		return Check{Line: line}
	}
	own := f.statement(line)
	c := f.check(own)
	if f.isTest(own) {
		return c
	}
	opener := own.First
	for opener > 1 && f.depth[opener] >= f.depth[own.First] {
		opener--
	}
	if around := f.statement(opener); c.GivesUp && f.isTest(around) {
		return f.check(around)
	}
	c.Line = line
	return c
}

func (f *file) isTest(s Span) bool {
	tokens := slices.DeleteFunc(f.tokens(s.First, s.First),
		func(word string) bool { return word == "}" || word == "else" })
	return len(tokens) != 0 && tokens[0] == "if"
}

// check reads a statement with its block, up to the next test.
func (f *file) check(s Span) Check {
	c, tokens := Check{Line: s.First}, f.tokens(s.First, f.blockEnd(s.Last))
	if f.isTest(s) {
		tokens = tokens[slices.Index(tokens, "if")+1:]
		if before := f.tokens(s.First-1, s.First-1); len(before) > 3 && before[1] == "=" && isErrno(before[2:]) {
			c.Errors = []string{before[3]}
		}
	}
	for ; len(tokens) > 1 && tokens[0] != "if" && tokens[0] != "else"; tokens = tokens[1:] {
		word, next := tokens[0], tokens[1]
		complains := next == "(" && (strings.HasPrefix(word, "pr_") || strings.HasPrefix(word, "dev_err") ||
			strings.Contains(word, "WARN") || strings.HasSuffix(word, "ERR") && !strings.Contains(word, "_"))
		if isErrno(tokens[1:]) && (word == "return" || word == "=" || word == "(") {
			c.GivesUp, c.Errors = true, append(c.Errors, tokens[2])
		}
		c.GivesUp = c.GivesUp || complains || word == "goto" || word == "return" && (next == "NULL" || next == "false")
	}
	return c
}

func isErrno(tokens []string) bool {
	return len(tokens) > 1 && tokens[0] == "-" && tokens[1][0] == 'E' && tokens[1] == strings.ToUpper(tokens[1])
}

// Option returns the innermost option of the kernel's configuration that a line is compiled only with, or "".
func (t *Text) Option(file string, line int) string {
	f, depth := t.file(file), 0
	for n := line; f.has(n); n-- {
		tokens := f.tokens(n, n)
		if len(tokens) < 2 || tokens[0] != "#" {
			continue
		}
		i := slices.IndexFunc(tokens, func(word string) bool { return strings.HasPrefix(word, "CONFIG_") })
		switch word := tokens[1]; {
		case word == "endif":
			depth++
		case depth != 0 && strings.HasPrefix(word, "if"):
			depth--
		case depth == 0 && (word == "if" || word == "ifdef") && i >= 0 && !slices.Contains(tokens[:i], "!"):
			return tokens[i]
		case depth == 0 && strings.HasPrefix(word, "el"):
			return ""
		}
	}
	return ""
}
