// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progtext

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// A call may have a list's marker, a quote and a C type before it.
	callStart = regexp.MustCompile("^\\s*((?:[-*]\\s+|#?\\d+[.):]\\s*)?`?(?:(?:unsigned|int|long|let|var|\\w+_t) +)*)" +
		`(?:(\w+)\s*:?=\s*)?([A-Za-z_][\w$]*)(\s*)\(`)
	cutStart   = regexp.MustCompile(`^\s*(r\d+(\s*=\s*[\w$]*)?|\w+\$\w*)\s*$`)
	fence      = regexp.MustCompile("^\\s*(```|~~~)[^`]*$")
	goesOn     = regexp.MustCompile(`[,(\[{=|\\]\s*((#|//|/\*).*)?$`)
	mention    = regexp.MustCompile(`([A-Za-z_][\w$]*)\(|^\w+ \(.*\);?$`)
	quotation  = regexp.MustCompile(`^\s*(> ?)+`)
	loneResult = regexp.MustCompile(`^\s*r\d+\s*=\s*$`)
	isInside   = regexp.MustCompile(`^(\s+\S|[)\]}])`)
)

// MaxCalls is about as many as Parse reads.
const MaxCalls = 200

type reader struct {
	Program
	count int // Of the calls.
	lines []string
	known func(call string) bool
}

// Parse reads a program. known tells the names of calls from words of prose.
func Parse(text string, known func(call string) bool) *Program {
	r := &reader{known: known}
	if rest, ok := strings.CutPrefix(text, "\ufeff"); ok {
		text = rest
		r.change(0, "removed the byte order mark")
	}
	if strings.Count(text, "\n") < strings.Count(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
		r.change(0, "changed the line ends")
	}
	r.lines = strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
	r.unquote()
	for n, line := range r.lines {
		if rest := strings.TrimLeftFunc(line, unicode.IsSpace); rest != strings.TrimLeft(line, " \t") {
			r.lines[n] = " " + rest
			r.change(n, "changed the spaces at its start")
		}
	}
	first, end := r.code()
	for n := first; n < end; n++ {
		if r.count > MaxCalls {
			r.fault(n, "no more than %v calls are read, and a manager takes 40; split the program", MaxCalls)
			break
		}
		n = r.statement(n, end)
	}
	slices.SortStableFunc(r.Changes, func(a, b Note) int { return a.Line - b.Line })
	return &r.Program
}

// unquote undoes what a mail does to a program: it takes the marks of a quotation away, and brings a call back to the
// variable that a wrapped line has parted it from.
func (r *reader) unquote() {
	isQuoted := false
	for n, line := range r.lines {
		if mark := quotation.FindString(line); mark != "" {
			if r.lines[n] = line[len(mark):]; !isQuoted {
				r.change(n, "removed the marks of a quotation")
			}
			isQuoted = true
		}
		if n > 0 && loneResult.MatchString(r.lines[n-1]) && callStart.MatchString(r.lines[n]) {
			r.lines[n-1], r.lines[n] = "", strings.TrimSpace(r.lines[n-1])+" "+strings.TrimSpace(r.lines[n])
			r.change(n, "joined it to the line before")
		}
	}
}

func (r *reader) change(index int, format string, args ...any) {
	note := Note{Line: index + 1, Text: fmt.Sprintf(format, args...)}
	if !slices.Contains(r.Changes[max(0, len(r.Changes)-8):], note) {
		r.Changes = append(r.Changes, note)
	}
}

func (r *reader) fault(index int, format string, args ...any) {
	r.Faults = append(r.Faults, Note{Line: index + 1, Text: fmt.Sprintf(format, args...)})
}

// code returns the lines of the fenced block with the most calls, or all lines if no block has any.
func (r *reader) code() (first, end int) {
	end = len(r.lines)
	most, opened, start := 0, -1, 0
	for n := 0; n <= len(r.lines); n++ {
		switch {
		case n < len(r.lines) && strings.Contains(r.lines[n], "</think>") && !r.isKnown(r.lines[n]):
			start, first, end, most, opened = n+1, n+1, len(r.lines), 0, -1
		case n < len(r.lines) && !fence.MatchString(r.lines[n]):
		case opened < 0:
			opened = n + 1
		default:
			if calls := r.countKnown(opened, n); calls != 0 && calls >= most {
				first, end, most = opened, n, calls
			}
			opened = -1
		}
	}
	if first != 0 {
		r.change(first-1, "removed all but lines %v to %v, which hold the program", first+1, end)
	}
	if others := r.countKnown(start, first) + r.countKnown(end, len(r.lines)); others != 0 {
		r.fault(first-1, "there are %v more calls outside this block; put all into one, or remove them", others)
	}
	return first, end
}

func (r *reader) countKnown(from, to int) int {
	return len(slices.DeleteFunc(slices.Clone(r.lines[from:to]), func(line string) bool { return !r.isKnown(line) }))
}

// hidesCall tells a line with a call in it from prose, which puts those into backquotes.
func (r *reader) hidesCall(line string) bool {
	return !strings.Contains(line, "`") && slices.ContainsFunc(mention.FindAllStringSubmatch(line, -1),
		func(m []string) bool { return m[1] == "" || r.known(m[1]) || r.known(strings.ToLower(m[1])) })
}

func (r *reader) isKnown(line string) bool {
	m := callStart.FindStringSubmatch(line)
	return m != nil && (r.known(m[3]) || strings.Contains(m[3], "$"))
}

// statement reads what starts at a line, and returns its last line.
func (r *reader) statement(n, end int) int {
	line := strings.TrimSpace(r.lines[n])
	m := callStart.FindStringSubmatch(line)
	switch {
	case m != nil && (r.isKnown(line) || m[4] == "" && (m[2] != "" || m[3] == strings.ToLower(m[3]))):
		return r.calls(n, end)
	case line == "" || line[0] == '#':
		r.Calls = append(r.Calls, &Call{Line: n + 1, Tail: line, Raw: r.lines[n]})
	case strings.HasPrefix(line, "//"):
		r.Calls = append(r.Calls, &Call{Line: n + 1, Tail: "#" + line[2:]})
		r.change(n, "a comment starts with #")
	case n == end-1 && (cutStart.MatchString(line) || r.known(line)):
		r.change(n, "removed the last line, which is cut off")
	case cutStart.MatchString(line) || r.known(strings.Fields(line)[0]) && strings.Contains(line, "0x") ||
		strings.Contains(strings.Fields(line)[0], "$") && !strings.Contains(line, "`"):
		r.fault(n, "this looks like a call, but has no arguments in parentheses")
	case r.hidesCall(line):
		r.fault(n, "cannot read the call in %v; write it as r0 = name(arguments)", Quote(line))
	default:
		r.change(n, "removed a line that is no call: %v", Quote(line))
	}
	return n
}

// calls reads those of a line, of which the last may go on over more.
func (r *reader) calls(n, end int) int {
	const maxLines = 500
	last := n
	for last+1 < min(end, n+maxLines) && !r.isKnown(r.lines[last+1]) && !fence.MatchString(r.lines[last+1]) &&
		(goesOn.MatchString(r.lines[last]) || isInside.MatchString(r.lines[last+1])) {
		last++
	}
	p := &parser{text: strings.Join(r.lines[n:last+1], "\n"), isLast: last == end-1,
		note: func(format string, args ...any) { r.change(n, format, args...) }}
	for before := len(r.Changes); ; {
		c := p.call()
		c.Line = n + 1
		if len(r.Changes) == before {
			c.Raw = r.lines[n]
		}
		if p.tooDeep {
			r.fault(n, "the values are nested too deeply")
			return last
		}
		r.Calls, r.count = append(r.Calls, c), r.count+1
		if !callStart.MatchString(p.restOfLine()) {
			return n + strings.Count(p.text[:p.at], "\n")
		}
	}
}

// Quote shortens a piece of text for a message, and makes it safe for a terminal.
func Quote(text string) string {
	const most = 48
	if len(text) > most {
		text = text[:most] + "..."
	}
	return strings.Map(func(c rune) rune {
		if c < ' ' || c > '~' {
			return '?'
		}
		return c
	}, text)
}
