# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: _ctl_fops
    units: [drivers/md/dm-ioctl.c]
    statements:
      - kind: path
        value: /dev/mapper/control
        why: nodename is DM_DIR/DM_CONTROL_NODE
        code: drivers/md/dm-ioctl.c _dm_misc 2def390b
      - kind: call
        name: ioctl
        value: DM_VERSION
        why: compares its number
        code: drivers/md/dm-ioctl.c ctl_ioctl b7192b83
      - kind: call
        name: ioctl
        value: DM_REMOVE_ALL
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl e964777d
      - kind: call
        name: ioctl
        value: DM_LIST_DEVICES
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl e76f3aac
      - kind: call
        name: ioctl
        value: DM_DEV_CREATE
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl d2a45eea
      - kind: call
        name: ioctl
        value: DM_DEV_REMOVE
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl 67b0e7e7
      - kind: call
        name: ioctl
        value: DM_DEV_RENAME
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl 2f207637
      - kind: call
        name: ioctl
        value: DM_DEV_SUSPEND
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl 0d1dee72
      - kind: call
        name: ioctl
        value: DM_DEV_STATUS
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl 932d89d2
      - kind: call
        name: ioctl
        value: DM_DEV_WAIT
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl 09e8f9f1
      - kind: call
        name: ioctl
        value: DM_TABLE_LOAD
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl de7916a8
      - kind: call
        name: ioctl
        value: DM_TABLE_CLEAR
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl ee0e8389
      - kind: call
        name: ioctl
        value: DM_TABLE_DEPS
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl f84472f4
      - kind: call
        name: ioctl
        value: DM_TABLE_STATUS
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl e4a07ce3
      - kind: call
        name: ioctl
        value: DM_LIST_VERSIONS
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl bc255e5a
      - kind: call
        name: ioctl
        value: DM_TARGET_MSG
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl 852b029e
      - kind: call
        name: ioctl
        value: DM_DEV_SET_GEOMETRY
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl daab8736
      - kind: call
        name: ioctl
        value: DM_DEV_ARM_POLL
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl 118590e5
      - kind: call
        name: ioctl
        value: DM_GET_TARGET_VERSION
        why: has a row in the table
        code: drivers/md/dm-ioctl.c lookup_ioctl 661d5dcd
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: dm_blk_ioctl
    units: [drivers/md/dm.c]
    statements:
      - kind: path
        value: /dev/dm-#
        why: names the disk
        code: drivers/md/dm.c alloc_dev b02984de
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$DM_VERSION, ioctl$DM_REMOVE_ALL, ioctl$DM_LIST_DEVICES, ioctl$DM_DEV_CREATE, ioctl$DM_DEV_REMOVE, ioctl$DM_DEV_RENAME, ioctl$DM_DEV_SUSPEND, ioctl$DM_DEV_STATUS, ioctl$DM_DEV_WAIT, ioctl$DM_TABLE_LOAD, ioctl$DM_TABLE_CLEAR, ioctl$DM_TABLE_DEPS, ioctl$DM_TABLE_STATUS, ioctl$DM_LIST_VERSIONS, ioctl$DM_TARGET_MSG]
    layout: e3b0c442
    units: [drivers/md/dm-ioctl.c, drivers/md/dm-stats.c, drivers/md/dm-stripe.c, drivers/md/dm-crypt.c, drivers/md/dm-snap.c, drivers/md/dm-flakey.c]
    statements:
      - kind: declare
        name: dm_version
        value: |-
          dm_version {
          major const[DM_VERSION_MAJOR, int32]
          minor const[0, int32]
          patch const[0, int32]
          }
        why: the major must match, and an older minor is accepted
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 5cf2fd0a
      - kind: declare
        name: dm_flags
        value: dm_flags = DM_READONLY_FLAG, DM_SUSPEND_FLAG, DM_PERSISTENT_DEV_FLAG, DM_STATUS_TABLE_FLAG, DM_SKIP_BDGET_FLAG, DM_SKIP_LOCKFS_FLAG, DM_NOFLUSH_FLAG, DM_QUERY_INACTIVE_TABLE_FLAG, DM_UUID_FLAG, DM_SECURE_DATA_FLAG, DM_DEFERRED_REMOVE, DM_IMA_MEASUREMENT_FLAG
        why: the input flags
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 15f7dbb5
      - kind: declare
        name: dm_names
        value: dm_names = "syz0", "syz1", "syz2"
        why: devices are made and found by name
        code: drivers/md/dm-ioctl.c dev_create 4814b4f2
      - kind: declare
        name: dm_uuids
        value: dm_uuids = "", "syz0", "syz1", "syz2"
        why: the uuid is optional
        code: drivers/md/dm-ioctl.c dev_create 4814b4f2
      - kind: declare
        name: dm_devs
        value: dm_devs = 0xfc00, 0xfc01, 0xfc02, 0xfd00, 0xfd01, 0xfd02, 0xfe00, 0xfe01, 0xfe02
        why: an encoded device number with a likely major and a small minor
        code: drivers/md/dm-ioctl.c dev_create dafb8c7e
      - kind: declare
        name: dm_sectors
        value: dm_sectors = 0, 8, 0x80, 0x800
        why: a sector within a table
        code: drivers/md/dm-ioctl.c target_message 0d9ebb5c
      - kind: declare
        name: dm_lengths
        value: dm_lengths = 8, 0x80, 0x800, 0x2000
        why: lengths of targets, which meet the next one's start
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_ioctl
        value: |-
          dm_ioctl {
          version dm_version
          data_size bytesize[parent, int32]
          data_start offsetof[payload, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr int32[0:3]
          padding const[0, int32]
          dev const[0, int64]
          name string[dm_names, 128]
          uuid array[const[0, int8], 129]
          data array[const[0, int8], 7]
          payload array[const[0, int64], 0:256]
          }
        why: lookup by name, with room for the result
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 1092bd23
      - kind: declare
        name: dm_ioctl$uuid
        value: |-
          dm_ioctl$uuid {
          version dm_version
          data_size bytesize[parent, int32]
          data_start offsetof[payload, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr int32[0:3]
          padding const[0, int32]
          dev const[0, int64]
          name array[const[0, int8], 128]
          uuid string[dm_uuids, 129]
          data array[const[0, int8], 7]
          payload array[const[0, int64], 0:256]
          }
        why: lookup by uuid
        code: include/uapi/linux/dm-ioctl.h - 1efa4127
      - kind: declare
        name: dm_ioctl$dev
        value: |-
          dm_ioctl$dev {
          version dm_version
          data_size bytesize[parent, int32]
          data_start offsetof[payload, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr int32[0:3]
          padding const[0, int32]
          dev flags[dm_devs, int64]
          name array[const[0, int8], 128]
          uuid array[const[0, int8], 129]
          data array[const[0, int8], 7]
          payload array[const[0, int64], 0:256]
          }
        why: lookup by device number
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 48426660
      - kind: declare
        name: dm_lookup
        value: |-
          dm_lookup [
          by_uuid dm_ioctl$uuid
          by_dev dm_ioctl$dev
          by_name dm_ioctl
          ] [varlen]
        why: a device is found by exactly one of these
        code: drivers/md/dm-ioctl.c dev_remove 5d7da072
      - kind: declare
        name: dm_ioctl$create
        value: |-
          dm_ioctl$create {
          version dm_version
          data_size bytesize[parent, int32]
          data_start const[0, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr const[0, int32]
          padding const[0, int32]
          dev flags[dm_devs, int64]
          name string[dm_names, 128]
          uuid string[dm_uuids, 129]
          data array[const[0, int8], 7]
          }
        why: a name, an optional uuid and a minor
        code: drivers/md/dm-ioctl.c dev_create 4814b4f2
      - kind: declare
        name: dm_ioctl$rename
        value: |-
          dm_ioctl$rename {
          version dm_version
          data_size bytesize[parent, int32]
          data_start offsetof[payload, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr int32
          padding const[0, int32]
          dev const[0, int64]
          name string[dm_names, 128]
          uuid array[const[0, int8], 129]
          data array[const[0, int8], 7]
          payload string[dm_names]
          }
        why: the new name or uuid is at data_start
        code: drivers/md/dm-ioctl.c dev_rename 5c0ce062
      - kind: declare
        name: dm_backing_devs
        value: dm_backing_devs = "7:0 ", "7:1 ", "1:0 ", "1:1 ", "/dev/loop0 ", "/dev/ram0 ", "/dev/nullb0 "
        why: block devices that targets open
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_number_word
        value: |-
          dm_number_word {
          value fmt[dec, int32[0:64]]
          space const[0x20, int8]
          } [packed]
        why: arguments are split at spaces
        code: drivers/md/dm-ioctl.c target_message 4702c03e
      - kind: declare
        name: dm_dev_offset
        value: |-
          dm_dev_offset {
          dev stringnoz[dm_backing_devs]
          offset dm_number_word
          } [packed]
        why: a device and an offset in it
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_keywords
        value: dm_keywords = "- ", "0 ", "1 ", "2 ", "8 ", "128 ", "512 ", "4096 ", "P ", "PO ", "N ", "J ", "D ", "p ", "s ", "core ", "disk ", "nosync ", "round-robin ", "queue-length ", "service-time ", "default ", "smq ", "writeback ", "writethrough ", "raid0 ", "raid1 ", "sha256 ", "drop_writes ", "error_writes ", "allow_discards "
        why: words in the arguments of targets
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_word
        value: |-
          dm_word [
          dev stringnoz[dm_backing_devs]
          number dm_number_word
          keyword stringnoz[dm_keywords]
          ] [varlen]
        why: one argument of a target
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_target_names
        value: dm_target_names = "linear", "striped", "error", "zero", "crypt", "delay", "flakey", "snapshot", "snapshot-origin", "snapshot-merge", "mirror", "raid", "multipath", "thin-pool", "thin", "cache", "writecache", "clone", "verity", "integrity", "zoned", "era", "switch", "log-writes", "dust", "ebs", "unstriped"
        why: target types have names
        code: drivers/md/dm-ioctl.c table_load 4e2a1496
      - kind: declare
        name: dm_plain_target_names
        value: dm_plain_target_names = "error", "zero"
        why: targets without arguments
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_dev_target_names
        value: dm_dev_target_names = "linear", "delay", "flakey", "dust", "ebs"
        why: targets that start with a device and an offset
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_target_spec
        value: |-
          dm_target_spec {
          sector_start flags[dm_sectors, int64]
          length flags[dm_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string[dm_target_names, 16]
          args array[dm_word, 0:12]
          end const[0, int8]
          } [packed, align[8]]
        why: a target, followed by its arguments
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_target_spec$plain
        value: |-
          dm_target_spec$plain {
          sector_start const[0, int64]
          length flags[dm_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string[dm_plain_target_names, 16]
          end const[0, int8]
          } [packed, align[8]]
        why: a first target without arguments
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_target_spec$dev
        value: |-
          dm_target_spec$dev {
          sector_start const[0, int64]
          length flags[dm_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string[dm_dev_target_names, 16]
          backing dm_dev_offset
          args array[dm_number_word, 0:2]
          end const[0, int8]
          } [packed, align[8]]
        why: a first target on one device
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: declare
        name: dm_targets
        value: |-
          dm_targets [
          plain dm_target_spec$plain
          dev dm_target_spec$dev
          striped dm_target_spec$striped
          crypt dm_target_spec$crypt
          snapshot dm_target_spec$snapshot
          origin dm_target_spec$origin
          flakey dm_target_spec$flakey
          any dm_target_spec
          ] [varlen]
        why: the type decides the arguments
        code: drivers/md/dm-ioctl.c populate_table f1ac5705
      - kind: declare
        name: dm_message_verbs
        value: dm_message_verbs = "@cancel_deferred_remove ", "@stats_create ", "@stats_create - /", "@stats_create - ", "@stats_delete ", "@stats_clear ", "@stats_list ", "@stats_print ", "@stats_print_clear ", "@stats_set_aux ", "key wipe ", "key set ", "create_thin ", "create_snap ", "delete ", "set_transaction_id ", "reserve_metadata_snap ", "release_metadata_snap ", "queue_if_no_path ", "fail_if_no_path ", "fail_path ", "reinstate_path ", "switch_group ", "flush "
        why: messages for the device, or else for the target
        code: drivers/md/dm-ioctl.c target_message 5bc83054
      - kind: declare
        name: dm_target_msg
        value: |-
          dm_target_msg {
          sector flags[dm_sectors, int64]
          message dm_message_text
          } [packed]
        why: the layout
        code: include/uapi/linux/dm-ioctl.h dm_target_msg d5e565a5
      - kind: declare
        name: dm_message_text
        value: |-
          dm_message_text {
          body dm_message_body
          end const[0, int8]
          } [packed]
        why: the message ends with a zero
        code: drivers/md/dm-ioctl.c target_message 8f6db347
      - kind: declare
        name: dm_message_payload
        value: |-
          dm_message_payload {
          msg dm_target_msg
          room array[const[0, int8], 0:1024]
          } [packed]
        why: the result is written to the same buffer
        code: drivers/md/dm-ioctl.c target_message ea99eba3
      - kind: declare
        name: dm_ioctl$msg
        value: |-
          dm_ioctl$msg {
          version dm_version
          data_size bytesize[parent, int32]
          data_start offsetof[payload, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr const[0, int32]
          padding const[0, int32]
          dev const[0, int64]
          name string[dm_names, 128]
          uuid array[const[0, int8], 129]
          data array[const[0, int8], 7]
          payload dm_message_payload
          }
        why: the message is at data_start
        code: drivers/md/dm-ioctl.c target_message f6faf791
      - kind: set
        name: ioctl$DM_VERSION
        value: ptr[inout, dm_ioctl]
        why: only the version is used
        code: drivers/md/dm-ioctl.c ctl_ioctl b7192b83
      - kind: set
        name: ioctl$DM_REMOVE_ALL
        value: ptr[inout, dm_ioctl]
        why: only the flags are used
        code: drivers/md/dm-ioctl.c remove_all 126ffd59
      - kind: set
        name: ioctl$DM_LIST_DEVICES
        value: ptr[inout, dm_lookup]
        why: filtered by name or uuid
        code: drivers/md/dm-ioctl.c list_devices e7df8c92
      - kind: set
        name: ioctl$DM_DEV_CREATE
        value: ptr[inout, dm_ioctl$create]
        why: makes a named device
        code: drivers/md/dm-ioctl.c dev_create 4814b4f2
      - kind: set
        name: ioctl$DM_DEV_REMOVE
        value: ptr[inout, dm_lookup]
        why: looks the device up
        code: drivers/md/dm-ioctl.c dev_remove 5d7da072
      - kind: set
        name: ioctl$DM_DEV_RENAME
        value: ptr[inout, dm_ioctl$rename]
        why: takes the old and the new name
        code: drivers/md/dm-ioctl.c dev_rename 2028b283
      - kind: set
        name: ioctl$DM_DEV_SUSPEND
        value: ptr[inout, dm_lookup]
        why: suspends or resumes a device
        code: drivers/md/dm-ioctl.c dev_suspend a33a5f0d
      - kind: set
        name: ioctl$DM_DEV_STATUS
        value: ptr[inout, dm_lookup]
        why: looks the device up
        code: drivers/md/dm-ioctl.c dev_status b6ce2814
      - kind: set
        name: ioctl$DM_DEV_WAIT
        value: ptr[inout, dm_lookup]
        why: looks the device up
        code: drivers/md/dm-ioctl.c dev_wait b6ce2814
      - kind: set
        name: ioctl$DM_TABLE_LOAD
        value: ptr[inout, dm_ioctl$load]
        why: the targets are parsed
        code: drivers/md/dm-ioctl.c table_load 2480f3e8
      - kind: set
        name: ioctl$DM_TABLE_CLEAR
        value: ptr[inout, dm_lookup]
        why: looks the device up
        code: drivers/md/dm-ioctl.c table_clear 5d7da072
      - kind: set
        name: ioctl$DM_TABLE_DEPS
        value: ptr[inout, dm_lookup]
        why: looks the device up
        code: drivers/md/dm-ioctl.c table_deps b6ce2814
      - kind: set
        name: ioctl$DM_TABLE_STATUS
        value: ptr[inout, dm_lookup]
        why: looks the device up
        code: drivers/md/dm-ioctl.c table_status b6ce2814
      - kind: set
        name: ioctl$DM_LIST_VERSIONS
        value: ptr[inout, dm_ioctl]
        why: needs only room for the result
        code: drivers/md/dm-ioctl.c list_versions acd66240
      - kind: set
        name: ioctl$DM_TARGET_MSG
        value: ptr[inout, dm_ioctl$msg]
        why: a message follows
        code: drivers/md/dm-ioctl.c target_message f6faf791
      - kind: declare
        name: dm_chunk_words
        value: dm_chunk_words = "1 ", "2 ", "4 ", "8 ", "16 ", "32 ", "128 "
        why: a chunk size must divide the length
        code: drivers/md/dm-stripe.c stripe_ctr 71ea5fe5
      - kind: declare
        name: dm_offset_words
        value: dm_offset_words = "0 ", "1 ", "8 ", "128 "
        why: an offset, mostly aligned to the sector size
        code: drivers/md/dm-crypt.c crypt_ctr 69ee56f3
      - kind: declare
        name: dm_target_spec$striped
        value: |-
          dm_target_spec$striped {
          sector_start const[0, int64]
          length flags[dm_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string["striped", 16]
          args dm_stripe_args
          end const[0, int8]
          } [packed, align[8]]
        why: the striped target
        code: drivers/md/dm-stripe.c stripe_ctr 00b039ef
      - kind: declare
        name: dm_crypt_ciphers
        value: dm_crypt_ciphers = "aes-xts-plain64 ", "aes-xts-plain64be ", "aes-cbc-plain ", "aes-cbc-essiv:sha256 ", "aes-cbc-benbi ", "aes-cbc-null ", "aes-cbc-lmk ", "aes-cbc-tcw ", "aes-cbc-eboiv ", "aes-cbc-elephant ", "aes:2-cbc-plain64 ", "aes-ecb ", "serpent-xts-plain64 ", "twofish-cbc-plain ", "cipher_null-ecb ", "capi:xts(aes)-plain64 ", "capi:cbc(aes)-essiv:sha256 ", "capi:gcm(aes)-random ", "capi:authenc(hmac(sha256),xts(aes))-random "
        why: the first argument names the cipher
        code: drivers/md/dm-crypt.c crypt_ctr 518ec90f
      - kind: declare
        name: dm_crypt_keys
        value: dm_crypt_keys = "- ", "000102030405060708090a0b0c0d0e0f ", "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f ", "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f ", "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f ", ":32:user:syz ", ":32:logon:syz:0 "
        why: the second argument is a key in hex, or names one
        code: drivers/md/dm-crypt.c crypt_ctr 01acc24d
      - kind: declare
        name: dm_crypt_option_words
        value: dm_crypt_option_words = "allow_discards ", "same_cpu_crypt ", "high_priority ", "submit_from_crypt_cpus ", "no_read_workqueue ", "no_write_workqueue ", "iv_large_sectors ", "sector_size:512 ", "sector_size:1024 ", "sector_size:4096 ", "integrity:28:aead ", "integrity:16:none "
        why: the optional parameters
        code: drivers/md/dm-crypt.c crypt_ctr 0c32ca5b
      - kind: declare
        name: dm_target_spec$crypt
        value: |-
          dm_target_spec$crypt {
          sector_start const[0, int64]
          length flags[dm_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string["crypt", 16]
          args dm_crypt_args
          end const[0, int8]
          } [packed, align[8]]
        why: the crypt target
        code: drivers/md/dm-crypt.c crypt_ctr 338d6480
      - kind: declare
        name: dm_snapshot_names
        value: dm_snapshot_names = "snapshot", "snapshot-merge"
        why: both use this constructor
        code: drivers/md/dm-snap.c snapshot_ctr 993291ba
      - kind: declare
        name: dm_snapshot_stores
        value: dm_snapshot_stores = "P ", "PO ", "N "
        why: a persistent or transient store
        code: drivers/md/dm-snap.c snapshot_ctr 843c314e
      - kind: declare
        name: dm_snapshot_features
        value: dm_snapshot_features = "0", "1 discard_zeroes_cow", "2 discard_zeroes_cow discard_passdown_origin"
        why: counted features follow the four arguments
        code: drivers/md/dm-snap.c snapshot_ctr 87a9a8d8
      - kind: declare
        name: dm_target_spec$snapshot
        value: |-
          dm_target_spec$snapshot {
          sector_start const[0, int64]
          length flags[dm_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string[dm_snapshot_names, 16]
          origin stringnoz[dm_backing_devs]
          cow stringnoz[dm_backing_devs]
          store stringnoz[dm_snapshot_stores]
          chunk stringnoz[dm_chunk_words]
          features string[dm_snapshot_features]
          } [packed, align[8]]
        why: origin, COW device, store and chunk size
        code: drivers/md/dm-snap.c snapshot_ctr 58016bae
      - kind: declare
        name: dm_target_spec$origin
        value: |-
          dm_target_spec$origin {
          sector_start const[0, int64]
          length flags[dm_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string["snapshot-origin", 16]
          origin stringnoz[dm_backing_devs]
          end const[0, int8]
          } [packed, align[8]]
        why: the origin that snapshots are registered with
        code: drivers/md/dm-snap.c snapshot_ctr 3ff7a379
      - kind: declare
        name: dm_flakey_features
        value: dm_flakey_features = "0", "1 error_reads", "1 drop_writes", "1 error_writes", "2 error_reads drop_writes", "5 corrupt_bio_byte 1 r 1 0", "5 corrupt_bio_byte 32 w 255 0", "2 random_read_corrupt 500000000", "2 random_write_corrupt 500000000"
        why: counted features
        code: drivers/md/dm-flakey.c flakey_ctr 4f048562
      - kind: declare
        name: dm_target_spec$flakey
        value: |-
          dm_target_spec$flakey {
          sector_start const[0, int64]
          length flags[dm_lengths, int64]
          status const[0, int32]
          next bytesize[parent, int32]
          target_type string["flakey", 16]
          backing dm_dev_offset
          up dm_number_word
          down dm_number_word
          features string[dm_flakey_features]
          } [packed, align[8]]
        why: a device, an offset and two intervals
        code: drivers/md/dm-flakey.c flakey_ctr 58016bae
      - kind: declare
        name: dm_stats_span
        value: |-
          dm_stats_span {
          start fmt[dec, int32[0:128]]
          plus stringnoz["+"]
          length fmt[dec, int32[1:8192]]
          } [packed]
        why: start+length
        code: drivers/md/dm-stats.c message_stats_create 25bed8ed
      - kind: declare
        name: dm_stats_range
        value: |-
          dm_stats_range [
          whole stringnoz["-"]
          span dm_stats_span
          ] [varlen]
        why: the whole device or a part
        code: drivers/md/dm-stats.c message_stats_create 26edcb3b
      - kind: declare
        name: dm_stats_step_prefixes
        value: dm_stats_step_prefixes = " ", " /"
        why: a step, or a divisor after a slash
        code: drivers/md/dm-stats.c message_stats_create 2151f124
      - kind: declare
        name: dm_stats_features
        value: dm_stats_features = " ", " 0 ", " 1 precise_timestamps ", " 1 histogram:1 ", " 1 histogram:1,10,100 ", " 2 precise_timestamps histogram:1000,100000,10000000 "
        why: optional counted features
        code: drivers/md/dm-stats.c message_stats_create 305c18da
      - kind: declare
        name: dm_stats_labels
        value: dm_stats_labels = "- ", "syz0 ", "syz1 "
        why: a program id or auxiliary data
        code: drivers/md/dm-stats.c message_stats_create aded998a
      - kind: declare
        name: dm_stats_create_text
        value: |-
          dm_stats_create_text {
          verb stringnoz["@stats_create "]
          range dm_stats_range
          prefix stringnoz[dm_stats_step_prefixes]
          step fmt[dec, int32[1:128]]
          features stringnoz[dm_stats_features]
          labels array[stringnoz[dm_stats_labels], 0:2]
          } [packed]
        why: the input format
        code: drivers/md/dm-stats.c message_stats_create c5260e14
      - kind: declare
        name: dm_stats_ids
        value: dm_stats_ids = "0 ", "1 ", "2 "
        why: regions get small ids
        code: drivers/md/dm-stats.c message_stats_create 72277f01
      - kind: declare
        name: dm_stats_id_verbs
        value: dm_stats_id_verbs = "@stats_delete ", "@stats_clear ", "@stats_print ", "@stats_print_clear "
        why: messages that take a region
        code: drivers/md/dm-stats.c dm_stats_message 8f3febc3
      - kind: declare
        name: dm_stats_id_text
        value: |-
          dm_stats_id_text {
          verb stringnoz[dm_stats_id_verbs]
          id stringnoz[dm_stats_ids]
          } [packed]
        why: acts on one region
        code: drivers/md/dm-stats.c dm_stats_message 99fc7cdf
      - kind: declare
        name: dm_stats_print_verbs
        value: dm_stats_print_verbs = "@stats_print ", "@stats_print_clear "
        why: both print a region
        code: drivers/md/dm-stats.c dm_stats_message beab336e
      - kind: declare
        name: dm_stats_print_text
        value: |-
          dm_stats_print_text {
          verb stringnoz[dm_stats_print_verbs]
          id stringnoz[dm_stats_ids]
          first dm_number_word
          count dm_number_word
          } [packed]
        why: prints some lines of a region
        code: drivers/md/dm-stats.c dm_stats_message 446e0d15
      - kind: declare
        name: dm_stats_aux_text
        value: |-
          dm_stats_aux_text {
          verb stringnoz["@stats_set_aux "]
          id stringnoz[dm_stats_ids]
          aux stringnoz[dm_stats_labels]
          } [packed]
        why: sets a region's auxiliary data
        code: drivers/md/dm-stats.c dm_stats_message 6f73959e
      - kind: declare
        name: dm_stats_list_text
        value: |-
          dm_stats_list_text {
          verb stringnoz["@stats_list "]
          program array[stringnoz[dm_stats_labels], 0:1]
          } [packed]
        why: lists all regions, or a program's
        code: drivers/md/dm-stats.c dm_stats_message f817b98e
      - kind: declare
        name: dm_crypt_key_text
        value: |-
          dm_crypt_key_text {
          verb stringnoz["key set "]
          key stringnoz[dm_crypt_keys]
          } [packed]
        why: a message that is delivered to the crypt target
        code: drivers/md/dm-ioctl.c message_for_md de1a11df
      - kind: declare
        name: dm_any_text
        value: |-
          dm_any_text {
          verb stringnoz[dm_message_verbs]
          args array[dm_word, 0:3]
          } [packed]
        why: any other message
        code: drivers/md/dm-ioctl.c message_for_md f3a9cc46
      - kind: declare
        name: dm_message_body
        value: |-
          dm_message_body [
          cancel stringnoz["@cancel_deferred_remove"]
          create dm_stats_create_text
          region dm_stats_id_text
          print dm_stats_print_text
          aux dm_stats_aux_text
          list dm_stats_list_text
          key dm_crypt_key_text
          any dm_any_text
          ] [varlen]
        why: the first word decides
        code: drivers/md/dm-stats.c dm_stats_message aeef85a1
      - kind: declare
        name: dm_ioctl$load
        value: |-
          dm_ioctl$load {
          version dm_version
          data_size bytesize[parent, int32]
          data_start offsetof[payload, int32]
          target_count int32[1:2]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr const[0, int32]
          padding const[0, int32]
          dev const[0, int64]
          name string[dm_names, 128]
          uuid array[const[0, int8], 129]
          data array[const[0, int8], 7]
          payload array[dm_targets, 2]
          }
        why: target_count is the number of targets to load; two are always supplied, so either count is covered
        code: drivers/md/dm-ioctl.c table_load e1c77609
      - kind: declare
        name: dm_stripe_args1
        value: |-
          dm_stripe_args1 {
          count stringnoz["1 "]
          chunk stringnoz[dm_chunk_words]
          stripe dm_dev_offset
          } [packed]
        why: one stripe takes one device and offset pair
        code: drivers/md/dm-stripe.c stripe_ctr ae7d45fd
      - kind: declare
        name: dm_stripe_args2
        value: |-
          dm_stripe_args2 {
          count stringnoz["2 "]
          chunk stringnoz[dm_chunk_words]
          stripes array[dm_dev_offset, 2]
          } [packed]
        why: two stripes take two pairs
        code: drivers/md/dm-stripe.c stripe_ctr ae7d45fd
      - kind: declare
        name: dm_stripe_args3
        value: |-
          dm_stripe_args3 {
          count stringnoz["3 "]
          chunk stringnoz[dm_chunk_words]
          stripes array[dm_dev_offset, 3]
          } [packed]
        why: three stripes take three pairs
        code: drivers/md/dm-stripe.c stripe_ctr ae7d45fd
      - kind: declare
        name: dm_stripe_args4
        value: |-
          dm_stripe_args4 {
          count stringnoz["4 "]
          chunk stringnoz[dm_chunk_words]
          stripes array[dm_dev_offset, 4]
          } [packed]
        why: four stripes take four pairs
        code: drivers/md/dm-stripe.c stripe_ctr ae7d45fd
      - kind: declare
        name: dm_stripe_args
        value: |-
          dm_stripe_args [
          one dm_stripe_args1
          two dm_stripe_args2
          three dm_stripe_args3
          four dm_stripe_args4
          ] [varlen]
        why: the stripe count must match the number of pairs exactly
        code: drivers/md/dm-stripe.c stripe_ctr ae7d45fd
      - kind: declare
        name: dm_crypt_opts1
        value: |-
          dm_crypt_opts1 {
          count stringnoz["1 "]
          option stringnoz[dm_crypt_option_words]
          } [packed]
        why: a count and one option after the five required arguments
        code: drivers/md/dm-crypt.c crypt_ctr e0bd0ccb
      - kind: declare
        name: dm_crypt_opts2
        value: |-
          dm_crypt_opts2 {
          count stringnoz["2 "]
          options array[stringnoz[dm_crypt_option_words], 2]
          } [packed]
        why: a count and two options after the five required arguments
        code: drivers/md/dm-crypt.c crypt_ctr e0bd0ccb
      - kind: declare
        name: dm_crypt_opts3
        value: |-
          dm_crypt_opts3 {
          count stringnoz["3 "]
          options array[stringnoz[dm_crypt_option_words], 3]
          } [packed]
        why: a count and three options after the five required arguments
        code: drivers/md/dm-crypt.c crypt_ctr e0bd0ccb
      - kind: declare
        name: dm_crypt_opts4
        value: |-
          dm_crypt_opts4 {
          count stringnoz["4 "]
          options array[stringnoz[dm_crypt_option_words], 4]
          } [packed]
        why: a count and four options after the five required arguments
        code: drivers/md/dm-crypt.c crypt_ctr e0bd0ccb
      - kind: declare
        name: dm_crypt_counted_opts
        value: |-
          dm_crypt_counted_opts [
          none stringnoz["0 "]
          one dm_crypt_opts1
          two dm_crypt_opts2
          three dm_crypt_opts3
          four dm_crypt_opts4
          ] [varlen]
        why: arguments past the fifth are optional; one form for each count
        code: drivers/md/dm-crypt.c crypt_ctr e0bd0ccb
      - kind: declare
        name: dm_crypt_args
        value: |-
          dm_crypt_args {
          cipher stringnoz[dm_crypt_ciphers]
          key stringnoz[dm_crypt_keys]
          iv_offset stringnoz[dm_offset_words]
          backing dm_dev_offset
          options dm_crypt_counted_opts
          } [packed]
        why: five required arguments, then the optional ones
        code: drivers/md/dm-crypt.c crypt_ctr e0bd0ccb
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$DM_DEV_SET_GEOMETRY, ioctl$DM_DEV_ARM_POLL, ioctl$DM_GET_TARGET_VERSION]
    layout: e3b0c442
    units: [drivers/md/dm-ioctl.c]
    statements:
      - kind: declare
        name: dm_version
        value: |-
          dm_version {
          major const[DM_VERSION_MAJOR, int32]
          minor const[0, int32]
          patch const[0, int32]
          }
        why: the major must match, and an older minor is accepted
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 5cf2fd0a
      - kind: declare
        name: dm_flags
        value: dm_flags = DM_READONLY_FLAG, DM_SUSPEND_FLAG, DM_PERSISTENT_DEV_FLAG, DM_STATUS_TABLE_FLAG, DM_SKIP_BDGET_FLAG, DM_SKIP_LOCKFS_FLAG, DM_NOFLUSH_FLAG, DM_QUERY_INACTIVE_TABLE_FLAG, DM_UUID_FLAG, DM_SECURE_DATA_FLAG, DM_DEFERRED_REMOVE, DM_IMA_MEASUREMENT_FLAG
        why: the input flags
        code: include/uapi/linux/dm-ioctl.h dm_ioctl 15f7dbb5
      - kind: declare
        name: dm_names
        value: dm_names = "syz0", "syz1", "syz2"
        why: a device is found by the name it was made with
        code: drivers/md/dm-ioctl.c dev_set_geometry b6ce2814
      - kind: declare
        name: dm_geometry_text
        value: |-
          dm_geometry_text {
          cylinders fmt[dec, int32[0:65535]]
          space1 const[0x20, int8]
          heads fmt[dec, int32[0:255]]
          space2 const[0x20, int8]
          sectors fmt[dec, int32[0:255]]
          space3 const[0x20, int8]
          start fmt[dec, int32]
          end const[0, int8]
          } [packed]
        why: four numbers and nothing after them
        code: drivers/md/dm-ioctl.c dev_set_geometry b254fbd2
      - kind: declare
        name: dm_ioctl$geometry
        value: |-
          dm_ioctl$geometry {
          version dm_version
          data_size bytesize[parent, int32]
          data_start offsetof[payload, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr const[0, int32]
          padding const[0, int32]
          dev const[0, int64]
          name string[dm_names, 128]
          uuid array[const[0, int8], 129]
          data array[const[0, int8], 7]
          payload dm_geometry_text
          }
        why: the text is at data_start
        code: drivers/md/dm-ioctl.c dev_set_geometry 58a9f347
      - kind: set
        name: ioctl$DM_DEV_SET_GEOMETRY
        value: ptr[inout, dm_ioctl$geometry]
        why: the geometry is parsed
        code: drivers/md/dm-ioctl.c dev_set_geometry b254fbd2
      - kind: declare
        name: dm_ioctl$arm_poll
        value: |-
          dm_ioctl$arm_poll {
          version dm_version
          data_size bytesize[parent, int32]
          data_start const[0, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr const[0, int32]
          padding const[0, int32]
          dev const[0, int64]
          name array[const[0, int8], 128]
          uuid array[const[0, int8], 129]
          data array[const[0, int8], 7]
          }
        why: only the header is needed
        code: drivers/md/dm-ioctl.c lookup_ioctl 118590e5
      - kind: set
        name: ioctl$DM_DEV_ARM_POLL
        value: ptr[inout, dm_ioctl$arm_poll]
        why: uses no parameter
        code: drivers/md/dm-ioctl.c dev_arm_poll a464de9e
      - kind: declare
        name: dm_target_names
        value: dm_target_names = "linear", "striped", "error", "zero", "crypt", "delay", "flakey", "snapshot", "snapshot-origin", "snapshot-merge", "mirror", "raid", "multipath", "thin-pool", "thin", "cache", "writecache", "clone", "verity", "integrity", "zoned", "era", "switch", "log-writes", "dust", "ebs", "unstriped"
        why: name selects a target type
        code: drivers/md/dm-ioctl.c get_target_version 921bf829
      - kind: declare
        name: dm_ioctl$target_version
        value: |-
          dm_ioctl$target_version {
          version dm_version
          data_size bytesize[parent, int32]
          data_start offsetof[payload, int32]
          target_count const[0, int32]
          open_count const[0, int32]
          flags flags[dm_flags, int32]
          event_nr const[0, int32]
          padding const[0, int32]
          dev const[0, int64]
          name string[dm_target_names, 128]
          uuid array[const[0, int8], 129]
          data array[const[0, int8], 7]
          payload array[const[0, int64], 0:32]
          }
        why: a target's name, and room for the result
        code: drivers/md/dm-ioctl.c get_target_version 921bf829
      - kind: set
        name: ioctl$DM_GET_TARGET_VERSION
        value: ptr[inout, dm_ioctl$target_version]
        why: lists the named target
        code: drivers/md/dm-ioctl.c get_target_version 921bf829
