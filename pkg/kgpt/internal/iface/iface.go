// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package iface is the data model: what is known about the kernel's interfaces, and who says so.
// Extraction writes it; descriptions, reports and explanations are views of it.
package iface

import "strings"

// Kernel is all the interfaces that one run found.
type Kernel struct {
	Version string
	Arch    string
	Groups  []*Group
	// Assistant is the language model that was asked, if one was.
	Assistant string
	// NotCompiled are selected files with handlers in them that the configuration leaves out.
	NotCompiled []string
}

// Group is the handlers that share a description file, with their types.
type Group struct {
	Name     string
	Kind     Kind
	Handlers []*Handler
	Structs  []*Struct
}

// Kind says how user space gets at a handler.
type Kind string

const (
	Device     Kind = "device"
	FileSystem Kind = "filesystem"
	Socket     Kind = "socket"
)

// Handler is the code behind one kind of descriptor.
type Handler struct {
	Name string
	// Symbol is the kernel's name for it: its table of operations, or its function.
	Symbol   string
	Evidence Evidence
	// Tables are the variables that hold its operations. Unit is the compiled file that has the first.
	Tables   []string
	Unit     string
	Selected bool // Otherwise it is here because a selected handler needs it.

	// Resource is the descriptor that its calls take. It is declared here if Base is set; if not,
	// it is another handler's, or one of syzkaller's core types.
	Resource string
	Base     string
	Paths    []Path
	Triple   *Triple
	Calls    []*Call

	// Incomplete is set if some of its source could not be read, so that it may have more than was found.
	Incomplete bool
	// Unread is set if it has failed, and that may be why.
	Unread bool
	// LacksPath and LacksCommands are set where the rules know that they have missed something.
	LacksPath, LacksCommands bool

	Outcome Outcome
	Reasons []string // What is left, why there is nothing, or at which step it failed.
	// AlwaysFail names the commands that are left out, since this configuration refuses them on every path.
	AlwaysFail []string
	// Unreachable counts the calls that are left out, since no way to open the handler is known.
	Unreachable int
}

// Outcome is how far a handler got.
type Outcome string

const (
	Described Outcome = "described"
	Partly    Outcome = "partly described"
	Nothing   Outcome = "nothing to describe"
	Failed    Outcome = "failed"
)

// Path is a file to open. Each '#' in it stands for a digit.
type Path struct {
	Pattern  string
	Evidence Evidence
}

// Triple is the arguments of socket(2). Any of the types goes with any of the protocols.
type Triple struct {
	Family    Const
	Types     []Const
	Protocols []Const
	// Ranged is set if Protocols are the first and the last of a range.
	Ranged   bool
	Evidence Evidence
}

// Call is one use of a system call on a handler's descriptor.
type Call struct {
	Syscall string
	// Variant is what follows the '$' in the call's name.
	Variant string
	Command *Const // Of an ioctl or a socket option.
	Level   *Const
	// Arg is an ioctl's argument, an option's value, the buffer of a read or a write, or an address.
	// It is nil if the kernel ignores it.
	Arg *Type
	// Encoded is the size that the command's number claims for the argument, if it claims one.
	Encoded  int64
	Messages []*Message // The control messages of sendmsg.
	Payload  *Type      // What sendmsg and sendto send, if the code looks at it.
	Returns  *Type
	Evidence Evidence
	Code     []Touch
	// Untyped is set while nothing is known of Arg.
	Untyped bool
}

// Touch is a line that handles a call's command or its data.
type Touch struct {
	Unit, File string
	Line       int
	Field      string // The field of the user's data that it uses, if any.
}

// Message is a control message.
type Message struct {
	Level, Kind Const
	Data        *Type
	Evidence    Evidence
	Code        []Touch
}

// Const is a number, with the kernel's name for it if it has one.
type Const struct {
	Name  string
	Value int64
	// Header defines Name, or the macro in Expr. It is "" if only a .c file does.
	Header string
	// Needs lists, with spaces between, the other headers whose types and macros the value is made from.
	Needs string
	// Expr is set if the name is ours, for an application of a macro such as EVIOCGNAME(256).
	Expr string
}

// Evidence says who makes a statement, and on which line of the kernel it rests.
type Evidence struct {
	By   string
	File string
	Line int
	Note string
	// Guess is set if it rests on a name alone, so that a model which reads the code may know better.
	Guess bool
	// Statement identifies what a model said, so that it can be taken back.
	Statement string
}

// ByEncoding is the note on a pointer that the command's number promises, and that no copy has been seen of.
const ByEncoding = "the type that the command encodes"

// Who makes statements.
const (
	ByClang = "clang" // It follows from the source by rule.
	ByModel = "model"
	ByRun   = "run" // A running kernel has shown it.
)

// Key identifies a handler whatever it is called.
func (h *Handler) Key() string {
	return strings.Join(append([]string{h.Evidence.File, h.Symbol}, h.Tables...), " ")
}

// RawReason starts the reason that lists a handler's raw arguments.
const RawReason = "the argument is plain bytes in "

// RawArguments returns, as a reason, the commands that point to bytes of any length, if there are such.
func (h *Handler) RawArguments() []string {
	var raw []string
	for _, c := range h.Calls {
		if c.Command != nil && c.Arg != nil && c.Arg.Kind == Pointer && c.Arg.Elem.IsRaw() && c.Arg.Elem.Count == 0 &&
			c.Arg.Elem.MaxCount == 0 {
			raw = append(raw, c.Variant)
		}
	}
	if raw == nil {
		return nil
	}
	return []string{RawReason + strings.Join(raw, ", ")}
}
