# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$EVIOCSREP, ioctl$EVIOCRMFF, ioctl$EVIOCGMASK, ioctl$EVIOCSMASK, ioctl$EVIOCGKEYCODE, ioctl$EVIOCSKEYCODE, ioctl$EVIOCGKEYCODE_V2, ioctl$EVIOCSKEYCODE_V2, ioctl$EVIOCGMTSLOTS, ioctl$EVIOCSFF, ioctl$EVIOCSABS, write$evdev]
    layout: f5794b30
    units: [drivers/input/evdev.c, drivers/input/input.c, drivers/input/ff-core.c]
    statements:
      - kind: declare
        name: evdev_mask_types
        value: evdev_mask_types = EV_SYN, EV_KEY, EV_REL, EV_ABS, EV_MSC, EV_SW, EV_LED, EV_SND, EV_FF, EV_REP
        why: the types that have a mask, and one that has none
        code: drivers/input/evdev.c evdev_get_mask_cnt e5af1365
      - kind: set
        name: input_mask.type
        value: flags[evdev_mask_types, int32]
        why: selects the mask
        code: drivers/input/evdev.c evdev_get_mask 413477b1
      - kind: set
        name: input_mask_eviocsmask.type
        value: flags[evdev_mask_types, int32]
        why: selects the mask
        code: drivers/input/evdev.c evdev_set_mask 413477b1
      - kind: declare
        name: evdev_scancode
        value: |-
          evdev_scancode [
          small int32[0:511]
          hid_key int32[0x70000:0x700ff]
          hid_button int32[0x90001:0x90010]
          any int32
          ]
        why: a number that is looked up in the keymap
        code: include/uapi/linux/input.h - 39469c9a
      - kind: declare
        name: evdev_get_keycode
        value: |-
          evdev_get_keycode {
          scancode evdev_scancode
          keycode const[0, int32]
          }
        why: the scancode is read and the keycode filled in
        code: drivers/input/evdev.c evdev_handle_get_keycode 17b4ab58
      - kind: set
        name: ioctl$EVIOCGKEYCODE
        value: ptr[inout, evdev_get_keycode]
        why: a scancode and room for its keycode
        code: drivers/input/evdev.c evdev_handle_get_keycode f6d9f451
      - kind: declare
        name: evdev_set_keycode
        value: |-
          evdev_set_keycode {
          scancode evdev_scancode
          keycode int32[0:KEY_MAX]
          }
        why: a scancode, then a keycode
        code: drivers/input/evdev.c evdev_handle_set_keycode 7845fe30
      - kind: set
        name: ioctl$EVIOCSKEYCODE
        value: ptr[in, evdev_set_keycode]
        why: a scancode and its new keycode
        code: drivers/input/evdev.c evdev_handle_set_keycode f6d9f451
      - kind: declare
        name: evdev_scancode_lengths
        value: evdev_scancode_lengths = 1, 2, 4, 8
        why: the sizes of a scancode as a machine number
        code: include/uapi/linux/input.h - 29c802d2
      - kind: set
        name: input_keymap_entry.len
        value: flags[evdev_scancode_lengths, int8]
        why: the length of the scancode
        code: include/uapi/linux/input.h - 29c802d2
      - kind: set
        name: input_keymap_entry.index
        value: int16[0:511]
        why: an index in the keymap
        code: include/uapi/linux/input.h - e932f6aa
      - kind: declare
        name: evdev_scancode_buffer
        value: |-
          evdev_scancode_buffer {
          code evdev_scancode
          rest array[const[0, int8], 28]
          }
        why: a machine-endian number at the start of 32 bytes
        code: include/uapi/linux/input.h - 39469c9a
      - kind: set
        name: input_keymap_entry.scancode
        value: evdev_scancode_buffer
        why: the scancode to look up
        code: include/uapi/linux/input.h - 39469c9a
      - kind: set
        name: input_keymap_entry$get.keycode
        value: const[0, int32]
        why: only filled in
        code: drivers/input/evdev.c evdev_handle_get_keycode_v2 69b439f1
      - kind: set
        name: ioctl$EVIOCGKEYCODE_V2
        value: ptr[inout, input_keymap_entry$get]
        why: looks the keycode up
        code: drivers/input/evdev.c evdev_handle_get_keycode_v2 72fe2181
      - kind: declare
        name: evdev_mt_codes
        value: evdev_mt_codes = ABS_MT_TOUCH_MAJOR, ABS_MT_TOUCH_MINOR, ABS_MT_WIDTH_MAJOR, ABS_MT_WIDTH_MINOR, ABS_MT_ORIENTATION, ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TOOL_TYPE, ABS_MT_BLOB_ID, ABS_MT_TRACKING_ID, ABS_MT_PRESSURE, ABS_MT_DISTANCE, ABS_MT_TOOL_X, ABS_MT_TOOL_Y
        why: the code must be a multi-touch value
        code: drivers/input/evdev.c evdev_handle_mt_request d8c511e8
      - kind: declare
        name: evdev_mt_request
        value: |-
          evdev_mt_request {
          code flags[evdev_mt_codes, int32]
          values array[const[0, int32], 63]
          }
        why: a code, then one value filled in for each slot
        code: drivers/input/evdev.c evdev_handle_mt_request 14715c20
      - kind: set
        name: ioctl$EVIOCGMTSLOTS
        value: ptr[inout, evdev_mt_request]
        why: the first word is the code
        code: drivers/input/evdev.c evdev_handle_mt_request a53fea45
      - kind: handle
        name: ff_effect.id
        value: a force feedback effect
        why: -1 makes a new effect and gives out its id; any other id is updated
        code: drivers/input/ff-core.c input_ff_upload f985527e
      - kind: handle
        name: ff_effect_rumble.id
        value: a force feedback effect
        why: -1 makes a new effect and gives out its id; any other id is updated
        code: drivers/input/ff-core.c input_ff_upload f985527e
      - kind: handle
        name: ff_effect_eviocsff.id
        value: a force feedback effect
        why: -1 makes a new effect and gives out its id; any other id is updated
        code: drivers/input/ff-core.c input_ff_upload f985527e
      - kind: handle
        name: ioctl$EVIOCRMFF
        value: a force feedback effect
        why: takes the id of the effect to erase
        code: drivers/input/evdev.c evdev_do_ioctl f35d9503
      - kind: declare
        name: evdev_trigger_buttons
        value: evdev_trigger_buttons = 0, BTN_0, BTN_TRIGGER, BTN_THUMB, BTN_TOP, BTN_A, BTN_B
        why: a button, or none
        code: include/uapi/linux/input.h - 041ab9ee
      - kind: set
        name: ff_trigger.button
        value: flags[evdev_trigger_buttons, int16]
        why: the button that triggers the effect
        code: include/uapi/linux/input.h - 041ab9ee
      - kind: set
        name: ff_periodic_effect.custom_len
        value: len[custom_data, int32]
        why: counts the samples
        code: include/uapi/linux/input.h - 65bcd852
      - kind: set
        name: ff_periodic_effect.custom_data
        value: ptr[in, array[int16]]
        why: the driver copies the samples
        code: include/uapi/linux/input.h - 9301ad86
      - kind: set
        name: ff_periodic_effect_rumble.waveform
        value: int16[FF_WAVEFORM_MIN:FF_WAVEFORM_MAX]
        why: the waveforms that are accepted
        code: drivers/input/ff-core.c input_ff_upload b2338f71
      - kind: set
        name: ff_periodic_effect_rumble.custom_len
        value: len[custom_data, int32]
        why: counts the samples
        code: include/uapi/linux/input.h - 65bcd852
      - kind: set
        name: ff_periodic_effect_rumble.custom_data
        value: ptr[in, array[int16]]
        why: the driver copies the samples
        code: include/uapi/linux/input.h - 9301ad86
      - kind: set
        name: ff_effect_rumble$motors.u
        value: ff_rumble_effect
        why: FF_RUMBLE uses u.rumble
        code: drivers/input/ff-core.c compat_effect 6702937e
      - kind: set
        name: ff_effect_eviocsff$constant.type
        value: const[FF_CONSTANT, int16]
        why: selects this case
        code: include/uapi/linux/input.h FF_CONSTANT a37d7667
      - kind: set
        name: ff_effect_eviocsff$constant.u
        value: ff_constant_effect
        why: the parameters of a constant effect
        code: include/uapi/linux/input.h - 2a8d1127
      - kind: set
        name: ff_effect_eviocsff$ramp.type
        value: const[FF_RAMP, int16]
        why: selects this case
        code: include/uapi/linux/input.h FF_RAMP 570a0e1d
      - kind: set
        name: ff_effect_eviocsff$ramp.u
        value: ff_ramp_effect
        why: the parameters of a ramp
        code: include/uapi/linux/input.h - 52a41897
      - kind: declare
        name: evdev_condition_types
        value: evdev_condition_types = FF_SPRING, FF_FRICTION, FF_DAMPER, FF_INERTIA
        why: the effects that are conditions
        code: include/uapi/linux/input.h - 6728705a
      - kind: set
        name: ff_effect_eviocsff$condition.type
        value: flags[evdev_condition_types, int16]
        why: selects this case
        code: include/uapi/linux/input.h - 6728705a
      - kind: set
        name: ff_effect_eviocsff$condition.u
        value: array[ff_condition_effect, 2]
        why: one for each axis
        code: include/uapi/linux/input.h ff_effect b6986b01
      - kind: declare
        name: evdev_effects
        value: |-
          evdev_effects [
          periodic ff_effect
          rumble ff_effect_rumble$motors
          constant ff_effect_eviocsff$constant
          ramp ff_effect_eviocsff$ramp
          condition ff_effect_eviocsff$condition
          any ff_effect_eviocsff
          ]
        why: type decides what u is
        code: include/uapi/linux/input.h - 445b04f6
      - kind: set
        name: ioctl$EVIOCSFF
        value: ptr[inout, evdev_effects]
        why: uploads any of these
        code: drivers/input/evdev.c evdev_do_ioctl a25ee345
      - kind: set
        name: input_event.__sec
        value: const[0, int64]
        why: only type, code and value are injected
        code: drivers/input/evdev.c evdev_write 7f1c6562
      - kind: set
        name: input_event.__usec
        value: const[0, int64]
        why: only type, code and value are injected
        code: drivers/input/evdev.c evdev_write 7f1c6562
      - kind: set
        name: input_event.code
        value: int16[0:KEY_MAX]
        why: no type has codes above KEY_MAX
        code: drivers/input/evdev.c evdev_write 7f1c6562
      - kind: declare
        name: evdev_syn_codes
        value: evdev_syn_codes = SYN_REPORT, SYN_CONFIG, SYN_MT_REPORT, SYN_DROPPED
        why: the codes of EV_SYN; a report flushes
        code: drivers/input/input.c input_event_dispose d616d4a8
      - kind: set
        name: input_event$syn.type
        value: const[EV_SYN, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt 5986b499
      - kind: set
        name: input_event$syn.code
        value: flags[evdev_syn_codes, int16]
        why: the kind of synchronization
        code: drivers/input/input.c input_event_dispose d616d4a8
      - kind: set
        name: input_event$key.type
        value: const[EV_KEY, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt 5340704b
      - kind: set
        name: input_event$key.value
        value: int32[0:2]
        why: release, press or repeat
        code: drivers/input/evdev.c evdev_write 7f1c6562
      - kind: set
        name: input_event$rel.type
        value: const[EV_REL, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt f897548a
      - kind: set
        name: input_event$rel.code
        value: int16[0:REL_MAX]
        why: a relative axis
        code: drivers/input/evdev.c evdev_get_mask_cnt f897548a
      - kind: set
        name: input_event$abs.type
        value: const[EV_ABS, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt 9e21c09b
      - kind: set
        name: input_event$abs.code
        value: int16[0:ABS_MAX]
        why: an absolute axis
        code: drivers/input/input.c input_handle_abs_event 38cf5c0c
      - kind: set
        name: input_event$slot.type
        value: const[EV_ABS, int16]
        why: selects this case
        code: drivers/input/input.c input_event_dispose 917cd792
      - kind: set
        name: input_event$slot.code
        value: const[ABS_MT_SLOT, int16]
        why: changes the slot
        code: drivers/input/input.c input_handle_abs_event 54fee59c
      - kind: set
        name: input_event$slot.value
        value: int32[0:9]
        why: must be below num_slots
        code: drivers/input/input.c input_handle_abs_event f3d95ab3
      - kind: set
        name: input_event$msc.type
        value: const[EV_MSC, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt 01be9211
      - kind: set
        name: input_event$msc.code
        value: int16[0:MSC_MAX]
        why: the codes of this type
        code: drivers/input/evdev.c evdev_get_mask_cnt 01be9211
      - kind: set
        name: input_event$sw.type
        value: const[EV_SW, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt 3f2a73a0
      - kind: set
        name: input_event$sw.code
        value: int16[0:SW_MAX]
        why: a switch
        code: drivers/input/evdev.c evdev_get_mask_cnt 3f2a73a0
      - kind: set
        name: input_event$sw.value
        value: bool32
        why: a switch is on or off
        code: drivers/input/evdev.c evdev_get_mask_cnt 3f2a73a0
      - kind: set
        name: input_event$led.type
        value: const[EV_LED, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt 8ee7a1a9
      - kind: set
        name: input_event$led.code
        value: int16[0:LED_MAX]
        why: a LED
        code: drivers/input/evdev.c evdev_get_mask_cnt 8ee7a1a9
      - kind: set
        name: input_event$led.value
        value: bool32
        why: a LED is on or off
        code: drivers/input/evdev.c evdev_get_mask_cnt 8ee7a1a9
      - kind: set
        name: input_event$snd.type
        value: const[EV_SND, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt 76a9b1eb
      - kind: set
        name: input_event$snd.code
        value: int16[0:SND_MAX]
        why: a sound
        code: drivers/input/evdev.c evdev_get_mask_cnt 76a9b1eb
      - kind: declare
        name: evdev_rep_codes
        value: evdev_rep_codes = REP_DELAY, REP_PERIOD
        why: the codes of EV_REP
        code: drivers/input/evdev.c evdev_do_ioctl 30bb47bc
      - kind: set
        name: input_event$rep.type
        value: const[EV_REP, int16]
        why: selects this case
        code: drivers/input/input.c input_get_disposition 5afa4c83
      - kind: set
        name: input_event$rep.code
        value: flags[evdev_rep_codes, int16]
        why: indexes dev->rep
        code: drivers/input/input.c input_get_disposition 54750d12
      - kind: declare
        name: evdev_ff_codes
        value: evdev_ff_codes = 0, 1, 2, 3, FF_GAIN, FF_AUTOCENTER
        why: the first ids of effects, and the device's properties
        code: include/uapi/linux/input.h FF_GAIN c98788bb
      - kind: set
        name: input_event$ff.type
        value: const[EV_FF, int16]
        why: selects this case
        code: drivers/input/evdev.c evdev_get_mask_cnt fcd3a5ad
      - kind: set
        name: input_event$ff.code
        value: flags[evdev_ff_codes, int16]
        why: an effect to play or a property to set
        code: include/uapi/linux/input.h - 1dc7626e
      - kind: declare
        name: evdev_events
        value: |-
          evdev_events [
          syn input_event$syn
          key input_event$key
          rel input_event$rel
          abs input_event$abs
          slot input_event$slot
          msc input_event$msc
          sw input_event$sw
          led input_event$led
          snd input_event$snd
          rep input_event$rep
          ff input_event$ff
          any input_event
          ]
        why: type decides what code and value mean
        code: drivers/input/evdev.c evdev_write 7f1c6562
      - kind: set
        name: write$evdev
        value: ptr[in, array[evdev_events]]
        why: injects one event after another
        code: drivers/input/evdev.c evdev_write 3dec92c6
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$EVIOCGVERSION, ioctl$EVIOCGID, ioctl$EVIOCGREP, ioctl$EVIOCSREP, ioctl$EVIOCRMFF, ioctl$EVIOCGEFFECTS, ioctl$EVIOCGRAB, ioctl$EVIOCREVOKE, ioctl$EVIOCGMASK, ioctl$EVIOCSMASK, ioctl$EVIOCSCLOCKID, ioctl$EVIOCGKEYCODE, ioctl$EVIOCSKEYCODE, ioctl$EVIOCGKEYCODE_V2, ioctl$EVIOCSKEYCODE_V2, ioctl$EVIOCGPROP, ioctl$EVIOCGMTSLOTS, ioctl$EVIOCGKEY, ioctl$EVIOCGLED, ioctl$EVIOCGSND, ioctl$EVIOCGSW, ioctl$EVIOCGNAME, ioctl$EVIOCGPHYS, ioctl$EVIOCGUNIQ, ioctl$EVIOCSFF, ioctl$EVIOCGBIT, ioctl$EVIOCGABS, ioctl$EVIOCSABS, read$evdev, write$evdev]
    units: [drivers/input/evdev.c, drivers/input/input.c, drivers/input/ff-core.c]
    statements:
      - kind: set
        name: ff_effect.id
        value: int16[-1:3]
        why: -1 makes an effect, which gets a small id; 2 bytes are too few for a resource
        code: drivers/input/ff-core.c input_ff_upload 5c2d99df
      - kind: set
        name: ioctl$EVIOCRMFF
        value: intptr[0:3]
        why: erases the effect with the same small id
        code: drivers/input/evdev.c evdev_do_ioctl f35d9503
