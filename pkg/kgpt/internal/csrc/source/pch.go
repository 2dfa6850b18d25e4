// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package source

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
)

//go:embed prelude.h
var prelude string

// tier is a set of headers to precompile. Nearly all of the time that clang spends on a kernel file
// goes to the same few hundred headers.
type tier int

const (
	// tierCommon suits most files. Others define a name that these headers have taken.
	tierCommon tier = iota
	// tierMinimal has only what the prelude overrides.
	tierMinimal
	// tierExtract is what syz-extract reads before a description's includes. Each of the next adds one of the openings.
	tierExtract
)

// openings are the slow includes that many descriptions start with. The first that fits is taken.
var openings = []string{"", "linux/socket.h uapi/linux/rtnetlink.h", "linux/socket.h", "linux/net.h",
	"linux/kernel.h linux/fs.h", "uapi/linux/rtnetlink.h", "uapi/linux/netfilter.h"}

// tierFor returns the tier that has the first of some includes.
func tierFor(includes []string) tier {
	text := strings.Join(includes, " ") + " "
	return tierExtract + tier(max(0, slices.IndexFunc(openings,
		func(opening string) bool { return strings.HasPrefix(text, opening+" ") })))
}

func includeAll(headers string) (text string) {
	for header := range strings.FieldsSeq(headers) {
		text += fmt.Sprintf("#if __has_include(<%v>)\n#include <%[1]v>\n#endif\n", header)
	}
	return text
}

func (p *Code) text(t tier) string {
	if t >= tierExtract {
		return "#include <linux/kconfig.h>\n" + includeAll(openings[t-tierExtract])
	}
	text := includeAll("linux/compiler-version.h linux/kconfig.h linux/compiler_types.h")
	// Since 6.19, bind and connect have a name of their own for an address of any family.
	for _, header := range p.Tree.Index.Without(nil).Files(index.Type, "sockaddr_unsized") {
		if header, ok := strings.CutPrefix(header, "include/"); ok {
			text += includeAll(header) + "#define sockaddr_unsized sockaddr\n"
		}
	}
	headers := "linux/kernel.h linux/ioctl.h linux/uaccess.h linux/nospec.h linux/overflow.h linux/dev_printk.h " +
		"linux/dynamic_debug.h linux/file.h"
	if t == tierCommon {
		headers += " linux/module.h linux/fs.h linux/mm.h linux/slab.h linux/sched/signal.h linux/device.h linux/poll.h" +
			" linux/interrupt.h linux/delay.h linux/compat.h linux/dma-mapping.h linux/pci.h linux/platform_device.h" +
			" linux/seq_file.h linux/vmalloc.h linux/highmem.h linux/pagemap.h linux/blkdev.h linux/i2c.h" +
			" linux/tracepoint.h linux/skbuff.h linux/netdevice.h net/sock.h"
	}
	return text + includeAll(headers) + prelude
}

// precompiled is a tier's header, built on first use.
type precompiled struct {
	key     string // Changes with everything that the header was made from.
	flags   []string
	headers []string
}

func (p *Code) baseFlags() []string {
	name := fmt.Sprintf("%q", ctree.ModuleName)
	return append(p.Tree.Flags(), "-DKBUILD_MODNAME="+name, "-DKBUILD_BASENAME="+name, "-DKBUILD_MODFILE="+name,
		"-D__KBUILD_MODNAME=kmod")
}

func (p *Code) precompiled(t tier) *precompiled {
	return p.tiers.Get(t, func() *precompiled {
		pch, err := p.precompile(t)
		if err != nil && t > tierExtract { // The opening may not compile alone in this kernel, which the unit then shows.
			return p.precompiled(tierExtract)
		} else if err != nil {
			p.fail(err)
			return new(precompiled)
		}
		return pch
	})
}

func (p *Code) precompile(t tier) (*precompiled, error) {
	key := store.Hash(p.key, p.text(t))
	// clang reads the headers again by the paths that it stored, so another copy of the tree needs its own.
	base := filepath.Join(p.opts.CacheDir, "pch", store.Hash(key, p.Tree.Dir, p.Tree.BuildDir), "common")
	unit := p.load(base + ".inputs")
	var sum string
	if unit == nil || !store.Load(base+".sum", &sum) || sum != store.Checksum(base+".h", base+".pch") {
		os.Remove(base + ".inputs")
		if err := store.Write(base+".h", []byte(p.text(t))); err != nil {
			return nil, err
		}
		var err error
		unit, err = p.pool.Run(p.ctx, &clang.Job{File: base + ".h", SaveTo: base + ".pch",
			Flags: append(p.baseFlags(), "-xc-header", "-Xclang", "-fno-pch-timestamp")})
		if err != nil {
			return nil, fmt.Errorf("precompiling the kernel's headers: %w", err)
		}
		if len(unit.Errors) != 0 {
			return nil, fmt.Errorf("clang cannot read the kernel's common headers for %v: %v; check that -builddir or "+
				"-config belongs to this tree, or leave %[1]v out of -arch", p.Tree.Arch.Name, unit.Errors[0])
		}
		sum = store.Checksum(base+".h", base+".pch")
		if err := cmp.Or(store.Save(base+".sum", sum), p.save(base+".inputs", unit)); err != nil {
			return nil, err
		}
	}
	flags := append(p.baseFlags(), "-include-pch", base+".pch", "-Xclang", "-fno-validate-pch")
	return &precompiled{store.Hash(key, p.digest(unit)), slices.Clip(flags), unit.Headers}, nil
}
