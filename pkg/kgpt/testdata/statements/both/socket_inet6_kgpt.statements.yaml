# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$IP_MULTICAST_IF_inet6_dccp, setsockopt$IP_MULTICAST_IF_inet6_udp, setsockopt$IP_MULTICAST_IF_inet6_udplite, setsockopt$IP_MULTICAST_IF_inet6_sctp, setsockopt$IP_MULTICAST_IF_inet6_icmpv6, setsockopt$IP_MULTICAST_IF_inet6_l2tp]
    layout: 43246be3
    units: [net/dccp/ipv6.c, net/ipv4/ip_sockglue.c, net/ipv4/devinet.c, net/ipv6/af_inet6.c, net/sctp/ipv6.c, net/ipv6/raw.c, net/l2tp/l2tp_ip6.c]
    statements: []
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$inet6_dccp.IP_PKTINFO, sendmsg$inet6_sctp.IP_PKTINFO, sendmsg$inet6_icmpv6.IP_PKTINFO, sendmsg$inet6_raw.IP_PKTINFO, sendmsg$inet6_l2tp.IP_PKTINFO]
    layout: ccfd490d
    units: [net/dccp/ipv6.c, net/ipv4/ip_sockglue.c, net/ipv4/udp.c, net/sctp/ipv6.c, net/ipv6/raw.c, net/l2tp/l2tp_ip6.c]
    statements:
      - kind: set
        name: in_pktinfo.ipi_ifindex
        value: ifindex
        why: becomes the outgoing interface
        code: net/ipv4/ip_sockglue.c ip_cmsg_send c6dea4e7
  - by: model
    model: recorded
    stage: types
    about: [connect$inet6_sctp, sendmsg$inet6_sctp.payload, sendmsg$inet6_sctp.SO_MARK, sendmsg$inet6_sctp.SCM_TXTIME, sendmsg$inet6_sctp.SCM_RIGHTS, sendmsg$inet6_sctp.SCM_CREDENTIALS, sendmsg$inet6_sctp.UDP_SEGMENT, sendmsg$inet6_sctp.IP_RETOPTS, sendmsg$inet6_sctp.IP_TTL, sendmsg$inet6_sctp.IP_TOS, sendmsg$inet6_sctp.IP_PROTOCOL, sendmsg$inet6_sctp.SCTP_INIT, setsockopt$SCTP_INITMSG_inet6_sctp, sendmsg$inet6_sctp.SCTP_SNDRCV, setsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp, getsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp, sendmsg$inet6_sctp.SCTP_SNDINFO, setsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp, getsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp, sendmsg$inet6_sctp.SCTP_PRINFO, sendmsg$inet6_sctp.SCTP_AUTHINFO, sendmsg$inet6_sctp.SCTP_DSTADDRV4, sendmsg$inet6_sctp.SCTP_DSTADDRV6, setsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp]
    layout: c77998bd
    units: [net/sctp/ipv6.c, net/sctp/socket.c, net/ipv6/addrconf_core.c, net/sctp/input.c, net/sctp/protocol.c, net/sctp/associola.c, net/sctp/ulpevent.c, net/ipv4/af_inet.c, net/ipv4/tcp.c, net/core/skbuff.c, net/ipv4/tcp_input.c, net/ipv4/udp.c, net/ipv4/ip_output.c, net/sctp/sm_make_chunk.c, net/core/sock.c, net/ipv4/ip_sockglue.c, net/sctp/stream.c, net/sctp/chunk.c, net/sctp/stream_interleave.c]
    statements:
      - kind: declare
        name: inet6_sctp_stream_ids
        value: inet6_sctp_stream_ids = 0, 1, 2, 3, 9, 10
        why: a stream number indexes the association's few streams
        code: include/net/sctp/structs.h sctp_stream_out 3ace375b
      - kind: set
        name: sctp_sndrcvinfo.sinfo_stream
        value: flags[inet6_sctp_stream_ids, int16]
        why: selects the outgoing stream
        code: net/sctp/socket.c sctp_sendmsg_parse 0d523b98
      - kind: set
        name: sctp_sndrcvinfo.sinfo_ssn
        value: const[0, int16]
        why: not taken from the cmsg, only reported on receive
        code: net/sctp/socket.c sctp_sendmsg_parse 836a2f62
      - kind: set
        name: sctp_sndrcvinfo.sinfo_tsn
        value: const[0, int32]
        why: not taken from the cmsg, only reported on receive
        code: net/sctp/socket.c sctp_sendmsg_parse 836a2f62
      - kind: set
        name: sctp_sndrcvinfo.sinfo_cumtsn
        value: const[0, int32]
        why: not taken from the cmsg, only reported on receive
        code: net/sctp/socket.c sctp_sendmsg_parse 836a2f62
      - kind: set
        name: sctp_sndrcvinfo_default_send_param.sinfo_stream
        value: flags[inet6_sctp_stream_ids, int16]
        why: the default stream
        code: net/sctp/socket.c sctp_setsockopt_default_send_param 90c4157f
      - kind: set
        name: sctp_sndrcvinfo_default_send_param.sinfo_ssn
        value: const[0, int16]
        why: not among the defaults that are stored
        code: net/sctp/socket.c sctp_setsockopt_default_send_param c3cce710
      - kind: set
        name: sctp_sndrcvinfo_default_send_param.sinfo_tsn
        value: const[0, int32]
        why: not among the defaults that are stored
        code: net/sctp/socket.c sctp_setsockopt_default_send_param c3cce710
      - kind: set
        name: sctp_sndrcvinfo_default_send_param.sinfo_cumtsn
        value: const[0, int32]
        why: not among the defaults that are stored
        code: net/sctp/socket.c sctp_setsockopt_default_send_param c3cce710
      - kind: set
        name: sctp_sndrcvinfo_default_send_param_2.sinfo_stream
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_default_send_param 5bda50ff
      - kind: set
        name: sctp_sndrcvinfo_default_send_param_2.sinfo_ssn
        value: const[0, int16]
        why: only the association id is read
        code: net/sctp/socket.c sctp_getsockopt_default_send_param 0f20a1b4
      - kind: set
        name: sctp_sndrcvinfo_default_send_param_2.sinfo_ppid
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_default_send_param 3a8c038f
      - kind: set
        name: sctp_sndrcvinfo_default_send_param_2.sinfo_context
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_default_send_param dadb5f95
      - kind: set
        name: sctp_sndrcvinfo_default_send_param_2.sinfo_timetolive
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_default_send_param 3cc676ec
      - kind: set
        name: sctp_sndrcvinfo_default_send_param_2.sinfo_tsn
        value: const[0, int32]
        why: only the association id is read
        code: net/sctp/socket.c sctp_getsockopt_default_send_param 0f20a1b4
      - kind: set
        name: sctp_sndrcvinfo_default_send_param_2.sinfo_cumtsn
        value: const[0, int32]
        why: only the association id is read
        code: net/sctp/socket.c sctp_getsockopt_default_send_param 0f20a1b4
      - kind: set
        name: sctp_sndinfo.snd_sid
        value: flags[inet6_sctp_stream_ids, int16]
        why: selects the outgoing stream
        code: net/sctp/socket.c sctp_sendmsg_parse 62382523
      - kind: set
        name: sctp_sndinfo_default.snd_sid
        value: flags[inet6_sctp_stream_ids, int16]
        why: the default stream
        code: net/sctp/socket.c sctp_setsockopt_default_sndinfo d623219f
      - kind: set
        name: sctp_sndinfo_default_2.snd_sid
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_default_sndinfo 3c131f07
      - kind: set
        name: sctp_sndinfo_default_2.snd_ppid
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_default_sndinfo 9366c694
      - kind: set
        name: sctp_sndinfo_default_2.snd_context
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_default_sndinfo fd540dd5
      - kind: declare
        name: inet6_sctp_key_numbers
        value: inet6_sctp_key_numbers = 0, 1, 2, 3
        why: ids of shared keys, chosen by the user
        code: net/sctp/socket.c sctp_sendmsg_update_sinfo 5965a281
      - kind: set
        name: sctp_authinfo.auth_keynumber
        value: flags[inet6_sctp_key_numbers, int16]
        why: the id of the key to send with
        code: net/sctp/socket.c sctp_sendmsg_update_sinfo 5965a281
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_DSTADDRV4
        value: ipv4_addr
        why: copied as an in_addr
        code: net/sctp/socket.c sctp_sendmsg_new_asoc a9c00919
      - kind: set
        name: sendmsg$inet6_sctp.SCTP_DSTADDRV6
        value: ipv6_addr
        why: copied as an in6_addr
        code: net/sctp/socket.c sctp_sendmsg_new_asoc 863734c0
      - kind: set
        name: setsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_disable_fragments 1215c55c
      - kind: set
        name: sendmsg$inet6_sctp.IP_TTL
        value: int32[1:255]
        why: the range that is accepted
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 69ab6471
      - kind: set
        name: sendmsg$inet6_sctp.IP_TOS
        value: int32[0:255]
        why: the range that is accepted
        code: net/ipv4/ip_sockglue.c ip_cmsg_send d050bf99
      - kind: set
        name: sendmsg$inet6_sctp.SCM_RIGHTS
        value: array[fd]
        why: descriptors by the interface, though ignored here
        code: net/core/sock.c __sock_cmsg_send b95fcc44
      - kind: declare
        name: ucred
        value: |-
          ucred {
          pid pid
          uid uid
          gid gid
          }
        why: what SCM_CREDENTIALS carries
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: set
        name: sendmsg$inet6_sctp.SCM_CREDENTIALS
        value: ucred
        why: credentials by the interface, though ignored here
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: declare
        name: inet6_sctp_ipopt_short_types
        value: inet6_sctp_ipopt_short_types = IPOPT_END, IPOPT_NOOP
        why: IP options of one byte
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet6_sctp_ipopt_route_types
        value: inet6_sctp_ipopt_route_types = IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: IP options that hold addresses
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet6_sctp_ipopt_other_types
        value: inet6_sctp_ipopt_other_types = IPOPT_TIMESTAMP, IPOPT_RA, IPOPT_CIPSO, IPOPT_SEC, IPOPT_SID
        why: the other IP options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet6_sctp_ipopt_route
        value: |-
          inet6_sctp_ipopt_route {
          type flags[inet6_sctp_ipopt_route_types, int8]
          length bytesize[parent, int8]
          pointer int8[4:40]
          addrs array[ipv4_addr, 1:9]
          } [packed]
        why: a route option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet6_sctp_ipopt_other
        value: |-
          inet6_sctp_ipopt_other {
          type flags[inet6_sctp_ipopt_other_types, int8]
          length bytesize[parent, int8]
          data array[int8, 0:38]
          } [packed]
        why: type, length and data
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet6_sctp_ipopt
        value: |-
          inet6_sctp_ipopt [
          single flags[inet6_sctp_ipopt_short_types, int8]
          route inet6_sctp_ipopt_route
          other inet6_sctp_ipopt_other
          ] [varlen]
        why: one IP option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: set
        name: sendmsg$inet6_sctp.IP_RETOPTS
        value: array[inet6_sctp_ipopt, 0:4]
        why: parsed as up to 40 bytes of IP options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$SCTP_EVENTS_inet6_sctp, setsockopt$SCTP_AUTOCLOSE_inet6_sctp, setsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp, getsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp, setsockopt$SCTP_DELAYED_SACK_inet6_sctp, getsockopt$SCTP_DELAYED_SACK_inet6_sctp, setsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp, setsockopt$SCTP_NODELAY_inet6_sctp, setsockopt$SCTP_RTOINFO_inet6_sctp, getsockopt$SCTP_RTOINFO_inet6_sctp, setsockopt$SCTP_ASSOCINFO_inet6_sctp, getsockopt$SCTP_ASSOCINFO_inet6_sctp]
    layout: 4e6ddd3e
    units: [net/sctp/ipv6.c, net/sctp/socket.c, net/sctp/bind_addr.c, net/ipv6/addrconf_core.c, net/sctp/input.c, net/sctp/associola.c]
    statements:
      - kind: set
        name: setsockopt$SCTP_EVENTS_inet6_sctp
        value: ptr[in, array[bool8, 1:14]]
        why: one on/off byte per event, at most the size of sctp_event_subscribe
        code: net/sctp/socket.c sctp_setsockopt_events c067ca9d
      - kind: set
        name: setsockopt$SCTP_NODELAY_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_nodelay e53f1ea6
      - kind: set
        name: setsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp
        value: ptr[in, int32[0:131072]]
        why: at most half of the receive buffer
        code: net/sctp/socket.c sctp_setsockopt_partial_delivery_point 872d0b40
      - kind: set
        name: sctp_paddrparams$get.spp_hbinterval
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params cb74fba5
      - kind: set
        name: sctp_paddrparams$get.spp_pathmtu
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 370d2469
      - kind: set
        name: sctp_paddrparams$get.spp_pathmaxrxt
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params cca3f6b8
      - kind: set
        name: sctp_paddrparams$get.spp_sackdelay
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 83aa983e
      - kind: set
        name: sctp_paddrparams$get.spp_ipv6_flowlabel
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 8a7dabec
      - kind: set
        name: sctp_paddrparams$get.spp_dscp
        value: const[0, int8]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params 4ecbd2e6
      - kind: set
        name: getsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp
        value: ptr[inout, sctp_paddrparams$get]
        why: reads only the address and the association id
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_params e9f7367d
      - kind: declare
        name: sctp_sack_freqs
        value: sctp_sack_freqs = 0, 1, 2, 3, 8
        why: 0 keeps the value, 1 disables delayed acks, more is a frequency
        code: net/sctp/socket.c sctp_apply_asoc_delayed_ack f19905d0
      - kind: set
        name: sctp_sack_info.sack_freq
        value: flags[sctp_sack_freqs, int32]
        why: 0, 1 and larger values take different paths
        code: net/sctp/socket.c sctp_apply_asoc_delayed_ack f19905d0
      - kind: set
        name: sctp_sack_info$get.sack_delay
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_delayed_ack 33d4ccca
      - kind: set
        name: sctp_sack_info$get.sack_freq
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_delayed_ack afab9fe4
      - kind: set
        name: getsockopt$SCTP_DELAYED_SACK_inet6_sctp
        value: ptr[inout, sctp_sack_info$get]
        why: reads only the association id
        code: net/sctp/socket.c sctp_getsockopt_delayed_ack 179b93e4
      - kind: set
        name: sctp_rtoinfo$get.srto_initial
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_rtoinfo 1d97a69f
      - kind: set
        name: sctp_rtoinfo$get.srto_max
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_rtoinfo 7ded25aa
      - kind: set
        name: sctp_rtoinfo$get.srto_min
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_rtoinfo 54d5ea59
      - kind: set
        name: getsockopt$SCTP_RTOINFO_inet6_sctp
        value: ptr[inout, sctp_rtoinfo$get]
        why: reads only the association id
        code: net/sctp/socket.c sctp_getsockopt_rtoinfo 4d72f57f
      - kind: set
        name: sctp_assocparams.sasoc_number_peer_destinations
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_associnfo 26a9c208
      - kind: set
        name: sctp_assocparams.sasoc_peer_rwnd
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_associnfo 4ecb633f
      - kind: set
        name: sctp_assocparams.sasoc_local_rwnd
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_associnfo 91c87484
      - kind: set
        name: sctp_assocparams$get.sasoc_asocmaxrxt
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_associnfo 752da842
      - kind: set
        name: sctp_assocparams$get.sasoc_cookie_life
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_associnfo 05b45fad
      - kind: set
        name: getsockopt$SCTP_ASSOCINFO_inet6_sctp
        value: ptr[inout, sctp_assocparams$get]
        why: reads only the association id
        code: net/sctp/socket.c sctp_getsockopt_associnfo be6360d2
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$SCTP_MAXSEG_inet6_sctp, setsockopt$SCTP_CONTEXT_inet6_sctp, setsockopt$SCTP_MAX_BURST_inet6_sctp, getsockopt$SCTP_MAXSEG_inet6_sctp, getsockopt$SCTP_CONTEXT_inet6_sctp, getsockopt$SCTP_MAX_BURST_inet6_sctp, getsockopt$SCTP_PR_SUPPORTED_inet6_sctp, getsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp, getsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp, getsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp, getsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp, getsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp, getsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp, getsockopt$SCTP_ECN_SUPPORTED_inet6_sctp, getsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp, setsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp, setsockopt$SCTP_AUTH_KEY_inet6_sctp, setsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp, setsockopt$SCTP_AUTH_DELETE_KEY_inet6_sctp, setsockopt$SCTP_AUTH_DEACTIVATE_KEY_inet6_sctp, getsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp, setsockopt$SCTP_AUTO_ASCONF_inet6_sctp, setsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp, setsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp, getsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp, getsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp, setsockopt$SCTP_RECVRCVINFO_inet6_sctp]
    layout: bf3c7df9
    units: [net/sctp/ipv6.c, net/sctp/socket.c, net/sctp/auth.c, net/sctp/bind_addr.c, net/ipv6/addrconf_core.c, net/sctp/input.c]
    statements:
      - kind: set
        name: sctp_assoc_value$fragsize.assoc_value
        value: int32[0:65516]
        why: 0, or a size up to SCTP_MAX_CHUNK_LEN less the chunk header
        code: net/sctp/socket.c sctp_setsockopt_maxseg 130c87f6
      - kind: set
        name: setsockopt$SCTP_MAXSEG_inet6_sctp
        value: ptr[in, sctp_assoc_value$fragsize]
        why: the value is a fragment size
        code: net/sctp/socket.c sctp_setsockopt_maxseg 2319e639
      - kind: set
        name: sctp_assoc_value_maxseg.assoc_value
        value: const[0, int32]
        why: only filled in, by all of these getsockopts
        code: net/sctp/socket.c sctp_getsockopt_maxseg b46820a2
      - kind: declare
        name: sctp_key_numbers
        value: sctp_key_numbers = 0, 1, 2, 3
        why: numbers that the user picks and keys are looked up by
        code: net/sctp/auth.c sctp_auth_set_active_key 03e75aff
      - kind: set
        name: sctp_authkey.sca_keynumber
        value: flags[sctp_key_numbers, int16]
        why: the key to add or replace
        code: net/sctp/auth.c sctp_auth_set_key 3d7cc469
      - kind: set
        name: sctp_authkeyid.scact_keynumber
        value: flags[sctp_key_numbers, int16]
        why: must match an existing key
        code: net/sctp/auth.c sctp_auth_set_active_key 03e75aff
      - kind: set
        name: sctp_authkeyid$get.scact_keynumber
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_active_key fcab2a19
      - kind: set
        name: getsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp
        value: ptr[inout, sctp_authkeyid$get]
        why: only the association is read
        code: net/sctp/socket.c sctp_getsockopt_active_key 2d4b4af7
      - kind: set
        name: setsockopt$SCTP_AUTO_ASCONF_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_auto_asconf 61d9a6dd
      - kind: set
        name: setsockopt$SCTP_RECVRCVINFO_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_recvrcvinfo dc939af6
      - kind: set
        name: sctp_paddrthlds_v2$v1.spt_pathcpthld
        value: const[0, int16]
        why: not part of the first version
        code: net/sctp/socket.c sctp_setsockopt_paddr_thresholds 714ee0e2
      - kind: set
        name: setsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp
        value: ptr[in, sctp_paddrthlds_v2$v1]
        why: v2 is false
        code: net/sctp/socket.c sctp_setsockopt b6118796
      - kind: set
        name: sctp_paddrthlds_v2$get.spt_pathmaxrxt
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds a6e8562a
      - kind: set
        name: sctp_paddrthlds_v2$get.spt_pathpfthld
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds d62345f7
      - kind: set
        name: sctp_paddrthlds_v2$get.spt_pathcpthld
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_paddr_thresholds 6fc80f04
      - kind: set
        name: getsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp
        value: ptr[inout, sctp_paddrthlds_v2$get]
        why: the thresholds are output
        code: net/sctp/socket.c sctp_getsockopt 67d3f760
      - kind: set
        name: getsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp
        value: ptr[inout, sctp_paddrthlds_v2$get]
        why: the thresholds are output
        code: net/sctp/socket.c sctp_getsockopt 67d3f760 1
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$SCTP_RECVNXTINFO_inet6_sctp, setsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp, getsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp, setsockopt$SCTP_RESET_STREAMS_inet6_sctp, setsockopt$SCTP_ADD_STREAMS_inet6_sctp, setsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp, getsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp, setsockopt$SCTP_EVENT_inet6_sctp, getsockopt$SCTP_EVENT_inet6_sctp, setsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp, getsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp, setsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp, getsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp, getsockopt$SCTP_STATUS_inet6_sctp, getsockopt$SCTP_GET_PEER_ADDR_INFO_inet6_sctp, getsockopt$SCTP_GET_PEER_ADDRS_inet6_sctp, getsockopt$SCTP_GET_LOCAL_ADDRS_inet6_sctp, getsockopt$SCTP_SOCKOPT_CONNECTX3_inet6_sctp, getsockopt$SCTP_PEER_AUTH_CHUNKS_inet6_sctp, getsockopt$SCTP_LOCAL_AUTH_CHUNKS_inet6_sctp]
    layout: c9617bab
    units: [net/sctp/ipv6.c, net/sctp/socket.c, net/sctp/stream.c, net/sctp/sm_make_chunk.c, net/sctp/stream_sched.c, net/sctp/stream_sched_fc.c, net/sctp/stream_sched_prio.c, net/sctp/bind_addr.c, net/ipv6/addrconf_core.c, net/sctp/input.c, net/sctp/protocol.c, net/sctp/associola.c, net/sctp/ulpevent.c]
    statements:
      - kind: set
        name: setsockopt$SCTP_RECVNXTINFO_inet6_sctp
        value: ptr[in, bool32]
        why: on or off
        code: net/sctp/socket.c sctp_setsockopt_recvnxtinfo ebfded24
      - kind: set
        name: sctp_default_prinfo_2.pr_value
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_default_prinfo d1e5c9fc
      - kind: declare
        name: sctp_stream_numbers
        value: sctp_stream_numbers = 0, 1, 2, 3, 4, 9, 10
        why: a stream's number must be below the association's count
        code: net/sctp/stream.c sctp_send_reset_streams e71160f2
      - kind: set
        name: sctp_reset_streams.srs_stream_list
        value: array[flags[sctp_stream_numbers, int16]]
        why: the streams to reset
        code: net/sctp/stream.c sctp_send_reset_streams e71160f2
      - kind: set
        name: sctp_stream_value.stream_id
        value: flags[sctp_stream_numbers, int16]
        why: indexes the outgoing streams
        code: net/sctp/stream_sched_fc.c sctp_sched_wfq_set 56069800
      - kind: set
        name: sctp_stream_value_scheduler.stream_id
        value: flags[sctp_stream_numbers, int16]
        why: indexes the outgoing streams
        code: net/sctp/socket.c sctp_getsockopt_scheduler_value ae280cce
      - kind: set
        name: sctp_stream_value_scheduler.stream_value
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_scheduler_value 2b950515
      - kind: set
        name: sctp_event.se_on
        value: bool8
        why: on or off
        code: include/net/sctp/ulpevent.h sctp_ulpevent_type_set 03efc082
      - kind: set
        name: sctp_event$get.se_on
        value: const[0, int8]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_event 01bf60ff
      - kind: set
        name: getsockopt$SCTP_EVENT_inet6_sctp
        value: ptr[inout, sctp_event$get]
        why: reads the subscription
        code: net/sctp/socket.c sctp_getsockopt_event 01bf60ff
      - kind: declare
        name: sctp_encap_ports
        value: sctp_encap_ports = 0, 9899, 20000, 20001, 20002, 20003, 20004
        why: a remote UDP port, or 0 for no encapsulation
        code: net/sctp/socket.c sctp_setsockopt_encap_port 8f1319bf
      - kind: set
        name: sctp_udpencaps.sue_port
        value: flags[sctp_encap_ports, int16be]
        why: a port in network order
        code: net/sctp/socket.c sctp_setsockopt_encap_port 8f1319bf
      - kind: set
        name: sctp_udpencaps$get.sue_port
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_encap_port 541e3eff
      - kind: set
        name: getsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp
        value: ptr[inout, sctp_udpencaps$get]
        why: reads the port
        code: net/sctp/socket.c sctp_getsockopt_encap_port 541e3eff
      - kind: declare
        name: sctp_probe_intervals
        value: sctp_probe_intervals = 0, SCTP_PROBE_TIMER_MIN, 10000, 60000, 0x7fffffff, 0xffffffff
        why: 0, or at least the minimum
        code: net/sctp/socket.c sctp_setsockopt_probe_interval 880a8f85
      - kind: set
        name: sctp_probeinterval.spi_interval
        value: flags[sctp_probe_intervals, int32]
        why: small values other than 0 are refused
        code: net/sctp/socket.c sctp_setsockopt_probe_interval 880a8f85
      - kind: set
        name: sctp_probeinterval$get.spi_interval
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_probe_interval 1e13d922
      - kind: set
        name: getsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp
        value: ptr[inout, sctp_probeinterval$get]
        why: reads the interval
        code: net/sctp/socket.c sctp_getsockopt_probe_interval 1e13d922
      - kind: set
        name: sctp_status.sstat_state
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 28ddccf4
      - kind: set
        name: sctp_status.sstat_rwnd
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 8231ca67
      - kind: set
        name: sctp_status.sstat_unackdata
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 1bf1a3dc
      - kind: set
        name: sctp_status.sstat_penddata
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 11b5e007
      - kind: set
        name: sctp_status.sstat_instrms
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 365b0303
      - kind: set
        name: sctp_status.sstat_outstrms
        value: const[0, int16]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status f7d5e2a8
      - kind: set
        name: sctp_status.sstat_fragmentation_point
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status be992048
      - kind: set
        name: sctp_paddrinfo.spinfo_state
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status bbe4871f
      - kind: set
        name: sctp_paddrinfo.spinfo_cwnd
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status fc39af9a
      - kind: set
        name: sctp_paddrinfo.spinfo_srtt
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status d09b3c93
      - kind: set
        name: sctp_paddrinfo.spinfo_rto
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 9cebc72f
      - kind: set
        name: sctp_paddrinfo.spinfo_mtu
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_sctp_status 0e29333f
      - kind: set
        name: sctp_paddrinfo_get_peer.spinfo_state
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_info 0cea0608
      - kind: set
        name: sctp_paddrinfo_get_peer.spinfo_cwnd
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_info 476fff62
      - kind: set
        name: sctp_paddrinfo_get_peer.spinfo_srtt
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_info 6bcd6c6b
      - kind: set
        name: sctp_paddrinfo_get_peer.spinfo_rto
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_info 7de9150f
      - kind: set
        name: sctp_paddrinfo_get_peer.spinfo_mtu
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addr_info b927b228
      - kind: set
        name: sctp_getaddrs.addr_num
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_peer_addrs f7e9ea34
      - kind: set
        name: sctp_getaddrs.addrs
        value: array[const[0, int8], 0:512]
        why: room for the addresses that are returned
        code: net/sctp/socket.c sctp_getsockopt_peer_addrs 3e673e20
      - kind: set
        name: sctp_getaddrs_local.addr_num
        value: const[0, int32]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_local_addrs e87f9191
      - kind: set
        name: sctp_getaddrs_local.addrs
        value: array[const[0, int8], 0:4096]
        why: room for the addresses that are returned
        code: net/sctp/socket.c sctp_getsockopt_local_addrs 27725b19
      - kind: handle
        name: sctp_getaddrs_old.assoc_id
        value: an SCTP association (inet6_sctp_assocs_id)
        why: gives out the id of the new association
        code: net/sctp/socket.c sctp_getsockopt_connectx3 976596e7
      - kind: set
        name: sctp_authchunks.gauth_number_of_chunks
        value: const[0, int32]
        why: the count of the list that is returned
        code: include/uapi/linux/sctp.h - 9c41835a
      - kind: set
        name: sctp_authchunks.gauth_chunks
        value: array[const[0, int8], 0:64]
        why: room for the list that is returned
        code: include/uapi/linux/sctp.h - 9c41835a
      - kind: set
        name: sctp_authchunks_local.gauth_number_of_chunks
        value: const[0, int32]
        why: the count of the list that is returned
        code: include/uapi/linux/sctp.h sctp_authchunks 74c5cbf1
      - kind: set
        name: sctp_authchunks_local.gauth_chunks
        value: array[const[0, int8], 0:64]
        why: room for the list that is returned
        code: include/uapi/linux/sctp.h sctp_authchunks 25b7bf18
  - by: model
    model: recorded
    stage: types
    about: [getsockopt$SCTP_GET_ASSOC_STATS_inet6_sctp, getsockopt$SCTP_PR_ASSOC_STATUS_inet6_sctp, getsockopt$SCTP_PR_STREAM_STATUS_inet6_sctp]
    layout: bbfc4216
    units: [net/sctp/ipv6.c, net/sctp/socket.c]
    statements:
      - kind: set
        name: sctp_assoc_stats.sas_maxrto
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 49e26e63
      - kind: set
        name: sctp_assoc_stats.sas_isacks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats f2ec4872
      - kind: set
        name: sctp_assoc_stats.sas_osacks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 94807306
      - kind: set
        name: sctp_assoc_stats.sas_opackets
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 7c606874
      - kind: set
        name: sctp_assoc_stats.sas_ipackets
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 463506c1
      - kind: set
        name: sctp_assoc_stats.sas_rtxchunks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 07e3a6a8
      - kind: set
        name: sctp_assoc_stats.sas_outofseqtsns
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 9e60aeed
      - kind: set
        name: sctp_assoc_stats.sas_idupchunks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats f471a0cc
      - kind: set
        name: sctp_assoc_stats.sas_gapcnt
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats a06d9fe9
      - kind: set
        name: sctp_assoc_stats.sas_ouodchunks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats cdc3a758
      - kind: set
        name: sctp_assoc_stats.sas_iuodchunks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats ecb69ae7
      - kind: set
        name: sctp_assoc_stats.sas_oodchunks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats dd92a46d
      - kind: set
        name: sctp_assoc_stats.sas_iodchunks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 0b81329e
      - kind: set
        name: sctp_assoc_stats.sas_octrlchunks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 11ef551c
      - kind: set
        name: sctp_assoc_stats.sas_ictrlchunks
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_assoc_stats 6502f032
      - kind: set
        name: sctp_prstatus.sprstat_sid
        value: int16[0:10]
        why: an index of an outgoing stream, of which there are 10 by default
        code: net/sctp/socket.c sctp_getsockopt_pr_streamstatus a9034fb4
      - kind: set
        name: sctp_prstatus.sprstat_abandoned_unsent
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_pr_assocstatus a14b5c90
      - kind: set
        name: sctp_prstatus.sprstat_abandoned_sent
        value: const[0, int64]
        why: only filled in
        code: net/sctp/socket.c sctp_getsockopt_pr_assocstatus 6a5a4778
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$MRT6_ADD_MIF_inet6_sctp, setsockopt$MRT6_ADD_MIF, setsockopt$MRT6_ADD_MFC_inet6_sctp, setsockopt$MRT6_DEL_MFC_inet6_sctp, setsockopt$MRT6_ADD_MFC_PROXY_inet6_sctp, setsockopt$MRT6_DEL_MFC_PROXY_inet6_sctp, setsockopt$MRT6_ADD_MFC, setsockopt$MRT6_DEL_MFC, setsockopt$MRT6_ADD_MFC_PROXY, setsockopt$MRT6_DEL_MFC_PROXY, ioctl$SIOCGETMIFCNT_IN6_inet6_sctp, ioctl$SIOCGETMIFCNT_IN6_inet6_raw, ioctl$SIOCGETSGCNT_IN6_inet6_sctp, ioctl$SIOCGETSGCNT_IN6_inet6_raw]
    layout: 0908e2c8
    units: [net/sctp/ipv6.c, net/ipv6/ip6mr.c, net/ipv4/ipmr_base.c, net/ipv6/raw.c]
    statements:
      - kind: declare
        name: inet6_mr_mifs
        value: inet6_mr_mifs = 0, 1, 2, 3, 31
        why: slots of vif_table, few so that calls meet
        code: net/ipv6/ip6mr.c mif6_add 7baf5597
      - kind: set
        name: mif6ctl.mif6c_mifi
        value: flags[inet6_mr_mifs, int16]
        why: the slot that is filled
        code: net/ipv6/ip6mr.c mif6_add 7baf5597
      - kind: set
        name: mif6ctl.mif6c_pifi
        value: int16[0:64]
        why: an interface index, in 16 bits
        code: net/ipv6/ip6mr.c mif6_add 49b1159f
      - kind: set
        name: mf6cctl.mf6cc_parent
        value: flags[inet6_mr_mifs, int16]
        why: the slot of the incoming interface
        code: net/ipv6/ip6mr.c ip6mr_mfc_add 84fc30b5 1
      - kind: declare
        name: inet6_mr_mif_bits
        value: inet6_mr_mif_bits = 0x1, 0x2, 0x4, 0x8, 0x80000000
        why: one bit for each slot
        code: net/ipv6/ip6mr.c ip6mr_mfc_add 7d09100b
      - kind: declare
        name: inet6_mr_ifset_bits
        value: |-
          inet6_mr_ifset_bits {
          mifs flags[inet6_mr_mif_bits, int32]
          unused array[const[0, int32], 7]
          }
        why: only the first MAXMIFS bits are tested
        code: net/ipv6/ip6mr.c ip6mr_mfc_add 7fdd1942
      - kind: set
        name: if_set.ifs_bits
        value: inet6_mr_ifset_bits
        why: a bitmap of the outgoing slots
        code: net/ipv6/ip6mr.c ip6mr_mfc_add 7d09100b
      - kind: set
        name: sioc_mif_req6.mifi
        value: flags[inet6_mr_mifs, int16]
        why: the slot that is looked up
        code: net/ipv6/ip6mr.c ip6mr_ioctl 8b1a8f48
      - kind: set
        name: sioc_mif_req6.icount
        value: const[0, int64]
        why: only filled in
        code: net/ipv6/ip6mr.c ip6mr_ioctl 48bc9421
      - kind: set
        name: sioc_mif_req6.ocount
        value: const[0, int64]
        why: only filled in
        code: net/ipv6/ip6mr.c ip6mr_ioctl 8dcf2047
      - kind: set
        name: sioc_mif_req6.ibytes
        value: const[0, int64]
        why: only filled in
        code: net/ipv6/ip6mr.c ip6mr_ioctl 4fca98f1
      - kind: set
        name: sioc_mif_req6.obytes
        value: const[0, int64]
        why: only filled in
        code: net/ipv6/ip6mr.c ip6mr_ioctl 71e39cc6
      - kind: set
        name: sioc_sg_req6.pktcnt
        value: const[0, int64]
        why: only filled in
        code: net/ipv6/ip6mr.c ip6mr_ioctl b6d84bdb
      - kind: set
        name: sioc_sg_req6.bytecnt
        value: const[0, int64]
        why: only filled in
        code: net/ipv6/ip6mr.c ip6mr_ioctl 549439a5
      - kind: set
        name: sioc_sg_req6.wrong_if
        value: const[0, int64]
        why: only filled in
        code: net/ipv6/ip6mr.c ip6mr_ioctl 89edcfe8
  - by: model
    model: recorded
    stage: dependencies
    about: [bind$inet6_sctp, connect$inet6_sctp, accept$inet6_sctp, sendmsg$inet6_sctp, sendmsg$inet6_sctp.payload, sendmsg$inet6_sctp.SO_MARK, sendmsg$inet6_sctp.SO_TIMESTAMPING_OLD, sendmsg$inet6_sctp.SO_TIMESTAMPING_NEW, sendmsg$inet6_sctp.SCM_TXTIME, sendmsg$inet6_sctp.SCM_RIGHTS, sendmsg$inet6_sctp.SCM_CREDENTIALS, sendmsg$inet6_sctp.UDP_SEGMENT, sendmsg$inet6_sctp.IPV6_PKTINFO, sendmsg$inet6_sctp.IP_RETOPTS, sendmsg$inet6_sctp.IP_PKTINFO, sendmsg$inet6_sctp.IP_TTL, sendmsg$inet6_sctp.IP_TOS, sendmsg$inet6_sctp.IP_PROTOCOL, sendmsg$inet6_sctp.SCTP_INIT, sendmsg$inet6_sctp.SCTP_SNDRCV, sendmsg$inet6_sctp.SCTP_SNDINFO, sendmsg$inet6_sctp.SCTP_PRINFO, sendmsg$inet6_sctp.SCTP_AUTHINFO, sendmsg$inet6_sctp.SCTP_DSTADDRV4, sendmsg$inet6_sctp.SCTP_DSTADDRV6, recvmsg$inet6_sctp, setsockopt$SCTP_SOCKOPT_BINDX_ADD_inet6_sctp, setsockopt$SCTP_SOCKOPT_BINDX_REM_inet6_sctp, setsockopt$SCTP_SOCKOPT_CONNECTX_OLD_inet6_sctp, setsockopt$SCTP_SOCKOPT_CONNECTX_inet6_sctp, setsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp, setsockopt$SCTP_EVENTS_inet6_sctp, setsockopt$SCTP_AUTOCLOSE_inet6_sctp, setsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp, setsockopt$SCTP_DELAYED_SACK_inet6_sctp, setsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp, setsockopt$SCTP_INITMSG_inet6_sctp, setsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp, setsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp, setsockopt$SCTP_PRIMARY_ADDR_inet6_sctp, setsockopt$SCTP_SET_PEER_PRIMARY_ADDR_inet6_sctp, setsockopt$SCTP_NODELAY_inet6_sctp, setsockopt$SCTP_RTOINFO_inet6_sctp, setsockopt$SCTP_ASSOCINFO_inet6_sctp, setsockopt$SCTP_I_WANT_MAPPED_V4_ADDR_inet6_sctp, setsockopt$SCTP_MAXSEG_inet6_sctp, setsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp, setsockopt$SCTP_CONTEXT_inet6_sctp, setsockopt$SCTP_FRAGMENT_INTERLEAVE_inet6_sctp, setsockopt$SCTP_MAX_BURST_inet6_sctp, setsockopt$SCTP_AUTH_CHUNK_inet6_sctp, setsockopt$SCTP_HMAC_IDENT_inet6_sctp, setsockopt$SCTP_AUTH_KEY_inet6_sctp, setsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp, setsockopt$SCTP_AUTH_DELETE_KEY_inet6_sctp, setsockopt$SCTP_AUTH_DEACTIVATE_KEY_inet6_sctp, setsockopt$SCTP_AUTO_ASCONF_inet6_sctp, setsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp, setsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp, setsockopt$SCTP_RECVRCVINFO_inet6_sctp, setsockopt$SCTP_RECVNXTINFO_inet6_sctp, setsockopt$SCTP_PR_SUPPORTED_inet6_sctp, setsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp, setsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp, setsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp, setsockopt$SCTP_RESET_STREAMS_inet6_sctp, setsockopt$SCTP_RESET_ASSOC_inet6_sctp, setsockopt$SCTP_ADD_STREAMS_inet6_sctp, setsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp, setsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp, setsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp, setsockopt$SCTP_REUSE_PORT_inet6_sctp, setsockopt$SCTP_EVENT_inet6_sctp, setsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp, setsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp, setsockopt$SCTP_ECN_SUPPORTED_inet6_sctp, setsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp, setsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp, setsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp, setsockopt$IP_HDRINCL_inet6_sctp, setsockopt$MRT_INIT_inet6_sctp, setsockopt$MRT_DONE_inet6_sctp, setsockopt$MRT_ADD_VIF_inet6_sctp, setsockopt$MRT_DEL_VIF_inet6_sctp, setsockopt$MRT_ADD_MFC_inet6_sctp, setsockopt$MRT_DEL_MFC_inet6_sctp, setsockopt$MRT_ADD_MFC_PROXY_inet6_sctp, setsockopt$MRT_DEL_MFC_PROXY_inet6_sctp, setsockopt$MRT_FLUSH_inet6_sctp, setsockopt$MRT_ASSERT_inet6_sctp, setsockopt$MRT_PIM_inet6_sctp, setsockopt$MRT_TABLE_inet6_sctp, setsockopt$IP_MULTICAST_IF_inet6_sctp, setsockopt$MRT6_INIT_inet6_sctp, setsockopt$MRT6_DONE_inet6_sctp, setsockopt$MRT6_ADD_MIF_inet6_sctp, setsockopt$MRT6_DEL_MIF_inet6_sctp, setsockopt$MRT6_ADD_MFC_inet6_sctp, setsockopt$MRT6_DEL_MFC_inet6_sctp, setsockopt$MRT6_ADD_MFC_PROXY_inet6_sctp, setsockopt$MRT6_DEL_MFC_PROXY_inet6_sctp, setsockopt$MRT6_FLUSH_inet6_sctp, setsockopt$MRT6_ASSERT_inet6_sctp, setsockopt$MRT6_PIM_inet6_sctp, setsockopt$MRT6_TABLE_inet6_sctp, getsockopt$SCTP_STATUS_inet6_sctp, getsockopt$SCTP_DISABLE_FRAGMENTS_inet6_sctp, getsockopt$SCTP_EVENTS_inet6_sctp, getsockopt$SCTP_AUTOCLOSE_inet6_sctp, getsockopt$SCTP_SOCKOPT_PEELOFF_inet6_sctp, getsockopt$SCTP_SOCKOPT_PEELOFF_FLAGS_inet6_sctp, getsockopt$SCTP_PEER_ADDR_PARAMS_inet6_sctp, getsockopt$SCTP_DELAYED_SACK_inet6_sctp, getsockopt$SCTP_INITMSG_inet6_sctp, getsockopt$SCTP_GET_PEER_ADDRS_inet6_sctp, getsockopt$SCTP_GET_LOCAL_ADDRS_inet6_sctp, getsockopt$SCTP_SOCKOPT_CONNECTX3_inet6_sctp, getsockopt$SCTP_DEFAULT_SEND_PARAM_inet6_sctp, getsockopt$SCTP_DEFAULT_SNDINFO_inet6_sctp, getsockopt$SCTP_PRIMARY_ADDR_inet6_sctp, getsockopt$SCTP_NODELAY_inet6_sctp, getsockopt$SCTP_RTOINFO_inet6_sctp, getsockopt$SCTP_ASSOCINFO_inet6_sctp, getsockopt$SCTP_I_WANT_MAPPED_V4_ADDR_inet6_sctp, getsockopt$SCTP_MAXSEG_inet6_sctp, getsockopt$SCTP_GET_PEER_ADDR_INFO_inet6_sctp, getsockopt$SCTP_ADAPTATION_LAYER_inet6_sctp, getsockopt$SCTP_CONTEXT_inet6_sctp, getsockopt$SCTP_FRAGMENT_INTERLEAVE_inet6_sctp, getsockopt$SCTP_PARTIAL_DELIVERY_POINT_inet6_sctp, getsockopt$SCTP_MAX_BURST_inet6_sctp, getsockopt$SCTP_HMAC_IDENT_inet6_sctp, getsockopt$SCTP_AUTH_ACTIVE_KEY_inet6_sctp, getsockopt$SCTP_PEER_AUTH_CHUNKS_inet6_sctp, getsockopt$SCTP_LOCAL_AUTH_CHUNKS_inet6_sctp, getsockopt$SCTP_GET_ASSOC_NUMBER_inet6_sctp, getsockopt$SCTP_GET_ASSOC_ID_LIST_inet6_sctp, getsockopt$SCTP_AUTO_ASCONF_inet6_sctp, getsockopt$SCTP_PEER_ADDR_THLDS_inet6_sctp, getsockopt$SCTP_PEER_ADDR_THLDS_V2_inet6_sctp, getsockopt$SCTP_GET_ASSOC_STATS_inet6_sctp, getsockopt$SCTP_RECVRCVINFO_inet6_sctp, getsockopt$SCTP_RECVNXTINFO_inet6_sctp, getsockopt$SCTP_PR_SUPPORTED_inet6_sctp, getsockopt$SCTP_DEFAULT_PRINFO_inet6_sctp, getsockopt$SCTP_PR_ASSOC_STATUS_inet6_sctp, getsockopt$SCTP_PR_STREAM_STATUS_inet6_sctp, getsockopt$SCTP_RECONFIG_SUPPORTED_inet6_sctp, getsockopt$SCTP_ENABLE_STREAM_RESET_inet6_sctp, getsockopt$SCTP_STREAM_SCHEDULER_inet6_sctp, getsockopt$SCTP_STREAM_SCHEDULER_VALUE_inet6_sctp, getsockopt$SCTP_INTERLEAVING_SUPPORTED_inet6_sctp, getsockopt$SCTP_REUSE_PORT_inet6_sctp, getsockopt$SCTP_EVENT_inet6_sctp, getsockopt$SCTP_ASCONF_SUPPORTED_inet6_sctp, getsockopt$SCTP_AUTH_SUPPORTED_inet6_sctp, getsockopt$SCTP_ECN_SUPPORTED_inet6_sctp, getsockopt$SCTP_EXPOSE_POTENTIALLY_FAILED_STATE_inet6_sctp, getsockopt$SCTP_REMOTE_UDP_ENCAPS_PORT_inet6_sctp, getsockopt$SCTP_PLPMTUD_PROBE_INTERVAL_inet6_sctp, getsockopt$MRT_VERSION_inet6_sctp, getsockopt$MRT_PIM_inet6_sctp, getsockopt$MRT_ASSERT_inet6_sctp, getsockopt$IP_PKTOPTIONS_inet6_sctp, getsockopt$MRT6_VERSION_inet6_sctp, getsockopt$MRT6_PIM_inet6_sctp, getsockopt$MRT6_ASSERT_inet6_sctp, getsockopt$IPV6_2292PKTOPTIONS_inet6_sctp, ioctl$SIOCGETMIFCNT_IN6_inet6_sctp, ioctl$SIOCINQ_inet6_sctp, ioctl$SIOCGETSGCNT_IN6_inet6_sctp]
    units: [net/sctp/ipv6.c, net/ipv6/af_inet6.c, net/sctp/socket.c, net/ipv6/addrconf_core.c, net/ipv6/addrconf.c, net/ipv4/af_inet.c, net/ipv4/udp.c, net/ipv4/ip_output.c, net/core/sock.c, net/ipv4/tcp.c, net/ipv4/ip_sockglue.c, net/sctp/stream.c, net/sctp/chunk.c, net/sctp/bind_addr.c, net/sctp/sm_make_chunk.c, net/sctp/associola.c, net/sctp/auth.c, net/sctp/stream_sched.c, net/ipv4/ipmr.c, net/ipv4/devinet.c, net/ipv4/ipmr_base.c, net/ipv6/ip6mr.c, net/compat.c, net/core/scm.c, net/ipv6/ipv6_sockglue.c]
    statements:
      - kind: set
        name: sctp_getaddrs_old.assoc_id
        value: inet6_sctp_assocs_id (out)
        why: copies the new association's id to the struct's first field
        code: net/sctp/socket.c sctp_getsockopt_connectx3 976596e7
