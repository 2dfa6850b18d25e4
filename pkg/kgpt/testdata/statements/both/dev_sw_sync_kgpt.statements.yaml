# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$SW_SYNC_IOC_CREATE_FENCE, ioctl$SW_SYNC_IOC_INC]
    layout: 2755ef15
    units: [drivers/dma-buf/sw_sync.c, drivers/dma-buf/dma-fence.c]
    statements:
      - kind: declare
        name: sw_sync_seqnos
        value: sw_sync_seqnos = 0, 1, 2, 3, 4, 8, 0x7fffffff, 0x80000000, 0xffffffff
        why: points on the timeline are compared; small ones meet, and large ones wrap
        code: drivers/dma-buf/sw_sync.c sync_pt_create 5253eeff
      - kind: set
        name: sw_sync_create_fence_data.value
        value: flags[sw_sync_seqnos, int32]
        why: matched against other fences and the timeline's counter
        code: drivers/dma-buf/sw_sync.c sync_pt_create 5253eeff
      - kind: set
        name: sw_sync_create_fence_data.name
        value: string[sw_sync_names, 32]
        why: the name of the sync point
        code: drivers/dma-buf/sw_sync.c - f33edb0d
      - kind: declare
        name: sw_sync_names
        value: sw_sync_names = "syz0", "syz1"
        why: only a label, so any text does
        code: drivers/dma-buf/sw_sync.c - f33edb0d
      - kind: set
        name: ioctl$SW_SYNC_IOC_INC
        value: ptr[in, flags[sw_sync_seqnos, int32]]
        why: advances the counter to the fences; above INT_MAX it is split
        code: drivers/dma-buf/sw_sync.c sw_sync_ioctl_inc 0bcf34a3
