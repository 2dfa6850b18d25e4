// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/flatrpc"
	"github.com/google/syzkaller/pkg/fuzzer/queue"
	"github.com/google/syzkaller/pkg/reload"
	"github.com/google/syzkaller/prog"
)

// sendmsg succeeds even if the kernel refuses a netlink message: the verdict is in the reply. The executor returns no
// memory of a program, so the program is made to receive the replies, and to write them to its standard error.

const (
	// replyArea is far from both the start and the end of a program's memory, which its own data uses.
	replyArea = 0x7f0000e00000
	replySize = 1024
	replyMark = "kgpt replies ..\n"
	// executorCalls is the most that the executor runs in a program.
	executorCalls = 64
)

var netlinkSend = regexp.MustCompile(`^(?:r\d+ = )?sendmsg[$\w]*\((r\d+),`)

// listener is a program that also receives the replies to its netlink messages.
type listener struct {
	*prog.Prog
	// own are the places of the first program's calls, and sends those of its calls that get a reply.
	own, sends []int
}

func sendsToNetlink(c *prog.Call) bool {
	if c.Meta.CallName != "sendmsg" {
		return false
	}
	socket, ok := c.Meta.Args[0].Type.(*prog.ResourceType)
	return ok && (slices.Contains(socket.Desc.Kind, "sock_netlink") || strings.HasPrefix(socket.Desc.Name, "sock_nl_"))
}

// listen returns nil for a program that sends no netlink message.
func listen(p *prog.Prog) (*listener, error) {
	l := new(listener)
	var lines, sockets []string
	own := slices.DeleteFunc(strings.Split(string(p.SerializeVerbose()), "\n"),
		func(line string) bool { return line == "" })
	for i, line := range own {
		match := netlinkSend.FindStringSubmatch(line)
		if match == nil || !sendsToNetlink(p.Calls[i]) {
			l.own, lines = append(l.own, len(lines)), append(lines, line)
			continue
		}
		if socket := match[1]; !slices.Contains(sockets, socket) { // It asks for NETLINK_EXT_ACK.
			sockets, lines = append(sockets, socket), append(lines,
				fmt.Sprintf("setsockopt$netlink_NETLINK_CAP_ACK(%v, 0x10e, 0xb, &(%#x)=0x1, 0x4)", socket, replyArea-4))
		}
		l.own, lines = append(l.own, len(lines)), append(lines, line, receive(match[1], len(l.sends)))
		l.sends = append(l.sends, i)
	}
	if l.sends == nil {
		return nil, nil
	}
	// The executor reads its child's output in small pieces, and only for as long as that runs.
	lines = append(lines, fmt.Sprintf(`write(0x2, &(%#x)="%x", %#x)`, replyArea, replyMark, l.outputSize()),
		fmt.Sprintf("nanosleep(&(%#x)={0x0, 0x989680}, 0x0)", replyArea-16))
	if len(lines) > executorCalls {
		return nil, fmt.Errorf("with the calls that receive its %v replies, the program is too long; send fewer messages",
			len(l.sends))
	}
	var err error
	l.Prog, err = reload.Parse(func() (*prog.Prog, error) {
		return p.Target.Deserialize([]byte(strings.Join(lines, "\n")), prog.NonStrictUnsafe)
	})
	return l, err
}

func (l *listener) outputSize() int { return len(replyMark) + len(l.sends)*replySize }

// receive gives a call that keeps the first reply to message n. It drops some more, so that a dump can end.
func receive(socket string, n int) string {
	const most, scratch, stride, dontWait = 16, replyArea + 0x80000, 0x40, 0x40
	var headers []string
	for i := range most {
		buffer := scratch
		if i == 0 {
			buffer = replyArea + len(replyMark) + n*replySize
		}
		headers = append(headers, fmt.Sprintf(`{{0x0, 0x0, &(%#x)=[{&(%#x)=""/%v, %#[3]x}], 0x1, 0x0, 0x0, 0x0}, 0x0}`,
			scratch+2*replySize+i*stride, buffer, replySize))
	}
	return fmt.Sprintf("recvmmsg(%v, &(%#x)=[%v], %#x, %#x, 0x0)", socket, scratch+4*replySize,
		strings.Join(headers, ", "), most, dontWait)
}

// split takes the added calls out of a result. It returns the first reply to each of the others, and false if the
// output is not all there.
func (l *listener) split(res *queue.Result) (calls []*flatrpc.CallInfo, replies [][]byte, ok bool) {
	start := bytes.LastIndex(res.Output, []byte(replyMark))
	if res.Info == nil || len(res.Info.Calls) != len(l.Calls) || start < 0 || len(res.Output)-start < l.outputSize() {
		return nil, nil, false
	}
	replies = make([][]byte, len(l.own))
	for _, i := range l.own {
		calls = append(calls, res.Info.Calls[i])
	}
	for n, i := range l.sends {
		reply := res.Output[start+len(replyMark)+n*replySize:][:replySize]
		replies[i] = reply[:min(binary.LittleEndian.Uint32(reply), replySize)]
	}
	return calls, replies, true
}
