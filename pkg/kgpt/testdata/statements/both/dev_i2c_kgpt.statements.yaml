# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$I2C_SLAVE, ioctl$I2C_SLAVE_FORCE, ioctl$I2C_RDWR, ioctl$I2C_SMBUS, ioctl$I2C_RETRIES, ioctl$I2C_TIMEOUT, write$i2c]
    layout: 9f9faa05
    units: [drivers/i2c/i2c-dev.c, drivers/i2c/i2c-core-base.c, drivers/i2c/i2c-core-smbus.c]
    statements:
      - kind: declare
        name: i2c_slave_addrs
        value: i2c_slave_addrs = 0x0, 0x8, 0x10, 0x18, 0x20, 0x2c, 0x36, 0x48, 0x50, 0x51, 0x60, 0x68, 0x77, 0x7f, 0x150, 0x3ff
        why: 'likely device addresses: 7 bits, or 10 with I2C_M_TEN'
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 4e4e8dd1
      - kind: set
        name: ioctl$I2C_SLAVE
        value: flags[i2c_slave_addrs]
        why: the address of the device to talk to
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl b203d9fb
      - kind: set
        name: ioctl$I2C_SLAVE_FORCE
        value: flags[i2c_slave_addrs]
        why: the address of the device to talk to
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl b203d9fb
      - kind: set
        name: i2c_msg.addr
        value: flags[i2c_slave_addrs, int16]
        why: a device address, also matched between messages
        code: drivers/i2c/i2c-core-base.c i2c_check_for_quirks 29a3767d
      - kind: declare
        name: i2c_recv_len_buf
        value: |-
          i2c_recv_len_buf {
          extra int8[1:2]
          room array[const[0, int8], 33]
          }
        why: the first byte is at least 1, and the buffer holds that many plus I2C_SMBUS_BLOCK_MAX
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 45d42fa0
      - kind: declare
        name: i2c_recv_len_flags
        value: i2c_recv_len_flags = I2C_M_RD, I2C_M_RECV_LEN
        why: both are needed for a block read
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 58ebe2ad
      - kind: set
        name: i2c_msg$recv_len.flags
        value: flags[i2c_recv_len_flags, int16]
        why: selects a read whose length the device sends
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 5d2b1069
      - kind: set
        name: i2c_msg$recv_len.buf
        value: ptr[inout, i2c_recv_len_buf]
        why: buf[0] is the number of extra bytes
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 6e4c4cb6
      - kind: declare
        name: i2c_msg_forms
        value: |-
          i2c_msg_forms [
          recv_len i2c_msg$recv_len
          any i2c_msg
          ]
        why: the flags decide whether the buffer is parsed
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_rdwr 5d2b1069
      - kind: set
        name: i2c_rdwr_ioctl_data.msgs
        value: ptr[in, array[i2c_msg_forms]]
        why: an array of messages of either form
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl 149521fe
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
        name: i2c_smbus_data_block.block
        value: i2c_smbus_block
        why: a length, then the data
        code: drivers/i2c/i2c-core-smbus.c __i2c_smbus_xfer 41d98185
      - kind: set
        name: i2c_smbus_data.block
        value: i2c_smbus_block
        why: block[0] is used for the length
        code: include/uapi/linux/i2c.h i2c_smbus_data 38d5acca
      - kind: set
        name: i2c_smbus_ioctl_data.data
        value: const[0, int64]
        why: not used by a quick command
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_smbus 482447bc
      - kind: set
        name: i2c_smbus_ioctl_data_byte_2.data
        value: const[0, int64]
        why: not used by a quick command or a byte write
        code: drivers/i2c/i2c-dev.c i2cdev_ioctl_smbus 482447bc
