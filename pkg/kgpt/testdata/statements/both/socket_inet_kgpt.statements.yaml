# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$IP_MULTICAST_IF_inet_dccp, setsockopt$IP_MULTICAST_IF, setsockopt$IP_MULTICAST_IF_inet_udplite, setsockopt$IP_MULTICAST_IF_inet_sctp, setsockopt$IP_MULTICAST_IF_inet_icmp, setsockopt$IP_MULTICAST_IF_inet_raw, setsockopt$IP_MULTICAST_IF_inet_l2tp]
    layout: 43246be3
    units: [net/dccp/ipv4.c, net/ipv4/ip_sockglue.c, net/ipv4/devinet.c, net/ipv4/af_inet.c, net/sctp/protocol.c, net/l2tp/l2tp_ip.c]
    statements: []
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$inet_udp.payload, sendmsg$inet_udp.SO_MARK, sendmsg$inet_udp.SCM_TXTIME, sendmsg$inet_udp.SCM_RIGHTS, sendmsg$inet_udp.SCM_CREDENTIALS, sendmsg$inet_udp.UDP_SEGMENT, sendmsg$inet_udp.IP_RETOPTS, sendmsg$inet_udp.IP_TTL, sendmsg$inet_udp.IP_TOS, sendmsg$inet_udp.IP_PROTOCOL, setsockopt$UDP_CORK, setsockopt$UDP_SEGMENT, setsockopt$UDPLITE_SEND_CSCOV, setsockopt$UDPLITE_RECV_CSCOV]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/tcp.c, net/core/skbuff.c, net/ipv4/datagram.c, net/ipv4/tcp_input.c, net/ipv4/udp.c, net/ipv4/ip_output.c, net/core/sock.c, net/ipv4/ip_sockglue.c]
    statements:
      - kind: set
        name: sendmsg$inet_udp.SCM_RIGHTS
        value: array[const[0, int8], 4]
        why: has a meaning only on unix sockets, the data is never read
        code: net/core/sock.c __sock_cmsg_send b95fcc44
      - kind: set
        name: sendmsg$inet_udp.SCM_CREDENTIALS
        value: array[const[0, int8], 12]
        why: has a meaning only on unix sockets, the data is never read
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: set
        name: sendmsg$inet_udp.IP_TTL
        value: int32[1:255]
        why: other values are refused
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 69ab6471
      - kind: set
        name: sendmsg$inet_udp.IP_TOS
        value: int32[0:255]
        why: other values are refused
        code: net/ipv4/ip_sockglue.c ip_cmsg_send d050bf99
      - kind: set
        name: setsockopt$UDP_CORK
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/udp.c udp_lib_setsockopt d45b9498
      - kind: declare
        name: inet_udp_ipopt_route_types
        value: inet_udp_ipopt_route_types = IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: IP options that hold a list of addresses
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_route_pointers
        value: inet_udp_ipopt_route_pointers = 4, 8, 12, 16, 20
        why: position of an address in the option, counted from 1
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_route
        value: |-
          inet_udp_ipopt_route {
          type flags[inet_udp_ipopt_route_types, int8]
          length bytesize[parent, int8]
          pointer flags[inet_udp_ipopt_route_pointers, int8]
          addrs array[ipv4_addr, 0:4]
          } [packed]
        why: source route and record route options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_ts_pointers
        value: inet_udp_ipopt_ts_pointers = 5, 9, 13, 21, 29
        why: position of a timestamp in the option, counted from 1
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_ts_flags
        value: inet_udp_ipopt_ts_flags = IPOPT_TS_TSONLY, IPOPT_TS_TSANDADDR, IPOPT_TS_PRESPEC, 0x10, 0xf0
        why: the kind in the low nibble, the overflow count in the high one
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_ts_entry
        value: |-
          inet_udp_ipopt_ts_entry {
          addr ipv4_addr
          stamp int32be
          } [packed]
        why: an entry of the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_ts
        value: |-
          inet_udp_ipopt_ts {
          type const[IPOPT_TIMESTAMP, int8]
          length bytesize[parent, int8]
          pointer flags[inet_udp_ipopt_ts_pointers, int8]
          flags flags[inet_udp_ipopt_ts_flags, int8]
          entries array[inet_udp_ipopt_ts_entry, 0:4]
          } [packed]
        why: the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_ra
        value: |-
          inet_udp_ipopt_ra {
          type const[IPOPT_RA, int8]
          length bytesize[parent, int8]
          value int16be[0:1]
          } [packed]
        why: the router alert option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_cipso_tag_types
        value: inet_udp_ipopt_cipso_tag_types = 1, 2, 5, 6, 7, 128
        why: the types of CIPSO tags
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_cipso_tag
        value: |-
          inet_udp_ipopt_cipso_tag {
          type flags[inet_udp_ipopt_cipso_tag_types, int8]
          length bytesize[parent, int8]
          data array[int8, 2:10]
          } [packed]
        why: a tag of the CIPSO option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_cipso
        value: |-
          inet_udp_ipopt_cipso {
          type const[IPOPT_CIPSO, int8]
          length bytesize[parent, int8]
          doi int32be[0:3]
          tags array[inet_udp_ipopt_cipso_tag, 1:2]
          } [packed]
        why: the CIPSO option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt_generic
        value: |-
          inet_udp_ipopt_generic {
          type int8
          length bytesize[parent, int8]
          data array[int8, 0:16]
          } [packed]
        why: 'any other option: type, length and data'
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_udp_ipopt
        value: |-
          inet_udp_ipopt [
          end const[IPOPT_END, int8]
          noop const[IPOPT_NOOP, int8]
          route inet_udp_ipopt_route
          timestamp inet_udp_ipopt_ts
          ra inet_udp_ipopt_ra
          cipso inet_udp_ipopt_cipso
          generic inet_udp_ipopt_generic
          ] [varlen]
        why: one IPv4 option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: set
        name: sendmsg$inet_udp.IP_RETOPTS
        value: array[inet_udp_ipopt, 0:4]
        why: up to 40 bytes are parsed as IPv4 options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$inet_icmp.payload, sendmsg$inet_icmp.SO_MARK, sendmsg$inet_icmp.SCM_TXTIME, sendmsg$inet_icmp.SCM_RIGHTS, sendmsg$inet_icmp.SCM_CREDENTIALS, sendmsg$inet_icmp.UDP_SEGMENT, sendmsg$inet_icmp.IP_RETOPTS, sendmsg$inet_icmp.IP_TTL, sendmsg$inet_icmp.IP_TOS, sendmsg$inet_icmp.IP_PROTOCOL]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/tcp.c, net/core/skbuff.c, net/ipv4/datagram.c, net/ipv4/tcp_input.c, net/ipv4/udp.c, net/ipv4/ip_output.c, net/ipv4/ping.c, net/core/sock.c, net/ipv4/ip_sockglue.c]
    statements:
      - kind: declare
        name: inet_icmp_echo_types
        value: inet_icmp_echo_types = ICMP_ECHO, ICMP_EXT_ECHO
        why: a ping socket sends only echo requests
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_echo
        value: |-
          inet_icmp_echo {
          type const[ICMP_ECHO, int8]
          code const[0, int8]
          checksum const[0, int16]
          id const[0, int16be]
          sequence int16be
          data array[int8]
          } [packed]
        why: an icmphdr and data; the kernel sets id and checksum
        code: net/ipv4/ping.c ping_common_sendmsg 9eabcf9d
      - kind: declare
        name: inet_icmp_probe_ident
        value: |-
          inet_icmp_probe_ident [
          name inet_icmp_probe_name
          index inet_icmp_probe_index
          addr4 inet_icmp_probe_addr4
          addr6 inet_icmp_probe_addr6
          ] [varlen]
        why: an extended echo names an interface in one of these ways
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_probe_name
        value: |-
          inet_icmp_probe_name {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type const[1, int8]
          name devname
          } [packed]
        why: extended echo object, by name
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_probe_index
        value: |-
          inet_icmp_probe_index {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type const[2, int8]
          index int32be[0:32]
          } [packed]
        why: extended echo object, by index
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_probe_addr4
        value: |-
          inet_icmp_probe_addr4 {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type const[3, int8]
          afi const[1, int16be]
          addrlen bytesize[addr, int8]
          reserved const[0, int8]
          addr ipv4_addr
          } [packed]
        why: extended echo object, by IPv4 address
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_probe_addr6
        value: |-
          inet_icmp_probe_addr6 {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type const[3, int8]
          afi const[2, int16be]
          addrlen bytesize[addr, int8]
          reserved const[0, int8]
          addr ipv6_addr
          } [packed]
        why: extended echo object, by IPv6 address
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_probe
        value: |-
          inet_icmp_probe {
          type const[ICMP_EXT_ECHO, int8]
          code const[0, int8]
          checksum const[0, int16]
          id const[0, int16be]
          sequence int8
          local bool8
          ext_version const[0x20, int8]
          ext_reserved const[0, int8]
          ext_checksum const[0, int16]
          ident inet_icmp_probe_ident
          } [packed]
        why: the extended echo request
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_any_request
        value: |-
          inet_icmp_any_request {
          type flags[inet_icmp_echo_types, int8]
          code const[0, int8]
          checksum const[0, int16]
          id const[0, int16be]
          sequence int16be
          data array[int8]
          } [packed]
        why: either type with free data
        code: net/ipv4/ping.c ping_common_sendmsg 5b222509
      - kind: declare
        name: inet_icmp_request
        value: |-
          inet_icmp_request [
          echo inet_icmp_echo
          probe inet_icmp_probe
          any inet_icmp_any_request
          ] [varlen]
        why: type and code are checked
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: set
        name: sendmsg$inet_icmp.payload
        value: inet_icmp_request
        why: starts with an ICMP header
        code: net/ipv4/ping.c ping_common_sendmsg 9eabcf9d
      - kind: declare
        name: inet_icmp_marks
        value: inet_icmp_marks = 0, 1, 2, 3, 4
        why: marks are matched by rules and filters
        code: net/ipv4/ip_output.c __ip_make_skb 537d1254
      - kind: set
        name: sendmsg$inet_icmp.SO_MARK
        value: flags[inet_icmp_marks, int32]
        why: the packet's mark
        code: net/core/sock.c __sock_cmsg_send 334855cc
      - kind: set
        name: sendmsg$inet_icmp.SCM_RIGHTS
        value: array[fd]
        why: descriptors by the interface, ignored here
        code: net/core/sock.c __sock_cmsg_send b95fcc44
      - kind: declare
        name: inet_icmp_ucred
        value: |-
          inet_icmp_ucred {
          pid pid
          uid uid
          gid gid
          }
        why: the credentials of the interface
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: set
        name: sendmsg$inet_icmp.SCM_CREDENTIALS
        value: inet_icmp_ucred
        why: credentials by the interface, ignored here
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: declare
        name: inet_icmp_opt_route_types
        value: inet_icmp_opt_route_types = IPOPT_RR, IPOPT_LSRR, IPOPT_SSRR
        why: IP options that hold a route
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_opt_route
        value: |-
          inet_icmp_opt_route {
          type flags[inet_icmp_opt_route_types, int8]
          length bytesize[parent, int8]
          pointer int8[4:20, 4]
          addrs array[ipv4_addr, 1:4]
          } [packed]
        why: record route and source route
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_opt_ts_flags
        value: inet_icmp_opt_ts_flags = IPOPT_TS_TSONLY, IPOPT_TS_TSANDADDR, IPOPT_TS_PRESPEC, 0x10, 0xf0
        why: timestamp modes and the overflow count
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_opt_ts_entry
        value: |-
          inet_icmp_opt_ts_entry {
          addr ipv4_addr
          stamp int32be
          } [packed]
        why: a slot of the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_opt_ts
        value: |-
          inet_icmp_opt_ts {
          type const[IPOPT_TIMESTAMP, int8]
          length bytesize[parent, int8]
          pointer int8[5:37, 4]
          flags flags[inet_icmp_opt_ts_flags, int8]
          entries array[inet_icmp_opt_ts_entry, 0:4]
          } [packed]
        why: the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_opt_ra
        value: |-
          inet_icmp_opt_ra {
          type const[IPOPT_RA, int8]
          length bytesize[parent, int8]
          value int16be[0:1]
          } [packed]
        why: router alert
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_cipso_tag_types
        value: inet_icmp_cipso_tag_types = 1, 2, 5, 128
        why: bitmap, enumerated, ranged and local tags
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_cipso_tag
        value: |-
          inet_icmp_cipso_tag {
          type flags[inet_icmp_cipso_tag_types, int8]
          length bytesize[parent, int8]
          alignment const[0, int8]
          level int8
          categories array[int8, 0:8]
          } [packed]
        why: a CIPSO tag
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_opt_cipso
        value: |-
          inet_icmp_opt_cipso {
          type const[IPOPT_CIPSO, int8]
          length bytesize[parent, int8]
          doi int32be[0:3]
          tags array[inet_icmp_cipso_tag, 1:2]
          } [packed]
        why: the CIPSO option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_opt_other
        value: |-
          inet_icmp_opt_other {
          type int8
          length bytesize[parent, int8]
          data array[int8, 0:16]
          } [packed]
        why: any other option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ip_option
        value: |-
          inet_icmp_ip_option [
          end const[IPOPT_END, int8]
          noop const[IPOPT_NOOP, int8]
          route inet_icmp_opt_route
          timestamp inet_icmp_opt_ts
          ra inet_icmp_opt_ra
          cipso inet_icmp_opt_cipso
          other inet_icmp_opt_other
          ] [varlen]
        why: one IP option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: set
        name: sendmsg$inet_icmp.IP_RETOPTS
        value: array[inet_icmp_ip_option, 0:3]
        why: parsed as up to 40 bytes of IP options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: set
        name: sendmsg$inet_icmp.IP_TTL
        value: int32[1:255]
        why: the range that is accepted
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 69ab6471
      - kind: set
        name: sendmsg$inet_icmp.IP_TOS
        value: int32[0:255]
        why: the range that is accepted
        code: net/ipv4/ip_sockglue.c ip_cmsg_send d050bf99
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$inet_tcp.payload, sendmsg$inet_tcp.SO_MARK, sendmsg$inet_tcp.SCM_TXTIME, sendmsg$inet_tcp.SCM_RIGHTS, sendmsg$inet_tcp.SCM_CREDENTIALS, sendmsg$inet_tcp.UDP_SEGMENT, sendmsg$inet_tcp.IP_RETOPTS, sendmsg$inet_tcp.IP_TTL, sendmsg$inet_tcp.IP_TOS, sendmsg$inet_tcp.IP_PROTOCOL, setsockopt$TCP_FASTOPEN_KEY, setsockopt$TCP_SYNCNT, setsockopt$TCP_USER_TIMEOUT, setsockopt$TCP_KEEPINTVL, setsockopt$TCP_KEEPCNT, setsockopt$TCP_LINGER2, setsockopt$TCP_DEFER_ACCEPT, setsockopt$TCP_MAXSEG, setsockopt$TCP_QUEUE_SEQ, setsockopt$TCP_REPAIR_OPTIONS, setsockopt$TCP_KEEPIDLE, setsockopt$TCP_WINDOW_CLAMP, setsockopt$TCP_QUICKACK, setsockopt$TCP_AO_REPAIR, setsockopt$TCP_AO_ADD_KEY]
    layout: 4eb99f1b
    units: [net/ipv4/af_inet.c, net/ipv4/tcp.c, net/core/skbuff.c, net/ipv4/tcp_ipv4.c, net/ipv4/tcp_input.c, net/ipv4/udp.c, net/ipv4/ip_output.c, net/core/sock.c, net/ipv4/ip_sockglue.c, net/ipv4/tcp_fastopen.c, net/ipv4/tcp_ao.c]
    statements:
      - kind: set
        name: sendmsg$inet_tcp.SCM_RIGHTS
        value: array[const[0, int8], 4]
        why: has a meaning only on unix sockets, the data is never read
        code: net/core/sock.c __sock_cmsg_send b95fcc44
      - kind: set
        name: sendmsg$inet_tcp.SCM_CREDENTIALS
        value: array[const[0, int8], 12]
        why: has a meaning only on unix sockets, the data is never read
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: set
        name: sendmsg$inet_tcp.IP_TTL
        value: int32[1:255]
        why: the valid range
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 69ab6471
      - kind: set
        name: sendmsg$inet_tcp.IP_TOS
        value: int32[0:255]
        why: the valid range
        code: net/ipv4/ip_sockglue.c ip_cmsg_send d050bf99
      - kind: declare
        name: inet_tcp_ipopt_route_types
        value: inet_tcp_ipopt_route_types = IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: IP options that hold a list of addresses
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_route
        value: |-
          inet_tcp_ipopt_route {
          type flags[inet_tcp_ipopt_route_types, int8]
          length bytesize[parent, int8]
          pointer int8[4:20]
          addrs array[ipv4_addr, 0:4]
          } [packed]
        why: source route and record route options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_types
        value: inet_tcp_ipopt_types = IPOPT_TIMESTAMP, IPOPT_RA, IPOPT_CIPSO, IPOPT_SEC, IPOPT_SID
        why: the other IP options with a length
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_generic
        value: |-
          inet_tcp_ipopt_generic {
          type flags[inet_tcp_ipopt_types, int8]
          length bytesize[parent, int8]
          data array[int8, 0:18]
          } [packed]
        why: type, length and data
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt
        value: |-
          inet_tcp_ipopt [
          end const[IPOPT_END, int8]
          noop const[IPOPT_NOOP, int8]
          route inet_tcp_ipopt_route
          generic inet_tcp_ipopt_generic
          ] [varlen]
        why: one IPv4 option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: set
        name: sendmsg$inet_tcp.IP_RETOPTS
        value: array[inet_tcp_ipopt, 0:4]
        why: up to 40 bytes of IPv4 options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_fastopen_keys
        value: |-
          inet_tcp_fastopen_keys [
          primary array[int8, 16]
          with_backup array[int8, 32]
          ] [varlen]
        why: one key of 16 bytes, or two
        code: net/ipv4/tcp.c do_tcp_setsockopt be7820e4
      - kind: set
        name: setsockopt$TCP_FASTOPEN_KEY
        value: ptr[in, inet_tcp_fastopen_keys]
        why: other lengths are refused
        code: net/ipv4/tcp.c do_tcp_setsockopt be7820e4
      - kind: set
        name: setsockopt$TCP_QUICKACK
        value: ptr[in, int32[0:2]]
        why: zero, odd and even values differ
        code: net/ipv4/tcp.c __tcp_sock_set_quickack 38f7a453
      - kind: declare
        name: inet_tcp_repair_wscales
        value: inet_tcp_repair_wscales = 0, 1, 7, 14, 0x10000, 0x10001, 0x70007, 0xe0000, 0xe000e
        why: two halves, each at most TCP_MAX_WSCALE
        code: net/ipv4/tcp.c tcp_repair_options_est 41c6d8cf
      - kind: set
        name: tcp_repair_opt$mss.opt_code
        value: const[TCPOPT_MSS, int32]
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est fb867752
      - kind: set
        name: tcp_repair_opt$mss.opt_val
        value: int32[0:65535]
        why: a segment size of 16 bits
        code: net/ipv4/tcp.c tcp_repair_options_est 695b622f
      - kind: set
        name: tcp_repair_opt$window.opt_code
        value: const[TCPOPT_WINDOW, int32]
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est ce9f542e
      - kind: set
        name: tcp_repair_opt$window.opt_val
        value: flags[inet_tcp_repair_wscales, int32]
        why: the send and receive window scales
        code: net/ipv4/tcp.c tcp_repair_options_est 41c6d8cf
      - kind: set
        name: tcp_repair_opt$sack.opt_code
        value: const[TCPOPT_SACK_PERM, int32]
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est c2c2bf8c
      - kind: set
        name: tcp_repair_opt$sack.opt_val
        value: const[0, int32]
        why: must be zero
        code: net/ipv4/tcp.c tcp_repair_options_est 3b59eabe
      - kind: set
        name: tcp_repair_opt$timestamp.opt_code
        value: const[TCPOPT_TIMESTAMP, int32]
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est 3b45163f
      - kind: set
        name: tcp_repair_opt$timestamp.opt_val
        value: const[0, int32]
        why: must be zero
        code: net/ipv4/tcp.c tcp_repair_options_est 3b59eabe 1
      - kind: declare
        name: inet_tcp_repair_opts
        value: |-
          inet_tcp_repair_opts [
          mss tcp_repair_opt$mss
          window tcp_repair_opt$window
          sack tcp_repair_opt$sack
          timestamp tcp_repair_opt$timestamp
          any tcp_repair_opt
          ]
        why: opt_code decides
        code: net/ipv4/tcp.c tcp_repair_options_est 83c7c611
      - kind: set
        name: setsockopt$TCP_REPAIR_OPTIONS
        value: ptr[in, array[inet_tcp_repair_opts]]
        why: a list of options
        code: net/ipv4/tcp.c tcp_repair_options_est d3013b32
      - kind: declare
        name: inet_tcp_ao_prefixes
        value: inet_tcp_ao_prefixes = 0, 8, 16, 24, 32, 64, 128
        why: zero for the any address, or else a prefix that covers the address
        code: net/ipv4/tcp_ao.c tcp_ao_verify_ipv4 0fdf2adb
      - kind: set
        name: tcp_ao_add.prefix
        value: flags[inet_tcp_ao_prefixes, int8]
        why: no address bits may lie outside of the prefix
        code: net/ipv4/tcp_ao.c tcp_ao_verify_ipv4 48f1f057
      - kind: declare
        name: inet_tcp_ao_key_ids
        value: inet_tcp_ao_key_ids = 0, 1, 2, 3, 100
        why: keys are looked up by these ids
        code: net/ipv4/tcp_ao.c __tcp_ao_key_cmp ff8a6ec0
      - kind: set
        name: tcp_ao_add.sndid
        value: flags[inet_tcp_ao_key_ids, int8]
        why: matched when a key is looked up
        code: net/ipv4/tcp_ao.c __tcp_ao_key_cmp ff8a6ec0
      - kind: set
        name: tcp_ao_add.rcvid
        value: flags[inet_tcp_ao_key_ids, int8]
        why: matched when a key is looked up
        code: net/ipv4/tcp_ao.c __tcp_ao_key_cmp 6ccf3ece
      - kind: set
        name: tcp_ao_add.maclen
        value: int8[0:16]
        why: with its header it must fit in the 20 bytes left in a SYN
        code: net/ipv4/tcp_ao.c tcp_ao_parse_crypto b0666e1f
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$TCP_AO_DEL_KEY, setsockopt$TCP_AO_INFO, getsockopt$TCP_AO_INFO, setsockopt$TCP_MD5SIG, setsockopt$TCP_MD5SIG_EXT, setsockopt$TCP_FASTOPEN, setsockopt$TCP_TIMESTAMP, setsockopt$TCP_REPAIR_WINDOW, setsockopt$TCP_NOTSENT_LOWAT, setsockopt$TCP_TX_DELAY, getsockopt$TCP_ZEROCOPY_RECEIVE, getsockopt$TCP_AO_GET_KEYS]
    layout: be4e881e
    units: [net/ipv4/af_inet.c, net/ipv4/tcp_ao.c, net/ipv4/tcp.c, net/ipv4/tcp_ipv4.c, net/core/scm.c]
    statements:
      - kind: declare
        name: tcp_ao_key_ids
        value: tcp_ao_key_ids = 0, 1, 2, 3
        why: ids that the user picks and keys are matched by
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 02028a00
      - kind: declare
        name: tcp_ao_ipv4_prefixes
        value: tcp_ao_ipv4_prefixes = 0, 8, 16, 24, 32
        why: likely prefix lengths of a key
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 05886573
      - kind: set
        name: tcp_ao_del.prefix
        value: flags[tcp_ao_ipv4_prefixes, int8]
        why: must equal the key's prefix length
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 05886573
      - kind: set
        name: tcp_ao_del.sndid
        value: flags[tcp_ao_key_ids, int8]
        why: matched against the key
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 02028a00
      - kind: set
        name: tcp_ao_del.rcvid
        value: flags[tcp_ao_key_ids, int8]
        why: matched against the key
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd c02d11fd
      - kind: set
        name: tcp_ao_del.current_key
        value: flags[tcp_ao_key_ids, int8]
        why: a key is looked up by sndid
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 1f6f4015
      - kind: set
        name: tcp_ao_del.rnext
        value: flags[tcp_ao_key_ids, int8]
        why: a key is looked up by rcvid
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 7f2d5db1
      - kind: set
        name: tcp_ao_del$novrf.ifindex
        value: const[0, int32]
        why: must be 0 for a key that is not bound to a VRF
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd f41fa6d9
      - kind: declare
        name: tcp_ao_del_forms
        value: |-
          tcp_ao_del_forms [
          novrf tcp_ao_del$novrf
          any tcp_ao_del
          ]
        why: without or with a device
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd f41fa6d9
      - kind: set
        name: setsockopt$TCP_AO_DEL_KEY
        value: ptr[in, tcp_ao_del_forms]
        why: takes either
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd f41fa6d9
      - kind: set
        name: tcp_ao_info_opt.current_key
        value: flags[tcp_ao_key_ids, int8]
        why: a key is looked up by sndid
        code: net/ipv4/tcp_ao.c tcp_ao_info_cmd 1f6f4015
      - kind: set
        name: tcp_ao_info_opt.rnext
        value: flags[tcp_ao_key_ids, int8]
        why: a key is looked up by rcvid
        code: net/ipv4/tcp_ao.c tcp_ao_info_cmd 7f2d5db1
      - kind: set
        name: tcp_ao_info_opt$get.set_current
        value: const[0, int32:1]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info 4e991387
      - kind: set
        name: tcp_ao_info_opt$get.set_rnext
        value: const[0, int32:1]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info fc35e39c
      - kind: set
        name: tcp_ao_info_opt$get.ao_required
        value: const[0, int32:1]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info 1c024b8e
      - kind: set
        name: tcp_ao_info_opt$get.set_counters
        value: const[0, int32:1]
        why: only the reserved fields are read
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info bfcd2a24
      - kind: set
        name: tcp_ao_info_opt$get.accept_icmps
        value: const[0, int32:1]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info 5befd788
      - kind: set
        name: tcp_ao_info_opt$get.current_key
        value: const[0, int8]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info ed2796c0
      - kind: set
        name: tcp_ao_info_opt$get.rnext
        value: const[0, int8]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info 62b02e65
      - kind: set
        name: tcp_ao_info_opt$get.pkt_good
        value: const[0, int64]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info 246bc654
      - kind: set
        name: tcp_ao_info_opt$get.pkt_bad
        value: const[0, int64]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info f397ac78
      - kind: set
        name: tcp_ao_info_opt$get.pkt_key_not_found
        value: const[0, int64]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info fde38522
      - kind: set
        name: tcp_ao_info_opt$get.pkt_ao_required
        value: const[0, int64]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info ff011d37
      - kind: set
        name: tcp_ao_info_opt$get.pkt_dropped_icmp
        value: const[0, int64]
        why: only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info 86322e57
      - kind: set
        name: getsockopt$TCP_AO_INFO
        value: ptr[inout, tcp_ao_info_opt$get]
        why: only the reserved fields are read
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info bfcd2a24
      - kind: set
        name: tcp_md5sig.tcpm_prefixlen
        value: int8[0:32]
        why: an IPv4 prefix length
        code: net/ipv4/tcp_ipv4.c tcp_v4_parse_md5_keys 12a3dc4f
      - kind: set
        name: tcp_zerocopy_receive.length
        value: len[address, int32]
        why: bytes to map at address
        code: include/uapi/linux/tcp.h tcp_zerocopy_receive 8bba53ef
      - kind: set
        name: tcp_zerocopy_receive.recv_skip_hint
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/tcp.h tcp_zerocopy_receive 868d9168
      - kind: set
        name: tcp_zerocopy_receive.inq
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/tcp.h tcp_zerocopy_receive 117c580e
      - kind: set
        name: tcp_zerocopy_receive.err
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/tcp.h tcp_zerocopy_receive bda16cc5
      - kind: set
        name: tcp_zerocopy_receive.copybuf_address
        value: ptr64[out, array[int8]]
        why: received data is copied to it
        code: net/ipv4/tcp.c receive_fallback_to_copy 2d9145fd
      - kind: set
        name: tcp_ao_getsockopt.alg_name
        value: array[const[0, int8], 64]
        why: only filled in
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 7c4ff4c3
      - kind: set
        name: tcp_ao_getsockopt.key
        value: array[const[0, int8], 80]
        why: the dumped key, only filled in
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 34c2d238
      - kind: set
        name: tcp_ao_getsockopt.nkeys
        value: int32[0:4]
        why: how many records may be written
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 47d844ff
      - kind: set
        name: tcp_ao_getsockopt.sndid
        value: flags[tcp_ao_key_ids, int8]
        why: selects keys by SendID
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 7a261092
      - kind: set
        name: tcp_ao_getsockopt.rcvid
        value: flags[tcp_ao_key_ids, int8]
        why: selects keys by RecvID
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 416121f5
      - kind: declare
        name: tcp_ao_prefixes
        value: tcp_ao_prefixes = 0, 8, 16, 24, 32, 64, 128
        why: IPv4 and IPv6 prefix lengths
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 3e27a30f
      - kind: set
        name: tcp_ao_getsockopt.prefix
        value: flags[tcp_ao_prefixes, int8]
        why: selects keys by address and prefix
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 3e27a30f
      - kind: set
        name: tcp_ao_getsockopt.maclen
        value: const[0, int8]
        why: only filled in
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 96274e89
      - kind: set
        name: tcp_ao_getsockopt.keylen
        value: const[0, int8]
        why: only filled in
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 10aa3bbc
      - kind: set
        name: tcp_ao_getsockopt.ifindex
        value: ifindex
        why: the index of an L3 device
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 3a117193
      - kind: set
        name: tcp_ao_getsockopt.payload
        value: array[const[0, int32]]
        why: only room for output
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user ef3fe3bf
      - kind: set
        name: tcp_ao_getsockopt$match.is_current
        value: const[0, int16:1]
        why: off when keys are selected by address
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt b5f75440
      - kind: set
        name: tcp_ao_getsockopt$match.is_rnext
        value: const[0, int16:1]
        why: off when keys are selected by address
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt c0f112a8
      - kind: set
        name: tcp_ao_getsockopt$match.get_all
        value: const[0, int16:1]
        why: off when keys are selected by address
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 0e926b2b
      - kind: set
        name: tcp_ao_getsockopt$match.ifindex
        value: const[0, int32]
        why: 0 passes with or without the flag
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 57067b5b
      - kind: declare
        name: tcp_ao_getsockopt$nofilter
        value: |-
          tcp_ao_getsockopt$nofilter {
          addr array[const[0, int8], 128]
          alg_name array[const[0, int8], 64]
          key array[const[0, int8], 80]
          nkeys int32[0:4]
          is_current int16:1
          is_rnext int16:1
          get_all int16:1
          reserved const[0, int16:13]
          sndid const[0, int8]
          rcvid const[0, int8]
          prefix const[0, int8]
          maclen const[0, int8]
          keyflags const[0, int8]
          keylen const[0, int8]
          ifindex const[0, int32]
          pkt_good const[0, int64]
          pkt_bad const[0, int64]
          }
        why: dumping all, current or rnext keys takes no address or ids
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 0e926b2b
      - kind: declare
        name: tcp_ao_getsockopt_forms
        value: |-
          tcp_ao_getsockopt_forms [
           match tcp_ao_getsockopt$match
           any tcp_ao_getsockopt
          ] [varlen]
        why: the key filter, without the form whose addr was rejected
        code: net/ipv4/tcp.c do_tcp_getsockopt dbd3986e
      - kind: set
        name: getsockopt$TCP_AO_GET_KEYS
        value: ptr[inout, tcp_ao_getsockopt_forms]
        why: reads the filter and writes the keys back
        code: net/ipv4/tcp.c do_tcp_getsockopt dbd3986e
