# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$FE_GET_EVENT, ioctl$FE_SET_FRONTEND, ioctl$FE_GET_FRONTEND, ioctl$FE_DISEQC_RECV_SLAVE_REPLY, ioctl$FE_SET_PROPERTY, ioctl$FE_GET_PROPERTY, ioctl$FE_GET_INFO, ioctl$FE_DISEQC_SEND_MASTER_CMD, ioctl$FE_DISEQC_SEND_BURST, ioctl$FE_SET_TONE, ioctl$FE_SET_VOLTAGE, ioctl$FE_ENABLE_HIGH_LNB_VOLTAGE, ioctl$FE_SET_FRONTEND_TUNE_MODE, ioctl$FE_DISHNETWORK_SEND_LEGACY_CMD, ioctl$FE_READ_BER, ioctl$FE_READ_SIGNAL_STRENGTH, ioctl$FE_READ_SNR, ioctl$FE_READ_UNCORRECTED_BLOCKS]
    layout: 0337de29
    units: [drivers/media/dvb-core/dvb_frontend.c, drivers/media/dvb-core/dvbdev.c, drivers/media/dvb-frontends/tda10023.c]
    statements:
      - kind: declare
        name: dvb_frontend_frequencies
        value: dvb_frontend_frequencies = 950000, 1200000, 1550000, 2150000, 57000000, 177500000, 330000000, 474000000, 650000000, 858000000
        why: kHz for satellite, Hz for the others, within the tuner's limits
        code: include/uapi/linux/dvb/frontend.h dvb_frontend_parameters dbfce78a
      - kind: set
        name: dvb_frontend_parameters.frequency
        value: flags[dvb_frontend_frequencies, int32]
        why: the channel to tune to
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_cache_sync 6775f847
      - kind: declare
        name: dvb_frontend_symbol_rates
        value: dvb_frontend_symbol_rates = 0, 1000000, 2000000, 5000000, 6875000, 6900000, 22000000, 27500000, 45000000
        why: symbols per second, within the frontend's limits
        code: include/uapi/linux/dvb/frontend.h dvb_qpsk_parameters 8968d7a7
      - kind: set
        name: dvb_qpsk_parameters.symbol_rate
        value: flags[dvb_frontend_symbol_rates, int32]
        why: the symbol rate to tune to
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_cache_sync ccbbefb5
      - kind: set
        name: dvb_qam_parameters.symbol_rate
        value: flags[dvb_frontend_symbol_rates, int32]
        why: the symbol rate to tune to
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_cache_sync 6f7ee58c
      - kind: set
        name: dvb_frontend_parameters$out.frequency
        value: const[0, int32]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_get_frontend c6dd43fa
      - kind: set
        name: ioctl$FE_GET_FRONTEND
        value: ptr[inout, dvb_frontend_parameters$out]
        why: the parameters are an output
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 451f7946
      - kind: set
        name: dvb_frontend_event.parameters
        value: dvb_frontend_parameters$out
        why: the event is overwritten
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_get_event 8a890628
      - kind: set
        name: dvb_diseqc_slave_reply.msg
        value: array[const[0, int8], 4]
        why: receives the reply
        code: include/uapi/linux/dvb/frontend.h - 7c377ceb
      - kind: set
        name: dvb_diseqc_slave_reply.msg_len
        value: const[0, int8]
        why: the length of what was received
        code: include/uapi/linux/dvb/frontend.h - fc78c34f
      - kind: set
        name: dtv_property.result
        value: const[0, int32]
        why: unused
        code: include/uapi/linux/dvb/frontend.h - 8e6c39a8
      - kind: set
        name: dtv_fe_stats.len
        value: const[0, int8]
        why: filled in by the kernel
        code: include/uapi/linux/dvb/frontend.h - 542d4c3a
      - kind: set
        name: dtv_stats.scale
        value: const[0, int8]
        why: filled in by the kernel
        code: include/uapi/linux/dvb/frontend.h - d107a665
      - kind: set
        name: dtv_stats_u.uvalue
        value: const[0, int64]
        why: a measure that is only returned
        code: include/uapi/linux/dvb/frontend.h - b61b8949
      - kind: set
        name: dtv_stats_u.svalue
        value: const[0, int64]
        why: a measure that is only returned
        code: include/uapi/linux/dvb/frontend.h - 1de0653c
      - kind: declare
        name: dvb_frontend_bandwidths_hz
        value: dvb_frontend_bandwidths_hz = 0, 1712000, 5000000, 6000000, 7000000, 8000000, 10000000
        why: the channel widths in Hz
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 0c6ae6f7
      - kind: declare
        name: dvb_frontend_prop_value
        value: |-
          dvb_frontend_prop_value [
          frequency flags[dvb_frontend_frequencies, int32]
          symbol_rate flags[dvb_frontend_symbol_rates, int32]
          bandwidth flags[dvb_frontend_bandwidths_hz, int32]
          choice int32[0:32]
          any int32
          ]
        why: u.data is a frequency, a rate, a width or an enum, depending on cmd
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 929647f0
      - kind: declare
        name: dvb_frontend_prop_bytes
        value: |-
          dvb_frontend_prop_bytes {
          value dvb_frontend_prop_value
          rest array[const[0, int8], 28]
          }
        why: the first four bytes of the buffer overlay u.data
        code: include/uapi/linux/dvb/frontend.h dtv_property 30c51427
      - kind: set
        name: dtv_property_buffer.data
        value: dvb_frontend_prop_bytes
        why: only the word that overlays u.data is read
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 929647f0
      - kind: set
        name: dtv_property_buffer.len
        value: const[0, int32]
        why: not an input
        code: include/uapi/linux/dvb/frontend.h - fa77f027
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
      - kind: set
        name: dvb_diseqc_master_cmd.msg_len
        value: int8[0:6]
        why: at most the size of msg
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 8821994e
      - kind: declare
        name: dvb_frontend_mini_cmds
        value: dvb_frontend_mini_cmds = SEC_MINI_A, SEC_MINI_B
        why: the kinds of burst
        code: include/uapi/linux/dvb/frontend.h fe_sec_mini_cmd 70a32153
      - kind: set
        name: ioctl$FE_DISEQC_SEND_BURST
        value: flags[dvb_frontend_mini_cmds]
        why: selects the burst
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 3f896d19
      - kind: declare
        name: dvb_frontend_tones
        value: dvb_frontend_tones = SEC_TONE_ON, SEC_TONE_OFF
        why: the tone modes
        code: include/uapi/linux/dvb/frontend.h fe_sec_tone_mode 071982b4
      - kind: set
        name: ioctl$FE_SET_TONE
        value: flags[dvb_frontend_tones]
        why: selects the tone
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 1e2400a1
      - kind: declare
        name: dvb_frontend_voltages
        value: dvb_frontend_voltages = SEC_VOLTAGE_13, SEC_VOLTAGE_18, SEC_VOLTAGE_OFF
        why: the voltages
        code: include/uapi/linux/dvb/frontend.h fe_sec_voltage f15ebb6a
      - kind: set
        name: ioctl$FE_SET_VOLTAGE
        value: flags[dvb_frontend_voltages]
        why: selects the voltage
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 4d32965a
      - kind: set
        name: ioctl$FE_ENABLE_HIGH_LNB_VOLTAGE
        value: boolptr
        why: on or off
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 544ed407
      - kind: declare
        name: dvb_frontend_tune_modes
        value: dvb_frontend_tune_modes = 0, FE_TUNE_MODE_ONESHOT
        why: the tune mode flags
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl fad3fdd8
      - kind: set
        name: ioctl$FE_SET_FRONTEND_TUNE_MODE
        value: flags[dvb_frontend_tune_modes]
        why: stored as tune_mode_flags
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl fad3fdd8
      - kind: set
        name: ioctl$FE_DISHNETWORK_SEND_LEGACY_CMD
        value: intptr[0:255]
        why: an 8-bit command word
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
