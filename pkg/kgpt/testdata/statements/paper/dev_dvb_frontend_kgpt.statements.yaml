# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: dvb_frontend_fops
    units: [drivers/media/dvb-core/dvb_frontend.c, drivers/media/dvb-core/dvbdev.c, drivers/media/dvb-frontends/tda10023.c]
    statements:
      - kind: path
        value: /dev/dvb/adapter#/frontend0
        why: registers a DVB node of the frontend type on the adapter
        code: drivers/media/dvb-core/dvb_frontend.c dvb_register_frontend acfb71e1
      - kind: call
        name: ioctl
        value: FE_SET_PROPERTY
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 67dc94bb
      - kind: call
        name: ioctl
        value: FE_GET_PROPERTY
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 145b4842
      - kind: call
        name: ioctl
        value: FE_GET_INFO
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 1e7c68cd
      - kind: call
        name: ioctl
        value: FE_READ_STATUS
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 6da7f853
      - kind: call
        name: ioctl
        value: FE_DISEQC_RESET_OVERLOAD
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl ebb720f0
      - kind: call
        name: ioctl
        value: FE_DISEQC_SEND_MASTER_CMD
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 87881b38
      - kind: call
        name: ioctl
        value: FE_DISEQC_SEND_BURST
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 61a04c68
      - kind: call
        name: ioctl
        value: FE_SET_TONE
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl ddc4a4d9
      - kind: call
        name: ioctl
        value: FE_SET_VOLTAGE
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl fbff6e5a
      - kind: call
        name: ioctl
        value: FE_DISEQC_RECV_SLAVE_REPLY
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 53562ca2
      - kind: call
        name: ioctl
        value: FE_ENABLE_HIGH_LNB_VOLTAGE
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl b68ed8c7
      - kind: call
        name: ioctl
        value: FE_SET_FRONTEND_TUNE_MODE
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 0d8ed380
      - kind: call
        name: ioctl
        value: FE_DISHNETWORK_SEND_LEGACY_CMD
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl d3ad2666
      - kind: call
        name: ioctl
        value: FE_READ_BER
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 1a247310
      - kind: call
        name: ioctl
        value: FE_READ_SIGNAL_STRENGTH
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl c04d641f
      - kind: call
        name: ioctl
        value: FE_READ_SNR
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl fed4ac0b
      - kind: call
        name: ioctl
        value: FE_READ_UNCORRECTED_BLOCKS
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 6ac43ed6
      - kind: call
        name: ioctl
        value: FE_SET_FRONTEND
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl f87047b0
      - kind: call
        name: ioctl
        value: FE_GET_EVENT
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 40c9b37d
      - kind: call
        name: ioctl
        value: FE_GET_FRONTEND
        why: has a case
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 8cce8bfc
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$FE_SET_PROPERTY, ioctl$FE_GET_PROPERTY, ioctl$FE_GET_INFO, ioctl$FE_READ_STATUS, ioctl$FE_DISEQC_RESET_OVERLOAD, ioctl$FE_DISEQC_SEND_MASTER_CMD, ioctl$FE_DISEQC_SEND_BURST, ioctl$FE_SET_TONE, ioctl$FE_SET_VOLTAGE, ioctl$FE_DISEQC_RECV_SLAVE_REPLY, ioctl$FE_ENABLE_HIGH_LNB_VOLTAGE, ioctl$FE_SET_FRONTEND_TUNE_MODE, ioctl$FE_DISHNETWORK_SEND_LEGACY_CMD, ioctl$FE_READ_BER, ioctl$FE_READ_SIGNAL_STRENGTH]
    layout: e3b0c442
    units: [drivers/media/dvb-core/dvb_frontend.c, drivers/media/dvb-frontends/tda10023.c]
    statements:
      - kind: declare
        name: dvb_frontend_cmds
        value: dvb_frontend_cmds = DTV_*
        why: the property commands
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 9d34342a
      - kind: declare
        name: dvb_frontend_voltages
        value: dvb_frontend_voltages = SEC_VOLTAGE_13, SEC_VOLTAGE_18, SEC_VOLTAGE_OFF
        why: the voltages
        code: include/uapi/linux/dvb/frontend.h fe_sec_voltage f15ebb6a
      - kind: declare
        name: dvb_frontend_tones
        value: dvb_frontend_tones = SEC_TONE_ON, SEC_TONE_OFF
        why: the tone modes
        code: include/uapi/linux/dvb/frontend.h fe_sec_tone_mode 071982b4
      - kind: declare
        name: dvb_frontend_bursts
        value: dvb_frontend_bursts = SEC_MINI_A, SEC_MINI_B
        why: the bursts
        code: include/uapi/linux/dvb/frontend.h fe_sec_mini_cmd 70a32153
      - kind: declare
        name: dvb_frontend_tune_modes
        value: dvb_frontend_tune_modes = 0, FE_TUNE_MODE_ONESHOT
        why: the only flag
        code: include/uapi/linux/dvb/frontend.h FE_TUNE_MODE_ONESHOT 4d0b19a5
      - kind: declare
        name: dvb_frontend_systems
        value: dvb_frontend_systems = SYS_UNDEFINED, SYS_DVBC_ANNEX_A, SYS_DVBC_ANNEX_B, SYS_DVBC_ANNEX_C, SYS_DVBT, SYS_DVBT2, SYS_DSS, SYS_DVBS, SYS_DVBS2, SYS_DVBH, SYS_ISDBT, SYS_ISDBS, SYS_ISDBC, SYS_ATSC, SYS_ATSCMH, SYS_DTMB, SYS_CMMB, SYS_DAB, SYS_TURBO, SYS_DVBC2
        why: the delivery systems
        code: drivers/media/dvb-core/dvb_frontend.c dvbv3_type ab0eb942
      - kind: declare
        name: dvb_frontend_inversions
        value: dvb_frontend_inversions = INVERSION_OFF, INVERSION_ON, INVERSION_AUTO
        why: the inversions
        code: include/uapi/linux/dvb/frontend.h fe_spectral_inversion bcf92312
      - kind: declare
        name: dvb_frontend_modulation_cmds
        value: dvb_frontend_modulation_cmds = DTV_MODULATION, DTV_ISDBT_LAYERA_MODULATION, DTV_ISDBT_LAYERB_MODULATION, DTV_ISDBT_LAYERC_MODULATION
        why: commands that take a modulation
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 4ae9ac72
      - kind: declare
        name: dvb_frontend_modulations
        value: dvb_frontend_modulations = QPSK, QAM_16, QAM_32, QAM_64, QAM_128, QAM_256, QAM_AUTO, VSB_8, VSB_16, PSK_8, APSK_16, APSK_32, DQPSK, QAM_4_NR
        why: enum fe_modulation
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set a60f7f5d
      - kind: declare
        name: dvb_frontend_fec_cmds
        value: dvb_frontend_fec_cmds = DTV_INNER_FEC, DTV_CODE_RATE_HP, DTV_CODE_RATE_LP, DTV_ISDBT_LAYERA_FEC, DTV_ISDBT_LAYERB_FEC, DTV_ISDBT_LAYERC_FEC
        why: commands that take a code rate
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 3f36a116
      - kind: declare
        name: dvb_frontend_fecs
        value: dvb_frontend_fecs = FEC_NONE, FEC_1_2, FEC_2_3, FEC_3_4, FEC_4_5, FEC_5_6, FEC_6_7, FEC_7_8, FEC_8_9, FEC_AUTO, FEC_3_5, FEC_9_10, FEC_2_5
        why: enum fe_code_rate
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set a465b118
      - kind: declare
        name: dvb_frontend_bandwidths
        value: dvb_frontend_bandwidths = 0, 1712000, 5000000, 6000000, 7000000, 8000000, 10000000
        why: channel widths in Hz
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 0c6ae6f7
      - kind: declare
        name: dvb_frontend_small_cmds
        value: dvb_frontend_small_cmds = DTV_PILOT, DTV_ROLLOFF, DTV_GUARD_INTERVAL, DTV_TRANSMISSION_MODE, DTV_HIERARCHY, DTV_INTERLEAVING, DTV_LNA, DTV_ISDBT_*
        why: commands that take a small enum or count
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set b1984c4d
      - kind: declare
        name: dvb_frontend_action_cmds
        value: dvb_frontend_action_cmds = DTV_TUNE, DTV_CLEAR
        why: commands without data
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 20e1277b
      - kind: declare
        name: dvb_frontend_prop_any
        value: |-
          dvb_frontend_prop_any {
          cmd flags[dvb_frontend_cmds, int32]
          reserved array[const[0, int32], 3]
          data int32
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: dtv_property, of whose 56-byte union only data is read
        code: include/uapi/linux/dvb/frontend.h dtv_property 254ac04b
      - kind: declare
        name: dvb_frontend_prop_action
        value: |-
          dvb_frontend_prop_action {
          cmd flags[dvb_frontend_action_cmds, int32]
          reserved array[const[0, int32], 3]
          pad array[const[0, int8], 56]
          result const[0, int32]
          } [packed]
        why: data is unused
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 79a076a8
      - kind: declare
        name: dvb_frontend_prop_system
        value: |-
          dvb_frontend_prop_system {
          cmd const[DTV_DELIVERY_SYSTEM, int32]
          reserved array[const[0, int32], 3]
          data flags[dvb_frontend_systems, int32]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: selects the delivery system
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set bbe2e121
      - kind: declare
        name: dvb_frontend_prop_frequency
        value: |-
          dvb_frontend_prop_frequency {
          cmd const[DTV_FREQUENCY, int32]
          reserved array[const[0, int32], 3]
          data int32[44000000:1002000000]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: Hz for terrestrial and cable
        code: include/uapi/linux/dvb/frontend.h - 26643e80
      - kind: declare
        name: dvb_frontend_prop_sat_frequency
        value: |-
          dvb_frontend_prop_sat_frequency {
          cmd const[DTV_FREQUENCY, int32]
          reserved array[const[0, int32], 3]
          data int32[950000:2150000]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: kHz for satellite
        code: include/uapi/linux/dvb/frontend.h - fe9aa83e
      - kind: declare
        name: dvb_frontend_prop_symbol_rate
        value: |-
          dvb_frontend_prop_symbol_rate {
          cmd const[DTV_SYMBOL_RATE, int32]
          reserved array[const[0, int32], 3]
          data int32[1000000:45000000]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: bauds, within the frontend's limits
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 52581d57
      - kind: declare
        name: dvb_frontend_prop_bandwidth
        value: |-
          dvb_frontend_prop_bandwidth {
          cmd const[DTV_BANDWIDTH_HZ, int32]
          reserved array[const[0, int32], 3]
          data flags[dvb_frontend_bandwidths, int32]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: a channel width
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 0c6ae6f7
      - kind: declare
        name: dvb_frontend_prop_modulation
        value: |-
          dvb_frontend_prop_modulation {
          cmd flags[dvb_frontend_modulation_cmds, int32]
          reserved array[const[0, int32], 3]
          data flags[dvb_frontend_modulations, int32]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: a modulation
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set a60f7f5d
      - kind: declare
        name: dvb_frontend_prop_fec
        value: |-
          dvb_frontend_prop_fec {
          cmd flags[dvb_frontend_fec_cmds, int32]
          reserved array[const[0, int32], 3]
          data flags[dvb_frontend_fecs, int32]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: a code rate
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set a465b118
      - kind: declare
        name: dvb_frontend_prop_inversion
        value: |-
          dvb_frontend_prop_inversion {
          cmd const[DTV_INVERSION, int32]
          reserved array[const[0, int32], 3]
          data flags[dvb_frontend_inversions, int32]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: an inversion
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 83acd7df
      - kind: declare
        name: dvb_frontend_prop_voltage
        value: |-
          dvb_frontend_prop_voltage {
          cmd const[DTV_VOLTAGE, int32]
          reserved array[const[0, int32], 3]
          data flags[dvb_frontend_voltages, int32]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: passed to FE_SET_VOLTAGE
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 23697a05
      - kind: declare
        name: dvb_frontend_prop_tone
        value: |-
          dvb_frontend_prop_tone {
          cmd const[DTV_TONE, int32]
          reserved array[const[0, int32], 3]
          data flags[dvb_frontend_tones, int32]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: passed to FE_SET_TONE
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set b0b0cc37
      - kind: declare
        name: dvb_frontend_prop_small
        value: |-
          dvb_frontend_prop_small {
          cmd flags[dvb_frontend_small_cmds, int32]
          reserved array[const[0, int32], 3]
          data int32[0:13]
          pad array[const[0, int8], 52]
          result const[0, int32]
          } [packed]
        why: a small enum or count
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 76855d17
      - kind: declare
        name: dvb_frontend_set_prop
        value: |-
          dvb_frontend_set_prop [
          action dvb_frontend_prop_action
          system dvb_frontend_prop_system
          frequency dvb_frontend_prop_frequency
          sat_frequency dvb_frontend_prop_sat_frequency
          symbol_rate dvb_frontend_prop_symbol_rate
          bandwidth dvb_frontend_prop_bandwidth
          modulation dvb_frontend_prop_modulation
          fec dvb_frontend_prop_fec
          inversion dvb_frontend_prop_inversion
          voltage dvb_frontend_prop_voltage
          tone dvb_frontend_prop_tone
          small dvb_frontend_prop_small
          any dvb_frontend_prop_any
          ]
        why: cmd decides what data means
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_process_set 9d34342a
      - kind: declare
        name: dvb_frontend_get_prop
        value: |-
          dvb_frontend_get_prop {
          cmd flags[dvb_frontend_cmds, int32]
          reserved array[const[0, int32], 3]
          u array[const[0, int8], 56]
          result const[0, int32]
          } [packed]
        why: dtv_property, whose value is filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_get_property c38da416
      - kind: declare
        name: dtv_properties$set
        value: |-
          dtv_properties$set {
          num len[props, int32]
          props ptr[in, array[dvb_frontend_set_prop, 1:64]]
          }
        why: num properties are copied in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 1b3c94ab
      - kind: declare
        name: dtv_properties$get
        value: |-
          dtv_properties$get {
          num len[props, int32]
          props ptr[inout, array[dvb_frontend_get_prop, 1:64]]
          }
        why: num properties are copied in and back
        code: drivers/media/dvb-core/dvb_frontend.c dvb_get_property f1e7da18
      - kind: set
        name: ioctl$FE_SET_PROPERTY
        value: ptr[in, dtv_properties$set]
        why: the argument
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl a8a075ec
      - kind: set
        name: ioctl$FE_GET_PROPERTY
        value: ptr[inout, dtv_properties$get]
        why: num and props are read
        code: drivers/media/dvb-core/dvb_frontend.c dvb_get_property 836ea272
      - kind: declare
        name: dvb_frontend_info
        value: |-
          dvb_frontend_info {
          name array[int8, 128]
          type int32
          frequency_min int32
          frequency_max int32
          frequency_stepsize int32
          frequency_tolerance int32
          symbol_rate_min int32
          symbol_rate_max int32
          symbol_rate_tolerance int32
          notifier_delay int32
          caps int32
          }
        why: the layout
        code: include/uapi/linux/dvb/frontend.h dvb_frontend_info e17d07f9
      - kind: set
        name: ioctl$FE_GET_INFO
        value: ptr[out, dvb_frontend_info]
        why: only filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl b72f6b96
      - kind: set
        name: ioctl$FE_READ_STATUS
        value: ptr[out, int32]
        why: the status is filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 0a756140
      - kind: set
        name: ioctl$FE_DISEQC_RESET_OVERLOAD
        value: none
        why: takes no argument
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 84dc5b9b
      - kind: declare
        name: dvb_diseqc_master_cmd
        value: |-
          dvb_diseqc_master_cmd {
          msg array[int8, 6]
          msg_len int8[0:6]
          }
        why: msg_len is at most the size of msg
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 8821994e
      - kind: set
        name: ioctl$FE_DISEQC_SEND_MASTER_CMD
        value: ptr[in, dvb_diseqc_master_cmd]
        why: the argument
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 92496293
      - kind: set
        name: ioctl$FE_DISEQC_SEND_BURST
        value: flags[dvb_frontend_bursts]
        why: passed by value
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 3f896d19
      - kind: set
        name: ioctl$FE_SET_TONE
        value: flags[dvb_frontend_tones]
        why: passed by value
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 1e2400a1
      - kind: set
        name: ioctl$FE_SET_VOLTAGE
        value: flags[dvb_frontend_voltages]
        why: passed by value
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 4d32965a
      - kind: declare
        name: dvb_diseqc_slave_reply
        value: |-
          dvb_diseqc_slave_reply {
          msg array[const[0, int8], 4]
          msg_len const[0, int8]
          timeout int32
          }
        why: the layout
        code: include/uapi/linux/dvb/frontend.h dvb_diseqc_slave_reply 0bb268fd
      - kind: set
        name: ioctl$FE_DISEQC_RECV_SLAVE_REPLY
        value: ptr[inout, dvb_diseqc_slave_reply]
        why: receives the reply, with a timeout
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 78f65bb1
      - kind: set
        name: ioctl$FE_ENABLE_HIGH_LNB_VOLTAGE
        value: boolptr
        why: on or off
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl 544ed407
      - kind: set
        name: ioctl$FE_SET_FRONTEND_TUNE_MODE
        value: flags[dvb_frontend_tune_modes]
        why: the tune mode flags
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl fad3fdd8
      - kind: set
        name: ioctl$FE_DISHNETWORK_SEND_LEGACY_CMD
        value: intptr[0:255]
        why: an 8-bit command word
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_handle_ioctl b51d0b94
      - kind: set
        name: ioctl$FE_READ_BER
        value: ptr[out, int32]
        why: a __u32 is read out
        code: include/uapi/linux/dvb/frontend.h FE_READ_BER 960d51c3
      - kind: set
        name: ioctl$FE_READ_SIGNAL_STRENGTH
        value: ptr[out, int16]
        why: a __u16 is read out
        code: include/uapi/linux/dvb/frontend.h FE_READ_SIGNAL_STRENGTH af166f37
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$FE_READ_SNR, ioctl$FE_READ_UNCORRECTED_BLOCKS, ioctl$FE_SET_FRONTEND, ioctl$FE_GET_EVENT, ioctl$FE_GET_FRONTEND]
    layout: e3b0c442
    units: [drivers/media/dvb-core/dvb_frontend.c, drivers/media/dvb-frontends/tda10023.c]
    statements:
      - kind: set
        name: ioctl$FE_READ_SNR
        value: ptr[out, int16]
        why: gives out a __u16
        code: include/uapi/linux/dvb/frontend.h FE_READ_SNR 5701082e
      - kind: set
        name: ioctl$FE_READ_UNCORRECTED_BLOCKS
        value: ptr[out, int32]
        why: gives out a __u32
        code: include/uapi/linux/dvb/frontend.h FE_READ_UNCORRECTED_BLOCKS 7323f1e3
      - kind: declare
        name: dvb_frontend_inversions
        value: dvb_frontend_inversions = INVERSION_OFF, INVERSION_ON, INVERSION_AUTO
        why: fe_spectral_inversion_t
        code: include/uapi/linux/dvb/frontend.h dvb_frontend_parameters c54ffe7b
      - kind: declare
        name: dvb_frontend_code_rates
        value: dvb_frontend_code_rates = FEC_NONE, FEC_1_2, FEC_2_3, FEC_3_4, FEC_4_5, FEC_5_6, FEC_6_7, FEC_7_8, FEC_8_9, FEC_AUTO, FEC_3_5, FEC_9_10, FEC_2_5, FEC_1_3, FEC_1_4
        why: fe_code_rate_t
        code: include/uapi/linux/dvb/frontend.h dvb_qpsk_parameters c36ea0d6
      - kind: declare
        name: dvb_frontend_modulations
        value: dvb_frontend_modulations = QPSK, QAM_16, QAM_32, QAM_64, QAM_128, QAM_256, QAM_AUTO, VSB_8, VSB_16, PSK_8, APSK_16, APSK_32, DQPSK, QAM_4_NR, QAM_1024, QAM_4096
        why: fe_modulation_t
        code: include/uapi/linux/dvb/frontend.h dvb_qam_parameters d0fc8297
      - kind: declare
        name: dvb_frontend_bandwidths
        value: dvb_frontend_bandwidths = BANDWIDTH_8_MHZ, BANDWIDTH_7_MHZ, BANDWIDTH_6_MHZ, BANDWIDTH_AUTO, BANDWIDTH_5_MHZ, BANDWIDTH_10_MHZ, BANDWIDTH_1_712_MHZ
        why: the cases of the switch
        code: drivers/media/dvb-core/dvb_frontend.c dtv_property_cache_sync 7a0b9b90
      - kind: declare
        name: dvb_frontend_transmit_modes
        value: dvb_frontend_transmit_modes = TRANSMISSION_MODE_*
        why: fe_transmit_mode_t
        code: include/uapi/linux/dvb/frontend.h dvb_ofdm_parameters 79d7bd8b
      - kind: declare
        name: dvb_frontend_guard_intervals
        value: dvb_frontend_guard_intervals = GUARD_INTERVAL_*
        why: fe_guard_interval_t
        code: include/uapi/linux/dvb/frontend.h dvb_ofdm_parameters 534e41fc
      - kind: declare
        name: dvb_frontend_hierarchies
        value: dvb_frontend_hierarchies = HIERARCHY_NONE, HIERARCHY_1, HIERARCHY_2, HIERARCHY_4, HIERARCHY_AUTO
        why: fe_hierarchy_t
        code: include/uapi/linux/dvb/frontend.h dvb_ofdm_parameters 20867368
      - kind: declare
        name: dvb_frontend_frequencies
        value: dvb_frontend_frequencies = 950000, 1200000, 1550000, 2150000, 57000000, 177500000, 330000000, 474000000, 650000000, 858000000
        why: 'checked against the tuner''s band: kHz for satellite, else Hz'
        code: drivers/media/dvb-core/dvb_frontend.c dtv_set_frontend 6026ed17
      - kind: declare
        name: dvb_qpsk_parameters
        value: |-
          dvb_qpsk_parameters {
          symbol_rate int32[0:45000000]
          fec_inner flags[dvb_frontend_code_rates, int32]
          }
        why: the layout
        code: include/uapi/linux/dvb/frontend.h dvb_qpsk_parameters 0f842f63
      - kind: declare
        name: dvb_qam_parameters
        value: |-
          dvb_qam_parameters {
          symbol_rate int32[0:12000000]
          fec_inner flags[dvb_frontend_code_rates, int32]
          modulation flags[dvb_frontend_modulations, int32]
          }
        why: the layout
        code: include/uapi/linux/dvb/frontend.h dvb_qam_parameters 10ac21e5
      - kind: declare
        name: dvb_vsb_parameters
        value: |-
          dvb_vsb_parameters {
          modulation flags[dvb_frontend_modulations, int32]
          }
        why: the layout
        code: include/uapi/linux/dvb/frontend.h dvb_vsb_parameters 572543b8
      - kind: declare
        name: dvb_ofdm_parameters
        value: |-
          dvb_ofdm_parameters {
          bandwidth flags[dvb_frontend_bandwidths, int32]
          code_rate_HP flags[dvb_frontend_code_rates, int32]
          code_rate_LP flags[dvb_frontend_code_rates, int32]
          constellation flags[dvb_frontend_modulations, int32]
          transmission_mode flags[dvb_frontend_transmit_modes, int32]
          guard_interval flags[dvb_frontend_guard_intervals, int32]
          hierarchy_information flags[dvb_frontend_hierarchies, int32]
          }
        why: the layout
        code: include/uapi/linux/dvb/frontend.h dvb_ofdm_parameters cbe6c211
      - kind: declare
        name: dvb_frontend_parameters_u
        value: |-
          dvb_frontend_parameters_u [
          qpsk dvb_qpsk_parameters
          qam dvb_qam_parameters
          ofdm dvb_ofdm_parameters
          vsb dvb_vsb_parameters
          ]
        why: the delivery system picks the option
        code: include/uapi/linux/dvb/frontend.h dvb_frontend_parameters f6bfd68d
      - kind: declare
        name: dvb_frontend_parameters
        value: |-
          dvb_frontend_parameters {
          frequency flags[dvb_frontend_frequencies, int32]
          inversion flags[dvb_frontend_inversions, int32]
          u dvb_frontend_parameters_u
          }
        why: the layout
        code: include/uapi/linux/dvb/frontend.h dvb_frontend_parameters 650e9b52
      - kind: declare
        name: dvb_frontend_event
        value: |-
          dvb_frontend_event {
          status const[0, int32]
          parameters dvb_frontend_parameters
          }
        why: the layout; it is only filled in
        code: include/uapi/linux/dvb/frontend.h dvb_frontend_event 34968542
      - kind: set
        name: ioctl$FE_SET_FRONTEND
        value: ptr[in, dvb_frontend_parameters]
        why: the tuning parameters are read
        code: include/uapi/linux/dvb/frontend.h FE_SET_FRONTEND 4ce56874
      - kind: set
        name: ioctl$FE_GET_EVENT
        value: ptr[out, dvb_frontend_event]
        why: the event is filled in
        code: drivers/media/dvb-core/dvb_frontend.c dvb_frontend_get_event 8a890628
      - kind: set
        name: ioctl$FE_GET_FRONTEND
        value: ptr[out, dvb_frontend_parameters]
        why: the parameters are given out
        code: include/uapi/linux/dvb/frontend.h FE_GET_FRONTEND a710706c
