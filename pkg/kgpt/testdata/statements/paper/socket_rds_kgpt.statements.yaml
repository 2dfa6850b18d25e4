# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: rds_proto_ops
    units: [net/rds/af_rds.c, net/rds/info.c, net/rds/send.c, net/rds/connection.c, net/rds/stats.c, net/rds/tcp.c, net/rds/ib.c]
    statements:
      - kind: socket
        value: AF_RDS, SOCK_SEQPACKET, 0
        why: refuses all others
        code: net/rds/af_rds.c rds_create 6cbc6c46
      - kind: call
        name: bind
        why: has a bind function
        code: net/rds/af_rds.c rds_proto_ops 6f2bf8a3
      - kind: call
        name: connect
        why: has a connect function
        code: net/rds/af_rds.c rds_proto_ops 9f4d1ad2
      - kind: call
        name: sendmsg
        why: has a sendmsg function
        code: net/rds/af_rds.c rds_proto_ops 6f704238
      - kind: call
        name: recvmsg
        why: has a recvmsg function
        code: net/rds/af_rds.c rds_proto_ops c3ebca0c
      - kind: call
        name: ioctl
        value: SIOCRDSSETTOS
        why: has a case
        code: net/rds/af_rds.c rds_ioctl 87a90651
      - kind: call
        name: ioctl
        value: SIOCRDSGETTOS
        why: has a case
        code: net/rds/af_rds.c rds_ioctl 1438be8c
      - kind: call
        name: setsockopt
        value: SOL_RDS, RDS_CANCEL_SENT_TO
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt a87d93ef
      - kind: call
        name: setsockopt
        value: SOL_RDS, RDS_GET_MR
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt 5c49c9c6
      - kind: call
        name: setsockopt
        value: SOL_RDS, RDS_GET_MR_FOR_DEST
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt b6136a9f
      - kind: call
        name: setsockopt
        value: SOL_RDS, RDS_FREE_MR
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt aa127e46
      - kind: call
        name: setsockopt
        value: SOL_RDS, RDS_RECVERR
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt 295dbe2e
      - kind: call
        name: setsockopt
        value: SOL_RDS, RDS_CONG_MONITOR
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt cb069ad3
      - kind: call
        name: setsockopt
        value: SOL_RDS, SO_RDS_TRANSPORT
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt 24677e76
      - kind: call
        name: setsockopt
        value: SOL_RDS, SO_TIMESTAMP_OLD
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt ca69f629
      - kind: call
        name: setsockopt
        value: SOL_RDS, SO_TIMESTAMP_NEW
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt 1cebeb51
      - kind: call
        name: setsockopt
        value: SOL_RDS, SO_RDS_MSG_RXPATH_LATENCY
        why: has a case
        code: net/rds/af_rds.c rds_setsockopt c14a5599
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_RECVERR
        why: has a case
        code: net/rds/af_rds.c rds_getsockopt 295dbe2e
      - kind: call
        name: getsockopt
        value: SOL_RDS, SO_RDS_TRANSPORT
        why: has a case
        code: net/rds/af_rds.c rds_getsockopt 24677e76
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_INFO_SOCKETS
        why: registered in the info table
        code: net/rds/af_rds.c rds_init 9623fc99
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_INFO_RECV_MESSAGES
        why: registered in the info table
        code: net/rds/af_rds.c rds_init 3850e40d
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS6_INFO_SOCKETS
        why: registered in the info table
        code: net/rds/af_rds.c rds_init 0e4c5b81
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS6_INFO_RECV_MESSAGES
        why: registered in the info table
        code: net/rds/af_rds.c rds_init 31b7efd0
      - kind: call
        name: cmsg
        value: SOL_RDS, RDS_CMSG_RDMA_ARGS
        why: has a case
        code: net/rds/send.c rds_cmsg_send de8758ce
      - kind: call
        name: cmsg
        value: SOL_RDS, RDS_CMSG_RDMA_DEST
        why: has a case
        code: net/rds/send.c rds_cmsg_send 8fc725f3
      - kind: call
        name: cmsg
        value: SOL_RDS, RDS_CMSG_RDMA_MAP
        why: has a case
        code: net/rds/send.c rds_cmsg_send 56f7840a
      - kind: call
        name: cmsg
        value: SOL_RDS, RDS_CMSG_ATOMIC_CSWP
        why: has a case
        code: net/rds/send.c rds_cmsg_send 1e4c779e
      - kind: call
        name: cmsg
        value: SOL_RDS, RDS_CMSG_ATOMIC_FADD
        why: has a case
        code: net/rds/send.c rds_cmsg_send 1c72ad86
      - kind: call
        name: cmsg
        value: SOL_RDS, RDS_CMSG_MASKED_ATOMIC_CSWP
        why: has a case
        code: net/rds/send.c rds_cmsg_send 17b45e63
      - kind: call
        name: cmsg
        value: SOL_RDS, RDS_CMSG_MASKED_ATOMIC_FADD
        why: has a case
        code: net/rds/send.c rds_cmsg_send 158a847b
      - kind: call
        name: cmsg
        value: SOL_RDS, RDS_CMSG_ZCOPY_COOKIE
        why: has a case
        code: net/rds/send.c rds_cmsg_send ae5eecef
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_INFO_CONNECTIONS
        why: registered in the info table
        code: net/rds/connection.c rds_conn_init 44a30f9b
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_INFO_SEND_MESSAGES
        why: registered in the info table
        code: net/rds/connection.c rds_conn_init 1b9e6881
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_INFO_RETRANS_MESSAGES
        why: registered in the info table
        code: net/rds/connection.c rds_conn_init 7fd068f3
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS6_INFO_CONNECTIONS
        why: registered in the info table
        code: net/rds/connection.c rds_conn_init 3e4fac85
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS6_INFO_SEND_MESSAGES
        why: registered in the info table
        code: net/rds/connection.c rds_conn_init bfc4c0d7
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS6_INFO_RETRANS_MESSAGES
        why: registered in the info table
        code: net/rds/connection.c rds_conn_init fa81b45e
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_INFO_COUNTERS
        why: registered in the info table
        code: net/rds/stats.c rds_stats_init 5270111d
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_INFO_TCP_SOCKETS
        why: registered in the info table
        code: net/rds/tcp.c rds_tcp_init 1903fa43
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS6_INFO_TCP_SOCKETS
        why: registered in the info table
        code: net/rds/tcp.c rds_tcp_init cccf978a
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS_INFO_IB_CONNECTIONS
        why: registered in the info table
        code: net/rds/ib.c rds_ib_init 35baf2b8
      - kind: call
        name: getsockopt
        value: SOL_RDS, RDS6_INFO_IB_CONNECTIONS
        why: registered in the info table
        code: net/rds/ib.c rds_ib_init c453a9d0
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [bind$rds, connect$rds, sendmsg$rds, sendmsg$rds.RDS_CMSG_RDMA_ARGS, sendmsg$rds.RDS_CMSG_RDMA_DEST, sendmsg$rds.RDS_CMSG_RDMA_MAP, sendmsg$rds.RDS_CMSG_ATOMIC_CSWP, sendmsg$rds.RDS_CMSG_ATOMIC_FADD, sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_CSWP, sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_FADD, sendmsg$rds.RDS_CMSG_ZCOPY_COOKIE, recvmsg$rds, ioctl$SIOCRDSSETTOS, ioctl$SIOCRDSGETTOS, setsockopt$RDS_CANCEL_SENT_TO, setsockopt$RDS_GET_MR, setsockopt$RDS_GET_MR_FOR_DEST, setsockopt$RDS_FREE_MR, setsockopt$RDS_RECVERR, setsockopt$RDS_CONG_MONITOR, setsockopt$SO_RDS_TRANSPORT, setsockopt$SO_TIMESTAMP_OLD_rds, setsockopt$SO_TIMESTAMP_NEW_rds, setsockopt$SO_RDS_MSG_RXPATH_LATENCY, getsockopt$RDS_RECVERR, getsockopt$SO_RDS_TRANSPORT, getsockopt$RDS_INFO_SOCKETS, getsockopt$RDS_INFO_RECV_MESSAGES]
    layout: e3b0c442
    units: [net/rds/af_rds.c, net/rds/send.c, net/rds/rdma.c, net/rds/info.c, net/rds/bind.c, net/rds/recv.c]
    statements:
      - kind: declare
        name: rds_sockaddr
        value: |-
          rds_sockaddr [
          in4 sockaddr_in
          in6 sockaddr_in6
          ] [varlen]
        why: an IPv4 or an IPv6 address
        code: net/rds/bind.c rds_bind df3f4ef2
      - kind: set
        name: bind$rds
        value: ptr[in, rds_sockaddr]
        why: takes either family
        code: net/rds/bind.c rds_bind df3f4ef2
      - kind: set
        name: connect$rds
        value: ptr[in, rds_sockaddr]
        why: takes either family
        code: net/rds/af_rds.c rds_connect df8ffcec
      - kind: declare
        name: rds_rdma_flags
        value: rds_rdma_flags = RDS_RDMA_READWRITE, RDS_RDMA_FENCE, RDS_RDMA_INVALIDATE, RDS_RDMA_USE_ONCE, RDS_RDMA_DONTWAIT, RDS_RDMA_NOTIFY_ME, RDS_RDMA_SILENT
        why: the flags of RDMA operations
        code: net/rds/rdma.c rds_cmsg_rdma_args 1709386f
      - kind: declare
        name: rds_iovec
        value: |-
          rds_iovec {
          addr vma64
          bytes len[addr, int64]
          }
        why: user pages that are pinned
        code: net/rds/rdma.c rds_cmsg_rdma_args 6599bb73
      - kind: declare
        name: rds_iovec$remote
        value: |-
          rds_iovec$remote {
          addr int64[0:4096]
          bytes int64
          }
        why: an offset into the remote region, and a size
        code: net/rds/rdma.c rds_cmsg_rdma_args 63ffe17b
      - kind: declare
        name: rds_get_mr_args
        value: |-
          rds_get_mr_args {
          vec rds_iovec
          cookie_addr ptr64[out, int64, opt]
          flags flags[rds_rdma_flags, int64]
          }
        why: the layout
        code: include/uapi/linux/rds.h rds_get_mr_args fcd2b48e
      - kind: declare
        name: rds_get_mr_for_dest_args
        value: |-
          rds_get_mr_for_dest_args {
          dest_addr sockaddr_storage
          vec rds_iovec
          cookie_addr ptr64[out, int64, opt]
          flags flags[rds_rdma_flags, int64]
          }
        why: the layout
        code: include/uapi/linux/rds.h rds_get_mr_for_dest_args 3384c45a
      - kind: declare
        name: rds_free_mr_args
        value: |-
          rds_free_mr_args {
          cookie int64
          flags flags[rds_rdma_flags, int64]
          }
        why: the layout
        code: include/uapi/linux/rds.h rds_free_mr_args 56f60201
      - kind: declare
        name: rds_rdma_args
        value: |-
          rds_rdma_args {
          cookie int64
          remote_vec rds_iovec$remote
          local_vec_addr ptr64[in, array[rds_iovec]]
          nr_local len[local_vec_addr, int64]
          flags flags[rds_rdma_flags, int64]
          user_token int64
          }
        why: the layout
        code: include/uapi/linux/rds.h rds_rdma_args 84a24b2d
      - kind: declare
        name: rds_atomic_cswp
        value: |-
          rds_atomic_cswp {
          compare int64
          swap int64
          }
        why: the operands
        code: include/uapi/linux/rds.h rds_atomic_args 7fed874b
      - kind: declare
        name: rds_atomic_m_cswp
        value: |-
          rds_atomic_m_cswp {
          compare int64
          swap int64
          compare_mask int64
          swap_mask int64
          }
        why: the operands
        code: include/uapi/linux/rds.h rds_atomic_args 61b82995
      - kind: declare
        name: rds_atomic_m_fadd
        value: |-
          rds_atomic_m_fadd {
          add int64
          nocarry_mask int64
          }
        why: the operands
        code: include/uapi/linux/rds.h rds_atomic_args 6386f38d
      - kind: declare
        name: rds_atomic_operands
        value: |-
          rds_atomic_operands [
          cswp rds_atomic_cswp
          fadd int64
          m_cswp rds_atomic_m_cswp
          m_fadd rds_atomic_m_fadd
          ]
        why: the anonymous union
        code: include/uapi/linux/rds.h rds_atomic_args f6bfd68d
      - kind: declare
        name: rds_atomic_args
        value: |-
          rds_atomic_args {
          cookie int64
          local_addr ptr64[out, int64]
          remote_addr int64[0:4096]
          op rds_atomic_operands
          flags flags[rds_rdma_flags, int64]
          user_token int64
          }
        why: the layout
        code: include/uapi/linux/rds.h rds_atomic_args c7a6bbf3
      - kind: set
        name: sendmsg$rds.RDS_CMSG_RDMA_ARGS
        value: rds_rdma_args
        why: the data of the control message
        code: net/rds/rdma.c rds_cmsg_rdma_args 22d140f3
      - kind: set
        name: sendmsg$rds.RDS_CMSG_RDMA_DEST
        value: int64
        why: a cookie
        code: net/rds/rdma.c rds_cmsg_rdma_dest 7ddde5e1
      - kind: set
        name: sendmsg$rds.RDS_CMSG_RDMA_MAP
        value: rds_get_mr_args
        why: the data of the control message
        code: net/rds/rdma.c rds_cmsg_rdma_map 9489f677
      - kind: set
        name: sendmsg$rds.RDS_CMSG_ATOMIC_CSWP
        value: rds_atomic_args
        why: reads the atomic arguments
        code: net/rds/rdma.c rds_cmsg_atomic 6d65a7ed
      - kind: set
        name: sendmsg$rds.RDS_CMSG_ATOMIC_FADD
        value: rds_atomic_args
        why: reads the atomic arguments
        code: net/rds/rdma.c rds_cmsg_atomic e5929d0a
      - kind: set
        name: sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_CSWP
        value: rds_atomic_args
        why: reads the atomic arguments
        code: net/rds/rdma.c rds_cmsg_atomic 3d4cdf92
      - kind: set
        name: sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_FADD
        value: rds_atomic_args
        why: reads the atomic arguments
        code: net/rds/rdma.c rds_cmsg_atomic 44d4c667
      - kind: set
        name: sendmsg$rds.RDS_CMSG_ZCOPY_COOKIE
        value: int32
        why: a free 32-bit token
        code: net/rds/send.c rds_cmsg_zcopy f5a323da
      - kind: declare
        name: rds_atomic_cmsg_types
        value: rds_atomic_cmsg_types = RDS_CMSG_ATOMIC_CSWP, RDS_CMSG_ATOMIC_FADD, RDS_CMSG_MASKED_ATOMIC_CSWP, RDS_CMSG_MASKED_ATOMIC_FADD
        why: these share a handler
        code: net/rds/send.c rds_cmsg_send 1e4c779e
      - kind: declare
        name: rds_control_args
        value: |-
          rds_control_args {
          cmsg_len bytesize[parent, int64]
          cmsg_level const[SOL_RDS, int32]
          cmsg_type const[RDS_CMSG_RDMA_ARGS, int32]
          data rds_rdma_args
          }
        why: a control message
        code: net/rds/send.c rds_cmsg_send de8758ce
      - kind: declare
        name: rds_control_dest
        value: |-
          rds_control_dest {
          cmsg_len bytesize[parent, int64]
          cmsg_level const[SOL_RDS, int32]
          cmsg_type const[RDS_CMSG_RDMA_DEST, int32]
          cookie int64
          }
        why: a control message
        code: net/rds/send.c rds_cmsg_send 8fc725f3
      - kind: declare
        name: rds_control_map
        value: |-
          rds_control_map {
          cmsg_len bytesize[parent, int64]
          cmsg_level const[SOL_RDS, int32]
          cmsg_type const[RDS_CMSG_RDMA_MAP, int32]
          data rds_get_mr_args
          }
        why: a control message
        code: net/rds/send.c rds_cmsg_send 56f7840a
      - kind: declare
        name: rds_control_atomic
        value: |-
          rds_control_atomic {
          cmsg_len bytesize[parent, int64]
          cmsg_level const[SOL_RDS, int32]
          cmsg_type flags[rds_atomic_cmsg_types, int32]
          data rds_atomic_args
          }
        why: a control message
        code: net/rds/send.c rds_cmsg_send f77a51d3
      - kind: declare
        name: rds_control_zcopy
        value: |-
          rds_control_zcopy {
          cmsg_len bytesize[parent, int64]
          cmsg_level const[SOL_RDS, int32]
          cmsg_type const[RDS_CMSG_ZCOPY_COOKIE, int32]
          cookie int32
          }
        why: a control message
        code: net/rds/send.c rds_cmsg_send ae5eecef
      - kind: declare
        name: rds_control
        value: |-
          rds_control [
          args rds_control_args
          dest rds_control_dest
          map rds_control_map
          atomic rds_control_atomic
          zcopy rds_control_zcopy
          ] [varlen]
        why: the type decides
        code: net/rds/send.c rds_cmsg_send de8758ce
      - kind: declare
        name: rds_send_iov
        value: |-
          rds_send_iov {
          base ptr[in, array[int8]]
          size bytesize[base, int64]
          }
        why: the payload is free data
        code: net/rds/send.c rds_sendmsg b9255a4e
      - kind: declare
        name: rds_send_msghdr
        value: |-
          rds_send_msghdr {
          msg_name ptr[in, rds_sockaddr, opt]
          msg_namelen bytesize[msg_name, int32]
          msg_iov ptr[in, array[rds_send_iov]]
          msg_iovlen len[msg_iov, int64]
          msg_control ptr[in, array[rds_control], opt]
          msg_controllen bytesize[msg_control, int64]
          msg_flags const[0, int32]
          }
        why: an optional destination, data and control messages
        code: net/rds/send.c rds_sendmsg 9a6ab17a
      - kind: set
        name: sendmsg$rds
        value: ptr[in, rds_send_msghdr]
        why: takes a message header
        code: net/rds/send.c rds_sendmsg 1701c3c6
      - kind: declare
        name: rds_recv_iov
        value: |-
          rds_recv_iov {
          base ptr[out, array[int8]]
          size bytesize[base, int64]
          }
        why: the payload is copied out
        code: net/rds/recv.c rds_recvmsg c70fc9d0
      - kind: declare
        name: rds_recv_msghdr
        value: |-
          rds_recv_msghdr {
          msg_name ptr[out, rds_sockaddr, opt]
          msg_namelen bytesize[msg_name, int32]
          msg_iov ptr[in, array[rds_recv_iov]]
          msg_iovlen len[msg_iov, int64]
          msg_control ptr[out, array[int8], opt]
          msg_controllen bytesize[msg_control, int64]
          msg_flags const[0, int32]
          }
        why: sender, data and control messages are filled in
        code: net/rds/recv.c rds_recvmsg 5e36003c
      - kind: set
        name: recvmsg$rds
        value: ptr[inout, rds_recv_msghdr]
        why: takes a message header
        code: net/rds/recv.c rds_recvmsg 07ba946a
      - kind: set
        name: ioctl$SIOCRDSSETTOS
        value: ptr[in, int8]
        why: reads an rds_tos_t
        code: net/rds/af_rds.c rds_ioctl 9528ab1e
      - kind: set
        name: ioctl$SIOCRDSGETTOS
        value: ptr[out, int8]
        why: writes an rds_tos_t
        code: net/rds/af_rds.c rds_ioctl 9ea5381e
      - kind: set
        name: setsockopt$RDS_CANCEL_SENT_TO
        value: ptr[in, rds_sockaddr]
        why: the length picks the family
        code: net/rds/af_rds.c rds_cancel_sent_to 30e02bde
      - kind: set
        name: setsockopt$RDS_GET_MR
        value: ptr[in, rds_get_mr_args]
        why: copied in
        code: net/rds/rdma.c rds_get_mr 4a96d5fa
      - kind: set
        name: setsockopt$RDS_GET_MR_FOR_DEST
        value: ptr[in, rds_get_mr_for_dest_args]
        why: copied in
        code: net/rds/rdma.c rds_get_mr_for_dest 92a77253
      - kind: set
        name: setsockopt$RDS_FREE_MR
        value: ptr[in, rds_free_mr_args]
        why: copied in
        code: net/rds/rdma.c rds_free_mr 913ed1b4
      - kind: set
        name: setsockopt$RDS_RECVERR
        value: ptr[in, bool32]
        why: on or off
        code: net/rds/af_rds.c rds_set_bool_option f1544e47
      - kind: set
        name: setsockopt$RDS_CONG_MONITOR
        value: ptr[in, bool32]
        why: on or off
        code: net/rds/af_rds.c rds_cong_monitor 51fb6327
      - kind: declare
        name: rds_transport_types
        value: rds_transport_types = RDS_TRANS_IB, RDS_TRANS_GAP, RDS_TRANS_TCP
        why: those below RDS_TRANS_COUNT
        code: net/rds/af_rds.c rds_set_transport d42500b3
      - kind: set
        name: setsockopt$SO_RDS_TRANSPORT
        value: ptr[in, flags[rds_transport_types, int32]]
        why: picks the transport
        code: net/rds/af_rds.c rds_set_transport 06606f77
      - kind: set
        name: setsockopt$SO_TIMESTAMP_OLD_rds
        value: ptr[in, bool32]
        why: on or off
        code: net/rds/af_rds.c rds_enable_recvtstamp 7406b483
      - kind: set
        name: setsockopt$SO_TIMESTAMP_NEW_rds
        value: ptr[in, bool32]
        why: on or off
        code: net/rds/af_rds.c rds_enable_recvtstamp 7406b483
      - kind: declare
        name: rds_rx_trace_points
        value: rds_rx_trace_points = RDS_MSG_RX_HDR_TO_DGRAM_START, RDS_MSG_RX_DGRAM_REASSEMBLE, RDS_MSG_RX_DGRAM_DELIVERED
        why: the latency points
        code: include/uapi/linux/rds.h rds_message_rxpath_latency 3ae01c11
      - kind: declare
        name: rds_rx_trace_so
        value: |-
          rds_rx_trace_so {
          rx_traces int8[0:3]
          rx_trace_pos array[flags[rds_rx_trace_points, int8], 3]
          }
        why: up to three points
        code: net/rds/af_rds.c rds_recv_track_latency b134b68d
      - kind: set
        name: setsockopt$SO_RDS_MSG_RXPATH_LATENCY
        value: ptr[in, rds_rx_trace_so]
        why: copied in
        code: net/rds/af_rds.c rds_recv_track_latency ece222fe
      - kind: set
        name: getsockopt$RDS_RECVERR
        value: ptr[out, int32]
        why: writes an int
        code: net/rds/af_rds.c rds_getsockopt a77ec7d5
      - kind: set
        name: getsockopt$SO_RDS_TRANSPORT
        value: ptr[out, int32]
        why: writes an int
        code: net/rds/af_rds.c rds_getsockopt 83f04b2a
      - kind: set
        name: getsockopt$RDS_INFO_SOCKETS
        value: ptr[out, array[int8]]
        why: a buffer that is filled with records
        code: net/rds/af_rds.c rds_sock_info 839615fd
      - kind: set
        name: getsockopt$RDS_INFO_RECV_MESSAGES
        value: ptr[out, array[int8]]
        why: a buffer that is filled with records
        code: net/rds/af_rds.c rds_sock_inc_info 3a7f62d2
      - kind: handle
        name: rds_get_mr_args.cookie_addr
        value: an RDMA memory region
        why: the new region's cookie is written there
        code: net/rds/rdma.c rds_get_mr 7e5be453
      - kind: handle
        name: rds_get_mr_for_dest_args.cookie_addr
        value: an RDMA memory region
        why: the new region's cookie is written there
        code: net/rds/rdma.c rds_get_mr_for_dest 4b0eab5b
      - kind: handle
        name: rds_free_mr_args.cookie
        value: an RDMA memory region
        why: looks the region up
        code: net/rds/rdma.c rds_free_mr 0632c0a4
      - kind: handle
        name: rds_rdma_args.cookie
        value: an RDMA memory region
        why: the key of the remote region
        code: net/rds/rdma.c rds_cmsg_rdma_args 4550e3c8
      - kind: handle
        name: rds_atomic_args.cookie
        value: an RDMA memory region
        why: the key of the remote region
        code: net/rds/rdma.c rds_cmsg_atomic 71f1690d
      - kind: handle
        name: rds_control_dest.cookie
        value: an RDMA memory region
        why: looks the region up
        code: net/rds/rdma.c rds_cmsg_rdma_dest 474bd67e
      - kind: handle
        name: sendmsg$rds.RDS_CMSG_RDMA_DEST
        value: an RDMA memory region
        why: looks the region up
        code: net/rds/rdma.c rds_cmsg_rdma_dest 474bd67e
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [getsockopt$RDS6_INFO_SOCKETS_rds, getsockopt$RDS6_INFO_RECV_MESSAGES_rds, getsockopt$RDS_INFO_CONNECTIONS_rds, getsockopt$RDS_INFO_SEND_MESSAGES_rds, getsockopt$RDS_INFO_RETRANS_MESSAGES_rds, getsockopt$RDS6_INFO_CONNECTIONS_rds, getsockopt$RDS6_INFO_SEND_MESSAGES_rds, getsockopt$RDS6_INFO_RETRANS_MESSAGES_rds, getsockopt$RDS_INFO_COUNTERS_rds, getsockopt$RDS_INFO_TCP_SOCKETS_rds, getsockopt$RDS6_INFO_TCP_SOCKETS_rds, getsockopt$RDS_INFO_IB_CONNECTIONS_rds, getsockopt$RDS6_INFO_IB_CONNECTIONS_rds]
    layout: e3b0c442
    units: [net/rds/af_rds.c, net/rds/connection.c, net/rds/stats.c, net/rds/tcp.c, net/rds/ib.c, net/rds/info.c]
    statements:
      - kind: set
        name: getsockopt$RDS6_INFO_SOCKETS_rds
        value: ptr[out, array[int8]]
        why: records are only copied out
        code: net/rds/af_rds.c rds6_sock_info e149cb5c
      - kind: set
        name: getsockopt$RDS6_INFO_RECV_MESSAGES_rds
        value: ptr[out, array[int8]]
        why: records are only copied out
        code: net/rds/af_rds.c rds6_sock_inc_info 768f748b
      - kind: set
        name: getsockopt$RDS_INFO_CONNECTIONS_rds
        value: ptr[out, array[int8]]
        why: filled with connection records
        code: net/rds/connection.c rds_conn_info 8445ab1a
      - kind: set
        name: getsockopt$RDS_INFO_SEND_MESSAGES_rds
        value: ptr[out, array[int8]]
        why: filled with message records
        code: net/rds/connection.c rds_conn_message_info_send 602a3373
      - kind: set
        name: getsockopt$RDS_INFO_RETRANS_MESSAGES_rds
        value: ptr[out, array[int8]]
        why: filled with message records
        code: net/rds/connection.c rds_conn_message_info_retrans 61e85944
      - kind: set
        name: getsockopt$RDS6_INFO_CONNECTIONS_rds
        value: ptr[out, array[int8]]
        why: filled with connection records
        code: net/rds/connection.c rds6_conn_info 8445ab1a
      - kind: set
        name: getsockopt$RDS6_INFO_SEND_MESSAGES_rds
        value: ptr[out, array[int8]]
        why: filled with message records
        code: net/rds/connection.c rds6_conn_message_info_send 0f338ced
      - kind: set
        name: getsockopt$RDS6_INFO_RETRANS_MESSAGES_rds
        value: ptr[out, array[int8]]
        why: filled with message records
        code: net/rds/connection.c rds6_conn_message_info_retrans 0ef1e6da
      - kind: set
        name: getsockopt$RDS_INFO_COUNTERS_rds
        value: ptr[out, array[int8, 0:8192]]
        why: needs room for all counters, of 40 bytes each
        code: net/rds/stats.c rds_stats_info 7561d120
      - kind: set
        name: getsockopt$RDS_INFO_TCP_SOCKETS_rds
        value: ptr[out, array[int8]]
        why: records are only copied out
        code: net/rds/tcp.c rds_tcp_tc_info 1f69a405
      - kind: set
        name: getsockopt$RDS6_INFO_TCP_SOCKETS_rds
        value: ptr[out, array[int8]]
        why: records are only copied out
        code: net/rds/tcp.c rds6_tcp_tc_info 30ba3171
      - kind: set
        name: getsockopt$RDS_INFO_IB_CONNECTIONS_rds
        value: ptr[out, array[int8]]
        why: filled with RDMA connection records
        code: net/rds/ib.c rds_ib_ic_info 571f8747
      - kind: set
        name: getsockopt$RDS6_INFO_IB_CONNECTIONS_rds
        value: ptr[out, array[int8]]
        why: filled with RDMA connection records
        code: net/rds/ib.c rds6_ib_ic_info 571f8747
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [bind$rds, connect$rds, sendmsg$rds, sendmsg$rds.RDS_CMSG_RDMA_ARGS, sendmsg$rds.RDS_CMSG_RDMA_DEST, sendmsg$rds.RDS_CMSG_RDMA_MAP, sendmsg$rds.RDS_CMSG_ATOMIC_CSWP, sendmsg$rds.RDS_CMSG_ATOMIC_FADD, sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_CSWP, sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_FADD, sendmsg$rds.RDS_CMSG_ZCOPY_COOKIE, recvmsg$rds, ioctl$SIOCRDSSETTOS, ioctl$SIOCRDSGETTOS, setsockopt$RDS_CANCEL_SENT_TO, setsockopt$RDS_GET_MR, setsockopt$RDS_GET_MR_FOR_DEST, setsockopt$RDS_FREE_MR, setsockopt$RDS_RECVERR, setsockopt$RDS_CONG_MONITOR, setsockopt$SO_RDS_TRANSPORT, setsockopt$SO_TIMESTAMP_OLD_rds, setsockopt$SO_TIMESTAMP_NEW_rds, setsockopt$SO_RDS_MSG_RXPATH_LATENCY, getsockopt$RDS_RECVERR, getsockopt$SO_RDS_TRANSPORT, getsockopt$RDS_INFO_SOCKETS, getsockopt$RDS_INFO_RECV_MESSAGES, getsockopt$RDS6_INFO_SOCKETS_rds, getsockopt$RDS6_INFO_RECV_MESSAGES_rds, getsockopt$RDS_INFO_CONNECTIONS_rds, getsockopt$RDS_INFO_SEND_MESSAGES_rds, getsockopt$RDS_INFO_RETRANS_MESSAGES_rds, getsockopt$RDS6_INFO_CONNECTIONS_rds, getsockopt$RDS6_INFO_SEND_MESSAGES_rds, getsockopt$RDS6_INFO_RETRANS_MESSAGES_rds, getsockopt$RDS_INFO_COUNTERS_rds, getsockopt$RDS_INFO_TCP_SOCKETS_rds, getsockopt$RDS6_INFO_TCP_SOCKETS_rds, getsockopt$RDS_INFO_IB_CONNECTIONS_rds, getsockopt$RDS6_INFO_IB_CONNECTIONS_rds]
    units: [net/rds/af_rds.c, net/rds/send.c, net/rds/connection.c, net/rds/stats.c, net/rds/tcp.c, net/rds/ib.c, net/rds/rdma.c]
    statements:
      - kind: declare
        name: rds_mr_cookie
        value: resource rds_mr_cookie[int64]
        why: the cookie by which a memory region is found
        code: net/rds/rdma.c rds_free_mr 0632c0a4
      - kind: set
        name: rds_get_mr_args.cookie_addr
        value: ptr64[out, rds_mr_cookie, opt]
        why: maps a region and writes its cookie there
        code: net/rds/rdma.c rds_get_mr 7e5be453
      - kind: set
        name: rds_get_mr_for_dest_args.cookie_addr
        value: ptr64[out, rds_mr_cookie, opt]
        why: passed on to the same mapping function
        code: net/rds/rdma.c rds_get_mr_for_dest 4b0eab5b
      - kind: set
        name: rds_free_mr_args.cookie
        value: rds_mr_cookie (in)
        why: looks the region up to free it
        code: net/rds/rdma.c rds_free_mr 0632c0a4
      - kind: set
        name: rds_rdma_args.cookie
        value: rds_mr_cookie (in)
        why: gives the remote region's key
        code: net/rds/rdma.c rds_cmsg_rdma_args 4550e3c8
      - kind: set
        name: rds_atomic_args.cookie
        value: rds_mr_cookie (in)
        why: gives the remote region's key
        code: net/rds/rdma.c rds_cmsg_atomic 71f1690d
      - kind: set
        name: rds_control_dest.cookie
        value: rds_mr_cookie (in)
        why: looks up a region mapped earlier
        code: net/rds/rdma.c rds_cmsg_rdma_dest 474bd67e
      - kind: set
        name: sendmsg$rds.RDS_CMSG_RDMA_DEST
        value: rds_mr_cookie
        why: the message's data is the cookie
        code: net/rds/rdma.c rds_cmsg_rdma_dest 7ddde5e1
