// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"path"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/index"
	"github.com/google/syzkaller/pkg/kgpt/internal/csrc/source"
)

// kernelText reads tables from the tokens of all files, whether they are compiled or not.
type kernelText struct{ *index.Index }

// table is what stands between the braces of an initialiser.
type table struct {
	file   string
	tokens []string
}

// tables lists the initialisers of the variables of a struct, and of its arrays.
func (k *kernelText) tables(record string) (found []table) {
	for _, file := range k.Files(index.Mention, record) {
		tokens := index.Tokens(k.Text(file))
		for i := 1; i < len(tokens) && strings.HasSuffix(file, ".c"); i++ {
			if tokens[i-1] != "struct" || tokens[i] != record {
				continue
			}
			rest := tokens[i:]
			end := slices.IndexFunc(rest, func(t string) bool { return strings.Contains(";{*,", t) })
			if end > 0 && rest[end] == "{" && rest[end-1] == "=" {
				found = append(found, table{file, rest[end+1 : slices.Index(rest, ";")]})
			}
		}
	}
	return found
}

// values lists what a table gives to a field.
func (t table) values(field string) (values []string) {
	for i := 0; i+3 < len(t.tokens); i++ {
		if slices.Equal(t.tokens[i:i+3], []string{".", field, "="}) {
			values = append(values, t.tokens[i+3])
		}
	}
	return values
}

// names lists the strings that tables give to a field, directly or through a macro.
func (k *kernelText) names(record, field string) (names []string) {
	for _, t := range k.tables(record) {
		for _, value := range t.values(field) {
			if value == "KBUILD_MODNAME" {
				value = path.Base(path.Dir(t.file))
			}
			files := slices.Clone(k.Files(index.Constant, value))
			slices.SortStableFunc(files, func(a, b string) int { return source.Kinship(t.file, b) - source.Kinship(t.file, a) })
			for _, file := range append([]string{t.file}, files...) {
				for _, m := range k.Macros(file) {
					if m.Name == value && len(m.Body) == 1 {
						value = m.Body[0]
					}
				}
			}
			names = append(names, strings.Trim(value, `"`))
		}
	}
	return names
}

func (k *kernelText) commands() (names []string) {
	for _, record := range []string{"genl_ops", "genl_small_ops", "genl_split_ops"} {
		for _, t := range k.tables(record) {
			names = append(names, t.values("cmd")...)
		}
	}
	return names
}

// policies says of each attribute that a policy admits whether it is a nest.
func (k *kernelText) policies() map[string]bool {
	attrs := map[string]bool{}
	for _, t := range k.tables("nla_policy") {
		for i := 0; i+4 < len(t.tokens); i++ {
			if t.tokens[i] != "[" || t.tokens[i+2] != "]" || t.tokens[i+3] != "=" {
				continue
			}
			name, entry := t.tokens[i+1], strings.Join(t.tokens[i+4:], " ")
			entry, _, _ = strings.Cut(entry, "[")
			if name[0] > '9' && !strings.HasSuffix(name, "_UNSPEC") && !strings.Contains(entry, "NLA_REJECT") {
				attrs[name] = attrs[name] || strings.Contains(entry, "_NESTED")
			}
		}
	}
	return attrs
}
