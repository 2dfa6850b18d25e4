# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$CEC_ADAP_S_PHYS_ADDR, ioctl$CEC_ADAP_S_LOG_ADDRS, ioctl$CEC_TRANSMIT, ioctl$CEC_RECEIVE]
    layout: 867541c8
    units: [drivers/media/cec/core/cec-api.c, drivers/media/cec/core/cec-adap.c]
    statements:
      - kind: declare
        name: cec_phys_addrs
        value: cec_phys_addrs = 0, 0x1000, 0x2000, 0x3000, 0x1100, 0x1200, 0x1110, 0x1111, CEC_PHYS_ADDR_INVALID
        why: no zero nibble may come before a nonzero one
        code: drivers/media/cec/core/cec-api.c cec_validate_phys_addr dbcf77a2
      - kind: set
        name: ioctl$CEC_ADAP_S_PHYS_ADDR
        value: ptr[in, flags[cec_phys_addrs, int16]]
        why: the physical address
        code: drivers/media/cec/core/cec-adap.c __cec_s_phys_addr 4735702e
      - kind: set
        name: cec_log_addrs.log_addr
        value: array[const[0, int8], 4]
        why: set by the driver
        code: include/uapi/linux/cec.h - 05312144
      - kind: set
        name: cec_log_addrs.log_addr_mask
        value: const[0, int16]
        why: set by the driver
        code: include/uapi/linux/cec.h - d4ec95bf
      - kind: set
        name: cec_log_addrs.num_log_addrs
        value: int8[0:4]
        why: at most CEC_MAX_LOG_ADDRS; 0 unconfigures
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs c60f8820
      - kind: declare
        name: cec_vendor_ids
        value: cec_vendor_ids = 0, 1, 0xc03, 0xffffff, CEC_VENDOR_ID_NONE
        why: 24 bits, or none
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs 53578694
      - kind: set
        name: cec_log_addrs.vendor_id
        value: flags[cec_vendor_ids, int32]
        why: the top byte must be 0 unless it is none
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs 6342a104
      - kind: declare
        name: cec_prim_devtypes
        value: cec_prim_devtypes = CEC_OP_PRIM_DEVTYPE_*
        why: the primary device types
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs 4a49b1e3
      - kind: set
        name: cec_log_addrs.primary_device_type
        value: array[flags[cec_prim_devtypes, int8], 4]
        why: must be a known type
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs 6e267ae7
      - kind: declare
        name: cec_log_addr_types
        value: cec_log_addr_types = CEC_LOG_ADDR_TYPE_*
        why: the logical address types
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs 524f8b21
      - kind: set
        name: cec_log_addrs.log_addr_type
        value: array[flags[cec_log_addr_types, int8], 4]
        why: must be a known type
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs 524f8b21
      - kind: declare
        name: cec_all_devtypes
        value: cec_all_devtypes = CEC_OP_ALL_DEVTYPE_*
        why: the device type bits
        code: include/uapi/linux/cec.h - 639d088a
      - kind: set
        name: cec_log_addrs.all_device_types
        value: array[flags[cec_all_devtypes, int8], 4]
        why: all device types of the address
        code: include/uapi/linux/cec.h - 639d088a
      - kind: declare
        name: cec_feature_bits
        value: cec_feature_bits = CEC_OP_FEAT_*
        why: feature bits; 0x80 extends an operand
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs 5e362f2c
      - kind: set
        name: cec_log_addrs.features
        value: array[array[flags[cec_feature_bits, int8], 12], 4]
        why: the RC profile, then the device features
        code: drivers/media/cec/core/cec-adap.c __cec_s_log_addrs 5e362f2c
      - kind: declare
        name: cec_opcodes
        value: cec_opcodes = CEC_MSG_*
        why: the opcodes of messages
        code: drivers/media/cec/core/cec-adap.c cec_transmit_msg_fh d0135b49
      - kind: declare
        name: cec_operands_addr
        value: |-
          cec_operands_addr {
          addr flags[cec_phys_addrs, int16be]
          rest array[int8, 12]
          } [packed]
        why: operands that start with a physical address
        code: drivers/media/cec/core/cec-adap.c cec_transmit_msg_fh 1e8508f4
      - kind: declare
        name: cec_operands
        value: |-
          cec_operands [
          addr cec_operands_addr
          raw array[int8, 14]
          ]
        why: the rest of the message
        code: include/uapi/linux/cec.h cec_msg 96afb172
      - kind: declare
        name: cec_payload
        value: |-
          cec_payload {
          destination int8:4
          initiator int8:4
          opcode flags[cec_opcodes, int8]
          operands cec_operands
          } [packed]
        why: two addresses, an opcode and operands
        code: include/uapi/linux/cec.h cec_msg_initiator d3696d67
      - kind: set
        name: cec_msg.msg
        value: cec_payload
        why: the header and the opcode are parsed
        code: drivers/media/cec/core/cec-adap.c cec_transmit_msg_fh 3575a686
      - kind: set
        name: cec_msg.reply
        value: flags[cec_opcodes, int8]
        why: the opcode to wait for, or 0
        code: include/uapi/linux/cec.h - 57c97489
      - kind: set
        name: cec_msg.tx_ts
        value: const[0, int64]
        why: set by the driver
        code: include/uapi/linux/cec.h - d921d5bb
      - kind: set
        name: cec_msg.rx_ts
        value: const[0, int64]
        why: set by the driver
        code: include/uapi/linux/cec.h - 6dbe376d
      - kind: set
        name: cec_msg.sequence
        value: const[0, int32]
        why: assigned by the framework
        code: include/uapi/linux/cec.h - 93628d92
      - kind: set
        name: cec_msg.rx_status
        value: const[0, int8]
        why: set by the driver
        code: include/uapi/linux/cec.h - 158a0264
      - kind: set
        name: cec_msg.tx_arb_lost_cnt
        value: const[0, int8]
        why: set by the driver
        code: include/uapi/linux/cec.h - 90e3d1c9
      - kind: set
        name: cec_msg.tx_nack_cnt
        value: const[0, int8]
        why: set by the driver
        code: include/uapi/linux/cec.h - a38f8575
      - kind: set
        name: cec_msg.tx_low_drive_cnt
        value: const[0, int8]
        why: set by the driver
        code: include/uapi/linux/cec.h - cbbe496c
      - kind: set
        name: cec_msg.tx_error_cnt
        value: const[0, int8]
        why: set by the driver
        code: include/uapi/linux/cec.h - 0956fb47
      - kind: set
        name: cec_msg$noreply.reply
        value: const[0, int8]
        why: a broadcast cannot wait for a reply
        code: include/uapi/linux/cec.h - 188fc8c4
      - kind: set
        name: cec_msg$noreply.timeout
        value: const[0, int32]
        why: no reply is waited for
        code: drivers/media/cec/core/cec-adap.c cec_transmit_msg_fh 78bc0d16
      - kind: declare
        name: cec_transmit_msgs
        value: |-
          cec_transmit_msgs [
          noreply cec_msg$noreply
          any cec_msg
          ]
        why: with or without a reply
        code: include/uapi/linux/cec.h - 57c97489
      - kind: set
        name: ioctl$CEC_TRANSMIT
        value: ptr[inout, cec_transmit_msgs]
        why: takes either
        code: drivers/media/cec/core/cec-api.c cec_transmit ccd780ec
      - kind: set
        name: cec_msg$receive.msg
        value: array[const[0, int8], 16]
        why: only filled in
        code: drivers/media/cec/core/cec-api.c cec_receive_msg 861a4764
      - kind: set
        name: cec_msg$receive.reply
        value: const[0, int8]
        why: ignored with CEC_RECEIVE
        code: include/uapi/linux/cec.h - 1ab94e11
      - kind: set
        name: ioctl$CEC_RECEIVE
        value: ptr[inout, cec_msg$receive]
        why: only the timeout is read
        code: drivers/media/cec/core/cec-api.c cec_receive_msg fecd97c9
