// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/pmezard/go-difflib/difflib"
)

// fix replaces the first match of a pattern in a line of a description.
type fix struct {
	at      syzlang.Pos
	pattern *regexp.Regexp
	with    string
}

func replace(at syzlang.Pos, pattern, with string) *fix {
	return &fix{at, regexp.MustCompile(pattern), with}
}

func (f *fix) apply(lines []string) bool {
	if f == nil || f.at.Line > len(lines) {
		return false
	}
	line := lines[f.at.Line-1]
	m := f.pattern.FindStringSubmatchIndex(line)
	if m != nil {
		lines[f.at.Line-1] = line[:m[0]] + string(f.pattern.ExpandString(nil, f.with, line, m)) + line[m[1]:]
	}
	return m != nil
}

// Patch gives the fixes of some findings as one diff, for "git apply" in the checkout.
func Patch(findings []*Finding) string {
	byFile := map[string][]*fix{}
	for _, f := range findings {
		if f.fix != nil {
			byFile[f.fix.at.File] = append(byFile[f.fix.at.File], f.fix)
		}
	}
	var patch strings.Builder
	for _, path := range slices.Sorted(maps.Keys(byFile)) {
		data, _ := os.ReadFile(path) // It has just been parsed.
		before := slices.Collect(strings.Lines(string(data)))
		after := slices.Clone(before)
		for _, f := range byFile[path] {
			f.apply(after)
		}
		_ = difflib.WriteUnifiedDiff(&patch, difflib.UnifiedDiff{A: before, B: after, Context: 3,
			FromFile: "a/" + inCheckout(path), ToFile: "b/" + inCheckout(path)})
	}
	return patch.String()
}

func inCheckout(path string) string { return "sys/linux/" + filepath.Base(path) }
