# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [connect$can_bcm, sendmsg$can_bcm, bind$can_isotp, sendmsg$can_isotp, bind$can_j1939, connect$can_j1939, sendmsg$can_j1939, bind$can_raw, sendmsg$can_raw]
    layout: fe008107
    units: [net/can/bcm.c, net/can/af_can.c, net/can/isotp.c, net/can/j1939/socket.c, net/can/j1939/transport.c, net/can/raw.c]
    statements:
      - kind: declare
        name: can_isotp_ids
        value: can_isotp_ids = 0x0, 0x1, 0x2, 0x7ff, 0x80000000, 0x80000001, 0x80000002
        why: 11-bit ids, or extended ones with CAN_EFF_FLAG
        code: net/can/isotp.c isotp_bind 660cbfda
      - kind: set
        name: sockaddr_can_can_addr_tp.rx_id
        value: flags[can_isotp_ids, int32]
        why: the CAN id to receive, standard or extended
        code: net/can/isotp.c isotp_bind 9031ba1c
      - kind: set
        name: sockaddr_can_can_addr_tp.tx_id
        value: flags[can_isotp_ids, int32]
        why: must be a clean standard or extended CAN id
        code: net/can/isotp.c isotp_bind 98d186c0
      - kind: declare
        name: can_j1939_names
        value: can_j1939_names = J1939_NO_NAME, 1, 2, 3
        why: names by which ECUs are looked up
        code: net/can/j1939/socket.c j1939_sk_bind af0ee672
      - kind: set
        name: sockaddr_can_can_addr_j1939.name
        value: flags[can_j1939_names, int64]
        why: the name of an ECU, or none
        code: net/can/j1939/socket.c j1939_sk_bind dff4b1a3
      - kind: declare
        name: can_j1939_addrs
        value: can_j1939_addrs = 0, 1, 2, J1939_MAX_UNICAST_ADDR, J1939_IDLE_ADDR, J1939_NO_ADDR
        why: a few unicast addresses and the special ones
        code: net/can/j1939/socket.c j1939_sk_connect 60c21eb8
      - kind: set
        name: sockaddr_can_can_addr_j1939.addr
        value: flags[can_j1939_addrs, int8]
        why: a destination must match a bound source address
        code: net/can/j1939/socket.c j1939_sk_connect 0eb9162c
      - kind: set
        name: sockaddr_can$isotp.can_addr
        value: sockaddr_can_can_addr_tp
        why: ISO-TP reads the tp option
        code: net/can/isotp.c isotp_bind 20680d10
      - kind: set
        name: bind$can_isotp
        value: ptr[in, sockaddr_can$isotp]
        why: takes the pair of CAN ids
        code: net/can/isotp.c isotp_bind 20680d10
      - kind: set
        name: sendmsg$can_isotp
        value: ptr[in, sockaddr_can$isotp]
        why: the address form of this protocol
        code: include/uapi/linux/can.h sockaddr_can 9d49e65e
      - kind: set
        name: sockaddr_can$j1939.can_addr
        value: sockaddr_can_can_addr_j1939
        why: J1939 reads the j1939 option
        code: net/can/j1939/socket.c j1939_sk_bind dff4b1a3
      - kind: set
        name: bind$can_j1939
        value: ptr[in, sockaddr_can$j1939]
        why: the source name and address
        code: net/can/j1939/socket.c j1939_sk_bind dff4b1a3
      - kind: set
        name: connect$can_j1939
        value: ptr[in, sockaddr_can$j1939]
        why: the destination name and address
        code: net/can/j1939/socket.c j1939_sk_connect 503979a4
      - kind: set
        name: sendmsg$can_j1939
        value: ptr[in, sockaddr_can$j1939]
        why: the destination name and address
        code: net/can/j1939/socket.c j1939_sk_alloc_skb 9c69c615
      - kind: set
        name: sockaddr_can_can_addr_tp$unused.rx_id
        value: const[0, int32]
        why: raw and BCM read only the interface
        code: net/can/raw.c raw_sendmsg a01dc1fd
      - kind: set
        name: sockaddr_can_can_addr_tp$unused.tx_id
        value: const[0, int32]
        why: raw and BCM read only the interface
        code: net/can/raw.c raw_sendmsg a01dc1fd
      - kind: set
        name: sockaddr_can$dev.can_addr
        value: sockaddr_can_can_addr_tp$unused
        why: no protocol address is used
        code: net/can/raw.c raw_sendmsg a01dc1fd
      - kind: set
        name: connect$can_bcm
        value: ptr[in, sockaddr_can$dev]
        why: only the interface is read
        code: net/can/bcm.c bcm_connect 45c77b34
      - kind: set
        name: sendmsg$can_bcm
        value: ptr[in, sockaddr_can$dev]
        why: only the interface is read
        code: net/can/bcm.c bcm_sendmsg a01dc1fd
      - kind: set
        name: bind$can_raw
        value: ptr[in, sockaddr_can$dev]
        why: only family and interface are read
        code: net/can/raw.c raw_bind 45c77b34
      - kind: set
        name: sendmsg$can_raw
        value: ptr[in, sockaddr_can$dev]
        why: only family and interface are read
        code: net/can/raw.c raw_sendmsg a01dc1fd
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$can_bcm.payload, sendmsg$can_raw.payload]
    layout: d1473bb2
    units: [net/can/bcm.c, net/can/af_can.c, net/can/raw.c]
    statements:
      - kind: declare
        name: can_frame_ids
        value: can_frame_ids = 0x0, 0x1, 0x2, CAN_EFF_FLAG, CAN_RTR_FLAG, CAN_ERR_FLAG
        why: a few ids and the EFF, RTR and ERR flags
        code: include/uapi/linux/can.h can_frame 6ef00ed0
      - kind: set
        name: bcm_msg_head.can_id
        value: flags[can_frame_ids, int32]
        why: operations are looked up by it
        code: net/can/bcm.c bcm_find_op db9ca50c
      - kind: set
        name: bcm_msg_head_canfd_frame.can_id
        value: flags[can_frame_ids, int32]
        why: operations are looked up by it
        code: net/can/bcm.c bcm_find_op db9ca50c
      - kind: set
        name: can_frame.can_id
        value: flags[can_frame_ids, int32]
        why: matched against the receivers' ids
        code: include/uapi/linux/can.h can_frame 6ef00ed0
      - kind: set
        name: canfd_frame.can_id
        value: flags[can_frame_ids, int32]
        why: matched against the receivers' ids
        code: include/uapi/linux/can.h canfd_frame 6ef00ed0
      - kind: set
        name: bcm_timeval.tv_sec
        value: int64[0:1]
        why: large times are refused, and only short timers fire
        code: net/can/bcm.c bcm_tx_setup d0bc1a61
      - kind: set
        name: bcm_timeval.tv_usec
        value: int64[0:999999]
        why: must be a valid timeval
        code: net/can/bcm.c bcm_tx_setup d0bc1a61
      - kind: set
        name: can_frame_u.len
        value: int8[0:8]
        why: at most 8 bytes
        code: net/can/bcm.c bcm_rx_setup_rtr_check 33653067
      - kind: set
        name: can_frame_u.can_dlc
        value: int8[0:8]
        why: the old name of len
        code: include/uapi/linux/can.h - 59bb3020
      - kind: set
        name: can_frame.__res0
        value: const[0, int8]
        why: reserved
        code: include/uapi/linux/can.h can_frame db69e8f1
      - kind: declare
        name: can_len8_dlcs
        value: can_len8_dlcs = 0, 9, 10, 11, 12, 13, 14, 15
        why: unset, or 9 to 15
        code: include/uapi/linux/can.h - 0e682c5d
      - kind: set
        name: can_frame.len8_dlc
        value: flags[can_len8_dlcs, int8]
        why: an optional DLC
        code: include/uapi/linux/can.h can_frame e3664c75
      - kind: set
        name: canfd_frame.len
        value: int8[0:64]
        why: at most 64 bytes
        code: net/can/bcm.c bcm_rx_setup_rtr_check b6a7a73c
      - kind: declare
        name: can_fd_frame_flags
        value: can_fd_frame_flags = CANFD_BRS, CANFD_ESI, CANFD_FDF
        why: the defined bits
        code: include/uapi/linux/can.h CANFD_BRS f2a4e03d
      - kind: set
        name: canfd_frame.flags
        value: flags[can_fd_frame_flags, int8]
        why: the CAN FD flags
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
        name: can_xl_prios
        value: can_xl_prios = 0x0, 0x1, 0x2, 0x7ff, 0x10000, 0x20000, 0xff0000
        why: an 11-bit priority, and a VCID from bit 16
        code: include/uapi/linux/can.h canxl_frame 129d9386
      - kind: set
        name: canxl_frame.prio
        value: flags[can_xl_prios, int32]
        why: only priority and VCID are kept
        code: net/can/raw.c raw_put_canxl_vcid 2e1f8dfd
      - kind: set
        name: canxl_frame.len
        value: bytesize[data, int16]
        why: the length of the payload
        code: include/uapi/linux/can.h canxl_frame 09beb6d3
      - kind: declare
        name: can_xl_short_flags
        value: can_xl_short_flags = 0x80, 0x81
        why: CANXL_XLF always, with or without CANXL_SEC
        code: include/uapi/linux/can.h CANXL_XLF 8caf4831
      - kind: declare
        name: can_xl_short_frame
        value: |-
          can_xl_short_frame {
          prio flags[can_xl_prios, int32]
          flags flags[can_xl_short_flags, int8]
          sdt int8
          len bytesize[data, int16]
          af int32
          data array[int8, 1:2048]
          } [packed]
        why: an XL frame may end after one byte of data
        code: net/can/raw.c raw_sendmsg 483631cb
      - kind: declare
        name: can_raw_other
        value: |-
          can_raw_other [
          xl can_xl_short_frame
          bytes array[int8]
          ] [varlen]
        why: messages of other sizes
        code: net/can/raw.c raw_sendmsg 483631cb
      - kind: set
        name: can_raw_message.raw
        value: can_raw_other
        why: other sizes pass only as XL frames
        code: net/can/raw.c raw_sendmsg 9b258820
      - kind: declare
        name: can_bcm_classic_flags
        value: can_bcm_classic_flags = SETTIMER, STARTTIMER, TX_ANNOUNCE, TX_CP_CAN_ID, TX_RESET_MULTI_IDX, RX_FILTER_ID, RX_CHECK_DLC, RX_NO_AUTOTIMER, RX_ANNOUNCE_RESUME
        why: the flags without CAN_FD_FRAME and RTR mode
        code: net/can/bcm.c bcm_sendmsg 88833e82
      - kind: set
        name: bcm_msg_head$classic.flags
        value: flags[can_bcm_classic_flags, int32]
        why: the flags must agree with the size of the frames
        code: net/can/bcm.c bcm_sendmsg 4b4ce4a8
      - kind: set
        name: bcm_msg_head_canfd_frame$fd.flags
        value: const[CAN_FD_FRAME, int32]
        why: selects the size of FD frames
        code: net/can/bcm.c bcm_sendmsg 88833e82
      - kind: declare
        name: can_bcm_rtr_ids
        value: can_bcm_rtr_ids = 0x40000000, 0x40000001, 0x40000002, 0xc0000001
        why: ids with CAN_RTR_FLAG
        code: net/can/bcm.c bcm_rx_setup 97a5f585
      - kind: set
        name: bcm_msg_head$rtr.opcode
        value: const[RX_SETUP, int32]
        why: RTR mode belongs to RX_SETUP
        code: net/can/bcm.c bcm_sendmsg 8834ffb5
      - kind: set
        name: bcm_msg_head$rtr.flags
        value: const[RX_RTR_FRAME, int32]
        why: selects RTR mode
        code: net/can/bcm.c bcm_rx_setup fd8be2ef
      - kind: set
        name: bcm_msg_head$rtr.can_id
        value: flags[can_bcm_rtr_ids, int32]
        why: must have CAN_RTR_FLAG
        code: net/can/bcm.c bcm_rx_setup 97a5f585
      - kind: declare
        name: can_bcm_messages
        value: |-
          can_bcm_messages [
          classic bcm_msg_head$classic
          fd_frames bcm_msg_head_canfd_frame$fd
          rtr bcm_msg_head$rtr
          any_fd bcm_msg_head_canfd_frame
          any bcm_msg_head
          ] [varlen]
        why: the flags decide what follows the head
        code: net/can/bcm.c bcm_sendmsg 88833e82
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$can_raw.SO_MARK, sendmsg$can_raw.SCM_TXTIME, sendmsg$can_raw.SCM_RIGHTS, sendmsg$can_raw.SCM_CREDENTIALS, setsockopt$CAN_RAW_FILTER, setsockopt$CAN_RAW_ERR_FILTER, setsockopt$CAN_RAW_LOOPBACK, setsockopt$CAN_RAW_RECV_OWN_MSGS, setsockopt$CAN_RAW_FD_FRAMES, setsockopt$CAN_RAW_XL_FRAMES, setsockopt$CAN_RAW_XL_VCID_OPTS, setsockopt$CAN_RAW_JOIN_FILTERS]
    layout: aaeec223
    units: [net/can/raw.c, net/core/sock.c, net/can/af_can.c]
    statements:
      - kind: set
        name: sendmsg$can_raw.SCM_RIGHTS
        value: array[const[0, int8], 4]
        why: has a meaning only on unix sockets, the data is never read
        code: net/core/sock.c __sock_cmsg_send b95fcc44
      - kind: set
        name: sendmsg$can_raw.SCM_CREDENTIALS
        value: array[const[0, int8], 12]
        why: has a meaning only on unix sockets, the data is never read
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: declare
        name: can_raw_filter_ids
        value: can_raw_filter_ids = 0, 1, 2, 3, 4, 0x7ff, CAN_EFF_FLAG, CAN_RTR_FLAG, CAN_INV_FILTER
        why: a few ids, and the flag bits that are tested in can_id
        code: net/can/af_can.c can_rcv_list_find b543798c
      - kind: set
        name: can_filter.can_id
        value: flags[can_raw_filter_ids, int32]
        why: matched against the ids of received frames
        code: include/uapi/linux/can.h - 71a07eef
      - kind: declare
        name: can_raw_err_classes
        value: can_raw_err_classes = 0, CAN_ERR_TX_TIMEOUT, CAN_ERR_LOSTARB, CAN_ERR_CRTL, CAN_ERR_PROT, CAN_ERR_TRX, CAN_ERR_ACK, CAN_ERR_BUSOFF, CAN_ERR_BUSERROR, CAN_ERR_RESTARTED, CAN_ERR_CNT, CAN_ERR_MASK
        why: the error classes of linux/can/error.h
        code: net/can/raw.c raw_setsockopt a314e8b5
      - kind: set
        name: setsockopt$CAN_RAW_ERR_FILTER
        value: ptr[in, flags[can_raw_err_classes, int32]]
        why: a mask of error classes
        code: net/can/raw.c raw_enable_errfilter 70d62dab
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
        name: can_raw_vcids
        value: can_raw_vcids = 0, 1, 2, 3, 0xff
        why: a few VCIDs, so that sender and filter meet
        code: include/uapi/linux/can/raw.h can_raw_vcid_options 18a34f68
      - kind: set
        name: can_raw_vcid_options.tx_vcid
        value: flags[can_raw_vcids, int8]
        why: the VCID put into sent frames
        code: include/uapi/linux/can/raw.h can_raw_vcid_options d658105d
      - kind: set
        name: can_raw_vcid_options.rx_vcid
        value: flags[can_raw_vcids, int8]
        why: matched against the VCID of received frames
        code: include/uapi/linux/can/raw.h can_raw_vcid_options 18a34f68
      - kind: declare
        name: can_raw_vcid_masks
        value: can_raw_vcid_masks = 0, 1, 3, 0xf, 0xf0, 0xff
        why: masks over the VCID
        code: include/uapi/linux/can/raw.h can_raw_vcid_options f3f52684
      - kind: set
        name: can_raw_vcid_options.rx_vcid_mask
        value: flags[can_raw_vcid_masks, int8]
        why: the bits of the VCID that are compared
        code: include/uapi/linux/can/raw.h can_raw_vcid_options f3f52684
