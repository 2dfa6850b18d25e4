# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$MON_IOCT_RING_SIZE, ioctl$MON_IOCH_MFLUSH, ioctl$MON_IOCX_MFETCH]
    layout: 6d4a2cf4
    units: [drivers/usb/mon/mon_bin.c]
    statements:
      - kind: set
        name: ioctl$MON_IOCT_RING_SIZE
        value: intptr[BUFF_MIN:BUFF_MAX]
        why: other ring sizes are refused
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 1439d951
      - kind: set
        name: mon_bin_mfetch.nfetch
        value: len[offvec, int32]
        why: how many offsets offvec has room for
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl d44c6d93
