# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$DM_VERSION, ioctl$DM_REMOVE_ALL, ioctl$DM_LIST_DEVICES, ioctl$DM_DEV_CREATE, ioctl$DM_DEV_REMOVE, ioctl$DM_DEV_RENAME, ioctl$DM_DEV_SUSPEND, ioctl$DM_DEV_STATUS, ioctl$DM_DEV_WAIT, ioctl$DM_TABLE_LOAD, ioctl$DM_TABLE_CLEAR, ioctl$DM_TABLE_DEPS, ioctl$DM_TABLE_STATUS, ioctl$DM_LIST_VERSIONS, ioctl$DM_TARGET_MSG, ioctl$DM_DEV_SET_GEOMETRY, ioctl$DM_DEV_ARM_POLL, ioctl$DM_GET_TARGET_VERSION]
    layout: a3e237fb
    units: [drivers/md/dm-ioctl.c, drivers/md/dm-table.c, drivers/md/dm-stats.c]
    statements:
      - kind: set
        name: dm_ioctl_version.version2
        value: const[0, int32]
        why: not checked, only filled in
        code: drivers/md/dm-ioctl.c check_version 10351b50
      - kind: set
        name: dm_ioctl.target_count
        value: const[0, int32]
        why: only filled in, but for a table load
        code: drivers/md/dm-ioctl.c retrieve_status 9ed3f0dc
      - kind: set
        name: dm_ioctl.open_count
        value: const[0, int32]
        why: output only
        code: include/uapi/linux/dm-ioctl.h dm_ioctl de12285f
      - kind: set
        name: dm_ioctl.event_nr
        value: int32[0:4]
        why: an event number to compare with, or a cookie
        code: include/uapi/linux/dm-ioctl.h dm_ioctl e40b0c1e
      - kind: declare
        name: dm_dev_numbers
        value: dm_dev_numbers = 0, 0xfc00, 0xfc01, 0xfd00, 0xfd01, 0xfe00, 0xfe01
        why: none, or the number of a mapped device
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 3bea2ef5
      - kind: set
        name: dm_ioctl.dev
        value: flags[dm_dev_numbers, int64]
        why: looked up as a device number
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 3bea2ef5
      - kind: set
        name: dm_ioctl.data
        value: array[const[0, int8], 7]
        why: padding
        code: include/uapi/linux/dm-ioctl.h dm_ioctl d95c5b3d
      - kind: declare
        name: dm_device_names
        value: dm_device_names = "syz0", "syz1"
        why: names that are not empty
        code: drivers/md/dm-ioctl.c validate_params 5a2098fe
      - kind: set
        name: dm_ioctl$create.name
        value: string[dm_device_names, 128]
        why: a name is required
        code: drivers/md/dm-ioctl.c validate_params 5a2098fe
      - kind: set
        name: ioctl$DM_DEV_CREATE
        value: ptr[inout, dm_ioctl$create]
        why: creates a named device
        code: drivers/md/dm-ioctl.c lookup_ioctl d2a45eea
      - kind: set
        name: dm_ioctl$byname.name
        value: string[dm_device_names, 128]
        why: lookup by name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell b85fde7f
      - kind: set
        name: dm_ioctl$byname.uuid
        value: array[const[0, int8], 129]
        why: not both name and uuid
        code: drivers/md/dm-ioctl.c validate_params 9a5581a5
      - kind: set
        name: dm_ioctl$byname.dev
        value: const[0, int64]
        why: must be 0 with a name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 88d332d1
      - kind: set
        name: dm_ioctl$byuuid.name
        value: array[const[0, int8], 128]
        why: must be empty with a uuid
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 36fe83b7
      - kind: set
        name: dm_ioctl$byuuid.uuid
        value: string[dm_device_names, 129]
        why: lookup by uuid
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 3f68faee
      - kind: set
        name: dm_ioctl$byuuid.dev
        value: const[0, int64]
        why: must be 0 with a uuid
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 36fe83b7
      - kind: set
        name: dm_ioctl$bydev.name
        value: array[const[0, int8], 128]
        why: lookup by number
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 48062384
      - kind: set
        name: dm_ioctl$bydev.uuid
        value: array[const[0, int8], 129]
        why: lookup by number
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 48062384
      - kind: declare
        name: dm_lookups
        value: |-
          dm_lookups [
          byname dm_ioctl$byname
          byuuid dm_ioctl$byuuid
          bydev dm_ioctl$bydev
          any dm_ioctl
          ] [varlen]
        why: exactly one key finds the device
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 79bd44e1
      - kind: set
        name: ioctl$DM_DEV_REMOVE
        value: ptr[inout, dm_lookups]
        why: finds a device
        code: drivers/md/dm-ioctl.c lookup_ioctl 67b0e7e7
      - kind: set
        name: ioctl$DM_DEV_SUSPEND
        value: ptr[inout, dm_lookups]
        why: finds a device
        code: drivers/md/dm-ioctl.c lookup_ioctl 0d1dee72
      - kind: set
        name: ioctl$DM_DEV_STATUS
        value: ptr[inout, dm_lookups]
        why: finds a device
        code: drivers/md/dm-ioctl.c lookup_ioctl 932d89d2
      - kind: set
        name: ioctl$DM_DEV_WAIT
        value: ptr[inout, dm_lookups]
        why: finds a device
        code: drivers/md/dm-ioctl.c lookup_ioctl 09e8f9f1
      - kind: set
        name: ioctl$DM_TABLE_CLEAR
        value: ptr[inout, dm_lookups]
        why: finds a device
        code: drivers/md/dm-ioctl.c lookup_ioctl ee0e8389
      - kind: set
        name: ioctl$DM_TABLE_DEPS
        value: ptr[inout, dm_lookups]
        why: finds a device
        code: drivers/md/dm-ioctl.c lookup_ioctl f84472f4
      - kind: set
        name: ioctl$DM_TABLE_STATUS
        value: ptr[inout, dm_lookups]
        why: finds a device
        code: drivers/md/dm-ioctl.c lookup_ioctl e4a07ce3
      - kind: set
        name: dm_ioctl.payload
        value: array[const[0, int8], 0:2048]
        why: room for results, where it is no input
        code: drivers/md/dm-ioctl.c get_result_buffer c3ae839a
      - kind: set
        name: dm_ioctl$rename.name
        value: string[dm_device_names, 128]
        why: the old name
        code: drivers/md/dm-ioctl.c dev_rename 2028b283
      - kind: set
        name: dm_ioctl$rename.uuid
        value: array[const[0, int8], 129]
        why: not both name and uuid
        code: drivers/md/dm-ioctl.c validate_params 9a5581a5
      - kind: set
        name: dm_ioctl$rename.dev
        value: const[0, int64]
        why: found by name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 88d332d1
      - kind: set
        name: dm_ioctl$rename.payload
        value: string[dm_device_names]
        why: the new name or uuid
        code: drivers/md/dm-ioctl.c dev_rename a620442d
      - kind: set
        name: ioctl$DM_DEV_RENAME
        value: ptr[inout, dm_ioctl$rename]
        why: takes a new name
        code: drivers/md/dm-ioctl.c lookup_ioctl 2f207637
      - kind: declare
        name: dm_geometry_text
        value: |-
          dm_geometry_text {
          cylinders fmt[dec, int32[0:65535]]
          sp0 const[0x20, int8]
          heads fmt[dec, int32[0:255]]
          sp1 const[0x20, int8]
          sectors fmt[dec, int32[0:255]]
          sp2 const[0x20, int8]
          start fmt[dec, int32]
          end const[0, int8]
          } [packed]
        why: four numbers
        code: drivers/md/dm-ioctl.c dev_set_geometry b254fbd2
      - kind: set
        name: dm_ioctl$geometry.name
        value: string[dm_device_names, 128]
        why: found by name
        code: drivers/md/dm-ioctl.c dev_set_geometry b6ce2814
      - kind: set
        name: dm_ioctl$geometry.uuid
        value: array[const[0, int8], 129]
        why: not both name and uuid
        code: drivers/md/dm-ioctl.c validate_params 9a5581a5
      - kind: set
        name: dm_ioctl$geometry.dev
        value: const[0, int64]
        why: must be 0 with a name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 88d332d1
      - kind: set
        name: dm_ioctl$geometry.payload
        value: dm_geometry_text
        why: the text that is parsed
        code: drivers/md/dm-ioctl.c dev_set_geometry b254fbd2
      - kind: set
        name: ioctl$DM_DEV_SET_GEOMETRY
        value: ptr[inout, dm_ioctl$geometry]
        why: takes a geometry
        code: drivers/md/dm-ioctl.c lookup_ioctl daab8736
      - kind: declare
        name: dm_target_names
        value: dm_target_names = "linear", "striped", "error", "zero", "crypt", "delay", "flakey", "snapshot", "snapshot-origin", "snapshot-merge", "mirror", "raid", "multipath", "thin-pool", "thin", "cache", "writecache", "clone", "verity", "integrity", "zoned"
        why: target types are found by name
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_ioctl$version.name
        value: string[dm_target_names, 128]
        why: the name of a target type
        code: drivers/md/dm-ioctl.c __list_versions 15adc860
      - kind: set
        name: dm_ioctl$version.uuid
        value: array[const[0, int8], 129]
        why: not both name and uuid
        code: drivers/md/dm-ioctl.c validate_params 9a5581a5
      - kind: set
        name: ioctl$DM_GET_TARGET_VERSION
        value: ptr[inout, dm_ioctl$version]
        why: takes a target's name
        code: drivers/md/dm-ioctl.c lookup_ioctl 661d5dcd
      - kind: declare
        name: dm_block_devices
        value: dm_block_devices = "/dev/loop0 ", "/dev/loop1 ", "/dev/ram0 ", "/dev/ram1 ", "/dev/nullb0 ", "7:0 ", "1:0 "
        why: underlying devices, as words of the parameters
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_words
        value: dm_words = "0 ", "1 ", "2 ", "4 ", "8 ", "64 ", "128 ", "512 ", "4096 ", "- ", "P ", "PO ", "N ", "J ", "D ", "core ", "disk ", "nosync ", "sha256 ", "aes-xts-plain64 ", "round-robin ", "raid1 ", "default ", "writeback ", "drop_writes ", "error_writes ", "allow_discards ", "precise_timestamps ", "histogram:1,10 ", "/1 "
        why: parameters are split into words
        code: drivers/md/dm-table.c dm_table_add_target 4b5e5d0a
      - kind: declare
        name: dm_number
        value: |-
          dm_number {
          value fmt[dec, int32]
          sp const[0x20, int8]
          } [packed]
        why: a number as a word
        code: drivers/md/dm-table.c dm_table_add_target 4b5e5d0a
      - kind: declare
        name: dm_arg
        value: |-
          dm_arg [
          dev stringnoz[dm_block_devices]
          word stringnoz[dm_words]
          number dm_number
          other stringnoz
          ] [varlen]
        why: one word
        code: drivers/md/dm-table.c dm_table_add_target 4b5e5d0a
      - kind: declare
        name: dm_target_lengths
        value: dm_target_lengths = 1, 8, 128, 1024, 2048, 8192
        why: not zero, and within the underlying device
        code: drivers/md/dm-table.c dm_table_add_target cd9de25b
      - kind: declare
        name: dm_target_starts
        value: dm_target_starts = 0, 1, 8, 128, 1024, 2048, 8192
        why: 0, or the end of the previous target
        code: drivers/md/dm-table.c adjoin 14632620
      - kind: declare
        name: dm_target_spec
        value: |-
          dm_target_spec {
          sector_start flags[dm_target_starts, int64]
          length flags[dm_target_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string[dm_target_names, 16]
          params array[dm_arg, 0:12]
          end const[0, int8]
          } [packed, align[8]]
        why: a target, followed by its parameters
        code: include/uapi/linux/dm-ioctl.h dm_target_spec 4c5a938d
      - kind: declare
        name: dm_target_line
        value: |-
          dm_target_line [
          linear dm_line_linear
          striped dm_line_striped
          delay dm_line_delay
          flakey dm_line_flakey
          crypt dm_line_crypt
          snapshot dm_line_snapshot
          origin dm_line_origin
          mirror dm_line_mirror
          pool dm_line_pool
          plain string[dm_plain_targets, 24]
          ] [varlen]
        why: each target parses its own parameters
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_plain_targets
        value: dm_plain_targets = "error", "zero"
        why: targets without parameters
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_linear
        value: |-
          dm_line_linear {
          type string["linear", 16]
          dev stringnoz[dm_block_devices]
          offset fmt[dec, int32[0:64]]
          } [packed]
        why: device and offset
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_striped
        value: |-
          dm_line_striped {
          type string["striped", 16]
          head stringnoz["2 8 "]
          dev0 stringnoz[dm_block_devices]
          offset0 stringnoz["0 "]
          dev1 stringnoz[dm_block_devices]
          offset1 fmt[dec, int32[0:64]]
          } [packed]
        why: stripes, chunk size, and devices with offsets
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_delay
        value: |-
          dm_line_delay {
          type string["delay", 16]
          dev stringnoz[dm_block_devices]
          offset stringnoz["0 "]
          delay fmt[dec, int32[0:100]]
          } [packed]
        why: device, offset and delay
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_flakey
        value: |-
          dm_line_flakey {
          type string["flakey", 16]
          dev stringnoz[dm_block_devices]
          offset stringnoz["0 "]
          up dm_number
          down dm_number
          features array[dm_arg, 0:4]
          } [packed]
        why: device, offset, intervals and features
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_crypt
        value: |-
          dm_line_crypt {
          type string["crypt", 16]
          head stringnoz["aes-cbc-plain64 00112233445566778899aabbccddeeff 0 "]
          dev stringnoz[dm_block_devices]
          offset stringnoz["0 "]
          features array[dm_arg, 0:4]
          } [packed]
        why: cipher, key, iv offset, device and offset
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_snapshot_modes
        value: dm_snapshot_modes = "P 8", "PO 8", "N 8"
        why: persistence and chunk size
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_snapshot
        value: |-
          dm_line_snapshot {
          type string["snapshot", 16]
          origin stringnoz[dm_block_devices]
          cow stringnoz[dm_block_devices]
          mode stringnoz[dm_snapshot_modes]
          } [packed]
        why: origin, store and mode
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_origin
        value: |-
          dm_line_origin {
          type string["snapshot-origin", 16]
          dev stringnoz[dm_block_devices]
          } [packed]
        why: one device
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_mirror
        value: |-
          dm_line_mirror {
          type string["mirror", 16]
          head stringnoz["core 1 8 2 "]
          dev0 stringnoz[dm_block_devices]
          offset0 stringnoz["0 "]
          dev1 stringnoz[dm_block_devices]
          offset1 fmt[dec, int32[0:64]]
          } [packed]
        why: log and two legs
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_line_pool
        value: |-
          dm_line_pool {
          type string["thin-pool", 16]
          metadata stringnoz[dm_block_devices]
          data stringnoz[dm_block_devices]
          tail stringnoz["128 0"]
          } [packed]
        why: devices, block size and low water mark
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_first_target
        value: |-
          dm_first_target {
          sector_start const[0, int64]
          length flags[dm_target_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          line dm_target_line
          end const[0, int8]
          } [packed, align[8]]
        why: the first target starts at 0
        code: drivers/md/dm-table.c adjoin 987647b5
      - kind: set
        name: dm_ioctl$load_one.name
        value: string[dm_device_names, 128]
        why: found by name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell b85fde7f
      - kind: set
        name: dm_ioctl$load_one.uuid
        value: array[const[0, int8], 129]
        why: not both name and uuid
        code: drivers/md/dm-ioctl.c validate_params 9a5581a5
      - kind: set
        name: dm_ioctl$load_one.dev
        value: const[0, int64]
        why: must be 0 with a name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 88d332d1
      - kind: set
        name: dm_ioctl$load_one.target_count
        value: const[1, int32]
        why: one target
        code: drivers/md/dm-ioctl.c populate_table d81c1eb0
      - kind: set
        name: dm_ioctl$load_one.payload
        value: dm_first_target
        why: the target
        code: drivers/md/dm-ioctl.c populate_table e2bda6f4
      - kind: set
        name: dm_ioctl$load.name
        value: string[dm_device_names, 128]
        why: found by name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell b85fde7f
      - kind: set
        name: dm_ioctl$load.uuid
        value: array[const[0, int8], 129]
        why: not both name and uuid
        code: drivers/md/dm-ioctl.c validate_params 9a5581a5
      - kind: set
        name: dm_ioctl$load.dev
        value: const[0, int64]
        why: must be 0 with a name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 88d332d1
      - kind: declare
        name: dm_any_target
        value: |-
          dm_any_target [
          first dm_first_target
          any dm_target_spec
          ] [varlen]
        why: one target of a table
        code: drivers/md/dm-ioctl.c populate_table e2bda6f4
      - kind: set
        name: dm_ioctl$load.payload
        value: array[dm_any_target, 1:3]
        why: a chain of targets
        code: drivers/md/dm-ioctl.c populate_table e2bda6f4
      - kind: declare
        name: dm_loads
        value: |-
          dm_loads [
          one dm_ioctl$load_one
          many dm_ioctl$load
          any dm_ioctl
          ] [varlen]
        why: tables
        code: drivers/md/dm-ioctl.c populate_table c58224e9
      - kind: set
        name: ioctl$DM_TABLE_LOAD
        value: ptr[inout, dm_loads]
        why: takes a table
        code: drivers/md/dm-ioctl.c lookup_ioctl de7916a8
      - kind: declare
        name: dm_message_commands
        value: dm_message_commands = "@cancel_deferred_remove ", "@stats_create - /1 ", "@stats_create ", "@stats_delete ", "@stats_clear ", "@stats_list ", "@stats_print ", "@stats_print_clear ", "@stats_set_aux ", "create_thin ", "create_snap ", "delete ", "set_transaction_id ", "reserve_metadata_snap ", "release_metadata_snap ", "key wipe ", "key set ", "fail_path ", "reinstate_path ", "queue_if_no_path ", "fail_if_no_path ", "switch_group ", "flush "
        why: messages to the core and to targets
        code: drivers/md/dm-ioctl.c target_message 5bc83054
      - kind: declare
        name: dm_target_msg
        value: |-
          dm_target_msg {
          sector flags[dm_target_starts, int64]
          message stringnoz[dm_message_commands]
          args array[dm_arg, 0:4]
          end array[const[0, int8], 1:512]
          } [packed]
        why: a sector and words; the rest is room for the result
        code: include/uapi/linux/dm-ioctl.h dm_target_msg d5e565a5
      - kind: set
        name: dm_ioctl$message.name
        value: string[dm_device_names, 128]
        why: found by name
        code: drivers/md/dm-ioctl.c target_message b6ce2814
      - kind: set
        name: dm_ioctl$message.uuid
        value: array[const[0, int8], 129]
        why: not both name and uuid
        code: drivers/md/dm-ioctl.c validate_params 9a5581a5
      - kind: set
        name: dm_ioctl$message.dev
        value: const[0, int64]
        why: must be 0 with a name
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 88d332d1
      - kind: set
        name: dm_ioctl$message.payload
        value: dm_target_msg
        why: the message
        code: drivers/md/dm-ioctl.c target_message f6faf791
      - kind: set
        name: ioctl$DM_TARGET_MSG
        value: ptr[inout, dm_ioctl$message]
        why: takes a message
        code: drivers/md/dm-ioctl.c lookup_ioctl 852b029e
      - kind: set
        name: dm_ioctl$load.target_count
        value: int32[1:4]
        why: one target spec is read from the payload per count, so a small nonzero count fits
        code: drivers/md/dm-ioctl.c populate_table d81c1eb0
