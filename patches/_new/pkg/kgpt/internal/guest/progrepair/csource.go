// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progrepair

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/google/syzkaller/pkg/csource"
	"github.com/google/syzkaller/prog"
)

func (m *repairer) C(text string) ([]byte, error) {
	first, _, _ := strings.Cut(text, "\n")
	opts, err := readOptions(first)
	if err != nil {
		return nil, fmt.Errorf("cannot read the options in its first line: %w; use the fork whose manager wrote it", err)
	}
	p, err := m.Deserialize([]byte(text), prog.NonStrict)
	if err != nil {
		return nil, err
	}
	return csource.Write(p, opts)
}

var option = regexp.MustCompile(`(\w+):([\w-]*)`)

// readOptions reads what the manager has printed with %+v. csource.DeserializeOptions takes only old forms of that.
func readOptions(line string) (opts csource.Options, err error) {
	matches := option.FindAllStringSubmatch(line, -1)
	if !strings.HasPrefix(line, "# {") || matches == nil {
		return opts, fmt.Errorf("%.40q has none as a manager prints them", line)
	}
	for _, match := range matches {
		field, value := reflect.ValueOf(&opts).Elem().FieldByName(match[1]), match[2]
		if !field.IsValid() {
			return opts, fmt.Errorf("%v is unknown", match[1])
		} else if value == "" { // It is an empty string, or a struct whose fields follow.
			continue
		}
		if _, err := fmt.Sscan(value, field.Addr().Interface()); err != nil {
			return opts, fmt.Errorf("%v: %w", match[0], err)
		}
	}
	return opts, nil
}
