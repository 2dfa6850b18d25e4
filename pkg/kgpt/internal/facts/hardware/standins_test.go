// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package hardware

import (
	"testing"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
	"github.com/stretchr/testify/assert"
)

func TestStandInLacksOneNodeOfAFile(t *testing.T) {
	for table, want := range map[string]Need{"nvdimm_bus_fops": Virtual, "nvdimm_fops": Device} {
		h := &iface.Handler{Symbol: table, Evidence: iface.Evidence{File: "drivers/nvdimm/bus.c"}}
		assert.Equal(t, want, NewSurvey(nil).Of(new(iface.Group), h).Need, table)
	}
}

// The executor makes its radios only if it can open /dev/rfkill.
func TestWirelessHasWhatTheExecutorNeeds(t *testing.T) {
	h := &iface.Handler{Evidence: iface.Evidence{File: "net/wireless/nl80211.c"}}
	assert.Contains(t, standInFor(h).Options, "RFKILL")
}
