# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$I2C_SLAVE, ioctl$I2C_SLAVE_FORCE, ioctl$I2C_TENBIT, ioctl$I2C_PEC, ioctl$I2C_RDWR, ioctl$I2C_SMBUS, ioctl$I2C_RETRIES, ioctl$I2C_TIMEOUT, write$i2c]
    layout: d2589476
    units: [drivers/i2c/i2c-dev.c, drivers/i2c/i2c-core-base.c, drivers/i2c/i2c-core-smbus.c]
    statements:
      - kind: declare
        name: i2c_addrs
        value: i2c_addrs = 0, 0x8, 0x10, 0x18, 0x20, 0x2c, 0x36, 0x44, 0x48, 0x50, 0x51, 0x60, 0x68, 0x77, 0x7f, 0x80, 0x150, 0x3ff
        why: usual 7-bit device addresses, and a few of 10 bits
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 4e4e8dd1
      - kind: set
        name: ioctl$I2C_SLAVE
        value: flags[i2c_addrs]
        why: the device's address
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl b203d9fb
      - kind: set
        name: ioctl$I2C_SLAVE_FORCE
        value: flags[i2c_addrs]
        why: the device's address
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl b203d9fb
      - kind: set
        name: i2c_msg.addr
        value: flags[i2c_addrs, int16]
        why: a device's address, which combined messages must share
        code: drivers/i2c/i2c-core-base.c i2c_check_for_quirks 29a3767d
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
        name: ioctl$I2C_RETRIES
        value: intptr[0:0x7fffffff]
        why: at most INT_MAX
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 3eda0644
      - kind: set
        name: ioctl$I2C_TIMEOUT
        value: intptr[0:214748364]
        why: at most INT_MAX / 10
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl f3109ac8
      - kind: declare
        name: i2c_smbus_block
        value: |-
          i2c_smbus_block {
          length int8[1:32]
          data array[int8, 32]
          pad const[0, int8]
          }
        why: block[0] is a length from 1 to I2C_SMBUS_BLOCK_MAX
        code: drivers/i2c/i2c-core-smbus.c __i2c_smbus_xfer 1b567b4a
      - kind: set
        name: i2c_smbus_data.block
        value: i2c_smbus_block
        why: a length, the data and one spare byte
        code: include/uapi/linux/i2c.h i2c_smbus_data 38d5acca
      - kind: declare
        name: i2c_recv_len_buf
        value: |-
          i2c_recv_len_buf {
          extra int8[1:2]
          room array[const[0, int8], 33]
          }
        why: the number of extra bytes, then room for a whole block
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 45d42fa0
      - kind: declare
        name: i2c_recv_len_flags
        value: i2c_recv_len_flags = 0x401, 0x411, 0xc01, 0x1401, 0x2401, 0x4401, 0x8401
        why: I2C_M_RECV_LEN with I2C_M_RD, alone or with another flag
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 58ebe2ad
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
        name: i2c_msg_forms
        value: |-
          i2c_msg_forms [
          recv_len i2c_msg$recv_len
          any i2c_msg
          ]
        why: I2C_M_RECV_LEN decides what the buffer holds
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 5d2b1069
      - kind: set
        name: i2c_rdwr_ioctl_data.msgs
        value: ptr[in, array[i2c_msg_forms]]
        why: messages of either form
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 149521fe
