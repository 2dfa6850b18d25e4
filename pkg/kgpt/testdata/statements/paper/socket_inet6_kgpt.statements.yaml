# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: inet6_seqpacket_ops
    units: [net/sctp/ipv6.c, net/sctp/socket.c]
    statements:
      - kind: socket
        value: AF_INET6, SOCK_SEQPACKET|SOCK_STREAM, IPPROTO_SCTP
        why: both protosw entries use these ops
        code: net/sctp/ipv6.c sctpv6_seqpacket_protosw 393a7d64
      - kind: call
        name: bind
        why: has a bind function
        code: net/sctp/ipv6.c inet6_seqpacket_ops e4d2f94b
      - kind: call
        name: connect
        why: has a connect function
        code: net/sctp/ipv6.c inet6_seqpacket_ops 9f2c25cc
      - kind: call
        name: accept
        why: has an accept function
        code: net/sctp/ipv6.c inet6_seqpacket_ops e9aa13e0
      - kind: call
        name: listen
        why: has a listen function
        code: net/sctp/ipv6.c inet6_seqpacket_ops 1b5a2168
      - kind: call
        name: sendmsg
        why: has a sendmsg function
        code: net/sctp/ipv6.c inet6_seqpacket_ops 4849ad3d
      - kind: call
        name: recvmsg
        why: has a recvmsg function
        code: net/sctp/ipv6.c inet6_seqpacket_ops 3bf7c3b1
      - kind: call
        name: ioctl
        value: SIOCINQ
        why: has a case
        code: net/sctp/socket.c sctp_ioctl c6d7c80e
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_SOCKOPT_BINDX_ADD
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt f1e5a783
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_SOCKOPT_BINDX_REM
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 63498e8c
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_SOCKOPT_CONNECTX_OLD
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 5fbc8dae
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_SOCKOPT_CONNECTX
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 87385486
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_DISABLE_FRAGMENTS
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt e1b594ca
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_EVENTS
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 836f9233
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_AUTOCLOSE
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt e46c2072
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_PEER_ADDR_PARAMS
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 1170eb1f
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_DELAYED_SACK
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt c5d859d4
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_PARTIAL_DELIVERY_POINT
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 6e29aa8a
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_INITMSG
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 42d1afab
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_DEFAULT_SEND_PARAM
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 16f23f33
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_DEFAULT_SNDINFO
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt ad448f47
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_PRIMARY_ADDR
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 7653733f
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_SET_PEER_PRIMARY_ADDR
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt e54311ba
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_NODELAY
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 7c222f4e
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_RTOINFO
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 2e06b505
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_ASSOCINFO
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 0ded31e5
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_I_WANT_MAPPED_V4_ADDR
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 61d0fe47
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_MAXSEG
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt a71a2c14
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_ADAPTATION_LAYER
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt fa917cd9
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_CONTEXT
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt c06d0ef3
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_FRAGMENT_INTERLEAVE
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt c1d4e144
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_MAX_BURST
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 680bd004
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_AUTH_CHUNK
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 5c3623e3
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_HMAC_IDENT
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 51175074
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_AUTH_KEY
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 7f857ae3
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_AUTH_ACTIVE_KEY
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 41042b6c
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_AUTH_DELETE_KEY
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt ea651366
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_AUTH_DEACTIVATE_KEY
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 852c73f2
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_AUTO_ASCONF
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 65e3cc30
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_PEER_ADDR_THLDS
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt be2917c4
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_PEER_ADDR_THLDS_V2
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 6163233a
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_RECVRCVINFO
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 04085932
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_RECVNXTINFO
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 070d1469
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_PR_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 4633fa89
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_DEFAULT_PRINFO
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt f3683a41
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_RECONFIG_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt db384a28
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_ENABLE_STREAM_RESET
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 9f4b8247
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_RESET_STREAMS
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 595eb05b
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_RESET_ASSOC
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt e56e1f92
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_ADD_STREAMS
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 728cbbff
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_STREAM_SCHEDULER
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 2a5b0f76
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_STREAM_SCHEDULER_VALUE
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 51420346
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_INTERLEAVING_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt ab69aafc
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_REUSE_PORT
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 7ace07ad
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_EVENT
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 87135df7
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_ASCONF_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 793355c6
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_AUTH_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 63907217
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_ECN_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 28c71334
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_EXPOSE_POTENTIALLY_FAILED_STATE
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 11b65226
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_REMOTE_UDP_ENCAPS_PORT
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 0c0c7be2
      - kind: call
        name: setsockopt
        value: SOL_SCTP, SCTP_PLPMTUD_PROBE_INTERVAL
        why: has a case
        code: net/sctp/socket.c sctp_setsockopt 9134ac2a
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_STATUS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 014fe1c0
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_DISABLE_FRAGMENTS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt e1b594ca
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_EVENTS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 836f9233
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_AUTOCLOSE
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt e46c2072
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_SOCKOPT_PEELOFF
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt cbe0bc80
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_SOCKOPT_PEELOFF_FLAGS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt adab24b4
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PEER_ADDR_PARAMS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 1170eb1f
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_DELAYED_SACK
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt c5d859d4
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_INITMSG
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 42d1afab
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_GET_PEER_ADDRS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 67e4cbd8
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_GET_LOCAL_ADDRS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt ba188c6a
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_SOCKOPT_CONNECTX3
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt c1909337
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_DEFAULT_SEND_PARAM
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 16f23f33
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_DEFAULT_SNDINFO
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt ad448f47
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PRIMARY_ADDR
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 7653733f
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_NODELAY
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 7c222f4e
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_RTOINFO
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 2e06b505
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_ASSOCINFO
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 0ded31e5
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_I_WANT_MAPPED_V4_ADDR
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 61d0fe47
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_MAXSEG
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt a71a2c14
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_GET_PEER_ADDR_INFO
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt c11bfbb8
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_ADAPTATION_LAYER
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt fa917cd9
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_CONTEXT
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt c06d0ef3
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_FRAGMENT_INTERLEAVE
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt c1d4e144
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PARTIAL_DELIVERY_POINT
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 6e29aa8a
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_MAX_BURST
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 680bd004
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_HMAC_IDENT
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 51175074
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_AUTH_ACTIVE_KEY
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 41042b6c
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PEER_AUTH_CHUNKS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt ffbfde7c
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_LOCAL_AUTH_CHUNKS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 34943373
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_GET_ASSOC_NUMBER
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 4e2ff70b
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_GET_ASSOC_ID_LIST
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 09bad074
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_AUTO_ASCONF
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 65e3cc30
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PEER_ADDR_THLDS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt be2917c4
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PEER_ADDR_THLDS_V2
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 6163233a
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_GET_ASSOC_STATS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt abba2bcc
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_RECVRCVINFO
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 04085932
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_RECVNXTINFO
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 070d1469
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PR_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 4633fa89
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_DEFAULT_PRINFO
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt f3683a41
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PR_ASSOC_STATUS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 6aefa624
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PR_STREAM_STATUS
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 4c1c06d2
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_RECONFIG_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt db384a28
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_ENABLE_STREAM_RESET
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 9f4b8247
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_STREAM_SCHEDULER
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 2a5b0f76
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_STREAM_SCHEDULER_VALUE
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 51420346
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_INTERLEAVING_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt ab69aafc
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_REUSE_PORT
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 7ace07ad
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_EVENT
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 87135df7
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_ASCONF_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 793355c6
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_AUTH_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 63907217
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_ECN_SUPPORTED
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 28c71334
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_EXPOSE_POTENTIALLY_FAILED_STATE
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 11b65226
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_REMOTE_UDP_ENCAPS_PORT
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 0c0c7be2
      - kind: call
        name: getsockopt
        value: SOL_SCTP, SCTP_PLPMTUD_PROBE_INTERVAL
        why: has a case
        code: net/sctp/socket.c sctp_getsockopt 9134ac2a
      - kind: call
        name: cmsg
        value: IPPROTO_SCTP, SCTP_INIT
        why: has a case
        code: net/sctp/socket.c sctp_msghdr_parse 57f4881c
      - kind: call
        name: cmsg
        value: IPPROTO_SCTP, SCTP_SNDRCV
        why: has a case
        code: net/sctp/socket.c sctp_msghdr_parse 2b553b16
      - kind: call
        name: cmsg
        value: IPPROTO_SCTP, SCTP_SNDINFO
        why: has a case
        code: net/sctp/socket.c sctp_msghdr_parse 4bc586d8
      - kind: call
        name: cmsg
        value: IPPROTO_SCTP, SCTP_PRINFO
        why: has a case
        code: net/sctp/socket.c sctp_msghdr_parse 113da40e
      - kind: call
        name: cmsg
        value: IPPROTO_SCTP, SCTP_AUTHINFO
        why: has a case
        code: net/sctp/socket.c sctp_msghdr_parse b925e37d
      - kind: call
        name: cmsg
        value: IPPROTO_SCTP, SCTP_DSTADDRV4
        why: has a case
        code: net/sctp/socket.c sctp_msghdr_parse 9e899786
      - kind: call
        name: cmsg
        value: IPPROTO_SCTP, SCTP_DSTADDRV6
        why: has a case
        code: net/sctp/socket.c sctp_msghdr_parse acbff504
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [bind$inet6_sctp, connect$inet6_sctp, accept$inet6_sctp, sendmsg$inet6_sctp, sendmsg$inet6_sctp.SCTP_INIT, sendmsg$inet6_sctp.SCTP_SNDRCV, sendmsg$inet6_sctp.SCTP_SNDINFO, sendmsg$inet6_sctp.SCTP_PRINFO, sendmsg$inet6_sctp.SCTP_AUTHINFO, sendmsg$inet6_sctp.SCTP_DSTADDRV4, sendmsg$inet6_sctp.SCTP_DSTADDRV6, recvmsg$inet6_sctp, ioctl$SIOCINQ_inet6_sctp, setsockopt$SCTP_SOCKOPT_BINDX_ADD_inet6_sctp, setsockopt$SCTP_SOCKOPT_BINDX_REM_inet6_sctp, setsockopt$SCTP_SOCKOPT_CONNECTX_OLD_inet6_sctp, setsockopt$SCTP_SOCKOPT_CONNECTX_inet6_sctp, setsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp, setsockopt$SCTP_EVENTS_inet6_sctp, setsockopt$SCTP_AUTOCLOSE_inet6_sctp, setsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp, setsockopt$SCTP_DELAYED_SACK_inet6_sctp, setsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp, setsockopt$SCTP_INITMSG_inet6_sctp, setsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp, setsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp, setsockopt$SCTP_PRIMARY_ADDR_inet6_sctp, setsockopt$SCTP_SET_PEER_PRIMARY_ADDR_inet6_sctp, setsockopt$SCTP_NODELAY_inet6_sctp]
    layout: e3b0c442
    units: [net/sctp/ipv6.c, net/sctp/socket.c]
    statements:
      - kind: declare
        name: inet6_sctp_addr
        value: |-
          inet6_sctp_addr [
          in6 sockaddr_in6
          in4 sockaddr_in
          ] [varlen]
        why: an address of either family, as long as its family needs
        code: net/sctp/socket.c sctp_setsockopt_bindx 305a942b
      - kind: declare
        name: inet6_sctp_storage_in
        value: |-
          inet6_sctp_storage_in {
          addr sockaddr_in
          pad array[const[0, int32], 28]
          }
        why: an IPv4 address in 128 bytes
        code: net/sctp/socket.c sctp_setsockopt_primary_addr 25b6b528
      - kind: declare
        name: inet6_sctp_storage_in6
        value: |-
          inet6_sctp_storage_in6 {
          addr sockaddr_in6
          pad array[const[0, int32], 25]
          }
        why: an IPv6 address in 128 bytes
        code: net/sctp/socket.c sctp_setsockopt_primary_addr 25b6b528
      - kind: declare
        name: inet6_sctp_storage
        value: |-
          inet6_sctp_storage [
          in6 inet6_sctp_storage_in6
          in4 inet6_sctp_storage_in
          ]
        why: only these families are supported
        code: net/sctp/socket.c sctp_setsockopt_primary_addr 25b6b528
      - kind: set
        name: bind$inet6_sctp
        value: ptr[in, inet6_sctp_addr]
        why: inet6_bind passes the address to SCTP
        code: net/sctp/ipv6.c inet6_seqpacket_ops e4d2f94b
      - kind: set
        name: connect$inet6_sctp
        value: ptr[in, inet6_sctp_addr]
        why: the peer's address
        code: net/sctp/socket.c sctp_inet_connect 65de2659
      - kind: set
        name: accept$inet6_sctp
        value: ptr[out, sockaddr_in6, opt]
        why: gives the peer's address
        code: net/sctp/ipv6.c inet6_seqpacket_ops e9aa13e0
      - kind: handle
        name: accept$inet6_sctp.result
        value: an IPv6 SCTP socket (sock_inet6_sctp)
        why: returns the accepted socket
        code: net/sctp/ipv6.c inet6_seqpacket_ops e9aa13e0
      - kind: set
        name: sendmsg$inet6_sctp
        value: ptr[in, array[int8]]
        why: the payload is free data
        code: net/sctp/ipv6.c inet6_seqpacket_ops 4849ad3d
      - kind: set
        name: recvmsg$inet6_sctp
        value: ptr[out, array[int8]]
        why: receives the payload
        code: net/sctp/ipv6.c inet6_seqpacket_ops 3bf7c3b1
      - kind: declare
        name: inet6_sctp_stream_counts
        value: inet6_sctp_stream_counts = 0, 1, 2, 4, 10, 0x100, 0xffff
        why: numbers of streams; 0 keeps the default
        code: net/sctp/socket.c sctp_setsockopt_initmsg 077db134
      - kind: declare
        name: sctp_initmsg
        value: |-
          sctp_initmsg {
          sinit_num_ostreams flags[inet6_sctp_stream_counts, int16]
          sinit_max_instreams flags[inet6_sctp_stream_counts, int16]
          sinit_max_attempts int16
          sinit_max_init_timeo int16
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_initmsg 19642937
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_INIT
        value: sctp_initmsg
        why: must have this size
        code: net/sctp/socket.c sctp_msghdr_parse e5c63ca2
      - kind: declare
        name: inet6_sctp_streams
        value: inet6_sctp_streams = 0, 1, 2, 3, 9
        why: streams that an association is likely to have
        code: net/sctp/socket.c sctp_setsockopt_default_send_param 90c4157f
      - kind: declare
        name: inet6_sctp_send_flags
        value: inet6_sctp_send_flags = SCTP_UNORDERED, SCTP_ADDR_OVER, SCTP_SACK_IMMEDIATELY, SCTP_SENDALL, SCTP_PR_SCTP_TTL, SCTP_PR_SCTP_RTX, SCTP_PR_SCTP_PRIO, SCTP_ABORT, SCTP_EOF
        why: the flags allowed in a message
        code: net/sctp/socket.c sctp_msghdr_parse 6e57ad6b
      - kind: declare
        name: inet6_sctp_default_flags
        value: inet6_sctp_default_flags = SCTP_UNORDERED, SCTP_ADDR_OVER, SCTP_ABORT, SCTP_EOF
        why: the flags allowed as defaults
        code: net/sctp/socket.c sctp_setsockopt_default_send_param 6e57ad6b
      - kind: declare
        name: sctp_sndrcvinfo
        value: |-
          sctp_sndrcvinfo {
          sinfo_stream flags[inet6_sctp_streams, int16]
          sinfo_ssn const[0, int16]
          sinfo_flags flags[inet6_sctp_send_flags, int16]
          sinfo_ppid int32
          sinfo_context int32
          sinfo_timetolive int32
          sinfo_tsn const[0, int32]
          sinfo_cumtsn const[0, int32]
          sinfo_assoc_id int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_sndrcvinfo 99e7d297
      - kind: handle
        name: sctp_sndrcvinfo.sinfo_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_default_send_param 39f2a0d9
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_SNDRCV
        value: sctp_sndrcvinfo
        why: must have this size
        code: net/sctp/socket.c sctp_msghdr_parse fb6f95d1
      - kind: declare
        name: sctp_sndinfo
        value: |-
          sctp_sndinfo {
          snd_sid flags[inet6_sctp_streams, int16]
          snd_flags flags[inet6_sctp_send_flags, int16]
          snd_ppid int32
          snd_context int32
          snd_assoc_id int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_sndinfo d0611d98
      - kind: handle
        name: sctp_sndinfo.snd_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_default_sndinfo 6c4cb1b7
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_SNDINFO
        value: sctp_sndinfo
        why: must have this size
        code: net/sctp/socket.c sctp_msghdr_parse a36687ef
      - kind: declare
        name: inet6_sctp_pr_policies
        value: inet6_sctp_pr_policies = SCTP_PR_SCTP_NONE, SCTP_PR_SCTP_TTL, SCTP_PR_SCTP_RTX, SCTP_PR_SCTP_PRIO
        why: the policies within the mask
        code: net/sctp/socket.c sctp_msghdr_parse a843f089
      - kind: declare
        name: sctp_prinfo
        value: |-
          sctp_prinfo {
          pr_policy flags[inet6_sctp_pr_policies, int16]
          pr_value int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_prinfo 6f13e9f9
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_PRINFO
        value: sctp_prinfo
        why: must have this size
        code: net/sctp/socket.c sctp_msghdr_parse 82c9578d
      - kind: declare
        name: inet6_sctp_key_numbers
        value: inet6_sctp_key_numbers = 0, 1, 2, 3
        why: selects a shared key
        code: include/uapi/linux/sctp.h sctp_authinfo 7cfa7cca
      - kind: declare
        name: sctp_authinfo
        value: |-
          sctp_authinfo {
          auth_keynumber flags[inet6_sctp_key_numbers, int16]
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_authinfo 4e27f025
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_AUTHINFO
        value: sctp_authinfo
        why: must have this size
        code: net/sctp/socket.c sctp_msghdr_parse 73837206
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_DSTADDRV4
        value: ipv4_addr
        why: a struct in_addr
        code: net/sctp/socket.c sctp_msghdr_parse e65a376d
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_DSTADDRV6
        value: ipv6_addr
        why: a struct in6_addr
        code: net/sctp/socket.c sctp_msghdr_parse 917c3518
      - kind: set
        name: ioctl$SIOCINQ_inet6_sctp
        value: ptr[out, int32]
        why: gives the next packet's length
        code: net/sctp/socket.c sctp_ioctl 0910b1b1
      - kind: set
        name: setsockopt$SCTP_SOCKOPT_BINDX_ADD_inet6_sctp
        value: ptr[in, array[inet6_sctp_addr, 1:4]]
        why: addresses one after another
        code: net/sctp/socket.c sctp_setsockopt_bindx 8d4a5c58
      - kind: set
        name: setsockopt$SCTP_SOCKOPT_BINDX_REM_inet6_sctp
        value: ptr[in, array[inet6_sctp_addr, 1:4]]
        why: addresses one after another
        code: net/sctp/socket.c sctp_setsockopt_bindx 8d4a5c58
      - kind: set
        name: setsockopt$SCTP_SOCKOPT_CONNECTX_OLD_inet6_sctp
        value: ptr[in, array[inet6_sctp_addr, 1:4]]
        why: a buffer of addresses
        code: net/sctp/socket.c sctp_setsockopt 4f75022c 2
      - kind: set
        name: setsockopt$SCTP_SOCKOPT_CONNECTX_inet6_sctp
        value: ptr[in, array[inet6_sctp_addr, 1:4]]
        why: a buffer of addresses
        code: net/sctp/socket.c sctp_setsockopt 4f75022c 3
      - kind: handle
        name: setsockopt$SCTP_SOCKOPT_CONNECTX_inet6_sctp.result
        value: an SCTP association
        why: returns the new id
        code: net/sctp/socket.c sctp_setsockopt_connectx e3d7a5e7
      - kind: set
        name: setsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_disable_fragments 1215c55c
      - kind: set
        name: setsockopt$SCTP_EVENTS_inet6_sctp
        value: ptr[in, array[bool8, 0:14]]
        why: one switch for each of up to 14 events
        code: net/sctp/socket.c sctp_setsockopt_events 426674cd
      - kind: set
        name: setsockopt$SCTP_AUTOCLOSE_inet6_sctp
        value: ptr[in, int32]
        why: a time
        code: net/sctp/socket.c sctp_setsockopt_autoclose da4b485c
      - kind: declare
        name: inet6_sctp_spp_flags
        value: inet6_sctp_spp_flags = SPP_HB_ENABLE, SPP_HB_DISABLE, SPP_HB_DEMAND, SPP_PMTUD_ENABLE, SPP_PMTUD_DISABLE, SPP_SACKDELAY_ENABLE, SPP_SACKDELAY_DISABLE, SPP_HB_TIME_IS_ZERO, SPP_IPV6_FLOWLABEL, SPP_DSCP
        why: the single bits
        code: include/uapi/linux/sctp.h sctp_spp_flags 3b7bcb95
      - kind: declare
        name: sctp_paddrparams
        value: |-
          sctp_paddrparams {
          spp_assoc_id int32
          spp_address inet6_sctp_storage
          spp_hbinterval int32
          spp_pathmaxrxt int16
          spp_pathmtu int32
          spp_sackdelay int32[0:500]
          spp_flags flags[inet6_sctp_spp_flags, int32]
          spp_ipv6_flowlabel int32
          spp_dscp int8
          } [packed, align[4]]
        why: the layout
        code: include/uapi/linux/sctp.h sctp_paddrparams 8b7a77c3
      - kind: handle
        name: sctp_paddrparams.spp_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_peer_addr_params fb3d5540
      - kind: declare
        name: inet6_sctp_paddrparams_old
        value: |-
          inet6_sctp_paddrparams_old {
          spp_assoc_id int32
          spp_address inet6_sctp_storage
          spp_hbinterval int32
          spp_pathmaxrxt int16
          spp_pathmtu int32
          spp_sackdelay int32[0:500]
          spp_flags flags[inet6_sctp_spp_flags, int32]
          } [packed, align[4]]
        why: the struct may end before the flow label
        code: net/sctp/socket.c sctp_setsockopt_peer_addr_params 73621543
      - kind: handle
        name: inet6_sctp_paddrparams_old.spp_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_peer_addr_params fb3d5540
      - kind: declare
        name: inet6_sctp_paddrparams_arg
        value: |-
          inet6_sctp_paddrparams_arg [
          old inet6_sctp_paddrparams_old
          full sctp_paddrparams
          ] [varlen]
        why: two sizes are accepted
        code: net/sctp/socket.c sctp_setsockopt_peer_addr_params cd40aace
      - kind: set
        name: setsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp
        value: ptr[in, inet6_sctp_paddrparams_arg]
        why: takes either
        code: net/sctp/socket.c sctp_setsockopt_peer_addr_params cd40aace
      - kind: declare
        name: sctp_sack_info
        value: |-
          sctp_sack_info {
          sack_assoc_id int32
          sack_delay int32[0:500]
          sack_freq int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_sack_info 79292ab4
      - kind: handle
        name: sctp_sack_info.sack_assoc_id
        value: an SCTP association
        why: an association's id
        code: include/uapi/linux/sctp.h sctp_sack_info b7288e22
      - kind: declare
        name: sctp_assoc_value
        value: |-
          sctp_assoc_value {
          assoc_id int32
          assoc_value int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_assoc_value b4a5c1fe
      - kind: handle
        name: sctp_assoc_value.assoc_id
        value: an SCTP association
        why: an association's id
        code: net/sctp/socket.c sctp_setsockopt_delayed_ack 7881869b
      - kind: declare
        name: inet6_sctp_delayed_sack
        value: |-
          inet6_sctp_delayed_sack [
          info sctp_sack_info
          value sctp_assoc_value
          ] [varlen]
        why: the length picks the form
        code: net/sctp/socket.c sctp_setsockopt_delayed_ack d4266459
      - kind: set
        name: setsockopt$SCTP_DELAYED_SACK_inet6_sctp
        value: ptr[in, inet6_sctp_delayed_sack]
        why: takes either
        code: net/sctp/socket.c sctp_setsockopt_delayed_ack 5a015242
      - kind: set
        name: setsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp
        value: ptr[in, int32]
        why: a number of bytes
        code: net/sctp/socket.c sctp_setsockopt_partial_delivery_point c37dbf14
      - kind: set
        name: setsockopt$SCTP_INITMSG_inet6_sctp
        value: ptr[in, sctp_initmsg]
        why: must have this size
        code: net/sctp/socket.c sctp_setsockopt_initmsg 8668457e
      - kind: set
        name: sctp_sndrcvinfo$default.sinfo_flags
        value: flags[inet6_sctp_default_flags, int16]
        why: fewer flags are allowed here
        code: net/sctp/socket.c sctp_setsockopt_default_send_param 15d02af4
      - kind: set
        name: setsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp
        value: ptr[in, sctp_sndrcvinfo$default]
        why: must have this size
        code: net/sctp/socket.c sctp_setsockopt_default_send_param 2b9317c6
      - kind: set
        name: sctp_sndinfo$default.snd_flags
        value: flags[inet6_sctp_default_flags, int16]
        why: fewer flags are allowed here
        code: net/sctp/socket.c sctp_setsockopt_default_sndinfo 464c8716
      - kind: set
        name: setsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp
        value: ptr[in, sctp_sndinfo$default]
        why: must have this size
        code: net/sctp/socket.c sctp_setsockopt_default_sndinfo 2b9317c6
      - kind: declare
        name: sctp_prim
        value: |-
          sctp_prim {
          ssp_assoc_id int32
          ssp_addr inet6_sctp_storage
          } [packed, align[4]]
        why: the layout
        code: include/uapi/linux/sctp.h sctp_prim f944398a
      - kind: handle
        name: sctp_prim.ssp_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_primary_addr c85efa46
      - kind: set
        name: setsockopt$SCTP_PRIMARY_ADDR_inet6_sctp
        value: ptr[in, sctp_prim]
        why: must have this size
        code: net/sctp/socket.c sctp_setsockopt_primary_addr 35b86f19
      - kind: declare
        name: sctp_setpeerprim
        value: |-
          sctp_setpeerprim {
          sspp_assoc_id int32
          sspp_addr inet6_sctp_storage
          } [packed, align[4]]
        why: the layout
        code: include/uapi/linux/sctp.h sctp_setpeerprim ec9b06fb
      - kind: handle
        name: sctp_setpeerprim.sspp_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_peer_primary_addr 67b218f0
      - kind: set
        name: setsockopt$SCTP_SET_PEER_PRIMARY_ADDR_inet6_sctp
        value: ptr[in, sctp_setpeerprim]
        why: must have this size
        code: net/sctp/socket.c sctp_setsockopt_peer_primary_addr b634a423
      - kind: set
        name: setsockopt$SCTP_NODELAY_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_nodelay e53f1ea6
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [setsockopt$SCTP_RTOINFO_inet6_sctp, setsockopt$SCTP_ASSOCINFO_inet6_sctp, setsockopt$SCTP_I_WANT_MAPPED_V4_ADDR_inet6_sctp, setsockopt$SCTP_MAXSEG_inet6_sctp, setsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp, setsockopt$SCTP_CONTEXT_inet6_sctp, setsockopt$SCTP_FRAGMENT_INTERLEAVE_inet6_sctp, setsockopt$SCTP_MAX_BURST_inet6_sctp, setsockopt$SCTP_AUTH_CHUNK_inet6_sctp, setsockopt$SCTP_HMAC_IDENT_inet6_sctp, setsockopt$SCTP_AUTH_KEY_inet6_sctp, setsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp, setsockopt$SCTP_AUTH_DELETE_KEY_inet6_sctp, setsockopt$SCTP_AUTH_DEACTIVATE_KEY_inet6_sctp, setsockopt$SCTP_AUTO_ASCONF_inet6_sctp, setsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp, setsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp, setsockopt$SCTP_RECVRCVINFO_inet6_sctp, setsockopt$SCTP_RECVNXTINFO_inet6_sctp, setsockopt$SCTP_PR_SUPPORTED_inet6_sctp, setsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp, setsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp, setsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp, setsockopt$SCTP_RESET_STREAMS_inet6_sctp, setsockopt$SCTP_RESET_ASSOC_inet6_sctp, setsockopt$SCTP_ADD_STREAMS_inet6_sctp, setsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp, setsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp, setsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp, setsockopt$SCTP_REUSE_PORT_inet6_sctp]
    layout: e3b0c442
    units: [net/sctp/ipv6.c, net/sctp/socket.c]
    statements:
      - kind: declare
        name: sctp_rtoinfo
        value: |-
          sctp_rtoinfo {
          srto_assoc_id int32
          srto_initial int32
          srto_max int32
          srto_min int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_rtoinfo 286670c2
      - kind: set
        name: setsockopt$SCTP_RTOINFO_inet6_sctp
        value: ptr[in, sctp_rtoinfo]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_rtoinfo 2c4a89dc
      - kind: handle
        name: sctp_rtoinfo.srto_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_rtoinfo cb780b47
      - kind: declare
        name: sctp_assocparams
        value: |-
          sctp_assocparams {
          sasoc_assoc_id int32
          sasoc_asocmaxrxt int16
          sasoc_number_peer_destinations const[0, int16]
          sasoc_peer_rwnd const[0, int32]
          sasoc_local_rwnd const[0, int32]
          sasoc_cookie_life int32
          }
        why: the layout; three fields are only reported
        code: include/uapi/linux/sctp.h sctp_assocparams c65e0772
      - kind: set
        name: setsockopt$SCTP_ASSOCINFO_inet6_sctp
        value: ptr[in, sctp_assocparams]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_associnfo 9cf1a5aa
      - kind: handle
        name: sctp_assocparams.sasoc_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_associnfo fe5fd41b
      - kind: set
        name: setsockopt$SCTP_I_WANT_MAPPED_V4_ADDR_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_mappedv4 23c5e19f
      - kind: declare
        name: sctp_assoc_value
        value: |-
          sctp_assoc_value {
          assoc_id int32
          assoc_value int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_assoc_value b4a5c1fe
      - kind: handle
        name: sctp_assoc_value.assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_context b5622a0b
      - kind: set
        name: sctp_assoc_value$maxseg.assoc_value
        value: int32[0:65535]
        why: zero, or a size that fits a chunk
        code: net/sctp/socket.c sctp_setsockopt_maxseg 130c87f6
      - kind: declare
        name: sctp_maxseg_arg
        value: |-
          sctp_maxseg_arg [
          assoc sctp_assoc_value$maxseg
          plain int32[0:65535]
          ] [varlen]
        why: an int or the struct
        code: net/sctp/socket.c sctp_setsockopt_maxseg 08ab041d
      - kind: set
        name: setsockopt$SCTP_MAXSEG_inet6_sctp
        value: ptr[in, sctp_maxseg_arg]
        why: the length picks the form
        code: net/sctp/socket.c sctp_setsockopt_maxseg d247f95d
      - kind: declare
        name: sctp_setadaptation
        value: |-
          sctp_setadaptation {
          ssb_adaptation_ind int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_setadaptation 3da10f42
      - kind: set
        name: setsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp
        value: ptr[in, sctp_setadaptation]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_adaptation_layer 0a0fe6fb
      - kind: set
        name: setsockopt$SCTP_CONTEXT_inet6_sctp
        value: ptr[in, sctp_assoc_value]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_context ee0a6326
      - kind: set
        name: setsockopt$SCTP_FRAGMENT_INTERLEAVE_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_fragment_interleave f3a5ec69
      - kind: declare
        name: sctp_max_burst_arg
        value: |-
          sctp_max_burst_arg [
          assoc sctp_assoc_value
          plain int32
          ] [varlen]
        why: an int or the struct
        code: net/sctp/socket.c sctp_setsockopt_maxburst 08ab041d
      - kind: set
        name: setsockopt$SCTP_MAX_BURST_inet6_sctp
        value: ptr[in, sctp_max_burst_arg]
        why: the length picks the form
        code: net/sctp/socket.c sctp_setsockopt_maxburst d247f95d
      - kind: declare
        name: sctp_chunk_ids
        value: sctp_chunk_ids = SCTP_CID_*
        why: the chunk types
        code: net/sctp/socket.c sctp_setsockopt_auth_chunk 67a0cdd5
      - kind: declare
        name: sctp_authchunk
        value: |-
          sctp_authchunk {
          sauth_chunk flags[sctp_chunk_ids, int8]
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_authchunk 96ca6454
      - kind: set
        name: setsockopt$SCTP_AUTH_CHUNK_inet6_sctp
        value: ptr[in, sctp_authchunk]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_auth_chunk b5e21ca2
      - kind: declare
        name: sctp_hmac_ids
        value: sctp_hmac_ids = SCTP_AUTH_HMAC_ID_SHA1, SCTP_AUTH_HMAC_ID_SHA256
        why: the identifiers of the algorithms
        code: net/sctp/socket.c sctp_setsockopt_hmac_ident 3d80e89a
      - kind: declare
        name: sctp_hmacalgo
        value: |-
          sctp_hmacalgo {
          shmac_num_idents len[shmac_idents, int32]
          shmac_idents array[flags[sctp_hmac_ids, int16], 1:4]
          }
        why: one to SCTP_AUTH_NUM_HMACS identifiers
        code: net/sctp/socket.c sctp_setsockopt_hmac_ident eeabec42
      - kind: set
        name: setsockopt$SCTP_HMAC_IDENT_inet6_sctp
        value: ptr[in, sctp_hmacalgo]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_hmac_ident 5eaad34b
      - kind: declare
        name: sctp_key_numbers
        value: sctp_key_numbers = 0, 1, 2, 3
        why: the user picks the numbers, and later calls look them up
        code: net/sctp/socket.c sctp_setsockopt_active_key bf8053a1
      - kind: declare
        name: sctp_authkey
        value: |-
          sctp_authkey {
          sca_assoc_id int32
          sca_keynumber flags[sctp_key_numbers, int16]
          sca_keylength bytesize[sca_key, int16]
          sca_key array[int8]
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_authkey 1dfaea25
      - kind: set
        name: setsockopt$SCTP_AUTH_KEY_inet6_sctp
        value: ptr[in, sctp_authkey]
        why: the key follows the header
        code: net/sctp/socket.c sctp_setsockopt_auth_key 31510e0a
      - kind: handle
        name: sctp_authkey.sca_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_auth_key 9bbcdd35
      - kind: declare
        name: sctp_authkeyid
        value: |-
          sctp_authkeyid {
          scact_assoc_id int32
          scact_keynumber flags[sctp_key_numbers, int16]
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_authkeyid 4ac0ab68
      - kind: handle
        name: sctp_authkeyid.scact_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_active_key f06de6bc
      - kind: set
        name: setsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp
        value: ptr[in, sctp_authkeyid]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_active_key 69e8d39e
      - kind: set
        name: setsockopt$SCTP_AUTH_DELETE_KEY_inet6_sctp
        value: ptr[in, sctp_authkeyid]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_del_key 69e8d39e
      - kind: set
        name: setsockopt$SCTP_AUTH_DEACTIVATE_KEY_inet6_sctp
        value: ptr[in, sctp_authkeyid]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_deactivate_key 69e8d39e
      - kind: set
        name: setsockopt$SCTP_AUTO_ASCONF_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_auto_asconf 61d9a6dd
      - kind: declare
        name: sctp_paddrthlds
        value: |-
          sctp_paddrthlds {
          spt_assoc_id int32
          spt_address sockaddr_storage
          spt_pathmaxrxt int16
          spt_pathpfthld int16
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_paddrthlds 8b7cfd9c
      - kind: set
        name: setsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp
        value: ptr[in, sctp_paddrthlds]
        why: the older struct
        code: net/sctp/socket.c sctp_setsockopt_paddr_thresholds 714ee0e2
      - kind: handle
        name: sctp_paddrthlds.spt_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_paddr_thresholds a77b37a6
      - kind: declare
        name: sctp_paddrthlds_v2
        value: |-
          sctp_paddrthlds_v2 {
          spt_assoc_id int32
          spt_address sockaddr_storage
          spt_pathmaxrxt int16
          spt_pathpfthld int16
          spt_pathcpthld int16
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_paddrthlds_v2 0fbd28c1
      - kind: set
        name: setsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp
        value: ptr[in, sctp_paddrthlds_v2]
        why: the newer struct
        code: net/sctp/socket.c sctp_setsockopt_paddr_thresholds 714ee0e2
      - kind: handle
        name: sctp_paddrthlds_v2.spt_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_paddr_thresholds a77b37a6
      - kind: set
        name: setsockopt$SCTP_RECVRCVINFO_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_recvrcvinfo dc939af6
      - kind: set
        name: setsockopt$SCTP_RECVNXTINFO_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_recvnxtinfo ebfded24
      - kind: set
        name: sctp_assoc_value$bool.assoc_value
        value: bool32
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_pr_supported f0508947
      - kind: set
        name: setsockopt$SCTP_PR_SUPPORTED_inet6_sctp
        value: ptr[in, sctp_assoc_value$bool]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_pr_supported f0508947
      - kind: declare
        name: sctp_pr_policies
        value: sctp_pr_policies = SCTP_PR_SCTP_NONE, SCTP_PR_SCTP_TTL, SCTP_PR_SCTP_RTX, SCTP_PR_SCTP_PRIO
        why: the policies within the mask
        code: net/sctp/socket.c sctp_setsockopt_default_prinfo 7c6b1967
      - kind: declare
        name: sctp_default_prinfo
        value: |-
          sctp_default_prinfo {
          pr_assoc_id int32
          pr_value int32
          pr_policy flags[sctp_pr_policies, int16]
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_default_prinfo 4dc2e382
      - kind: set
        name: setsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp
        value: ptr[in, sctp_default_prinfo]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_default_prinfo 2b9317c6
      - kind: handle
        name: sctp_default_prinfo.pr_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_default_prinfo d64ae5b6
      - kind: set
        name: setsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp
        value: ptr[in, sctp_assoc_value$bool]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_reconfig_supported 399584fd
      - kind: declare
        name: sctp_strreset_enables
        value: sctp_strreset_enables = SCTP_ENABLE_RESET_STREAM_REQ, SCTP_ENABLE_RESET_ASSOC_REQ, SCTP_ENABLE_CHANGE_ASSOC_REQ
        why: the bits of the mask
        code: net/sctp/socket.c sctp_setsockopt_enable_strreset 84bf6169
      - kind: set
        name: sctp_assoc_value$strreset.assoc_value
        value: flags[sctp_strreset_enables, int32]
        why: other bits are refused
        code: net/sctp/socket.c sctp_setsockopt_enable_strreset 84bf6169
      - kind: set
        name: setsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp
        value: ptr[in, sctp_assoc_value$strreset]
        why: the requests that are allowed
        code: net/sctp/socket.c sctp_setsockopt_enable_strreset 02815b00
      - kind: declare
        name: sctp_stream_numbers
        value: sctp_stream_numbers = 0, 1, 2, 3, 9, 10
        why: indexes of streams, of which there are few by default
        code: net/sctp/socket.c sctp_setsockopt_scheduler_value 1bb93bda
      - kind: declare
        name: sctp_reset_directions
        value: sctp_reset_directions = SCTP_STREAM_RESET_INCOMING, SCTP_STREAM_RESET_OUTGOING
        why: the directions to reset
        code: include/uapi/linux/sctp.h sctp_reset_streams de6de547
      - kind: declare
        name: sctp_reset_streams
        value: |-
          sctp_reset_streams {
          srs_assoc_id int32
          srs_flags flags[sctp_reset_directions, int16]
          srs_number_streams len[srs_stream_list, int16]
          srs_stream_list array[flags[sctp_stream_numbers, int16]]
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_reset_streams 0b55470c
      - kind: set
        name: setsockopt$SCTP_RESET_STREAMS_inet6_sctp
        value: ptr[in, sctp_reset_streams]
        why: the list follows the header
        code: net/sctp/socket.c sctp_setsockopt_reset_streams cf8cca8f
      - kind: handle
        name: sctp_reset_streams.srs_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_reset_streams ecff32fb
      - kind: set
        name: setsockopt$SCTP_RESET_ASSOC_inet6_sctp
        value: ptr[in, int32]
        why: one sctp_assoc_t
        code: net/sctp/socket.c sctp_setsockopt_reset_assoc af1b3c86
      - kind: handle
        name: setsockopt$SCTP_RESET_ASSOC_inet6_sctp
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_reset_assoc ba96c0d1
      - kind: declare
        name: sctp_add_streams
        value: |-
          sctp_add_streams {
          sas_assoc_id int32
          sas_instrms int16
          sas_outstrms int16
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_add_streams 318fa88a
      - kind: set
        name: setsockopt$SCTP_ADD_STREAMS_inet6_sctp
        value: ptr[in, sctp_add_streams]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_add_streams 9ec80bed
      - kind: handle
        name: sctp_add_streams.sas_assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_add_streams e532f8ef
      - kind: declare
        name: sctp_schedulers
        value: sctp_schedulers = SCTP_SS_*
        why: the schedulers
        code: net/sctp/socket.c sctp_setsockopt_scheduler fad1ec41
      - kind: set
        name: sctp_assoc_value$sched.assoc_value
        value: flags[sctp_schedulers, int32]
        why: picks the scheduler
        code: net/sctp/socket.c sctp_setsockopt_scheduler 91bf10a4
      - kind: set
        name: setsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp
        value: ptr[in, sctp_assoc_value$sched]
        why: takes a scheduler
        code: net/sctp/socket.c sctp_setsockopt_scheduler fad1ec41
      - kind: declare
        name: sctp_stream_value
        value: |-
          sctp_stream_value {
          assoc_id int32
          stream_id flags[sctp_stream_numbers, int16]
          stream_value int16
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_stream_value 22da4ec3
      - kind: set
        name: setsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp
        value: ptr[in, sctp_stream_value]
        why: the size is checked
        code: net/sctp/socket.c sctp_setsockopt_scheduler_value b4c3cb7d
      - kind: handle
        name: sctp_stream_value.assoc_id
        value: an SCTP association
        why: looked up
        code: net/sctp/socket.c sctp_setsockopt_scheduler_value b5622a0b
      - kind: set
        name: setsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp
        value: ptr[in, sctp_assoc_value$bool]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_interleaving_supported 42dd8955
      - kind: set
        name: setsockopt$SCTP_REUSE_PORT_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_reuse_port ef1ef045
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [setsockopt$SCTP_EVENT_inet6_sctp, setsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp, setsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp, setsockopt$SCTP_ECN_SUPPORTED_inet6_sctp, setsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp, setsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp, setsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp, getsockopt$SCTP_STATUS_inet6_sctp, getsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp, getsockopt$SCTP_EVENTS_inet6_sctp, getsockopt$SCTP_AUTOCLOSE_inet6_sctp, getsockopt$SCTP_SOCKOPT_PEELOFF_inet6_sctp, getsockopt$SCTP_SOCKOPT_PEELOFF_FLAGS_inet6_sctp, getsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp, getsockopt$SCTP_DELAYED_SACK_inet6_sctp, getsockopt$SCTP_INITMSG_inet6_sctp, getsockopt$SCTP_GET_PEER_ADDRS_inet6_sctp, getsockopt$SCTP_GET_LOCAL_ADDRS_inet6_sctp, getsockopt$SCTP_SOCKOPT_CONNECTX3_inet6_sctp, getsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp, getsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp, getsockopt$SCTP_PRIMARY_ADDR_inet6_sctp, getsockopt$SCTP_NODELAY_inet6_sctp, getsockopt$SCTP_RTOINFO_inet6_sctp, getsockopt$SCTP_ASSOCINFO_inet6_sctp, getsockopt$SCTP_I_WANT_MAPPED_V4_ADDR_inet6_sctp, getsockopt$SCTP_MAXSEG_inet6_sctp, getsockopt$SCTP_GET_PEER_ADDR_INFO_inet6_sctp, getsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp, getsockopt$SCTP_CONTEXT_inet6_sctp]
    layout: e3b0c442
    units: [net/sctp/ipv6.c, net/sctp/socket.c]
    statements:
      - kind: declare
        name: sctp_padded_in
        value: |-
          sctp_padded_in {
          addr sockaddr_in
          pad array[const[0, int64], 14]
          }
        why: an IPv4 peer in 128 bytes of storage
        code: net/sctp/socket.c sctp_setsockopt_encap_port 44af295c
      - kind: declare
        name: sctp_padded_in6
        value: |-
          sctp_padded_in6 {
          addr sockaddr_in6
          pad array[const[0, int32], 25]
          }
        why: an IPv6 peer in 128 bytes of storage
        code: net/sctp/socket.c sctp_setsockopt_encap_port 44af295c
      - kind: declare
        name: sctp_peer_storage
        value: |-
          sctp_peer_storage [
          in4 sctp_padded_in
          in6 sctp_padded_in6
          wildcard array[const[0, int64], 16]
          ]
        why: a peer's address, or none
        code: net/sctp/socket.c sctp_setsockopt_encap_port 2b401ca4
      - kind: declare
        name: sctp_event_se_types
        value: sctp_event_se_types = SCTP_DATA_IO_EVENT, SCTP_ASSOC_CHANGE, SCTP_PEER_ADDR_CHANGE, SCTP_SEND_FAILED, SCTP_REMOTE_ERROR, SCTP_SHUTDOWN_EVENT, SCTP_PARTIAL_DELIVERY_EVENT, SCTP_ADAPTATION_INDICATION, SCTP_AUTHENTICATION_EVENT, SCTP_SENDER_DRY_EVENT, SCTP_STREAM_RESET_EVENT, SCTP_ASSOC_RESET_EVENT, SCTP_STREAM_CHANGE_EVENT, SCTP_SEND_FAILED_EVENT
        why: the notification types from BASE to MAX
        code: net/sctp/socket.c sctp_setsockopt_event 37723fd3
      - kind: declare
        name: sctp_event
        value: |-
          sctp_event {
          se_assoc_id int32
          se_type flags[sctp_event_se_types, int16]
          se_on bool8
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_event 5389d85d
      - kind: set
        name: setsockopt$SCTP_EVENT_inet6_sctp
        value: ptr[in, sctp_event]
        why: its parameter
        code: net/sctp/socket.c sctp_setsockopt_event bab58933
      - kind: handle
        name: sctp_event.se_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_event b62a1c8d
      - kind: declare
        name: sctp_assoc_value$onoff
        value: |-
          sctp_assoc_value$onoff {
          assoc_id int32
          assoc_value bool32
          }
        why: the value is on or off
        code: net/sctp/socket.c sctp_setsockopt_asconf_supported 1d547861
      - kind: set
        name: setsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp
        value: ptr[in, sctp_assoc_value$onoff]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_asconf_supported 1d547861
      - kind: set
        name: setsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp
        value: ptr[in, sctp_assoc_value$onoff]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_auth_supported 96b693ca
      - kind: set
        name: setsockopt$SCTP_ECN_SUPPORTED_inet6_sctp
        value: ptr[in, sctp_assoc_value$onoff]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_ecn_supported d727e862
      - kind: handle
        name: sctp_assoc_value$onoff.assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_asconf_supported b5622a0b
      - kind: declare
        name: sctp_pf_expose_modes
        value: sctp_pf_expose_modes = SCTP_PF_EXPOSE_UNSET, SCTP_PF_EXPOSE_DISABLE, SCTP_PF_EXPOSE_ENABLE
        why: the modes up to SCTP_PF_EXPOSE_MAX
        code: net/sctp/socket.c sctp_setsockopt_pf_expose 85a8b2f9
      - kind: declare
        name: sctp_assoc_value$pf_expose
        value: |-
          sctp_assoc_value$pf_expose {
          assoc_id int32
          assoc_value flags[sctp_pf_expose_modes, int32]
          }
        why: the value is a mode
        code: net/sctp/socket.c sctp_setsockopt_pf_expose 85a8b2f9
      - kind: set
        name: setsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp
        value: ptr[in, sctp_assoc_value$pf_expose]
        why: its parameter
        code: net/sctp/socket.c sctp_setsockopt_pf_expose 994f5820
      - kind: handle
        name: sctp_assoc_value$pf_expose.assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_pf_expose b5622a0b
      - kind: declare
        name: sctp_encap_ports
        value: sctp_encap_ports = 0, 9899, 20000, 20001, 20002, 20003, 20004
        why: off, or a likely UDP port
        code: net/sctp/socket.c sctp_setsockopt_encap_port 8f1319bf
      - kind: declare
        name: sctp_udpencaps
        value: |-
          sctp_udpencaps {
          sue_assoc_id int32
          sue_address sctp_peer_storage
          sue_port flags[sctp_encap_ports, int16be]
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_udpencaps bae30f33
      - kind: set
        name: setsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp
        value: ptr[in, sctp_udpencaps]
        why: its parameter
        code: net/sctp/socket.c sctp_setsockopt_encap_port 3b878f48
      - kind: handle
        name: sctp_udpencaps.sue_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_encap_port db4e8cf0
      - kind: declare
        name: sctp_probeinterval
        value: |-
          sctp_probeinterval {
          spi_assoc_id int32
          spi_address sctp_peer_storage
          spi_interval int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_probeinterval 9e555ac9
      - kind: set
        name: setsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp
        value: ptr[in, sctp_probeinterval]
        why: its parameter
        code: net/sctp/socket.c sctp_setsockopt_probe_interval 04913a7b
      - kind: handle
        name: sctp_probeinterval.spi_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_setsockopt_probe_interval 6a8c822d
      - kind: declare
        name: sctp_paddrinfo$filled
        value: |-
          sctp_paddrinfo$filled {
          spinfo_assoc_id const[0, int32]
          spinfo_address array[const[0, int64], 16]
          spinfo_state const[0, int32]
          spinfo_cwnd const[0, int32]
          spinfo_srtt const[0, int32]
          spinfo_rto const[0, int32]
          spinfo_mtu const[0, int32]
          } [packed, align[4]]
        why: only filled in within the status
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 3bf99a66
      - kind: declare
        name: sctp_status
        value: |-
          sctp_status {
          sstat_assoc_id int32
          sstat_state const[0, int32]
          sstat_rwnd const[0, int32]
          sstat_unackdata const[0, int16]
          sstat_penddata const[0, int16]
          sstat_instrms const[0, int16]
          sstat_outstrms const[0, int16]
          sstat_fragmentation_point const[0, int32]
          sstat_primary sctp_paddrinfo$filled
          }
        why: the layout; only the id is read
        code: include/uapi/linux/sctp.h sctp_status 13df740b
      - kind: set
        name: getsockopt$SCTP_STATUS_inet6_sctp
        value: ptr[inout, sctp_status]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 8ad06e8b
      - kind: handle
        name: sctp_status.sstat_assoc_id
        value: an SCTP association
        why: looked up by id, and given out
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 4b2a13b3
      - kind: set
        name: getsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp
        value: ptr[out, int32]
        why: an int is written
        code: net/sctp/socket.c sctp_getsockopt_disable_fragments 5e099a14
      - kind: set
        name: getsockopt$SCTP_EVENTS_inet6_sctp
        value: ptr[out, array[int8, 1:16]]
        why: a byte for each event; any nonzero length, cut to 14
        code: net/sctp/socket.c sctp_getsockopt_events 806b1ae5
      - kind: set
        name: getsockopt$SCTP_AUTOCLOSE_inet6_sctp
        value: ptr[out, int32]
        why: an int is written
        code: net/sctp/socket.c sctp_getsockopt_autoclose 13c946a4
      - kind: declare
        name: sctp_peeloff_arg_t
        value: |-
          sctp_peeloff_arg_t {
          associd int32
          sd sock_inet6_sctp
          }
        why: the layout; sd gets the new socket
        code: include/uapi/linux/sctp.h struct 5fb68dd0
      - kind: set
        name: getsockopt$SCTP_SOCKOPT_PEELOFF_inet6_sctp
        value: ptr[inout, sctp_peeloff_arg_t]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_peeloff e8d68479
      - kind: handle
        name: sctp_peeloff_arg_t.associd
        value: an SCTP association
        why: the association to peel off
        code: net/sctp/socket.c sctp_getsockopt_peeloff bdfbacea
      - kind: declare
        name: sctp_peeloff_sock_flags
        value: sctp_peeloff_sock_flags = SOCK_CLOEXEC, SOCK_NONBLOCK
        why: flags of the new descriptor
        code: net/sctp/socket.c sctp_getsockopt_peeloff_flags 265cc5d2
      - kind: declare
        name: sctp_peeloff_flags_arg_t
        value: |-
          sctp_peeloff_flags_arg_t {
          p_arg sctp_peeloff_arg_t
          flags flags[sctp_peeloff_sock_flags, int32]
          }
        why: the layout
        code: include/uapi/linux/sctp.h struct 5fb68dd0 1
      - kind: set
        name: getsockopt$SCTP_SOCKOPT_PEELOFF_FLAGS_inet6_sctp
        value: ptr[inout, sctp_peeloff_flags_arg_t]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_peeloff_flags e8d68479
      - kind: declare
        name: sctp_paddrparams$get
        value: |-
          sctp_paddrparams$get {
          spp_assoc_id int32
          spp_address sctp_peer_storage
          spp_hbinterval const[0, int32]
          spp_pathmaxrxt const[0, int16]
          spp_pathmtu const[0, int32]
          spp_sackdelay const[0, int32]
          spp_flags const[0, int32]
          spp_ipv6_flowlabel const[0, int32]
          spp_dscp const[0, int8]
          } [packed, align[4]]
        why: the layout; only the id and address are read
        code: include/uapi/linux/sctp.h sctp_paddrparams 8b7a77c3
      - kind: declare
        name: sctp_get_paddrparams_old
        value: |-
          sctp_get_paddrparams_old {
          spp_assoc_id int32
          spp_address sctp_peer_storage
          rest array[const[0, int32], 5]
          } [packed, align[4]]
        why: the older size of 152 bytes
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 7be7ac7a
      - kind: declare
        name: sctp_get_paddrparams_arg
        value: |-
          sctp_get_paddrparams_arg [
          full sctp_paddrparams$get
          old sctp_get_paddrparams_old
          ] [varlen]
        why: two sizes are taken
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 1c556431
      - kind: set
        name: getsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp
        value: ptr[inout, sctp_get_paddrparams_arg]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 29159c94
      - kind: handle
        name: sctp_paddrparams$get.spp_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 8574605a
      - kind: handle
        name: sctp_get_paddrparams_old.spp_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 8574605a
      - kind: declare
        name: sctp_assoc_value$get
        value: |-
          sctp_assoc_value$get {
          assoc_id int32
          assoc_value const[0, int32]
          }
        why: the value is only filled in
        code: net/sctp/socket.c sctp_getsockopt_context 1e00a67a
      - kind: handle
        name: sctp_assoc_value$get.assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_context 36df8cfb
      - kind: declare
        name: sctp_sack_info$get
        value: |-
          sctp_sack_info$get {
          sack_assoc_id int32
          sack_delay const[0, int32]
          sack_freq const[0, int32]
          }
        why: the layout; only the id is read
        code: include/uapi/linux/sctp.h sctp_sack_info 79292ab4
      - kind: declare
        name: sctp_get_delayed_sack_arg
        value: |-
          sctp_get_delayed_sack_arg [
          info sctp_sack_info$get
          old sctp_assoc_value$get
          ] [varlen]
        why: two sizes are taken
        code: net/sctp/socket.c sctp_getsockopt_delayed_ack 5d41a052
      - kind: set
        name: getsockopt$SCTP_DELAYED_SACK_inet6_sctp
        value: ptr[inout, sctp_get_delayed_sack_arg]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_delayed_ack 29159c94
      - kind: handle
        name: sctp_sack_info$get.sack_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_delayed_ack 179b93e4
      - kind: declare
        name: sctp_initmsg$get
        value: |-
          sctp_initmsg$get {
          sinit_num_ostreams int16
          sinit_max_instreams int16
          sinit_max_attempts int16
          sinit_max_init_timeo int16
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_initmsg 19642937
      - kind: set
        name: getsockopt$SCTP_INITMSG_inet6_sctp
        value: ptr[out, sctp_initmsg$get]
        why: only written
        code: net/sctp/socket.c sctp_getsockopt_initmsg 7f3defff
      - kind: declare
        name: sctp_getaddrs
        value: |-
          sctp_getaddrs {
          assoc_id int32
          addr_num const[0, int32]
          addrs array[const[0, int8], 0:512]
          }
        why: an id, then room for the addresses
        code: include/uapi/linux/sctp.h sctp_getaddrs 46081663
      - kind: set
        name: getsockopt$SCTP_GET_PEER_ADDRS_inet6_sctp
        value: ptr[inout, sctp_getaddrs]
        why: copied in, then filled
        code: net/sctp/socket.c sctp_getsockopt_peer_addrs 5bc7be15
      - kind: set
        name: getsockopt$SCTP_GET_LOCAL_ADDRS_inet6_sctp
        value: ptr[inout, sctp_getaddrs]
        why: copied in, then filled
        code: net/sctp/socket.c sctp_getsockopt_local_addrs 5bc7be15
      - kind: handle
        name: sctp_getaddrs.assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_peer_addrs d1ef765c
      - kind: declare
        name: sctp_connectx3_addr
        value: |-
          sctp_connectx3_addr [
          in4 sockaddr_in
          in6 sockaddr_in6
          ] [varlen]
        why: connectx takes packed addresses of either family
        code: net/sctp/socket.c sctp_getsockopt_connectx3 ff3b701a
      - kind: declare
        name: sctp_getaddrs_old
        value: |-
          sctp_getaddrs_old {
          assoc_id int32
          addr_num bytesize[addrs, int32]
          addrs ptr[in, array[sctp_connectx3_addr, 1:8]]
          }
        why: addr_num is the size in bytes
        code: net/sctp/socket.c sctp_getsockopt_connectx3 b6e5bc4a
      - kind: set
        name: getsockopt$SCTP_SOCKOPT_CONNECTX3_inet6_sctp
        value: ptr[inout, sctp_getaddrs_old]
        why: copied in, and the id is written back
        code: net/sctp/socket.c sctp_getsockopt_connectx3 2299f2f9
      - kind: handle
        name: sctp_getaddrs_old.assoc_id
        value: an SCTP association
        why: gives out the id of the new association
        code: net/sctp/socket.c sctp_getsockopt_connectx3 976596e7
      - kind: declare
        name: sctp_sndrcvinfo$get
        value: |-
          sctp_sndrcvinfo$get {
          sinfo_stream const[0, int16]
          sinfo_ssn const[0, int16]
          sinfo_flags const[0, int16]
          sinfo_ppid const[0, int32]
          sinfo_context const[0, int32]
          sinfo_timetolive const[0, int32]
          sinfo_tsn const[0, int32]
          sinfo_cumtsn const[0, int32]
          sinfo_assoc_id int32
          }
        why: the layout; only the id is read
        code: include/uapi/linux/sctp.h sctp_sndrcvinfo 99e7d297
      - kind: set
        name: getsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp
        value: ptr[inout, sctp_sndrcvinfo$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_default_send_param c2013347
      - kind: handle
        name: sctp_sndrcvinfo$get.sinfo_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_default_send_param 0f20a1b4
      - kind: declare
        name: sctp_sndinfo$get
        value: |-
          sctp_sndinfo$get {
          snd_sid const[0, int16]
          snd_flags const[0, int16]
          snd_ppid const[0, int32]
          snd_context const[0, int32]
          snd_assoc_id int32
          }
        why: the layout; only the id is read
        code: include/uapi/linux/sctp.h sctp_sndinfo d0611d98
      - kind: set
        name: getsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp
        value: ptr[inout, sctp_sndinfo$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_default_sndinfo c2013347
      - kind: handle
        name: sctp_sndinfo$get.snd_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_default_sndinfo 9cb0ea13
      - kind: declare
        name: sctp_prim$get
        value: |-
          sctp_prim$get {
          ssp_assoc_id int32
          ssp_addr array[const[0, int64], 16]
          } [packed, align[4]]
        why: the layout; the address is filled in
        code: include/uapi/linux/sctp.h sctp_prim f944398a
      - kind: set
        name: getsockopt$SCTP_PRIMARY_ADDR_inet6_sctp
        value: ptr[inout, sctp_prim$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_primary_addr 7c78a634
      - kind: handle
        name: sctp_prim$get.ssp_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_primary_addr defc6f47
      - kind: set
        name: getsockopt$SCTP_NODELAY_inet6_sctp
        value: ptr[out, int32]
        why: an int is written
        code: net/sctp/socket.c sctp_getsockopt_nodelay 5e099a14
      - kind: declare
        name: sctp_rtoinfo$get
        value: |-
          sctp_rtoinfo$get {
          srto_assoc_id int32
          srto_initial const[0, int32]
          srto_max const[0, int32]
          srto_min const[0, int32]
          }
        why: the layout; only the id is read
        code: include/uapi/linux/sctp.h sctp_rtoinfo 286670c2
      - kind: set
        name: getsockopt$SCTP_RTOINFO_inet6_sctp
        value: ptr[inout, sctp_rtoinfo$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_rtoinfo 490e4930
      - kind: handle
        name: sctp_rtoinfo$get.srto_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_rtoinfo 4d72f57f
      - kind: declare
        name: sctp_assocparams$get
        value: |-
          sctp_assocparams$get {
          sasoc_assoc_id int32
          sasoc_asocmaxrxt const[0, int16]
          sasoc_number_peer_destinations const[0, int16]
          sasoc_peer_rwnd const[0, int32]
          sasoc_local_rwnd const[0, int32]
          sasoc_cookie_life const[0, int32]
          }
        why: the layout; only the id is read
        code: include/uapi/linux/sctp.h sctp_assocparams c65e0772
      - kind: set
        name: getsockopt$SCTP_ASSOCINFO_inet6_sctp
        value: ptr[inout, sctp_assocparams$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_associnfo 6d383837
      - kind: handle
        name: sctp_assocparams$get.sasoc_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_associnfo be6360d2
      - kind: set
        name: getsockopt$SCTP_I_WANT_MAPPED_V4_ADDR_inet6_sctp
        value: ptr[out, int32]
        why: an int is written
        code: net/sctp/socket.c sctp_getsockopt_mappedv4 5e099a14
      - kind: declare
        name: sctp_get_maxseg_arg
        value: |-
          sctp_get_maxseg_arg [
          assoc sctp_assoc_value$get
          old const[0, int32]
          ] [varlen]
        why: a struct or a plain int
        code: net/sctp/socket.c sctp_getsockopt_maxseg d4658d33
      - kind: set
        name: getsockopt$SCTP_MAXSEG_inet6_sctp
        value: ptr[inout, sctp_get_maxseg_arg]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_maxseg 29159c94
      - kind: declare
        name: sctp_paddrinfo
        value: |-
          sctp_paddrinfo {
          spinfo_assoc_id int32
          spinfo_address sctp_peer_storage
          spinfo_state const[0, int32]
          spinfo_cwnd const[0, int32]
          spinfo_srtt const[0, int32]
          spinfo_rto const[0, int32]
          spinfo_mtu const[0, int32]
          } [packed, align[4]]
        why: the layout; only the id and address are read
        code: include/uapi/linux/sctp.h sctp_paddrinfo f3e06b8c
      - kind: set
        name: getsockopt$SCTP_GET_PEER_ADDR_INFO_inet6_sctp
        value: ptr[inout, sctp_paddrinfo]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_info ed6d4ac6
      - kind: handle
        name: sctp_paddrinfo.spinfo_assoc_id
        value: an SCTP association
        why: looked up by id, and given out
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_info 0b9e28d8
      - kind: declare
        name: sctp_setadaptation$get
        value: |-
          sctp_setadaptation$get {
          ssb_adaptation_ind int32
          }
        why: the layout
        code: include/uapi/linux/sctp.h sctp_setadaptation 3da10f42
      - kind: set
        name: getsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp
        value: ptr[out, sctp_setadaptation$get]
        why: only written
        code: net/sctp/socket.c sctp_getsockopt_adaptation_layer 67769ff6
      - kind: set
        name: getsockopt$SCTP_CONTEXT_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_context 29159c94
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [getsockopt$SCTP_FRAGMENT_INTERLEAVE_inet6_sctp, getsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp, getsockopt$SCTP_MAX_BURST_inet6_sctp, getsockopt$SCTP_HMAC_IDENT_inet6_sctp, getsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp, getsockopt$SCTP_PEER_AUTH_CHUNKS_inet6_sctp, getsockopt$SCTP_LOCAL_AUTH_CHUNKS_inet6_sctp, getsockopt$SCTP_GET_ASSOC_NUMBER_inet6_sctp, getsockopt$SCTP_GET_ASSOC_ID_LIST_inet6_sctp, getsockopt$SCTP_AUTO_ASCONF_inet6_sctp, getsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp, getsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp, getsockopt$SCTP_GET_ASSOC_STATS_inet6_sctp, getsockopt$SCTP_RECVRCVINFO_inet6_sctp, getsockopt$SCTP_RECVNXTINFO_inet6_sctp, getsockopt$SCTP_PR_SUPPORTED_inet6_sctp, getsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp, getsockopt$SCTP_PR_ASSOC_STATUS_inet6_sctp, getsockopt$SCTP_PR_STREAM_STATUS_inet6_sctp, getsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp, getsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp, getsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp, getsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp, getsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp, getsockopt$SCTP_REUSE_PORT_inet6_sctp, getsockopt$SCTP_EVENT_inet6_sctp, getsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp, getsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp, getsockopt$SCTP_ECN_SUPPORTED_inet6_sctp, getsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp]
    layout: e3b0c442
    units: [net/sctp/ipv6.c, net/sctp/socket.c]
    statements:
      - kind: set
        name: getsockopt$SCTP_FRAGMENT_INTERLEAVE_inet6_sctp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/sctp/socket.c sctp_getsockopt_fragment_interleave 5e099a14
      - kind: set
        name: getsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp
        value: ptr[out, int32]
        why: a u32 is copied out
        code: net/sctp/socket.c sctp_getsockopt_partial_delivery_point 5e099a14
      - kind: declare
        name: sctp_assoc_value$get
        value: |-
          sctp_assoc_value$get {
          assoc_id int32
          assoc_value const[0, int32]
          }
        why: the id is read, the value only filled in
        code: include/uapi/linux/sctp.h sctp_assoc_value b4a5c1fe
      - kind: handle
        name: sctp_assoc_value$get.assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_maxburst 36df8cfb
      - kind: declare
        name: sctp_max_burst_get
        value: |-
          sctp_max_burst_get [
          assoc sctp_assoc_value$get
          old const[0, int32]
          ] [varlen]
        why: the struct, or the deprecated int
        code: net/sctp/socket.c sctp_getsockopt_maxburst d4658d33
      - kind: set
        name: getsockopt$SCTP_MAX_BURST_inet6_sctp
        value: ptr[inout, sctp_max_burst_get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_maxburst 29159c94
      - kind: declare
        name: sctp_hmacalgo$get
        value: |-
          sctp_hmacalgo$get {
          shmac_num_idents const[0, int32]
          shmac_idents array[const[0, int16], 0:8]
          }
        why: only filled in
        code: include/uapi/linux/sctp.h sctp_hmacalgo bd59e65b
      - kind: set
        name: getsockopt$SCTP_HMAC_IDENT_inet6_sctp
        value: ptr[out, sctp_hmacalgo$get]
        why: the ids are copied out
        code: net/sctp/socket.c sctp_getsockopt_hmac_ident 8aec75a6
      - kind: declare
        name: sctp_authkeyid$get
        value: |-
          sctp_authkeyid$get {
          scact_assoc_id int32
          scact_keynumber const[0, int16]
          }
        why: the key number is only filled in
        code: include/uapi/linux/sctp.h sctp_authkeyid 4ac0ab68
      - kind: handle
        name: sctp_authkeyid$get.scact_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_active_key 2d4b4af7
      - kind: set
        name: getsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp
        value: ptr[inout, sctp_authkeyid$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_active_key a16eb735
      - kind: declare
        name: sctp_authchunks
        value: |-
          sctp_authchunks {
          gauth_assoc_id int32
          gauth_number_of_chunks const[0, int32]
          gauth_chunks array[const[0, int8], 0:64]
          }
        why: an id, and room for the chunk list
        code: include/uapi/linux/sctp.h sctp_authchunks 4ef00cc6
      - kind: handle
        name: sctp_authchunks.gauth_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_peer_auth_chunks 08a33af7
      - kind: set
        name: getsockopt$SCTP_PEER_AUTH_CHUNKS_inet6_sctp
        value: ptr[inout, sctp_authchunks]
        why: copied in, then filled
        code: net/sctp/socket.c sctp_getsockopt_peer_auth_chunks 405f6363
      - kind: set
        name: getsockopt$SCTP_LOCAL_AUTH_CHUNKS_inet6_sctp
        value: ptr[inout, sctp_authchunks]
        why: copied in, then filled
        code: net/sctp/socket.c sctp_getsockopt_local_auth_chunks 405f6363
      - kind: set
        name: getsockopt$SCTP_GET_ASSOC_NUMBER_inet6_sctp
        value: ptr[out, int32]
        why: a count is copied out
        code: net/sctp/socket.c sctp_getsockopt_assoc_number 5e099a14
      - kind: declare
        name: sctp_assoc_ids
        value: |-
          sctp_assoc_ids {
          gaids_number_of_ids const[0, int32]
          gaids_assoc_id array[int32, 1:8]
          }
        why: a count and room for the ids
        code: include/uapi/linux/sctp.h sctp_assoc_ids 34972ff9
      - kind: handle
        name: sctp_assoc_ids.gaids_assoc_id
        value: an SCTP association
        why: gives out their ids
        code: net/sctp/socket.c sctp_getsockopt_assoc_ids 088bc044
      - kind: set
        name: getsockopt$SCTP_GET_ASSOC_ID_LIST_inet6_sctp
        value: ptr[out, sctp_assoc_ids]
        why: copied out
        code: net/sctp/socket.c sctp_getsockopt_assoc_ids 718ef2f2
      - kind: set
        name: getsockopt$SCTP_AUTO_ASCONF_inet6_sctp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/sctp/socket.c sctp_getsockopt_auto_asconf 5e099a14
      - kind: declare
        name: sctp_thlds_address
        value: |-
          sctp_thlds_address [
          v4 sockaddr_in
          v6 sockaddr_in6
          wildcard array[const[0, int64], 16]
          ]
        why: a peer's address or the wildcard, in a sockaddr_storage
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds aead01a5
      - kind: declare
        name: sctp_paddrthlds$get
        value: |-
          sctp_paddrthlds$get {
          spt_assoc_id int32
          spt_address sctp_thlds_address
          spt_pathmaxrxt const[0, int16]
          spt_pathpfthld const[0, int16]
          }
        why: the thresholds are only filled in
        code: include/uapi/linux/sctp.h sctp_paddrthlds 8b7cfd9c
      - kind: handle
        name: sctp_paddrthlds$get.spt_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds c3a3ca1c
      - kind: set
        name: getsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp
        value: ptr[inout, sctp_paddrthlds$get]
        why: the old struct
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds 6627c65e
      - kind: declare
        name: sctp_paddrthlds_v2$get
        value: |-
          sctp_paddrthlds_v2$get {
          spt_assoc_id int32
          spt_address sctp_thlds_address
          spt_pathmaxrxt const[0, int16]
          spt_pathpfthld const[0, int16]
          spt_pathcpthld const[0, int16]
          }
        why: the thresholds are only filled in
        code: include/uapi/linux/sctp.h sctp_paddrthlds_v2 0fbd28c1
      - kind: handle
        name: sctp_paddrthlds_v2$get.spt_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds c3a3ca1c
      - kind: set
        name: getsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp
        value: ptr[inout, sctp_paddrthlds_v2$get]
        why: the new struct
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds 6627c65e
      - kind: declare
        name: sctp_assoc_stats
        value: |-
          sctp_assoc_stats {
          sas_assoc_id int32
          sas_obs_rto_ipaddr array[const[0, int64], 16]
          sas_maxrto const[0, int64]
          sas_isacks const[0, int64]
          sas_osacks const[0, int64]
          sas_opackets const[0, int64]
          sas_ipackets const[0, int64]
          sas_rtxchunks const[0, int64]
          sas_outofseqtsns const[0, int64]
          sas_idupchunks const[0, int64]
          sas_gapcnt const[0, int64]
          sas_ouodchunks const[0, int64]
          sas_iuodchunks const[0, int64]
          sas_oodchunks const[0, int64]
          sas_iodchunks const[0, int64]
          sas_octrlchunks const[0, int64]
          sas_ictrlchunks const[0, int64]
          }
        why: only the id is an input
        code: include/uapi/linux/sctp.h sctp_assoc_stats ed010167
      - kind: handle
        name: sctp_assoc_stats.sas_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 529d648f
      - kind: set
        name: getsockopt$SCTP_GET_ASSOC_STATS_inet6_sctp
        value: ptr[inout, sctp_assoc_stats]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 2d598f76
      - kind: set
        name: getsockopt$SCTP_RECVRCVINFO_inet6_sctp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/sctp/socket.c sctp_getsockopt_recvrcvinfo 5e099a14
      - kind: set
        name: getsockopt$SCTP_RECVNXTINFO_inet6_sctp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/sctp/socket.c sctp_getsockopt_recvnxtinfo 5e099a14
      - kind: set
        name: getsockopt$SCTP_PR_SUPPORTED_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_pr_supported 29159c94
      - kind: declare
        name: sctp_default_prinfo$get
        value: |-
          sctp_default_prinfo$get {
          pr_assoc_id int32
          pr_value const[0, int32]
          pr_policy const[0, int16]
          }
        why: value and policy are only filled in
        code: include/uapi/linux/sctp.h sctp_default_prinfo 4dc2e382
      - kind: handle
        name: sctp_default_prinfo$get.pr_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_default_prinfo 25820526
      - kind: set
        name: getsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp
        value: ptr[inout, sctp_default_prinfo$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_default_prinfo c2013347
      - kind: declare
        name: sctp_prstatus_policies
        value: sctp_prstatus_policies = SCTP_PR_SCTP_TTL, SCTP_PR_SCTP_RTX, SCTP_PR_SCTP_PRIO, SCTP_PR_SCTP_ALL
        why: one policy or all, but not none
        code: net/sctp/socket.c sctp_getsockopt_pr_assocstatus 4f4b305e
      - kind: declare
        name: sctp_prstatus
        value: |-
          sctp_prstatus {
          sprstat_assoc_id int32
          sprstat_sid int16[0:10]
          sprstat_policy flags[sctp_prstatus_policies, int16]
          sprstat_abandoned_unsent const[0, int64]
          sprstat_abandoned_sent const[0, int64]
          }
        why: a stream and a policy; the counters are filled in
        code: include/uapi/linux/sctp.h sctp_prstatus d90227b2
      - kind: handle
        name: sctp_prstatus.sprstat_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_pr_assocstatus 8a0aec13
      - kind: set
        name: getsockopt$SCTP_PR_ASSOC_STATUS_inet6_sctp
        value: ptr[inout, sctp_prstatus]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_pr_assocstatus ff1e278d
      - kind: set
        name: getsockopt$SCTP_PR_STREAM_STATUS_inet6_sctp
        value: ptr[inout, sctp_prstatus]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_pr_streamstatus ff1e278d
      - kind: set
        name: getsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_reconfig_supported 29159c94
      - kind: set
        name: getsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_enable_strreset 29159c94
      - kind: set
        name: getsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_scheduler 29159c94
      - kind: declare
        name: sctp_stream_value$get
        value: |-
          sctp_stream_value$get {
          assoc_id int32
          stream_id int16[0:10]
          stream_value const[0, int16]
          }
        why: a stream's index; the value is filled in
        code: include/uapi/linux/sctp.h sctp_stream_value 22da4ec3
      - kind: handle
        name: sctp_stream_value$get.assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_scheduler_value 36df8cfb
      - kind: set
        name: getsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp
        value: ptr[inout, sctp_stream_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_scheduler_value 29159c94
      - kind: set
        name: getsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_interleaving_supported 29159c94
      - kind: set
        name: getsockopt$SCTP_REUSE_PORT_inet6_sctp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/sctp/socket.c sctp_getsockopt_reuse_port 5e099a14
      - kind: declare
        name: sctp_event_types
        value: sctp_event_types = SCTP_DATA_IO_EVENT, SCTP_ASSOC_CHANGE, SCTP_PEER_ADDR_CHANGE, SCTP_SEND_FAILED, SCTP_REMOTE_ERROR, SCTP_SHUTDOWN_EVENT, SCTP_PARTIAL_DELIVERY_EVENT, SCTP_ADAPTATION_INDICATION, SCTP_AUTHENTICATION_EVENT, SCTP_SENDER_DRY_EVENT, SCTP_STREAM_RESET_EVENT, SCTP_ASSOC_RESET_EVENT, SCTP_STREAM_CHANGE_EVENT, SCTP_SEND_FAILED_EVENT
        why: the notification types from SCTP_SN_TYPE_BASE to SCTP_SN_TYPE_MAX
        code: net/sctp/socket.c sctp_getsockopt_event cc9f4410
      - kind: declare
        name: sctp_event$get
        value: |-
          sctp_event$get {
          se_assoc_id int32
          se_type flags[sctp_event_types, int16]
          se_on const[0, int8]
          }
        why: se_on is only filled in
        code: include/uapi/linux/sctp.h sctp_event 5389d85d
      - kind: handle
        name: sctp_event$get.se_assoc_id
        value: an SCTP association
        why: looked up by id
        code: net/sctp/socket.c sctp_getsockopt_event c0ec80bc
      - kind: set
        name: getsockopt$SCTP_EVENT_inet6_sctp
        value: ptr[inout, sctp_event$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_event 508d1cd2
      - kind: set
        name: getsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_asconf_supported 29159c94
      - kind: set
        name: getsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_auth_supported 29159c94
      - kind: set
        name: getsockopt$SCTP_ECN_SUPPORTED_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_ecn_supported 29159c94
      - kind: set
        name: getsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp
        value: ptr[inout, sctp_assoc_value$get]
        why: copied in and back
        code: net/sctp/socket.c sctp_getsockopt_pf_expose 29159c94
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [getsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp, getsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp]
    layout: e3b0c442
    units: [net/sctp/ipv6.c, net/sctp/socket.c]
    statements:
      - kind: declare
        name: sctp_peer_storage
        value: |-
          sctp_peer_storage [
          in4 sockaddr_in
          in6 sockaddr_in6
          any array[const[0, int64], 16]
          ]
        why: a peer's address or none, in the 128 bytes of a sockaddr_storage
        code: net/sctp/socket.c sctp_getsockopt_encap_port 8e16c4aa
      - kind: declare
        name: sctp_udpencaps$get
        value: |-
          sctp_udpencaps$get {
          sue_assoc_id int32
          sue_address sctp_peer_storage
          sue_port const[0, int16]
          }
        why: the layout; the port is only filled in
        code: include/uapi/linux/sctp.h sctp_udpencaps bae30f33
      - kind: set
        name: getsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp
        value: ptr[inout, sctp_udpencaps$get]
        why: copied in and back out
        code: net/sctp/socket.c sctp_getsockopt_encap_port f6c26718
      - kind: handle
        name: sctp_udpencaps$get.sue_assoc_id
        value: an SCTP association
        why: looked up by its id
        code: net/sctp/socket.c sctp_getsockopt_encap_port 57be5549
      - kind: declare
        name: sctp_probeinterval$get
        value: |-
          sctp_probeinterval$get {
          spi_assoc_id int32
          spi_address sctp_peer_storage
          spi_interval const[0, int32]
          }
        why: the layout; the interval is only filled in
        code: include/uapi/linux/sctp.h sctp_probeinterval 9e555ac9
      - kind: set
        name: getsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp
        value: ptr[inout, sctp_probeinterval$get]
        why: copied in and back out
        code: net/sctp/socket.c sctp_getsockopt_probe_interval 29159c94
      - kind: handle
        name: sctp_probeinterval$get.spi_assoc_id
        value: an SCTP association
        why: looked up by its id
        code: net/sctp/socket.c sctp_getsockopt_probe_interval 14c5b737
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [bind$inet6_sctp, connect$inet6_sctp, accept$inet6_sctp, sendmsg$inet6_sctp, sendmsg$inet6_sctp.SCTP_INIT, sendmsg$inet6_sctp.SCTP_SNDRCV, sendmsg$inet6_sctp.SCTP_SNDINFO, sendmsg$inet6_sctp.SCTP_PRINFO, sendmsg$inet6_sctp.SCTP_AUTHINFO, sendmsg$inet6_sctp.SCTP_DSTADDRV4, sendmsg$inet6_sctp.SCTP_DSTADDRV6, recvmsg$inet6_sctp, ioctl$SIOCINQ_inet6_sctp, setsockopt$SCTP_SOCKOPT_BINDX_ADD_inet6_sctp, setsockopt$SCTP_SOCKOPT_BINDX_REM_inet6_sctp, setsockopt$SCTP_SOCKOPT_CONNECTX_OLD_inet6_sctp, setsockopt$SCTP_SOCKOPT_CONNECTX_inet6_sctp, setsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp, setsockopt$SCTP_EVENTS_inet6_sctp, setsockopt$SCTP_AUTOCLOSE_inet6_sctp, setsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp, setsockopt$SCTP_DELAYED_SACK_inet6_sctp, setsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp, setsockopt$SCTP_INITMSG_inet6_sctp, setsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp, setsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp, setsockopt$SCTP_PRIMARY_ADDR_inet6_sctp, setsockopt$SCTP_SET_PEER_PRIMARY_ADDR_inet6_sctp, setsockopt$SCTP_NODELAY_inet6_sctp, setsockopt$SCTP_RTOINFO_inet6_sctp, setsockopt$SCTP_ASSOCINFO_inet6_sctp, setsockopt$SCTP_I_WANT_MAPPED_V4_ADDR_inet6_sctp, setsockopt$SCTP_MAXSEG_inet6_sctp, setsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp, setsockopt$SCTP_CONTEXT_inet6_sctp, setsockopt$SCTP_FRAGMENT_INTERLEAVE_inet6_sctp, setsockopt$SCTP_MAX_BURST_inet6_sctp, setsockopt$SCTP_AUTH_CHUNK_inet6_sctp, setsockopt$SCTP_HMAC_IDENT_inet6_sctp, setsockopt$SCTP_AUTH_KEY_inet6_sctp, setsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp, setsockopt$SCTP_AUTH_DELETE_KEY_inet6_sctp, setsockopt$SCTP_AUTH_DEACTIVATE_KEY_inet6_sctp, setsockopt$SCTP_AUTO_ASCONF_inet6_sctp, setsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp, setsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp, setsockopt$SCTP_RECVRCVINFO_inet6_sctp, setsockopt$SCTP_RECVNXTINFO_inet6_sctp, setsockopt$SCTP_PR_SUPPORTED_inet6_sctp, setsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp, setsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp, setsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp, setsockopt$SCTP_RESET_STREAMS_inet6_sctp, setsockopt$SCTP_RESET_ASSOC_inet6_sctp, setsockopt$SCTP_ADD_STREAMS_inet6_sctp, setsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp, setsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp, setsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp, setsockopt$SCTP_REUSE_PORT_inet6_sctp, setsockopt$SCTP_EVENT_inet6_sctp, setsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp, setsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp, setsockopt$SCTP_ECN_SUPPORTED_inet6_sctp, setsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp, setsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp, setsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp, getsockopt$SCTP_STATUS_inet6_sctp, getsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp, getsockopt$SCTP_EVENTS_inet6_sctp, getsockopt$SCTP_AUTOCLOSE_inet6_sctp, getsockopt$SCTP_SOCKOPT_PEELOFF_inet6_sctp, getsockopt$SCTP_SOCKOPT_PEELOFF_FLAGS_inet6_sctp, getsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp, getsockopt$SCTP_DELAYED_SACK_inet6_sctp, getsockopt$SCTP_INITMSG_inet6_sctp, getsockopt$SCTP_GET_PEER_ADDRS_inet6_sctp, getsockopt$SCTP_GET_LOCAL_ADDRS_inet6_sctp, getsockopt$SCTP_SOCKOPT_CONNECTX3_inet6_sctp, getsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp, getsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp, getsockopt$SCTP_PRIMARY_ADDR_inet6_sctp, getsockopt$SCTP_NODELAY_inet6_sctp, getsockopt$SCTP_RTOINFO_inet6_sctp, getsockopt$SCTP_ASSOCINFO_inet6_sctp, getsockopt$SCTP_I_WANT_MAPPED_V4_ADDR_inet6_sctp, getsockopt$SCTP_MAXSEG_inet6_sctp, getsockopt$SCTP_GET_PEER_ADDR_INFO_inet6_sctp, getsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp, getsockopt$SCTP_CONTEXT_inet6_sctp, getsockopt$SCTP_FRAGMENT_INTERLEAVE_inet6_sctp, getsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp, getsockopt$SCTP_MAX_BURST_inet6_sctp, getsockopt$SCTP_HMAC_IDENT_inet6_sctp, getsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp, getsockopt$SCTP_PEER_AUTH_CHUNKS_inet6_sctp, getsockopt$SCTP_LOCAL_AUTH_CHUNKS_inet6_sctp, getsockopt$SCTP_GET_ASSOC_NUMBER_inet6_sctp, getsockopt$SCTP_GET_ASSOC_ID_LIST_inet6_sctp, getsockopt$SCTP_AUTO_ASCONF_inet6_sctp, getsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp, getsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp, getsockopt$SCTP_GET_ASSOC_STATS_inet6_sctp, getsockopt$SCTP_RECVRCVINFO_inet6_sctp, getsockopt$SCTP_RECVNXTINFO_inet6_sctp, getsockopt$SCTP_PR_SUPPORTED_inet6_sctp, getsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp, getsockopt$SCTP_PR_ASSOC_STATUS_inet6_sctp, getsockopt$SCTP_PR_STREAM_STATUS_inet6_sctp, getsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp, getsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp, getsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp, getsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp, getsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp, getsockopt$SCTP_REUSE_PORT_inet6_sctp, getsockopt$SCTP_EVENT_inet6_sctp, getsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp, getsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp, getsockopt$SCTP_ECN_SUPPORTED_inet6_sctp, getsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp, getsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp, getsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp]
    units: [net/sctp/ipv6.c, net/sctp/socket.c]
    statements:
      - kind: declare
        name: inet6_sctp_assoc_id
        value: resource inet6_sctp_assoc_id[int32]
        why: the id of a new association
        code: net/sctp/socket.c sctp_getsockopt_connectx3 976596e7
      - kind: set
        name: accept$inet6_sctp.result
        value: sock_inet6_sctp
        why: returns the accepted socket
        code: net/sctp/ipv6.c inet6_seqpacket_ops e9aa13e0
      - kind: set
        name: setsockopt$SCTP_SOCKOPT_CONNECTX_inet6_sctp.result
        value: inet6_sctp_assoc_id
        why: returns the new id
        code: net/sctp/socket.c sctp_setsockopt_connectx e3d7a5e7
      - kind: set
        name: sctp_getaddrs_old.assoc_id
        value: inet6_sctp_assoc_id (out)
        why: writes the new id to the first field
        code: net/sctp/socket.c sctp_getsockopt_connectx3 976596e7
      - kind: set
        name: sctp_assoc_ids.gaids_assoc_id
        value: array[inet6_sctp_assoc_id, 1:8] (out)
        why: gives out the ids
        code: net/sctp/socket.c sctp_getsockopt_assoc_ids 088bc044
      - kind: set
        name: sctp_sndrcvinfo.sinfo_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_default_send_param 39f2a0d9
      - kind: set
        name: sctp_sndrcvinfo$default.sinfo_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_default_send_param 39f2a0d9
      - kind: set
        name: sctp_sndinfo.snd_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_default_sndinfo 6c4cb1b7
      - kind: set
        name: sctp_sndinfo$default.snd_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_default_sndinfo 6c4cb1b7
      - kind: set
        name: sctp_paddrparams.spp_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_peer_addr_params fb3d5540
      - kind: set
        name: inet6_sctp_paddrparams_old.spp_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_peer_addr_params fb3d5540
      - kind: set
        name: sctp_sack_info.sack_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: an association's id
        code: include/uapi/linux/sctp.h sctp_sack_info b7288e22
      - kind: set
        name: sctp_assoc_value.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_context b5622a0b
      - kind: set
        name: sctp_assoc_value$maxseg.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: a form of the struct whose field is looked up here
        code: net/sctp/socket.c sctp_setsockopt_context b5622a0b
      - kind: set
        name: sctp_assoc_value$bool.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: a form of the struct whose field is looked up here
        code: net/sctp/socket.c sctp_setsockopt_context b5622a0b
      - kind: set
        name: sctp_assoc_value$strreset.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: a form of the struct whose field is looked up here
        code: net/sctp/socket.c sctp_setsockopt_context b5622a0b
      - kind: set
        name: sctp_assoc_value$sched.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: a form of the struct whose field is looked up here
        code: net/sctp/socket.c sctp_setsockopt_context b5622a0b
      - kind: set
        name: sctp_assoc_value$onoff.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_asconf_supported b5622a0b
      - kind: set
        name: sctp_assoc_value$pf_expose.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_pf_expose b5622a0b
      - kind: set
        name: sctp_prim.ssp_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: finds the transport by it
        code: net/sctp/socket.c sctp_setsockopt_primary_addr c85efa46
      - kind: set
        name: sctp_setpeerprim.sspp_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_peer_primary_addr 67b218f0
      - kind: set
        name: sctp_rtoinfo.srto_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_rtoinfo cb780b47
      - kind: set
        name: sctp_assocparams.sasoc_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_associnfo fe5fd41b
      - kind: set
        name: sctp_authkey.sca_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_auth_key 9bbcdd35
      - kind: set
        name: sctp_authkeyid.scact_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_active_key f06de6bc
      - kind: set
        name: sctp_paddrthlds.spt_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_paddr_thresholds a77b37a6
      - kind: set
        name: sctp_paddrthlds_v2.spt_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_paddr_thresholds a77b37a6
      - kind: set
        name: sctp_default_prinfo.pr_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_default_prinfo d64ae5b6
      - kind: set
        name: sctp_reset_streams.srs_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_reset_streams ecff32fb
      - kind: set
        name: setsockopt$SCTP_RESET_ASSOC_inet6_sctp
        value: ptr[in, inet6_sctp_assoc_id]
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_reset_assoc ba96c0d1
      - kind: set
        name: sctp_add_streams.sas_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_add_streams e532f8ef
      - kind: set
        name: sctp_stream_value.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_scheduler_value b5622a0b
      - kind: set
        name: sctp_event.se_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_event b62a1c8d
      - kind: set
        name: sctp_udpencaps.sue_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_encap_port db4e8cf0
      - kind: set
        name: sctp_probeinterval.spi_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_setsockopt_probe_interval 6a8c822d
      - kind: set
        name: sctp_status.sstat_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 4b2a13b3
      - kind: set
        name: sctp_paddrinfo.spinfo_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: finds the transport by it
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_info 0b9e28d8
      - kind: set
        name: sctp_peeloff_arg_t.associd
        value: inet6_sctp_assoc_id (in)
        why: the association to peel off
        code: net/sctp/socket.c sctp_getsockopt_peeloff bdfbacea
      - kind: set
        name: sctp_paddrparams$get.spp_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 8574605a
      - kind: set
        name: sctp_sack_info$get.sack_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_delayed_ack 179b93e4
      - kind: set
        name: sctp_assoc_value$get.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_context 36df8cfb
      - kind: set
        name: sctp_getaddrs.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_peer_addrs d1ef765c
      - kind: set
        name: sctp_prim$get.ssp_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_primary_addr defc6f47
      - kind: set
        name: sctp_sndrcvinfo$get.sinfo_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_default_send_param 0f20a1b4
      - kind: set
        name: sctp_sndinfo$get.snd_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_default_sndinfo 9cb0ea13
      - kind: set
        name: sctp_rtoinfo$get.srto_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_rtoinfo 4d72f57f
      - kind: set
        name: sctp_assocparams$get.sasoc_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_associnfo be6360d2
      - kind: set
        name: sctp_authkeyid$get.scact_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_active_key 2d4b4af7
      - kind: set
        name: sctp_authchunks.gauth_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_peer_auth_chunks 08a33af7
      - kind: set
        name: sctp_paddrthlds$get.spt_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds c3a3ca1c
      - kind: set
        name: sctp_paddrthlds_v2$get.spt_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds c3a3ca1c
      - kind: set
        name: sctp_assoc_stats.sas_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 529d648f
      - kind: set
        name: sctp_default_prinfo$get.pr_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_default_prinfo 25820526
      - kind: set
        name: sctp_prstatus.sprstat_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_pr_assocstatus 8a0aec13
      - kind: set
        name: sctp_stream_value$get.assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_scheduler_value 36df8cfb
      - kind: set
        name: sctp_event$get.se_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_event c0ec80bc
      - kind: set
        name: sctp_udpencaps$get.sue_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_encap_port 57be5549
      - kind: set
        name: sctp_probeinterval$get.spi_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks it up
        code: net/sctp/socket.c sctp_getsockopt_probe_interval 14c5b737
      - kind: set
        name: inet6_sctp_get_paddrparams_old.spp_assoc_id
        value: inet6_sctp_assoc_id (in)
        why: looks up the association by this id
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 8574605a
