// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package kernel

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/kconfig"
)

// NewFragment starts a Kconfig fragment for the tree's architecture.
func (t *Tree) NewFragment() (*kconfig.Fragment, error) {
	menu, err := kconfig.Parse(t.ReadFile, t.Arch.Folder)
	if err != nil {
		return nil, err
	}
	const wide = 8
	fixed := kconfig.Settings{"64BIT": t.Arch.Word == wide}
	for option := range strings.FieldsSeq(t.machine().options) {
		name, value, _ := strings.Cut(option, "=")
		fixed[name] = value == "y"
	}
	return menu.NewFragment(fixed), nil
}

// Enable adds to a fragment what it takes to compile a .c file.
func (t *Tree) Enable(ctx context.Context, fragment *kconfig.Fragment, file string) error {
	s := &optionSearch{Tree: t, ctx: ctx, fragment: fragment, file: file}
	options, ok := s.from(".")
	if s.err != nil {
		return s.err
	} else if !ok {
		return fmt.Errorf("no options were found that build %v into a kernel for %v; see its Kconfig, or try another -arch",
			file, t.Arch.Name)
	}
	// The driver's own option goes first, since it often selects those of the folders around it.
	slices.Reverse(options)
	if failed := fragment.Add(options...); failed != "" {
		return fmt.Errorf("%v needs CONFIG_%v, which does not go with the other options; select it alone", file, failed)
	}
	return nil
}

// EnableIfCheap is Enable for a file that takes nothing more than the options in its Makefile.
func (t *Tree) EnableIfCheap(ctx context.Context, fragment *kconfig.Fragment, file string) {
	options, ok := (&optionSearch{Tree: t, ctx: ctx, fragment: fragment, file: file}).from(".")
	if ok && !slices.ContainsFunc(options, func(option string) bool { return !fragment.IsCheap(option) }) {
		fragment.Add(options...)
	}
}

// optionSearch finds the options that the Makefiles ask of a file by running them with fewer and fewer, since their
// text may have any condition.
type optionSearch struct {
	*Tree
	ctx      context.Context
	fragment *kconfig.Fragment
	file     string
	err      error
}

// from returns the options that lead from a folder to the file, the outermost first.
func (s *optionSearch) from(dir string) ([]string, bool) {
	named := s.named(dir)
	hasFile := func(options []string) bool { return s.read(dir, options).objects[s.file].Module != "" }
	withAll := s.read(dir, named)
	if withAll.objects[s.file].Module != "" {
		return fewest(nil, named, hasFile), true
	}
	home := cmp.Or(s.objects[s.file].Folder, path.Dir(s.file))
	for _, inner := range slices.Compact(slices.Sorted(slices.Values(withAll.subdirs))) {
		if len(inner) <= len(dir) || !strings.HasPrefix(home+"/", inner+"/") {
			continue
		}
		if rest, ok := s.from(inner); ok {
			enters := func(options []string) bool { return slices.Contains(s.read(dir, options).subdirs, inner) }
			return append(fewest(nil, named, enters), rest...), true
		}
	}
	return nil, false
}

// named lists the options of a folder's Makefile that can be on, those first that take the fewest others.
func (s *optionSearch) named(dir string) []string {
	text := s.makefile(dir)
	if dir != "." && hiddenOption.Match(text) {
		near := path.Dir(dir) + "/" // What it includes may be beside it.
		if strings.Count(dir, "/") < 2 {
			near = dir + "/"
		}
		for _, name := range s.Index.Paths(func(f string) bool { return strings.HasPrefix(f, near) && isMakefile(f) }) {
			text = append(text, s.Index.Text(name)...)
		}
	}
	costs := map[string]int{}
	for _, name := range configOption.FindAllString(string(text), -1) {
		if plan := s.fragment.Plan(strings.TrimPrefix(name, "CONFIG_")); plan != nil {
			costs[strings.TrimPrefix(name, "CONFIG_")] = plan.Cost()
		}
	}
	return slices.SortedFunc(maps.Keys(costs),
		func(a, b string) int { return cmp.Or(costs[a]-costs[b], cmp.Compare(a, b)) })
}

func (s *optionSearch) read(dir string, options []string) *folder {
	config := map[string]string{}
	var all strings.Builder
	for _, name := range options {
		config["CONFIG_"+name] = "CONFIG_" + name + "=y\n"
		all.WriteString(config["CONFIG_"+name])
	}
	config[""] = all.String()
	f := &folder{top: s.Dir, dir: dir}
	s.err = cmp.Or(s.err, s.readMakefile(s.ctx, f, config))
	return f
}

// fewest returns those of some options that a test needs besides the given ones. It prefers the first.
func fewest(given, options []string, test func([]string) bool) []string {
	if len(options) == 0 || test(given) {
		return nil
	} else if len(options) == 1 {
		return options
	}
	first, second := options[:len(options)/2], options[len(options)/2:]
	second = fewest(slices.Concat(given, first), second, test)
	return slices.Concat(fewest(slices.Concat(given, second), first, test), second)
}

// Lacks lists the settings that the configuration needs to compile a file, or none if those are not found.
func (t *Tree) Lacks(ctx context.Context, file string) []string {
	fragment, err := t.NewFragment()
	config, configErr := t.readConfig()
	if err != nil || configErr != nil || InModule(file) || t.Enable(ctx, fragment, file) != nil {
		return nil
	}
	maps.DeleteFunc(fragment.Settings, func(name string, isOn bool) bool { return isOn == (config["CONFIG_"+name] != "") })
	var lacks []string
	for _, name := range slices.Sorted(maps.Keys(fragment.Settings)) {
		if fragment.Settings[name] {
			lacks = append(lacks, "CONFIG_"+name+"=y")
		} else {
			lacks = append(lacks, "CONFIG_"+name+"=n")
		}
	}
	return lacks
}
