# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$LOOP_CONFIGURE, ioctl$LOOP_SET_STATUS64, ioctl$LOOP_SET_STATUS, ioctl$LOOP_SET_BLOCK_SIZE, ioctl$LOOP_SET_DIRECT_IO]
    layout: 9189e667
    units: [drivers/block/loop.c, block/blk-settings.c]
    statements:
      - kind: declare
        name: loop_block_sizes
        value: loop_block_sizes = 0, 512, 1024, 2048, 4096
        why: logical block sizes; 0 picks the default
        code: drivers/block/loop.c loop_update_limits 17bc493e
      - kind: set
        name: loop_config.block_size
        value: flags[loop_block_sizes, int32]
        why: becomes the logical block size
        code: drivers/block/loop.c loop_configure 9adae413
      - kind: set
        name: ioctl$LOOP_SET_BLOCK_SIZE
        value: flags[loop_block_sizes]
        why: the new block size
        code: drivers/block/loop.c lo_ioctl 9148b4a1
      - kind: set
        name: ioctl$LOOP_SET_DIRECT_IO
        value: boolptr
        why: on or off
        code: drivers/block/loop.c loop_set_dio 8b4c902a
      - kind: set
        name: loop_info64.lo_device
        value: const[0, int64]
        why: only filled in
        code: include/uapi/linux/loop.h loop_info64 f547ffc5
      - kind: set
        name: loop_info64.lo_inode
        value: const[0, int64]
        why: only filled in
        code: include/uapi/linux/loop.h loop_info64 c764994e
      - kind: set
        name: loop_info64.lo_rdevice
        value: const[0, int64]
        why: only filled in
        code: include/uapi/linux/loop.h loop_info64 476186c7
      - kind: set
        name: loop_info64.lo_number
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/loop.h loop_info64 f561cf9e
      - kind: set
        name: loop_info64.lo_crypt_name
        value: array[const[0, int8], 64]
        why: unused since cryptoloop was removed
        code: drivers/block/loop.c loop_set_status_from_info 0c97acb5
      - kind: set
        name: loop_info64.lo_init
        value: array[const[0, int64], 2]
        why: never read
        code: include/uapi/linux/loop.h loop_info64 df4794ab
      - kind: set
        name: loop_info.lo_number
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/loop.h loop_info da2a14cf
      - kind: set
        name: loop_info.lo_device
        value: const[0, int64]
        why: only filled in
        code: include/uapi/linux/loop.h loop_info 93957c89
      - kind: set
        name: loop_info.lo_inode
        value: const[0, int64]
        why: only filled in
        code: include/uapi/linux/loop.h loop_info 014d2123
      - kind: set
        name: loop_info.lo_rdevice
        value: const[0, int64]
        why: only filled in
        code: include/uapi/linux/loop.h loop_info 386d59ff
      - kind: declare
        name: loop_crypt_types
        value: loop_crypt_types = LO_CRYPT_*
        why: the filter types
        code: include/uapi/linux/loop.h LO_CRYPT_NONE 35c286e0
      - kind: set
        name: loop_info.lo_encrypt_type
        value: flags[loop_crypt_types, int32]
        why: a filter type, though now ignored
        code: include/uapi/linux/loop.h loop_info 0015f86a
      - kind: set
        name: loop_info.lo_encrypt_key_size
        value: int32[0:LO_KEY_SIZE]
        why: the used bytes of the key
        code: include/uapi/linux/loop.h loop_info ddbf831a
      - kind: set
        name: loop_info.lo_init
        value: array[const[0, int64], 2]
        why: never read
        code: include/uapi/linux/loop.h loop_info a8b34d3a
  - by: model
    model: recorded
    stage: types
    about: [ioctl$LOOP_CTL_ADD, ioctl$LOOP_CTL_GET_FREE]
    layout: e3b0c442
    units: [drivers/block/loop.c]
    statements:
      - kind: declare
        name: loop_new_indexes
        value: loop_new_indexes = 0, 1, 2, 7, 8, 9, 16, 17, 32, 64, 256, 0xffffffff
        why: a specific index, or -1 for any free one
        code: drivers/block/loop.c loop_add 86402a26
      - kind: set
        name: ioctl$LOOP_CTL_ADD
        value: flags[loop_new_indexes]
        why: the index that the new device gets
        code: drivers/block/loop.c loop_add 30814193
      - kind: set
        name: ioctl$LOOP_CTL_GET_FREE
        value: const[0]
        why: idx is never used
        code: drivers/block/loop.c loop_control_get_free a69c7d98
