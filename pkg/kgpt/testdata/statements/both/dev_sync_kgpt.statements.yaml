# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$SYNC_IOC_MERGE, ioctl$SYNC_IOC_FILE_INFO, ioctl$SYNC_IOC_SET_DEADLINE]
    layout: 819d0c83
    units: [drivers/dma-buf/sync_file.c]
    statements:
      - kind: handle
        name: sync_merge_data.fd2
        value: a sync file (fd_sync)
        why: looked up as a sync file
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_merge cada079c
      - kind: handle
        name: sync_merge_data.fence
        value: a sync file (fd_sync)
        why: gives out the merged sync file's descriptor
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_merge b5a30874
      - kind: set
        name: sync_file_info.name
        value: array[const[0, int8], 32]
        why: only filled in
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_fence_info 9e540507
      - kind: set
        name: sync_file_info.status
        value: const[0, int32]
        why: only filled in
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_fence_info 186177ea
      - kind: set
        name: sync_file_info.num_fences
        value: len[sync_fence_info, int32]
        why: the entries that the output array has room for; 0 only asks for the count
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_fence_info 30678fc2
      - kind: set
        name: sync_fence_info.obj_name
        value: array[const[0, int8], 32]
        why: only copied out
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_fence_info 6b5744c3
      - kind: set
        name: sync_fence_info.driver_name
        value: array[const[0, int8], 32]
        why: only copied out
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_fence_info 6b5744c3
      - kind: set
        name: sync_fence_info.status
        value: const[0, int32]
        why: only copied out
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_fence_info 6b5744c3
      - kind: set
        name: sync_fence_info.flags
        value: const[0, int32]
        why: only copied out
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_fence_info 6b5744c3
      - kind: set
        name: sync_fence_info.timestamp_ns
        value: const[0, int64]
        why: only copied out
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_fence_info 6b5744c3
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$SYNC_IOC_MERGE, ioctl$SYNC_IOC_FILE_INFO, ioctl$SYNC_IOC_SET_DEADLINE]
    units: [drivers/dma-buf/sync_file.c]
    statements:
      - kind: set
        name: sync_merge_data.fd2
        value: fd_sync (in)
        why: sync_file_fdget looks it up as a sync file
        code: drivers/dma-buf/sync_file.c sync_file_ioctl_merge cada079c
