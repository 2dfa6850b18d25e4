// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// handle: a descriptor or an id that the call takes or makes.
func (b *builder) handle(t *ctree.Type, at place) *iface.Type {
	facts := at.uses.mine().facts(flow.Makes, flow.Takes)
	// Where the user's data decides whether it is a descriptor, it is an id in the other cases.
	isSometimesFD := func(f flow.Fact) bool {
		return f.Kind == flow.Takes && f.Token.Core == "fd" && !f.Always && at.uses.isOwn() &&
			!strings.HasSuffix(at.field, "fd")
	}
	others := slices.DeleteFunc(at.uses.facts(flow.Takes), isSometimesFD)
	// What another call looks up, this one may hold against a limit, and so take for a count.
	if len(facts) == 0 && (!at.uses.isOwn() || len(at.uses.mine().facts(flow.AtMost, flow.Counts, flow.Passes)) == 0) ||
		len(facts) == 1 && isSometimesFD(facts[0]) && len(others) != 0 {
		facts = others
	}
	// A descriptor that may be a socket or another file is any.
	if slices.ContainsFunc(facts, func(f flow.Fact) bool { return f.Token.Core == "fd" }) {
		facts = slices.DeleteFunc(facts, func(f flow.Fact) bool { return f.Token.Core == "sock" })
	}
	// What the call makes says more than what it looks up, and a table more than a comparison.
	slices.SortStableFunc(facts, func(a, b flow.Fact) int { return tokenRank(b) - tokenRank(a) })
	for _, fact := range facts {
		note := map[flow.FactKind]string{flow.Makes: "makes it", flow.Takes: "looks it up"}[fact.Kind]
		if t.Size >= 4 && !t.BigEndian && b.circulates(fact.Token) {
			found := b.resource(fact.Token, t.Size, evidence(fact.Pos, note))
			if fact.Later {
				found.Evidence = at.guess("the id that another call gives out")
			}
			if found.Name == "fd" && lastWord(at.field) == "memfd" {
				found.Name = "fd_memfd"
			}
			b.noteSpecialIDs(found, at)
			return found
		}
	}
	core := map[string]string{"pid_t": "pid", "__kernel_pid_t": "pid", "uid_t": "uid", "__kernel_uid32_t": "uid",
		"gid_t": "gid", "__kernel_gid32_t": "gid"}[t.Name]
	if core != "" {
		return &iface.Type{Kind: iface.Resource, Name: core, Evidence: at.declaration("a " + t.Name)}
	}
	return nil
}

// handlesIn types bytes as the descriptors, or syzkaller's other resources, that the code may take them for, or gives
// nil.
func (b *builder) handlesIn(bytes usage) *iface.Type {
	const size = 4
	elem := b.handle(&ctree.Type{Kind: ctree.Int, Size: size}, place{uses: bytes})
	if elem == nil || elem.Owner != "" {
		return nil
	}
	return &iface.Type{Kind: iface.Array, Elem: elem, Cast: true}
}

func tokenRank(fact flow.Fact) int {
	switch {
	case fact.Token.Pos.File != "" && fact.Kind == flow.Makes:
		return 3
	case fact.Token.Core != "":
		return 2
	case fact.Token.Pos.File != "":
		return 1
	}
	return 0
}

// resourceDir keeps a call from being taken for the maker of what it only reads, and the reverse.
func (u usage) resourceDir() iface.Dir {
	mine := u.mine()
	if !u.isOwn() && u.own != nil && u.own.Written { // It fills in what other calls look up.
		return iface.Out
	}
	switch makes, takes := len(mine.facts(flow.Makes)) != 0, len(mine.facts(flow.Takes)) != 0; {
	case makes && mine.own != nil && len(mine.all) == 1 && (!takes || madeHere(mine)):
		return iface.Out
	case takes || !makes && (!u.isOwn() || !u.own.Written):
		return iface.In
	}
	return ""
}

func madeHere(u usage) bool {
	return slices.ContainsFunc(u.facts(flow.Makes), func(fact flow.Fact) bool { return fact.Token.Pos.File != "" })
}

func (b *builder) resource(token *flow.Token, size int64, why iface.Evidence) *iface.Type {
	t := &iface.Type{Kind: iface.Resource, Name: token.Core, Size: size, Evidence: []iface.Evidence{why}}
	if h := b.byOps[b.opsOf(token)]; h != nil && h.Base != "" && (token.Pos.File != "" || h.group == b.group.Name) {
		t.Name = h.Resource
	}
	if token.Core != "" {
		return t
	}
	table := b.space(b.tableOf(token, b.handler.Evidence.File))
	t.Owner = b.owner(table)
	words := strings.Split(iface.Identifier(t.Owner+"_"+table.Record+"_"+table.Field), "_")
	if strings.Contains(table.Record, ":") {
		words = strings.Split(t.Owner+"_"+iface.Identifier(table.Field), "_")
	}
	words = slices.DeleteFunc(appendNew(nil, words...), func(word string) bool {
		return slices.Contains([]string{"", "idr", "xa", "id", "ids", "xarray"}, word)
	})
	t.Name = strings.Join(append(words, "id"), "_")
	if t.Name[0] <= '9' {
		t.Name = "dev_" + t.Name
	}
	return t
}

// circulates says whether calls both give out a kind of id, and take it. Otherwise it is a number like any other.
func (b *builder) circulates(token *flow.Token) bool {
	if token.Core != "" {
		return true
	}
	table := b.space(b.tableOf(token, b.handler.Evidence.File))
	has := func(kind flow.FactKind) bool {
		return slices.ContainsFunc(b.ids[kind], func(other *flow.Token) bool {
			return b.space(b.tableOf(other, b.handler.Evidence.File)) == table
		})
	}
	return b.isFrameworks(table) || has(flow.Makes) && has(flow.Takes)
}

// noteIDs lists those that a call makes and takes.
func (b *builder) noteIDs(c *call) {
	facts := c.usage().facts(flow.Makes, flow.Takes)
	if c.trace.Returns != nil {
		facts = append(facts, flow.Fact{Kind: flow.Makes, Token: c.trace.Returns})
	}
	for _, fact := range facts {
		isKnown := func(other *flow.Token) bool { return other.Table == fact.Token.Table }
		if fact.Token.Core == "" && !slices.ContainsFunc(b.ids[fact.Kind], isKnown) {
			b.ids[fact.Kind] = append(b.ids[fact.Kind], fact.Token)
		}
	}
}

// makes says whether the current call gives out a resource.
func (b *builder) makes(name string) bool {
	return slices.ContainsFunc(b.call.made(), func(token *flow.Token) bool {
		return token.Pos.File != "" && b.resource(token, 0, iface.Evidence{}).Name == name
	})
}

// tableOf returns the table that a kind of id is allocated in. An id is often known only by the field that keeps it.
func (x *extractor) tableOf(token *flow.Token, near string) flow.Member {
	if token.Pos.File != "" {
		return token.Table
	}
	return x.idTables.Get(token.Table, func() flow.Member {
		const maxFiles = 4
		files := slices.DeleteFunc(x.Files(index.Mention, token.Table.Record), func(file string) bool {
			return !source.Related(near, file) || source.Kinship(near, file) < source.Kinship(file, file) ||
				!slices.ContainsFunc(flow.IDMakers(), func(name string) bool { return x.Tree.Index.Has(file, index.Mention, name) })
		})
		for _, file := range files[:min(len(files), maxFiles)] {
			for _, decl := range x.Unit(file).Decls {
				if !decl.IsFunc || !slices.ContainsFunc(flow.IDMakers(), decl.Names) {
					continue
				}
				if made := flow.Run(x.Code, &flow.Query{Entry: decl}).Kept[token.Table]; made != nil && made.Core == "" {
					return made.Table
				}
			}
		}
		return token.Table
	})
}

// joinTables makes one space of the tables in which a call looks for the same id.
func (b *builder) joinTables(c *call) {
	for _, key := range c.trace.Order {
		var tables []flow.Member
		for _, fact := range usageOf(c.trace.Fields[key]).facts(flow.Takes) {
			if fact.Token.Core == "" && fact.Token.Pos.File != "" && !isGeneric(key.Field) && !b.isFrameworks(fact.Token.Table) {
				tables = appendNew(tables, b.space(fact.Token.Table))
			}
		}
		for _, table := range tables[min(1, len(tables)):] {
			b.spaces[table] = tables[0]
		}
	}
}

func (b *builder) space(table flow.Member) flow.Member {
	for next, ok := b.spaces[table]; ok; next, ok = b.spaces[table] {
		table = next
	}
	return table
}

func (b *builder) isFrameworks(table flow.Member) bool { return b.owner(table) != b.group.Name }

// owner returns the group that declares an id. That is the framework's if it makes such ids, so that all its drivers
// share it.
func (b *builder) owner(table flow.Member) string {
	owner := b.group.Name
	for h := b.handler.parent; h != nil; h = h.parent {
		if slices.ContainsFunc(h.made(), func(made *flow.Token) bool {
			return made.Core == "" && b.tableOf(made, h.Evidence.File) == table
		}) {
			owner = h.group
		}
	}
	return owner
}

// noteSpecialIDs gives the group the named values that the code compares one of its ids with, such as one for all.
func (b *builder) noteSpecialIDs(id *iface.Type, at place) {
	if id.Owner != b.group.Name {
		return
	}
	for _, fact := range at.uses.mine().facts(flow.Equals) {
		if c := b.constant(fact.Const); !isMeasure(c) && strings.Contains(c.Header, "uapi/") {
			if b.group.Special == nil {
				b.group.Special = map[string][]iface.Const{}
			}
			b.group.Special[id.Name] = distinct(append(b.group.Special[id.Name], c), 32)
		}
	}
}
