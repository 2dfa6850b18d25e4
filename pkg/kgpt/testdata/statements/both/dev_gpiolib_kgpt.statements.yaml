# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$GPIO_GET_LINEHANDLE_IOCTL, ioctl$GPIO_GET_LINEEVENT_IOCTL, ioctl$GPIO_GET_LINEINFO_IOCTL, ioctl$GPIO_GET_LINEINFO_WATCH_IOCTL, ioctl$GPIO_GET_LINEINFO_UNWATCH_IOCTL]
    layout: b29fabff
    units: [drivers/gpio/gpiolib-cdev.c]
    statements:
      - kind: declare
        name: gpiolib_line_offsets
        value: gpiolib_line_offsets = 0, 1, 2, 3, 4, 5, 6, 7
        why: an offset must be below the chip's number of lines
        code: drivers/gpio/gpiolib-cdev.c lineinfo_unwatch 20571f3b
      - kind: set
        name: gpiohandle_request.lineoffsets
        value: array[flags[gpiolib_line_offsets, int32], 64]
        why: each one looks up a line
        code: drivers/gpio/gpiolib-cdev.c linehandle_create b6d9f9f5
      - kind: set
        name: gpiohandle_request.default_values
        value: array[bool8, 64]
        why: inactive or active
        code: drivers/gpio/gpiolib-cdev.c linehandle_create be5d3119
      - kind: set
        name: gpiohandle_request.lines
        value: int32[1:GPIOHANDLES_MAX]
        why: zero is refused
        code: drivers/gpio/gpiolib-cdev.c linehandle_create b9bc29fc
      - kind: set
        name: gpioevent_request.lineoffset
        value: flags[gpiolib_line_offsets, int32]
        why: the line to get events from
        code: drivers/gpio/gpiolib-cdev.c lineevent_create 2d834073
      - kind: set
        name: gpioline_info.line_offset
        value: flags[gpiolib_line_offsets, int32]
        why: looks up a line
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get_v1 7fb5aac0
      - kind: set
        name: gpioline_info.flags
        value: const[0, int32]
        why: only filled in
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get_v1 a049f11b
      - kind: set
        name: gpioline_info.name
        value: array[const[0, int8], 32]
        why: only filled in
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get_v1 a049f11b
      - kind: set
        name: gpioline_info.consumer
        value: array[const[0, int8], 32]
        why: only filled in
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get_v1 a049f11b
      - kind: set
        name: ioctl$GPIO_GET_LINEINFO_UNWATCH_IOCTL
        value: ptr[in, flags[gpiolib_line_offsets, int32]]
        why: the offset of a watched line
        code: drivers/gpio/gpiolib-cdev.c lineinfo_unwatch ad29272e
  - by: model
    model: recorded
    stage: types
    about: [ioctl$GPIO_V2_GET_LINEINFO_IOCTL, ioctl$GPIO_V2_GET_LINEINFO_WATCH_IOCTL, ioctl$GPIO_V2_GET_LINE_IOCTL, ioctl$GPIO_V2_LINE_SET_CONFIG_IOCTL]
    layout: 4ae7c7a9
    units: [drivers/gpio/gpiolib-cdev.c, drivers/gpio/gpiolib.c]
    statements:
      - kind: declare
        name: gpiolib_line_offsets
        value: gpiolib_line_offsets = 0, 1, 2, 3, 4, 5, 6, 7
        why: a line is looked up by its offset on the chip
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get 2fa82a10
      - kind: set
        name: gpio_v2_line_info.offset
        value: flags[gpiolib_line_offsets, int32]
        why: selects the line
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get 2fa82a10
      - kind: set
        name: gpio_v2_line_info.name
        value: array[const[0, int8], 32]
        why: only filled in
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get f6affd20
      - kind: set
        name: gpio_v2_line_info.consumer
        value: array[const[0, int8], 32]
        why: only filled in
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get f6affd20
      - kind: set
        name: gpio_v2_line_info.num_attrs
        value: const[0, int32]
        why: only filled in
        code: drivers/gpio/gpiolib-cdev.c supinfo_to_lineinfo ebbf61f2
      - kind: set
        name: gpio_v2_line_info.flags
        value: const[0, int64]
        why: only filled in
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get f6affd20
      - kind: set
        name: gpio_v2_line_request.offsets
        value: array[flags[gpiolib_line_offsets, int32], 64]
        why: the offsets of the requested lines
        code: drivers/gpio/gpiolib-cdev.c linereq_create e8008eab
      - kind: set
        name: gpio_v2_line_request.num_lines
        value: int32[1:8]
        why: counts the offsets in use, each of which must be a free line
        code: include/uapi/linux/gpio.h - 3b2c13e9
      - kind: set
        name: gpio_v2_line_config.flags
        value: flags[gpio_v2_line_attribute_flags, int64]
        why: the default for the same flags as in an attribute
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_flags 88aa6cbf
      - kind: declare
        name: gpiolib_line_bits
        value: gpiolib_line_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80
        why: one bit for each requested line
        code: include/uapi/linux/gpio.h - b7bf2af0
      - kind: set
        name: gpio_v2_line_config_attribute.mask
        value: flags[gpiolib_line_bits, int64]
        why: the lines to which the attribute applies
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_flags 0796952a
      - kind: set
        name: gpio_v2_line_attribute_u.values
        value: flags[gpiolib_line_bits, int64]
        why: a bitmap of output values
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_output_value f9fc2356
      - kind: declare
        name: gpiolib_config_no_attrs
        value: |-
          gpiolib_config_no_attrs {
          flags flags[gpio_v2_line_attribute_flags, int64]
          num_attrs const[0, int32]
          padding array[const[0, int32], 5]
          unused array[const[0, int64], 30]
          }
        why: attributes past num_attrs must be all zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate a571c018
      - kind: declare
        name: gpiolib_config_one_attr
        value: |-
          gpiolib_config_one_attr {
          flags flags[gpio_v2_line_attribute_flags, int64]
          num_attrs const[1, int32]
          padding array[const[0, int32], 5]
          attr gpio_v2_line_config_attribute
          unused array[const[0, int64], 27]
          }
        why: one attribute, and the rest zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate a571c018
      - kind: declare
        name: gpiolib_config_three_attrs
        value: |-
          gpiolib_config_three_attrs {
          flags flags[gpio_v2_line_attribute_flags, int64]
          num_attrs const[3, int32]
          padding array[const[0, int32], 5]
          attrs array[gpio_v2_line_config_attribute, 3]
          unused array[const[0, int64], 21]
          }
        why: three attributes, and the rest zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate a571c018
      - kind: declare
        name: gpiolib_configs
        value: |-
          gpiolib_configs [
          none gpio_v2_line_config$none
          one gpio_v2_line_config$one
          any gpio_v2_line_config
          ]
        why: forms of the config that is validated
        code: drivers/gpio/gpiolib-cdev.c linereq_set_config 11f02242
      - kind: set
        name: gpio_v2_line_config$none.num_attrs
        value: const[0, int32]
        why: with no attributes, only the flags are validated
        code: drivers/gpio/gpiolib-cdev.c linereq_set_config 11f02242
      - kind: set
        name: gpio_v2_line_config$one.num_attrs
        value: const[1, int32]
        why: only the first attribute has to be valid
        code: drivers/gpio/gpiolib-cdev.c linereq_set_config 11f02242
      - kind: set
        name: gpio_v2_line_request.config
        value: gpiolib_configs
        why: the config of the requested lines
        code: drivers/gpio/gpiolib-cdev.c linereq_create 3e05279c
      - kind: set
        name: ioctl$GPIO_V2_LINE_SET_CONFIG_IOCTL
        value: ptr[in, gpiolib_configs]
        why: validates the new config
        code: drivers/gpio/gpiolib-cdev.c linereq_set_config 11f02242
  - by: model
    model: recorded
    stage: types
    about: [ioctl$GPIO_V2_LINE_GET_VALUES_IOCTL, ioctl$GPIO_V2_LINE_SET_VALUES_IOCTL]
    layout: 3f339bd1
    units: [drivers/gpio/gpiolib-cdev.c]
    statements:
      - kind: declare
        name: gpiolib_line_bits
        value: gpiolib_line_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80
        why: one bit for each requested line
        code: include/uapi/linux/gpio.h - 8825e23c
      - kind: set
        name: gpio_v2_line_values.mask
        value: flags[gpiolib_line_bits, int64]
        why: selects among the requested lines
        code: drivers/gpio/gpiolib-cdev.c linereq_get_values d8c901b1
      - kind: set
        name: gpio_v2_line_values.bits
        value: flags[gpiolib_line_bits, int64]
        why: the value of each selected line
        code: drivers/gpio/gpiolib-cdev.c linereq_set_values 48bf49fd
      - kind: set
        name: gpio_v2_line_values$get.bits
        value: const[0, int64]
        why: only filled in when getting
        code: drivers/gpio/gpiolib-cdev.c linereq_get_values acae439f
      - kind: set
        name: ioctl$GPIO_V2_LINE_GET_VALUES_IOCTL
        value: ptr[inout, gpio_v2_line_values$get]
        why: only the mask is read
        code: drivers/gpio/gpiolib-cdev.c linereq_ioctl 09f818ef
  - by: model
    model: recorded
    stage: types
    about: [ioctl$GPIOHANDLE_SET_LINE_VALUES_IOCTL, ioctl$GPIOHANDLE_SET_CONFIG_IOCTL]
    layout: a005bb83
    units: [drivers/gpio/gpiolib-cdev.c]
    statements:
      - kind: set
        name: gpiohandle_data.values
        value: array[bool8, 64]
        why: each line is inactive or active
        code: drivers/gpio/gpiolib-cdev.c linehandle_ioctl 4f425ad7
      - kind: set
        name: gpiohandle_config.default_values
        value: array[bool8, 64]
        why: each output starts inactive or active
        code: drivers/gpio/gpiolib-cdev.c linehandle_set_config 4a707513
