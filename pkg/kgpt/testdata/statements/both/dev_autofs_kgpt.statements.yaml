# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$AUTOFS_DEV_IOCTL_VERSION, ioctl$AUTOFS_DEV_IOCTL_ISMOUNTPOINT, ioctl$AUTOFS_DEV_IOCTL_TIMEOUT, ioctl$AUTOFS_DEV_IOCTL_OPENMOUNT, ioctl$AUTOFS_DEV_IOCTL_REQUESTER, ioctl$AUTOFS_DEV_IOCTL_PROTOVER, ioctl$AUTOFS_DEV_IOCTL_PROTOSUBVER, ioctl$AUTOFS_DEV_IOCTL_CLOSEMOUNT, ioctl$AUTOFS_DEV_IOCTL_READY, ioctl$AUTOFS_DEV_IOCTL_FAIL, ioctl$AUTOFS_DEV_IOCTL_CATATONIC, ioctl$AUTOFS_DEV_IOCTL_ASKUMOUNT]
    layout: "329405e5"
    units: [fs/autofs/dev-ioctl.c, fs/namei.c, fs/dcache.c, fs/file.c, fs/autofs/waitq.c]
    statements:
      - kind: set
        name: args_protover.version
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/auto_dev-ioctl.h args_protover 69b1b9ae
      - kind: set
        name: args_protosubver.sub_version
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/auto_dev-ioctl.h args_protosubver a85d470c
      - kind: set
        name: args_requester.uid
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/auto_dev-ioctl.h args_requester 584b750b
      - kind: set
        name: args_requester.gid
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/auto_dev-ioctl.h args_requester a25bea1f
      - kind: set
        name: args_askumount.may_umount
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/auto_dev-ioctl.h args_askumount 1e7ad738
      - kind: set
        name: args_out.devid
        value: const[0, int32]
        why: only filled in
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ismountpoint 9de9b8df
      - kind: set
        name: args_out.magic
        value: const[0, int32]
        why: only filled in
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ismountpoint f30cc6d6
      - kind: declare
        name: autofs_tokens
        value: autofs_tokens = 1, 2, 3, 4, 5, 6, 7, 8
        why: matched with a wait queue's token, a small counter
        code: fs/autofs/waitq.c autofs_wait_release f317a061
      - kind: set
        name: args_ready.token
        value: flags[autofs_tokens, int32]
        why: selects the wait to release
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ready 2d88d768
      - kind: set
        name: args_fail.token
        value: flags[autofs_tokens, int32]
        why: selects the wait to fail
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_fail a0a38ae9
      - kind: handle
        name: args_openmount.devid
        value: the device number of an autofs mount
        why: the mount is found by it
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_openmount 71443250
      - kind: handle
        name: args_out.devid
        value: the device number of an autofs mount
        why: gives out the mount's device number
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ismountpoint 9de9b8df
      - kind: handle
        name: autofs_dev_ioctl_openmount.ioctlfd
        value: a descriptor of an autofs mount point
        why: gives out the new descriptor
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_openmount 54fa486b
      - kind: handle
        name: autofs_dev_ioctl.ioctlfd
        value: a descriptor of an autofs mount point
        why: must be a file on autofs
        code: fs/autofs/dev-ioctl.c _autofs_dev_ioctl b9bfb4c5
      - kind: handle
        name: autofs_dev_ioctl_ismountpoint.ioctlfd
        value: a descriptor of an autofs mount point
        why: its superblock is used, if one is given
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ismountpoint e10c6883
      - kind: set
        name: autofs_dev_ioctl_openmount.u
        value: args_openmount
        why: this call reads the openmount option
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_openmount c53a45ba
      - kind: set
        name: autofs_dev_ioctl$ready.u
        value: args_ready
        why: reads the ready option
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ready 2a7ecff9
      - kind: set
        name: ioctl$AUTOFS_DEV_IOCTL_READY
        value: ptr[inout, autofs_dev_ioctl$ready]
        why: takes a token
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ready 2a7ecff9
      - kind: set
        name: autofs_dev_ioctl$fail.u
        value: args_fail
        why: reads the fail option
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_fail 40292fae
      - kind: set
        name: ioctl$AUTOFS_DEV_IOCTL_FAIL
        value: ptr[inout, autofs_dev_ioctl$fail]
        why: takes a token and a status
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_fail 6d8dbbf2
      - kind: set
        name: autofs_dev_ioctl$timeout.u
        value: args_timeout
        why: reads the timeout option
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_timeout 077ac42c
      - kind: declare
        name: autofs_dev_ioctl$timeout_sb
        value: |-
          autofs_dev_ioctl$timeout_sb {
          ver_major const[AUTOFS_DEV_IOCTL_VERSION_MAJOR, int32]
          ver_minor int32[0:AUTOFS_DEV_IOCTL_VERSION_MINOR]
          size bytesize[parent, int32]
          ioctlfd fd
          u args_timeout
          }
        why: without a path the superblock's timeout is set
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_timeout 73e0bbbc
      - kind: declare
        name: autofs_dentry_names
        value: autofs_dentry_names = "file0", "file1", "file2"
        why: the name must have no slash
        code: fs/autofs/dev-ioctl.c validate_dev_ioctl cb4ceab0
      - kind: declare
        name: autofs_dev_ioctl$timeout_dentry
        value: |-
          autofs_dev_ioctl$timeout_dentry {
          ver_major const[AUTOFS_DEV_IOCTL_VERSION_MAJOR, int32]
          ver_minor int32[0:AUTOFS_DEV_IOCTL_VERSION_MINOR]
          size bytesize[parent, int32]
          ioctlfd fd
          u args_timeout
          path string[autofs_dentry_names]
          } [packed]
        why: one path component, whose exact length comes from size
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_timeout 1427a972
      - kind: declare
        name: autofs_timeout_arg
        value: |-
          autofs_timeout_arg [
          sb autofs_dev_ioctl$timeout_sb
          dentry autofs_dev_ioctl$timeout_dentry
          path autofs_dev_ioctl$timeout
          any autofs_dev_ioctl
          ] [varlen]
        why: size decides
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_timeout 73e0bbbc
      - kind: set
        name: ioctl$AUTOFS_DEV_IOCTL_TIMEOUT
        value: ptr[inout, autofs_timeout_arg]
        why: takes no path or a single component
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_timeout 73e0bbbc
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$AUTOFS_DEV_IOCTL_VERSION, ioctl$AUTOFS_DEV_IOCTL_ISMOUNTPOINT, ioctl$AUTOFS_DEV_IOCTL_TIMEOUT, ioctl$AUTOFS_DEV_IOCTL_OPENMOUNT, ioctl$AUTOFS_DEV_IOCTL_REQUESTER, ioctl$AUTOFS_DEV_IOCTL_PROTOVER, ioctl$AUTOFS_DEV_IOCTL_PROTOSUBVER, ioctl$AUTOFS_DEV_IOCTL_CLOSEMOUNT, ioctl$AUTOFS_DEV_IOCTL_READY, ioctl$AUTOFS_DEV_IOCTL_FAIL, ioctl$AUTOFS_DEV_IOCTL_SETPIPEFD, ioctl$AUTOFS_DEV_IOCTL_CATATONIC, ioctl$AUTOFS_DEV_IOCTL_EXPIRE, ioctl$AUTOFS_DEV_IOCTL_ASKUMOUNT]
    units: [fs/autofs/dev-ioctl.c, fs/namei.c, fs/dcache.c, fs/file.c, fs/autofs/waitq.c, fs/autofs/expire.c]
    statements:
      - kind: declare
        name: autofs_mount_fd
        value: resource autofs_mount_fd[int32]
        why: a descriptor of an autofs mount point
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_openmount 71443250
      - kind: declare
        name: autofs_devid
        value: resource autofs_devid[int32]
        why: the device number of a mount
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ismountpoint a45cecaa
      - kind: set
        name: args_out.devid
        value: autofs_devid (out)
        why: gives out the mount's device number
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_ismountpoint 9de9b8df
      - kind: set
        name: args_openmount.devid
        value: autofs_devid (in)
        why: the mount is found by it
        code: fs/autofs/dev-ioctl.c autofs_dev_ioctl_openmount 29712149
