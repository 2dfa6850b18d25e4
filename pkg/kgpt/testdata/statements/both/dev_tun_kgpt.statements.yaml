# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$TUNSETIFF, ioctl$TUNSETQUEUE, ioctl$SIOCGIFHWADDR_tun, ioctl$SIOCSIFHWADDR_tun, ioctl$TUNSETIFINDEX, ioctl$TUNSETNOCSUM, ioctl$TUNSETPERSIST, ioctl$TUNSETDEBUG, ioctl$TUNSETTXFILTER, ioctl$TUNSETSNDBUF, ioctl$TUNSETVNETHDRSZ, ioctl$TUNSETVNETLE, ioctl$TUNSETVNETBE, ioctl$TUNATTACHFILTER]
    layout: 2e498b90
    units: [drivers/net/tun.c, drivers/net/ethernet/dec/tulip/interrupt.c]
    statements:
      - kind: set
        name: ifreq$setiff.ifr_ifru
        value: flags[ifreq_ifr_ifru_ifru_flags, int16]
        why: only the flags of the union are read
        code: drivers/net/tun.c tun_set_iff 54fc445e
      - kind: set
        name: ioctl$TUNSETIFF
        value: ptr[inout, ifreq$setiff]
        why: takes a name and flags
        code: drivers/net/tun.c __tun_chr_ioctl 4d88fec5
      - kind: declare
        name: tun_queue_flags
        value: tun_queue_flags = IFF_ATTACH_QUEUE, IFF_DETACH_QUEUE
        why: anything else is refused
        code: drivers/net/tun.c tun_set_queue 95287c41
      - kind: set
        name: ifreq$queue.ifr_ifru
        value: flags[tun_queue_flags, int16]
        why: attaches or detaches the queue
        code: drivers/net/tun.c tun_set_queue 22c640cb
      - kind: set
        name: ioctl$TUNSETQUEUE
        value: ptr[in, ifreq$queue]
        why: takes the queue flags
        code: drivers/net/tun.c __tun_chr_ioctl 080b7bf6
      - kind: declare
        name: tun_hw_types
        value: tun_hw_types = ARPHRD_ETHER, ARPHRD_NONE
        why: the family must be the type of the device, tap or tun
        code: drivers/net/tun.c __tun_chr_ioctl c69c70f4
      - kind: set
        name: sockaddr$tun_hw.sa_family
        value: flags[tun_hw_types, int16]
        why: the type of a hardware address
        code: drivers/net/tun.c __tun_chr_ioctl c69c70f4
      - kind: set
        name: ifreq_tungetiff$hwaddr.ifr_ifru
        value: sockaddr$tun_hw
        why: only ifr_hwaddr is used
        code: drivers/net/tun.c __tun_chr_ioctl c69c70f4
      - kind: set
        name: ioctl$SIOCSIFHWADDR_tun
        value: ptr[in, ifreq_tungetiff$hwaddr]
        why: sets the hardware address
        code: drivers/net/tun.c __tun_chr_ioctl c69c70f4
      - kind: set
        name: ioctl$SIOCGIFHWADDR_tun
        value: ptr[inout, ifreq_tungetiff$hwaddr]
        why: fills in the hardware address
        code: drivers/net/tun.c __tun_chr_ioctl 080c8472
      - kind: set
        name: ioctl$TUNSETIFINDEX
        value: ptr[in, int32[0:256]]
        why: the index for a device yet to be made, not negative
        code: drivers/net/tun.c __tun_chr_ioctl 4c4e04fe
      - kind: set
        name: ioctl$TUNSETNOCSUM
        value: boolptr
        why: on or off
        code: drivers/net/tun.c __tun_chr_ioctl 64cea787
      - kind: set
        name: ioctl$TUNSETPERSIST
        value: boolptr
        why: on or off
        code: drivers/net/tun.c __tun_chr_ioctl 4cd829df
      - kind: declare
        name: tun_msg_flags
        value: tun_msg_flags = NETIF_MSG_DRV, NETIF_MSG_PROBE, NETIF_MSG_LINK, NETIF_MSG_TIMER, NETIF_MSG_IFDOWN, NETIF_MSG_IFUP, NETIF_MSG_RX_ERR, NETIF_MSG_TX_ERR, NETIF_MSG_TX_QUEUED, NETIF_MSG_INTR, NETIF_MSG_TX_DONE, NETIF_MSG_RX_STATUS, NETIF_MSG_PKTDATA, NETIF_MSG_HW, NETIF_MSG_WOL
        why: the bits of msg_enable
        code: drivers/net/tun.c __tun_chr_ioctl 826d6041
      - kind: set
        name: ioctl$TUNSETDEBUG
        value: flags[tun_msg_flags]
        why: stored as msg_enable
        code: drivers/net/tun.c __tun_chr_ioctl 826d6041
      - kind: set
        name: ioctl$TUNSETSNDBUF
        value: ptr[in, int32[1:0x7fffffff]]
        why: must be positive
        code: drivers/net/tun.c __tun_chr_ioctl f8eb6741
      - kind: set
        name: ioctl$TUNSETVNETHDRSZ
        value: ptr[in, int32[10:0x7fffffff]]
        why: at least the size of virtio_net_hdr
        code: drivers/net/tun.c __tun_chr_ioctl c90f4211
      - kind: set
        name: ioctl$TUNSETVNETLE
        value: ptr[in, bool32]
        why: on or off
        code: drivers/net/tun.c __tun_chr_ioctl e25da710
      - kind: set
        name: ioctl$TUNSETVNETBE
        value: ptr[in, bool32]
        why: on or off
        code: drivers/net/tun.c tun_set_vnet_be e8c38a1a
      - kind: declare
        name: tun_mac_first
        value: tun_mac_first = 0x0, 0x1, 0x33, 0xaa, 0xff
        why: the low bit of the first byte means multicast
        code: drivers/net/tun.c update_filter 6cb97cdb
      - kind: declare
        name: tun_mac
        value: |-
          tun_mac {
          first flags[tun_mac_first, int8]
          rest array[int8, 5]
          }
        why: a unicast or multicast address
        code: drivers/net/tun.c update_filter 6cb97cdb
      - kind: declare
        name: tun_filter_addr
        value: |-
          tun_filter_addr [
          mac tun_mac
          broadcast array[const[0xff, int8], 6]
          local array[const[0xaa, int8], 6]
          ]
        why: addresses that packets can match
        code: include/uapi/linux/if_tun.h - 83168057
      - kind: set
        name: tun_filter.addr
        value: array[tun_filter_addr]
        why: Ethernet addresses
        code: drivers/net/tun.c update_filter 3a6aa178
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
        why: a jump must stay within the program
        code: include/uapi/linux/filter.h sock_filter f0357884
      - kind: set
        name: sock_filter.jf
        value: int8[0:3]
        why: a jump must stay within the program
        code: include/uapi/linux/filter.h sock_filter 8bfbc586
      - kind: declare
        name: tun_bpf_ret_codes
        value: tun_bpf_ret_codes = 0x06, 0x16
        why: BPF_RET with BPF_K or BPF_A
        code: include/uapi/linux/filter.h BPF_RVAL 635a4b0e
      - kind: set
        name: sock_filter$ret.code
        value: flags[tun_bpf_ret_codes, int16]
        why: a return instruction
        code: include/uapi/linux/filter.h BPF_RVAL 635a4b0e
      - kind: declare
        name: tun_bpf_prog
        value: |-
          tun_bpf_prog {
          body array[sock_filter, 3]
          ret sock_filter$ret
          }
        why: a filter must end with a return
        code: drivers/net/tun.c tun_attach_filter 4ba3cd0d
      - kind: set
        name: sock_fprog.len
        value: len[filter, int16]
        why: counts instructions, not bytes
        code: include/uapi/linux/filter.h sock_fprog d5ba305d
      - kind: set
        name: sock_fprog.filter
        value: ptr[in, array[sock_filter]]
        why: the program is only read
        code: drivers/net/tun.c tun_attach_filter 4ba3cd0d
      - kind: set
        name: sock_fprog$ended.len
        value: const[4, int16]
        why: three instructions and a return
        code: include/uapi/linux/filter.h sock_fprog d5ba305d
      - kind: set
        name: sock_fprog$ended.filter
        value: ptr[in, tun_bpf_prog]
        why: a program that ends with a return
        code: drivers/net/tun.c tun_attach_filter 4ba3cd0d
      - kind: declare
        name: tun_fprogs
        value: |-
          tun_fprogs [
          ended sock_fprog$ended
          any sock_fprog
          ]
        why: a well-formed program or any
        code: drivers/net/tun.c __tun_chr_ioctl 823a4631
      - kind: set
        name: ioctl$TUNATTACHFILTER
        value: ptr[in, tun_fprogs]
        why: takes either
        code: drivers/net/tun.c __tun_chr_ioctl 823a4631
  - by: model
    model: recorded
    stage: types
    about: [ioctl$TUNSETSTEERINGEBPF, ioctl$TUNSETFILTEREBPF, ioctl$TUNSETCARRIER, write$tun]
    layout: a6889beb
    units: [drivers/net/tun.c, drivers/net/ethernet/dec/tulip/interrupt.c]
    statements:
      - kind: handle
        name: ioctl$TUNSETSTEERINGEBPF
        value: the descriptor of a BPF program of type BPF_PROG_TYPE_SOCKET_FILTER, or -1
        why: looks the program up by its descriptor
        code: drivers/net/tun.c tun_set_ebpf 8cf10172
      - kind: handle
        name: ioctl$TUNSETFILTEREBPF
        value: the descriptor of a BPF program of type BPF_PROG_TYPE_SOCKET_FILTER, or -1
        why: looks the program up by its descriptor
        code: drivers/net/tun.c tun_set_ebpf 8cf10172
      - kind: set
        name: ioctl$TUNSETCARRIER
        value: ptr[in, bool32]
        why: on or off
        code: drivers/net/tun.c __tun_chr_ioctl 56c018fb
      - kind: declare
        name: tun_pi_flags
        value: tun_pi_flags = 0, TUN_PKT_STRIP
        why: the flag of the protocol info
        code: include/uapi/linux/if_tun.h TUN_PKT_STRIP 8b4e2d62
      - kind: set
        name: tun_pi.flags
        value: flags[tun_pi_flags, int16]
        why: has this one flag
        code: include/uapi/linux/if_tun.h TUN_PKT_STRIP 8b4e2d62
      - kind: declare
        name: tun_eth_protos
        value: tun_eth_protos = ETH_P_IP, ETH_P_IPV6, ETH_P_ARP, ETH_P_8021Q, ETH_P_8021AD, ETH_P_MPLS_UC, ETH_P_MPLS_MC, ETH_P_PPP_DISC, ETH_P_PPP_SES, ETH_P_TEB, ETH_P_802_2, ETH_P_TIPC, ETH_P_NSH
        why: values of skb->protocol
        code: drivers/net/tun.c tun_get_user d28c6262
      - kind: set
        name: tun_pi.proto
        value: flags[tun_eth_protos, int16be]
        why: becomes the packet's protocol
        code: drivers/net/tun.c tun_get_user d28c6262
      - kind: declare
        name: tun_hdr_lens
        value: tun_hdr_lens = 0, 14, 20, 28, 34, 40, 42, 48, 54, 60, 62, 74, 4096
        why: lengths of Ethernet, IP and TCP or UDP headers
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 8e6e4f50
      - kind: set
        name: virtio_net_hdr.hdr_len
        value: flags[tun_hdr_lens, int16]
        why: must be within the packet
        code: drivers/net/tun.c tun_get_user 5b3fdc6c
      - kind: declare
        name: tun_csum_starts
        value: tun_csum_starts = 0, 14, 20, 34, 38, 40, 54, 58
        why: where the transport header starts
        code: include/uapi/linux/virtio_net.h virtio_net_hdr b268c125
      - kind: set
        name: virtio_net_hdr.csum_start
        value: flags[tun_csum_starts, int16]
        why: an offset within the packet
        code: drivers/net/tun.c tun_get_user 06540da8
      - kind: declare
        name: tun_csum_offsets
        value: tun_csum_offsets = 0, 2, 6, 8, 16
        why: the checksum's place in ICMP, UDP, SCTP and TCP
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 12e93d49
      - kind: set
        name: virtio_net_hdr.csum_offset
        value: flags[tun_csum_offsets, int16]
        why: an offset within the transport header
        code: drivers/net/tun.c tun_get_user 06540da8
      - kind: declare
        name: tun_ip_protos
        value: tun_ip_protos = IPPROTO_IP, IPPROTO_ICMP, IPPROTO_IGMP, IPPROTO_IPIP, IPPROTO_TCP, IPPROTO_UDP, IPPROTO_IPV6, IPPROTO_ROUTING, IPPROTO_FRAGMENT, IPPROTO_GRE, IPPROTO_ESP, IPPROTO_AH, IPPROTO_ICMPV6, IPPROTO_DSTOPTS, IPPROTO_SCTP, IPPROTO_UDPLITE
        why: what follows an IP header
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 8e6e4f50
      - kind: declare
        name: tun_ipv4_frag
        value: tun_ipv4_frag = 0, 1, 0x2000, 0x4000
        why: fragment offset, MF and DF of an IPv4 header
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 8e6e4f50
      - kind: declare
        name: tun_ipv4_packet
        value: |-
          tun_ipv4_packet {
          version_ihl const[0x45, int8]
          tos int8
          tot_len bytesize[parent, int16be]
          id int16be
          frag_off flags[tun_ipv4_frag, int16be]
          ttl int8
          protocol flags[tun_ip_protos, int8]
          check int16be
          saddr ipv4_addr
          daddr ipv4_addr
          data array[int8]
          } [packed]
        why: an IPv4 packet
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 8e6e4f50
      - kind: declare
        name: tun_ipv6_packet
        value: |-
          tun_ipv6_packet {
          version_priority int8[0x60:0x6f]
          flow_lbl array[int8, 3]
          payload_len bytesize[data, int16be]
          nexthdr flags[tun_ip_protos, int8]
          hop_limit int8
          saddr ipv6_addr
          daddr ipv6_addr
          data array[int8]
          } [packed]
        why: an IPv6 packet
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 8e6e4f50
      - kind: declare
        name: tun_mac_addr
        value: |-
          tun_mac_addr [
          broadcast array[const[0xff, int8], 6]
          local array[const[0xaa, int8], 6]
          any array[int8, 6]
          ]
        why: an Ethernet address
        code: include/uapi/linux/if_tun.h - 83168057
      - kind: declare
        name: tun_eth_ipv4
        value: |-
          tun_eth_ipv4 {
          proto const[ETH_P_IP, int16be]
          packet tun_ipv4_packet
          } [packed]
        why: IPv4 in a frame
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 8e6e4f50
      - kind: declare
        name: tun_eth_ipv6
        value: |-
          tun_eth_ipv6 {
          proto const[ETH_P_IPV6, int16be]
          packet tun_ipv6_packet
          } [packed]
        why: IPv6 in a frame
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 8e6e4f50
      - kind: declare
        name: tun_eth_other
        value: |-
          tun_eth_other {
          proto flags[tun_eth_protos, int16be]
          data array[int8]
          } [packed]
        why: any protocol in a frame
        code: drivers/net/tun.c tun_get_user 9d04708b
      - kind: declare
        name: tun_eth_body
        value: |-
          tun_eth_body [
          ipv4 tun_eth_ipv4
          ipv6 tun_eth_ipv6
          other tun_eth_other
          ] [varlen]
        why: the type decides what follows
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 8e6e4f50
      - kind: declare
        name: tun_eth_frame
        value: |-
          tun_eth_frame {
          dest tun_mac_addr
          source tun_mac_addr
          body tun_eth_body
          } [packed]
        why: a tap device needs an Ethernet header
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
        why: frames for tap, bare packets for tun
        code: drivers/net/tun.c tun_get_user 29e04e69
      - kind: set
        name: tun_write.payload
        value: tun_payload
        why: becomes the packet
        code: drivers/net/tun.c tun_get_user 7c6c31d7
      - kind: declare
        name: tun_write_pi
        value: |-
          tun_write_pi {
          pi tun_pi
          payload tun_payload
          } [packed]
        why: without IFF_VNET_HDR there is no virtio header
        code: include/uapi/linux/if_tun.h IFF_VNET_HDR d8853fc8
      - kind: declare
        name: tun_write_vnet
        value: |-
          tun_write_vnet {
          hdr virtio_net_hdr
          payload tun_payload
          } [packed]
        why: with IFF_NO_PI there is no protocol info
        code: include/uapi/linux/if_tun.h - 4f9b6b6b
      - kind: declare
        name: tun_writes
        value: |-
          tun_writes [
           pi tun_pi$frame
           both tun_write
          ] [varlen]
        why: the written data may start with the packet info
        code: drivers/net/tun.c tun_get_user 4de60ef3
      - kind: declare
        name: tun_frame_protos
        value: tun_frame_protos = ETH_P_IP, ETH_P_IPV6, ETH_P_ARP
        why: the packet information that is read here carries an ethertype
        code: drivers/net/tun.c tun_get_user 4de60ef3
      - kind: declare
        name: tun_frame_with_info
        value: |-
          tun_frame_with_info {
           flags int16
           proto flags[tun_frame_protos, int16be]
           data array[int8]
          } [packed]
        why: struct tun_pi is read from the buffer ahead of the packet
        code: drivers/net/tun.c tun_get_user 4de60ef3
      - kind: declare
        name: tun_info_flags
        value: tun_info_flags = 0, TUN_PKT_STRIP
        why: values for the flags in the packet info read here
        code: drivers/net/tun.c tun_get_user 4de60ef3
      - kind: declare
        name: tun_info_protos
        value: tun_info_protos = ETH_P_IP, ETH_P_IPV6, ETH_P_ARP, ETH_P_8021Q, ETH_P_8021AD, ETH_P_MPLS_UC
        why: the packet info read here carries an ethertype
        code: drivers/net/tun.c tun_get_user 4de60ef3
      - kind: declare
        name: tun_pi$frame
        value: |-
          tun_pi$frame {
           flags flags[tun_info_flags, int16]
           proto flags[tun_info_protos, int16be]
           data array[int8]
          } [packed]
        why: the whole 4-byte struct tun_pi is read ahead of the frame
        code: drivers/net/tun.c tun_get_user 4de60ef3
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
