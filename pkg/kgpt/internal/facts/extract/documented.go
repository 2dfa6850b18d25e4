// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// A header for user space often says which values a field takes, where the code that tests it is out of reach: in the
// field's comment, in macros among the fields, or in macros that are named after it or whose heading names it.
// Such evidence is a guess.

// documented: the header names its values.
func (b *builder) documented(_ *ctree.Type, at place, width int64) *iface.Type {
	const most = 256
	if at.record == nil || !strings.Contains(at.record.File, "uapi/") || isReserved(at.field) || at.field == "" ||
		isSizeName(at.field) || strings.Contains(at.field, "count") || strings.HasPrefix(at.field, "num") {
		return nil
	}
	for _, find := range []func(place) []string{b.inComment, b.amongFields, b.ofTypedef, b.namedAfter, b.underHeading,
		b.abbreviating} {
		var values []iface.Const
		for _, name := range find(at) {
			if c, ok := b.valueOf(at.record.Unit(), name); ok && !isMeasure(c) && at.uses.admits(c.Value) {
				values = append(values, c)
			}
		}
		// The values of a mask may be given as the positions of its bits.
		arePositions := slices.ContainsFunc(values, func(c iface.Const) bool { return c.Value == 3 }) &&
			slices.ContainsFunc([]string{"mask", "bitmap", "<<"},
				func(word string) bool { return strings.Contains(at.field+strings.ToLower(b.comment(at)), word) })
		if values = distinct(values, width); len(values) > 1 && len(values) <= most && !arePositions {
			return flagSet(at, values, width, guessed(at.declaration("the header gives its values")))
		}
	}
	return nil
}

func (x *extractor) lines(file string) []string {
	return x.headerLines.Get(file, func() []string { return strings.Split(x.Tree.Index.Text(file), "\n") })
}

func (at place) index() int {
	return slices.IndexFunc(at.record.Fields, func(f ctree.Field) bool { return f.Name == at.field })
}

// declared is the type of the field, which may be an array of what is being typed.
func (at place) declared() *ctree.Type { return at.record.FieldType(at.record.Fields[at.index()]) }

// comment returns what stands behind a field, and its paragraph in the record's kernel-doc.
func (b *builder) comment(at place) string {
	lines, line := b.lines(at.record.File), at.record.Fields[at.index()].Line
	if line < 1 || line > len(lines) {
		return ""
	}
	_, text, _ := strings.Cut(lines[line-1], ";")
	for i := line - 2; i >= 0 && !strings.HasPrefix(lines[i], "}"); i-- {
		if !strings.Contains(lines[i], "@"+at.field+":") {
			continue
		}
		text += " " + lines[i]
		for i++; i < line-1 && !strings.Contains(lines[i-1], "*/") &&
			!strings.HasPrefix(strings.TrimLeft(lines[i], " \t*"), "@") && strings.Trim(lines[i], " \t*") != ""; i++ {
			text += " " + lines[i]
		}
		break
	}
	return text
}

// mustBeZero matches a comment that ends in that demand, and so puts no condition after it. The demand starts its
// clause, since "mask must be 0" is about something else.
var mustBeZero = regexp.MustCompile(
	`(?i)(^|[^\w\s]\s*|\b(and|it|this|currently|field) )must be (zero|0|null)[.) \t]*(\*/)?\s*$`)

// saysZero says whether a field's comment wants it 0 in all cases, and the code has no use for it.
func (b *builder) saysZero(at place) bool {
	if at.record == nil || at.field == "" || !strings.Contains(at.record.File, "uapi/") || isReserved(at.field) ||
		slices.ContainsFunc(at.uses.all, func(slot *flow.Slot) bool { return slot.AsValue || slot.Written }) {
		return false
	}
	comment := strings.ReplaceAll(b.comment(at), at.field+" must", "it must")
	return mustBeZero.MatchString(comment) &&
		!slices.ContainsFunc(strings.Fields(strings.ToLower(comment)),
			func(word string) bool {
				return slices.Contains([]string{"if", "when", "unless", "otherwise", "else", "or"}, word)
			})
}

// inComment reads "enum foo", "FOO_*", or a list of constants.
func (b *builder) inComment(at place) (names []string) {
	words := strings.FieldsFunc(strings.ReplaceAll(b.comment(at), "*/", " "), func(r rune) bool {
		return r != '_' && r != '*' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	constants := b.Tree.Index.Constants(at.record.File)
	for i, word := range words {
		stem := strings.TrimRight(word, "*xX")
		switch {
		case i > 0 && words[i-1] == "enum":
			return b.enumerators(word)
		case strings.HasSuffix(stem, "_") && strings.Count(stem, "_") > 1:
			names = append(names, b.nearWithPrefix(at.record, stem)...)
		case slices.Contains(constants, word) && !b.isCommandName(at.record.File, word) && isKindName(at.field):
			names = append(names, word)
		}
	}
	return names
}

func (b *builder) isCommandName(header, name string) bool {
	return slices.ContainsFunc(b.Tree.Index.Macros(header), func(m index.Macro) bool {
		return m.Name == name && (m.Params != nil || mayBeCommand(m.Body))
	})
}

func (b *builder) withPrefix(header, prefix string) []string {
	return slices.DeleteFunc(slices.Clone(b.Tree.Index.Constants(header)),
		func(name string) bool { return !strings.HasPrefix(name, prefix) || b.isCommandName(header, name) })
}

// nearWithPrefix looks in a record's header, and then in those beside it whose names start with the same letter.
func (b *builder) nearWithPrefix(record *ctree.Type, prefix string) []string {
	for _, header := range b.kin(record, 1) {
		if names := b.withPrefix(header, prefix); len(names) != 0 {
			return names
		}
	}
	return nil
}

// enumerators lists those of an enum for user space.
func (b *builder) enumerators(name string) (names []string) {
	for _, file := range b.Tree.Index.Files(index.Type, name) {
		if !strings.HasPrefix(file, "include/uapi/") {
			continue
		}
		tokens := index.Tokens(b.Tree.Index.Text(file))
		for i := 2; i < len(tokens); i++ {
			if !slices.Equal(tokens[i-2:i+1], []string{"enum", name, "{"}) {
				continue
			}
			for ; i+1 < len(tokens) && tokens[i] != "}"; i++ {
				if tokens[i] == "{" || tokens[i] == "," {
					names = append(names, tokens[i+1])
				}
			}
			return names
		}
	}
	return nil
}

// isKindName tells the fields whose names ask for named values.
func isKindName(field string) bool {
	return slices.Contains([]string{"flags", "flag", "type", "mode", "op", "cmd", "state", "action", "caps", "features",
		"format", "attributes"}, lastWord(field))
}

// amongFields takes the macros between a field and its neighbour, if they cannot be the neighbour's.
func (b *builder) amongFields(at place) (names []string) {
	fields, i := at.record.Fields, at.index()
	for _, side := range []int{1, -1} {
		from, to, other := at.record.Line, fields[i].Line, ""
		if j := i + side; j >= 0 && j < len(fields) {
			from, other = fields[j].Line, fields[j].Name
		} else if side > 0 {
			from = to + max(0, slices.IndexFunc(b.lines(at.record.File)[min(to, len(b.lines(at.record.File))):],
				func(line string) bool { return strings.Contains(line, "}") })) + 1
		}
		var between []iface.Const
		for _, m := range b.Tree.Index.Macros(at.record.File) {
			if m.Line > min(from, to) && m.Line < max(from, to) && m.Params == nil {
				between = append(between, iface.Const{Name: m.Name})
			}
		}
		if len(between) == 0 {
			continue
		}
		isNamed := func(field string) bool {
			return field != "" && slices.Contains(words(commonPrefix(between)), strings.TrimSuffix(lastWord(field), "s"))
		}
		if !isNamed(other) && (isNamed(at.field) || isKindName(at.field) && !isKindName(other)) {
			for _, c := range between {
				names = append(names, c.Name)
			}
			return names
		}
	}
	return nil
}

// codesLike returns the family of constants that are spelled with characters, as pixel formats are: all that their
// header builds with the same macro, under the same prefix.
func (x *extractor) codesLike(seen []iface.Const, unit *ctree.Unit) []iface.Const {
	header := x.Home(unit, seen[0].Name)
	if !strings.Contains(header, "uapi/") || !slices.ContainsFunc(x.Tree.Index.Macros(header), func(m index.Macro) bool {
		return isCode(m) && slices.ContainsFunc(seen, func(c iface.Const) bool { return c.Name == m.Name })
	}) {
		return nil
	}
	return x.codes(header, commonPrefix(seen))
}

func isCode(m index.Macro) bool {
	return len(m.Body) > 2 && m.Body[1] == "(" && m.Body[2][0] == '\'' && !mayBeCommand(m.Body)
}

// codes lists the values of a header for user space that have a prefix. If some are codes, it lists only those.
func (x *extractor) codes(header, prefix string) (all []iface.Const) {
	macros := slices.DeleteFunc(slices.Clone(x.Tree.Index.Macros(header)),
		func(m index.Macro) bool { return !strings.HasPrefix(m.Name, prefix) })
	hasCodes := slices.ContainsFunc(macros, isCode)
	key := headerKey{header: header}
	values := x.headerValues.Get(key, func() map[string]*ctree.Node { return x.evaluateHeader(key) })
	for _, m := range macros {
		if n := values[m.Name]; n != nil && (isCode(m) || !hasCodes) {
			all = append(all, iface.Const{Name: m.Name, Value: n.Val, Header: header})
		}
	}
	return all
}

// ofFramework: its framework says which values go into fields of its name.
func (b *builder) ofFramework(_ *ctree.Type, at place, width int64) *iface.Type {
	for _, fw := range b.frameworks {
		for _, set := range fw.sets {
			if at.record == nil || !strings.HasPrefix(at.record.Name, set.records) || !slices.Contains(set.fields, at.field) {
				continue
			}
			values := slices.DeleteFunc(b.codes(set.header, set.prefix),
				func(c iface.Const) bool { return slices.Contains([]string{"base", "lastp", "mask"}, lastWord(c.Name)) })
			for _, fact := range at.uses.facts(flow.HasBits) {
				if fact.Const.Node != nil {
					values = append(values, slices.DeleteFunc(b.flagsIn(fact.Const), isMeasure)...)
				}
			}
			return flagSet(at, append(values, b.compared(at)...), width,
				guessed(at.declaration("its framework has these values")))
		}
	}
	return nil
}
