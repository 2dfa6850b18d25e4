# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$TUNSETIFF, ioctl$TUNSETIFINDEX, ioctl$TUNSETDEBUG, ioctl$TUNSETSNDBUF, ioctl$TUNSETVNETHDRSZ, ioctl$TUNATTACHFILTER, ioctl$TUNSETSTEERINGEBPF, ioctl$TUNSETFILTEREBPF, write$tun]
    layout: 395d2ca8
    units: [drivers/net/tun.c, drivers/net/ethernet/dec/tulip/interrupt.c]
    statements:
      - kind: set
        name: ifreq$tun.ifr_ifru
        value: flags[ifreq_ifr_ifru_ifru_flags, int16]
        why: only the flags option is read
        code: drivers/net/tun.c tun_set_iff 527eca0d
      - kind: set
        name: ioctl$TUNSETIFF
        value: ptr[inout, ifreq$tun]
        why: takes a name and flags
        code: drivers/net/tun.c __tun_chr_ioctl 4d88fec5
      - kind: set
        name: ioctl$TUNSETIFINDEX
        value: ptr[in, int32[0:0x7fffffff]]
        why: index for the new device, not negative
        code: drivers/net/tun.c __tun_chr_ioctl 4c4e04fe
      - kind: declare
        name: tun_msg_levels
        value: tun_msg_levels = NETIF_MSG_DRV, NETIF_MSG_PROBE, NETIF_MSG_LINK, NETIF_MSG_TIMER, NETIF_MSG_IFDOWN, NETIF_MSG_IFUP, NETIF_MSG_RX_ERR, NETIF_MSG_TX_ERR, NETIF_MSG_TX_QUEUED, NETIF_MSG_INTR, NETIF_MSG_TX_DONE, NETIF_MSG_RX_STATUS, NETIF_MSG_PKTDATA, NETIF_MSG_HW, NETIF_MSG_WOL
        why: the bits of msg_enable
        code: drivers/net/tun.c __tun_chr_ioctl 826d6041
      - kind: set
        name: ioctl$TUNSETDEBUG
        value: flags[tun_msg_levels]
        why: stored as msg_enable
        code: drivers/net/tun.c __tun_chr_ioctl 826d6041
      - kind: set
        name: ioctl$TUNSETSNDBUF
        value: ptr[in, int32[1:0x7fffffff]]
        why: must be positive
        code: drivers/net/tun.c __tun_chr_ioctl f8eb6741
      - kind: handle
        name: ioctl$TUNSETSTEERINGEBPF
        value: descriptor of a BPF program of type socket filter
        why: looks up the program, -1 detaches
        code: drivers/net/tun.c tun_set_ebpf 8cf10172
      - kind: handle
        name: ioctl$TUNSETFILTEREBPF
        value: descriptor of a BPF program of type socket filter
        why: looks up the program, -1 detaches
        code: drivers/net/tun.c tun_set_ebpf 8cf10172
      - kind: declare
        name: tun_bpf_codes
        value: tun_bpf_codes = 0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x0c, 0x14, 0x15, 0x16, 0x1c, 0x1d, 0x20, 0x24, 0x25, 0x28, 0x2c, 0x2d, 0x30, 0x34, 0x35, 0x3c, 0x3d, 0x40, 0x44, 0x45, 0x48, 0x4c, 0x4d, 0x50, 0x54, 0x5c, 0x60, 0x61, 0x64, 0x6c, 0x74, 0x7c, 0x80, 0x81, 0x84, 0x87, 0x94, 0x9c, 0xa4, 0xac, 0xb1
        why: the classic BPF opcodes
        code: include/uapi/linux/filter.h sock_filter f7a263c8
      - kind: set
        name: sock_filter.code
        value: flags[tun_bpf_codes, int16]
        why: the opcode
        code: include/uapi/linux/filter.h sock_filter f7a263c8
      - kind: set
        name: sock_filter.jt
        value: int8[0:3]
        why: a jump must stay in the program
        code: include/uapi/linux/filter.h sock_filter f0357884
      - kind: set
        name: sock_filter.jf
        value: int8[0:3]
        why: a jump must stay in the program
        code: include/uapi/linux/filter.h sock_filter 8bfbc586
      - kind: declare
        name: tun_bpf_returns
        value: tun_bpf_returns = 0x06, 0x16
        why: return K or A
        code: include/uapi/linux/filter.h BPF_RVAL 635a4b0e
      - kind: set
        name: sock_filter$ret.code
        value: flags[tun_bpf_returns, int16]
        why: a return instruction
        code: include/uapi/linux/filter.h BPF_RVAL 635a4b0e
      - kind: declare
        name: tun_bpf_program
        value: |-
          tun_bpf_program {
          body array[sock_filter]
          ret sock_filter$ret
          } [packed]
        why: a classic program must end in a return
        code: drivers/net/tun.c tun_attach_filter 4ba3cd0d
      - kind: declare
        name: sock_fprog$tun
        value: |-
          sock_fprog$tun {
          len bytesize8[filter, int16]
          filter ptr[in, tun_bpf_program]
          }
        why: len counts blocks of 8 bytes
        code: include/uapi/linux/filter.h sock_fprog d5ba305d
      - kind: set
        name: sock_fprog.filter
        value: ptr[in, array[sock_filter]]
        why: the program is only read
        code: drivers/net/tun.c tun_attach_filter 4ba3cd0d
      - kind: declare
        name: tun_fprogs
        value: |-
          tun_fprogs [
          terminated sock_fprog$tun
          any sock_fprog
          ]
        why: programs with and without a final return
        code: drivers/net/tun.c tun_attach_filter 4ba3cd0d
      - kind: set
        name: ioctl$TUNATTACHFILTER
        value: ptr[in, tun_fprogs]
        why: takes either
        code: drivers/net/tun.c __tun_chr_ioctl 823a4631
      - kind: declare
        name: tun_pi_flag_bits
        value: tun_pi_flag_bits = 0, TUN_PKT_STRIP
        why: the only flag
        code: include/uapi/linux/if_tun.h TUN_PKT_STRIP 8b4e2d62
      - kind: set
        name: tun_pi.flags
        value: flags[tun_pi_flag_bits, int16]
        why: packet flags
        code: include/uapi/linux/if_tun.h tun_pi 823d2b02
      - kind: declare
        name: tun_protocols
        value: tun_protocols = ETH_P_IP, ETH_P_IPV6, ETH_P_ARP, ETH_P_8021Q, ETH_P_8021AD, ETH_P_MPLS_UC, ETH_P_TEB, ETH_P_PPP_SES, ETH_P_PPP_DISC, ETH_P_TIPC, ETH_P_802_2, 0
        why: ethernet protocol numbers
        code: drivers/net/tun.c tun_get_user d28c6262
      - kind: set
        name: tun_pi.proto
        value: flags[tun_protocols, int16be]
        why: becomes skb->protocol
        code: drivers/net/tun.c tun_get_user d28c6262
      - kind: set
        name: virtio_net_hdr.hdr_len
        value: int16[0:128]
        why: header length, within the packet
        code: drivers/net/tun.c tun_get_user 5b3fdc6c
      - kind: set
        name: virtio_net_hdr.csum_start
        value: int16[0:80]
        why: an offset within the packet
        code: drivers/net/tun.c tun_get_user 06540da8
      - kind: declare
        name: tun_csum_offsets
        value: tun_csum_offsets = 0, 2, 6, 8, 16
        why: where ICMP, UDP, SCTP and TCP keep the checksum
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 12e93d49
      - kind: set
        name: virtio_net_hdr.csum_offset
        value: flags[tun_csum_offsets, int16]
        why: an offset within the transport header
        code: drivers/net/tun.c tun_get_user 06540da8
      - kind: declare
        name: tun_ip_protocols
        value: tun_ip_protocols = IPPROTO_TCP, IPPROTO_UDP, IPPROTO_ICMP, IPPROTO_ICMPV6, IPPROTO_IGMP, IPPROTO_GRE, IPPROTO_IPIP, IPPROTO_IPV6, IPPROTO_SCTP, IPPROTO_ESP, IPPROTO_AH, IPPROTO_HOPOPTS, IPPROTO_ROUTING, IPPROTO_FRAGMENT
        why: the packet is dissected
        code: drivers/net/tun.c tun_get_user c3f00928
      - kind: declare
        name: tun_ipv4_frag_bits
        value: tun_ipv4_frag_bits = 0, 1, 0x2000, 0x4000
        why: offset, MF and DF of an IPv4 header
        code: drivers/net/tun.c tun_get_user c3f00928
      - kind: declare
        name: tun_ipv4_packet
        value: |-
          tun_ipv4_packet {
          version_ihl const[0x45, int8]
          tos int8
          tot_len bytesize[parent, int16be]
          id int16be
          frag_off flags[tun_ipv4_frag_bits, int16be]
          ttl int8
          protocol flags[tun_ip_protocols, int8]
          check int16be
          saddr ipv4_addr
          daddr ipv4_addr
          data array[int8]
          } [packed]
        why: a TUN device takes IP packets
        code: drivers/net/tun.c tun_get_user 29e04e69
      - kind: declare
        name: tun_ipv6_packet
        value: |-
          tun_ipv6_packet {
          version const[0x60, int8]
          flow array[int8, 3]
          payload_len bytesize[data, int16be]
          nexthdr flags[tun_ip_protocols, int8]
          hop_limit int8
          saddr ipv6_addr
          daddr ipv6_addr
          data array[int8]
          } [packed]
        why: a TUN device takes IP packets
        code: drivers/net/tun.c tun_get_user 29e04e69
      - kind: declare
        name: tun_network_packet
        value: |-
          tun_network_packet [
          ipv4 tun_ipv4_packet
          ipv6 tun_ipv6_packet
          raw array[int8]
          ] [varlen]
        why: the protocol decides
        code: drivers/net/tun.c tun_get_user d28c6262
      - kind: declare
        name: tun_eth_frame
        value: |-
          tun_eth_frame {
          dst array[int8, 6]
          src array[int8, 6]
          proto flags[tun_protocols, int16be]
          packet tun_network_packet
          } [packed]
        why: a TAP device needs an ethernet header
        code: drivers/net/tun.c tun_get_user 9d04708b
      - kind: declare
        name: tun_payload
        value: |-
          tun_payload [
          eth tun_eth_frame
          ipv4 tun_ipv4_packet
          ipv6 tun_ipv6_packet
          raw array[int8]
          ] [varlen]
        why: the kind of device decides
        code: drivers/net/tun.c tun_get_user 29e04e69
      - kind: set
        name: tun_write.payload
        value: tun_payload
        why: becomes the received packet
        code: drivers/net/tun.c tun_get_user 7c6c31d7
      - kind: declare
        name: tun_write_pi_only
        value: |-
          tun_write_pi_only {
          pi tun_pi
          payload tun_payload
          } [packed]
        why: without IFF_VNET_HDR
        code: drivers/net/tun.c tun_get_user 4de60ef3
      - kind: declare
        name: tun_write_vnet_only
        value: |-
          tun_write_vnet_only {
          hdr virtio_net_hdr
          payload tun_payload
          } [packed]
        why: with IFF_NO_PI
        code: include/uapi/linux/if_tun.h - 4f9b6b6b
      - kind: declare
        name: tun_writes
        value: |-
          tun_writes [
          pi tun_write_pi_only
          vnet tun_write_vnet_only
          bare tun_payload
          both tun_write
          ] [varlen]
        why: the device's flags decide which headers come
        code: include/uapi/linux/if_tun.h - 4f9b6b6b
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$TUNSETIFF, ioctl$TUNSETQUEUE, ioctl$SIOCGSKNS_tun, ioctl$TUNGETFEATURES, ioctl$TUNSETIFINDEX, ioctl$TUNGETIFF, ioctl$TUNSETNOCSUM, ioctl$TUNSETPERSIST, ioctl$TUNSETOWNER, ioctl$TUNSETGROUP, ioctl$TUNSETLINK, ioctl$TUNSETDEBUG, ioctl$TUNSETOFFLOAD, ioctl$TUNSETTXFILTER, ioctl$SIOCGIFHWADDR_tun, ioctl$SIOCSIFHWADDR_tun, ioctl$TUNGETSNDBUF, ioctl$TUNSETSNDBUF, ioctl$TUNGETVNETHDRSZ, ioctl$TUNSETVNETHDRSZ, ioctl$TUNGETVNETLE, ioctl$TUNSETVNETLE, ioctl$TUNGETVNETBE, ioctl$TUNSETVNETBE, ioctl$TUNATTACHFILTER, ioctl$TUNDETACHFILTER, ioctl$TUNGETFILTER, ioctl$TUNSETSTEERINGEBPF, ioctl$TUNSETFILTEREBPF, ioctl$TUNSETCARRIER, ioctl$TUNGETDEVNETNS, read$tun, write$tun]
    units: [drivers/net/tun.c]
    statements:
      - kind: set
        name: ioctl$TUNSETSTEERINGEBPF
        value: ptr[in, fd]
        why: the value is looked up as the file descriptor of a BPF program
        code: drivers/net/tun.c tun_set_ebpf 8cf10172
      - kind: set
        name: ioctl$TUNSETFILTEREBPF
        value: ptr[in, fd]
        why: the value is looked up as the file descriptor of a BPF program
        code: drivers/net/tun.c tun_set_ebpf 8cf10172
