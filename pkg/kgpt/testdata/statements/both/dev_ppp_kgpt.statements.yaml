# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$PPPIOCATTCHAN, ioctl$PPPIOCBRIDGECHAN, ioctl$PPPIOCSMRU, ioctl$PPPIOCSCOMPRESS, ioctl$PPPIOCSDEBUG, ioctl$PPPIOCSMAXCID, ioctl$PPPIOCSPASS, ioctl$PPPIOCSACTIVE, ioctl$PPPIOCSMRRU, write$ppp, ioctl$PPPIOCSASYNCMAP_ppp, ioctl$PPPIOCSRASYNCMAP_ppp, ioctl$PPPIOCSXASYNCMAP_ppp]
    layout: 50ccfd89
    units: [drivers/net/ppp/ppp_generic.c, drivers/net/ppp/ppp_async.c]
    statements:
      - kind: handle
        name: ioctl$PPPIOCATTCHAN
        value: a PPP channel's index
        why: the channel is looked up by it
        code: drivers/net/ppp/ppp_generic.c ppp_unattached_ioctl 276879ef
      - kind: handle
        name: ioctl$PPPIOCBRIDGECHAN
        value: a PPP channel's index
        why: the other channel is looked up by it
        code: drivers/net/ppp/ppp_generic.c ppp_ioctl 06c477e8
      - kind: set
        name: ppp_option_data.transmit
        value: bool32
        why: compressor or decompressor
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 12a90f7a
      - kind: declare
        name: ppp_deflate_types
        value: ppp_deflate_types = CI_DEFLATE, CI_DEFLATE_DRAFT
        why: the first byte selects the compressor
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 97273c61
      - kind: declare
        name: ppp_deflate_params
        value: ppp_deflate_params = 0x18, 0x28, 0x38, 0x48, 0x58, 0x68, 0x78
        why: window size and method 8, for comp_alloc
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 3f24b064
      - kind: declare
        name: ppp_ccp_deflate
        value: |-
          ppp_ccp_deflate {
          type flags[ppp_deflate_types, int8]
          length const[4, int8]
          params flags[ppp_deflate_params, int8]
          check const[0, int8]
          } [packed]
        why: type, length and the deflate parameters
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 648e5975
      - kind: declare
        name: ppp_ccp_bsd
        value: |-
          ppp_ccp_bsd {
          type const[CI_BSD_COMPRESS, int8]
          length const[3, int8]
          version_bits int8[0x29:0x2f]
          } [packed]
        why: type, length, version 1 and 9 to 15 bits
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 648e5975
      - kind: declare
        name: ppp_mppe_bits
        value: ppp_mppe_bits = 0x20, 0x40, 0x1000000
        why: 40-bit, 128-bit and stateless
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 3f24b064
      - kind: declare
        name: ppp_ccp_mppe
        value: |-
          ppp_ccp_mppe {
          type const[CI_MPPE, int8]
          length const[6, int8]
          bits flags[ppp_mppe_bits, int32be]
          } [packed]
        why: the MPPE option
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 648e5975
      - kind: declare
        name: ppp_ccp_mppe_keyed
        value: |-
          ppp_ccp_mppe_keyed {
          option ppp_ccp_mppe
          key array[int8, 16]
          } [packed]
        why: the master key follows the option
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 3f24b064
      - kind: declare
        name: ppp_ccp_other
        value: |-
          ppp_ccp_other {
          type int8
          length bytesize[parent, int8]
          data array[int8, 0:30]
          } [packed]
        why: any option with a valid length
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 648e5975
      - kind: declare
        name: ppp_ccp_option
        value: |-
          ppp_ccp_option [
          deflate ppp_ccp_deflate
          bsd ppp_ccp_bsd
          mppe ppp_ccp_mppe
          mppe_keyed ppp_ccp_mppe_keyed
          other ppp_ccp_other
          ] [varlen]
        why: the type decides
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 97273c61
      - kind: set
        name: ppp_option_data.ptr
        value: ptr[in, ppp_ccp_option]
        why: one CCP option is read
        code: drivers/net/ppp/ppp_generic.c ppp_set_compress 72b1ef78
      - kind: declare
        name: ppp_maxcid
        value: |-
          ppp_maxcid {
          transmit int16[0:254]
          receive int16[0:254]
          } [align[4]]
        why: the two halves are the highest slots, of at most 255
        code: drivers/net/ppp/ppp_generic.c ppp_ioctl c15ac4dd
      - kind: set
        name: ioctl$PPPIOCSMAXCID
        value: ptr[in, ppp_maxcid]
        why: split into two halves
        code: drivers/net/ppp/ppp_generic.c ppp_ioctl 0a0adfa4
      - kind: declare
        name: ppp_debug_flags
        value: ppp_debug_flags = 0, 1
        why: bit 0 turns on debug messages
        code: drivers/net/ppp/ppp_generic.c ppp_ioctl 58efd4ff
      - kind: set
        name: ioctl$PPPIOCSDEBUG
        value: ptr[in, flags[ppp_debug_flags, int32]]
        why: the debug flags
        code: drivers/net/ppp/ppp_generic.c ppp_ioctl 58efd4ff
      - kind: declare
        name: ppp_bpf_codes
        value: ppp_bpf_codes = 0x06, 0x16, 0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x07, 0x0c, 0x14, 0x15, 0x1c, 0x1d, 0x20, 0x24, 0x25, 0x28, 0x2c, 0x2d, 0x30, 0x34, 0x35, 0x3c, 0x3d, 0x40, 0x44, 0x45, 0x48, 0x4c, 0x4d, 0x50, 0x54, 0x5c, 0x60, 0x61, 0x64, 0x6c, 0x74, 0x7c, 0x80, 0x81, 0x84, 0x87, 0x94, 0x9c, 0xa4, 0xac, 0xb1
        why: the valid classic BPF opcodes
        code: drivers/net/ppp/ppp_generic.c get_filter fd9f679b
      - kind: set
        name: sock_filter.code
        value: flags[ppp_bpf_codes, int16]
        why: the opcode
        code: include/uapi/linux/filter.h sock_filter f7a263c8
      - kind: declare
        name: ppp_bpf_jumps
        value: ppp_bpf_jumps = 0, 1, 2, 3
        why: a jump must stay within the program
        code: include/uapi/linux/filter.h sock_filter f0357884
      - kind: set
        name: sock_filter.jt
        value: flags[ppp_bpf_jumps, int8]
        why: a jump offset
        code: include/uapi/linux/filter.h sock_filter f0357884
      - kind: set
        name: sock_filter.jf
        value: flags[ppp_bpf_jumps, int8]
        why: a jump offset
        code: include/uapi/linux/filter.h sock_filter 8bfbc586
      - kind: declare
        name: ppp_protocols
        value: ppp_protocols = PPP_IP, PPP_IPV6, PPP_AT, PPP_IPX, PPP_VJC_COMP, PPP_VJC_UNCOMP, PPP_MP, PPP_COMPFRAG, PPP_COMP, PPP_MPLS_UC, PPP_MPLS_MC, PPP_IPCP, PPP_IPV6CP, PPP_CCPFRAG, PPP_CCP, PPP_LCP, PPP_PAP, PPP_LQR, PPP_CHAP
        why: a packet starts with its protocol
        code: drivers/net/ppp/ppp_generic.c ppp_write 19f15c04
      - kind: declare
        name: ppp_frame_any
        value: |-
          ppp_frame_any {
          proto flags[ppp_protocols, int16be]
          data array[int8]
          } [packed]
        why: the protocol and a payload
        code: drivers/net/ppp/ppp_generic.c ppp_write 438800b6
      - kind: declare
        name: ppp_frame_lcp
        value: |-
          ppp_frame_lcp {
          proto const[PPP_LCP, int16be]
          code int8[1:11]
          id int8
          length bytesize[parent, int16be]
          data array[int8]
          } [packed]
        why: an LCP packet must hold a whole header
        code: drivers/net/ppp/ppp_generic.c ppp_write 4e6b0d52
      - kind: declare
        name: ppp_ccp_codes
        value: ppp_ccp_codes = CCP_CONFREQ, CCP_CONFACK, CCP_TERMREQ, CCP_TERMACK, CCP_RESETREQ, CCP_RESETACK
        why: CCP packets that are sent start and stop compression
        code: drivers/net/ppp/ppp_generic.c ppp_write cb09d87a
      - kind: declare
        name: ppp_ccp_packet
        value: |-
          ppp_ccp_packet {
          code flags[ppp_ccp_codes, int8]
          id int8
          length bytesize[parent, int16be]
          option ppp_ccp_option
          } [packed]
        why: a CCP header and an option
        code: drivers/net/ppp/ppp_generic.c ppp_write cb09d87a
      - kind: declare
        name: ppp_frame_ccp
        value: |-
          ppp_frame_ccp {
          proto const[PPP_CCP, int16be]
          packet ppp_ccp_packet
          } [packed]
        why: inspected on the way out
        code: drivers/net/ppp/ppp_generic.c ppp_write cb09d87a
      - kind: declare
        name: ppp_frame
        value: |-
          ppp_frame [
          ccp ppp_frame_ccp
          lcp ppp_frame_lcp
          proto ppp_frame_any
          raw array[int8]
          ] [varlen]
        why: the protocol decides
        code: drivers/net/ppp/ppp_generic.c ppp_write 19f15c04
      - kind: set
        name: write$ppp
        value: ptr[in, ppp_frame]
        why: one PPP packet
        code: drivers/net/ppp/ppp_generic.c ppp_write 62ef3039
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$PPPIOCNEWUNIT, ioctl$PPPIOCATTACH, ioctl$PPPIOCATTCHAN, ioctl$PPPIOCCONNECT, ioctl$PPPIOCDISCONN, ioctl$PPPIOCBRIDGECHAN, ioctl$PPPIOCUNBRIDGECHAN, ioctl$PPPIOCSMRU, ioctl$PPPIOCSFLAGS, ioctl$PPPIOCGFLAGS, ioctl$PPPIOCSCOMPRESS, ioctl$PPPIOCGUNIT, ioctl$PPPIOCSDEBUG, ioctl$PPPIOCGDEBUG, ioctl$PPPIOCGIDLE32, ioctl$PPPIOCGIDLE64, ioctl$PPPIOCSMAXCID, ioctl$PPPIOCGNPMODE, ioctl$PPPIOCSNPMODE, ioctl$PPPIOCSPASS, ioctl$PPPIOCSACTIVE, ioctl$PPPIOCSMRRU, read$ppp, write$ppp, ioctl$PPPIOCGASYNCMAP_ppp, ioctl$PPPIOCSASYNCMAP_ppp, ioctl$PPPIOCGRASYNCMAP_ppp, ioctl$PPPIOCSRASYNCMAP_ppp, ioctl$PPPIOCGXASYNCMAP_ppp, ioctl$PPPIOCSXASYNCMAP_ppp, ioctl$PPPIOCGMRU_ppp]
    units: [drivers/net/ppp/ppp_generic.c, drivers/net/ppp/ppp_async.c]
    statements: []
