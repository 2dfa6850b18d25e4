// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

//go:build !unix

package reload

import "github.com/google/syzkaller/pkg/osutil"

// TakeFolder makes a folder. This system has no lock for it.
func TakeFolder(dir string) error { return osutil.MkdirAll(dir) }
