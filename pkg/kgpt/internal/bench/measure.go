// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package bench

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Share is a part of a whole, with the cases that are worth a look.
type Share struct {
	Part, Whole int
	Cases       []string
}

// note counts a case, and keeps its text if it is in the part.
func (s *Share) note(in bool, text string) {
	s.Count(in)
	if in {
		s.Cases = append(s.Cases, text)
	}
}

// Count adds a case to the whole, and to the part if it is in that.
func (s *Share) Count(in bool) {
	s.Whole++
	if in {
		s.Part++
	}
}

func (s Share) String() string {
	if s.Whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%% (%v of %v)", 100*float64(s.Part)/float64(s.Whole), s.Part, s.Whole)
}

// Figures are the measurements of one set.
type Figures struct {
	Found       Share    // Of the hand-written commands that the kernel defines.
	New         []string // Commands with no hand-written description.
	Raw         Share    // Of the ioctls that have an argument.
	Sized       Share    // Of the ioctls that encode a size.
	SizedCopies Share    // Of those whose argument points to more than bytes.
	Agree       Share    // Of the fields that have a meaning by hand.
	Contradict  Share
}

// CompareFields finds some hand-written commands in a set, and compares the fields of their arguments.
func CompareFields(s, hand *Set, names []string) *Figures {
	f := new(Figures)
	fields := &comparison{verdicts: map[syzlang.Pos]verdict{}}
	for _, name := range names {
		if hand.commands[name] == nil {
			continue
		}
		calls := s.counterparts(hand, name)
		f.Found.Count(calls != nil)
		if calls == nil {
			f.Found.Cases = append(f.Found.Cases, fmt.Sprintf("%v %v", hand.commands[name][0].Decl.Pos.File, name))
			continue
		}
		for _, theirs := range hand.commands[name] {
			// Of several handlers that have the command, take the one that is most like theirs.
			ours := slices.MaxFunc(calls, func(a, b *Ioctl) int {
				return cmp.Or(s.inCommon(a, hand, theirs)-s.inCommon(b, hand, theirs), len(b.Decl.Name)-len(a.Decl.Name))
			})
			fields.pointees(theirs.Arg, []*syzlang.Type{ours.Arg}, 0)
		}
	}
	fields.sum(f)
	return f
}

// Measure compares a set with the hand-written one.
func Measure(s, hand *Set, kernel *index.Index) *Figures {
	f := CompareFields(s, hand, slices.DeleteFunc(hand.Names(), func(name string) bool {
		return len(kernel.Files(index.Constant, name)) == 0
	}))
	for _, name := range s.Names() {
		if hand.counterparts(s, name) == nil {
			f.New = append(f.New, name)
		}
	}
	for _, c := range s.all {
		f.measureArg(c, !isLiteral(kernel, c.Name))
	}
	return f
}

// isLiteral says whether a command is a plain number in the kernel, whose upper bits are then no size.
func isLiteral(kernel *index.Index, name string) bool {
	for _, file := range kernel.Files(index.Constant, name) {
		for _, macro := range kernel.Macros(file) {
			if macro.Name == name && len(macro.Body) == 1 && macro.Body[0][0] <= '9' {
				return true
			}
		}
	}
	return false
}

func isRaw(t *syzlang.Type) bool {
	return t.Kind == "array" && t.Elem.Kind == "int" && t.Elem.Size == 1
}

func (f *Figures) measureArg(c *Ioctl, encodes bool) {
	var content *syzlang.Type
	if c.Arg != nil {
		content = c.Arg.Elem
		raw := content != nil && isRaw(content)
		f.Raw.Count(raw)
		if raw {
			f.Raw.Cases = append(f.Raw.Cases, c.Decl.String())
		}
	}
	encoded := int64(c.Value >> 16 & 0x3fff)
	if c.Value>>30 == 0 || encoded == 0 || !encodes {
		return
	}
	// A struct that ends in a flexible array is as large as its fixed part, with or without padding.
	same := content != nil &&
		(content.Size == encoded || content.Varlen && syzlang.RoundUp(content.Size, content.Align) == encoded)
	f.Sized.Count(same)
	if !same {
		f.Sized.Cases = append(f.Sized.Cases, fmt.Sprint(encoded, " ", c.Decl))
	}
	if content != nil && !isRaw(content) && content.Kind != "string" {
		f.SizedCopies.Count(same)
	}
}
