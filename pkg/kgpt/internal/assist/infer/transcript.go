// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// transcript is what was said about one question, and what it cost.
type transcript struct {
	text     strings.Builder
	requests int
	usage    llm.Usage
}

func (t *transcript) notef(format string, args ...any) {
	fmt.Fprintf(&t.text, "### "+format+"\n\n", args...)
}

// exchange records the last message of a conversation with its reply. The system prompt is left out:
// it is the same for all questions of a stage.
func (t *transcript) exchange(key string, messages []llm.Message, reply *llm.Reply, err error) {
	t.notef("request %v", key)
	t.text.WriteString(messages[len(messages)-1].Text + "\n\n")
	if err != nil {
		t.notef("no reply: %v", err)
		return
	}
	t.requests, t.usage = t.requests+1, t.usage.Plus(reply.Usage)
	t.notef("%v", strings.TrimSpace("reply "+string(reply.Fault)))
	t.text.WriteString(phrase.Printable(reply.Text) + "\n\n")
}

func transcriptFile(title, text string) []byte {
	return fmt.Appendf(nil, "# Transcript of %v, format 1\n\n%v", title, text)
}

var (
	questionMark = regexp.MustCompile(`(?m)^## (identifiers|types|dependencies) of .*\n\n`)
	eventMark    = regexp.MustCompile(`(?m)^### (request [0-9a-f]{32}|reply.*|no reply: .*|rejected: .*)\n`)
)

// cut splits text at the lines that match, and returns each of those with what follows it.
func cut(text string, mark *regexp.Regexp) (parts [][2]string) {
	found := append(mark.FindAllStringSubmatchIndex(text, -1), []int{len(text)})
	for i, m := range found[:len(found)-1] {
		parts = append(parts, [2]string{text[m[2]:m[3]], text[m[1]:found[i+1][0]]})
	}
	return parts
}

// ReadTranscript gives the statements that stood at the end of each question. It needs neither the rules nor the
// prompts that the questions were made with. The anchors name no definition.
func ReadTranscript(text string) (sections []*iface.Section) {
	for _, question := range cut(text, questionMark) {
		r := &replay{Section: &iface.Section{By: iface.ByModel, Stage: iface.Stage(question[0])}, shown: map[int]string{}}
		for _, event := range cut(question[1], eventMark) {
			r.take(event[0], strings.TrimSpace(event[1]))
		}
		r.Statements = withoutRefused(r.Statements)
		if !r.Unfinished || len(r.Statements) != 0 {
			sections = append(sections, r.Section)
		}
	}
	return sections
}

// replay follows one question through a transcript.
type replay struct {
	*iface.Section
	shown    map[int]string     // The anchor of each line, by its number.
	repaired []*iface.Statement // Those that were sent back.
}

func (r *replay) take(event, text string) {
	kind, detail, _ := strings.Cut(event, " ")
	switch kind {
	case "request":
		r.Unfinished = true
		r.read(text)
		r.Statements = slices.DeleteFunc(r.Statements, func(s *iface.Statement) bool {
			isBlocked := strings.HasPrefix(s.Refused, "it needs ")
			if s.Refused != "" && !isBlocked {
				r.repaired = append(r.repaired, s)
				return true
			}
			s.Refused = ""
			return false
		})
	case "reply":
		a, err := decode(&llm.Reply{Text: text})
		r.Unfinished = err != nil
		if err != nil {
			return
		}
		fresh := a.statements(func(n int) (excerpt.Span, bool) { return excerpt.Span{File: r.shown[n]}, true })
		for _, s := range fresh {
			s.Code = s.Evidence.File
			i := slices.IndexFunc(r.repaired,
				func(old *iface.Statement) bool { return old.Kind == s.Kind && old.Name == s.Name })
			if s.Code == "" && i >= 0 {
				s.Code, s.Why = r.repaired[i].Code, r.repaired[i].Why
			}
		}
		r.Statements = merge(r.Statements, fresh)
	case "rejected:":
		for _, s := range r.Statements {
			if reason, ok := strings.CutPrefix(detail, s.Key()+": "); ok {
				s.Refused = reason
			}
		}
	}
}

// read takes the calls from the first request, and the code from all.
func (r *replay) read(request string) {
	file, listsCalls := "", r.Stage == iface.Types && r.About == nil
	for line := range strings.Lines(request) {
		first, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		number, err := strconv.Atoi(first)
		switch {
		case listsCalls && strings.HasSuffix(first, ":") && rest != "":
			r.About = append(r.About, strings.TrimSuffix(first, ":"))
		case first == "---":
			file = rest
			if strings.HasSuffix(file, ".c") && !slices.Contains(r.Units, file) {
				r.Units = append(r.Units, file)
			}
		case err == nil && file != "":
			r.shown[number] = file + " - " + excerpt.LineHash(rest)
		default:
			listsCalls = line == "Calls:\n" && r.About == nil
		}
	}
}
