// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
)

// Message says what is known of a netlink message before its function runs.
type Message struct {
	// Before are the functions that the message goes through first.
	Before []*ctree.Decl
	// Policy is that with which its attributes have been parsed, if any.
	Policy *ctree.Decl
	// Generic is set if the header of generic netlink comes before its own.
	Generic bool
	// Kinds are tables of operations. Each is the one that every pointer to its type points to.
	Kinds []*ctree.Decl
	// Kind is the one of them that the query is about, if any.
	Kind *ctree.Decl
	// Implementers gives the units whose tables may stand behind a function pointer that gets attributes.
	Implementers func(pointer Member) []*ctree.Unit
}

// Request is what the code does with a netlink message.
type Request struct {
	Attrs *Attrs
	// Header is the record before the attributes, or nil.
	Header *ctree.Type
	// Dumps is set if the code may start a dump by itself.
	Dumps bool

	start, body, table *object
	ofKind             []demand
	dumpData           value
}

// beginMessage sets up a run on a message.
func (r *run) beginMessage() {
	q := &Request{Attrs: new(Attrs)}
	q.start = &object{mirror: &Buffer{In: true, Content: new(Slot)}}
	q.body = &object{mirror: &Buffer{In: true, Content: new(Slot)}}
	q.table = &object{attrs: q.Attrs}
	if policy := r.query.Message.Policy; policy != nil {
		q.Attrs.Policies = []*ctree.Decl{policy}
	}
	r.Request = q
}

// runMessage takes the message through all its functions.
func (r *run) runMessage() outcome {
	r.beginMessage()
	sound := r.Request.Attrs.opening()
	var last outcome
	for _, fn := range append(slices.Clip(r.query.Message.Before), r.query.Entry) {
		last = r.enter(&frame{run: r, own: true, decl: fn}, fn, r.messageArgs(fn))
		if last.sound != nil {
			sound = sound.then(last.sound)
		}
	}
	sound = r.validate(sound)
	for _, d := range bothDemands(sound.demands, r.Request.ofKind) {
		d.set.Ways = d.ways
	}
	r.Request.Attrs.settle()
	if i := slices.IndexFunc(r.Request.body.views, (*ctree.Type).IsRecord); i >= 0 && r.Request.Header == nil {
		r.Request.Header = r.Request.body.views[i]
	}
	last.sound = sound
	return last
}

// validate adds the limits of the functions that policies name for the attributes which are read.
func (r *run) validate(sound *limits) *limits {
	for _, a := range r.Request.Attrs.All() {
		if !a.Read || len(a.Types) != 1 {
			continue
		}
		for _, fn := range r.validators(a) {
			if met := r.enter(&frame{run: r, own: true, decl: fn}, fn, []value{attribute{attr: a}}).sound; met != nil {
				sound = sound.then(&limits{spans: met.spans})
			}
		}
	}
	return sound
}

func (r *run) validators(a *Attr) (functions []*ctree.Decl) {
	for _, policy := range a.set.Policies {
		for _, row := range policy.Body().Kids {
			if !a.Has(row.Val) || len(row.Kids) == 0 {
				continue
			}
			name := row.Kids[0].Field("validate").Target()
			if name == "" {
				continue
			}
			if fn := r.code.Resolve(policy.Unit(), name); fn != nil && fn.IsFunc {
				functions = append(functions, fn)
			}
		}
	}
	return functions
}

func (r *run) messageArgs(fn *ctree.Decl) []value {
	args := make([]value, fn.Params)
	for i := range args {
		if t := fn.LocalType(i).Elem(); t.Name == "nlmsghdr" {
			args[i] = ref{r.Request.start}
		} else if t.Kind == ctree.Pointer && t.Elem().Name == "nlattr" {
			args[i] = ref{r.Request.table}
		}
	}
	return args
}

// ofMessage returns a member of the records in which netlink hands a message on, or nil.
func (r *run) ofMessage(member Member) value {
	if r.Request == nil {
		return nil
	}
	switch member {
	case Member{"genl_info", "attrs"}, Member{"genl_dumpit_info", "attrs"}:
		return ref{r.Request.table}
	case Member{"genl_info", "nlhdr"}, Member{"netlink_callback", "nlh"}, Member{"nfnl_info", "nlh"}:
		return ref{r.Request.start}
	case Member{"genl_info", "userhdr"}, Member{"nfnl_info", "nfmsg"}:
		return ref{r.Request.body}
	case Member{"netlink_callback", "data"}:
		return r.Request.dumpData
	}
	return nil
}

// asKind replaces a pointer to a table of operations with the one that the query has for its type.
func (f *frame) asKind(v value, t *ctree.Type) value {
	if _, isNumber := v.(number); isNumber || v == (errno{}) || t == nil || t.Kind != ctree.Pointer {
		return v
	}
	for _, kind := range f.query.Message.Kinds {
		if kind.Type().Key == t.Elem().Key {
			o := f.variable(kind)
			o.isKind, o.init = true, Expr{kind.Unit(), kind.Body()}
			return ref{o}
		}
	}
	return v
}

// isOtherKind tells an expression that names another table than the query's, so that a path which picks it is not ours.
func (f *frame) isOtherKind(n *ctree.Node) bool {
	return f.Request != nil && n.Target() != "" && slices.ContainsFunc(f.query.Message.Kinds, func(kind *ctree.Decl) bool {
		return kind.Type().Key == f.decl.Type().Elem().Key && kind.Name != n.Target()
	})
}

// isKindsCode says whether a unit has the table that the query is about, or fills it in.
func (r *run) isKindsCode(unit *ctree.Unit) bool {
	if r.Request == nil || r.query.Message.Kind == nil {
		return false
	}
	for _, bound := range r.query.Bindings {
		if bound.Unit == unit {
			return true
		}
	}
	return unit == r.query.Message.Kind.Unit()
}

// takesAttrs says whether a call gets the message, or some of its attributes.
func (c *callSite) takesAttrs() bool {
	return c.Request != nil && slices.ContainsFunc(c.args, func(v value) bool {
		r, ok := v.(ref)
		return isAttrs(v) || ok && (r.obj == c.Request.start || r.obj.holdsAttrs() ||
			!r.obj.inSummary() && r.obj.holds(isAttrs))
	})
}

func isAttrs(v value) bool {
	r, isRef := v.(ref)
	_, isAttribute := v.(attribute)
	return isAttribute || isRef && r.obj.attrs != nil
}

// netlink models the functions that take a message apart.
func (c *callSite) netlink(name string) (value, bool) {
	if c.Request == nil {
		return nil, false
	}
	name = strings.TrimSuffix(strings.TrimSuffix(strings.TrimLeft(name, "_"), "_strict"), "_deprecated")
	isOurs := c.arg(0) == ref{c.Request.start}
	switch name {
	case "nlmsg_parse", "genlmsg_parse":
		if isOurs {
			c.noteHeader(1)
			c.parse(c.Request.Attrs, 2, 4)
		}
	case "nlmsg_validate":
		if isOurs {
			c.noteHeader(1)
			c.parse(c.Request.Attrs, -1, 3)
		}
	case "nlmsg_find_attr":
		if isOurs {
			return c.load(c.cell(c.Request.Attrs, c.arg(2), c.node)), true
		}
	case "nlmsg_attrdata":
		if isOurs {
			c.noteHeader(1)
			return c.walkAttrs(c.Request.Attrs, c.pos(c.node)), true
		}
	case "nlmsg_data", "nlmsg_payload":
		if isOurs && !c.query.Message.Generic {
			return ref{c.Request.body}, true
		}
	case "genlmsg_data", "genl_info_userhdr":
		return ref{c.Request.body}, true
	case "nlmsg_len", "nlmsg_attrlen", "nlmsg_report", "nlmsg_seq", "nlmsg_ok", "rtnl_notify", "rtnetlink_send",
		"rtnl_unicast", "nla_ok", "nla_is_last", "nlmsg_put", "genlmsg_put", "genlmsg_put_reply", "genlmsg_iput",
		"genlmsg_reply", "genl_info_net", "genl_notify", "nl_dump_check_consistent", "nfnl_msg_put":
	case "netlink_dump_start":
		c.dump()
	default:
		return c.parser(name)
	}
	return nil, true
}

func (c *callSite) noteHeader(i int) {
	size, _ := c.arg(i).(number)
	if n := size.origin.Node; n != nil && n.Of != nil && n.Of.IsRecord() && n.Of.Name != "genlmsghdr" &&
		c.Request.Header == nil {
		c.Request.Header = n.Of
	}
}

// dump runs the functions of a dump that a message starts by itself.
func (c *callSite) dump() {
	c.Request.Dumps = true
	control := c.deref(c.arg(3))
	if control == nil {
		return
	}
	c.Request.dumpData = control.part(FieldKey{Record: "netlink_dump_control", Field: "data"}, nil).value
	for _, field := range []string{"start", "dump"} {
		fn, ok := control.part(FieldKey{Record: "netlink_dump_control", Field: field}, nil).value.(function)
		if !ok {
			continue
		}
		if decl := c.code.Resolve(fn.unit, fn.name); decl != nil && decl.IsFunc && !c.isActive(decl) {
			c.pass(c.enter(c.frame, decl, nil).sound)
		}
	}
}

// parser models the functions that find attributes.
func (c *callSite) parser(name string) (value, bool) {
	switch name {
	case "nla_parse":
		if c.arg(2) == (ref{c.Request.body}) {
			c.parse(c.Request.Attrs, 0, 4)
		} else {
			c.parse(attrsAt(c.arg(2)), 0, 4)
		}
	case "nla_parse_nested":
		set := c.nestIn(2)
		if c.parse(set, 0, 3); set != nil && c.node.Callee() == name {
			set.Strict = true
		}
	case "nla_validate":
		c.parse(attrsAt(c.arg(0)), -1, 3)
	case "nla_validate_nested":
		c.parse(c.nestIn(0), -1, 2)
	case "nla_find", "nla_find_nested":
		set, wanted := c.nestIn(0), 1
		if name == "nla_find" {
			set, wanted = attrsAt(c.arg(0)), 2
		}
		if set != nil {
			return c.load(c.cell(set, c.arg(wanted), c.node)), true
		}
	case "nla_next":
		if a, ok := c.arg(0).(attribute); ok {
			a.attr.set.Walked = true
		}
		return c.arg(0), true
	default:
		return c.getter(name)
	}
	return nil, true
}

// nestIn returns the attributes in the one that argument i points to, or nil.
func (c *callSite) nestIn(i int) *Attrs {
	a, ok := c.arg(i).(attribute)
	if !ok {
		return nil
	}
	c.pass(a.there())
	if a.other != nil && a.other.Nest == nil && a.other.set == a.attr.set {
		a.other.Nest = a.attr.nest()
	}
	return a.attr.nest()
}

// parse fills the array in one argument with a run of attributes, under the policy in another.
func (c *callSite) parse(set *Attrs, array, policy int) {
	if array >= 0 && c.deref(c.arg(array)) != nil {
		c.deref(c.arg(array)).attrs = set
	}
	if set == nil {
		return
	}
	c.pass(set.opening())
	table := c.deref(c.arg(policy))
	if table != nil && table.decl == nil && table.isTable() { // It is a function's own.
		table.decl = table.init.Unit.Variable(table.file(), table.init.Node)
	}
	if table != nil && table.decl != nil {
		set.Policies = appendNew(set.Policies, table.decl)
	}
}

// getter models the functions that read one attribute.
func (c *callSite) getter(name string) (value, bool) {
	at := map[string]int{"nla_memcpy": 1, "nla_strscpy": 1, "nla_strlcpy": 1}[name]
	a, ok := c.arg(at).(attribute)
	if !strings.HasPrefix(name, "nla_") {
		return nil, false
	} else if !ok {
		return nil, true
	}
	if name == "nla_type" && a.tag != nil {
		return data{slot: a.tag, scale: 1}, true
	} else if name == "nla_type" {
		return data{slot: a.attr.Tag, scale: 1}, true
	}
	c.touch(c.node, "")
	getter, isGetter := strings.CutPrefix(strings.TrimSuffix(name, "_default"), "nla_get_")
	if getter == "flag" {
		a.each(func(attr *Attr) { attr.Getters = appendNew(attr.Getters, getter) })
		return c.testPresence(a, c.node), true
	} else if !strings.HasSuffix(name, "_default") && name != "nla_memcpy" {
		c.pass(a.there())
	}
	if name == "nla_len" {
		return data{slot: a.attr.Length, scale: 1}, true
	}
	a.each(func(attr *Attr) {
		if attr.Read, attr.OfKind = true, attr.OfKind || c.ofKind; isGetter {
			attr.Getters = appendNew(attr.Getters, getter)
		}
	})
	if isGetter {
		return c.get(a.attr, name), true
	}
	return c.readBytes(name, a.attr, at), true
}

func (c *callSite) get(a *Attr, name string) value {
	if c.node.Type.IsRecord() {
		a.payload.view(c.node.Type)
		return ref{a.payload}
	}
	a.Value.Read = true
	if strings.HasSuffix(name, "_default") {
		return join(data{slot: a.Value, scale: 1}, c.arg(1))
	}
	return data{slot: a.Value, scale: 1}
}

// readBytes models the functions that take the payload of the attribute in argument i for bytes.
func (c *callSite) readBytes(name string, a *Attr, i int) value {
	c.args[i] = ref{a.payload}
	switch name {
	case "nla_data":
		return c.args[i]
	case "nla_memcpy":
		c.memory("memcpy")
	case "nla_memcmp":
		c.memory("memcmp")
	case "nla_strcmp":
		c.compareText(0, 1)
	case "nla_strscpy", "nla_strlcpy":
		c.noteText(1, "")
		c.copyObject(c.deref(c.arg(0)), a.payload)
	case "nla_strdup":
		c.noteText(0, "")
		return c.args[i]
	case "nla_memdup", "nla_memdup_noprof":
		return c.args[i]
	}
	return nil
}

// noteCopied handles a copy or a comparison of so many bytes of an attribute, to or with what argument i points to.
func (c *callSite) noteCopied(from *object, i int) {
	if from == nil || from.payloadOf == nil || from != from.payloadOf.payload {
		return
	}
	if size, ok := c.arg(2).(number); ok && !size.stale {
		from.payloadOf.Copied = max(from.payloadOf.Copied, size.val)
		if t := c.argNode(i).Bare().Type.Elem(); t.Size == size.val {
			from.view(t)
		}
	}
}

// ofAttribute reads a field of a struct nlattr.
func ofAttribute(a attribute, field string) value {
	switch {
	case field != "nla_type":
		return nil
	case a.tag != nil && len(a.attr.Types) == 0:
		return data{slot: a.tag, scale: 1}
	}
	return data{slot: a.attr.Tag, scale: 1}
}

// swapped returns what an attribute's number is in the host's byte order, if n takes it for one in the network's.
func swapped(v value, n *ctree.Node) value {
	for n.Kind == ctree.Cast && !n.Type.BigEndian {
		n = n.Kids[0]
	}
	d, ok := v.(data)
	if !ok || !n.Type.BigEndian || !d.plain() || d.slot.payloadOf == nil || d.slot != d.slot.payloadOf.Value {
		return nil
	}
	a := d.slot.payloadOf
	if a.Swapped == nil {
		a.Swapped = &Slot{Read: true, payloadOf: a}
	}
	d.slot = a.Swapped
	return d
}
