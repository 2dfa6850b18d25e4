// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package flow

import (
	"cmp"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/facts/factstest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	clang.RunWorker()
	os.Exit(m.Run())
}

const driver = `-- drivers/pot/pot.c --
#include <linux/fs.h>
struct brew { __u32 size, mode, flags, fd, version, count; __u64 leaves; };
struct pot { long (*pour)(unsigned, unsigned long); struct list_head list; };
long pot_elsewhere(unsigned, unsigned long), unknown(unsigned long);
static long brew(unsigned long arg)
{
	struct brew b;
	__u32 leaves[8];
	if (copy_from_user(&b, (void *)arg, sizeof(b)))
		return -EFAULT;
	if (b.size > 64 || b.version != 2 || b.flags & ~3)
		return -EINVAL;
	if (b.mode == 1 && b.fd > 9)
		return -EINVAL;
	return copy_from_user(leaves, (void *)b.leaves, b.count * sizeof(leaves[0]));
}
long pot_ioctl(struct file *file, unsigned cmd, unsigned long arg)
{
	struct pot *pot = file->private_data;
	__u32 heat = 0;
	switch (cmd) {
	case 1: return brew(arg);
	case 2: return copy_to_user((void *)arg, &heat, sizeof(heat));
	case 3: return -EINVAL;
	case 4: if (arg > 5) return -EINVAL; return 0;
	case 5: return unknown(arg);
	}
	if (_IOC_NR(cmd) == 6)
		return 0;
	return cmd & 0x8000 ? pot->pour(cmd, arg) : pot_elsewhere(cmd, arg);
}
-- drivers/pot/other.c --
#include <linux/fs.h>
long pot_elsewhere(unsigned cmd, unsigned long arg) { return cmd == 7 ? 0 : -ENOTTY; }
`

func pot(t *testing.T) func(command Input) *Trace {
	dir := t.TempDir()
	factstest.Kernel(t, dir, driver)
	code := factstest.Open(t, dir, "cache")
	t.Cleanup(code.Close)
	unit := code.Unit("drivers/pot/pot.c")
	require.Empty(t, unit.Errors)
	return func(command Input) *Trace {
		return Run(code, &Query{Entry: unit.Decl("pot_ioctl"), Params: map[int]Input{1: command, 2: Arg()}})
	}
}

func values(slot *Slot, kind FactKind) (found []int64) {
	for _, fact := range cmp.Or(slot, new(Slot)).Facts {
		if fact.Kind == kind {
			found = append(found, int64(uint32(fact.Value)))
		}
	}
	return slices.Compact(found)
}

func TestSearchFindsCommandsAndHooks(t *testing.T) {
	trace := pot(t)(Symbolic())
	masks := map[uint32]uint32{}
	for _, m := range trace.Matches {
		masks[m.Bits] = m.Mask
	}
	for command, mask := range map[uint32]uint32{1: math.MaxUint32, 5: math.MaxUint32, 6: 0xff, 7: math.MaxUint32} {
		assert.Equal(t, mask, masks[command], "command %v", command)
	}
	assert.Equal(t, []Member{{"pot", "pour"}}, trace.Hooks)
}

func TestFixedCommandTakesItsOwnBranch(t *testing.T) {
	run := pot(t)
	out := run(Fixed(2)).Arg.Pointee
	assert.Equal(t, []any{false, true, int64(4)}, []any{out.In, out.Out, out.Type.Size})
	assert.Empty(t, run(Fixed(2)).Fields)
	assert.True(t, run(Fixed(3)).Refused)
	assert.True(t, run(Fixed(8)).Refused)
	assert.False(t, run(Fixed(7)).Refused)
	number := run(Fixed(4))
	assert.Nil(t, number.Arg.Pointee)
	assert.Equal(t, []int64{5}, values(number.Arg, AtMost))
	assert.False(t, number.Escaped)
	assert.True(t, run(Fixed(5)).Escaped)
}

func TestFactsOfFields(t *testing.T) {
	trace := pot(t)(Fixed(1))
	field := func(name string) *Slot { return trace.Fields[FieldKey{Record: "brew", Field: name}] }
	assert.Equal(t, []int64{64}, values(field("size"), AtMost))
	assert.Equal(t, []int64{2}, values(field("version"), Must))
	assert.Equal(t, []int64{3}, values(field("flags"), OnlyBits))
	assert.Empty(t, values(field("fd"), AtMost), "a limit on one path is none")
	assert.True(t, field("leaves").Pointee.In)
	i := slices.IndexFunc(field("count").Facts, func(f Fact) bool { return f.Kind == Counts })
	require.GreaterOrEqual(t, i, 0)
	assert.Same(t, field("leaves"), field("count").Facts[i].Target)
}
