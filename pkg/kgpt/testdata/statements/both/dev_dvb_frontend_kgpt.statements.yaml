# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$FE_GET_EVENT, ioctl$FE_SET_FRONTEND, ioctl$FE_GET_FRONTEND, ioctl$FE_DISEQC_RECV_SLAVE_REPLY, ioctl$FE_SET_PROPERTY, ioctl$FE_GET_PROPERTY, ioctl$FE_GET_INFO, ioctl$FE_DISEQC_SEND_MASTER_CMD, ioctl$FE_DISEQC_SEND_BURST, ioctl$FE_SET_TONE, ioctl$FE_SET_VOLTAGE, ioctl$FE_ENABLE_HIGH_LNB_VOLTAGE, ioctl$FE_DISHNETWORK_SEND_LEGACY_CMD, ioctl$FE_READ_BER, ioctl$FE_READ_SIGNAL_STRENGTH, ioctl$FE_READ_SNR, ioctl$FE_READ_UNCORRECTED_BLOCKS]
    layout: 12d6e175
    units: [drivers/media/dvb-core/dvb_frontend.c, drivers/media/dvb-core/dvbdev.c, drivers/media/dvb-frontends/tda10023.c]
    statements:
      - kind: declare
        name: dvb_sec_mini_cmds
        value: dvb_sec_mini_cmds = SEC_MINI_A, SEC_MINI_B
        why: the kinds of burst
        code: include/uapi/linux/dvb/frontend.h fe_sec_mini_cmd 70a32153
      - kind: set
        name: ioctl$FE_DISEQC_SEND_BURST
        value: flags[dvb_sec_mini_cmds]
        why: the burst to send
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 3f896d19
      - kind: declare
        name: dvb_sec_tones
        value: dvb_sec_tones = SEC_TONE_ON, SEC_TONE_OFF
        why: the tone modes
        code: include/uapi/linux/dvb/frontend.h fe_sec_tone_mode 071982b4
      - kind: set
        name: ioctl$FE_SET_TONE
        value: flags[dvb_sec_tones]
        why: the tone mode
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 1e2400a1
      - kind: declare
        name: dvb_sec_voltages
        value: dvb_sec_voltages = SEC_VOLTAGE_13, SEC_VOLTAGE_18, SEC_VOLTAGE_OFF
        why: the voltages
        code: include/uapi/linux/dvb/frontend.h fe_sec_voltage f15ebb6a
      - kind: set
        name: ioctl$FE_SET_VOLTAGE
        value: flags[dvb_sec_voltages]
        why: the voltage
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 4d32965a
      - kind: set
        name: ioctl$FE_ENABLE_HIGH_LNB_VOLTAGE
        value: boolptr
        why: on or off
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 544ed407
      - kind: set
        name: ioctl$FE_DISHNETWORK_SEND_LEGACY_CMD
        value: intptr[0:255]
        why: a command of 8 bits
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl b51d0b94
      - kind: set
        name: ioctl$FE_READ_BER
        value: ptr[out, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 56fe93fa
      - kind: set
        name: ioctl$FE_READ_SIGNAL_STRENGTH
        value: ptr[out, int16]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 608bd30c
      - kind: set
        name: ioctl$FE_READ_SNR
        value: ptr[out, int16]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 4a8af143
      - kind: set
        name: ioctl$FE_READ_UNCORRECTED_BLOCKS
        value: ptr[out, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 361ccd56
      - kind: declare
        name: dvb_frequencies
        value: dvb_frequencies = 950000, 1210000, 1612000, 2150000, 11362000, 57000000, 177500000, 474000000, 482000000, 650000000, 858000000
        why: 'likely channels within the frontend''s limits: kHz for satellite, else Hz'
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_get_frequency_limits 4dbcb4f2
      - kind: declare
        name: dvb_symbol_rates
        value: dvb_symbol_rates = 1000000, 5000000, 6875000, 6900000, 22000000, 27500000, 45000000
        why: usual rates within the frontend's limits
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 85bfc899
      - kind: declare
        name: dvb_bandwidths_hz
        value: dvb_bandwidths_hz = 0, 1712000, 5000000, 6000000, 7000000, 8000000, 10000000
        why: the channel widths, in Hz
        code: drivers/media/dvb-core/dvb_frontend.c emulate_delivery_system 74b56598
      - kind: set
        name: dvb_frontend_parameters.frequency
        value: flags[dvb_frequencies, int32]
        why: the channel to tune to
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_cache_sync 6775f847
      - kind: set
        name: dvb_qpsk_parameters.symbol_rate
        value: flags[dvb_symbol_rates, int32]
        why: the rate to tune with
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_cache_sync ccbbefb5
      - kind: set
        name: dvb_qam_parameters.symbol_rate
        value: flags[dvb_symbol_rates, int32]
        why: the rate to tune with
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_cache_sync 6f7ee58c
      - kind: set
        name: dvb_diseqc_slave_reply.msg
        value: array[const[0, int8], 4]
        why: receives the message
        code: include/uapi/linux/dvb/frontend.h - 7c377ceb
      - kind: set
        name: dvb_diseqc_slave_reply.msg_len
        value: const[0, int8]
        why: filled in with the received length
        code: include/uapi/linux/dvb/frontend.h - fc78c34f
      - kind: declare
        name: dvb_diseqc_framings
        value: dvb_diseqc_framings = 0xe0, 0xe1, 0xe2, 0xe3
        why: the framing bytes of a DiSEqC master
        code: include/uapi/linux/dvb/frontend.h - cafc051b
      - kind: declare
        name: dvb_diseqc_addresses
        value: dvb_diseqc_addresses = 0x0, 0x10, 0x11, 0x14, 0x30, 0x31
        why: usual DiSEqC addresses
        code: include/uapi/linux/dvb/frontend.h - cafc051b
      - kind: declare
        name: dvb_diseqc_msg
        value: |-
          dvb_diseqc_msg {
          framing flags[dvb_diseqc_framings, int8]
          address flags[dvb_diseqc_addresses, int8]
          command int8
          data array[int8, 3]
          }
        why: a header of 3 bytes and up to 3 of data
        code: include/uapi/linux/dvb/frontend.h - 96b67bb4
      - kind: set
        name: dvb_diseqc_master_cmd.msg
        value: dvb_diseqc_msg
        why: a DiSEqC message
        code: include/uapi/linux/dvb/frontend.h - 96b67bb4
      - kind: set
        name: dtv_property.result
        value: const[0, int32]
        why: unused
        code: include/uapi/linux/dvb/frontend.h - 8e6c39a8
      - kind: set
        name: dtv_property_enum_delsys.result
        value: const[0, int32]
        why: unused
        code: include/uapi/linux/dvb/frontend.h - 8e6c39a8
      - kind: set
        name: dtv_property_frequency.result
        value: const[0, int32]
        why: unused
        code: include/uapi/linux/dvb/frontend.h - 8e6c39a8
      - kind: set
        name: dtv_property_stat_signal_strength.result
        value: const[0, int32]
        why: unused
        code: include/uapi/linux/dvb/frontend.h - 8e6c39a8
      - kind: set
        name: dtv_property_u_frequency.data
        value: const[0, int32]
        why: only filled in when a property is read
        code: drivers/media/dvb-core/dvb_frontend.c dvb_get_property c38da416
      - kind: set
        name: dtv_fe_stats.len
        value: const[0, int8]
        why: statistics are only filled in
        code: include/uapi/linux/dvb/frontend.h - 542d4c3a
      - kind: set
        name: dtv_stats.scale
        value: const[0, int8]
        why: statistics are only filled in
        code: include/uapi/linux/dvb/frontend.h - d107a665
      - kind: set
        name: dtv_stats_u.uvalue
        value: const[0, int64]
        why: statistics are only filled in
        code: include/uapi/linux/dvb/frontend.h dtv_stats b47cd2b1
      - kind: set
        name: dtv_stats_u.svalue
        value: const[0, int64]
        why: statistics are only filled in
        code: include/uapi/linux/dvb/frontend.h dtv_stats fb4465cc
      - kind: set
        name: dtv_property_buffer.len
        value: const[0, int32]
        why: not used as an input
        code: include/uapi/linux/dvb/frontend.h - fa77f027
      - kind: declare
        name: dvb_frequency_data
        value: |-
          dvb_frequency_data {
          value flags[dvb_frequencies, int32]
          pad array[const[0, int32], 7]
          }
        why: u.data, the first word of the union, is a frequency
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 4bdadbec
      - kind: set
        name: dtv_property_buffer$freq.data
        value: dvb_frequency_data
        why: its first word overlays u.data
        code: include/uapi/linux/dvb/frontend.h dtv_property 1d2eb199
      - kind: set
        name: dtv_property$freq.cmd
        value: const[DTV_FREQUENCY, int32]
        why: selects this case
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 0c73fe68
      - kind: set
        name: dtv_property$freq.u
        value: dtv_property_buffer$freq
        why: holds a frequency
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 4bdadbec
      - kind: declare
        name: dvb_symbol_rate_data
        value: |-
          dvb_symbol_rate_data {
          value flags[dvb_symbol_rates, int32]
          pad array[const[0, int32], 7]
          }
        why: u.data is a symbol rate
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 52581d57
      - kind: set
        name: dtv_property_buffer$rate.data
        value: dvb_symbol_rate_data
        why: its first word overlays u.data
        code: include/uapi/linux/dvb/frontend.h dtv_property 1d2eb199
      - kind: set
        name: dtv_property$rate.cmd
        value: const[DTV_SYMBOL_RATE, int32]
        why: selects this case
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set f6f7ff44
      - kind: set
        name: dtv_property$rate.u
        value: dtv_property_buffer$rate
        why: holds a symbol rate
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 52581d57
      - kind: declare
        name: dvb_bandwidth_data
        value: |-
          dvb_bandwidth_data {
          value flags[dvb_bandwidths_hz, int32]
          pad array[const[0, int32], 7]
          }
        why: u.data is a bandwidth in Hz
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 0c6ae6f7
      - kind: set
        name: dtv_property_buffer$bandwidth.data
        value: dvb_bandwidth_data
        why: its first word overlays u.data
        code: include/uapi/linux/dvb/frontend.h dtv_property 1d2eb199
      - kind: set
        name: dtv_property$bandwidth.cmd
        value: const[DTV_BANDWIDTH_HZ, int32]
        why: selects this case
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set c97c6ef2
      - kind: set
        name: dtv_property$bandwidth.u
        value: dtv_property_buffer$bandwidth
        why: holds a bandwidth
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 0c6ae6f7
      - kind: set
        name: dtv_property$tune.cmd
        value: const[DTV_TUNE, int32]
        why: the command that applies the cached properties
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 84a00f50
      - kind: declare
        name: dvb_set_properties
        value: |-
          dvb_set_properties [
          freq dtv_property$freq
          rate dtv_property$rate
          bandwidth dtv_property$bandwidth
          tune dtv_property$tune
          any dtv_property
          ]
        why: cmd decides what the data means
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 7c072181
      - kind: set
        name: dtv_properties.props
        value: ptr[in, array[dvb_set_properties]]
        why: an array of properties of any form
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 1b3c94ab
      - kind: set
        name: dvb_frontend_info.name
        value: array[const[0, int8], 128]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 7130002a
      - kind: set
        name: dvb_frontend_info.frequency_min
        value: const[0, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 3177e2d4
      - kind: set
        name: dvb_frontend_info.frequency_max
        value: const[0, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl f0810422
      - kind: set
        name: dvb_frontend_info.frequency_stepsize
        value: const[0, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl e7f1cc7a
      - kind: set
        name: dvb_frontend_info.frequency_tolerance
        value: const[0, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 542cc926
      - kind: set
        name: dvb_frontend_info.symbol_rate_min
        value: const[0, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 85bfc899
      - kind: set
        name: dvb_frontend_info.symbol_rate_max
        value: const[0, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 07b3c29f
      - kind: set
        name: dvb_frontend_info.symbol_rate_tolerance
        value: const[0, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 921668dc
      - kind: set
        name: dvb_frontend_info.notifier_delay
        value: const[0, int32]
        why: cleared and unused
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl b72f6b96
