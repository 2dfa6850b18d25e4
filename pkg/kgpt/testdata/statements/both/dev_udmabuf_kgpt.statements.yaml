# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$UDMABUF_CREATE, ioctl$UDMABUF_CREATE_LIST]
    layout: 268b03f7
    units: [drivers/dma-buf/udmabuf.c]
    statements:
      - kind: declare
        name: udmabuf_offsets
        value: udmabuf_offsets = 0, 0x1000, 0x2000, 0x4000, 0x10000, 0x1ff000, 0x200000
        why: page aligned offsets within a memfd
        code: drivers/dma-buf/udmabuf.c udmabuf_create b8ce9760
      - kind: declare
        name: udmabuf_sizes
        value: udmabuf_sizes = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x8000, 0x10000, 0x200000, 0x4000000
        why: page aligned sizes, up to the size limit
        code: drivers/dma-buf/udmabuf.c udmabuf_create 62dd909e
      - kind: set
        name: udmabuf_create.offset
        value: flags[udmabuf_offsets, int64]
        why: where the pinned range starts in the memfd
        code: drivers/dma-buf/udmabuf.c udmabuf_pin_folios 35731102
      - kind: set
        name: udmabuf_create.size
        value: flags[udmabuf_sizes, int64]
        why: page aligned, and the range must lie in the memfd
        code: drivers/dma-buf/udmabuf.c udmabuf_create 36acb055
      - kind: set
        name: udmabuf_create_item.offset
        value: flags[udmabuf_offsets, int64]
        why: where the pinned range starts in the memfd
        code: drivers/dma-buf/udmabuf.c udmabuf_create fb7ed640
      - kind: set
        name: udmabuf_create_item.size
        value: flags[udmabuf_sizes, int64]
        why: page aligned, and the range must lie in the memfd
        code: drivers/dma-buf/udmabuf.c udmabuf_create 36acb055
      - kind: handle
        name: ioctl$UDMABUF_CREATE.result
        value: a dma-buf file descriptor
        why: returns the descriptor of the new dma-buf
        code: drivers/dma-buf/udmabuf.c udmabuf_create a6795999
      - kind: handle
        name: ioctl$UDMABUF_CREATE_LIST.result
        value: a dma-buf file descriptor
        why: returns the descriptor of the new dma-buf
        code: drivers/dma-buf/udmabuf.c udmabuf_create a6795999
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$UDMABUF_CREATE, ioctl$UDMABUF_CREATE_LIST]
    units: [drivers/dma-buf/udmabuf.c]
    statements: []
