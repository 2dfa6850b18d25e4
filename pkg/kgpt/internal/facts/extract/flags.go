// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/flow"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// syzkaller's own sets of flags for open, mmap, send and receive have all that there are, and a few of those at random
// mostly fail before a driver sees the call. The rules in this file keep to the flags that reach the driver.

// standard evaluates the kernel's macros of some names. It returns nil unless it has them all.
func (x *extractor) standard(header string, names ...string) (values []iface.Const) {
	if len(x.Tree.Index.Macros(header)) == 0 {
		return nil
	}
	key := headerKey{header: header}
	known := x.headerValues.Get(key, func() map[string]*ctree.Node { return x.evaluateHeader(key) })
	for _, name := range names {
		if known[name] == nil {
			return nil
		}
		values = append(values, iface.Const{Name: name, Value: known[name].Val, Header: header})
	}
	return values
}

// openFlags lists the modes, each also without blocking, and the last with each flag that the driver's files name.
func (b *builder) openFlags() (values []iface.Const) {
	const header = "include/uapi/asm-generic/fcntl.h"
	ways := [][]string{{"O_RDWR"}, {"O_RDONLY"}, {"O_WRONLY"}, {"O_NONBLOCK"}, {"O_WRONLY", "O_NONBLOCK"},
		{"O_RDWR", "O_NONBLOCK"}}
	if len(b.handler.Paths) == 0 {
		return nil
	}
	for _, name := range b.otherOpenFlags() {
		ways = append(ways, []string{"O_RDWR", "O_NONBLOCK", name})
	}
	for _, names := range ways {
		parts := b.standard(header, names...)
		if parts == nil {
			return nil
		}
		c := parts[0]
		for _, part := range parts[1:] {
			c.Name, c.Value = c.Name+strings.TrimPrefix(part.Name, "O"), c.Value|part.Value
			c.Expr = "(" + strings.Join(names, " | ") + ")"
		}
		values = append(values, c)
	}
	return values
}

func (b *builder) otherOpenFlags() (names []string) {
	// If the kernel refuses this one, it does so after the driver has opened the file, which must then undo that.
	names = []string{"O_DIRECT"}
	if fw := b.handler.root().framework; fw != nil {
		names = append(names, fw.openFlags...)
	}
	home := b.handler.Evidence.File
	own, _ := b.Tree.Object(b.handler.Unit)
	for _, name := range []string{"O_EXCL", "O_APPEND", "O_TRUNC", "O_DSYNC", "O_SYNC", "O_NOCTTY"} {
		if slices.ContainsFunc(b.Files(index.Mention, name), func(file string) bool {
			other, _ := b.Tree.Object(file)
			return file == home || other.Module == own.Module && path.Dir(file) == path.Dir(home) &&
				!strings.HasPrefix(file, "fs/")
		}) {
			names = appendNew(names, name)
		}
	}
	return names
}

// mapping gives the flags of the current mmap, and its offset. That is nil if the driver may want any.
func (b *builder) mapping() (flags []iface.Const, offset *iface.Type) {
	const page, pages = 0x1000, 3
	flags = b.standard("include/uapi/linux/mman.h", "MAP_SHARED", "MAP_PRIVATE")
	if b.call.site.File == "" {
		return flags, nil
	}
	u, why := usageOf(b.call.trace.Arg), []iface.Evidence{b.call.Evidence}
	switch must := u.limit(flow.Must); {
	case len(must) != 0:
		return flags, &iface.Type{Kind: iface.Fixed, Size: 8, Values: []iface.Const{{Value: must[0].Value * page}},
			Evidence: because(must, "refuses any other offset")}
	case !u.isOwn() && !b.call.trace.Truncated:
		return flags, &iface.Type{Kind: iface.Range, Size: 8, Values: []iface.Const{{}, {Value: pages * page}}, Step: page,
			Evidence: guessed(why)}
	}
	return flags, nil
}

// messageFlags lists those that the current send or receive lets through, if it refuses some.
func (b *builder) messageFlags() []iface.Const {
	names := []string{"MSG_OOB", "MSG_DONTWAIT", "MSG_PEEK", "MSG_TRUNC", "MSG_WAITALL", "MSG_ERRQUEUE"}
	if b.call.Syscall == "sendmsg" {
		names = []string{"MSG_OOB", "MSG_DONTWAIT", "MSG_DONTROUTE", "MSG_EOR", "MSG_CONFIRM", "MSG_NOSIGNAL", "MSG_MORE",
			"MSG_PROBE", "MSG_BATCH", "MSG_ZEROCOPY", "MSG_FASTOPEN"}
	}
	mask, why := usageOf(b.call.trace.Flags).allowedBits(32)
	if why == nil {
		return nil
	}
	var flags []iface.Const
	for _, name := range names {
		if c, ok := b.valueOf(b.handler.ops[0].decl.Unit(), name); ok &&
			(uint64(c.Value)&^mask == 0 || name == "MSG_DONTWAIT") { // To fail in place of waiting is no refusal.
			flags = append(flags, c)
		}
	}
	return append(flags, iface.Const{})
}
