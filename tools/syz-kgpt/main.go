// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// syz-kgpt writes syzkaller descriptions for the drivers and sockets of a Linux source tree.
// The manual is in docs/kgpt.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/google/syzkaller/pkg/kgpt"
	"github.com/google/syzkaller/pkg/kgpt/toolchain"
)

// Exit codes.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitUnfinished  = 3
	exitFindings    = 4
	exitInterrupted = 130
)

// command is a subcommand. Its setup declares flags, and returns what runs once they are parsed.
type command struct {
	name, args, summary string
	setup               func(flags *flag.FlagSet, cfg *kgpt.Config) action
}

type action func(ctx context.Context, args []string, out io.Writer) error

// usageError is a fault in the command line.
type usageError struct{ error }

func commands() []command {
	return []command{
		{"list", "-sourcedir LINUX [flags] [SELECTOR...]", "show the handlers, and how much is described by hand", list},
		{"rank", "-sourcedir LINUX -syzkaller DIR [flags] [SELECTOR...]", "order what the checkout lacks by its code", rank},
		{"config", "-sourcedir LINUX [flags] SELECTOR...", "print the kernel options that some handlers need", config},
		{"generate", "-sourcedir LINUX [flags] [SELECTOR...]", "write descriptions", generate},
		{"check", "[flags] FILE...", "find the errors in description files", check},
		{"audit", "-sourcedir LINUX -syzkaller DIR [flags] [SELECTOR...]", "hold descriptions against the kernel", audit},
		{"diff", "-sourcedir LINUX [flags] OLD..NEW", "show the interfaces that a range of commits changes", diff},
		{"verify", "-manager URL [flags] [SELECTOR...]", "try generated calls in a running kernel", verify},
		{"fuzz", "-sourcedir LINUX -guest CONFIG [flags] [SELECTOR...]", "generate, boot, verify, repair and fuzz", fuzz},
		{"seeds", "-manager URL [flags] [CALL...]", "write programs for the calls that the fuzzer rarely reaches", seeds},
		{"unblock", "-manager URL [flags] [SELECTOR...]", "get the fuzzer into the branches that it never takes", unblock},
		{"crashes", "[flags] [FOLDER]", "show a manager's crashes, and the generated calls that they need", crashes},
		{"repair", "[flags] PROGRAM", "mend a program, so that syzkaller takes it", repair},
		{"watch", "-sourcedir LINUX -manager URL [flags] [SELECTOR...]", "keep a manager true to a changing kernel", watch},
		{"review", "[flags]", "write a report on a work folder, for a browser", review},
		{"submit", "[flags] HANDLER", "commit a description on a new branch, as upstream wants it", submit},
		{"explain", "[flags] CALL", "show the kernel lines behind a generated call", explain},
	}
}

func main() {
	kgpt.RunWorker()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		usage(stderr)
		return exitUsage
	}
	for _, cmd := range commands() {
		if cmd.name == args[0] {
			return cmd.run(ctx, args[1:], stdout, stderr)
		}
	}
	if args[0] == "help" || args[0] == "-h" || args[0] == "-help" || args[0] == "--help" {
		usage(stdout)
		return 0
	}
	fmt.Fprintf(stderr, "syz-kgpt: unknown command %q\n", args[0])
	usage(stderr)
	return exitUsage
}

func usage(out io.Writer) {
	fmt.Fprintln(out, "usage: syz-kgpt COMMAND [flags] [arguments]")
	for _, cmd := range commands() {
		fmt.Fprintf(out, "  %-9v %v\n", cmd.name, cmd.summary)
	}
	fmt.Fprintln(out, "'syz-kgpt COMMAND -h' lists a command's flags.")
}

func (cmd command) run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := cmd.setup(flags, &kgpt.Config{Log: stderr, Here: ".", Tools: toolchain.Linked()})
	operands, err := parse(flags, args)
	if err == nil {
		err = act(ctx, operands, stdout)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(stdout, "usage: syz-kgpt %v %v\n", cmd.name, cmd.args)
		flags.SetOutput(stdout)
		flags.PrintDefaults()
		return 0
	case errors.As(err, new(usageError)):
		fmt.Fprintf(stderr, "syz-kgpt: %v\nusage: syz-kgpt %v %v (-h lists the flags)\n", err, cmd.name, cmd.args)
		return exitUsage
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "syz-kgpt: interrupted; run the same command again to go on from here")
		return exitInterrupted
	}
	fmt.Fprintf(stderr, "syz-kgpt: %v\n", err)
	if kgpt.IsUnfinished(err) {
		return exitUnfinished
	} else if errors.Is(err, kgpt.ErrFindings) {
		return exitFindings
	}
	return exitFailed
}

// parse takes flags before and after operands, so that a flag is never mistaken for a selector.
func parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError{err}
		}
		if flags.NArg() == 0 {
			return operands, nil
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}
