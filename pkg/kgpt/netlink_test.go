// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verify"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const ferryFile = "socket_netlink_generic_ferry_kgpt.txt"

// netlinkByHand has one of ferry's commands whole and one in part, and the kind "plank" under another name.
const netlinkByHand = `resource ferry_id[int16]

syz_genetlink_get_family_id$boat(name ptr[in, string["ferry"]], fd sock_nl_generic) ferry_id
sendmsg$BOOK(fd sock_nl_generic, m ptr[in, msghdr_netlink[message[ferry_id, genlmsghdr_t[FERRY_CMD_BOOK], ferry_any]]])
sendmsg$FIND(fd sock_nl_generic, m ptr[in, msghdr_netlink[message[ferry_id, genlmsghdr_t[FERRY_CMD_FIND], ferry_any]]])
sendmsg$LINK(fd sock_nl_route, msg ptr[in, msghdr_netlink[message[const[RTM_NEWLINK, int16], int32, link_any]]])

type message[TYPE, HEAD, ATTRS] {
	size	len[parent, int32]
	kind	TYPE
	flags	int16
	rest	int64
	head	HEAD
	attrs	array[ATTRS]
} [packed]

ferry_any [
	index	nlattr[FERRY_A_IFINDEX, ifindex]
	name	nlattr[FERRY_A_IFNAME, devname]
	seats	nlattr[FERRY_A_SEATS, int8]
	route	nlattr[FERRY_A_ROUTE, nlattr[ROUTE_A_KNOTS, int32]]
	berth	nlattr[FERRY_A_BERTH_ID, int32]
] [varlen]

link_any [
	info	nlnest[IFLA_LINKINFO, board]
] [varlen]

board {
	kind	nlattr[IFLA_INFO_KIND, string["board"]]
	data	nlnest[IFLA_INFO_DATA, nlattr[IFLA_PLANK_WIDTH, int16]]
} [packed]
`

func halfDescribed(t *testing.T) (cfg Config, dir string) {
	cfg, dir = withSyzkaller(t, toyKernel(t, "netlink"))
	cfg.Arch = "amd64"
	write(t, filepath.Join(dir, "netlink.txt"), netlinkByHand)
	write(t, filepath.Join(dir, "netlink.txt.const"), "arches = amd64\nFERRY_CMD_BOOK = 1\nFERRY_CMD_FIND = 2\n"+
		"FERRY_A_IFINDEX = 1\nFERRY_A_IFNAME = 2\nFERRY_A_SEATS = 3\nFERRY_A_ROUTE = 7\nROUTE_A_KNOTS = 1\n"+
		"FERRY_A_BERTH_ID = 14\nRTM_NEWLINK = 16\nIFLA_LINKINFO = 18\nIFLA_INFO_KIND = 1\nIFLA_INFO_DATA = 2\n"+
		"IFLA_PLANK_WIDTH = 1\n__NR_sendmsg = 46\n")
	return cfg, dir
}

func TestNetlinkSelectors(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "netlink")
	for selector, file := range map[string]string{"ferry": ferryFile, "nl_ferry": ferryFile, "FERRY_CMD_LOAD": ferryFile,
		"Tug-1": "socket_netlink_generic_tug_1_kgpt.txt", "plank": "socket_netlink_route_plank_kgpt.txt",
		"net/toy": "socket_netlink_route_toy_address_kgpt.txt"} {
		cfg.Out = t.TempDir()
		generate(t, cfg, selector)
		assert.FileExists(t, filepath.Join(cfg.Out, file), selector)
		assert.Len(t, contents(t, cfg.Out), 2, selector)
	}
	generate(t, cfg, "ferry")
	assert.Equal(t, iface.Netlink, handlerNamed(t, cfg, "nl_ferry").Kind)
	var out bytes.Buffer
	require.NoError(t, Explain(cfg, &out, "FERRY_CMD_BOOK"))
	assert.Contains(t, out.String(), "[FERRY_A_SEATS] = { .type = NLA_U16")
}

func TestOnlyTheMissingAttributesArePrinted(t *testing.T) {
	t.Parallel()
	cfg, dir := halfDescribed(t)
	generate(t, cfg, "ferry")
	text := flat(read(t, dir, ferryFile))
	for _, part := range []string{"type ferry_id", "sendmsg$FERRY_CMD_LOAD(", "sendmsg$FERRY_CMD_BOOK(",
		"nlattr[FERRY_A_PORT, sock_port]", "nlattr[ROUTE_A_MAC, mac_addr]", "nlattr[FERRY_A_SEATS, int16[1:"} {
		assert.Contains(t, text, part)
	}
	for _, absent := range []string{"FERRY_CMD_FIND", "syz_genetlink_get_family_id", "resource"} {
		assert.NotContains(t, text, absent)
	}
}

func TestAuditOfNetlink(t *testing.T) {
	t.Parallel()
	cfg, dir := halfDescribed(t)
	cfg.Selectors = []string{"ferry", "plank"}
	// The kernel has this kind, which is not selected.
	write(t, filepath.Join(dir, "netlink.txt"), strings.Replace(netlinkByHand, "\tinfo\t",
		"\trope\tnlnest[IFLA_LINKINFO, rope]\n\tinfo\t", 1)+
		strings.ReplaceAll(netlinkByHand[strings.Index(netlinkByHand, "\nboard {"):], "board", "rope"))
	var out bytes.Buffer
	require.ErrorIs(t, Audit(t.Context(), cfg, &out, AuditOptions{}), ErrFindings)
	for _, want := range []string{`:20: error: FERRY_A_SEATS: .*\[attribute-size`,
		`:21: error: FERRY_A_ROUTE: .*\[nest-flag`,
		`:31: error: board: .*is "plank" \[kind`, `3 calls: 3 errors`} {
		assert.Regexp(t, want, out.String())
	}
	assert.Contains(t, read(t, cfg.Workdir, "audit.json"), `"subject": "FERRY_A_PORT"`)
	assert.Contains(t, read(t, cfg.Workdir, "audit.json"), `"subject": "sendmsg$FERRY_CMD_LOAD"`)
}

func TestAuditOfAFamilyWithNoMessage(t *testing.T) {
	t.Parallel()
	cfg, _ := halfDescribed(t)
	generate(t, cfg, "Tug-1")
	cfg.Selectors = []string{"ferry", "Tug-1"}
	assert.Contains(t, audited(t, cfg), "2 calls: 2 errors")
}

func TestDiffOfNetlink(t *testing.T) {
	t.Parallel()
	cfg, _ := halfDescribed(t)
	commit(t, cfg.SourceDir, "base")
	replace(t, filepath.Join(cfg.SourceDir, "net/ferry/ferry.c"), "return nla_get_u32(info->attrs[FERRY_A_BERTH_ID]);",
		"return nla_get_u32(info->attrs[FERRY_A_BERTH_ID]) + !!info->attrs[FERRY_A_REPLY];")
	commit(t, cfg.SourceDir, "attribute")
	lines, gates := changesIn(t, cfg, "base..attribute")
	assert.Contains(t, lines, "added attribute FERRY_A_REPLY: no")
	assert.True(t, gates)
	generate(t, cfg, "net/ferry")
	lines, gates = changesIn(t, cfg, "base..attribute")
	assert.Contains(t, lines, "added attribute FERRY_A_REPLY: generated")
	assert.False(t, gates)
}

func TestStatementsOnAttributes(t *testing.T) {
	t.Parallel()
	cfg := toyKernel(t, "netlink")
	write(t, filepath.Join(cfg.Out, "socket_netlink_generic_ferry_kgpt.statements.yaml"), `version: 1
sections:
  - by: person
    statements:
      - {kind: needs, name: sendmsg$FERRY_CMD_BOOK, value: ROUTE_A_MAC}
      - {kind: set, name: ferry_cmd_book_request.FERRY_A_SEATS, value: "nlattr[FERRY_A_SEATS, int16[2:8]]"}
      - {kind: needs, name: sendmsg$FERRY_CMD_LOAD, value: FERRY_A_PORT}
`)
	assert.Regexp(t, `set aside: .*has no attribute FERRY_A_PORT`, generate(t, cfg, "ferry"))
	assert.Len(t, readReport(t, cfg).SetAside, 1)
	assert.Contains(t, flat(read(t, cfg.Out, ferryFile)), "nlattr[FERRY_A_SEATS, int16[2:8]]")
	set, err := verify.Load(cfg.Workdir, "", "", []string{"ferry"})
	require.NoError(t, err)
	var types []string
	for _, slot := range set.Builder.Build(nil, program.Step{Call: "sendmsg$FERRY_CMD_BOOK"}).Trials[0].Slots {
		if slot.Field == "kind" {
			types = append(types, slot.Type.Values[0].Text)
		}
	}
	assert.Equal(t, []string{"FERRY_A_SEATS", "FERRY_A_IFINDEX", "FERRY_A_ROUTE", "ROUTE_A_KNOTS", "ROUTE_A_MAC"}, types)
}
