// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package emit

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
)

func TestParameterNames(t *testing.T) {
	pr := newPrinter(&groupPlan{Group: new(iface.Group)}, new(iface.Kernel), Options{},
		newNamespace(Options{}, ""))
	assert.Equal(t, "SIZE", pr.parameter("size", nil))
	assert.Equal(t, "SIZE_", pr.parameter("size", []string{"SIZE"}))
	assert.Equal(t, "BASE_", pr.parameter("base", nil))
}
