# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: snapshot_fops
    units: [kernel/power/user.c]
    statements:
      - kind: path
        value: /dev/snapshot
        why: names the misc device
        code: kernel/power/user.c snapshot_device 90c399f2
      - kind: call
        name: read
        why: has a read function
        code: kernel/power/user.c snapshot_fops e1330ef2
      - kind: call
        name: write
        why: has a write function
        code: kernel/power/user.c snapshot_fops 30fc3873
      - kind: call
        name: ioctl
        value: SNAPSHOT_FREEZE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 6d75e4d6
      - kind: call
        name: ioctl
        value: SNAPSHOT_UNFREEZE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 41dbe09d
      - kind: call
        name: ioctl
        value: SNAPSHOT_CREATE_IMAGE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 24dc9d59
      - kind: call
        name: ioctl
        value: SNAPSHOT_ATOMIC_RESTORE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl ba68221a
      - kind: call
        name: ioctl
        value: SNAPSHOT_FREE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 4fb379df
      - kind: call
        name: ioctl
        value: SNAPSHOT_PREF_IMAGE_SIZE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl b038f378
      - kind: call
        name: ioctl
        value: SNAPSHOT_GET_IMAGE_SIZE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 70c8c5f8
      - kind: call
        name: ioctl
        value: SNAPSHOT_AVAIL_SWAP_SIZE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 642662f0
      - kind: call
        name: ioctl
        value: SNAPSHOT_ALLOC_SWAP_PAGE
        why: has a case
        code: kernel/power/user.c snapshot_ioctl b42ad242
      - kind: call
        name: ioctl
        value: SNAPSHOT_FREE_SWAP_PAGES
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 710aee8e
      - kind: call
        name: ioctl
        value: SNAPSHOT_S2RAM
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 62bd86ad
      - kind: call
        name: ioctl
        value: SNAPSHOT_PLATFORM_SUPPORT
        why: has a case
        code: kernel/power/user.c snapshot_ioctl 1df02fa3
      - kind: call
        name: ioctl
        value: SNAPSHOT_POWER_OFF
        why: has a case
        code: kernel/power/user.c snapshot_ioctl ab43dcda
      - kind: call
        name: ioctl
        value: SNAPSHOT_SET_SWAP_AREA
        why: has a case
        code: kernel/power/user.c snapshot_ioctl dce9fec8
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [write$power, ioctl$SNAPSHOT_FREEZE, ioctl$SNAPSHOT_UNFREEZE, ioctl$SNAPSHOT_CREATE_IMAGE, ioctl$SNAPSHOT_ATOMIC_RESTORE, ioctl$SNAPSHOT_FREE, ioctl$SNAPSHOT_PREF_IMAGE_SIZE, ioctl$SNAPSHOT_GET_IMAGE_SIZE, ioctl$SNAPSHOT_AVAIL_SWAP_SIZE, ioctl$SNAPSHOT_ALLOC_SWAP_PAGE, ioctl$SNAPSHOT_FREE_SWAP_PAGES, ioctl$SNAPSHOT_S2RAM, ioctl$SNAPSHOT_PLATFORM_SUPPORT, ioctl$SNAPSHOT_POWER_OFF, ioctl$SNAPSHOT_SET_SWAP_AREA]
    layout: e3b0c442
    units: [kernel/power/user.c, kernel/power/snapshot.c, kernel/power/main.c, kernel/power/swap.c, kernel/power/process.c, kernel/power/hibernate.c, kernel/power/suspend.c]
    statements:
      - kind: set
        name: write$power
        value: ptr[in, power_image_chunk]
        why: one page of the image, or a part of it
        code: kernel/power/user.c snapshot_write 9fb44166
      - kind: set
        name: ioctl$SNAPSHOT_FREEZE
        value: none
        why: the argument is not used
        code: kernel/power/user.c snapshot_ioctl 6d75e4d6
      - kind: set
        name: ioctl$SNAPSHOT_UNFREEZE
        value: none
        why: the argument is not used
        code: kernel/power/user.c snapshot_ioctl 41dbe09d
      - kind: set
        name: ioctl$SNAPSHOT_CREATE_IMAGE
        value: ptr[out, int32]
        why: in_suspend is written to it
        code: kernel/power/user.c snapshot_ioctl a3785888
      - kind: set
        name: ioctl$SNAPSHOT_ATOMIC_RESTORE
        value: none
        why: the argument is not used
        code: kernel/power/user.c snapshot_ioctl ba68221a
      - kind: set
        name: ioctl$SNAPSHOT_FREE
        value: none
        why: the argument is not used
        code: kernel/power/user.c snapshot_ioctl 4fb379df
      - kind: set
        name: ioctl$SNAPSHOT_PREF_IMAGE_SIZE
        value: intptr
        why: a size, passed by value
        code: kernel/power/user.c snapshot_ioctl ea253c49
      - kind: set
        name: ioctl$SNAPSHOT_GET_IMAGE_SIZE
        value: ptr[out, int64]
        why: put_user of a loff_t
        code: kernel/power/user.c snapshot_ioctl f7ffe556
      - kind: set
        name: ioctl$SNAPSHOT_AVAIL_SWAP_SIZE
        value: ptr[out, int64]
        why: put_user of a loff_t
        code: kernel/power/user.c snapshot_ioctl f7ffe556 1
      - kind: set
        name: ioctl$SNAPSHOT_ALLOC_SWAP_PAGE
        value: ptr[out, int64]
        why: put_user of a loff_t
        code: kernel/power/user.c snapshot_ioctl f5edd771
      - kind: set
        name: ioctl$SNAPSHOT_FREE_SWAP_PAGES
        value: none
        why: the argument is not used
        code: kernel/power/user.c snapshot_ioctl 710aee8e
      - kind: set
        name: ioctl$SNAPSHOT_S2RAM
        value: none
        why: the argument is not used
        code: kernel/power/user.c snapshot_ioctl 62bd86ad
      - kind: set
        name: ioctl$SNAPSHOT_PLATFORM_SUPPORT
        value: boolptr
        why: on or off
        code: kernel/power/user.c snapshot_ioctl 7fa8bce4
      - kind: set
        name: ioctl$SNAPSHOT_POWER_OFF
        value: none
        why: the argument is not used
        code: kernel/power/user.c snapshot_ioctl ab43dcda
      - kind: declare
        name: power_swap_devs
        value: power_swap_devs = 0, 0x100, 0x700, 0x701, 0x800, 0x801, 0x802, 0xfd00
        why: encoded numbers of likely block devices
        code: kernel/power/user.c snapshot_set_swap_area 6b47ce01 1
      - kind: declare
        name: power_swap_offsets
        value: power_swap_offsets = 0, 1, 8, 0x800
        why: matched with the start of a swap area, which is 0 for a whole device
        code: kernel/power/user.c snapshot_set_swap_area 551154ad
      - kind: declare
        name: resume_swap_area
        value: |-
          resume_swap_area {
          offset flags[power_swap_offsets, int64]
          dev flags[power_swap_devs, int32]
          } [packed]
        why: the layout
        code: include/uapi/linux/suspend_ioctls.h resume_swap_area 4dbbc990
      - kind: set
        name: ioctl$SNAPSHOT_SET_SWAP_AREA
        value: ptr[in, resume_swap_area]
        why: copied in
        code: kernel/power/user.c snapshot_set_swap_area 3a4c728d 1
      - kind: declare
        name: power_sysnames
        value: power_sysnames = "Linux"
        why: compared with the running system's name
        code: kernel/power/snapshot.c check_image_kernel e9544502
      - kind: declare
        name: power_machines
        value: power_machines = "x86_64", "aarch64"
        why: compared with the running machine
        code: kernel/power/snapshot.c check_image_kernel 8738d2da
      - kind: declare
        name: new_utsname$power
        value: |-
          new_utsname$power {
          sysname string[power_sysnames, 65]
          nodename array[const[0, int8], 65]
          release array[int8, 65]
          version array[int8, 65]
          machine string[power_machines, 65]
          domainname array[const[0, int8], 65]
          }
        why: the names in the header; release and version depend on the build
        code: kernel/power/power.h swsusp_info de50dc05
      - kind: declare
        name: power_zero_pfn
        value: |-
          power_zero_pfn {
          pfn int64:63[0:0x7ffff]
          zero const[1, int64:1]
          }
        why: a frame number with the zero-page flag in the top bit
        code: kernel/power/snapshot.c unpack_orig_pfns 3cf035d4
      - kind: declare
        name: power_pfn
        value: |-
          power_pfn [
          copy int64[0:0x7ffff]
          zero power_zero_pfn
          end const[0xffffffffffffffff, int64]
          ]
        why: a valid frame, a zero page or the end of the map
        code: kernel/power/snapshot.c unpack_orig_pfns d9fd2b6e
      - kind: declare
        name: power_pfn_page
        value: |-
          power_pfn_page {
          pfns array[power_pfn, 8]
          end const[0xffffffffffffffff, int64]
          pad array[const[0, int64], 503]
          }
        why: a meta page lists frames up to BM_END_OF_MAP
        code: kernel/power/snapshot.c unpack_orig_pfns 47ff4412
      - kind: declare
        name: power_image_chunk
        value: |-
          power_image_chunk [
          header swsusp_info
          pfns power_pfn_page
          page array[int8, 4096]
          raw array[int8]
          ] [varlen]
        why: 'each write takes at most a page: the header, then meta pages, then data'
        code: kernel/power/snapshot.c snapshot_write_next 9f2ada9c
      - kind: declare
        name: swsusp_info
        value: |-
          swsusp_info {
          uts new_utsname$power
          version_code int32
          num_physpages int64
          cpus int32
          image_pages int64[0:8]
          pages int64[1:12]
          size int64
          pad array[const[0, int64], 457]
          }
        why: the layout, padded to a page; version_code is a plain u32, as its constant is not available
        code: kernel/power/power.h swsusp_info 65b0c856
