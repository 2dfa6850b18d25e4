// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Netlink compares the netlink descriptions of a whole run, and those of a checkout, with the kernel's text and with
// its YAML specifications. The generator reads neither in this way.
package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/bench"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/clang"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kernel"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
)

func main() {
	sourceDir := flag.String("sourcedir", "", "the Linux tree that was described")
	workdir := flag.String("workdir", "", "the work folder of that run, with the descriptions in it")
	cases := flag.Bool("cases", false, "also list what the generated descriptions miss")
	flag.Parse()
	if os.Getenv("SYZKALLER") == "" {
		fmt.Println("skipped: SYZKALLER is not set")
		return
	}
	if err := run(*sourceDir, *workdir, *cases); err != nil {
		fmt.Fprintln(os.Stderr, "netlink:", err)
		os.Exit(1)
	}
}

// described is what one set of descriptions has.
type described struct {
	families, commands map[string]bool
	// kinds has each string of an attribute, after the attribute's name and a space.
	kinds map[string]bool
	attrs map[string][]*existing.Attr
}

// read takes the calls of some sources, which are compiled with others.
func read(own, others []*syzlang.Source) *described {
	scope := syzlang.NewScope(bench.Arch, slices.Concat(others, own))
	all := existing.Calls(scope)
	calls := slices.DeleteFunc(slices.Clone(all), func(c *existing.Call) bool {
		return !slices.ContainsFunc(own, func(s *syzlang.Source) bool { return s.Name == c.Decl.Pos.File })
	})
	d := &described{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string][]*existing.Attr{}}
	for _, m := range existing.Messages(scope, calls) {
		i := slices.IndexFunc(all, func(c *existing.Call) bool { return c.Returns == m.FamilyID })
		if m.FamilyID != "" && i >= 0 {
			d.families[all[i].Paths[0]], d.commands[plain(m.Command.Name)] = true, true
		}
		existing.Walk(m.Attrs, func(a, _ *existing.Attr) {
			d.attrs[plain(a.Name)] = append(d.attrs[plain(a.Name)], a)
			if texts := a.Texts(scope); len(texts) == 1 {
				d.kinds[m.Command.Name+" "+texts[0]] = true
			}
		})
	}
	return d
}

func plain(name string) string { return strings.TrimSuffix(name, "_kgpt") }

// row is a share that each set of descriptions has.
type row struct {
	title string
	// measure says of each thing that counts whether the set has it.
	measure func(d *described) map[string]bool
}

func share(names []string, has func(d *described, name string) bool) func(*described) map[string]bool {
	return func(d *described) map[string]bool {
		found := map[string]bool{}
		for _, name := range names {
			found[name] = has(d, name)
		}
		return found
	}
}

func rows(text *kernelText, specs []specAttr) []row {
	kinds := func(title, record, field, command string) row {
		return row{title, share(text.names(record, field), func(d *described, name string) bool {
			return d.kinds[command+" "+name]
		})}
	}
	policies := text.policies()
	return []row{
		{"generic families", share(text.names("genl_family", "name"),
			func(d *described, name string) bool { return d.families[name] })},
		{"their commands", share(text.commands(), func(d *described, name string) bool { return d.commands[name] })},
		kinds("link kinds", "rtnl_link_ops", "kind", "RTM_NEWLINK"),
		kinds("qdiscs", "Qdisc_ops", "id", "RTM_NEWQDISC"),
		kinds("nftables expressions", "nft_expr_type", "name", "NFT_MSG_NEWRULE"),
		{"attributes of the kernel's policies", share(slices.Collect(maps.Keys(policies)),
			func(d *described, name string) bool { return d.attrs[name] != nil })},
		{"their nests that are described, and typed", func(d *described) map[string]bool {
			typed := map[string]bool{}
			for name, isNest := range policies {
				if isNest && d.attrs[name] != nil {
					typed[name] = slices.ContainsFunc(d.attrs[name], hasAttrs)
				}
			}
			return typed
		}},
		{"attributes of the YAML that are described, with the same type and nesting", agreeing(specs)},
	}
}

func hasAttrs(a *existing.Attr) bool { return len(a.Attrs) != 0 }

func run(sourceDir, workdir string, cases bool) error {
	install, err := clang.Find("")
	if err != nil {
		return err
	}
	tree, err := kernel.Locate(kernel.Options{SourceDir: sourceDir, Arch: bench.Arch, LLVM: install.LLVM,
		CacheDir: filepath.Join(workdir, "cache"), Jobs: runtime.NumCPU(), Step: func(string) {}})
	if err != nil {
		return err
	}
	if err := tree.Prepare(context.Background()); err != nil {
		return err
	}
	hand, auto, err := bench.Upstream(os.Getenv("SYZKALLER"))
	if err != nil {
		return err
	}
	ours, err := bench.Generated(filepath.Join(workdir, "descriptions"))
	if err != nil {
		return err
	}
	specs, err := readSpecs(filepath.Join(tree.Dir, "Documentation", "netlink", "specs"))
	if err != nil {
		return err
	}
	printTable(rows(&kernelText{tree.Index}, specs), cases, read(hand, nil), read(auto, hand),
		read(ours, []*syzlang.Source{bench.Core(hand)}))
	return nil
}

func printTable(rows []row, cases bool, sets ...*described) {
	fmt.Println("| | hand-written | `auto.txt` | syz-kgpt |\n| --- | --- | --- | --- |")
	var lists []string
	for _, r := range rows {
		fmt.Printf("| %v |", r.title)
		var missed []string
		for _, d := range sets {
			found := r.measure(d)
			missed = slices.DeleteFunc(slices.Sorted(maps.Keys(found)), func(name string) bool { return found[name] })
			count := len(found) - len(missed)
			fmt.Printf(" %v of %v (%.0f%%) |", count, len(found), 100*float64(count)/float64(max(1, len(found))))
		}
		fmt.Println()
		lists = append(lists, fmt.Sprintf("\n%v: %v", r.title, strings.Join(missed, " ")))
	}
	if cases {
		fmt.Println(strings.Join(lists, "\n"))
	}
}
