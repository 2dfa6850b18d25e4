// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/desc/existing"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"gopkg.in/yaml.v3"
)

// spec is the part of a family's YAML file that is compared.
type spec struct {
	Name string
	Sets []struct {
		Name       string
		Prefix     string `yaml:"name-prefix"`
		SubsetOf   string `yaml:"subset-of"`
		Attributes []struct {
			Name, Type string
			Prefix     string `yaml:"name-prefix"`
		}
	} `yaml:"attribute-sets"`
}

// specAttr is an attribute under its name in C.
type specAttr struct {
	name, kind string
}

func readSpecs(dir string) (attrs []specAttr, err error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.yaml"))
	for _, path := range paths {
		var s spec
		data, err := os.ReadFile(path)
		if err = cmp.Or(err, yaml.Unmarshal(data, &s)); err != nil {
			return nil, fmt.Errorf("%v: %w", path, err)
		}
		attrs = append(attrs, s.attrs()...)
	}
	return attrs, nil
}

func (s *spec) attrs() (attrs []specAttr) {
	for _, set := range s.Sets {
		prefix := s.Name + "-a-" + set.Name + "-"
		if set.Name == s.Name {
			prefix = s.Name + "-a-"
		}
		for _, a := range set.Attributes {
			if set.SubsetOf != "" || a.Type == "pad" || a.Type == "unused" {
				continue
			}
			name := cmp.Or(a.Prefix, set.Prefix, prefix) + a.Name
			if strings.HasPrefix(a.Name, "ifa-") || strings.HasPrefix(a.Name, "rta-") { // These are whole names.
				name = a.Name
			}
			attrs = append(attrs, specAttr{strings.ToUpper(strings.ReplaceAll(name, "-", "_")), a.Type})
		}
	}
	return attrs
}

// agreeing wants every description of an attribute to agree with the YAML.
func agreeing(specs []specAttr) func(*described) map[string]bool {
	return func(d *described) map[string]bool {
		found := map[string]bool{}
		for _, s := range specs {
			if written := d.attrs[s.name]; written != nil {
				found[s.name+":"+s.kind] = !slices.ContainsFunc(written, func(a *existing.Attr) bool { return !agrees(s.kind, a) })
			}
		}
		return found
	}
}

func agrees(kind string, a *existing.Attr) bool {
	t := a.Payload
	sizes := map[string][]int64{"8": {1}, "16": {2}, "32": {4}, "64": {8}, "int": {4, 8}, "bitfield32": {8}}
	switch {
	case slices.Contains([]string{"nest", "indexed-array", "array-nest", "nest-type-value"}, kind):
		return hasAttrs(a)
	case kind == "sub-message": // Another attribute says what it is.
		return hasAttrs(a) || !isBytes(t)
	case hasAttrs(a):
		return false
	case kind == "flag":
		return t.Kind == "void"
	case kind == "string":
		return t.Kind == "string"
	case kind == "binary":
		return t.Kind != "void"
	}
	return !t.Varlen && slices.Contains(sizes[strings.TrimLeft(kind, "us")], t.Size)
}

func isBytes(t *syzlang.Type) bool { return t.Kind == "array" && t.Elem.Size == 1 }
