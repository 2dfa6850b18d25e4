# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$LIRC_SET_TRANSMITTER_MASK, ioctl$LIRC_SET_SEND_CARRIER, ioctl$LIRC_SET_SEND_DUTY_CYCLE, ioctl$LIRC_SET_REC_CARRIER, ioctl$LIRC_SET_REC_CARRIER_RANGE, ioctl$LIRC_SET_REC_TIMEOUT, ioctl$LIRC_SET_REC_TIMEOUT_REPORTS, write$rc_lirc]
    layout: b996433a
    units: [drivers/media/rc/lirc_dev.c, drivers/media/rc/rc-main.c]
    statements:
      - kind: declare
        name: rc_lirc_transmitters
        value: rc_lirc_transmitters = 1, 2, 4, 8
        why: one bit for each transmitter
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 43fbf3bb
      - kind: set
        name: ioctl$LIRC_SET_TRANSMITTER_MASK
        value: ptr[in, flags[rc_lirc_transmitters, int32]]
        why: a mask of transmitters
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 43fbf3bb
      - kind: set
        name: ioctl$LIRC_SET_REC_TIMEOUT
        value: ptr[in, int32[0:1250000]]
        why: microseconds, within the device's limits
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 52ab02f7
      - kind: set
        name: ioctl$LIRC_SET_REC_TIMEOUT_REPORTS
        value: ptr[in, bool32]
        why: on or off
        code: drivers/media/rc/lirc_dev.c lirc_ioctl 08ec835e
      - kind: declare
        name: rc_lirc_pulse_pair
        value: |-
          rc_lirc_pulse_pair {
          space int32[1:50000]
          pulse int32[1:50000]
          }
        why: durations in microseconds
        code: drivers/media/rc/lirc_dev.c lirc_transmit 13f04738
      - kind: declare
        name: rc_lirc_pulses
        value: |-
          rc_lirc_pulses {
          first int32[1:500000]
          rest array[rc_lirc_pulse_pair]
          } [packed]
        why: an odd number of unsigned ints
        code: drivers/media/rc/lirc_dev.c lirc_transmit b944c0b9
      - kind: set
        name: rc_lirc_write.raw
        value: rc_lirc_pulses
        why: copied as pulses and spaces
        code: drivers/media/rc/lirc_dev.c lirc_transmit cc5433b3
      - kind: declare
        name: rc_lirc_protocols
        value: rc_lirc_protocols = RC_PROTO_*
        why: all protocols, RC5_SZ too
        code: include/uapi/linux/lirc.h rc_proto 29a7ad93
      - kind: set
        name: lirc_scancode.rc_proto
        value: flags[rc_lirc_protocols, int16]
        why: an enum rc_proto
        code: include/uapi/linux/lirc.h - 1ad12e67
      - kind: set
        name: lirc_scancode.scancode
        value: int64[0:0xffffffff]
        why: a scancode has 32 bits
        code: drivers/media/rc/rc-main.c rc_validate_scancode 040ade16
      - kind: set
        name: lirc_scancode$mce.rc_proto
        value: const[RC_PROTO_RC6_MCE, int16]
        why: selects this case
        code: drivers/media/rc/rc-main.c rc_validate_scancode 58e31dca
      - kind: set
        name: lirc_scancode$mce.scancode
        value: int64[0x800f0000:0x800fffff]
        why: needs the MCE customer code
        code: drivers/media/rc/rc-main.c rc_validate_scancode 80cbea92
      - kind: declare
        name: rc_lirc_scancodes
        value: |-
          rc_lirc_scancodes [
          mce lirc_scancode$mce
          any lirc_scancode
          ]
        why: the protocol decides
        code: drivers/media/rc/rc-main.c rc_validate_scancode 38fca8a3
      - kind: set
        name: rc_lirc_write.lirc_scancode
        value: rc_lirc_scancodes
        why: takes either
        code: drivers/media/rc/lirc_dev.c lirc_transmit 2788d449
