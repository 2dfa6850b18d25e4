# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: rxrpc_rpc_ops
    units: [net/rxrpc/af_rxrpc.c, net/rxrpc/sendmsg.c]
    statements:
      - kind: socket
        value: AF_RXRPC, SOCK_DGRAM, PF_INET|PF_INET6
        why: refuses other protocols, and line 113 other types
        code: net/rxrpc/af_rxrpc.c rxrpc_create 80133ba8
      - kind: call
        name: bind
        why: has a bind function
        code: net/rxrpc/af_rxrpc.c rxrpc_rpc_ops 7eb3ac39
      - kind: call
        name: connect
        why: has a connect function
        code: net/rxrpc/af_rxrpc.c rxrpc_rpc_ops c4353bd9
      - kind: call
        name: listen
        why: has a listen function
        code: net/rxrpc/af_rxrpc.c rxrpc_rpc_ops 36b26986
      - kind: call
        name: sendmsg
        why: has a sendmsg function
        code: net/rxrpc/af_rxrpc.c rxrpc_rpc_ops f7fd0c2b
      - kind: call
        name: recvmsg
        why: has a recvmsg function
        code: net/rxrpc/af_rxrpc.c rxrpc_rpc_ops 41267cff
      - kind: call
        name: setsockopt
        value: SOL_RXRPC, RXRPC_EXCLUSIVE_CONNECTION
        why: has a case
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt ccdf2618
      - kind: call
        name: setsockopt
        value: SOL_RXRPC, RXRPC_SECURITY_KEY
        why: has a case
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt 7bc392e9
      - kind: call
        name: setsockopt
        value: SOL_RXRPC, RXRPC_SECURITY_KEYRING
        why: has a case
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt 1fca1a88
      - kind: call
        name: setsockopt
        value: SOL_RXRPC, RXRPC_MIN_SECURITY_LEVEL
        why: has a case
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt 7282c024
      - kind: call
        name: setsockopt
        value: SOL_RXRPC, RXRPC_UPGRADEABLE_SERVICE
        why: has a case
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt d52e5a9f
      - kind: call
        name: getsockopt
        value: SOL_RXRPC, RXRPC_SUPPORTED_CMSG
        why: has a case
        code: net/rxrpc/af_rxrpc.c rxrpc_getsockopt 2517c820
      - kind: call
        name: cmsg
        value: SOL_RXRPC, RXRPC_USER_CALL_ID
        why: has a case
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3a55b72e
      - kind: call
        name: cmsg
        value: SOL_RXRPC, RXRPC_ABORT
        why: has a case
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 2f3a6953
      - kind: call
        name: cmsg
        value: SOL_RXRPC, RXRPC_CHARGE_ACCEPT
        why: has a case
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg b71efbbf
      - kind: call
        name: cmsg
        value: SOL_RXRPC, RXRPC_EXCLUSIVE_CALL
        why: has a case
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg e0a574ba
      - kind: call
        name: cmsg
        value: SOL_RXRPC, RXRPC_UPGRADE_SERVICE
        why: has a case
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 88e0fc19
      - kind: call
        name: cmsg
        value: SOL_RXRPC, RXRPC_TX_LENGTH
        why: has a case
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg d5b35542
      - kind: call
        name: cmsg
        value: SOL_RXRPC, RXRPC_SET_CALL_TIMEOUT
        why: has a case
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg d4fa26f6
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [bind$rxrpc, connect$rxrpc, sendmsg$rxrpc, sendmsg$rxrpc.RXRPC_USER_CALL_ID, sendmsg$rxrpc.RXRPC_ABORT, sendmsg$rxrpc.RXRPC_CHARGE_ACCEPT, sendmsg$rxrpc.RXRPC_EXCLUSIVE_CALL, sendmsg$rxrpc.RXRPC_UPGRADE_SERVICE, sendmsg$rxrpc.RXRPC_TX_LENGTH, sendmsg$rxrpc.RXRPC_SET_CALL_TIMEOUT, recvmsg$rxrpc, setsockopt$RXRPC_EXCLUSIVE_CONNECTION, setsockopt$RXRPC_SECURITY_KEY, setsockopt$RXRPC_SECURITY_KEYRING, setsockopt$RXRPC_MIN_SECURITY_LEVEL, setsockopt$RXRPC_UPGRADEABLE_SERVICE, getsockopt$RXRPC_SUPPORTED_CMSG]
    layout: e3b0c442
    units: [net/rxrpc/af_rxrpc.c, net/rxrpc/sendmsg.c, net/rxrpc/key.c, net/rxrpc/server_key.c, net/rxrpc/recvmsg.c]
    statements:
      - kind: declare
        name: rxrpc_services
        value: rxrpc_services = 0, 1, 2, 3
        why: 0 binds a client, others are service ids that must match
        code: net/rxrpc/af_rxrpc.c rxrpc_bind e2194614
      - kind: declare
        name: sockaddr_rxrpc$in
        value: |-
          sockaddr_rxrpc$in {
          srx_family const[AF_RXRPC, int16]
          srx_service flags[rxrpc_services, int16]
          transport_type const[SOCK_DGRAM, int16]
          transport_len bytesize[transport, int16]
          transport sockaddr_in
          pad array[const[0, int8], 12]
          }
        why: the layout with an IPv4 transport, padded to the union's size
        code: include/uapi/linux/rxrpc.h sockaddr_rxrpc f535fae0
      - kind: declare
        name: sockaddr_rxrpc$in6
        value: |-
          sockaddr_rxrpc$in6 {
          srx_family const[AF_RXRPC, int16]
          srx_service flags[rxrpc_services, int16]
          transport_type const[SOCK_DGRAM, int16]
          transport_len bytesize[transport, int16]
          transport sockaddr_in6
          }
        why: the layout with an IPv6 transport
        code: include/uapi/linux/rxrpc.h sockaddr_rxrpc f535fae0
      - kind: declare
        name: rxrpc_addr
        value: |-
          rxrpc_addr [
          in4 sockaddr_rxrpc$in
          in6 sockaddr_rxrpc$in6
          ]
        why: either transport
        code: include/uapi/linux/rxrpc.h sockaddr_rxrpc f6bfd68d
      - kind: set
        name: bind$rxrpc
        value: ptr[in, rxrpc_addr]
        why: the address is a sockaddr_rxrpc
        code: net/rxrpc/af_rxrpc.c rxrpc_bind 80e1f18c
      - kind: set
        name: connect$rxrpc
        value: ptr[in, rxrpc_addr]
        why: the address is a sockaddr_rxrpc
        code: net/rxrpc/af_rxrpc.c rxrpc_connect b59a4fbb
      - kind: declare
        name: rxrpc_call_ids
        value: rxrpc_call_ids = 0, 1, 2, 3
        why: tags that the user picks and later messages look up
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 899fcf31
      - kind: declare
        name: rxrpc_call_timeouts$hard
        value: |-
          rxrpc_call_timeouts$hard {
          hard int32[0:2147483]
          }
        why: only the hard timeout
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 8047c445
      - kind: declare
        name: rxrpc_call_timeouts$idle
        value: |-
          rxrpc_call_timeouts$idle {
          hard int32[0:2147483]
          idle int32[0:3600000]
          }
        why: two timeouts
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg d8708c80
      - kind: declare
        name: rxrpc_call_timeouts$all
        value: |-
          rxrpc_call_timeouts$all {
          hard int32[0:2147483]
          idle int32[0:3600000]
          normal int32[0:3600000]
          }
        why: three timeouts
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 28f36ac7
      - kind: declare
        name: rxrpc_timeouts
        value: |-
          rxrpc_timeouts [
          hard rxrpc_call_timeouts$hard
          idle rxrpc_call_timeouts$idle
          all rxrpc_call_timeouts$all
          ] [varlen]
        why: 4, 8 or 12 bytes
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg dc6700f5
      - kind: set
        name: sendmsg$rxrpc.RXRPC_USER_CALL_ID
        value: flags[rxrpc_call_ids, int64]
        why: an unsigned long that names the call
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 6f5940ff
      - kind: set
        name: sendmsg$rxrpc.RXRPC_ABORT
        value: int32[1:0xffffffff]
        why: an abort code that is not zero
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 1cc5511d
      - kind: set
        name: sendmsg$rxrpc.RXRPC_CHARGE_ACCEPT
        value: none
        why: must have no data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379
      - kind: set
        name: sendmsg$rxrpc.RXRPC_EXCLUSIVE_CALL
        value: none
        why: must have no data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379 1
      - kind: set
        name: sendmsg$rxrpc.RXRPC_UPGRADE_SERVICE
        value: none
        why: must have no data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379 2
      - kind: set
        name: sendmsg$rxrpc.RXRPC_TX_LENGTH
        value: int64[0:0x7fffffffffffffff]
        why: a total length that is not negative
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 4af6c009
      - kind: set
        name: sendmsg$rxrpc.RXRPC_SET_CALL_TIMEOUT
        value: rxrpc_timeouts
        why: one to three timeouts
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 9ad03387
      - kind: declare
        name: rxrpc_cmsg_call_id
        value: |-
          rxrpc_cmsg_call_id {
          cmsg_len bytesize[parent, int64]
          cmsg_level const[SOL_RXRPC, int32]
          cmsg_type const[RXRPC_USER_CALL_ID, int32]
          id flags[rxrpc_call_ids, int64]
          }
        why: names the call
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3a55b72e
      - kind: declare
        name: rxrpc_cmsg_abort
        value: |-
          rxrpc_cmsg_abort {
          cmsg_len const[20, int64]
          cmsg_level const[SOL_RXRPC, int32]
          cmsg_type const[RXRPC_ABORT, int32]
          code int32[1:0xffffffff]
          pad const[0, int32]
          }
        why: exactly 4 bytes of data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 306b5487
      - kind: declare
        name: rxrpc_empty_cmsg_types
        value: rxrpc_empty_cmsg_types = RXRPC_CHARGE_ACCEPT, RXRPC_EXCLUSIVE_CALL, RXRPC_UPGRADE_SERVICE
        why: the messages without data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379
      - kind: declare
        name: rxrpc_cmsg_empty
        value: |-
          rxrpc_cmsg_empty {
          cmsg_len bytesize[parent, int64]
          cmsg_level const[SOL_RXRPC, int32]
          cmsg_type flags[rxrpc_empty_cmsg_types, int32]
          }
        why: only a header
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379 1
      - kind: declare
        name: rxrpc_cmsg_tx_length
        value: |-
          rxrpc_cmsg_tx_length {
          cmsg_len bytesize[parent, int64]
          cmsg_level const[SOL_RXRPC, int32]
          cmsg_type const[RXRPC_TX_LENGTH, int32]
          total int64[0:0x7fffffffffffffff]
          }
        why: 8 bytes of data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 22c4d948
      - kind: declare
        name: rxrpc_timeout_cmsg_lens
        value: rxrpc_timeout_cmsg_lens = 20, 24
        why: a header with one or two timeouts
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg dc6700f5
      - kind: declare
        name: rxrpc_cmsg_timeouts2
        value: |-
          rxrpc_cmsg_timeouts2 {
          cmsg_len flags[rxrpc_timeout_cmsg_lens, int64]
          cmsg_level const[SOL_RXRPC, int32]
          cmsg_type const[RXRPC_SET_CALL_TIMEOUT, int32]
          timeouts rxrpc_call_timeouts$idle
          }
        why: one or two timeouts
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 5e14377f
      - kind: declare
        name: rxrpc_cmsg_timeouts3
        value: |-
          rxrpc_cmsg_timeouts3 {
          cmsg_len const[28, int64]
          cmsg_level const[SOL_RXRPC, int32]
          cmsg_type const[RXRPC_SET_CALL_TIMEOUT, int32]
          timeouts rxrpc_call_timeouts$all
          pad const[0, int32]
          }
        why: three timeouts
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 28f36ac7
      - kind: declare
        name: rxrpc_cmsg
        value: |-
          rxrpc_cmsg [
          abort rxrpc_cmsg_abort
          empty rxrpc_cmsg_empty
          tx_length rxrpc_cmsg_tx_length
          timeouts2 rxrpc_cmsg_timeouts2
          timeouts3 rxrpc_cmsg_timeouts3
          ] [varlen]
        why: the optional control messages
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 2f3a6953
      - kind: declare
        name: rxrpc_control
        value: |-
          rxrpc_control {
          call rxrpc_cmsg_call_id
          more array[rxrpc_cmsg, 0:4]
          }
        why: a call id is always needed
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg c85f7049
      - kind: declare
        name: rxrpc_send_iovec
        value: |-
          rxrpc_send_iovec {
          base ptr[in, array[int8]]
          size bytesize[base, int64]
          }
        why: the data of the call
        code: net/rxrpc/af_rxrpc.c rxrpc_sendmsg f212d933
      - kind: declare
        name: rxrpc_send_msghdr
        value: |-
          rxrpc_send_msghdr {
          msg_name ptr[in, rxrpc_addr, opt]
          msg_namelen bytesize[msg_name, int32]
          msg_iov ptr[in, array[rxrpc_send_iovec]]
          msg_iovlen len[msg_iov, int64]
          msg_control ptr[in, rxrpc_control]
          msg_controllen bytesize[msg_control, int64]
          msg_flags const[0, int32]
          }
        why: an optional address, data and control messages
        code: net/rxrpc/af_rxrpc.c rxrpc_sendmsg 3d297a32
      - kind: set
        name: sendmsg$rxrpc
        value: ptr[in, rxrpc_send_msghdr]
        why: takes a message header
        code: net/rxrpc/af_rxrpc.c rxrpc_sendmsg 219ff0e0
      - kind: declare
        name: rxrpc_recv_iovec
        value: |-
          rxrpc_recv_iovec {
          base ptr[out, array[int8]]
          size bytesize[base, int64]
          }
        why: room for the data
        code: net/rxrpc/recvmsg.c rxrpc_recvmsg 7a962845
      - kind: declare
        name: rxrpc_recv_msghdr
        value: |-
          rxrpc_recv_msghdr {
          msg_name ptr[out, array[int8, 36], opt]
          msg_namelen bytesize[msg_name, int32]
          msg_iov ptr[in, array[rxrpc_recv_iovec]]
          msg_iovlen len[msg_iov, int64]
          msg_control ptr[out, array[int8, 0:128], opt]
          msg_controllen bytesize[msg_control, int64]
          msg_flags const[0, int32]
          }
        why: control messages are written back
        code: net/rxrpc/recvmsg.c rxrpc_recvmsg 94205888
      - kind: set
        name: recvmsg$rxrpc
        value: ptr[inout, rxrpc_recv_msghdr]
        why: fills in a message
        code: net/rxrpc/recvmsg.c rxrpc_recvmsg 7a962845
      - kind: set
        name: setsockopt$RXRPC_EXCLUSIVE_CONNECTION
        value: none
        why: optlen must be zero
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt b23a1d63
      - kind: set
        name: setsockopt$RXRPC_SECURITY_KEY
        value: ptr[in, string]
        why: the description of an rxrpc key
        code: net/rxrpc/key.c rxrpc_request_key adb7d23d
      - kind: declare
        name: rxrpc_keyring_names
        value: rxrpc_keyring_names = "_ses", "_pid", "_tid", "_uid.0", "_uid_ses.0", "syz", "syz0", "syz1"
        why: the standard keyrings and names that the fuzzer gives
        code: net/rxrpc/server_key.c rxrpc_server_keyring bb82fa60
      - kind: set
        name: setsockopt$RXRPC_SECURITY_KEYRING
        value: ptr[in, string[rxrpc_keyring_names]]
        why: a keyring is looked up by its description
        code: net/rxrpc/server_key.c rxrpc_server_keyring bb82fa60
      - kind: declare
        name: rxrpc_security_levels
        value: rxrpc_security_levels = RXRPC_SECURITY_PLAIN, RXRPC_SECURITY_AUTH, RXRPC_SECURITY_ENCRYPT
        why: the levels
        code: include/uapi/linux/rxrpc.h RXRPC_SECURITY_PLAIN 6b30053a
      - kind: set
        name: setsockopt$RXRPC_MIN_SECURITY_LEVEL
        value: ptr[in, flags[rxrpc_security_levels, int32]]
        why: a security level
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt ace75c61
      - kind: set
        name: setsockopt$RXRPC_UPGRADEABLE_SERVICE
        value: ptr[in, array[flags[rxrpc_services, int16], 2]]
        why: the two services that were bound
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt ba8a8b15
      - kind: set
        name: getsockopt$RXRPC_SUPPORTED_CMSG
        value: ptr[out, int32]
        why: an int is written
        code: net/rxrpc/af_rxrpc.c rxrpc_getsockopt 36a6d0b0
