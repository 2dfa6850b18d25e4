# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$USBDEVFS_CONTROL, ioctl$USBDEVFS_BULK, ioctl$USBDEVFS_GETDRIVER, ioctl$USBDEVFS_SETINTERFACE, ioctl$USBDEVFS_SETCONFIGURATION, ioctl$USBDEVFS_SUBMITURB, ioctl$USBDEVFS_SUBMITURB32, ioctl$USBDEVFS_CONTROL32, ioctl$USBDEVFS_BULK32, ioctl$USBDEVFS_DISCSIGNAL32, ioctl$USBDEVFS_IOCTL32]
    layout: 1722778e
    units: [drivers/usb/core/devio.c, drivers/usb/core/message.c, drivers/usb/core/urb.c, drivers/usb/core/hcd.c]
    statements:
      - kind: declare
        name: usbdevfs_requests
        value: usbdevfs_requests = USB_REQ_GET_STATUS, USB_REQ_CLEAR_FEATURE, USB_REQ_SET_FEATURE, USB_REQ_SET_ADDRESS, USB_REQ_GET_DESCRIPTOR, USB_REQ_SET_DESCRIPTOR, USB_REQ_GET_CONFIGURATION, USB_REQ_SET_CONFIGURATION, USB_REQ_GET_INTERFACE, USB_REQ_SET_INTERFACE, USB_REQ_SYNCH_FRAME, USB_REQ_SET_SEL, USB_REQ_SET_ISOCH_DELAY, 2, 4, 13
        why: standard and hub requests
        code: drivers/usb/core/hcd.c rh_call_control 9e82e5bc
      - kind: declare
        name: usbdevfs_request_values
        value: usbdevfs_request_values = 0, 1, 2, 3, 4, 5, 8, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 0x100, 0x200, 0x300, 0x301, 0x302, 0x303, 0x600, 0xf00, 0x2900, 0x2a00
        why: feature selectors, and descriptor type and index
        code: drivers/usb/core/hcd.c rh_call_control e6729a37
      - kind: declare
        name: usbdevfs_request_indices
        value: usbdevfs_request_indices = 0, 1, 2, 3, 4, 0x80, 0x81, 0x82, 0x83, 0x100, 0x101, 0x409
        why: an interface, endpoint, port or language
        code: drivers/usb/core/devio.c check_ctrlrecip 1ed6f23f
      - kind: declare
        name: usbdevfs_interfaces
        value: usbdevfs_interfaces = 0, 1, 2, 3
        why: likely interface numbers
        code: drivers/usb/core/devio.c proc_getdriver 1e81acdf
      - kind: set
        name: usbdevfs_ctrltransfer.bRequest
        value: flags[usbdevfs_requests, int8]
        why: the request
        code: drivers/usb/core/devio.c do_proc_control 977e876a
      - kind: set
        name: usbdevfs_ctrltransfer.wValue
        value: flags[usbdevfs_request_values, int16]
        why: selects a descriptor or feature
        code: drivers/usb/core/hcd.c rh_call_control e6729a37
      - kind: set
        name: usbdevfs_ctrltransfer.wIndex
        value: flags[usbdevfs_request_indices, int16]
        why: looked up as endpoint or interface
        code: drivers/usb/core/devio.c check_ctrlrecip ce8c13c9
      - kind: set
        name: usbdevfs_ctrltransfer32.bRequest
        value: flags[usbdevfs_requests, int8]
        why: the request
        code: drivers/usb/core/devio.c do_proc_control 977e876a
      - kind: set
        name: usbdevfs_ctrltransfer32.wValue
        value: flags[usbdevfs_request_values, int16]
        why: selects a descriptor or feature
        code: drivers/usb/core/hcd.c rh_call_control e6729a37
      - kind: set
        name: usbdevfs_ctrltransfer32.wIndex
        value: flags[usbdevfs_request_indices, int16]
        why: looked up as endpoint or interface
        code: drivers/usb/core/devio.c check_ctrlrecip ce8c13c9
      - kind: set
        name: usb_ctrlrequest.bRequest
        value: flags[usbdevfs_requests, int8]
        why: the request
        code: drivers/usb/core/hcd.c rh_call_control 9e82e5bc
      - kind: set
        name: usb_ctrlrequest.wIndex
        value: flags[usbdevfs_request_indices, int16]
        why: an interface, endpoint or port
        code: drivers/usb/core/hcd.c rh_call_control 224a7119
      - kind: set
        name: usbdevfs_getdriver.interface
        value: flags[usbdevfs_interfaces, int32]
        why: looks up the interface
        code: drivers/usb/core/devio.c proc_getdriver 1e81acdf
      - kind: set
        name: usbdevfs_getdriver.driver
        value: array[const[0, int8], 256]
        why: only filled in
        code: drivers/usb/core/devio.c proc_getdriver e25164f4
      - kind: set
        name: usbdevfs_setinterface.interface
        value: flags[usbdevfs_interfaces, int32]
        why: an interface number
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_setinterface d0ebfc9f
      - kind: set
        name: usbdevfs_setinterface.altsetting
        value: int32[0:3]
        why: number of an alternate setting
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_setinterface 360a6eab
      - kind: declare
        name: usbdevfs_configurations
        value: usbdevfs_configurations = 0, 1, 2, 3, 0xffffffff
        why: likely configuration values, and -1 to unconfigure
        code: drivers/usb/core/devio.c proc_setconfig 5e1040b6
      - kind: set
        name: ioctl$USBDEVFS_SETCONFIGURATION
        value: ptr[in, flags[usbdevfs_configurations, int32]]
        why: matched against bConfigurationValue
        code: drivers/usb/core/devio.c proc_setconfig 5e1040b6
      - kind: set
        name: usbdevfs_urb.status
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 311658e0
      - kind: set
        name: usbdevfs_urb.actual_length
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 102d67e0
      - kind: set
        name: usbdevfs_urb.error_count
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb cab27842
      - kind: set
        name: usbdevfs_urb.signr
        value: int32[0:64]
        why: a signal, or 0
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 8a58effe
      - kind: set
        name: usbdevfs_urb_u.number_of_packets
        value: const[0, int32]
        why: only used for isoc urbs
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb cdc2e3ae
      - kind: set
        name: usbdevfs_urb_u.stream_id
        value: const[0, int32]
        why: only used with bulk streams
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb b0f70c7d
      - kind: set
        name: usbdevfs_iso_packet_desc.length
        value: int32[0:0x18000]
        why: length of an isochronous packet
        code: drivers/usb/core/devio.c proc_do_submiturb ea81623e
      - kind: set
        name: usbdevfs_iso_packet_desc.actual_length
        value: const[0, int32]
        why: only length is read
        code: drivers/usb/core/devio.c proc_do_submiturb c6545ee2
      - kind: set
        name: usbdevfs_iso_packet_desc.status
        value: const[0, int32]
        why: only length is read
        code: drivers/usb/core/devio.c proc_do_submiturb c6545ee2
      - kind: set
        name: usbdevfs_urb_type_bulk.status
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 311658e0
      - kind: set
        name: usbdevfs_urb_type_bulk.actual_length
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 102d67e0
      - kind: set
        name: usbdevfs_urb_type_bulk.error_count
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb cab27842
      - kind: set
        name: usbdevfs_urb_type_bulk.signr
        value: int32[0:64]
        why: a signal, or 0
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 8a58effe
      - kind: set
        name: usbdevfs_urb_u_type_bulk.stream_id
        value: int32[0:16]
        why: one of the endpoint's streams
        code: drivers/usb/core/devio.c proc_do_submiturb 40a21da0
      - kind: set
        name: usbdevfs_urb_type_interrupt.status
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 311658e0
      - kind: set
        name: usbdevfs_urb_type_interrupt.actual_length
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 102d67e0
      - kind: set
        name: usbdevfs_urb_type_interrupt.error_count
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb cab27842
      - kind: set
        name: usbdevfs_urb_type_interrupt.signr
        value: int32[0:64]
        why: a signal, or 0
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 8a58effe
      - kind: set
        name: usbdevfs_urb_type_iso.status
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 311658e0
      - kind: set
        name: usbdevfs_urb_type_iso.actual_length
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 102d67e0
      - kind: set
        name: usbdevfs_urb_type_iso.error_count
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb cab27842
      - kind: set
        name: usbdevfs_urb_type_iso.signr
        value: int32[0:64]
        why: a signal, or 0
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 8a58effe
      - kind: set
        name: usbdevfs_urb_type_iso.u
        value: len[iso_frame_desc, int32]
        why: number_of_packets counts the descriptors
        code: drivers/usb/core/devio.c proc_do_submiturb 23d1456c
      - kind: set
        name: usbdevfs_iso_packet_desc_urb_type.actual_length
        value: const[0, int32]
        why: only length is read
        code: drivers/usb/core/devio.c proc_do_submiturb c6545ee2
      - kind: set
        name: usbdevfs_iso_packet_desc_urb_type.status
        value: const[0, int32]
        why: only length is read
        code: drivers/usb/core/devio.c proc_do_submiturb c6545ee2
      - kind: set
        name: usbdevfs_urb32.status
        value: const[0, int32]
        why: filled in on completion
        code: include/linux/usbdevice_fs.h usbdevfs_urb32 4deed9b4
      - kind: set
        name: usbdevfs_urb32.actual_length
        value: const[0, int32]
        why: filled in on completion
        code: include/linux/usbdevice_fs.h usbdevfs_urb32 4bf66981
      - kind: set
        name: usbdevfs_urb32.error_count
        value: const[0, int32]
        why: filled in on completion
        code: include/linux/usbdevice_fs.h usbdevfs_urb32 6a99d485
      - kind: set
        name: usbdevfs_urb32.signr
        value: int32[0:64]
        why: a signal, or 0
        code: drivers/usb/core/devio.c get_urb32 e076b1fe
      - kind: set
        name: usbdevfs_urb32.usercontext
        value: const[0, int32]
        why: unused
        code: include/linux/usbdevice_fs.h usbdevfs_urb32 5631734f
      - kind: set
        name: usbdevfs_urb32.buffer_length
        value: int32[0:0x20000]
        why: a buffer's size, small or split for scatter-gather
        code: drivers/usb/core/devio.c proc_do_submiturb b22f6a3c
      - kind: set
        name: usbdevfs_bulktransfer32.len
        value: int32[0:0x20000]
        why: this much is allocated
        code: drivers/usb/core/devio.c do_proc_bulk 028ae39f
      - kind: set
        name: usbdevfs_disconnectsignal32.signr
        value: int32[0:64]
        why: a signal, or 0
        code: drivers/usb/core/devio.c proc_disconnectsignal_compat 881be9b8
      - kind: set
        name: usbdevfs_ioctl32.ifno
        value: flags[usbdevfs_interfaces, int32]
        why: an interface number
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ioctl 412f8263
      - kind: declare
        name: usbdevfs_driver_ioctls
        value: usbdevfs_driver_ioctls = USBDEVFS_DISCONNECT, USBDEVFS_CONNECT, USBDEVFS_HUB_PORTINFO
        why: codes for usbfs itself and the hub driver
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ioctl 60e89fd5
      - kind: set
        name: usbdevfs_ioctl32.ioctl_code
        value: flags[usbdevfs_driver_ioctls, int32]
        why: the command for the interface's driver
        code: drivers/usb/core/devio.c proc_ioctl_compat 064f4949
  - by: model
    model: recorded
    stage: types
    about: [ioctl$USBDEVFS_DISCSIGNAL, ioctl$USBDEVFS_CLAIMINTERFACE, ioctl$USBDEVFS_RELEASEINTERFACE, ioctl$USBDEVFS_IOCTL, ioctl$USBDEVFS_CLAIM_PORT, ioctl$USBDEVFS_RELEASE_PORT, ioctl$USBDEVFS_DISCONNECT_CLAIM, ioctl$USBDEVFS_ALLOC_STREAMS, ioctl$USBDEVFS_FREE_STREAMS, ioctl$USBDEVFS_DROP_PRIVILEGES]
    layout: 587f3abc
    units: [drivers/usb/core/devio.c, drivers/usb/core/hub.c]
    statements:
      - kind: set
        name: usbdevfs_disconnectsignal.signr
        value: int32[0:64]
        why: the signal sent on disconnect, or 0 for none
        code: drivers/usb/core/devio.c proc_disconnectsignal 881be9b8
      - kind: set
        name: usbdevfs_disconnectsignal.context
        value: const[0, int64]
        why: only handed back with the signal, never followed
        code: drivers/usb/core/devio.c proc_disconnectsignal 82b5516d
      - kind: declare
        name: usbdevfs_interface_numbers
        value: usbdevfs_interface_numbers = 0, 1, 2, 3
        why: interfaces are numbered from 0, and devices have few
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ioctl 412f8263
      - kind: set
        name: ioctl$USBDEVFS_CLAIMINTERFACE
        value: ptr[in, flags[usbdevfs_interface_numbers, int32]]
        why: the interface to claim
        code: drivers/usb/core/devio.c proc_claiminterface 57db7833
      - kind: set
        name: ioctl$USBDEVFS_RELEASEINTERFACE
        value: ptr[in, flags[usbdevfs_interface_numbers, int32]]
        why: a claimed interface
        code: drivers/usb/core/devio.c proc_releaseinterface aebeaadb
      - kind: set
        name: usbdevfs_ioctl.ifno
        value: flags[usbdevfs_interface_numbers, int32]
        why: the interface is looked up by it
        code: drivers/usb/core/devio.c proc_ioctl e40dff31
      - kind: set
        name: usbdevfs_disconnect_claim.interface
        value: flags[usbdevfs_interface_numbers, int32]
        why: the interface is looked up by it
        code: drivers/usb/core/devio.c proc_disconnect_claim 1f938f5c
      - kind: declare
        name: usbdevfs_port_numbers
        value: usbdevfs_port_numbers = 1, 2, 3, 4, 5, 6, 7, 8
        why: ports go from 1 to the hub's maxchild
        code: drivers/usb/core/hub.c find_port_owner 07ec0248
      - kind: set
        name: ioctl$USBDEVFS_CLAIM_PORT
        value: ptr[in, flags[usbdevfs_port_numbers, int32]]
        why: a port of the hub
        code: drivers/usb/core/devio.c proc_claim_port 9687eba8
      - kind: set
        name: ioctl$USBDEVFS_RELEASE_PORT
        value: ptr[in, flags[usbdevfs_port_numbers, int32]]
        why: a claimed port of the hub
        code: drivers/usb/core/devio.c proc_release_port c3f47355
      - kind: declare
        name: usbdevfs_endpoint_addresses
        value: usbdevfs_endpoint_addresses = 0x0, 0x1, 0x2, 0x3, 0x4, 0x5, 0x80, 0x81, 0x82, 0x83, 0x84, 0x85
        why: a direction bit and an endpoint's number
        code: drivers/usb/core/devio.c findintfep 36f8874f
      - kind: set
        name: usbdevfs_streams.eps
        value: array[flags[usbdevfs_endpoint_addresses, int8], 1:30]
        why: 1 to USB_MAXENDPOINTS endpoints, each looked up
        code: drivers/usb/core/devio.c parse_usbdevfs_streams 894ea845
      - kind: set
        name: usbdevfs_streams.num_streams
        value: int32[2:65536]
        why: the range that is accepted
        code: drivers/usb/core/devio.c parse_usbdevfs_streams d8d4ac00
      - kind: set
        name: usbdevfs_streams$free.num_streams
        value: const[0, int32]
        why: not used when freeing
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_streams 15624e5a
      - kind: set
        name: ioctl$USBDEVFS_FREE_STREAMS
        value: ptr[in, usbdevfs_streams$free]
        why: takes only the endpoints
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_streams 15624e5a
      - kind: declare
        name: usbdevfs_interface_mask
        value: usbdevfs_interface_mask = 0x1, 0x2, 0x4, 0x8
        why: one bit for each interface
        code: drivers/usb/core/devio.c proc_drop_privileges aeed1bef
      - kind: set
        name: ioctl$USBDEVFS_DROP_PRIVILEGES
        value: ptr[in, flags[usbdevfs_interface_mask, int32]]
        why: the interfaces that may still be claimed
        code: drivers/usb/core/devio.c proc_drop_privileges aeed1bef
