# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$SG_IO, write$sg, ioctl$SG_SET_TIMEOUT, ioctl$SG_SET_FORCE_PACK_ID, ioctl$SG_SET_RESERVED_SIZE, ioctl$SG_SET_COMMAND_Q, ioctl$SG_SET_KEEP_ORPHAN, ioctl$SG_NEXT_CMD_LEN, ioctl$SCSI_IOCTL_SEND_COMMAND_sg, ioctl$SCSI_IOCTL_BENCHMARK_COMMAND_sg, ioctl$SCSI_IOCTL_SYNC_sg, ioctl$CDROM_SEND_PACKET_sg, ioctl$SCSI_IOCTL_PROBE_HOST_sg, ioctl$SG_SET_DEBUG, ioctl$BLKTRACESETUP_sg, ioctl$SG_GET_TRANSFORM]
    layout: f2a2310e
    units: [drivers/scsi/sg.c, drivers/scsi/scsi_ioctl.c, block/blk-map.c]
    statements:
      - kind: declare
        name: sg_opcodes
        value: sg_opcodes = TEST_UNIT_READY, REQUEST_SENSE, READ_6, READ_10, READ_12, READ_16, READ_BUFFER, READ_DEFECT_DATA, READ_CAPACITY, READ_LONG, INQUIRY, MODE_SENSE, MODE_SENSE_10, LOG_SENSE, START_STOP, VERIFY_16, REPORT_LUNS, SERVICE_ACTION_IN_16, RECEIVE_DIAGNOSTIC, MAINTENANCE_IN, ZBC_IN, WRITE_6, WRITE_10, WRITE_VERIFY, WRITE_12, WRITE_VERIFY_12, WRITE_16, WRITE_LONG, WRITE_LONG_2, WRITE_SAME, WRITE_SAME_16, WRITE_SAME_32, ERASE, MODE_SELECT, LOG_SELECT, ZBC_OUT, SEND_DIAGNOSTIC, FORMAT_UNIT, MOVE_MEDIUM, READ_ELEMENT_STATUS, WRITE_BUFFER, UNMAP, VARIABLE_LENGTH_CMD, ATA_12, ATA_16, GPCMD_*, 0xc0
        why: the SCSI opcodes, and one of the vendor group
        code: drivers/scsi/scsi_ioctl.c scsi_cmd_allowed 96992728
      - kind: declare
        name: sg_cdb_any
        value: |-
          sg_cdb_any {
          opcode flags[sg_opcodes, int8]
          args array[int8, 5:31]
          } [packed]
        why: a command of at least 6 bytes that fits scmd->cmnd
        code: drivers/scsi/sg.c sg_new_write f3ea4855
      - kind: declare
        name: sg_rw10_opcodes
        value: sg_rw10_opcodes = READ_10, WRITE_10, WRITE_VERIFY, GPCMD_VERIFY_10, WRITE_SAME, GPCMD_FLUSH_CACHE
        why: 10-byte commands on a range of blocks
        code: drivers/scsi/scsi_ioctl.c scsi_cmd_allowed 1a8f5f27
      - kind: declare
        name: sg_cdb_rw10
        value: |-
          sg_cdb_rw10 {
          opcode flags[sg_rw10_opcodes, int8]
          flags int8
          lba int32be[0:4096]
          group const[0, int8]
          blocks int16be[0:16]
          control const[0, int8]
          } [packed]
        why: the standard layout, with blocks that the device has
        code: drivers/scsi/scsi_ioctl.c scsi_cmd_allowed 1a8f5f27
      - kind: declare
        name: sg_rw16_opcodes
        value: sg_rw16_opcodes = READ_16, WRITE_16, VERIFY_16, WRITE_SAME_16
        why: 16-byte commands on a range of blocks
        code: drivers/scsi/scsi_ioctl.c scsi_cmd_allowed 4cd5f8a1
      - kind: declare
        name: sg_cdb_rw16
        value: |-
          sg_cdb_rw16 {
          opcode flags[sg_rw16_opcodes, int8]
          flags int8
          lba int64be[0:4096]
          blocks int32be[0:16]
          group const[0, int8]
          control const[0, int8]
          } [packed]
        why: the standard layout, with blocks that the device has
        code: drivers/scsi/scsi_ioctl.c scsi_cmd_allowed 4cd5f8a1
      - kind: declare
        name: sg_vpd_pages
        value: sg_vpd_pages = 0, 0x80, 0x83, 0x89, 0xb0, 0xb1, 0xb2, 0xb6, 0xb9
        why: the pages that INQUIRY selects
        code: drivers/scsi/scsi_ioctl.c scsi_cmd_allowed ecd337dd
      - kind: declare
        name: sg_cdb_inquiry
        value: |-
          sg_cdb_inquiry {
          opcode const[INQUIRY, int8]
          evpd bool8
          page flags[sg_vpd_pages, int8]
          alloc_len int16be
          control const[0, int8]
          } [packed]
        why: the standard layout of INQUIRY
        code: drivers/scsi/scsi_ioctl.c scsi_cmd_allowed ecd337dd
      - kind: declare
        name: sg_cdb
        value: |-
          sg_cdb [
          rw10 sg_cdb_rw10
          rw16 sg_cdb_rw16
          inquiry sg_cdb_inquiry
          any sg_cdb_any
          ] [varlen]
        why: the first byte decides
        code: drivers/scsi/sg.c sg_common_write 2ef15e01
      - kind: set
        name: sg_io_hdr.interface_id
        value: const[0x53, int32]
        why: must be 'S'
        code: drivers/scsi/sg.c sg_new_write f253b696
      - kind: set
        name: sg_io_hdr.iovec_count
        value: const[0, int16]
        why: zero for a plain buffer
        code: include/scsi/sg.h sg_io_hdr 545c7694
      - kind: set
        name: sg_io_hdr.dxfer_len
        value: bytesize[dxferp, int32]
        why: the size of the buffer
        code: drivers/scsi/sg.c sg_start_req 13476394
      - kind: set
        name: sg_io_hdr.dxferp
        value: ptr[inout, array[int8], opt]
        why: may be null
        code: drivers/scsi/sg.c sg_start_req fdc83987
      - kind: set
        name: sg_io_hdr.cmdp
        value: ptr[in, sg_cdb]
        why: the command is copied from it
        code: drivers/scsi/sg.c sg_new_write dc4239ba
      - kind: declare
        name: sg_pack_ids
        value: sg_pack_ids = 0, 1, 2, 3, 0xffffffff
        why: ids by which a reply is looked up; -1 is any
        code: include/scsi/sg.h sg_header 8abaf0d6
      - kind: set
        name: sg_io_hdr.pack_id
        value: flags[sg_pack_ids, int32]
        why: the id of the request
        code: include/scsi/sg.h sg_io_hdr 57dcc6ba
      - kind: set
        name: sg_io_hdr.usr_ptr
        value: const[0, intptr]
        why: unused
        code: include/scsi/sg.h sg_io_hdr 242a0cc6
      - kind: set
        name: sg_io_hdr.status
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/sg.c sg_common_write e447fa66
      - kind: set
        name: sg_io_hdr.masked_status
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/sg.c sg_common_write 29fab7cf
      - kind: set
        name: sg_io_hdr.msg_status
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/sg.c sg_common_write d49d4d05
      - kind: set
        name: sg_io_hdr.sb_len_wr
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/sg.c sg_new_read f5d87fa3
      - kind: set
        name: sg_io_hdr.host_status
        value: const[0, int16]
        why: only filled in
        code: drivers/scsi/sg.c sg_common_write b0b1e4a8
      - kind: set
        name: sg_io_hdr.driver_status
        value: const[0, int16]
        why: only filled in
        code: drivers/scsi/sg.c sg_common_write 2b287d2d
      - kind: set
        name: sg_io_hdr.resid
        value: const[0, int32]
        why: only filled in
        code: drivers/scsi/sg.c sg_common_write f615fb58
      - kind: set
        name: sg_io_hdr.duration
        value: const[0, int32]
        why: only filled in
        code: drivers/scsi/sg.c sg_new_write aeaf60fc
      - kind: set
        name: sg_io_hdr.info
        value: const[0, int32]
        why: only filled in
        code: drivers/scsi/sg.c sg_common_write f5196977
      - kind: declare
        name: sg_iovec
        value: |-
          sg_iovec {
          iov_base ptr[inout, array[int8]]
          iov_len bytesize[iov_base, int64]
          }
        why: an element of the scatter gather list
        code: block/blk-map.c blk_rq_map_user_io a8f4aac8
      - kind: set
        name: sg_io_hdr$iovec.dxferp
        value: ptr[in, array[sg_iovec]]
        why: imported as iovecs
        code: block/blk-map.c blk_rq_map_user_io a8f4aac8
      - kind: set
        name: sg_io_hdr$iovec.iovec_count
        value: len[dxferp, int16]
        why: counts the iovecs
        code: block/blk-map.c blk_rq_map_user_io a8f4aac8
      - kind: set
        name: sg_io_hdr$iovec.dxfer_len
        value: int32[0:1048576]
        why: truncates the list; huge sizes are refused
        code: block/blk-map.c blk_rq_map_user_io 2c64174b
      - kind: set
        name: sg_io_hdr$pages.dxferp
        value: vma64
        why: direct I/O needs an aligned buffer, and a large one outgrows the reserve
        code: drivers/scsi/sg.c sg_start_req b7ae4932
      - kind: declare
        name: sg_io_hdrs
        value: |-
          sg_io_hdrs [
          iovec sg_io_hdr$iovec
          pages sg_io_hdr$pages
          any sg_io_hdr
          ]
        why: a list or a plain buffer
        code: block/blk-map.c blk_rq_map_user_io 24d0153a
      - kind: set
        name: ioctl$SG_IO
        value: ptr[inout, sg_io_hdrs]
        why: takes any of the forms
        code: drivers/scsi/sg.c sg_ioctl_common 94d2f236
      - kind: set
        name: sg_header.pack_len
        value: const[0, int32]
        why: ignored as input
        code: include/scsi/sg.h sg_header 28c8e40c
      - kind: set
        name: sg_header.reply_len
        value: int32[0:131072]
        why: not negative for the old interface; sizes the transfer
        code: drivers/scsi/sg.c sg_write c288596d
      - kind: set
        name: sg_header.pack_id
        value: flags[sg_pack_ids, int32]
        why: the id of the request
        code: drivers/scsi/sg.c sg_write 8e008ba9
      - kind: set
        name: sg_header.result
        value: const[0, int32]
        why: an output
        code: include/scsi/sg.h sg_header 2b55ea5e
      - kind: set
        name: sg_header.target_status
        value: const[0, int32:5]
        why: an output
        code: include/scsi/sg.h sg_header 2ac3fc96
      - kind: set
        name: sg_header.host_status
        value: const[0, int32:8]
        why: an output
        code: include/scsi/sg.h sg_header 02569d49
      - kind: set
        name: sg_header.driver_status
        value: const[0, int32:8]
        why: an output
        code: include/scsi/sg.h sg_header 833a0c0b
      - kind: set
        name: sg_header.other_flags
        value: const[0, int32:10]
        why: unused
        code: include/scsi/sg.h sg_header 8dd98f95
      - kind: set
        name: sg_header.sense_buffer
        value: array[const[0, int8], 16]
        why: an output
        code: include/scsi/sg.h sg_header c7b9c875
      - kind: declare
        name: sg_old_packet
        value: |-
          sg_old_packet {
          hdr sg_header
          cdb sg_cdb
          data array[int8]
          } [packed]
        why: the command follows the header, and the data the command
        code: drivers/scsi/sg.c sg_write 2def25d0
      - kind: declare
        name: sg_write_packets
        value: |-
          sg_write_packets [
          old sg_old_packet
          v3 sg_io_hdrs
          any sg_write
          ] [varlen]
        why: the sign of reply_len picks the interface
        code: drivers/scsi/sg.c sg_write c288596d
      - kind: set
        name: write$sg
        value: ptr[in, sg_write_packets]
        why: takes either interface
        code: drivers/scsi/sg.c sg_write 0b2ce489
      - kind: set
        name: ioctl$SG_SET_FORCE_PACK_ID
        value: ptr[in, bool32]
        why: on or off
        code: drivers/scsi/sg.c sg_ioctl_common 67457c85
      - kind: set
        name: ioctl$SG_SET_COMMAND_Q
        value: ptr[in, bool32]
        why: on or off
        code: drivers/scsi/sg.c sg_ioctl_common 39a9fabb
      - kind: set
        name: ioctl$SG_SET_KEEP_ORPHAN
        value: ptr[in, bool32]
        why: on or off
        code: drivers/scsi/sg.c sg_ioctl_common 246c5732
      - kind: set
        name: ioctl$SG_SET_DEBUG
        value: ptr[in, bool32]
        why: on or off
        code: include/scsi/sg.h - 0c5e6aad
      - kind: declare
        name: sg_command_data
        value: |-
          sg_command_data {
          cdb sg_cdb
          payload array[int8]
          } [packed]
        why: the data follows the command
        code: drivers/scsi/scsi_ioctl.c sg_scsi_ioctl faff8ad8
      - kind: set
        name: scsi_ioctl_command.data
        value: sg_command_data
        why: starts with the command
        code: drivers/scsi/scsi_ioctl.c sg_scsi_ioctl c44dcd4f
      - kind: declare
        name: sg_cdb12
        value: |-
          sg_cdb12 {
          opcode flags[sg_opcodes, int8]
          args array[int8, 11]
          }
        why: a packet of 12 bytes
        code: include/uapi/linux/cdrom.h cdrom_generic_command e7f127dc
      - kind: set
        name: cdrom_generic_command.cmd
        value: sg_cdb12
        why: used as the SCSI command
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet c55eeb6e
      - kind: set
        name: cdrom_generic_command.buflen
        value: bytesize[buffer, int32]
        why: the size of the transfer
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet 9a80e43e
      - kind: set
        name: cdrom_generic_command.stat
        value: const[0, int32]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet 95cee7cb
      - kind: set
        name: cdrom_generic_command.quiet
        value: bool32
        why: on or off
        code: include/uapi/linux/cdrom.h cdrom_generic_command be58ee43
      - kind: set
        name: request_sense.error_code
        value: const[0, int8:7]
        why: sense data is only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.valid
        value: const[0, int8:1]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.segment_number
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.sense_key
        value: const[0, int8:4]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.ili
        value: const[0, int8:1]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.information
        value: array[const[0, int8], 4]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.add_sense_len
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.command_info
        value: array[const[0, int8], 4]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.asc
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.ascq
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.fruc
        value: const[0, int8]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.sks
        value: array[const[0, int8], 3]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: set
        name: request_sense.asb
        value: array[const[0, int8], 46]
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet ee57bd65
      - kind: declare
        name: sg_probe_host
        value: |-
          sg_probe_host {
          len bytesize[parent, int32]
          buf array[const[0, int8]]
          }
        why: the buffer starts with its size and is overwritten with the name
        code: drivers/scsi/scsi_ioctl.c ioctl_probe 392c642b
      - kind: set
        name: ioctl$SCSI_IOCTL_PROBE_HOST_sg
        value: ptr[inout, sg_probe_host]
        why: the size is read first
        code: drivers/scsi/scsi_ioctl.c ioctl_probe 84b33439
      - kind: set
        name: blk_user_trace_setup.name
        value: array[const[0, int8], 32]
        why: an output
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup b5058cda
      - kind: declare
        name: sg_blktrace_categories
        value: sg_blktrace_categories = BLK_TC_READ, BLK_TC_WRITE, BLK_TC_FLUSH, BLK_TC_SYNC, BLK_TC_QUEUE, BLK_TC_REQUEUE, BLK_TC_ISSUE, BLK_TC_COMPLETE, BLK_TC_FS, BLK_TC_PC, BLK_TC_NOTIFY, BLK_TC_AHEAD, BLK_TC_META, BLK_TC_DISCARD, BLK_TC_DRV_DATA, BLK_TC_FUA
        why: the categories of actions to trace
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup d2031de1
      - kind: set
        name: blk_user_trace_setup.act_mask
        value: flags[sg_blktrace_categories, int16]
        why: a mask of categories
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup d2031de1
      - kind: set
        name: blk_user_trace_setup.pid
        value: pid
        why: the process to trace
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup 6f958539
