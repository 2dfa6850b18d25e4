# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$PPS_SETPARAMS, ioctl$PPS_FETCH]
    layout: 1af469bc
    units: [drivers/pps/pps.c]
    statements:
      - kind: set
        name: pps_kparams.api_version
        value: const[PPS_API_VERS, int32]
        why: the version of the API
        code: include/uapi/linux/pps.h PPS_API_VERS 46f9c0ec
      - kind: set
        name: pps_kinfo.assert_sequence
        value: const[0, int32]
        why: only filled in
        code: drivers/pps/pps.c pps_cdev_ioctl 5ba328ca
      - kind: set
        name: pps_kinfo.clear_sequence
        value: const[0, int32]
        why: only filled in
        code: drivers/pps/pps.c pps_cdev_ioctl 09d1e4eb
      - kind: set
        name: pps_kinfo.current_mode
        value: const[0, int32]
        why: only filled in
        code: drivers/pps/pps.c pps_cdev_ioctl fdec05ca
      - kind: set
        name: pps_ktime$out.sec
        value: const[0, int64]
        why: the times of events are only filled in
        code: drivers/pps/pps.c pps_cdev_ioctl 41e5961d
      - kind: set
        name: pps_ktime$out.nsec
        value: const[0, int32]
        why: the times of events are only filled in
        code: drivers/pps/pps.c pps_cdev_ioctl 41e5961d
      - kind: set
        name: pps_kinfo.assert_tu
        value: pps_ktime$out
        why: only filled in
        code: drivers/pps/pps.c pps_cdev_ioctl 41e5961d
      - kind: set
        name: pps_kinfo.clear_tu
        value: pps_ktime$out
        why: only filled in
        code: drivers/pps/pps.c pps_cdev_ioctl 744c0e8d
