// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package kconfig reads a kernel's Kconfig files, and finds the fewest settings that turn an option on.
// syzkaller's package of that name lists all that an option may depend on, and does not choose among alternatives.
package kconfig

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Menu is the options of one architecture. Their names lack "CONFIG_".
type Menu struct {
	entries   map[string][]*entry // An option may be defined several times.
	selectors map[string][]clause
}

type entry struct {
	name                 string
	hasPrompt, isBoolean bool
	// choice is that which it is a member of. members is set for a choice.
	choice  *entry
	members []string
	// depends is what it needs to be on, and visible what it needs besides to be set by hand.
	depends, visible  *expr
	defaults, selects []clause
}

// clause is a value or an option, with its "if".
type clause struct{ value, condition *expr }

type parser struct {
	*Menu
	read   func(name string) ([]byte, error)
	folder string
	open   []string // The files that are being read.
	// blocks are the menus, choices and ifs around the line, and current is what its attributes belong to.
	blocks  []*entry
	current *entry
}

// Parse reads the options of the architecture in a folder of arch/.
func Parse(read func(name string) ([]byte, error), folder string) (*Menu, error) {
	p := &parser{Menu: &Menu{entries: map[string][]*entry{}, selectors: map[string][]clause{}}, read: read,
		folder: folder, current: new(entry)}
	if err := p.file("Kconfig"); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(p.entries)) {
		for _, e := range p.entries[name] {
			for _, s := range e.selects {
				p.selectors[s.value.name] = append(p.selectors[s.value.name], clause{&expr{name: name}, s.condition})
			}
		}
	}
	return p.Menu, nil
}

func (p *parser) file(name string) error {
	data, err := p.read(name)
	if err != nil {
		return fmt.Errorf("cannot read the kernel's options: %w; give -sourcedir a whole source tree", err)
	} else if slices.Contains(p.open, name) {
		return fmt.Errorf("%v includes itself; mend its 'source' lines", name)
	}
	p.open = append(p.open, name)
	defer func() { p.open = p.open[:len(p.open)-1] }()
	text := strings.NewReplacer("\\\r\n", " ", "\\\n", " ", "$(SRCARCH)", p.folder, "$SRCARCH", p.folder).
		Replace(string(data))
	for lines := strings.Split(text, "\n"); len(lines) != 0; lines = lines[1:] {
		w := split(lines[0])
		switch keyword := w.next(); keyword {
		case "help", "---help---":
			lines = skipHelp(lines)
		case "source":
			if err := p.file(strings.Trim(w.next(), `"`)); err != nil {
				return err
			}
		default:
			p.statement(keyword, w)
		}
	}
	return nil
}

// skipHelp goes on to the last line of a help text, which ends where a line is indented less than its first.
func skipHelp(lines []string) []string {
	const tab = 8
	for first := 0; len(lines) > 1; lines = lines[1:] {
		text, indent := strings.TrimSpace(lines[1]), 0
		for _, c := range lines[1][:strings.Index(lines[1], text)] {
			if indent++; c == '\t' {
				indent = (indent + tab - 1) / tab * tab
			}
		}
		if first = cmp.Or(first, indent); text != "" && indent < max(first, 1) {
			break
		}
	}
	return lines
}

func (p *parser) statement(keyword string, w words) {
	switch keyword {
	case "config", "menuconfig":
		p.current = &entry{name: w.next()}
		for _, block := range p.blocks {
			p.current.depends, p.current.visible = and(p.current.depends, block.depends), and(p.current.visible, block.visible)
			if block.members != nil {
				p.current.choice, block.members = block, append(block.members, p.current.name)
			}
		}
		p.entries[p.current.name] = append(p.entries[p.current.name], p.current)
	case "menu", "choice":
		if p.current = new(entry); keyword == "choice" {
			p.current.members = []string{}
		}
		p.blocks = append(p.blocks, p.current)
	case "if":
		p.current, p.blocks = new(entry), append(p.blocks, &entry{depends: w.expr()})
	case "endmenu", "endchoice", "endif":
		p.current, p.blocks = new(entry), p.blocks[:max(len(p.blocks)-1, 0)]
	case "comment":
		p.current = new(entry)
	default:
		p.current.attribute(keyword, w)
	}
}

func (e *entry) attribute(keyword string, w words) {
	e.isBoolean = e.isBoolean || strings.HasSuffix(keyword, "bool") || strings.HasSuffix(keyword, "tristate")
	switch keyword {
	case "bool", "tristate", "prompt":
		if w.next() != "" {
			e.hasPrompt, e.visible = true, and(e.visible, w.condition())
		}
	case "visible":
		e.visible = and(e.visible, w.condition())
	case "depends":
		w.take("on")
		needed := w.expr()
		if condition := w.condition(); condition != nil {
			needed = &expr{op: "||", left: not(condition), right: needed}
		}
		e.depends = and(e.depends, needed)
	case "default", "def_bool", "def_tristate":
		e.defaults = append(e.defaults, clause{w.expr(), w.condition()})
	case "select":
		e.selects = append(e.selects, clause{w.operand(), w.condition()})
	}
}
