// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Const is a line of a .const file, as one architecture sees it.
type Const struct {
	Value   uint64
	Defined bool
	// Elsewhere is set if some other architecture has a value.
	Elsewhere bool
	Pos       Pos
}

// ParseConsts reads a .const file.
func ParseConsts(name string, data []byte, arch string) (map[string]Const, []*Error) {
	consts := map[string]Const{}
	var arches []string
	pos := Pos{File: name}
	for line := range strings.Lines(Normalize(data)) {
		pos.Line++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, values, ok := strings.Cut(strings.ReplaceAll(line, " ", ""), "=")
		switch {
		case !ok || arches == nil && key != "arches":
			return nil, []*Error{{Pos: pos, Message: "expecting 'arches = ...', then lines 'NAME = value'; run 'make extract'"}}
		case arches == nil:
			arches = strings.Split(values, ",")
		default:
			c, err := parseConst(values, arch, slices.Contains(arches, arch))
			if err != nil {
				return nil, []*Error{{Pos: pos, Message: fmt.Sprintf("bad value of %v: %v", key, err)}}
			}
			c.Pos = pos
			consts[key] = c
		}
	}
	return consts, nil
}

// parseConst reads "default, arch:arch:value, arch:???".
func parseConst(values, arch string, listed bool) (Const, error) {
	var c Const
	for item := range strings.SplitSeq(values, ",") {
		parts := strings.Split(item, ":")
		text := parts[len(parts)-1]
		value, err := strconv.ParseUint(text, 0, 64)
		if err != nil && text != "???" {
			return c, fmt.Errorf("%q is no number", text)
		}
		if len(parts) == 1 && listed || slices.Contains(parts, arch) {
			c.Value, c.Defined = value, err == nil
		}
		c.Elsewhere = c.Elsewhere || err == nil
	}
	return c, nil
}

// constsByArch reads the files NAME_ARCH.const, in which a few of syzkaller's descriptions have their constants.
func constsByArch(path, arch string) map[string]Const {
	consts := map[string]Const{}
	for _, own := range iface.ArchNames() {
		name := strings.TrimSuffix(path, ".txt") + "_" + own + ".const"
		data, _ := ReadFile(name) // One that cannot be read shows as missing constants.
		values, _ := ParseConsts(name, append([]byte("arches = "+own+"\n"), data...), arch)
		for name, c := range values {
			if !consts[name].Defined {
				c.Pos.Line--
				consts[name] = c
			}
		}
	}
	return consts
}
