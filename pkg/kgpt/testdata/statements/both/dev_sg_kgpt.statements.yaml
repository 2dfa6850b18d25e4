# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$SG_IO, write$sg, ioctl$SG_SET_TIMEOUT, ioctl$SG_SET_RESERVED_SIZE, ioctl$SG_SET_KEEP_ORPHAN, ioctl$SG_NEXT_CMD_LEN, ioctl$SCSI_IOCTL_SEND_COMMAND_sg, ioctl$SCSI_IOCTL_BENCHMARK_COMMAND_sg, ioctl$SCSI_IOCTL_SYNC_sg, ioctl$CDROM_SEND_PACKET_sg, ioctl$SCSI_IOCTL_PROBE_HOST_sg, ioctl$SG_SET_DEBUG, ioctl$BLKTRACESETUP_sg, ioctl$SG_GET_TRANSFORM]
    layout: e807dfd3
    units: [drivers/scsi/sg.c, drivers/scsi/scsi_ioctl.c, block/blk-map.c]
    statements:
      - kind: declare
        name: sg_opcodes
        value: sg_opcodes = TEST_UNIT_READY, REQUEST_SENSE, READ_6, READ_10, READ_12, READ_16, READ_BUFFER, READ_DEFECT_DATA, READ_CAPACITY, READ_LONG, INQUIRY, MODE_SENSE, MODE_SENSE_10, LOG_SENSE, START_STOP, GPCMD_VERIFY_10, VERIFY_16, REPORT_LUNS, SERVICE_ACTION_IN_16, RECEIVE_DIAGNOSTIC, MAINTENANCE_IN, GPCMD_READ_BUFFER_CAPACITY, GPCMD_PLAY_CD, GPCMD_PLAY_AUDIO_10, GPCMD_PLAY_AUDIO_MSF, GPCMD_PLAY_AUDIO_TI, GPCMD_PAUSE_RESUME, GPCMD_READ_CD, GPCMD_READ_CD_MSF, GPCMD_READ_DISC_INFO, GPCMD_READ_DVD_STRUCTURE, GPCMD_READ_HEADER, GPCMD_READ_TRACK_RZONE_INFO, GPCMD_READ_SUBCHANNEL, GPCMD_READ_TOC_PMA_ATIP, GPCMD_REPORT_KEY, GPCMD_SCAN, GPCMD_GET_CONFIGURATION, GPCMD_READ_FORMAT_CAPACITIES, GPCMD_GET_EVENT_STATUS_NOTIFICATION, GPCMD_GET_PERFORMANCE, GPCMD_SEEK, GPCMD_STOP_PLAY_SCAN, ZBC_IN, WRITE_6, WRITE_10, WRITE_VERIFY, WRITE_12, WRITE_VERIFY_12, WRITE_16, WRITE_LONG, WRITE_LONG_2, WRITE_SAME, WRITE_SAME_16, WRITE_SAME_32, ERASE, GPCMD_MODE_SELECT_10, MODE_SELECT, LOG_SELECT, GPCMD_BLANK, GPCMD_CLOSE_TRACK, GPCMD_FLUSH_CACHE, GPCMD_FORMAT_UNIT, GPCMD_REPAIR_RZONE_TRACK, GPCMD_RESERVE_RZONE_TRACK, GPCMD_SEND_DVD_STRUCTURE, GPCMD_SEND_EVENT, GPCMD_SEND_OPC, GPCMD_SEND_CUE_SHEET, GPCMD_SET_SPEED, GPCMD_PREVENT_ALLOW_MEDIUM_REMOVAL, GPCMD_LOAD_UNLOAD, GPCMD_SET_STREAMING, GPCMD_SET_READ_AHEAD, ZBC_OUT, SEND_DIAGNOSTIC, MOVE_MEDIUM, READ_ELEMENT_STATUS, WRITE_BUFFER, UNMAP, ATA_16, VARIABLE_LENGTH_CMD, SECURITY_PROTOCOL_IN, SECURITY_PROTOCOL_OUT, 0xc0
        why: the first byte of a command is its opcode
        code: drivers/scsi/scsi_ioctl.c scsi_cmd_allowed 96992728
      - kind: declare
        name: sg_cdb
        value: |-
          sg_cdb {
          opcode flags[sg_opcodes, int8]
          args array[int8, 5:31]
          } [packed]
        why: a command has at least 6 bytes, and must fit scmd->cmnd
        code: drivers/scsi/sg.c sg_new_write f3ea4855
      - kind: declare
        name: sg_cdb12
        value: |-
          sg_cdb12 {
          opcode flags[sg_opcodes, int8]
          args array[int8, 11]
          } [packed]
        why: a packet command of 12 bytes
        code: include/uapi/linux/cdrom.h cdrom_generic_command e7f127dc
      - kind: declare
        name: sg_cdb_and_data
        value: |-
          sg_cdb_and_data {
          opcode flags[sg_opcodes, int8]
          args array[int8, 5:15]
          data array[int8]
          } [packed]
        why: the data follows the command
        code: drivers/scsi/scsi_ioctl.c sg_scsi_ioctl faff8ad8
      - kind: declare
        name: sg_pack_ids
        value: sg_pack_ids = 0, 1, 2, 3
        why: ids that the user picks and a read can match
        code: include/scsi/sg.h sg_header 8abaf0d6
      - kind: set
        name: sg_io_hdr.cmdp
        value: ptr[in, sg_cdb]
        why: the SCSI command
        code: drivers/scsi/sg.c sg_new_write dc4239ba
      - kind: set
        name: sg_io_hdr.pack_id
        value: flags[sg_pack_ids, int32]
        why: tags the request
        code: include/scsi/sg.h sg_io_hdr 57dcc6ba
      - kind: set
        name: sg_io_hdr.usr_ptr
        value: const[0, int64]
        why: unused internally
        code: include/scsi/sg.h sg_io_hdr 242a0cc6
      - kind: set
        name: sg_io_hdr.status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 922045bf
      - kind: set
        name: sg_io_hdr.masked_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 80f2f5bf
      - kind: set
        name: sg_io_hdr.msg_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 3ece41a3
      - kind: set
        name: sg_io_hdr.sb_len_wr
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 856dcd50
      - kind: set
        name: sg_io_hdr.host_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr a34568fb
      - kind: set
        name: sg_io_hdr.driver_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr 22a7e705
      - kind: set
        name: sg_io_hdr.resid
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr d4395622
      - kind: set
        name: sg_io_hdr.duration
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 602b6849
      - kind: set
        name: sg_io_hdr.info
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 1abae07c
      - kind: set
        name: sg_io_hdr_dxfer_none.iovec_count
        value: const[0, int16]
        why: not used without a transfer
        code: drivers/scsi/sg.c sg_start_req dfac55a0
      - kind: set
        name: sg_io_hdr_dxfer_none.cmdp
        value: ptr[in, sg_cdb]
        why: the SCSI command
        code: drivers/scsi/sg.c sg_new_write dc4239ba
      - kind: set
        name: sg_io_hdr_dxfer_none.pack_id
        value: flags[sg_pack_ids, int32]
        why: tags the request
        code: include/scsi/sg.h sg_io_hdr 57dcc6ba
      - kind: set
        name: sg_io_hdr_dxfer_none.usr_ptr
        value: const[0, int64]
        why: unused internally
        code: include/scsi/sg.h sg_io_hdr 242a0cc6
      - kind: set
        name: sg_io_hdr_dxfer_none.status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 922045bf
      - kind: set
        name: sg_io_hdr_dxfer_none.masked_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 80f2f5bf
      - kind: set
        name: sg_io_hdr_dxfer_none.msg_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 3ece41a3
      - kind: set
        name: sg_io_hdr_dxfer_none.sb_len_wr
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 856dcd50
      - kind: set
        name: sg_io_hdr_dxfer_none.host_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr a34568fb
      - kind: set
        name: sg_io_hdr_dxfer_none.driver_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr 22a7e705
      - kind: set
        name: sg_io_hdr_dxfer_none.resid
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr d4395622
      - kind: set
        name: sg_io_hdr_dxfer_none.duration
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 602b6849
      - kind: set
        name: sg_io_hdr_dxfer_none.info
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 1abae07c
      - kind: set
        name: sg_io_hdr_2.cmdp
        value: ptr[in, sg_cdb]
        why: the SCSI command
        code: drivers/scsi/sg.c sg_new_write dc4239ba
      - kind: set
        name: sg_io_hdr_2.pack_id
        value: flags[sg_pack_ids, int32]
        why: tags the request
        code: include/scsi/sg.h sg_io_hdr 57dcc6ba
      - kind: set
        name: sg_io_hdr_2.usr_ptr
        value: const[0, int64]
        why: unused internally
        code: include/scsi/sg.h sg_io_hdr 242a0cc6
      - kind: set
        name: sg_io_hdr_2.status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 922045bf
      - kind: set
        name: sg_io_hdr_2.masked_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 80f2f5bf
      - kind: set
        name: sg_io_hdr_2.msg_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 3ece41a3
      - kind: set
        name: sg_io_hdr_2.sb_len_wr
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 856dcd50
      - kind: set
        name: sg_io_hdr_2.host_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr a34568fb
      - kind: set
        name: sg_io_hdr_2.driver_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr 22a7e705
      - kind: set
        name: sg_io_hdr_2.resid
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr d4395622
      - kind: set
        name: sg_io_hdr_2.duration
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 602b6849
      - kind: set
        name: sg_io_hdr_2.info
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 1abae07c
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.interface_id
        value: const[83, int32]
        why: must be 'S'
        code: drivers/scsi/sg.c sg_new_write f253b696
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.cmdp
        value: ptr[in, sg_cdb]
        why: the SCSI command
        code: drivers/scsi/sg.c sg_new_write dc4239ba
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.pack_id
        value: flags[sg_pack_ids, int32]
        why: tags the request
        code: include/scsi/sg.h sg_io_hdr 57dcc6ba
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.usr_ptr
        value: const[0, int64]
        why: unused internally
        code: include/scsi/sg.h sg_io_hdr 242a0cc6
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 922045bf
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.masked_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 80f2f5bf
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.msg_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 3ece41a3
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.sb_len_wr
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 856dcd50
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.host_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr a34568fb
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.driver_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr 22a7e705
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.resid
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr d4395622
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.duration
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 602b6849
      - kind: set
        name: sg_io_hdr_dxfer_to_dev.info
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 1abae07c
      - kind: set
        name: sg_io_hdr_dxfer_none_2.interface_id
        value: const[83, int32]
        why: must be 'S'
        code: drivers/scsi/sg.c sg_new_write f253b696
      - kind: set
        name: sg_io_hdr_dxfer_none_2.iovec_count
        value: const[0, int16]
        why: not used without a transfer
        code: drivers/scsi/sg.c sg_start_req dfac55a0
      - kind: set
        name: sg_io_hdr_dxfer_none_2.cmdp
        value: ptr[in, sg_cdb]
        why: the SCSI command
        code: drivers/scsi/sg.c sg_new_write dc4239ba
      - kind: set
        name: sg_io_hdr_dxfer_none_2.pack_id
        value: flags[sg_pack_ids, int32]
        why: tags the request
        code: include/scsi/sg.h sg_io_hdr 57dcc6ba
      - kind: set
        name: sg_io_hdr_dxfer_none_2.usr_ptr
        value: const[0, int64]
        why: unused internally
        code: include/scsi/sg.h sg_io_hdr 242a0cc6
      - kind: set
        name: sg_io_hdr_dxfer_none_2.status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 922045bf
      - kind: set
        name: sg_io_hdr_dxfer_none_2.masked_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 80f2f5bf
      - kind: set
        name: sg_io_hdr_dxfer_none_2.msg_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 3ece41a3
      - kind: set
        name: sg_io_hdr_dxfer_none_2.sb_len_wr
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 856dcd50
      - kind: set
        name: sg_io_hdr_dxfer_none_2.host_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr a34568fb
      - kind: set
        name: sg_io_hdr_dxfer_none_2.driver_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr 22a7e705
      - kind: set
        name: sg_io_hdr_dxfer_none_2.resid
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr d4395622
      - kind: set
        name: sg_io_hdr_dxfer_none_2.duration
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 602b6849
      - kind: set
        name: sg_io_hdr_dxfer_none_2.info
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 1abae07c
      - kind: set
        name: sg_io_hdr_write.interface_id
        value: const[83, int32]
        why: must be 'S'
        code: drivers/scsi/sg.c sg_new_write f253b696
      - kind: set
        name: sg_io_hdr_write.cmdp
        value: ptr[in, sg_cdb]
        why: the SCSI command
        code: drivers/scsi/sg.c sg_new_write dc4239ba
      - kind: set
        name: sg_io_hdr_write.pack_id
        value: flags[sg_pack_ids, int32]
        why: tags the request
        code: include/scsi/sg.h sg_io_hdr 57dcc6ba
      - kind: set
        name: sg_io_hdr_write.usr_ptr
        value: const[0, int64]
        why: unused internally
        code: include/scsi/sg.h sg_io_hdr 242a0cc6
      - kind: set
        name: sg_io_hdr_write.status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 922045bf
      - kind: set
        name: sg_io_hdr_write.masked_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 80f2f5bf
      - kind: set
        name: sg_io_hdr_write.msg_status
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 3ece41a3
      - kind: set
        name: sg_io_hdr_write.sb_len_wr
        value: const[0, int8]
        why: output
        code: include/scsi/sg.h sg_io_hdr 856dcd50
      - kind: set
        name: sg_io_hdr_write.host_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr a34568fb
      - kind: set
        name: sg_io_hdr_write.driver_status
        value: const[0, int16]
        why: output
        code: include/scsi/sg.h sg_io_hdr 22a7e705
      - kind: set
        name: sg_io_hdr_write.resid
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr d4395622
      - kind: set
        name: sg_io_hdr_write.duration
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 602b6849
      - kind: set
        name: sg_io_hdr_write.info
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_io_hdr 1abae07c
      - kind: set
        name: sg_header.pack_len
        value: const[0, int32]
        why: ignored as input
        code: include/scsi/sg.h sg_header 28c8e40c
      - kind: set
        name: sg_header.reply_len
        value: int32[0:1048576]
        why: negative selects the new header, and 256M or more is refused
        code: drivers/scsi/sg.c sg_write c288596d
      - kind: set
        name: sg_header.pack_id
        value: flags[sg_pack_ids, int32]
        why: tags the request
        code: include/scsi/sg.h sg_header 8abaf0d6
      - kind: set
        name: sg_header.result
        value: const[0, int32]
        why: output
        code: include/scsi/sg.h sg_header 2b55ea5e
      - kind: set
        name: sg_header.target_status
        value: const[0, int32:5]
        why: output
        code: include/scsi/sg.h sg_header 2ac3fc96
      - kind: set
        name: sg_header.host_status
        value: const[0, int32:8]
        why: output
        code: include/scsi/sg.h sg_header 02569d49
      - kind: set
        name: sg_header.driver_status
        value: const[0, int32:8]
        why: output
        code: include/scsi/sg.h sg_header 833a0c0b
      - kind: set
        name: sg_header.other_flags
        value: const[0, int32:10]
        why: unused
        code: include/scsi/sg.h sg_header 8dd98f95
      - kind: set
        name: sg_header.sense_buffer
        value: array[const[0, int8], 16]
        why: output
        code: include/scsi/sg.h sg_header c7b9c875
      - kind: declare
        name: sg_old_request
        value: |-
          sg_old_request {
          hdr sg_header
          cmd sg_cdb_and_data
          } [packed]
        why: the command and its data follow the old header
        code: drivers/scsi/sg.c sg_write 20b9792e
      - kind: declare
        name: sg_old_read6
        value: |-
          sg_old_read6 {
          hdr sg_header
          opcode int8[0:0x1f]
          args array[int8, 5]
          } [packed]
        why: a 6 byte command with no data after it reads or transfers nothing
        code: drivers/scsi/sg.c sg_write 96185afe
      - kind: declare
        name: sg_iovec
        value: |-
          sg_iovec {
          iov_base ptr[inout, array[int8]]
          iov_len bytesize[iov_base, int64]
          }
        why: dxferp is imported as iovecs
        code: block/blk-map.c blk_rq_map_user_io a8f4aac8
      - kind: set
        name: sg_io_hdr_2$iovec.dxferp
        value: ptr[in, array[sg_iovec, 1:16]]
        why: a scatter gather list
        code: block/blk-map.c blk_rq_map_user_io a8f4aac8
      - kind: set
        name: sg_io_hdr_2$iovec.iovec_count
        value: len[dxferp, int16]
        why: counts the iovecs
        code: block/blk-map.c blk_rq_map_user_io a8f4aac8
      - kind: set
        name: sg_io_hdr_2$iovec.dxfer_len
        value: int32[0:131072]
        why: truncates the list
        code: block/blk-map.c blk_rq_map_user_io 2c64174b
      - kind: set
        name: sg_io_hdr_2$nobuf.dxferp
        value: const[0, int64]
        why: a null buffer leaves the data in the kernel's pages
        code: drivers/scsi/sg.c sg_start_req fdc83987
      - kind: set
        name: sg_io_hdr_2$nobuf.iovec_count
        value: const[0, int16]
        why: no scatter gather
        code: include/scsi/sg.h sg_io_hdr 545c7694
      - kind: set
        name: sg_io_hdr_2$nobuf.dxfer_len
        value: int32[0:1048576]
        why: decides between the reserve and a new buffer
        code: drivers/scsi/sg.c sg_start_req 3b5807cd
      - kind: declare
        name: sg_io_requests
        value: |-
          sg_io_requests [
          iovec sg_io_hdr_2$iovec
          nobuf sg_io_hdr_2$nobuf
          to_dev sg_io_hdr
          none sg_io_hdr_dxfer_none
          any sg_io_hdr_2
          ]
        why: iovec_count decides what dxferp is
        code: drivers/scsi/sg.c sg_start_req 13476394
      - kind: set
        name: ioctl$SG_IO
        value: ptr[inout, sg_io_requests]
        why: takes any of these
        code: drivers/scsi/sg.c sg_ioctl_common 94d2f236
      - kind: set
        name: sg_io_hdr_write$iovec.dxferp
        value: ptr[in, array[sg_iovec, 1:16]]
        why: a scatter gather list
        code: block/blk-map.c blk_rq_map_user_io a8f4aac8
      - kind: set
        name: sg_io_hdr_write$iovec.iovec_count
        value: len[dxferp, int16]
        why: counts the iovecs
        code: block/blk-map.c blk_rq_map_user_io a8f4aac8
      - kind: set
        name: sg_io_hdr_write$iovec.dxfer_len
        value: int32[0:131072]
        why: truncates the list
        code: block/blk-map.c blk_rq_map_user_io 2c64174b
      - kind: declare
        name: sg_write_requests
        value: |-
          sg_write_requests [
          old sg_old_request
          old_read6 sg_old_read6
          iovec sg_io_hdr_write$iovec
          plain sg_io_hdr_write
          any sg_write_by_dxfer_direction
          ] [varlen]
        why: the old or the new header
        code: drivers/scsi/sg.c sg_write c288596d
      - kind: set
        name: write$sg
        value: ptr[in, sg_write_requests]
        why: takes any of these
        code: drivers/scsi/sg.c sg_write c288596d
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
      - kind: set
        name: scsi_ioctl_command.data
        value: sg_cdb_and_data
        why: a command, then the data to send
        code: drivers/scsi/scsi_ioctl.c sg_scsi_ioctl c44dcd4f
      - kind: set
        name: scsi_ioctl_command$read.inlen
        value: const[0, int32]
        why: zero makes it a read
        code: drivers/scsi/scsi_ioctl.c sg_scsi_ioctl f80a038e
      - kind: declare
        name: sg_ioctl_commands
        value: |-
          sg_ioctl_commands [
          read scsi_ioctl_command$read
          any scsi_ioctl_command
          ] [varlen]
        why: inlen decides the direction
        code: drivers/scsi/scsi_ioctl.c sg_scsi_ioctl f80a038e
      - kind: set
        name: ioctl$SCSI_IOCTL_SEND_COMMAND_sg
        value: ptr[inout, sg_ioctl_commands]
        why: takes either
        code: drivers/scsi/scsi_ioctl.c scsi_ioctl 412b1aea
      - kind: set
        name: cdrom_generic_command.cmd
        value: sg_cdb12
        why: the SCSI command
        code: drivers/scsi/scsi_ioctl.c scsi_cdrom_send_packet c55eeb6e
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
      - kind: declare
        name: sg_probe_host
        value: |-
          sg_probe_host {
          len bytesize[parent, int32]
          room array[const[0, int8], 0:128]
          }
        why: starts with the size of the buffer, which the name overwrites
        code: drivers/scsi/scsi_ioctl.c ioctl_probe 84b33439
      - kind: set
        name: ioctl$SCSI_IOCTL_PROBE_HOST_sg
        value: ptr[inout, sg_probe_host, opt]
        why: the host's name is copied into it
        code: drivers/scsi/scsi_ioctl.c ioctl_probe 392c642b
      - kind: set
        name: blk_user_trace_setup.name
        value: array[const[0, int8], 32]
        why: output
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup b5058cda
      - kind: declare
        name: sg_trace_categories
        value: sg_trace_categories = BLK_TC_READ, BLK_TC_WRITE, BLK_TC_FLUSH, BLK_TC_SYNC, BLK_TC_QUEUE, BLK_TC_REQUEUE, BLK_TC_ISSUE, BLK_TC_COMPLETE, BLK_TC_FS, BLK_TC_PC, BLK_TC_NOTIFY, BLK_TC_AHEAD, BLK_TC_META, BLK_TC_DISCARD, BLK_TC_DRV_DATA, BLK_TC_FUA
        why: the categories of the action mask
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup d2031de1
      - kind: set
        name: blk_user_trace_setup.act_mask
        value: flags[sg_trace_categories, int16]
        why: selects what is traced
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup d2031de1
