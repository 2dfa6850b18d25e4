// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// candidates are the files whose text shows that they may hold a handler. They also fix the name of each
// file's group, which so depends on the tree alone, and not on what a run selects.
type candidates struct {
	devices    map[string]bool
	drivers    map[string][]*framework
	frameworks map[string][]*framework // By the file of their entry.
	sockets    map[string]bool
	netlink    map[string]bool
	groups     map[string]string
	kept       map[string]string // The former names of groups, by those that the tree gives.
}

func findCandidates(code *source.Code, all []*framework) *candidates {
	s := &candidates{devices: map[string]bool{}, drivers: map[string][]*framework{},
		frameworks: map[string][]*framework{}, sockets: map[string]bool{}, netlink: map[string]bool{}}
	for _, file := range deviceFiles(code.Tree.Index, code.Files, all) {
		s.devices[file] = true
	}
	for _, file := range socketFiles(code) {
		s.sockets[file] = true
	}
	for _, file := range netlinkFiles(code) {
		s.netlink[file] = true
	}
	for _, fw := range all {
		if file := frameworkFile(code, fw); file != "" {
			s.frameworks[file] = append(s.frameworks[file], fw)
		}
		for _, hook := range fw.hooks {
			for _, file := range hookFiles(code, hook) {
				s.drivers[file] = appendNew(s.drivers[file], fw)
			}
		}
	}
	s.nameGroups(code)
	return s
}

func deviceFiles(idx *index.Index, files func(index.Kind, string) []string, all []*framework) []string {
	found := slices.Concat(files(index.Assigned, "unlocked_ioctl"), files(index.Assigned, "proc_ioctl"))
	for _, macro := range tableMacros(idx) {
		found = append(found, files(index.Mention, macro)...)
	}
	withOps := files(index.Mention, "file_operations")
	markers := []string{"miscdevice", "misc_register", "cdev_init", "cdev_alloc", "register_chrdev", "__register_chrdev"}
	for _, fw := range all {
		markers = append(markers, fw.markers...)
	}
	for _, marker := range markers {
		found = append(found, intersect(files(index.Mention, marker), withOps)...)
	}
	return found
}

// tableMacros lists the macros of headers that build a table of operations, as DEFINE_DRM_GEM_FOPS does.
func tableMacros(idx *index.Index) []string {
	names := []string{"unlocked_ioctl"}
	isKnown := func(word string) bool { return slices.Contains(names, word) }
	for _, header := range idx.Files(index.Assigned, names[0]) {
		if path.Ext(header) != ".h" {
			continue
		}
		for _, macro := range idx.Macros(header) {
			if slices.ContainsFunc(macro.Body, isKnown) {
				names = append(names, macro.Name)
			}
		}
	}
	return names[1:]
}

// frameworkFile finds a framework's entry. Drivers have static functions of the same names, but do
// not come first: a framework's file is the one nearest to the top, or has the word in its name.
func frameworkFile(code *source.Code, fw *framework) string {
	files := code.Files(index.Global, fw.entry)
	if len(files) == 0 {
		files = code.Files(index.Static, fw.entry)
	}
	if len(fw.hooks) != 0 {
		files = slices.DeleteFunc(files, func(file string) bool {
			return code.Tree.Index.Has(file, index.Assigned, fw.hooks[0].Field) && len(files) > 1
		})
	}
	if len(files) == 0 {
		return ""
	}
	return slices.MinFunc(files, func(a, b string) int {
		return cmp.Or(strings.Count(a, "/")-strings.Count(b, "/"),
			strings.Count(path.Base(b), fw.name)-strings.Count(path.Base(a), fw.name))
	})
}

func hookFiles(code *source.Code, h hook) []string {
	marker := h.marker
	if marker == "" {
		marker = h.Record
	}
	return intersect(code.Files(index.Assigned, h.Field), code.Files(index.Mention, marker))
}

// intersect takes sorted lists.
func intersect(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(s string) bool {
		_, ok := slices.BinarySearch(b, s)
		return !ok
	})
}

func (s *candidates) all() []string {
	files := slices.Concat(slices.Collect(maps.Keys(s.groups)), slices.Collect(maps.Keys(s.sockets)),
		slices.Collect(maps.Keys(s.netlink)))
	slices.Sort(files)
	return slices.Compact(files)
}

// nameGroups names a file's group after the file, and after its folder too if another folder has that name.
func (s *candidates) nameGroups(code *source.Code) {
	s.groups = map[string]string{}
	folders := map[string][]string{}
	for file, fws := range s.frameworks {
		s.groups[file] = fws[0].name
		folders[fws[0].name] = []string{path.Dir(file)}
	}
	files := slices.Concat(slices.Collect(maps.Keys(s.devices)), slices.Collect(maps.Keys(s.drivers)))
	names := map[string]string{}
	for _, file := range files {
		obj, _ := code.Tree.Object(file)
		names[file] = inModule(stem(file), obj.Module, file)
		folders[names[file]] = appendNew(folders[names[file]], path.Dir(file))
	}
	for _, file := range files {
		if s.frameworks[file] != nil {
			continue
		}
		name, dir := names[file], path.Dir(file)
		if others := folders[name]; len(others) > 1 && !isEponym(name, dir, others) {
			name = qualified(dir, name)
		}
		s.groups[file] = name
	}
}

// inModule puts a module's name before that of one of its files, unless they start alike:
// "vhost_net" for vhost/net.c.
func inModule(name, module, file string) string {
	words := trimVague(strings.Split(iface.Identifier(module), "_"))
	if strings.HasPrefix(name, words[0]) || strings.HasPrefix(file, "fs/") || isVague(words[0]) ||
		iface.Identifier(module+".c") == iface.Identifier(path.Base(file)) {
		return name
	}
	return strings.Join(appendNew(words, strings.Split(name, "_")...), "_")
}

// isEponym says whether dir alone, of the folders that want a name, is called so itself.
func isEponym(name, dir string, folders []string) bool {
	for _, other := range folders {
		if (iface.Identifier(path.Base(other)) == name) != (other == dir) {
			return false
		}
	}
	return true
}

func qualified(dir, name string) string {
	for ; dir != "."; dir = path.Dir(dir) {
		if folder := iface.Identifier(path.Base(dir)); folder != name && !isVague(folder) {
			return folder + "_" + name
		}
	}
	return name
}

// group names the group of any file, candidate or not.
func (s *candidates) group(file string) string {
	if name, ok := s.groups[file]; ok {
		return name
	}
	return qualified(path.Dir(file), stem(file))
}

// stem is what a person would call a file's driver: "dm" for md/dm-ioctl.c, "ext4" for ext4/file.c.
func stem(file string) string {
	parts := strings.Split(file, "/")
	if parts[0] == "fs" && len(parts) > 2 && parts[1] != "notify" && parts[1] != "proc" {
		return iface.Identifier(parts[1])
	}
	name := strings.Join(trimVague(strings.Split(iface.Identifier(strings.TrimSuffix(path.Base(file), ".c")), "_")), "_")
	for dir := path.Dir(file); isVague(name) && dir != "."; dir = path.Dir(dir) {
		name = iface.Identifier(path.Base(dir))
	}
	if parts[0] == "sound" && !strings.HasPrefix(name, "snd") {
		return strings.TrimSuffix("snd_"+strings.TrimPrefix(name, "sound"), "_")
	}
	return name
}

func trimVague(words []string) []string {
	for len(words) > 1 && isVague(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	for len(words) > 1 && (words[0] == "" || words[0] == "core") {
		words = words[1:]
	}
	return words
}

func isVague(word string) bool {
	return slices.Contains([]string{"", "api", "base", "cdev", "char", "chardev", "chr", "chrdev", "class", "common",
		"core", "dev", "device", "devio", "driver", "drv", "file", "fileops", "fops", "generic", "if", "init", "inode",
		"interface", "intf", "ioctl", "ioctls", "main", "misc", "module", "native", "operations", "ops", "os",
		"src", "user", "virt"}, word)
}

func (s *candidates) has(file string) bool {
	return s.groups[file] != "" || s.sockets[file] || s.netlink[file]
}
