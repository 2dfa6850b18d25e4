// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/sashabaranov/go-openai/jsonschema"
)

// answer is the form of every reply.
type answer struct {
	Statements []struct {
		Kind  loose `json:"kind"`
		Name  loose `json:"name"`
		Value loose `json:"value"`
		Line  loose `json:"line"`
		Why   loose `json:"why"`
	} `json:"statements"`
	Need []loose `json:"need"`
}

// loose is a string for which a model may write a number, or null. It has no character that could
// steer a terminal.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	*l = loose(strings.TrimSpace(phrase.Printable(text)))
	return nil
}

func schema() *jsonschema.Definition {
	text := jsonschema.Definition{Type: jsonschema.String}
	statement := jsonschema.Definition{Type: jsonschema.Object, AdditionalProperties: false,
		Required: []string{"kind", "name", "value", "line", "why"}, Properties: map[string]jsonschema.Definition{
			"kind": text, "name": text, "value": text, "line": {Type: jsonschema.Integer}, "why": text}}
	return &jsonschema.Definition{Type: jsonschema.Object, AdditionalProperties: false,
		Required: []string{"statements", "need"}, Properties: map[string]jsonschema.Definition{
			"statements": {Type: jsonschema.Array, Items: &statement}, "need": {Type: jsonschema.Array, Items: &text}}}
}

func decode(reply *llm.Reply) (*answer, error) {
	const maxStatements = 2000
	a := new(answer)
	switch err := llm.Decode(reply.Text, a, "statements", "need"); {
	case reply.Fault != "":
		return nil, reply.Trouble()
	case strings.TrimSpace(reply.Text) == "":
		return nil, errors.New("it was empty")
	case len(a.Statements) > maxStatements:
		return nil, errors.New("it has too many statements")
	default:
		return a, err
	}
}

// statements gives each its evidence: the line of the kernel that was shown under the number which it cites.
func (a *answer) statements(shown func(number int) (excerpt.Span, bool)) []*iface.Statement {
	var list []*iface.Statement
	for _, s := range a.Statements {
		number, _ := strconv.Atoi(string(s.Line))
		line, _ := shown(number)
		list = append(list, &iface.Statement{Kind: iface.StatementKind(strings.ToLower(phrase.Brief(string(s.Kind)))),
			Name: phrase.Brief(string(s.Name)), Value: string(s.Value), Why: phrase.Brief(string(s.Why)),
			Evidence: iface.Evidence{File: line.File, Line: line.First}})
	}
	return list
}

// merge adds statements to others. One that has the key of an earlier one takes its place.
func merge(old, fresh []*iface.Statement) []*iface.Statement {
	places := map[string]int{}
	var all []*iface.Statement
	for _, list := range [][]*iface.Statement{old, fresh} {
		for _, s := range list {
			if i, ok := places[s.Key()]; ok {
				all[i] = s
			} else {
				places[s.Key()], all = len(all), append(all, s)
			}
		}
	}
	return all
}
