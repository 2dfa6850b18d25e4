# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$PPSETPHASE, ioctl$PPWCONTROL, ioctl$PPWDATA, ioctl$PPFCONTROL, ioctl$PPDATADIR, ioctl$PPNEGOT, ioctl$PPWCTLONIRQ, ioctl$PPSETTIME32, ioctl$PPSETTIME64, write$ppdev]
    layout: 9132f098
    units: [drivers/char/ppdev.c]
    statements:
      - kind: declare
        name: ppdev_phases
        value: ppdev_phases = IEEE1284_PH_*
        why: the IEEE 1284 phases
        code: drivers/char/ppdev.c pp_do_ioctl e56339eb
      - kind: set
        name: ioctl$PPSETPHASE
        value: ptr[in, flags[ppdev_phases, int32]]
        why: becomes the port's phase
        code: drivers/char/ppdev.c pp_do_ioctl e56339eb
      - kind: declare
        name: ppdev_control_bits
        value: ppdev_control_bits = PARPORT_CONTROL_STROBE, PARPORT_CONTROL_AUTOFD, PARPORT_CONTROL_INIT, PARPORT_CONTROL_SELECT, 0x10, 0x20
        why: the control lines, and the interrupt and direction bits
        code: drivers/char/ppdev.c pp_do_ioctl 2a8692dd
      - kind: set
        name: ioctl$PPWCONTROL
        value: ptr[in, flags[ppdev_control_bits, int8]]
        why: written to the control register
        code: drivers/char/ppdev.c pp_do_ioctl 2a8692dd
      - kind: set
        name: ioctl$PPWCTLONIRQ
        value: ptr[in, flags[ppdev_control_bits, int8]]
        why: the control lines for the next interrupt
        code: drivers/char/ppdev.c pp_do_ioctl aade7cb2
      - kind: set
        name: ppdev_frob_struct.mask
        value: flags[ppdev_control_bits, int8]
        why: the control bits to change
        code: drivers/char/ppdev.c pp_do_ioctl f02fd7e0
      - kind: set
        name: ppdev_frob_struct.val
        value: flags[ppdev_control_bits, int8]
        why: their new values
        code: drivers/char/ppdev.c pp_do_ioctl f02fd7e0
      - kind: set
        name: ppdev_frob_struct.payload
        value: array[const[0, int8], 0]
        why: nothing is read after the second byte
        code: drivers/char/ppdev.c pp_do_ioctl 7d91b70a
      - kind: set
        name: ioctl$PPDATADIR
        value: ptr[in, bool32]
        why: reverse or forward
        code: drivers/char/ppdev.c pp_do_ioctl 330e0471
      - kind: declare
        name: ppdev_ieee1284_modes
        value: ppdev_ieee1284_modes = IEEE1284_MODE_*, IEEE1284_DEVICEID, IEEE1284_EXT_LINK, IEEE1284_ADDR
        why: the modes and their modifier bits
        code: drivers/char/ppdev.c pp_write 597126b2
      - kind: set
        name: ioctl$PPNEGOT
        value: ptr[in, flags[ppdev_ieee1284_modes, int32]]
        why: the mode to negotiate
        code: drivers/char/ppdev.c pp_do_ioctl d5824b10
