// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package progtext reads the text of syzkaller programs as people and models write it. It knows no description,
// takes any input, and notes where that is not as syzkaller wants it.
package progtext

import (
	"fmt"
	"iter"
	"strings"
)

// Kind is the shape of a value.
type Kind int

const (
	Word    Kind = iota // A number, a variable, AUTO, nil, or an expression of constants.
	Data                // Text has its quotes.
	Pointer             // Text is the address, if there is one. It has one kid at most.
	Struct
	Array
	Union // Text is the option. It has one kid at most.
)

// Value is an argument, or a part of one.
type Value struct {
	Kind Kind
	Text string
	Kids []*Value
	// Size follows the '/' after data.
	Size string
	// Label is the name of the field that it is written for, if it has one.
	Label string
	// Result is the variable that it sets.
	Result string
	// Any is set for a pointer to squashed data, and Cut for a word with which the text breaks off.
	Any, Cut bool
}

// Call is a call, or with no Name, an empty line or a comment.
type Call struct {
	Line         int
	Result, Name string
	Args         []*Value
	// Tail is its properties and its comment.
	Tail string
	// Raw is the line as it was written, if that needed no change.
	Raw string
}

// Note is a remark on a line.
type Note struct {
	Line int
	Text string
	// Routine is set for a change that the writer is welcome to rely on.
	Routine bool
}

// Program is what Parse has made of a text.
type Program struct {
	Calls []*Call
	// Changes is what it has mended, and Faults what it has left out.
	Changes, Faults []Note
}

func (v *Value) String() string {
	text := v.Text
	switch v.Kind {
	case Data:
		if v.Size != "" {
			text += "/" + v.Size
		}
	case Pointer, Union:
		text = map[Kind]string{Pointer: "&", Union: "@"}[v.Kind] + text
		if v.Any {
			text += "=ANY"
		}
		if len(v.Kids) != 0 {
			text += "=" + v.Kids[0].String()
		}
	case Struct:
		text = "{" + join(v.Kids) + "}"
	case Array:
		text = "[" + join(v.Kids) + "]"
	}
	if v.Result != "" {
		return "<" + v.Result + "=>" + text
	}
	return text
}

func join(values []*Value) string {
	var texts []string
	for _, v := range values {
		texts = append(texts, v.String())
	}
	return strings.Join(texts, ", ")
}

func (c *Call) String() string {
	if c.Name == "" {
		return c.Tail
	}
	text := fmt.Sprintf("%v(%v)%v", c.Name, join(c.Args), c.Tail)
	if c.Result != "" {
		return c.Result + " = " + text
	}
	return text
}

// Values yields all that are in a call's arguments, parents first.
func (c *Call) Values() iter.Seq[*Value] {
	return func(yield func(*Value) bool) { walk(c.Args, yield) }
}

func walk(values []*Value, yield func(*Value) bool) bool {
	for _, v := range values {
		if !yield(v) || !walk(v.Kids, yield) {
			return false
		}
	}
	return true
}

// Names yields the calls of a program that syzkaller has printed. It is much quicker than Parse.
func Names(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			head, _, isCall := strings.Cut(line, "(")
			if isCall && !strings.Contains(head, "#") && !yield(head[strings.LastIndexAny(head, " =")+1:]) {
				return
			}
		}
	}
}
