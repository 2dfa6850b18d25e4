// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package store

import (
	"encoding/json"
	"fmt"
	"os"
)

// JSON returns a file that holds a value of plain data.
func JSON(path string, value any) File {
	data, err := json.MarshalIndent(value, "", "\t")
	if err != nil {
		panic(err)
	}
	return File{Path: path, Data: append(data, '\n')}
}

// ReadJSON reads a file whose "version" is at most the given one. command is the one that makes it anew.
func ReadJSON(path string, version int, value any, command string) error {
	var head struct{ Version int }
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &head)
	}
	if err == nil && head.Version > version {
		return fmt.Errorf("%v has format %v, and this syz-kgpt knows %v; upgrade it", path, head.Version, version)
	} else if err == nil {
		err = json.Unmarshal(data, value)
	}
	if err != nil {
		return fmt.Errorf("cannot read %v: %w; delete it and run 'syz-kgpt %v' again", path, err, command)
	}
	return nil
}
