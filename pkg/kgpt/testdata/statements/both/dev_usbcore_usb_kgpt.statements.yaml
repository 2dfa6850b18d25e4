# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$USBDEVFS_CONTROL, ioctl$USBDEVFS_BULK, ioctl$USBDEVFS_GETDRIVER, ioctl$USBDEVFS_SETINTERFACE, ioctl$USBDEVFS_SETCONFIGURATION, ioctl$USBDEVFS_SUBMITURB, ioctl$USBDEVFS_SUBMITURB32, ioctl$USBDEVFS_CONTROL32, ioctl$USBDEVFS_BULK32, ioctl$USBDEVFS_DISCSIGNAL32, ioctl$USBDEVFS_IOCTL32]
    layout: 687af8ab
    units: [drivers/usb/core/devio.c, drivers/usb/core/message.c, drivers/usb/core/urb.c, drivers/usb/core/hcd.c]
    statements:
      - kind: declare
        name: usbdevfs_requests
        value: usbdevfs_requests = USB_REQ_GET_STATUS, USB_REQ_CLEAR_FEATURE, USB_REQ_SET_FEATURE, USB_REQ_SET_ADDRESS, USB_REQ_GET_DESCRIPTOR, USB_REQ_SET_DESCRIPTOR, USB_REQ_GET_CONFIGURATION, USB_REQ_SET_CONFIGURATION, USB_REQ_GET_INTERFACE, USB_REQ_SET_INTERFACE, USB_REQ_SYNCH_FRAME, USB_REQ_SET_SEL, USB_REQ_SET_ISOCH_DELAY
        why: the standard requests
        code: drivers/usb/core/hcd.c rh_call_control e31f512b
      - kind: declare
        name: usbdevfs_request_values
        value: usbdevfs_request_values = 0, 1, 2, 3, 4, 0x100, 0x200, 0x300, 0x301, 0x302, 0x303, 0x600, 0x700, 0xf00, 0x2900, 0x2a00
        why: a feature, or a descriptor's type and index
        code: drivers/usb/core/hcd.c rh_call_control e6729a37
      - kind: declare
        name: usbdevfs_request_indexes
        value: usbdevfs_request_indexes = 0, 1, 2, 3, 0x80, 0x81, 0x82, 0x83, 0x100, 0x409
        why: an interface, endpoint, port or language
        code: drivers/usb/core/devio.c check_ctrlrecip 1ed6f23f
      - kind: declare
        name: usbdevfs_interfaces
        value: usbdevfs_interfaces = 0, 1, 2, 3
        why: interface numbers are looked up
        code: drivers/usb/core/devio.c proc_getdriver 1e81acdf
      - kind: declare
        name: usbdevfs_configs
        value: usbdevfs_configs = 0, 1, 2, 3, 0xffffffff
        why: configuration values; -1 unconfigures
        code: drivers/usb/core/devio.c proc_setconfig 5e1040b6
      - kind: declare
        name: usbdevfs_endpoints
        value: usbdevfs_endpoints = 0x1, 0x2, 0x3, 0x4, 0x81, 0x82, 0x83, 0x84
        why: matched against endpoint addresses
        code: drivers/usb/core/devio.c findintfep e4627ea9
      - kind: set
        name: usbdevfs_ctrltransfer.bRequest
        value: flags[usbdevfs_requests, int8]
        why: selects the request
        code: drivers/usb/core/hcd.c rh_call_control 9e82e5bc
      - kind: set
        name: usbdevfs_ctrltransfer.wValue
        value: flags[usbdevfs_request_values, int16]
        why: selects the descriptor or feature
        code: drivers/usb/core/hcd.c rh_call_control e6729a37
      - kind: set
        name: usbdevfs_ctrltransfer.wIndex
        value: flags[usbdevfs_request_indexes, int16]
        why: looked up as an endpoint or interface
        code: drivers/usb/core/devio.c check_ctrlrecip ce8c13c9
      - kind: declare
        name: usbdevfs_class_request_types
        value: usbdevfs_class_request_types = 0x20, 0x21, 0x23, 0xa0, 0xa1, 0xa3
        why: class requests to a device, interface or port
        code: drivers/usb/core/devio.c check_ctrlrecip 8d1d62f0
      - kind: declare
        name: usbdevfs_class_values
        value: usbdevfs_class_values = USB_PORT_FEAT_*, 0x2900, 0x2a00
        why: port features and hub descriptors of the root hub
        code: drivers/usb/core/hcd.c rh_call_control 776ca529
      - kind: declare
        name: usbdevfs_ctrltransfer$class
        value: |-
          usbdevfs_ctrltransfer$class {
          bRequestType flags[usbdevfs_class_request_types, int8]
          bRequest flags[usbdevfs_requests, int8]
          wValue flags[usbdevfs_class_values, int16]
          wIndex flags[usbdevfs_request_indexes, int16]
          wLength bytesize[data, int16]
          timeout int32
          data ptr[inout, array[int8]]
          }
        why: a class request
        code: drivers/usb/core/devio.c check_ctrlrecip 8d1d62f0
      - kind: declare
        name: usbdevfs_ctrltransfers
        value: |-
          usbdevfs_ctrltransfers [
          class usbdevfs_ctrltransfer$class
          any usbdevfs_ctrltransfer
          ]
        why: the request type decides
        code: drivers/usb/core/hcd.c rh_call_control 9e82e5bc
      - kind: set
        name: ioctl$USBDEVFS_CONTROL
        value: ptr[in, usbdevfs_ctrltransfers]
        why: takes either
        code: drivers/usb/core/devio.c proc_control ebf0513b
      - kind: declare
        name: usbdevfs_bulktransfer$ep
        value: |-
          usbdevfs_bulktransfer$ep {
          ep flags[usbdevfs_endpoints, int32]
          len bytesize[data, int32]
          timeout int32
          data ptr[inout, array[int8]]
          }
        why: needs an endpoint of an interface
        code: drivers/usb/core/devio.c do_proc_bulk b59c09e1
      - kind: declare
        name: usbdevfs_bulktransfers
        value: |-
          usbdevfs_bulktransfers [
          ep usbdevfs_bulktransfer$ep
          any usbdevfs_bulktransfer
          ]
        why: with a likely endpoint, or any
        code: drivers/usb/core/devio.c do_proc_bulk b59c09e1
      - kind: set
        name: ioctl$USBDEVFS_BULK
        value: ptr[in, usbdevfs_bulktransfers]
        why: takes either
        code: drivers/usb/core/devio.c proc_bulk 69aae409
      - kind: set
        name: usbdevfs_getdriver.interface
        value: flags[usbdevfs_interfaces, int32]
        why: an interface number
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
        why: the number of an alternate setting
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_setinterface 360a6eab
      - kind: set
        name: ioctl$USBDEVFS_SETCONFIGURATION
        value: ptr[in, flags[usbdevfs_configs, int32]]
        why: matched against bConfigurationValue
        code: drivers/usb/core/devio.c proc_setconfig 5e1040b6
      - kind: set
        name: usbdevfs_urb.status
        value: const[0, int32]
        why: filled in on completion
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 311658e0
      - kind: set
        name: usbdevfs_urb.buffer_length
        value: bytesize[buffer, int32]
        why: the size of the buffer, with the setup packet
        code: drivers/usb/core/devio.c proc_do_submiturb 418064d8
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
        value: int32[1:128]
        why: counts the iso packets
        code: drivers/usb/core/devio.c proc_do_submiturb 262deb11
      - kind: set
        name: usbdevfs_urb_u.stream_id
        value: int32[0:16]
        why: one of the endpoint's streams
        code: drivers/usb/core/devio.c proc_do_submiturb 40a21da0
      - kind: set
        name: usbdevfs_iso_packet_desc.length
        value: int32[0:98304]
        why: packet lengths add up to the buffer's size
        code: drivers/usb/core/devio.c proc_do_submiturb ea81623e
      - kind: set
        name: usbdevfs_iso_packet_desc.actual_length
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_iso_packet_desc bf0e20ff
      - kind: set
        name: usbdevfs_iso_packet_desc.status
        value: const[0, int32]
        why: only filled in
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_iso_packet_desc cab04de5
      - kind: set
        name: usb_ctrlrequest.bRequest
        value: flags[usbdevfs_requests, int8]
        why: selects the request
        code: drivers/usb/core/hcd.c rh_call_control 9e82e5bc
      - kind: set
        name: usb_ctrlrequest.wIndex
        value: flags[usbdevfs_request_indexes, int16]
        why: looked up as an endpoint or interface
        code: drivers/usb/core/devio.c check_ctrlrecip ce8c13c9
      - kind: declare
        name: usbdevfs_descriptor_types
        value: usbdevfs_descriptor_types = USB_DT_CONFIG, USB_DT_OTHER_SPEED_CONFIG
        why: the types of this descriptor
        code: include/uapi/linux/usb/ch9.h - 1c1fd9f2
      - kind: declare
        name: usbdevfs_config_attributes
        value: usbdevfs_config_attributes = USB_CONFIG_ATT_ONE, USB_CONFIG_ATT_SELFPOWER, USB_CONFIG_ATT_WAKEUP, USB_CONFIG_ATT_BATTERY
        why: the attribute bits
        code: include/uapi/linux/usb/ch9.h - 0093015b
      - kind: set
        name: usb_config_descriptor.bLength
        value: const[USB_DT_CONFIG_SIZE, int8]
        why: the descriptor's size
        code: include/uapi/linux/usb/ch9.h USB_DT_CONFIG_SIZE 7bbc2017
      - kind: set
        name: usb_config_descriptor.bDescriptorType
        value: flags[usbdevfs_descriptor_types, int8]
        why: the descriptor's type
        code: include/uapi/linux/usb/ch9.h - 1c1fd9f2
      - kind: set
        name: usb_config_descriptor.bmAttributes
        value: flags[usbdevfs_config_attributes, int8]
        why: attribute bits
        code: include/uapi/linux/usb/ch9.h - 0093015b
      - kind: set
        name: usbdevfs_urb$control.type
        value: const[USBDEVFS_URB_TYPE_CONTROL, int8]
        why: a control transfer on endpoint 0
        code: drivers/usb/core/devio.c proc_do_submiturb 8f115d94
      - kind: declare
        name: usbdevfs_urb$data
        value: |-
          usbdevfs_urb$data {
          type flags[usbdevfs_urb_type_values, int8]
          endpoint flags[usbdevfs_endpoints, int8]
          status const[0, int32]
          flags flags[usbdevfs_urb_flags, int32]
          buffer ptr[inout, array[int8]]
          buffer_length bytesize[buffer, int32]
          actual_length const[0, int32]
          start_frame int32
          number_of_packets len[iso_frame_desc, int32]
          error_count const[0, int32]
          signr int32[0:64]
          usercontext ptr[inout, array[int8]]
          iso_frame_desc array[usbdevfs_iso_packet_desc]
          }
        why: other transfers take plain data and an interface's endpoint
        code: drivers/usb/core/devio.c proc_do_submiturb 262deb11
      - kind: declare
        name: usbdevfs_urbs
        value: |-
          usbdevfs_urbs [
          control usbdevfs_urb$control
          data usbdevfs_urb$data
          any usbdevfs_urb
          ] [varlen]
        why: type decides
        code: drivers/usb/core/devio.c proc_do_submiturb f7cfbdc6
      - kind: set
        name: ioctl$USBDEVFS_SUBMITURB
        value: ptr[in, usbdevfs_urbs]
        why: takes any of them
        code: drivers/usb/core/devio.c proc_submiturb bd260e36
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
        name: usbdevfs_ctrltransfer32.bRequest
        value: flags[usbdevfs_requests, int8]
        why: selects the request
        code: drivers/usb/core/hcd.c rh_call_control 9e82e5bc
      - kind: set
        name: usbdevfs_ctrltransfer32.wValue
        value: flags[usbdevfs_request_values, int16]
        why: selects the descriptor or feature
        code: drivers/usb/core/hcd.c rh_call_control e6729a37
      - kind: set
        name: usbdevfs_ctrltransfer32.wIndex
        value: flags[usbdevfs_request_indexes, int16]
        why: looked up as an endpoint or interface
        code: drivers/usb/core/devio.c check_ctrlrecip ce8c13c9
      - kind: set
        name: usbdevfs_disconnectsignal32.signr
        value: int32[0:64]
        why: the signal sent on disconnect
        code: drivers/usb/core/devio.c proc_disconnectsignal_compat 881be9b8
      - kind: declare
        name: usbdevfs_ioctl_codes
        value: usbdevfs_ioctl_codes = USBDEVFS_DISCONNECT, USBDEVFS_CONNECT, USBDEVFS_HUB_PORTINFO
        why: the commands for an interface and its driver
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ioctl 60e89fd5
      - kind: set
        name: usbdevfs_ioctl32.ifno
        value: flags[usbdevfs_interfaces, int32]
        why: an interface number
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ioctl 412f8263
      - kind: set
        name: usbdevfs_ioctl32.ioctl_code
        value: flags[usbdevfs_ioctl_codes, int32]
        why: an ioctl command
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ioctl 60e89fd5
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
        why: the signal sent on disconnect
        code: drivers/usb/core/devio.c proc_disconnectsignal 881be9b8
      - kind: declare
        name: usbdevfs_interface_numbers
        value: usbdevfs_interface_numbers = 0, 1, 2, 3
        why: interfaces are looked up by number
        code: drivers/usb/core/devio.c proc_ioctl e40dff31
      - kind: set
        name: ioctl$USBDEVFS_CLAIMINTERFACE
        value: ptr[in, flags[usbdevfs_interface_numbers, int32]]
        why: an interface number
        code: drivers/usb/core/devio.c proc_claiminterface 57db7833
      - kind: set
        name: ioctl$USBDEVFS_RELEASEINTERFACE
        value: ptr[in, flags[usbdevfs_interface_numbers, int32]]
        why: an interface number
        code: drivers/usb/core/devio.c proc_releaseinterface aebeaadb
      - kind: set
        name: usbdevfs_ioctl.ifno
        value: flags[usbdevfs_interface_numbers, int32]
        why: an interface number
        code: drivers/usb/core/devio.c proc_ioctl e40dff31
      - kind: set
        name: usbdevfs_disconnect_claim.interface
        value: flags[usbdevfs_interface_numbers, int32]
        why: an interface number
        code: drivers/usb/core/devio.c proc_disconnect_claim 1f938f5c
      - kind: declare
        name: usbdevfs_port_numbers
        value: usbdevfs_port_numbers = 1, 2, 3, 4, 8
        why: ports count from 1 to maxchild
        code: drivers/usb/core/hub.c find_port_owner 07ec0248
      - kind: set
        name: ioctl$USBDEVFS_CLAIM_PORT
        value: ptr[in, flags[usbdevfs_port_numbers, int32]]
        why: a hub's port
        code: drivers/usb/core/devio.c proc_claim_port 9687eba8
      - kind: set
        name: ioctl$USBDEVFS_RELEASE_PORT
        value: ptr[in, flags[usbdevfs_port_numbers, int32]]
        why: a hub's port
        code: drivers/usb/core/devio.c proc_release_port c3f47355
      - kind: declare
        name: usbdevfs_driver_names
        value: usbdevfs_driver_names = "hub", "usbfs", "usbhid", "usb-storage", "uas", "usblp", "cdc_acm", "cdc_ether", "snd-usb-audio"
        why: names of interface drivers
        code: drivers/usb/core/devio.c proc_disconnect_claim 3f526b7e
      - kind: set
        name: usbdevfs_disconnect_claim.driver
        value: string[usbdevfs_driver_names, 256]
        why: compared with the bound driver's name
        code: drivers/usb/core/devio.c proc_disconnect_claim 3f526b7e
      - kind: declare
        name: usbdevfs_endpoint_addresses
        value: usbdevfs_endpoint_addresses = 0x1, 0x2, 0x3, 0x4, 0x81, 0x82, 0x83, 0x84
        why: matched against bEndpointAddress
        code: drivers/usb/core/devio.c findintfep e4627ea9
      - kind: set
        name: usbdevfs_streams.eps
        value: array[flags[usbdevfs_endpoint_addresses, int8], 1:30]
        why: 1 to USB_MAXENDPOINTS endpoint addresses
        code: drivers/usb/core/devio.c parse_usbdevfs_streams 894ea845
      - kind: set
        name: usbdevfs_streams.num_streams
        value: int32[2:65536]
        why: the allowed range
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
        name: usbdevfs_interface_bits
        value: usbdevfs_interface_bits = 0, 0x1, 0x2, 0x4, 0x8, 0xffffffff
        why: one bit for each interface
        code: drivers/usb/core/devio.c proc_drop_privileges aeed1bef
      - kind: set
        name: ioctl$USBDEVFS_DROP_PRIVILEGES
        value: ptr[in, flags[usbdevfs_interface_bits, int32]]
        why: a mask of allowed interfaces
        code: drivers/usb/core/devio.c proc_drop_privileges aeed1bef
