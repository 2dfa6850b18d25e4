// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/phrase"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// selection is what the user's selectors come to.
type selection struct {
	selectors   []*selector
	files       []string // The candidates to start from, sorted.
	notCompiled []string
	notRead     []string
}

type selector struct {
	text string
	// prefix is the file or folder, if the selector is one. Otherwise files only may hold what it names.
	prefix string
	files  []string
}

// isSource tells a selector that means all that is in some files.
func (sel *selector) isSource() bool { return sel.prefix != "" && path.Ext(sel.prefix) != ".h" }

// isNamesake tells the files that a name or a device path may mean, where the configuration leaves them unread.
func (sel *selector) isNamesake(file string) bool {
	name, base := iface.NodeName(strings.TrimRight(path.Base(sel.text), "0123456789")), path.Base(file)
	return sel.prefix == "" && strings.HasPrefix(iface.Identifier(base), name+"_")
}

func under(file, prefix string) bool {
	return prefix == "." || file == prefix || strings.HasPrefix(file, prefix+"/")
}

func (x *extractor) selectFiles(texts []string) (*selection, error) {
	if len(texts) == 0 {
		texts = []string{"."}
	}
	s := new(selection)
	uncompiled := slices.DeleteFunc(deviceFiles(x.Tree.Index, x.Tree.Index.Files, x.frameworks), func(f string) bool {
		return x.Host(f) != "" || path.Ext(f) != ".c"
	})
	for _, text := range texts {
		sel := x.parseSelector(cmp.Or(x.candidates.kept[text], text))
		if err := x.Tree.WhyNotRead("", text); err != nil && sel.prefix == "" && !x.opts.Lenient {
			return nil, err
		}
		left := slices.DeleteFunc(slices.Clone(uncompiled), func(f string) bool { return !under(f, sel.prefix) })
		rust := x.rustFiles(sel.prefix)
		s.notRead = appendNew(s.notRead, rust...)
		if sel.prefix != "" && path.Ext(sel.prefix) == ".c" && x.Host(sel.prefix) == "" && len(rust) == 0 {
			sel.files, left = nil, []string{sel.prefix}
		}
		if len(sel.files) == 0 && x.opts.Lenient {
			continue
		} else if len(sel.files) == 0 && len(left) != 0 && x.opts.SkipsUncompiled {
			s.notCompiled = append(s.notCompiled, left...)
			continue
		} else if len(sel.files) == 0 && len(rust) != 0 {
			return nil, fmt.Errorf("%v is written in Rust, which is not read; describe it by hand", rust[0])
		} else if len(sel.files) == 0 && len(left) != 0 {
			return nil, x.WhyNotCompiled(left[0])
		} else if i := slices.IndexFunc(uncompiled, sel.isNamesake); len(sel.files) == 0 && i >= 0 {
			return nil, x.WhyNotCompiled(uncompiled[i])
		} else if len(sel.files) == 0 {
			return nil, x.unknownSelector(sel)
		}
		s.selectors, s.files, s.notCompiled = append(s.selectors, sel), append(s.files, sel.files...),
			append(s.notCompiled, left...)
	}
	if s.selectors == nil && s.notCompiled != nil {
		return nil, x.WhyNotCompiled(s.notCompiled[0])
	}
	slices.Sort(s.files)
	slices.Sort(s.notCompiled)
	s.files, s.notCompiled = slices.Compact(s.files), slices.Compact(s.notCompiled)
	return s, nil
}

func (x *extractor) parseSelector(text string) *selector {
	sel := &selector{text: text}
	name := path.Clean(text)
	abs, _ := filepath.Abs(name)
	if resolved, err := filepath.EvalSymlinks(abs); err == nil && name != "." {
		name = cmp.Or(x.Tree.Name(resolved), name)
	}
	keep := func(file string) bool { return x.mayName(file, name) }
	if filepath.IsLocal(name) && x.Tree.Exists(name) {
		sel.prefix = name
		if x.Host(name) != "" {
			name = x.Host(name)
		}
		keep = func(file string) bool { return under(file, name) }
	} else if path.IsAbs(name) {
		keep = x.mayOpen(name)
	}
	sel.files = slices.DeleteFunc(x.candidates.all(), func(file string) bool { return !keep(file) })
	if commands := x.commandsMeant(sel); commands != nil {
		sel.files = appendNew(sel.files, x.candidates.affected(x.Code, map[string][]string{".h": commands})...)
	}
	if len(sel.files) == 0 && path.Ext(sel.prefix) == ".c" {
		// The file may hold the commands of a table of operations next to it.
		sel.files = slices.DeleteFunc(x.candidates.all(), func(file string) bool { return path.Dir(file) != path.Dir(name) })
	}
	return sel
}

// commandsMeant lists the constants that a selector may mean as commands: itself, or those of a header.
func (x *extractor) commandsMeant(sel *selector) (names []string) {
	if path.Ext(sel.prefix) == ".h" {
		for _, name := range index.ChangedNames("", x.Tree.Index.Text(sel.prefix)) {
			if x.Tree.Index.Has(sel.prefix, index.Constant, name) {
				names = append(names, name)
			}
		}
	} else if sel.prefix == "" && len(x.Tree.Index.Files(index.Constant, sel.text)) != 0 {
		names = []string{sel.text}
		// A table may have only the number that the command is made from, or the command without its prefix.
		for _, header := range x.Tree.Index.Files(index.Constant, sel.text) {
			if len(x.Files(index.Mention, sel.text)) == 0 && path.Ext(header) == ".h" {
				names = append(names, x.commandsMeant(&selector{prefix: header})...)
			}
		}
	}
	return names
}

// mayName says whether a candidate could hold a handler of that name, ours or the kernel's.
func (x *extractor) mayName(file, name string) bool {
	idx := x.Tree.Index
	if idx.Has(file, index.Global, name) || idx.Has(file, index.Static, name) {
		return true
	}
	if group := x.candidates.groups[file]; group != "" && strings.HasPrefix(name, group) {
		return true
	}
	if x.candidates.netlink[file] && x.mayHaveFamily(file, name) {
		return true
	}
	for end := len(name); end > 0 && x.candidates.sockets[file]; end = strings.LastIndex(name[:end], "_") {
		if idx.Has(file, index.Mention, "PF_"+strings.ToUpper(name[:end])) ||
			idx.Has(file, index.Mention, "AF_"+strings.ToUpper(name[:end])) {
			return true
		}
	}
	return false
}

var namedByMacro = regexp.MustCompile(`\.(?:name|kind)\s*=\s*([A-Z]\w+),`)

// mayHaveFamily says whether a file could hold a netlink family or kind of that name, ours or the kernel's. The
// kernel's is often a macro of a header.
func (x *extractor) mayHaveFamily(file, name string) bool {
	idx, quoted := x.Tree.Index, `"`+name+`"`
	text := idx.Text(file)
	if module, _ := x.Tree.Object(file); strings.HasPrefix(name, "nl_") || strings.Contains(text, quoted) ||
		module.Module == name {
		return true
	} else if !idx.Has(file, index.Mention, "genl_family") && !idx.Has(file, index.Mention, "rtnl_link_ops") {
		return false
	}
	for _, match := range namedByMacro.FindAllStringSubmatch(text, -1) {
		if slices.ContainsFunc(idx.Files(index.Constant, match[1]), func(header string) bool {
			return (source.Related(header, file) || strings.HasPrefix(header, "include/")) &&
				strings.Contains(idx.Text(header), quoted)
		}) {
			return true
		}
	}
	return false
}

// mayOpen returns a test of whether a candidate could register a device path: it has a word of the path in
// its name or in a string, or it uses a macro that has.
func (x *extractor) mayOpen(device string) func(file string) bool {
	base := path.Base(device)
	if base == "control" || base[0] <= '9' {
		base = path.Base(path.Dir(device))
	}
	word := base[:strings.IndexAny(base+"#", "0123456789#-.")]
	var users []string
	for _, header := range x.Tree.Index.Files(index.Quoted, word) {
		for _, macro := range x.Tree.Index.Macros(header) {
			if strings.Contains(strings.Join(macro.Body, ""), `"`+word) {
				users = append(users, x.Files(index.Mention, macro.Name)...)
			}
		}
	}
	return func(file string) bool {
		for _, fw := range x.candidates.frameworks[file] {
			if slices.ContainsFunc(fw.paths, func(pattern string) bool { return iface.SameNode(pattern, device) }) {
				return true
			}
		}
		if x.candidates.groups[file] == "" || word == "" {
			return false
		}
		text, _ := x.Tree.ReadFile(file)
		return strings.Contains(file, iface.Identifier(word)) || slices.Contains(users, file) ||
			slices.ContainsFunc(index.Tokens(string(text)), func(token string) bool { return spells(token, word) })
	}
}

// spells says whether a token is a string in which a part of a path starts with a whole word.
func spells(token, word string) bool {
	return token[0] == '"' && slices.ContainsFunc(strings.Split(token[1:], "/"), func(part string) bool {
		rest, ok := strings.CutPrefix(part, word)
		return ok && rest != "" && !unicode.IsLower(rune(rest[0]))
	})
}

func (sel *selector) matches(h *handler) bool {
	if slices.ContainsFunc(h.calls, func(c *call) bool {
		return c.Command != nil && (c.label == sel.text || sel.prefix != "" && c.Command.Header == sel.prefix)
	}) {
		return true
	}
	if sel.prefix != "" {
		return slices.ContainsFunc(h.files(), func(file string) bool { return under(file, sel.prefix) })
	}
	return h.Name == sel.text || h.Symbol == sel.text || h.group == sel.text ||
		h.Netlink != nil && h.Netlink.Name == sel.text ||
		h.query.Entry != nil && h.parent == nil && h.query.Entry.Name == sel.text ||
		slices.ContainsFunc(h.ops, func(ops operations) bool { return ops.decl.Name == sel.text }) ||
		slices.ContainsFunc(h.Paths, func(p iface.Path) bool { return iface.SameNode(p.Pattern, path.Clean(sel.text)) })
}

// files lists where a handler's tables and commands are.
func (h *handler) files() []string {
	files := []string{h.Evidence.File}
	for _, r := range h.routes {
		if h.registry == nil && len(r.functions) != 0 {
			files = appendNew(files, h.Unit, r.functions[len(r.functions)-1].File)
		}
	}
	for _, ops := range h.ops {
		files = append(files, ops.decl.File, ops.decl.Unit().File)
	}
	for _, c := range h.calls {
		if !c.shared {
			files = appendNew(files, c.site.File)
		}
	}
	return files
}

// mark flags the selected handlers, and fails if a selector has none.
func (s *selection) mark(x *extractor) error {
	for _, sel := range s.selectors {
		found := false
		for _, h := range x.handlers {
			if sel.matches(h) || sel.isSource() && h.servesAny(sel.files) {
				h.Selected, found = true, true
			}
		}
		if !found && !x.opts.Lenient {
			return x.unknownSelector(sel)
		}
	}
	return nil
}

// narrow keeps of the files that may hold a name or a path those that do, and says whether any went.
func (s *selection) narrow(x *extractor) bool {
	var files []string
	for _, sel := range s.selectors {
		if sel.isSource() {
			files = append(files, sel.files...)
			continue
		}
		for _, h := range x.handlers {
			if !sel.matches(h) {
				continue
			}
			own := slices.DeleteFunc(slices.Clone(sel.files), func(file string) bool {
				return !slices.Contains(h.files(), file) && (h.isNetwork() || x.candidates.groups[file] != h.group)
			})
			if len(own) == 0 { // Other files have led to it.
				own = sel.files
			}
			files = append(files, own...)
		}
	}
	slices.Sort(files)
	files = slices.Compact(files)
	narrowed := len(files) != 0 && len(files) < len(s.files)
	s.files = files
	return narrowed
}

// servesAny says whether one of the files is a driver that has only the commands of this framework.
func (h *handler) servesAny(files []string) bool {
	return slices.ContainsFunc(files, func(file string) bool { return slices.Contains(h.users, file) })
}

func (x *extractor) unknownSelector(sel *selector) error {
	var known []string
	for _, file := range x.candidates.all() {
		known = append(known, file, path.Dir(file), x.candidates.group(file))
		if module, _ := x.Tree.Object(file); x.candidates.netlink[file] {
			known = append(known, module.Module)
		}
	}
	for _, h := range x.handlers {
		known = append(known, h.Name)
		for _, p := range h.Paths {
			known = append(known, p.Pattern)
		}
	}
	known = slices.DeleteFunc(known, func(name string) bool { return name == sel.prefix || name == sel.text })
	problem := fmt.Sprintf("unknown selector %q: no file, folder, handler, command or device path has that name on %v",
		sel.text, x.Tree.Arch.Name)
	if sel.prefix == "." {
		return fmt.Errorf("this configuration compiles no driver or socket; pass another -config, or none")
	} else if err := x.Tree.WhyNotRead(sel.prefix, sel.text); err != nil {
		return err
	} else if sel.prefix == "" && x.Tree.IsConfigured() {
		problem += " in this configuration, and 'syz-kgpt config' gives the options of a driver that it leaves out"
	} else if sel.prefix != "" {
		problem = fmt.Sprintf("%v holds no driver or socket in this configuration", sel.text)
	}
	return fmt.Errorf("%v; %vselect the driver's source file, or see 'syz-kgpt list FOLDER'", problem,
		phrase.Hint(sel.text, known))
}
