# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$VHOST_SET_MEM_TABLE_vhost_net, ioctl$VHOST_SET_VRING_NUM_vhost_net, ioctl$VHOST_SET_VRING_BASE_vhost_net, ioctl$VHOST_GET_VRING_BASE_vhost_net, ioctl$VHOST_SET_VRING_ENDIAN_vhost_net, ioctl$VHOST_GET_VRING_ENDIAN_vhost_net, ioctl$VHOST_SET_VRING_BUSYLOOP_TIMEOUT_vhost_net, ioctl$VHOST_GET_VRING_BUSYLOOP_TIMEOUT_vhost_net, ioctl$VHOST_SET_VRING_ADDR_vhost_net, write$vhost_net]
    layout: 03498a99
    units: [drivers/vhost/net.c, drivers/vhost/vhost.c, drivers/vhost/iotlb.c]
    statements:
      - kind: declare
        name: vhost_net_vq_indexes
        value: vhost_net_vq_indexes = 0, 1
        why: below nvqs; vhost-net has an RX and a TX queue
        code: drivers/vhost/vhost.c vhost_get_vq_from_user 1abe4f0d
      - kind: set
        name: vhost_vring_state.index
        value: flags[vhost_net_vq_indexes, int32]
        why: selects the queue
        code: drivers/vhost/vhost.c vhost_get_vq_from_user 35d84ab4
      - kind: set
        name: vhost_vring_state_set_base.index
        value: flags[vhost_net_vq_indexes, int32]
        why: selects the queue
        code: drivers/vhost/vhost.c vhost_get_vq_from_user 35d84ab4
      - kind: set
        name: vhost_vring_state_set_endian.index
        value: flags[vhost_net_vq_indexes, int32]
        why: selects the queue
        code: drivers/vhost/vhost.c vhost_get_vq_from_user 35d84ab4
      - kind: set
        name: vhost_vring_addr.index
        value: flags[vhost_net_vq_indexes, int32]
        why: selects the queue
        code: drivers/vhost/vhost.c vhost_get_vq_from_user 35d84ab4
      - kind: declare
        name: vhost_net_ring_sizes
        value: vhost_net_ring_sizes = 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768
        why: a power of two below 0x10000
        code: drivers/vhost/vhost.c vhost_vring_set_num 9bba359f
      - kind: set
        name: vhost_vring_state.num
        value: flags[vhost_net_ring_sizes, int32]
        why: the size of the ring
        code: drivers/vhost/vhost.c vhost_vring_set_num 9bba359f
      - kind: set
        name: vhost_vring_state_set_base$base.num
        value: int32[0:0xffff]
        why: a 16-bit index in a split ring
        code: drivers/vhost/vhost.c vhost_vring_ioctl f0b3b403
      - kind: declare
        name: vhost_net_vring_bases
        value: |-
          vhost_net_vring_bases [
          split vhost_vring_state_set_base$base
          any vhost_vring_state_set_base
          ]
        why: a packed ring uses all 32 bits
        code: drivers/vhost/vhost.c vhost_vring_ioctl d98f6489
      - kind: set
        name: ioctl$VHOST_SET_VRING_BASE_vhost_net
        value: ptr[in, vhost_net_vring_bases]
        why: takes either
        code: drivers/vhost/vhost.c vhost_vring_ioctl 4a2519a3
      - kind: set
        name: vhost_vring_state_set_base$get.num
        value: const[0, int32]
        why: only filled in
        code: drivers/vhost/vhost.c vhost_vring_ioctl a35d243f
      - kind: set
        name: ioctl$VHOST_GET_VRING_BASE_vhost_net
        value: ptr[inout, vhost_vring_state_set_base$get]
        why: only the index is read
        code: drivers/vhost/vhost.c vhost_vring_ioctl a35d243f
      - kind: set
        name: ioctl$VHOST_GET_VRING_ENDIAN_vhost_net
        value: ptr[inout, vhost_vring_state_set_base$get]
        why: only the index is read
        code: drivers/vhost/vhost.c vhost_vring_ioctl 6b765854
      - kind: set
        name: ioctl$VHOST_GET_VRING_BUSYLOOP_TIMEOUT_vhost_net
        value: ptr[inout, vhost_vring_state_set_base$get]
        why: only the index is read
        code: drivers/vhost/vhost.c vhost_vring_ioctl 7d3c35ce
      - kind: set
        name: vhost_vring_addr.flags
        value: bool32
        why: only bit 0, VHOST_VRING_F_LOG, may be set
        code: drivers/vhost/vhost.c vhost_vring_set_addr cf127a64
      - kind: declare
        name: vhost_net_guest_addrs
        value: vhost_net_guest_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000
        why: page-aligned guest addresses that the calls share
        code: include/uapi/linux/vhost_types.h - b834508e
      - kind: set
        name: vhost_vring_addr.log_guest_addr
        value: flags[vhost_net_guest_addrs, int64]
        why: an aligned guest address
        code: drivers/vhost/vhost.c vhost_vring_set_addr 0d941a85
      - kind: set
        name: vhost_memory_region.guest_phys_addr
        value: flags[vhost_net_guest_addrs, int64]
        why: the start of the mapped range
        code: drivers/vhost/vhost.c vhost_set_memory 05466390
      - kind: set
        name: vhost_memory_region.userspace_addr
        value: vma64
        why: the user memory behind the range
        code: drivers/vhost/vhost.c vhost_set_memory def5d176
      - kind: set
        name: vhost_memory_region.memory_size
        value: len[userspace_addr, int64]
        why: the bytes of that memory
        code: drivers/vhost/vhost.c vhost_set_memory da2e2cc6
      - kind: declare
        name: vhost_net_iova
        value: |-
          vhost_net_iova [
          guest flags[vhost_net_guest_addrs, int64]
          ring vma64
          ]
        why: 'must cover an address that a queue missed: a buffer''s or the ring''s own'
        code: drivers/vhost/vhost.c vhost_iotlb_notify_vq 47c95bd8
      - kind: set
        name: vhost_iotlb_msg.iova
        value: vhost_net_iova
        why: the start of the range that is added or deleted
        code: drivers/vhost/vhost.c vhost_process_iotlb_msg 36283e5c
      - kind: set
        name: vhost_iotlb_msg.size
        value: len[uaddr, int64]
        why: the bytes at uaddr
        code: drivers/vhost/vhost.c vhost_process_iotlb_msg cafc1a46
