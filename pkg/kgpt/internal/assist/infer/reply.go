// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package infer

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/excerpt"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/hold"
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
	*l = loose(strings.TrimSpace(printable(text)))
	return nil
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && !unicode.IsPrint(r) {
			return -1
		}
		return r
	}, text)
}

// brief returns the start of the text, on one line.
func (l loose) brief() string {
	const longest = 160
	text := strings.Join(strings.Fields(string(l)), " ")
	return strings.ToValidUTF8(text[:min(len(text), longest)], "")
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
	case reply.Fault == llm.Refused:
		return nil, errors.New("the model refused")
	case reply.Fault == llm.CutOff && err != nil:
		return nil, errors.New("it was cut off")
	case strings.TrimSpace(reply.Text) == "":
		return nil, errors.New("it was empty")
	case len(a.Statements) > maxStatements:
		return nil, errors.New("it has too many statements")
	default:
		return a, err
	}
}

// statements gives each its evidence: the line of the kernel that was shown under the number which it cites.
func (a *answer) statements(l *excerpt.Listing) []*hold.Statement {
	var list []*hold.Statement
	for _, s := range a.Statements {
		number, _ := strconv.Atoi(string(s.Line))
		line, _ := l.Line(number)
		list = append(list, &hold.Statement{Kind: hold.Kind(strings.ToLower(s.Kind.brief())), Name: s.Name.brief(),
			Value:    string(s.Value),
			Evidence: iface.Evidence{By: iface.ByModel, File: line.File, Line: line.First, Note: s.Why.brief()}})
	}
	return list
}

// merge adds statements to others. One that has the key of an earlier one takes its place.
func merge(old, fresh []*hold.Statement) []*hold.Statement {
	places := map[string]int{}
	var all []*hold.Statement
	for _, list := range [][]*hold.Statement{old, fresh} {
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
