// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package excerpt

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
)

// An anchor names a line without quoting it, and outlasts lines that are added around it: "FILE DEFINITION HASH", and
// a number if the definition has the same line before. A person may leave out the later parts.

// LineHash is the part of an anchor that stands for a line, as a listing shows that.
func LineHash(shown string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.TrimSpace(shown))))
}

// owner names the function, table, type or macro that a line is in, or gives "-".
func (f *file) owner(n int) string {
	s := f.definition(n)
	tokens := f.tokens(s.First, min(s.Last, f.heading(n).Last))
	if len(tokens) > 2 && tokens[0] == "#" {
		return tokens[2]
	}
	if i := slices.IndexFunc(tokens, func(token string) bool { return strings.Contains("([={;", token) }); i > 0 {
		return tokens[i-1]
	}
	return "-"
}

func (f *file) linesWith(hash string) []int {
	f.hashOnce.Do(func() {
		f.byHash = map[string][]int{}
		for n := 1; f.has(n); n++ {
			f.byHash[LineHash(f.line(n))] = append(f.byHash[LineHash(f.line(n))], n)
		}
	})
	return f.byHash[hash]
}

func (f *file) linesIn(owner, hash string) []int {
	return slices.DeleteFunc(slices.Clone(f.linesWith(hash)), func(n int) bool { return f.owner(n) != owner })
}

// Anchor returns that of a line, or "" if there is no such line.
func (t *Text) Anchor(file string, line int) string {
	f := t.file(file)
	if !f.has(line) {
		return ""
	}
	owner, hash := f.owner(line), LineHash(f.line(line))
	return strings.TrimSuffix(fmt.Sprint(file, " ", owner, " ", hash, " ", slices.Index(f.linesIn(owner, hash), line)),
		" 0")
}

// Find looks for an anchor in its file, and if that is gone, in some others. If only its line has changed, it gives the
// first of its definition. If both are gone, it gives no file.
func (t *Text) Find(anchor string, others []string) (at Span, isSame bool) {
	parts := append(strings.Fields(anchor), "", "", "", "")
	owner, hash, files := parts[1], parts[2], parts[:1]
	repeat, _ := strconv.ParseUint(parts[3], 10, 16)
	if !t.file(files[0]).has(2) {
		files = others
	} else if owner == "" {
		return Span{files[0], 1, 1}, true
	}
	for _, name := range files {
		f := t.file(name)
		if lines := f.linesIn(owner, hash); len(lines) != 0 {
			n := lines[min(int(repeat), len(lines)-1)]
			return f.span(n, n), true
		}
		// The line may have moved, or its definition may have another name. A common line shows neither.
		if lines := f.linesWith(hash); len(lines) == 1 || len(lines) != 0 && owner == "-" {
			return f.span(lines[0], lines[0]), true
		}
		for n := 1; f.has(n) && owner != "-"; n++ {
			if f.depth[n] == 0 && strings.Contains(f.code[n], owner) && f.owner(n) == owner {
				at = f.span(n, n) // A definition follows its prototype.
			}
		}
	}
	return at, hash == ""
}
