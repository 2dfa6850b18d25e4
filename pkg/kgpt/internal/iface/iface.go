// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package iface is the data model: what is known about the kernel's interfaces, and who says so.
// Extraction writes it; descriptions, reports and explanations are views of it.
package iface

import (
	"slices"
	"strings"
)

// Kernel is all the interfaces that one run found.
type Kernel struct {
	Version string
	Arch    string
	Groups  []*Group
	// NotCompiled are selected files with handlers in them that the configuration leaves out.
	NotCompiled []string
	// NotRead are selected files with handlers in Rust.
	NotRead []string
}

// Group is the handlers that share a description file, with their types.
type Group struct {
	Name     string     `json:"name,omitzero"`
	Kind     Kind       `json:"kind,omitzero"`
	Handlers []*Handler `json:"handlers,omitzero"`
	Structs  []*Struct  `json:"structs,omitzero"`
	// Special has, for each of its ids, the values that mean something although no call makes them.
	Special map[string][]Const `json:"special,omitzero"`
}

// Kind says how user space gets at a handler.
type Kind string

const (
	Device     Kind = "device"
	FileSystem Kind = "filesystem"
	Socket     Kind = "socket"
	Netlink    Kind = "netlink"
)

// Handler is the code behind one kind of descriptor.
type Handler struct {
	Name string `json:"name,omitzero"`
	// Symbol is the kernel's name for it: its table of operations, or its function.
	Symbol   string   `json:"symbol,omitzero"`
	Evidence Evidence `json:"evidence,omitzero"`
	// Tables are the variables that hold its operations. Unit is the compiled file that has the first.
	Tables   []string `json:"tables,omitzero"`
	Unit     string   `json:"unit,omitzero"`
	Selected bool     `json:"selected,omitzero"` // Otherwise it is here because a selected handler needs it.

	// Resource is the descriptor that its calls take. It is declared here if Base is set; if not,
	// it is another handler's, or one of syzkaller's core types.
	Resource string  `json:"resource,omitzero"`
	Base     string  `json:"base,omitzero"`
	Paths    []Path  `json:"paths,omitzero"`
	Triple   *Triple `json:"triple,omitzero"`
	// Netlink is set if its calls send netlink messages. Resource is then syzkaller's socket for their protocol.
	Netlink *Family `json:"netlink,omitzero"`
	// OpenFlags are the ways to open its paths that differ for the driver. Without them, any flags are tried.
	OpenFlags []Const `json:"open_flags,omitzero"`
	Calls     []*Call `json:"calls,omitzero"`

	// Incomplete is set if some of its source could not be read, so that it may have more than was found.
	Incomplete bool `json:"incomplete,omitzero"`
	// Unread is set if it has failed, and that may be why.
	Unread bool `json:"unread,omitzero"`
	// Disabled is set if the fuzzer must never use it, and Hazardous if opening it can end the test machine.
	Disabled  bool `json:"disabled,omitzero"`
	Hazardous bool `json:"hazardous,omitzero"`
	// InitNet is set for a socket that exists only in the first network namespace.
	InitNet bool `json:"init_net,omitzero"`
	// Ifindex is syzkaller's resource for the only kind of network device that it takes, if there is such.
	Ifindex string `json:"ifindex,omitzero"`
	// LacksPath and LacksCommands are set where the rules know that they have missed something.
	LacksPath     bool `json:"lacks_path,omitzero"`
	LacksCommands bool `json:"lacks_commands,omitzero"`

	Outcome Outcome  `json:"outcome,omitzero"`
	Reasons []string `json:"reasons,omitzero"` // What is left, why there is nothing, or at which step it failed.
	// Left has those of the reasons that no better type of an argument can cure.
	Left []string `json:"left,omitzero"`
	// Unknown has the places where its calls hand the user's data to something that the rules do not understand.
	Unknown []Unknown `json:"unknown,omitzero"`
	// AlwaysFail names the commands that are left out, since this configuration refuses them on every path.
	AlwaysFail []string `json:"always_fail,omitzero"`
	// Unreachable counts the calls that are left out, since no way to open the handler is known.
	Unreachable int `json:"unreachable,omitzero"`
}

// Unknown is such a place. Whole is set if more than a number is lost there.
type Unknown struct {
	Name  string `json:"name"`
	File  string `json:"file"`
	Line  int    `json:"line"`
	Whole bool   `json:"whole,omitzero"`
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
	Pattern string `json:"pattern,omitzero"`
	// PerProcess is set if the driver makes several such nodes, so that each fuzzing process can have its own.
	PerProcess bool `json:"per_process,omitzero"`
	// Stated is set if a statement gives it, and the rules have not found it.
	Stated   bool     `json:"stated,omitzero"`
	Evidence Evidence `json:"evidence,omitzero"`
}

// Triple is the arguments of socket(2). Any of the types goes with any of the protocols.
type Triple struct {
	Family    Const   `json:"family,omitzero"`
	Types     []Const `json:"types,omitzero"`
	Protocols []Const `json:"protocols,omitzero"`
	// Ranged is set if Protocols are the first and the last of a range.
	Ranged bool `json:"ranged,omitzero"`
	// Pairs is set if socketpair(2) makes two that are connected.
	Pairs bool `json:"pairs,omitzero"`
	// Singled are the protocols of that range for which the socket's code does something of their own.
	Singled  []Const  `json:"singled,omitzero"`
	Evidence Evidence `json:"evidence,omitzero"`
}

// Call is one use of a system call on a handler's descriptor.
type Call struct {
	Syscall string `json:"syscall,omitzero"`
	// Variant is what follows the '$' in the call's name.
	Variant string `json:"variant,omitzero"`
	Command *Const `json:"command,omitzero"` // Of an ioctl or a socket option.
	Level   *Const `json:"level,omitzero"`
	// Arg is an ioctl's argument, an option's value, the buffer of a read or a write, or an address.
	// It is nil if the kernel ignores it.
	Arg *Type `json:"arg,omitzero"`
	// Flags, if set, are those of an mmap, a send or a receive with which it can succeed.
	Flags []Const `json:"flags,omitzero"`
	// Offset is that of an mmap, unless it may be any.
	Offset *Type `json:"offset,omitzero"`
	// Encoded is the size that the command's number claims for the argument, if it claims one.
	Encoded  int64      `json:"encoded,omitzero"`
	Messages []*Message `json:"messages,omitzero"` // The control messages of sendmsg.
	Payload  *Type      `json:"payload,omitzero"`  // What sendmsg and sendto send, if the code looks at it.
	Request  *Request   `json:"request,omitzero"`  // Set if that is a netlink message.
	Returns  *Type      `json:"returns,omitzero"`
	Evidence Evidence   `json:"evidence,omitzero"`
	Code     []Touch    `json:"-"`
	Tests    []Touch    `json:"-"` // The ifs and switches that test its data.
	// Hazardous is set if it can end the test machine, although it is described rightly.
	Hazardous bool `json:"hazardous,omitzero"`
	// Sleep is for how many milliseconds its code may sleep before it goes on.
	Sleep int64 `json:"sleep,omitzero"`
	// Parsed is set if the kernel gives a meaning to what it writes or sends.
	Parsed bool `json:"parsed,omitzero"`
	// Forwarded is set if Arg goes on to code that is not followed, and so may be more than a number.
	Forwarded bool `json:"forwarded,omitzero"`
	// Untyped is set while nothing is known of Arg.
	Untyped bool `json:"untyped,omitzero"`
}

// Touch is a line that handles a call's command or its data.
type Touch struct {
	Unit, File string
	Line       int
	Field      string // The field of the user's data that it uses, if any.
}

// Message is a control message.
type Message struct {
	Level    Const    `json:"level,omitzero"`
	Kind     Const    `json:"kind,omitzero"`
	Data     *Type    `json:"data,omitzero"`
	Evidence Evidence `json:"evidence,omitzero"`
	Code     []Touch  `json:"code,omitzero"`
}

// Const is a number, with the kernel's name for it if it has one.
type Const struct {
	Name  string `json:"name,omitzero"`
	Value int64  `json:"value,omitzero"`
	// Header defines Name, or the macro in Expr. It is "" if only a .c file does.
	Header string `json:"header,omitzero"`
	// Needs lists, with spaces between, the other headers whose types and macros the value is made from.
	Needs string `json:"needs,omitzero"`
	// Expr is set if the name is ours, for an application of a macro such as EVIOCGNAME(256).
	Expr string `json:"expr,omitzero"`
}

// Evidence says who makes a statement, and on which line of the kernel it rests.
type Evidence struct {
	By   string `json:"by,omitzero"`
	File string `json:"file,omitzero"`
	Line int    `json:"line,omitzero"`
	Note string `json:"note,omitzero"`
	// Guess is set if it rests on a name alone, so that a model which reads the code may know better.
	Guess bool `json:"guess,omitzero"`
	// Claimed is set if only the command's number promises it, and no code has been seen to use it so.
	Claimed bool `json:"claimed,omitzero"`
	// Statement is the one that it comes from, if it is not by rule.
	Statement *Statement `json:"-"`
	// Model names the language model, if one says so.
	Model string `json:"model,omitzero"`
}

// Who makes statements.
const (
	ByClang  = "clang" // It follows from the source by rule.
	ByModel  = "model"
	ByRun    = "run" // A running kernel has shown it.
	ByPerson = "person"
)

// Key identifies a handler whatever it is called.
func (h *Handler) Key() string {
	return strings.Join(append([]string{h.Evidence.File, h.Symbol}, h.Tables...), " ")
}

// Judge gives a handler that has calls its outcome, from what is left, and from what its arguments leave open.
func (g *Group) Judge(h *Handler) {
	var raw, doubtful []string
	var types []*Type
	for _, c := range h.Calls {
		types = append(types, c.Types()...)
		if c.Command != nil && c.Arg != nil && c.Arg.Kind == Pointer && c.Arg.Elem.IsRaw() && c.Arg.Elem.Count == 0 &&
			c.Arg.Elem.MaxCount == 0 {
			raw = append(raw, c.Variant)
		} else if c.Parsed && (c.Syscall == "write" && c.Arg.Elem.IsRaw() || c.Syscall != "write" && !c.HasTypedPayload()) {
			raw = append(raw, c.Name())
		}
		for _, a := range g.Attrs(c.Payload) {
			if a.IsUntyped() && a.Name() != "" && !slices.Contains(raw, a.Name()) {
				raw = append(raw, a.Name())
			}
		}
	}
	h.Outcome, h.Reasons = Described, slices.Clone(h.Left)
	if raw != nil {
		h.Reasons = append(h.Reasons, "the argument is plain bytes in "+strings.Join(raw, ", "))
	}
	for _, s := range g.Reach(types, nil) {
		for _, f := range s.Fields {
			if name := s.CName + "." + f.Name; f.Type.Doubtful && !slices.Contains(doubtful, name) {
				doubtful = append(doubtful, name)
			}
		}
	}
	if doubtful != nil {
		h.Reasons = append(h.Reasons, "the kernel tests what is left free in "+strings.Join(doubtful, ", "))
	}
	if len(h.Reasons) != 0 {
		h.Outcome = Partly
	}
}

// Handler returns the group's handler that another is a copy of.
func (g *Group) Handler(h *Handler) *Handler {
	return g.Handlers[slices.IndexFunc(g.Handlers, func(other *Handler) bool { return other.Key() == h.Key() })]
}

// Origin is the table of operations, or the function, that some calls of a description are from.
type Origin struct{ Symbol, File string }

// IsSelected says whether one of the group's handlers is.
func (g *Group) IsSelected() bool {
	return slices.ContainsFunc(g.Handlers, func(h *Handler) bool { return h.Selected })
}
