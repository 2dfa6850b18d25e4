// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package verify

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"golang.org/x/sys/unix"
)

var (
	givesUp = regexp.MustCompile(
		`^(goto \w+|return (NULL|false));|^(return |\w+ = )(ERR_PTR\()?-E[A-Z]+|^(pr|dev)_\w+\(|^[A-Z]*(WARN|ERR)\w*\(`)
	startsTest = regexp.MustCompile(`^(} else )?if \(`)
)

// reach is how many lines a test and what it does may have.
const reach = 4

// code returns the text of a line.
func (v *Verifier) code(file string, n int) string {
	if _, ok := v.sources[file]; !ok && filepath.IsLocal(file) {
		data, _ := os.ReadFile(filepath.Join(v.SourceDir, file)) // Without the tree, lines have no text.
		v.sources[file] = strings.Split(string(data), "\n")
	}
	if n < 1 || n > len(v.sources[file]) {
		return ""
	}
	// Control characters must not reach a terminal.
	isGap := func(c rune) bool { return c <= ' ' || c >= 0x7f && c <= 0x9f }
	return strings.Join(strings.FieldsFunc(v.sources[file][n-1], isGap), " ")
}

// condition returns a line with its text. For one that gives up, it returns the test just above it.
func (v *Verifier) condition(line verdict.Line) verdict.Line {
	for n := line.Line - 1; givesUp.MatchString(v.code(line.File, line.Line)) && n >= line.Line-reach; n-- {
		if startsTest.MatchString(v.code(line.File, n)) {
			line.Line = n
		}
	}
	line.Code = v.code(line.File, line.Line)
	return line
}

// consequence returns how a test gives up if it holds, or "". An error that is set just before it is a part of that.
func (v *Verifier) consequence(test verdict.Line) string {
	if !startsTest.MatchString(test.Code) {
		return givesUp.FindString(test.Code)
	}
	var exits string
	for n := test.Line + 1; n <= test.Line+reach; n++ {
		code := v.code(test.File, n)
		if code == "" || code == "}" || startsTest.MatchString(code) {
			break
		}
		exits += givesUp.FindString(code) + " "
	}
	if strings.TrimSpace(exits) == "" {
		return ""
	}
	return givesUp.FindString(v.code(test.File, test.Line-1)) + " " + exits
}

// lastLines gives a few lines of some blocks, which end in the check that has most likely refused the call:
// the last that gives up with its errno, or else the last that gives up with none. What follows that only cleans up.
func (v *Verifier) lastLines(call string, blocks []string, errno int) []verdict.Line {
	const few = 4
	var lines []verdict.Line // The latest first.
	for _, address := range slices.Backward(blocks) {
		line, _ := v.own(call, address)
		if line = v.condition(line); line.Line != 0 && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	name := "-" + unix.ErrnoName(syscall.Errno(errno)) + " "
	check := slices.IndexFunc(lines, func(l verdict.Line) bool { return strings.Contains(v.consequence(l)+" ", name) })
	if check < 0 && errno != 0 {
		check = slices.IndexFunc(lines, func(l verdict.Line) bool {
			return v.consequence(l) != "" && !strings.Contains(v.consequence(l), "-E")
		})
	}
	lines = lines[max(check, 0):]
	lines = lines[:min(len(lines), few)]
	slices.Reverse(lines)
	return lines
}

var (
	directive = regexp.MustCompile(`^# ?(if|endif|else|elif)`)
	needs     = regexp.MustCompile(`^# ?if(?:def | defined ?\(?| IS_\w+\()(CONFIG_\w+)`)
)

// findOption excuses a command that is unknown to the kernel, if the source has it only under an option.
func (v *Verifier) findOption(call string) {
	result, site := v.Verdicts[call], v.targets[call].Site
	depth := 0
	for n := site.Line; result.Reason == unknownCommand && result.Fixes == nil && n > 0; n-- {
		code := v.code(site.File, n)
		switch word := directive.FindStringSubmatch(code); {
		case word == nil:
		case word[1] == "endif":
			depth++
		case depth != 0 && word[1] == "if":
			depth--
		case depth == 0 && needs.MatchString(code):
			result.Outcome, result.Reason = verdict.Untried, "this kernel seems to lack "+needs.FindStringSubmatch(code)[1]
			v.Changed(call)
		case depth == 0 && word[1] != "if":
			return
		}
	}
}
