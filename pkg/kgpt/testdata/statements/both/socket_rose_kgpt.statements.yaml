# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [bind$rose, connect$rose, sendmsg$rose, ioctl$SIOCADDRT_rose, ioctl$SIOCDELRT_rose, ioctl$SIOCRSSL2CALL, sendmsg$rose.payload, setsockopt$ROSE_DEFER, setsockopt$ROSE_T1, setsockopt$ROSE_T2, setsockopt$ROSE_T3, setsockopt$ROSE_HOLDBACK, setsockopt$ROSE_IDLE, setsockopt$ROSE_QBITINCL, ioctl$SIOCRSSCAUSE]
    layout: f8b1a31e
    units: [net/rose/af_rose.c, net/ax25/ax25_addr.c, net/rose/rose_route.c, net/ax25/ax25_iface.c]
    statements:
      - kind: declare
        name: rose_addr_dev
        value: |-
          rose_addr_dev {
          prefix array[const[0xbb, int8], 3]
          kind const[1, int8]
          id int8[0:7]
          } [packed]
        why: bind needs a rose device's address; these are the likely ones under the fuzzer
        code: net/rose/af_rose.c rose_bind 5945b249
      - kind: declare
        name: rose_addr_remote
        value: |-
          rose_addr_remote {
          prefix array[const[0xcc, int8], 4]
          id int8[0xcc:0xcd]
          } [packed]
        why: a route needs an address that is not local
        code: net/rose/rose_route.c rose_rt_ioctl 8edbc607
      - kind: declare
        name: rose_addr_choice
        value: |-
          rose_addr_choice [
          zero array[const[0, int8], 5]
          dev rose_addr_dev
          remote rose_addr_remote
          any array[int8, 5]
          ]
        why: a few addresses, so that bind, connect and routes meet
        code: net/rose/af_rose.c rosecmp 57ea533a
      - kind: set
        name: rose_address.rose_addr
        value: rose_addr_choice
        why: matched against devices, routes and the peer
        code: net/rose/af_rose.c rosecmp 57ea533a
      - kind: declare
        name: rose_call_null
        value: |-
          rose_call_null {
          call array[const[0x40, int8], 6]
          ssid const[0, int8]
          } [packed]
        why: the null callsign, six shifted spaces
        code: net/rose/af_rose.c rose_ioctl 235138a1 1
      - kind: declare
        name: rose_call_linux
        value: |-
          rose_call_linux {
          c0 const[0x98, int8]
          c1 const[0x92, int8]
          c2 const[0x9c, int8]
          c3 const[0xaa, int8]
          c4 const[0xb0, int8]
          c5 const[0x40, int8]
          ssid const[2, int8]
          } [packed]
        why: the default callsign LINUX-1 in shifted ASCII
        code: include/uapi/linux/ax25.h struct cc525ec3
      - kind: declare
        name: rose_call_ssids
        value: rose_call_ssids = 0, 2, 4
        why: the SSID is in bits 1 to 4
        code: net/ax25/ax25_addr.c ax25cmp 29cc0c8e
      - kind: declare
        name: rose_call_remote
        value: |-
          rose_call_remote {
          call array[const[0xcc, int8], 6]
          ssid flags[rose_call_ssids, int8]
          } [packed]
        why: callsigns that differ only in the SSID
        code: net/ax25/ax25_addr.c ax25cmp 29cc0c8e
      - kind: declare
        name: rose_call_choice
        value: |-
          rose_call_choice [
          null rose_call_null
          default rose_call_linux
          remote rose_call_remote
          any array[int8, 7]
          ]
        why: a few callsigns, so that calls meet
        code: net/ax25/ax25_addr.c ax25cmp 7cb75109
      - kind: set
        name: ax25_address.ax25_call
        value: rose_call_choice
        why: matched against neighbours, listeners and the peer
        code: net/ax25/ax25_addr.c ax25cmp 7cb75109
      - kind: set
        name: sockaddr_rose_sendmsg.srose_family
        value: const[AF_ROSE, int16]
        why: the name is a sockaddr_rose
        code: net/rose/af_rose.c rose_sendmsg 0ca62be9
      - kind: declare
        name: full_sockaddr_rose
        value: |-
          full_sockaddr_rose {
          srose_family const[AF_ROSE, int16]
          srose_addr rose_address
          srose_call ax25_address
          srose_ndigis int32[0:ROSE_MAX_DIGIS]
          srose_digis array[ax25_address, 6]
          }
        why: the long address, with all digipeaters
        code: net/rose/af_rose.c rose_bind d2b92266
      - kind: declare
        name: rose_sockaddrs
        value: |-
          rose_sockaddrs [
          full full_sockaddr_rose
          plain sockaddr_rose
          ] [varlen]
        why: both sizes are accepted
        code: net/rose/af_rose.c rose_bind cd4505e5
      - kind: set
        name: bind$rose
        value: ptr[in, rose_sockaddrs]
        why: takes either address
        code: net/rose/af_rose.c rose_bind cd4505e5
      - kind: set
        name: connect$rose
        value: ptr[in, rose_sockaddrs]
        why: takes either address
        code: net/rose/af_rose.c rose_connect cd4505e5
      - kind: declare
        name: rose_sendmsg_sockaddrs
        value: |-
          rose_sendmsg_sockaddrs [
          full full_sockaddr_rose
          plain sockaddr_rose_sendmsg
          ] [varlen]
        why: the digipeaters of a long address are compared
        code: net/rose/af_rose.c rose_sendmsg 2e094e5a
      - kind: set
        name: sendmsg$rose
        value: ptr[in, rose_sendmsg_sockaddrs]
        why: takes either address
        code: net/rose/af_rose.c rose_sendmsg 2e094e5a
      - kind: set
        name: setsockopt$ROSE_DEFER
        value: ptr[in, bool32]
        why: on or off
        code: net/rose/af_rose.c rose_setsockopt 0cbe272c
      - kind: set
        name: setsockopt$ROSE_QBITINCL
        value: ptr[in, bool32]
        why: on or off
        code: net/rose/af_rose.c rose_setsockopt 1ba3ca7c
      - kind: declare
        name: rose_causes
        value: rose_causes = ROSE_DTE_ORIGINATED, ROSE_NUMBER_BUSY, ROSE_INVALID_FACILITY, ROSE_NETWORK_CONGESTION, ROSE_OUT_OF_ORDER, ROSE_ACCESS_BARRED, ROSE_NOT_OBTAINABLE, ROSE_REMOTE_PROCEDURE, ROSE_LOCAL_PROCEDURE, ROSE_SHIP_ABSENT
        why: the cause codes
        code: include/uapi/linux/rose.h ROSE_DTE_ORIGINATED 73b78a51
      - kind: set
        name: rose_cause_struct.cause
        value: flags[rose_causes, int8]
        why: stored as the clearing cause
        code: net/rose/af_rose.c rose_ioctl 2b060701
