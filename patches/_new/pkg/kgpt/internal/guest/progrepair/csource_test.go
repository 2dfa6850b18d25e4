// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"fmt"
	"testing"

	"github.com/google/syzkaller/pkg/csource"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReproducerInC(t *testing.T) {
	for _, opts := range []csource.Options{
		{Procs: 1, Slowdown: 1},
		{Threaded: true, Repeat: true, RepeatTimes: 3, Procs: 2, Slowdown: 10, Sandbox: "none", SandboxArg: -1,
			IEEE802154: true, UseTmpDir: true, LegacyOptions: csource.LegacyOptions{Fault: true, FaultNth: 2}},
	} {
		read, err := readOptions(fmt.Sprintf("# %+v", opts))
		require.NoError(t, err)
		assert.Equal(t, opts, read)
	}
	text, err := newLinux(t).C(fmt.Sprintf("# %+v\n", csource.Options{Procs: 1, Slowdown: 1}) + ppp + unit)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)"/dev/ppp.*__NR_ioctl.*0xc004743e`, string(text))

	for header, want := range map[string]string{"": "has none", "# {Later:true}\n": "Later is unknown",
		`# {"threaded":true}` + "\n": "has none", "# {Procs:many}\n": "Procs:many",
		"# {LegacyOptions:1}\n": "LegacyOptions:1"} {
		_, err := newLinux(t).C(header + ppp)
		assert.ErrorContains(t, err, want)
	}
}
