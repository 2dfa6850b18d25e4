// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package repair

import (
	"regexp"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

var (
	opensRecord = regexp.MustCompile(`^\s*(type\s+)?[\w$]+(\[[\w, ]*\])?\s*(\{|\s\[)\s*(#.*|//.*)?$`)
	oneLine     = regexp.MustCompile(`^([\w$]+)\s*(?:(\{)(.*)(\})|\s(\[)(.*?[\w\])])\s*(\]))` +
		`\s*(\[(?:varlen|packed|align|size).*\])?$`)
	keyword = regexp.MustCompile(`^(struct|union)\s+([\w$]+\s*[{\[])`)
	comment = regexp.MustCompile(`^((?:[^"#/]|"[^"]*"|/[^/*])*?)\s*(?:#|//|/\*)(.*?)(?:\*/)?\s*$`)
)

// Split cuts text into declarations, and the lines between them, whether they parse or not.
func Split(text string) []string {
	var chunks []string
	open := false
	for line := range strings.Lines(text) {
		trimmed := strings.TrimSpace(line)
		starts := opensRecord.MatchString(keyword.ReplaceAllString(trimmed, "$2"))
		// A record that is never closed ends where the next declaration starts.
		if open && !starts && (trimmed == "" || line[0] <= ' ' || !strings.ContainsAny(trimmed, "(=") || line[0] == '#') {
			chunks[len(chunks)-1] += line
			open = !strings.HasPrefix(trimmed, "}") && !strings.HasPrefix(trimmed, "]")
		} else {
			chunks, open = append(chunks, line), starts
		}
	}
	return chunks
}

// Parse reads one declaration. If it does not parse as it is, it is read once more without the habits
// of C and of chat, and mended says so.
func Parse(name, text string) (file *syzlang.File, mended bool, err *syzlang.Error) {
	file, errs := syzlang.Parse(name, []byte(text))
	if len(errs) == 0 {
		return file, false, nil
	}
	if file, more := syzlang.Parse(name, []byte(tidy(text))); len(more) == 0 {
		return file, true, nil
	}
	if file := withToken(name, syzlang.Normalize([]byte(text)), errs[0]); file != nil {
		return file, true, nil
	}
	return nil, false, errs[0]
}

func tidy(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		line = keyword.ReplaceAllString(strings.TrimSpace(line), "$2")
		if m := comment.FindStringSubmatch(line); m != nil {
			lines, line = append(lines, "# "+strings.TrimSpace(m[2])), m[1]
		}
		line = strings.TrimRight(line, ";, ")
		if m := oneLine.FindStringSubmatch(line); m != nil {
			lines = append(append(lines, m[1]+" "+m[2]+m[5]), fields(m[3]+m[6])...)
			line = m[4] + m[7] + " " + m[8]
		}
		if line != "" && !strings.HasPrefix(line, "```") {
			lines = append(lines, line)
		}
	}
	if len(lines) > 1 && opensRecord.MatchString(lines[0]) && !strings.ContainsAny(lines[len(lines)-1][:1], "}]") {
		lines = append(lines, strings.NewReplacer("{", "}", "[", "]").Replace(lines[0][len(lines[0])-1:]))
	}
	return strings.Join(lines, "\n") + "\n"
}

// fields cuts text at the commas and semicolons that are in no brackets or quotes.
func fields(text string) []string {
	var parts []string
	depth, start, quoted := 0, 0, false
	for i, c := range text + ";" {
		switch {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '(':
			depth++
		case c == ']' || c == ')':
			depth--
		case depth == 0 && (c == ',' || c == ';'):
			if part := strings.TrimSpace(text[start:i]); part != "" {
				parts = append(parts, part)
			}
			start = i + 1
		}
	}
	return parts
}
