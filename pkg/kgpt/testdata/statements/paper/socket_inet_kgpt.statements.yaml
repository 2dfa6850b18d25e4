# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: inet_udp
    units: [net/ipv4/af_inet.c, net/ipv4/udp.c, net/ipv4/udplite.c, net/ipv4/proc.c, net/ipv4/udp_bpf.c, net/ipv4/fib_frontend.c, net/ipv4/arp.c, net/ipv4/devinet.c, net/ipv4/ip_sockglue.c]
    statements:
      - kind: socket
        value: AF_INET, SOCK_DGRAM, 0|IPPROTO_UDP
        why: row that pairs udp_prot with these ops; the first SOCK_DGRAM row, so the default
        code: net/ipv4/af_inet.c inetsw_array 2b5f67a3
      - kind: call
        name: bind
        why: has a bind function
        code: net/ipv4/af_inet.c inet_dgram_ops f5b0a28f
      - kind: call
        name: connect
        why: has a connect function
        code: net/ipv4/udp.c udp_prot cdc48297
      - kind: call
        name: sendmsg
        why: has a sendmsg function
        code: net/ipv4/udp.c udp_prot f0df10b4
      - kind: call
        name: recvmsg
        why: has a recvmsg function
        code: net/ipv4/udp.c udp_prot 5c449880
      - kind: call
        name: ioctl
        value: SIOCOUTQ
        why: has a case in udp_ioctl
        code: net/ipv4/udp.c udp_ioctl a18360a4
      - kind: call
        name: ioctl
        value: SIOCINQ
        why: has a case in udp_ioctl
        code: net/ipv4/udp.c udp_ioctl cf96f565
      - kind: call
        name: ioctl
        value: SIOCADDRT
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 0bbfa203
      - kind: call
        name: ioctl
        value: SIOCDELRT
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl a3a632ef
      - kind: call
        name: ioctl
        value: SIOCDARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 14bedc8e
      - kind: call
        name: ioctl
        value: SIOCGARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 531ea65e
      - kind: call
        name: ioctl
        value: SIOCSARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl c67e971c
      - kind: call
        name: ioctl
        value: SIOCGIFADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl dfeb58f8
      - kind: call
        name: ioctl
        value: SIOCGIFBRDADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 1e1f409b
      - kind: call
        name: ioctl
        value: SIOCGIFNETMASK
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 9858f4d1
      - kind: call
        name: ioctl
        value: SIOCGIFDSTADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 7dd14033
      - kind: call
        name: ioctl
        value: SIOCSIFADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 271a6729
      - kind: call
        name: ioctl
        value: SIOCSIFBRDADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 0030f7d2
      - kind: call
        name: ioctl
        value: SIOCSIFNETMASK
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 86774398
      - kind: call
        name: ioctl
        value: SIOCSIFDSTADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 63fef77a
      - kind: call
        name: ioctl
        value: SIOCSIFFLAGS
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl e2e28e0a
      - kind: call
        name: setsockopt
        value: SOL_UDP, UDP_CORK
        why: has a case
        code: net/ipv4/udp.c udp_lib_setsockopt e2eafeab
      - kind: call
        name: setsockopt
        value: SOL_UDP, UDP_ENCAP
        why: has a case
        code: net/ipv4/udp.c udp_lib_setsockopt c4f15a0d
      - kind: call
        name: setsockopt
        value: SOL_UDP, UDP_NO_CHECK6_TX
        why: has a case
        code: net/ipv4/udp.c udp_lib_setsockopt 1160cc20
      - kind: call
        name: setsockopt
        value: SOL_UDP, UDP_NO_CHECK6_RX
        why: has a case
        code: net/ipv4/udp.c udp_lib_setsockopt 15edb092
      - kind: call
        name: setsockopt
        value: SOL_UDP, UDP_SEGMENT
        why: has a case
        code: net/ipv4/udp.c udp_lib_setsockopt b59ff52b
      - kind: call
        name: setsockopt
        value: SOL_UDP, UDP_GRO
        why: has a case
        code: net/ipv4/udp.c udp_lib_setsockopt 1e1c4517
      - kind: call
        name: getsockopt
        value: SOL_UDP, UDP_CORK
        why: has a case
        code: net/ipv4/udp.c udp_lib_getsockopt e2eafeab
      - kind: call
        name: getsockopt
        value: SOL_UDP, UDP_ENCAP
        why: has a case
        code: net/ipv4/udp.c udp_lib_getsockopt c4f15a0d
      - kind: call
        name: getsockopt
        value: SOL_UDP, UDP_NO_CHECK6_TX
        why: has a case
        code: net/ipv4/udp.c udp_lib_getsockopt 1160cc20
      - kind: call
        name: getsockopt
        value: SOL_UDP, UDP_NO_CHECK6_RX
        why: has a case
        code: net/ipv4/udp.c udp_lib_getsockopt 15edb092
      - kind: call
        name: getsockopt
        value: SOL_UDP, UDP_SEGMENT
        why: has a case
        code: net/ipv4/udp.c udp_lib_getsockopt b59ff52b
      - kind: call
        name: getsockopt
        value: SOL_UDP, UDP_GRO
        why: has a case
        code: net/ipv4/udp.c udp_lib_getsockopt 1e1c4517
      - kind: call
        name: getsockopt
        value: SOL_UDPLITE, UDPLITE_SEND_CSCOV
        why: has a case, readable on UDP sockets too
        code: net/ipv4/udp.c udp_lib_getsockopt 3eccb327
      - kind: call
        name: getsockopt
        value: SOL_UDPLITE, UDPLITE_RECV_CSCOV
        why: has a case, readable on UDP sockets too
        code: net/ipv4/udp.c udp_lib_getsockopt 3093bde6
      - kind: call
        name: cmsg
        value: SOL_UDP, UDP_SEGMENT
        why: has a case, reached only for level SOL_UDP
        code: net/ipv4/udp.c __udp_cmsg_send b59ff52b
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: inet_icmp
    units: [net/ipv4/af_inet.c, net/ipv4/ping.c, net/ipv4/ip_sockglue.c, net/ipv4/fib_frontend.c, net/ipv4/arp.c, net/ipv4/devinet.c, net/ipv4/ipmr.c]
    statements:
      - kind: socket
        value: AF_INET, SOCK_DGRAM, IPPROTO_ICMP
        why: row that pairs ping_prot with these ops
        code: net/ipv4/af_inet.c inetsw_array 009d6ab8
      - kind: call
        name: bind
        why: has a bind function
        code: net/ipv4/ping.c ping_prot 4136ff61
      - kind: call
        name: connect
        why: has a connect function
        code: net/ipv4/ping.c ping_prot cdc48297
      - kind: call
        name: sendmsg
        why: has a sendmsg function
        code: net/ipv4/ping.c ping_prot ef3aaa1d
      - kind: call
        name: recvmsg
        why: has a recvmsg function
        code: net/ipv4/ping.c ping_prot 93453ba3
      - kind: call
        name: ioctl
        value: SIOCADDRT
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 0bbfa203
      - kind: call
        name: ioctl
        value: SIOCDELRT
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl a3a632ef
      - kind: call
        name: ioctl
        value: SIOCDARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 14bedc8e
      - kind: call
        name: ioctl
        value: SIOCGARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 531ea65e
      - kind: call
        name: ioctl
        value: SIOCSARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl c67e971c
      - kind: call
        name: ioctl
        value: SIOCGIFADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl dfeb58f8
      - kind: call
        name: ioctl
        value: SIOCGIFBRDADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 1e1f409b
      - kind: call
        name: ioctl
        value: SIOCGIFNETMASK
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 9858f4d1
      - kind: call
        name: ioctl
        value: SIOCGIFDSTADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 7dd14033
      - kind: call
        name: ioctl
        value: SIOCSIFADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 271a6729
      - kind: call
        name: ioctl
        value: SIOCSIFBRDADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 0030f7d2
      - kind: call
        name: ioctl
        value: SIOCSIFNETMASK
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 86774398
      - kind: call
        name: ioctl
        value: SIOCSIFDSTADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 63fef77a
      - kind: call
        name: ioctl
        value: SIOCSIFFLAGS
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl e2e28e0a
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_PKTINFO
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 4c09111d 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_RECVTTL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt a95bcc6b 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_RECVTOS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 74728e64 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_RECVOPTS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt f09fc6c1 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_RETOPTS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 98409272 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_PASSSEC
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt d3ac8fdf 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_RECVORIGDSTADDR
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt ea98f7e8 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_RECVFRAGSIZE
        why: has a case that allows SOCK_DGRAM
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 2ac35199 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_RECVERR
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 9132bffc 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_RECVERR_RFC4884
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 278f1197 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_FREEBIND
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 50ecd615 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_MULTICAST_LOOP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 5df811cb 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_MULTICAST_ALL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt e90604e7 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_TRANSPARENT
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt fdcd506a 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_BIND_ADDRESS_NO_PORT
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt debc8104 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_TTL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 95fb0e2c 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_MINTTL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 67b824c6 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_MULTICAST_TTL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 9cf45182 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_MTU_DISCOVER
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 4f3b313c 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_TOS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 43d3a6e7
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_LOCAL_PORT_RANGE
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt b9c823e8 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_OPTIONS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt dc93912e
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_CHECKSUM
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt d25c7ff6 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_UNICAST_IF
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 3b74693c 1
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_MULTICAST_IF
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 2751cf21
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_ADD_MEMBERSHIP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 251e13ce
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_DROP_MEMBERSHIP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt ca790033
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_MSFILTER
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 55b7f9a5
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_BLOCK_SOURCE
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt a5075574
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_UNBLOCK_SOURCE
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 1202de76
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_ADD_SOURCE_MEMBERSHIP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 10b3531c
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_DROP_SOURCE_MEMBERSHIP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 35568203
      - kind: call
        name: setsockopt
        value: SOL_IP, MCAST_JOIN_GROUP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt e574cac2
      - kind: call
        name: setsockopt
        value: SOL_IP, MCAST_LEAVE_GROUP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt bc8075fc
      - kind: call
        name: setsockopt
        value: SOL_IP, MCAST_JOIN_SOURCE_GROUP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 637bde1c
      - kind: call
        name: setsockopt
        value: SOL_IP, MCAST_LEAVE_SOURCE_GROUP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 7b0a1706
      - kind: call
        name: setsockopt
        value: SOL_IP, MCAST_BLOCK_SOURCE
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt b15ce276
      - kind: call
        name: setsockopt
        value: SOL_IP, MCAST_UNBLOCK_SOURCE
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 75318e80
      - kind: call
        name: setsockopt
        value: SOL_IP, MCAST_MSFILTER
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 3a635261
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_IPSEC_POLICY
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 6481ac54
      - kind: call
        name: setsockopt
        value: SOL_IP, IP_XFRM_POLICY
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 5629a3f6
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_PKTINFO
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 4c09111d
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_RECVTTL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt a95bcc6b
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_RECVTOS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 74728e64
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_RECVOPTS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt f09fc6c1
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_RETOPTS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 98409272
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_PASSSEC
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt d3ac8fdf
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_RECVORIGDSTADDR
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt ea98f7e8
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_CHECKSUM
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt d25c7ff6
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_RECVFRAGSIZE
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 2ac35199
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_RECVERR
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 9132bffc
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_RECVERR_RFC4884
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 278f1197
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_FREEBIND
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 50ecd615
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_HDRINCL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt eea0395f
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_MULTICAST_LOOP
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 5df811cb
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_MULTICAST_ALL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt e90604e7
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_TRANSPARENT
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt fdcd506a
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_NODEFRAG
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt f81439e3
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_BIND_ADDRESS_NO_PORT
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt debc8104
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_ROUTER_ALERT
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt afdb9245
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_TTL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 95fb0e2c
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_MINTTL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 67b824c6
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_MULTICAST_TTL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 9cf45182
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_MTU_DISCOVER
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 4f3b313c
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_TOS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 48d24c23
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_OPTIONS
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt dc93912e
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_MTU
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 23eabf21
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_UNICAST_IF
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 3b74693c
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_MULTICAST_IF
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 2751cf21
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_LOCAL_PORT_RANGE
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt b9c823e8
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_MSFILTER
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 55b7f9a5
      - kind: call
        name: getsockopt
        value: SOL_IP, MCAST_MSFILTER
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 3a635261
      - kind: call
        name: getsockopt
        value: SOL_IP, IP_PROTOCOL
        why: has a case
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt bdfaa774
      - kind: call
        name: cmsg
        value: SOL_IP, IP_RETOPTS
        why: has a case in ip_cmsg_send, which ping_v4_sendmsg calls
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 98409272
      - kind: call
        name: cmsg
        value: SOL_IP, IP_PKTINFO
        why: has a case
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 4c09111d
      - kind: call
        name: cmsg
        value: SOL_IP, IP_TTL
        why: has a case
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 95fb0e2c
      - kind: call
        name: cmsg
        value: SOL_IP, IP_TOS
        why: has a case
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 48d24c23
      - kind: call
        name: cmsg
        value: SOL_IP, IP_PROTOCOL
        why: has a case
        code: net/ipv4/ip_sockglue.c ip_cmsg_send bdfaa774
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: inet_stream_ops
    units: [net/ipv4/af_inet.c, net/ipv4/tcp_ipv4.c, net/ipv4/proc.c, net/ipv4/tcp_bpf.c, net/ipv4/tcp.c, net/ipv4/fib_frontend.c, net/ipv4/arp.c, net/ipv4/devinet.c]
    statements:
      - kind: socket
        value: AF_INET, SOCK_STREAM, IPPROTO_TCP
        why: the TCP entry uses these ops
        code: net/ipv4/af_inet.c inetsw_array b13c557b
      - kind: call
        name: bind
        why: has a bind function
        code: net/ipv4/af_inet.c inet_stream_ops f5b0a28f
      - kind: call
        name: connect
        why: has a connect function
        code: net/ipv4/af_inet.c inet_stream_ops 999b0201
      - kind: call
        name: accept
        why: has an accept function
        code: net/ipv4/af_inet.c inet_stream_ops e9aa13e0
      - kind: call
        name: listen
        why: has a listen function
        code: net/ipv4/af_inet.c inet_stream_ops d77f63a3
      - kind: call
        name: sendmsg
        why: has a sendmsg function
        code: net/ipv4/af_inet.c inet_stream_ops 4849ad3d
      - kind: call
        name: recvmsg
        why: has a recvmsg function
        code: net/ipv4/af_inet.c inet_stream_ops 3bf7c3b1
      - kind: call
        name: ioctl
        value: SIOCADDRT
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 0bbfa203
      - kind: call
        name: ioctl
        value: SIOCDELRT
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl a3a632ef
      - kind: call
        name: ioctl
        value: SIOCDARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 14bedc8e
      - kind: call
        name: ioctl
        value: SIOCGARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 531ea65e
      - kind: call
        name: ioctl
        value: SIOCSARP
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl c67e971c
      - kind: call
        name: ioctl
        value: SIOCGIFADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl dfeb58f8
      - kind: call
        name: ioctl
        value: SIOCGIFBRDADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 1e1f409b
      - kind: call
        name: ioctl
        value: SIOCGIFNETMASK
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 9858f4d1
      - kind: call
        name: ioctl
        value: SIOCGIFDSTADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 7dd14033
      - kind: call
        name: ioctl
        value: SIOCSIFADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 271a6729
      - kind: call
        name: ioctl
        value: SIOCSIFBRDADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 0030f7d2
      - kind: call
        name: ioctl
        value: SIOCSIFNETMASK
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 86774398
      - kind: call
        name: ioctl
        value: SIOCSIFDSTADDR
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl 63fef77a
      - kind: call
        name: ioctl
        value: SIOCSIFFLAGS
        why: has a case
        code: net/ipv4/af_inet.c inet_ioctl e2e28e0a
      - kind: call
        name: ioctl
        value: SIOCINQ
        why: has a case
        code: net/ipv4/tcp.c tcp_ioctl cf96f565
      - kind: call
        name: ioctl
        value: SIOCATMARK
        why: has a case
        code: net/ipv4/tcp.c tcp_ioctl f3cf74b9
      - kind: call
        name: ioctl
        value: SIOCOUTQ
        why: has a case
        code: net/ipv4/tcp.c tcp_ioctl a18360a4
      - kind: call
        name: ioctl
        value: SIOCOUTQNSD
        why: has a case
        code: net/ipv4/tcp.c tcp_ioctl e8c261a3
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_CONGESTION
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 56b92e3f
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_ULP
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 02a87a31
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_FASTOPEN_KEY
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 742b332e
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_SYNCNT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt ecab20df
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_USER_TIMEOUT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt fc537a6e
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_KEEPINTVL
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt c698ab5f
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_KEEPCNT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 588c2bbd
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_LINGER2
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 2e1e3a68
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_DEFER_ACCEPT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 6981b284
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_MAXSEG
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt e6ccdc74
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_NODELAY
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 31d198e6
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_THIN_LINEAR_TIMEOUTS
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 63a27781
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_THIN_DUPACK
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt d0ab2ce2
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_REPAIR
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 1804b9e0
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_REPAIR_QUEUE
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 44166bd6
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_QUEUE_SEQ
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 5e75e06d
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_REPAIR_OPTIONS
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 7197dc6e
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_CORK
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt ff54e3f1
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_KEEPIDLE
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 3e191a11
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_SAVE_SYN
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 731154ad
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_WINDOW_CLAMP
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt f46c13cb
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_QUICKACK
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt e16f3075
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_AO_REPAIR
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 329e1865
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_AO_ADD_KEY
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt c7802cf8
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_AO_DEL_KEY
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt c544ab45
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_AO_INFO
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 789a89f8
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_MD5SIG
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt deb9075f
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_MD5SIG_EXT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 64655297
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_FASTOPEN
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 689dcf72
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_FASTOPEN_CONNECT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt ae41ccc2
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_FASTOPEN_NO_COOKIE
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 7f5b6179
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_TIMESTAMP
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 09d4324d
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_REPAIR_WINDOW
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 2e8f31b8
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_NOTSENT_LOWAT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 9df481cb
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_INQ
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 36b369ff
      - kind: call
        name: setsockopt
        value: SOL_TCP, TCP_TX_DELAY
        why: has a case
        code: net/ipv4/tcp.c do_tcp_setsockopt 1fdc3ba6
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_MAXSEG
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt e6ccdc74
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_NODELAY
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 31d198e6
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_CORK
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt ff54e3f1
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_KEEPIDLE
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 3e191a11
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_KEEPINTVL
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt c698ab5f
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_KEEPCNT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 588c2bbd
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_SYNCNT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt ecab20df
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_LINGER2
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 2e1e3a68
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_DEFER_ACCEPT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 6981b284
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_WINDOW_CLAMP
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt f46c13cb
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_INFO
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 5200287d
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_CC_INFO
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 9a5baad1
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_QUICKACK
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt e16f3075
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_CONGESTION
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 56b92e3f
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_ULP
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 36e364f7
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_FASTOPEN_KEY
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 742b332e
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_THIN_LINEAR_TIMEOUTS
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 63a27781
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_THIN_DUPACK
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt d0ab2ce2
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_REPAIR
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 1804b9e0
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_REPAIR_QUEUE
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 44166bd6
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_REPAIR_WINDOW
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 6e4894ec
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_QUEUE_SEQ
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 5e75e06d
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_USER_TIMEOUT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt fc537a6e
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_FASTOPEN
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 689dcf72
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_FASTOPEN_CONNECT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt ae41ccc2
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_FASTOPEN_NO_COOKIE
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 7f5b6179
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_TX_DELAY
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 1fdc3ba6
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_TIMESTAMP
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 09d4324d
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_NOTSENT_LOWAT
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 9df481cb
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_INQ
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 36b369ff
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_SAVE_SYN
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 731154ad
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_SAVED_SYN
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 905e5b96
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_ZEROCOPY_RECEIVE
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt ecb1d020
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_AO_REPAIR
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 329e1865
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_AO_GET_KEYS
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt cbfef909
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_AO_INFO
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt 789a89f8
      - kind: call
        name: getsockopt
        value: SOL_TCP, TCP_IS_MPTCP
        why: has a case
        code: net/ipv4/tcp.c do_tcp_getsockopt d7dddbbb
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [bind$inet_udp, connect$inet_udp, sendmsg$inet_udp, sendmsg$inet_udp.UDP_SEGMENT, recvmsg$inet_udp, ioctl$SIOCOUTQ_inet_udp, ioctl$SIOCINQ_inet_udp, ioctl$SIOCADDRT_inet_udp, ioctl$SIOCDELRT_inet_udp, ioctl$SIOCDARP_inet_udp, ioctl$SIOCGARP_inet_udp, ioctl$SIOCSARP_inet_udp, ioctl$SIOCGIFADDR_inet_udp, ioctl$SIOCGIFBRDADDR_inet_udp, ioctl$SIOCGIFNETMASK_inet_udp, ioctl$SIOCGIFDSTADDR_inet_udp, ioctl$SIOCSIFADDR_inet_udp]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/udp.c, net/ipv4/datagram.c, net/ipv4/fib_frontend.c, net/ipv4/arp.c, net/ipv4/devinet.c]
    statements:
      - kind: set
        name: bind$inet_udp
        value: ptr[in, sockaddr_in]
        why: binds to an IPv4 address
        code: net/ipv4/af_inet.c inet_bind c151135b
      - kind: set
        name: connect$inet_udp
        value: ptr[in, sockaddr_in]
        why: connects to an IPv4 address
        code: net/ipv4/datagram.c ip4_datagram_connect 9493ec0a
      - kind: set
        name: sendmsg$inet_udp
        value: ptr[in, sockaddr_in, opt]
        why: msg_name is the destination, or null if connected
        code: net/ipv4/udp.c udp_sendmsg 2654e081
      - kind: set
        name: sendmsg$inet_udp.UDP_SEGMENT
        value: int16
        why: exactly one __u16, the segment size
        code: net/ipv4/udp.c __udp_cmsg_send 6565cd1a
      - kind: set
        name: recvmsg$inet_udp
        value: ptr[out, sockaddr_in, opt]
        why: msg_name gets the sender's address
        code: net/ipv4/udp.c udp_recvmsg 56003147
      - kind: set
        name: ioctl$SIOCOUTQ_inet_udp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_ioctl 0ce1b05f
      - kind: set
        name: ioctl$SIOCINQ_inet_udp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_ioctl 8e0114a7
      - kind: declare
        name: inet_rt_flags
        value: inet_rt_flags = RTF_UP, RTF_GATEWAY, RTF_HOST, RTF_REINSTATE, RTF_DYNAMIC, RTF_MODIFIED, RTF_MTU, RTF_WINDOW, RTF_IRTT, RTF_REJECT
        why: the flags of a route
        code: include/uapi/linux/route.h RTF_UP ff766f26
      - kind: declare
        name: inet_netmasks
        value: inet_netmasks = 0, 0xff000000, 0xffff0000, 0xffffff00, 0xfffffffe, 0xffffffff
        why: contiguous masks; ARP takes only none or all
        code: net/ipv4/arp.c arp_ioctl 67d488c8
      - kind: declare
        name: inet_mask_families
        value: inet_mask_families = AF_INET, AF_UNSPEC
        why: an IP mask, or none given
        code: include/uapi/linux/route.h rtentry 84ed187b
      - kind: declare
        name: inet_sockaddr_mask
        value: |-
          inet_sockaddr_mask {
          sin_family flags[inet_mask_families, int16]
          sin_port const[0, int16be]
          sin_addr flags[inet_netmasks, int32be]
          pad array[const[0, int8], 8]
          }
        why: a netmask kept in a sockaddr_in
        code: net/ipv4/arp.c arp_ioctl 9c0159a3
      - kind: declare
        name: rtentry
        value: |-
          rtentry {
          rt_pad1 const[0, intptr]
          rt_dst sockaddr_in
          rt_gateway sockaddr_in
          rt_genmask inet_sockaddr_mask
          rt_flags flags[inet_rt_flags, int16]
          rt_pad2 const[0, int16]
          rt_pad3 const[0, intptr]
          rt_pad4 const[0, intptr]
          rt_metric int16
          rt_dev ptr[in, devname, opt]
          rt_mtu intptr
          rt_window intptr
          rt_irtt int16
          }
        why: the layout
        code: include/uapi/linux/route.h rtentry bdad5fd7
      - kind: set
        name: ioctl$SIOCADDRT_inet_udp
        value: ptr[in, rtentry]
        why: copies this struct
        code: net/ipv4/af_inet.c inet_ioctl 687f1a1c
      - kind: set
        name: ioctl$SIOCDELRT_inet_udp
        value: ptr[in, rtentry]
        why: copies this struct
        code: net/ipv4/af_inet.c inet_ioctl 687f1a1c
      - kind: declare
        name: inet_arp_flags
        value: inet_arp_flags = ATF_COM, ATF_PERM, ATF_PUBL, ATF_USETRAILERS, ATF_NETMASK, ATF_DONTPUB
        why: the flags of an ARP entry
        code: net/ipv4/arp.c arp_ioctl c244834f
      - kind: declare
        name: inet_arp_hw_types
        value: inet_arp_hw_types = 0, ARPHRD_ETHER, ARPHRD_IEEE802, ARPHRD_FDDI, ARPHRD_LOOPBACK, ARPHRD_TUNNEL, ARPHRD_SIT, ARPHRD_IPGRE, ARPHRD_NONE
        why: the family of a hardware address is the device's type
        code: include/uapi/linux/if_arp.h arpreq 78762cdc
      - kind: declare
        name: inet_arp_hwaddr
        value: |-
          inet_arp_hwaddr {
          sa_family flags[inet_arp_hw_types, int16]
          sa_data array[int8, 6]
          pad array[const[0, int8], 8]
          }
        why: a hardware address in a sockaddr
        code: include/uapi/linux/if_arp.h arpreq 78762cdc
      - kind: declare
        name: inet_arp_dev
        value: |-
          inet_arp_dev [
          name devname
          unnamed array[const[0, int8], 16]
          ]
        why: a device's name, which may be empty
        code: net/ipv4/arp.c arp_ioctl 80799d83
      - kind: declare
        name: arpreq
        value: |-
          arpreq {
          arp_pa sockaddr_in
          arp_ha inet_arp_hwaddr
          arp_flags flags[inet_arp_flags, int32]
          arp_netmask inet_sockaddr_mask
          arp_dev inet_arp_dev
          }
        why: the layout
        code: include/uapi/linux/if_arp.h arpreq 050bb136
      - kind: set
        name: ioctl$SIOCDARP_inet_udp
        value: ptr[in, arpreq]
        why: copies this struct
        code: net/ipv4/arp.c arp_ioctl 3075fe30
      - kind: set
        name: ioctl$SIOCSARP_inet_udp
        value: ptr[in, arpreq]
        why: copies this struct
        code: net/ipv4/arp.c arp_ioctl 3075fe30
      - kind: set
        name: ioctl$SIOCGARP_inet_udp
        value: ptr[inout, arpreq]
        why: copied in and back out
        code: net/ipv4/arp.c arp_ioctl 94a8fbcc
      - kind: declare
        name: inet_ifa_aliases
        value: inet_ifa_aliases = "lo:0", "lo:1"
        why: a label may follow the name after a colon
        code: net/ipv4/devinet.c devinet_ioctl 877f242d
      - kind: declare
        name: inet_ifa_label
        value: |-
          inet_ifa_label [
          name devname
          alias string[inet_ifa_aliases, 16]
          ]
        why: the device is looked up by name
        code: net/ipv4/devinet.c devinet_ioctl 644c3124
      - kind: declare
        name: ifreq$inet_addr
        value: |-
          ifreq$inet_addr {
          ifr_ifrn inet_ifa_label
          ifr_ifru sockaddr_in
          pad array[const[0, int64], 1]
          }
        why: the 24-byte union holds a sockaddr_in
        code: net/ipv4/devinet.c devinet_ioctl eb967277
      - kind: set
        name: ioctl$SIOCGIFADDR_inet_udp
        value: ptr[inout, ifreq$inet_addr]
        why: matches name and address, and gives out the address
        code: net/ipv4/devinet.c devinet_ioctl 2ec315da
      - kind: set
        name: ioctl$SIOCGIFBRDADDR_inet_udp
        value: ptr[inout, ifreq$inet_addr]
        why: gives out the broadcast address
        code: net/ipv4/devinet.c devinet_ioctl 91edfb3c
      - kind: set
        name: ioctl$SIOCGIFDSTADDR_inet_udp
        value: ptr[inout, ifreq$inet_addr]
        why: gives out the destination address
        code: net/ipv4/devinet.c devinet_ioctl 420c3960
      - kind: set
        name: ioctl$SIOCGIFNETMASK_inet_udp
        value: ptr[inout, ifreq$inet_addr]
        why: gives out the netmask
        code: net/ipv4/devinet.c devinet_ioctl 7774d610 1
      - kind: set
        name: ioctl$SIOCSIFADDR_inet_udp
        value: ptr[in, ifreq$inet_addr]
        why: takes an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl f0cb0ba3
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SIOCSIFBRDADDR_inet_udp, ioctl$SIOCSIFNETMASK_inet_udp, ioctl$SIOCSIFDSTADDR_inet_udp, ioctl$SIOCSIFFLAGS_inet_udp, setsockopt$UDP_CORK, setsockopt$UDP_ENCAP, setsockopt$UDP_NO_CHECK6_TX, setsockopt$UDP_NO_CHECK6_RX, setsockopt$UDP_SEGMENT, setsockopt$UDP_GRO, getsockopt$UDP_CORK, getsockopt$UDP_ENCAP, getsockopt$UDP_NO_CHECK6_TX, getsockopt$UDP_NO_CHECK6_RX, getsockopt$UDP_SEGMENT, getsockopt$UDP_GRO, getsockopt$UDPLITE_SEND_CSCOV_inet_udp, getsockopt$UDPLITE_RECV_CSCOV_inet_udp]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/udp.c, net/ipv4/xfrm4_input.c, net/ipv4/devinet.c]
    statements:
      - kind: declare
        name: inet_ifa_aliases
        value: inet_ifa_aliases = "lo:0", "lo:1"
        why: a label may follow the name after a colon
        code: net/ipv4/devinet.c devinet_ioctl 877f242d
      - kind: declare
        name: inet_ifa_label
        value: |-
          inet_ifa_label [
          name devname
          alias string[inet_ifa_aliases, 16]
          ]
        why: the device is looked up by name
        code: net/ipv4/devinet.c devinet_ioctl 644c3124
      - kind: declare
        name: ifreq$inet_addr
        value: |-
          ifreq$inet_addr {
          ifr_ifrn inet_ifa_label
          ifr_ifru sockaddr_in
          pad array[const[0, int64], 1]
          }
        why: the 24-byte union holds a sockaddr_in
        code: net/ipv4/devinet.c devinet_ioctl eb967277
      - kind: set
        name: ioctl$SIOCSIFBRDADDR_inet_udp
        value: ptr[in, ifreq$inet_addr]
        why: takes an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl c825dd72
      - kind: set
        name: ioctl$SIOCSIFDSTADDR_inet_udp
        value: ptr[in, ifreq$inet_addr]
        why: takes an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl 23aac30e
      - kind: declare
        name: inet_ifa_netmasks
        value: inet_ifa_netmasks = 0, 0xff000000, 0xffff0000, 0xffffff00, 0xfffffffc, 0xfffffffe, 0xffffffff
        why: a netmask has contiguous bits
        code: net/ipv4/devinet.c devinet_ioctl 25882fee
      - kind: declare
        name: inet_ifa_sockaddr_mask
        value: |-
          inet_ifa_sockaddr_mask {
          sin_family const[AF_INET, int16]
          sin_port const[0, int16be]
          sin_addr flags[inet_ifa_netmasks, int32be]
          pad array[const[0, int8], 8]
          }
        why: the mask is in an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl f0cb0ba3
      - kind: declare
        name: ifreq$inet_netmask
        value: |-
          ifreq$inet_netmask {
          ifr_ifrn inet_ifa_label
          ifr_ifru inet_ifa_sockaddr_mask
          pad array[const[0, int64], 1]
          }
        why: the union holds a netmask
        code: include/uapi/linux/if.h ifreq ed00459f
      - kind: set
        name: ioctl$SIOCSIFNETMASK_inet_udp
        value: ptr[in, ifreq$inet_netmask]
        why: sets the netmask
        code: net/ipv4/devinet.c devinet_ioctl 25882fee
      - kind: declare
        name: inet_if_flags
        value: inet_if_flags = IFF_UP, IFF_BROADCAST, IFF_DEBUG, IFF_LOOPBACK, IFF_POINTOPOINT, IFF_NOTRAILERS, IFF_RUNNING, IFF_NOARP, IFF_PROMISC, IFF_ALLMULTI, IFF_MASTER, IFF_SLAVE, IFF_MULTICAST, IFF_PORTSEL, IFF_AUTOMEDIA, IFF_DYNAMIC
        why: the device flags that fit a short
        code: include/uapi/linux/if.h ifreq 2a348354
      - kind: declare
        name: ifreq$inet_flags
        value: |-
          ifreq$inet_flags {
          ifr_ifrn inet_ifa_label
          ifr_ifru flags[inet_if_flags, int16]
          pad array[const[0, int8], 22]
          }
        why: the union holds the flags
        code: include/uapi/linux/if.h ifreq 2a348354
      - kind: set
        name: ioctl$SIOCSIFFLAGS_inet_udp
        value: ptr[in, ifreq$inet_flags]
        why: sets the device's flags
        code: net/ipv4/devinet.c devinet_ioctl e2e28e0a
      - kind: set
        name: setsockopt$UDP_CORK
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/udp.c udp_lib_setsockopt d45b9498
      - kind: declare
        name: inet_udp_encap_types
        value: inet_udp_encap_types = 0, UDP_ENCAP_ESPINUDP, UDP_ENCAP_L2TPINUDP
        why: the accepted types
        code: net/ipv4/udp.c udp_lib_setsockopt ce6b62ec
      - kind: set
        name: setsockopt$UDP_ENCAP
        value: ptr[in, flags[inet_udp_encap_types, int32]]
        why: selects the encapsulation
        code: net/ipv4/udp.c udp_lib_setsockopt ce6b62ec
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
        name: setsockopt$UDP_SEGMENT
        value: ptr[in, int32[0:65535]]
        why: a size of at most USHRT_MAX
        code: net/ipv4/udp.c udp_lib_setsockopt 9f6a9e14
      - kind: set
        name: setsockopt$UDP_GRO
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/udp.c udp_lib_setsockopt ef71dad7
      - kind: set
        name: getsockopt$UDP_CORK
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_lib_getsockopt 65436316
      - kind: set
        name: getsockopt$UDP_ENCAP
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_lib_getsockopt 3ca0c732
      - kind: set
        name: getsockopt$UDP_NO_CHECK6_TX
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_lib_getsockopt e70ea266
      - kind: set
        name: getsockopt$UDP_NO_CHECK6_RX
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_lib_getsockopt 84de975c
      - kind: set
        name: getsockopt$UDP_SEGMENT
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_lib_getsockopt b6353f3e
      - kind: set
        name: getsockopt$UDP_GRO
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_lib_getsockopt b2753f9b
      - kind: set
        name: getsockopt$UDPLITE_SEND_CSCOV_inet_udp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_lib_getsockopt 2a3e9e5c
      - kind: set
        name: getsockopt$UDPLITE_RECV_CSCOV_inet_udp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/udp.c udp_lib_getsockopt e1624df9
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [bind$inet_icmp, connect$inet_icmp, sendmsg$inet_icmp, sendmsg$inet_icmp.IP_RETOPTS, sendmsg$inet_icmp.IP_PKTINFO, sendmsg$inet_icmp.IP_TTL, sendmsg$inet_icmp.IP_TOS, sendmsg$inet_icmp.IP_PROTOCOL, recvmsg$inet_icmp, ioctl$SIOCADDRT_inet_icmp, ioctl$SIOCDELRT_inet_icmp, ioctl$SIOCDARP_inet_icmp, ioctl$SIOCGARP_inet_icmp, ioctl$SIOCSARP_inet_icmp, ioctl$SIOCGIFADDR_inet_icmp, ioctl$SIOCGIFBRDADDR_inet_icmp, ioctl$SIOCGIFNETMASK_inet_icmp, ioctl$SIOCGIFDSTADDR_inet_icmp, ioctl$SIOCSIFADDR_inet_icmp]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/ping.c, net/ipv4/ip_sockglue.c, net/ipv4/datagram.c, net/ipv4/ip_options.c, net/ipv4/fib_frontend.c, net/ipv4/arp.c, net/ipv4/devinet.c]
    statements:
      - kind: set
        name: bind$inet_icmp
        value: ptr[in, sockaddr_in]
        why: read as a sockaddr_in
        code: net/ipv4/ping.c ping_bind 9aaef62f
      - kind: set
        name: connect$inet_icmp
        value: ptr[in, sockaddr_in]
        why: an IPv4 datagram connect
        code: net/ipv4/datagram.c ip4_datagram_connect 9493ec0a
      - kind: declare
        name: inet_icmp_echo_types
        value: inet_icmp_echo_types = ICMP_ECHO, ICMP_EXT_ECHO
        why: the type is checked to be an echo request
        code: net/ipv4/ping.c ping_v4_sendmsg a36f90bc
      - kind: declare
        name: icmphdr$inet_icmp_echo
        value: |-
          icmphdr$inet_icmp_echo {
          type flags[inet_icmp_echo_types, int8]
          code const[0, int8]
          checksum const[0, int16]
          id const[0, int16be]
          sequence int16be
          data array[int8]
          } [packed]
        why: the header and its data; the kernel sets checksum and id
        code: include/uapi/linux/icmp.h icmphdr 33420be4
      - kind: declare
        name: inet_icmp_probe_name
        value: |-
          inet_icmp_probe_name {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type const[ICMP_EXT_ECHO_CTYPE_NAME, int8]
          name devname
          } [packed]
        why: probes an interface by name
        code: include/uapi/linux/icmp.h ICMP_EXT_ECHO_CTYPE_NAME c8e635f2
      - kind: declare
        name: inet_icmp_probe_index
        value: |-
          inet_icmp_probe_index {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type const[ICMP_EXT_ECHO_CTYPE_INDEX, int8]
          index int32be[0:64]
          } [packed]
        why: probes an interface by index
        code: include/uapi/linux/icmp.h ICMP_EXT_ECHO_CTYPE_INDEX 79743fda
      - kind: declare
        name: inet_icmp_probe_addr4
        value: |-
          inet_icmp_probe_addr4 {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type const[ICMP_EXT_ECHO_CTYPE_ADDR, int8]
          afi const[ICMP_AFI_IP, int16be]
          addrlen bytesize[addr, int8]
          reserved const[0, int8]
          addr ipv4_addr
          } [packed]
        why: probes an interface by IPv4 address
        code: include/uapi/linux/icmp.h ICMP_AFI_IP 839cc206
      - kind: declare
        name: inet_icmp_probe_addr6
        value: |-
          inet_icmp_probe_addr6 {
          length bytesize[parent, int16be]
          class_num const[3, int8]
          class_type const[ICMP_EXT_ECHO_CTYPE_ADDR, int8]
          afi const[ICMP_AFI_IP6, int16be]
          addrlen bytesize[addr, int8]
          reserved const[0, int8]
          addr ipv6_addr
          } [packed]
        why: probes an interface by IPv6 address
        code: include/uapi/linux/icmp.h ICMP_AFI_IP6 f0e66393
      - kind: declare
        name: inet_icmp_probe_object
        value: |-
          inet_icmp_probe_object [
          name inet_icmp_probe_name
          index inet_icmp_probe_index
          addr4 inet_icmp_probe_addr4
          addr6 inet_icmp_probe_addr6
          ] [varlen]
        why: the class types
        code: include/uapi/linux/icmp.h ICMP_EXT_ECHO_CTYPE_NAME c8e635f2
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
          object inet_icmp_probe_object
          } [packed]
        why: an extended echo request
        code: include/uapi/linux/icmp.h ICMP_EXT_ECHO d3978b83
      - kind: declare
        name: inet_icmp_packet
        value: |-
          inet_icmp_packet [
          echo icmphdr$inet_icmp_echo
          probe inet_icmp_probe
          ] [varlen]
        why: the data starts with an ICMP header
        code: net/ipv4/ping.c ping_v4_sendmsg fa8dd230
      - kind: set
        name: sendmsg$inet_icmp
        value: ptr[in, inet_icmp_packet]
        why: the header is read from the message's data
        code: net/ipv4/ping.c ping_v4_sendmsg fa8dd230
      - kind: declare
        name: inet_icmp_opt_route_types
        value: inet_icmp_opt_route_types = IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: source route and record route options
        code: net/ipv4/ip_options.c ip_options_get 4f17c945
      - kind: declare
        name: inet_icmp_opt_route_pointers
        value: inet_icmp_opt_route_pointers = 4, 8, 12, 16, 20
        why: the offset of an address, counted from 1
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_route
        value: |-
          inet_icmp_opt_route {
          type flags[inet_icmp_opt_route_types, int8]
          length bytesize[parent, int8]
          pointer flags[inet_icmp_opt_route_pointers, int8]
          addrs array[ipv4_addr, 0:9]
          } [packed]
        why: compiled as an IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_ts_pointers
        value: inet_icmp_opt_ts_pointers = 5, 9, 13, 17, 21
        why: the offset of a stamp, counted from 1
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_ts_modes
        value: inet_icmp_opt_ts_modes = IPOPT_TS_TSONLY, IPOPT_TS_TSANDADDR, IPOPT_TS_PRESPEC
        why: the modes of the timestamp option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_ts
        value: |-
          inet_icmp_opt_ts {
          type const[IPOPT_TIMESTAMP, int8]
          length bytesize[parent, int8]
          pointer flags[inet_icmp_opt_ts_pointers, int8]
          mode flags[inet_icmp_opt_ts_modes, int8:4]
          overflow int8:4
          slots array[ipv4_addr, 0:9]
          } [packed]
        why: compiled as an IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_cipso_tag
        value: |-
          inet_icmp_opt_cipso_tag {
          type int8[1:7]
          length bytesize[parent, int8]
          data array[int8, 0:16]
          } [packed]
        why: a tag of a CIPSO option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_cipso
        value: |-
          inet_icmp_opt_cipso {
          type const[IPOPT_CIPSO, int8]
          length bytesize[parent, int8]
          doi int32be[0:3]
          tags array[inet_icmp_opt_cipso_tag, 1:2]
          } [packed]
        why: compiled as an IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_ra
        value: |-
          inet_icmp_opt_ra {
          type const[IPOPT_RA, int8]
          length bytesize[parent, int8]
          value int16be[0:1]
          } [packed]
        why: compiled as an IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_other
        value: |-
          inet_icmp_opt_other {
          type int8
          length bytesize[parent, int8]
          data array[int8, 0:16]
          } [packed]
        why: any other option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt
        value: |-
          inet_icmp_opt [
          end const[IPOPT_END, int8]
          noop const[IPOPT_NOOP, int8]
          route inet_icmp_opt_route
          ts inet_icmp_opt_ts
          cipso inet_icmp_opt_cipso
          ra inet_icmp_opt_ra
          other inet_icmp_opt_other
          ] [varlen]
        why: one IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: set
        name: sendmsg$inet_icmp.IP_RETOPTS
        value: array[inet_icmp_opt, 0:4]
        why: up to 40 bytes of IP options
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 3525ff71
      - kind: declare
        name: in_pktinfo
        value: |-
          in_pktinfo {
          ipi_ifindex ifindex
          ipi_spec_dst ipv4_addr
          ipi_addr ipv4_addr
          }
        why: the layout
        code: include/uapi/linux/in.h in_pktinfo 5936473c
      - kind: set
        name: sendmsg$inet_icmp.IP_PKTINFO
        value: in_pktinfo
        why: must be this struct
        code: net/ipv4/ip_sockglue.c ip_cmsg_send cda76749
      - kind: set
        name: sendmsg$inet_icmp.IP_TTL
        value: int32[1:255]
        why: an int in this range
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 69ab6471
      - kind: declare
        name: inet_icmp_cmsg_tos
        value: |-
          inet_icmp_cmsg_tos [
          word int32[0:255]
          byte int8
          ] [varlen]
        why: an int or a byte
        code: net/ipv4/ip_sockglue.c ip_cmsg_send b76ee7f3
      - kind: set
        name: sendmsg$inet_icmp.IP_TOS
        value: inet_icmp_cmsg_tos
        why: a TOS up to 255
        code: net/ipv4/ip_sockglue.c ip_cmsg_send d050bf99
      - kind: set
        name: sendmsg$inet_icmp.IP_PROTOCOL
        value: int32[1:255]
        why: an int in this range
        code: net/ipv4/ip_sockglue.c ip_cmsg_send 69ab6471 1
      - kind: set
        name: recvmsg$inet_icmp
        value: ptr[out, array[int8]]
        why: the datagram is copied out
        code: net/ipv4/ping.c ping_recvmsg c60efd05
      - kind: declare
        name: inet_icmp_netmasks
        value: inet_icmp_netmasks = 0, 0xff000000, 0xffff0000, 0xffffff00, 0xfffffffe, 0xffffffff
        why: contiguous network masks
        code: include/uapi/linux/route.h rtentry 84ed187b
      - kind: declare
        name: inet_icmp_sockaddr_mask
        value: |-
          inet_icmp_sockaddr_mask {
          family const[AF_INET, int16]
          port const[0, int16be]
          mask flags[inet_icmp_netmasks, int32be]
          pad array[const[0, int8], 8]
          }
        why: a mask in a sockaddr_in
        code: net/ipv4/arp.c arp_ioctl 9c0159a3
      - kind: declare
        name: inet_icmp_rt_flags
        value: inet_icmp_rt_flags = RTF_UP, RTF_GATEWAY, RTF_HOST, RTF_REINSTATE, RTF_DYNAMIC, RTF_MODIFIED, RTF_MTU, RTF_WINDOW, RTF_IRTT, RTF_REJECT
        why: the flags of a route
        code: include/uapi/linux/route.h RTF_UP ff766f26
      - kind: declare
        name: rtentry
        value: |-
          rtentry {
          rt_pad1 const[0, int64]
          rt_dst sockaddr_in
          rt_gateway sockaddr_in
          rt_genmask inet_icmp_sockaddr_mask
          rt_flags flags[inet_icmp_rt_flags, int16]
          rt_pad2 const[0, int16]
          rt_pad3 const[0, int64]
          rt_pad4 const[0, int64]
          rt_metric int16
          rt_dev ptr[in, devname, opt]
          rt_mtu int64
          rt_window int64
          rt_irtt int16
          }
        why: the layout
        code: include/uapi/linux/route.h rtentry bdad5fd7
      - kind: set
        name: ioctl$SIOCADDRT_inet_icmp
        value: ptr[in, rtentry]
        why: copied in
        code: net/ipv4/af_inet.c inet_ioctl 687f1a1c
      - kind: set
        name: ioctl$SIOCDELRT_inet_icmp
        value: ptr[in, rtentry]
        why: copied in
        code: net/ipv4/af_inet.c inet_ioctl 687f1a1c
      - kind: declare
        name: inet_icmp_arp_flags
        value: inet_icmp_arp_flags = ATF_COM, ATF_PERM, ATF_PUBL, ATF_USETRAILERS, ATF_NETMASK, ATF_DONTPUB
        why: the flags of an ARP entry
        code: net/ipv4/arp.c arp_ioctl c244834f
      - kind: declare
        name: inet_icmp_hw_types
        value: inet_icmp_hw_types = 0, ARPHRD_ETHER, ARPHRD_IEEE802, ARPHRD_LOOPBACK, ARPHRD_TUNNEL, ARPHRD_SIT, ARPHRD_IPGRE, ARPHRD_NONE
        why: the family of a hardware address is a device type
        code: include/uapi/linux/if_arp.h arpreq 78762cdc
      - kind: declare
        name: inet_icmp_sockaddr_hw
        value: |-
          inet_icmp_sockaddr_hw {
          family flags[inet_icmp_hw_types, int16]
          addr array[int8, 14]
          }
        why: a hardware address
        code: include/uapi/linux/if_arp.h arpreq 78762cdc
      - kind: declare
        name: arpreq
        value: |-
          arpreq {
          arp_pa sockaddr_in
          arp_ha inet_icmp_sockaddr_hw
          arp_flags flags[inet_icmp_arp_flags, int32]
          arp_netmask inet_icmp_sockaddr_mask
          arp_dev devname
          }
        why: the layout
        code: include/uapi/linux/if_arp.h arpreq 050bb136
      - kind: set
        name: ioctl$SIOCDARP_inet_icmp
        value: ptr[in, arpreq]
        why: copied in
        code: net/ipv4/arp.c arp_ioctl 3075fe30
      - kind: set
        name: ioctl$SIOCSARP_inet_icmp
        value: ptr[in, arpreq]
        why: copied in
        code: net/ipv4/arp.c arp_ioctl 3075fe30
      - kind: set
        name: ioctl$SIOCGARP_inet_icmp
        value: ptr[inout, arpreq]
        why: copied in and back
        code: net/ipv4/arp.c arp_ioctl 94a8fbcc
      - kind: declare
        name: inet_icmp_aliases
        value: inet_icmp_aliases = "lo:0", "lo:1"
        why: a label may follow a colon
        code: net/ipv4/devinet.c devinet_ioctl 877f242d
      - kind: declare
        name: inet_icmp_ifname
        value: |-
          inet_icmp_ifname [
          dev devname
          alias string[inet_icmp_aliases, 16]
          ]
        why: names a device
        code: net/ipv4/devinet.c devinet_ioctl 644c3124
      - kind: declare
        name: ifreq$inet_icmp_addr
        value: |-
          ifreq$inet_icmp_addr {
          ifr_ifrn inet_icmp_ifname
          ifr_ifru sockaddr_in
          pad array[const[0, int64], 1]
          }
        why: a name and an IPv4 address
        code: net/ipv4/devinet.c devinet_ioctl eb967277
      - kind: set
        name: ioctl$SIOCGIFADDR_inet_icmp
        value: ptr[inout, ifreq$inet_icmp_addr]
        why: the address is matched, then filled in
        code: net/ipv4/devinet.c devinet_ioctl 2ec315da
      - kind: set
        name: ioctl$SIOCGIFBRDADDR_inet_icmp
        value: ptr[inout, ifreq$inet_icmp_addr]
        why: the address is matched, then filled in
        code: net/ipv4/devinet.c devinet_ioctl 91edfb3c
      - kind: set
        name: ioctl$SIOCGIFNETMASK_inet_icmp
        value: ptr[inout, ifreq$inet_icmp_addr]
        why: the address is matched, then filled in
        code: net/ipv4/devinet.c devinet_ioctl 7774d610 1
      - kind: set
        name: ioctl$SIOCGIFDSTADDR_inet_icmp
        value: ptr[inout, ifreq$inet_icmp_addr]
        why: the address is matched, then filled in
        code: net/ipv4/devinet.c devinet_ioctl 420c3960
      - kind: set
        name: ioctl$SIOCSIFADDR_inet_icmp
        value: ptr[in, ifreq$inet_icmp_addr]
        why: needs an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl f0cb0ba3
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SIOCSIFBRDADDR_inet_icmp, ioctl$SIOCSIFNETMASK_inet_icmp, ioctl$SIOCSIFDSTADDR_inet_icmp, ioctl$SIOCSIFFLAGS_inet_icmp, setsockopt$IP_PKTINFO_inet_icmp, setsockopt$IP_RECVTTL_inet_icmp, setsockopt$IP_RECVTOS_inet_icmp, setsockopt$IP_RECVOPTS_inet_icmp, setsockopt$IP_RETOPTS_inet_icmp, setsockopt$IP_PASSSEC_inet_icmp, setsockopt$IP_RECVORIGDSTADDR_inet_icmp, setsockopt$IP_RECVFRAGSIZE_inet_icmp, setsockopt$IP_RECVERR_inet_icmp, setsockopt$IP_RECVERR_RFC4884_inet_icmp, setsockopt$IP_FREEBIND_inet_icmp, setsockopt$IP_MULTICAST_LOOP_inet_icmp, setsockopt$IP_MULTICAST_ALL_inet_icmp, setsockopt$IP_TRANSPARENT_inet_icmp, setsockopt$IP_BIND_ADDRESS_NO_PORT_inet_icmp, setsockopt$IP_TTL_inet_icmp, setsockopt$IP_MINTTL_inet_icmp, setsockopt$IP_MULTICAST_TTL_inet_icmp, setsockopt$IP_MTU_DISCOVER_inet_icmp, setsockopt$IP_TOS_inet_icmp, setsockopt$IP_LOCAL_PORT_RANGE_inet_icmp, setsockopt$IP_OPTIONS_inet_icmp]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/ip_sockglue.c, net/ipv4/ip_options.c, net/ipv4/devinet.c]
    statements:
      - kind: declare
        name: inet_icmp_aliases
        value: inet_icmp_aliases = "lo:0", "lo:1"
        why: a label may follow a colon
        code: net/ipv4/devinet.c devinet_ioctl 877f242d
      - kind: declare
        name: inet_icmp_ifname
        value: |-
          inet_icmp_ifname [
          dev devname
          alias string[inet_icmp_aliases, 16]
          ]
        why: names a device
        code: net/ipv4/devinet.c devinet_ioctl 644c3124
      - kind: declare
        name: ifreq$inet_icmp_addr
        value: |-
          ifreq$inet_icmp_addr {
          ifr_ifrn inet_icmp_ifname
          ifr_ifru sockaddr_in
          pad array[const[0, int64], 1]
          }
        why: a name and an IPv4 address
        code: net/ipv4/devinet.c devinet_ioctl eb967277
      - kind: set
        name: ioctl$SIOCSIFBRDADDR_inet_icmp
        value: ptr[in, ifreq$inet_icmp_addr]
        why: needs an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl f0cb0ba3
      - kind: set
        name: ioctl$SIOCSIFDSTADDR_inet_icmp
        value: ptr[in, ifreq$inet_icmp_addr]
        why: needs an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl f0cb0ba3
      - kind: declare
        name: inet_icmp_netmasks
        value: inet_icmp_netmasks = 0, 0xff000000, 0xffff0000, 0xffffff00, 0xfffffffe, 0xffffffff
        why: contiguous network masks
        code: net/ipv4/devinet.c devinet_ioctl 25882fee
      - kind: declare
        name: inet_icmp_sockaddr_mask
        value: |-
          inet_icmp_sockaddr_mask {
          family const[AF_INET, int16]
          port const[0, int16be]
          mask flags[inet_icmp_netmasks, int32be]
          pad array[const[0, int8], 8]
          }
        why: a mask in a sockaddr_in
        code: include/uapi/linux/in.h sockaddr_in 84679b45
      - kind: declare
        name: ifreq$inet_icmp_mask
        value: |-
          ifreq$inet_icmp_mask {
          ifr_ifrn inet_icmp_ifname
          ifr_ifru inet_icmp_sockaddr_mask
          pad array[const[0, int64], 1]
          }
        why: a name and a netmask
        code: include/uapi/linux/if.h ifreq ed00459f
      - kind: set
        name: ioctl$SIOCSIFNETMASK_inet_icmp
        value: ptr[in, ifreq$inet_icmp_mask]
        why: sets the netmask
        code: net/ipv4/devinet.c devinet_ioctl 25882fee
      - kind: declare
        name: inet_icmp_if_flags
        value: inet_icmp_if_flags = IFF_UP, IFF_BROADCAST, IFF_DEBUG, IFF_LOOPBACK, IFF_POINTOPOINT, IFF_NOTRAILERS, IFF_RUNNING, IFF_NOARP, IFF_PROMISC, IFF_ALLMULTI, IFF_MASTER, IFF_SLAVE, IFF_MULTICAST, IFF_PORTSEL, IFF_AUTOMEDIA, IFF_DYNAMIC
        why: the interface flags that fit in a short
        code: include/uapi/linux/if.h ifreq 2a348354
      - kind: declare
        name: ifreq$inet_icmp_flags
        value: |-
          ifreq$inet_icmp_flags {
          ifr_ifrn inet_icmp_ifname
          ifr_ifru flags[inet_icmp_if_flags, int16]
          pad array[const[0, int8], 22]
          }
        why: a name and flags
        code: include/uapi/linux/if.h ifreq 2a348354
      - kind: set
        name: ioctl$SIOCSIFFLAGS_inet_icmp
        value: ptr[in, ifreq$inet_icmp_flags]
        why: an ifreq is copied in
        code: net/ipv4/af_inet.c inet_ioctl 8ffed41d 1
      - kind: set
        name: setsockopt$IP_PKTINFO_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 8e621a9a
      - kind: set
        name: setsockopt$IP_RECVTTL_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt a7ad4e4c
      - kind: set
        name: setsockopt$IP_RECVTOS_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 8aef25b8
      - kind: set
        name: setsockopt$IP_RECVOPTS_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 3c50b4f5
      - kind: set
        name: setsockopt$IP_RETOPTS_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 9808877d
      - kind: set
        name: setsockopt$IP_PASSSEC_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 0b52b297
      - kind: set
        name: setsockopt$IP_RECVORIGDSTADDR_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 43ef6e22
      - kind: set
        name: setsockopt$IP_RECVFRAGSIZE_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 579faaa0
      - kind: set
        name: setsockopt$IP_RECVERR_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 68970805
      - kind: set
        name: setsockopt$IP_RECVERR_RFC4884_inet_icmp
        value: ptr[in, bool32]
        why: must be 0 or 1
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 465e4839
      - kind: set
        name: setsockopt$IP_FREEBIND_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt a31e9caa
      - kind: set
        name: setsockopt$IP_MULTICAST_LOOP_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt b830cad2
      - kind: set
        name: setsockopt$IP_MULTICAST_ALL_inet_icmp
        value: ptr[in, bool32]
        why: must be 0 or 1
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt f390814f
      - kind: set
        name: setsockopt$IP_TRANSPARENT_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 34a0ddba
      - kind: set
        name: setsockopt$IP_BIND_ADDRESS_NO_PORT_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt a509ae94
      - kind: declare
        name: inet_icmp_ttl
        value: |-
          inet_icmp_ttl [
          hops int32[0:255]
          reset const[0xffffffff, int32]
          ]
        why: a TTL, or -1 for the default
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 74e3d800
      - kind: set
        name: setsockopt$IP_TTL_inet_icmp
        value: ptr[in, inet_icmp_ttl]
        why: -1 or up to 255
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt cfb8ce5a
      - kind: set
        name: setsockopt$IP_MINTTL_inet_icmp
        value: ptr[in, int32[0:255]]
        why: the range
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt d050bf99
      - kind: set
        name: setsockopt$IP_MULTICAST_TTL_inet_icmp
        value: ptr[in, inet_icmp_ttl]
        why: -1 or up to 255
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt d050bf99 1
      - kind: declare
        name: inet_icmp_pmtudisc
        value: inet_icmp_pmtudisc = IP_PMTUDISC_*
        why: the modes
        code: net/ipv4/ip_sockglue.c ip_sock_set_mtu_discover da87020d
      - kind: set
        name: setsockopt$IP_MTU_DISCOVER_inet_icmp
        value: ptr[in, flags[inet_icmp_pmtudisc, int32]]
        why: a mode of MTU discovery
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 19af585e
      - kind: set
        name: setsockopt$IP_TOS_inet_icmp
        value: ptr[in, int32[0:255]]
        why: the byte of TOS and precedence
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 43d3a6e7
      - kind: declare
        name: inet_icmp_range_ports
        value: inet_icmp_range_ports = 0, 1, 1024, 20000, 20004, 32768, 40000, 40001, 60999, 65535
        why: likely bounds, 0 for none
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 70bbc1f9
      - kind: declare
        name: inet_icmp_port_range
        value: |-
          inet_icmp_port_range {
          lo flags[inet_icmp_range_ports, int16]
          hi flags[inet_icmp_range_ports, int16]
          }
        why: two halves of a u32
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt fc010ebf
      - kind: set
        name: setsockopt$IP_LOCAL_PORT_RANGE_inet_icmp
        value: ptr[in, inet_icmp_port_range]
        why: exactly four bytes
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt b9fd8c50
      - kind: declare
        name: inet_icmp_opt_route_types
        value: inet_icmp_opt_route_types = IPOPT_LSRR, IPOPT_SSRR, IPOPT_RR
        why: source route and record route options
        code: net/ipv4/ip_options.c ip_options_get 4f17c945
      - kind: declare
        name: inet_icmp_opt_route_pointers
        value: inet_icmp_opt_route_pointers = 4, 8, 12, 16, 20
        why: the offset of an address, counted from 1
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_route
        value: |-
          inet_icmp_opt_route {
          type flags[inet_icmp_opt_route_types, int8]
          length bytesize[parent, int8]
          pointer flags[inet_icmp_opt_route_pointers, int8]
          addrs array[ipv4_addr, 0:9]
          } [packed]
        why: compiled as an IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_ts_pointers
        value: inet_icmp_opt_ts_pointers = 5, 9, 13, 17, 21
        why: the offset of a stamp, counted from 1
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_ts_modes
        value: inet_icmp_opt_ts_modes = IPOPT_TS_TSONLY, IPOPT_TS_TSANDADDR, IPOPT_TS_PRESPEC
        why: the modes of the timestamp option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_ts
        value: |-
          inet_icmp_opt_ts {
          type const[IPOPT_TIMESTAMP, int8]
          length bytesize[parent, int8]
          pointer flags[inet_icmp_opt_ts_pointers, int8]
          mode flags[inet_icmp_opt_ts_modes, int8:4]
          overflow int8:4
          slots array[ipv4_addr, 0:9]
          } [packed]
        why: compiled as an IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_cipso_tag
        value: |-
          inet_icmp_opt_cipso_tag {
          type int8[1:7]
          length bytesize[parent, int8]
          data array[int8, 0:16]
          } [packed]
        why: a tag of a CIPSO option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_cipso
        value: |-
          inet_icmp_opt_cipso {
          type const[IPOPT_CIPSO, int8]
          length bytesize[parent, int8]
          doi int32be[0:3]
          tags array[inet_icmp_opt_cipso_tag, 1:2]
          } [packed]
        why: compiled as an IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_ra
        value: |-
          inet_icmp_opt_ra {
          type const[IPOPT_RA, int8]
          length bytesize[parent, int8]
          value int16be[0:1]
          } [packed]
        why: compiled as an IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt_other
        value: |-
          inet_icmp_opt_other {
          type int8
          length bytesize[parent, int8]
          data array[int8, 0:16]
          } [packed]
        why: any other option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: declare
        name: inet_icmp_opt
        value: |-
          inet_icmp_opt [
          end const[IPOPT_END, int8]
          noop const[IPOPT_NOOP, int8]
          route inet_icmp_opt_route
          ts inet_icmp_opt_ts
          cipso inet_icmp_opt_cipso
          ra inet_icmp_opt_ra
          other inet_icmp_opt_other
          ] [varlen]
        why: one IP option
        code: net/ipv4/ip_options.c ip_options_get db6de499
      - kind: set
        name: setsockopt$IP_OPTIONS_inet_icmp
        value: ptr[in, array[inet_icmp_opt, 0:4]]
        why: up to 40 bytes of IP options
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 7fa60794
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [setsockopt$IP_CHECKSUM_inet_icmp, setsockopt$IP_UNICAST_IF_inet_icmp, setsockopt$IP_MULTICAST_IF_inet_icmp, setsockopt$IP_ADD_MEMBERSHIP_inet_icmp, setsockopt$IP_DROP_MEMBERSHIP_inet_icmp, setsockopt$IP_MSFILTER_inet_icmp, setsockopt$IP_BLOCK_SOURCE_inet_icmp, setsockopt$IP_UNBLOCK_SOURCE_inet_icmp, setsockopt$IP_ADD_SOURCE_MEMBERSHIP_inet_icmp, setsockopt$IP_DROP_SOURCE_MEMBERSHIP_inet_icmp, setsockopt$MCAST_JOIN_GROUP_inet_icmp, setsockopt$MCAST_LEAVE_GROUP_inet_icmp, setsockopt$MCAST_JOIN_SOURCE_GROUP_inet_icmp, setsockopt$MCAST_LEAVE_SOURCE_GROUP_inet_icmp, setsockopt$MCAST_BLOCK_SOURCE_inet_icmp, setsockopt$MCAST_UNBLOCK_SOURCE_inet_icmp, setsockopt$MCAST_MSFILTER_inet_icmp, setsockopt$IP_IPSEC_POLICY_inet_icmp, setsockopt$IP_XFRM_POLICY_inet_icmp, getsockopt$IP_PKTINFO_inet_icmp, getsockopt$IP_RECVTTL_inet_icmp, getsockopt$IP_RECVTOS_inet_icmp, getsockopt$IP_RECVOPTS_inet_icmp, getsockopt$IP_RETOPTS_inet_icmp, getsockopt$IP_PASSSEC_inet_icmp, getsockopt$IP_RECVORIGDSTADDR_inet_icmp, getsockopt$IP_CHECKSUM_inet_icmp, getsockopt$IP_RECVFRAGSIZE_inet_icmp, getsockopt$IP_RECVERR_inet_icmp, getsockopt$IP_RECVERR_RFC4884_inet_icmp]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/ip_sockglue.c, net/ipv4/igmp.c, net/xfrm/xfrm_state.c, net/xfrm/xfrm_user.c, net/key/af_key.c]
    statements:
      - kind: set
        name: setsockopt$IP_CHECKSUM_inet_icmp
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 8933a3ac
      - kind: set
        name: setsockopt$IP_UNICAST_IF_inet_icmp
        value: ptr[in, int32be[0:64]]
        why: an interface index in network byte order, or 0
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 54845bc4
      - kind: declare
        name: inet_mc_groups
        value: inet_mc_groups = 0xe0000001, 0xe0000002, 0xe8010101, 0xef010101
        why: must be multicast, and match an earlier join
        code: net/ipv4/igmp.c ip_mc_source ee9e0985
      - kind: declare
        name: inet_mc_fmodes
        value: inet_mc_fmodes = MCAST_INCLUDE, MCAST_EXCLUDE
        why: the filter modes
        code: net/ipv4/igmp.c ip_mc_msfilter 283c40f6
      - kind: declare
        name: ip_mreq
        value: |-
          ip_mreq {
          imr_multiaddr flags[inet_mc_groups, int32be]
          imr_interface ipv4_addr
          }
        why: the layout
        code: include/uapi/linux/in.h ip_mreq d168ce0d
      - kind: declare
        name: ip_mreqn
        value: |-
          ip_mreqn {
          imr_multiaddr flags[inet_mc_groups, int32be]
          imr_address ipv4_addr
          imr_ifindex ifindex
          }
        why: the layout
        code: include/uapi/linux/in.h ip_mreqn 48fe771f
      - kind: declare
        name: inet_mc_if_arg
        value: |-
          inet_mc_if_arg [
          mreqn ip_mreqn
          mreq ip_mreq
          addr ipv4_addr
          ] [varlen]
        why: the length selects one of three forms
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 3665f2a9
      - kind: set
        name: setsockopt$IP_MULTICAST_IF_inet_icmp
        value: ptr[in, inet_mc_if_arg]
        why: takes any of the three
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 3665f2a9
      - kind: declare
        name: inet_mc_membership_arg
        value: |-
          inet_mc_membership_arg [
          mreqn ip_mreqn
          mreq ip_mreq
          ] [varlen]
        why: the length selects one of two forms
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 3665f2a9 1
      - kind: set
        name: setsockopt$IP_ADD_MEMBERSHIP_inet_icmp
        value: ptr[in, inet_mc_membership_arg]
        why: the group to join
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 04d81a4b
      - kind: set
        name: setsockopt$IP_DROP_MEMBERSHIP_inet_icmp
        value: ptr[in, inet_mc_membership_arg]
        why: the group to leave
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt d20afa6a
      - kind: declare
        name: ip_msfilter
        value: |-
          ip_msfilter {
          imsf_multiaddr flags[inet_mc_groups, int32be]
          imsf_interface ipv4_addr
          imsf_fmode flags[inet_mc_fmodes, int32]
          imsf_numsrc len[imsf_slist_flex, int32]
          imsf_slist_flex array[ipv4_addr]
          }
        why: a header and its sources
        code: include/uapi/linux/in.h ip_msfilter 2a3e14b0
      - kind: set
        name: setsockopt$IP_MSFILTER_inet_icmp
        value: ptr[in, ip_msfilter]
        why: copied in whole
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 08edfaf8
      - kind: declare
        name: ip_mreq_source
        value: |-
          ip_mreq_source {
          imr_multiaddr flags[inet_mc_groups, int32be]
          imr_interface ipv4_addr
          imr_sourceaddr ipv4_addr
          }
        why: the layout
        code: include/uapi/linux/in.h ip_mreq_source 8cd3fa5a
      - kind: set
        name: setsockopt$IP_BLOCK_SOURCE_inet_icmp
        value: ptr[in, ip_mreq_source]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 96da0481
      - kind: set
        name: setsockopt$IP_UNBLOCK_SOURCE_inet_icmp
        value: ptr[in, ip_mreq_source]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 96da0481
      - kind: set
        name: setsockopt$IP_ADD_SOURCE_MEMBERSHIP_inet_icmp
        value: ptr[in, ip_mreq_source]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 96da0481
      - kind: set
        name: setsockopt$IP_DROP_SOURCE_MEMBERSHIP_inet_icmp
        value: ptr[in, ip_mreq_source]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c do_ip_setsockopt 96da0481
      - kind: declare
        name: inet_mc_group_storage
        value: |-
          inet_mc_group_storage {
          sin_family const[AF_INET, int16]
          sin_port const[0, int16be]
          sin_addr flags[inet_mc_groups, int32be]
          pad array[const[0, int64], 15]
          }
        why: a group's sockaddr_in within 128 bytes of storage
        code: net/ipv4/ip_sockglue.c ip_mcast_join_leave d02e4d4b
      - kind: declare
        name: inet_mc_source_storage
        value: |-
          inet_mc_source_storage {
          sin_family const[AF_INET, int16]
          sin_port const[0, int16be]
          sin_addr ipv4_addr
          pad array[const[0, int64], 15]
          }
        why: a source's sockaddr_in within 128 bytes of storage
        code: net/ipv4/ip_sockglue.c do_mcast_group_source 38d8ea5b
      - kind: declare
        name: group_req
        value: |-
          group_req {
          gr_interface ifindex
          gr_group inet_mc_group_storage
          }
        why: the layout
        code: include/uapi/linux/in.h group_req d997ade7
      - kind: set
        name: setsockopt$MCAST_JOIN_GROUP_inet_icmp
        value: ptr[in, group_req]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c ip_mcast_join_leave cbb283e5
      - kind: set
        name: setsockopt$MCAST_LEAVE_GROUP_inet_icmp
        value: ptr[in, group_req]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c ip_mcast_join_leave cbb283e5
      - kind: declare
        name: group_source_req
        value: |-
          group_source_req {
          gsr_interface ifindex
          gsr_group inet_mc_group_storage
          gsr_source inet_mc_source_storage
          }
        why: the layout
        code: include/uapi/linux/in.h group_source_req e9545cb4
      - kind: set
        name: setsockopt$MCAST_JOIN_SOURCE_GROUP_inet_icmp
        value: ptr[in, group_source_req]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c do_mcast_group_source 422eb5ba
      - kind: set
        name: setsockopt$MCAST_LEAVE_SOURCE_GROUP_inet_icmp
        value: ptr[in, group_source_req]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c do_mcast_group_source 422eb5ba
      - kind: set
        name: setsockopt$MCAST_BLOCK_SOURCE_inet_icmp
        value: ptr[in, group_source_req]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c do_mcast_group_source 422eb5ba
      - kind: set
        name: setsockopt$MCAST_UNBLOCK_SOURCE_inet_icmp
        value: ptr[in, group_source_req]
        why: copies this struct
        code: net/ipv4/ip_sockglue.c do_mcast_group_source 422eb5ba
      - kind: declare
        name: group_filter
        value: |-
          group_filter {
          gf_interface ifindex
          gf_group inet_mc_group_storage
          gf_fmode flags[inet_mc_fmodes, int32]
          gf_numsrc len[gf_slist_flex, int32]
          gf_slist_flex array[inet_mc_source_storage]
          }
        why: a header and its sources
        code: include/uapi/linux/in.h group_filter 9015b6cb
      - kind: set
        name: setsockopt$MCAST_MSFILTER_inet_icmp
        value: ptr[in, group_filter]
        why: copied in whole
        code: net/ipv4/ip_sockglue.c ip_set_mcast_msfilter 0eda7ff9
      - kind: set
        name: getsockopt$IP_PKTINFO_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 1a7358c1
      - kind: set
        name: getsockopt$IP_RECVTTL_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 540dc3eb
      - kind: set
        name: getsockopt$IP_RECVTOS_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt e44a02b1
      - kind: set
        name: getsockopt$IP_RECVOPTS_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 4ca985a3
      - kind: set
        name: getsockopt$IP_RETOPTS_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 64e217dc
      - kind: set
        name: getsockopt$IP_PASSSEC_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt fd537cb3
      - kind: set
        name: getsockopt$IP_RECVORIGDSTADDR_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt d6fce887
      - kind: set
        name: getsockopt$IP_CHECKSUM_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 0b898e1c
      - kind: set
        name: getsockopt$IP_RECVFRAGSIZE_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt dcd46523
      - kind: set
        name: getsockopt$IP_RECVERR_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt bedb69bb
      - kind: set
        name: getsockopt$IP_RECVERR_RFC4884_inet_icmp
        value: ptr[out, int32]
        why: gives out an int
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 43de7ec1
      - kind: declare
        name: xfrm_address_t
        value: |-
          xfrm_address_t [
          a4 ipv4_addr
          in6 ipv6_addr
          ]
        why: an address of either family
        code: include/uapi/linux/xfrm.h union 7fd02eb4
      - kind: declare
        name: inet_xfrm_families
        value: inet_xfrm_families = AF_INET, AF_INET6
        why: the families of a selector
        code: net/xfrm/xfrm_user.c verify_newpolicy_info 234c1cde
      - kind: declare
        name: inet_xfrm_tmpl_families
        value: inet_xfrm_tmpl_families = AF_UNSPEC, AF_INET, AF_INET6
        why: zero takes the selector's family
        code: net/xfrm/xfrm_user.c validate_tmpl c4c1ff7d
      - kind: declare
        name: inet_xfrm_prefixlens
        value: inet_xfrm_prefixlens = 0, 8, 24, 32, 64, 128
        why: at most 32 for IPv4 and 128 for IPv6
        code: net/xfrm/xfrm_user.c verify_newpolicy_info 4d683cae
      - kind: declare
        name: inet_xfrm_port_masks
        value: inet_xfrm_port_masks = 0, 0xffff
        why: any port, or an exact one
        code: include/uapi/linux/xfrm.h xfrm_selector d26acf3e
      - kind: declare
        name: inet_xfrm_sel_protos
        value: inet_xfrm_sel_protos = IPPROTO_IP, IPPROTO_ICMP, IPPROTO_TCP, IPPROTO_UDP, IPPROTO_ICMPV6, IPPROTO_SCTP, IPPROTO_UDPLITE
        why: the protocol to match, or 0 for any
        code: include/uapi/linux/xfrm.h xfrm_selector 009cb5fe
      - kind: declare
        name: xfrm_selector
        value: |-
          xfrm_selector {
          daddr xfrm_address_t
          saddr xfrm_address_t
          dport int16be
          dport_mask flags[inet_xfrm_port_masks, int16be]
          sport int16be
          sport_mask flags[inet_xfrm_port_masks, int16be]
          family flags[inet_xfrm_families, int16]
          prefixlen_d flags[inet_xfrm_prefixlens, int8]
          prefixlen_s flags[inet_xfrm_prefixlens, int8]
          proto flags[inet_xfrm_sel_protos, int8]
          ifindex ifindex
          user uid
          }
        why: the layout
        code: include/uapi/linux/xfrm.h xfrm_selector 850d806f
      - kind: declare
        name: xfrm_lifetime_cfg
        value: |-
          xfrm_lifetime_cfg {
          soft_byte_limit int64
          hard_byte_limit int64
          soft_packet_limit int64
          hard_packet_limit int64
          soft_add_expires_seconds int64
          hard_add_expires_seconds int64
          soft_use_expires_seconds int64
          hard_use_expires_seconds int64
          }
        why: free limits and times
        code: include/uapi/linux/xfrm.h xfrm_lifetime_cfg 1820f39a
      - kind: declare
        name: xfrm_lifetime_cur
        value: |-
          xfrm_lifetime_cur {
          bytes const[0, int64]
          packets const[0, int64]
          add_time const[0, int64]
          use_time const[0, int64]
          }
        why: counters that the kernel keeps
        code: include/uapi/linux/xfrm.h xfrm_lifetime_cur 40616a70
      - kind: declare
        name: inet_xfrm_dirs
        value: inet_xfrm_dirs = XFRM_POLICY_IN, XFRM_POLICY_OUT
        why: the directions that a socket may use
        code: net/xfrm/xfrm_user.c xfrm_compile_policy 6e725459
      - kind: declare
        name: inet_xfrm_actions
        value: inet_xfrm_actions = XFRM_POLICY_ALLOW, XFRM_POLICY_BLOCK
        why: the actions
        code: net/xfrm/xfrm_user.c verify_newpolicy_info 7491363d
      - kind: declare
        name: inet_xfrm_policy_flags
        value: inet_xfrm_policy_flags = XFRM_POLICY_LOCALOK, XFRM_POLICY_ICMP, XFRM_POLICY_CPU_ACQUIRE
        why: the flags
        code: include/uapi/linux/xfrm.h XFRM_POLICY_LOCALOK 7b5583ad
      - kind: declare
        name: inet_xfrm_shares
        value: inet_xfrm_shares = XFRM_SHARE_ANY, XFRM_SHARE_SESSION, XFRM_SHARE_USER, XFRM_SHARE_UNIQUE
        why: the sharing modes
        code: net/xfrm/xfrm_user.c verify_newpolicy_info 602fc8dd
      - kind: declare
        name: inet_xfrm_indexes
        value: inet_xfrm_indexes = 0, 1, 8, 9
        why: zero, or its low bits are the direction
        code: net/xfrm/xfrm_user.c verify_newpolicy_info d1c950ce
      - kind: declare
        name: xfrm_userpolicy_info
        value: |-
          xfrm_userpolicy_info {
          sel xfrm_selector
          lft xfrm_lifetime_cfg
          curlft xfrm_lifetime_cur
          priority int32
          index flags[inet_xfrm_indexes, int32]
          dir flags[inet_xfrm_dirs, int8]
          action flags[inet_xfrm_actions, int8]
          flags flags[inet_xfrm_policy_flags, int8]
          share flags[inet_xfrm_shares, int8]
          }
        why: the layout
        code: include/uapi/linux/xfrm.h xfrm_userpolicy_info ff9a15d0
      - kind: declare
        name: inet_xfrm_protos
        value: inet_xfrm_protos = IPPROTO_AH, IPPROTO_ESP, IPPROTO_COMP, IPPROTO_ROUTING, IPPROTO_DSTOPTS
        why: must be a transform's protocol
        code: net/xfrm/xfrm_user.c validate_tmpl 2f8e6019
      - kind: declare
        name: xfrm_id
        value: |-
          xfrm_id {
          daddr xfrm_address_t
          spi int32be[0:4]
          proto flags[inet_xfrm_protos, int8]
          }
        why: the layout; the spi is matched with a state's
        code: include/uapi/linux/xfrm.h xfrm_id 1707cd59
      - kind: declare
        name: inet_xfrm_modes
        value: inet_xfrm_modes = XFRM_MODE_*
        why: any mode below the limit
        code: net/xfrm/xfrm_user.c validate_tmpl 526a68ff
      - kind: declare
        name: xfrm_user_tmpl
        value: |-
          xfrm_user_tmpl {
          id xfrm_id
          family flags[inet_xfrm_tmpl_families, int16]
          saddr xfrm_address_t
          reqid int32[0:4]
          mode flags[inet_xfrm_modes, int8]
          share flags[inet_xfrm_shares, int8]
          optional bool8
          aalgos int32
          ealgos int32
          calgos int32
          }
        why: the layout
        code: include/uapi/linux/xfrm.h xfrm_user_tmpl 4f402703
      - kind: declare
        name: inet_xfrm_policy_arg
        value: |-
          inet_xfrm_policy_arg {
          info xfrm_userpolicy_info
          tmpls array[xfrm_user_tmpl, 0:6]
          }
        why: up to XFRM_MAX_DEPTH templates follow the policy
        code: net/xfrm/xfrm_user.c xfrm_compile_policy 1d3bde96
      - kind: set
        name: setsockopt$IP_XFRM_POLICY_inet_icmp
        value: ptr[in, inet_xfrm_policy_arg, opt]
        why: parsed as this; null clears the policies
        code: net/xfrm/xfrm_user.c xfrm_compile_policy 4e510626
      - kind: declare
        name: inet_ipsec_modes
        value: inet_ipsec_modes = IPSEC_MODE_TRANSPORT, IPSEC_MODE_TUNNEL, IPSEC_MODE_BEET
        why: the modes, of which zero is refused
        code: net/key/af_key.c parse_ipsecrequest 674e3e67
      - kind: declare
        name: inet_ipsec_levels
        value: inet_ipsec_levels = IPSEC_LEVEL_DEFAULT, IPSEC_LEVEL_USE, IPSEC_LEVEL_REQUIRE, IPSEC_LEVEL_UNIQUE
        why: the levels
        code: net/key/af_key.c parse_ipsecrequest d778fb35
      - kind: declare
        name: inet_ipsec_reqids
        value: inet_ipsec_reqids = 0, 1, 2, 3, 4, 0x4000
        why: zero or over the manual limit generates one
        code: net/key/af_key.c parse_ipsecrequest 8d7df940
      - kind: declare
        name: inet_ipsec_addrs
        value: |-
          inet_ipsec_addrs [
          in4 array[sockaddr_in, 2]
          in6 array[sockaddr_in6, 2]
          none array[const[0, int64], 0:1]
          ] [varlen]
        why: a pair of addresses, needed only for a tunnel
        code: net/key/af_key.c parse_ipsecrequest a8982920
      - kind: declare
        name: sadb_x_ipsecrequest
        value: |-
          sadb_x_ipsecrequest {
          sadb_x_ipsecrequest_len bytesize[parent, int16]
          sadb_x_ipsecrequest_proto flags[inet_xfrm_protos, int16]
          sadb_x_ipsecrequest_mode flags[inet_ipsec_modes, int8]
          sadb_x_ipsecrequest_level flags[inet_ipsec_levels, int8]
          sadb_x_ipsecrequest_reserved1 const[0, int16]
          sadb_x_ipsecrequest_reqid flags[inet_ipsec_reqids, int32]
          sadb_x_ipsecrequest_reserved2 const[0, int32]
          addrs inet_ipsec_addrs
          } [packed]
        why: a record whose length is in bytes
        code: include/uapi/linux/pfkeyv2.h sadb_x_ipsecrequest 39ee3ab8
      - kind: declare
        name: inet_ipsec_policy_types
        value: inet_ipsec_policy_types = IPSEC_POLICY_DISCARD, IPSEC_POLICY_NONE, IPSEC_POLICY_IPSEC, IPSEC_POLICY_ENTRUST, IPSEC_POLICY_BYPASS
        why: the types up to bypass
        code: net/key/af_key.c pfkey_compile_policy fd279235
      - kind: declare
        name: inet_ipsec_dirs
        value: inet_ipsec_dirs = IPSEC_DIR_INBOUND, IPSEC_DIR_OUTBOUND
        why: the directions that are accepted
        code: net/key/af_key.c pfkey_compile_policy aef40124
      - kind: declare
        name: inet_ipsec_policy_arg
        value: |-
          inet_ipsec_policy_arg {
          policy sadb_x_policy
          sec_ctx array[sadb_x_sec_ctx, 0:1]
          } [packed]
        why: a security context may follow the policy
        code: net/key/af_key.c pfkey_compile_policy 38ac92b6
      - kind: set
        name: setsockopt$IP_IPSEC_POLICY_inet_icmp
        value: ptr[in, inet_ipsec_policy_arg, opt]
        why: parsed as this; null clears the policies
        code: net/key/af_key.c pfkey_compile_policy 4b2b039b
      - kind: declare
        name: sadb_x_policy
        value: |-
          sadb_x_policy {
          sadb_x_policy_len int16[2:65]
          sadb_x_policy_exttype const[SADB_X_EXT_POLICY, int16]
          sadb_x_policy_type flags[inet_ipsec_policy_types, int16]
          sadb_x_policy_dir flags[inet_ipsec_dirs, int8]
          sadb_x_policy_reserved const[0, int8]
          sadb_x_policy_id int32
          sadb_x_policy_priority int32
          requests array[sadb_x_ipsecrequest, 0:7]
          } [packed]
        why: the length counts 8-byte units and includes the 16-byte header, so it is at least 2; the rest is the requests
        code: net/key/af_key.c parse_ipsecrequests 9edc43f3
      - kind: declare
        name: pfkey_sec_ctx_labels
        value: pfkey_sec_ctx_labels = "system_u:object_r:ipsec_spd_t:s0", "system_u:object_r:unlabeled_t:s0", "unconfined"
        why: the context is an LSM label, such as SELinux's
        code: include/uapi/linux/pfkeyv2.h sadb_x_sec_ctx e84dab75
      - kind: declare
        name: sadb_x_sec_ctx
        value: |-
          sadb_x_sec_ctx {
          sadb_x_sec_len const[6, int16]
          sadb_x_sec_exttype const[SADB_X_EXT_SEC_CTX, int16]
          sadb_x_ctx_alg int8[0:1]
          sadb_x_ctx_doi int8[0:1]
          sadb_x_ctx_len bytesize[ctx, int16]
          ctx string[pfkey_sec_ctx_labels, 40]
          } [packed, align[8]]
        why: 'the length counts 8-byte units: an 8-byte header and a 40-byte context make 6'
        code: net/key/af_key.c pfkey_compile_policy 718d6787
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [getsockopt$IP_FREEBIND_inet_icmp, getsockopt$IP_HDRINCL_inet_icmp, getsockopt$IP_MULTICAST_LOOP_inet_icmp, getsockopt$IP_MULTICAST_ALL_inet_icmp, getsockopt$IP_TRANSPARENT_inet_icmp, getsockopt$IP_NODEFRAG_inet_icmp, getsockopt$IP_BIND_ADDRESS_NO_PORT_inet_icmp, getsockopt$IP_ROUTER_ALERT_inet_icmp, getsockopt$IP_TTL_inet_icmp, getsockopt$IP_MINTTL_inet_icmp, getsockopt$IP_MULTICAST_TTL_inet_icmp, getsockopt$IP_MTU_DISCOVER_inet_icmp, getsockopt$IP_TOS_inet_icmp, getsockopt$IP_OPTIONS_inet_icmp, getsockopt$IP_MTU_inet_icmp, getsockopt$IP_UNICAST_IF_inet_icmp, getsockopt$IP_MULTICAST_IF_inet_icmp, getsockopt$IP_LOCAL_PORT_RANGE_inet_icmp, getsockopt$IP_MSFILTER_inet_icmp, getsockopt$MCAST_MSFILTER_inet_icmp, getsockopt$IP_PROTOCOL_inet_icmp]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/ip_sockglue.c, net/ipv4/ip_options.c, net/ipv4/igmp.c]
    statements:
      - kind: set
        name: getsockopt$IP_FREEBIND_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 98756145
      - kind: set
        name: getsockopt$IP_HDRINCL_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 175e6cbd
      - kind: set
        name: getsockopt$IP_MULTICAST_LOOP_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt b3fe47d4
      - kind: set
        name: getsockopt$IP_MULTICAST_ALL_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 9a145e3c
      - kind: set
        name: getsockopt$IP_TRANSPARENT_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 5d414b86
      - kind: set
        name: getsockopt$IP_NODEFRAG_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 0c14815f
      - kind: set
        name: getsockopt$IP_BIND_ADDRESS_NO_PORT_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 2e29e189
      - kind: set
        name: getsockopt$IP_ROUTER_ALERT_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 225655f2
      - kind: set
        name: getsockopt$IP_TTL_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 95f6f34e
      - kind: set
        name: getsockopt$IP_MINTTL_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 8c577bf7
      - kind: set
        name: getsockopt$IP_MULTICAST_TTL_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 3aa8d9d0
      - kind: set
        name: getsockopt$IP_MTU_DISCOVER_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt df7348ac
      - kind: set
        name: getsockopt$IP_TOS_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 18eeb763
      - kind: set
        name: getsockopt$IP_OPTIONS_inet_icmp
        value: ptr[out, array[int8, 0:40]]
        why: up to 40 bytes of options are copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt ef19eb01
      - kind: set
        name: getsockopt$IP_MTU_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 5be75bda
      - kind: set
        name: getsockopt$IP_UNICAST_IF_inet_icmp
        value: ptr[out, int32be]
        why: an index in network order is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 07287fdb
      - kind: set
        name: getsockopt$IP_MULTICAST_IF_inet_icmp
        value: ptr[out, int32be]
        why: an IPv4 address is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 8b46fc10
      - kind: set
        name: getsockopt$IP_LOCAL_PORT_RANGE_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt fcf450de
      - kind: declare
        name: ip_msfilter$inet_icmp_get
        value: |-
          ip_msfilter$inet_icmp_get {
          imsf_multiaddr ipv4_addr
          imsf_interface ipv4_addr
          imsf_fmode const[0, int32]
          imsf_numsrc len[imsf_slist_flex, int32]
          imsf_slist_flex array[const[0, int32]]
          }
        why: group and interface are read; mode and sources are filled in
        code: include/uapi/linux/in.h ip_msfilter 2a3e14b0
      - kind: set
        name: getsockopt$IP_MSFILTER_inet_icmp
        value: ptr[inout, ip_msfilter$inet_icmp_get]
        why: the header is read, and written back with the sources
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt 6ed2cbc7
      - kind: declare
        name: inet_icmp_group_addr
        value: |-
          inet_icmp_group_addr {
          addr sockaddr_in
          pad array[const[0, int64], 14]
          }
        why: an IPv4 address in 128 bytes of storage, aligned as a pointer
        code: include/uapi/linux/socket.h __kernel_sockaddr_storage a80405d5
      - kind: declare
        name: inet_icmp_source_slot
        value: |-
          inet_icmp_source_slot {
          space array[const[0, int64], 16]
          }
        why: room for one source, only filled in
        code: include/uapi/linux/in.h group_filter 595f5aac
      - kind: declare
        name: group_filter$inet_icmp_get
        value: |-
          group_filter$inet_icmp_get {
          gf_interface ifindex
          gf_group inet_icmp_group_addr
          gf_fmode const[0, int32]
          gf_numsrc len[gf_slist_flex, int32]
          gf_slist_flex array[inet_icmp_source_slot]
          }
        why: interface and group are read; mode and sources are filled in
        code: include/uapi/linux/in.h group_filter 9015b6cb
      - kind: set
        name: getsockopt$MCAST_MSFILTER_inet_icmp
        value: ptr[inout, group_filter$inet_icmp_get]
        why: the header is read, and written back with the sources
        code: net/ipv4/ip_sockglue.c ip_get_mcast_msfilter 9d765c60
      - kind: set
        name: getsockopt$IP_PROTOCOL_inet_icmp
        value: ptr[out, int32]
        why: an int is copied out
        code: net/ipv4/ip_sockglue.c do_ip_getsockopt df78d5fe
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [bind$inet_tcp, connect$inet_tcp, accept$inet_tcp, sendmsg$inet_tcp, recvmsg$inet_tcp, ioctl$SIOCADDRT_inet_tcp, ioctl$SIOCDELRT_inet_tcp, ioctl$SIOCDARP_inet_tcp, ioctl$SIOCGARP_inet_tcp, ioctl$SIOCSARP_inet_tcp, ioctl$SIOCGIFADDR_inet_tcp, ioctl$SIOCGIFBRDADDR_inet_tcp, ioctl$SIOCGIFNETMASK_inet_tcp, ioctl$SIOCGIFDSTADDR_inet_tcp, ioctl$SIOCSIFADDR_inet_tcp, ioctl$SIOCSIFBRDADDR_inet_tcp, ioctl$SIOCSIFNETMASK_inet_tcp]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/fib_frontend.c, net/ipv4/arp.c, net/ipv4/devinet.c]
    statements:
      - kind: set
        name: bind$inet_tcp
        value: ptr[in, sockaddr_in]
        why: an IPv4 address
        code: net/ipv4/af_inet.c inet_bind c151135b
      - kind: declare
        name: inet_tcp_unspec_addr
        value: |-
          inet_tcp_unspec_addr {
          family const[AF_UNSPEC, int16]
          pad array[const[0, int8], 14]
          }
        why: AF_UNSPEC disconnects
        code: net/ipv4/af_inet.c inet_stream_connect 0d318e9a
      - kind: declare
        name: inet_tcp_peer_addr
        value: |-
          inet_tcp_peer_addr [
          in4 sockaddr_in
          unspec inet_tcp_unspec_addr
          ]
        why: connects or disconnects
        code: net/ipv4/af_inet.c inet_stream_connect 0d318e9a
      - kind: set
        name: connect$inet_tcp
        value: ptr[in, inet_tcp_peer_addr]
        why: the peer's address
        code: net/ipv4/af_inet.c inet_stream_connect 0d318e9a
      - kind: set
        name: accept$inet_tcp
        value: ptr[out, sockaddr_in, opt]
        why: the peer's address is filled in
        code: net/ipv4/af_inet.c inet_accept be4b52d4
      - kind: handle
        name: accept$inet_tcp.result
        value: a connected IPv4 TCP socket (sock_inet_tcp)
        why: makes a new socket
        code: net/ipv4/af_inet.c inet_accept 73d1b874
      - kind: declare
        name: inet_tcp_send_iov
        value: |-
          inet_tcp_send_iov {
          base ptr[in, array[int8]]
          size bytesize[base, int64]
          }
        why: the stream is free data
        code: net/ipv4/af_inet.c inet_sendmsg 95096b19
      - kind: declare
        name: inet_tcp_control_types
        value: inet_tcp_control_types = SO_MARK, SO_TIMESTAMPING_OLD, SO_TIMESTAMPING_NEW
        why: socket-level control messages that hold a u32
        code: net/ipv4/af_inet.c inet_sendmsg 95096b19
      - kind: declare
        name: inet_tcp_control_values
        value: inet_tcp_control_values = SOF_TIMESTAMPING_TX_HARDWARE, SOF_TIMESTAMPING_TX_SOFTWARE, SOF_TIMESTAMPING_TX_SCHED, SOF_TIMESTAMPING_TX_ACK
        why: the timestamps that a send can ask for; any value is a mark
        code: net/ipv4/af_inet.c inet_sendmsg 95096b19
      - kind: declare
        name: inet_tcp_control
        value: |-
          inet_tcp_control {
          cmsg_len const[20, int64]
          cmsg_level const[SOL_SOCKET, int32]
          cmsg_type flags[inet_tcp_control_types, int32]
          data flags[inet_tcp_control_values, int32]
          }
        why: tcp_sendmsg takes socket-level control messages
        code: net/ipv4/af_inet.c inet_sendmsg 95096b19
      - kind: declare
        name: inet_tcp_send_msghdr
        value: |-
          inet_tcp_send_msghdr {
          msg_name ptr[in, sockaddr_in, opt]
          msg_namelen bytesize[msg_name, int32]
          msg_iov ptr[in, array[inet_tcp_send_iov]]
          msg_iovlen len[msg_iov, int64]
          msg_control ptr[in, array[inet_tcp_control], opt]
          msg_controllen bytesize[msg_control, int64]
          msg_flags const[0, int32]
          }
        why: an optional destination, data and control messages
        code: net/ipv4/af_inet.c inet_sendmsg bade6231
      - kind: set
        name: sendmsg$inet_tcp
        value: ptr[in, inet_tcp_send_msghdr]
        why: takes a message header
        code: net/ipv4/af_inet.c inet_sendmsg bade6231
      - kind: declare
        name: inet_tcp_recv_iov
        value: |-
          inet_tcp_recv_iov {
          base ptr[out, array[int8]]
          size bytesize[base, int64]
          }
        why: the data that is received
        code: net/ipv4/af_inet.c inet_recvmsg 42b2d540
      - kind: declare
        name: inet_tcp_recv_msghdr
        value: |-
          inet_tcp_recv_msghdr {
          msg_name ptr[out, sockaddr_in, opt]
          msg_namelen bytesize[msg_name, int32]
          msg_iov ptr[in, array[inet_tcp_recv_iov]]
          msg_iovlen len[msg_iov, int64]
          msg_control ptr[out, array[int8], opt]
          msg_controllen bytesize[msg_control, int64]
          msg_flags const[0, int32]
          }
        why: the buffers are filled in
        code: net/ipv4/af_inet.c inet_recvmsg 0e648978
      - kind: set
        name: recvmsg$inet_tcp
        value: ptr[inout, inet_tcp_recv_msghdr]
        why: takes a message header
        code: net/ipv4/af_inet.c inet_recvmsg be2e1f6f
      - kind: declare
        name: inet_tcp_route_flags
        value: inet_tcp_route_flags = RTF_UP, RTF_GATEWAY, RTF_HOST, RTF_REINSTATE, RTF_DYNAMIC, RTF_MODIFIED, RTF_MTU, RTF_WINDOW, RTF_IRTT, RTF_REJECT
        why: the flags of a route
        code: include/uapi/linux/route.h RTF_UP ff766f26
      - kind: declare
        name: inet_tcp_masks
        value: inet_tcp_masks = 0, 0xff000000, 0xffff0000, 0xffffff00, 0xfffffffe, 0xffffffff
        why: network masks
        code: include/uapi/linux/route.h rtentry 84ed187b
      - kind: declare
        name: inet_tcp_mask_addr
        value: |-
          inet_tcp_mask_addr {
          family const[AF_INET, int16]
          port const[0, int16]
          mask flags[inet_tcp_masks, int32be]
          pad array[const[0, int8], 8]
          }
        why: a sockaddr_in that holds a mask
        code: net/ipv4/arp.c arp_ioctl 9c0159a3
      - kind: declare
        name: rtentry
        value: |-
          rtentry {
          rt_pad1 const[0, int64]
          rt_dst sockaddr_in
          rt_gateway sockaddr_in
          rt_genmask inet_tcp_mask_addr
          rt_flags flags[inet_tcp_route_flags, int16]
          rt_pad2 const[0, int16]
          rt_pad3 const[0, int64]
          rt_pad4 const[0, int64]
          rt_metric int16
          rt_dev ptr[in, devname, opt]
          rt_mtu int64
          rt_window int64
          rt_irtt int16
          }
        why: the layout
        code: include/uapi/linux/route.h rtentry bdad5fd7
      - kind: set
        name: ioctl$SIOCADDRT_inet_tcp
        value: ptr[in, rtentry]
        why: copied in
        code: net/ipv4/af_inet.c inet_ioctl 687f1a1c
      - kind: set
        name: ioctl$SIOCDELRT_inet_tcp
        value: ptr[in, rtentry]
        why: copied in
        code: net/ipv4/af_inet.c inet_ioctl 687f1a1c
      - kind: declare
        name: inet_tcp_arp_flags
        value: inet_tcp_arp_flags = ATF_COM, ATF_PERM, ATF_PUBL, ATF_USETRAILERS, ATF_NETMASK, ATF_DONTPUB
        why: the flags of an ARP entry
        code: net/ipv4/arp.c arp_ioctl c244834f
      - kind: declare
        name: inet_tcp_hw_types
        value: inet_tcp_hw_types = 0, ARPHRD_ETHER, ARPHRD_IEEE802, ARPHRD_LOOPBACK
        why: the family is a type of device
        code: include/uapi/linux/if_arp.h arpreq 78762cdc
      - kind: declare
        name: inet_tcp_hw_addr
        value: |-
          inet_tcp_hw_addr {
          family flags[inet_tcp_hw_types, int16]
          addr array[int8, 14]
          }
        why: a hardware address
        code: include/uapi/linux/if_arp.h arpreq 78762cdc
      - kind: declare
        name: inet_tcp_arp_dev
        value: |-
          inet_tcp_arp_dev [
          name devname
          unnamed array[const[0, int8], 16]
          ]
        why: a device's name, which may be empty
        code: include/uapi/linux/if_arp.h arpreq 68b0aeca
      - kind: declare
        name: arpreq
        value: |-
          arpreq {
          arp_pa sockaddr_in
          arp_ha inet_tcp_hw_addr
          arp_flags flags[inet_tcp_arp_flags, int32]
          arp_netmask inet_tcp_mask_addr
          arp_dev inet_tcp_arp_dev
          }
        why: the layout
        code: include/uapi/linux/if_arp.h arpreq 050bb136
      - kind: set
        name: ioctl$SIOCDARP_inet_tcp
        value: ptr[in, arpreq]
        why: copied in
        code: net/ipv4/arp.c arp_ioctl 3075fe30
      - kind: set
        name: ioctl$SIOCSARP_inet_tcp
        value: ptr[in, arpreq]
        why: copied in
        code: net/ipv4/arp.c arp_ioctl 3075fe30
      - kind: set
        name: ioctl$SIOCGARP_inet_tcp
        value: ptr[inout, arpreq]
        why: copied in and back out
        code: net/ipv4/arp.c arp_ioctl 94a8fbcc
      - kind: declare
        name: inet_tcp_aliases
        value: inet_tcp_aliases = "lo:0", "lo:1"
        why: a label may follow a colon
        code: net/ipv4/devinet.c devinet_ioctl 877f242d
      - kind: declare
        name: inet_tcp_ifname
        value: |-
          inet_tcp_ifname [
          name devname
          alias string[inet_tcp_aliases, 16]
          ]
        why: the device is found by name
        code: net/ipv4/devinet.c devinet_ioctl 644c3124
      - kind: declare
        name: inet_tcp_ifru_addr
        value: |-
          inet_tcp_ifru_addr {
          addr sockaddr_in
          pad const[0, int64]
          }
        why: the 24-byte union is used as a sockaddr_in
        code: net/ipv4/devinet.c devinet_ioctl eb967277
      - kind: declare
        name: inet_tcp_ifru_mask
        value: |-
          inet_tcp_ifru_mask {
          addr inet_tcp_mask_addr
          pad const[0, int64]
          }
        why: the union holds a netmask
        code: net/ipv4/devinet.c devinet_ioctl 25882fee
      - kind: declare
        name: ifreq$inet_addr
        value: |-
          ifreq$inet_addr {
          ifr_ifrn inet_tcp_ifname
          ifr_ifru inet_tcp_ifru_addr
          }
        why: a name and an address
        code: include/uapi/linux/if.h ifreq 5c1c88f3
      - kind: declare
        name: ifreq$inet_mask
        value: |-
          ifreq$inet_mask {
          ifr_ifrn inet_tcp_ifname
          ifr_ifru inet_tcp_ifru_mask
          }
        why: a name and a mask
        code: include/uapi/linux/if.h ifreq 5c1c88f3
      - kind: set
        name: ioctl$SIOCGIFADDR_inet_tcp
        value: ptr[inout, ifreq$inet_addr]
        why: the address is matched, then filled in
        code: net/ipv4/devinet.c devinet_ioctl 2ec315da
      - kind: set
        name: ioctl$SIOCGIFBRDADDR_inet_tcp
        value: ptr[inout, ifreq$inet_addr]
        why: the address is matched, then filled in
        code: net/ipv4/devinet.c devinet_ioctl 91edfb3c
      - kind: set
        name: ioctl$SIOCGIFNETMASK_inet_tcp
        value: ptr[inout, ifreq$inet_addr]
        why: the address is matched, then filled in
        code: net/ipv4/devinet.c devinet_ioctl 7774d610
      - kind: set
        name: ioctl$SIOCGIFDSTADDR_inet_tcp
        value: ptr[inout, ifreq$inet_addr]
        why: the address is matched, then filled in
        code: net/ipv4/devinet.c devinet_ioctl 420c3960
      - kind: set
        name: ioctl$SIOCSIFADDR_inet_tcp
        value: ptr[in, ifreq$inet_addr]
        why: needs an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl f0cb0ba3
      - kind: set
        name: ioctl$SIOCSIFBRDADDR_inet_tcp
        value: ptr[in, ifreq$inet_addr]
        why: needs an AF_INET address
        code: net/ipv4/devinet.c devinet_ioctl f0cb0ba3
      - kind: set
        name: ioctl$SIOCSIFNETMASK_inet_tcp
        value: ptr[in, ifreq$inet_mask]
        why: sets the netmask
        code: net/ipv4/devinet.c devinet_ioctl 25882fee
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SIOCSIFDSTADDR_inet_tcp, ioctl$SIOCSIFFLAGS_inet_tcp, ioctl$SIOCINQ_inet_tcp, ioctl$SIOCATMARK_inet_tcp, ioctl$SIOCOUTQ_inet_tcp, ioctl$SIOCOUTQNSD_inet_tcp, setsockopt$TCP_CONGESTION, setsockopt$TCP_ULP, setsockopt$TCP_FASTOPEN_KEY, setsockopt$TCP_SYNCNT, setsockopt$TCP_USER_TIMEOUT, setsockopt$TCP_KEEPINTVL, setsockopt$TCP_KEEPCNT, setsockopt$TCP_LINGER2, setsockopt$TCP_DEFER_ACCEPT, setsockopt$TCP_MAXSEG, setsockopt$TCP_NODELAY, setsockopt$TCP_THIN_LINEAR_TIMEOUTS, setsockopt$TCP_THIN_DUPACK, setsockopt$TCP_REPAIR, setsockopt$TCP_REPAIR_QUEUE, setsockopt$TCP_QUEUE_SEQ, setsockopt$TCP_REPAIR_OPTIONS, setsockopt$TCP_CORK]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/tcp.c, net/ipv4/tcp_output.c, net/ipv4/tcp_ulp.c, net/ipv4/tcp_cong.c, net/ipv4/tcp_fastopen.c, net/ipv4/devinet.c]
    statements:
      - kind: declare
        name: inet_tcp_ifru_dstaddr
        value: |-
          inet_tcp_ifru_dstaddr {
          addr sockaddr_in
          pad const[0, int64]
          }
        why: an AF_INET address, padded to the union's size
        code: net/ipv4/devinet.c devinet_ioctl f0cb0ba3
      - kind: declare
        name: ifreq$tcp_dstaddr
        value: |-
          ifreq$tcp_dstaddr {
          ifr_ifrn devname
          ifr_ifru inet_tcp_ifru_dstaddr
          }
        why: a device's name and an address
        code: include/uapi/linux/if.h ifreq 5c1c88f3
      - kind: set
        name: ioctl$SIOCSIFDSTADDR_inet_tcp
        value: ptr[in, ifreq$tcp_dstaddr]
        why: an ifreq is copied in
        code: net/ipv4/af_inet.c inet_ioctl 8ffed41d 1
      - kind: declare
        name: inet_tcp_if_flags
        value: inet_tcp_if_flags = IFF_UP, IFF_BROADCAST, IFF_DEBUG, IFF_LOOPBACK, IFF_POINTOPOINT, IFF_NOTRAILERS, IFF_RUNNING, IFF_NOARP, IFF_PROMISC, IFF_ALLMULTI, IFF_MASTER, IFF_SLAVE, IFF_MULTICAST, IFF_PORTSEL, IFF_AUTOMEDIA, IFF_DYNAMIC
        why: the interface flags that fit in a short
        code: include/uapi/linux/if.h ifreq 2a348354
      - kind: declare
        name: inet_tcp_ifru_flags
        value: |-
          inet_tcp_ifru_flags {
          flags flags[inet_tcp_if_flags, int16]
          pad array[const[0, int8], 22]
          }
        why: the flags, padded to the union's size
        code: include/uapi/linux/if.h ifreq 2a348354
      - kind: declare
        name: ifreq$tcp_flags
        value: |-
          ifreq$tcp_flags {
          ifr_ifrn devname
          ifr_ifru inet_tcp_ifru_flags
          }
        why: a device's name and its flags
        code: include/uapi/linux/if.h ifreq 5c1c88f3
      - kind: set
        name: ioctl$SIOCSIFFLAGS_inet_tcp
        value: ptr[in, ifreq$tcp_flags]
        why: an ifreq is copied in
        code: net/ipv4/af_inet.c inet_ioctl 8ffed41d 1
      - kind: set
        name: ioctl$SIOCINQ_inet_tcp
        value: ptr[out, int32]
        why: answers with an int
        code: net/ipv4/tcp.c tcp_ioctl f2d9bcb5
      - kind: set
        name: ioctl$SIOCATMARK_inet_tcp
        value: ptr[out, int32]
        why: answers with an int
        code: net/ipv4/tcp.c tcp_ioctl 4cb9e949
      - kind: set
        name: ioctl$SIOCOUTQ_inet_tcp
        value: ptr[out, int32]
        why: answers with an int
        code: net/ipv4/tcp.c tcp_ioctl 21e4f128
      - kind: set
        name: ioctl$SIOCOUTQNSD_inet_tcp
        value: ptr[out, int32]
        why: answers with an int
        code: net/ipv4/tcp.c tcp_ioctl a27c713e
      - kind: declare
        name: inet_tcp_congestion_names
        value: inet_tcp_congestion_names = "reno", "cubic", "bic", "bbr", "cdg", "dctcp", "dctcp-reno", "highspeed", "htcp", "hybla", "illinois", "lp", "nv", "scalable", "vegas", "veno", "westwood", "yeah"
        why: the algorithm is found by name
        code: net/ipv4/tcp_cong.c tcp_set_congestion_control 4c532f73
      - kind: set
        name: setsockopt$TCP_CONGESTION
        value: ptr[in, string[inet_tcp_congestion_names]]
        why: a name is copied in
        code: net/ipv4/tcp.c do_tcp_setsockopt f5baab3c
      - kind: declare
        name: inet_tcp_ulp_names
        value: inet_tcp_ulp_names = "tls", "espintcp", "mptcp", "smc"
        why: the ULP is found by name
        code: net/ipv4/tcp_ulp.c tcp_set_ulp f336d237
      - kind: set
        name: setsockopt$TCP_ULP
        value: ptr[in, string[inet_tcp_ulp_names]]
        why: a name is copied in
        code: net/ipv4/tcp.c do_tcp_setsockopt f5baab3c 1
      - kind: declare
        name: inet_tcp_fastopen_keys
        value: |-
          inet_tcp_fastopen_keys [
          primary array[int8, 16]
          with_backup array[int8, 32]
          ] [varlen]
        why: exactly one key or two
        code: net/ipv4/tcp.c do_tcp_setsockopt be7820e4
      - kind: set
        name: setsockopt$TCP_FASTOPEN_KEY
        value: ptr[in, inet_tcp_fastopen_keys]
        why: copied in
        code: net/ipv4/tcp.c do_tcp_setsockopt be06df07
      - kind: set
        name: setsockopt$TCP_SYNCNT
        value: ptr[in, int32[1:127]]
        why: from 1 to MAX_TCP_SYNCNT
        code: net/ipv4/tcp.c tcp_sock_set_syncnt f4cc2d2e
      - kind: set
        name: setsockopt$TCP_USER_TIMEOUT
        value: ptr[in, int32]
        why: a time in ms
        code: net/ipv4/tcp.c tcp_sock_set_user_timeout 3286e295
      - kind: set
        name: setsockopt$TCP_KEEPINTVL
        value: ptr[in, int32[1:32767]]
        why: from 1 to MAX_TCP_KEEPINTVL
        code: net/ipv4/tcp.c tcp_sock_set_keepintvl d2f481b9
      - kind: set
        name: setsockopt$TCP_KEEPCNT
        value: ptr[in, int32[1:127]]
        why: from 1 to MAX_TCP_KEEPCNT
        code: net/ipv4/tcp.c tcp_sock_set_keepcnt 777f8e76
      - kind: set
        name: setsockopt$TCP_LINGER2
        value: ptr[in, int32]
        why: seconds; any value is taken
        code: net/ipv4/tcp.c do_tcp_setsockopt e6767fe3 2
      - kind: set
        name: setsockopt$TCP_DEFER_ACCEPT
        value: ptr[in, int32]
        why: seconds; any value is taken
        code: net/ipv4/tcp.c do_tcp_setsockopt 761da2ce
      - kind: declare
        name: inet_tcp_maxseg
        value: |-
          inet_tcp_maxseg [
          mss int32[88:32767]
          unset const[0, int32]
          ]
        why: zero, or from TCP_MIN_MSS to MAX_TCP_WINDOW
        code: net/ipv4/tcp.c tcp_sock_set_maxseg a1d87314
      - kind: set
        name: setsockopt$TCP_MAXSEG
        value: ptr[in, inet_tcp_maxseg]
        why: a segment size
        code: net/ipv4/tcp.c do_tcp_setsockopt 9ed18bd6
      - kind: set
        name: setsockopt$TCP_NODELAY
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/tcp.c __tcp_sock_set_nodelay 815ba57f
      - kind: set
        name: setsockopt$TCP_THIN_LINEAR_TIMEOUTS
        value: ptr[in, bool32]
        why: 0 or 1
        code: net/ipv4/tcp.c do_tcp_setsockopt 465e4839
      - kind: set
        name: setsockopt$TCP_THIN_DUPACK
        value: ptr[in, bool32]
        why: 0 or 1
        code: net/ipv4/tcp.c do_tcp_setsockopt 465e4839 1
      - kind: declare
        name: inet_tcp_repair_modes
        value: inet_tcp_repair_modes = TCP_REPAIR_ON, TCP_REPAIR_OFF, TCP_REPAIR_OFF_NO_WP
        why: the modes
        code: include/uapi/linux/tcp.h TCP_REPAIR_ON 60632be0
      - kind: set
        name: setsockopt$TCP_REPAIR
        value: ptr[in, flags[inet_tcp_repair_modes, int32]]
        why: compared with the modes
        code: net/ipv4/tcp.c do_tcp_setsockopt 89e0e5d1
      - kind: declare
        name: inet_tcp_repair_queues
        value: inet_tcp_repair_queues = TCP_NO_QUEUE, TCP_RECV_QUEUE, TCP_SEND_QUEUE
        why: the queues below TCP_QUEUES_NR
        code: net/ipv4/tcp.c do_tcp_setsockopt 9386128c
      - kind: set
        name: setsockopt$TCP_REPAIR_QUEUE
        value: ptr[in, flags[inet_tcp_repair_queues, int32]]
        why: selects a queue
        code: net/ipv4/tcp.c do_tcp_setsockopt 42cca8e9
      - kind: set
        name: setsockopt$TCP_QUEUE_SEQ
        value: ptr[in, int32]
        why: any sequence number
        code: net/ipv4/tcp.c do_tcp_setsockopt ed4a7b1d
      - kind: declare
        name: inet_tcp_repair_codes
        value: inet_tcp_repair_codes = TCPOPT_MSS, TCPOPT_WINDOW, TCPOPT_SACK_PERM, TCPOPT_TIMESTAMP
        why: the options that are handled
        code: net/ipv4/tcp.c tcp_repair_options_est 83c7c611
      - kind: declare
        name: tcp_repair_opt
        value: |-
          tcp_repair_opt {
          opt_code flags[inet_tcp_repair_codes, int32]
          opt_val int32
          }
        why: the layout
        code: include/uapi/linux/tcp.h tcp_repair_opt 49380327
      - kind: declare
        name: tcp_repair_opt$mss
        value: |-
          tcp_repair_opt$mss {
          opt_code const[TCPOPT_MSS, int32]
          opt_val int32[0:65535]
          }
        why: a segment size
        code: net/ipv4/tcp.c tcp_repair_options_est 695b622f
      - kind: declare
        name: inet_tcp_wscales
        value: |-
          inet_tcp_wscales {
          snd int16[0:14]
          rcv int16[0:14]
          } [packed, align[4]]
        why: two scales up to TCP_MAX_WSCALE
        code: net/ipv4/tcp.c tcp_repair_options_est 41c6d8cf
      - kind: declare
        name: tcp_repair_opt$window
        value: |-
          tcp_repair_opt$window {
          opt_code const[TCPOPT_WINDOW, int32]
          opt_val inet_tcp_wscales
          }
        why: selects this case
        code: net/ipv4/tcp.c tcp_repair_options_est ce9f542e
      - kind: declare
        name: inet_tcp_repair_enable_codes
        value: inet_tcp_repair_enable_codes = TCPOPT_SACK_PERM, TCPOPT_TIMESTAMP
        why: the options without a value
        code: net/ipv4/tcp.c tcp_repair_options_est c2c2bf8c
      - kind: declare
        name: tcp_repair_opt$enable
        value: |-
          tcp_repair_opt$enable {
          opt_code flags[inet_tcp_repair_enable_codes, int32]
          opt_val const[0, int32]
          }
        why: the value must be zero
        code: net/ipv4/tcp.c tcp_repair_options_est 3b59eabe
      - kind: declare
        name: inet_tcp_repair_opts
        value: |-
          inet_tcp_repair_opts [
          mss tcp_repair_opt$mss
          window tcp_repair_opt$window
          enable tcp_repair_opt$enable
          any tcp_repair_opt
          ]
        why: opt_code decides
        code: net/ipv4/tcp.c tcp_repair_options_est 83c7c611
      - kind: set
        name: setsockopt$TCP_REPAIR_OPTIONS
        value: ptr[in, array[inet_tcp_repair_opts]]
        why: a list of options
        code: net/ipv4/tcp.c tcp_repair_options_est d3013b32
      - kind: set
        name: setsockopt$TCP_CORK
        value: ptr[in, bool32]
        why: on or off
        code: net/ipv4/tcp.c __tcp_sock_set_cork 815ba57f
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [setsockopt$TCP_KEEPIDLE, setsockopt$TCP_SAVE_SYN, setsockopt$TCP_WINDOW_CLAMP, setsockopt$TCP_QUICKACK, setsockopt$TCP_AO_REPAIR, setsockopt$TCP_AO_ADD_KEY, setsockopt$TCP_AO_DEL_KEY, setsockopt$TCP_AO_INFO, setsockopt$TCP_MD5SIG, setsockopt$TCP_MD5SIG_EXT, setsockopt$TCP_FASTOPEN, setsockopt$TCP_FASTOPEN_CONNECT, setsockopt$TCP_FASTOPEN_NO_COOKIE, setsockopt$TCP_TIMESTAMP, setsockopt$TCP_REPAIR_WINDOW, setsockopt$TCP_NOTSENT_LOWAT, setsockopt$TCP_INQ, setsockopt$TCP_TX_DELAY, getsockopt$TCP_MAXSEG, getsockopt$TCP_NODELAY, getsockopt$TCP_CORK, getsockopt$TCP_KEEPIDLE, getsockopt$TCP_KEEPINTVL, getsockopt$TCP_KEEPCNT, getsockopt$TCP_SYNCNT, getsockopt$TCP_LINGER2, getsockopt$TCP_DEFER_ACCEPT, getsockopt$TCP_WINDOW_CLAMP, getsockopt$TCP_INFO, getsockopt$TCP_CC_INFO]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/tcp.c, net/ipv4/tcp_fastopen.c, net/ipv4/tcp_ao.c, net/ipv4/tcp_ipv4.c]
    statements:
      - kind: set
        name: setsockopt$TCP_KEEPIDLE
        value: ptr[in, int32[1:32767]]
        why: from 1 to MAX_TCP_KEEPIDLE
        code: net/ipv4/tcp.c tcp_sock_set_keepidle_locked d7d1f2c0
      - kind: set
        name: setsockopt$TCP_SAVE_SYN
        value: ptr[in, int32[0:2]]
        why: three modes
        code: net/ipv4/tcp.c do_tcp_setsockopt 6d731bfa
      - kind: set
        name: setsockopt$TCP_WINDOW_CLAMP
        value: ptr[in, int32]
        why: a window size
        code: net/ipv4/tcp.c do_tcp_setsockopt e4411d80
      - kind: set
        name: setsockopt$TCP_QUICKACK
        value: ptr[in, int32[0:2]]
        why: zero, odd and even values differ
        code: net/ipv4/tcp.c __tcp_sock_set_quickack 38f7a453
      - kind: declare
        name: tcp_ao_repair
        value: |-
          tcp_ao_repair {
          snt_isn int32be
          rcv_isn int32be
          snd_sne int32
          rcv_sne int32
          } [packed, align[8]]
        why: the layout
        code: include/uapi/linux/tcp.h tcp_ao_repair f91e87bd
      - kind: set
        name: setsockopt$TCP_AO_REPAIR
        value: ptr[in, tcp_ao_repair]
        why: the struct is copied in
        code: net/ipv4/tcp_ao.c tcp_ao_set_repair 70f8ac62
      - kind: set
        name: setsockopt$TCP_FASTOPEN
        value: ptr[in, int32]
        why: the length of the queue
        code: net/ipv4/tcp.c do_tcp_setsockopt f41f9cf7
      - kind: set
        name: setsockopt$TCP_FASTOPEN_CONNECT
        value: ptr[in, bool32]
        why: 0 or 1
        code: net/ipv4/tcp.c do_tcp_setsockopt fdba11ee
      - kind: set
        name: setsockopt$TCP_FASTOPEN_NO_COOKIE
        value: ptr[in, bool32]
        why: 0 or 1
        code: net/ipv4/tcp.c do_tcp_setsockopt 805cd9e7
      - kind: set
        name: setsockopt$TCP_TIMESTAMP
        value: ptr[in, int32]
        why: an opaque timestamp
        code: net/ipv4/tcp.c do_tcp_setsockopt 467e41ca
      - kind: declare
        name: tcp_repair_window
        value: |-
          tcp_repair_window {
          snd_wl1 int32
          snd_wnd int32
          max_window int32
          rcv_wnd int32
          rcv_wup int32
          }
        why: the layout
        code: include/uapi/linux/tcp.h tcp_repair_window 4fdc7c9f
      - kind: set
        name: setsockopt$TCP_REPAIR_WINDOW
        value: ptr[in, tcp_repair_window]
        why: the struct is copied in
        code: net/ipv4/tcp.c tcp_repair_set_window a25bbabc
      - kind: set
        name: setsockopt$TCP_NOTSENT_LOWAT
        value: ptr[in, int32]
        why: a number of bytes
        code: net/ipv4/tcp.c do_tcp_setsockopt 6dd2c597
      - kind: set
        name: setsockopt$TCP_INQ
        value: ptr[in, bool32]
        why: 0 or 1
        code: net/ipv4/tcp.c do_tcp_setsockopt 805cd9e7 1
      - kind: set
        name: setsockopt$TCP_TX_DELAY
        value: ptr[in, int32]
        why: a delay
        code: net/ipv4/tcp.c do_tcp_setsockopt 68e17079
      - kind: set
        name: getsockopt$TCP_MAXSEG
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 1e78ef11
      - kind: set
        name: getsockopt$TCP_NODELAY
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 237d7d4c
      - kind: set
        name: getsockopt$TCP_CORK
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 8a4e7b30
      - kind: set
        name: getsockopt$TCP_KEEPIDLE
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 8defe760
      - kind: set
        name: getsockopt$TCP_KEEPINTVL
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt c8e8f973
      - kind: set
        name: getsockopt$TCP_KEEPCNT
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 31c7f19a
      - kind: set
        name: getsockopt$TCP_SYNCNT
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt db7e873d
      - kind: set
        name: getsockopt$TCP_LINGER2
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 19da8868
      - kind: set
        name: getsockopt$TCP_DEFER_ACCEPT
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 2f29a9a3
      - kind: set
        name: getsockopt$TCP_WINDOW_CLAMP
        value: ptr[out, int32]
        why: returns an int
        code: net/ipv4/tcp.c do_tcp_getsockopt c7f23013
      - kind: set
        name: getsockopt$TCP_INFO
        value: ptr[out, array[int8, 248]]
        why: only filled in, with a struct tcp_info
        code: net/ipv4/tcp.c do_tcp_getsockopt efef81e0
      - kind: set
        name: getsockopt$TCP_CC_INFO
        value: ptr[out, array[int8, 20]]
        why: only filled in, with a union tcp_cc_info
        code: net/ipv4/tcp.c do_tcp_getsockopt efef81e0 1
      - kind: declare
        name: tcp_key_peer
        value: |-
          tcp_key_peer {
          family const[AF_INET, int16]
          port const[0, int16be]
          addr ipv4_addr
          pad array[const[0, int64], 15]
          }
        why: a sockaddr_in without a port, padded to 128 bytes
        code: net/ipv4/tcp_ao.c tcp_ao_verify_ipv4 f0cb0ba3
      - kind: declare
        name: tcp_key_any_peer
        value: |-
          tcp_key_any_peer {
          family const[AF_INET, int16]
          port const[0, int16be]
          addr const[0, int32be]
          pad array[const[0, int64], 15]
          }
        why: prefix zero needs INADDR_ANY
        code: net/ipv4/tcp_ao.c tcp_ao_verify_ipv4 0aee5b08
      - kind: declare
        name: tcp_key_ifindex
        value: |-
          tcp_key_ifindex [
          unbound const[0, int32]
          dev ifindex
          ]
        why: zero, or an L3 master device
        code: net/ipv4/tcp_ao.c tcp_ao_add_cmd 13fded91
      - kind: declare
        name: tcp_md5_flags
        value: tcp_md5_flags = TCP_MD5SIG_FLAG_PREFIX, TCP_MD5SIG_FLAG_IFINDEX
        why: the extension flags
        code: include/uapi/linux/tcp.h TCP_MD5SIG_FLAG_PREFIX 18133fa1
      - kind: declare
        name: tcp_md5sig
        value: |-
          tcp_md5sig {
          tcpm_addr tcp_key_peer
          tcpm_flags flags[tcp_md5_flags, int8]
          tcpm_prefixlen int8[0:32]
          tcpm_keylen int16[0:80]
          tcpm_ifindex tcp_key_ifindex
          tcpm_key array[int8, 80]
          }
        why: the layout; a key length of zero deletes
        code: include/uapi/linux/tcp.h tcp_md5sig f7f6bc1e
      - kind: set
        name: setsockopt$TCP_MD5SIG
        value: ptr[in, tcp_md5sig]
        why: the struct is copied in
        code: net/ipv4/tcp_ipv4.c tcp_v4_parse_md5_keys 82ed5b98
      - kind: set
        name: setsockopt$TCP_MD5SIG_EXT
        value: ptr[in, tcp_md5sig]
        why: the same struct, with prefix and device
        code: net/ipv4/tcp_ipv4.c tcp_v4_parse_md5_keys 93316e24
      - kind: declare
        name: tcp_ao_algs
        value: tcp_ao_algs = "cmac(aes128)", "cmac(aes)", "hmac(sha1)", "hmac(sha224)", "hmac(sha256)", "hmac(sha384)", "hmac(sha512)", "hmac(md5)"
        why: keyed hashes, looked up by name
        code: net/ipv4/tcp_ao.c tcp_ao_key_alloc e6b60634
      - kind: declare
        name: tcp_ao_key_flags
        value: tcp_ao_key_flags = TCP_AO_KEYF_IFINDEX, TCP_AO_KEYF_EXCLUDE_OPT
        why: the flags of a key
        code: include/uapi/linux/tcp.h TCP_AO_KEYF_IFINDEX 22886767
      - kind: declare
        name: tcp_ao_del_flags
        value: tcp_ao_del_flags = 0, TCP_AO_KEYF_IFINDEX
        why: only this flag takes part in the match
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 9ba4938f
      - kind: declare
        name: tcp_ao_key_ids
        value: tcp_ao_key_ids = 0, 1, 2, 3
        why: ids that the user picks and later calls match
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 02028a00
      - kind: declare
        name: tcp_ao_prefixes
        value: tcp_ao_prefixes = 8, 16, 24, 31, 32
        why: at most 32, and matched on deletion
        code: net/ipv4/tcp_ao.c tcp_ao_verify_ipv4 ba766359
      - kind: declare
        name: tcp_ao_add
        value: |-
          tcp_ao_add {
          addr tcp_key_peer
          alg_name string[tcp_ao_algs, 64]
          ifindex tcp_key_ifindex
          set_current int32:1
          set_rnext int32:1
          reserved const[0, int32:30]
          reserved2 const[0, int16]
          prefix flags[tcp_ao_prefixes, int8]
          sndid flags[tcp_ao_key_ids, int8]
          rcvid flags[tcp_ao_key_ids, int8]
          maclen int8[0:20]
          keyflags flags[tcp_ao_key_flags, int8]
          keylen int8[0:80]
          key array[int8, 80]
          }
        why: the layout
        code: include/uapi/linux/tcp.h tcp_ao_add f1d496bc
      - kind: declare
        name: tcp_ao_add$wildcard
        value: |-
          tcp_ao_add$wildcard {
          addr tcp_key_any_peer
          alg_name string[tcp_ao_algs, 64]
          ifindex tcp_key_ifindex
          set_current int32:1
          set_rnext int32:1
          reserved const[0, int32:30]
          reserved2 const[0, int16]
          prefix const[0, int8]
          sndid flags[tcp_ao_key_ids, int8]
          rcvid flags[tcp_ao_key_ids, int8]
          maclen int8[0:20]
          keyflags flags[tcp_ao_key_flags, int8]
          keylen int8[0:80]
          key array[int8, 80]
          }
        why: 'a key for any peer: address and prefix are zero'
        code: net/ipv4/tcp_ao.c tcp_ao_verify_ipv4 0aee5b08
      - kind: declare
        name: tcp_ao_adds
        value: |-
          tcp_ao_adds [
          wildcard tcp_ao_add$wildcard
          any tcp_ao_add
          ]
        why: the prefix decides which address is accepted
        code: net/ipv4/tcp_ao.c tcp_ao_verify_ipv4 0fdf2adb
      - kind: set
        name: setsockopt$TCP_AO_ADD_KEY
        value: ptr[in, tcp_ao_adds]
        why: the struct is copied in
        code: net/ipv4/tcp_ao.c tcp_ao_add_cmd d0187fe9
      - kind: declare
        name: tcp_ao_del
        value: |-
          tcp_ao_del {
          addr tcp_key_peer
          ifindex tcp_key_ifindex
          set_current int32:1
          set_rnext int32:1
          del_async int32:1
          reserved const[0, int32:29]
          reserved2 const[0, int16]
          prefix flags[tcp_ao_prefixes, int8]
          sndid flags[tcp_ao_key_ids, int8]
          rcvid flags[tcp_ao_key_ids, int8]
          current_key flags[tcp_ao_key_ids, int8]
          rnext flags[tcp_ao_key_ids, int8]
          keyflags flags[tcp_ao_del_flags, int8]
          }
        why: the layout
        code: include/uapi/linux/tcp.h tcp_ao_del f2f15540
      - kind: declare
        name: tcp_ao_del$wildcard
        value: |-
          tcp_ao_del$wildcard {
          addr tcp_key_any_peer
          ifindex tcp_key_ifindex
          set_current int32:1
          set_rnext int32:1
          del_async int32:1
          reserved const[0, int32:29]
          reserved2 const[0, int16]
          prefix const[0, int8]
          sndid flags[tcp_ao_key_ids, int8]
          rcvid flags[tcp_ao_key_ids, int8]
          current_key flags[tcp_ao_key_ids, int8]
          rnext flags[tcp_ao_key_ids, int8]
          keyflags flags[tcp_ao_del_flags, int8]
          }
        why: matches a key that was added for any peer
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 05886573
      - kind: declare
        name: tcp_ao_dels
        value: |-
          tcp_ao_dels [
          wildcard tcp_ao_del$wildcard
          any tcp_ao_del
          ]
        why: address and prefix must match the key's
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 05886573
      - kind: set
        name: setsockopt$TCP_AO_DEL_KEY
        value: ptr[in, tcp_ao_dels]
        why: the struct is copied in
        code: net/ipv4/tcp_ao.c tcp_ao_del_cmd 70f8ac62
      - kind: declare
        name: tcp_ao_info_opt
        value: |-
          tcp_ao_info_opt {
          set_current int32:1
          set_rnext int32:1
          ao_required int32:1
          set_counters int32:1
          accept_icmps int32:1
          reserved const[0, int32:27]
          reserved2 const[0, int16]
          current_key flags[tcp_ao_key_ids, int8]
          rnext flags[tcp_ao_key_ids, int8]
          pkt_good int64
          pkt_bad int64
          pkt_key_not_found int64
          pkt_ao_required int64
          pkt_dropped_icmp int64
          }
        why: the layout
        code: include/uapi/linux/tcp.h tcp_ao_info_opt 3925dcc7
      - kind: set
        name: setsockopt$TCP_AO_INFO
        value: ptr[in, tcp_ao_info_opt]
        why: the struct is copied in
        code: net/ipv4/tcp_ao.c tcp_ao_info_cmd 70f8ac62
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [getsockopt$TCP_QUICKACK, getsockopt$TCP_CONGESTION, getsockopt$TCP_ULP, getsockopt$TCP_FASTOPEN_KEY, getsockopt$TCP_THIN_LINEAR_TIMEOUTS, getsockopt$TCP_THIN_DUPACK, getsockopt$TCP_REPAIR, getsockopt$TCP_REPAIR_QUEUE, getsockopt$TCP_REPAIR_WINDOW, getsockopt$TCP_QUEUE_SEQ, getsockopt$TCP_USER_TIMEOUT, getsockopt$TCP_FASTOPEN, getsockopt$TCP_FASTOPEN_CONNECT, getsockopt$TCP_FASTOPEN_NO_COOKIE, getsockopt$TCP_TX_DELAY, getsockopt$TCP_TIMESTAMP, getsockopt$TCP_NOTSENT_LOWAT, getsockopt$TCP_INQ, getsockopt$TCP_SAVE_SYN, getsockopt$TCP_SAVED_SYN, getsockopt$TCP_ZEROCOPY_RECEIVE, getsockopt$TCP_AO_REPAIR, getsockopt$TCP_AO_GET_KEYS, getsockopt$TCP_AO_INFO, getsockopt$TCP_IS_MPTCP]
    layout: e3b0c442
    units: [net/ipv4/af_inet.c, net/ipv4/tcp.c, net/ipv4/tcp_ao.c, net/ipv4/tcp_fastopen.c]
    statements:
      - kind: set
        name: getsockopt$TCP_QUICKACK
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 389a5d81
      - kind: set
        name: getsockopt$TCP_CONGESTION
        value: ptr[out, array[int8, 16]]
        why: gives a name of up to TCP_CA_NAME_MAX bytes
        code: net/ipv4/tcp.c do_tcp_getsockopt 5aae416a
      - kind: set
        name: getsockopt$TCP_ULP
        value: ptr[out, array[int8, 16]]
        why: gives a name of up to TCP_ULP_NAME_MAX bytes
        code: net/ipv4/tcp.c do_tcp_getsockopt 14c98081
      - kind: set
        name: getsockopt$TCP_FASTOPEN_KEY
        value: ptr[out, array[int8, 32]]
        why: gives up to two keys
        code: net/ipv4/tcp.c do_tcp_getsockopt e7cae38d
      - kind: set
        name: getsockopt$TCP_THIN_LINEAR_TIMEOUTS
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 170d15cb
      - kind: set
        name: getsockopt$TCP_THIN_DUPACK
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt c86a5941
      - kind: set
        name: getsockopt$TCP_REPAIR
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt e644fb49
      - kind: set
        name: getsockopt$TCP_REPAIR_QUEUE
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 669efa52
      - kind: declare
        name: tcp_repair_window
        value: |-
          tcp_repair_window {
          snd_wl1 int32
          snd_wnd int32
          max_window int32
          rcv_wnd int32
          rcv_wup int32
          }
        why: the layout
        code: include/uapi/linux/tcp.h tcp_repair_window 4fdc7c9f
      - kind: set
        name: getsockopt$TCP_REPAIR_WINDOW
        value: ptr[out, tcp_repair_window]
        why: must have this size
        code: net/ipv4/tcp.c do_tcp_getsockopt 5dbd5c05
      - kind: set
        name: getsockopt$TCP_QUEUE_SEQ
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt a7695c95
      - kind: set
        name: getsockopt$TCP_USER_TIMEOUT
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt b2d6d483
      - kind: set
        name: getsockopt$TCP_FASTOPEN
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt f945a272
      - kind: set
        name: getsockopt$TCP_FASTOPEN_CONNECT
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 94a19ae4
      - kind: set
        name: getsockopt$TCP_FASTOPEN_NO_COOKIE
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 1cf776c9
      - kind: set
        name: getsockopt$TCP_TX_DELAY
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 30661b5a
      - kind: set
        name: getsockopt$TCP_TIMESTAMP
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt bdafba17
      - kind: set
        name: getsockopt$TCP_NOTSENT_LOWAT
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt d4c7092d
      - kind: set
        name: getsockopt$TCP_INQ
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt d953524e
      - kind: set
        name: getsockopt$TCP_SAVE_SYN
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt 8ecb9a16
      - kind: set
        name: getsockopt$TCP_SAVED_SYN
        value: ptr[out, array[int8]]
        why: gives the saved headers
        code: net/ipv4/tcp.c do_tcp_getsockopt 7dcb4c84
      - kind: declare
        name: tcp_zc_flags
        value: tcp_zc_flags = 0, TCP_RECEIVE_ZEROCOPY_FLAG_TLB_CLEAN_HINT
        why: the only flag
        code: net/ipv4/tcp.c tcp_zerocopy_receive bbb5bee1
      - kind: declare
        name: tcp_zc_msg_flags
        value: tcp_zc_msg_flags = 0, 2
        why: only TCP_CMSG_TS is valid
        code: net/ipv4/tcp.c do_tcp_getsockopt 884229a4
      - kind: declare
        name: tcp_zerocopy_receive
        value: |-
          tcp_zerocopy_receive {
          address vma64
          length bytesize[address, int32]
          recv_skip_hint const[0, int32]
          inq const[0, int32]
          err const[0, int32]
          copybuf_address ptr64[out, array[int8], opt]
          copybuf_len bytesize[copybuf_address, int32]
          flags flags[tcp_zc_flags, int32]
          msg_control ptr64[out, array[int8], opt]
          msg_controllen bytesize[msg_control, int64]
          msg_flags flags[tcp_zc_msg_flags, int32]
          reserved const[0, int32]
          }
        why: the layout
        code: include/uapi/linux/tcp.h tcp_zerocopy_receive b0678367
      - kind: declare
        name: tcp_zc_short
        value: |-
          tcp_zc_short {
          address vma64
          length bytesize[address, int32]
          rest array[const[0, int32], 0:16]
          } [packed]
        why: shorter and longer sizes take other paths
        code: net/ipv4/tcp.c do_tcp_getsockopt 33af2d5a
      - kind: declare
        name: tcp_zc_arg
        value: |-
          tcp_zc_arg [
          sized tcp_zc_short
          full tcp_zerocopy_receive
          ] [varlen]
        why: any size from the length field on
        code: net/ipv4/tcp.c do_tcp_getsockopt 40ba1d58
      - kind: set
        name: getsockopt$TCP_ZEROCOPY_RECEIVE
        value: ptr[inout, tcp_zc_arg]
        why: read and written back
        code: net/ipv4/tcp.c do_tcp_getsockopt 0f16d482
      - kind: declare
        name: tcp_ao_repair
        value: |-
          tcp_ao_repair {
          snt_isn int32be
          rcv_isn int32be
          snd_sne int32
          rcv_sne int32
          } [packed, align[8]]
        why: the layout
        code: include/uapi/linux/tcp.h tcp_ao_repair f91e87bd
      - kind: set
        name: getsockopt$TCP_AO_REPAIR
        value: ptr[out, tcp_ao_repair]
        why: only written
        code: net/ipv4/tcp_ao.c tcp_ao_get_repair 475ede83
      - kind: declare
        name: tcp_ao_info_opt$get
        value: |-
          tcp_ao_info_opt$get {
          set_current const[0, int32:1]
          set_rnext const[0, int32:1]
          ao_required const[0, int32:1]
          set_counters const[0, int32:1]
          accept_icmps const[0, int32:1]
          reserved const[0, int32:27]
          reserved2 const[0, int16]
          current_key const[0, int8]
          rnext const[0, int8]
          pkt_good const[0, int64]
          pkt_bad const[0, int64]
          pkt_key_not_found const[0, int64]
          pkt_ao_required const[0, int64]
          pkt_dropped_icmp const[0, int64]
          }
        why: reserved fields must be 0, the rest is only filled in
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info a8924859
      - kind: set
        name: getsockopt$TCP_AO_INFO
        value: ptr[inout, tcp_ao_info_opt$get]
        why: read and written back
        code: net/ipv4/tcp_ao.c tcp_ao_get_sock_info 663ce096
      - kind: set
        name: getsockopt$TCP_IS_MPTCP
        value: ptr[out, int32]
        why: gives an int
        code: net/ipv4/tcp.c do_tcp_getsockopt c86a5941 1
      - kind: declare
        name: tcp_ao_get_keyflags
        value: tcp_ao_get_keyflags = 0, TCP_AO_KEYF_IFINDEX
        why: the only flag that the lookup uses
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 3a117193
      - kind: declare
        name: tcp_ao_get_prefixes4
        value: tcp_ao_get_prefixes4 = 0, 8, 24, 32
        why: at most 32, and 0 for the any address
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user fe9c82f8
      - kind: declare
        name: tcp_ao_get_prefixes6
        value: tcp_ao_get_prefixes6 = 0, 32, 64, 128
        why: at most 128, or 32 for a mapped address
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 2d8eaf92
      - kind: declare
        name: tcp_ao_get_ifindex
        value: |-
          tcp_ao_get_ifindex [
          none const[0, int32]
          dev ifindex
          ]
        why: must be 0 without TCP_AO_KEYF_IFINDEX
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 57067b5b
      - kind: declare
        name: tcp_ao_get_addr4
        value: |-
          tcp_ao_get_addr4 {
          sin sockaddr_in
          pad array[const[0, int64], 14]
          }
        why: a sockaddr_in in 128 bytes of storage
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user a2091295
      - kind: declare
        name: tcp_ao_get_addr6
        value: |-
          tcp_ao_get_addr6 {
          sin6 sockaddr_in6
          pad array[const[0, int32], 25]
          } [packed, align[8]]
        why: a sockaddr_in6 in 128 bytes of storage
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 17d441ee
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
        why: get_all excludes the other filters
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 4050a03d
      - kind: declare
        name: tcp_ao_getsockopt$current
        value: |-
          tcp_ao_getsockopt$current {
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
        why: the current or next key, with no address or ids
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 34c32552
      - kind: declare
        name: tcp_ao_getsockopt$match4
        value: |-
          tcp_ao_getsockopt$match4 {
          addr tcp_ao_get_addr4
          alg_name array[const[0, int8], 64]
          key array[const[0, int8], 80]
          nkeys int32[0:4]
          is_current const[0, int16:1]
          is_rnext const[0, int16:1]
          get_all const[0, int16:1]
          reserved const[0, int16:13]
          sndid int8[0:3]
          rcvid int8[0:3]
          prefix flags[tcp_ao_get_prefixes4, int8]
          maclen const[0, int8]
          keyflags flags[tcp_ao_get_keyflags, int8]
          keylen const[0, int8]
          ifindex tcp_ao_get_ifindex
          pkt_good const[0, int64]
          pkt_bad const[0, int64]
          }
        why: matches by IPv4 address, prefix and ids
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user c684aaf2
      - kind: declare
        name: tcp_ao_getsockopt$match6
        value: |-
          tcp_ao_getsockopt$match6 {
          addr tcp_ao_get_addr6
          alg_name array[const[0, int8], 64]
          key array[const[0, int8], 80]
          nkeys int32[0:4]
          is_current const[0, int16:1]
          is_rnext const[0, int16:1]
          get_all const[0, int16:1]
          reserved const[0, int16:13]
          sndid int8[0:3]
          rcvid int8[0:3]
          prefix flags[tcp_ao_get_prefixes6, int8]
          maclen const[0, int8]
          keyflags flags[tcp_ao_get_keyflags, int8]
          keylen const[0, int8]
          ifindex tcp_ao_get_ifindex
          pkt_good const[0, int64]
          pkt_bad const[0, int64]
          }
        why: matches by IPv6 address, prefix and ids
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user c684aaf2
      - kind: declare
        name: tcp_ao_get_keys_arg
        value: |-
          tcp_ao_get_keys_arg [
          all tcp_ao_getsockopt$all
          current tcp_ao_getsockopt$current
          match4 tcp_ao_getsockopt$match4
          match6 tcp_ao_getsockopt$match6
          ]
        why: the ways to select keys
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user e770014d
      - kind: set
        name: getsockopt$TCP_AO_GET_KEYS
        value: ptr[inout, tcp_ao_get_keys_arg]
        why: the filter is read, and keys are written back
        code: net/ipv4/tcp_ao.c tcp_ao_copy_mkts_to_user 511060fe
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [bind$inet_tcp, connect$inet_tcp, accept$inet_tcp, sendmsg$inet_tcp, recvmsg$inet_tcp, ioctl$SIOCADDRT_inet_tcp, ioctl$SIOCDELRT_inet_tcp, ioctl$SIOCDARP_inet_tcp, ioctl$SIOCGARP_inet_tcp, ioctl$SIOCSARP_inet_tcp, ioctl$SIOCGIFADDR_inet_tcp, ioctl$SIOCGIFBRDADDR_inet_tcp, ioctl$SIOCGIFNETMASK_inet_tcp, ioctl$SIOCGIFDSTADDR_inet_tcp, ioctl$SIOCSIFADDR_inet_tcp, ioctl$SIOCSIFBRDADDR_inet_tcp, ioctl$SIOCSIFNETMASK_inet_tcp, ioctl$SIOCSIFDSTADDR_inet_tcp, ioctl$SIOCSIFFLAGS_inet_tcp, ioctl$SIOCINQ_inet_tcp, ioctl$SIOCATMARK_inet_tcp, ioctl$SIOCOUTQ_inet_tcp, ioctl$SIOCOUTQNSD_inet_tcp, setsockopt$TCP_CONGESTION, setsockopt$TCP_ULP, setsockopt$TCP_FASTOPEN_KEY, setsockopt$TCP_SYNCNT, setsockopt$TCP_USER_TIMEOUT, setsockopt$TCP_KEEPINTVL, setsockopt$TCP_KEEPCNT, setsockopt$TCP_LINGER2, setsockopt$TCP_DEFER_ACCEPT, setsockopt$TCP_MAXSEG, setsockopt$TCP_NODELAY, setsockopt$TCP_THIN_LINEAR_TIMEOUTS, setsockopt$TCP_THIN_DUPACK, setsockopt$TCP_REPAIR, setsockopt$TCP_REPAIR_QUEUE, setsockopt$TCP_QUEUE_SEQ, setsockopt$TCP_REPAIR_OPTIONS, setsockopt$TCP_CORK, setsockopt$TCP_KEEPIDLE, setsockopt$TCP_SAVE_SYN, setsockopt$TCP_WINDOW_CLAMP, setsockopt$TCP_QUICKACK, setsockopt$TCP_AO_REPAIR, setsockopt$TCP_AO_ADD_KEY, setsockopt$TCP_AO_DEL_KEY, setsockopt$TCP_AO_INFO, setsockopt$TCP_MD5SIG, setsockopt$TCP_MD5SIG_EXT, setsockopt$TCP_FASTOPEN, setsockopt$TCP_FASTOPEN_CONNECT, setsockopt$TCP_FASTOPEN_NO_COOKIE, setsockopt$TCP_TIMESTAMP, setsockopt$TCP_REPAIR_WINDOW, setsockopt$TCP_NOTSENT_LOWAT, setsockopt$TCP_INQ, setsockopt$TCP_TX_DELAY, getsockopt$TCP_MAXSEG, getsockopt$TCP_NODELAY, getsockopt$TCP_CORK, getsockopt$TCP_KEEPIDLE, getsockopt$TCP_KEEPINTVL, getsockopt$TCP_KEEPCNT, getsockopt$TCP_SYNCNT, getsockopt$TCP_LINGER2, getsockopt$TCP_DEFER_ACCEPT, getsockopt$TCP_WINDOW_CLAMP, getsockopt$TCP_INFO, getsockopt$TCP_CC_INFO, getsockopt$TCP_QUICKACK, getsockopt$TCP_CONGESTION, getsockopt$TCP_ULP, getsockopt$TCP_FASTOPEN_KEY, getsockopt$TCP_THIN_LINEAR_TIMEOUTS, getsockopt$TCP_THIN_DUPACK, getsockopt$TCP_REPAIR, getsockopt$TCP_REPAIR_QUEUE, getsockopt$TCP_REPAIR_WINDOW, getsockopt$TCP_QUEUE_SEQ, getsockopt$TCP_USER_TIMEOUT, getsockopt$TCP_FASTOPEN, getsockopt$TCP_FASTOPEN_CONNECT, getsockopt$TCP_FASTOPEN_NO_COOKIE, getsockopt$TCP_TX_DELAY, getsockopt$TCP_TIMESTAMP, getsockopt$TCP_NOTSENT_LOWAT, getsockopt$TCP_INQ, getsockopt$TCP_SAVE_SYN, getsockopt$TCP_SAVED_SYN, getsockopt$TCP_ZEROCOPY_RECEIVE, getsockopt$TCP_AO_REPAIR, getsockopt$TCP_AO_GET_KEYS, getsockopt$TCP_AO_INFO, getsockopt$TCP_IS_MPTCP]
    units: [net/ipv4/af_inet.c, net/ipv4/tcp.c]
    statements:
      - kind: set
        name: accept$inet_tcp.result
        value: sock_inet_tcp
        why: attaches the accepted TCP connection to the new socket
        code: net/ipv4/af_inet.c inet_accept 73d1b874
