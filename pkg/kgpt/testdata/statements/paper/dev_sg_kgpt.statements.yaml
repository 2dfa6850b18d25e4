# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: sg_fops
    units: [drivers/scsi/sg.c, drivers/scsi/scsi_ioctl.c]
    statements:
      - kind: path
        value: /dev/sg#
        why: names the node after sdp->name, which is sg and the index
        code: drivers/scsi/sg.c sg_add_device f3b8b5a4
      - kind: call
        name: read
        why: has a read function
        code: drivers/scsi/sg.c sg_fops 78539559
      - kind: call
        name: write
        why: has a write function
        code: drivers/scsi/sg.c sg_fops 337d5224
      - kind: call
        name: mmap
        why: has an mmap function
        code: drivers/scsi/sg.c sg_fops 5d54fed7
      - kind: call
        name: ioctl
        value: SG_IO
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 3f0d9b0b
      - kind: call
        name: ioctl
        value: SG_SET_TIMEOUT
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 76f9f7de
      - kind: call
        name: ioctl
        value: SG_GET_TIMEOUT
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 5e427f34
      - kind: call
        name: ioctl
        value: SG_SET_FORCE_LOW_DMA
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 02605bb3
      - kind: call
        name: ioctl
        value: SG_GET_LOW_DMA
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common cff503fa
      - kind: call
        name: ioctl
        value: SG_GET_SCSI_ID
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 2499e63a
      - kind: call
        name: ioctl
        value: SG_SET_FORCE_PACK_ID
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 890af942
      - kind: call
        name: ioctl
        value: SG_GET_PACK_ID
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 449fa10b
      - kind: call
        name: ioctl
        value: SG_GET_NUM_WAITING
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 22ceee5e
      - kind: call
        name: ioctl
        value: SG_GET_SG_TABLESIZE
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 45b49719
      - kind: call
        name: ioctl
        value: SG_SET_RESERVED_SIZE
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common e664ac95
      - kind: call
        name: ioctl
        value: SG_GET_RESERVED_SIZE
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common c36f278b
      - kind: call
        name: ioctl
        value: SG_SET_COMMAND_Q
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common aeaf6a44
      - kind: call
        name: ioctl
        value: SG_GET_COMMAND_Q
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common d1b1d933
      - kind: call
        name: ioctl
        value: SG_SET_KEEP_ORPHAN
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 978a0fd8
      - kind: call
        name: ioctl
        value: SG_GET_KEEP_ORPHAN
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common a59c7dc1
      - kind: call
        name: ioctl
        value: SG_NEXT_CMD_LEN
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common b74d341d
      - kind: call
        name: ioctl
        value: SG_GET_VERSION_NUM
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 922d5da9
      - kind: call
        name: ioctl
        value: SG_GET_ACCESS_COUNT
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common bb088739
      - kind: call
        name: ioctl
        value: SG_GET_REQUEST_TABLE
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 64c23762
      - kind: call
        name: ioctl
        value: SG_EMULATED_HOST
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common bf806eca
      - kind: call
        name: ioctl
        value: SCSI_IOCTL_SEND_COMMAND
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common c28c88c7
      - kind: call
        name: ioctl
        value: SG_SET_DEBUG
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 2bc812f4
      - kind: call
        name: ioctl
        value: BLKSECTGET
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 2dfdc3a5
      - kind: call
        name: ioctl
        value: BLKTRACESETUP
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 6541752e
      - kind: call
        name: ioctl
        value: BLKTRACESTART
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common 3e25bf30
      - kind: call
        name: ioctl
        value: BLKTRACESTOP
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common d600982c
      - kind: call
        name: ioctl
        value: BLKTRACETEARDOWN
        why: has a case
        code: drivers/scsi/sg.c sg_ioctl_common da0742d0
      - kind: call
        name: ioctl
        value: SCSI_IOCTL_GET_IDLUN
        why: has a case in this driver
        code: drivers/scsi/sg.c sg_ioctl_common 03d62e5e
      - kind: call
        name: ioctl
        value: SCSI_IOCTL_GET_BUS_NUMBER
        why: has a case in this driver
        code: drivers/scsi/sg.c sg_ioctl_common fa3da08f
      - kind: call
        name: ioctl
        value: SCSI_IOCTL_PROBE_HOST
        why: has a case in this driver
        code: drivers/scsi/sg.c sg_ioctl_common 985fd070
      - kind: call
        name: ioctl
        value: SG_SCSI_RESET
        why: has a case in this driver
        code: drivers/scsi/sg.c sg_ioctl_common 69e50696
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [write$sg, ioctl$SG_IO, ioctl$SG_SET_TIMEOUT, ioctl$SG_GET_TIMEOUT, ioctl$SG_SET_FORCE_LOW_DMA, ioctl$SG_GET_LOW_DMA, ioctl$SG_GET_SCSI_ID, ioctl$SG_SET_FORCE_PACK_ID, ioctl$SG_GET_PACK_ID, ioctl$SG_GET_NUM_WAITING, ioctl$SG_GET_SG_TABLESIZE, ioctl$SG_SET_RESERVED_SIZE, ioctl$SG_GET_RESERVED_SIZE, ioctl$SG_SET_COMMAND_Q, ioctl$SG_GET_COMMAND_Q]
    layout: e3b0c442
    units: [drivers/scsi/sg.c, drivers/scsi/scsi_error.c]
    statements:
      - kind: declare
        name: sg_opcodes
        value: sg_opcodes = TEST_UNIT_READY, REZERO_UNIT, REQUEST_SENSE, FORMAT_UNIT, READ_BLOCK_LIMITS, READ_6, WRITE_6, SEEK_6, WRITE_FILEMARKS, SPACE, INQUIRY, MODE_SELECT, ERASE, MODE_SENSE, START_STOP, RECEIVE_DIAGNOSTIC, SEND_DIAGNOSTIC, ALLOW_MEDIUM_REMOVAL, READ_CAPACITY, READ_10, WRITE_10, SEEK_10, WRITE_VERIFY, VERIFY, PRE_FETCH, SYNCHRONIZE_CACHE, WRITE_BUFFER, READ_BUFFER, WRITE_SAME, UNMAP, READ_TOC, GET_EVENT_STATUS_NOTIFICATION, LOG_SELECT, LOG_SENSE, MODE_SELECT_10, MODE_SENSE_10, PERSISTENT_RESERVE_IN, PERSISTENT_RESERVE_OUT, VARIABLE_LENGTH_CMD, REPORT_LUNS, SECURITY_PROTOCOL_IN, SECURITY_PROTOCOL_OUT, MAINTENANCE_IN, MAINTENANCE_OUT, READ_12, WRITE_12, READ_16, WRITE_16, COMPARE_AND_WRITE, VERIFY_16, SYNCHRONIZE_CACHE_16, WRITE_SAME_16, ZBC_OUT, ZBC_IN, SERVICE_ACTION_IN_16, ATA_12, ATA_16, 0xc0, 0xe0
        why: the first byte is a SCSI opcode; those from 0xc0 are the vendor's
        code: drivers/scsi/sg.c sg_write a25c834b
      - kind: declare
        name: sg_cdb
        value: |-
          sg_cdb {
          opcode flags[sg_opcodes, int8]
          params array[int8, 5:31]
          } [packed]
        why: a command has at least 6 bytes
        code: drivers/scsi/sg.c sg_new_write f3ea4855
      - kind: declare
        name: sg_pack_ids
        value: sg_pack_ids = -1, 0, 1, 2, 3
        why: a tag by which a reply is looked up
        code: drivers/scsi/sg.c sg_write 8e008ba9
      - kind: declare
        name: sg_dxfer_directions
        value: sg_dxfer_directions = SG_DXFER_NONE, SG_DXFER_TO_DEV, SG_DXFER_FROM_DEV, SG_DXFER_TO_FROM_DEV, SG_DXFER_UNKNOWN
        why: the directions, all negative
        code: drivers/scsi/sg.c sg_write dab8d7dd
      - kind: declare
        name: sg_io_flags
        value: sg_io_flags = SG_FLAG_*
        why: the bits of flags
        code: drivers/scsi/sg.c sg_new_write bd2de33b
      - kind: declare
        name: sg_io_hdr
        value: |-
          sg_io_hdr {
          interface_id const[0x53, int32]
          dxfer_direction flags[sg_dxfer_directions, int32]
          cmd_len bytesize[cmdp, int8]
          mx_sb_len bytesize[sbp, int8]
          iovec_count const[0, int16]
          dxfer_len bytesize[dxferp, int32]
          dxferp ptr[inout, array[int8], opt]
          cmdp ptr[in, sg_cdb]
          sbp ptr[out, array[int8], opt]
          timeout int32
          flags flags[sg_io_flags, int32]
          pack_id flags[sg_pack_ids, int32]
          usr_ptr const[0, int64]
          status const[0, int8]
          masked_status const[0, int8]
          msg_status const[0, int8]
          sb_len_wr const[0, int8]
          host_status const[0, int16]
          driver_status const[0, int16]
          resid const[0, int32]
          duration const[0, int32]
          info const[0, int32]
          }
        why: the new header, with interface 'S' and a flat buffer
        code: drivers/scsi/sg.c sg_new_write f253b696
      - kind: declare
        name: sg_iovec
        value: |-
          sg_iovec {
          iov_base ptr[inout, array[int8]]
          iov_len bytesize[iov_base, int64]
          }
        why: what iovec_count counts
        code: drivers/scsi/sg.c sg_write d788bb8f
      - kind: declare
        name: sg_io_hdr$iovec
        value: |-
          sg_io_hdr$iovec {
          interface_id const[0x53, int32]
          dxfer_direction flags[sg_dxfer_directions, int32]
          cmd_len bytesize[cmdp, int8]
          mx_sb_len bytesize[sbp, int8]
          iovec_count len[dxferp, int16]
          dxfer_len int32[0:0x20000]
          dxferp ptr[in, array[sg_iovec]]
          cmdp ptr[in, sg_cdb]
          sbp ptr[out, array[int8], opt]
          timeout int32
          flags flags[sg_io_flags, int32]
          pack_id flags[sg_pack_ids, int32]
          usr_ptr const[0, int64]
          status const[0, int8]
          masked_status const[0, int8]
          msg_status const[0, int8]
          sb_len_wr const[0, int8]
          host_status const[0, int16]
          driver_status const[0, int16]
          resid const[0, int32]
          duration const[0, int32]
          info const[0, int32]
          }
        why: the same header with a list of buffers
        code: drivers/scsi/sg.c sg_new_write ca4ae5c7
      - kind: declare
        name: sg_io_hdrs
        value: |-
          sg_io_hdrs [
          iovec sg_io_hdr$iovec
          flat sg_io_hdr
          ]
        why: iovec_count decides what dxferp points to
        code: drivers/scsi/sg.c sg_new_write ca4ae5c7
      - kind: set
        name: ioctl$SG_IO
        value: ptr[inout, sg_io_hdrs]
        why: the header is read, and written back
        code: drivers/scsi/sg.c sg_ioctl_common 94d2f236
      - kind: declare
        name: sg_header
        value: |-
          sg_header {
          pack_len const[0, int32]
          reply_len int32[0:0x20000]
          pack_id flags[sg_pack_ids, int32]
          result const[0, int32]
          twelve_byte int32:1
          target_status const[0, int32:5]
          host_status const[0, int32:8]
          driver_status const[0, int32:8]
          other_flags const[0, int32:10]
          sense_buffer array[const[0, int8], 16]
          }
        why: the old header, whose reply_len is not negative
        code: drivers/scsi/sg.c sg_write c288596d
      - kind: declare
        name: sg_old_request
        value: |-
          sg_old_request {
          hdr sg_header
          cdb sg_cdb
          data array[int8]
          } [packed]
        why: the command and its data follow the header
        code: drivers/scsi/sg.c sg_write 2def25d0
      - kind: declare
        name: sg_write_request
        value: |-
          sg_write_request [
          v2 sg_old_request
          v3 sg_io_hdrs
          ] [varlen]
        why: the sign of the second word picks the interface
        code: drivers/scsi/sg.c sg_write c288596d
      - kind: set
        name: write$sg
        value: ptr[in, sg_write_request]
        why: takes either header
        code: drivers/scsi/sg.c sg_write 0b2ce489
      - kind: set
        name: ioctl$SG_SET_TIMEOUT
        value: ptr[in, int32]
        why: a time is read
        code: drivers/scsi/sg.c sg_ioctl_common 93f78fda
      - kind: set
        name: ioctl$SG_GET_TIMEOUT
        value: none
        why: the timeout is the return value
        code: drivers/scsi/sg.c sg_ioctl_common 179fbad4
      - kind: set
        name: ioctl$SG_SET_FORCE_LOW_DMA
        value: ptr[in, bool32]
        why: 0 or 1 by the interface, though ignored
        code: include/scsi/sg.h SG_SET_FORCE_LOW_DMA d0b0808b
      - kind: set
        name: ioctl$SG_GET_LOW_DMA
        value: ptr[out, int32]
        why: put_user of an int
        code: drivers/scsi/sg.c sg_ioctl_common 438be78b
      - kind: declare
        name: sg_scsi_id
        value: |-
          sg_scsi_id {
          host_no const[0, int32]
          channel const[0, int32]
          scsi_id const[0, int32]
          lun const[0, int32]
          scsi_type const[0, int32]
          h_cmd_per_lun const[0, int16]
          d_queue_depth const[0, int16]
          unused array[const[0, int32], 2]
          }
        why: only filled in
        code: drivers/scsi/sg.c sg_ioctl_common d3bdf168
      - kind: set
        name: ioctl$SG_GET_SCSI_ID
        value: ptr[out, sg_scsi_id]
        why: copied out
        code: drivers/scsi/sg.c sg_ioctl_common 7e4a7f05
      - kind: set
        name: ioctl$SG_SET_FORCE_PACK_ID
        value: ptr[in, bool32]
        why: on or off
        code: drivers/scsi/sg.c sg_ioctl_common 67457c85
      - kind: set
        name: ioctl$SG_GET_PACK_ID
        value: ptr[out, int32]
        why: put_user of an int
        code: drivers/scsi/sg.c sg_ioctl_common db9ac5d7
      - kind: set
        name: ioctl$SG_GET_NUM_WAITING
        value: ptr[out, int32]
        why: put_user of an int
        code: drivers/scsi/sg.c sg_ioctl_common 4e6bcd54
      - kind: set
        name: ioctl$SG_GET_SG_TABLESIZE
        value: ptr[out, int32]
        why: put_user of an int
        code: drivers/scsi/sg.c sg_ioctl_common 13620934
      - kind: set
        name: ioctl$SG_SET_RESERVED_SIZE
        value: ptr[in, int32]
        why: a size is read
        code: drivers/scsi/sg.c sg_ioctl_common 93f78fda 2
      - kind: set
        name: ioctl$SG_GET_RESERVED_SIZE
        value: ptr[out, int32]
        why: put_user of an int
        code: drivers/scsi/sg.c sg_ioctl_common 4e6bcd54 1
      - kind: set
        name: ioctl$SG_SET_COMMAND_Q
        value: ptr[in, bool32]
        why: on or off
        code: drivers/scsi/sg.c sg_ioctl_common 39a9fabb
      - kind: set
        name: ioctl$SG_GET_COMMAND_Q
        value: ptr[out, int32]
        why: put_user of an int
        code: drivers/scsi/sg.c sg_ioctl_common e3116a0f
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SG_SET_KEEP_ORPHAN, ioctl$SG_GET_KEEP_ORPHAN, ioctl$SG_NEXT_CMD_LEN, ioctl$SG_GET_VERSION_NUM, ioctl$SG_GET_ACCESS_COUNT, ioctl$SG_GET_REQUEST_TABLE, ioctl$SG_EMULATED_HOST, ioctl$SCSI_IOCTL_SEND_COMMAND_sg, ioctl$SG_SET_DEBUG, ioctl$BLKSECTGET_sg, ioctl$BLKTRACESETUP_sg, ioctl$BLKTRACESTART_sg, ioctl$BLKTRACESTOP_sg, ioctl$BLKTRACETEARDOWN_sg, ioctl$SCSI_IOCTL_GET_IDLUN_sg]
    layout: e3b0c442
    units: [drivers/scsi/sg.c, drivers/scsi/scsi_ioctl.c]
    statements:
      - kind: set
        name: ioctl$SG_SET_KEEP_ORPHAN
        value: ptr[in, bool32]
        why: hold or drop
        code: include/scsi/sg.h SG_SET_KEEP_ORPHAN 361011c8
      - kind: set
        name: ioctl$SG_GET_KEEP_ORPHAN
        value: ptr[out, int32]
        why: an int is written
        code: drivers/scsi/sg.c sg_ioctl_common 58a3ba72
      - kind: set
        name: ioctl$SG_NEXT_CMD_LEN
        value: ptr[in, int32[0:252]]
        why: at most SG_MAX_CDB_SIZE
        code: drivers/scsi/sg.c sg_ioctl_common 78314432
      - kind: set
        name: ioctl$SG_GET_VERSION_NUM
        value: ptr[out, int32]
        why: an int is written
        code: drivers/scsi/sg.c sg_ioctl_common 2d5e9776
      - kind: set
        name: ioctl$SG_GET_ACCESS_COUNT
        value: ptr[out, int32]
        why: an int is written
        code: drivers/scsi/sg.c sg_ioctl_common 4e6bcd54 2
      - kind: declare
        name: sg_req_info
        value: |-
          sg_req_info {
          req_state const[0, int8]
          orphan const[0, int8]
          sg_io_owned const[0, int8]
          problem const[0, int8]
          pack_id const[0, int32]
          usr_ptr const[0, int64]
          duration const[0, int32]
          unused const[0, int32]
          }
        why: only filled in
        code: drivers/scsi/sg.c sg_fill_request_table f069a65e
      - kind: set
        name: ioctl$SG_GET_REQUEST_TABLE
        value: ptr[out, array[sg_req_info, 16]]
        why: SG_MAX_QUEUE entries are written
        code: drivers/scsi/sg.c sg_ioctl_common 14d4fad4
      - kind: set
        name: ioctl$SG_EMULATED_HOST
        value: ptr[out, int32]
        why: an int is written
        code: drivers/scsi/sg.c sg_ioctl_common 7c01190b
      - kind: declare
        name: sg_scsi_opcodes
        value: sg_scsi_opcodes = TEST_UNIT_READY, REQUEST_SENSE, FORMAT_UNIT, READ_6, WRITE_6, INQUIRY, MODE_SELECT, MODE_SENSE, START_STOP, SEND_DIAGNOSTIC, ALLOW_MEDIUM_REMOVAL, READ_CAPACITY, READ_10, WRITE_10, VERIFY, SYNCHRONIZE_CACHE, READ_DEFECT_DATA, WRITE_BUFFER, READ_BUFFER, WRITE_SAME, UNMAP, READ_TOC, LOG_SENSE, MODE_SELECT_10, MODE_SENSE_10, REPORT_LUNS, MAINTENANCE_IN, MOVE_MEDIUM, READ_ELEMENT_STATUS, READ_12, WRITE_12, READ_16, WRITE_16, WRITE_SAME_16, SERVICE_ACTION_IN_16, ATA_12, ATA_16
        why: the data starts with a SCSI command
        code: drivers/scsi/scsi_ioctl.c scsi_ioctl 412b1aea
      - kind: declare
        name: sg_command_data
        value: |-
          sg_command_data {
          opcode flags[sg_scsi_opcodes, int8]
          cdb array[int8, 15]
          payload array[int8]
          } [packed]
        why: the command, then the data to send
        code: drivers/scsi/scsi_ioctl.c scsi_ioctl 412b1aea
      - kind: declare
        name: scsi_ioctl_command
        value: |-
          scsi_ioctl_command {
          inlen int32[0:4096]
          outlen int32[0:4096]
          data sg_command_data
          }
        why: sg_scsi_ioctl takes two lengths of at most a page, and the command
        code: drivers/scsi/scsi_ioctl.c scsi_ioctl 412b1aea
      - kind: set
        name: ioctl$SCSI_IOCTL_SEND_COMMAND_sg
        value: ptr[inout, scsi_ioctl_command]
        why: the command is read and the reply written over it
        code: drivers/scsi/scsi_ioctl.c scsi_ioctl 412b1aea
      - kind: set
        name: ioctl$SG_SET_DEBUG
        value: ptr[in, bool32]
        why: on or off
        code: include/scsi/sg.h SG_SET_DEBUG c299010e
      - kind: set
        name: ioctl$BLKSECTGET_sg
        value: ptr[out, int32]
        why: an int is written
        code: drivers/scsi/sg.c sg_ioctl_common 8e3624bf
      - kind: declare
        name: sg_trace_actions
        value: sg_trace_actions = BLK_TC_READ, BLK_TC_WRITE, BLK_TC_FLUSH, BLK_TC_SYNC, BLK_TC_QUEUE, BLK_TC_REQUEUE, BLK_TC_ISSUE, BLK_TC_COMPLETE, BLK_TC_FS, BLK_TC_PC, BLK_TC_NOTIFY, BLK_TC_AHEAD, BLK_TC_META, BLK_TC_DISCARD, BLK_TC_DRV_DATA, BLK_TC_FUA
        why: the categories to trace
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup d2031de1
      - kind: declare
        name: blk_user_trace_setup
        value: |-
          blk_user_trace_setup {
          name array[const[0, int8], 32]
          act_mask flags[sg_trace_actions, int16]
          buf_size int32[0:0x10000]
          buf_nr int32[0:16]
          start_lba int64
          end_lba int64
          pid pid
          }
        why: the layout; the buffers are allocated
        code: include/uapi/linux/blktrace_api.h blk_user_trace_setup 631ef9a2
      - kind: set
        name: ioctl$BLKTRACESETUP_sg
        value: ptr[inout, blk_user_trace_setup]
        why: read and written back
        code: include/uapi/linux/fs.h BLKTRACESETUP e34548d3
      - kind: set
        name: ioctl$BLKTRACESTART_sg
        value: none
        why: the argument is not used
        code: drivers/scsi/sg.c sg_ioctl_common edbc52c3
      - kind: set
        name: ioctl$BLKTRACESTOP_sg
        value: none
        why: the argument is not used
        code: drivers/scsi/sg.c sg_ioctl_common ec7e38f4
      - kind: set
        name: ioctl$BLKTRACETEARDOWN_sg
        value: none
        why: the argument is not used
        code: drivers/scsi/sg.c sg_ioctl_common 67b665d6
      - kind: declare
        name: scsi_idlun
        value: |-
          scsi_idlun {
          dev_id const[0, int32]
          host_unique_id const[0, int32]
          }
        why: only filled in
        code: drivers/scsi/scsi_ioctl.c scsi_ioctl 4fd25436
      - kind: set
        name: ioctl$SCSI_IOCTL_GET_IDLUN_sg
        value: ptr[out, scsi_idlun]
        why: the ids are written
        code: drivers/scsi/scsi_ioctl.c scsi_ioctl 4fd25436
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SCSI_IOCTL_GET_BUS_NUMBER_sg, ioctl$SCSI_IOCTL_PROBE_HOST_sg, ioctl$SG_SCSI_RESET_sg]
    layout: e3b0c442
    units: [drivers/scsi/sg.c]
    statements:
      - kind: set
        name: ioctl$SCSI_IOCTL_GET_BUS_NUMBER_sg
        value: ptr[out, int32]
        why: passed on to scsi_ioctl, which writes the host number
        code: drivers/scsi/sg.c sg_ioctl_common fa3da08f
      - kind: declare
        name: sg_probe_host
        value: |-
          sg_probe_host {
          len bytesize[parent, int32]
          buf array[const[0, int8]]
          } [packed]
        why: the buffer starts with its length, and is overwritten with the host's name
        code: drivers/scsi/sg.c sg_ioctl_common 985fd070
      - kind: set
        name: ioctl$SCSI_IOCTL_PROBE_HOST_sg
        value: ptr[inout, sg_probe_host]
        why: passed on to scsi_ioctl
        code: drivers/scsi/sg.c sg_ioctl_common 985fd070
      - kind: declare
        name: sg_reset_flags
        value: sg_reset_flags = SG_SCSI_RESET_NOTHING, SG_SCSI_RESET_DEVICE, SG_SCSI_RESET_BUS, SG_SCSI_RESET_HOST, SG_SCSI_RESET_TARGET, SG_SCSI_RESET_NO_ESCALATE
        why: the kinds of reset
        code: include/scsi/sg.h SG_SCSI_RESET a40602e7
      - kind: set
        name: ioctl$SG_SCSI_RESET_sg
        value: ptr[in, flags[sg_reset_flags, int32]]
        why: passed on to scsi_ioctl, which reads the kind of reset
        code: drivers/scsi/sg.c sg_ioctl_common 69e50696
