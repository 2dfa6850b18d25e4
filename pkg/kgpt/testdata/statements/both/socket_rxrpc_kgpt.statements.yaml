# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$rxrpc.payload, sendmsg$rxrpc.RXRPC_USER_CALL_ID, sendmsg$rxrpc.RXRPC_ABORT, sendmsg$rxrpc.RXRPC_CHARGE_ACCEPT, sendmsg$rxrpc.RXRPC_EXCLUSIVE_CALL, sendmsg$rxrpc.RXRPC_UPGRADE_SERVICE, sendmsg$rxrpc.RXRPC_TX_LENGTH, sendmsg$rxrpc.RXRPC_SET_CALL_TIMEOUT, setsockopt$RXRPC_EXCLUSIVE_CONNECTION, setsockopt$RXRPC_SECURITY_KEY, setsockopt$RXRPC_SECURITY_KEYRING, setsockopt$RXRPC_UPGRADEABLE_SERVICE]
    layout: e24d4bdb
    units: [net/rxrpc/af_rxrpc.c, net/rxrpc/peer_object.c, net/rxrpc/sendmsg.c, net/rxrpc/call_object.c, net/rxrpc/insecure.c, net/rxrpc/rxkad.c, net/rxrpc/call_accept.c, net/rxrpc/key.c, net/rxrpc/server_key.c]
    statements:
      - kind: declare
        name: rxrpc_user_call_ids
        value: rxrpc_user_call_ids = 0, 1, 2, 3
        why: tags that the user picks and the kernel looks up
        code: net/rxrpc/sendmsg.c rxrpc_do_sendmsg 27b533b8
      - kind: set
        name: sendmsg$rxrpc.RXRPC_USER_CALL_ID
        value: flags[rxrpc_user_call_ids, int64]
        why: finds the call with that tag, or makes one
        code: net/rxrpc/sendmsg.c rxrpc_do_sendmsg 27b533b8
      - kind: set
        name: sendmsg$rxrpc.RXRPC_CHARGE_ACCEPT
        value: array[const[0, int8], 0]
        why: must carry no data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379
      - kind: set
        name: sendmsg$rxrpc.RXRPC_EXCLUSIVE_CALL
        value: array[const[0, int8], 0]
        why: must carry no data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379 1
      - kind: set
        name: sendmsg$rxrpc.RXRPC_UPGRADE_SERVICE
        value: array[const[0, int8], 0]
        why: must carry no data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379 2
      - kind: set
        name: rxrpc_set_call_timeout.idle
        value: int32[0:3600000]
        why: at most an hour in ms
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg d8708c80
      - kind: set
        name: rxrpc_set_call_timeout.normal
        value: int32[0:3600000]
        why: at most an hour in ms
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 28f36ac7
      - kind: set
        name: setsockopt$RXRPC_EXCLUSIVE_CONNECTION
        value: ptr[in, array[const[0, int8], 0], opt]
        why: optlen must be 0
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt b23a1d63
      - kind: declare
        name: rxrpc_key_names
        value: rxrpc_key_names = "syz0", "syz1", "syz2", "syz3"
        why: descriptions of keys that the fuzzer adds
        code: net/rxrpc/key.c rxrpc_request_key adb7d23d
      - kind: set
        name: setsockopt$RXRPC_SECURITY_KEY
        value: ptr[in, string[rxrpc_key_names]]
        why: a key is looked up by description
        code: net/rxrpc/key.c rxrpc_request_key adb7d23d
      - kind: declare
        name: rxrpc_keyring_names
        value: rxrpc_keyring_names = "syz0", "syz1", "syz2", "syz3", "_ses", "_pid", "_tid", "_uid.0", "_uid_ses.0"
        why: keyrings that the fuzzer adds, and the standard ones
        code: net/rxrpc/server_key.c rxrpc_server_keyring bb82fa60
      - kind: set
        name: setsockopt$RXRPC_SECURITY_KEYRING
        value: ptr[in, string[rxrpc_keyring_names]]
        why: a keyring is looked up by description
        code: net/rxrpc/server_key.c rxrpc_server_keyring bb82fa60
      - kind: declare
        name: rxrpc_service_ids
        value: rxrpc_service_ids = 1, 2, 3, 4
        why: likely ids of bound services
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt ba8a8b15
      - kind: set
        name: setsockopt$RXRPC_UPGRADEABLE_SERVICE
        value: ptr[in, array[flags[rxrpc_service_ids, int16], 2]]
        why: must be the two services that the socket is bound to
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt ba8a8b15
