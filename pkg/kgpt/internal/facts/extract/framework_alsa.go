// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package extract

import "strings"

func alsa() *framework {
	return &framework{name: "snd_hwdep", entry: "snd_hwdep_ioctl", markers: []string{"snd_register_device"},
		hooks:     []hook{{Member: member("snd_hwdep_ops", "ioctl"), marker: "snd_hwdep"}},
		numbering: []string{"snd_device_alloc", "snd_register_device"}, folder: "snd/", registers: findSoundNodes}
}

// findSoundNodes knows those of the Open Sound System, by the type that a driver registers.
func findSoundNodes(_ *extractor, h *handler, use site) bool {
	if use.node.Callee() != "snd_register_oss_device" {
		return false
	}
	nodes := map[string]string{"MIXER": "mixer", "SEQUENCER": "sequencer", "MUSIC": "sequencer2", "PCM": "dsp audio",
		"MIDI": "midi"}[strings.TrimPrefix(use.arg(0).node.Symbol(), "SNDRV_OSS_DEVICE_TYPE_")]
	for node := range strings.FieldsSeq(nodes) {
		h.addPath("/dev/"+node, evidence(use.pos(), "an Open Sound System device"))
	}
	return true
}
