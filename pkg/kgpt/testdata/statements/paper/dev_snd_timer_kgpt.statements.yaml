# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: snd_timer_f_ops
    units: [sound/core/timer.c]
    statements:
      - kind: path
        value: /dev/snd/timer
        why: names the node; sound devices are under snd/
        code: sound/core/timer.c alsa_timer_init 06f65ac3
      - kind: call
        name: read
        why: has a read function
        code: sound/core/timer.c snd_timer_f_ops 0510bee9
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_PVERSION
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl e1172237
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_NEXT_DEVICE
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 0e54d348
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_TREAD_OLD
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl ed282320
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_TREAD64
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 4855cdbf
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_GINFO
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 8c442a97
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_GPARAMS
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl d4e9cff9
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_GSTATUS
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl e4a8fe7b
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_SELECT
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 04ab4f97
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_INFO
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 4565fdd8
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_PARAMS
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl bbbf1265
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_STATUS32
        why: has a case in the native handler
        code: sound/core/timer.c __snd_timer_user_ioctl d62c3b14
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_STATUS64
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 86bd5e79
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_START
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 6609e949
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_START_OLD
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl ad44cbe1
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_STOP
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 921af011
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_STOP_OLD
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 6b3503c4
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_CONTINUE
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 86328993
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_CONTINUE_OLD
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 30c2547c
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_PAUSE
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl c5fd0afa
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_PAUSE_OLD
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl 36289287
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_CREATE
        why: has a case
        code: sound/core/timer.c __snd_timer_user_ioctl b56482b9
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: snd_utimer_fops
    units: [sound/core/timer.c]
    statements:
      - kind: call
        name: ioctl
        value: SNDRV_TIMER_IOCTL_TRIGGER
        why: has a case
        code: sound/core/timer.c snd_utimer_ioctl c7724da2
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SNDRV_TIMER_IOCTL_PVERSION, ioctl$SNDRV_TIMER_IOCTL_NEXT_DEVICE, ioctl$SNDRV_TIMER_IOCTL_TREAD_OLD, ioctl$SNDRV_TIMER_IOCTL_TREAD64, ioctl$SNDRV_TIMER_IOCTL_GINFO, ioctl$SNDRV_TIMER_IOCTL_GPARAMS, ioctl$SNDRV_TIMER_IOCTL_GSTATUS, ioctl$SNDRV_TIMER_IOCTL_SELECT, ioctl$SNDRV_TIMER_IOCTL_INFO, ioctl$SNDRV_TIMER_IOCTL_PARAMS, ioctl$SNDRV_TIMER_IOCTL_STATUS32, ioctl$SNDRV_TIMER_IOCTL_STATUS64, ioctl$SNDRV_TIMER_IOCTL_START, ioctl$SNDRV_TIMER_IOCTL_START_OLD, ioctl$SNDRV_TIMER_IOCTL_STOP]
    layout: e3b0c442
    units: [sound/core/timer.c]
    statements:
      - kind: declare
        name: snd_timer_classes
        value: snd_timer_classes = SNDRV_TIMER_CLASS_NONE, SNDRV_TIMER_CLASS_SLAVE, SNDRV_TIMER_CLASS_GLOBAL, SNDRV_TIMER_CLASS_CARD, SNDRV_TIMER_CLASS_PCM
        why: the timer classes
        code: include/uapi/sound/asound.h enum 63ed29a2
      - kind: declare
        name: snd_timer_slave_classes
        value: snd_timer_slave_classes = SNDRV_TIMER_SCLASS_NONE, SNDRV_TIMER_SCLASS_APPLICATION, SNDRV_TIMER_SCLASS_SEQUENCER, SNDRV_TIMER_SCLASS_OSS_SEQUENCER
        why: the slave classes
        code: include/uapi/sound/asound.h enum daba6fd7
      - kind: declare
        name: snd_timer_devices
        value: snd_timer_devices = SNDRV_TIMER_GLOBAL_SYSTEM, SNDRV_TIMER_GLOBAL_RTC, SNDRV_TIMER_GLOBAL_HPET, SNDRV_TIMER_GLOBAL_HRTIMER, SNDRV_TIMER_GLOBAL_UDRIVEN
        why: the global timers, which also cover small device numbers
        code: include/uapi/sound/asound.h SNDRV_TIMER_GLOBAL_SYSTEM 7f5a04bd
      - kind: declare
        name: snd_timer_cards
        value: snd_timer_cards = 0, 1, 2, 3, 0xffffffff
        why: a card's number, or -1 for none
        code: sound/core/timer.c snd_timer_user_ginfo 0e84ede5
      - kind: declare
        name: snd_timer_id
        value: |-
          snd_timer_id {
          dev_class flags[snd_timer_classes, int32]
          dev_sclass flags[snd_timer_slave_classes, int32]
          card flags[snd_timer_cards, int32]
          device flags[snd_timer_devices, int32]
          subdevice int32[0:3]
          }
        why: the layout of the key by which timers are found
        code: include/uapi/sound/asound.h snd_timer_id 89fc4b4d
      - kind: handle
        name: snd_timer_id.subdevice
        value: a userspace-driven timer, when device is SNDRV_TIMER_GLOBAL_UDRIVEN
        why: such timers are told apart by subdevice
        code: include/uapi/sound/asound.h SNDRV_TIMER_GLOBAL_UDRIVEN 21fdf84a
      - kind: declare
        name: snd_timer_ginfo
        value: |-
          snd_timer_ginfo {
          tid snd_timer_id
          flags const[0, int32]
          card const[0, int32]
          id array[const[0, int8], 64]
          name array[const[0, int8], 80]
          reserved0 const[0, intptr]
          resolution const[0, intptr]
          resolution_min const[0, intptr]
          resolution_max const[0, intptr]
          clients const[0, int32]
          reserved array[const[0, int8], 32]
          }
        why: the layout; only tid is read
        code: include/uapi/sound/asound.h snd_timer_ginfo 984cee13
      - kind: declare
        name: snd_timer_gparams
        value: |-
          snd_timer_gparams {
          tid snd_timer_id
          period_num intptr
          period_den intptr
          reserved array[const[0, int8], 32]
          }
        why: the layout
        code: include/uapi/sound/asound.h snd_timer_gparams e071fd15
      - kind: declare
        name: snd_timer_gstatus
        value: |-
          snd_timer_gstatus {
          tid snd_timer_id
          resolution const[0, intptr]
          resolution_num const[0, intptr]
          resolution_den const[0, intptr]
          reserved array[const[0, int8], 32]
          }
        why: the layout; only tid is read
        code: include/uapi/sound/asound.h snd_timer_gstatus e3f75e28
      - kind: declare
        name: snd_timer_select
        value: |-
          snd_timer_select {
          id snd_timer_id
          reserved array[const[0, int8], 32]
          }
        why: the layout
        code: include/uapi/sound/asound.h snd_timer_select dce6793c
      - kind: declare
        name: snd_timer_info
        value: |-
          snd_timer_info {
          flags const[0, int32]
          card const[0, int32]
          id array[const[0, int8], 64]
          name array[const[0, int8], 80]
          reserved0 const[0, intptr]
          resolution const[0, intptr]
          reserved array[const[0, int8], 64]
          }
        why: the layout; only filled in
        code: include/uapi/sound/asound.h snd_timer_info 58b3aaa9
      - kind: declare
        name: snd_timer_params_flags
        value: snd_timer_params_flags = SNDRV_TIMER_PSFLG_AUTO, SNDRV_TIMER_PSFLG_EXCLUSIVE, SNDRV_TIMER_PSFLG_EARLY_EVENT
        why: the parameter flags
        code: include/uapi/sound/asound.h SNDRV_TIMER_PSFLG_AUTO 6a3d384a
      - kind: declare
        name: snd_timer_queue_sizes
        value: snd_timer_queue_sizes = 0, 32, 33, 64, 128, 256, 512, 1000, 1024
        why: zero, or from 32 to 1024
        code: sound/core/timer.c snd_timer_user_params ee933434
      - kind: declare
        name: snd_timer_filter_bits
        value: snd_timer_filter_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x80, 0x100, 0x1000, 0x2000, 0x4000, 0x8000, 0x20000, 0x40000
        why: one bit for each event that is allowed
        code: sound/core/timer.c snd_timer_user_params c71fa069
      - kind: declare
        name: snd_timer_params
        value: |-
          snd_timer_params {
          flags flags[snd_timer_params_flags, int32]
          ticks int32
          queue_size flags[snd_timer_queue_sizes, int32]
          reserved0 const[0, int32]
          filter flags[snd_timer_filter_bits, int32]
          reserved array[const[0, int8], 60]
          }
        why: the layout
        code: include/uapi/sound/asound.h snd_timer_params 8feafe51
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_PVERSION
        value: ptr[out, int32]
        why: the version is written
        code: sound/core/timer.c __snd_timer_user_ioctl 424b0557
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_NEXT_DEVICE
        value: ptr[inout, snd_timer_id]
        why: copied in and back out
        code: sound/core/timer.c snd_timer_user_next_device 490f607d
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_TREAD_OLD
        value: ptr[in, bool32]
        why: on or off
        code: sound/core/timer.c snd_timer_user_tread 5d969e86
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_TREAD64
        value: ptr[in, bool32]
        why: on or off
        code: sound/core/timer.c snd_timer_user_tread 5d969e86
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_GINFO
        value: ptr[inout, snd_timer_ginfo]
        why: copied in and back out
        code: sound/core/timer.c snd_timer_user_ginfo 66e92b25
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_GPARAMS
        value: ptr[in, snd_timer_gparams]
        why: copied in
        code: sound/core/timer.c snd_timer_user_gparams 0e502aeb
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_GSTATUS
        value: ptr[inout, snd_timer_gstatus]
        why: copied in and back out
        code: sound/core/timer.c snd_timer_user_gstatus 911bf127
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_SELECT
        value: ptr[in, snd_timer_select]
        why: copied in
        code: sound/core/timer.c snd_timer_user_tselect 6ef9cc6b
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_INFO
        value: ptr[out, snd_timer_info]
        why: only copied out
        code: sound/core/timer.c snd_timer_user_info ed3af2fa
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_PARAMS
        value: ptr[inout, snd_timer_params]
        why: copied in and back out
        code: sound/core/timer.c snd_timer_user_params 3b3e914c
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_START
        value: none
        why: the argument is not used
        code: sound/core/timer.c __snd_timer_user_ioctl 44f0bc6c
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_START_OLD
        value: none
        why: the argument is not used
        code: sound/core/timer.c __snd_timer_user_ioctl 44f0bc6c
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_STOP
        value: none
        why: the argument is not used
        code: sound/core/timer.c __snd_timer_user_ioctl b511766c
      - kind: declare
        name: snd_timer_status32
        value: |-
          snd_timer_status32 {
          tstamp_sec const[0, int32]
          tstamp_nsec const[0, int32]
          resolution const[0, int32]
          lost const[0, int32]
          overrun const[0, int32]
          queue const[0, int32]
          reserved array[const[0, int8], 64]
          }
        why: the layout; only filled in
        code: sound/core/timer.c snd_timer_status32 f2ff5559
      - kind: declare
        name: snd_timer_status64
        value: |-
          snd_timer_status64 {
          tstamp_sec const[0, int64]
          tstamp_nsec const[0, int64]
          resolution const[0, int32]
          lost const[0, int32]
          overrun const[0, int32]
          queue const[0, int32]
          reserved array[const[0, int8], 64]
          }
        why: the layout; only filled in
        code: sound/core/timer.c snd_timer_status64 c1acd9d9
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_STATUS32
        value: ptr[out, snd_timer_status32]
        why: only copied out
        code: sound/core/timer.c snd_timer_user_status32 bb2ce43f
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_STATUS64
        value: ptr[out, snd_timer_status64]
        why: only copied out
        code: sound/core/timer.c snd_timer_user_status64 bb2ce43f
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SNDRV_TIMER_IOCTL_STOP_OLD, ioctl$SNDRV_TIMER_IOCTL_CONTINUE, ioctl$SNDRV_TIMER_IOCTL_CONTINUE_OLD, ioctl$SNDRV_TIMER_IOCTL_PAUSE, ioctl$SNDRV_TIMER_IOCTL_PAUSE_OLD, ioctl$SNDRV_TIMER_IOCTL_CREATE]
    layout: e3b0c442
    units: [sound/core/timer.c]
    statements:
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_STOP_OLD
        value: none
        why: arg is not used
        code: sound/core/timer.c __snd_timer_user_ioctl b511766c
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_CONTINUE
        value: none
        why: arg is not used
        code: sound/core/timer.c __snd_timer_user_ioctl 5968b6e3
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_CONTINUE_OLD
        value: none
        why: arg is not used
        code: sound/core/timer.c __snd_timer_user_ioctl 5968b6e3
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_PAUSE
        value: none
        why: arg is not used
        code: sound/core/timer.c __snd_timer_user_ioctl 65e00271
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_PAUSE_OLD
        value: none
        why: arg is not used
        code: sound/core/timer.c __snd_timer_user_ioctl 65e00271
      - kind: declare
        name: snd_timer_uinfo
        value: |-
          snd_timer_uinfo {
          resolution int64
          fd int32
          id int32
          reserved array[const[0, int8], 16]
          }
        why: the layout
        code: include/uapi/sound/asound.h snd_timer_uinfo 680d63f4
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_CREATE
        value: ptr[inout, snd_timer_uinfo]
        why: copied in and back out
        code: sound/core/timer.c snd_utimer_ioctl_create 561aa4ac
      - kind: handle
        name: snd_timer_uinfo.fd
        value: a userspace-driven timer's descriptor (fd_snd_timer_utimer)
        why: gives out the new descriptor
        code: sound/core/timer.c snd_utimer_ioctl_create 2d71aa87
      - kind: handle
        name: snd_timer_uinfo.id
        value: a userspace-driven timer's id
        why: gives out the id by which the timer is selected
        code: sound/core/timer.c snd_utimer_ioctl_create 5d5f0c80
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SNDRV_TIMER_IOCTL_TRIGGER]
    layout: e3b0c442
    units: [sound/core/timer.c]
    statements:
      - kind: set
        name: ioctl$SNDRV_TIMER_IOCTL_TRIGGER
        value: none
        why: the argument is not used
        code: sound/core/timer.c snd_utimer_ioctl 3e436490
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [ioctl$SNDRV_TIMER_IOCTL_PVERSION, ioctl$SNDRV_TIMER_IOCTL_NEXT_DEVICE, ioctl$SNDRV_TIMER_IOCTL_TREAD_OLD, ioctl$SNDRV_TIMER_IOCTL_TREAD64, ioctl$SNDRV_TIMER_IOCTL_GINFO, ioctl$SNDRV_TIMER_IOCTL_GPARAMS, ioctl$SNDRV_TIMER_IOCTL_GSTATUS, ioctl$SNDRV_TIMER_IOCTL_SELECT, ioctl$SNDRV_TIMER_IOCTL_INFO, ioctl$SNDRV_TIMER_IOCTL_PARAMS, ioctl$SNDRV_TIMER_IOCTL_STATUS32, ioctl$SNDRV_TIMER_IOCTL_STATUS64, ioctl$SNDRV_TIMER_IOCTL_START, ioctl$SNDRV_TIMER_IOCTL_START_OLD, ioctl$SNDRV_TIMER_IOCTL_STOP, ioctl$SNDRV_TIMER_IOCTL_STOP_OLD, ioctl$SNDRV_TIMER_IOCTL_CONTINUE, ioctl$SNDRV_TIMER_IOCTL_CONTINUE_OLD, ioctl$SNDRV_TIMER_IOCTL_PAUSE, ioctl$SNDRV_TIMER_IOCTL_PAUSE_OLD, ioctl$SNDRV_TIMER_IOCTL_CREATE]
    units: [sound/core/timer.c]
    statements:
      - kind: set
        name: snd_timer_uinfo.fd
        value: fd_snd_timer_utimer (out)
        why: gives out the descriptor made with snd_utimer_fops
        code: sound/core/timer.c snd_utimer_ioctl_create 2d71aa87
      - kind: declare
        name: snd_timer_utimer_id
        value: resource snd_timer_utimer_id[int32]
        why: the kernel allocates the id of a userspace-driven timer
        code: sound/core/timer.c snd_utimer_create aaacd7be
      - kind: set
        name: snd_timer_uinfo.id
        value: snd_timer_utimer_id (out)
        why: gives out the id
        code: sound/core/timer.c snd_utimer_ioctl_create 5d5f0c80
      - kind: set
        name: snd_timer_id.subdevice
        value: snd_timer_utimer_id (in)
        why: the timer is registered, and later found, with its id as the subdevice
        code: sound/core/timer.c snd_utimer_create 4f43cecd
