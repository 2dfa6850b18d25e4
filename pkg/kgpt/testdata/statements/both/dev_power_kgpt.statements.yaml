# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$SNAPSHOT_PREF_IMAGE_SIZE, ioctl$SNAPSHOT_PLATFORM_SUPPORT, ioctl$SNAPSHOT_SET_SWAP_AREA, write$power]
    layout: 988b4880
    units: [kernel/power/user.c, fs/libfs.c, kernel/power/snapshot.c]
    statements:
      - kind: set
        name: ioctl$SNAPSHOT_PLATFORM_SUPPORT
        value: boolptr
        why: on or off
        code: kernel/power/user.c snapshot_ioctl 7fa8bce4
      - kind: declare
        name: power_swap_devices
        value: power_swap_devices = 0, 0x100, 0x101, 0x700, 0x701, 0x800, 0x801, 0x802
        why: encoded numbers of ram, loop and disk devices
        code: kernel/power/user.c snapshot_set_swap_area 6b47ce01 1
      - kind: set
        name: resume_swap_area.dev
        value: flags[power_swap_devices, int32]
        why: looked up among the swap devices
        code: kernel/power/user.c snapshot_set_swap_area 551154ad
      - kind: declare
        name: power_swap_offsets
        value: power_swap_offsets = 0, 1, 8
        why: where a swap area starts; 0 for a whole device
        code: kernel/power/user.c snapshot_set_swap_area 551154ad
      - kind: set
        name: resume_swap_area.offset
        value: flags[power_swap_offsets, int64]
        why: matched against the swap area's start
        code: kernel/power/user.c snapshot_set_swap_area 551154ad
      - kind: declare
        name: power_utsname
        value: |-
          power_utsname {
          sysname string["Linux", 65]
          nodename array[const[0, int8], 65]
          release array[int8, 65]
          version array[int8, 65]
          machine string["x86_64", 65]
          domainname array[const[0, int8], 65]
          }
        why: compared with the running kernel's names
        code: kernel/power/snapshot.c check_image_kernel e9544502
      - kind: declare
        name: power_pfn
        value: |-
          power_pfn {
          pfn int64:63[0:0x7ffff]
          zero int64:1
          }
        why: a valid page frame number, with the zero-page flag on top
        code: kernel/power/snapshot.c unpack_orig_pfns 3cf035d4
      - kind: declare
        name: power_pfn_page
        value: |-
          power_pfn_page {
          pfns array[power_pfn, 8]
          end array[const[0xffffffffffffffff, int64], 504]
          }
        why: a page of frame numbers, ended by BM_END_OF_MAP
        code: kernel/power/snapshot.c unpack_orig_pfns d9fd2b6e
      - kind: declare
        name: power_image_page
        value: |-
          power_image_page [
          header power_image_header
          pfns power_pfn_page
          data array[int8, 4096]
          raw array[int8]
          ] [varlen]
        why: the header comes first, then frame numbers, then data pages
        code: kernel/power/snapshot.c snapshot_write_next 9f2ada9c
      - kind: set
        name: write$power
        value: ptr[in, power_image_page]
        why: each write gives at most one page of the image
        code: kernel/power/user.c snapshot_write 9fb44166
      - kind: declare
        name: power_image_header
        value: |-
          power_image_header {
          uts power_utsname
          version_code int32
          num_physpages int64
          cpus const[0, int32]
          image_pages int64[0:8]
          pages int64[2:11]
          size int64
          pad array[const[0, int8], 3656]
          }
        why: the layout of swsusp_info, padded to a page; the version code has no usable constant, so it stays a number
        code: kernel/power/power.h swsusp_info 65b0c856
