# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: rose_proto_ops
    units: [net/rose/af_rose.c, net/rose/rose_route.c]
    statements:
      - kind: socket
        value: AF_ROSE, SOCK_SEQPACKET, 0
        why: refuses all others
        code: net/rose/af_rose.c rose_create 193baeef
      - kind: call
        name: bind
        why: has a bind function
        code: net/rose/af_rose.c rose_proto_ops 46f86305
      - kind: call
        name: connect
        why: has a connect function
        code: net/rose/af_rose.c rose_proto_ops 86b6ea2a
      - kind: call
        name: accept
        why: has an accept function
        code: net/rose/af_rose.c rose_proto_ops c4a5224f
      - kind: call
        name: listen
        why: has a listen function
        code: net/rose/af_rose.c rose_proto_ops fa70520c
      - kind: call
        name: sendmsg
        why: has a sendmsg function
        code: net/rose/af_rose.c rose_proto_ops 0e0d1c75
      - kind: call
        name: recvmsg
        why: has a recvmsg function
        code: net/rose/af_rose.c rose_proto_ops 7db372f9
      - kind: call
        name: setsockopt
        value: SOL_ROSE, ROSE_DEFER
        why: has a case
        code: net/rose/af_rose.c rose_setsockopt a83de941
      - kind: call
        name: setsockopt
        value: SOL_ROSE, ROSE_T1
        why: has a case
        code: net/rose/af_rose.c rose_setsockopt 9a86b2c3
      - kind: call
        name: setsockopt
        value: SOL_ROSE, ROSE_T2
        why: has a case
        code: net/rose/af_rose.c rose_setsockopt b1abe100
      - kind: call
        name: setsockopt
        value: SOL_ROSE, ROSE_T3
        why: has a case
        code: net/rose/af_rose.c rose_setsockopt a8b0d041
      - kind: call
        name: setsockopt
        value: SOL_ROSE, ROSE_HOLDBACK
        why: has a case
        code: net/rose/af_rose.c rose_setsockopt 3a969534
      - kind: call
        name: setsockopt
        value: SOL_ROSE, ROSE_IDLE
        why: has a case
        code: net/rose/af_rose.c rose_setsockopt 5b8eabd9
      - kind: call
        name: setsockopt
        value: SOL_ROSE, ROSE_QBITINCL
        why: has a case
        code: net/rose/af_rose.c rose_setsockopt 90ecee73
      - kind: call
        name: getsockopt
        value: SOL_ROSE, ROSE_DEFER
        why: has a case
        code: net/rose/af_rose.c rose_getsockopt a83de941
      - kind: call
        name: getsockopt
        value: SOL_ROSE, ROSE_T1
        why: has a case
        code: net/rose/af_rose.c rose_getsockopt 9a86b2c3
      - kind: call
        name: getsockopt
        value: SOL_ROSE, ROSE_T2
        why: has a case
        code: net/rose/af_rose.c rose_getsockopt b1abe100
      - kind: call
        name: getsockopt
        value: SOL_ROSE, ROSE_T3
        why: has a case
        code: net/rose/af_rose.c rose_getsockopt a8b0d041
      - kind: call
        name: getsockopt
        value: SOL_ROSE, ROSE_HOLDBACK
        why: has a case
        code: net/rose/af_rose.c rose_getsockopt 3a969534
      - kind: call
        name: getsockopt
        value: SOL_ROSE, ROSE_IDLE
        why: has a case
        code: net/rose/af_rose.c rose_getsockopt 5b8eabd9
      - kind: call
        name: getsockopt
        value: SOL_ROSE, ROSE_QBITINCL
        why: has a case
        code: net/rose/af_rose.c rose_getsockopt 90ecee73
      - kind: call
        name: ioctl
        value: TIOCOUTQ
        why: has a case
        code: net/rose/af_rose.c rose_ioctl bd68325c
      - kind: call
        name: ioctl
        value: TIOCINQ
        why: has a case
        code: net/rose/af_rose.c rose_ioctl 240bd377
      - kind: call
        name: ioctl
        value: SIOCADDRT
        why: has a case in rose_rt_ioctl
        code: net/rose/rose_route.c rose_rt_ioctl 0bbfa203
      - kind: call
        name: ioctl
        value: SIOCDELRT
        why: has a case in rose_rt_ioctl
        code: net/rose/rose_route.c rose_rt_ioctl a3a632ef
      - kind: call
        name: ioctl
        value: SIOCRSCLRRT
        why: has a case in rose_rt_ioctl
        code: net/rose/rose_route.c rose_rt_ioctl bbc08132
      - kind: call
        name: ioctl
        value: SIOCRSGCAUSE
        why: has a case
        code: net/rose/af_rose.c rose_ioctl 547ef62c
      - kind: call
        name: ioctl
        value: SIOCRSSCAUSE
        why: has a case
        code: net/rose/af_rose.c rose_ioctl a552e551
      - kind: call
        name: ioctl
        value: SIOCRSSL2CALL
        why: has a case
        code: net/rose/af_rose.c rose_ioctl b2a2a44f
      - kind: call
        name: ioctl
        value: SIOCRSGL2CALL
        why: has a case
        code: net/rose/af_rose.c rose_ioctl 4a539b9e
      - kind: call
        name: ioctl
        value: SIOCRSACCEPT
        why: has a case
        code: net/rose/af_rose.c rose_ioctl d6923b23
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [bind$rose, connect$rose, accept$rose, sendmsg$rose, recvmsg$rose, setsockopt$ROSE_DEFER, setsockopt$ROSE_T1, setsockopt$ROSE_T2, setsockopt$ROSE_T3, setsockopt$ROSE_HOLDBACK, setsockopt$ROSE_IDLE, setsockopt$ROSE_QBITINCL, getsockopt$ROSE_DEFER, getsockopt$ROSE_T1, getsockopt$ROSE_T2, getsockopt$ROSE_T3, getsockopt$ROSE_HOLDBACK, getsockopt$ROSE_IDLE, getsockopt$ROSE_QBITINCL, ioctl$TIOCOUTQ_rose, ioctl$TIOCINQ_rose, ioctl$SIOCADDRT_rose, ioctl$SIOCDELRT_rose, ioctl$SIOCRSCLRRT]
    layout: e3b0c442
    units: [net/rose/af_rose.c, net/rose/rose_route.c]
    statements:
      - kind: declare
        name: rose_addr_prefixes
        value: rose_addr_prefixes = 0, 0xbbbbbb01, 0x12345678
        why: addresses are matched against devices and routes
        code: net/rose/af_rose.c rose_bind 5945b249
      - kind: declare
        name: rose_address
        value: |-
          rose_address {
          prefix flags[rose_addr_prefixes, int32be]
          last int8[0:7]
          } [packed]
        why: five bytes, from a small set so that calls meet
        code: include/uapi/linux/rose.h struct 85c2d11e
      - kind: declare
        name: rose_callsigns
        value: rose_callsigns = "@@@@@@", "bbbbbb", "dddddd"
        why: six shifted characters (blanks, 111111, 222222), followed by SSID 0
        code: include/uapi/linux/ax25.h struct cc525ec3
      - kind: declare
        name: ax25_address
        value: |-
          ax25_address {
          ax25_call string[rose_callsigns, 7]
          }
        why: a callsign, which is matched with ax25cmp
        code: include/uapi/linux/ax25.h struct 5fb68dd0
      - kind: declare
        name: sockaddr_rose
        value: |-
          sockaddr_rose {
          srose_family const[AF_ROSE, int16]
          srose_addr rose_address
          srose_call ax25_address
          srose_ndigis int32[0:1]
          srose_digi ax25_address
          }
        why: the short address, with at most one digipeater
        code: include/uapi/linux/rose.h sockaddr_rose 62281edc
      - kind: declare
        name: full_sockaddr_rose
        value: |-
          full_sockaddr_rose {
          srose_family const[AF_ROSE, int16]
          srose_addr rose_address
          srose_call ax25_address
          srose_ndigis int32[0:6]
          srose_digis array[ax25_address, 6]
          }
        why: the full address
        code: include/uapi/linux/rose.h full_sockaddr_rose 255e67a9
      - kind: declare
        name: rose_sockaddr
        value: |-
          rose_sockaddr [
          basic sockaddr_rose
          full full_sockaddr_rose
          ] [varlen]
        why: the length must be that of one of the two
        code: net/rose/af_rose.c rose_bind cd4505e5
      - kind: set
        name: bind$rose
        value: ptr[in, rose_sockaddr]
        why: takes either address
        code: net/rose/af_rose.c rose_bind cd4505e5
      - kind: set
        name: connect$rose
        value: ptr[in, rose_sockaddr]
        why: takes either address
        code: net/rose/af_rose.c rose_connect cd4505e5
      - kind: set
        name: accept$rose
        value: ptr[out, full_sockaddr_rose, opt]
        why: the peer's address is given out
        code: net/rose/af_rose.c rose_accept a71c97cd
      - kind: handle
        name: accept$rose.result
        value: a ROSE socket (sock_rose)
        why: the connection is attached to the new socket
        code: net/rose/af_rose.c rose_accept 3d2b5efa
      - kind: declare
        name: rose_send_iovec
        value: |-
          rose_send_iovec {
          iov_base ptr[in, array[int8]]
          iov_len bytesize[iov_base, int64]
          }
        why: the payload is free data
        code: net/rose/af_rose.c rose_sendmsg ad0b7cb6
      - kind: declare
        name: rose_send_msghdr
        value: |-
          rose_send_msghdr {
          msg_name ptr[in, rose_sockaddr, opt]
          msg_namelen bytesize[msg_name, int32]
          msg_iov ptr[in, array[rose_send_iovec]]
          msg_iovlen len[msg_iov, int64]
          msg_control const[0, int64]
          msg_controllen const[0, int64]
          msg_flags const[0, int32]
          }
        why: an optional address and no control data
        code: net/rose/af_rose.c rose_sendmsg 9b2bc230
      - kind: set
        name: sendmsg$rose
        value: ptr[in, rose_send_msghdr]
        why: the message to send
        code: net/rose/af_rose.c rose_sendmsg a11419ab
      - kind: declare
        name: rose_recv_iovec
        value: |-
          rose_recv_iovec {
          iov_base ptr[out, array[int8]]
          iov_len bytesize[iov_base, int64]
          }
        why: the data is copied out
        code: net/rose/af_rose.c rose_recvmsg 6841b423
      - kind: declare
        name: rose_recv_msghdr
        value: |-
          rose_recv_msghdr {
          msg_name ptr[out, full_sockaddr_rose, opt]
          msg_namelen bytesize[msg_name, int32]
          msg_iov ptr[in, array[rose_recv_iovec]]
          msg_iovlen len[msg_iov, int64]
          msg_control const[0, int64]
          msg_controllen const[0, int64]
          msg_flags const[0, int32]
          }
        why: the full address is filled in if asked for
        code: net/rose/af_rose.c rose_recvmsg 5e36003c
      - kind: set
        name: recvmsg$rose
        value: ptr[inout, rose_recv_msghdr]
        why: the message to receive
        code: net/rose/af_rose.c rose_recvmsg 3a60d088
      - kind: set
        name: setsockopt$ROSE_DEFER
        value: ptr[in, bool32]
        why: on or off
        code: net/rose/af_rose.c rose_setsockopt 0cbe272c
      - kind: set
        name: setsockopt$ROSE_T1
        value: ptr[in, int32]
        why: seconds
        code: net/rose/af_rose.c rose_setsockopt b0e428d6
      - kind: set
        name: setsockopt$ROSE_T2
        value: ptr[in, int32]
        why: seconds
        code: net/rose/af_rose.c rose_setsockopt 0d2e4418
      - kind: set
        name: setsockopt$ROSE_T3
        value: ptr[in, int32]
        why: seconds
        code: net/rose/af_rose.c rose_setsockopt d0b89d9d
      - kind: set
        name: setsockopt$ROSE_HOLDBACK
        value: ptr[in, int32]
        why: seconds
        code: net/rose/af_rose.c rose_setsockopt 48e3de28
      - kind: set
        name: setsockopt$ROSE_IDLE
        value: ptr[in, int32]
        why: minutes
        code: net/rose/af_rose.c rose_setsockopt 5973f80a
      - kind: set
        name: setsockopt$ROSE_QBITINCL
        value: ptr[in, bool32]
        why: on or off
        code: net/rose/af_rose.c rose_setsockopt 1ba3ca7c
      - kind: set
        name: getsockopt$ROSE_DEFER
        value: ptr[out, int32]
        why: gives out an int
        code: net/rose/af_rose.c rose_getsockopt 49a4ac5e
      - kind: set
        name: getsockopt$ROSE_T1
        value: ptr[out, int32]
        why: gives out an int
        code: net/rose/af_rose.c rose_getsockopt 1c0edc8e
      - kind: set
        name: getsockopt$ROSE_T2
        value: ptr[out, int32]
        why: gives out an int
        code: net/rose/af_rose.c rose_getsockopt 2de6c613
      - kind: set
        name: getsockopt$ROSE_T3
        value: ptr[out, int32]
        why: gives out an int
        code: net/rose/af_rose.c rose_getsockopt 8b91cda7
      - kind: set
        name: getsockopt$ROSE_HOLDBACK
        value: ptr[out, int32]
        why: gives out an int
        code: net/rose/af_rose.c rose_getsockopt 25270bc0
      - kind: set
        name: getsockopt$ROSE_IDLE
        value: ptr[out, int32]
        why: gives out an int
        code: net/rose/af_rose.c rose_getsockopt a0dd07fe
      - kind: set
        name: getsockopt$ROSE_QBITINCL
        value: ptr[out, int32]
        why: gives out an int
        code: net/rose/af_rose.c rose_getsockopt 410b00f0
      - kind: set
        name: ioctl$TIOCOUTQ_rose
        value: ptr[out, int32]
        why: put_user of an unsigned int
        code: net/rose/af_rose.c rose_ioctl 66f85fd6
      - kind: set
        name: ioctl$TIOCINQ_rose
        value: ptr[out, int32]
        why: put_user of an unsigned int
        code: net/rose/af_rose.c rose_ioctl 66f85fd6 1
      - kind: declare
        name: rose_ax25_devnames
        value: rose_ax25_devnames = "bpq0", "bpq1", "ax0", "sp0"
        why: must name an AX.25 device
        code: net/rose/rose_route.c rose_ax25_dev_find 6f322627
      - kind: declare
        name: rose_route_struct
        value: |-
          rose_route_struct {
          address rose_address
          mask int16[0:10]
          neighbour ax25_address
          device string[rose_ax25_devnames, 16]
          ndigis int8[0:8]
          digipeaters array[ax25_address, 8]
          }
        why: the layout, with the limits of mask and ndigis
        code: include/uapi/linux/rose.h rose_route_struct 30424805
      - kind: set
        name: ioctl$SIOCADDRT_rose
        value: ptr[in, rose_route_struct]
        why: copied in
        code: net/rose/rose_route.c rose_rt_ioctl ceef9437
      - kind: set
        name: ioctl$SIOCDELRT_rose
        value: ptr[in, rose_route_struct]
        why: copied in
        code: net/rose/rose_route.c rose_rt_ioctl ceef9437 1
      - kind: set
        name: ioctl$SIOCRSCLRRT
        value: none
        why: the argument is not used
        code: net/rose/rose_route.c rose_rt_ioctl 757f085f
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SIOCRSGCAUSE, ioctl$SIOCRSSCAUSE, ioctl$SIOCRSSL2CALL, ioctl$SIOCRSGL2CALL, ioctl$SIOCRSACCEPT]
    layout: e3b0c442
    units: [net/rose/af_rose.c, net/rose/rose_timer.c, net/rose/rose_subr.c]
    statements:
      - kind: declare
        name: rose_causes
        value: rose_causes = ROSE_DTE_ORIGINATED, ROSE_NUMBER_BUSY, ROSE_INVALID_FACILITY, ROSE_NETWORK_CONGESTION, ROSE_OUT_OF_ORDER, ROSE_ACCESS_BARRED, ROSE_NOT_OBTAINABLE, ROSE_REMOTE_PROCEDURE, ROSE_LOCAL_PROCEDURE, ROSE_SHIP_ABSENT
        why: the cause code of a clear request
        code: net/rose/rose_subr.c rose_write_internal b6ea62b7
      - kind: declare
        name: rose_cause_struct
        value: |-
          rose_cause_struct {
          cause flags[rose_causes, int8]
          diagnostic int8
          }
        why: the layout
        code: include/uapi/linux/rose.h rose_cause_struct 18228c2c
      - kind: set
        name: ioctl$SIOCRSGCAUSE
        value: ptr[out, rose_cause_struct]
        why: copied out
        code: net/rose/af_rose.c rose_ioctl e072f2a1
      - kind: set
        name: ioctl$SIOCRSSCAUSE
        value: ptr[in, rose_cause_struct]
        why: copied in
        code: net/rose/af_rose.c rose_ioctl 6a419f68
      - kind: declare
        name: rose_callsigns
        value: rose_callsigns = "@@@@@@", "bbbbbb", "dddddd"
        why: six shifted characters and SSID 0; the blanks are the null address
        code: include/uapi/linux/ax25.h struct cc525ec3
      - kind: declare
        name: ax25_address
        value: |-
          ax25_address {
          ax25_call string[rose_callsigns, 7]
          }
        why: a callsign, which is matched with ax25cmp
        code: include/uapi/linux/ax25.h struct 5fb68dd0
      - kind: set
        name: ioctl$SIOCRSSL2CALL
        value: ptr[in, ax25_address]
        why: copied in
        code: net/rose/af_rose.c rose_ioctl e4437586
      - kind: set
        name: ioctl$SIOCRSGL2CALL
        value: ptr[out, ax25_address]
        why: copied out
        code: net/rose/af_rose.c rose_ioctl 7a48a828
      - kind: set
        name: ioctl$SIOCRSACCEPT
        value: none
        why: the argument is not used
        code: net/rose/af_rose.c rose_ioctl d6923b23
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [bind$rose, connect$rose, accept$rose, sendmsg$rose, recvmsg$rose, setsockopt$ROSE_DEFER, setsockopt$ROSE_T1, setsockopt$ROSE_T2, setsockopt$ROSE_T3, setsockopt$ROSE_HOLDBACK, setsockopt$ROSE_IDLE, setsockopt$ROSE_QBITINCL, getsockopt$ROSE_DEFER, getsockopt$ROSE_T1, getsockopt$ROSE_T2, getsockopt$ROSE_T3, getsockopt$ROSE_HOLDBACK, getsockopt$ROSE_IDLE, getsockopt$ROSE_QBITINCL, ioctl$TIOCOUTQ_rose, ioctl$TIOCINQ_rose, ioctl$SIOCADDRT_rose, ioctl$SIOCDELRT_rose, ioctl$SIOCRSCLRRT, ioctl$SIOCRSGCAUSE, ioctl$SIOCRSSCAUSE, ioctl$SIOCRSSL2CALL, ioctl$SIOCRSGL2CALL, ioctl$SIOCRSACCEPT]
    units: [net/rose/af_rose.c, net/rose/rose_route.c]
    statements:
      - kind: set
        name: accept$rose.result
        value: sock_rose
        why: the connection is grafted onto a new ROSE socket
        code: net/rose/af_rose.c rose_accept 3d2b5efa
