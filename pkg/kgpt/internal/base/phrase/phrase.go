// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package phrase words messages: counts, short lists, and hints at a name that was meant.
package phrase

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// Plural counts things in words.
func Plural(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// MaxLines is how many PrintSome prints.
const MaxLines = 5

// PrintSome prints the first few lines, each behind a label, and counts the others.
func PrintSome(out io.Writer, label string, lines []string) {
	for _, line := range lines[:min(len(lines), MaxLines)] {
		fmt.Fprintf(out, "%v: %v\n", label, line)
	}
	if more := len(lines) - MaxLines; more > 0 {
		fmt.Fprintf(out, "%v: %v more, in the report\n", label, more)
	}
}

// Printable returns foreign text with no character that could steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && !unicode.IsPrint(r) {
			return -1
		}
		return r
	}, text)
}

// Line returns foreign text on one line.
func Line(text string) string { return strings.Join(strings.Fields(Printable(text)), " ") }

// Brief returns the start of that line.
func Brief(text string) string {
	const longest = 160
	text = Line(text)
	return strings.ToValidUTF8(text[:min(len(text), longest)], "")
}
