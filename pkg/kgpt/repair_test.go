// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/assist/llm/llmtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const byHand = `# Written by a person.
resource fd_oven[fd]

openat$oven(fd const[-100], file ptr[in, string["/dev/kiln"]], flags flags[open_flags], mode const[0]) fd_oven
ioctl$LOAD(fd  fd_oven,  cmd const[KILN_LOAD], arg ptr[inout, kiln_load])

kiln_load {
	glaze	int16
	shelf	int16
	steps	len[plans, int32]
	plan	ptr64[in, array[int8]]
	ticket	int32
	spare	int32
}
`

func repairFile(t *testing.T, cfg Config, text string, inPlace bool) (diff, after string, err error) {
	path := filepath.Join(t.TempDir(), "dev_oven.txt")
	write(t, path, text)
	var out bytes.Buffer
	if err = RepairDescription(t.Context(), cfg, &out, path, inPlace); inPlace {
		assert.NoError(t, Check(cfg, new(bytes.Buffer), []string{path}))
	}
	return out.String(), read(t, path), err
}

func TestRepairMechanically(t *testing.T) {
	const call = "\xef\xbb\xbfwrite$a(fd  fd, buf ptr[in, a], len len[buf])\r\n\r\n"
	text := call + "struct a {\r\n\tx u32; // a number\r\n\ty b\r\n}\r\n\r\nb [\r\n\ts string\r\n\tn int8\r\n]\r\n"
	diff, after, err := repairFile(t, Config{}, text, false)
	assert.ErrorContains(t, err, "-w writes them")
	assert.Contains(t, diff, "\n+] [varlen]\n")
	assert.Equal(t, text, after)

	_, after, err = repairFile(t, Config{}, text, true)
	assert.NoError(t, err)
	assert.Equal(t, "write$a(fd  fd, buf ptr[in, a], len len[buf])\n\na {\n# a number\n\tx\tint32\n\ty\tb\n}\n\n"+
		"b [\n\ts\tstring\n\tn\tint8\n] [varlen]\n", after)

	diff, _, err = repairFile(t, Config{}, after, false)
	assert.NoError(t, err)
	assert.Empty(t, diff)
}

func TestRepairLeavesOutOneDeclaration(t *testing.T) {
	_, after, err := repairFile(t, Config{}, "read$a(fd fd, buf ptr[out, what])\nread$b(fd fd)\nread$b(fd fd)\n", true)
	assert.ErrorContains(t, err, "compiles only with 1 declaration turned")
	assert.Equal(t, "# Left out: unknown type what\n#> read$a(fd fd, buf ptr[out, what])\nread$b(fd fd)\n", after)
}

func TestRepairWithModel(t *testing.T) {
	cfg, server := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
		text := strings.Replace(byHand[strings.Index(byHand, "kiln_load {"):], "plans", "plan", 1)
		if !strings.Contains(r.Last(), "it changes the layout") {
			text = strings.Replace(text, "int16", "int8", 1)
		}
		return say(r, "declare | kiln_load | "+text+" | ?")
	})
	_, after, err := repairFile(t, cfg, byHand, true)
	require.NoError(t, err)
	assert.Equal(t, strings.NewReplacer("plans", "plan", "resource",
		"include <uapi/linux/kiln.h>\nresource").Replace(byHand), after)
	require.Len(t, server.Requests(), 2)
	assert.Regexp(t, `(?s)error: len refers to plans.*__u64 plan;`, server.Requests()[0].Last())
}

func TestRepairFallsBackToFacts(t *testing.T) {
	cfg, _ := kilnKernel(t, func(r *llmtest.Request) http.HandlerFunc {
		return say(r, "declare | kiln_load | include </etc/passwd>\nkiln_load {\nx int8\n} | ?")
	})
	_, after, err := repairFile(t, cfg, byHand, true)
	require.NoError(t, err)
	assert.Contains(t, after, "ioctl$LOAD(fd  fd_oven,  cmd")
	assert.Contains(t, after, "\tsteps\tint32\n\tplan\tint64\n")
	assert.NotContains(t, after, "passwd")
}
