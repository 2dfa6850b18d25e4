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
    layout: 94fe58c9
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
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get f6affd20
      - kind: set
        name: gpio_v2_line_info.flags
        value: const[0, int64]
        why: only filled in
        code: drivers/gpio/gpiolib-cdev.c lineinfo_get f6affd20
      - kind: set
        name: gpio_v2_line_request.offsets
        value: gpiolib_request_line_offsets
        why: GPIO_V2_LINES_MAX 32-bit line indexes
        code: include/uapi/linux/gpio.h gpio_v2_line_request 2b3107c5
      - kind: set
        name: gpio_v2_line_config.flags
        value: flags[gpio_v2_line_attribute_flags, int64]
        why: the default line flags
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_flags 88aa6cbf
      - kind: set
        name: gpio_v2_line_config_attr_id_flags.flags
        value: flags[gpio_v2_line_attribute_flags, int64]
        why: the default line flags
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_flags 88aa6cbf
      - kind: declare
        name: gpiolib_input_flags
        value: gpiolib_input_flags = 0x4, 0x6, 0x14, 0x24, 0x34, 0x36, 0x104, 0x204, 0x404, 0x834, 0x1034
        why: INPUT with valid polarity, edge, bias and clock bits
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_flags_validate b8ca424f
      - kind: set
        name: gpio_v2_line_config_attr_id_debounce.flags
        value: flags[gpiolib_input_flags, int64]
        why: debounce requires explicit input
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate 9413fbfe
      - kind: declare
        name: gpiolib_output_flags
        value: gpiolib_output_flags = 0x8, 0xa, 0x48, 0x88, 0x108, 0x208, 0x408
        why: OUTPUT with valid polarity, drive and bias bits
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_flags_validate e886747e
      - kind: set
        name: gpio_v2_line_config_attr_id_output_values.flags
        value: flags[gpiolib_output_flags, int64]
        why: values are used for output lines
        code: drivers/gpio/gpiolib-cdev.c linereq_set_config ab0c58d4
      - kind: declare
        name: gpiolib_valid_flags
        value: gpiolib_valid_flags = 0, 0x4, 0x6, 0x14, 0x24, 0x34, 0x36, 0x104, 0x204, 0x404, 0x834, 0x1034, 0x8, 0xa, 0x48, 0x88, 0x108, 0x208, 0x408
        why: combinations that pass validation
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_flags_validate d2c748aa
      - kind: declare
        name: gpiolib_line_bits
        value: gpiolib_line_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80
        why: one bit per requested line
        code: include/uapi/linux/gpio.h - b7bf2af0
      - kind: set
        name: gpio_v2_line_config_attribute.mask
        value: flags[gpiolib_line_bits, int64]
        why: bitmap of requested lines
        code: include/uapi/linux/gpio.h - b7bf2af0
      - kind: set
        name: gpio_v2_line_config_attribute_id_flags.mask
        value: flags[gpiolib_line_bits, int64]
        why: bitmap of requested lines
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_flags 0796952a
      - kind: set
        name: gpio_v2_line_config_attribute_id_debounce.mask
        value: flags[gpiolib_line_bits, int64]
        why: bitmap of requested lines
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_debounce_period 0796952a
      - kind: set
        name: gpio_v2_line_config_attribute_id_output_values.mask
        value: flags[gpiolib_line_bits, int64]
        why: bitmap of requested lines
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_output_value 0796952a
      - kind: set
        name: gpio_v2_line_attribute_u.values
        value: flags[gpiolib_line_bits, int64]
        why: one output value per line
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_output_value f9fc2356
      - kind: set
        name: gpio_v2_line_attribute_u_id_output_values.values
        value: flags[gpiolib_line_bits, int64]
        why: one output value per line
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_output_value f9fc2356
      - kind: declare
        name: gpiolib_config_attr
        value: |-
          gpiolib_config_attr [
          line_flags gpio_v2_line_config_attribute_id_flags
          debounce gpio_v2_line_config_attribute_id_debounce
          output_values gpio_v2_line_config_attribute_id_output_values
          ]
        why: id selects the attribute's kind
        code: include/uapi/linux/gpio.h gpio_v2_line_attr_id 616e867b
      - kind: declare
        name: gpiolib_one_attr
        value: |-
          gpiolib_one_attr {
          used gpiolib_config_attr
          unused array[const[0, int64], 27]
          }
        why: unused attributes must be zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate a571c018
      - kind: declare
        name: gpiolib_two_attrs
        value: |-
          gpiolib_two_attrs {
          used array[gpiolib_config_attr, 2]
          unused array[const[0, int64], 24]
          }
        why: unused attributes must be zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate a571c018
      - kind: declare
        name: gpio_v2_line_config$none
        value: |-
          gpio_v2_line_config$none {
          flags flags[gpiolib_valid_flags, int64]
          num_attrs const[0, int32]
          padding array[const[0, int32], 5]
          attrs array[const[0, int64], 30]
          }
        why: no attributes, so all of them are zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate a571c018
      - kind: declare
        name: gpio_v2_line_config$one
        value: |-
          gpio_v2_line_config$one {
          flags flags[gpiolib_valid_flags, int64]
          num_attrs const[1, int32]
          padding array[const[0, int32], 5]
          attrs gpiolib_one_attr
          }
        why: one attribute, the rest zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate a571c018
      - kind: declare
        name: gpio_v2_line_config$two
        value: |-
          gpio_v2_line_config$two {
          flags flags[gpiolib_valid_flags, int64]
          num_attrs const[2, int32]
          padding array[const[0, int32], 5]
          attrs gpiolib_two_attrs
          }
        why: two attributes, the rest zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate a571c018
      - kind: declare
        name: gpiolib_request_configs
        value: |-
          gpiolib_request_configs [
          no_attrs gpio_v2_line_config$none
          one_attr gpio_v2_line_config$one
          two_attrs gpio_v2_line_config$two
          any gpio_v2_line_config
          ]
        why: num_attrs decides how much must be zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate 53e02549
      - kind: set
        name: gpio_v2_line_request$few.num_lines
        value: int32[1:4]
        why: each counted offset must be a distinct line of the chip
        code: drivers/gpio/gpiolib-cdev.c linereq_create e8008eab
      - kind: declare
        name: gpiolib_line_requests
        value: |-
          gpiolib_line_requests [
          few gpio_v2_line_request$few
          any gpio_v2_line_request
          ]
        why: a small valid request, or any
        code: drivers/gpio/gpiolib-cdev.c linereq_create 361cddeb
      - kind: declare
        name: gpiolib_set_configs
        value: |-
          gpiolib_set_configs [
          no_attrs gpio_v2_line_config$none
          one_attr gpio_v2_line_config$one
          two_attrs gpio_v2_line_config$two
          any gpio_v2_line_config_by_id
          ]
        why: num_attrs decides how much must be zero
        code: drivers/gpio/gpiolib-cdev.c gpio_v2_line_config_validate 53e02549
      - kind: declare
        name: gpiolib_request_line_count
        value: |-
          gpiolib_request_line_count [
           one const[1, int32]
           few int32[1:4]
           any int32[1:GPIO_V2_LINES_MAX]
          ]
        why: number of valid entries in the GPIO_V2_LINES_MAX sized arrays; 1 requests a single line
        code: include/uapi/linux/gpio.h - 3b2c13e9
      - kind: declare
        name: gpiolib_request_line_offsets
        value: |-
          gpiolib_request_line_offsets [
           low array[int32[0:7], 64]
           any array[int32, 64]
          ]
        why: each entry is the index of a line on the chip
        code: include/uapi/linux/gpio.h - 7c7b9758
      - kind: set
        name: ioctl$GPIO_V2_GET_LINE_IOCTL
        value: ptr[inout, gpio_v2_line_request]
        why: linereq_create takes one request struct and returns the fd in it
        code: drivers/gpio/gpiolib-cdev.c gpio_ioctl a4f979ff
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
