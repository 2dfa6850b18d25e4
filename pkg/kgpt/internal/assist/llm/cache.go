// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
)

// replyVersion is that of the files in the cache.
const replyVersion = 1

// cache is a folder with a file for each reply, named after its request. It holds no request, so it
// quotes none of the kernel's code, and two caches are merged by copying files.
type cache struct{ dir string }

func (c cache) path(key string) string { return filepath.Join(c.dir, key+".json") }

// load returns nil for a reply that is not there.
func (c cache) load(key string) (*Reply, error) {
	data, err := os.ReadFile(c.path(key))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	reply := &Reply{Stored: true}
	if err == nil {
		err = json.Unmarshal(trimMark(data), reply)
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read the reply %v: %w; delete it to have its question asked again", c.path(key), err)
	case reply.Version > replyVersion:
		return nil, fmt.Errorf("%v has format %v, and this syz-kgpt knows %v; upgrade it", c.path(key), reply.Version,
			replyVersion)
	}
	return reply, nil
}

func (c cache) save(key string, reply *Reply) error {
	reply.Version = replyVersion
	data, _ := json.MarshalIndent(reply, "", "\t") // It holds nothing that can fail.
	return store.WriteShared(c.path(key), append(data, '\n'))
}
