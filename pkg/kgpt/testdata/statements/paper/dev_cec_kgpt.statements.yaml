# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: cec_devnode_fops
    units: [drivers/media/cec/core/cec-api.c, drivers/media/cec/core/cec-core.c]
    statements:
      - kind: path
        value: /dev/cec#
        why: names the node
        code: drivers/media/cec/core/cec-core.c cec_devnode_register 3e7360d3
      - kind: call
        name: ioctl
        value: CEC_ADAP_G_CAPS
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl 3160a7a9
      - kind: call
        name: ioctl
        value: CEC_ADAP_G_PHYS_ADDR
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl 8a98934d
      - kind: call
        name: ioctl
        value: CEC_ADAP_S_PHYS_ADDR
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl 858645ce
      - kind: call
        name: ioctl
        value: CEC_ADAP_G_LOG_ADDRS
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl 8d76d497
      - kind: call
        name: ioctl
        value: CEC_ADAP_S_LOG_ADDRS
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl 82680214
      - kind: call
        name: ioctl
        value: CEC_ADAP_G_CONNECTOR_INFO
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl 9a244dc0
      - kind: call
        name: ioctl
        value: CEC_TRANSMIT
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl e59a6e81
      - kind: call
        name: ioctl
        value: CEC_RECEIVE
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl 37dc3f35
      - kind: call
        name: ioctl
        value: CEC_DQEVENT
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl e4badf6b
      - kind: call
        name: ioctl
        value: CEC_G_MODE
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl e5c5c70a
      - kind: call
        name: ioctl
        value: CEC_S_MODE
        why: has a case
        code: drivers/media/cec/core/cec-api.c cec_ioctl 76547fd7
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$CEC_ADAP_G_CAPS, ioctl$CEC_ADAP_G_PHYS_ADDR, ioctl$CEC_ADAP_S_PHYS_ADDR, ioctl$CEC_ADAP_G_LOG_ADDRS, ioctl$CEC_ADAP_S_LOG_ADDRS, ioctl$CEC_ADAP_G_CONNECTOR_INFO, ioctl$CEC_TRANSMIT, ioctl$CEC_RECEIVE, ioctl$CEC_DQEVENT, ioctl$CEC_G_MODE, ioctl$CEC_S_MODE]
    layout: e3b0c442
    units: [drivers/media/cec/core/cec-api.c]
    statements:
      - kind: declare
        name: cec_caps
        value: |-
          cec_caps {
          driver array[const[0, int8], 32]
          name array[const[0, int8], 32]
          available_log_addrs const[0, int32]
          capabilities const[0, int32]
          version const[0, int32]
          }
        why: the layout; only filled in
        code: include/uapi/linux/cec.h cec_caps c55d3219
      - kind: set
        name: ioctl$CEC_ADAP_G_CAPS
        value: ptr[out, cec_caps]
        why: copied out
        code: drivers/media/cec/core/cec-api.c cec_adap_g_caps c0b7c33d
      - kind: set
        name: ioctl$CEC_ADAP_G_PHYS_ADDR
        value: ptr[out, int16]
        why: copied out
        code: drivers/media/cec/core/cec-api.c cec_adap_g_phys_addr 524f3c7a
      - kind: declare
        name: cec_phys_addrs
        value: cec_phys_addrs = 0x0, 0x1000, 0x2000, 0x3000, 0x1100, 0x1200, 0x1110, 0x1111, 0xffff
        why: valid positions in the HDMI tree, and the invalid address
        code: drivers/media/cec/core/cec-api.c cec_adap_s_phys_addr aac9306e
      - kind: set
        name: ioctl$CEC_ADAP_S_PHYS_ADDR
        value: ptr[in, flags[cec_phys_addrs, int16]]
        why: copied in and validated
        code: drivers/media/cec/core/cec-api.c cec_adap_s_phys_addr bb0d283c
      - kind: declare
        name: cec_versions
        value: cec_versions = CEC_OP_CEC_VERSION_1_4, CEC_OP_CEC_VERSION_2_0
        why: the versions that an adapter can implement
        code: include/uapi/linux/cec.h - 770542ed
      - kind: declare
        name: cec_vendor_ids
        value: cec_vendor_ids = 0x0, 0xc03, 0x123456, CEC_VENDOR_ID_NONE
        why: a 24-bit id, or none
        code: include/uapi/linux/cec.h - aede75bd
      - kind: declare
        name: cec_log_addrs_flags
        value: cec_log_addrs_flags = CEC_LOG_ADDRS_FL_ALLOW_UNREG_FALLBACK, CEC_LOG_ADDRS_FL_ALLOW_RC_PASSTHRU, CEC_LOG_ADDRS_FL_CDC_ONLY
        why: the flags that are kept
        code: drivers/media/cec/core/cec-api.c cec_adap_s_log_addrs 82d2c840
      - kind: declare
        name: cec_prim_devtypes
        value: cec_prim_devtypes = CEC_OP_PRIM_DEVTYPE_*
        why: the primary device types
        code: include/uapi/linux/cec.h - 26011ba2
      - kind: declare
        name: cec_log_addr_types
        value: cec_log_addr_types = CEC_LOG_ADDR_TYPE_*
        why: the logical address types
        code: include/uapi/linux/cec.h - 0abdd419
      - kind: declare
        name: cec_all_devtypes
        value: cec_all_devtypes = CEC_OP_ALL_DEVTYPE_*
        why: the device type bits
        code: include/uapi/linux/cec.h - 639d088a
      - kind: declare
        name: cec_feature_bits
        value: cec_feature_bits = 0x0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, CEC_OP_FEAT_EXT
        why: feature bits and the extension bit
        code: include/uapi/linux/cec.h - 3e056d6d
      - kind: declare
        name: cec_log_addrs
        value: |-
          cec_log_addrs {
          log_addr array[const[0, int8], 4]
          log_addr_mask const[0, int16]
          cec_version flags[cec_versions, int8]
          num_log_addrs int8[0:4]
          vendor_id flags[cec_vendor_ids, int32]
          flags flags[cec_log_addrs_flags, int32]
          osd_name array[int8, 15]
          primary_device_type array[flags[cec_prim_devtypes, int8], 4]
          log_addr_type array[flags[cec_log_addr_types, int8], 4]
          all_device_types array[flags[cec_all_devtypes, int8], 4]
          features array[array[flags[cec_feature_bits, int8], 12], 4]
          }
        why: the layout
        code: include/uapi/linux/cec.h cec_log_addrs 71cc1dfe
      - kind: set
        name: ioctl$CEC_ADAP_G_LOG_ADDRS
        value: ptr[out, cec_log_addrs]
        why: copied out
        code: drivers/media/cec/core/cec-api.c cec_adap_g_log_addrs 1768088d
      - kind: set
        name: ioctl$CEC_ADAP_S_LOG_ADDRS
        value: ptr[inout, cec_log_addrs]
        why: copied in and out
        code: drivers/media/cec/core/cec-api.c cec_adap_s_log_addrs 89d9184d
      - kind: declare
        name: cec_connector_info
        value: |-
          cec_connector_info {
          type const[0, int32]
          raw array[const[0, int32], 16]
          }
        why: the layout; only filled in
        code: include/uapi/linux/cec.h cec_connector_info 26887526
      - kind: set
        name: ioctl$CEC_ADAP_G_CONNECTOR_INFO
        value: ptr[out, cec_connector_info]
        why: copied out
        code: drivers/media/cec/core/cec-api.c cec_adap_g_connector_info 26cc8269
      - kind: declare
        name: cec_msg_flags
        value: cec_msg_flags = CEC_MSG_FL_*
        why: the message flags
        code: include/uapi/linux/cec.h - aa4235b6
      - kind: declare
        name: cec_opcodes
        value: cec_opcodes = CEC_MSG_*
        why: the opcodes
        code: include/uapi/linux/cec.h - 325c0972
      - kind: declare
        name: cec_timeouts
        value: cec_timeouts = 0, 1, 10, 100, 1000
        why: zero is special; short waits in ms
        code: include/uapi/linux/cec.h - fcfb4ad9
      - kind: declare
        name: cec_operands_phys
        value: |-
          cec_operands_phys {
          addr flags[cec_phys_addrs, int16be]
          rest array[int8, 12]
          } [packed]
        why: many messages start with a physical address
        code: include/uapi/linux/cec.h - 6de0189c
      - kind: declare
        name: cec_operands
        value: |-
          cec_operands [
          phys cec_operands_phys
          raw array[int8, 14]
          ]
        why: the bytes after the opcode
        code: include/uapi/linux/cec.h - 6de0189c
      - kind: declare
        name: cec_payload
        value: |-
          cec_payload {
          destination int8:4
          initiator int8:4
          opcode flags[cec_opcodes, int8]
          operands cec_operands
          } [packed]
        why: a header byte, an opcode and operands
        code: include/uapi/linux/cec.h cec_msg 96afb172
      - kind: declare
        name: cec_msg
        value: |-
          cec_msg {
          tx_ts const[0, int64]
          rx_ts const[0, int64]
          len int32[1:16]
          timeout flags[cec_timeouts, int32]
          sequence const[0, int32]
          flags flags[cec_msg_flags, int32]
          msg cec_payload
          reply flags[cec_opcodes, int8]
          rx_status const[0, int8]
          tx_status const[0, int8]
          tx_arb_lost_cnt const[0, int8]
          tx_nack_cnt const[0, int8]
          tx_low_drive_cnt const[0, int8]
          tx_error_cnt const[0, int8]
          }
        why: the layout
        code: include/uapi/linux/cec.h cec_msg d905c58e
      - kind: set
        name: cec_msg$noreply.reply
        value: const[0, int8]
        why: a broadcast cannot wait for a reply
        code: include/uapi/linux/cec.h - 188fc8c4
      - kind: set
        name: cec_msg$noreply.timeout
        value: const[0, int32]
        why: no reply is waited for
        code: include/uapi/linux/cec.h - bb284b3c
      - kind: declare
        name: cec_tx_msgs
        value: |-
          cec_tx_msgs [
          noreply cec_msg$noreply
          any cec_msg
          ]
        why: with or without a reply
        code: include/uapi/linux/cec.h - 57c97489
      - kind: set
        name: ioctl$CEC_TRANSMIT
        value: ptr[inout, cec_tx_msgs]
        why: copied in and out
        code: drivers/media/cec/core/cec-api.c cec_transmit e7dbcdd5
      - kind: set
        name: cec_msg$rx.len
        value: const[0, int32]
        why: only filled in
        code: drivers/media/cec/core/cec-api.c cec_receive f8809233
      - kind: set
        name: cec_msg$rx.flags
        value: const[0, int32]
        why: cleared
        code: drivers/media/cec/core/cec-api.c cec_receive 494a8a40
      - kind: set
        name: cec_msg$rx.msg
        value: array[const[0, int8], 16]
        why: only filled in
        code: drivers/media/cec/core/cec-api.c cec_receive f8809233
      - kind: set
        name: cec_msg$rx.reply
        value: const[0, int8]
        why: ignored on receive
        code: include/uapi/linux/cec.h - 1ab94e11
      - kind: set
        name: ioctl$CEC_RECEIVE
        value: ptr[inout, cec_msg$rx]
        why: only the timeout is an input
        code: drivers/media/cec/core/cec-api.c cec_receive e7dbcdd5
      - kind: declare
        name: cec_event
        value: |-
          cec_event {
          ts const[0, int64]
          event const[0, int32]
          flags const[0, int32]
          raw array[const[0, int32], 16]
          }
        why: the layout; only filled in
        code: include/uapi/linux/cec.h cec_event 34f12091
      - kind: set
        name: ioctl$CEC_DQEVENT
        value: ptr[out, cec_event]
        why: copied out
        code: drivers/media/cec/core/cec-api.c cec_dqevent ec888a22
      - kind: set
        name: ioctl$CEC_G_MODE
        value: ptr[out, int32]
        why: copied out
        code: drivers/media/cec/core/cec-api.c cec_g_mode 527b188b
      - kind: declare
        name: cec_modes
        value: cec_modes = CEC_MODE_NO_INITIATOR, CEC_MODE_INITIATOR, CEC_MODE_EXCL_INITIATOR, CEC_MODE_FOLLOWER, CEC_MODE_EXCL_FOLLOWER, CEC_MODE_EXCL_FOLLOWER_PASSTHRU, CEC_MODE_MONITOR_PIN, CEC_MODE_MONITOR, CEC_MODE_MONITOR_ALL, 0x11, 0x12, 0x21, 0x22, 0x31, 0x32
        why: initiator and follower modes, and their valid pairs
        code: drivers/media/cec/core/cec-api.c cec_s_mode b8271598
      - kind: set
        name: ioctl$CEC_S_MODE
        value: ptr[in, flags[cec_modes, int32]]
        why: copied in
        code: drivers/media/cec/core/cec-api.c cec_s_mode 62496bcc
