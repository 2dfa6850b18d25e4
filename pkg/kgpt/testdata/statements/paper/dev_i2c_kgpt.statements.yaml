# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: i2cdev_fops
    units: [drivers/i2c/i2c-dev.c]
    statements:
      - kind: path
        value: /dev/i2c-#
        why: names the node
        code: drivers/i2c/i2c-dev.c i2cdev_attach_adapter 7c12dfeb
      - kind: call
        name: read
        why: has a read function
        code: drivers/i2c/i2c-dev.c i2cdev_fops dc417fe2
      - kind: call
        name: write
        why: has a write function
        code: drivers/i2c/i2c-dev.c i2cdev_fops d63d4db1
      - kind: call
        name: ioctl
        value: I2C_SLAVE
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl a3749e70
      - kind: call
        name: ioctl
        value: I2C_SLAVE_FORCE
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 69433208
      - kind: call
        name: ioctl
        value: I2C_TENBIT
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 094fb48f
      - kind: call
        name: ioctl
        value: I2C_PEC
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 47e06188
      - kind: call
        name: ioctl
        value: I2C_FUNCS
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl c3893cb1
      - kind: call
        name: ioctl
        value: I2C_RDWR
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 8015eb81
      - kind: call
        name: ioctl
        value: I2C_SMBUS
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 3933f1a1
      - kind: call
        name: ioctl
        value: I2C_RETRIES
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl c419416b
      - kind: call
        name: ioctl
        value: I2C_TIMEOUT
        why: has a case
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 45c35032
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [write$i2c, ioctl$I2C_SLAVE, ioctl$I2C_SLAVE_FORCE, ioctl$I2C_TENBIT, ioctl$I2C_PEC, ioctl$I2C_FUNCS, ioctl$I2C_RDWR, ioctl$I2C_SMBUS, ioctl$I2C_RETRIES, ioctl$I2C_TIMEOUT]
    layout: e3b0c442
    units: [drivers/i2c/i2c-dev.c]
    statements:
      - kind: set
        name: write$i2c
        value: ptr[in, array[int8]]
        why: raw bytes are sent to the device
        code: drivers/i2c/i2c-dev.c i2cdev_write 6aa7fccf
      - kind: declare
        name: i2c_addrs
        value: i2c_addrs = 0x0, 0x8, 0x10, 0x18, 0x20, 0x30, 0x37, 0x48, 0x50, 0x51, 0x60, 0x68, 0x7f, 0x150, 0x3ff
        why: likely 7-bit and 10-bit device addresses
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 4e4e8dd1
      - kind: set
        name: ioctl$I2C_SLAVE
        value: flags[i2c_addrs]
        why: a device address, by value
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl b203d9fb
      - kind: set
        name: ioctl$I2C_SLAVE_FORCE
        value: flags[i2c_addrs]
        why: a device address, by value
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl b203d9fb
      - kind: set
        name: ioctl$I2C_TENBIT
        value: boolptr
        why: on or off
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 081c3581
      - kind: set
        name: ioctl$I2C_PEC
        value: boolptr
        why: on or off
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 081c3581 1
      - kind: set
        name: ioctl$I2C_FUNCS
        value: ptr[out, int64]
        why: an unsigned long is written
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 0e9d4d1c
      - kind: declare
        name: i2c_msg_flags
        value: i2c_msg_flags = I2C_M_RD, I2C_M_TEN, I2C_M_DMA_SAFE, I2C_M_RECV_LEN, I2C_M_NO_RD_ACK, I2C_M_IGNORE_NAK, I2C_M_REV_DIR_ADDR, I2C_M_NOSTART, I2C_M_STOP
        why: the message flags
        code: include/uapi/linux/i2c.h I2C_M_RD 4818f672
      - kind: declare
        name: i2c_msg
        value: |-
          i2c_msg {
          addr flags[i2c_addrs, int16]
          flags flags[i2c_msg_flags, int16]
          len bytesize[buf, int16]
          buf ptr[inout, array[int8]]
          }
        why: the layout
        code: include/uapi/linux/i2c.h i2c_msg 13c8b5cf
      - kind: declare
        name: i2c_recv_len_flags
        value: i2c_recv_len_flags = 0x401, 0x411, 0xc01, 0x1401, 0x2401, 0x4401, 0x8401
        why: I2C_M_RECV_LEN needs I2C_M_RD
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 58ebe2ad
      - kind: declare
        name: i2c_recv_len_buf
        value: |-
          i2c_recv_len_buf {
          extra int8[1:2]
          data array[const[0, int8], 33]
          }
        why: the count of extra bytes, and room for a block
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 45d42fa0
      - kind: declare
        name: i2c_msg$recv_len
        value: |-
          i2c_msg$recv_len {
          addr flags[i2c_addrs, int16]
          flags flags[i2c_recv_len_flags, int16]
          len bytesize[buf, int16]
          buf ptr[inout, i2c_recv_len_buf]
          }
        why: a read whose length comes from the device
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 5d2b1069
      - kind: declare
        name: i2c_msgs
        value: |-
          i2c_msgs [
          recv_len i2c_msg$recv_len
          any i2c_msg
          ]
        why: flags decide
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 5d2b1069
      - kind: declare
        name: i2c_rdwr_ioctl_data
        value: |-
          i2c_rdwr_ioctl_data {
          msgs ptr[in, array[i2c_msgs, 1:42]]
          nmsgs len[msgs, int32]
          }
        why: the layout; nmsgs counts the messages
        code: include/uapi/linux/i2c-dev.h i2c_rdwr_ioctl_data c96c826d
      - kind: set
        name: ioctl$I2C_RDWR
        value: ptr[in, i2c_rdwr_ioctl_data]
        why: copied in
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl ef3aca44
      - kind: declare
        name: i2c_smbus_directions
        value: i2c_smbus_directions = I2C_SMBUS_READ, I2C_SMBUS_WRITE
        why: others are refused
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_smbus 00f928ee
      - kind: declare
        name: i2c_smbus_sizes
        value: i2c_smbus_sizes = I2C_SMBUS_QUICK, I2C_SMBUS_BYTE, I2C_SMBUS_BYTE_DATA, I2C_SMBUS_WORD_DATA, I2C_SMBUS_PROC_CALL, I2C_SMBUS_BLOCK_DATA, I2C_SMBUS_I2C_BLOCK_BROKEN, I2C_SMBUS_BLOCK_PROC_CALL, I2C_SMBUS_I2C_BLOCK_DATA
        why: the transaction types
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_smbus 67317e99
      - kind: declare
        name: i2c_smbus_block
        value: |-
          i2c_smbus_block {
          length int8[0:32]
          data array[int8, 33]
          }
        why: the first byte is the length
        code: include/uapi/linux/i2c.h i2c_smbus_data 38d5acca
      - kind: declare
        name: i2c_smbus_data
        value: |-
          i2c_smbus_data [
          byte int8
          word int16
          block i2c_smbus_block
          ]
        why: the layout
        code: include/uapi/linux/i2c.h i2c_smbus_data 510f27d1
      - kind: declare
        name: i2c_smbus_ioctl_data
        value: |-
          i2c_smbus_ioctl_data {
          read_write flags[i2c_smbus_directions, int8]
          command int8
          size flags[i2c_smbus_sizes, int32]
          data ptr[inout, i2c_smbus_data, opt]
          }
        why: the layout
        code: include/uapi/linux/i2c-dev.h i2c_smbus_ioctl_data ceff969a
      - kind: set
        name: ioctl$I2C_SMBUS
        value: ptr[in, i2c_smbus_ioctl_data]
        why: copied in
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl ccaa9573
      - kind: set
        name: ioctl$I2C_RETRIES
        value: intptr[0:0x7fffffff]
        why: a count up to INT_MAX, by value
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 3eda0644
      - kind: set
        name: ioctl$I2C_TIMEOUT
        value: intptr[0:214748364]
        why: a time up to INT_MAX / 10, by value
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl f3109ac8
