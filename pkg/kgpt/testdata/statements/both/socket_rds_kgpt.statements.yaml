# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$rds.RDS_CMSG_RDMA_ARGS, sendmsg$rds.RDS_CMSG_RDMA_MAP, setsockopt$RDS_GET_MR, setsockopt$RDS_GET_MR_FOR_DEST, sendmsg$rds.RDS_CMSG_ZCOPY_COOKIE, sendmsg$rds.RDS_CMSG_RDMA_DEST, sendmsg$rds.RDS_CMSG_ATOMIC_CSWP, sendmsg$rds.RDS_CMSG_ATOMIC_FADD, sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_CSWP, sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_FADD, setsockopt$RDS_FREE_MR, setsockopt$RDS_RECVERR, setsockopt$RDS_CONG_MONITOR, setsockopt$SO_TIMESTAMP_OLD_rds, setsockopt$SO_TIMESTAMP_NEW_rds, setsockopt$SO_RDS_MSG_RXPATH_LATENCY, ioctl$SIOCRDSSETTOS]
    layout: c00a1797
    units: [net/rds/af_rds.c, net/rds/send.c, net/rds/rdma.c]
    statements:
      - kind: handle
        name: rds_get_mr_args.cookie_addr
        value: an RDMA memory region (its cookie)
        why: the new region's cookie is written to what it points to
        code: net/rds/rdma.c __rds_rdma_map 6d147dce
      - kind: handle
        name: rds_get_mr_for_dest_args.cookie_addr
        value: an RDMA memory region (its cookie)
        why: gives out the cookie as RDS_GET_MR does
        code: net/rds/rdma.c rds_get_mr_for_dest 4b0eab5b
      - kind: handle
        name: rds_rdma_args.cookie
        value: an RDMA memory region (its cookie)
        why: holds the key of the remote region
        code: net/rds/rdma.c rds_cmsg_rdma_args 4550e3c8
      - kind: handle
        name: rds_atomic_args.cookie
        value: an RDMA memory region (its cookie)
        why: holds the key of the remote region
        code: net/rds/rdma.c rds_cmsg_atomic 71f1690d
      - kind: handle
        name: rds_free_mr_args.cookie
        value: an RDMA memory region (its cookie)
        why: looks up the region to free; 0 flushes all
        code: net/rds/rdma.c rds_free_mr 0632c0a4
      - kind: handle
        name: sendmsg$rds.RDS_CMSG_RDMA_DEST
        value: an RDMA memory region (its cookie)
        why: looks up a mapped region
        code: net/rds/rdma.c rds_cmsg_rdma_dest 474bd67e
      - kind: set
        name: rds_iovec.bytes
        value: bytesize[addr, int64]
        why: the size of the memory at addr
        code: net/rds/rdma.c rds_pages_in_vec 016f0442
      - kind: declare
        name: rds_remote_offsets
        value: rds_remote_offsets = 0, 8, 16, 0xff8, 0x1000
        why: offsets within a region
        code: net/rds/rdma.c rds_cmsg_atomic 3a191f93
      - kind: set
        name: rds_atomic_args.remote_addr
        value: flags[rds_remote_offsets, int64]
        why: added to the cookie's offset in the region
        code: net/rds/rdma.c rds_cmsg_atomic 3a191f93
      - kind: set
        name: rds_atomic_args$cswp.u
        value: rds_atomic_args_cswp
        why: reads cswp
        code: net/rds/rdma.c rds_cmsg_atomic 6d65a7ed
      - kind: set
        name: sendmsg$rds.RDS_CMSG_ATOMIC_CSWP
        value: rds_atomic_args$cswp
        why: compare and swap
        code: net/rds/rdma.c rds_cmsg_atomic 1e4c779e
      - kind: set
        name: rds_atomic_args$fadd.u
        value: rds_atomic_args_fadd
        why: reads fadd
        code: net/rds/rdma.c rds_cmsg_atomic e5929d0a
      - kind: set
        name: sendmsg$rds.RDS_CMSG_ATOMIC_FADD
        value: rds_atomic_args$fadd
        why: fetch and add
        code: net/rds/rdma.c rds_cmsg_atomic 1c72ad86
      - kind: set
        name: rds_atomic_args$m_cswp.u
        value: rds_atomic_args_m_cswp
        why: reads m_cswp
        code: net/rds/rdma.c rds_cmsg_atomic 3d4cdf92
      - kind: set
        name: sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_CSWP
        value: rds_atomic_args$m_cswp
        why: masked compare and swap
        code: net/rds/rdma.c rds_cmsg_atomic 17b45e63
      - kind: set
        name: rds_atomic_args$m_fadd.u
        value: rds_atomic_args_m_fadd
        why: reads m_fadd
        code: net/rds/rdma.c rds_cmsg_atomic 44d4c667
      - kind: set
        name: sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_FADD
        value: rds_atomic_args$m_fadd
        why: masked fetch and add
        code: net/rds/rdma.c rds_cmsg_atomic 158a847b
      - kind: set
        name: setsockopt$RDS_RECVERR
        value: ptr[in, bool32]
        why: on or off
        code: net/rds/af_rds.c rds_setsockopt d48bf06c
      - kind: set
        name: setsockopt$RDS_CONG_MONITOR
        value: ptr[in, bool32]
        why: on or off
        code: net/rds/af_rds.c rds_cong_monitor 51fb6327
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
      - kind: set
        name: rds_rx_trace_so.rx_trace_pos
        value: array[flags[rds_rx_trace_points, int8], 3]
        why: each must be a latency point
        code: net/rds/af_rds.c rds_recv_track_latency 227e81c5
  - by: model
    model: recorded
    stage: dependencies
    about: [bind$rds, connect$rds, sendmsg$rds, sendmsg$rds.RDS_CMSG_RDMA_ARGS, sendmsg$rds.RDS_CMSG_ZCOPY_COOKIE, sendmsg$rds.RDS_CMSG_RDMA_DEST, sendmsg$rds.RDS_CMSG_RDMA_MAP, sendmsg$rds.RDS_CMSG_ATOMIC_CSWP, sendmsg$rds.RDS_CMSG_ATOMIC_FADD, sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_CSWP, sendmsg$rds.RDS_CMSG_MASKED_ATOMIC_FADD, recvmsg$rds, setsockopt$RDS_CANCEL_SENT_TO, setsockopt$RDS_GET_MR, setsockopt$RDS_GET_MR_FOR_DEST, setsockopt$RDS_FREE_MR, setsockopt$RDS_RECVERR, setsockopt$RDS_CONG_MONITOR, setsockopt$SO_RDS_TRANSPORT, setsockopt$SO_TIMESTAMP_OLD_rds, setsockopt$SO_TIMESTAMP_NEW_rds, setsockopt$SO_RDS_MSG_RXPATH_LATENCY, getsockopt$RDS_INFO_COUNTERS_rds, getsockopt$RDS_INFO_CONNECTIONS_rds, getsockopt$RDS_INFO_SEND_MESSAGES_rds, getsockopt$RDS_INFO_RETRANS_MESSAGES_rds, getsockopt$RDS_INFO_RECV_MESSAGES, getsockopt$RDS_INFO_SOCKETS, getsockopt$RDS_INFO_TCP_SOCKETS_rds, getsockopt$RDS_INFO_IB_CONNECTIONS_rds, getsockopt$RDS_INFO_CONNECTION_STATS, getsockopt$RDS_INFO_IWARP_CONNECTIONS, getsockopt$RDS_RECVERR, getsockopt$SO_RDS_TRANSPORT, ioctl$SIOCRDSSETTOS, ioctl$SIOCRDSGETTOS]
    units: [net/rds/af_rds.c, net/rds/bind.c, net/ipv6/addrconf_core.c, net/rds/transport.c, net/rds/send.c, net/rds/connection.c, net/rds/message.c, net/rds/rdma.c, net/rds/recv.c, net/rds/info.c]
    statements:
      - kind: declare
        name: rds_mr_cookie
        value: resource rds_mr_cookie[int64]
        why: the 64-bit cookie of a new memory region
        code: net/rds/rdma.c __rds_rdma_map 6d147dce
      - kind: set
        name: rds_get_mr_args.cookie_addr
        value: ptr64[out, rds_mr_cookie]
        why: the cookie is given out through it
        code: net/rds/rdma.c __rds_rdma_map 6d147dce
      - kind: set
        name: rds_get_mr_for_dest_args.cookie_addr
        value: ptr64[out, rds_mr_cookie]
        why: passed on to the same mapping code
        code: net/rds/rdma.c rds_get_mr_for_dest 4b0eab5b
      - kind: set
        name: rds_free_mr_args.cookie
        value: rds_mr_cookie (in)
        why: looks up the region to free
        code: net/rds/rdma.c rds_free_mr 0632c0a4
      - kind: set
        name: rds_rdma_args.cookie
        value: rds_mr_cookie (in)
        why: the region's key is taken from it
        code: net/rds/rdma.c rds_cmsg_rdma_args 4550e3c8
      - kind: set
        name: sendmsg$rds.RDS_CMSG_RDMA_DEST
        value: rds_mr_cookie
        why: looks up a mapped region
        code: net/rds/rdma.c rds_cmsg_rdma_dest 474bd67e
      - kind: set
        name: rds_atomic_args$cswp.cookie
        value: rds_mr_cookie (in)
        why: the key of the memory region is taken from the cookie
        code: net/rds/rdma.c rds_cmsg_atomic 71f1690d
      - kind: set
        name: rds_atomic_args$fadd.cookie
        value: rds_mr_cookie (in)
        why: the key of the memory region is taken from the cookie
        code: net/rds/rdma.c rds_cmsg_atomic 71f1690d
