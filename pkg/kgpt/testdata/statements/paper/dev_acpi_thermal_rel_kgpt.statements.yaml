# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: acpi_thermal_rel_fops
    units: [drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c]
    statements:
      - kind: path
        value: /dev/acpi_thermal_rel
        why: name of the misc device
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_misc_device e6a9c008
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_TRT_COUNT
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl 879e8268
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_TRT_LEN
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl e65bac4e
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_TRT
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl 3ced1dda
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_ART_COUNT
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl 4619c8c4
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_ART_LEN
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl d2009301
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_ART
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl 5b2aba77
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_PSVT_COUNT
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl eb5c6448
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_PSVT_LEN
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl f4dc40b7
      - kind: call
        name: ioctl
        value: ACPI_THERMAL_GET_PSVT
        why: has a case
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl c7f2b30a
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$ACPI_THERMAL_GET_TRT_COUNT, ioctl$ACPI_THERMAL_GET_TRT_LEN, ioctl$ACPI_THERMAL_GET_TRT, ioctl$ACPI_THERMAL_GET_ART_COUNT, ioctl$ACPI_THERMAL_GET_ART_LEN, ioctl$ACPI_THERMAL_GET_ART, ioctl$ACPI_THERMAL_GET_PSVT_COUNT, ioctl$ACPI_THERMAL_GET_PSVT_LEN, ioctl$ACPI_THERMAL_GET_PSVT]
    layout: e3b0c442
    units: [drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c]
    statements:
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_TRT_COUNT
        value: ptr[out, intptr]
        why: an unsigned long is written
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl daf64b99
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_TRT_LEN
        value: ptr[out, intptr]
        why: an unsigned long is written
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl 65bf5b99
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_TRT
        value: ptr[out, array[int8]]
        why: a table of variable length is only copied out
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c fill_trt d17348f5
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_ART_COUNT
        value: ptr[out, intptr]
        why: an unsigned long is written
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl daf64b99 1
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_ART_LEN
        value: ptr[out, intptr]
        why: an unsigned long is written
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl 65bf5b99 1
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_ART
        value: ptr[out, array[int8]]
        why: a table of variable length is only copied out
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c fill_art 1aecf97b
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_PSVT_COUNT
        value: ptr[out, intptr]
        why: an unsigned long is written
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl daf64b99 2
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_PSVT_LEN
        value: ptr[out, intptr]
        why: an unsigned long is written
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c acpi_thermal_rel_ioctl 65bf5b99 2
      - kind: set
        name: ioctl$ACPI_THERMAL_GET_PSVT
        value: ptr[out, array[int8]]
        why: a table of variable length is only copied out
        code: drivers/thermal/intel/int340x_thermal/acpi_thermal_rel.c fill_psvt 480876f8
