# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$inet_dccp.SCM_TXTIME, sendmsg$inet_udp.SCM_TXTIME, sendmsg$inet_udplite.SCM_TXTIME, sendmsg$inet_sctp.SCM_TXTIME, sendmsg$inet_icmp.SCM_TXTIME, sendmsg$inet_raw.SCM_TXTIME, sendmsg$inet_tcp.SCM_TXTIME, sendmsg$inet_l2tp.SCM_TXTIME, sendmsg$inet_mptcp.SCM_TXTIME, sendmsg$inet_dccp.IPV6_PKTINFO, sendmsg$inet_udp.IPV6_PKTINFO, sendmsg$inet_udplite.IPV6_PKTINFO, sendmsg$inet_sctp.IPV6_PKTINFO, sendmsg$inet_icmp.IPV6_PKTINFO, sendmsg$inet_raw.IPV6_PKTINFO, sendmsg$inet_tcp.IPV6_PKTINFO, sendmsg$inet_l2tp.IPV6_PKTINFO, sendmsg$inet_mptcp.IPV6_PKTINFO, sendmsg$inet_dccp.IP_PKTINFO, sendmsg$inet_udp.IP_PKTINFO, sendmsg$inet_udplite.IP_PKTINFO, sendmsg$inet_sctp.IP_PKTINFO, sendmsg$inet_icmp.IP_PKTINFO, sendmsg$inet_raw.IP_PKTINFO, sendmsg$inet_tcp.IP_PKTINFO, sendmsg$inet_l2tp.IP_PKTINFO, sendmsg$inet_mptcp.IP_PKTINFO]
    layout: 8c01263a
    units: [net/dccp/ipv4.c, net/core/sock.c, net/ipv4/af_inet.c, net/sctp/protocol.c, net/l2tp/l2tp_ip.c, net/mptcp/protocol.c, net/ipv4/ip_sockglue.c, net/ipv4/udp.c, net/ipv4/ping.c, net/ipv4/raw.c]
    statements:
      - kind: set
        name: in6_pktinfo.ipi6_ifindex
        value: ifindex
        why: the outgoing interface
        code: net/ipv4/ip_sockglue.c ip_cmsg_send d25079df
      - kind: set
        name: in_pktinfo.ipi_ifindex
        value: ifindex
        why: the outgoing interface
        code: net/ipv4/ip_sockglue.c ip_cmsg_send c6dea4e7
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$inet_udp.SO_MARK, sendmsg$inet_udp.SCM_RIGHTS, sendmsg$inet_udp.SCM_CREDENTIALS, sendmsg$inet_udp.UDP_SEGMENT, sendmsg$inet_udp.IP_RETOPTS, sendmsg$inet_udp.IP_TTL, sendmsg$inet_udp.IP_TOS, sendmsg$inet_udp.IP_PROTOCOL, setsockopt$UDP_CORK, setsockopt$UDP_NO_CHECK6_TX, setsockopt$UDP_NO_CHECK6_RX, setsockopt$UDP_SEGMENT, setsockopt$UDP_GRO, setsockopt$UDPLITE_SEND_CSCOV, setsockopt$UDPLITE_RECV_CSCOV]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/core/sock.c, net/ipv4/udp.c, net/ipv4/ip_output.c, net/ipv4/ip_sockglue.c]
    statements:
      - kind: declare
        name: inet_marks
        value: inet_marks = 0, 1, 2, 3, 4
        why: marks are matched by rules and filters
        code: net/ipv4/ip_output.c __ip_make_skb 537d1254
      - kind: set
        name: sendmsg$inet_udp.SO_MARK
        value: flags[inet_marks, int32]
        why: the packet's mark
        code: net/core/sock.c __sock_cmsg_send 334855cc
      - kind: set
        name: sendmsg$inet_udp.SCM_RIGHTS
        value: array[fd]
        why: descriptors, ignored here
        code: net/core/sock.c __sock_cmsg_send b95fcc44
      - kind: declare
        name: ucred
        value: |-
          ucred {
          pid pid
          uid uid
          gid gid
          }
        why: the layout of credentials
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: set
        name: sendmsg$inet_udp.SCM_CREDENTIALS
        value: ucred
        why: credentials, ignored here
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: declare
        name: inet_ipopt_single_types
        value: inet_ipopt_single_types = IPOPT_END, IPOPT_NOOP
        why: options of one byte
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_route_types
        value: inet_ipopt_route_types = IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: options with a list of addresses
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_other_types
        value: inet_ipopt_other_types = IPOPT_SEC, IPOPT_SID, IPOPT_CIPSO, IPOPT_RA, IPOPT_TIMESTAMP, IPOPT_RR
        why: options with free data
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_pointers
        value: inet_ipopt_pointers = 4, 8, 12, 16
        why: offsets of address slots
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_ts_pointers
        value: inet_ipopt_ts_pointers = 5, 9, 13, 17, 21
        why: offsets of timestamp slots
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_ts_modes
        value: inet_ipopt_ts_modes = IPOPT_TS_TSONLY, IPOPT_TS_TSANDADDR, IPOPT_TS_PRESPEC
        why: timestamp modes
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_route
        value: |-
          inet_ipopt_route {
          type flags[inet_ipopt_route_types, int8]
          length bytesize[parent, int8]
          pointer flags[inet_ipopt_pointers, int8]
          addrs array[ipv4_addr, 1:9]
          } [packed]
        why: a source or record route
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_ts_entry
        value: |-
          inet_ipopt_ts_entry {
          addr ipv4_addr
          time int32be
          } [packed]
        why: an address and its time
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_timestamp
        value: |-
          inet_ipopt_timestamp {
          type const[IPOPT_TIMESTAMP, int8]
          length bytesize[parent, int8]
          pointer flags[inet_ipopt_ts_pointers, int8]
          mode flags[inet_ipopt_ts_modes, int8:4]
          overflow int8:4
          entries array[inet_ipopt_ts_entry, 0:4]
          } [packed]
        why: the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_ra
        value: |-
          inet_ipopt_ra {
          type const[IPOPT_RA, int8]
          length bytesize[parent, int8]
          value int16be[0:1]
          } [packed]
        why: router alert
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_cipso_tag
        value: |-
          inet_cipso_tag {
          type int8[1:7]
          length bytesize[parent, int8]
          data array[int8, 2:12]
          } [packed]
        why: a CIPSO tag
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_cipso
        value: |-
          inet_ipopt_cipso {
          type const[IPOPT_CIPSO, int8]
          length bytesize[parent, int8]
          doi int32be[0:3]
          tags array[inet_cipso_tag, 1:2]
          } [packed]
        why: the CIPSO option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt_other
        value: |-
          inet_ipopt_other {
          type flags[inet_ipopt_other_types, int8]
          length bytesize[parent, int8]
          data array[int8, 0:16]
          } [packed]
        why: type, length and data
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_ipopt
        value: |-
          inet_ipopt [
          single flags[inet_ipopt_single_types, int8]
          route inet_ipopt_route
          timestamp inet_ipopt_timestamp
          ra inet_ipopt_ra
          cipso inet_ipopt_cipso
          other inet_ipopt_other
          ] [varlen]
        why: one IP option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: set
        name: sendmsg$inet_udp.IP_RETOPTS
        value: array[inet_ipopt, 0:4]
        why: parsed as IP options, up to 40 bytes
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tos_bits
        value: inet_tos_bits = 0, 0x1, 0x2, IPTOS_RELIABILITY, IPTOS_THROUGHPUT, IPTOS_LOWDELAY, 0x20, 0x40, 0x80
        why: ECN, TOS and precedence bits
        code: include/net/route.h rt_tos2priority 62946ca9
      - kind: set
        name: sendmsg$inet_udp.IP_TOS
        value: flags[inet_tos_bits, int32]
        why: its bits select the priority and route
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 7d0551dd
      - kind: declare
        name: inet_cmsg_protocols
        value: inet_cmsg_protocols = IPPROTO_ICMP, IPPROTO_IGMP, IPPROTO_IPIP, IPPROTO_TCP, IPPROTO_UDP, IPPROTO_GRE, IPPROTO_ESP, IPPROTO_AH, IPPROTO_SCTP, IPPROTO_UDPLITE, IPPROTO_RAW
        why: IP protocol numbers
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 7703bf5b
      - kind: set
        name: sendmsg$inet_udp.IP_PROTOCOL
        value: flags[inet_cmsg_protocols, int32]
        why: a protocol number
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 7703bf5b
      - kind: set
        name: setsockopt$UDP_CORK
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/udp.c udp_lib_setsockopt d45b9498
      - kind: set
        name: setsockopt$UDP_NO_CHECK6_TX
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/udp.c udp_lib_setsockopt 2fbabfaa
      - kind: set
        name: setsockopt$UDP_NO_CHECK6_RX
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/udp.c udp_lib_setsockopt 7c2bd64e
      - kind: set
        name: setsockopt$UDP_GRO
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/udp.c udp_lib_setsockopt 70350c23
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$inet_icmp.payload, sendmsg$inet_icmp.SO_MARK, sendmsg$inet_icmp.SCM_RIGHTS, sendmsg$inet_icmp.SCM_CREDENTIALS, sendmsg$inet_icmp.UDP_SEGMENT, sendmsg$inet_icmp.IP_RETOPTS, sendmsg$inet_icmp.IP_TTL, sendmsg$inet_icmp.IP_TOS, sendmsg$inet_icmp.IP_PROTOCOL]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/datagram.c, net/ipv4/udp.c, net/ipv4/ip_output.c, net/ipv4/ping.c, net/core/sock.c, net/ipv4/ip_sockglue.c]
    statements:
      - kind: declare
        name: inet_icmp_echo_types
        value: inet_icmp_echo_types = ICMP_ECHO, ICMP_EXT_ECHO
        why: ping_supported takes only echo requests with code 0
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_echo
        value: |-
          inet_icmp_echo {
          type flags[inet_icmp_echo_types, int8]
          code const[0, int8]
          checksum const[0, int16]
          id const[0, int16be]
          sequence int16be
          data array[int8]
          } [packed]
        why: an icmphdr and data; the kernel fills in checksum and id
        code: include/uapi/linux/icmp.h icmphdr 33420be4
      - kind: declare
        name: inet_icmp_ext_ctypes
        value: inet_icmp_ext_ctypes = ICMP_EXT_ECHO_CTYPE_NAME, ICMP_EXT_ECHO_CTYPE_INDEX, ICMP_EXT_ECHO_CTYPE_ADDR
        why: how an extended echo names an interface
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_ext_addr4
        value: |-
          inet_icmp_ext_addr4 {
          afi const[ICMP_AFI_IP, int16be]
          addrlen const[4, int8]
          reserved const[0, int8]
          addr ipv4_addr
          } [packed]
        why: an interface by IPv4 address, RFC 8335
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_ext_addr6
        value: |-
          inet_icmp_ext_addr6 {
          afi const[ICMP_AFI_IP6, int16be]
          addrlen const[16, int8]
          reserved const[0, int8]
          addr ipv6_addr
          } [packed]
        why: an interface by IPv6 address, RFC 8335
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_ext_ident
        value: |-
          inet_icmp_ext_ident [
          name devname
          index int32be[0:32]
          addr4 inet_icmp_ext_addr4
          addr6 inet_icmp_ext_addr6
          ] [varlen]
        why: the interface that is probed
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_ext_object
        value: |-
          inet_icmp_ext_object {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type flags[inet_icmp_ext_ctypes, int8]
          ident inet_icmp_ext_ident
          } [packed]
        why: the interface identification object
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_ext_echo
        value: |-
          inet_icmp_ext_echo {
          type const[ICMP_EXT_ECHO, int8]
          code const[0, int8]
          checksum const[0, int16]
          id const[0, int16be]
          sequence int8
          local bool8
          ext_version const[0x2000, int16be]
          ext_checksum int16
          object inet_icmp_ext_object
          } [packed]
        why: an extended echo request, RFC 8335
        code: net/ipv4/ping.c ping_common_sendmsg 471c0675
      - kind: declare
        name: inet_icmp_payload
        value: |-
          inet_icmp_payload [
          echo inet_icmp_echo
          ext_echo inet_icmp_ext_echo
          ] [varlen]
        why: the type decides
        code: net/ipv4/ping.c ping_common_sendmsg 5b222509
      - kind: set
        name: sendmsg$inet_icmp.payload
        value: inet_icmp_payload
        why: the payload starts with an ICMP header
        code: net/ipv4/ping.c ping_common_sendmsg 9eabcf9d
      - kind: set
        name: sendmsg$inet_icmp.SCM_RIGHTS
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
        why: the data of SCM_CREDENTIALS
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: set
        name: sendmsg$inet_icmp.SCM_CREDENTIALS
        value: ucred
        why: credentials by the interface, though ignored here
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: declare
        name: inet_icmp_ipopt_route_types
        value: inet_icmp_ipopt_route_types = IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: the IP options that hold a route
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_route
        value: |-
          inet_icmp_ipopt_route {
          kind flags[inet_icmp_ipopt_route_types, int8]
          length bytesize[parent, int8]
          pointer flags[inet_icmp_ipopt_route_pointers, int8]
          addrs array[ipv4_addr, 1:9]
          } [packed]
        why: source route or record route
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_route_pointers
        value: inet_icmp_ipopt_route_pointers = 4, 8, 12, 16, 40
        why: the offset of the next address, counted from 1
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_ts_pointers
        value: inet_icmp_ipopt_ts_pointers = 5, 9, 13, 21, 41
        why: the offset of the next timestamp, counted from 1
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_ts_modes
        value: inet_icmp_ipopt_ts_modes = IPOPT_TS_TSONLY, IPOPT_TS_TSANDADDR, IPOPT_TS_PRESPEC
        why: the modes of the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_ts_entry
        value: |-
          inet_icmp_ipopt_ts_entry {
          addr ipv4_addr
          time int32be
          } [packed]
        why: an address and its timestamp
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_ts
        value: |-
          inet_icmp_ipopt_ts {
          kind const[IPOPT_TIMESTAMP, int8]
          length bytesize[parent, int8]
          pointer flags[inet_icmp_ipopt_ts_pointers, int8]
          mode flags[inet_icmp_ipopt_ts_modes, int8:4]
          overflow int8:4
          entries array[inet_icmp_ipopt_ts_entry, 0:4]
          } [packed]
        why: the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_ra
        value: |-
          inet_icmp_ipopt_ra {
          kind const[IPOPT_RA, int8]
          length bytesize[parent, int8]
          value int16be[0:1]
          } [packed]
        why: router alert
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_cipso_tag
        value: |-
          inet_icmp_ipopt_cipso_tag {
          kind int8[1:128]
          length bytesize[parent, int8]
          data array[int8, 2:14]
          } [packed]
        why: a tag of the CIPSO option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_cipso
        value: |-
          inet_icmp_ipopt_cipso {
          kind const[IPOPT_CIPSO, int8]
          length bytesize[parent, int8]
          doi int32be[0:3]
          tags array[inet_icmp_ipopt_cipso_tag, 1:2]
          } [packed]
        why: the CIPSO option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt_other
        value: |-
          inet_icmp_ipopt_other {
          kind int8
          length bytesize[parent, int8]
          data array[int8, 0:38]
          } [packed]
        why: any other option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_icmp_ipopt
        value: |-
          inet_icmp_ipopt [
          end const[IPOPT_END, int8]
          noop const[IPOPT_NOOP, int8]
          route inet_icmp_ipopt_route
          ts inet_icmp_ipopt_ts
          ra inet_icmp_ipopt_ra
          cipso inet_icmp_ipopt_cipso
          other inet_icmp_ipopt_other
          ] [varlen]
        why: one IP option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: set
        name: sendmsg$inet_icmp.IP_RETOPTS
        value: array[inet_icmp_ipopt, 0:4]
        why: parsed as IP options, up to 40 bytes
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$inet_tcp.SO_MARK, sendmsg$inet_tcp.SCM_RIGHTS, sendmsg$inet_tcp.SCM_CREDENTIALS, sendmsg$inet_tcp.UDP_SEGMENT, sendmsg$inet_tcp.IP_RETOPTS, sendmsg$inet_tcp.IP_TTL, sendmsg$inet_tcp.IP_TOS, sendmsg$inet_tcp.IP_PROTOCOL, setsockopt$TCP_CONGESTION, setsockopt$TCP_ULP, setsockopt$TCP_SYNCNT, setsockopt$TCP_USER_TIMEOUT, setsockopt$TCP_KEEPINTVL, setsockopt$TCP_KEEPCNT, setsockopt$TCP_LINGER2, setsockopt$TCP_DEFER_ACCEPT, setsockopt$TCP_MAXSEG, setsockopt$TCP_NODELAY, setsockopt$TCP_REPAIR_QUEUE, setsockopt$TCP_QUEUE_SEQ, setsockopt$TCP_REPAIR_OPTIONS, setsockopt$TCP_CORK, setsockopt$TCP_KEEPIDLE, setsockopt$TCP_WINDOW_CLAMP, setsockopt$TCP_QUICKACK, setsockopt$TCP_AO_REPAIR]
    layout: 357f9f88
    units: [net/ipv4/af_inet.c, net/core/sock.c, net/ipv4/udp.c, net/ipv4/ip_output.c, net/ipv4/ip_sockglue.c, net/ipv4/tcp.c, net/ipv4/tcp_ao.c]
    statements:
      - kind: declare
        name: inet_tcp_marks
        value: inet_tcp_marks = 0, 1, 2, 3, 4
        why: a mark is matched by rules and filters
        code: net/core/sock.c __sock_cmsg_send 334855cc
      - kind: set
        name: sendmsg$inet_tcp.SO_MARK
        value: flags[inet_tcp_marks, int32]
        why: the packet's mark
        code: net/core/sock.c __sock_cmsg_send 334855cc
      - kind: set
        name: sendmsg$inet_tcp.SCM_RIGHTS
        value: array[fd]
        why: descriptors, accepted and ignored here
        code: net/core/sock.c __sock_cmsg_send b95fcc44
      - kind: declare
        name: ucred
        value: |-
          ucred {
          pid pid
          uid uid
          gid gid
          }
        why: the payload of SCM_CREDENTIALS
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: set
        name: sendmsg$inet_tcp.SCM_CREDENTIALS
        value: ucred
        why: credentials, accepted and ignored here
        code: net/core/sock.c __sock_cmsg_send 2131e113
      - kind: declare
        name: inet_tcp_ipopt_route_types
        value: inet_tcp_ipopt_route_types = IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: IP options that hold a route
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_route_pointers
        value: inet_tcp_ipopt_route_pointers = 4, 8, 12, 16
        why: where the next address is
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_route
        value: |-
          inet_tcp_ipopt_route {
          type flags[inet_tcp_ipopt_route_types, int8]
          length bytesize[parent, int8]
          pointer flags[inet_tcp_ipopt_route_pointers, int8]
          addrs array[ipv4_addr, 1:9]
          } [packed]
        why: a source or record route option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_ts_modes
        value: inet_tcp_ipopt_ts_modes = IPOPT_TS_TSONLY, IPOPT_TS_TSANDADDR, IPOPT_TS_PRESPEC
        why: the kinds of timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_ts_pointers
        value: inet_tcp_ipopt_ts_pointers = 5, 9, 13, 21
        why: where the next stamp is
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_stamp
        value: |-
          inet_tcp_ipopt_stamp {
          addr ipv4_addr
          time int32be
          } [packed]
        why: an entry of the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_timestamp
        value: |-
          inet_tcp_ipopt_timestamp {
          type const[IPOPT_TIMESTAMP, int8]
          length bytesize[parent, int8]
          pointer flags[inet_tcp_ipopt_ts_pointers, int8]
          mode flags[inet_tcp_ipopt_ts_modes, int8:4]
          overflow int8:4
          stamps array[inet_tcp_ipopt_stamp, 0:4]
          } [packed]
        why: the timestamp option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_alert
        value: |-
          inet_tcp_ipopt_alert {
          type const[IPOPT_RA, int8]
          length bytesize[parent, int8]
          value int16be[0:1]
          } [packed]
        why: the router alert option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_other_types
        value: inet_tcp_ipopt_other_types = IPOPT_SEC, IPOPT_SID, IPOPT_CIPSO, IPOPT_RA, IPOPT_TIMESTAMP, IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: IP options that have a length
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt_other
        value: |-
          inet_tcp_ipopt_other {
          type flags[inet_tcp_ipopt_other_types, int8]
          length bytesize[parent, int8]
          data array[int8, 0:38]
          } [packed]
        why: any option with a type and a length
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ipopt
        value: |-
          inet_tcp_ipopt [
          end const[IPOPT_END, int8]
          noop const[IPOPT_NOOP, int8]
          route inet_tcp_ipopt_route
          timestamp inet_tcp_ipopt_timestamp
          alert inet_tcp_ipopt_alert
          other inet_tcp_ipopt_other
          ] [varlen]
        why: one IP option
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: set
        name: sendmsg$inet_tcp.IP_RETOPTS
        value: array[inet_tcp_ipopt, 0:4]
        why: up to 40 bytes are parsed as IP options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: inet_tcp_ip_protocols
        value: inet_tcp_ip_protocols = IPPROTO_ICMP, IPPROTO_IGMP, IPPROTO_IPIP, IPPROTO_TCP, IPPROTO_UDP, IPPROTO_DCCP, IPPROTO_IPV6, IPPROTO_GRE, IPPROTO_ESP, IPPROTO_AH, IPPROTO_PIM, IPPROTO_COMP, IPPROTO_L2TP, IPPROTO_SCTP, IPPROTO_UDPLITE, IPPROTO_MPLS, IPPROTO_RAW
        why: protocol numbers from 1 to 255
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 69ab6471 1
      - kind: set
        name: sendmsg$inet_tcp.IP_PROTOCOL
        value: flags[inet_tcp_ip_protocols, int32]
        why: an IP protocol number
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 7703bf5b
      - kind: declare
        name: inet_tcp_congestion_names
        value: inet_tcp_congestion_names = "reno", "cubic", "bic", "bbr", "cdg", "dctcp", "dctcp-reno", "highspeed", "htcp", "hybla", "illinois", "lp", "nv", "scalable", "vegas", "veno", "westwood", "yeah"
        why: the congestion control algorithms
        code: net/ipv4/tcp.c do_tcp_setsockopt 7f934134
      - kind: set
        name: setsockopt$TCP_CONGESTION
        value: ptr[in, string[inet_tcp_congestion_names]]
        why: looked up by name
        code: net/ipv4/tcp.c do_tcp_setsockopt 7f934134
      - kind: declare
        name: inet_tcp_ulp_names
        value: inet_tcp_ulp_names = "tls", "espintcp", "mptcp", "smc"
        why: the upper layer protocols
        code: net/ipv4/tcp.c do_tcp_setsockopt 10f2d50b
      - kind: set
        name: setsockopt$TCP_ULP
        value: ptr[in, string[inet_tcp_ulp_names]]
        why: looked up by name
        code: net/ipv4/tcp.c do_tcp_setsockopt 10f2d50b
      - kind: set
        name: setsockopt$TCP_MAXSEG
        value: ptr[in, int32[0:MAX_TCP_WINDOW]]
        why: 0, or at most MAX_TCP_WINDOW
        code: net/ipv4/tcp.c tcp_sock_set_maxseg a1d87314
      - kind: set
        name: setsockopt$TCP_NODELAY
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/tcp.c __tcp_sock_set_nodelay 815ba57f
      - kind: set
        name: setsockopt$TCP_CORK
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/tcp.c __tcp_sock_set_cork 815ba57f
      - kind: set
        name: setsockopt$TCP_QUICKACK
        value: ptr[in, int32[0:2]]
        why: zero, odd and even differ
        code: net/ipv4/tcp.c __tcp_sock_set_quickack 38f7a453
      - kind: declare
        name: inet_tcp_repair_queues
        value: inet_tcp_repair_queues = TCP_NO_QUEUE, TCP_RECV_QUEUE, TCP_SEND_QUEUE
        why: the queues below TCP_QUEUES_NR
        code: net/ipv4/tcp.c do_tcp_setsockopt 9386128c
      - kind: set
        name: setsockopt$TCP_REPAIR_QUEUE
        value: ptr[in, flags[inet_tcp_repair_queues, int32]]
        why: selects the queue
        code: net/ipv4/tcp.c do_tcp_setsockopt 42cca8e9
      - kind: declare
        name: inet_tcp_wscales
        value: |-
          inet_tcp_wscales {
          snd int16[0:14]
          rcv int16[0:14]
          } [align[4]]
        why: two scales of at most TCP_MAX_WSCALE
        code: net/ipv4/tcp.c tcp_repair_options_est 41c6d8cf
      - kind: set
        name: tcp_repair_opt$mss.opt_code
        value: const[TCPOPT_MSS, int32]
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est fb867752
      - kind: set
        name: tcp_repair_opt$mss.opt_val
        value: int32[0:65535]
        why: a segment size
        code: net/ipv4/tcp.c tcp_repair_options_est 695b622f
      - kind: set
        name: tcp_repair_opt$window.opt_code
        value: const[TCPOPT_WINDOW, int32]
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est ce9f542e
      - kind: set
        name: tcp_repair_opt$window.opt_val
        value: inet_tcp_wscales
        why: split into two halves
        code: net/ipv4/tcp.c tcp_repair_options_est 440cbffc
      - kind: set
        name: tcp_repair_opt$sack.opt_code
        value: const[TCPOPT_SACK_PERM, int32]
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est c2c2bf8c
      - kind: set
        name: tcp_repair_opt$sack.opt_val
        value: const[0, int32]
        why: must be 0
        code: net/ipv4/tcp.c tcp_repair_options_est 3b59eabe
      - kind: set
        name: tcp_repair_opt$timestamp.opt_code
        value: const[TCPOPT_TIMESTAMP, int32]
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est 3b45163f
      - kind: set
        name: tcp_repair_opt$timestamp.opt_val
        value: const[0, int32]
        why: must be 0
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
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$TCP_FASTOPEN_KEY, setsockopt$TCP_FASTOPEN_KEY_inet_mptcp, setsockopt$TCP_AO_INFO, getsockopt$TCP_AO_INFO, getsockopt$TCP_AO_INFO_inet_mptcp, getsockopt$TCP_ZEROCOPY_RECEIVE, getsockopt$TCP_ZEROCOPY_RECEIVE_inet_mptcp, getsockopt$TCP_AO_GET_KEYS, getsockopt$TCP_AO_GET_KEYS_inet_mptcp]
    layout: e8859c1a
    units: [net/ipv4/af_inet.c, net/ipv4/tcp.c, net/ipv4/tcp_fastopen.c, net/mptcp/protocol.c, net/ipv4/tcp_ao.c, net/compat.c, net/core/scm.c]
    statements:
      - kind: declare
        name: inet_tcp_fastopen_keys
        value: |-
          inet_tcp_fastopen_keys [
          primary array[int64, 2]
          with_backup array[int64, 4]
          ] [varlen]
        why: one key of 16 bytes, or two
        code: net/ipv4/tcp.c do_tcp_setsockopt be7820e4
      - kind: declare
        name: inet_tcp_ao_key_ids
        value: inet_tcp_ao_key_ids = 0, 1, 2, 3
        why: ids chosen by the user, matched against the added keys
        code: net/ipv4/tcp_ao.c __tcp_ao_key_cmp ff8a6ec0
      - kind: set
        name: tcp_ao_info_opt.current_key
        value: flags[inet_tcp_ao_key_ids, int8]
        why: looks a key up by its SendID
        code: net/ipv4/tcp_ao.c tcp_ao_info_cmd 1f6f4015
      - kind: set
        name: tcp_ao_info_opt.rnext
        value: flags[inet_tcp_ao_key_ids, int8]
        why: looks a key up by its RecvID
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
        why: not read by getsockopt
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
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info a8924859
      - kind: set
        name: getsockopt$TCP_AO_INFO_inet_mptcp
        value: ptr[inout, tcp_ao_info_opt$get]
        why: only the reserved fields are read
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info a8924859
      - kind: set
        name: tcp_zerocopy_receive.address
        value: vma64
        why: the page-aligned address of a mapping
        code: net/ipv4/tcp.c tcp_zerocopy_receive 2598bdfe
      - kind: set
        name: tcp_zerocopy_receive.length
        value: bytesize[address, int32]
        why: the bytes to map there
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
        code: net/ipv4/tcp.c tcp_copy_straggler_data f4ce56bb
      - kind: set
        name: tcp_zerocopy_receive.copybuf_len
        value: bytesize[copybuf_address, int32]
        why: the room in the copy buffer
        code: include/uapi/linux/tcp.h tcp_zerocopy_receive 5628f70a
      - kind: set
        name: tcp_ao_getsockopt.alg_name
        value: array[const[0, int8], 64]
        why: only filled in
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 7c4ff4c3
      - kind: set
        name: tcp_ao_getsockopt.key
        value: array[const[0, int8], 80]
        why: only filled in
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 34c2d238
      - kind: set
        name: tcp_ao_getsockopt.nkeys
        value: int32[0:4]
        why: how many keys may be written
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 47d844ff
      - kind: set
        name: tcp_ao_getsockopt.sndid
        value: flags[inet_tcp_ao_key_ids, int8]
        why: matched against the keys' SendID
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 7a261092
      - kind: set
        name: tcp_ao_getsockopt.rcvid
        value: flags[inet_tcp_ao_key_ids, int8]
        why: matched against the keys' RecvID
        code: include/uapi/linux/tcp.h tcp_ao_getsockopt 416121f5
      - kind: declare
        name: inet_tcp_ao_prefixes
        value: inet_tcp_ao_prefixes = 0, 8, 16, 24, 32, 64, 120, 128
        why: prefix lengths, which must cover the address
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 48f1f057
      - kind: set
        name: tcp_ao_getsockopt.prefix
        value: flags[inet_tcp_ao_prefixes, int8]
        why: the prefix length of addr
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
      - kind: declare
        name: inet_tcp_ao_ifindex
        value: |-
          inet_tcp_ao_ifindex [
          none const[0, int32]
          dev ifindex
          ]
        why: must be 0 without TCP_AO_KEYF_IFINDEX
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 57067b5b
      - kind: set
        name: tcp_ao_getsockopt.ifindex
        value: inet_tcp_ao_ifindex
        why: the index of an L3 device, or none
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 3a117193
      - kind: set
        name: tcp_ao_getsockopt.payload
        value: array[const[0, int32]]
        why: bytes beyond the struct carry no input
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user f101a8b1
      - kind: declare
        name: tcp_ao_getsockopt$all
        value: |-
          tcp_ao_getsockopt$all {
          addr array[const[0, int64], 16]
          alg_name array[const[0, int8], 64]
          key array[const[0, int8], 80]
          nkeys int32[0:4]
          is_current const[0, int16:1]
          is_rnext const[0, int16:1]
          get_all const[1, int16:1]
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
        why: get_all allows no address, prefix, ids or other selector
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user bc7d5ce1
      - kind: declare
        name: tcp_ao_getsockopt$active
        value: |-
          tcp_ao_getsockopt$active {
          addr array[const[0, int64], 16]
          alg_name array[const[0, int8], 64]
          key array[const[0, int8], 80]
          nkeys int32[0:4]
          is_current int16:1
          is_rnext int16:1
          get_all const[0, int16:1]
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
        why: is_current and is_rnext allow no address, prefix or ids
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user cb230c4a
      - kind: set
        name: tcp_ao_getsockopt$match.is_current
        value: const[0, int16:1]
        why: would turn address matching off
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user e770014d
      - kind: set
        name: tcp_ao_getsockopt$match.is_rnext
        value: const[0, int16:1]
        why: would turn address matching off
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user e770014d
      - kind: set
        name: tcp_ao_getsockopt$match.get_all
        value: const[0, int16:1]
        why: would turn address matching off
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user e770014d
      - kind: declare
        name: inet_tcp_ao_get_keys
        value: |-
          inet_tcp_ao_get_keys [
          all tcp_ao_getsockopt$all
          active tcp_ao_getsockopt$active
          match tcp_ao_getsockopt$match
          any tcp_ao_getsockopt
          ] [varlen]
        why: the three bits decide how keys are selected
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user e770014d
      - kind: set
        name: getsockopt$TCP_AO_GET_KEYS
        value: ptr[inout, inet_tcp_ao_get_keys]
        why: takes any of these filters
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 511060fe
      - kind: set
        name: getsockopt$TCP_AO_GET_KEYS_inet_mptcp
        value: ptr[inout, inet_tcp_ao_get_keys]
        why: takes any of these filters
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 511060fe
  - by: model
    model: recorded
    stage: types
    about: [setsockopt$TCP_AO_ADD_KEY, setsockopt$TCP_AO_DEL_KEY, setsockopt$TCP_MD5SIG, setsockopt$TCP_MD5SIG_EXT, setsockopt$TCP_FASTOPEN, setsockopt$TCP_TIMESTAMP, setsockopt$TCP_REPAIR_WINDOW, setsockopt$TCP_NOTSENT_LOWAT, setsockopt$TCP_TX_DELAY]
    layout: b112722e
    units: [net/ipv4/af_inet.c, net/ipv4/tcp_ao.c, net/ipv4/tcp_ipv4.c, net/ipv4/tcp.c]
    statements:
      - kind: declare
        name: inet_tcp_ao_algs
        value: inet_tcp_ao_algs = "cmac(aes128)", "cmac(aes)", "hmac(sha1)", "hmac(sha224)", "hmac(sha256)", "hmac(sha384)", "hmac(sha512)", "hmac(sha3-512)", "hmac(md5)", "hmac(rmd160)"
        why: names of keyed hashes in the crypto API
        code: net/ipv4/tcp_ao.c tcp_ao_key_alloc e6b60634
      - kind: set
        name: tcp_ao_add.alg_name
        value: string[inet_tcp_ao_algs, 64]
        why: selects the hash by name
        code: net/ipv4/tcp_ao.c tcp_ao_key_alloc e6b60634
      - kind: declare
        name: inet_tcp_key_prefixes
        value: inet_tcp_key_prefixes = 0, 8, 24, 32, 64, 128
        why: prefix lengths, which must match on deletion
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 05886573
      - kind: set
        name: tcp_ao_add.prefix
        value: flags[inet_tcp_key_prefixes, int8]
        why: 0 for any address, else up to 32 or 128
        code: net/ipv4/tcp_ao.c tcp_ao_verify_ipv4 0fdf2adb
      - kind: set
        name: tcp_ao_del.prefix
        value: flags[inet_tcp_key_prefixes, int8]
        why: must equal the key's prefix
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 05886573
      - kind: declare
        name: inet_tcp_ao_key_ids
        value: inet_tcp_ao_key_ids = 0, 1, 2
        why: ids chosen by the user and matched later
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 02028a00
      - kind: set
        name: tcp_ao_add.sndid
        value: flags[inet_tcp_ao_key_ids, int8]
        why: the key's SendID
        code: net/ipv4/tcp_ao.c tcp_ao_add_cmd c3cd22cb
      - kind: set
        name: tcp_ao_add.rcvid
        value: flags[inet_tcp_ao_key_ids, int8]
        why: the key's RecvID
        code: net/ipv4/tcp_ao.c tcp_ao_add_cmd 967aa4c5
      - kind: set
        name: tcp_ao_del.sndid
        value: flags[inet_tcp_ao_key_ids, int8]
        why: matched against the keys
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 02028a00
      - kind: set
        name: tcp_ao_del.rcvid
        value: flags[inet_tcp_ao_key_ids, int8]
        why: matched against the keys
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd c02d11fd
      - kind: set
        name: tcp_ao_del.current_key
        value: flags[inet_tcp_ao_key_ids, int8]
        why: looked up as a SendID
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 1f6f4015
      - kind: set
        name: tcp_ao_del.rnext
        value: flags[inet_tcp_ao_key_ids, int8]
        why: looked up as a RecvID
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 7f2d5db1
      - kind: set
        name: tcp_ao_add.maclen
        value: int8[0:20]
        why: at most 16 fits in the SYN options; 0 is the default
        code: net/ipv4/tcp_ao.c tcp_ao_parse_crypto b0666e1f
      - kind: set
        name: tcp_ao_del.ifindex
        value: ifindex
        why: the index of the key's VRF device
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd b496e63e
      - kind: set
        name: tcp_md5sig.tcpm_prefixlen
        value: flags[inet_tcp_key_prefixes, int8]
        why: an address prefix length, matched exactly on update and deletion
        code: net/ipv4/tcp_ipv4.c tcp_v4_parse_md5_keys e9755692
      - kind: set
        name: tcp_md5sig.tcpm_keylen
        value: int16[0:TCP_MD5SIG_MAXKEYLEN]
        why: at most 80; 0 deletes the key
        code: net/ipv4/tcp_ipv4.c tcp_v4_parse_md5_keys 4eacbf4f
