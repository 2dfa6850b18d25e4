// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package parallel spreads work over the cores.
package parallel

import (
	"cmp"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Map returns what a function gives for each item, in their order, or its first error.
func Map[T, R any](items []T, fn func(T) (R, error)) ([]R, error) {
	results, errs := make([]R, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			results[i], errs[i] = fn(item)
			return nil
		})
	}
	return results, cmp.Or(group.Wait(), cmp.Or(errs...))
}
