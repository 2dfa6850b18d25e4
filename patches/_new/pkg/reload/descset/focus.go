// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package descset

import (
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/ast"
)

// skipped is a constant that does not exist. The compiler checks a call that needs one, and does not generate it.
const skipped = "SYZ_CALL_IS_SKIPPED"

// skipUnrelated spares the compiler half of its work. It keeps the calls of the files in focus, those that
// return what these files name, and system calls with no variant, which the target's own code looks for.
// If other files use what is declared in focus, their layouts may change, so it keeps everything.
func skipUnrelated(desc *ast.Description, focus func(file string) bool) {
	declared, mentioned := map[string]bool{}, map[string]bool{}
	var others []ast.Node
	for _, node := range desc.Nodes {
		if pos, _, name := node.Info(); focus(pos.File) {
			_, isMeta := node.(*ast.Meta)
			declared[name] = !isMeta && name != "" && name != "_"
			eachName(node, func(name string) { mentioned[name] = true })
		} else {
			others = append(others, node)
		}
	}
	used := false
	for _, node := range others {
		eachName(node, func(name string) { used = used || declared[name] })
	}
	for _, node := range others {
		call, ok := node.(*ast.Call)
		if used || !ok || call.Name.Name == call.CallName && !strings.HasPrefix(call.CallName, "syz_") ||
			call.Ret != nil && mentioned[call.Ret.Ident] && call.Ret.Ident != "fd" {
			continue
		}
		call.Attrs = append(slices.DeleteFunc(call.Attrs, func(attr *ast.Type) bool { return attr.Ident == "timeout" }),
			&ast.Type{Pos: call.Pos, Ident: "timeout", Args: []*ast.Type{{Pos: call.Pos, Ident: skipped}}})
	}
}

func eachName(node ast.Node, visit func(name string)) {
	ast.Recursive(func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Type:
			visit(n.Ident)
		case *ast.Int:
			visit(n.Ident)
		}
		return true
	})(node)
}
