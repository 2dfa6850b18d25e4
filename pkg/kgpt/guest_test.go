// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/outdir"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A fault changes the first match of a pattern after the start of a declaration. It harms the calls that match
// the last pattern, and is found if one of them is flagged.
var plantedFaults = []struct{ kind, in, from, to, calls string }{
	{"path", "openat$udmabuf", `/dev/udmabuf`, "/dev/udma_buf", `openat\$udmabuf`},
	{"path", "openat$loop_control", `/dev/loop-control`, "/dev/loop/control", `loop_control`},
	{"path", "syz_open_dev$rc_lirc", `/dev/lirc#`, "/dev/rc/lirc#", `open_dev\$rc_lirc`},
	{"path", "syz_open_dev$ppdev", `/dev/parport#`, "/dev/ttyS#", `open_dev\$ppdev`},
	{"command", "ioctl$UI_GET_VERSION", `const\[\w+\]`, "const[0x8004552e]", `UI_GET_VERSION`},
	{"command", "ioctl$EVIOCGID", `const\[\w+\]`, "const[0x80084602]", `EVIOCGID`},
	{"command", "ioctl$PPPIOCGUNIT_kgpt", `const\[\w+\]`, "const[0x40047456]", `PPPIOCGUNIT`},
	{"command", "getsockopt$CAN_RAW_LOOPBACK", `opt const\[\w+\]`, "opt const[33]", `getsockopt\$CAN_RAW_LOOPBACK`},
	{"size", "ioctl$PPPIOCSMRU", `int32`, "int16", `PPPIOCSMRU`},
	{"size", "ioctl$EVIOCGNAME", `, 256\]`, ", 4]", `EVIOCGNAME`},
	{"size", "pps_fdata {", `\ttimeout.*\n`, "", `PPS_FETCH`},
	{"size", "setsockopt$CAN_RAW_RECV_OWN_MSGS", `int32`, "int64", `setsockopt\$CAN_RAW_RECV_OWN_MSGS`},
	{"constant", "dm_ioctl_version {", `DM_VERSION_MAJOR`, "3", `\$DM_`},
	{"constant", "sync_merge_data_kgpt {", `const\[0`, "const[1", `SYNC_IOC_MERGE`},
	{"constant", "sync_set_deadline {", `const\[0`, "const[7", `SYNC_IOC_SET_DEADLINE`},
	{"constant", "setsockopt$CAN_RAW_JOIN_FILTERS", `SOL_CAN_RAW`, "102", `setsockopt\$CAN_RAW_JOIN_FILTERS`},
	{"resource", "ioctl$EVIOCGVERSION", `fd_evdev\w*`, "fd_uinput_kgpt", `EVIOCGVERSION`},
	{"resource", "ioctl$PPS_GETCAP", `fd_pps`, "fd_ppp_kgpt", `PPS_GETCAP`},
	{"resource", "ioctl$SYNC_IOC_FILE_INFO", `fd_sync`, "fd_sw_sync_kgpt", `SYNC_IOC_FILE_INFO`},
	{"resource", "ioctl$VHOST_SET_LOG_FD", `fd_event`, "fd_vhost_net", `VHOST_SET_LOG_FD`},
}

func TestPlantedFaultsInGuest(t *testing.T) {
	fork, guest := os.Getenv("SYZKALLER"), os.Getenv("KGPT_GUEST")
	if fork == "" || guest == "" {
		t.Skip("skipped: set SYZKALLER to a built fork, and KGPT_GUEST to the folder that 'make guest' has made")
	}
	config, err := manager.ReadConfig(filepath.Join(guest, "manager.cfg"))
	require.NoError(t, err)
	cfg := Config{SourceDir: config.Text("kernel_src"), Syzkaller: fork, Workdir: filepath.Join(guest, "test"),
		Out: t.TempDir(), All: true}
	require.NoError(t, os.CopyFS(cfg.Out, os.DirFS(filepath.Join(fork, "sys/linux"))))
	cfg.Selectors = []string{"/dev/udmabuf", "/dev/loop-control", "drivers/media/rc/lirc_dev.c", "drivers/char/ppdev.c",
		"uinput", "drivers/input/evdev.c", "/dev/ppp", "net/can/raw.c", "drivers/pps/pps.c", "/dev/mapper/control",
		"drivers/dma-buf/sw_sync.c", "drivers/dma-buf/sync_file.c", "drivers/vhost/net.c"}
	require.NoError(t, os.RemoveAll(filepath.Join(cfg.Workdir, "verdicts")))
	generate(t, cfg, cfg.Selectors...)
	before := verifyInGuest(t, cfg, config)
	plant(t, cfg.Out)
	after := verifyInGuest(t, cfg, config)

	found, alone := 0, maps.Clone(before)
	for _, fault := range plantedFaults {
		isHarmed, worked, isFlagged := regexp.MustCompile(fault.calls).MatchString, false, false
		for _, call := range slices.Sorted(maps.Keys(before)) {
			if isHarmed(call) {
				delete(alone, call)
				worked = worked || before[call].Outcome == verdict.Succeeded
				isFlagged = isFlagged || after[call].IsFault() && !before[call].IsFault()
			}
		}
		assert.True(t, worked, "%v did not work before", fault.in)
		if t.Logf("%v in %v: flagged: %v", fault.kind, fault.in, isFlagged); isFlagged {
			found++
		}
	}
	assert.GreaterOrEqual(t, found, 18)
	maps.DeleteFunc(alone, func(_ string, v *verdict.Verdict) bool { return v.Outcome != verdict.Succeeded })
	for call := range alone {
		assert.False(t, after[call].IsFault(), "%v: %v", call, after[call].Why())
	}
	t.Logf("%v of %v faults are flagged; %v calls worked, and were left alone", found, len(plantedFaults), len(alone))
}

func plant(t *testing.T, dir string) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*"+outdir.Suffix))
	for _, fault := range plantedFaults {
		pattern := regexp.MustCompile(`(?m)^(` + regexp.QuoteMeta(fault.in) + `(?s:.*?))` + fault.from)
		i := slices.IndexFunc(paths, func(path string) bool { return pattern.MatchString(read(t, path)) })
		require.GreaterOrEqual(t, i, 0, fault.in)
		text := read(t, paths[i])
		at := pattern.FindStringSubmatchIndex(text)
		write(t, paths[i], text[:at[3]]+fault.to+text[at[1]:])
	}
}

func verifyInGuest(t *testing.T, cfg Config, config manager.Config) map[string]*verdict.Verdict {
	set, err := verify.Load(cfg.Workdir, "", "", cfg.Selectors)
	require.NoError(t, err)
	dir := t.TempDir()
	maps.Copy(config, manager.Config{"http": "127.0.0.1:0", "workdir": dir, "syzkaller": cfg.Syzkaller, "reproduce": false,
		"enable_syscalls": set.Needed(), "reload": map[string]any{"descriptions": cfg.Out, "api": true}})
	process, err := manager.Start(t.Context(), config, dir)
	require.NoError(t, err)
	defer process.Stop()
	if err := Verify(t.Context(), cfg, io.Discard, string(process.Client), false); err != nil {
		require.ErrorIs(t, err, ErrFindings)
	}
	verdicts := map[string]*verdict.Verdict{}
	for _, h := range readReport(t, cfg).Handlers {
		maps.Copy(verdicts, h.Verdicts)
	}
	return verdicts
}
