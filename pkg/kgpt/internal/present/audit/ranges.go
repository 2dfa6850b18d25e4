// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package audit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// compareRanges says what is wrong with a range or a constant, if anything is. People narrow a range on purpose, and
// widen it to try the checks. So it counts only if it misses the kernel's, or is meant to be that and is not.
func compareRanges(scope *syzlang.Scope, theirs *syzlang.Type, ours *iface.Type) (Severity, string) {
	if len(theirs.Values) == 0 || theirs.Kind == "int" && len(theirs.Values) < 2 || ours.Step != 0 ||
		ours.Kind != iface.Range && ours.Kind != iface.Flags {
		return "", ""
	}
	first, last := theirs.Values[0], theirs.Values[min(1, len(theirs.Values)-1)]
	low, hasLow := scope.Value(first)
	high, hasHigh := scope.Value(last)
	byValue := func(a, b iface.Const) int { return cmp.Compare(a.Value, b.Value) }
	least, most := slices.MinFunc(ours.Values, byValue), slices.MaxFunc(ours.Values, byValue)
	if !hasLow || !hasHigh || int64(low) < 0 || least.Value < 0 {
		return "", ""
	}
	name := func(c iface.Const) string { return cmp.Or(c.Name, fmt.Sprint(c.Value)) }
	message := fmt.Sprintf("it is %v to %v, and the kernel takes %v to %v", first.Text, last.Text, name(least), name(most))
	switch {
	case ours.Kind == iface.Flags: // Only an enumeration has a range, and its count is the usual slip.
		if last.Kind == syzlang.Ident && high == uint64(most.Value)+1 && int64(len(ours.Values)) == most.Value-least.Value+1 {
			return Warning, message
		}
	case high < uint64(least.Value) || low > uint64(most.Value):
		return Error, message
	case theirs.Kind == "const":
	case high == uint64(most.Value)+1, last.Kind == syzlang.Ident && high < uint64(most.Value):
		return Warning, message
	}
	return "", ""
}
