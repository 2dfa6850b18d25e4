# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: lo_ioctl
    units: [drivers/block/loop.c]
    statements:
      - kind: path
        value: /dev/loop#
        why: names the disk
        code: drivers/block/loop.c loop_add dfe72174
      - kind: call
        name: ioctl
        value: LOOP_SET_FD
        why: has a case
        code: drivers/block/loop.c lo_ioctl ddd512fe
      - kind: call
        name: ioctl
        value: LOOP_CONFIGURE
        why: has a case
        code: drivers/block/loop.c lo_ioctl e92de43d
      - kind: call
        name: ioctl
        value: LOOP_CHANGE_FD
        why: has a case
        code: drivers/block/loop.c lo_ioctl 83859236
      - kind: call
        name: ioctl
        value: LOOP_CLR_FD
        why: has a case
        code: drivers/block/loop.c lo_ioctl c96e9441
      - kind: call
        name: ioctl
        value: LOOP_SET_STATUS
        why: has a case
        code: drivers/block/loop.c lo_ioctl 01799979
      - kind: call
        name: ioctl
        value: LOOP_GET_STATUS
        why: has a case
        code: drivers/block/loop.c lo_ioctl 1f562e30
      - kind: call
        name: ioctl
        value: LOOP_SET_STATUS64
        why: has a case
        code: drivers/block/loop.c lo_ioctl 42cb29f8
      - kind: call
        name: ioctl
        value: LOOP_GET_STATUS64
        why: has a case
        code: drivers/block/loop.c lo_ioctl 3675e5b4
      - kind: call
        name: ioctl
        value: LOOP_SET_BLOCK_SIZE
        why: has a case
        code: drivers/block/loop.c lo_ioctl b1c2941c
      - kind: call
        name: ioctl
        value: LOOP_SET_CAPACITY
        why: has a case
        code: drivers/block/loop.c lo_simple_ioctl 03e68fe9
      - kind: call
        name: ioctl
        value: LOOP_SET_DIRECT_IO
        why: has a case
        code: drivers/block/loop.c lo_simple_ioctl 23aaea92
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: loop_ctl_fops
    units: [drivers/block/loop.c]
    statements:
      - kind: path
        value: /dev/loop-control
        why: name of the misc device
        code: drivers/block/loop.c loop_misc e78099b3
      - kind: call
        name: ioctl
        value: LOOP_CTL_ADD
        why: has a case
        code: drivers/block/loop.c loop_control_ioctl 549af42e
      - kind: call
        name: ioctl
        value: LOOP_CTL_REMOVE
        why: has a case
        code: drivers/block/loop.c loop_control_ioctl 4230bb96
      - kind: call
        name: ioctl
        value: LOOP_CTL_GET_FREE
        why: has a case
        code: drivers/block/loop.c loop_control_ioctl 94377ed4
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$LOOP_SET_FD, ioctl$LOOP_CONFIGURE, ioctl$LOOP_CHANGE_FD, ioctl$LOOP_CLR_FD, ioctl$LOOP_SET_STATUS, ioctl$LOOP_GET_STATUS, ioctl$LOOP_SET_STATUS64, ioctl$LOOP_GET_STATUS64, ioctl$LOOP_SET_BLOCK_SIZE, ioctl$LOOP_SET_CAPACITY, ioctl$LOOP_SET_DIRECT_IO]
    layout: e3b0c442
    units: [drivers/block/loop.c]
    statements:
      - kind: declare
        name: loop_flags
        value: loop_flags = LO_FLAGS_READ_ONLY, LO_FLAGS_AUTOCLEAR, LO_FLAGS_PARTSCAN, LO_FLAGS_DIRECT_IO
        why: the settable flags
        code: drivers/block/loop.c loop_configure dd4fe00c
      - kind: declare
        name: loop_crypt_types
        value: loop_crypt_types = LO_CRYPT_NONE, LO_CRYPT_XOR, LO_CRYPT_CRYPTOAPI
        why: the filter types that are told apart
        code: include/uapi/linux/loop.h LO_CRYPT_NONE 35c286e0
      - kind: declare
        name: loop_block_sizes
        value: loop_block_sizes = 0, 512, 1024, 2048, 4096
        why: a logical block size, or zero for the default
        code: drivers/block/loop.c loop_set_block_size 3bf4e010
      - kind: declare
        name: loop_info
        value: |-
          loop_info {
          lo_number const[0, int32]
          lo_device const[0, int64]
          lo_inode const[0, int64]
          lo_rdevice const[0, int64]
          lo_offset int32
          lo_encrypt_type flags[loop_crypt_types, int32]
          lo_encrypt_key_size int32[0:32]
          lo_flags flags[loop_flags, int32]
          lo_name array[int8, 64]
          lo_encrypt_key array[int8, 32]
          lo_init array[const[0, int64], 2]
          reserved array[const[0, int8], 4]
          }
        why: the layout; the old dev_t is a long on x86-64
        code: include/uapi/linux/loop.h loop_info 2acdd84d
      - kind: declare
        name: loop_info64
        value: |-
          loop_info64 {
          lo_device const[0, int64]
          lo_inode const[0, int64]
          lo_rdevice const[0, int64]
          lo_offset int64
          lo_sizelimit int64
          lo_number const[0, int32]
          lo_encrypt_type flags[loop_crypt_types, int32]
          lo_encrypt_key_size int32[0:32]
          lo_flags flags[loop_flags, int32]
          lo_file_name array[int8, 64]
          lo_crypt_name array[int8, 64]
          lo_encrypt_key array[int8, 32]
          lo_init array[const[0, int64], 2]
          }
        why: the layout
        code: include/uapi/linux/loop.h loop_info64 d0e11d34
      - kind: declare
        name: loop_config
        value: |-
          loop_config {
          fd fd
          block_size flags[loop_block_sizes, int32]
          info loop_info64
          __reserved array[const[0, int64], 8]
          }
        why: the layout
        code: include/uapi/linux/loop.h loop_config fb816549
      - kind: set
        name: ioctl$LOOP_SET_FD
        value: fd
        why: the backing file
        code: drivers/block/loop.c lo_ioctl 1c4ca1ad
      - kind: set
        name: ioctl$LOOP_CONFIGURE
        value: ptr[in, loop_config]
        why: copied in
        code: drivers/block/loop.c lo_ioctl 1fbc1533
      - kind: set
        name: ioctl$LOOP_CHANGE_FD
        value: fd
        why: the new backing file
        code: drivers/block/loop.c loop_change_fd b2906e07
      - kind: set
        name: ioctl$LOOP_CLR_FD
        value: none
        why: the argument is not used
        code: drivers/block/loop.c lo_ioctl 29cd3ee6
      - kind: set
        name: ioctl$LOOP_SET_STATUS
        value: ptr[in, loop_info]
        why: copied in
        code: drivers/block/loop.c loop_set_status_old 44ee864a
      - kind: set
        name: ioctl$LOOP_GET_STATUS
        value: ptr[out, loop_info]
        why: copied out
        code: drivers/block/loop.c loop_get_status_old fde8f4e2
      - kind: set
        name: ioctl$LOOP_SET_STATUS64
        value: ptr[in, loop_info64]
        why: copied in
        code: drivers/block/loop.c loop_set_status64 0df65312
      - kind: set
        name: ioctl$LOOP_GET_STATUS64
        value: ptr[out, loop_info64]
        why: copied out
        code: drivers/block/loop.c loop_get_status64 fe3e5c64
      - kind: set
        name: ioctl$LOOP_SET_BLOCK_SIZE
        value: flags[loop_block_sizes]
        why: the logical block size, by value
        code: drivers/block/loop.c loop_set_block_size 4b2d41b5
      - kind: set
        name: ioctl$LOOP_SET_CAPACITY
        value: none
        why: the argument is not used
        code: drivers/block/loop.c lo_simple_ioctl 9c37a5b5
      - kind: set
        name: ioctl$LOOP_SET_DIRECT_IO
        value: boolptr
        why: on or off
        code: drivers/block/loop.c loop_set_dio 8b4c902a
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$LOOP_CTL_ADD, ioctl$LOOP_CTL_REMOVE, ioctl$LOOP_CTL_GET_FREE]
    layout: e3b0c442
    units: [drivers/block/loop.c]
    statements:
      - kind: declare
        name: loop_numbers
        value: loop_numbers = 0, 1, 2, 7, 8, 9, 16, 17, 32, 0xffffffff
        why: a device's number, or -1 for any free one
        code: drivers/block/loop.c loop_add 86402a26
      - kind: set
        name: ioctl$LOOP_CTL_ADD
        value: flags[loop_numbers]
        why: the wanted number is passed by value
        code: drivers/block/loop.c loop_control_ioctl da2cd884
      - kind: handle
        name: ioctl$LOOP_CTL_ADD.result
        value: a loop device's number
        why: returns the number of the new device
        code: drivers/block/loop.c loop_add 860d75dd
      - kind: set
        name: ioctl$LOOP_CTL_REMOVE
        value: flags[loop_numbers]
        why: the number is passed by value
        code: drivers/block/loop.c loop_control_ioctl 9b43658d
      - kind: handle
        name: ioctl$LOOP_CTL_REMOVE
        value: a loop device's number
        why: looks the device up by it
        code: drivers/block/loop.c loop_control_remove 6fe3fc3a
      - kind: set
        name: ioctl$LOOP_CTL_GET_FREE
        value: none
        why: idx is never used
        code: drivers/block/loop.c loop_control_get_free a69c7d98
      - kind: handle
        name: ioctl$LOOP_CTL_GET_FREE.result
        value: a loop device's number
        why: returns the number of a free device
        code: drivers/block/loop.c loop_control_get_free a6cee42e
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [ioctl$LOOP_CTL_ADD, ioctl$LOOP_CTL_REMOVE, ioctl$LOOP_CTL_GET_FREE]
    units: [drivers/block/loop.c]
    statements: []
