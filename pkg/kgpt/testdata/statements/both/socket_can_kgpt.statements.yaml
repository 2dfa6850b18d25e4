# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [connect$can_bcm, sendmsg$can_bcm, bind$can_isotp, sendmsg$can_isotp, bind$can_j1939, connect$can_j1939, sendmsg$can_j1939, bind$can_raw, sendmsg$can_raw]
    layout: fe008107
    units: [net/can/bcm.c, net/can/af_can.c, net/can/isotp.c, net/can/j1939/socket.c, net/can/raw.c]
    statements:
      - kind: set
        name: sockaddr_can.can_family
        value: const[AF_CAN, int16]
        why: any other family is refused
        code: net/can/raw.c raw_sendmsg 01675bac
      - kind: declare
        name: can_j1939_names
        value: can_j1939_names = J1939_NO_NAME, 1, 2, 3
        why: ECUs are looked up by name, and 0 is static addressing
        code: net/can/j1939/socket.c j1939_sk_bind af0ee672
      - kind: set
        name: sockaddr_can_can_addr_j1939.name
        value: flags[can_j1939_names, int64]
        why: the destination must match a name that was bound
        code: net/can/j1939/socket.c j1939_sk_connect 503979a4
      - kind: declare
        name: can_j1939_pgns
        value: can_j1939_pgns = 0, J1939_PGN_REQUEST, J1939_PGN_ADDRESS_CLAIMED, J1939_PGN_ADDRESS_COMMANDED, J1939_PGN_PDU1_MAX, J1939_NO_PGN, 0xc700, 0xc800, 0xeb00, 0xec00, 0xf000, 0x12300
        why: a PDU1 PGN has a zero low byte; also PDU2, transport PGNs and none
        code: net/can/j1939/socket.c j1939_pgn_is_clean_pdu 2773fe39
      - kind: set
        name: sockaddr_can_can_addr_j1939.pgn
        value: flags[can_j1939_pgns, int32]
        why: received PGNs are matched against it
        code: net/can/j1939/socket.c j1939_sk_bind de707149
      - kind: set
        name: sockaddr_can_bind$isotp.can_addr
        value: sockaddr_can_can_addr_tp
        why: isotp reads the tp option
        code: net/can/isotp.c isotp_bind 20680d10
      - kind: set
        name: bind$can_isotp
        value: ptr[in, sockaddr_can_bind$isotp]
        why: binds to an rx and a tx id
        code: net/can/isotp.c isotp_bind bf7ef932
      - kind: set
        name: sockaddr_can_bind$j1939.can_addr
        value: sockaddr_can_can_addr_j1939
        why: j1939 reads the j1939 option
        code: net/can/j1939/socket.c j1939_sk_bind dff4b1a3
      - kind: set
        name: bind$can_j1939
        value: ptr[in, sockaddr_can_bind$j1939]
        why: source name, address and PGN
        code: net/can/j1939/socket.c j1939_sk_bind c870010b
      - kind: set
        name: connect$can_j1939
        value: ptr[in, sockaddr_can_bind$j1939]
        why: destination name, address and PGN
        code: net/can/j1939/socket.c j1939_sk_connect 0eb9162c
      - kind: set
        name: sockaddr_can$j1939.can_addr
        value: sockaddr_can_can_addr_j1939
        why: j1939 reads the j1939 option
        code: net/can/j1939/socket.c j1939_sk_alloc_skb 2d48774f
      - kind: set
        name: sendmsg$can_j1939
        value: ptr[in, sockaddr_can$j1939]
        why: the destination of this message
        code: net/can/j1939/socket.c j1939_sk_alloc_skb 9c69c615
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$can_bcm.payload]
    layout: f5c11d4b
    units: [net/can/bcm.c, net/can/af_can.c]
    statements:
      - kind: set
        name: bcm_msg_head.count
        value: int32[0:16]
        why: counted down per frame, and must reach 0 to change the interval
        code: net/can/bcm.c bcm_can_tx 98ff6b7c
      - kind: set
        name: bcm_msg_head.nframes
        value: int32[0:4]
        why: the frames that follow; the forms below tie it to them
        code: include/uapi/linux/can/bcm.h - 33d1e5e1
      - kind: set
        name: bcm_timeval.tv_sec
        value: int64[0:1]
        why: large or negative times are refused, and short ones let the timers fire
        code: net/can/bcm.c bcm_tx_setup d0bc1a61
      - kind: set
        name: bcm_timeval.tv_usec
        value: int64[0:999999]
        why: must be below one second
        code: net/can/bcm.c bcm_tx_setup d0bc1a61
      - kind: declare
        name: can_bcm_frame_ids
        value: can_bcm_frame_ids = 0, 1, 2, CAN_EFF_FLAG, CAN_RTR_FLAG, CAN_ERR_FLAG
        why: an id and its flags, matched against the receivers
        code: include/uapi/linux/can.h canfd_frame 6ef00ed0
      - kind: set
        name: canfd_frame.can_id
        value: flags[can_bcm_frame_ids, int32]
        why: compared with the id of the operation
        code: net/can/bcm.c bcm_rx_setup_rtr_check 9fa1c81e
      - kind: set
        name: canfd_frame.len
        value: int8[0:64]
        why: at most 64
        code: net/can/bcm.c bcm_rx_setup_rtr_check b6a7a73c
      - kind: declare
        name: can_bcm_fd_flags
        value: can_bcm_fd_flags = CANFD_BRS, CANFD_ESI, CANFD_FDF
        why: the defined bits
        code: include/uapi/linux/can.h CANFD_BRS f2a4e03d
      - kind: set
        name: canfd_frame.flags
        value: flags[can_bcm_fd_flags, int8]
        why: flags for CAN FD
        code: include/uapi/linux/can.h canfd_frame c33a5e3f
      - kind: set
        name: canfd_frame.__res0
        value: const[0, int8]
        why: reserved
        code: include/uapi/linux/can.h canfd_frame db69e8f1
      - kind: set
        name: canfd_frame.__res1
        value: const[0, int8]
        why: reserved
        code: include/uapi/linux/can.h canfd_frame b5e5f3b0
      - kind: declare
        name: can_bcm_cc_frame
        value: |-
          can_bcm_cc_frame {
          can_id flags[can_bcm_frame_ids, int32]
          len int8[0:8]
          pad const[0, int8]
          res0 const[0, int8]
          len8_dlc int8[0:15]
          data array[int8, 8]
          } [packed, align[8]]
        why: without CAN_FD_FRAME the frames are classic ones of up to 8 bytes
        code: net/can/bcm.c bcm_rx_setup_rtr_check 33653067
      - kind: declare
        name: can_bcm_cc_head_flags
        value: can_bcm_cc_head_flags = SETTIMER, STARTTIMER, TX_COUNTEVT, TX_ANNOUNCE, TX_CP_CAN_ID, RX_FILTER_ID, RX_CHECK_DLC, RX_NO_AUTOTIMER, RX_ANNOUNCE_RESUME, TX_RESET_MULTI_IDX, RX_RTR_FRAME
        why: all flags but CAN_FD_FRAME
        code: include/uapi/linux/can/bcm.h SETTIMER 37ea20eb
      - kind: declare
        name: can_bcm_fd_head_flags
        value: can_bcm_fd_head_flags = CAN_FD_FRAME, 0x801, 0x802, 0x803, 0x804, 0x808, 0x810, 0x820, 0x840, 0x880, 0x900, 0xa00, 0xc00
        why: each flag together with CAN_FD_FRAME
        code: include/uapi/linux/can/bcm.h CAN_FD_FRAME 36adb946
      - kind: declare
        name: can_bcm_cc_msg
        value: |-
          can_bcm_cc_msg {
          bcm_msg_head can_bcm_head_classic
          frames array[can_bcm_body_cc_frame, 0:6]
          }
        why: the whole header, then whole classic frames
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_fd_msg
        value: |-
          can_bcm_fd_msg {
          bcm_msg_head can_bcm_head_canfd
          frames array[can_bcm_body_fd_frame, 0:4]
          }
        why: the whole header, then whole CAN FD frames
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_cc_single_msg
        value: |-
          can_bcm_cc_single_msg {
          bcm_msg_head can_bcm_head_single
          frames array[can_bcm_body_cc_frame, 1]
          }
        why: the whole header, then one frame
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_messages
        value: |-
          can_bcm_messages [
          single can_bcm_cc_single_msg
          classic can_bcm_cc_msg
          canfd can_bcm_fd_msg
          any can_bcm_message
          ] [varlen]
        why: the flags decide the size of a frame
        code: net/can/bcm.c bcm_sendmsg 88833e82
      - kind: declare
        name: can_bcm_head_opcodes
        value: can_bcm_head_opcodes = TX_SETUP, TX_DELETE, TX_READ, TX_SEND, RX_SETUP, RX_DELETE, RX_READ
        why: the operations that can be sent
        code: net/can/bcm.c bcm_sendmsg 05d1d89a
      - kind: declare
        name: can_bcm_head_cc_flags
        value: can_bcm_head_cc_flags = SETTIMER, STARTTIMER, TX_COUNTEVT, TX_ANNOUNCE, TX_CP_CAN_ID, RX_FILTER_ID, RX_CHECK_DLC, RX_NO_AUTOTIMER, RX_ANNOUNCE_RESUME, TX_RESET_MULTI_IDX, RX_RTR_FRAME
        why: without CAN_FD_FRAME, frames have the classic size
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_head_fd_flags
        value: can_bcm_head_fd_flags = 0x800, 0x801, 0x802, 0x804, 0x808, 0x810, 0x820, 0x840, 0x880, 0x900, 0xa00, 0xc00
        why: each flag together with CAN_FD_FRAME, which selects the frame size
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_head_ids
        value: can_bcm_head_ids = 0, 1, 2, 3, CAN_EFF_FLAG, CAN_RTR_FLAG
        why: few ids, so that operations meet
        code: net/can/bcm.c bcm_sendmsg 05d1d89a
      - kind: declare
        name: can_bcm_head_interval
        value: |-
          can_bcm_head_interval {
          tv_sec int64[0:1]
          tv_usec int64[0:999999]
          }
        why: a valid interval in the header
        code: net/can/bcm.c bcm_sendmsg 05d1d89a
      - kind: declare
        name: can_bcm_head_single
        value: |-
          can_bcm_head_single {
          opcode flags[can_bcm_head_opcodes, int32]
          flags flags[can_bcm_head_cc_flags, int32]
          count int32
          ival1 can_bcm_head_interval
          ival2 can_bcm_head_interval
          can_id flags[can_bcm_head_ids, int32]
          nframes const[1, int32]
          }
        why: the 56-byte header, for one classic frame
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_head_classic
        value: |-
          can_bcm_head_classic {
          opcode flags[can_bcm_head_opcodes, int32]
          flags flags[can_bcm_head_cc_flags, int32]
          count int32
          ival1 can_bcm_head_interval
          ival2 can_bcm_head_interval
          can_id flags[can_bcm_head_ids, int32]
          nframes int32[0:4]
          }
        why: the 56-byte header, for several classic frames
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_head_canfd
        value: |-
          can_bcm_head_canfd {
          opcode flags[can_bcm_head_opcodes, int32]
          flags flags[can_bcm_head_fd_flags, int32]
          count int32
          ival1 can_bcm_head_interval
          ival2 can_bcm_head_interval
          can_id flags[can_bcm_head_ids, int32]
          nframes int32[0:2]
          }
        why: the 56-byte header, for CAN FD frames
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_body_cc_frame
        value: |-
          can_bcm_body_cc_frame {
          can_id flags[can_bcm_head_ids, int32]
          len int8[0:8]
          pad const[0, int8]
          res0 const[0, int8]
          len8_dlc int8[0:15]
          data array[int8, 8]
          }
        why: a classic frame of 16 bytes
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: declare
        name: can_bcm_body_fd_frame
        value: |-
          can_bcm_body_fd_frame {
          can_id flags[can_bcm_head_ids, int32]
          len int8[0:64]
          flags int8[0:7]
          res0 const[0, int8]
          res1 const[0, int8]
          data array[int8, 64]
          }
        why: a CAN FD frame of 72 bytes
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: set
        name: sendmsg$can_bcm.payload
        value: can_bcm_messages
        why: a header and a whole number of frames
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$can_raw.payload, sendmsg$can_raw.SO_MARK, sendmsg$can_raw.SCM_TXTIME, sendmsg$can_raw.SCM_RIGHTS, sendmsg$can_raw.SCM_CREDENTIALS, setsockopt$CAN_RAW_ERR_FILTER, setsockopt$CAN_RAW_LOOPBACK, setsockopt$CAN_RAW_RECV_OWN_MSGS, setsockopt$CAN_RAW_FD_FRAMES, setsockopt$CAN_RAW_XL_FRAMES, setsockopt$CAN_RAW_XL_VCID_OPTS, setsockopt$CAN_RAW_JOIN_FILTERS]
    layout: 22e28931
    units: [net/can/raw.c, net/core/sock.c]
    statements:
      - kind: declare
        name: can_raw_ids
        value: can_raw_ids = 0, 1, 2, 4, CAN_SFF_MASK, CAN_EFF_MASK, CAN_EFF_FLAG, CAN_RTR_FLAG, CAN_ERR_FLAG
        why: ids and id flags that receivers match
        code: net/can/raw.c raw_sendmsg b9705a3a
      - kind: declare
        name: can_frame
        value: |-
          can_frame {
          can_id flags[can_raw_ids, int32]
          len int8[0:8]
          __pad const[0, int8]
          __res0 const[0, int8]
          len8_dlc int8[0:15]
          data array[int8, 8]
          }
        why: a classic frame, 16 bytes
        code: net/can/raw.c raw_sendmsg 8a123442
      - kind: declare
        name: can_raw_fd_flags
        value: can_raw_fd_flags = CANFD_BRS, CANFD_ESI, CANFD_FDF
        why: the flags of an FD frame
        code: net/can/raw.c raw_sendmsg a9f42856
      - kind: declare
        name: canfd_frame
        value: |-
          canfd_frame {
          can_id flags[can_raw_ids, int32]
          len int8[0:64]
          flags flags[can_raw_fd_flags, int8]
          __res0 const[0, int8]
          __res1 const[0, int8]
          data array[int8, 64]
          }
        why: an FD frame, 72 bytes
        code: net/can/raw.c raw_sendmsg 8a123442
      - kind: declare
        name: can_raw_xl_flags
        value: can_raw_xl_flags = CANXL_XLF, 0x81
        why: XLF must be set, with or without SEC
        code: net/can/raw.c raw_sendmsg a9f42856
      - kind: declare
        name: can_raw_xl_prios
        value: can_raw_xl_prios = 0, 1, 2, 4, 0x7ff, 0x10000, 0x20000, 0xff0000
        why: an 11-bit priority, and the VCID in bits 16 to 23
        code: include/uapi/linux/can/raw.h can_raw_vcid_options d658105d
      - kind: declare
        name: canxl_frame
        value: |-
          canxl_frame {
          prio flags[can_raw_xl_prios, int32]
          flags flags[can_raw_xl_flags, int8]
          sdt int8
          len bytesize[data, int16]
          af int32
          data array[int8, 1:2048]
          } [packed]
        why: an XL header and 1 to 2048 bytes
        code: net/can/raw.c raw_sendmsg 483631cb
      - kind: declare
        name: can_raw_frames
        value: |-
          can_raw_frames [
          cc can_frame
          canfd canfd_frame
          xl canxl_frame
          ] [varlen]
        why: CC, FD or XL
        code: net/can/raw.c raw_sendmsg a9f42856
      - kind: set
        name: sendmsg$can_raw.payload
        value: can_raw_frames
        why: must be one valid frame
        code: net/can/raw.c raw_sendmsg 8a123442
      - kind: set
        name: sendmsg$can_raw.SCM_RIGHTS
        value: array[fd]
        why: descriptors by the interface, though ignored here
        code: net/core/sock.c __sock_cmsg_send b95fcc44
      - kind: declare
        name: can_raw_ucred
        value: |-
          can_raw_ucred {
          pid pid
          uid uid
          gid gid
          }
        why: the layout of credentials
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: set
        name: sendmsg$can_raw.SCM_CREDENTIALS
        value: can_raw_ucred
        why: credentials by the interface, though ignored here
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: declare
        name: can_raw_err_classes
        value: can_raw_err_classes = 0, CAN_ERR_TX_TIMEOUT, CAN_ERR_LOSTARB, CAN_ERR_CRTL, CAN_ERR_PROT, CAN_ERR_TRX, CAN_ERR_ACK, CAN_ERR_BUSOFF, CAN_ERR_BUSERROR, CAN_ERR_RESTARTED, CAN_ERR_CNT, CAN_ERR_MASK
        why: the classes of error frames
        code: net/can/raw.c raw_setsockopt a314e8b5
      - kind: set
        name: setsockopt$CAN_RAW_ERR_FILTER
        value: ptr[in, flags[can_raw_err_classes, int32]]
        why: a mask of error classes
        code: net/can/raw.c raw_setsockopt a314e8b5
      - kind: set
        name: setsockopt$CAN_RAW_LOOPBACK
        value: ptr[in, bool32]
        why: on or off
        code: include/uapi/linux/can/raw.h enum 630188a7
      - kind: set
        name: setsockopt$CAN_RAW_RECV_OWN_MSGS
        value: ptr[in, bool32]
        why: on or off
        code: include/uapi/linux/can/raw.h enum 058ffaf7
      - kind: set
        name: setsockopt$CAN_RAW_FD_FRAMES
        value: ptr[in, bool32]
        why: on or off
        code: net/can/raw.c raw_setsockopt e9b504cf
      - kind: set
        name: setsockopt$CAN_RAW_XL_FRAMES
        value: ptr[in, bool32]
        why: on or off
        code: net/can/raw.c raw_setsockopt 3a90fd0f
      - kind: set
        name: setsockopt$CAN_RAW_JOIN_FILTERS
        value: ptr[in, bool32]
        why: on or off
        code: include/uapi/linux/can/raw.h enum d646fd96
      - kind: declare
        name: can_raw_vcid_flags
        value: can_raw_vcid_flags = CAN_RAW_XL_VCID_TX_SET, CAN_RAW_XL_VCID_TX_PASS, CAN_RAW_XL_VCID_RX_FILTER
        why: the VCID flags
        code: include/uapi/linux/can/raw.h CAN_RAW_XL_VCID_TX_SET 35836f35
      - kind: set
        name: can_raw_vcid_options.flags
        value: flags[can_raw_vcid_flags, int8]
        why: the flags of this field
        code: include/uapi/linux/can/raw.h - 5d3ec419
      - kind: declare
        name: can_raw_vcids
        value: can_raw_vcids = 0, 1, 2, 3, 0xff
        why: a few VCIDs, so that sender and filter meet
        code: include/uapi/linux/can/raw.h can_raw_vcid_options 18a34f68
      - kind: set
        name: can_raw_vcid_options.tx_vcid
        value: flags[can_raw_vcids, int8]
        why: put into sent frames
        code: include/uapi/linux/can/raw.h can_raw_vcid_options d658105d
      - kind: set
        name: can_raw_vcid_options.rx_vcid
        value: flags[can_raw_vcids, int8]
        why: matched against received frames
        code: include/uapi/linux/can/raw.h can_raw_vcid_options 18a34f68
      - kind: set
        name: can_raw_vcid_options.rx_vcid_mask
        value: flags[can_raw_vcids, int8]
        why: the VCID bits that are compared
        code: include/uapi/linux/can/raw.h can_raw_vcid_options f3f52684
