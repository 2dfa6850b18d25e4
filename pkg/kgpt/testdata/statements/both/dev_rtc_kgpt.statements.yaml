# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$RTC_EPOCH_SET, ioctl$RTC_SET_TIME, ioctl$RTC_ALM_SET, ioctl$RTC_WKALM_SET, ioctl$RTC_PARAM_SET, ioctl$RTC_PARAM_GET, ioctl$RTC_IRQP_SET]
    layout: 7d49f6b3
    units: [drivers/rtc/dev.c, drivers/rtc/lib.c, drivers/rtc/interface.c]
    statements:
      - kind: set
        name: rtc_time.tm_mday
        value: int32[1:31]
        why: a day of the month
        code: drivers/rtc/lib.c rtc_valid_tm 63bed872
      - kind: set
        name: rtc_time.tm_year
        value: int32[70:400]
        why: years since 1900, at least 70; reaches past the clocks' ranges
        code: drivers/rtc/lib.c rtc_valid_tm d76187b3
      - kind: set
        name: rtc_time.tm_wday
        value: int32[0:6]
        why: a day of the week
        code: drivers/rtc/lib.c rtc_time64_to_tm 05aee585
      - kind: set
        name: rtc_time.tm_yday
        value: int32[0:366]
        why: a day of the year
        code: drivers/rtc/lib.c rtc_time64_to_tm 52963235
      - kind: set
        name: rtc_time.tm_isdst
        value: bool32
        why: daylight saving time or not
        code: include/uapi/linux/rtc.h rtc_time fcc99268
      - kind: set
        name: rtc_wkalrm.enabled
        value: bool8
        why: 0 or 1
        code: include/uapi/linux/rtc.h rtc_wkalrm 2a6345a1
      - kind: set
        name: rtc_wkalrm.pending
        value: bool8
        why: 0 or 1
        code: include/uapi/linux/rtc.h rtc_wkalrm 16e4eb9e
      - kind: set
        name: rtc_param.index
        value: int32[0:1]
        why: 0 is accepted, anything else refused
        code: drivers/rtc/dev.c rtc_dev_ioctl 55baf8af
      - kind: set
        name: rtc_param$correction.param
        value: const[RTC_PARAM_CORRECTION, int64]
        why: selects this case
        code: drivers/rtc/dev.c rtc_dev_ioctl 97dbfc9c
      - kind: set
        name: rtc_param$correction.u
        value: int64
        why: svalue is the offset
        code: drivers/rtc/dev.c rtc_dev_ioctl e4c880f5
      - kind: set
        name: rtc_param$correction.index
        value: const[0, int32]
        why: must be 0
        code: drivers/rtc/dev.c rtc_dev_ioctl 55baf8af 2
      - kind: declare
        name: rtc_backup_switch_modes
        value: rtc_backup_switch_modes = RTC_BSM_*
        why: the modes that a driver's param_set takes
        code: drivers/rtc/dev.c rtc_dev_ioctl 0060cad8
      - kind: set
        name: rtc_param$backup.param
        value: const[RTC_PARAM_BACKUP_SWITCH_MODE, int64]
        why: goes to the driver
        code: drivers/rtc/dev.c rtc_dev_ioctl 0281a77a 1
      - kind: set
        name: rtc_param$backup.u
        value: flags[rtc_backup_switch_modes, int64]
        why: uvalue is the mode
        code: drivers/rtc/dev.c rtc_dev_ioctl 0060cad8
      - kind: declare
        name: rtc_set_params
        value: |-
          rtc_set_params [
          correction rtc_param$correction
          backup rtc_param$backup
          any rtc_param
          ]
        why: param decides
        code: drivers/rtc/dev.c rtc_dev_ioctl a79ea25f 1
      - kind: set
        name: ioctl$RTC_PARAM_SET
        value: ptr[in, rtc_set_params]
        why: takes any of them
        code: drivers/rtc/dev.c rtc_dev_ioctl 1d74f4ff 1
      - kind: set
        name: rtc_param$get.u
        value: const[0, int64]
        why: only filled in
        code: drivers/rtc/dev.c rtc_dev_ioctl 48c830ae
      - kind: set
        name: ioctl$RTC_PARAM_GET
        value: ptr[inout, rtc_param$get]
        why: only param and index are read
        code: drivers/rtc/dev.c rtc_dev_ioctl a79ea25f
