# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$VHOST_SET_MEM_TABLE_vhost_net, ioctl$VHOST_SET_VRING_ADDR_vhost_net, ioctl$VHOST_SET_VRING_BASE_vhost_net, ioctl$VHOST_GET_VRING_BASE_vhost_net, ioctl$VHOST_GET_VRING_ENDIAN_vhost_net, ioctl$VHOST_SET_VRING_BUSYLOOP_TIMEOUT_vhost_net, ioctl$VHOST_GET_VRING_BUSYLOOP_TIMEOUT_vhost_net, write$vhost_net]
    layout: 715f97b5
    units: [drivers/vhost/net.c, drivers/vhost/vhost.c, drivers/vhost/iotlb.c]
    statements:
      - kind: declare
        name: vhost_net_guest_addrs
        value: vhost_net_guest_addrs = 0x0, 0x1000, 0x2000, 0x4000, 0x10000, 0x100000
        why: page aligned guest addresses, shared so that ranges meet
        code: include/uapi/linux/vhost_types.h - b834508e
      - kind: set
        name: vhost_memory_region.guest_phys_addr
        value: flags[vhost_net_guest_addrs, int64]
        why: start of a range that is later looked up
        code: drivers/vhost/vhost.c vhost_set_memory 05466390
      - kind: declare
        name: vhost_net_iova
        value: |-
          vhost_net_iova [
          guest flags[vhost_net_guest_addrs, int64]
          ring vma64
          ]
        why: 'must cover a missed address: a buffer''s or a ring''s'
        code: drivers/vhost/vhost.c vhost_iotlb_notify_vq 47c95bd8
      - kind: set
        name: vhost_iotlb_msg.iova
        value: vhost_net_iova
        why: updates, invalidations and misses are matched by it
        code: drivers/vhost/vhost.c vhost_process_iotlb_msg b17e9546
      - kind: set
        name: vhost_net_write.word1
        value: const[0, int32]
        why: a hole, or an asid that must be 0
        code: drivers/vhost/vhost.c vhost_process_iotlb_msg 62eb31fe
      - kind: set
        name: vhost_vring_state_get_base.num
        value: const[0, int32]
        why: only filled in
        code: drivers/vhost/vhost.c vhost_vring_ioctl a35d243f
      - kind: set
        name: vhost_vring_state_set_base$base.num
        value: int32[0:0xffff]
        why: a 16-bit ring index
        code: drivers/vhost/vhost.c vhost_vring_ioctl f0b3b403
      - kind: set
        name: ioctl$VHOST_SET_VRING_BASE_vhost_net
        value: ptr[in, vhost_vring_state_set_base$base]
        why: num is the last available index
        code: drivers/vhost/vhost.c vhost_vring_ioctl 4447b625
      - kind: set
        name: vhost_vring_state_set_base$get_endian.num
        value: const[0, int32]
        why: only the index is an input
        code: drivers/vhost/vhost.c vhost_vring_ioctl 6b765854
      - kind: set
        name: ioctl$VHOST_GET_VRING_ENDIAN_vhost_net
        value: ptr[inout, vhost_vring_state_set_base$get_endian]
        why: num is only filled in
        code: drivers/vhost/vhost.c vhost_vring_ioctl 6b765854
