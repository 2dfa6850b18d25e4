// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package store

import "sync"

// Memo computes each key's value once, however many goroutines ask. The zero value is ready.
type Memo[K comparable, V any] struct {
	entries sync.Map
}

// Get returns the value of key, and calls compute if nobody has yet.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	entry, ok := m.entries.Load(key)
	if !ok {
		entry, _ = m.entries.LoadOrStore(key, sync.OnceValue(compute))
	}
	return entry.(func() V)()
}
