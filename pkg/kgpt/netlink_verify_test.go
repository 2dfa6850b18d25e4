// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kgpt

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/manager"
	"github.com/google/syzkaller/pkg/kgpt/internal/guest/verdict"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// harbour is a scripted manager whose guest has the family "ferry". Booking needs FERRY_A_FLAGS, which the source does
// not show, loading is refused, and the dump gets no reply. sendmsg itself always succeeds.
type harbour struct {
	*testing.T
	cfg   Config
	isOld bool // It returns no replies.
}

func (h *harbour) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	reply, text := map[string]any{"version": 1}, read(h.T, h.cfg.Out, ferryFile)
	switch r.URL.Path {
	case "/reload":
		reply["phase"], reply["live"] = "fuzzing", store.Hash(text)
	case "/syscalls":
		var calls []manager.Syscall
		text += "socket$nl_generic\nsocket$inet_udp\nioctl$sock_SIOCGIFINDEX\n"
		for _, name := range regexp.MustCompile(`(?m)^\w+\$\w+`).FindAllString(text, -1) {
			calls = append(calls, manager.Syscall{Name: name, Enabled: true})
		}
		reply["calls"] = calls
	case "/run":
		var calls []manager.Call
		for _, line := range regexp.MustCompile(`(?m)^\w.*`).FindAllString(string(body), -1) {
			calls = append(calls, manager.Call{Executed: true, Finished: true, Reply: ferryReply(line)})
		}
		reply["status"], reply["program"], reply["calls"], reply["replies"] = "finished", string(body), calls, !h.isOld
	}
	require.NoError(h, json.NewEncoder(out).Encode(reply))
}

func ferryReply(line string) []byte {
	const attrMessage, attrMissing, ferryFlags = 1, 5, 4
	switch {
	case !strings.HasPrefix(line, "sendmsg") || strings.Contains(line, "_dump("):
		return nil
	case strings.Contains(line, "_LOAD("):
		return ack(syscall.EBUSY, attrMessage, "Tide is out\x00")
	case strings.Contains(line, "_BOOK(") && !regexp.MustCompile(`\{\w+, 0x4, `).MatchString(line):
		return ack(syscall.EINVAL, attrMissing, string([]byte{ferryFlags, 0, 0, 0}))
	}
	return ack(0, attrMessage, "")
}

// ack is an NLMSG_ERROR with NLM_F_CAPPED, NLM_F_ACK_TLVS and one attribute.
func ack(errno syscall.Errno, attr uint16, payload string) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, struct {
		Size           uint32
		Kind, Flags    uint16
		_              uint64
		Error          int32
		_              [16]byte
		AttrSize, Attr uint16
	}{Kind: 2, Flags: 0x300, Error: -int32(errno), AttrSize: uint16(4 + len(payload)), Attr: attr})
	return append(data, payload...)
}

func verifyFerry(t *testing.T, isOld, repair bool) (Config, string, error) {
	t.Parallel()
	h := &harbour{T: t, isOld: isOld}
	h.cfg, _ = withSyzkaller(t, toyKernel(t, "netlink"))
	h.cfg.Arch, h.cfg.Out = "amd64", t.TempDir()
	write(t, filepath.Join(h.cfg.Syzkaller, "sys/linux/socket.txt"), "socket$nl_generic() sock_nl_generic\n")
	write(t, filepath.Join(h.cfg.Syzkaller, "sys/linux/socket.txt.const"), "arches = amd64\n__NR_socket = 41\n")
	return h.verify(repair)
}

func (h *harbour) verify(repair bool) (Config, string, error) {
	generate(h.T, h.cfg, "ferry")
	server := httptest.NewServer(h)
	defer server.Close()
	var out bytes.Buffer
	cfg := h.cfg
	cfg.Log = &out
	err := Verify(h.Context(), cfg, &out, server.URL, repair)
	return h.cfg, out.String(), err
}

func TestVerdictsFollowAcks(t *testing.T) {
	cfg, out, err := verifyFerry(t, false, false)
	require.ErrorIs(t, err, ErrFindings, out)
	assert.Regexp(t, `FERRY_CMD_LOAD +refused .*Tide is out; errno 16`, out)
	assert.Regexp(t, `FERRY_CMD_FIND_dump +not reached .*without an ack`, out)
	verdicts := handlerNamed(t, cfg, "nl_ferry").Verdicts
	assert.Equal(t, verdict.Succeeded, verdicts["sendmsg$FERRY_CMD_FIND"].Outcome)
	assert.Regexp(t, `FERRY_CMD_BOOK .*FERRY_A_FLAGS`, out)
	for name, seed := range contents(t, filepath.Join(cfg.Workdir, "seeds")) {
		assert.NotContains(t, seed, "FERRY_CMD_LOAD", name)
	}
}

func TestRepairByExtendedAck(t *testing.T) {
	cfg, out, err := verifyFerry(t, false, true)
	require.ErrorIs(t, err, ErrFindings, out)
	assert.Regexp(t, `kept: .*FERRY_A_FLAGS`, out)
	assert.Equal(t, verdict.Succeeded, handlerNamed(t, cfg, "nl_ferry").Verdicts["sendmsg$FERRY_CMD_BOOK"].Outcome)
	repaired := read(t, cfg.Out, ferryFile)
	assert.Regexp(t, `\{\n\tFERRY_A_FLAGS\s`, repaired, "it is a field, and so always sent")
	generate(t, cfg, "ferry")
	assert.Equal(t, repaired, read(t, cfg.Out, ferryFile))
}

func TestManagerWithoutReplies(t *testing.T) {
	cfg, _, err := verifyFerry(t, true, false)
	require.ErrorContains(t, err, "build syz-manager again")
	assert.NotContains(t, handlerNamed(t, cfg, "nl_ferry").Verdicts, "sendmsg$FERRY_CMD_FIND")
}

func TestMessagesNeedACheckout(t *testing.T) {
	t.Parallel()
	_, out, err := (&harbour{T: t, cfg: toyKernel(t, "netlink")}).verify(false)
	require.NoError(t, err)
	assert.Regexp(t, `FERRY_CMD_LOAD +not tried .*pass -syzkaller`, out)
}
