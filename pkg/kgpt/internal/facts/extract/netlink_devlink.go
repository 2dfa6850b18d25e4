// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import (
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// simulatedParts are named by a device's driver, and never by the user. These are netdevsim's.
var simulatedParts = map[string][]string{
	"DEVLINK_ATTR_PARAM_NAME":           {"max_macs", "test1"},
	"DEVLINK_ATTR_HEALTH_REPORTER_NAME": {"dummy", "empty"},
	"DEVLINK_ATTR_REGION_NAME":          {"dummy"},
	"DEVLINK_ATTR_TRAP_NAME":            {"source_mac_is_multicast", "fid_miss"},
	"DEVLINK_ATTR_TRAP_GROUP_NAME":      {"l2_drops", "l3_drops"},
}

// simulatedName is that by which devlink knows the device that syzkaller's executor makes up for each process, or its
// bus, or one of its parts.
func (b *builder) simulatedName(e *attrEntry) *iface.Type {
	const simulator = "netdevsim"
	why := e.guess("the device that the test machine has")
	bus := &iface.Type{Kind: iface.String, Texts: []string{simulator}, Evidence: why}
	switch e.number.Name {
	case "DEVLINK_ATTR_BUS_NAME":
		return bus
	case "DEVLINK_ATTR_DEV_NAME":
		size := int64(len(simulator))
		bus.Bare, bus.Count, bus.Size = true, size, size
		digit := fixedType(iface.Const{Value: '0'}, 1)
		digit.PerProcess = true
		return b.intern(&iface.Struct{CName: simulator + "_name", Own: true, Size: size + 2, Align: 1, Evidence: why[0],
			Fields: []*iface.Field{{Name: "bus", Type: bus}, {Name: "digit", Type: digit, BitOffset: 8 * size},
				{Name: "end", Type: fixedType(iface.Const{}, 1), BitOffset: 8*size + 8}}})
	}
	if texts := simulatedParts[e.number.Name]; texts != nil {
		return &iface.Type{Kind: iface.String, Name: strings.ToLower(e.number.Name) + "s", Texts: texts, Evidence: why}
	}
	return nil
}
