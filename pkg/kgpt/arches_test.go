// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const pressFile, viseFile = "dev_press_kgpt.txt", "dev_vise_kgpt.txt"

func portableKernel(t *testing.T, arch string) Config {
	cfg := toyKernel(t)
	unpack(t, cfg.SourceDir, "arches.txtar")
	cfg.Arch = arch
	return cfg
}

func sizeOn(t *testing.T, cfg Config, arch, file, record string) int64 {
	t.Helper()
	source, errs, err := syzlang.Load(filepath.Join(cfg.Out, file), arch)
	require.NoError(t, err)
	require.Empty(t, errs)
	require.True(t, source.Supports(arch), "%v is not for %v", file, arch)
	return syzlang.NewScope(arch, []*syzlang.Source{syzlang.Core(), source}).Resolve(syzlang.Name(record), syzlang.Pos{},
		false).Size
}

func TestOneDescriptionServesAllArches(t *testing.T) {
	t.Parallel()
	cfg := portableKernel(t, "all")
	assert.Contains(t, generate(t, cfg), "for amd64, arm64, ppc64le, 386, arm; of the files, 3 can serve only some")
	text := flat(read(t, cfg.Out, pressFile))
	for _, part := range []string{`meta arches["386", "amd64", "arm", "arm64", "ppc64le"]`, "force intptr",
		"text_len bytesize[text, intptr]", "arg ptr[in, intptr", "code array[intptr, 2]", "_ = __NR_mmap2",
		"define PRESS_SECRET _IOW(0x70, 0x4, char[sizeof(long) == 8 ? 16 : 8])"} {
		assert.Contains(t, text, part)
	}
	for _, line := range []string{"arches = 386, amd64, arm, arm64, ppc64le",
		"PRESS_COUNT = 1074032643, amd64:arm64:1074294787, ppc64le:2148036611",
		"PRESS_SECRET = 1074294788, amd64:arm64:1074819076, ppc64le:2148560900",
		"__NR_mmap = 192, amd64:9, arm64:222, ppc64le:90", "__NR_mmap2 = 192, amd64:arm64:ppc64le:???"} {
		assert.Contains(t, read(t, cfg.Out, pressFile+".const"), "\n"+line+"\n")
	}
	for arch, sizes := range map[string][2]int64{"amd64": {32, 16}, "386": {16, 16}, "arm": {16, 16}} {
		assert.Equal(t, sizes, [2]int64{sizeOn(t, cfg, arch, pressFile, "press_job"),
			sizeOn(t, cfg, arch, pressFile, "press_stamp")}, arch)
	}
	require.NoError(t, Check(cfg, io.Discard, []string{filepath.Join(cfg.Out, pressFile)}))

	// A driver of one architecture is read there, with that one's numbering of commands.
	assert.Contains(t, read(t, cfg.Out, "dev_anvil_kgpt.txt"), `meta arches["ppc64le"]`)
	assert.Contains(t, read(t, cfg.Out, "dev_anvil_kgpt.txt"), "arg ptr[in, int32]")

	before := contents(t, cfg.Out)
	assert.NotContains(t, generate(t, cfg), "changed")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func TestAnotherLayoutGetsAVariant(t *testing.T) {
	t.Parallel()
	cfg := portableKernel(t, "all")
	const variant = "dev_vise_arm_kgpt.txt"
	generate(t, cfg, "vise")
	assert.Contains(t, read(t, cfg.Out, viseFile), `meta arches["386", "amd64", "arm64", "ppc64le"]`)
	assert.Contains(t, handlerNamed(t, cfg, "vise").NotFor["arm"], "vise_grip has width at bit 32")
	assert.Contains(t, read(t, cfg.Out, variant), "\nioctl$VISE_GRIP_arm(fd fd_vise_arm, ")
	assert.Contains(t, read(t, cfg.Out, viseFile), "\nioctl$VISE_GRIP(fd fd_vise, ")
	assert.EqualValues(t, 4, sizeOn(t, cfg, "386", viseFile, "vise_grip"))
	assert.EqualValues(t, 8, sizeOn(t, cfg, "arm", variant, "vise_grip_arm"))
	for arch, file := range map[string]string{"": viseFile, "386": viseFile, "arm": variant} {
		set, err := verify.Load(cfg.Workdir, "", arch, []string{"vise"})
		require.NoError(t, err)
		require.Len(t, set.Files, 1)
		assert.Equal(t, file, set.Files[0].Name)
	}
	_, err := verify.Load(cfg.Workdir, "", "s390x", nil)
	assert.ErrorContains(t, err, "'-arch s390x'")
}

func TestOneArchDamagesNoOther(t *testing.T) {
	t.Parallel()
	cfg := portableKernel(t, "all")
	generate(t, cfg)
	before := contents(t, cfg.Out)
	for _, cfg.Arch = range []string{"amd64", "arm64", "arm", "386,ppc64le"} {
		generate(t, cfg)
		for name, text := range contents(t, cfg.Out) {
			if strings.HasSuffix(name, ".const") {
				assert.Equal(t, before[name], text, "%v after %v", name, cfg.Arch)
			}
		}
		assert.Len(t, contents(t, cfg.Out), len(before))
	}

	// A change reaches all that a file serves.
	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/press.h"), "'p', 3, long", "'p', 5, long")
	cfg.Arch = "amd64"
	generate(t, cfg, "press")
	assert.Contains(t, read(t, cfg.Out, pressFile+".const"), "PRESS_COUNT = 1074032645, amd64:arm64:1074294789, ")
}

func TestArchesAddUp(t *testing.T) {
	t.Parallel()
	cfg := portableKernel(t, "amd64")
	generate(t, cfg)
	cfg.Arch = "arm64"
	generate(t, cfg, "press")
	assert.Contains(t, read(t, cfg.Out, pressFile), `meta arches["amd64", "arm64"]`)
	kept := read(t, cfg.Out, viseFile)
	cfg.Arch = "arm"
	generate(t, cfg, "vise")
	assert.Equal(t, kept, read(t, cfg.Out, viseFile))
	assert.EqualValues(t, 8, sizeOn(t, cfg, "arm", "dev_vise_arm_kgpt.txt", "vise_grip_arm"))
}

func TestCheckoutGetsAllArches(t *testing.T) {
	t.Parallel()
	cfg, dir := withSyzkaller(t, portableKernel(t, ""))
	write(t, filepath.Join(dir, "sys.txt.const"), "arches = 386, amd64, arm64\n__NR_ioctl = 16, arm64:29\n")
	generate(t, cfg, "press")
	assert.NotContains(t, read(t, dir, pressFile), "meta arches")
	assert.Contains(t, read(t, dir, pressFile+".const"), "\narches = 386, amd64, arm64\n")

	// An architecture that nobody has asked for must not stop the run.
	replace(t, filepath.Join(cfg.SourceDir, "Makefile"), "prepare0:\n", "prepare0:\n\ttest $(ARCH) != arm64\n")
	assert.Contains(t, generate(t, cfg, "vise"), "note: arm64 is left out: ")
	assert.Contains(t, read(t, dir, viseFile), `meta arches["386", "amd64"]`)
	kept := read(t, dir, pressFile)
	generate(t, cfg, "press")
	assert.Equal(t, kept, read(t, dir, pressFile))
	cfg.Arch = "all"
	assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "failed for arm64")
}

func TestSelectorOfAnotherArch(t *testing.T) {
	t.Parallel()
	cfg := portableKernel(t, "all")
	generate(t, cfg, "arch/powerpc")
	assert.Len(t, contents(t, cfg.Out), 2)
	var out bytes.Buffer
	require.NoError(t, List(t.Context(), cfg, &out, false))
	assert.Regexp(t, `(?s)press.*vise.*anvil`, out.String())
	cfg.Arch = "amd64,s390x"
	assert.ErrorContains(t, Generate(t.Context(), cfg, io.Discard), "has no arch/s390")
}

func TestLinuxFileKeepsItsArchesOnANewBase(t *testing.T) {
	const dm, base = "dev_dm_kgpt.txt", "dev_block_kgpt.txt"
	cfg := debianKernel(t)
	cfg.Arch = "amd64,386"
	generate(t, cfg, "dm")
	require.NoError(t, os.Remove(filepath.Join(cfg.Out, base)))
	require.NoError(t, os.Remove(filepath.Join(cfg.Out, base+".const")))
	cfg.Arch = "amd64"
	assert.NotContains(t, generate(t, cfg, "dm"), "is kept as it is")
	for _, file := range []string{dm, base} {
		assert.Contains(t, read(t, cfg.Out, file), `meta arches["386", "amd64"]`, file)
	}
}

// TestLinuxOn32Bits holds the structs of Debian's kernel against the sizes that its commands encode.
func TestLinuxOn32Bits(t *testing.T) {
	cfg := debianKernel(t)
	cfg.Arch = "amd64,386"
	generate(t, cfg, "/dev/ppp", "uinput")
	for _, c := range []struct{ file, record, command string }{
		{"dev_uinput_kgpt.txt", "uinput_ff_upload", "UI_BEGIN_FF_UPLOAD"},
		{"dev_ppp_kgpt.txt", "ppp_option_data", "PPPIOCSCOMPRESS"},
	} {
		text, err := os.ReadFile(filepath.Join(cfg.Out, c.file+".const"))
		require.NoError(t, err)
		sizes := map[int64]bool{}
		for arch, consts := range syzlang.ValuesOf(text) {
			size := iface.ArchNamed(arch).Decode(int64(consts[c.command])).Size
			assert.Equal(t, size, sizeOn(t, cfg, arch, c.file, c.record), "%v on %v", c.record, arch)
			sizes[size] = true
		}
		assert.Len(t, sizes, 2, c.record)
	}
}

func TestEditsGetTheirConstantsOnEachArch(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	unpack(t, cfg.SourceDir, "arches.txtar")
	generate(t, cfg, "press")
	path := filepath.Join(cfg.Out, "dev_press_kgpt.txt")
	write(t, path, read(t, path)+"\nioctl$EXTRA_WORD(fd fd_press, cmd const[EXTRA_WORD])\n\n"+
		"define EXTRA_WORD\tsizeof(long)\n")
	write(t, path+".const", read(t, path+".const")+"EXTRA_WORD = 8\n")
	cfg.Arch = "amd64,386"
	generate(t, cfg, "press")
	assert.Contains(t, read(t, path+".const"), "EXTRA_WORD = 386:4, amd64:8\n")
}

func TestPrivateEnumeratorsFollowTheArch(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	unpack(t, cfg.SourceDir, "arches.txtar")
	write(t, filepath.Join(cfg.SourceDir, "drivers/awl/awl.c"), `#include <linux/fs.h>
enum { AWL_WORD = sizeof(long), AWL_OTHER = 100 };
static long poke(struct file *file, unsigned cmd, unsigned long arg)
{
	return cmd != 7 ? -ENOTTY : arg == AWL_WORD || arg == AWL_OTHER ? 0 : -EINVAL;
}
MISC_DEVICE(awl, poke);
`)
	cfg.Arch = "amd64,386"
	generate(t, cfg, "awl")
	assert.Contains(t, read(t, cfg.Out, "dev_awl_kgpt.txt.const"), "AWL_WORD = 386:4, amd64:8\n")
}

func TestHeaderThatLeansOnOneArchitecture(t *testing.T) {
	t.Parallel()
	cfg := portableKernel(t, "amd64,arm64")
	replace(t, filepath.Join(cfg.SourceDir, "include/uapi/linux/press.h"), "#include <uapi/linux/ioctl.h>\n",
		"#ifdef __x86_64__\n#include <uapi/linux/ioctl.h>\n#endif\n")
	generate(t, cfg, "press")
	assert.Contains(t, read(t, cfg.Out, pressFile), "include <uapi/linux/ioctl.h>")
	assert.Regexp(t, `PRESS_RUN = \d+\n`, read(t, cfg.Out, pressFile+".const"))
}
