// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"maps"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// keepGroups gives back their former names to the groups that this tree calls otherwise, because a file has moved or
// another folder wants the name. The description's file, its resources and its types are all named after the group.
func (s *candidates) keepGroups(code *source.Code, former map[string][]iface.Origin) {
	s.kept = map[string]string{}
	present := slices.Collect(maps.Values(s.groups))
	for _, was := range slices.Sorted(maps.Keys(former)) {
		if slices.Contains(present, was) {
			continue
		}
		for _, from := range former[was] {
			now := s.groups[s.homeNow(code, from)]
			if _, isStored := former[now]; now != "" && !isStored && s.kept[now] == "" {
				s.kept[now] = was
				break
			}
		}
	}
	for file, now := range s.groups {
		if was := s.kept[now]; was != "" {
			s.groups[file] = was
		}
	}
}

// homeNow returns the candidate that has a former handler: the same file, or if that is gone, the only one with its
// symbol.
func (s *candidates) homeNow(code *source.Code, from iface.Origin) string {
	if s.groups[from.File] != "" {
		return from.File
	}
	idx := code.Tree.Index
	files := slices.Concat(idx.Files(index.Global, from.Symbol), idx.Files(index.Static, from.Symbol))
	if len(files) != 1 {
		return ""
	}
	return files[0]
}
