// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// text types bytes that are used as a string, if they are. A size of 0 is any.
func (b *builder) text(at place, size int64) *iface.Type {
	facts := at.uses.facts(flow.Text)
	const deviceNameSize, shortest = 16, 8
	if len(facts) == 0 || size != 0 && size < shortest {
		return nil
	}
	if size == deviceNameSize-1 && at.record == nil &&
		slices.ContainsFunc(facts, func(f flow.Fact) bool { return f.Token != nil && f.Token.Core == "devname" }) {
		size++ // The kernel adds the terminator.
	}
	t := &iface.Type{Kind: iface.String, Count: size, Size: size, Evidence: because(facts, "used as a string")}
	// A name that is a disk's for one call may be a plain one for another.
	own := usageOf(cmp.Or(at.uses.own, new(flow.Slot))).facts(flow.Text)
	for _, fact := range slices.Concat(facts, own) {
		if fact.Token != nil && (fact.Token.Core == "devname" || fact.Token.Core == "filename" ||
			slices.Contains(own, fact)) &&
			(fact.Token.Core != "devname" || size == 0 || size >= deviceNameSize) {
			t.Name = fact.Token.Core
		}
	}
	switch t.Name {
	case "disk": // Every test machine has these, and none that matters is on them.
		t.Name, t.Texts = at.name+"_names", []string{"/dev/loop0", "/dev/loop1"}
		t.Texts = appendNew(t.Texts, b.comparedTexts(at.uses, size)...)
		t.Texts = slices.DeleteFunc(t.Texts, func(text string) bool { return size != 0 && int64(len(text)) >= size })
	case "uuid":
		t.Name = b.group.Name + "_uuids"
		t.Texts = []string{"00000000-0000-0000-0000-000000000001", "00000000-0000-0000-0000-000000000002"}
		t.Bare = size == int64(len(t.Texts[0]))
	case "entry": // syzkaller gives these names to the files that it makes.
		t.Name, t.Texts = b.group.Name+"_entry_names", []string{"file0", "file1"}
	case "":
		if t.Texts = b.comparedTexts(at.uses, size); t.Texts != nil {
			t.Name = at.name + "_names"
		} else if size != 0 && !at.uses.admits(0) { // The common set has the empty name too.
			t.Name, t.Texts = at.name+"_names", chosenNames()
		}
	}
	return t
}

// chosenNames are those that descriptions give to what the user may name freely.
func chosenNames() []string { return []string{"syz0", "syz1"} }

// comparedTexts lists the strings that the current call compares one with. It gives none for a name of fixed size that
// the user chooses, since those have a common set.
func (b *builder) comparedTexts(u usage, size int64) (texts []string) {
	const most = 128
	var literals []string
	isChosen := false
	for _, fact := range usageOf(cmp.Or(u.own, new(flow.Slot))).facts(flow.Text) {
		if n := fact.Const.Node; n != nil && strings.Trim(n.Name, "./") != "" {
			literals = appendNew(literals, n.Name)
		} else if fact.Member != (flow.Member{}) {
			names := b.registries.Get(fact.Member, func() []string { return b.registry(fact.Member, fact.Pos.File) })
			texts, isChosen = appendNew(texts, names...), isChosen || names == nil
		}
	}
	if !isChosen { // Otherwise they are mostly names that it may not have.
		texts, isChosen = appendNew(literals, texts...), texts == nil && literals != nil
	}
	texts = slices.DeleteFunc(texts, func(text string) bool {
		return size != 0 && int64(len(text)) >= size || strings.HasPrefix(text, "__") ||
			strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' })
	})
	if texts = texts[:min(len(texts), most)]; isChosen && (size == 0 || len(texts) != 0) {
		return appendNew(texts, chosenNames()...)
	} else if len(texts) == 0 {
		return nil
	}
	return texts
}

// registry lists the literals that initialisers give to a field, those of common code first. It reads tokens,
// since the files are many.
func (x *extractor) registry(field flow.Member, near string) (names []string) {
	const mostFiles = 400
	// A field with a prefix of its own is often set in a record that is a part of another.
	isUnique := strings.HasSuffix(field.Field, "_name") && len(field.Field) <= len("xxx_name") &&
		field.Field[0] == field.Record[0]
	files := slices.DeleteFunc(slices.Clone(x.Setters(field.Record, field.Field)),
		func(file string) bool { return near != "" && !source.Related(near, file) })
	if isUnique {
		files = x.Files(index.Assigned, field.Field)
	}
	if len(files) > mostFiles {
		return nil
	}
	slices.SortStableFunc(files, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	for _, file := range files {
		tokens, depth, inside := index.Tokens(x.Tree.Index.Text(file)), 0, false
		for i, token := range tokens {
			switch {
			case token == "{":
				depth++
			case token == "}":
				depth--
				// After a function, it has only been the type of a parameter.
				inside = inside && (depth != 0 || i+1 < len(tokens) && tokens[i+1] == ",")
			case depth == 0:
				inside = token == field.Record || inside && token != ";" && token != "("
			case (inside || isUnique) && i > 3 && i+1 < len(tokens) && token[0] == '"' &&
				(tokens[i+1] == "," || tokens[i+1] == "}") && slices.Equal(tokens[i-3:i], []string{".", field.Field, "="}):
				names = appendNew(names, strings.Trim(token, `"`))
			}
		}
	}
	return names
}
