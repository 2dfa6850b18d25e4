// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package merge

import (
	"fmt"
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

// Values returns theirs with the constants and the architectures that mine has added to base, or changed in it.
func Values(base, mine, theirs syzlang.Values) (merged syzlang.Values, conflicts []Conflict) {
	merged = syzlang.Values{}
	for arch := range theirs {
		merged[arch] = maps.Clone(theirs[arch])
	}
	for _, arch := range slices.Sorted(maps.Keys(mine)) {
		if merged[arch] == nil && base[arch] != nil {
			continue
		} else if merged[arch] == nil {
			merged[arch] = map[string]uint64{}
		}
		for _, name := range slices.Sorted(maps.Keys(mine[arch])) {
			own := mine[arch][name]
			was, wasThere := base[arch][name]
			if wasThere && was == own {
				continue
			}
			if now, isThere := theirs[arch][name]; isThere && now != own && (!wasThere || now != was) {
				conflicts = append(conflicts, Conflict{name + " on " + arch, fmt.Sprint(own), fmt.Sprint(now)})
			}
			merged[arch][name] = own
		}
		// "???" turns a constant off for one architecture. A line that is gone whole is made again.
		for name := range base[arch] {
			if _, has := mine[arch][name]; !has && isOnAny(mine, name) {
				delete(merged[arch], name)
			}
		}
	}
	return merged, conflicts
}

func isOnAny(values syzlang.Values, name string) bool {
	for _, ofArch := range values {
		if _, has := ofArch[name]; has {
			return true
		}
	}
	return false
}
