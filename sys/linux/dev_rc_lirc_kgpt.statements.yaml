# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$LIRC_SET_TRANSMITTER_MASK, ioctl$LIRC_SET_SEND_CARRIER, ioctl$LIRC_SET_SEND_DUTY_CYCLE, ioctl$LIRC_SET_REC_CARRIER, ioctl$LIRC_SET_REC_CARRIER_RANGE, ioctl$LIRC_SET_WIDEBAND_RECEIVER, ioctl$LIRC_SET_MEASURE_CARRIER_MODE, ioctl$LIRC_SET_REC_TIMEOUT, ioctl$LIRC_SET_REC_TIMEOUT_REPORTS, write$rc_lirc]
    layout: ddd2f222
    units: [drivers/media/rc/lirc_dev.c, drivers/media/rc/rc-main.c]
    statements:
      - kind: declare
        name: rc_lirc_transmitters
        value: rc_lirc_transmitters = 0x1, 0x2, 0x4, 0x8
        why: one bit for each transmitter
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 43fbf3bb
      - kind: set
        name: ioctl$LIRC_SET_TRANSMITTER_MASK
        value: ptr[in, flags[rc_lirc_transmitters, int32]]
        why: a mask of transmitters
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 43fbf3bb
      - kind: set
        name: ioctl$LIRC_SET_WIDEBAND_RECEIVER
        value: ptr[in, bool32]
        why: on or off
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 3eb301c4
      - kind: set
        name: ioctl$LIRC_SET_MEASURE_CARRIER_MODE
        value: ptr[in, bool32]
        why: on or off
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 6758bf4e
      - kind: set
        name: ioctl$LIRC_SET_REC_TIMEOUT_REPORTS
        value: ptr[in, bool32]
        why: turns timeout reports on or off, though this code ignores it
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 08ec835e
      - kind: set
        name: lirc_scancode.timestamp
        value: const[0, int64]
        why: only filled in when receiving
        code: include/uapi/linux/lirc.h - 5ef4a76e
      - kind: set
        name: lirc_scancode.flags
        value: const[0, int16]
        why: 0 for transmit
        code: include/uapi/linux/lirc.h - 196c6983
      - kind: set
        name: lirc_scancode.keycode
        value: const[0, int32]
        why: 0 for transmit
        code: include/uapi/linux/lirc.h - 5d506306
      - kind: set
        name: lirc_scancode.scancode
        value: int64[0:0xffffffff]
        why: validated as 32 bits
        code: drivers/media/rc/rc-main.c rc_validate_scancode 040ade16
      - kind: set
        name: lirc_scancode$mce.rc_proto
        value: const[RC_PROTO_RC6_MCE, int16]
        why: selects this case
        code: drivers/media/rc/rc-main.c rc_validate_scancode 58e31dca
      - kind: set
        name: lirc_scancode$mce.scancode
        value: int64[0x800f0000:0x800fffff]
        why: needs the customer code 0x800f
        code: drivers/media/rc/rc-main.c rc_validate_scancode 80cbea92
      - kind: declare
        name: rc_lirc_space_pulse
        value: |-
          rc_lirc_space_pulse {
          space int32[1:20000]
          pulse int32[1:20000]
          }
        why: durations in microseconds
        code: drivers/media/rc/lirc_dev.c lirc_transmit 13f04738
      - kind: declare
        name: rc_lirc_pulses
        value: |-
          rc_lirc_pulses {
          timestamp flags[rc_lirc_duration_pairs, int64]
          flags int16[1:10000]
          rc_proto const[0, int16]
          keycode int32[1:10000]
          scancode flags[rc_lirc_duration_pairs, int64]
          last int32[1:10000]
          } [packed, align[4]]
        why: seven 32-bit durations, an odd count, laid over the fields of lirc_scancode
        code: drivers/media/rc/lirc_dev.c lirc_transmit cc5433b3
      - kind: declare
        name: rc_lirc_tx
        value: |-
          rc_lirc_tx [
          pulses rc_lirc_pulses
          mce lirc_scancode$mce
          any lirc_scancode
          ] [varlen]
        why: raw pulses or a scancode, by the send mode
        code: drivers/media/rc/lirc_dev.c lirc_transmit d27b96a0
      - kind: declare
        name: rc_lirc_duration_pairs
        value: rc_lirc_duration_pairs = 0x100000001, 0x1f4000001f4, 0x37800000a68, 0x119400002328
        why: a pulse and a space, as two nonzero 32-bit durations
        code: drivers/media/rc/lirc_dev.c lirc_transmit cc5433b3
      - kind: set
        name: write$rc_lirc
        value: ptr[in, rc_lirc_tx]
        why: takes raw durations in pulse mode, and a scancode otherwise
        code: drivers/media/rc/lirc_dev.c lirc_transmit cc5433b3
