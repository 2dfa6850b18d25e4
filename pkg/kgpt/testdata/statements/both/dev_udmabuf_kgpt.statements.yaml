# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$UDMABUF_CREATE, ioctl$UDMABUF_CREATE_LIST]
    layout: 1ec228c4
    units: [drivers/dma-buf/udmabuf.c]
    statements:
      - kind: declare
        name: udmabuf_offsets
        value: udmabuf_offsets = 0, 0x1000, 0x2000, 0x4000, 0x10000, 0x200000
        why: page aligned offsets within the memfd
        code: drivers/dma-buf/udmabuf.c udmabuf_create b8ce9760
      - kind: declare
        name: udmabuf_sizes
        value: udmabuf_sizes = 0x1000, 0x2000, 0x4000, 0x8000, 0x10000, 0x200000, 0x1000000
        why: page aligned sizes below the limit
        code: drivers/dma-buf/udmabuf.c udmabuf_create 36acb055
      - kind: set
        name: udmabuf_create.offset
        value: flags[udmabuf_offsets, int64]
        why: becomes an item's offset, which must be page aligned
        code: drivers/dma-buf/udmabuf.c udmabuf_ioctl_create 4eb15601
      - kind: set
        name: udmabuf_create.size
        value: flags[udmabuf_sizes, int64]
        why: becomes an item's size, which must be page aligned
        code: drivers/dma-buf/udmabuf.c udmabuf_ioctl_create 00d13aff
      - kind: set
        name: udmabuf_create_item.offset
        value: flags[udmabuf_offsets, int64]
        why: must be page aligned
        code: drivers/dma-buf/udmabuf.c udmabuf_create b8ce9760
      - kind: set
        name: udmabuf_create_item.size
        value: flags[udmabuf_sizes, int64]
        why: must be page aligned
        code: drivers/dma-buf/udmabuf.c udmabuf_create 36acb055
      - kind: handle
        name: udmabuf_create.memfd
        value: a sealed memfd
        why: becomes an item's memfd
        code: drivers/dma-buf/udmabuf.c udmabuf_ioctl_create 2debabdd
      - kind: handle
        name: udmabuf_create_item.memfd
        value: a sealed memfd
        why: its seals are checked
        code: drivers/dma-buf/udmabuf.c udmabuf_create 92aa40b5
      - kind: handle
        name: ioctl$UDMABUF_CREATE.result
        value: a dma-buf descriptor
        why: returns the new dma-buf's fd
        code: drivers/dma-buf/udmabuf.c udmabuf_create a6795999
      - kind: handle
        name: ioctl$UDMABUF_CREATE_LIST.result
        value: a dma-buf descriptor
        why: returns the new dma-buf's fd
        code: drivers/dma-buf/udmabuf.c udmabuf_create a6795999
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$UDMABUF_CREATE, ioctl$UDMABUF_CREATE_LIST]
    units: [drivers/dma-buf/udmabuf.c]
    statements: []
