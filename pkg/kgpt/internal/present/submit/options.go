// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package submit

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var assignment = regexp.MustCompile(`(?m)^\s*([\w-]+?)-(?:y|m|objs|\$\((?:.*\$\()?(CONFIG_\w+)\)+)\s*[:+]?=(.*)`)

// configOptions lists those that it takes to compile the files, the outermost first.
func configOptions(sourceDir string, files ...string) (all []string) {
	for _, file := range files {
		for _, option := range inMakefiles(sourceDir, file) {
			for _, name := range append(dependencies(sourceDir, path.Dir(file), option), option) {
				if !slices.Contains(all, name) {
					all = append(all, name)
				}
			}
		}
	}
	return all
}

func inMakefiles(sourceDir, file string) []string {
	var options []string
	want := strings.TrimSuffix(file, ".c") + ".o"
	for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
		data, _ := os.ReadFile(filepath.Join(sourceDir, dir, "Makefile"))
		lines := assignment.FindAllStringSubmatch(strings.ReplaceAll(string(data), "\\\n", " "), -1)
		// A file is a part of a module, which is a part of its folder.
		for seen := map[string]bool{}; !seen[want]; {
			seen[want] = true
			i := slices.IndexFunc(lines, func(m []string) bool {
				return slices.ContainsFunc(strings.Fields(m[3]), func(word string) bool { return path.Join(dir, word) == want })
			})
			if i < 0 {
				break
			}
			if lines[i][2] != "" && !slices.Contains(options, lines[i][2]) {
				options = slices.Insert(options, 0, lines[i][2])
			}
			want = path.Join(dir, lines[i][1]+".o")
			if lines[i][1] == "obj" {
				want = dir
				break
			}
		}
	}
	return options
}

var dependency = regexp.MustCompile(`(?m)^\s+depends on (\w+(?: && \w+)*)$`)

// dependencies lists the options that a Kconfig file at or above a folder plainly requires for one.
func dependencies(sourceDir, dir, option string) (options []string) {
	entry := regexp.MustCompile(`(?m)^(?:menu)?config ` + strings.TrimPrefix(option, "CONFIG_") + `\n(?:[ \t].*\n|\n)*`)
	for ; dir != "."; dir = path.Dir(dir) {
		data, _ := os.ReadFile(filepath.Join(sourceDir, dir, "Kconfig"))
		for _, m := range dependency.FindAllStringSubmatch(entry.FindString(string(data)), -1) {
			for name := range strings.SplitSeq(m[1], " && ") {
				options = append(options, "CONFIG_"+name)
			}
		}
	}
	return options
}
