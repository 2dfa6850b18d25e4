# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    handler: cuse_frontend_fops
    units: [fs/fuse/cuse.c]
    statements: []
  - by: model
    model: recorded
    stage: types
    about: [write$fuse]
    layout: e3b0c442
    units: [fs/fuse/dev.c]
    statements:
      - kind: declare
        name: fuse_notify_codes
        value: fuse_notify_codes = FUSE_NOTIFY_*
        why: error holds the notification code
        code: fs/fuse/dev.c fuse_dev_do_write 5c051895
      - kind: declare
        name: fuse_out_header$notify
        value: |-
          fuse_out_header$notify {
          len bytesize[parent, int32]
          error flags[fuse_notify_codes, int32]
          unique const[0, int64]
          body array[int8]
          } [packed]
        why: a zero unique makes it a notification
        code: fs/fuse/dev.c fuse_dev_do_write b139c1dc
      - kind: declare
        name: fuse_out_header$reply
        value: |-
          fuse_out_header$reply {
          len bytesize[parent, int32]
          error const[0, int32]
          unique flags[fuse_request_ids, int64]
          body fuse_reply_body
          } [packed]
        why: a successful reply carries the request's results
        code: fs/fuse/dev.c fuse_dev_do_write 68806c3e
      - kind: declare
        name: fuse_reply_errors
        value: fuse_reply_errors = 0, 0xffffffff, 0xfffffffe, 0xfffffffc, 0xfffffffb, 0xfffffff5, 0xfffffff3, 0xffffffef, 0xffffffea, 0xffffffda, 0xffffff8c
        why: zero or a negative errno, among them -EAGAIN and -ENOSYS
        code: fs/fuse/dev.c fuse_dev_do_write 462222df
      - kind: declare
        name: fuse_out_header$status
        value: |-
          fuse_out_header$status {
          len bytesize[parent, int32]
          error flags[fuse_reply_errors, int32]
          unique int64[1:32]
          }
        why: errors and replies to interrupts are a bare header
        code: fs/fuse/dev.c fuse_dev_do_write b045396b
      - kind: declare
        name: fuse_dev_message
        value: |-
          fuse_dev_message [
          poll fuse_out_header$poll
          inval_inode fuse_out_header$inval_inode
          inval_entry fuse_out_header$inval_entry
          store fuse_out_header$store
          retrieve fuse_out_header$retrieve
          delete fuse_out_header$delete
          resend fuse_out_header$resend
          reply fuse_out_header$reply
          status fuse_out_header$status
          notify fuse_out_header$notify
          ] [varlen]
        why: unique and the code decide what follows
        code: fs/fuse/dev.c fuse_notify 04674345
      - kind: set
        name: write$fuse
        value: ptr[in, fuse_dev_message]
        why: a header whose len is the size of the write
        code: fs/fuse/dev.c fuse_dev_do_write 373887e9
      - kind: declare
        name: fuse_node_ids
        value: fuse_node_ids = 1, 2, 3, 4
        why: 'inodes are looked up by node id: the root, and those that replies name'
        code: fs/fuse/dev.c fuse_notify_store b80c99c8
      - kind: declare
        name: fuse_entry_names
        value: fuse_entry_names = "file0", "file1", "file2", "bus", ".", ".."
        why: an entry is looked up by name in its parent
        code: fs/fuse/dev.c fuse_notify_inval_entry 8acff1d8
      - kind: declare
        name: fuse_inval_entry_flags
        value: fuse_inval_entry_flags = 0, FUSE_EXPIRE_ONLY
        why: the flags of the invalidation
        code: fs/fuse/dev.c fuse_notify_inval_entry 8acff1d8
      - kind: declare
        name: fuse_notify_poll_wakeup_out
        value: |-
          fuse_notify_poll_wakeup_out {
          kh int64[0:8]
          }
        why: the kernel's handle of a polled file
        code: include/uapi/linux/fuse.h fuse_notify_poll_wakeup_out 985f9ace
      - kind: declare
        name: fuse_notify_inval_inode_out
        value: |-
          fuse_notify_inval_inode_out {
          ino flags[fuse_node_ids, int64]
          off int64
          len int64
          }
        why: an inode and a range in it
        code: include/uapi/linux/fuse.h fuse_notify_inval_inode_out 82ae0487
      - kind: declare
        name: fuse_notify_inval_entry_out
        value: |-
          fuse_notify_inval_entry_out {
          parent flags[fuse_node_ids, int64]
          namelen bytesize[name, int32]
          flags flags[fuse_inval_entry_flags, int32]
          name stringnoz[fuse_entry_names]
          end const[0, int8]
          } [packed]
        why: namelen bytes and a zero follow
        code: fs/fuse/dev.c fuse_notify_inval_entry 44742a96
      - kind: declare
        name: fuse_notify_delete_out
        value: |-
          fuse_notify_delete_out {
          parent flags[fuse_node_ids, int64]
          child flags[fuse_node_ids, int64]
          namelen bytesize[name, int32]
          padding const[0, int32]
          name stringnoz[fuse_entry_names]
          end const[0, int8]
          } [packed]
        why: namelen bytes and a zero follow
        code: fs/fuse/dev.c fuse_notify_delete 44742a96
      - kind: declare
        name: fuse_notify_store_out
        value: |-
          fuse_notify_store_out {
          nodeid flags[fuse_node_ids, int64]
          offset int64
          size bytesize[data, int32]
          padding const[0, int32]
          data array[int8]
          } [packed]
        why: size is that of the data that follows
        code: fs/fuse/dev.c fuse_notify_store 546b00cd
      - kind: declare
        name: fuse_notify_retrieve_out
        value: |-
          fuse_notify_retrieve_out {
          notify_unique int64
          nodeid flags[fuse_node_ids, int64]
          offset int64
          size int32
          padding const[0, int32]
          }
        why: the layout
        code: include/uapi/linux/fuse.h fuse_notify_retrieve_out 4cbfc6c6
      - kind: declare
        name: fuse_out_header$poll
        value: |-
          fuse_out_header$poll {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_POLL, int32]
          unique const[0, int64]
          body fuse_notify_poll_wakeup_out
          } [packed]
        why: wakes a poller
        code: fs/fuse/dev.c fuse_notify 99412070
      - kind: declare
        name: fuse_out_header$inval_inode
        value: |-
          fuse_out_header$inval_inode {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_INVAL_INODE, int32]
          unique const[0, int64]
          body fuse_notify_inval_inode_out
          } [packed]
        why: invalidates an inode
        code: fs/fuse/dev.c fuse_notify cd5f982f
      - kind: declare
        name: fuse_out_header$inval_entry
        value: |-
          fuse_out_header$inval_entry {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_INVAL_ENTRY, int32]
          unique const[0, int64]
          body fuse_notify_inval_entry_out
          } [packed]
        why: invalidates an entry
        code: fs/fuse/dev.c fuse_notify c3590a55
      - kind: declare
        name: fuse_out_header$store
        value: |-
          fuse_out_header$store {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_STORE, int32]
          unique const[0, int64]
          body fuse_notify_store_out
          } [packed]
        why: stores data in the page cache
        code: fs/fuse/dev.c fuse_notify 799c96b3
      - kind: declare
        name: fuse_out_header$retrieve
        value: |-
          fuse_out_header$retrieve {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_RETRIEVE, int32]
          unique const[0, int64]
          body fuse_notify_retrieve_out
          } [packed]
        why: asks for cached data
        code: fs/fuse/dev.c fuse_notify f1d7eb28
      - kind: declare
        name: fuse_out_header$delete
        value: |-
          fuse_out_header$delete {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_DELETE, int32]
          unique const[0, int64]
          body fuse_notify_delete_out
          } [packed]
        why: deletes an entry
        code: fs/fuse/dev.c fuse_notify 13c18269
      - kind: declare
        name: fuse_out_header$resend
        value: |-
          fuse_out_header$resend {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_RESEND, int32]
          unique const[0, int64]
          }
        why: takes no body
        code: fs/fuse/dev.c fuse_notify 81017172
      - kind: declare
        name: fuse_request_ids
        value: fuse_request_ids = 2, 4, 6, 8, 10, 12, 14, 16
        why: the lowest bit marks an interrupt, so requests have even ids
        code: fs/fuse/dev.c fuse_dev_do_write afa75221
      - kind: declare
        name: fuse_reply_init
        value: |-
          fuse_reply_init {
          major const[FUSE_KERNEL_VERSION, int32]
          minor int32[0:FUSE_KERNEL_MINOR_VERSION]
          max_readahead int32
          flags int32
          max_background int16
          congestion_threshold int16
          max_write int32
          time_gran int32
          max_pages int16
          map_alignment int16
          flags2 int32
          max_stack_depth int32[0:2]
          unused array[const[0, int32], 6]
          }
        why: a reply must fit its request; this is the protocol's reply to INIT
        code: fs/fuse/dev.c copy_out_args a9368c78
      - kind: declare
        name: fuse_attr_modes
        value: fuse_attr_modes = 0x81ff, 0x41ff, 0xa1ff, 0x11ff, 0x21ff, 0x61ff, 0xc1ff, 0x8dff
        why: the type of an inode is tested
        code: fs/fuse/dev.c fuse_notify_store e74354d0
      - kind: declare
        name: fuse_reply_attrs
        value: |-
          fuse_reply_attrs {
          ino flags[fuse_node_ids, int64]
          size int64
          blocks int64
          atime int64
          mtime int64
          ctime int64
          atimensec int32
          mtimensec int32
          ctimensec int32
          mode flags[fuse_attr_modes, int32]
          nlink int32
          uid uid
          gid gid
          rdev int32
          blksize int32
          flags int32[0:3]
          }
        why: the protocol's attributes, copied as part of a reply
        code: fs/fuse/dev.c copy_out_args ac808bcc
      - kind: declare
        name: fuse_reply_entry
        value: |-
          fuse_reply_entry {
          nodeid flags[fuse_node_ids, int64]
          generation int64[0:1]
          entry_valid int64
          attr_valid int64
          entry_valid_nsec int32
          attr_valid_nsec int32
          attr fuse_reply_attrs
          }
        why: a reply must fit its request; this is the reply to a lookup
        code: fs/fuse/dev.c copy_out_args a9368c78
      - kind: declare
        name: fuse_reply_getattr
        value: |-
          fuse_reply_getattr {
          attr_valid int64
          attr_valid_nsec int32
          dummy const[0, int32]
          attr fuse_reply_attrs
          }
        why: a reply must fit its request; this is the reply to GETATTR and SETATTR
        code: fs/fuse/dev.c copy_out_args a9368c78
      - kind: declare
        name: fuse_reply_open_flags
        value: fuse_reply_open_flags = FOPEN_*
        why: the protocol's flags in a reply to an open
        code: fs/fuse/dev.c copy_out_args ac808bcc
      - kind: declare
        name: fuse_reply_open
        value: |-
          fuse_reply_open {
          fh int64
          open_flags flags[fuse_reply_open_flags, int32]
          backing_id int32[0:3]
          }
        why: a reply must fit its request; this is the reply to an open
        code: fs/fuse/dev.c copy_out_args a9368c78
      - kind: declare
        name: fuse_reply_create
        value: |-
          fuse_reply_create {
          entry fuse_reply_entry
          open fuse_reply_open
          }
        why: a reply may hold several results, as that to CREATE does
        code: fs/fuse/dev.c copy_out_args 09b3d80e
      - kind: declare
        name: fuse_reply_write
        value: |-
          fuse_reply_write {
          size int32
          padding const[0, int32]
          }
        why: a reply must fit its request; this is the reply to WRITE
        code: fs/fuse/dev.c copy_out_args a9368c78
      - kind: declare
        name: fuse_reply_dirent
        value: |-
          fuse_reply_dirent {
          ino flags[fuse_node_ids, int64]
          off int64
          namelen bytesize[name, int32]
          type int32[0:14]
          name stringnoz[fuse_entry_names]
          } [packed, align[8]]
        why: 'a result of variable length: the protocol''s directory entry'
        code: fs/fuse/dev.c copy_out_args 335e1c32
      - kind: declare
        name: fuse_reply_direntplus
        value: |-
          fuse_reply_direntplus {
          entry fuse_reply_entry
          dirent fuse_reply_dirent
          }
        why: 'a result of variable length: a directory entry with attributes'
        code: fs/fuse/dev.c copy_out_args 335e1c32
      - kind: declare
        name: fuse_reply_body
        value: |-
          fuse_reply_body [
          init fuse_reply_init
          entry fuse_reply_entry
          attr fuse_reply_getattr
          open fuse_reply_open
          create fuse_reply_create
          write fuse_reply_write
          dirents array[fuse_reply_dirent]
          direntsplus array[fuse_reply_direntplus]
          raw array[int8]
          ] [varlen]
        why: the pending request decides what the results are
        code: fs/fuse/dev.c copy_out_args 09b3d80e
  - by: model
    model: recorded
    stage: types
    about: [ioctl$FS_IOC_MEASURE_VERITY_fuse_dir, ioctl$FS_IOC_MEASURE_VERITY_fuse_file, ioctl$FS_IOC_ENABLE_VERITY_fuse_dir, ioctl$FS_IOC_ENABLE_VERITY_fuse_file]
    layout: cf959f29
    units: [fs/fuse/dir.c, fs/fuse/ioctl.c, fs/fuse/file.c]
    statements:
      - kind: declare
        name: fuse_verity_hash_algs
        value: fuse_verity_hash_algs = FS_VERITY_HASH_ALG_SHA256, FS_VERITY_HASH_ALG_SHA512
        why: the hash algorithms
        code: include/uapi/linux/fsverity.h FS_VERITY_HASH_ALG_SHA256 dbcb6d0d
      - kind: set
        name: fsverity_enable_arg.version
        value: const[1, int32]
        why: the interface has only version 1
        code: include/uapi/linux/fsverity.h fsverity_enable_arg 69b1b9ae
      - kind: set
        name: fsverity_enable_arg.hash_algorithm
        value: flags[fuse_verity_hash_algs, int32]
        why: selects the hash
        code: include/uapi/linux/fsverity.h fsverity_enable_arg 528b9f0f
      - kind: declare
        name: fuse_verity_block_sizes
        value: fuse_verity_block_sizes = 1024, 2048, 4096, 8192, 16384, 65536
        why: Merkle tree block sizes are powers of two
        code: include/uapi/linux/fsverity.h fsverity_enable_arg fcbe2eaa
      - kind: set
        name: fsverity_enable_arg.block_size
        value: flags[fuse_verity_block_sizes, int32]
        why: the Merkle tree block size
        code: include/uapi/linux/fsverity.h fsverity_enable_arg fcbe2eaa
      - kind: set
        name: fsverity_enable_arg.salt_ptr
        value: ptr64[in, array[int8]]
        why: the salt is an input buffer
        code: fs/fuse/ioctl.c fuse_setup_enable_verity 7cbab1dd
      - kind: set
        name: fsverity_enable_arg.sig_ptr
        value: ptr64[in, array[int8]]
        why: the signature is an input buffer
        code: fs/fuse/ioctl.c fuse_setup_enable_verity b735068e
      - kind: set
        name: fsverity_digest.digest_algorithm
        value: const[0, int16]
        why: only filled in; digest_size is the only input
        code: include/uapi/linux/fsverity.h fsverity_digest bcdd69fe
