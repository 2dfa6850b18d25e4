# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$UI_DEV_SETUP, write$uinput, ioctl$UI_SET_EVBIT, ioctl$UI_SET_KEYBIT, ioctl$UI_SET_ABSBIT, ioctl$UI_SET_FFBIT, ioctl$UI_SET_PROPBIT, ioctl$UI_SET_PHYS, ioctl$UI_BEGIN_FF_UPLOAD, ioctl$UI_END_FF_UPLOAD, ioctl$UI_BEGIN_FF_ERASE, ioctl$UI_END_FF_ERASE]
    layout: edddf5b7
    units: [drivers/input/misc/uinput.c, drivers/input/input.c, drivers/input/input-compat.c]
    statements:
      - kind: declare
        name: uinput_bus_types
        value: uinput_bus_types = BUS_PCI, BUS_ISAPNP, BUS_USB, BUS_HIL, BUS_BLUETOOTH, BUS_VIRTUAL, BUS_ISA, BUS_I8042, BUS_XTKBD, BUS_RS232, BUS_GAMEPORT, BUS_PARPORT, BUS_AMIGA, BUS_ADB, BUS_I2C, BUS_HOST, BUS_GSC, BUS_ATARI, BUS_SPI, BUS_RMI, BUS_CEC, BUS_INTEL_ISHTP, BUS_AMD_SFH
        why: the bus types
        code: include/uapi/linux/input.h BUS_HOST f508f796
      - kind: set
        name: input_id.bustype
        value: flags[uinput_bus_types, int16]
        why: the bus of the device
        code: drivers/input/misc/uinput.c uinput_setup_device_legacy 3849f5ca
      - kind: set
        name: uinput_setup.ff_effects_max
        value: int32[0:96]
        why: effect slots, at most FF_MAX_EFFECTS when the device is created
        code: drivers/input/misc/uinput.c uinput_dev_setup cb370792
      - kind: set
        name: uinput_user_dev.ff_effects_max
        value: int32[0:96]
        why: the same number of effect slots
        code: drivers/input/misc/uinput.c uinput_setup_device_legacy 4cddc2ae
      - kind: declare
        name: uinput_ev_bits
        value: uinput_ev_bits = EV_SYN, EV_KEY, EV_REL, EV_ABS, EV_MSC, EV_SW, EV_LED, EV_SND, EV_REP, EV_FF, EV_PWR, EV_FF_STATUS
        why: the event types
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 1cf48bdb
      - kind: set
        name: ioctl$UI_SET_EVBIT
        value: flags[uinput_ev_bits]
        why: enables an event type
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 1cf48bdb
      - kind: declare
        name: uinput_ff_bits
        value: uinput_ff_bits = FF_RUMBLE, FF_PERIODIC, FF_CONSTANT, FF_SPRING, FF_FRICTION, FF_DAMPER, FF_INERTIA, FF_RAMP, FF_SQUARE, FF_TRIANGLE, FF_SINE, FF_SAW_UP, FF_SAW_DOWN, FF_CUSTOM, FF_GAIN, FF_AUTOCENTER
        why: effect types, waveforms and properties
        code: include/uapi/linux/input.h FF_RUMBLE 9ebce516
      - kind: set
        name: ioctl$UI_SET_FFBIT
        value: flags[uinput_ff_bits]
        why: enables a force feedback capability
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 826a46e3
      - kind: declare
        name: uinput_props
        value: uinput_props = INPUT_PROP_POINTER, INPUT_PROP_DIRECT, INPUT_PROP_BUTTONPAD, INPUT_PROP_SEMI_MT, INPUT_PROP_TOPBUTTONPAD, INPUT_PROP_POINTING_STICK, INPUT_PROP_ACCELEROMETER
        why: the device properties
        code: drivers/input/misc/uinput.c uinput_ioctl_handler dd533a9d
      - kind: set
        name: ioctl$UI_SET_PROPBIT
        value: flags[uinput_props]
        why: sets a property
        code: drivers/input/misc/uinput.c uinput_ioctl_handler dd533a9d
      - kind: set
        name: input_event.code
        value: int16[0:767]
        why: a code of the type, none is above KEY_MAX
        code: drivers/input/misc/uinput.c uinput_inject_events a975cb13
      - kind: declare
        name: uinput_syn_codes
        value: uinput_syn_codes = SYN_REPORT, SYN_CONFIG, SYN_MT_REPORT, SYN_DROPPED
        why: sync events flush the queued values
        code: drivers/input/input.c input_event_dispose d616d4a8
      - kind: set
        name: input_event$syn.type
        value: const[EV_SYN, int16]
        why: selects sync events
        code: drivers/input/misc/uinput.c uinput_inject_events a975cb13
      - kind: set
        name: input_event$syn.code
        value: flags[uinput_syn_codes, int16]
        why: the kind of sync
        code: drivers/input/input.c input_event_dispose d616d4a8
      - kind: set
        name: input_event$key.type
        value: const[EV_KEY, int16]
        why: selects key events
        code: drivers/input/misc/uinput.c uinput_inject_events a975cb13
      - kind: set
        name: input_event$key.code
        value: int16[0:767]
        why: up to KEY_MAX
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 0565182f
      - kind: set
        name: input_event$key.value
        value: int32[0:2]
        why: release, press or repeat
        code: drivers/input/misc/uinput.c uinput_inject_events a975cb13
      - kind: set
        name: input_event$abs.type
        value: const[EV_ABS, int16]
        why: selects absolute axes
        code: drivers/input/input.c input_handle_abs_event 897cff91
      - kind: set
        name: input_event$abs.code
        value: int16[0:63]
        why: indexes absinfo
        code: drivers/input/input.c input_handle_abs_event 38cf5c0c
      - kind: set
        name: input_event$slot.type
        value: const[EV_ABS, int16]
        why: the slot is an absolute axis
        code: drivers/input/input.c input_handle_abs_event 54fee59c
      - kind: set
        name: input_event$slot.code
        value: const[ABS_MT_SLOT, int16]
        why: selects a touch slot
        code: drivers/input/input.c input_handle_abs_event 54fee59c
      - kind: set
        name: input_event$slot.value
        value: int32[0:9]
        why: below the number of slots
        code: drivers/input/input.c input_handle_abs_event f3d95ab3
      - kind: declare
        name: uinput_small_ev_types
        value: uinput_small_ev_types = EV_REL, EV_MSC, EV_SW, EV_LED, EV_SND, EV_REP
        why: the types that have few codes
        code: drivers/input/misc/uinput.c uinput_inject_events a975cb13
      - kind: set
        name: input_event$small.type
        value: flags[uinput_small_ev_types, int16]
        why: selects the types with few codes
        code: drivers/input/misc/uinput.c uinput_inject_events a975cb13
      - kind: set
        name: input_event$small.code
        value: int16[0:17]
        why: a small index
        code: drivers/input/input.c input_get_disposition 54750d12
      - kind: declare
        name: uinput_ff_codes
        value: uinput_ff_codes = 0, 1, 2, 3, FF_GAIN, FF_AUTOCENTER
        why: an effect's id or a property
        code: include/uapi/linux/input.h FF_GAIN c98788bb
      - kind: set
        name: input_event$ff.type
        value: const[EV_FF, int16]
        why: passed to the device
        code: drivers/input/input.c input_event_dispose 937694fe
      - kind: set
        name: input_event$ff.code
        value: flags[uinput_ff_codes, int16]
        why: the effect to play or the property to set
        code: drivers/input/input.c input_event_dispose 937694fe
      - kind: declare
        name: uinput_event
        value: |-
          uinput_event [
          syn input_event$syn
          key input_event$key
          abs input_event$abs
          slot input_event$slot
          small input_event$small
          ff input_event$ff
          any input_event
          ]
        why: the type decides what the code means
        code: drivers/input/misc/uinput.c uinput_inject_events a975cb13
      - kind: set
        name: uinput_write.raw
        value: array[uinput_event]
        why: a run of events is parsed
        code: drivers/input/misc/uinput.c uinput_inject_events d22407d8
      - kind: declare
        name: uinput_request_ids
        value: uinput_request_ids = 0, 1, 2, 3
        why: request slots, given out from the lowest
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5a8ca37e
      - kind: set
        name: uinput_ff_upload.request_id
        value: flags[uinput_request_ids, int32]
        why: looks up a pending request
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5a8ca37e
      - kind: set
        name: uinput_ff_erase.request_id
        value: flags[uinput_request_ids, int32]
        why: looks up a pending request
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 1366bcaa
      - kind: set
        name: uinput_ff_erase.effect_id
        value: const[0, int32]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 07581950
      - kind: set
        name: uinput_ff_upload$begin.retval
        value: const[0, int32]
        why: only filled in by this call
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 19404bca
      - kind: set
        name: ioctl$UI_BEGIN_FF_UPLOAD
        value: ptr[inout, uinput_ff_upload$begin]
        why: reads only the request's id
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5a8ca37e
      - kind: set
        name: uinput_ff_erase$begin.retval
        value: const[0, int32]
        why: only filled in by this call
        code: drivers/input/misc/uinput.c uinput_ioctl_handler f1ee9b4b
      - kind: set
        name: ioctl$UI_BEGIN_FF_ERASE
        value: ptr[inout, uinput_ff_erase$begin]
        why: reads only the request's id
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 1366bcaa
      - kind: set
        name: ff_effect.type
        value: const[0, int16]
        why: the effect is only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_effect.id
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_effect.direction
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_trigger.button
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_trigger.interval
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_replay.length
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_replay.delay
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_constant_effect.level
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_envelope.attack_length
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_envelope.attack_level
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_envelope.fade_length
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_envelope.fade_level
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_ramp_effect.start_level
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_ramp_effect.end_level
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_periodic_effect.waveform
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_periodic_effect.period
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_periodic_effect.magnitude
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_periodic_effect.offset
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_periodic_effect.phase
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_periodic_effect.custom_len
        value: len[custom_data, int32]
        why: the number of samples
        code: include/uapi/linux/input.h - 65bcd852
      - kind: set
        name: ff_condition_effect.right_saturation
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_condition_effect.left_saturation
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_condition_effect.right_coeff
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_condition_effect.left_coeff
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_condition_effect.deadband
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_condition_effect.center
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_rumble_effect.strong_magnitude
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
      - kind: set
        name: ff_rumble_effect.weak_magnitude
        value: const[0, int16]
        why: only filled in
        code: drivers/input/misc/uinput.c uinput_ioctl_handler 5d56523b
  - by: model
    model: recorded
    stage: types
    about: [ioctl$UI_ABS_SETUP]
    layout: bc22cc7d
    units: [drivers/input/misc/uinput.c]
    statements:
      - kind: set
        name: input_absinfo$slots.minimum
        value: const[0, int32]
        why: slots start at 0, and the minimum may not exceed the maximum
        code: drivers/input/misc/uinput.c uinput_validate_absinfo 5ce104d6
      - kind: set
        name: input_absinfo$slots.maximum
        value: int32[0:99]
        why: at most 100 contacts
        code: drivers/input/misc/uinput.c uinput_validate_absinfo 113b8a1f
      - kind: set
        name: input_absinfo$slots.flat
        value: const[0, int32]
        why: must fit in the range, and means nothing for slots
        code: drivers/input/misc/uinput.c uinput_validate_absinfo 0c2c6ade
      - kind: set
        name: uinput_abs_setup$slots.code
        value: const[ABS_MT_SLOT, int16]
        why: selects this case
        code: drivers/input/misc/uinput.c uinput_validate_absinfo 113b8a1f
      - kind: set
        name: uinput_abs_setup$slots.absinfo
        value: input_absinfo$slots
        why: gives the number of slots
        code: drivers/input/misc/uinput.c uinput_abs_setup 5c793850
      - kind: declare
        name: uinput_abs_setups
        value: |-
          uinput_abs_setups [
          slots uinput_abs_setup$slots
          any uinput_abs_setup
          ]
        why: code decides the limits
        code: drivers/input/misc/uinput.c uinput_validate_absinfo 113b8a1f
      - kind: set
        name: ioctl$UI_ABS_SETUP
        value: ptr[in, uinput_abs_setups]
        why: takes either
        code: drivers/input/misc/uinput.c uinput_abs_setup 4dcc8b84
