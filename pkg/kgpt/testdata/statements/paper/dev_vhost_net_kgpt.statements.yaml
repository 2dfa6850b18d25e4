# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: vhost_net_fops
    units: [drivers/vhost/net.c, drivers/vhost/vhost.c]
    statements:
      - kind: path
        value: /dev/vhost-net
        why: name of the misc device
        code: drivers/vhost/net.c vhost_net_misc 30b81024
      - kind: call
        name: read
        why: has a read_iter function
        code: drivers/vhost/net.c vhost_net_fops 4cbcb397
      - kind: call
        name: write
        why: has a write_iter function
        code: drivers/vhost/net.c vhost_net_fops 247af6d3
      - kind: call
        name: ioctl
        value: VHOST_NET_SET_BACKEND
        why: has a case
        code: drivers/vhost/net.c vhost_net_ioctl 957f81f2
      - kind: call
        name: ioctl
        value: VHOST_GET_FEATURES
        why: has a case
        code: drivers/vhost/net.c vhost_net_ioctl 19a81ead
      - kind: call
        name: ioctl
        value: VHOST_SET_FEATURES
        why: has a case
        code: drivers/vhost/net.c vhost_net_ioctl 6d16d2e1
      - kind: call
        name: ioctl
        value: VHOST_GET_BACKEND_FEATURES
        why: has a case
        code: drivers/vhost/net.c vhost_net_ioctl 10bf1085
      - kind: call
        name: ioctl
        value: VHOST_SET_BACKEND_FEATURES
        why: has a case
        code: drivers/vhost/net.c vhost_net_ioctl 49a206d2
      - kind: call
        name: ioctl
        value: VHOST_RESET_OWNER
        why: has a case
        code: drivers/vhost/net.c vhost_net_ioctl abcd3387
      - kind: call
        name: ioctl
        value: VHOST_SET_OWNER
        why: has a case
        code: drivers/vhost/net.c vhost_net_ioctl f9472cd9
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [write$vhost_net, ioctl$VHOST_NET_SET_BACKEND, ioctl$VHOST_GET_FEATURES_vhost_net, ioctl$VHOST_SET_FEATURES_vhost_net, ioctl$VHOST_GET_BACKEND_FEATURES_vhost_net, ioctl$VHOST_SET_BACKEND_FEATURES_vhost_net, ioctl$VHOST_RESET_OWNER, ioctl$VHOST_SET_OWNER_vhost_net]
    layout: e3b0c442
    units: [drivers/vhost/net.c, drivers/vhost/vhost.c]
    statements:
      - kind: declare
        name: vhost_vring_file
        value: |-
          vhost_vring_file {
          index int32[0:1]
          fd fd
          }
        why: the layout; index picks the RX or the TX queue
        code: include/uapi/linux/vhost_types.h vhost_vring_file 6612c569
      - kind: set
        name: ioctl$VHOST_NET_SET_BACKEND
        value: ptr[in, vhost_vring_file]
        why: copied in
        code: drivers/vhost/net.c vhost_net_ioctl 5dbcfd84
      - kind: handle
        name: vhost_vring_file.fd
        value: a raw packet socket or a tun/tap descriptor, or -1 to unbind
        why: looked up as the backend socket
        code: drivers/vhost/net.c vhost_net_set_backend 235a9010
      - kind: set
        name: ioctl$VHOST_GET_FEATURES_vhost_net
        value: ptr[out, int64]
        why: only copied out
        code: drivers/vhost/net.c vhost_net_ioctl 2a8f6632
      - kind: set
        name: ioctl$VHOST_GET_BACKEND_FEATURES_vhost_net
        value: ptr[out, int64]
        why: only copied out
        code: drivers/vhost/net.c vhost_net_ioctl 5e41dff9
      - kind: set
        name: ioctl$VHOST_RESET_OWNER
        value: none
        why: the argument is not used
        code: drivers/vhost/net.c vhost_net_ioctl c798e2d8
      - kind: set
        name: ioctl$VHOST_SET_OWNER_vhost_net
        value: none
        why: the argument is not used
        code: drivers/vhost/net.c vhost_net_ioctl 4c269734
      - kind: declare
        name: vhost_net_feature_bits
        value: vhost_net_feature_bits = 0x8000, 0x1000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000, 0x100000000, 0x200000000, 0x10000000000
        why: bits 15, 24, 26 to 29, 32, 33 and 40 are allowed
        code: drivers/vhost/net.c enum 0ea948b9
      - kind: set
        name: ioctl$VHOST_SET_FEATURES_vhost_net
        value: ptr[in, flags[vhost_net_feature_bits, int64]]
        why: other bits are refused
        code: drivers/vhost/net.c vhost_net_ioctl 74e2411f
      - kind: declare
        name: vhost_net_backend_feature_bits
        value: vhost_net_backend_feature_bits = 0, 0x2
        why: only bit 1, IOTLB_MSG_V2, is allowed
        code: drivers/vhost/net.c enum 240589ff
      - kind: set
        name: ioctl$VHOST_SET_BACKEND_FEATURES_vhost_net
        value: ptr[in, flags[vhost_net_backend_feature_bits, int64]]
        why: other bits are refused
        code: drivers/vhost/net.c vhost_net_ioctl 8f63fd9d
      - kind: declare
        name: vhost_net_iovas
        value: vhost_net_iovas = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000
        why: ranges are added and removed by this address
        code: drivers/vhost/vhost.c vhost_process_iotlb_msg b17e9546
      - kind: declare
        name: vhost_net_iotlb_perms
        value: vhost_net_iotlb_perms = VHOST_ACCESS_RO, VHOST_ACCESS_WO, VHOST_ACCESS_RW
        why: the permissions that are allowed
        code: drivers/vhost/vhost.c vhost_chr_write_iter f2381194
      - kind: declare
        name: vhost_net_iotlb_types
        value: vhost_net_iotlb_types = VHOST_IOTLB_UPDATE, VHOST_IOTLB_INVALIDATE
        why: the two types that are handled
        code: drivers/vhost/vhost.c vhost_process_iotlb_msg 490d1242
      - kind: declare
        name: vhost_iotlb_msg
        value: |-
          vhost_iotlb_msg {
          iova flags[vhost_net_iovas, int64]
          size bytesize[uaddr, int64]
          uaddr vma64
          perm flags[vhost_net_iotlb_perms, int8]
          type flags[vhost_net_iotlb_types, int8]
          }
        why: the layout; uaddr and size are a range of user memory
        code: include/uapi/linux/vhost_types.h vhost_iotlb_msg 8cce3e19
      - kind: declare
        name: vhost_net_msg_body
        value: |-
          vhost_net_msg_body [
          iotlb vhost_iotlb_msg
          padding array[const[0, int8], 64]
          ]
        why: the union of 64 bytes
        code: include/uapi/linux/vhost_types.h vhost_msg f6bfd68d
      - kind: declare
        name: vhost_msg
        value: |-
          vhost_msg {
          type const[VHOST_IOTLB_MSG, int32]
          body vhost_net_msg_body
          }
        why: the first version
        code: include/uapi/linux/vhost_types.h vhost_msg 3b2a5d8b
      - kind: declare
        name: vhost_msg_v2
        value: |-
          vhost_msg_v2 {
          type const[VHOST_IOTLB_MSG_V2, int32]
          asid const[0, int32]
          body vhost_net_msg_body
          }
        why: the second version; only asid 0 exists here
        code: include/uapi/linux/vhost_types.h vhost_msg_v2 3adbd5ac
      - kind: declare
        name: vhost_net_msgs
        value: |-
          vhost_net_msgs [
          v1 vhost_msg
          v2 vhost_msg_v2
          ] [varlen]
        why: type decides
        code: drivers/vhost/vhost.c vhost_chr_write_iter e6f131c1
      - kind: set
        name: write$vhost_net
        value: ptr[in, vhost_net_msgs]
        why: one message of either version is read
        code: drivers/vhost/vhost.c vhost_chr_write_iter dce32fdb
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [write$vhost_net, ioctl$VHOST_NET_SET_BACKEND, ioctl$VHOST_GET_FEATURES_vhost_net, ioctl$VHOST_SET_FEATURES_vhost_net, ioctl$VHOST_GET_BACKEND_FEATURES_vhost_net, ioctl$VHOST_SET_BACKEND_FEATURES_vhost_net, ioctl$VHOST_RESET_OWNER, ioctl$VHOST_SET_OWNER_vhost_net]
    units: [drivers/vhost/net.c]
    statements: []
