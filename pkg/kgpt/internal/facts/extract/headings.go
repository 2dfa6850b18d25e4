// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// The rules in this file find the macros of a field that stand apart from its record, by their names or their heading.

// namedAfter takes FOO_BAR_TYPE_* for foo_bar.type, or else "enum foo_type".
func (b *builder) namedAfter(at place) []string {
	if at.record.Name == "" || !isKindName(at.field) {
		return nil
	}
	parts := []string{at.field, strings.TrimSuffix(at.field, "s")}
	if lastWord(at.field) == "flags" {
		parts = append(parts, "flag", "f", "fl")
	}
	for _, part := range parts {
		if names := b.withPrefix(at.record.File, strings.ToUpper(at.record.Name+"_"+part+"_")); len(names) != 0 {
			return names
		}
	}
	family, _, _ := strings.Cut(at.record.Name, "_")
	if enum := family + "_" + at.field; b.Tree.Index.Has(at.record.File, index.Type, enum) {
		return b.enumerators(enum)
	}
	return nil
}

// ofTypedef takes the macros that are cast to the field's own type.
func (b *builder) ofTypedef(at place) (names []string) {
	typedef := at.declared().Name
	for _, m := range b.Tree.Index.Macros(at.record.File) {
		if typedef != "" && typedef[0] != '_' && strings.Contains(typedef, "_") && m.Params == nil &&
			slices.Contains(m.Body, typedef) && !mayBeCommand(m.Body) && !slices.Contains(m.Body, "sizeof") {
			names = append(names, m.Name)
		}
	}
	return names
}

// abbreviates says whether a word is short for another: it has some of its letters in their order, and the first.
func abbreviates(short, long string) bool {
	rest := long
	for i := range len(short) {
		at := strings.IndexByte(rest, short[i])
		if at < 0 || i == 0 && at != 0 {
			return false
		}
		rest = rest[at+1:]
	}
	return len(short) > 1
}

// fitOf counts the words of a prefix, if it is short for a record's name and then for its field. If not, it returns 0.
func fitOf(prefix []string, at place) int {
	record, field, last := strings.Split(at.record.Name, "_"), lastWord(at.field), prefix[len(prefix)-1]
	if !strings.HasPrefix(field, last) && !strings.HasSuffix(field, last) || len(last) < 2 ||
		!abbreviates(record[0], prefix[0]) {
		return 0
	}
	for _, word := range prefix[1 : len(prefix)-1] {
		i := slices.IndexFunc(record[1:], func(long string) bool { return abbreviates(word, long) })
		if i < 0 {
			return 0
		}
		record = record[i+1:]
	}
	if len(record) > 1 && isKindName(field) {
		return 0 // They are those of a record with a shorter name.
	}
	return len(prefix)
}

// asksForNames tells the fields that hardly ever hold a plain number.
func asksForNames(field string) bool {
	word := lastWord(field)
	return isKindName(field) || strings.HasSuffix(word, "mode") || slices.Contains([]string{"status", "capability",
		"capabilities", "changes", "class", "result", "modulation", "rotate", "rotation", "accel"}, word)
}

// abbreviating takes FOO_TC_FL_* for foo_timecode.flags, if they are not far from it.
func (b *builder) abbreviating(at place) (names []string) {
	const near = 120 // Lines.
	if at.record.Name == "" || !asksForNames(at.field) {
		return nil
	}
	best, lines := 0, b.lines(at.record.File)
	around := strings.Join(lines[max(at.record.Line-near, 0):min(at.record.Line+near, len(lines))], "\n")
	for _, name := range b.Tree.Index.Constants(at.record.File) {
		all := strings.Split(strings.ToLower(name), "_")
		for n := 2; n < len(all) && !slices.Contains(all, ""); n++ {
			if fit := fitOf(all[:n], at); fit != 0 && fit >= best && !b.isCommandName(at.record.File, name) {
				if fit > best {
					best, names = fit, nil
				}
				names = append(names, name)
			}
		}
	}
	var consts []iface.Const
	for _, name := range names {
		consts = append(consts, iface.Const{Name: name})
	}
	// With a shorter common prefix, several have fitted.
	if names == nil || strings.Count(commonPrefix(consts), "_") < best || !strings.Contains(around, names[0]) {
		return nil
	}
	return names
}

// underHeading takes the macros after a comment of one line that names the field, as "/* c_iflag bits */" does. A name
// that many records have counts only if the comment names the record too, or if no record with such a field is between.
func (b *builder) underHeading(at place) (names []string) {
	const alike = 4
	isDistinct := strings.Contains(strings.Trim(at.field, "_"), "_")
	isLikely := isKindName(at.field) || strings.HasSuffix(at.field, "flag") || strings.HasPrefix(at.field, "capabilit")
	headers := []string{at.record.File}
	if isDistinct && isLikely {
		headers = b.kin(at.record, alike)
	}
	for _, header := range headers {
		lines, isNearest := b.lines(header), false
		for i, line := range lines {
			if header == at.record.File && strings.Contains(line, at.field+";") {
				isNearest = i+1 == at.record.Fields[at.index()].Line
			}
			if !strings.HasPrefix(line, "/*") || !strings.HasSuffix(line, "*/") || !strings.Contains(line, at.field) {
				continue
			}
			words := strings.FieldsFunc(line,
				func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			isQuoted := strings.Contains(line, "'"+at.field+"'")
			if slices.Contains(words, at.field) && (isLikely && (isDistinct || slices.Contains(words, at.record.Name)) ||
				isNearest && (isLikely && slices.Contains(words, "field") || isQuoted)) {
				names = append(names, b.runFrom(header, i+1)...)
				if isDistinct && i+1 < len(lines) && strings.HasPrefix(lines[i+1], "/*") {
					names = appendNew(names, b.section(header, i+1)...)
				}
			}
		}
	}
	return names
}

// kin lists a record's header, and those beside it whose names start with so many of the same letters.
func (b *builder) kin(record *ctree.Type, alike int) []string {
	stem := path.Join(path.Dir(record.File), fmt.Sprintf("%.*s", alike, path.Base(record.File)))
	headers := []string{record.File}
	for _, header := range record.Unit().Headers {
		if strings.HasPrefix(header, stem) {
			headers = appendNew(headers, header)
		}
	}
	return headers
}

// runFrom lists the macros that are defined one after another below a line. Comments may stand between those that
// start alike.
func (b *builder) runFrom(header string, line int) (names []string) {
	const maxGap = 12
	var run []iface.Const
	isOfRun := func(m index.Macro) bool {
		return len(run) > 1 && m.Line > line && m.Line <= line+maxGap && strings.Count(commonPrefix(run), "_") > 2 &&
			strings.HasPrefix(m.Name, commonPrefix(run))
	}
	for _, m := range b.Tree.Index.Macros(header) {
		if (m.Line == line+1 || isOfRun(m)) && m.Params == nil {
			names, run, line = append(names, m.Name), append(run, iface.Const{Name: m.Name}), m.Line
		}
	}
	return names
}

// section lists the macros below a heading and its subheading, up to the next line that is neither
// one of those nor empty.
func (b *builder) section(header string, line int) (names []string) {
	lines := b.lines(header)
	for line < len(lines) && strings.HasPrefix(lines[line], "/*") {
		line++
	}
	end := line
	for end < len(lines) && (strings.TrimSpace(lines[end]) == "" || strings.HasPrefix(lines[end], "#define")) {
		end++
	}
	for _, m := range b.Tree.Index.Macros(header) {
		if m.Line > line && m.Line <= end && m.Params == nil && !mayBeCommand(m.Body) && !strings.HasSuffix(m.Name, "SHIFT") {
			names = append(names, m.Name)
		}
	}
	return names
}
