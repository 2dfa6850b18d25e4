// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// machine is what the kernel's build must be told, to be for one of syzkaller's architectures.
type machine struct {
	arch string // The value of ARCH, if that is not the folder.
	// options outrank allyesconfig, which takes the first of each choice: often 32 bits, or the other byte order.
	options string
	// flags are those of arch/*/Makefile that the headers depend on.
	flags string
}

const littleEndian = "CPU_LITTLE_ENDIAN=y CPU_BIG_ENDIAN=n "

func (t *Tree) machine() machine {
	m := map[string]machine{
		"386":   {arch: "i386"},
		"arm64": {options: littleEndian},
		"arm": {options: littleEndian + "MMU=y ARCH_MULTI_V7=y ARCH_MULTI_V6=n AEABI=y OABI_COMPAT=n THUMB2_KERNEL=n",
			flags: "-march=armv7-a -D__LINUX_ARM_ARCH__=7 -Uarm"},
		"loong64": {options: "64BIT=y", flags: "-DVMLINUX_LOAD_ADDRESS=0"},
		"mips64le": {options: littleEndian + "MIPS_MALTA=y CPU_MIPS64_R2=y 64BIT=y",
			flags: "-march=mips64r2 -Iarch/mips/include/asm/mach-malta -Iarch/mips/include/asm/mach-generic " +
				"-DVMLINUX_LOAD_ADDRESS=0 -DDATAOFFSET=0"},
		"ppc64le": {options: littleEndian + "PPC64=y PPC_BOOK3S_64=y", flags: "-Iarch/powerpc"},
		"riscv64": {options: "ARCH_RV64I=y MMU=y"},
		"s390x":   {flags: "-march=z13 -D__PACK_STACK"},
	}[t.Arch.Name]
	m.arch = cmp.Or(m.arch, t.Arch.Folder)
	return m
}

// presets is the options in the form of a .config.
func (m machine) presets() (text []byte) {
	for option := range strings.FieldsSeq(m.options) {
		if name, isOff := strings.CutSuffix(option, "=n"); isOff {
			text = fmt.Appendf(text, "# CONFIG_%v is not set\n", name)
		} else {
			text = fmt.Appendf(text, "CONFIG_%v\n", option)
		}
	}
	return text
}

// Has says whether the tree has the code of an architecture.
func (t *Tree) Has(arch string) bool {
	return t.Exists("arch/" + iface.ArchNamed(arch).Folder + "/include")
}

// ConfiguredFor returns the architecture that the user's configuration or build folder is for, or "".
func (opts Options) ConfiguredFor() string {
	file := opts.Config
	if build := cmp.Or(opts.BuildDir, opts.SourceDir); file == "" && (opts.BuildDir != "" || isBuildFolder(build)) {
		file = filepath.Join(build, autoConf)
	}
	text, _ := os.ReadFile(file) // Prepare tells of a file that cannot be read.
	for _, arch := range iface.Arches() {
		if slices.ContainsFunc(bytes.Fields(text),
			func(word []byte) bool { return string(word) == "CONFIG_"+arch.Option+"=y" }) {
			return arch.Name
		}
	}
	return ""
}

// isForeign tells the files of the other architectures.
func (t *Tree) isForeign(name string) bool {
	rest, ok := strings.CutPrefix(name, "arch/")
	return ok && rest != "Kconfig" && !strings.HasPrefix(rest, t.Arch.Folder+"/")
}
