# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [bind$mctp, sendmsg$mctp, sendmsg$mctp.payload, setsockopt$MCTP_OPT_ADDR_EXT, ioctl$SIOCMCTPALLOCTAG2, ioctl$SIOCMCTPDROPTAG2, ioctl$SIOCMCTPDROPTAG]
    layout: f5a03f4c
    units: [net/mctp/af_mctp.c, net/mctp/route.c]
    statements:
      - kind: set
        name: sockaddr_mctp.smctp_family
        value: const[AF_MCTP, int16]
        why: any other family is refused
        code: net/mctp/af_mctp.c mctp_bind 2af4e5c4
      - kind: declare
        name: mctp_networks
        value: mctp_networks = MCTP_NET_ANY, MCTP_INITIAL_DEFAULT_NET, 2
        why: 'network ids: any, the default, and one more'
        code: net/mctp/af_mctp.c mctp_ioctl_tag_copy_from_user 50984984
      - kind: set
        name: sockaddr_mctp.smctp_network
        value: flags[mctp_networks, int32]
        why: the network that is bound to
        code: net/mctp/af_mctp.c mctp_bind d16c7c46
      - kind: set
        name: sockaddr_mctp_sendmsg.smctp_network
        value: flags[mctp_networks, int32]
        why: the route is looked up by it
        code: net/mctp/af_mctp.c mctp_sendmsg fcacf7c3
      - kind: set
        name: mctp_ioc_tag_ctl2.net
        value: flags[mctp_networks, int32]
        why: the network of the new tag
        code: net/mctp/af_mctp.c mctp_ioctl_alloctag 14d839b2
      - kind: set
        name: mctp_ioc_tag_ctl2_siocmctpdroptag2.net
        value: flags[mctp_networks, int32]
        why: must match the key's network
        code: net/mctp/af_mctp.c mctp_ioctl_droptag 35f35f18
      - kind: declare
        name: mctp_message_types
        value: mctp_message_types = 0, 1, 2, 4, 5, 0x7e, 0x7f, 0x80, 0x81, 0x84
        why: a 7-bit message type and the IC bit
        code: net/mctp/af_mctp.c mctp_bind f4b09a21
      - kind: set
        name: sockaddr_mctp.smctp_type
        value: flags[mctp_message_types, int8]
        why: the type that the socket receives
        code: net/mctp/af_mctp.c mctp_bind f4b09a21
      - kind: set
        name: sockaddr_mctp_sendmsg.smctp_type
        value: flags[mctp_message_types, int8]
        why: the type that is sent, to meet a bound socket
        code: net/mctp/af_mctp.c mctp_sendmsg 9c26a67d
      - kind: declare
        name: mctp_hwaddr_lengths
        value: mctp_hwaddr_lengths = 0, 1, 6
        why: must equal the device's address length
        code: net/mctp/af_mctp.c mctp_sendmsg d2cc975d
      - kind: declare
        name: sockaddr_mctp_ext
        value: |-
          sockaddr_mctp_ext {
          smctp_base sockaddr_mctp_sendmsg
          smctp_ifindex ifindex
          smctp_halen flags[mctp_hwaddr_lengths, int8]
          __smctp_pad0 array[const[0, int8], 3]
          smctp_haddr array[int8, 32]
          }
        why: the layout of the extended address
        code: include/uapi/linux/mctp.h sockaddr_mctp_ext 20a93886
      - kind: declare
        name: mctp_send_addr
        value: |-
          mctp_send_addr [
          ext sockaddr_mctp_ext
          base sockaddr_mctp_sendmsg
          ] [varlen]
        why: the longer address selects direct addressing
        code: net/mctp/af_mctp.c mctp_sendmsg 562645d9
      - kind: set
        name: sendmsg$mctp
        value: ptr[in, mctp_send_addr]
        why: takes either address
        code: net/mctp/af_mctp.c mctp_sendmsg 562645d9
      - kind: set
        name: setsockopt$MCTP_OPT_ADDR_EXT
        value: ptr[in, bool32]
        why: on or off
        code: net/mctp/af_mctp.c mctp_setsockopt a47f6be4
      - kind: set
        name: mctp_ioc_tag_ctl2_siocmctpdroptag2.tag
        value: int8[0x18:0x1f]
        why: OWNER and PREALLOC with a 3-bit tag
        code: net/mctp/af_mctp.c mctp_ioctl_droptag 50d506fe
      - kind: set
        name: mctp_ioc_tag_ctl_siocmctpdroptag.tag
        value: int8[0x18:0x1f]
        why: OWNER and PREALLOC with a 3-bit tag
        code: net/mctp/af_mctp.c mctp_ioctl_droptag 50d506fe
