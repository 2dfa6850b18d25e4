# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: nbd_ioctl
    units: [drivers/block/nbd.c]
    statements:
      - kind: path
        value: /dev/nbd#
        why: names the disk
        code: drivers/block/nbd.c nbd_dev_add b1a2fc45
      - kind: call
        name: ioctl
        value: NBD_DISCONNECT
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl 7ae47795
      - kind: call
        name: ioctl
        value: NBD_CLEAR_SOCK
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl dc1d042d
      - kind: call
        name: ioctl
        value: NBD_SET_SOCK
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl 7aa2869c
      - kind: call
        name: ioctl
        value: NBD_SET_BLKSIZE
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl 30d0d615
      - kind: call
        name: ioctl
        value: NBD_SET_SIZE
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl d2bd6c31
      - kind: call
        name: ioctl
        value: NBD_SET_SIZE_BLOCKS
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl c3168ed9
      - kind: call
        name: ioctl
        value: NBD_SET_TIMEOUT
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl 9c2b7bd0
      - kind: call
        name: ioctl
        value: NBD_SET_FLAGS
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl ee5a432f
      - kind: call
        name: ioctl
        value: NBD_DO_IT
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl 16d8e0c7
      - kind: call
        name: ioctl
        value: NBD_CLEAR_QUE
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl 0e839a33
      - kind: call
        name: ioctl
        value: NBD_PRINT_DEBUG
        why: has a case
        code: drivers/block/nbd.c __nbd_ioctl b5174571
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$NBD_DISCONNECT, ioctl$NBD_CLEAR_SOCK, ioctl$NBD_SET_SOCK, ioctl$NBD_SET_BLKSIZE, ioctl$NBD_SET_SIZE, ioctl$NBD_SET_SIZE_BLOCKS, ioctl$NBD_SET_TIMEOUT, ioctl$NBD_SET_FLAGS, ioctl$NBD_DO_IT, ioctl$NBD_CLEAR_QUE, ioctl$NBD_PRINT_DEBUG]
    layout: e3b0c442
    units: [drivers/block/nbd.c]
    statements:
      - kind: set
        name: ioctl$NBD_DISCONNECT
        value: none
        why: the argument is not used
        code: drivers/block/nbd.c __nbd_ioctl 87d48897
      - kind: set
        name: ioctl$NBD_CLEAR_SOCK
        value: none
        why: the argument is not used
        code: drivers/block/nbd.c __nbd_ioctl 5a20db11
      - kind: set
        name: ioctl$NBD_SET_SOCK
        value: sock
        why: looked up as a socket
        code: drivers/block/nbd.c nbd_add_socket 13bb3468
      - kind: declare
        name: nbd_block_sizes
        value: nbd_block_sizes = 0, 512, 1024, 2048, 4096
        why: a block size, or zero for the default
        code: drivers/block/nbd.c __nbd_ioctl 6de478c8
      - kind: set
        name: ioctl$NBD_SET_BLKSIZE
        value: flags[nbd_block_sizes]
        why: the block size, by value
        code: drivers/block/nbd.c __nbd_ioctl 6de478c8
      - kind: set
        name: ioctl$NBD_SET_SIZE
        value: intptr
        why: a size in bytes, by value
        code: drivers/block/nbd.c __nbd_ioctl c1939dd5
      - kind: set
        name: ioctl$NBD_SET_SIZE_BLOCKS
        value: intptr
        why: a size in blocks, by value
        code: drivers/block/nbd.c __nbd_ioctl 26977ae0
      - kind: set
        name: ioctl$NBD_SET_TIMEOUT
        value: intptr
        why: seconds, by value
        code: drivers/block/nbd.c __nbd_ioctl 65d7e74c
      - kind: declare
        name: nbd_server_flags
        value: nbd_server_flags = NBD_FLAG_*
        why: the flags of the export
        code: drivers/block/nbd.c __nbd_ioctl 77c1d27b
      - kind: set
        name: ioctl$NBD_SET_FLAGS
        value: flags[nbd_server_flags]
        why: stored as the flags
        code: drivers/block/nbd.c __nbd_ioctl 77c1d27b
      - kind: set
        name: ioctl$NBD_DO_IT
        value: none
        why: the argument is not used
        code: drivers/block/nbd.c __nbd_ioctl 80c756c8
      - kind: set
        name: ioctl$NBD_CLEAR_QUE
        value: none
        why: does nothing
        code: drivers/block/nbd.c __nbd_ioctl ed7493c0 3
      - kind: set
        name: ioctl$NBD_PRINT_DEBUG
        value: none
        why: does nothing
        code: drivers/block/nbd.c __nbd_ioctl ed7493c0 4
