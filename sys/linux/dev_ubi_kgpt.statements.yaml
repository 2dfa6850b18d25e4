# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$UBI_IOCMKVOL, ioctl$UBI_IOCRMVOL, ioctl$UBI_IOCRSVOL, ioctl$UBI_IOCRNVOL, ioctl$UBI_IOCRPEB, ioctl$UBI_IOCSPEB]
    layout: eb4d58ce
    units: [drivers/mtd/ubi/cdev.c, drivers/mtd/ubi/debug.c, drivers/mtd/ubi/vmt.c, drivers/mtd/ubi/kapi.c, drivers/mtd/ubi/io.c]
    statements:
      - kind: declare
        name: ubi_vol_ids
        value: ubi_vol_ids = 0, 1, 2, 3
        why: slots of the volume table
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req a23f1aac
      - kind: declare
        name: ubi_new_vol_ids
        value: ubi_new_vol_ids = UBI_VOL_NUM_AUTO, 0, 1, 2, 3
        why: a slot, or the first free one
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req 4af62b61
      - kind: set
        name: ubi_mkvol_req.vol_id
        value: flags[ubi_new_vol_ids, int32]
        why: the caller picks a slot or AUTO
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req a23f1aac
      - kind: set
        name: ubi_mkvol_req_static_volume.vol_id
        value: flags[ubi_new_vol_ids, int32]
        why: the caller picks a slot or AUTO
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req a23f1aac
      - kind: declare
        name: ubi_alignments
        value: ubi_alignments = 1, 8, 512, 2048, 4096
        why: 1 or a multiple of min_io_size, up to leb_size
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req f7d330e0
      - kind: set
        name: ubi_mkvol_req.alignment
        value: flags[ubi_alignments, int32]
        why: 1 or a multiple of min_io_size
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req f7d330e0
      - kind: set
        name: ubi_mkvol_req_static_volume.alignment
        value: flags[ubi_alignments, int32]
        why: 1 or a multiple of min_io_size
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req f7d330e0
      - kind: set
        name: ubi_mkvol_req.name_len
        value: const[4, int16]
        why: must equal the length of the name, and both names have 4 characters
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req 2f740969
      - kind: set
        name: ubi_mkvol_req_static_volume.name_len
        value: const[4, int16]
        why: must equal the length of the name, and both names have 4 characters
        code: drivers/mtd/ubi/cdev.c verify_mkvol_req 2f740969
      - kind: set
        name: ioctl$UBI_IOCRMVOL
        value: ptr[in, flags[ubi_vol_ids, int32]]
        why: the volume in that slot is opened
        code: drivers/mtd/ubi/cdev.c ubi_cdev_ioctl 50447cce
      - kind: set
        name: ubi_rsvol_req.vol_id
        value: flags[ubi_vol_ids, int32]
        why: the volume in that slot is opened
        code: drivers/mtd/ubi/cdev.c ubi_cdev_ioctl 647a2709
      - kind: set
        name: ubi_rnvol_req_ents.vol_id
        value: flags[ubi_vol_ids, int32]
        why: the volume to rename
        code: include/uapi/mtd/ubi-user.h - 4e636523
      - kind: set
        name: ubi_rnvol_req_ents.name_len
        value: int16[0:4]
        why: the name is cut there, and no name is longer than 4
        code: drivers/mtd/ubi/cdev.c rename_volumes e9d2467b
      - kind: set
        name: ubi_rnvol_req.count
        value: int32[0:4]
        why: entries in use, each for a different one of the 4 volumes
        code: include/uapi/mtd/ubi-user.h - cbc7fc58
      - kind: set
        name: ioctl$UBI_IOCRPEB
        value: ptr[in, int32[0:63]]
        why: an eraseblock number below peb_count
        code: drivers/mtd/ubi/io.c ubi_io_read 5718febb
      - kind: set
        name: ioctl$UBI_IOCSPEB
        value: ptr[in, int32[0:63]]
        why: an eraseblock number below peb_count
        code: drivers/mtd/ubi/io.c ubi_io_read 5718febb
  - by: model
    model: recorded
    stage: types
    about: [ioctl$UBI_IOCATT, ioctl$UBI_IOCDET]
    layout: 8e7505a4
    units: [drivers/mtd/ubi/cdev.c, drivers/mtd/ubi/build.c, drivers/mtd/ubi/io.c, drivers/mtd/ubi/attach.c, drivers/mtd/ubi/fastmap.c, drivers/mtd/ubi/vtbl.c, drivers/mtd/ubi/misc.c, drivers/mtd/ubi/eba.c, fs/debugfs/inode.c, drivers/mtd/ubi/kapi.c]
    statements:
      - kind: declare
        name: ubi_dev_nums
        value: ubi_dev_nums = UBI_DEV_NUM_AUTO, 0, 1, 2, 3, 31
        why: a device number, or automatic
        code: drivers/mtd/ubi/cdev.c ctrl_cdev_ioctl 1ee0c923
      - kind: set
        name: ubi_attach_req.ubi_num
        value: flags[ubi_dev_nums, int32]
        why: the number that the new device gets
        code: drivers/mtd/ubi/cdev.c ctrl_cdev_ioctl 1ee0c923
      - kind: handle
        name: ubi_attach_req.ubi_num
        value: an attached UBI device
        why: its number is written back here
        code: drivers/mtd/ubi/cdev.c ctrl_cdev_ioctl 7da1503b
      - kind: handle
        name: ioctl$UBI_IOCDET
        value: an attached UBI device
        why: detaches the device with this number
        code: drivers/mtd/ubi/cdev.c ctrl_cdev_ioctl e694e8aa
      - kind: declare
        name: ubi_vid_hdr_offsets
        value: ubi_vid_hdr_offsets = 0, 64, 68, 128, 256, 512, 1024, 1984, 2048, 4096
        why: 0 for the default, or aligned, after the EC header and within an eraseblock
        code: drivers/mtd/ubi/build.c io_init 581a5e7f
      - kind: set
        name: ubi_attach_req.vid_hdr_offset
        value: flags[ubi_vid_hdr_offsets, int32]
        why: the offset of the VID header in an eraseblock
        code: drivers/mtd/ubi/build.c io_init 581a5e7f
      - kind: set
        name: ubi_attach_req.disable_fm
        value: bool8
        why: on or off
        code: drivers/mtd/ubi/cdev.c ctrl_cdev_ioctl bebba4ce
      - kind: set
        name: ubi_attach_req.need_resv_pool
        value: bool8
        why: on or off
        code: drivers/mtd/ubi/cdev.c ctrl_cdev_ioctl e613b33b
  - by: model
    model: recorded
    stage: types
    about: [ioctl$UBI_IOCVOLUP, ioctl$UBI_IOCEBCH, ioctl$UBI_IOCEBER, ioctl$UBI_IOCEBMAP, ioctl$UBI_IOCEBUNMAP, ioctl$UBI_IOCEBISMAP, ioctl$UBI_IOCSETVOLPROP, write$ubi_vol]
    layout: 6b30f788
    units: [drivers/mtd/ubi/cdev.c, drivers/mtd/ubi/upd.c, drivers/mtd/ubi/eba.c, drivers/mtd/ubi/wl.c, drivers/mtd/ubi/io.c, drivers/mtd/mtdcore.c]
    statements:
      - kind: declare
        name: ubi_vol_lnums
        value: ubi_vol_lnums = 0, 1, 2, 3, 4, 5, 6, 7
        why: a logical eraseblock number must lie within the volume
        code: drivers/mtd/ubi/cdev.c vol_cdev_ioctl fdcd5f7e
      - kind: set
        name: ubi_leb_change_req.lnum
        value: flags[ubi_vol_lnums, int32]
        why: checked by ubi_leb_valid
        code: drivers/mtd/ubi/cdev.c vol_cdev_ioctl fdcd5f7e
      - kind: set
        name: ubi_map_req.lnum
        value: flags[ubi_vol_lnums, int32]
        why: the eraseblock to map
        code: drivers/mtd/ubi/cdev.c vol_cdev_ioctl 49b42937
      - kind: set
        name: ioctl$UBI_IOCEBER
        value: ptr[in, flags[ubi_vol_lnums, int32]]
        why: the eraseblock to erase
        code: drivers/mtd/ubi/cdev.c vol_cdev_ioctl 07bf4db0
      - kind: set
        name: ioctl$UBI_IOCEBUNMAP
        value: ptr[in, flags[ubi_vol_lnums, int32]]
        why: the eraseblock to unmap
        code: drivers/mtd/ubi/cdev.c vol_cdev_ioctl 1a8e7b5b
      - kind: set
        name: ioctl$UBI_IOCEBISMAP
        value: ptr[in, flags[ubi_vol_lnums, int32]]
        why: the eraseblock to look up
        code: drivers/mtd/ubi/cdev.c vol_cdev_ioctl 88b66dfb
      - kind: declare
        name: ubi_vol_dtypes
        value: ubi_vol_dtypes = 1, 2, 3
        why: long term, short term, unknown
        code: include/uapi/mtd/ubi-user.h - 511b1ade
      - kind: set
        name: ubi_leb_change_req.dtype
        value: flags[ubi_vol_dtypes, int8]
        why: the kind of data, now ignored
        code: include/uapi/mtd/ubi-user.h - ef2277d0
      - kind: set
        name: ubi_map_req.dtype
        value: flags[ubi_vol_dtypes, int8]
        why: the same kind of data
        code: include/uapi/mtd/ubi-user.h - 8f3a27ef 1
      - kind: set
        name: ubi_set_vol_prop_req.value
        value: bool64
        why: direct writes on or off
        code: drivers/mtd/ubi/cdev.c vol_cdev_ioctl 6f8b0453
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$UBI_IOCATT, ioctl$UBI_IOCDET]
    units: [drivers/mtd/ubi/cdev.c, drivers/mtd/ubi/build.c, drivers/mtd/ubi/io.c, drivers/mtd/ubi/attach.c, drivers/mtd/ubi/fastmap.c, drivers/mtd/ubi/vtbl.c, drivers/mtd/ubi/misc.c, drivers/mtd/ubi/eba.c, fs/debugfs/inode.c, drivers/mtd/ubi/kapi.c]
    statements: []
