# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$NBD_SET_BLKSIZE, ioctl$NBD_SET_SIZE, ioctl$NBD_SET_SIZE_BLOCKS, ioctl$NBD_SET_TIMEOUT, ioctl$NBD_SET_FLAGS]
    layout: e3b0c442
    units: [drivers/block/nbd.c, block/blk-settings.c, block/bdev.c]
    statements:
      - kind: declare
        name: nbd_block_sizes
        value: nbd_block_sizes = 0, 512, 1024, 2048, 4096
        why: a power of two from 512 to a page, or 0 for the default
        code: drivers/block/nbd.c __nbd_set_size 38857b15
      - kind: set
        name: ioctl$NBD_SET_BLKSIZE
        value: flags[nbd_block_sizes]
        why: passed as the block size
        code: drivers/block/nbd.c __nbd_ioctl 6de478c8
      - kind: declare
        name: nbd_server_flags
        value: nbd_server_flags = NBD_FLAG_HAS_FLAGS, NBD_FLAG_READ_ONLY, NBD_FLAG_SEND_FLUSH, NBD_FLAG_SEND_FUA, NBD_FLAG_ROTATIONAL, NBD_FLAG_SEND_TRIM, NBD_FLAG_SEND_WRITE_ZEROES, NBD_FLAG_CAN_MULTI_CONN
        why: the bits of config->flags
        code: drivers/block/nbd.c __nbd_set_size 95dd248b
      - kind: set
        name: ioctl$NBD_SET_FLAGS
        value: flags[nbd_server_flags]
        why: stored as config->flags
        code: drivers/block/nbd.c __nbd_ioctl 77c1d27b
