// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package phrase words messages: counts, short lists, and hints at a name that was meant.
package phrase

import (
	"fmt"
	"io"
)

// Plural counts things in words.
func Plural(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// PrintSome prints the first few lines, each behind a label, and counts the others.
func PrintSome(out io.Writer, label string, lines []string) {
	const maxLines = 5
	for _, line := range lines[:min(len(lines), maxLines)] {
		fmt.Fprintf(out, "%v: %v\n", label, line)
	}
	if more := len(lines) - maxLines; more > 0 {
		fmt.Fprintf(out, "%v: %v more, in the report\n", label, more)
	}
}
