# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [sendmsg$rose.payload, setsockopt$ROSE_T1, setsockopt$ROSE_T2, setsockopt$ROSE_T3, setsockopt$ROSE_HOLDBACK, setsockopt$ROSE_IDLE, ioctl$SIOCDELRT_rose, ioctl$SIOCRSSCAUSE]
    layout: 69f02aa3
    units: [net/rose/af_rose.c, net/ax25/ax25_addr.c, net/rose/rose_route.c]
    statements:
      - kind: set
        name: rose_route_struct_siocdelrt.mask
        value: int16[0:10]
        why: digits to compare; over 10 never matches
        code: net/rose/af_rose.c rosecmpm bcf5a0db
      - kind: declare
        name: rose_causes
        value: rose_causes = ROSE_DTE_ORIGINATED, ROSE_NUMBER_BUSY, ROSE_INVALID_FACILITY, ROSE_NETWORK_CONGESTION, ROSE_OUT_OF_ORDER, ROSE_ACCESS_BARRED, ROSE_NOT_OBTAINABLE, ROSE_REMOTE_PROCEDURE, ROSE_LOCAL_PROCEDURE, ROSE_SHIP_ABSENT
        why: the cause codes of this header
        code: include/uapi/linux/rose.h rose_cause_struct 7812f9aa
      - kind: set
        name: rose_cause_struct.cause
        value: flags[rose_causes, int8]
        why: kept as the cause of clearing the call
        code: net/rose/af_rose.c rose_ioctl 2b060701
