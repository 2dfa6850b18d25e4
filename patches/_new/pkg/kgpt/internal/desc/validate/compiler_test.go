// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package validate

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/sys/targets"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	flagOutput    = flag.String("output", "", "for TestDifferential, a folder generated with no checkout")
	flagMutations = flag.Int("mutations", 100, "of each file, in TestDifferential")
)

const arch = targets.AMD64

func source(t *testing.T, text string) []*syzlang.Source {
	s, errs := syzlang.NewSource("/some/probe_kgpt.txt", []byte(text),
		[]byte("arches = amd64\nPROBE = 7\nELSEWHERE = arm64:1\n"), arch)
	require.Empty(t, errs)
	return []*syzlang.Source{s}
}

func TestAgainstTheTree(t *testing.T) {
	tree, err := existing.Load("../../../../..", arch, nil)
	require.NoError(t, err)
	v := New(Compile, arch, tree.Sources)
	require.Equal(t, "syzkaller's compiler", v.String())
	for text, want := range map[string]string{
		"ioctl$probe(fd fd_tun, cmd const[PROBE], arg ptr[in, timespec])": "",
		"ioctl$TUNSETIFF(fd fd, cmd const[PROBE])":                        "redeclared",
		"ioctl$probe(fd fd, cmd const[ELSEWHERE])":                        "unsupported syscall",
		"socket$probe(family fd, type int32, proto int32)":                "must be a family",
		"read$probe(fd fd, b ptr[out, p])\np {\na int64\n} [size[4]]":     "size",
		"ioctl$probe(fd fd)": "programs with ioctl$probe fail",
		"syz_probe(fd fd)":   "has no syz_probe",
	} {
		errs := v.Check(tree.Sources, source(t, text+"\n"))
		if want == "" {
			assert.Empty(t, errs, text)
		} else if assert.NotEmpty(t, errs, text) {
			assert.Contains(t, errs[0].Message, want)
			assert.Equal(t, "/some/probe_kgpt.txt", errs[0].Pos.File, text)
		}
	}
}

func TestFilesAsSaved(t *testing.T) {
	const text = "read$probe(fd fd, b ptr[out, probe])\n\nprobe {\n\ta\tint32\n}\n"
	tree, err := existing.Load("../../../../..", arch, nil)
	require.NoError(t, err)
	v := New(Compile, arch, tree.Sources)
	for _, saved := range []string{"\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n")} {
		assert.Empty(t, v.Check(tree.Sources, source(t, saved)), "%q", saved)
		errs := v.Check(tree.Sources, source(t, strings.Replace(saved, "int32", "int33", 1)))
		require.Len(t, errs, 1, "%q", saved)
		assert.Equal(t, "/some/probe_kgpt.txt:4: unknown type int33", errs[0].Error())
	}
}

func TestNoCCompilerIsRun(t *testing.T) {
	assert.Empty(t, targets.List[targets.TestOS][targets.TestArch64].CxxFlags)
}

var (
	token = regexp.MustCompile(`[\w$]+`)
	words = strings.Fields(`int8 int16 int32 int64 intptr int32be in out inout opt const flags len bytesize array ptr ptr64
		string stringnoz void fd parent packed varlen 0 1 3 300 0x100000000 nothing offsetof bool8 vma filename`)
)

// mutate makes one change to a line that is no comment.
func mutate(rnd *rand.Rand, text string) (mutated, change string) {
	lines := strings.Split(text, "\n")
	for {
		i := rnd.Intn(len(lines))
		old, spans := lines[i], token.FindAllStringIndex(lines[i], -1)
		if len(spans) == 0 || old[0] == '#' || strings.HasPrefix(old, "include") || strings.HasPrefix(old, "meta") {
			continue
		}
		span, own := spans[rnd.Intn(len(spans))], token.FindAllString(text, -1)
		switch rnd.Intn(8) {
		case 0:
			lines[i] = "# Removed."
		case 1:
			lines[i] = old + "\n" + old
		case 2:
			lines[i] = old[:span[0]] + own[rnd.Intn(len(own))] + old[span[1]:]
		default:
			lines[i] = old[:span[0]] + words[rnd.Intn(len(words))] + old[span[1]:]
		}
		return strings.Join(lines, "\n"), fmt.Sprintf("%q -> %q", old, lines[i])
	}
}

// TestDifferential holds the stand-in to the compiler, on generated files and on mutations of them.
func TestDifferential(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(cmp.Or(*flagOutput, "../../../../../sys/linux"), "*_kgpt.txt"))
	require.NoError(t, err)
	core := []*syzlang.Source{syzlang.Core()}
	verdicts := func(s *syzlang.Source) (own, real []*syzlang.Error) {
		checked := []*syzlang.Source{s}
		real = compile(arch, append(core, coreUser(arch)), checked, false)
		return syzlang.Check(arch, core, checked), append(real, syzlang.CheckSpecialCalls(arch, nil, special(s))...)
	}
	rnd := rand.New(rand.NewSource(1))
	files, mutations, refused, stricter := 0, 0, 0, 0
	for _, path := range paths {
		s, _, err := syzlang.Load(path, arch)
		require.NoError(t, err)
		own, real := verdicts(s)
		// A file may need another's resource, and then both must refuse it.
		if !assert.Equal(t, len(own) == 0, len(real) == 0, "%v: %v %v", path, own, real) || len(own) != 0 {
			continue
		}
		files++
		for range *flagMutations {
			text, change := mutate(rnd, string(s.Text))
			mutated, errs := syzlang.NewSource(path, []byte(text), s.ConstText, arch)
			if own, real = verdicts(mutated); len(errs) != 0 {
				own = errs
			}
			if mutations++; len(real) != 0 {
				refused++
			}
			if len(own) == 0 && len(real) != 0 {
				t.Errorf("the stand-in misses %v, after %v", real[0], change)
			} else if len(own) != 0 && len(real) == 0 {
				stricter++
				t.Logf("only the stand-in finds %v, after %v", own[0], change)
			}
		}
	}
	t.Logf("%v files, %v mutations, of which the compiler refuses %v, and the stand-in %v more", files, mutations,
		refused, stricter)
	// The compiler takes the name of flags for a constant, which means nothing.
	require.Less(t, stricter, mutations/100)
	require.NotZero(t, refused)
	require.Less(t, refused, mutations)
}

// special gives a file a name under which its pseudo-calls are taken to exist.
func special(s *syzlang.Source) []*syzlang.Source {
	renamed, _ := syzlang.NewSource("special.txt", s.Text, s.ConstText, arch)
	return []*syzlang.Source{syzlang.Core(), renamed}
}

// coreUser returns a call that makes and takes all of the core types, since the compiler refuses unused ones.
func coreUser(arch string) *syzlang.Source {
	text := "syz_core(arg ptr[inout, syz_core_types])\nsyz_core_types {\n"
	for _, d := range syzlang.Core().Decls {
		switch {
		case d.Name == "devnames":
			text += "devnames ptr[in, string[devnames]]\n"
		case d.Kind == syzlang.Flags:
			text += fmt.Sprintf("%v flags[%[1]v, int32] (in)\n", d.Name)
		case d.Name == "nlattr_tt": // The other attributes use it.
		case d.Params != nil:
			args := slices.Repeat([]string{"int8"}, len(d.Params))
			if d.Params[0] == "CMD" || d.Params[0] == "KIND" {
				args[0] = "0"
			}
			text += fmt.Sprintf("%v %[1]v[%v]\n", d.Name, strings.Join(args, ", "))
		case d.Name != "":
			text += fmt.Sprintf("%v %[1]v\n", d.Name)
		}
	}
	source, _ := syzlang.NewSource("the user of "+syzlang.CoreName, []byte(text+"}\n"),
		syzlang.Values{arch: nil}.Format(), arch)
	return source
}
