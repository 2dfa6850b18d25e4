// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const extraHeader = "include/uapi/linux/extra.h"

func TestUpdateTouchesOneDriver(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch")
	assert.NotContains(t, generate(t, cfg), "added:")
	before := contents(t, cfg.Out)
	replace(t, filepath.Join(cfg.SourceDir, extraHeader), "int value;", "int value, step;")
	replace(t, filepath.Join(cfg.SourceDir, extraHeader), "EXTRA_RESET", "EXTRA_CLEAR")
	replace(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), "EXTRA_RESET", "EXTRA_CLEAR")
	assert.Contains(t, generate(t, cfg),
		"added: ioctl$EXTRA_CLEAR\nchanged: ioctl$EXTRA_SET\nremoved: ioctl$EXTRA_RESET\n")
	after := contents(t, cfg.Out)
	for name := range after {
		assert.Equal(t, strings.HasPrefix(name, extraFile), before[name] != after[name], name)
	}
	cfg.Workdir, cfg.Out = t.TempDir(), t.TempDir()
	generate(t, cfg)
	assert.Equal(t, contents(t, cfg.Out), after)
}

func TestCallsKeepTheirNames(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	write(t, filepath.Join(cfg.SourceDir, "drivers/copy/copy.c"), "\n")
	generate(t, cfg)
	// This driver has more of the header's commands, so a cold run names them after it.
	write(t, filepath.Join(cfg.SourceDir, extraHeader),
		read(t, cfg.SourceDir, extraHeader)+"#define EXTRA_MORE _IO('x', 3)\n")
	write(t, filepath.Join(cfg.SourceDir, "drivers/copy/copy.c"), strings.NewReplacer("extra_ioctl", "copy_ioctl",
		"(extra,", "(copy,", "case EXTRA_RESET:", "case EXTRA_RESET: case EXTRA_MORE:").Replace(read(t, cfg.SourceDir,
		"drivers/extra.c")))
	assert.NotContains(t, generate(t, cfg), "removed:")
	assert.Contains(t, read(t, cfg.Out, extraFile), "ioctl$EXTRA_SET(fd fd_extra")
	assert.Contains(t, read(t, cfg.Out, "dev_copy_kgpt.txt"), "ioctl$EXTRA_SET_copy(fd fd_copy")
	after := contents(t, cfg.Out)
	generate(t, cfg)
	assert.Equal(t, after, contents(t, cfg.Out))
	cfg.Out = t.TempDir()
	generate(t, cfg)
	assert.Contains(t, read(t, cfg.Out, "dev_copy_kgpt.txt"), "ioctl$EXTRA_SET(fd fd_copy")
}

// movableDriver is a toy kernel whose one driver is in a folder where files need no line in a Makefile.
func movableDriver(t *testing.T) (cfg Config, code string) {
	cfg = toyKernel(t)
	code = strings.Replace(read(t, cfg.SourceDir, "drivers/extra.c"), "MISC_DEVICE(extra, extra_ioctl);",
		"static const struct file_operations extra_fops = { .unlocked_ioctl = extra_ioctl };\n"+
			`static struct miscdevice extra_misc = { .name = "extra", .fops = &extra_fops };`, 1)
	write(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), "\n")
	write(t, filepath.Join(cfg.SourceDir, "drivers/old/extra.c"), code)
	generate(t, cfg)
	return cfg, code
}

func TestDriverKeepsItsName(t *testing.T) {
	t.Parallel()
	for change, coldName := range map[string]string{"moved": "spare", "namesake": "old_extra"} {
		t.Run(change, func(t *testing.T) {
			cfg, code := movableDriver(t)
			replace(t, filepath.Join(cfg.Out, extraFile), "value\tint32", "value\tint32[1:10]")
			if change == "moved" {
				require.NoError(t, os.Remove(filepath.Join(cfg.SourceDir, "drivers/old/extra.c")))
				write(t, filepath.Join(cfg.SourceDir, "drivers/new/spare.c"), code)
			} else {
				write(t, filepath.Join(cfg.SourceDir, "drivers/radio/extra.c"), "#include <linux/fs.h>\n"+
					"static long tune(struct file *f, unsigned cmd, unsigned long arg) { return cmd == 7 ? 0 : -ENOTTY; }\n"+
					"MISC_DEVICE(radio, tune);\n")
			}
			replace(t, filepath.Join(cfg.SourceDir, "Kbuild"), "obj-y", "# Has other files now.\nobj-y")
			for _, selectors := range [][]string{nil, {"extra"}, {coldName}} {
				assert.NotRegexp(t, "removed|changed:|conflict", generate(t, cfg, selectors...))
				assert.Equal(t, extraFile, handlerNamed(t, cfg, "extra").File)
				assert.Regexp(t, `openat\$extra\(.* fd_extra .* value int32\[1:10\]`, flat(read(t, cfg.Out, extraFile)))
			}
			cfg.Out = t.TempDir()
			generate(t, cfg)
			assert.FileExists(t, filepath.Join(cfg.Out, "dev_"+coldName+"_kgpt.txt"))
		})
	}
}

func TestCallsKeepTheirNamesOnANewDescriptor(t *testing.T) {
	t.Parallel()
	cfg, code := movableDriver(t)
	write(t, filepath.Join(cfg.SourceDir, "drivers/old/extra.c"), code+`
static long main_ioctl(struct file *f, unsigned cmd, unsigned long arg)
{
	return cmd == 7 || cmd == 8 || cmd == EXTRA_RESET ? 0 : -ENOTTY;
}
MISC_DEVICE(a_main, main_ioctl);
`)
	assert.NotContains(t, generate(t, cfg), "removed:")
	assert.Regexp(t, `openat\$extra\(.*"/dev/extra".* fd_extra_\w+\n`, read(t, cfg.Out, extraFile))
	assert.Contains(t, read(t, cfg.Out, extraFile), "ioctl$EXTRA_RESET(fd fd_extra_")
}

func TestLostHandlerLosesItsFile(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch")
	generate(t, cfg)
	write(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), "int extra(void) { return undeclared; }\n")
	assert.NotContains(t, generate(t, cfg), "removed")
	write(t, filepath.Join(cfg.SourceDir, "drivers/extra.c"), "int extra;\n")
	assert.NotContains(t, generate(t, cfg, "drivers"), "removed")
	assert.Contains(t, generate(t, cfg), "removed: ioctl$EXTRA_RESET")
	assert.NoFileExists(t, filepath.Join(cfg.Out, extraFile))
}

func TestEditsAreMerged(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	generate(t, cfg)
	path, text := filepath.Join(cfg.Out, extraFile), func() string { return flat(read(t, cfg.Out, extraFile)) }
	replace(t, path, "value\tint32\n}", "# Ten levels.\n\tvalue\tflags[extra_levels, int32]\n}\n\nextra_levels = 1, 10")
	replace(t, path, "const[EXTRA_RESET])", "const[EXTRA_RESET]) (timeout[100])")
	edited := text()
	generate(t, cfg)
	assert.Equal(t, edited, text())

	replace(t, filepath.Join(cfg.SourceDir, extraHeader), "int value;", "int value, step;")
	assert.NotContains(t, generate(t, cfg), "conflict")
	assert.Contains(t, text(), "# Ten levels. value flags[extra_levels, int32] step int32 }")
	assert.Contains(t, text(), "(timeout[100])")

	replace(t, filepath.Join(cfg.SourceDir, extraHeader), "int value, step;", "long value, step;")
	assert.Contains(t, generate(t, cfg),
		"conflict: "+extraFile+": extra_level.value: yours is kept: flags[extra_levels, int32]; generated: int")
	assert.Regexp(t, `now generated as: int\w+ value flags\[extra_levels, int32\] step int(64|ptr)`, text())

	edited = text()
	cfg.Workdir = t.TempDir()
	replace(t, filepath.Join(cfg.SourceDir, extraHeader), "step;", "pace;")
	assert.Contains(t, generate(t, cfg), "has been edited, and is kept as it is")
	assert.Equal(t, edited, text())
}

func TestEditsOfWhatIsGone(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t)
	generate(t, cfg)
	rename := func(from, to string) string {
		for _, file := range []string{extraHeader, "drivers/extra.c"} {
			write(t, filepath.Join(cfg.SourceDir, file), strings.ReplaceAll(read(t, cfg.SourceDir, file), from, to))
		}
		assert.Contains(t, generate(t, cfg), "conflict: "+extraFile+": extra_level:")
		return flat(read(t, cfg.Out, extraFile))
	}
	replace(t, filepath.Join(cfg.Out, extraFile), "value\tint32", "value\tint32[1:10]")
	assert.Contains(t, rename("value", "height"), "extra_level { value int32[1:10] }")
	require.NoError(t, Review(t.Context(), cfg, io.Discard, ReviewOptions{}))
	pages, _ := filepath.Glob(filepath.Join(cfg.Workdir, "review/handlers/extra-*.html"))
	assert.Regexp(t, `(?s)has been edited.*yours is kept: extra_level { value int32\[1:10\]`, read(t, pages[0]))
	assert.Contains(t, rename("extra_level", "extra_stage"), "# extra_level { # value int32[1:10] # }")
}

func TestRemovedDriverLosesItsFile(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "dispatch")
	generate(t, cfg)
	require.NoError(t, os.Remove(filepath.Join(cfg.SourceDir, "drivers/extra.c")))
	before := contents(t, cfg.Out)
	write(t, filepath.Join(cfg.Out, extraFile), before[extraFile]+"# Mine.\n")
	assert.Contains(t, generate(t, cfg), extraFile+" has been edited, so it stays")
	write(t, filepath.Join(cfg.Out, extraFile), before[extraFile])
	assert.Contains(t, generate(t, cfg), "removed: ioctl$EXTRA_RESET")
	delete(before, extraFile)
	delete(before, extraFile+".const")
	assert.Equal(t, before, contents(t, cfg.Out))
}

func flat(text string) string { return strings.Join(strings.Fields(text), " ") }
