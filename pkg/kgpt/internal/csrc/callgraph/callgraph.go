// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package callgraph tells which functions lead to which. It reads the text alone, since clang would take many minutes
// for all that the handlers of a kernel lead to.
package callgraph

import (
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
)

// Graph reads files as they are needed. It is safe for concurrent use.
type Graph struct {
	*source.Code
	files store.Memo[string, *file]
	isOwn store.Memo[[2]string, bool]
}

// Node is a function, a variable or a macro.
type Node struct {
	*index.Body
	File string
}

type file struct {
	nodes  []*Node
	byName map[string][]*Node
}

func New(code *source.Code) *Graph { return &Graph{Code: code} }

func (g *Graph) file(name string) *file {
	return g.files.Get(name, func() *file {
		f := &file{byName: map[string][]*Node{}}
		text, _ := g.Tree.ReadFile(name) // A file that is gone has no functions.
		for _, body := range index.Bodies(text) {
			n, known := &Node{body, name}, body.Name
			if strings.HasPrefix(known, "DEFINE_") || strings.HasPrefix(known, "DECLARE_") {
				known = append(body.Uses, index.Use{})[0].Name
			}
			f.nodes, f.byName[known] = append(f.nodes, n), append(f.byName[known], n)
		}
		return f
	})
}

// In lists the nodes of a file.
func (g *Graph) In(file string) []*Node { return g.file(file).nodes }

// At returns the node that a line is in, or nil.
func (g *Graph) At(file string, line int) *Node {
	for _, n := range g.In(file) {
		if n.First <= line && line <= n.Last {
			return n
		}
	}
	return nil
}

// Size counts the lines of code in a part of a function.
func (n *Node) Size(first, last int) int {
	from, _ := slices.BinarySearch(n.Code, int32(first))
	to, _ := slices.BinarySearch(n.Code, int32(last+1))
	return max(to-from, 0)
}

// RowEnd returns the last line of the table's row that starts at a line: the next row sets the same member again.
func (n *Node) RowEnd(line int) int {
	first := slices.IndexFunc(n.Uses, func(use index.Use) bool { return int(use.Line) >= line })
	if first < 0 || n.Uses[first].Member == "" {
		return line
	}
	for _, use := range n.Uses[first:] {
		if int(use.Line) > line && use.Member == n.Uses[first].Member {
			return int(use.Line) - 1
		}
	}
	return n.Last
}

// Walk is the nodes that some code leads to within a driver: its folder and its module.
type Walk struct {
	Seen map[*Node]bool
	// Follows, if set, says whether one node leads to another that it names.
	Follows func(from, to *Node) bool
	// SkipsPointers leaves out calls through tables of operations, and the functions that another only hands on.
	SkipsPointers bool

	graph  *Graph
	folder string
	object kernel.Object
	looked map[lookup]bool
}

type lookup struct{ file, name, member string }

// Walk starts one in the driver that a compiled file is a part of.
func (g *Graph) Walk(unit string) *Walk {
	object, _ := g.Tree.Object(unit)
	return &Walk{Seen: map[*Node]bool{}, graph: g, folder: path.Dir(unit), object: object, looked: map[lookup]bool{}}
}

// Has says whether a file is a part of the driver.
func (w *Walk) Has(file string) bool {
	return path.Dir(file) == w.folder && w.graph.Host(file) != "" || w.InModule(file)
}

// InModule says whether a file is linked into the driver.
func (w *Walk) InModule(file string) bool {
	object, ok := w.graph.Tree.Object(file)
	return ok && object.Folder == w.object.Folder && object.Module == w.object.Module
}

// Add takes a node, and all that it leads to.
func (w *Walk) Add(n *Node) {
	if !w.Seen[n] {
		w.Seen[n] = true
		w.AddLines(n, n.First, n.Last)
	}
}

// AddLines takes all that some lines of a node lead to.
func (w *Walk) AddLines(n *Node, first, last int) {
	for _, use := range n.Uses {
		key := lookup{n.File, use.Name, ""}
		if use.Name == "" {
			key = lookup{member: use.Member}
		}
		if int(use.Line) < first || int(use.Line) > last || w.looked[key] {
			continue
		}
		w.looked[key] = true
		for _, to := range w.resolve(key) {
			isHandedOn := w.SkipsPointers && n.IsFunc && to.IsFunc && !use.IsCall
			if !isHandedOn && (w.Follows == nil || w.Follows(n, to)) {
				w.Add(to)
			} else {
				w.looked[key] = false
			}
		}
	}
}

func (w *Walk) resolve(key lookup) (nodes []*Node) {
	if key.name == "" && w.SkipsPointers {
		return nil
	} else if key.name == "" {
		return w.behind(key.member)
	} else if own := w.graph.file(key.file).byName[key.name]; own != nil {
		return own
	}
	for _, file := range w.graph.Tree.Index.Files(index.Global, key.name) {
		if w.Has(file) {
			nodes = append(nodes, w.graph.file(file).byName[key.name]...)
		}
	}
	return nodes
}

// behind lists the functions that the driver's own tables have in a member.
func (w *Walk) behind(member string) (nodes []*Node) {
	for _, file := range w.graph.Tree.Index.Files(index.Assigned, member) {
		if !w.Has(file) || !w.InModule(file) && w.graph.drivesHardware(file) {
			continue
		}
		for _, table := range w.graph.In(file) {
			for _, use := range table.Uses {
				if use.Member == member && use.Name != "" && table.Record != "" && w.owns(table.Record) {
					nodes = append(nodes, w.resolve(lookup{file: file, name: use.Name})...)
				}
			}
		}
	}
	return nodes
}

// drivesHardware tells the files that bind to a bus. A framework's calls lead there only on some machines.
func (g *Graph) drivesHardware(file string) bool {
	return slices.ContainsFunc(g.In(file), func(n *Node) bool { return strings.HasSuffix(n.Record, "_driver") })
}

// owns says whether a struct is mostly used in the driver. The text does not show which struct a call goes through,
// and the tables of other subsystems are called from there.
func (w *Walk) owns(record string) bool {
	return w.graph.isOwn.Get([2]string{w.folder + w.object.Module, record}, func() bool {
		users := w.graph.Tree.Index.Files(index.Mention, record)
		all := len(users)
		return 2*len(slices.DeleteFunc(users, w.Has)) <= all
	})
}

// Mentioning lists the nodes of the driver's files in which one of some names occurs.
func (w *Walk) Mentioning(names ...string) (nodes []*Node) {
	var files []string
	for _, name := range names {
		files = append(files, w.graph.Tree.Index.Files(index.Mention, name)...)
	}
	for _, file := range slices.Compact(slices.Sorted(slices.Values(files))) {
		if w.Has(file) {
			nodes = append(nodes, w.graph.In(file)...)
		}
	}
	return nodes
}
