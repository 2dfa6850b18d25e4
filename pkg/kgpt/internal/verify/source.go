// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/verdict"
)

var (
	leavesCode = regexp.MustCompile(`^(return|goto|break)\b|^\w+ = -E[A-Z]+;|^(pr|dev)_\w+\(|^[A-Z]*(WARN|ERR)\w*\(`)
	startsTest = regexp.MustCompile(`^(} else )?if \(`)
)

// condition returns a line with its text. For one that gives up, it returns the test just above it.
func (v *Verifier) condition(line verdict.Line) verdict.Line {
	const reach = 4
	if _, ok := v.sources[line.File]; !ok && filepath.IsLocal(line.File) {
		data, _ := os.ReadFile(filepath.Join(v.SourceDir, line.File)) // Without the tree, lines have no text.
		v.sources[line.File] = strings.Split(string(data), "\n")
	}
	source := v.sources[line.File]
	text := func(n int) string {
		if n < 1 || n > len(source) {
			return ""
		}
		// Control characters must not reach a terminal.
		return strings.Join(strings.FieldsFunc(source[n-1], func(c rune) bool { return c <= ' ' || c >= 0x7f && c <= 0x9f }), " ")
	}
	for n := line.Line - 1; leavesCode.MatchString(text(line.Line)) && n >= line.Line-reach; n-- {
		if startsTest.MatchString(text(n)) {
			line.Line = n
		}
	}
	line.Code = text(line.Line)
	return line
}
