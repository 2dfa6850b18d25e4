// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package program

import (
	"cmp"
	"fmt"
	"math/rand"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

const (
	// memoryEnd is where the data of programs ends, in the addresses that their text uses.
	memoryEnd = 0x7f0001000000
	pages     = "&(0x7f0000f00000/0x1000)=nil"
	maxDepth  = 12
	maxBytes  = 1 << 16
	// The plain variations: the least that the description allows, the next, and the first of each set of flags.
	least, next, first = 0, 1, 2
)

// call is a step while it is written.
type call struct {
	*writer
	Step
	rnd         *rand.Rand
	keepResults bool
	line        Line
	made        []variable
	hasName     bool
	isMessage   bool
	fixedSize   uint64 // That of an option's value, if it has one.
}

type place struct {
	path, record, field, dir string
	depth                    int
	isArg                    bool
}

func (p place) below(name string) place {
	p.path, p.depth, p.isArg = p.path+"."+name, p.depth+1, false
	return p
}

func (p place) member(t *syzlang.Type, m *syzlang.Member) place {
	p = p.below(m.Name)
	p.record, p.field, p.dir = t.Title(), m.Name, cmp.Or(m.Dir, p.dir)
	return p
}

// choose picks one of n things. It favours the first, so that calls which name an object meet.
func (c *call) choose(n int) int {
	if c.Variation <= first || c.rnd.Intn(2) == 0 {
		return 0
	}
	return c.rnd.Intn(n)
}

// choice notes which of n things is taken, so that the step may take another.
func (c *call) choice(t *syzlang.Type, at place, n, index int) int {
	at.path += "?"
	index = int(c.slot(t, at, uint64(index)).Value % uint64(n))
	c.line.Slots[len(c.line.Slots)-1].Choices = n
	return index
}

func (c *call) value(t *syzlang.Type, at place) string {
	if at.depth > maxDepth && (!c.isMessage || at.depth > maxMessageDepth) {
		return "nil"
	}
	switch t.Kind {
	case "int", "const", "flags", "len":
		return c.number(t, at)
	case "resource":
		return c.resource(t, at)
	case "ptr":
		return c.pointer(t, at)
	case "proc":
		if c.isMessage {
			return "0x0" // The default would stand for no value at all.
		}
	case "vma":
		return pages
	case "fmt":
		return c.value(t.Elem, at)
	case "string":
		return c.text(t, at)
	case "array":
		return c.array(t, at)
	case "union":
		// The variations go through the options in turn.
		index := c.Variation % len(t.Members)
		if at.depth > 2 {
			index = c.choose(len(t.Members))
		}
		m := t.Members[c.choice(t, at, len(t.Members), index)]
		return "@" + m.Name + "=" + c.value(m.Type, at.member(t, m))
	case "struct":
		var fields []string
		for _, m := range t.Members {
			if slices.ContainsFunc(m.Attrs, func(attr *syzlang.Expr) bool { return attr.Text == "if" }) {
				fields = append(fields, "nil")
			} else {
				fields = append(fields, c.value(m.Type, at.member(t, m)))
			}
		}
		return "{" + strings.Join(fields, ", ") + "}"
	}
	return "nil"
}

func (c *call) number(t *syzlang.Type, at place) string {
	if at.dir == "out" && t.Kind != "len" {
		return "nil"
	}
	if t.Kind == "len" && at.isArg && c.fixedSize != 0 {
		return fmt.Sprintf("%#x", c.slot(t, at, c.fixedSize).Value)
	} else if t.Kind == "len" {
		return "AUTO"
	}
	value, ok := c.ordinary(t, at)
	if !ok {
		value = c.pick(t)
	}
	return fmt.Sprintf("%#x", c.slot(t, at, value).Value)
}

// slot notes a number that the step may replace.
func (c *call) slot(t *syzlang.Type, at place, value uint64) Slot {
	if other, ok := c.Values[at.path]; ok {
		value = other
	}
	c.line.Slots = append(c.line.Slots, Slot{Path: at.path, Record: at.record, Field: at.field, Type: t, Value: value,
		InMessage: c.isMessage})
	return c.line.Slots[len(c.line.Slots)-1]
}

// usual gives, for syzkaller's core flags, what ordinary programs pass. None of it blocks.
var usual = map[string][]uint64{
	"open_flags": {0x802, 0x800, 0x801}, // O_NONBLOCK with O_RDWR, O_RDONLY and O_WRONLY.
	"mmap_prot":  {3, 1},
	"mmap_flags": {0x11, 0x11, 0x12}, // MAP_FIXED with MAP_SHARED and MAP_PRIVATE.
	"send_flags": {0x4040},           // MSG_NOSIGNAL | MSG_DONTWAIT.
	"recv_flags": {0x40},
}

// ordinary picks the usual value for core flags, and for a description's own set that stands for them.
func (c *call) ordinary(t *syzlang.Type, at place) (uint64, bool) {
	for core, values := range usual {
		if t.Name != core && (!at.isArg || !strings.Contains(t.Name, "_"+core)) {
			continue
		}
		value := values[c.Variation%len(values)]
		if t.Name != core && len(values) == 1 { // The socket refuses the flags that its set lacks.
			var allowed uint64
			for _, flag := range c.Allowed(t) {
				allowed |= flag
			}
			value &= allowed
		}
		return value, true
	}
	return 0, false
}

func (c *call) pick(t *syzlang.Type) uint64 {
	values := c.Allowed(t)
	switch {
	case t.Kind == "const" && len(values) != 0:
		return values[0]
	case t.Kind == "flags" && len(values) != 0:
		if c.isMessage {
			return values[c.choose(len(values))]
		} else if c.Variation == least || c.Variation > first && c.rnd.Intn(3) == 0 {
			return 0
		} else if c.Variation > first {
			return values[c.rnd.Intn(len(values))]
		}
		return values[0]
	}
	common := []uint64{0, 0, 1, 1, 2, 4, 8, 16, 64, 512, 4096}
	value := map[int]uint64{next: 1}[c.Variation]
	if c.isMessage && t.Size > 1 && c.Variation == first {
		value = 1
	} else if c.Variation > first {
		value = common[c.rnd.Intn(len(common))]
	}
	if len(values) == 2 && len(t.Expr.Args) > 1 { // A range with steps.
		return values[0]
	} else if len(values) == 2 && value-values[0] > values[1]-values[0] {
		return values[0] + min(value, values[1]-values[0])
	}
	if t.Size == 1 || t.Bits != 0 {
		return value & (1<<cmp.Or(t.Bits, 8) - 1)
	}
	return value
}

// Allowed gives the value of a constant, those of flags, or the ends of a range.
func (b *Builder) Allowed(t *syzlang.Type) []uint64 {
	exprs := t.Values
	if d := b.Scope.Flags[t.Name]; t.Kind == "flags" && d != nil {
		exprs = d.Values
	}
	var values []uint64
	for _, e := range exprs {
		if value, ok := b.Scope.Value(e); ok {
			values = append(values, value)
		}
	}
	return values
}

func (c *call) pointer(t *syzlang.Type, at place) string {
	if t.Optional && (at.depth > maxDepth/2 || c.Variation == first && !c.ToBound) {
		return "0x0"
	}
	address := "AUTO"
	if at.isArg && c.AtEdge && !c.line.AtEdge && !t.Elem.Varlen && t.Elem.Size != 0 {
		address, c.line.AtEdge = fmt.Sprintf("(%#x)", memoryEnd-t.Elem.Size), true
	}
	if at.isArg && at.field == "val" && !t.Elem.Varlen {
		c.fixedSize = uint64(t.Elem.Size)
	}
	at = at.below("*")
	at.dir = t.Dir
	if c.ToBound && t.Dir != "out" && t.Elem.Name != "" && t.Elem.Name == c.bound.record {
		return "&" + address + "=" + c.bound.text
	}
	text := c.value(t.Elem, at)
	if at.depth == 1 && c.Scope.Calls[c.Call].Syscall() == "bind" {
		c.bound.record, c.bound.text = t.Elem.Name, text
	}
	return "&" + address + "=" + text
}

func (c *call) text(t *syzlang.Type, at place) string {
	var texts []string
	for _, e := range t.Values {
		if e.Kind == syzlang.String {
			texts = append(texts, e.Text)
		}
	}
	switch {
	case at.dir == "out":
		return `""/256`
	case t.Alias == "filename" || t.Name == "filename":
		texts = []string{"./file0", "."}
	case t.Alias == "devname" && c.isMessage:
		texts = devicesFor(c.Call, testDevices)
	case t.Alias == "devname": // Of those that syzkaller lists, these are there in most guests, or can be made.
		texts = []string{"syzkaller0", "lo", "vcan0", "syz_tun"}
	case len(t.Values) == 0:
		texts = []string{"syz0", "", "1", "lo", "/"}
	case len(texts) == 0:
		return "nil"
	}
	// An empty name is mostly refused, and so is a second name for the same thing.
	if texts[0] == "" {
		texts = append(texts[1:], "")
	}
	index := c.choose(len(texts))
	if c.hasName && c.Variation == least && !c.isMessage {
		index = max(0, slices.Index(texts, ""))
	}
	text := texts[c.choice(t, at, len(texts), index)]
	c.hasName = true
	if t.Expr.Text != "stringnoz" {
		text += "\x00"
	}
	return fmt.Sprintf(`"%x"`, text)
}

// count returns how many elements an array gets, given how many it would like.
func (c *call) count(t *syzlang.Type, wish uint64) uint64 {
	if len(t.Expr.Args) < 2 {
		return wish
	}
	low, _ := c.Scope.Value(t.Expr.Args[1])
	high := low
	if ends := t.Expr.Args[1].Colon; len(ends) != 0 {
		high, _ = c.Scope.Value(ends[0])
	}
	return max(low, min(wish, high))
}

func (c *call) array(t *syzlang.Type, at place) string {
	if t.Elem.Size == 1 && t.Elem.Kind == "const" {
		return "nil"
	} else if attrs := c.optional(t, at); attrs != "" {
		return attrs
	}
	if t.Elem.Size == 1 && t.Elem.Kind == "int" && t.Elem.Values == nil {
		sizes := []uint64{64, 4, 16, 8, 1, 512, 4096}
		size := c.count(t, sizes[c.Variation%len(sizes)])
		if at.dir == "out" {
			return fmt.Sprintf(`""/%v`, c.count(t, 4096))
		}
		if t.Varlen {
			size = c.count(t, min(c.slot(t, at, size).Value, maxBytes))
		}
		// Bytes are often a name, or start with a number.
		start := []string{"", "01", "61"}[c.Variation%3]
		return fmt.Sprintf(`"%v"/%v`, start[:min(uint64(len(start)), 2*size)], size)
	}
	const most = 8 // The parser fills up an array of fixed length.
	var elems []string
	for i := range min(c.count(t, []uint64{1, 1, 0, 2}[c.Variation%4]), most) {
		elems = append(elems, c.value(t.Elem, at.below(fmt.Sprint(i))))
	}
	return "[" + strings.Join(elems, ", ") + "]"
}
