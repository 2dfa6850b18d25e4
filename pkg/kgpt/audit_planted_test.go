// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/present/audit"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var plantingSeed = flag.Int64("planting", 1, "the seed that places the faults for the audit")

// auditedFiles has hand-written files, each with the selector of its driver.
var auditedFiles = strings.Fields(`uinput drivers/input/misc/uinput.c input drivers/input/evdev.c
	ppp drivers/net/ppp/ppp_generic.c net_tun drivers/net/tun.c loop drivers/block/loop.c cec drivers/media/cec/core
	rtc drivers/rtc/dev.c ptp drivers/ptp/ptp_chardev.c snd_timer sound/core/timer.c snd_control sound/core/control.c
	hidraw drivers/hid/hidraw.c i2c drivers/i2c/i2c-dev.c udmabuf drivers/dma-buf/udmabuf.c
	sw_sync drivers/dma-buf usbmon drivers/usb/mon/mon_bin.c snd_seq sound/core/seq/seq_clientmgr.c
	snapshot kernel/power/user.c bus_usb drivers/usb/core/devio.c usb_hiddev drivers/hid/usbhid/hiddev.c
	dvb_demux drivers/media/dvb-core/dmxdev.c`)

var slips = []struct{ kind, from, to string }{
	{"narrower argument", `^(ioctl\$.*ptr\[in, )int32\]`, "${1}int16]"},
	{"wrong direction", `^(ioctl\$.*arg ptr\[)in,`, "${1}out,"},
	{"wider field", `^(\t\w+\t+)int32$`, "${1}int64"},
	{"lost field", `^\t\w+\t+int(32|64)\n`, ""},
	{"wrong path", `^((?:openat|syz_open_dev)\$.*"/dev/[\w/]*)[a-z]`, "${1}"},
	{"lost command", `^ioctl\$.*\n`, ""},
	{"number for a pointer", `^(ioctl\$.*arg )ptr\[.*\]\)`, "${1}intptr)"},
	{"another command", `^(ioctl\$.*cmd const\[)\w+(\].*\nioctl\$.*cmd const\[)(\w+)`, "${1}${3}${2}${3}"},
}

// TestPlantedFaultsInDescriptions makes one slip in each file. The kinds take turns, and the places are drawn.
func TestPlantedFaultsInDescriptions(t *testing.T) {
	cfg, checkout := debianKernel(t), os.Getenv("SYZKALLER")
	if checkout == "" {
		t.Skip("skipped: SYZKALLER is not set")
	}
	cfg.Syzkaller = t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(cfg.Syzkaller, "sys/linux"),
		os.DirFS(filepath.Join(checkout, "sys/linux"))))
	var files []string
	for pair := range slices.Chunk(auditedFiles, 2) {
		files, cfg.Selectors = append(files, "sys/linux/dev_"+pair[0]+".txt"), append(cfg.Selectors, pair[1])
	}
	before, err := runAudit(t.Context(), cfg)
	require.NoError(t, err)
	random, planted := rand.New(rand.NewSource(*plantingSeed)), map[string]string{}
	for i, file := range files {
		planted[file] = slip(t, filepath.Join(cfg.Syzkaller, file), i, random)
	}
	after, err := runAudit(t.Context(), cfg)
	require.NoError(t, err)
	found := 0
	for _, file := range files {
		isFound := slices.ContainsFunc(after.Open(audit.Warning), func(f *audit.Finding) bool {
			return f.Description.File == file && !slices.ContainsFunc(before.Open(audit.Warning), func(old *audit.Finding) bool {
				return old.Subject == f.Subject && old.Message == f.Message
			})
		})
		if t.Logf("%v: found: %v: %v", file, isFound, planted[file]); isFound {
			found++
		}
	}
	t.Logf("%v of %v faults are found", found, len(files))
	assert.GreaterOrEqual(t, found, 19)
}

// slip plants the first kind, from a given one on, that a file has a place for.
func slip(t *testing.T, path string, first int, random *rand.Rand) string {
	text := read(t, path)
	for i := range slips {
		s := slips[(first+i)%len(slips)]
		pattern := regexp.MustCompile("(?m)" + s.from)
		if places := pattern.FindAllStringSubmatchIndex(text, -1); places != nil {
			at := places[random.Intn(len(places))]
			write(t, path, text[:at[0]]+string(pattern.ExpandString(nil, s.to, text, at))+text[at[1]:])
			return fmt.Sprintf("%v in line %v", s.kind, 1+strings.Count(text[:at[0]], "\n"))
		}
	}
	require.FailNow(t, path+" has no place for a fault")
	return ""
}

func runAudit(ctx context.Context, cfg Config) (*audit.Report, error) {
	if err := Audit(ctx, cfg, io.Discard, AuditOptions{}); err != nil && !errors.Is(err, ErrFindings) {
		return nil, err
	}
	return audit.Load(cfg.Workdir)
}
