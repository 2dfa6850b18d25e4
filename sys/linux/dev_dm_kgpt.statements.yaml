# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$DM_VERSION, ioctl$DM_REMOVE_ALL, ioctl$DM_LIST_DEVICES, ioctl$DM_DEV_CREATE, ioctl$DM_DEV_REMOVE, ioctl$DM_DEV_RENAME, ioctl$DM_DEV_SUSPEND, ioctl$DM_DEV_STATUS, ioctl$DM_DEV_WAIT, ioctl$DM_TABLE_LOAD, ioctl$DM_TABLE_CLEAR, ioctl$DM_TABLE_DEPS, ioctl$DM_TABLE_STATUS, ioctl$DM_LIST_VERSIONS, ioctl$DM_TARGET_MSG, ioctl$DM_DEV_SET_GEOMETRY, ioctl$DM_DEV_ARM_POLL, ioctl$DM_GET_TARGET_VERSION]
    layout: 73f1a490
    units: [drivers/md/dm-ioctl.c, drivers/md/dm-table.c, drivers/md/dm-stats.c]
    statements:
      - kind: set
        name: dm_ioctl_version.version2
        value: const[0, int32]
        why: the patch level is not checked, only filled in
        code: drivers/md/dm-ioctl.c check_version 10351b50
      - kind: declare
        name: dm_dev_numbers
        value: dm_dev_numbers = 0xfb00, 0xfb01, 0xfc00, 0xfc01, 0xfd00, 0xfd01, 0xfe00, 0xfe01
        why: likely dynamic majors with the first minors
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 3bea2ef5
      - kind: set
        name: dm_zero_or_int64.other
        value: flags[dm_dev_numbers, int64]
        why: a device is looked up by it
        code: drivers/md/dm-ioctl.c __find_device_hash_cell 3bea2ef5
      - kind: set
        name: dm_ioctl_dev_create.dev
        value: flags[dm_dev_numbers, int64]
        why: gives the minor to use
        code: drivers/md/dm-ioctl.c dev_create dafb8c7e
      - kind: declare
        name: dm_result_room
        value: |-
          dm_result_room [
          tiny array[const[0, int8], 8]
          small array[const[0, int8], 48]
          medium array[const[0, int8], 256]
          large array[const[0, int8], 2048]
          ] [varlen]
        why: room for results, too little or enough
        code: drivers/md/dm-ioctl.c get_result_buffer c3ae839a
      - kind: set
        name: dm_ioctl.target_count
        value: const[0, int32]
        why: only filled in, but for a table load
        code: drivers/md/dm-ioctl.c retrieve_status 9ed3f0dc
      - kind: set
        name: dm_ioctl.open_count
        value: const[0, int32]
        why: output
        code: include/uapi/linux/dm-ioctl.h dm_ioctl de12285f
      - kind: set
        name: dm_ioctl.event_nr
        value: int32[0:3]
        why: an event number to compare, or a cookie
        code: include/uapi/linux/dm-ioctl.h dm_ioctl e40b0c1e
      - kind: set
        name: dm_ioctl.data
        value: array[const[0, int8], 7]
        why: padding
        code: include/uapi/linux/dm-ioctl.h dm_ioctl d95c5b3d
      - kind: set
        name: dm_ioctl.payload
        value: dm_result_room
        why: the result buffer
        code: drivers/md/dm-ioctl.c get_result_buffer 98d5f2ca
      - kind: set
        name: dm_ioctl_dev_create.target_count
        value: const[0, int32]
        why: only filled in
        code: drivers/md/dm-ioctl.c dev_create d1f444c2
      - kind: set
        name: dm_ioctl_dev_create.open_count
        value: const[0, int32]
        why: output
        code: include/uapi/linux/dm-ioctl.h dm_ioctl de12285f
      - kind: set
        name: dm_ioctl_dev_create.event_nr
        value: const[0, int32]
        why: only output here
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 152e4aad
      - kind: set
        name: dm_ioctl_dev_create.data
        value: array[const[0, int8], 7]
        why: padding
        code: include/uapi/linux/dm-ioctl.h dm_ioctl d95c5b3d
      - kind: set
        name: dm_ioctl_dev_create.payload
        value: array[const[0, int8], 8]
        why: takes no parameters
        code: drivers/md/dm-ioctl.c lookup_ioctl d2a45eea
      - kind: set
        name: dm_ioctl_table_load.open_count
        value: const[0, int32]
        why: output
        code: include/uapi/linux/dm-ioctl.h dm_ioctl de12285f
      - kind: set
        name: dm_ioctl_table_load.event_nr
        value: const[0, int32]
        why: only output here
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 152e4aad
      - kind: set
        name: dm_ioctl_table_load.data
        value: array[const[0, int8], 7]
        why: padding
        code: include/uapi/linux/dm-ioctl.h dm_ioctl d95c5b3d
      - kind: set
        name: dm_ioctl_target_msg.target_count
        value: const[0, int32]
        why: only filled in
        code: drivers/md/dm-ioctl.c target_message d1f444c2
      - kind: set
        name: dm_ioctl_target_msg.open_count
        value: const[0, int32]
        why: output
        code: include/uapi/linux/dm-ioctl.h dm_ioctl de12285f
      - kind: set
        name: dm_ioctl_target_msg.event_nr
        value: const[0, int32]
        why: only output here
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 152e4aad
      - kind: set
        name: dm_ioctl_target_msg.data
        value: array[const[0, int8], 7]
        why: padding
        code: include/uapi/linux/dm-ioctl.h dm_ioctl d95c5b3d
      - kind: set
        name: dm_ioctl_get_target_version.target_count
        value: const[0, int32]
        why: unused
        code: drivers/md/dm-ioctl.c __list_versions 0bf88878
      - kind: set
        name: dm_ioctl_get_target_version.open_count
        value: const[0, int32]
        why: output
        code: include/uapi/linux/dm-ioctl.h dm_ioctl de12285f
      - kind: set
        name: dm_ioctl_get_target_version.event_nr
        value: const[0, int32]
        why: unused
        code: drivers/md/dm-ioctl.c __list_versions 0bf88878
      - kind: set
        name: dm_ioctl_get_target_version.dev
        value: const[0, int64]
        why: only the name is looked up
        code: drivers/md/dm-ioctl.c __list_versions 15adc860
      - kind: set
        name: dm_ioctl_get_target_version.uuid
        value: array[const[0, int8], 129]
        why: must be empty when a name is given
        code: drivers/md/dm-ioctl.c validate_params 9a5581a5
      - kind: set
        name: dm_ioctl_get_target_version.data
        value: array[const[0, int8], 7]
        why: padding
        code: include/uapi/linux/dm-ioctl.h dm_ioctl d95c5b3d
      - kind: set
        name: dm_ioctl_get_target_version.payload
        value: dm_result_room
        why: the result buffer
        code: drivers/md/dm-ioctl.c __list_versions b133d78f
      - kind: set
        name: dm_ioctl$rename.payload
        value: string[dm_ioctl_name_names]
        why: the new name or uuid
        code: drivers/md/dm-ioctl.c dev_rename 5c0ce062
      - kind: set
        name: ioctl$DM_DEV_RENAME
        value: ptr[inout, dm_ioctl$rename]
        why: takes a string after the header
        code: drivers/md/dm-ioctl.c dev_rename 2028b283
      - kind: declare
        name: dm_geometry_text
        value: |-
          dm_geometry_text {
          cylinders fmt[dec, int32[0:65535]]
          sp0 stringnoz[" "]
          heads fmt[dec, int32[0:255]]
          sp1 stringnoz[" "]
          sectors fmt[dec, int32[0:255]]
          sp2 stringnoz[" "]
          start fmt[dec, int32]
          end const[0, int8]
          } [packed]
        why: four numbers
        code: drivers/md/dm-ioctl.c dev_set_geometry b254fbd2
      - kind: set
        name: dm_ioctl$geometry.payload
        value: dm_geometry_text
        why: the text that is parsed
        code: drivers/md/dm-ioctl.c dev_set_geometry b254fbd2
      - kind: set
        name: ioctl$DM_DEV_SET_GEOMETRY
        value: ptr[inout, dm_ioctl$geometry]
        why: takes the geometry after the header
        code: drivers/md/dm-ioctl.c dev_set_geometry 58a9f347
      - kind: declare
        name: dm_sector_counts
        value: dm_sector_counts = 0x1, 0x8, 0x80, 0x800, 0x1000, 0x2000
        why: one set for lengths and starts, so that targets adjoin
        code: drivers/md/dm-table.c adjoin 14632620
      - kind: declare
        name: dm_sector
        value: |-
          dm_sector [
          first const[0, int64]
          later flags[dm_sector_counts, int64]
          ]
        why: the first target starts at 0
        code: drivers/md/dm-table.c adjoin 987647b5
      - kind: set
        name: dm_target_spec.sector_start
        value: dm_sector
        why: no gap is allowed
        code: drivers/md/dm-table.c dm_table_add_target 452a8aa5
      - kind: set
        name: dm_target_spec.length
        value: flags[dm_sector_counts, int64]
        why: not zero, and within the device
        code: drivers/md/dm-table.c dm_table_add_target cd9de25b
      - kind: set
        name: dm_target_spec.status
        value: const[0, int32]
        why: output
        code: include/uapi/linux/dm-ioctl.h dm_target_spec c5fc5b25
      - kind: set
        name: dm_target_msg.sector
        value: dm_sector
        why: selects the target
        code: drivers/md/dm-ioctl.c target_message 0d9ebb5c
      - kind: declare
        name: dm_dev_words
        value: dm_dev_words = "/dev/loop0 ", "/dev/loop1 ", "/dev/nullb0 ", "/dev/ram0 ", "/dev/ram1 ", "1:0 ", "1:1 ", "1:2 ", "7:0 ", "252:0 ", "253:0 "
        why: block devices for a constructor, by path or number
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_number_words
        value: dm_number_words = "0 ", "1 ", "2 ", "3 ", "4 ", "8 ", "64 ", "128 ", "512 ", "1024 ", "4096 "
        why: numbers as arguments
        code: drivers/md/dm-table.c dm_table_add_target 4b5e5d0a
      - kind: declare
        name: dm_offset_words
        value: dm_offset_words = "0 ", "8 ", "128 "
        why: start sectors on a device
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_chunk_words
        value: dm_chunk_words = "8 ", "64 ", "128 ", "512 "
        why: block and chunk sizes
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_word
        value: |-
          dm_word [
          dev stringnoz[dm_dev_words]
          number stringnoz[dm_number_words]
          text stringnoz
          space stringnoz[" "]
          ] [varlen]
        why: any argument
        code: drivers/md/dm-table.c dm_table_add_target 4b5e5d0a
      - kind: declare
        name: dm_args_any
        value: |-
          dm_args_any {
          words array[dm_word, 0:8]
          end const[0, int8]
          } [packed]
        why: arguments split at spaces
        code: drivers/md/dm-table.c dm_table_add_target 4b5e5d0a
      - kind: set
        name: dm_target_spec.payload
        value: dm_args_any
        why: the constructor's arguments
        code: drivers/md/dm-table.c dm_table_add_target 4b5e5d0a
      - kind: declare
        name: dm_dev_offset
        value: |-
          dm_dev_offset {
          dev stringnoz[dm_dev_words]
          offset stringnoz[dm_offset_words]
          } [packed]
        why: a device and a start sector
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_bare_types
        value: dm_bare_types = "zero", "error"
        why: targets without arguments
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$bare.target_type
        value: string[dm_bare_types, 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$bare.payload
        value: array[const[0, int8], 8]
        why: an empty string
        code: drivers/md/dm-ioctl.c populate_table 6658ca83
      - kind: declare
        name: dm_linear_types
        value: dm_linear_types = "linear", "error", "thin"
        why: targets that take a device and a number
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: declare
        name: dm_args_linear
        value: |-
          dm_args_linear {
          dev dm_dev_offset
          end const[0, int8]
          } [packed]
        why: a device and a number
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$linear.target_type
        value: string[dm_linear_types, 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$linear.payload
        value: dm_args_linear
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_devs_types
        value: dm_devs_types = "snapshot-origin", "zoned", "log-writes"
        why: targets that take only devices
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: declare
        name: dm_args_devs
        value: |-
          dm_args_devs {
          devs array[stringnoz[dm_dev_words], 1:2]
          end const[0, int8]
          } [packed]
        why: one or two devices
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$devs.target_type
        value: string[dm_devs_types, 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$devs.payload
        value: dm_args_devs
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_sized_types
        value: dm_sized_types = "delay", "dust", "ebs"
        why: targets that take a device, an offset and a number
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: declare
        name: dm_dev_offset_number
        value: |-
          dm_dev_offset_number {
          dev dm_dev_offset
          number stringnoz[dm_number_words]
          } [packed]
        why: with a delay or a block size
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_sized
        value: |-
          dm_args_sized {
          classes array[dm_dev_offset_number, 1:3]
          end const[0, int8]
          } [packed]
        why: delay takes up to three of them
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$sized.target_type
        value: string[dm_sized_types, 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$sized.payload
        value: dm_args_sized
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_flakey_features
        value: dm_flakey_features = "0", "1 drop_writes", "1 error_writes", "1 error_reads", "5 corrupt_bio_byte 1 r 1 0", "5 corrupt_bio_byte 32 w 1 0", "2 random_read_corrupt 500000000", "2 random_write_corrupt 500000000"
        why: counted features
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_flakey
        value: |-
          dm_args_flakey {
          dev dm_dev_offset
          up stringnoz[dm_number_words]
          down stringnoz[dm_number_words]
          features string[dm_flakey_features]
          } [packed]
        why: device, intervals and features
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$flakey.target_type
        value: string["flakey", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$flakey.payload
        value: dm_args_flakey
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_pair_types
        value: dm_pair_types = "striped"
        why: the stripe target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: declare
        name: dm_args_striped
        value: |-
          dm_args_striped {
          count fmt[dec, int32[1:2]]
          sp stringnoz[" "]
          chunk stringnoz[dm_chunk_words]
          stripes array[dm_dev_offset, 1:2]
          end const[0, int8]
          } [packed]
        why: count, chunk size and stripes
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$striped.target_type
        value: string[dm_pair_types, 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$striped.payload
        value: dm_args_striped
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_counted_types
        value: dm_counted_types = "unstriped", "switch"
        why: targets that take three numbers and then devices
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: declare
        name: dm_args_counted
        value: |-
          dm_args_counted {
          count fmt[dec, int32[1:2]]
          sp stringnoz[" "]
          chunk stringnoz[dm_chunk_words]
          zero stringnoz["0 "]
          devs array[dm_dev_offset, 1:2]
          end const[0, int8]
          } [packed]
        why: count, size, stripe or option count, and devices
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$counted.target_type
        value: string[dm_counted_types, 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$counted.payload
        value: dm_args_counted
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_crypt_ciphers
        value: dm_crypt_ciphers = "aes-xts-plain64 ", "aes-cbc-essiv:sha256 ", "aes-cbc-plain ", "aes-cbc-benbi ", "aes-cbc-null ", "aes-cbc-lmk ", "aes-cbc-eboiv ", "aes-ecb ", "capi:xts(aes)-plain64 "
        why: cipher specifications
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_crypt_options
        value: dm_crypt_options = "", "1 allow_discards", "1 same_cpu_crypt", "1 submit_from_crypt_cpus", "2 no_read_workqueue no_write_workqueue", "2 sector_size:4096 iv_large_sectors"
        why: counted options
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_crypt
        value: |-
          dm_args_crypt {
          cipher stringnoz[dm_crypt_ciphers]
          key stringnoz["000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f "]
          iv_offset stringnoz[dm_offset_words]
          dev dm_dev_offset
          options string[dm_crypt_options]
          } [packed]
        why: cipher, key, IV offset, device and options
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$crypt.target_type
        value: string["crypt", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$crypt.payload
        value: dm_args_crypt
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_snapshot_tails
        value: dm_snapshot_tails = "P 8", "PO 8", "N 8", "P 64", "N 8 1 discard_zeroes_cow", "P 8 2 discard_zeroes_cow discard_passdown_origin"
        why: store type, chunk size and features
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_snapshot
        value: |-
          dm_args_snapshot {
          devs array[stringnoz[dm_dev_words], 2]
          tail string[dm_snapshot_tails]
          } [packed]
        why: origin and COW device first
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$snapshot.target_type
        value: string["snapshot", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$snapshot.payload
        value: dm_args_snapshot
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_pool_types
        value: dm_pool_types = "thin-pool", "era"
        why: targets with a metadata and a data device
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: declare
        name: dm_pool_tails
        value: dm_pool_tails = "8", "128", "128 0", "128 8 1 skip_block_zeroing", "128 0 1 ignore_discard", "128 0 1 no_discard_passdown", "128 0 1 read_only", "128 0 1 error_if_no_space"
        why: block size, and for a pool its low water mark and features
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_pool
        value: |-
          dm_args_pool {
          devs array[stringnoz[dm_dev_words], 2]
          tail string[dm_pool_tails]
          } [packed]
        why: two devices first
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$pool.target_type
        value: string[dm_pool_types, 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$pool.payload
        value: dm_args_pool
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_cache_types
        value: dm_cache_types = "cache", "clone"
        why: targets with three devices
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: declare
        name: dm_cache_tails
        value: dm_cache_tails = "8", "8 1 no_hydration", "8 1 no_discard_passdown 2 hydration_threshold 2", "64 0 default 0", "64 1 writethrough smq 0", "128 1 passthrough smq 0", "64 2 metadata2 writeback cleaner 0"
        why: block size, features and policy
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_cache
        value: |-
          dm_args_cache {
          devs array[stringnoz[dm_dev_words], 3]
          tail string[dm_cache_tails]
          } [packed]
        why: three devices first
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$cache.target_type
        value: string[dm_cache_types, 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$cache.payload
        value: dm_args_cache
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_integrity_tails
        value: dm_integrity_tails = "4 J 0", "4 D 0", "4 R 0", "- J 1 internal_hash:crc32c", "- B 1 internal_hash:crc32c", "- D 2 internal_hash:sha256 recalculate", "- J 2 internal_hash:crc32c allow_discards", "8 J 1 block_size:4096"
        why: tag size, mode and options
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_integrity
        value: |-
          dm_args_integrity {
          dev dm_dev_offset
          tail string[dm_integrity_tails]
          } [packed]
        why: a device and an offset first
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$integrity.target_type
        value: string["integrity", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$integrity.payload
        value: dm_args_integrity
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_mirror_logs
        value: dm_mirror_logs = "core 1 64 2 ", "core 2 8 nosync 2 ", "core 2 64 sync 2 ", "disk 2 1:3 64 2 "
        why: the log and the number of mirrors
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_mirror_features
        value: dm_mirror_features = "", "1 handle_errors", "2 handle_errors keep_log"
        why: counted features
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_mirror
        value: |-
          dm_args_mirror {
          log stringnoz[dm_mirror_logs]
          mirrors array[dm_dev_offset, 2]
          features string[dm_mirror_features]
          } [packed]
        why: log, mirrors and features
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$mirror.target_type
        value: string["mirror", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$mirror.payload
        value: dm_args_mirror
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_multipath_features
        value: dm_multipath_features = "0 ", "1 queue_if_no_path ", "2 queue_mode bio ", "3 queue_if_no_path queue_mode bio "
        why: counted features
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_multipath_groups
        value: dm_multipath_groups = "0 1 1 round-robin 0 1 0 ", "0 1 1 queue-length 0 1 0 ", "0 1 1 service-time 0 1 0 "
        why: no handler, one group, a selector and one path
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_multipath
        value: |-
          dm_args_multipath {
          features stringnoz[dm_multipath_features]
          group stringnoz[dm_multipath_groups]
          path string[dm_dev_words]
          } [packed]
        why: features, group and path
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$multipath.target_type
        value: string["multipath", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$multipath.payload
        value: dm_args_multipath
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_raid_heads
        value: dm_raid_heads = "raid0 1 8 ", "raid1 1 0 ", "raid1 2 0 nosync ", "raid10 1 8 ", "raid4 1 8 ", "raid5_ls 1 8 ", "raid6_zr 1 8 "
        why: level and counted parameters
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_raid_member
        value: |-
          dm_raid_member {
          meta stringnoz["- "]
          data stringnoz[dm_dev_words]
          } [packed]
        why: no metadata device, and a data device
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_raid
        value: |-
          dm_args_raid {
          head stringnoz[dm_raid_heads]
          count fmt[dec, int32[2:4]]
          sp stringnoz[" "]
          members array[dm_raid_member, 2:4]
          end const[0, int8]
          } [packed]
        why: level, count and members
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$raid.target_type
        value: string["raid", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$raid.payload
        value: dm_args_raid
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_verity_options
        value: dm_verity_options = "", "1 ignore_corruption", "1 ignore_zero_blocks", "1 check_at_most_once", "1 try_verify_in_tasklet"
        why: counted options
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_verity
        value: |-
          dm_args_verity {
          version stringnoz["1 "]
          devs array[stringnoz[dm_dev_words], 2]
          layout stringnoz["4096 4096 256 1 sha256 "]
          digest stringnoz["000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f - "]
          options string[dm_verity_options]
          } [packed]
        why: version, devices, layout, digest, salt and options
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$verity.target_type
        value: string["verity", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$verity.payload
        value: dm_args_verity
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_writecache_tails
        value: dm_writecache_tails = "512 0", "4096 0", "4096 1 cleaner", "4096 4 high_watermark 60 low_watermark 10", "4096 2 max_age 10", "4096 1 metadata_only"
        why: block size and options
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_args_writecache
        value: |-
          dm_args_writecache {
          mode stringnoz["s "]
          devs array[stringnoz[dm_dev_words], 2]
          tail string[dm_writecache_tails]
          } [packed]
        why: mode, origin and cache device
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_target_spec$writecache.target_type
        value: string["writecache", 16]
        why: selects the target
        code: drivers/md/dm-table.c dm_table_add_target 631be769
      - kind: set
        name: dm_target_spec$writecache.payload
        value: dm_args_writecache
        why: its arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: declare
        name: dm_target_specs
        value: |-
          dm_target_specs [
          bare dm_target_spec$bare
          linear dm_target_spec$linear
          devs dm_target_spec$devs
          sized dm_target_spec$sized
          flakey dm_target_spec$flakey
          striped dm_target_spec$striped
          counted dm_target_spec$counted
          crypt dm_target_spec$crypt
          snapshot dm_target_spec$snapshot
          pool dm_target_spec$pool
          cache dm_target_spec$cache
          integrity dm_target_spec$integrity
          mirror dm_target_spec$mirror
          multipath dm_target_spec$multipath
          raid dm_target_spec$raid
          verity dm_target_spec$verity
          writecache dm_target_spec$writecache
          any dm_target_spec
          ] [varlen]
        why: the target type decides the arguments
        code: drivers/md/dm-table.c dm_table_add_target 2e73fcff
      - kind: set
        name: dm_ioctl_table_load.payload
        value: array[dm_target_specs, 1:2]
        why: each spec adds a target
        code: drivers/md/dm-ioctl.c populate_table f1ac5705
      - kind: declare
        name: dm_message_commands
        value: dm_message_commands = "@cancel_deferred_remove ", "@stats_list ", "@stats_list syz ", "@stats_print ", "@stats_print_clear ", "@stats_clear ", "@stats_delete ", "@stats_set_aux ", "create_thin ", "create_snap ", "delete ", "set_transaction_id ", "reserve_metadata_snap ", "release_metadata_snap ", "key wipe ", "key set 000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f ", "queue_if_no_path ", "fail_if_no_path ", "fail_path ", "reinstate_path ", "disable_group ", "enable_group ", "switch_group ", "checkpoint ", "take_metadata_snap ", "drop_metadata_snap ", "addbadblock ", "removebadblock ", "queryblock ", "countbadblocks ", "clearbadblocks ", "listbadblocks ", "enable ", "disable ", "quiet ", "mark ", "flush ", "flush_on_suspend ", "cleaner ", "clear_stats ", "enable_hydration ", "disable_hydration ", "hydration_threshold ", "hydration_batch_size ", "migration_threshold ", "invalidate_cblocks ", "set_region_mappings 0:0 ", "idle ", "frozen ", "resync ", "recover ", "check ", "repair ", "reclaim "
        why: messages of the core and of the targets
        code: drivers/md/dm-ioctl.c target_message 48d19edb
      - kind: declare
        name: dm_message_arg
        value: |-
          dm_message_arg [
          number stringnoz[dm_number_words]
          dev stringnoz[dm_dev_words]
          ] [varlen]
        why: an argument of a message
        code: drivers/md/dm-ioctl.c target_message 4702c03e
      - kind: declare
        name: dm_message_command
        value: |-
          dm_message_command {
          command stringnoz[dm_message_commands]
          args array[dm_message_arg, 0:3]
          end const[0, int8]
          } [packed]
        why: a command and its arguments
        code: drivers/md/dm-ioctl.c target_message 4702c03e
      - kind: declare
        name: dm_stats_ranges
        value: dm_stats_ranges = "- ", "0+8 ", "0+2048 ", "128+128 "
        why: the whole device, or start and length
        code: drivers/md/dm-stats.c dm_stats_list 72a7590f
      - kind: declare
        name: dm_stats_steps
        value: dm_stats_steps = "/1 ", "/4 ", "8 ", "128 "
        why: a number of areas or their size
        code: drivers/md/dm-stats.c dm_stats_list 72a7590f
      - kind: declare
        name: dm_stats_tails
        value: dm_stats_tails = "", "syz", "0 syz aux", "1 precise_timestamps", "1 histogram:1,10,100 syz", "2 precise_timestamps histogram:1,2 syz aux"
        why: features, program id and aux data
        code: drivers/md/dm-stats.c dm_stats_list 0b73561c
      - kind: declare
        name: dm_message_stats_create
        value: |-
          dm_message_stats_create {
          command stringnoz["@stats_create "]
          range stringnoz[dm_stats_ranges]
          step stringnoz[dm_stats_steps]
          tail string[dm_stats_tails]
          } [packed]
        why: makes a statistics region
        code: drivers/md/dm-ioctl.c target_message 5bc83054
      - kind: declare
        name: dm_stats_commands
        value: dm_stats_commands = "@stats_print ", "@stats_print_clear ", "@stats_clear ", "@stats_delete ", "@stats_set_aux "
        why: messages that take a region's id
        code: drivers/md/dm-stats.c dm_stats_print d07ac4b1
      - kind: declare
        name: dm_message_stats_region
        value: |-
          dm_message_stats_region {
          command stringnoz[dm_stats_commands]
          id fmt[dec, int32[0:1]]
          sp stringnoz[" "]
          args array[stringnoz[dm_number_words], 0:2]
          end const[0, int8]
          } [packed]
        why: the region is looked up by id
        code: drivers/md/dm-stats.c dm_stats_print d07ac4b1
      - kind: declare
        name: dm_message_text
        value: |-
          dm_message_text [
          command dm_message_command
          stats_create dm_message_stats_create
          stats_region dm_message_stats_region
          any string
          ] [varlen]
        why: the kinds of message
        code: drivers/md/dm-ioctl.c target_message 5bc83054
      - kind: declare
        name: dm_message_buffer
        value: |-
          dm_message_buffer {
          text dm_message_text
          room dm_result_room
          } [packed]
        why: the same buffer takes the result
        code: drivers/md/dm-ioctl.c target_message ea99eba3
      - kind: set
        name: dm_target_msg.message
        value: dm_message_buffer
        why: split into words
        code: drivers/md/dm-ioctl.c target_message 4702c03e
