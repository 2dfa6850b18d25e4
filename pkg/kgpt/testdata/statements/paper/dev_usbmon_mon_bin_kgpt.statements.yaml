# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: mon_fops_binary
    units: [drivers/usb/mon/mon_bin.c]
    statements:
      - kind: path
        value: /dev/usbmon#
        why: names the node
        code: drivers/usb/mon/mon_bin.c mon_bin_add 2868b589
      - kind: call
        name: read
        why: has a read function
        code: drivers/usb/mon/mon_bin.c mon_fops_binary 80fd699a
      - kind: call
        name: mmap
        why: has an mmap function
        code: drivers/usb/mon/mon_bin.c mon_fops_binary 78f6ee40
      - kind: call
        name: ioctl
        value: MON_IOCQ_URB_LEN
        why: has a case
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 6c61fe39
      - kind: call
        name: ioctl
        value: MON_IOCQ_RING_SIZE
        why: has a case
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 2e6faf70
      - kind: call
        name: ioctl
        value: MON_IOCT_RING_SIZE
        why: has a case
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl b6ccd860
      - kind: call
        name: ioctl
        value: MON_IOCH_MFLUSH
        why: has a case
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 8125b366
      - kind: call
        name: ioctl
        value: MON_IOCX_GET
        why: has a case
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 65a94225
      - kind: call
        name: ioctl
        value: MON_IOCX_GETX
        why: has a case
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 08a4421f
      - kind: call
        name: ioctl
        value: MON_IOCX_MFETCH
        why: has a case
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 846f5773
      - kind: call
        name: ioctl
        value: MON_IOCG_STATS
        why: has a case
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl bf582f1f
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$MON_IOCQ_URB_LEN, ioctl$MON_IOCQ_RING_SIZE, ioctl$MON_IOCT_RING_SIZE, ioctl$MON_IOCH_MFLUSH, ioctl$MON_IOCX_GET, ioctl$MON_IOCX_GETX, ioctl$MON_IOCX_MFETCH, ioctl$MON_IOCG_STATS]
    layout: e3b0c442
    units: [drivers/usb/mon/mon_bin.c]
    statements:
      - kind: set
        name: ioctl$MON_IOCQ_URB_LEN
        value: none
        why: the argument is unused
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 6c61fe39
      - kind: set
        name: ioctl$MON_IOCQ_RING_SIZE
        value: none
        why: the argument is unused
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 2e6faf70
      - kind: set
        name: ioctl$MON_IOCT_RING_SIZE
        value: intptr[8192:67108864]
        why: a size between BUFF_MIN and BUFF_MAX, by value
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 1439d951
      - kind: set
        name: ioctl$MON_IOCH_MFLUSH
        value: intptr
        why: a number of events, by value
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 36541718
      - kind: declare
        name: mon_bin_get
        value: |-
          mon_bin_get {
          hdr ptr[out, array[int8, 64]]
          data ptr[out, array[int8]]
          alloc bytesize[data, int64]
          }
        why: a header and up to alloc bytes of data are written
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 8fbba4f4
      - kind: set
        name: ioctl$MON_IOCX_GET
        value: ptr[in, mon_bin_get]
        why: copied in
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 30f4a2b4
      - kind: set
        name: ioctl$MON_IOCX_GETX
        value: ptr[in, mon_bin_get]
        why: copied in
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 30f4a2b4
      - kind: declare
        name: mon_bin_mfetch
        value: |-
          mon_bin_mfetch {
          offvec ptr[out, array[int32]]
          nfetch len[offvec, int32]
          nflush int32
          }
        why: up to nfetch offsets are written
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl d44c6d93
      - kind: set
        name: ioctl$MON_IOCX_MFETCH
        value: ptr[inout, mon_bin_mfetch]
        why: copied in, and the counts are written back
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl ee782156
      - kind: declare
        name: mon_bin_stats
        value: |-
          mon_bin_stats {
          queued const[0, int32]
          dropped const[0, int32]
          }
        why: two counters that are only filled in
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl 57a9c578
      - kind: set
        name: ioctl$MON_IOCG_STATS
        value: ptr[out, mon_bin_stats]
        why: only written
        code: drivers/usb/mon/mon_bin.c mon_bin_ioctl dfa55944
