// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package iface

import (
	"fmt"
	"slices"
	"strings"
)

// Arch is one of syzkaller's Linux targets.
type Arch struct {
	Name   string // syzkaller's.
	Folder string // The kernel's, in arch/.
	Triple string
	// Word is the size of a pointer and of a long. Align64 is the alignment of a 64-bit field.
	Word, Align64 int64
	// Option is set in the configuration of a kernel for it, and of none for the others.
	Option string
}

// Command is the parts of an ioctl's number.
type Command struct {
	// In and Out are set if it claims that the kernel reads, or writes, Size bytes.
	In, Out  bool
	Size     int64
	Type, Nr int64
}

// directions gives the bits of a command's number for no data, for data that goes in, and for data that comes out.
func (a Arch) directions() (none, in, out int64) {
	if a.Folder == "mips" || a.Folder == "powerpc" {
		return 1 << 29, 1 << 31, 1 << 30
	}
	return 0, 1 << 30, 1 << 31
}

// Decode takes an ioctl's number apart.
func (a Arch) Decode(number int64) Command {
	none, in, out := a.directions()
	return Command{number&in != 0, number&out != 0, number &^ (none | in | out) >> 16 & 0xffff, number >> 8 & 0xff,
		number & 0xff}
}

// Encode is the reverse of Decode.
func (a Arch) Encode(c Command) int64 {
	none, in, out := a.directions()
	bits := map[[2]bool]int64{{false, false}: none, {true, false}: in, {false, true}: out, {true, true}: in | out}
	return bits[[2]bool{c.In, c.Out}] | c.Size<<16 | c.Type<<8 | c.Nr
}

// AllArches stands for every one in a list.
const AllArches = "all"

// Arches lists them in the order in which a driver is analysed on them: on the first that compiles it.
func Arches() []Arch {
	return []Arch{
		{"amd64", "x86", "x86_64-linux-gnu", 8, 8, "X86_64"},
		{"arm64", "arm64", "aarch64-linux-gnu", 8, 8, "ARM64"},
		{"riscv64", "riscv", "riscv64-linux-gnu", 8, 8, "RISCV"},
		{"loong64", "loongarch", "loongarch64-linux-gnu", 8, 8, "LOONGARCH"},
		{"ppc64le", "powerpc", "powerpc64le-linux-gnu", 8, 8, "PPC64"},
		{"mips64le", "mips", "mips64el-linux-gnuabi64", 8, 8, "MIPS"},
		{"s390x", "s390", "s390x-linux-gnu", 8, 8, "S390"},
		{"386", "x86", "i386-linux-gnu", 4, 4, "X86_32"},
		{"arm", "arm", "arm-linux-gnueabi", 4, 8, "ARM"},
	}
}

// ArchNamed returns the architecture of a name that ParseArches has accepted. Any other is taken for the first.
func ArchNamed(name string) Arch {
	all := Arches()
	return all[max(slices.IndexFunc(all, func(a Arch) bool { return a.Name == name }), 0)]
}

// ArchNames lists the names of Arches.
func ArchNames() (names []string) {
	for _, a := range Arches() {
		names = append(names, a.Name)
	}
	return names
}

// InOrder returns those of some names that are architectures, in the order of Arches.
func InOrder(names []string) []string {
	return slices.DeleteFunc(ArchNames(), func(name string) bool { return !slices.Contains(names, name) })
}

// ParseArches reads a list with commas, and returns it in the order of Arches.
func ParseArches(list string) ([]string, error) {
	if list == AllArches {
		return ArchNames(), nil
	}
	names := strings.Split(strings.ReplaceAll(list, " ", ""), ",")
	for _, name := range names {
		if !slices.Contains(ArchNames(), name) {
			return nil, fmt.Errorf("unsupported -arch %q; use %v, a list of them with commas, or %v", name,
				strings.Join(ArchNames(), ", "), AllArches)
		}
	}
	return InOrder(names), nil
}
