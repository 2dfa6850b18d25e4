# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: tun_fops
    units: [drivers/net/tun.c]
    statements:
      - kind: path
        value: /dev/net/tun
        why: nodename of the misc device
        code: drivers/net/tun.c tun_miscdev 0b21ad15
      - kind: call
        name: read
        why: has a read_iter function
        code: drivers/net/tun.c tun_fops 09a66a75
      - kind: call
        name: write
        why: has a write_iter function
        code: drivers/net/tun.c tun_fops f1068d94
      - kind: call
        name: ioctl
        value: TUNGETFEATURES
        why: compares the command
        code: drivers/net/tun.c __tun_chr_ioctl b584cb28
      - kind: call
        name: ioctl
        value: TUNSETQUEUE
        why: compares the command
        code: drivers/net/tun.c __tun_chr_ioctl 89f34f86
      - kind: call
        name: ioctl
        value: SIOCGSKNS
        why: compares the command
        code: drivers/net/tun.c __tun_chr_ioctl 7aff2d26
      - kind: call
        name: ioctl
        value: TUNSETIFF
        why: compares the command
        code: drivers/net/tun.c __tun_chr_ioctl f59237e3
      - kind: call
        name: ioctl
        value: TUNSETIFINDEX
        why: compares the command
        code: drivers/net/tun.c __tun_chr_ioctl 3b39d18c
      - kind: call
        name: ioctl
        value: TUNGETIFF
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl f1b25aa4
      - kind: call
        name: ioctl
        value: TUNSETNOCSUM
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl ef8436ad
      - kind: call
        name: ioctl
        value: TUNSETPERSIST
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 4e44e041
      - kind: call
        name: ioctl
        value: TUNSETOWNER
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl ae618dfe
      - kind: call
        name: ioctl
        value: TUNSETGROUP
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 1c7e2674
      - kind: call
        name: ioctl
        value: TUNSETLINK
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 95015a6c
      - kind: call
        name: ioctl
        value: TUNSETDEBUG
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl bfc34303
      - kind: call
        name: ioctl
        value: TUNSETOFFLOAD
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl d0cba316
      - kind: call
        name: ioctl
        value: TUNSETTXFILTER
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 7be2702e
      - kind: call
        name: ioctl
        value: SIOCGIFHWADDR
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 45aa6e8c
      - kind: call
        name: ioctl
        value: SIOCSIFHWADDR
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 6bef4f1e
      - kind: call
        name: ioctl
        value: TUNGETSNDBUF
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl b5e50cb5
      - kind: call
        name: ioctl
        value: TUNSETSNDBUF
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 9ba02d27
      - kind: call
        name: ioctl
        value: TUNGETVNETHDRSZ
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl bd34bfc5
      - kind: call
        name: ioctl
        value: TUNSETVNETHDRSZ
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl c98a7389
      - kind: call
        name: ioctl
        value: TUNGETVNETLE
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 9715c9dd
      - kind: call
        name: ioctl
        value: TUNSETVNETLE
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl b950e84f
      - kind: call
        name: ioctl
        value: TUNGETVNETBE
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 9d8be4d7
      - kind: call
        name: ioctl
        value: TUNSETVNETBE
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl b3cec545
      - kind: call
        name: ioctl
        value: TUNATTACHFILTER
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl db20b609
      - kind: call
        name: ioctl
        value: TUNDETACHFILTER
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 51b2a489
      - kind: call
        name: ioctl
        value: TUNGETFILTER
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl ea8cb8c3
      - kind: call
        name: ioctl
        value: TUNSETSTEERINGEBPF
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl f1cc192f
      - kind: call
        name: ioctl
        value: TUNSETFILTEREBPF
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 600aa623
      - kind: call
        name: ioctl
        value: TUNSETCARRIER
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 3baea36e
      - kind: call
        name: ioctl
        value: TUNGETDEVNETNS
        why: has a case
        code: drivers/net/tun.c __tun_chr_ioctl 5d07d081
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [write$tun, ioctl$TUNGETFEATURES, ioctl$TUNSETQUEUE, ioctl$SIOCGSKNS_tun, ioctl$TUNSETIFF, ioctl$TUNSETIFINDEX, ioctl$TUNGETIFF, ioctl$TUNSETNOCSUM, ioctl$TUNSETPERSIST, ioctl$TUNSETOWNER, ioctl$TUNSETGROUP, ioctl$TUNSETLINK, ioctl$TUNSETDEBUG, ioctl$TUNSETOFFLOAD, ioctl$TUNSETTXFILTER]
    layout: e3b0c442
    units: [drivers/net/tun.c, drivers/net/ethernet/dec/tulip/interrupt.c]
    statements:
      - kind: declare
        name: tun_ether_types
        value: tun_ether_types = ETH_P_IP, ETH_P_IPV6, ETH_P_ARP, ETH_P_8021Q, ETH_P_8021AD, ETH_P_MPLS_UC, ETH_P_PPP_SES, ETH_P_PPP_DISC, ETH_P_TIPC, ETH_P_NSH, ETH_P_TEB, ETH_P_802_2
        why: the protocol of the packet that is written
        code: drivers/net/tun.c tun_chr_write_iter ef97da7f
      - kind: declare
        name: tun_pi
        value: |-
          tun_pi {
          flags const[0, int16]
          proto flags[tun_ether_types, int16be]
          }
        why: comes first unless IFF_NO_PI is set
        code: drivers/net/tun.c tun_chr_write_iter ef97da7f
      - kind: declare
        name: tun_vnet_flags
        value: tun_vnet_flags = 0, VIRTIO_NET_HDR_F_*
        why: the header's flags
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 74d3632e
      - kind: declare
        name: tun_vnet_gso_types
        value: tun_vnet_gso_types = VIRTIO_NET_HDR_GSO_*
        why: the GSO types
        code: include/uapi/linux/virtio_net.h virtio_net_hdr 79326ab3
      - kind: declare
        name: virtio_net_hdr
        value: |-
          virtio_net_hdr {
          flags flags[tun_vnet_flags, int8]
          gso_type flags[tun_vnet_gso_types, int8]
          hdr_len int16[0:256]
          gso_size int16
          csum_start int16[0:128]
          csum_offset int16[0:64]
          }
        why: the layout; offsets lie within the packet
        code: include/uapi/linux/virtio_net.h virtio_net_hdr bf2dad4c
      - kind: declare
        name: tun_ip_protos
        value: tun_ip_protos = IPPROTO_HOPOPTS, IPPROTO_ICMP, IPPROTO_IGMP, IPPROTO_IPIP, IPPROTO_TCP, IPPROTO_UDP, IPPROTO_IPV6, IPPROTO_ROUTING, IPPROTO_FRAGMENT, IPPROTO_GRE, IPPROTO_ESP, IPPROTO_AH, IPPROTO_ICMPV6, IPPROTO_DSTOPTS, IPPROTO_SCTP
        why: what an IP packet carries
        code: drivers/net/tun.c tun_chr_write_iter ef97da7f
      - kind: declare
        name: tun_ipv4_frag
        value: tun_ipv4_frag = 0, 1, 0x2000, 0x4000
        why: fragment offset, MF and DF
        code: drivers/net/tun.c tun_chr_write_iter ef97da7f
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
          payload array[int8]
          } [packed]
        why: a packet for a TUN device
        code: drivers/net/tun.c tun_chr_write_iter ef97da7f
      - kind: declare
        name: tun_ipv6_packet
        value: |-
          tun_ipv6_packet {
          version const[0x60, int8]
          flow array[int8, 3]
          payload_len bytesize[payload, int16be]
          nexthdr flags[tun_ip_protos, int8]
          hop_limit int8
          saddr ipv6_addr
          daddr ipv6_addr
          payload array[int8]
          } [packed]
        why: a packet for a TUN device
        code: drivers/net/tun.c tun_chr_write_iter ef97da7f
      - kind: declare
        name: tun_mac
        value: |-
          tun_mac [
          broadcast array[const[0xff, int8], 6]
          unicast array[const[0xaa, int8], 6]
          any array[int8, 6]
          ]
        why: an Ethernet address, multicast or not
        code: drivers/net/tun.c update_filter 6cb97cdb
      - kind: declare
        name: tun_l3_packet
        value: |-
          tun_l3_packet [
          ipv4 tun_ipv4_packet
          ipv6 tun_ipv6_packet
          raw array[int8]
          ] [varlen]
        why: the network layer
        code: drivers/net/tun.c tun_chr_write_iter ef97da7f
      - kind: declare
        name: tun_eth_frame
        value: |-
          tun_eth_frame {
          dst tun_mac
          src tun_mac
          proto flags[tun_ether_types, int16be]
          payload tun_l3_packet
          } [packed]
        why: a TAP device takes Ethernet frames
        code: drivers/net/tun.c __tun_chr_ioctl 41225c80
      - kind: declare
        name: tun_packet
        value: |-
          tun_packet [
          eth tun_eth_frame
          l3 tun_l3_packet
          ] [varlen]
        why: TAP or TUN
        code: drivers/net/tun.c tun_set_iff 527eca0d
      - kind: declare
        name: tun_write_data
        value: |-
          tun_write_data {
          pi array[tun_pi, 0:1]
          vnet array[virtio_net_hdr, 0:1]
          packet tun_packet
          } [packed]
        why: optional headers, then the packet
        code: drivers/net/tun.c tun_set_iff 1e61f0d3
      - kind: set
        name: write$tun
        value: ptr[in, tun_write_data]
        why: one packet per write
        code: drivers/net/tun.c tun_chr_write_iter ef97da7f
      - kind: set
        name: ioctl$TUNGETFEATURES
        value: ptr[out, int32]
        why: put_user of an unsigned int
        code: drivers/net/tun.c __tun_chr_ioctl 0439fe34
      - kind: declare
        name: tun_queue_flags
        value: tun_queue_flags = IFF_ATTACH_QUEUE, IFF_DETACH_QUEUE
        why: attach or detach
        code: drivers/net/tun.c tun_set_queue 22c640cb
      - kind: declare
        name: ifreq$tun_queue
        value: |-
          ifreq$tun_queue {
          ifr_name array[const[0, int8], 16]
          ifr_flags flags[tun_queue_flags, int16]
          pad array[const[0, int8], 22]
          }
        why: only the flags are read
        code: drivers/net/tun.c tun_set_queue 22c640cb
      - kind: set
        name: ioctl$TUNSETQUEUE
        value: ptr[in, ifreq$tun_queue]
        why: takes an ifreq
        code: drivers/net/tun.c __tun_chr_ioctl 080b7bf6
      - kind: declare
        name: tun_names
        value: tun_names = "", "tun0", "tun1", "tap0", "tap1", "tun%d", "tap%d"
        why: looked up by name, or made anew
        code: drivers/net/tun.c tun_set_iff 644c3124
      - kind: declare
        name: tun_iff_flags
        value: tun_iff_flags = IFF_TUN, IFF_TAP, IFF_NAPI, IFF_NAPI_FRAGS, IFF_NO_CARRIER, IFF_NO_PI, IFF_ONE_QUEUE, IFF_VNET_HDR, IFF_TUN_EXCL, IFF_MULTI_QUEUE, IFF_NOFILTER
        why: the flags of TUNSETIFF
        code: drivers/net/tun.c tun_set_iff 54fc445e
      - kind: declare
        name: ifreq$tun_iff
        value: |-
          ifreq$tun_iff {
          ifr_name string[tun_names, 16]
          ifr_flags flags[tun_iff_flags, int16]
          pad array[const[0, int8], 22]
          }
        why: name and flags, in 40 bytes
        code: include/uapi/linux/if.h ifreq 5c1c88f3
      - kind: set
        name: ioctl$TUNSETIFF
        value: ptr[inout, ifreq$tun_iff]
        why: read and copied back
        code: drivers/net/tun.c __tun_chr_ioctl 4d88fec5
      - kind: set
        name: ioctl$TUNGETIFF
        value: ptr[out, ifreq$tun_iff]
        why: copied out
        code: drivers/net/tun.c __tun_chr_ioctl e1b3d57b 1
      - kind: set
        name: ioctl$SIOCGSKNS_tun
        value: none
        why: the argument is unused
        code: drivers/net/tun.c __tun_chr_ioctl 80b3280e
      - kind: handle
        name: ioctl$SIOCGSKNS_tun.result
        value: a network namespace descriptor
        why: opens the namespace
        code: drivers/net/tun.c __tun_chr_ioctl 80b3280e
      - kind: set
        name: ioctl$TUNSETIFINDEX
        value: ptr[in, int32[0:256]]
        why: a non-negative index for the new device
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
      - kind: set
        name: ioctl$TUNSETOWNER
        value: uid
        why: a uid by value
        code: drivers/net/tun.c __tun_chr_ioctl 1a483ea6
      - kind: set
        name: ioctl$TUNSETGROUP
        value: gid
        why: a gid by value
        code: drivers/net/tun.c __tun_chr_ioctl a9de3f88
      - kind: declare
        name: tun_link_types
        value: tun_link_types = ARPHRD_*
        why: the hardware types
        code: drivers/net/tun.c tun_get_addr_len e6f131c1
      - kind: set
        name: ioctl$TUNSETLINK
        value: flags[tun_link_types]
        why: becomes the device's type
        code: drivers/net/tun.c __tun_chr_ioctl ca338d07
      - kind: declare
        name: tun_msg_flags
        value: tun_msg_flags = 0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000
        why: the NETIF_MSG bits
        code: drivers/net/tun.c __tun_chr_ioctl 826d6041
      - kind: set
        name: ioctl$TUNSETDEBUG
        value: flags[tun_msg_flags]
        why: becomes msg_enable
        code: drivers/net/tun.c __tun_chr_ioctl 826d6041
      - kind: declare
        name: tun_offload_flags
        value: tun_offload_flags = TUN_F_CSUM, TUN_F_TSO4, TUN_F_TSO6, TUN_F_TSO_ECN, TUN_F_UFO, TUN_F_USO4, TUN_F_USO6
        why: the accepted bits
        code: drivers/net/tun.c set_offload 1eb4d777
      - kind: set
        name: ioctl$TUNSETOFFLOAD
        value: flags[tun_offload_flags]
        why: passed by value
        code: drivers/net/tun.c __tun_chr_ioctl 54923c39
      - kind: declare
        name: tun_filter_flags
        value: tun_filter_flags = 0, TUN_FLT_ALLMULTI
        why: the only flag
        code: include/uapi/linux/if_tun.h TUN_FLT_ALLMULTI aad0ef36
      - kind: declare
        name: tun_filter
        value: |-
          tun_filter {
          flags flags[tun_filter_flags, int16]
          count len[addr, int16]
          addr array[tun_mac]
          }
        why: count addresses follow
        code: drivers/net/tun.c update_filter 83618be4
      - kind: set
        name: ioctl$TUNSETTXFILTER
        value: ptr[in, tun_filter]
        why: copied in
        code: drivers/net/tun.c __tun_chr_ioctl f268d068
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$SIOCGIFHWADDR_tun, ioctl$SIOCSIFHWADDR_tun, ioctl$TUNGETSNDBUF, ioctl$TUNSETSNDBUF, ioctl$TUNGETVNETHDRSZ, ioctl$TUNSETVNETHDRSZ, ioctl$TUNGETVNETLE, ioctl$TUNSETVNETLE, ioctl$TUNGETVNETBE, ioctl$TUNSETVNETBE, ioctl$TUNATTACHFILTER, ioctl$TUNDETACHFILTER, ioctl$TUNGETFILTER, ioctl$TUNSETSTEERINGEBPF, ioctl$TUNSETFILTEREBPF]
    layout: e3b0c442
    units: [drivers/net/tun.c, drivers/net/ethernet/dec/tulip/interrupt.c]
    statements:
      - kind: declare
        name: tun_hwaddr_families
        value: tun_hwaddr_families = ARPHRD_ETHER, ARPHRD_NONE
        why: the family must be the device's type
        code: drivers/net/tun.c __tun_chr_ioctl c69c70f4
      - kind: declare
        name: tun_ifreq_hwaddr
        value: |-
          tun_ifreq_hwaddr {
          ifr_name array[const[0, int8], 16]
          sa_family flags[tun_hwaddr_families, int16]
          mac array[int8, 6]
          pad array[const[0, int8], 16]
          }
        why: an ifreq of 40 bytes, of which only ifr_hwaddr is used
        code: drivers/net/tun.c __tun_chr_ioctl c69c70f4
      - kind: set
        name: ioctl$SIOCGIFHWADDR_tun
        value: ptr[out, tun_ifreq_hwaddr]
        why: the ifreq is copied out
        code: drivers/net/tun.c __tun_chr_ioctl e1b3d57b 2
      - kind: set
        name: ioctl$SIOCSIFHWADDR_tun
        value: ptr[in, tun_ifreq_hwaddr]
        why: sets the address from the ifreq
        code: drivers/net/tun.c __tun_chr_ioctl c69c70f4
      - kind: set
        name: ioctl$TUNGETSNDBUF
        value: ptr[out, int32]
        why: an int is copied out
        code: drivers/net/tun.c __tun_chr_ioctl ae3b802b
      - kind: set
        name: ioctl$TUNSETSNDBUF
        value: ptr[in, int32]
        why: a size is copied in
        code: drivers/net/tun.c __tun_chr_ioctl cb82e4f5
      - kind: set
        name: ioctl$TUNGETVNETHDRSZ
        value: ptr[out, int32]
        why: an int is copied out
        code: drivers/net/tun.c __tun_chr_ioctl 4178c2b1
      - kind: set
        name: ioctl$TUNSETVNETHDRSZ
        value: ptr[in, int32]
        why: a size is copied in
        code: drivers/net/tun.c __tun_chr_ioctl f14ec03b
      - kind: set
        name: ioctl$TUNGETVNETLE
        value: ptr[out, int32]
        why: put_user of an int
        code: drivers/net/tun.c __tun_chr_ioctl c5cf8a28
      - kind: set
        name: ioctl$TUNSETVNETLE
        value: ptr[in, bool32]
        why: on or off
        code: drivers/net/tun.c __tun_chr_ioctl e25da710
      - kind: set
        name: ioctl$TUNGETVNETBE
        value: ptr[out, int32]
        why: put_user of an int
        code: drivers/net/tun.c tun_get_vnet_be 9832b993
      - kind: set
        name: ioctl$TUNSETVNETBE
        value: ptr[in, bool32]
        why: on or off
        code: drivers/net/tun.c tun_set_vnet_be e8c38a1a
      - kind: declare
        name: tun_filter_codes
        value: tun_filter_codes = 0x0, 0x20, 0x28, 0x30, 0x40, 0x48, 0x50, 0x60, 0x80, 0x1, 0x61, 0x81, 0xb1, 0x2, 0x3, 0x4, 0xc, 0x14, 0x1c, 0x24, 0x2c, 0x34, 0x3c, 0x44, 0x4c, 0x54, 0x5c, 0x64, 0x6c, 0x74, 0x7c, 0x84, 0x94, 0x9c, 0xa4, 0xac, 0x5, 0x15, 0x1d, 0x25, 0x2d, 0x35, 0x3d, 0x45, 0x4d, 0x6, 0x16, 0x7, 0x87
        why: the opcodes of classic BPF
        code: include/uapi/linux/filter.h sock_filter f7a263c8
      - kind: declare
        name: tun_filter_ret_codes
        value: tun_filter_ret_codes = 0x6, 0x16
        why: BPF_RET with BPF_K or BPF_A
        code: include/uapi/linux/filter.h BPF_RVAL 635a4b0e
      - kind: declare
        name: sock_filter
        value: |-
          sock_filter {
          code flags[tun_filter_codes, int16]
          jt int8[0:7]
          jf int8[0:7]
          k int32
          }
        why: the layout; jumps must stay within the program
        code: include/uapi/linux/filter.h sock_filter 0fe31b0a
      - kind: declare
        name: sock_filter$ret
        value: |-
          sock_filter$ret {
          code flags[tun_filter_ret_codes, int16]
          jt const[0, int8]
          jf const[0, int8]
          k int32
          }
        why: a return instruction
        code: include/uapi/linux/filter.h - 9ec39060
      - kind: declare
        name: tun_filter_program
        value: |-
          tun_filter_program {
          body array[sock_filter, 3]
          last sock_filter$ret
          }
        why: a program is only accepted if it ends with a return
        code: drivers/net/tun.c tun_attach_filter 4ba3cd0d
      - kind: declare
        name: sock_fprog
        value: |-
          sock_fprog {
          len len[filter, int16]
          filter ptr[in, array[sock_filter]]
          }
        why: len counts the instructions
        code: include/uapi/linux/filter.h sock_fprog a1358b79
      - kind: declare
        name: sock_fprog$ret
        value: |-
          sock_fprog$ret {
          len const[4, int16]
          filter ptr[in, tun_filter_program]
          }
        why: four instructions, the last a return
        code: include/uapi/linux/filter.h sock_fprog a1358b79
      - kind: declare
        name: tun_fprogs
        value: |-
          tun_fprogs [
          ended sock_fprog$ret
          any sock_fprog
          ]
        why: a well-ended program, or any
        code: drivers/net/tun.c __tun_chr_ioctl 823a4631
      - kind: set
        name: ioctl$TUNATTACHFILTER
        value: ptr[in, tun_fprogs]
        why: a sock_fprog is copied in
        code: drivers/net/tun.c __tun_chr_ioctl 823a4631
      - kind: set
        name: ioctl$TUNDETACHFILTER
        value: none
        why: the argument is not used
        code: drivers/net/tun.c __tun_chr_ioctl 7af7dd95
      - kind: set
        name: ioctl$TUNGETFILTER
        value: ptr[out, array[int8, 16]]
        why: the 16 bytes of a sock_fprog are copied out
        code: drivers/net/tun.c __tun_chr_ioctl 9d78765b
      - kind: declare
        name: tun_ebpf_arg
        value: |-
          tun_ebpf_arg {
          prog_fd fd
          }
        why: a descriptor, or -1 to detach
        code: drivers/net/tun.c tun_set_ebpf a6e2cf17
      - kind: handle
        name: tun_ebpf_arg.prog_fd
        value: a BPF program of type BPF_PROG_TYPE_SOCKET_FILTER
        why: the program is looked up by it
        code: drivers/net/tun.c tun_set_ebpf 8cf10172
      - kind: set
        name: ioctl$TUNSETSTEERINGEBPF
        value: ptr[in, tun_ebpf_arg]
        why: the descriptor is read from it
        code: drivers/net/tun.c __tun_chr_ioctl f61387fe
      - kind: set
        name: ioctl$TUNSETFILTEREBPF
        value: ptr[in, tun_ebpf_arg]
        why: the descriptor is read from it
        code: drivers/net/tun.c __tun_chr_ioctl 40ff1ffe
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$TUNSETCARRIER, ioctl$TUNGETDEVNETNS]
    layout: e3b0c442
    units: [drivers/net/tun.c, drivers/net/ethernet/dec/tulip/interrupt.c]
    statements:
      - kind: set
        name: ioctl$TUNSETCARRIER
        value: ptr[in, bool32]
        why: an int is copied in and used as on or off
        code: drivers/net/tun.c __tun_chr_ioctl 56c018fb
      - kind: set
        name: ioctl$TUNGETDEVNETNS
        value: none
        why: arg is not used
        code: drivers/net/tun.c __tun_chr_ioctl fbe9835d
      - kind: handle
        name: ioctl$TUNGETDEVNETNS.result
        value: a network namespace descriptor
        why: returns a new descriptor
        code: drivers/net/tun.c __tun_chr_ioctl fbe9835d
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [write$tun, ioctl$TUNGETFEATURES, ioctl$TUNSETQUEUE, ioctl$SIOCGSKNS_tun, ioctl$TUNSETIFF, ioctl$TUNSETIFINDEX, ioctl$TUNGETIFF, ioctl$TUNSETNOCSUM, ioctl$TUNSETPERSIST, ioctl$TUNSETOWNER, ioctl$TUNSETGROUP, ioctl$TUNSETLINK, ioctl$TUNSETDEBUG, ioctl$TUNSETOFFLOAD, ioctl$TUNSETTXFILTER, ioctl$SIOCGIFHWADDR_tun, ioctl$SIOCSIFHWADDR_tun, ioctl$TUNGETSNDBUF, ioctl$TUNSETSNDBUF, ioctl$TUNGETVNETHDRSZ, ioctl$TUNSETVNETHDRSZ, ioctl$TUNGETVNETLE, ioctl$TUNSETVNETLE, ioctl$TUNGETVNETBE, ioctl$TUNSETVNETBE, ioctl$TUNATTACHFILTER, ioctl$TUNDETACHFILTER, ioctl$TUNGETFILTER, ioctl$TUNSETSTEERINGEBPF, ioctl$TUNSETFILTEREBPF, ioctl$TUNSETCARRIER, ioctl$TUNGETDEVNETNS]
    units: [drivers/net/tun.c]
    statements: []
