# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: usb_fops
    units: [drivers/usb/core/file.c]
    statements: []
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: usbdev_file_operations
    units: [drivers/usb/core/devio.c]
    statements:
      - kind: path
        value: /dev/bus/usb/00#/001
        why: serves the usb_device numbers, whose nodes are bus/usb/BUS/DEVICE
        code: drivers/usb/core/devio.c usb_devio_init 1c4ee3f7
      - kind: call
        name: read
        why: has a read function
        code: drivers/usb/core/devio.c usbdev_file_operations 2d57728e
      - kind: call
        name: mmap
        why: has an mmap function
        code: drivers/usb/core/devio.c usbdev_file_operations 5167fcb6
      - kind: call
        name: ioctl
        value: USBDEVFS_REAPURB
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl fa46d5ca
      - kind: call
        name: ioctl
        value: USBDEVFS_REAPURBNDELAY
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 579ac919
      - kind: call
        name: ioctl
        value: USBDEVFS_CONTROL
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl fd5b8a30
      - kind: call
        name: ioctl
        value: USBDEVFS_BULK
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 40b454e5
      - kind: call
        name: ioctl
        value: USBDEVFS_RESETEP
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl c579cceb
      - kind: call
        name: ioctl
        value: USBDEVFS_RESET
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 5e822d6f
      - kind: call
        name: ioctl
        value: USBDEVFS_CLEAR_HALT
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 90f568d3
      - kind: call
        name: ioctl
        value: USBDEVFS_GETDRIVER
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 245aa3f2
      - kind: call
        name: ioctl
        value: USBDEVFS_CONNECTINFO
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl c0786791
      - kind: call
        name: ioctl
        value: USBDEVFS_SETINTERFACE
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 33fa08ef
      - kind: call
        name: ioctl
        value: USBDEVFS_SETCONFIGURATION
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl f976fcd7
      - kind: call
        name: ioctl
        value: USBDEVFS_SUBMITURB
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 39ec144f
      - kind: call
        name: ioctl
        value: USBDEVFS_DISCARDURB
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 381b097b
      - kind: call
        name: ioctl
        value: USBDEVFS_DISCSIGNAL
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl e110ec2d
      - kind: call
        name: ioctl
        value: USBDEVFS_CLAIMINTERFACE
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 397a8b73
      - kind: call
        name: ioctl
        value: USBDEVFS_RELEASEINTERFACE
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 8e02015b
      - kind: call
        name: ioctl
        value: USBDEVFS_IOCTL
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl b2c5c117
      - kind: call
        name: ioctl
        value: USBDEVFS_CLAIM_PORT
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 299deb47
      - kind: call
        name: ioctl
        value: USBDEVFS_RELEASE_PORT
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl c8c53e3a
      - kind: call
        name: ioctl
        value: USBDEVFS_GET_CAPABILITIES
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 24186acd
      - kind: call
        name: ioctl
        value: USBDEVFS_DISCONNECT_CLAIM
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 55b48e7c
      - kind: call
        name: ioctl
        value: USBDEVFS_ALLOC_STREAMS
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 152d27dd
      - kind: call
        name: ioctl
        value: USBDEVFS_FREE_STREAMS
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl b667c88c
      - kind: call
        name: ioctl
        value: USBDEVFS_DROP_PRIVILEGES
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl dcf49b41
      - kind: call
        name: ioctl
        value: USBDEVFS_GET_SPEED
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl b91b0036
      - kind: call
        name: ioctl
        value: USBDEVFS_FORBID_SUSPEND
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 2719c12c
      - kind: call
        name: ioctl
        value: USBDEVFS_ALLOW_SUSPEND
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 76e46b34
      - kind: call
        name: ioctl
        value: USBDEVFS_WAIT_FOR_RESUME
        why: has a case
        code: drivers/usb/core/devio.c usbdev_do_ioctl 9e5b86c9
      - kind: call
        name: ioctl
        value: USBDEVFS_CONNINFO_EX(24)
        why: has a case, for any size that holds the size field
        code: drivers/usb/core/devio.c usbdev_do_ioctl 0583e7e7
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$USBDEVFS_REAPURB, ioctl$USBDEVFS_REAPURBNDELAY, ioctl$USBDEVFS_CONTROL, ioctl$USBDEVFS_BULK, ioctl$USBDEVFS_RESETEP, ioctl$USBDEVFS_RESET, ioctl$USBDEVFS_CLEAR_HALT, ioctl$USBDEVFS_GETDRIVER, ioctl$USBDEVFS_CONNECTINFO, ioctl$USBDEVFS_SETINTERFACE, ioctl$USBDEVFS_SETCONFIGURATION, ioctl$USBDEVFS_SUBMITURB, ioctl$USBDEVFS_DISCARDURB, ioctl$USBDEVFS_DISCSIGNAL, ioctl$USBDEVFS_CLAIMINTERFACE]
    layout: e3b0c442
    units: [drivers/usb/core/devio.c]
    statements:
      - kind: set
        name: ioctl$USBDEVFS_REAPURB
        value: ptr[out, int64]
        why: the address of the finished URB is stored there
        code: drivers/usb/core/devio.c proc_reapurb 844911c3
      - kind: set
        name: ioctl$USBDEVFS_REAPURBNDELAY
        value: ptr[out, int64]
        why: the address of the finished URB is stored there
        code: drivers/usb/core/devio.c proc_reapurbnonblock 844911c3
      - kind: declare
        name: usbdevfs_endpoints
        value: usbdevfs_endpoints = 0, 1, 2, 3, 4, 0x80, 0x81, 0x82, 0x83, 0x84
        why: endpoints are looked up by address
        code: drivers/usb/core/devio.c proc_resetep c3255edc
      - kind: declare
        name: usbdevfs_interfaces
        value: usbdevfs_interfaces = 0, 1, 2, 3
        why: interfaces are looked up by number
        code: drivers/usb/core/devio.c proc_getdriver 1e81acdf
      - kind: declare
        name: usbdevfs_request_types
        value: usbdevfs_request_types = USB_DIR_OUT, USB_DIR_IN, USB_TYPE_STANDARD, USB_TYPE_CLASS, USB_TYPE_VENDOR, USB_RECIP_DEVICE, USB_RECIP_INTERFACE, USB_RECIP_ENDPOINT, USB_RECIP_OTHER
        why: direction, type and recipient of a setup packet
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ctrltransfer 2d95b975
      - kind: declare
        name: usbdevfs_requests
        value: usbdevfs_requests = USB_REQ_*
        why: the USB requests
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ctrltransfer 0280b06b
      - kind: declare
        name: usbdevfs_request_values
        value: usbdevfs_request_values = 0, 1, 2, 3, 4, 5, 8, 0x10, 0x11, 0x12, 0x13, 0x14, 0x100, 0x200, 0x300, 0x301, 0x302, 0x303, 0x600, 0xf00, 0x2100, 0x2200, 0x2900, 0x2a00
        why: features, settings and descriptor selectors
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ctrltransfer 1e796276
      - kind: declare
        name: usbdevfs_request_indexes
        value: usbdevfs_request_indexes = 0, 1, 2, 3, 4, 0x80, 0x81, 0x82, 0x83, 0x84, 0x409
        why: an interface, port, endpoint or language
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ctrltransfer 4857a26a
      - kind: declare
        name: usbdevfs_ctrltransfer
        value: |-
          usbdevfs_ctrltransfer {
          bRequestType flags[usbdevfs_request_types, int8]
          bRequest flags[usbdevfs_requests, int8]
          wValue flags[usbdevfs_request_values, int16]
          wIndex flags[usbdevfs_request_indexes, int16]
          wLength bytesize[data, int16]
          timeout int32
          data ptr[inout, array[int8]]
          }
        why: the layout
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ctrltransfer f0b8c692
      - kind: set
        name: ioctl$USBDEVFS_CONTROL
        value: ptr[in, usbdevfs_ctrltransfer]
        why: copied in
        code: drivers/usb/core/devio.c proc_control ebf0513b
      - kind: declare
        name: usbdevfs_bulktransfer
        value: |-
          usbdevfs_bulktransfer {
          ep flags[usbdevfs_endpoints, int32]
          len bytesize[data, int32]
          timeout int32
          data ptr[inout, array[int8]]
          }
        why: the layout
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_bulktransfer 7c33d500
      - kind: set
        name: ioctl$USBDEVFS_BULK
        value: ptr[in, usbdevfs_bulktransfer]
        why: copied in
        code: drivers/usb/core/devio.c proc_bulk 69aae409
      - kind: set
        name: ioctl$USBDEVFS_RESETEP
        value: ptr[in, flags[usbdevfs_endpoints, int32]]
        why: reads an endpoint address
        code: drivers/usb/core/devio.c proc_resetep 2ede9ffd
      - kind: set
        name: ioctl$USBDEVFS_RESET
        value: none
        why: the argument is not used
        code: drivers/usb/core/devio.c usbdev_do_ioctl 081dad54
      - kind: set
        name: ioctl$USBDEVFS_CLEAR_HALT
        value: ptr[in, flags[usbdevfs_endpoints, int32]]
        why: reads an endpoint address
        code: drivers/usb/core/devio.c proc_clearhalt 2ede9ffd
      - kind: declare
        name: usbdevfs_getdriver
        value: |-
          usbdevfs_getdriver {
          interface flags[usbdevfs_interfaces, int32]
          driver array[const[0, int8], 256]
          }
        why: the layout; the name is only filled in
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_getdriver e471fb06
      - kind: set
        name: ioctl$USBDEVFS_GETDRIVER
        value: ptr[inout, usbdevfs_getdriver]
        why: copied in and back out
        code: drivers/usb/core/devio.c proc_getdriver 4d31a6cc
      - kind: declare
        name: usbdevfs_connectinfo
        value: |-
          usbdevfs_connectinfo {
          devnum const[0, int32]
          slow const[0, int8]
          }
        why: the layout; only filled in
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_connectinfo a736ec17
      - kind: set
        name: ioctl$USBDEVFS_CONNECTINFO
        value: ptr[out, usbdevfs_connectinfo]
        why: copied out
        code: drivers/usb/core/devio.c proc_connectinfo 6788150d
      - kind: declare
        name: usbdevfs_altsettings
        value: usbdevfs_altsettings = 0, 1, 2, 3
        why: likely alternate settings
        code: drivers/usb/core/devio.c proc_setintf 7a6b9861
      - kind: declare
        name: usbdevfs_setinterface
        value: |-
          usbdevfs_setinterface {
          interface flags[usbdevfs_interfaces, int32]
          altsetting flags[usbdevfs_altsettings, int32]
          }
        why: the layout
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_setinterface db6ab9f9
      - kind: set
        name: ioctl$USBDEVFS_SETINTERFACE
        value: ptr[in, usbdevfs_setinterface]
        why: copied in
        code: drivers/usb/core/devio.c proc_setintf c9622d24
      - kind: declare
        name: usbdevfs_configurations
        value: usbdevfs_configurations = 0, 1, 2, 3, 0xffffffff
        why: matched with bConfigurationValue; -1 unconfigures
        code: drivers/usb/core/devio.c proc_setconfig 5e1040b6
      - kind: set
        name: ioctl$USBDEVFS_SETCONFIGURATION
        value: ptr[in, flags[usbdevfs_configurations, int32]]
        why: reads a configuration value
        code: drivers/usb/core/devio.c proc_setconfig c53cece2
      - kind: declare
        name: usbdevfs_urb_types
        value: usbdevfs_urb_types = USBDEVFS_URB_TYPE_*
        why: the transfer types
        code: include/uapi/linux/usbdevice_fs.h USBDEVFS_URB_TYPE_ISO 680bd038
      - kind: declare
        name: usbdevfs_urb_flags
        value: usbdevfs_urb_flags = USBDEVFS_URB_SHORT_NOT_OK, USBDEVFS_URB_ISO_ASAP, USBDEVFS_URB_BULK_CONTINUATION, USBDEVFS_URB_NO_FSBR, USBDEVFS_URB_ZERO_PACKET, USBDEVFS_URB_NO_INTERRUPT
        why: the URB flags
        code: include/uapi/linux/usbdevice_fs.h USBDEVFS_URB_SHORT_NOT_OK 1192a6a5
      - kind: declare
        name: usbdevfs_stream_ids
        value: usbdevfs_stream_ids = 0, 1, 2, 3
        why: no stream, or a low one
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb b0f70c7d
      - kind: declare
        name: usbdevfs_iso_packet_desc
        value: |-
          usbdevfs_iso_packet_desc {
          length int32
          actual_length const[0, int32]
          status const[0, int32]
          }
        why: the layout
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_iso_packet_desc 8905629b
      - kind: declare
        name: usbdevfs_urb
        value: |-
          usbdevfs_urb {
          type flags[usbdevfs_urb_types, int8]
          endpoint flags[usbdevfs_endpoints, int8]
          status const[0, int32]
          flags flags[usbdevfs_urb_flags, int32]
          buffer ptr[inout, array[int8]]
          buffer_length bytesize[buffer, int32]
          actual_length const[0, int32]
          start_frame int32
          stream_id flags[usbdevfs_stream_ids, int32]
          error_count const[0, int32]
          signr int32[0:64]
          usercontext const[0, int64]
          }
        why: the layout
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb 37c4f052
      - kind: declare
        name: usbdevfs_urb$iso
        value: |-
          usbdevfs_urb$iso {
          type const[USBDEVFS_URB_TYPE_ISO, int8]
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
          usercontext const[0, int64]
          iso_frame_desc array[usbdevfs_iso_packet_desc, 1:128]
          }
        why: isochronous URBs go on with packet descriptors
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb cdc2e3ae
      - kind: declare
        name: usbdevfs_control_buffer
        value: |-
          usbdevfs_control_buffer {
          bRequestType flags[usbdevfs_request_types, int8]
          bRequest flags[usbdevfs_requests, int8]
          wValue flags[usbdevfs_request_values, int16]
          wIndex flags[usbdevfs_request_indexes, int16]
          wLength bytesize[data, int16]
          data array[int8]
          } [packed]
        why: the buffer of a control URB starts with the setup packet
        code: include/uapi/linux/usbdevice_fs.h USBDEVFS_URB_TYPE_CONTROL b5678d9a
      - kind: declare
        name: usbdevfs_urb$control
        value: |-
          usbdevfs_urb$control {
          type const[USBDEVFS_URB_TYPE_CONTROL, int8]
          endpoint flags[usbdevfs_endpoints, int8]
          status const[0, int32]
          flags flags[usbdevfs_urb_flags, int32]
          buffer ptr[inout, usbdevfs_control_buffer]
          buffer_length bytesize[buffer, int32]
          actual_length const[0, int32]
          start_frame const[0, int32]
          number_of_packets const[0, int32]
          error_count const[0, int32]
          signr int32[0:64]
          usercontext const[0, int64]
          }
        why: a control URB
        code: include/uapi/linux/usbdevice_fs.h USBDEVFS_URB_TYPE_CONTROL b5678d9a
      - kind: declare
        name: usbdevfs_urbs
        value: |-
          usbdevfs_urbs [
          control usbdevfs_urb$control
          iso usbdevfs_urb$iso
          any usbdevfs_urb
          ] [varlen]
        why: type decides
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_urb cbb74778
      - kind: set
        name: ioctl$USBDEVFS_SUBMITURB
        value: ptr[inout, usbdevfs_urbs]
        why: copied in; results are written back when reaped
        code: drivers/usb/core/devio.c proc_submiturb bd260e36
      - kind: set
        name: ioctl$USBDEVFS_DISCARDURB
        value: ptr[in, usbdevfs_urb]
        why: the address of a submitted URB is looked up
        code: drivers/usb/core/devio.c proc_unlinkurb 9a4721b7
      - kind: declare
        name: usbdevfs_disconnectsignal
        value: |-
          usbdevfs_disconnectsignal {
          signr int32[0:64]
          context int64
          }
        why: a signal and the value sent with it
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_disconnectsignal 2ae1bf6a
      - kind: set
        name: ioctl$USBDEVFS_DISCSIGNAL
        value: ptr[in, usbdevfs_disconnectsignal]
        why: copied in
        code: drivers/usb/core/devio.c proc_disconnectsignal bdc33c6f
      - kind: set
        name: ioctl$USBDEVFS_CLAIMINTERFACE
        value: ptr[in, flags[usbdevfs_interfaces, int32]]
        why: reads an interface number
        code: drivers/usb/core/devio.c proc_claiminterface 06141cad
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$USBDEVFS_RELEASEINTERFACE, ioctl$USBDEVFS_IOCTL, ioctl$USBDEVFS_CLAIM_PORT, ioctl$USBDEVFS_RELEASE_PORT, ioctl$USBDEVFS_GET_CAPABILITIES, ioctl$USBDEVFS_DISCONNECT_CLAIM, ioctl$USBDEVFS_ALLOC_STREAMS, ioctl$USBDEVFS_FREE_STREAMS, ioctl$USBDEVFS_DROP_PRIVILEGES, ioctl$USBDEVFS_GET_SPEED, ioctl$USBDEVFS_FORBID_SUSPEND, ioctl$USBDEVFS_ALLOW_SUSPEND, ioctl$USBDEVFS_WAIT_FOR_RESUME, ioctl$USBDEVFS_CONNINFO_EX_24_usbcore_usb]
    layout: e3b0c442
    units: [drivers/usb/core/devio.c]
    statements:
      - kind: declare
        name: usbdevfs_interfaces
        value: usbdevfs_interfaces = 0, 1, 2, 3
        why: likely interface numbers
        code: drivers/usb/core/devio.c proc_disconnect_claim 1f938f5c
      - kind: set
        name: ioctl$USBDEVFS_RELEASEINTERFACE
        value: ptr[in, flags[usbdevfs_interfaces, int32]]
        why: reads an interface number
        code: drivers/usb/core/devio.c proc_releaseinterface 06141cad
      - kind: declare
        name: usbdevfs_ioctl_codes
        value: usbdevfs_ioctl_codes = USBDEVFS_DISCONNECT, USBDEVFS_CONNECT, USBDEVFS_HUB_PORTINFO
        why: commands for the interface's driver
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ioctl 60e89fd5
      - kind: declare
        name: usbdevfs_ioctl
        value: |-
          usbdevfs_ioctl {
          ifno flags[usbdevfs_interfaces, int32]
          ioctl_code flags[usbdevfs_ioctl_codes, int32]
          data ptr[inout, array[int8, 128], opt]
          }
        why: the layout
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_ioctl 59ea87a8
      - kind: set
        name: ioctl$USBDEVFS_IOCTL
        value: ptr[in, usbdevfs_ioctl]
        why: copied in
        code: drivers/usb/core/devio.c proc_ioctl_default ebf0513b
      - kind: declare
        name: usbdevfs_ports
        value: usbdevfs_ports = 1, 2, 3, 4, 5, 6, 7, 8
        why: likely ports of a hub
        code: drivers/usb/core/devio.c proc_claim_port 9687eba8
      - kind: set
        name: ioctl$USBDEVFS_CLAIM_PORT
        value: ptr[in, flags[usbdevfs_ports, int32]]
        why: reads a port number
        code: drivers/usb/core/devio.c proc_claim_port 6c66e1f7
      - kind: set
        name: ioctl$USBDEVFS_RELEASE_PORT
        value: ptr[in, flags[usbdevfs_ports, int32]]
        why: reads a port number
        code: drivers/usb/core/devio.c proc_release_port 6c66e1f7
      - kind: set
        name: ioctl$USBDEVFS_GET_CAPABILITIES
        value: ptr[out, int32]
        why: only written
        code: drivers/usb/core/devio.c proc_get_capabilities 8187827d
      - kind: declare
        name: usbdevfs_disconnect_claim_flags
        value: usbdevfs_disconnect_claim_flags = USBDEVFS_DISCONNECT_CLAIM_IF_DRIVER, USBDEVFS_DISCONNECT_CLAIM_EXCEPT_DRIVER
        why: the flags
        code: include/uapi/linux/usbdevice_fs.h USBDEVFS_DISCONNECT_CLAIM_IF_DRIVER 5e1f9acf
      - kind: declare
        name: usbdevfs_driver_names
        value: usbdevfs_driver_names = "hub", "usbfs", "usbhid", "usb-storage", "uas", "cdc_acm", "cdc_ether", "usblp", "snd-usb-audio"
        why: compared with the bound driver's name
        code: drivers/usb/core/devio.c proc_disconnect_claim 3f526b7e
      - kind: declare
        name: usbdevfs_disconnect_claim
        value: |-
          usbdevfs_disconnect_claim {
          interface flags[usbdevfs_interfaces, int32]
          flags flags[usbdevfs_disconnect_claim_flags, int32]
          driver string[usbdevfs_driver_names, 256]
          }
        why: the layout
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_disconnect_claim 0ca9b2f7
      - kind: set
        name: ioctl$USBDEVFS_DISCONNECT_CLAIM
        value: ptr[in, usbdevfs_disconnect_claim]
        why: copied in
        code: drivers/usb/core/devio.c proc_disconnect_claim 0d1cc0d5
      - kind: declare
        name: usbdevfs_endpoints
        value: usbdevfs_endpoints = 0x0, 0x1, 0x2, 0x3, 0x4, 0x80, 0x81, 0x82, 0x83, 0x84
        why: likely endpoint addresses
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_streams f76150fa
      - kind: declare
        name: usbdevfs_streams
        value: |-
          usbdevfs_streams {
          num_streams int32[2:65536]
          num_eps len[eps, int32]
          eps array[flags[usbdevfs_endpoints, int8], 1:30]
          }
        why: the layout; num_eps counts the endpoints
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_streams 8869515e
      - kind: set
        name: ioctl$USBDEVFS_ALLOC_STREAMS
        value: ptr[in, usbdevfs_streams]
        why: parsed as streams
        code: drivers/usb/core/devio.c proc_alloc_streams b4a90e54
      - kind: set
        name: usbdevfs_streams$free.num_streams
        value: const[0, int32]
        why: not used when freeing
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_streams 15624e5a
      - kind: set
        name: ioctl$USBDEVFS_FREE_STREAMS
        value: ptr[in, usbdevfs_streams$free]
        why: parsed without the count of streams
        code: drivers/usb/core/devio.c proc_free_streams bbadbe1d
      - kind: declare
        name: usbdevfs_interface_mask
        value: usbdevfs_interface_mask = 0x1, 0x2, 0x4, 0x8, 0xffffffff
        why: a bit for each allowed interface
        code: drivers/usb/core/devio.c proc_drop_privileges aeed1bef
      - kind: set
        name: ioctl$USBDEVFS_DROP_PRIVILEGES
        value: ptr[in, flags[usbdevfs_interface_mask, int32]]
        why: reads the mask
        code: drivers/usb/core/devio.c proc_drop_privileges 467e0ab7
      - kind: set
        name: ioctl$USBDEVFS_GET_SPEED
        value: none
        why: the argument is unused
        code: drivers/usb/core/devio.c usbdev_do_ioctl a847941a
      - kind: set
        name: ioctl$USBDEVFS_FORBID_SUSPEND
        value: none
        why: the argument is unused
        code: drivers/usb/core/devio.c usbdev_do_ioctl 4f72a41c
      - kind: set
        name: ioctl$USBDEVFS_ALLOW_SUSPEND
        value: none
        why: the argument is unused
        code: drivers/usb/core/devio.c usbdev_do_ioctl 13715ea6
      - kind: set
        name: ioctl$USBDEVFS_WAIT_FOR_RESUME
        value: none
        why: the argument is unused
        code: drivers/usb/core/devio.c usbdev_do_ioctl 5096b350
      - kind: declare
        name: usbdevfs_conninfo_ex
        value: |-
          usbdevfs_conninfo_ex {
          size const[0, int32]
          busnum const[0, int32]
          devnum const[0, int32]
          speed const[0, int32]
          num_ports const[0, int8]
          ports array[const[0, int8], 7]
          }
        why: the layout; only filled in
        code: include/uapi/linux/usbdevice_fs.h usbdevfs_conninfo_ex 6b82ef05
      - kind: set
        name: ioctl$USBDEVFS_CONNINFO_EX_24_usbcore_usb
        value: ptr[out, usbdevfs_conninfo_ex]
        why: copied out
        code: drivers/usb/core/devio.c proc_conninfo_ex d332a3d5
