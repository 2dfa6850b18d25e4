// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package flow follows a system call's arguments through the kernel's code.
//
// It is an abstract interpreter that passes over each statement once. With a symbolic command it finds
// what the command is compared with. With a fixed command it takes only that command's branches, and
// records what the code does with the user's data. It knows C and the kernel's basic library, and no driver.
package flow

import (
	"cmp"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
)

// Query says where to start, and what comes in.
type Query struct {
	Entry   *ctree.Decl
	Params  map[int]Input
	Members map[Member]Input // Inputs that arrive in a struct, such as socket.type.
	// Bindings say which driver's operations stand behind a framework's function pointers.
	Bindings map[Member]Expr
	// Examples name, for function pointers that many drivers fill, one function that most of them use.
	Examples map[Member]string
	// Own, if set, is the binding below which comparisons count. The others are the framework's.
	Own Member
	// Near are units whose operation tables may stand behind the pointers that Bindings leave open.
	Near []*ctree.Unit
	// Carriers are records that are followed into callees for what hangs off them, such as msghdr.
	Carriers []string
	// Stream is set for a write or a send, whose data comes from an iov_iter.
	Stream bool
	// InSockopt is set if Arg and Length are no parameters, but come in a struct sockopt.
	InSockopt bool
	// Stop names functions that are not entered, because they are described in their own right.
	Stop map[string]bool
	// Greatest, if set, says what an expression in a function is at most, if all that it can be is constants.
	Greatest func(fn *ctree.Decl, n *ctree.Node) (int64, bool)
	// Tags are places in the user's data that have one value in this run.
	Tags []Tag
	// Message is set if Entry takes a netlink message. Params are then found by their types.
	Message *Message
}

// Member names a field of a record.
type Member struct{ Record, Field string }

// Expr is an expression with the unit that gives its names their meaning.
type Expr struct {
	Unit *ctree.Unit
	Node *ctree.Node
}

// Input is the value of a parameter or a member.
type Input struct {
	kind  inputKind
	value int64
}

type inputKind int

const (
	inputSymbolic inputKind = iota + 1
	inputFixed
	inputKnown
	inputArg
	inputLength
	inputCopy
	inputPayload
	inputPosition
	inputAmong
	inputFlags
)

// Symbolic is the command whose values are sought.
func Symbolic() Input { return Input{kind: inputSymbolic} }

// Fixed is a command, level or type that has one value.
func Fixed(value int64) Input { return Input{inputFixed, value} }

// Known is a value that holds for the descriptor, such as a socket's family, and is no command.
func Known(value int64) Input { return Input{inputKnown, value} }

// Among is one of some values under 64, as Known is one value.
func Among(values ...int64) Input {
	input := Input{kind: inputAmong}
	for _, v := range values {
		input.value |= 1 << v
	}
	return input
}

// Position points to a file's position.
func Position() Input { return Input{kind: inputPosition} }

// Arg is the user's argument as it was passed: a number or a pointer to user memory.
func Arg() Input { return Input{kind: inputArg} }

// Length is the size that goes with Arg, or a pointer to it.
func Length() Input { return Input{kind: inputLength} }

// Flags are those of a send or a receive.
func Flags() Input { return Input{kind: inputFlags} }

// Copy points to a copy of the user's argument that the caller has made.
func Copy() Input { return Input{kind: inputCopy} }

// Payload, for a Member with no Field, says that the argument's copy follows that record in memory.
func Payload() Input { return Input{kind: inputPayload} }

// Run answers a query.
func Run(code *source.Code, q *Query) *Trace {
	r := &run{code: code, summaries: map[string]*object{}, globals: map[*ctree.Decl]*object{},
		calls: map[callKey]outcome{}, remotes: map[*Slot]*object{}, position: new(Slot),
		touched: map[Touch]bool{}, tested: map[Touch]bool{}}
	r.Trace = &Trace{Arg: new(Slot), Length: new(Slot), Flags: new(Slot), Fields: map[FieldKey]*Slot{}, query: q,
		Kept: map[Member]*Token{}, Casts: map[FieldKey][]*ctree.Type{}}
	if q.Message != nil {
		r.finish(r.runMessage())
		return r.Trace
	}
	args := make([]value, q.Entry.Params)
	for i, input := range q.Params {
		isWrapped := q.InSockopt && (input.kind == inputArg || input.kind == inputLength)
		if i >= 0 && i < len(args) && !isWrapped {
			args[i] = r.input(input)
		}
		r.searching = r.searching || input.kind == inputSymbolic
	}
	for _, input := range q.Members {
		r.searching = r.searching || input.kind == inputSymbolic
	}
	r.finish(r.enter(&frame{run: r, own: q.Own == Member{}, decl: q.Entry}, q.Entry, args))
	return r.Trace
}

// run is the state of one query that all frames share.
type run struct {
	*Trace
	code      *source.Code
	searching bool // The command is symbolic.
	steps     int
	touched   map[Touch]bool
	tested    map[Touch]bool

	summaries map[string]*object // One object stands for all instances of a record whose origin is unknown.
	globals   map[*ctree.Decl]*object
	remotes   map[*Slot]*object // User memory, by the pointer to it.
	position  *Slot
	calls     map[callKey]outcome
	argCopy   *object
	copies    []copied
	options   []option
	files     []*Token
	fds       []*Token
	installed []*Token // The files that have got a descriptor.
	taken     *Token   // The descriptor that was looked up last.

	headers                      []header
	filings                      []filing
	lengthUnit                   int64 // What the code divides the length by.
	conversions                  []conversion
	packet                       *object // What was first put into an sk_buff.
	isPacketBegun, isPacketMoved bool
}

func (r *run) input(input Input) value {
	switch input.kind {
	case inputSymbolic:
		return selector{allBits}
	case inputFixed:
		return number{val: input.value, command: true}
	case inputKnown:
		return number{val: input.value}
	case inputAmong:
		return among{uint64(input.value)}
	case inputPosition:
		return ref{&object{alias: r.position}}
	case inputArg:
		return data{slot: r.Arg, scale: 1}
	case inputFlags:
		return data{slot: r.Flags, scale: 1}
	case inputLength:
		return data{slot: r.Length, scale: 1}
	}
	if r.argCopy == nil {
		r.argCopy = &object{mirror: r.Arg.buffer()}
		r.Arg.Pointee.In = true
		r.copies = append(r.copies, copied{buffer: r.Arg.Pointee, kernel: r.argCopy})
	}
	return ref{r.argCopy}
}

func (r *run) finish(o outcome) {
	result := o.result
	for _, s := range cmp.Or(o.sound, limitsOf()).spans {
		s.record()
	}
	r.Refused = isFailure(result)
	for _, fd := range r.fds {
		if fd.Ops.Node == nil && len(r.files) == 1 {
			fd.Ops = r.files[0].Ops
		}
	}
	if token, ok := result.(*Token); ok && token.allocated && !token.isFile {
		r.Returns = token
	}
	r.chooseTypes()
	r.markArrays()
	r.typePacket()
	r.typeKinds()
	r.linkLayers()
	r.shareFields()
	for _, slot := range r.Fields {
		slot.Consumed = slot.Consumed || r.Opaque || r.Stored || r.Truncated
	}
	r.listOptions()
}
