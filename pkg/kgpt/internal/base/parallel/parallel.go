// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

// Package parallel spreads work over the cores.
package parallel

import (
	"cmp"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Each runs a function on the numbers below n, with at most so many under way.
func Each(n, limit int, fn func(i int)) {
	var group errgroup.Group
	group.SetLimit(limit)
	for i := range n {
		group.Go(func() error {
			fn(i)
			return nil
		})
	}
	_ = group.Wait()
}

// Map returns what a function gives for each item, in their order, and its first error.
func Map[T, R any](items []T, fn func(T) (R, error)) ([]R, error) {
	results, errs := make([]R, len(items)), make([]error, len(items))
	Each(len(items), runtime.GOMAXPROCS(0), func(i int) { results[i], errs[i] = fn(items[i]) })
	return results, cmp.Or(errs...)
}
