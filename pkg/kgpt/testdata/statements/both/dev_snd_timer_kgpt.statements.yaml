# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$SNDRV_TIMER_IOCTL_NEXT_DEVICE, ioctl$SNDRV_TIMER_IOCTL_GINFO, ioctl$SNDRV_TIMER_IOCTL_GPARAMS, ioctl$SNDRV_TIMER_IOCTL_GSTATUS, ioctl$SNDRV_TIMER_IOCTL_SELECT, ioctl$SNDRV_TIMER_IOCTL_TREAD_OLD, ioctl$SNDRV_TIMER_IOCTL_TREAD64, ioctl$SNDRV_TIMER_IOCTL_PARAMS, ioctl$SNDRV_TIMER_IOCTL_CREATE]
    layout: c3ff6ed6
    units: [sound/core/timer.c]
    statements:
      - kind: declare
        name: snd_timer_slave_classes
        value: snd_timer_slave_classes = SNDRV_TIMER_SCLASS_NONE, SNDRV_TIMER_SCLASS_APPLICATION, SNDRV_TIMER_SCLASS_SEQUENCER, SNDRV_TIMER_SCLASS_OSS_SEQUENCER
        why: the slave classes
        code: include/uapi/sound/asound.h enum daba6fd7
      - kind: set
        name: snd_timer_id.dev_sclass
        value: flags[snd_timer_slave_classes, int32]
        why: checked as a slave class
        code: sound/core/timer.c snd_timer_open 12bdc462
      - kind: declare
        name: snd_timer_cards
        value: snd_timer_cards = 0, 1, 2, 3, 0xffffffff
        why: a card's number, or -1 for none
        code: sound/core/timer.c snd_utimer_create 0d085f1c
      - kind: set
        name: snd_timer_id.card
        value: flags[snd_timer_cards, int32]
        why: part of the id that is looked up
        code: sound/core/timer.c snd_timer_open 8c39663e
      - kind: declare
        name: snd_timer_devices
        value: snd_timer_devices = SNDRV_TIMER_GLOBAL_SYSTEM, SNDRV_TIMER_GLOBAL_RTC, SNDRV_TIMER_GLOBAL_HPET, SNDRV_TIMER_GLOBAL_HRTIMER, SNDRV_TIMER_GLOBAL_UDRIVEN
        why: the global timers; 0 to 4 also cover a card's devices
        code: include/uapi/sound/asound.h - 2a7befae
      - kind: set
        name: snd_timer_id.device
        value: flags[snd_timer_devices, int32]
        why: selects the timer
        code: include/uapi/sound/asound.h - 2a7befae
      - kind: declare
        name: snd_timer_subdevices
        value: snd_timer_subdevices = 0, 1, 2, 3
        why: small numbers
        code: sound/core/timer.c snd_utimer_create 4f43cecd
      - kind: set
        name: snd_timer_id.subdevice
        value: flags[snd_timer_subdevices, int32]
        why: part of the id that is looked up
        code: sound/core/timer.c snd_timer_open 8c39663e
      - kind: set
        name: snd_timer_id$utimer.dev_class
        value: const[SNDRV_TIMER_CLASS_GLOBAL, int32]
        why: the class of a userspace-driven timer
        code: sound/core/timer.c snd_utimer_create 1f28586d
      - kind: set
        name: snd_timer_id$utimer.card
        value: const[0xffffffff, int32]
        why: it has no card
        code: sound/core/timer.c snd_utimer_create 0d085f1c
      - kind: set
        name: snd_timer_id$utimer.device
        value: const[SNDRV_TIMER_GLOBAL_UDRIVEN, int32]
        why: its device
        code: sound/core/timer.c snd_utimer_create 87834583
      - kind: handle
        name: snd_timer_id$utimer.subdevice
        value: a userspace-driven timer
        why: its id is the subdevice
        code: sound/core/timer.c snd_utimer_create 4f43cecd
      - kind: set
        name: snd_timer_id$global.dev_class
        value: const[SNDRV_TIMER_CLASS_GLOBAL, int32]
        why: a global timer
        code: include/uapi/sound/asound.h - 2a7befae
      - kind: set
        name: snd_timer_id$global.subdevice
        value: const[0, int32]
        why: selected by device alone
        code: include/uapi/sound/asound.h - 2a7befae
      - kind: declare
        name: snd_timer_ids
        value: |-
          snd_timer_ids [
          global snd_timer_id$global
          utimer snd_timer_id$utimer
          any snd_timer_id
          ]
        why: the kinds of timer to look up
        code: sound/core/timer.c snd_timer_open 8c39663e
      - kind: set
        name: snd_timer_ginfo.tid
        value: snd_timer_ids
        why: looked up
        code: sound/core/timer.c snd_timer_user_ginfo 73e0498e
      - kind: set
        name: snd_timer_gparams.tid
        value: snd_timer_ids
        why: looked up
        code: sound/core/timer.c timer_set_gparams 5b17640d
      - kind: set
        name: snd_timer_gstatus.tid
        value: snd_timer_ids
        why: looked up
        code: sound/core/timer.c snd_timer_user_gstatus 73e0498e
      - kind: set
        name: snd_timer_select.id
        value: snd_timer_ids
        why: the timer to open
        code: sound/core/timer.c snd_timer_user_tselect f3e38824
      - kind: set
        name: snd_timer_ginfo.flags
        value: const[0, int32]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_ginfo dac5b55b
      - kind: set
        name: snd_timer_ginfo.card
        value: const[0, int32]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_ginfo 0e84ede5
      - kind: set
        name: snd_timer_ginfo.id
        value: array[const[0, int8], 64]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_ginfo 10f716e1
      - kind: set
        name: snd_timer_ginfo.name
        value: array[const[0, int8], 80]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_ginfo ba75e035
      - kind: set
        name: snd_timer_ginfo.resolution
        value: const[0, int64]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_ginfo 646d6851
      - kind: set
        name: snd_timer_ginfo.resolution_min
        value: const[0, int64]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_ginfo 49adf44e
      - kind: set
        name: snd_timer_ginfo.resolution_max
        value: const[0, int64]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_ginfo 3dc37655
      - kind: set
        name: snd_timer_ginfo.clients
        value: const[0, int32]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_ginfo 5219fac5
      - kind: set
        name: snd_timer_gstatus.resolution
        value: const[0, int64]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_gstatus ffe9f2ba
      - kind: set
        name: snd_timer_gstatus.resolution_num
        value: const[0, int64]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_gstatus 316bcf4f
      - kind: set
        name: snd_timer_gstatus.resolution_den
        value: const[0, int64]
        why: only filled in
        code: sound/core/timer.c snd_timer_user_gstatus bcf948e8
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
        name: snd_timer_params.queue_size
        value: int32[0:1024]
        why: 0, or 32 to 1024
        code: sound/core/timer.c snd_timer_user_params ee933434
      - kind: declare
        name: snd_timer_event_filters
        value: snd_timer_event_filters = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x80, 0x100, 0x1000, 0x2000, 0x4000, 0x8000, 0x20000, 0x40000
        why: 1 << SNDRV_TIMER_EVENT_* for the allowed events
        code: sound/core/timer.c snd_timer_user_params c71fa069
      - kind: set
        name: snd_timer_params.filter
        value: flags[snd_timer_event_filters, int32]
        why: a mask of events
        code: sound/core/timer.c snd_timer_user_params c71fa069
      - kind: handle
        name: snd_timer_uinfo.id
        value: a userspace-driven timer
        why: gives out its id
        code: sound/core/timer.c snd_utimer_ioctl_create 5d5f0c80
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$SNDRV_TIMER_IOCTL_PVERSION, ioctl$SNDRV_TIMER_IOCTL_NEXT_DEVICE, ioctl$SNDRV_TIMER_IOCTL_TREAD_OLD, ioctl$SNDRV_TIMER_IOCTL_TREAD64, ioctl$SNDRV_TIMER_IOCTL_GINFO, ioctl$SNDRV_TIMER_IOCTL_GPARAMS, ioctl$SNDRV_TIMER_IOCTL_GSTATUS, ioctl$SNDRV_TIMER_IOCTL_SELECT, ioctl$SNDRV_TIMER_IOCTL_INFO, ioctl$SNDRV_TIMER_IOCTL_PARAMS, ioctl$SNDRV_TIMER_IOCTL_STATUS32, ioctl$SNDRV_TIMER_IOCTL_STATUS64, ioctl$SNDRV_TIMER_IOCTL_START, ioctl$SNDRV_TIMER_IOCTL_START_OLD, ioctl$SNDRV_TIMER_IOCTL_STOP, ioctl$SNDRV_TIMER_IOCTL_STOP_OLD, ioctl$SNDRV_TIMER_IOCTL_CONTINUE, ioctl$SNDRV_TIMER_IOCTL_CONTINUE_OLD, ioctl$SNDRV_TIMER_IOCTL_PAUSE, ioctl$SNDRV_TIMER_IOCTL_PAUSE_OLD, ioctl$SNDRV_TIMER_IOCTL_CREATE, read$snd_timer]
    units: [sound/core/timer.c]
    statements:
      - kind: declare
        name: snd_timer_utimer_id
        value: resource snd_timer_utimer_id[int32]
        why: the id that the kernel gives a userspace-driven timer
        code: sound/core/timer.c snd_utimer_ioctl_create 5d5f0c80
      - kind: set
        name: snd_timer_uinfo.id
        value: snd_timer_utimer_id (out)
        why: gives it out
        code: sound/core/timer.c snd_utimer_ioctl_create 5d5f0c80
      - kind: set
        name: snd_timer_id$utimer.subdevice
        value: snd_timer_utimer_id (in)
        why: the timer is registered with its id as the subdevice
        code: sound/core/timer.c snd_utimer_create 4f43cecd
