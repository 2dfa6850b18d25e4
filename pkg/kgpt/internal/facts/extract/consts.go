// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"math/bits"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// constant gives a constant of the code its name and header, if it has them.
func (x *extractor) constant(e flow.Expr) iface.Const {
	c := iface.Const{Name: e.Node.Symbol(), Value: e.Node.Val}
	if c.Name == "" {
		return c
	}
	home := x.Home(e.Unit, c.Name)
	if home == "" && len(e.Node.Type.Enum) != 0 {
		home = e.Node.Type.File
	}
	if home == "" || c.Name == "true" || c.Name == "false" {
		return iface.Const{Value: c.Value}
	}
	c.Header = includable(home)
	return c
}

func includable(file string) string {
	if path.Ext(file) == ".c" || path.IsAbs(file) {
		return ""
	}
	return file
}

type headerKey struct {
	unit   *ctree.Unit // Nil for a header that can be read alone.
	header string
}

// valueOf has clang evaluate a macro or an enumerator that the code does not use itself.
// All macros of its header are evaluated with it.
func (x *extractor) valueOf(unit *ctree.Unit, name string) (iface.Const, bool) {
	home := x.Home(unit, name)
	if c, ok := enumerator(unit, name); ok || home == "" {
		return c, ok
	}
	key := headerKey{unit, home}
	if strings.Contains(home, "uapi/") {
		key.unit = nil
	}
	n := x.headerValues.Get(key, func() map[string]*ctree.Node { return x.evaluateHeader(key) })[name]
	if n == nil {
		return iface.Const{}, false
	}
	return iface.Const{Name: name, Value: n.Val, Header: includable(home)}, true
}

func enumerator(unit *ctree.Unit, name string) (iface.Const, bool) {
	for _, t := range unit.Types {
		for _, e := range t.Enum {
			if e.Name == name {
				return iface.Const{Name: name, Value: e.Value, Header: includable(t.File)}, true
			}
		}
	}
	return iface.Const{}, false
}

func (x *extractor) evaluateHeader(key headerKey) map[string]*ctree.Node {
	const maxMacros = 3000
	var names []string
	for _, macro := range x.Tree.Index.Macros(key.header) {
		if macro.Params == nil && isExpression(macro.Body) {
			names = appendNew(names, macro.Name)
			// A mask may be made of enumerators.
			for _, word := range macro.Body {
				if x.Tree.Index.Has(key.header, index.Constant, word) && word == strings.ToUpper(word) {
					names = appendNew(names, word)
				}
			}
		}
		if len(names) > maxMacros {
			return nil
		}
	}
	if key.unit == nil {
		macros := x.Tree.Index.Macros(key.header)
		for _, name := range x.Tree.Index.Constants(key.header) {
			// An enumerator may have a macro of its own name.
			isMacro := func(m index.Macro) bool { return m.Name == name && !slices.Equal(m.Body, []string{name}) }
			if !slices.ContainsFunc(macros, isMacro) {
				names = appendNew(names, name)
			}
		}
	} else {
		return x.Evaluate(key.unit.File, names)
	}
	values, _ := x.Extract([]string{"linux/types.h", "linux/bits.h", key.header}, names)
	return values
}

func isExpression(body []string) bool {
	return len(body) != 0 && !slices.ContainsFunc(body, func(word string) bool {
		return word == "{" || word == ";" || word == "=" || word[0] == '"'
	})
}

// flagsIn splits a mask into the named constants that it was made from.
func (x *extractor) flagsIn(e flow.Expr) []iface.Const {
	var flags []iface.Const
	if name := e.Node.Symbol(); name != "" {
		return x.expandMask(e.Unit, x.constant(e), 0)
	}
	if e.Node.Applied || e.Node.Op != ctree.Or && e.Node.Op != ctree.Complement {
		return nil
	}
	var union int64
	for _, part := range e.Node.Kids {
		flags, union = append(flags, x.flagsIn(flow.Expr{Unit: e.Unit, Node: part})...), union|part.Val
	}
	// In (1 << A) | (1 << B), the names are those of positions and not of bits.
	if int32(union) != int32(e.Node.Val) && int32(union) != ^int32(e.Node.Val) {
		return nil
	}
	return flags
}

func (x *extractor) expandMask(unit *ctree.Unit, c iface.Const, depth int) []iface.Const {
	if c.Name == "" {
		return nil
	}
	macro := x.Macro(unit, c.Name)
	if macro == nil || depth > 4 || !slices.Contains(macro.Body, "|") && !slices.Contains(macro.Body, "~") ||
		slices.Contains(macro.Body, "<") || slices.Contains(macro.Body, ",") {
		return []iface.Const{c}
	}
	var flags []iface.Const
	for _, word := range macro.Body {
		if part, ok := x.valueOf(unit, word); ok {
			flags = append(flags, x.expandMask(unit, part, depth+1)...)
		}
	}
	return flags
}

func isSingleBit(c iface.Const) bool { return bits.OnesCount64(uint64(c.Value)) == 1 }

// isMeasure tells the names of limits, sizes and masks from those of choices.
func isMeasure(c iface.Const) bool {
	words := strings.Split(strings.ToUpper(c.Name), "_")
	measures := []string{"MAX", "MIN", "MASK", "SIZE", "LEN", "LENGTH", "NUM", "NR", "COUNT", "CNT", "LAST", "SHIFT", "SZ",
		"END", "BITS", "MSK"}
	return c.Name == "" || slices.Contains(measures, words[len(words)-1]) || slices.Contains(measures[:2], words[0]) ||
		words[0] == "NUM" || words[0] == "SZ" || words[0] == "" || strings.Contains(c.Header, "errno") ||
		strings.HasSuffix(c.Header, "limits.h")
}

// family adds to the constants that the code names those that are declared with them: the rest of
// their enum, or the run of macros around them that start as they do.
func (x *extractor) family(seen []iface.Const, from flow.Expr) []iface.Const {
	const maxFamily = 64
	prefix := commonPrefix(seen)
	if before, _, ok := strings.Cut(prefix, "_FLAG_"); ok && len(distinct(seen, 64)) == 1 {
		prefix = before + "_FLAG_" // The rest of a name may have several words.
	}
	var all []iface.Const
	if codes := x.codesLike(seen, from.Unit); codes != nil {
		return codes
	} else if t := from.Node.Type; len(t.Enum) != 0 {
		all = slices.DeleteFunc(enumValues(t), func(c iface.Const) bool {
			return t.Name == "" && (prefix == "" || !strings.HasPrefix(c.Name, prefix))
		})
	} else if home := x.Home(from.Unit, seen[0].Name); prefix != "" && strings.Contains(home, "uapi/") &&
		(len(seen) > 1 || strings.Count(prefix, "_") > 1) {
		for _, name := range runAround(x.Tree.Index.Macros(home), seen, prefix) {
			if c, ok := x.valueOf(from.Unit, name); ok {
				all = append(all, c)
			}
		}
	}
	if len(all) > maxFamily {
		return seen
	}
	return slices.Concat(slices.DeleteFunc(all, isMeasure), seen)
}

func enumValues(t *ctree.Type) []iface.Const {
	var values []iface.Const
	for _, e := range t.Enum {
		values = append(values, iface.Const{Name: e.Name, Value: e.Value, Header: includable(t.File)})
	}
	return values
}

// commonPrefix returns the whole words, with their last '_', that all names start with.
func commonPrefix(consts []iface.Const) string {
	prefix := consts[0].Name
	for _, c := range consts {
		for prefix = prefix[:strings.LastIndex(prefix, "_")+1]; !strings.HasPrefix(c.Name, prefix); {
			prefix = prefix[:strings.LastIndex(prefix[:len(prefix)-1], "_")+1]
		}
	}
	return prefix
}

// runAround lists the macros next to one that have the prefix and are no ioctl numbers.
func runAround(macros []index.Macro, seen []iface.Const, prefix string) []string {
	const maxGap = 12 // Lines, for a comment.
	at := slices.IndexFunc(macros, func(m index.Macro) bool { return m.Name == seen[0].Name })
	joins := func(i, next int) bool {
		return next >= 0 && next < len(macros) && strings.HasPrefix(macros[next].Name, prefix) &&
			max(macros[i].Line-macros[next].Line, macros[next].Line-macros[i].Line) <= maxGap &&
			!mayBeCommand(macros[next].Body) &&
			(isBit(macros[next]) == isBit(macros[i]) || slices.Equal(macros[next].Body, []string{"0"}))
	}
	if at < 0 {
		return nil
	}
	first, last := at, at
	for joins(first, first-1) {
		first--
	}
	for joins(last, last+1) {
		last++
	}
	// Of a prefix that is the whole driver's, only what lies between the known ones is taken.
	const manyMacros = 16
	others := slices.DeleteFunc(slices.Clone(macros), func(m index.Macro) bool {
		return strings.HasPrefix(m.Name, prefix)
	})
	isDrivers := strings.Count(prefix, "_") == 1 || len(macros) > manyMacros && 3*len(others) < len(macros)
	isStranger := func(i int) bool {
		return isDrivers &&
			!slices.ContainsFunc(seen, func(c iface.Const) bool { return c.Name == macros[i].Name })
	}
	for isStranger(first) {
		first++
	}
	for isStranger(last) {
		last--
	}
	var names []string
	for _, macro := range macros[first : last+1] {
		if macro.Params == nil {
			names = append(names, macro.Name)
		}
	}
	return names
}

func isBit(macro index.Macro) bool {
	return slices.ContainsFunc(macro.Body, func(word string) bool { return word == "<" || strings.Contains(word, "BIT") })
}

func isBound(c iface.Const) bool { return lastWord(c.Name) == "first" || lastWord(c.Name) == "last" }

// neighbourWith names a value in a range of cases, by the macros that are declared with the range's start.
func (x *extractor) neighbourWith(start flow.Expr, value int64) iface.Const {
	prefix := commonPrefix([]iface.Const{{Name: start.Node.Name}})
	for _, macro := range x.Tree.Index.Macros(x.Home(start.Unit, start.Node.Name)) {
		if !strings.HasPrefix(macro.Name, prefix) {
			continue
		}
		if c, ok := x.valueOf(start.Unit, macro.Name); ok && c.Value == value && !isBound(c) {
			return c
		}
	}
	return iface.Const{}
}

// distinct keeps the first constant of each value that fits into so many bits.
func distinct(consts []iface.Const, width int64) []iface.Const {
	var kept []iface.Const
	for _, c := range consts {
		if fits(c.Value, width) && !slices.ContainsFunc(kept, func(k iface.Const) bool {
			return k.Value<<(64-width) == c.Value<<(64-width) || k.Name == c.Name && c.Name != ""
		}) {
			kept = append(kept, c)
		}
	}
	return kept
}

func fits(value, width int64) bool {
	return width >= 64 || value>>width == 0 || value>>(width-1) == -1
}
