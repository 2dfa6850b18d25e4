# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [bind$rxrpc, connect$rxrpc, sendmsg$rxrpc, sendmsg$rxrpc.payload, sendmsg$rxrpc.RXRPC_USER_CALL_ID, sendmsg$rxrpc.RXRPC_ABORT, sendmsg$rxrpc.RXRPC_CHARGE_ACCEPT, sendmsg$rxrpc.RXRPC_EXCLUSIVE_CALL, sendmsg$rxrpc.RXRPC_UPGRADE_SERVICE, sendmsg$rxrpc.RXRPC_SET_CALL_TIMEOUT, setsockopt$RXRPC_EXCLUSIVE_CONNECTION, setsockopt$RXRPC_SECURITY_KEY, setsockopt$RXRPC_SECURITY_KEYRING, setsockopt$RXRPC_UPGRADEABLE_SERVICE]
    layout: "98935472"
    units: [net/rxrpc/af_rxrpc.c, net/rxrpc/peer_object.c, net/rxrpc/sendmsg.c, net/rxrpc/call_object.c, net/rxrpc/call_accept.c, net/rxrpc/key.c, net/rxrpc/server_key.c]
    statements:
      - kind: declare
        name: rxrpc_service_ids
        value: rxrpc_service_ids = 0, 1, 2, 52
        why: 0 binds a client; other ids are matched between calls
        code: net/rxrpc/af_rxrpc.c rxrpc_bind e2194614
      - kind: set
        name: sockaddr_rxrpc.srx_service
        value: flags[rxrpc_service_ids, int16]
        why: selects the service
        code: net/rxrpc/af_rxrpc.c rxrpc_bind 49462289
      - kind: set
        name: sockaddr_rxrpc.transport_len
        value: bytesize[transport, int16]
        why: the length of the transport address
        code: net/rxrpc/af_rxrpc.c rxrpc_validate_address 6f056369
      - kind: set
        name: setsockopt$RXRPC_UPGRADEABLE_SERVICE
        value: ptr[in, array[flags[rxrpc_service_ids, int16], 2]]
        why: must be the two bound services
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt ba8a8b15
      - kind: declare
        name: rxrpc_user_call_ids
        value: rxrpc_user_call_ids = 0, 1, 2, 3
        why: tags chosen by the user, by which calls are looked up
        code: net/rxrpc/sendmsg.c rxrpc_do_sendmsg 27b533b8
      - kind: set
        name: sendmsg$rxrpc.RXRPC_USER_CALL_ID
        value: flags[rxrpc_user_call_ids, int64]
        why: must be an unsigned long; 4 bytes pass only in compat mode
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 6f5940ff
      - kind: set
        name: sendmsg$rxrpc.RXRPC_CHARGE_ACCEPT
        value: array[const[0, int8], 0]
        why: must have no data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379
      - kind: set
        name: sendmsg$rxrpc.RXRPC_EXCLUSIVE_CALL
        value: array[const[0, int8], 0]
        why: must have no data
        code: net/rxrpc/sendmsg.c rxrpc_sendmsg_cmsg 3e4bb379 1
      - kind: set
        name: sendmsg$rxrpc.RXRPC_UPGRADE_SERVICE
        value: array[const[0, int8], 0]
        why: must have no data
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
        value: ptr[in, array[const[0, int8], 0]]
        why: optlen must be 0
        code: net/rxrpc/af_rxrpc.c rxrpc_setsockopt b23a1d63
      - kind: declare
        name: rxrpc_key_names
        value: rxrpc_key_names = "syz", "syz0", "syz1", "syz2", "syz3"
        why: likely descriptions of keys that the fuzzer adds
        code: net/rxrpc/key.c rxrpc_request_key adb7d23d
      - kind: set
        name: setsockopt$RXRPC_SECURITY_KEY
        value: ptr[in, string[rxrpc_key_names]]
        why: an rxrpc key is looked up by this description
        code: net/rxrpc/key.c rxrpc_request_key adb7d23d
      - kind: declare
        name: rxrpc_keyring_names
        value: rxrpc_keyring_names = "syz", "syz0", "syz1", "syz2", "syz3", "_ses", "_pid", "_tid", "_uid.0", "_uid_ses.0"
        why: descriptions of added and standard keyrings
        code: net/rxrpc/server_key.c rxrpc_server_keyring bb82fa60
      - kind: set
        name: setsockopt$RXRPC_SECURITY_KEYRING
        value: ptr[in, string[rxrpc_keyring_names]]
        why: a keyring is looked up by this description
        code: net/rxrpc/server_key.c rxrpc_server_keyring bb82fa60
