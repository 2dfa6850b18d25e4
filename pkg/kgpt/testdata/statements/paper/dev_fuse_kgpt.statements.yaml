# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: fuse_dev_operations
    units: [fs/fuse/dev.c, fs/fuse/cuse.c, fs/fuse/inode.c]
    statements:
      - kind: path
        value: /dev/fuse
        why: name of the misc device
        code: fs/fuse/dev.c fuse_miscdevice cd2c6ad6
      - kind: call
        name: read
        why: has a read_iter function
        code: fs/fuse/dev.c fuse_dev_operations f06b1b19
      - kind: call
        name: write
        why: has a write_iter function
        code: fs/fuse/dev.c fuse_dev_operations 1e9ffe43
      - kind: call
        name: ioctl
        value: FUSE_DEV_IOC_CLONE
        why: has a case
        code: fs/fuse/dev.c fuse_dev_ioctl 9998073a
      - kind: call
        name: ioctl
        value: FUSE_DEV_IOC_BACKING_OPEN
        why: has a case
        code: fs/fuse/dev.c fuse_dev_ioctl 7f1dff4e
      - kind: call
        name: ioctl
        value: FUSE_DEV_IOC_BACKING_CLOSE
        why: has a case
        code: fs/fuse/dev.c fuse_dev_ioctl 842348d1
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: cuse_frontend_fops
    units: [fs/fuse/cuse.c, fs/fuse/ioctl.c]
    statements:
      - kind: call
        name: read
        why: has a read_iter function
        code: fs/fuse/cuse.c cuse_frontend_fops 7d9380a2
      - kind: call
        name: write
        why: has a write_iter function
        code: fs/fuse/cuse.c cuse_frontend_fops 3f00f182
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: fuse_dir_operations
    units: [fs/fuse/dir.c, fs/fuse/ioctl.c]
    statements:
      - kind: call
        name: ioctl
        value: FS_IOC_MEASURE_VERITY
        why: has a case in fuse_do_ioctl
        code: fs/fuse/ioctl.c fuse_do_ioctl 04d50a06
      - kind: call
        name: ioctl
        value: FS_IOC_ENABLE_VERITY
        why: has a case in fuse_do_ioctl
        code: fs/fuse/ioctl.c fuse_do_ioctl 7426a11b
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: fuse_file_operations
    units: [fs/fuse/file.c, fs/fuse/ioctl.c]
    statements:
      - kind: call
        name: read
        why: has a read_iter function
        code: fs/fuse/file.c fuse_file_operations 2f05b32a
      - kind: call
        name: write
        why: has a write_iter function
        code: fs/fuse/file.c fuse_file_operations 17249047
      - kind: call
        name: mmap
        why: has an mmap function
        code: fs/fuse/file.c fuse_file_operations 94fb577e
      - kind: call
        name: ioctl
        value: FS_IOC_MEASURE_VERITY
        why: has a case
        code: fs/fuse/ioctl.c fuse_do_ioctl 04d50a06
      - kind: call
        name: ioctl
        value: FS_IOC_ENABLE_VERITY
        why: has a case
        code: fs/fuse/ioctl.c fuse_do_ioctl 7426a11b
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [write$fuse, ioctl$FUSE_DEV_IOC_CLONE, ioctl$FUSE_DEV_IOC_BACKING_OPEN, ioctl$FUSE_DEV_IOC_BACKING_CLOSE]
    layout: e3b0c442
    units: [fs/fuse/dev.c]
    statements:
      - kind: set
        name: ioctl$FUSE_DEV_IOC_CLONE
        value: ptr[in, fd_fuse]
        why: reads a descriptor of the same device
        code: fs/fuse/dev.c fuse_dev_ioctl_clone 45c62a80
      - kind: declare
        name: fuse_backing_map
        value: |-
          fuse_backing_map {
          fd fd
          flags const[0, int32]
          padding const[0, int64]
          }
        why: the layout; no flags are defined
        code: include/uapi/linux/fuse.h fuse_backing_map 6517d0e0
      - kind: set
        name: ioctl$FUSE_DEV_IOC_BACKING_OPEN
        value: ptr[in, fuse_backing_map]
        why: copied in
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_open e85bce87
      - kind: handle
        name: ioctl$FUSE_DEV_IOC_BACKING_OPEN.result
        value: a backing file
        why: returns the new backing id
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_open b5f96eef
      - kind: set
        name: ioctl$FUSE_DEV_IOC_BACKING_CLOSE
        value: ptr[in, int32]
        why: reads a backing id
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_close 54a96916
      - kind: handle
        name: ioctl$FUSE_DEV_IOC_BACKING_CLOSE
        value: a backing file
        why: closes it by its id
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_close d4b21a54
      - kind: declare
        name: fuse_out_header
        value: |-
          fuse_out_header {
          len bytesize[parent, int32]
          error int32
          unique int64
          payload array[int8]
          } [packed]
        why: a reply or notification starts with this header
        code: fs/fuse/dev.c fuse_dev_write fd89b7d4
      - kind: set
        name: write$fuse
        value: ptr[in, fuse_msgs]
        why: one whole reply or notification per write
        code: fs/fuse/dev.c fuse_dev_do_write 373887e9
      - kind: declare
        name: fuse_uniques
        value: fuse_uniques = 2, 4, 6, 8, 10, 12, 14, 16
        why: the ids of the first requests; the low bit marks an interrupt
        code: fs/fuse/dev.c fuse_dev_do_write d74e2fd1
      - kind: declare
        name: fuse_interrupt_uniques
        value: fuse_interrupt_uniques = 3, 5, 7, 9, 11, 13, 15, 17
        why: the same ids with FUSE_INT_REQ_BIT
        code: fs/fuse/dev.c fuse_dev_do_write afa75221
      - kind: declare
        name: fuse_nodeids
        value: fuse_nodeids = 0, 1, 2, 3, 4, 5, 6
        why: inodes are looked up by the ids that replies gave; 1 is the root
        code: fs/fuse/dev.c fuse_notify_store b80c99c8
      - kind: declare
        name: fuse_names
        value: fuse_names = "file0", "file1", "file2", "bus", ".", ".."
        why: likely names of entries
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
        why: a poll handle, counted up by the kernel
        code: include/uapi/linux/fuse.h fuse_notify_poll_wakeup_out 260b1410
      - kind: declare
        name: fuse_notify_inval_inode_out
        value: |-
          fuse_notify_inval_inode_out {
          ino flags[fuse_nodeids, int64]
          off int64
          len int64
          }
        why: the layout
        code: include/uapi/linux/fuse.h fuse_notify_inval_inode_out 82ae0487
      - kind: declare
        name: fuse_notify_inval_entry_out
        value: |-
          fuse_notify_inval_entry_out {
          parent_id flags[fuse_nodeids, int64]
          namelen bytesize[name, int32]
          flags flags[fuse_inval_entry_flags, int32]
          name stringnoz[fuse_names]
          end const[0, int8]
          } [packed]
        why: the name and one more byte follow
        code: fs/fuse/dev.c fuse_notify_inval_entry 44742a96
      - kind: declare
        name: fuse_notify_delete_out
        value: |-
          fuse_notify_delete_out {
          parent_id flags[fuse_nodeids, int64]
          child flags[fuse_nodeids, int64]
          namelen bytesize[name, int32]
          padding const[0, int32]
          name stringnoz[fuse_names]
          end const[0, int8]
          } [packed]
        why: the name and one more byte follow
        code: fs/fuse/dev.c fuse_notify_delete 44742a96
      - kind: declare
        name: fuse_notify_store_out
        value: |-
          fuse_notify_store_out {
          nodeid flags[fuse_nodeids, int64]
          offset int64
          size bytesize[data, int32]
          padding const[0, int32]
          data array[int8]
          } [packed]
        why: size bytes of data follow
        code: fs/fuse/dev.c fuse_notify_store 546b00cd
      - kind: declare
        name: fuse_notify_retrieve_out
        value: |-
          fuse_notify_retrieve_out {
          notify_unique int64
          nodeid flags[fuse_nodeids, int64]
          offset int64
          size int32
          padding const[0, int32]
          }
        why: the layout
        code: include/uapi/linux/fuse.h fuse_notify_retrieve_out 4cbfc6c6
      - kind: declare
        name: fuse_msg_poll
        value: |-
          fuse_msg_poll {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_POLL, int32]
          unique const[0, int64]
          payload fuse_notify_poll_wakeup_out
          } [packed]
        why: with unique 0, error is the code
        code: fs/fuse/dev.c fuse_notify 99412070
      - kind: declare
        name: fuse_msg_inval_inode
        value: |-
          fuse_msg_inval_inode {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_INVAL_INODE, int32]
          unique const[0, int64]
          payload fuse_notify_inval_inode_out
          } [packed]
        why: this notification
        code: fs/fuse/dev.c fuse_notify cd5f982f
      - kind: declare
        name: fuse_msg_inval_entry
        value: |-
          fuse_msg_inval_entry {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_INVAL_ENTRY, int32]
          unique const[0, int64]
          payload fuse_notify_inval_entry_out
          } [packed]
        why: this notification
        code: fs/fuse/dev.c fuse_notify c3590a55
      - kind: declare
        name: fuse_msg_store
        value: |-
          fuse_msg_store {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_STORE, int32]
          unique const[0, int64]
          payload fuse_notify_store_out
          } [packed]
        why: this notification
        code: fs/fuse/dev.c fuse_notify 799c96b3
      - kind: declare
        name: fuse_msg_retrieve
        value: |-
          fuse_msg_retrieve {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_RETRIEVE, int32]
          unique const[0, int64]
          payload fuse_notify_retrieve_out
          } [packed]
        why: this notification
        code: fs/fuse/dev.c fuse_notify f1d7eb28
      - kind: declare
        name: fuse_msg_delete
        value: |-
          fuse_msg_delete {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_DELETE, int32]
          unique const[0, int64]
          payload fuse_notify_delete_out
          } [packed]
        why: this notification
        code: fs/fuse/dev.c fuse_notify 13c18269
      - kind: declare
        name: fuse_msg_resend
        value: |-
          fuse_msg_resend {
          len bytesize[parent, int32]
          error const[FUSE_NOTIFY_RESEND, int32]
          unique const[0, int64]
          }
        why: takes no payload
        code: fs/fuse/dev.c fuse_notify 81017172
      - kind: declare
        name: fuse_errors
        value: fuse_errors = 0, 0xffffffff, 0xfffffffe, 0xfffffffc, 0xfffffffb, 0xfffffff5, 0xfffffff3, 0xffffffef, 0xffffffea, 0xffffffde, 0xffffffda, 0xffffffa1, 0xffffff8c
        why: zero or a negative errno, -EAGAIN and -ENOSYS among them
        code: fs/fuse/dev.c fuse_dev_do_write 462222df
      - kind: declare
        name: fuse_msg_error
        value: |-
          fuse_msg_error {
          len bytesize[parent, int32]
          error flags[fuse_errors, int32]
          unique flags[fuse_uniques, int64]
          }
        why: an error has no payload
        code: fs/fuse/dev.c fuse_dev_do_write b045396b
      - kind: declare
        name: fuse_msg_interrupt
        value: |-
          fuse_msg_interrupt {
          len bytesize[parent, int32]
          error flags[fuse_errors, int32]
          unique flags[fuse_interrupt_uniques, int64]
          }
        why: the reply to an interrupt is only a header
        code: fs/fuse/dev.c fuse_dev_do_write 5b8456a8
      - kind: declare
        name: fuse_init_flags
        value: fuse_init_flags = FUSE_ASYNC_READ, FUSE_POSIX_LOCKS, FUSE_FILE_OPS, FUSE_ATOMIC_O_TRUNC, FUSE_EXPORT_SUPPORT, FUSE_BIG_WRITES, FUSE_DONT_MASK, FUSE_SPLICE_WRITE, FUSE_SPLICE_MOVE, FUSE_SPLICE_READ, FUSE_FLOCK_LOCKS, FUSE_HAS_IOCTL_DIR, FUSE_AUTO_INVAL_DATA, FUSE_DO_READDIRPLUS, FUSE_READDIRPLUS_AUTO, FUSE_ASYNC_DIO, FUSE_WRITEBACK_CACHE, FUSE_NO_OPEN_SUPPORT, FUSE_PARALLEL_DIROPS, FUSE_HANDLE_KILLPRIV, FUSE_POSIX_ACL, FUSE_ABORT_ERROR, FUSE_MAX_PAGES, FUSE_CACHE_SYMLINKS, FUSE_NO_OPENDIR_SUPPORT, FUSE_EXPLICIT_INVAL_DATA, FUSE_MAP_ALIGNMENT, FUSE_SUBMOUNTS, FUSE_HANDLE_KILLPRIV_V2, FUSE_SETXATTR_EXT, FUSE_INIT_EXT
        why: the low feature bits
        code: include/uapi/linux/fuse.h fuse_init_out 7d6cd45c
      - kind: declare
        name: fuse_init_flags2
        value: fuse_init_flags2 = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100
        why: the high feature bits, shifted down by 32
        code: include/uapi/linux/fuse.h fuse_init_out d06bcceb
      - kind: declare
        name: fuse_init_out
        value: |-
          fuse_init_out {
          major const[FUSE_KERNEL_VERSION, int32]
          minor int32[0:45]
          max_readahead int32
          flags flags[fuse_init_flags, int32]
          max_background int16
          congestion_threshold int16
          max_write int32
          time_gran int32
          max_pages int16
          map_alignment int16[0:31]
          flags2 flags[fuse_init_flags2, int32]
          max_stack_depth int32[0:2]
          unused array[const[0, int32], 6]
          }
        why: the reply to FUSE_INIT
        code: include/uapi/linux/fuse.h fuse_init_out 89640d77
      - kind: declare
        name: fuse_modes
        value: fuse_modes = S_IFREG, S_IFDIR, S_IFLNK, S_IFCHR, S_IFBLK, S_IFIFO, S_IFSOCK, 0x81ff, 0x41ff, 0xa1ff, 0x8dff, 0x43ff
        why: a file type, with or without permissions
        code: include/uapi/linux/fuse.h fuse_attr 4dbf6aa6
      - kind: declare
        name: fuse_attr_flags
        value: fuse_attr_flags = 0, FUSE_ATTR_SUBMOUNT, FUSE_ATTR_DAX
        why: the flags of an inode
        code: include/uapi/linux/fuse.h fuse_attr 7d6cd45c
      - kind: declare
        name: fuse_attr
        value: |-
          fuse_attr {
          ino flags[fuse_nodeids, int64]
          size int64
          blocks int64
          atime int64
          mtime int64
          ctime int64
          atimensec int32
          mtimensec int32
          ctimensec int32
          mode flags[fuse_modes, int32]
          nlink int32
          uid uid
          gid gid
          rdev int32
          blksize int32
          flags flags[fuse_attr_flags, int32]
          }
        why: the layout
        code: include/uapi/linux/fuse.h fuse_attr aeacbdbb
      - kind: declare
        name: fuse_entry_out
        value: |-
          fuse_entry_out {
          nodeid flags[fuse_nodeids, int64]
          generation int64[0:3]
          entry_valid int64
          attr_valid int64
          entry_valid_nsec int32
          attr_valid_nsec int32
          attr fuse_attr
          }
        why: the reply to a lookup
        code: include/uapi/linux/fuse.h fuse_entry_out 42c61873
      - kind: declare
        name: fuse_attr_out
        value: |-
          fuse_attr_out {
          attr_valid int64
          attr_valid_nsec int32
          dummy const[0, int32]
          attr fuse_attr
          }
        why: the reply to getattr and setattr
        code: include/uapi/linux/fuse.h fuse_attr_out 273394ac
      - kind: declare
        name: fuse_open_flags
        value: fuse_open_flags = 0, FOPEN_DIRECT_IO, FOPEN_KEEP_CACHE, FOPEN_NONSEEKABLE, FOPEN_CACHE_DIR, FOPEN_STREAM, FOPEN_NOFLUSH, FOPEN_PARALLEL_DIRECT_WRITES, FOPEN_PASSTHROUGH
        why: the flags of an open reply, as the protocol names them
        code: fs/fuse/dev.c fuse_dev_do_write 68806c3e
      - kind: declare
        name: fuse_open_out
        value: |-
          fuse_open_out {
          fh int64
          open_flags flags[fuse_open_flags, int32]
          backing_id int32
          }
        why: the protocol's reply to an open (its definition was not shown)
        code: fs/fuse/dev.c fuse_dev_do_write 68806c3e
      - kind: handle
        name: fuse_open_out.backing_id
        value: a backing file
        why: a passthrough open names the id that this returns
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_open b5f96eef
      - kind: declare
        name: fuse_create_reply
        value: |-
          fuse_create_reply {
          entry fuse_entry_out
          open fuse_open_out
          }
        why: a create has two output arguments
        code: fs/fuse/dev.c fuse_dev_do_write 68806c3e
      - kind: declare
        name: fuse_size_reply
        value: |-
          fuse_size_reply {
          size int32
          padding const[0, int32]
          }
        why: the reply to a write or to a query for an xattr's size
        code: fs/fuse/dev.c fuse_dev_do_write 68806c3e
      - kind: declare
        name: fuse_reply_payload
        value: |-
          fuse_reply_payload [
          init fuse_init_out
          entry fuse_entry_out
          attr fuse_attr_out
          open fuse_open_out
          create fuse_create_reply
          size fuse_size_reply
          words array[int64, 1:10]
          raw array[int8]
          ] [varlen]
        why: the request decides what is copied
        code: fs/fuse/dev.c fuse_dev_do_write 68806c3e
      - kind: declare
        name: fuse_msg_reply
        value: |-
          fuse_msg_reply {
          len bytesize[parent, int32]
          error const[0, int32]
          unique flags[fuse_uniques, int64]
          payload fuse_reply_payload
          } [packed]
        why: only a reply without an error has a payload
        code: fs/fuse/dev.c fuse_dev_do_write 82106ec1
      - kind: declare
        name: fuse_msgs
        value: |-
          fuse_msgs [
          reply fuse_msg_reply
          error fuse_msg_error
          interrupt fuse_msg_interrupt
          poll fuse_msg_poll
          inval_inode fuse_msg_inval_inode
          inval_entry fuse_msg_inval_entry
          store fuse_msg_store
          retrieve fuse_msg_retrieve
          delete fuse_msg_delete
          resend fuse_msg_resend
          any fuse_out_header
          ] [varlen]
        why: unique and error decide
        code: fs/fuse/dev.c fuse_dev_do_write b139c1dc
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [write$fuse_cuse_frontend]
    layout: e3b0c442
    units: [fs/fuse/cuse.c]
    statements:
      - kind: set
        name: write$fuse_cuse_frontend
        value: ptr[in, array[int8]]
        why: the bytes go to the server without being parsed
        code: fs/fuse/cuse.c cuse_write_iter 6dd20a1c
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$FS_IOC_MEASURE_VERITY_fuse_dir, ioctl$FS_IOC_ENABLE_VERITY_fuse_dir]
    layout: e3b0c442
    units: [fs/fuse/dir.c, fs/fuse/ioctl.c]
    statements:
      - kind: declare
        name: fsverity_digest
        value: |-
          fsverity_digest {
          digest_algorithm const[0, int16]
          digest_size bytesize[digest, int16]
          digest array[const[0, int8], 0:128]
          }
        why: digest_size is the room after the header
        code: fs/fuse/ioctl.c fuse_setup_measure_verity d92b6274
      - kind: set
        name: ioctl$FS_IOC_MEASURE_VERITY_fuse_dir
        value: ptr[inout, fsverity_digest]
        why: the size is read and the digest is filled in
        code: fs/fuse/ioctl.c fuse_setup_measure_verity f8f94078
      - kind: declare
        name: fuse_verity_hash_algs
        value: fuse_verity_hash_algs = FS_VERITY_HASH_ALG_SHA256, FS_VERITY_HASH_ALG_SHA512
        why: the algorithms
        code: include/uapi/linux/fsverity.h FS_VERITY_HASH_ALG_SHA256 dbcb6d0d
      - kind: declare
        name: fuse_verity_block_sizes
        value: fuse_verity_block_sizes = 1024, 2048, 4096
        why: likely Merkle tree block sizes
        code: include/uapi/linux/fsverity.h fsverity_enable_arg fcbe2eaa
      - kind: declare
        name: fsverity_enable_arg
        value: |-
          fsverity_enable_arg {
          version const[1, int32]
          hash_algorithm flags[fuse_verity_hash_algs, int32]
          block_size flags[fuse_verity_block_sizes, int32]
          salt_size bytesize[salt_ptr, int32]
          salt_ptr ptr64[in, array[int8], opt]
          sig_size bytesize[sig_ptr, int32]
          __reserved1 const[0, int32]
          sig_ptr ptr64[in, array[int8], opt]
          __reserved2 array[const[0, int64], 11]
          }
        why: the layout; salt and signature are buffers with sizes
        code: include/uapi/linux/fsverity.h fsverity_enable_arg 92a24552
      - kind: set
        name: ioctl$FS_IOC_ENABLE_VERITY_fuse_dir
        value: ptr[in, fsverity_enable_arg]
        why: copied in
        code: fs/fuse/ioctl.c fuse_setup_enable_verity 27ed6ee8
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [write$fuse_file, ioctl$FS_IOC_MEASURE_VERITY_fuse_file, ioctl$FS_IOC_ENABLE_VERITY_fuse_file]
    layout: e3b0c442
    units: [fs/fuse/file.c, fs/fuse/ioctl.c]
    statements:
      - kind: set
        name: write$fuse_file
        value: ptr[in, array[int8]]
        why: plain file contents
        code: fs/fuse/file.c fuse_file_write_iter 6d76e47a
      - kind: declare
        name: fsverity_digest
        value: |-
          fsverity_digest {
          digest_algorithm const[0, int16]
          digest_size bytesize[digest, int16]
          digest array[const[0, int8], 0:128]
          }
        why: digest_size is the room after the header
        code: fs/fuse/ioctl.c fuse_setup_measure_verity d92b6274
      - kind: set
        name: ioctl$FS_IOC_MEASURE_VERITY_fuse_file
        value: ptr[inout, fsverity_digest]
        why: the size is read and the digest is filled in
        code: fs/fuse/ioctl.c fuse_setup_measure_verity f8f94078
      - kind: declare
        name: fuse_verity_hash_algs
        value: fuse_verity_hash_algs = FS_VERITY_HASH_ALG_SHA256, FS_VERITY_HASH_ALG_SHA512
        why: the algorithms
        code: include/uapi/linux/fsverity.h FS_VERITY_HASH_ALG_SHA256 dbcb6d0d
      - kind: declare
        name: fuse_verity_block_sizes
        value: fuse_verity_block_sizes = 1024, 2048, 4096
        why: likely Merkle tree block sizes
        code: include/uapi/linux/fsverity.h fsverity_enable_arg fcbe2eaa
      - kind: declare
        name: fsverity_enable_arg
        value: |-
          fsverity_enable_arg {
          version const[1, int32]
          hash_algorithm flags[fuse_verity_hash_algs, int32]
          block_size flags[fuse_verity_block_sizes, int32]
          salt_size bytesize[salt_ptr, int32]
          salt_ptr ptr64[in, array[int8], opt]
          sig_size bytesize[sig_ptr, int32]
          __reserved1 const[0, int32]
          sig_ptr ptr64[in, array[int8], opt]
          __reserved2 array[const[0, int64], 11]
          }
        why: the layout; salt and signature are buffers with sizes
        code: include/uapi/linux/fsverity.h fsverity_enable_arg 92a24552
      - kind: set
        name: ioctl$FS_IOC_ENABLE_VERITY_fuse_file
        value: ptr[in, fsverity_enable_arg]
        why: copied in
        code: fs/fuse/ioctl.c fuse_setup_enable_verity 27ed6ee8
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [write$fuse, ioctl$FUSE_DEV_IOC_CLONE, ioctl$FUSE_DEV_IOC_BACKING_OPEN, ioctl$FUSE_DEV_IOC_BACKING_CLOSE]
    units: [fs/fuse/dev.c]
    statements:
      - kind: declare
        name: fuse_backing_id
        value: resource fuse_backing_id[int32]
        why: a backing file's id
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_open b5f96eef
      - kind: set
        name: ioctl$FUSE_DEV_IOC_BACKING_OPEN.result
        value: fuse_backing_id
        why: returns the new id
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_open b5f96eef
      - kind: set
        name: ioctl$FUSE_DEV_IOC_BACKING_CLOSE
        value: ptr[in, fuse_backing_id]
        why: closes the backing file by its id
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_close d4b21a54
      - kind: set
        name: fuse_open_out.backing_id
        value: fuse_backing_id (in)
        why: an open reply written to the device names the id returned here
        code: fs/fuse/dev.c fuse_dev_ioctl_backing_open b5f96eef
