// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hold

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

var (
	devicePath = regexp.MustCompile(`^/(dev|proc|sys)(/[\w#][\w#.:+-]*)+$`)
	letters    = regexp.MustCompile(`[A-Za-z]{2,}`)
	// Nothing else reaches clang: a name, or a macro applied to numbers.
	constant = regexp.MustCompile(`\b[A-Za-z_]\w*(\(\d+(, ?\d+)*\))?|\b\d\w*`)
)

// identify adds paths, the arguments of socket, and calls to the context's handler.
func (a *applier) identify(statements []*iface.Statement) {
	i := slices.IndexFunc(a.group.Handlers, func(h *iface.Handler) bool { return h.Key() == a.Handler })
	if i < 0 {
		return
	}
	var names []string
	for _, s := range statements {
		if s.Kind == iface.SaysSocket || s.Kind == iface.SaysCall {
			names = append(names, constant.FindAllString(s.Value, -1)...)
		}
	}
	maps.Copy(a.consts, a.Constants(names))
	adders := map[iface.StatementKind]func(*iface.Handler, *iface.Statement) error{iface.SaysPath: a.path,
		iface.SaysSocket: a.socket, iface.SaysCall: a.call}
	// A control message needs its sendmsg, wherever that is said.
	for _, isMessage := range []bool{false, true} {
		for _, s := range statements {
			add := adders[s.Kind]
			if add != nil && isMessage == (s.Name == "cmsg") {
				if err := add(a.group.Handlers[i], s); err != nil {
					a.reject(s, "%v", err)
				}
			}
		}
	}
}

func (a *applier) path(h *iface.Handler, s *iface.Statement) error {
	// A model is asked only where there is no path, so what it gives as the name means nothing.
	old := slices.IndexFunc(h.Paths,
		func(p iface.Path) bool {
			return s.Evidence.By != iface.ByModel && syzlang.Openable(p.Pattern) == s.Name
		})
	switch {
	case a.group.Kind == iface.Socket:
		return errors.New("a socket has no path")
	case old < 0 && !h.LacksPath:
		return errors.New("its paths are known")
	case !devicePath.MatchString(s.Value):
		return errors.New("a path starts with /dev/, /proc/ or /sys/, and has '#' for each digit that varies")
	}
	for _, word := range letters.FindAllString(path.Base(s.Value), -1) {
		// A format may put a word together from two.
		const shortest = 3
		found := a.Mentions(word)
		for i := shortest; i <= len(word)-shortest; i++ {
			found = found || a.Mentions(word[:i]) && a.Mentions(word[i:])
		}
		if !found {
			return fmt.Errorf("%q is not in the code that was shown", word)
		}
	}
	stated := iface.Path{Pattern: s.Value, Stated: true, Evidence: s.Evidence}
	if old >= 0 {
		h.Paths[old] = stated
	} else if !slices.ContainsFunc(h.Paths, func(p iface.Path) bool { return p.Pattern == s.Value }) {
		h.Paths = append(h.Paths, stated)
	}
	return nil
}

// value evaluates a number, or the name of a constant.
func (a *applier) value(text string) (iface.Const, error) {
	text = strings.TrimSpace(text)
	if n, err := strconv.ParseUint(text, 0, 32); err == nil {
		return iface.Const{Value: int64(n)}, nil
	}
	c, ok := a.consts[text]
	if !ok {
		return c, a.noConstant(text)
	}
	return c, nil
}

func (a *applier) noConstant(name string) error {
	return fmt.Errorf("%vthis kernel has no integer constant %q", a.Suggest(name), name)
}

func (a *applier) socket(h *iface.Handler, s *iface.Statement) error {
	parts := strings.Split(s.Value, ",")
	if a.group.Kind != iface.Socket || h.Triple != nil || len(parts) != 3 {
		return errors.New("only a socket whose arguments are not known takes them, as FAMILY, TYPE|TYPE, PROTOCOL|PROTOCOL")
	}
	var lists [3][]iface.Const
	for i, part := range parts {
		for name := range strings.SplitSeq(part, "|") {
			c, err := a.value(name)
			if err != nil {
				return err
			}
			lists[i] = append(lists[i], c)
		}
	}
	if len(lists[0]) != 1 || lists[0][0].Name == "" {
		return errors.New("a socket has one family, which has a name")
	}
	// What is known of families goes by the names that start with AF_.
	name := "AF_" + strings.TrimPrefix(lists[0][0].Name, "PF_")
	if c, ok := a.Constants([]string{name})[name]; ok {
		lists[0][0] = c
	}
	h.Triple = &iface.Triple{Family: lists[0][0], Types: distinct(lists[1]), Protocols: distinct(lists[2]),
		Evidence: s.Evidence}
	return nil
}

// operands gives the number of constants that identify each call which a kind of handler has.
func operands(kind iface.Kind) map[string]int {
	if kind == iface.Socket {
		return map[string]int{"ioctl": 1, "setsockopt": 2, "getsockopt": 2, "cmsg": 2, "bind": 0, "connect": 0,
			"listen": 0, "accept": 0, "sendmsg": 0, "recvmsg": 0}
	}
	return map[string]int{"ioctl": 1, "read": 0, "write": 0, "mmap": 0}
}

func (a *applier) call(h *iface.Handler, s *iface.Statement) error {
	words := constant.FindAllString(s.Value, -1)
	if count, known := operands(a.group.Kind)[s.Name]; !known {
		return fmt.Errorf("a %v has no call %q that can be described", a.group.Kind, s.Name)
	} else if len(words) != count {
		return fmt.Errorf("%v is identified by %v constants, not %v", s.Name, count, len(words))
	}
	c := &iface.Call{Syscall: s.Name, Variant: h.Name, Evidence: s.Evidence,
		Untyped: len(words) != 0 || !slices.Contains([]string{"mmap", "listen"}, s.Name)}
	for _, word := range words {
		value, err := a.value(word)
		if err != nil {
			return err
		}
		value.Value = int64(uint32(value.Value))
		c.Level, c.Command = c.Command, &value
	}
	if c.Command != nil {
		if name, _, _ := strings.Cut(words[len(words)-1], "("); !a.Mentions(name) {
			return fmt.Errorf("%v is not in the code that was shown", name)
		}
	}
	if s.Name == "cmsg" {
		return addMessage(h, c)
	}
	a.addCall(h, c)
	return nil
}

// counterpart returns the handler's call that has the same system call, level and command as c, or nil.
func counterpart(h *iface.Handler, c *iface.Call) *iface.Call {
	same := func(a, b *iface.Const) bool {
		return a == nil || b == nil || a.Value == b.Value || a == c.Level && (a.Name == "" || b.Name == "")
	}
	for _, other := range h.Calls {
		if other.Syscall == c.Syscall && same(c.Level, other.Level) && same(c.Command, other.Command) {
			return other
		}
	}
	return nil
}

func (a *applier) addCall(h *iface.Handler, c *iface.Call) {
	if counterpart(h, c) != nil {
		return
	}
	if c.Command != nil {
		c.Variant = a.variant(h, c)
	}
	if c.Syscall == "ioctl" && c.Command.Value>>30 != 0 {
		c.Encoded = c.Command.Value >> 16 & 0x3fff
	}
	if simple := simpleForm(c.Syscall); simple != "" {
		twin := *c
		twin.Syscall, twin.Untyped = simple, false
		h.Calls = append(h.Calls, &twin)
	}
	h.Calls = append(h.Calls, c)
}

// simpleForm names the call that does the same without a message header.
func simpleForm(syscall string) string {
	return map[string]string{"sendmsg": "sendto", "recvmsg": "recvfrom"}[syscall]
}

// variant gives a call the name that the rules give it, so that it has one name in every mode.
func (a *applier) variant(h *iface.Handler, c *iface.Call) string {
	if fact := known(a.Hidden, h, c); fact != nil {
		return fact.Variant
	}
	if c.Command.Name == "" {
		return fmt.Sprintf("%v_0x%x", h.Name, c.Command.Value)
	}
	return c.Command.Name + "_" + h.Name
}

// known returns what the facts have for a call of a handler, or nil.
func known(facts *iface.Group, h *iface.Handler, c *iface.Call) *iface.Call {
	if facts == nil {
		return nil
	}
	for _, other := range facts.Handlers {
		if other.Key() == h.Key() {
			return counterpart(other, c)
		}
	}
	return nil
}

func addMessage(h *iface.Handler, c *iface.Call) error {
	send := counterpart(h, &iface.Call{Syscall: "sendmsg"})
	if send == nil || c.Command.Name == "" {
		return errors.New("a control message needs a name, and the call sendmsg")
	}
	if !slices.ContainsFunc(send.Messages, func(m *iface.Message) bool {
		return m.Level.Value == c.Level.Value && m.Kind.Value == c.Command.Value
	}) {
		send.Messages = append(send.Messages, &iface.Message{Level: *c.Level, Kind: *c.Command, Data: iface.Raw(0),
			Evidence: c.Evidence})
	}
	return nil
}

// distinct keeps the first constant of each value.
func distinct(consts []iface.Const) []iface.Const {
	var kept []iface.Const
	for _, c := range consts {
		if !slices.ContainsFunc(kept, func(k iface.Const) bool { return k.Value == c.Value }) {
			kept = append(kept, c)
		}
	}
	return kept
}
