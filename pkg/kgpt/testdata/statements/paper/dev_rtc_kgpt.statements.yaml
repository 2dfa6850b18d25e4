# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: rtc_dev_ioctl
    units: [drivers/rtc/dev.c]
    statements:
      - kind: path
        value: /dev/rtc#
        why: gives the rtc class device its number, by id
        code: drivers/rtc/dev.c rtc_dev_prepare c51ac0a6
      - kind: call
        name: read
        why: has a read function
        code: drivers/rtc/dev.c rtc_dev_fops d510a0ec
      - kind: call
        name: ioctl
        value: RTC_ALM_READ
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 27ff6d96
      - kind: call
        name: ioctl
        value: RTC_ALM_SET
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl caf29127
      - kind: call
        name: ioctl
        value: RTC_RD_TIME
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 5089be5a
      - kind: call
        name: ioctl
        value: RTC_SET_TIME
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 9d57476a 1
      - kind: call
        name: ioctl
        value: RTC_PIE_ON
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl baef5f65 1
      - kind: call
        name: ioctl
        value: RTC_PIE_OFF
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl a4f52bf5
      - kind: call
        name: ioctl
        value: RTC_AIE_ON
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 7b46c81f
      - kind: call
        name: ioctl
        value: RTC_AIE_OFF
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 14e41a40
      - kind: call
        name: ioctl
        value: RTC_UIE_ON
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl e8d770c2
      - kind: call
        name: ioctl
        value: RTC_UIE_OFF
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl ec152591
      - kind: call
        name: ioctl
        value: RTC_IRQP_SET
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 6417de87 1
      - kind: call
        name: ioctl
        value: RTC_IRQP_READ
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl f1872b31
      - kind: call
        name: ioctl
        value: RTC_WKALM_SET
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 9a717c3e
      - kind: call
        name: ioctl
        value: RTC_WKALM_RD
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 7376efb4
      - kind: call
        name: ioctl
        value: RTC_PARAM_GET
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl a11b7a19
      - kind: call
        name: ioctl
        value: RTC_PARAM_SET
        why: has a case
        code: drivers/rtc/dev.c rtc_dev_ioctl 7e60bad1 1
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$RTC_ALM_READ, ioctl$RTC_ALM_SET, ioctl$RTC_RD_TIME, ioctl$RTC_SET_TIME, ioctl$RTC_PIE_ON, ioctl$RTC_PIE_OFF, ioctl$RTC_AIE_ON, ioctl$RTC_AIE_OFF, ioctl$RTC_UIE_ON, ioctl$RTC_UIE_OFF, ioctl$RTC_IRQP_SET, ioctl$RTC_IRQP_READ, ioctl$RTC_WKALM_SET, ioctl$RTC_WKALM_RD, ioctl$RTC_PARAM_GET]
    layout: e3b0c442
    units: [drivers/rtc/dev.c, drivers/rtc/lib.c, drivers/rtc/interface.c]
    statements:
      - kind: declare
        name: rtc_time
        value: |-
          rtc_time {
          tm_sec int32[0:59]
          tm_min int32[0:59]
          tm_hour int32[0:23]
          tm_mday int32[1:31]
          tm_mon int32[0:11]
          tm_year int32[70:300]
          tm_wday int32[0:6]
          tm_yday int32[0:365]
          tm_isdst bool32
          }
        why: the ranges of a valid time
        code: drivers/rtc/lib.c rtc_valid_tm d76187b3
      - kind: declare
        name: rtc_wkalrm
        value: |-
          rtc_wkalrm {
          enabled bool8
          pending bool8
          time rtc_time
          }
        why: the layout
        code: include/uapi/linux/rtc.h rtc_wkalrm b78cb0ad
      - kind: declare
        name: rtc_params
        value: rtc_params = RTC_PARAM_FEATURES, RTC_PARAM_CORRECTION, RTC_PARAM_BACKUP_SWITCH_MODE
        why: the parameters
        code: drivers/rtc/dev.c rtc_dev_ioctl a79ea25f
      - kind: declare
        name: rtc_param
        value: |-
          rtc_param {
          param flags[rtc_params, int64]
          uvalue const[0, int64]
          index int32[0:1]
          __pad const[0, int32]
          }
        why: the layout; the value is only filled in, and index is mostly 0
        code: include/uapi/linux/rtc.h rtc_param 2184933d
      - kind: set
        name: ioctl$RTC_ALM_READ
        value: ptr[out, rtc_time]
        why: copied out
        code: drivers/rtc/dev.c rtc_dev_ioctl 348da5fd
      - kind: set
        name: ioctl$RTC_ALM_SET
        value: ptr[in, rtc_time]
        why: copied in
        code: drivers/rtc/dev.c rtc_dev_ioctl 4898f54b
      - kind: set
        name: ioctl$RTC_RD_TIME
        value: ptr[out, rtc_time]
        why: copied out
        code: drivers/rtc/dev.c rtc_dev_ioctl 8b5d5a3f
      - kind: set
        name: ioctl$RTC_SET_TIME
        value: ptr[in, rtc_time]
        why: copied in
        code: drivers/rtc/dev.c rtc_dev_ioctl 4cdf1ab9
      - kind: set
        name: ioctl$RTC_PIE_ON
        value: none
        why: takes no argument
        code: drivers/rtc/dev.c rtc_dev_ioctl cef70933
      - kind: set
        name: ioctl$RTC_PIE_OFF
        value: none
        why: takes no argument
        code: drivers/rtc/dev.c rtc_dev_ioctl cf356304
      - kind: set
        name: ioctl$RTC_AIE_ON
        value: none
        why: takes no argument
        code: drivers/rtc/dev.c rtc_dev_ioctl e2e7625f
      - kind: set
        name: ioctl$RTC_AIE_OFF
        value: none
        why: takes no argument
        code: drivers/rtc/dev.c rtc_dev_ioctl e3250868
      - kind: set
        name: ioctl$RTC_UIE_ON
        value: none
        why: takes no argument
        code: drivers/rtc/dev.c rtc_dev_ioctl a30e5bba
      - kind: set
        name: ioctl$RTC_UIE_OFF
        value: none
        why: takes no argument
        code: drivers/rtc/dev.c rtc_dev_ioctl a2cc318d
      - kind: set
        name: ioctl$RTC_IRQP_SET
        value: intptr[1:8192]
        why: by value, up to RTC_MAX_FREQ
        code: drivers/rtc/interface.c rtc_irq_set_freq f853b569
      - kind: set
        name: ioctl$RTC_IRQP_READ
        value: ptr[out, int64]
        why: put_user of an unsigned long
        code: drivers/rtc/dev.c rtc_dev_ioctl a0570df0
      - kind: set
        name: ioctl$RTC_WKALM_SET
        value: ptr[in, rtc_wkalrm]
        why: copied in
        code: drivers/rtc/dev.c rtc_dev_ioctl 1c68c85e
      - kind: set
        name: ioctl$RTC_WKALM_RD
        value: ptr[out, rtc_wkalrm]
        why: copied out
        code: drivers/rtc/dev.c rtc_dev_ioctl bc87a096
      - kind: set
        name: ioctl$RTC_PARAM_GET
        value: ptr[inout, rtc_param]
        why: copied in and back
        code: drivers/rtc/dev.c rtc_dev_ioctl 1d74f4ff
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$RTC_PARAM_SET]
    layout: e3b0c442
    units: [drivers/rtc/dev.c, drivers/rtc/interface.c]
    statements:
      - kind: declare
        name: rtc_param_ids
        value: rtc_param_ids = RTC_PARAM_FEATURES, RTC_PARAM_CORRECTION, RTC_PARAM_BACKUP_SWITCH_MODE
        why: the parameters; the last is served by the drivers
        code: drivers/rtc/dev.c rtc_dev_ioctl a79ea25f 1
      - kind: declare
        name: rtc_param
        value: |-
          rtc_param {
          param flags[rtc_param_ids, int64]
          uvalue int64
          index int32[0:1]
          __pad const[0, int32]
          }
        why: the layout; index must be 0 for a correction
        code: include/uapi/linux/rtc.h rtc_param 2184933d
      - kind: set
        name: ioctl$RTC_PARAM_SET
        value: ptr[in, rtc_set_params]
        why: takes any of the forms
        code: drivers/rtc/dev.c rtc_dev_ioctl 1d74f4ff 1
      - kind: declare
        name: rtc_bsm_modes
        value: rtc_bsm_modes = RTC_BSM_DISABLED, RTC_BSM_DIRECT, RTC_BSM_LEVEL, RTC_BSM_STANDBY
        why: the backup switch modes
        code: include/uapi/linux/rtc.h RTC_BSM_DISABLED c93734d2
      - kind: declare
        name: rtc_param$bsm
        value: |-
          rtc_param$bsm {
          param const[RTC_PARAM_BACKUP_SWITCH_MODE, int64]
          uvalue flags[rtc_bsm_modes, int64]
          index const[0, int32]
          __pad const[0, int32]
          }
        why: this parameter's value is a mode
        code: include/uapi/linux/rtc.h RTC_PARAM_BACKUP_SWITCH_MODE 7f663ff4
      - kind: declare
        name: rtc_param$correction
        value: |-
          rtc_param$correction {
          param const[RTC_PARAM_CORRECTION, int64]
          svalue int64
          index const[0, int32]
          __pad const[0, int32]
          }
        why: an offset, and index must be 0
        code: drivers/rtc/dev.c rtc_dev_ioctl 55baf8af 2
      - kind: declare
        name: rtc_set_params
        value: |-
          rtc_set_params [
          correction rtc_param$correction
          bsm rtc_param$bsm
          any rtc_param
          ]
        why: param decides
        code: drivers/rtc/dev.c rtc_dev_ioctl a79ea25f 1
