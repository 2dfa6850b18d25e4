// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"fmt"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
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
	t.text.WriteString(printable(reply.Text) + "\n\n")
}

func transcriptFile(title, text string) []byte {
	return fmt.Appendf(nil, "# Transcript of %v, format 1\n\n%v", title, text)
}
