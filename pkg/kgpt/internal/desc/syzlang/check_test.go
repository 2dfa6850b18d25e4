// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package syzlang

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func source(t *testing.T, text string) *Source {
	s, errs := NewSource("f"+GeneratedSuffix, []byte(strings.ReplaceAll(text, ";", "\n")),
		[]byte("arches = 386, amd64\nONE = 1\nBIG = 7, amd64:256\nOTHER = 386:5\nLOST = ???\n"+
			"__NR_f = 1\n__NR_ioctl = 2\n__NR_socket = 3\n__NR_openat = 4\n"), "amd64")
	require.Empty(t, errs)
	return s
}

func TestCheck(t *testing.T) {
	const use = ";f(a ptr[in, s])"
	for text, want := range map[string]string{
		"f(a const[ONE], b const[OTHER], c bytesize[d], d buffer[in])":   "",
		"s {;a len[parent, int8];b len[s:c, int8];c array[int8];}" + use: "",
		"s {;a vma;b array[int8];}" + use:                                "f:5: the fuzzer panics on a vma",
		"s {;a vma;b array[int8];}" + use + " (no_squash)":               "",
		"s {;a vma;b array[ptr[in, int8]];}" + use:                       "",
		"f(a ptr[in, array[string]], n len[a])":                          "f:1: len cannot count the elements of a",
		`f(a ptr[in, stringnoz["ab", 2]])`:                               "f:1: stringnoz takes no size",
		"g()":                                                            "f:1: __NR_g has no value",
		"f() (quick)":                                                    "f:1: unknown attribute quick",
		"f(a len[parent])":                                               "f:1: len refers to the call itself",
		"f(a int8[0:9, 1])":                                              "f:1: the range 0:9 cannot have steps of 1",
		"f(a nothing)":                                                   "f:1: unknown type nothing",
		"f(a flags[nothing])":                                            "f:1: unknown flags nothing",
		"f(a const[LOST])":                                               "f:1: LOST has no value",
		"f(a const[1, int8])":                                            "f:1: wrong number of arguments for const",
		"f(a array[int8])":                                               "f:1: array[int8] cannot be an argument",
		"f(a ptr[up, int8])":                                             "f:1: unexpected up",
		"f(a int8[5:1])":                                                 "f:1: the range 5:1 is empty",
		"f(a len[b])":                                                    "f:1: len refers to b, which is no field",
		"f();f()":                                                        "f:2: f is already declared at f:1",
		"f$a(a int8);f$b(a int16)":                                       "f:2: argument a has 2 bytes",
		"resource fd[int8]":                                              "f:1: fd is already declared",
		"a = 1":                                                          "f:1: a is not used by any call",
		"a = 1, ONE;f(a flags[a])":                                       "f:1: all values of a are equal",
		"resource r[fd];f(a r)":                                          "f:1: no call makes resource r",
		"resource r[fd];f() r":                                           "f:1: no call takes resource r",
		"resource r[fd];u [;a r;];f(a r, b ptr[out, u])":                 "f:1: no call makes resource r",
		"# include this":                                                 "f:1: the comment looks like a directive",
		"include <a>;include <a>":                                        "f:2: include <a> is repeated",
		"ioctl$a(fd fd, cmd int16)":                                      "f:1: argument cmd has 2 bytes",
		"ioctl$a(fd fd)":                                                 "f:1: the second argument of ioctl",
		"socket$a(family fd)":                                            "f:1: the first argument of socket",
		`syz_open_dev$a(p ptr[in, string["/dev/a"]])`:                    "f:1: syz_open_dev needs a '#'",
		`syz_open_dev$a(p ptr[in, string["/dev/a#b#"]])`:                 "",
		`syz_open_dev$a(p ptr[in, string["/dev/a#b#c#"]])`:               "f:1: syz-manager panics on a path with more",
		`syz_open_dev$a(p ptr[in, string["/dev/a'#"]])`:                  "f:1: syz-manager panics on a path that",
		"syz_open_dev$a(p ptr[in, filename])":                            "f:1: the first argument of syz_open_dev",
		"syz_open_dev$a(p const[0xc])":                                   "",
		`openat$a(d fd, p ptr[in, string["/dev/a\q"]])`:                  "f:1: syz-manager panics on a path that",
		`openat$a(d fd, p ptr[in, string[""]])`:                          "f:1: syz-manager panics on a path that",
		`openat$a(d fd, p ptr[in, string["it's"]])`:                      "",
		"socket$a(family int32)":                                         "f:1: the first argument of socket",
		"socket$a(family int32) (automatic)":                             "",
		"socket$a(family int32) (disabled)":                              "",
		"syz_init_net_socket$a(family int32)":                            "f:1: the first argument of syz_init_net_socket$a",
		"syz_mount_image$a(fs ptr[in, string])":                          "f:1: the file system of syz_mount_image",
		`syz_mount_image$a(fs ptr[in, string["a"]])`:                     "",
		"openat$a(d fd, p ptr[in, string[`00`]])":                        "f:1: syz-manager panics on a path that",
		`x = "a#", "bb#";syz_open_dev$a(p ptr[in, string[x]])`:           "f:2: syz-manager panics on paths of several",
		`x = "a#", "b#";syz_open_dev$a(p ptr[in, string[x]])`:            "",
		"s {;a const[BIG, int8];}" + use:                                 "f:2: BIG (0x100) does not fit into 8 bits",
		"s {;a array[int8];b int8;}" + use:                               "f:2: a has no fixed size",
		"s {;a filename;b int8;}" + use:                                  "f:2: a has no fixed size",
		"s [;a string;]" + use:                                           "f:2: a has no fixed size",
		"s {;a int8;a int8;}" + use:                                      "f:3: s has two fields called a",
		"s {;a int8:9;}" + use:                                           "f:2: int8 cannot hold a bitfield of 9 bits",
		"s {;a const[0, int8] (out);}" + use:                             "f:2: a const cannot be an output",
		"s {;a int32;} [size[2]]" + use:                                  "f:1: s takes 4 bytes",
		"s {;a s;}" + use:                                                "f:2: s contains itself",
		"type t[BASE, N] const[N, BASE];s {;a t[int8, 1];}" + use:        "f:1: BASE must be the last parameter of t",
		"type s s" + use:                                                 "f:2: type s expands without end",
	} {
		errs := Check("amd64", []*Source{Core()}, []*Source{source(t, text)})
		if want == "" {
			assert.Empty(t, errs, text)
		} else if assert.NotEmpty(t, errs, text) {
			assert.Contains(t, strings.ReplaceAll(errs[0].Error(), GeneratedSuffix, ""), want, text)
		}
	}
}

func TestConstantsAreGlobal(t *testing.T) {
	for name, conflicts := range map[string]bool{"other.txt": true, "auto.txt": false} {
		other, _ := NewSource(name, nil, []byte("arches = amd64\nONE = 2\n"), "amd64")
		assert.Equal(t, conflicts, len(Check("amd64", []*Source{other}, []*Source{source(t, "")})) != 0, name)
	}
}

func TestLayout(t *testing.T) {
	for text, want := range map[string][2]int64{
		"s {;a int8;b int64;c int8;}":         {24, 8},
		"s {;a int8;b int64;} [packed]":       {9, 1},
		"s {;a int8;} [align[16]]":            {16, 16},
		"s {;a int16:9;b int16:9;c int8;}":    {6, 2},
		"s [;a int32;b array[int8, 5];]":      {5, 4},
		"s {;a int64;b int8;c array[int16];}": {10, 8},
		"s {;a int32;b int64 (out_overlay);}": {8, 8},
		`s {;a string["ab"];b align64[fd];}`:  {16, 8},
	} {
		layout := NewScope("amd64", []*Source{Core(), source(t, text)}).Resolve(Name("s"), Pos{}, false)
		assert.Equal(t, want, [2]int64{layout.Size, layout.Align}, text)
	}
}
