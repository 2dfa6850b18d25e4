# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$RTC_EPOCH_SET, ioctl$RTC_SET_TIME, ioctl$RTC_ALM_SET, ioctl$RTC_WKALM_SET, ioctl$RTC_PARAM_SET, ioctl$RTC_PARAM_GET, ioctl$RTC_IRQP_SET]
    layout: 8a8ad3c2
    units: [drivers/rtc/dev.c, drivers/rtc/lib.c, drivers/rtc/interface.c]
    statements:
      - kind: set
        name: rtc_time.tm_mday
        value: int32[1:31]
        why: must be a day of the month
        code: drivers/rtc/lib.c rtc_valid_tm 63bed872
      - kind: set
        name: rtc_time.tm_year
        value: int32[70:200]
        why: years since 1900, at least 70, then checked against the clock's range
        code: drivers/rtc/lib.c rtc_valid_tm d76187b3
      - kind: set
        name: rtc_time.tm_wday
        value: int32[0:6]
        why: the day of the week
        code: drivers/rtc/lib.c rtc_time64_to_tm 05aee585
      - kind: set
        name: rtc_time.tm_yday
        value: int32[0:366]
        why: the day of the year
        code: drivers/rtc/lib.c rtc_time64_to_tm 52963235
      - kind: set
        name: rtc_time.tm_isdst
        value: bool32
        why: daylight saving on or off, as in struct tm
        code: include/uapi/linux/rtc.h rtc_time fcc99268
      - kind: set
        name: rtc_time_alm_set.tm_mday
        value: const[0, int32]
        why: the kernel forces day, month and year
        code: drivers/rtc/dev.c rtc_dev_ioctl f0d12d50
      - kind: set
        name: rtc_time_alm_set.tm_mon
        value: const[0, int32]
        why: the kernel forces day, month and year
        code: drivers/rtc/dev.c rtc_dev_ioctl f0d12d50
      - kind: set
        name: rtc_time_alm_set.tm_year
        value: const[0, int32]
        why: the kernel forces day, month and year
        code: drivers/rtc/dev.c rtc_dev_ioctl f0d12d50
      - kind: set
        name: rtc_time_alm_set.tm_wday
        value: const[0, int32]
        why: overwritten with -1
        code: drivers/rtc/dev.c rtc_dev_ioctl 36172970
      - kind: set
        name: rtc_time_alm_set.tm_yday
        value: const[0, int32]
        why: overwritten with -1
        code: drivers/rtc/dev.c rtc_dev_ioctl 28de19c3
      - kind: set
        name: rtc_time_alm_set.tm_isdst
        value: const[0, int32]
        why: overwritten with -1
        code: drivers/rtc/dev.c rtc_dev_ioctl 3c84a9f6
      - kind: set
        name: rtc_wkalrm.pending
        value: bool8
        why: 0 or 1
        code: include/uapi/linux/rtc.h rtc_wkalrm 16e4eb9e
