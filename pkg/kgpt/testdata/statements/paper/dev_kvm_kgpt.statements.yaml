# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: kvm_chardev_ops
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c]
    statements:
      - kind: path
        value: /dev/kvm
        why: name of the misc device
        code: virt/kvm/kvm_main.c kvm_dev 8e75ce32
      - kind: call
        name: ioctl
        value: KVM_GET_API_VERSION
        why: has a case
        code: virt/kvm/kvm_main.c kvm_dev_ioctl c9b0619a
      - kind: call
        name: ioctl
        value: KVM_CREATE_VM
        why: has a case
        code: virt/kvm/kvm_main.c kvm_dev_ioctl d17cb43c
      - kind: call
        name: ioctl
        value: KVM_CHECK_EXTENSION
        why: has a case
        code: virt/kvm/kvm_main.c kvm_dev_ioctl 052cc957
      - kind: call
        name: ioctl
        value: KVM_GET_VCPU_MMAP_SIZE
        why: has a case
        code: virt/kvm/kvm_main.c kvm_dev_ioctl bb694bf2
      - kind: call
        name: ioctl
        value: KVM_GET_MSR_INDEX_LIST
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 3462cfe8
      - kind: call
        name: ioctl
        value: KVM_GET_SUPPORTED_CPUID
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 87bbbad0
      - kind: call
        name: ioctl
        value: KVM_GET_EMULATED_CPUID
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl e63399ab
      - kind: call
        name: ioctl
        value: KVM_X86_GET_MCE_CAP_SUPPORTED
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 1296531a
      - kind: call
        name: ioctl
        value: KVM_GET_MSR_FEATURE_INDEX_LIST
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 432de598
      - kind: call
        name: ioctl
        value: KVM_GET_MSRS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl b8125e2e
      - kind: call
        name: ioctl
        value: KVM_GET_SUPPORTED_HV_CPUID
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl aaf7180a
      - kind: call
        name: ioctl
        value: KVM_GET_DEVICE_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl afa1eecd
      - kind: call
        name: ioctl
        value: KVM_HAS_DEVICE_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl d72f951f
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: kvm_device_fops
    units: [virt/kvm/kvm_main.c]
    statements:
      - kind: call
        name: ioctl
        value: KVM_SET_DEVICE_ATTR
        why: has a case
        code: virt/kvm/kvm_main.c kvm_device_ioctl 73499b79
      - kind: call
        name: ioctl
        value: KVM_GET_DEVICE_ATTR
        why: has a case
        code: virt/kvm/kvm_main.c kvm_device_ioctl 415fe960
      - kind: call
        name: ioctl
        value: KVM_HAS_DEVICE_ATTR
        why: has a case
        code: virt/kvm/kvm_main.c kvm_device_ioctl 200441f9
      - kind: call
        name: mmap
        why: has an mmap function
        code: virt/kvm/kvm_main.c kvm_device_fops 7d52b47c
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: kvm_vcpu_fops
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c]
    statements:
      - kind: call
        name: mmap
        why: has an mmap function
        code: virt/kvm/kvm_main.c kvm_vcpu_fops 9ba92da2
      - kind: call
        name: ioctl
        value: KVM_RUN
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 15d76677
      - kind: call
        name: ioctl
        value: KVM_GET_REGS
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 78474677
      - kind: call
        name: ioctl
        value: KVM_SET_REGS
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 6668f13e
      - kind: call
        name: ioctl
        value: KVM_GET_SREGS
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 6367ccc7
      - kind: call
        name: ioctl
        value: KVM_SET_SREGS
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 6c791a44
      - kind: call
        name: ioctl
        value: KVM_GET_MP_STATE
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 25191b82
      - kind: call
        name: ioctl
        value: KVM_SET_MP_STATE
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl eb07e1ae
      - kind: call
        name: ioctl
        value: KVM_TRANSLATE
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 1b527e89
      - kind: call
        name: ioctl
        value: KVM_SET_GUEST_DEBUG
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl d339711a
      - kind: call
        name: ioctl
        value: KVM_SET_SIGNAL_MASK
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 0e35a5ab
      - kind: call
        name: ioctl
        value: KVM_GET_FPU
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 8e20e076
      - kind: call
        name: ioctl
        value: KVM_SET_FPU
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl a065c1e4
      - kind: call
        name: ioctl
        value: KVM_GET_STATS_FD
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl e0523a2d
      - kind: call
        name: ioctl
        value: KVM_PRE_FAULT_MEMORY
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 29edbc78
      - kind: call
        name: ioctl
        value: KVM_GET_LAPIC
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 2cf813c5
      - kind: call
        name: ioctl
        value: KVM_SET_LAPIC
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 23e6c546
      - kind: call
        name: ioctl
        value: KVM_INTERRUPT
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 10f2215c
      - kind: call
        name: ioctl
        value: KVM_NMI
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl ac84406d
      - kind: call
        name: ioctl
        value: KVM_SMI
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 13cc5128
      - kind: call
        name: ioctl
        value: KVM_SET_CPUID
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl f675e99a
      - kind: call
        name: ioctl
        value: KVM_SET_CPUID2
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 88b3c25c
      - kind: call
        name: ioctl
        value: KVM_GET_CPUID2
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl fc0d0e10
      - kind: call
        name: ioctl
        value: KVM_GET_MSRS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 945e5324
      - kind: call
        name: ioctl
        value: KVM_SET_MSRS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 8a71e46d
      - kind: call
        name: ioctl
        value: KVM_TPR_ACCESS_REPORTING
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 5561a09f
      - kind: call
        name: ioctl
        value: KVM_SET_VAPIC_ADDR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 3aa2d649
      - kind: call
        name: ioctl
        value: KVM_X86_SETUP_MCE
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 3b888fd1
      - kind: call
        name: ioctl
        value: KVM_X86_SET_MCE
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 904b995c
      - kind: call
        name: ioctl
        value: KVM_GET_VCPU_EVENTS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 0f2a22fb
      - kind: call
        name: ioctl
        value: KVM_SET_VCPU_EVENTS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 2a21a9e5
      - kind: call
        name: ioctl
        value: KVM_GET_DEBUGREGS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl ed9cb591
      - kind: call
        name: ioctl
        value: KVM_SET_DEBUGREGS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl df8ac788
      - kind: call
        name: ioctl
        value: KVM_GET_XSAVE
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 2b192f42
      - kind: call
        name: ioctl
        value: KVM_SET_XSAVE
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 2407f9c1
      - kind: call
        name: ioctl
        value: KVM_GET_XSAVE2
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 0066f47c
      - kind: call
        name: ioctl
        value: KVM_GET_XCRS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl a26ee2d6
      - kind: call
        name: ioctl
        value: KVM_SET_XCRS
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl bc41559f
      - kind: call
        name: ioctl
        value: KVM_SET_TSC_KHZ
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 0449c1a9
      - kind: call
        name: ioctl
        value: KVM_GET_TSC_KHZ
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 7b5772de
      - kind: call
        name: ioctl
        value: KVM_KVMCLOCK_CTRL
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 909ca024
      - kind: call
        name: ioctl
        value: KVM_ENABLE_CAP
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 57f441ca
      - kind: call
        name: ioctl
        value: KVM_GET_NESTED_STATE
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 8628999d
      - kind: call
        name: ioctl
        value: KVM_SET_NESTED_STATE
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 7c02af75
      - kind: call
        name: ioctl
        value: KVM_GET_SUPPORTED_HV_CPUID
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl aaf7180a
      - kind: call
        name: ioctl
        value: KVM_XEN_VCPU_GET_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl b00d8b72
      - kind: call
        name: ioctl
        value: KVM_XEN_VCPU_SET_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl ae223c3b
      - kind: call
        name: ioctl
        value: KVM_GET_SREGS2
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 9dfcfd30
      - kind: call
        name: ioctl
        value: KVM_SET_SREGS2
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl e942317c
      - kind: call
        name: ioctl
        value: KVM_HAS_DEVICE_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 200441f9
      - kind: call
        name: ioctl
        value: KVM_GET_DEVICE_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 415fe960
      - kind: call
        name: ioctl
        value: KVM_SET_DEVICE_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 73499b79
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: kvm_vcpu_stats_fops
    units: [virt/kvm/kvm_main.c]
    statements:
      - kind: call
        name: read
        why: has a read function
        code: virt/kvm/kvm_main.c kvm_vcpu_stats_fops 6e87b34a
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: kvm_vm_fops
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c]
    statements:
      - kind: call
        name: ioctl
        value: KVM_CREATE_VCPU
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 5a79848f
      - kind: call
        name: ioctl
        value: KVM_ENABLE_CAP
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 57f441ca
      - kind: call
        name: ioctl
        value: KVM_SET_USER_MEMORY_REGION2
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl cf0f1353
      - kind: call
        name: ioctl
        value: KVM_SET_USER_MEMORY_REGION
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 5946e307
      - kind: call
        name: ioctl
        value: KVM_GET_DIRTY_LOG
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 17b12ae5
      - kind: call
        name: ioctl
        value: KVM_CLEAR_DIRTY_LOG
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl c9c1825e
      - kind: call
        name: ioctl
        value: KVM_REGISTER_COALESCED_MMIO
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl d56d13ac
      - kind: call
        name: ioctl
        value: KVM_UNREGISTER_COALESCED_MMIO
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 369a10c6
      - kind: call
        name: ioctl
        value: KVM_IRQFD
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 38ed89b2
      - kind: call
        name: ioctl
        value: KVM_IOEVENTFD
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 2eb8426e
      - kind: call
        name: ioctl
        value: KVM_SIGNAL_MSI
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 263cba74
      - kind: call
        name: ioctl
        value: KVM_IRQ_LINE_STATUS
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl b94211e7
      - kind: call
        name: ioctl
        value: KVM_IRQ_LINE
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 9d95ff75
      - kind: call
        name: ioctl
        value: KVM_SET_GSI_ROUTING
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl d15db328
      - kind: call
        name: ioctl
        value: KVM_SET_MEMORY_ATTRIBUTES
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 1e9377d5
      - kind: call
        name: ioctl
        value: KVM_CREATE_DEVICE
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 773be233
      - kind: call
        name: ioctl
        value: KVM_CHECK_EXTENSION
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 052cc957
      - kind: call
        name: ioctl
        value: KVM_RESET_DIRTY_RINGS
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 3cfaec24
      - kind: call
        name: ioctl
        value: KVM_GET_STATS_FD
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl be73c1de
      - kind: call
        name: ioctl
        value: KVM_CREATE_GUEST_MEMFD
        why: has a case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 02e2ba2c
      - kind: call
        name: ioctl
        value: KVM_SET_TSS_ADDR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl bccb61a3
      - kind: call
        name: ioctl
        value: KVM_SET_IDENTITY_MAP_ADDR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 3b528182
      - kind: call
        name: ioctl
        value: KVM_SET_NR_MMU_PAGES
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 36d4f489
      - kind: call
        name: ioctl
        value: KVM_CREATE_IRQCHIP
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 8aca470e
      - kind: call
        name: ioctl
        value: KVM_CREATE_PIT
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl e2ac8725
      - kind: call
        name: ioctl
        value: KVM_CREATE_PIT2
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 9731c4f7
      - kind: call
        name: ioctl
        value: KVM_GET_IRQCHIP
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl f4d51753
      - kind: call
        name: ioctl
        value: KVM_SET_IRQCHIP
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 8bcba424
      - kind: call
        name: ioctl
        value: KVM_GET_PIT
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 8ee39366
      - kind: call
        name: ioctl
        value: KVM_SET_PIT
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl a0a6b2f4
      - kind: call
        name: ioctl
        value: KVM_GET_PIT2
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 3cc0ea11
      - kind: call
        name: ioctl
        value: KVM_SET_PIT2
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 22ef5d58
      - kind: call
        name: ioctl
        value: KVM_REINJECT_CONTROL
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl d2ba0165
      - kind: call
        name: ioctl
        value: KVM_SET_BOOT_CPU_ID
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 0b7af925
      - kind: call
        name: ioctl
        value: KVM_XEN_HVM_CONFIG
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 8d9a75a5
      - kind: call
        name: ioctl
        value: KVM_XEN_HVM_GET_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 3db5a756
      - kind: call
        name: ioctl
        value: KVM_XEN_HVM_SET_ATTR
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 239a101f
      - kind: call
        name: ioctl
        value: KVM_XEN_HVM_EVTCHN_SEND
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl b00538ed
      - kind: call
        name: ioctl
        value: KVM_SET_CLOCK
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl b6ee0d9a
      - kind: call
        name: ioctl
        value: KVM_GET_CLOCK
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 98ab2c08
      - kind: call
        name: ioctl
        value: KVM_SET_TSC_KHZ
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 0449c1a9
      - kind: call
        name: ioctl
        value: KVM_GET_TSC_KHZ
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 7b5772de
      - kind: call
        name: ioctl
        value: KVM_MEMORY_ENCRYPT_OP
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl bb38986c
      - kind: call
        name: ioctl
        value: KVM_MEMORY_ENCRYPT_REG_REGION
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl d808974e
      - kind: call
        name: ioctl
        value: KVM_MEMORY_ENCRYPT_UNREG_REGION
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 63891b50
      - kind: call
        name: ioctl
        value: KVM_HYPERV_EVENTFD
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 27784ccd
      - kind: call
        name: ioctl
        value: KVM_SET_PMU_EVENT_FILTER
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 7f7fcb27
      - kind: call
        name: ioctl
        value: KVM_X86_SET_MSR_FILTER
        why: has a case
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 1b9565c8
  - by: model
    model: recorded
    stage: identifiers
    paper: true
    handler: kvm_vm_stats_fops
    units: [virt/kvm/kvm_main.c]
    statements:
      - kind: call
        name: read
        why: has a read function
        code: virt/kvm/kvm_main.c kvm_vm_stats_fops ce0bb742
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_GET_API_VERSION, ioctl$KVM_CREATE_VM, ioctl$KVM_CHECK_EXTENSION, ioctl$KVM_GET_VCPU_MMAP_SIZE, ioctl$KVM_GET_MSR_INDEX_LIST, ioctl$KVM_GET_SUPPORTED_CPUID, ioctl$KVM_GET_EMULATED_CPUID, ioctl$KVM_X86_GET_MCE_CAP_SUPPORTED, ioctl$KVM_GET_MSR_FEATURE_INDEX_LIST, ioctl$KVM_GET_MSRS, ioctl$KVM_GET_SUPPORTED_HV_CPUID, ioctl$KVM_GET_DEVICE_ATTR, ioctl$KVM_HAS_DEVICE_ATTR]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/cpuid.c]
    statements:
      - kind: set
        name: ioctl$KVM_GET_API_VERSION
        value: const[0]
        why: arg must be zero
        code: virt/kvm/kvm_main.c kvm_dev_ioctl 081c3581
      - kind: declare
        name: kvm_vm_types
        value: kvm_vm_types = KVM_X86_DEFAULT_VM, KVM_X86_SW_PROTECTED_VM, KVM_X86_SEV_VM, KVM_X86_SEV_ES_VM, KVM_X86_SNP_VM
        why: the types of VM on x86
        code: virt/kvm/kvm_main.c kvm_dev_ioctl_create_vm 36575ca2
      - kind: set
        name: ioctl$KVM_CREATE_VM
        value: flags[kvm_vm_types]
        why: the type is passed by value
        code: virt/kvm/kvm_main.c kvm_dev_ioctl f72f2795
      - kind: handle
        name: ioctl$KVM_CREATE_VM.result
        value: a VM descriptor (fd_kvm_vm)
        why: returns a new descriptor
        code: virt/kvm/kvm_main.c kvm_dev_ioctl_create_vm ad92a313 1
      - kind: declare
        name: kvm_extensions
        value: kvm_extensions = KVM_CAP_*
        why: switches on the capability
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_check_extension_generic 20f93a9c
      - kind: set
        name: ioctl$KVM_CHECK_EXTENSION
        value: flags[kvm_extensions]
        why: the capability is passed by value
        code: virt/kvm/kvm_main.c kvm_dev_ioctl fdf52bf6
      - kind: set
        name: ioctl$KVM_GET_VCPU_MMAP_SIZE
        value: const[0]
        why: arg must be zero
        code: virt/kvm/kvm_main.c kvm_dev_ioctl 081c3581 1
      - kind: declare
        name: kvm_msr_list
        value: |-
          kvm_msr_list {
          nmsrs len[indices, int32]
          indices array[const[0, int32], 0:512]
          }
        why: a count and room for the indices
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_list d058a721
      - kind: set
        name: ioctl$KVM_GET_MSR_INDEX_LIST
        value: ptr[inout, kvm_msr_list]
        why: the count is read, the list filled in
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl d879fd82
      - kind: set
        name: ioctl$KVM_GET_MSR_FEATURE_INDEX_LIST
        value: ptr[inout, kvm_msr_list]
        why: the count is read, the list filled in
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl d879fd82 1
      - kind: declare
        name: kvm_cpuid_entry2$out
        value: |-
          kvm_cpuid_entry2$out {
          function const[0, int32]
          index const[0, int32]
          flags const[0, int32]
          eax const[0, int32]
          ebx const[0, int32]
          ecx const[0, int32]
          edx const[0, int32]
          padding array[const[0, int32], 3]
          }
        why: the layout; only filled in here
        code: arch/x86/include/uapi/asm/kvm.h kvm_cpuid_entry2 1d58705a
      - kind: declare
        name: kvm_cpuid2$out
        value: |-
          kvm_cpuid2$out {
          nent len[entries, int32]
          padding const[0, int32]
          entries array[kvm_cpuid_entry2$out, 0:256]
          }
        why: a count and room for the entries
        code: arch/x86/include/uapi/asm/kvm.h kvm_cpuid2 bf85b764
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_CPUID
        value: ptr[inout, kvm_cpuid2$out]
        why: the count is read, the entries filled in
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 3c476722
      - kind: set
        name: ioctl$KVM_GET_EMULATED_CPUID
        value: ptr[inout, kvm_cpuid2$out]
        why: the count is read, the entries filled in
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 3c476722
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_HV_CPUID
        value: ptr[inout, kvm_cpuid2$out]
        why: the count is read, the entries filled in
        code: arch/x86/kvm/x86.c kvm_ioctl_get_supported_hv_cpuid 3c476722
      - kind: set
        name: ioctl$KVM_X86_GET_MCE_CAP_SUPPORTED
        value: ptr[out, int64]
        why: a u64 is copied out
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 3297f2e8
      - kind: declare
        name: kvm_feature_msrs
        value: kvm_feature_msrs = 0x8b, 0xce, 0x10a, 0x345, 0x480, 0x481, 0x482, 0x483, 0x484, 0x485, 0x486, 0x487, 0x488, 0x489, 0x48a, 0x48b, 0x48c, 0x48d, 0x48e, 0x48f, 0x490, 0x491, 0xc0011029
        why: the numbers of the feature MSRs and the emulated VMX MSRs
        code: arch/x86/kvm/x86.c msr_based_features 98ee9256
      - kind: declare
        name: kvm_msr_entry$feature
        value: |-
          kvm_msr_entry$feature {
          index flags[kvm_feature_msrs, int32]
          reserved const[0, int32]
          data const[0, int64]
          }
        why: the layout; data is only filled in
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_entry 7c9868c7
      - kind: declare
        name: kvm_msrs$feature
        value: |-
          kvm_msrs$feature {
          nmsrs len[entries, int32]
          pad const[0, int32]
          entries array[kvm_msr_entry$feature]
          }
        why: a count and the entries
        code: arch/x86/include/uapi/asm/kvm.h kvm_msrs dc6e7372
      - kind: set
        name: ioctl$KVM_GET_MSRS
        value: ptr[inout, kvm_msrs$feature]
        why: reads feature MSRs and writes them back
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 910fc221
      - kind: declare
        name: kvm_system_attr_groups
        value: kvm_system_attr_groups = KVM_X86_GRP_SYSTEM, KVM_X86_GRP_SEV
        why: the attribute groups of /dev/kvm on x86
        code: include/uapi/linux/kvm.h kvm_device_attr 23565ee9
      - kind: declare
        name: kvm_system_attrs
        value: kvm_system_attrs = KVM_X86_XCOMP_GUEST_SUPP, KVM_X86_SEV_VMSA_FEATURES
        why: the attributes of those groups
        code: include/uapi/linux/kvm.h kvm_device_attr a89b3d6d
      - kind: declare
        name: kvm_device_attr$system
        value: |-
          kvm_device_attr$system {
          flags const[0, int32]
          group flags[kvm_system_attr_groups, int32]
          attr flags[kvm_system_attrs, int64]
          addr ptr64[out, int64]
          }
        why: the layout; a u64 is written to addr
        code: include/uapi/linux/kvm.h kvm_device_attr b07a96df
      - kind: set
        name: ioctl$KVM_GET_DEVICE_ATTR
        value: ptr[in, kvm_device_attr$system]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl e8a95175
      - kind: set
        name: ioctl$KVM_HAS_DEVICE_ATTR
        value: ptr[in, kvm_device_attr$system]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl e8a95175 1
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_SET_DEVICE_ATTR, ioctl$KVM_GET_DEVICE_ATTR_kvm_device, ioctl$KVM_HAS_DEVICE_ATTR_kvm_device]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, virt/kvm/vfio.c]
    statements:
      - kind: declare
        name: kvm_device_attr_groups
        value: kvm_device_attr_groups = KVM_DEV_VFIO_FILE
        why: the group of the VFIO device
        code: include/uapi/linux/kvm.h KVM_DEV_VFIO_FILE 058018ae
      - kind: declare
        name: kvm_device_attr_ids
        value: kvm_device_attr_ids = KVM_DEV_VFIO_FILE_ADD, KVM_DEV_VFIO_FILE_DEL, KVM_DEV_VFIO_GROUP_SET_SPAPR_TCE
        why: the attributes of that group
        code: include/uapi/linux/kvm.h KVM_DEV_VFIO_FILE_ADD 7135be13
      - kind: declare
        name: kvm_device_attr
        value: |-
          kvm_device_attr {
          flags const[0, int32]
          group flags[kvm_device_attr_groups, int32]
          attr flags[kvm_device_attr_ids, int64]
          addr ptr64[in, kvm_device_vfio_file]
          }
        why: the layout; addr points to the file to add or delete
        code: include/uapi/linux/kvm.h kvm_device_attr b07a96df
      - kind: set
        name: kvm_device_attr$get.addr
        value: ptr64[out, int64]
        why: the attribute's data is written there
        code: include/uapi/linux/kvm.h kvm_device_attr 87dbb65d
      - kind: set
        name: kvm_device_attr$has.addr
        value: const[0, int64]
        why: a test for an attribute passes no data
        code: virt/kvm/kvm_main.c kvm_device_ioctl d55ed383
      - kind: set
        name: ioctl$KVM_SET_DEVICE_ATTR
        value: ptr[in, kvm_device_attr]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_device_ioctl_attr e8a95175
      - kind: set
        name: ioctl$KVM_GET_DEVICE_ATTR_kvm_device
        value: ptr[in, kvm_device_attr$get]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_device_ioctl_attr e8a95175
      - kind: set
        name: ioctl$KVM_HAS_DEVICE_ATTR_kvm_device
        value: ptr[in, kvm_device_attr$has]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_device_ioctl_attr e8a95175
      - kind: declare
        name: kvm_device_vfio_file
        value: |-
          kvm_device_vfio_file {
          fd fd
          }
        why: one descriptor is read from addr
        code: virt/kvm/vfio.c kvm_vfio_set_file f17de1f3
      - kind: handle
        name: kvm_device_vfio_file.fd
        value: an open VFIO group or device file
        why: must be a VFIO descriptor
        code: virt/kvm/vfio.c kvm_vfio_file_add f03430be
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_RUN, ioctl$KVM_GET_REGS, ioctl$KVM_SET_REGS, ioctl$KVM_GET_SREGS, ioctl$KVM_SET_SREGS, ioctl$KVM_GET_MP_STATE, ioctl$KVM_SET_MP_STATE, ioctl$KVM_TRANSLATE, ioctl$KVM_SET_GUEST_DEBUG, ioctl$KVM_SET_SIGNAL_MASK, ioctl$KVM_GET_FPU, ioctl$KVM_SET_FPU, ioctl$KVM_GET_STATS_FD, ioctl$KVM_PRE_FAULT_MEMORY, ioctl$KVM_GET_LAPIC]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/regs.c]
    statements:
      - kind: set
        name: ioctl$KVM_RUN
        value: const[0]
        why: a nonzero argument is refused
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 081c3581
      - kind: declare
        name: kvm_guest_addrs
        value: kvm_guest_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x8000, 0x10000, 0x30000, 0x100000, 0xfec00000, 0xfee00000, 0xffff0000
        why: page-aligned guest addresses, likely to be in a memory slot
        code: virt/kvm/kvm_main.c kvm_vcpu_pre_fault_memory db56e91c
      - kind: declare
        name: kvm_rflags
        value: kvm_rflags = X86_EFLAGS_CF, X86_EFLAGS_FIXED, X86_EFLAGS_PF, X86_EFLAGS_AF, X86_EFLAGS_ZF, X86_EFLAGS_SF, X86_EFLAGS_TF, X86_EFLAGS_IF, X86_EFLAGS_DF, X86_EFLAGS_OF, X86_EFLAGS_IOPL, X86_EFLAGS_NT, X86_EFLAGS_RF, X86_EFLAGS_VM, X86_EFLAGS_AC, X86_EFLAGS_VIF, X86_EFLAGS_VIP, X86_EFLAGS_ID
        why: the bits of rflags
        code: arch/x86/include/uapi/asm/kvm.h kvm_regs c9280b03
      - kind: declare
        name: kvm_regs
        value: |-
          kvm_regs {
          rax int64
          rbx int64
          rcx int64
          rdx int64
          rsi int64
          rdi int64
          rsp flags[kvm_guest_addrs, int64]
          rbp int64
          r8 int64
          r9 int64
          r10 int64
          r11 int64
          r12 int64
          r13 int64
          r14 int64
          r15 int64
          rip flags[kvm_guest_addrs, int64]
          rflags flags[kvm_rflags, int64]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_regs a68906b3
      - kind: set
        name: ioctl$KVM_GET_REGS
        value: ptr[out, kvm_regs]
        why: copied out
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl e7b598bb
      - kind: set
        name: ioctl$KVM_SET_REGS
        value: ptr[in, kvm_regs]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 3f40356e
      - kind: declare
        name: kvm_selectors
        value: kvm_selectors = 0, 0x3, 0x4, 0x8, 0x10, 0x18, 0x1b, 0x20, 0x23, 0x28, 0x2b, 0x30, 0x33, 0x100, 0xf000
        why: likely segment selectors
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 4bc4c1fc
      - kind: declare
        name: kvm_segment_limits
        value: kvm_segment_limits = 0, 0x67, 0xfff, 0xffff, 0xfffff, 0xffffffff
        why: limits that make valid segments
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 4ef3a51d
      - kind: declare
        name: kvm_segment
        value: |-
          kvm_segment {
          base flags[kvm_guest_addrs, int64]
          limit flags[kvm_segment_limits, int32]
          selector flags[kvm_selectors, int16]
          type int8[0:15]
          present bool8
          dpl int8[0:3]
          db bool8
          s bool8
          l bool8
          g bool8
          avl bool8
          unusable bool8
          padding const[0, int8]
          }
        why: the layout of a segment descriptor
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 22bf4e59
      - kind: declare
        name: kvm_dtable
        value: |-
          kvm_dtable {
          base flags[kvm_guest_addrs, int64]
          limit int16
          padding array[const[0, int16], 3]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_dtable 02dffb28
      - kind: declare
        name: kvm_cr0_flags
        value: kvm_cr0_flags = X86_CR0_PE, X86_CR0_MP, X86_CR0_EM, X86_CR0_TS, X86_CR0_ET, X86_CR0_NE, X86_CR0_WP, X86_CR0_AM, X86_CR0_NW, X86_CR0_CD, X86_CR0_PG
        why: the bits of cr0
        code: arch/x86/include/uapi/asm/kvm.h kvm_sregs fa50f862
      - kind: declare
        name: kvm_cr4_flags
        value: kvm_cr4_flags = X86_CR4_VME, X86_CR4_PVI, X86_CR4_TSD, X86_CR4_DE, X86_CR4_PSE, X86_CR4_PAE, X86_CR4_MCE, X86_CR4_PGE, X86_CR4_PCE, X86_CR4_OSFXSR, X86_CR4_OSXMMEXCPT, X86_CR4_UMIP, X86_CR4_LA57, X86_CR4_VMXE, X86_CR4_SMXE, X86_CR4_FSGSBASE, X86_CR4_PCIDE, X86_CR4_OSXSAVE, X86_CR4_SMEP, X86_CR4_SMAP, X86_CR4_PKE, X86_CR4_CET, X86_CR4_LAM_SUP
        why: the bits of cr4
        code: arch/x86/include/uapi/asm/kvm.h kvm_sregs fa50f862
      - kind: declare
        name: kvm_efer_flags
        value: kvm_efer_flags = EFER_SCE, EFER_LME, EFER_LMA, EFER_NX, EFER_SVME, EFER_LMSLE, EFER_FFXSR, EFER_AUTOIBRS
        why: the bits of efer
        code: arch/x86/include/uapi/asm/kvm.h kvm_sregs c749b6a5
      - kind: declare
        name: kvm_apic_bases
        value: kvm_apic_bases = 0, 0x100, 0x800, 0x900, 0xfee00000, 0xfee00100, 0xfee00800, 0xfee00900, 0xfee00c00, 0xfee00d00
        why: the APIC's address with the BSP, x2APIC and enable bits
        code: arch/x86/include/uapi/asm/kvm.h kvm_sregs f1004107
      - kind: declare
        name: kvm_sregs
        value: |-
          kvm_sregs {
          cs kvm_segment
          ds kvm_segment
          es kvm_segment
          fs kvm_segment
          gs kvm_segment
          ss kvm_segment
          tr kvm_segment
          ldt kvm_segment
          gdt kvm_dtable
          idt kvm_dtable
          cr0 flags[kvm_cr0_flags, int64]
          cr2 int64
          cr3 flags[kvm_guest_addrs, int64]
          cr4 flags[kvm_cr4_flags, int64]
          cr8 int64[0:15]
          efer flags[kvm_efer_flags, int64]
          apic_base flags[kvm_apic_bases, int64]
          interrupt_bitmap array[int64, 4]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_sregs 6db19240
      - kind: set
        name: ioctl$KVM_GET_SREGS
        value: ptr[out, kvm_sregs]
        why: copied out
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl b2cd9b97
      - kind: set
        name: ioctl$KVM_SET_SREGS
        value: ptr[in, kvm_sregs]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 78fa2f8b
      - kind: declare
        name: kvm_mp_states
        value: kvm_mp_states = KVM_MP_STATE_RUNNABLE, KVM_MP_STATE_UNINITIALIZED, KVM_MP_STATE_INIT_RECEIVED, KVM_MP_STATE_HALTED, KVM_MP_STATE_SIPI_RECEIVED, KVM_MP_STATE_AP_RESET_HOLD
        why: the states that x86 accepts
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_mpstate d959006b
      - kind: declare
        name: kvm_mp_state
        value: |-
          kvm_mp_state {
          mp_state flags[kvm_mp_states, int32]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_mp_state dc7d8542
      - kind: set
        name: ioctl$KVM_GET_MP_STATE
        value: ptr[out, kvm_mp_state]
        why: copied out
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 0dc4f999
      - kind: set
        name: ioctl$KVM_SET_MP_STATE
        value: ptr[in, kvm_mp_state]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl a821e68b
      - kind: declare
        name: kvm_translation
        value: |-
          kvm_translation {
          linear_address flags[kvm_guest_addrs, int64]
          physical_address const[0, int64]
          valid const[0, int8]
          writeable const[0, int8]
          usermode const[0, int8]
          pad array[const[0, int8], 5]
          }
        why: only the linear address is an input
        code: include/uapi/linux/kvm.h kvm_translation 0b703383
      - kind: set
        name: ioctl$KVM_TRANSLATE
        value: ptr[inout, kvm_translation]
        why: copied in and back out
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 6189fa88
      - kind: declare
        name: kvm_guest_debug_flags
        value: kvm_guest_debug_flags = KVM_GUESTDBG_ENABLE, KVM_GUESTDBG_SINGLESTEP, KVM_GUESTDBG_USE_SW_BP, KVM_GUESTDBG_USE_HW_BP, KVM_GUESTDBG_INJECT_DB, KVM_GUESTDBG_INJECT_BP, KVM_GUESTDBG_BLOCKIRQ
        why: the bits of control
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_guest_debug afb30142
      - kind: declare
        name: kvm_guest_debug_arch
        value: |-
          kvm_guest_debug_arch {
          debugreg array[int64, 8]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_guest_debug_arch 1d8a9484
      - kind: declare
        name: kvm_guest_debug
        value: |-
          kvm_guest_debug {
          control flags[kvm_guest_debug_flags, int32]
          pad const[0, int32]
          arch kvm_guest_debug_arch
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_guest_debug a6981369
      - kind: set
        name: ioctl$KVM_SET_GUEST_DEBUG
        value: ptr[in, kvm_guest_debug]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl acd99e1c
      - kind: declare
        name: kvm_signal_mask
        value: |-
          kvm_signal_mask {
          len bytesize[sigset, int32]
          sigset array[int8, 8]
          }
        why: len must be the size of a sigset_t
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl ac1fa6f1
      - kind: set
        name: ioctl$KVM_SET_SIGNAL_MASK
        value: ptr[in, kvm_signal_mask, opt]
        why: null clears the mask
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 7a4c8705
      - kind: declare
        name: kvm_fpu_control_flags
        value: kvm_fpu_control_flags = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x100, 0x200, 0x400, 0x800, 0x1000
        why: the bits of the x87 control word
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 63fe89f6
      - kind: declare
        name: kvm_fpu_status_flags
        value: kvm_fpu_status_flags = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000
        why: the bits of the x87 status word
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 3bbab5c9
      - kind: declare
        name: kvm_fpu
        value: |-
          kvm_fpu {
          fpr array[array[int8, 16], 8]
          fcw flags[kvm_fpu_control_flags, int16]
          fsw flags[kvm_fpu_status_flags, int16]
          ftwx int8
          pad1 const[0, int8]
          last_opcode int16
          last_ip int64
          last_dp int64
          xmm array[array[int8, 16], 16]
          mxcsr int32
          pad2 const[0, int32]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_fpu ba11c3e2
      - kind: set
        name: ioctl$KVM_GET_FPU
        value: ptr[out, kvm_fpu]
        why: copied out
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl c30846c9
      - kind: set
        name: ioctl$KVM_SET_FPU
        value: ptr[in, kvm_fpu]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 470b9683
      - kind: set
        name: ioctl$KVM_GET_STATS_FD
        value: none
        why: the argument is not used
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl fc39a654
      - kind: handle
        name: ioctl$KVM_GET_STATS_FD.result
        value: a vCPU's statistics file (fd_kvm_vcpu_stats)
        why: returns a new descriptor
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl_get_stats_fd ad92a313 1
      - kind: declare
        name: kvm_pre_fault_sizes
        value: kvm_pre_fault_sizes = 0x1000, 0x2000, 0x4000, 0x10000, 0x100000, 0x200000
        why: page-aligned and not zero
        code: virt/kvm/kvm_main.c kvm_vcpu_pre_fault_memory 33cc077d
      - kind: declare
        name: kvm_pre_fault_memory
        value: |-
          kvm_pre_fault_memory {
          gpa flags[kvm_guest_addrs, int64]
          size flags[kvm_pre_fault_sizes, int64]
          flags const[0, int64]
          padding array[const[0, int64], 5]
          }
        why: the layout; flags must be zero
        code: include/uapi/linux/kvm.h kvm_pre_fault_memory 1359da32
      - kind: set
        name: ioctl$KVM_PRE_FAULT_MEMORY
        value: ptr[inout, kvm_pre_fault_memory]
        why: copied in, and the rest of the range passed back
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl 6a56ea2c
      - kind: declare
        name: kvm_lapic_state
        value: |-
          kvm_lapic_state {
          regs array[int8, 1024]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_lapic_state ffa896fc
      - kind: set
        name: ioctl$KVM_GET_LAPIC
        value: ptr[out, kvm_lapic_state]
        why: copied out
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 836c87e0
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_SET_LAPIC, ioctl$KVM_INTERRUPT, ioctl$KVM_NMI, ioctl$KVM_SMI, ioctl$KVM_SET_CPUID, ioctl$KVM_SET_CPUID2, ioctl$KVM_GET_CPUID2, ioctl$KVM_GET_MSRS_kvm_vcpu, ioctl$KVM_SET_MSRS, ioctl$KVM_TPR_ACCESS_REPORTING, ioctl$KVM_SET_VAPIC_ADDR, ioctl$KVM_X86_SETUP_MCE, ioctl$KVM_X86_SET_MCE, ioctl$KVM_GET_VCPU_EVENTS, ioctl$KVM_SET_VCPU_EVENTS]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/mm/dump_pagetables.c, arch/x86/kvm/cpuid.c, arch/x86/kvm/lapic.c]
    statements:
      - kind: declare
        name: kvm_lapic_reg
        value: |-
          kvm_lapic_reg {
          value int32
          pad array[const[0, int32], 3]
          }
        why: APIC registers are 32 bits, 16 bytes apart
        code: arch/x86/include/uapi/asm/kvm.h kvm_lapic_state c739bb8c
      - kind: declare
        name: kvm_lapic_state
        value: |-
          kvm_lapic_state {
          regs array[kvm_lapic_reg, 64]
          }
        why: 0x400 bytes of registers
        code: arch/x86/include/uapi/asm/kvm.h kvm_lapic_state ffa896fc
      - kind: set
        name: ioctl$KVM_SET_LAPIC
        value: ptr[in, kvm_lapic_state]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 9de1b664
      - kind: declare
        name: kvm_interrupt
        value: |-
          kvm_interrupt {
          irq int32[0:255]
          }
        why: below KVM_NR_INTERRUPTS
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_interrupt 03b38a53
      - kind: set
        name: ioctl$KVM_INTERRUPT
        value: ptr[in, kvm_interrupt]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl e58f4348
      - kind: set
        name: ioctl$KVM_NMI
        value: none
        why: takes no argument
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl fcfbccb4
      - kind: set
        name: ioctl$KVM_SMI
        value: none
        why: takes no argument
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 99ceccca
      - kind: declare
        name: kvm_cpuid_functions
        value: kvm_cpuid_functions = 0, 1, 2, 4, 6, 7, 0xa, 0xb, 0xd, 0xf, 0x10, 0x12, 0x14, 0x1d, 0x1e, 0x1f, 0x24, 0x40000000, 0x40000001, 0x40000003, 0x40000004, 0x4000000a, 0x40000082, 0x40000100, 0x40000101, 0x80000000, 0x80000001, 0x80000007, 0x80000008, 0x8000000a, 0x8000001d, 0x8000001f, 0x80000021, 0x80000022, 0xc0000000, 0xc0000001
        why: entries are looked up by leaf
        code: arch/x86/kvm/cpuid.c kvm_cpuid 1ef159e6
      - kind: declare
        name: kvm_cpuid_indexes
        value: kvm_cpuid_indexes = 0, 1, 2, 3
        why: and by subleaf
        code: arch/x86/kvm/cpuid.c kvm_cpuid 1ef159e6
      - kind: declare
        name: kvm_cpuid_flags
        value: kvm_cpuid_flags = KVM_CPUID_FLAG_*
        why: the flags of an entry
        code: arch/x86/include/uapi/asm/kvm.h KVM_CPUID_FLAG_SIGNIFCANT_INDEX 85d71ed6
      - kind: declare
        name: kvm_cpuid_entry
        value: |-
          kvm_cpuid_entry {
          function flags[kvm_cpuid_functions, int32]
          eax int32
          ebx int32
          ecx int32
          edx int32
          padding const[0, int32]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_cpuid_entry 6447b6e2
      - kind: declare
        name: kvm_cpuid
        value: |-
          kvm_cpuid {
          nent len[entries, int32]
          padding const[0, int32]
          entries array[kvm_cpuid_entry]
          }
        why: nent entries follow
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid 26fec5a8
      - kind: set
        name: ioctl$KVM_SET_CPUID
        value: ptr[in, kvm_cpuid]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 3c476722
      - kind: declare
        name: kvm_cpuid_entry2
        value: |-
          kvm_cpuid_entry2 {
          function flags[kvm_cpuid_functions, int32]
          index flags[kvm_cpuid_indexes, int32]
          flags flags[kvm_cpuid_flags, int32]
          eax int32
          ebx int32
          ecx int32
          edx int32
          padding array[const[0, int32], 3]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_cpuid_entry2 1d58705a
      - kind: declare
        name: kvm_cpuid2
        value: |-
          kvm_cpuid2 {
          nent len[entries, int32]
          padding const[0, int32]
          entries array[kvm_cpuid_entry2]
          }
        why: nent entries follow
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid2 c0bf995a
      - kind: set
        name: ioctl$KVM_SET_CPUID2
        value: ptr[in, kvm_cpuid2]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 3c476722 1
      - kind: set
        name: ioctl$KVM_GET_CPUID2
        value: ptr[inout, kvm_cpuid2]
        why: nent is the room for entries, which are filled in
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_get_cpuid2 617651a3
      - kind: declare
        name: kvm_msr_numbers
        value: kvm_msr_numbers = 0x10, 0x11, 0x12, 0x17, 0x1b, 0x2a, 0x2c, 0x34, 0x3a, 0x3b, 0x48, 0x49, 0x79, 0x8b, 0x8c, 0x9e, 0xc1, 0xc2, 0xcd, 0xce, 0xe1, 0xfe, 0x10a, 0x10b, 0x122, 0x140, 0x174, 0x175, 0x176, 0x179, 0x17a, 0x17b, 0x186, 0x187, 0x198, 0x199, 0x1a0, 0x1c4, 0x1c5, 0x1d9, 0x1fc, 0x277, 0x2ff, 0x309, 0x30a, 0x345, 0x38d, 0x38e, 0x38f, 0x390, 0x3f1, 0x3f2, 0x4c1, 0x4d0, 0x560, 0x561, 0x570, 0x571, 0x572, 0x580, 0x600, 0x6e0, 0xd90, 0xda0, 0xc0000080, 0xc0000081, 0xc0000082, 0xc0000083, 0xc0000084, 0xc0000100, 0xc0000101, 0xc0000102, 0xc0000103, 0xc0000104, 0xc0010000, 0xc0010004, 0xc0010015, 0xc001001b, 0xc001001f, 0xc0010058, 0xc0010114, 0xc0010117, 0xc001011f, 0xc0010140, 0xc0010141, 0xc0010200, 0xc0010201, 0xc0011029
        why: the index selects an architectural MSR
        code: arch/x86/kvm/x86.c do_set_msr 25d22b4d
      - kind: declare
        name: kvm_msr_index
        value: |-
          kvm_msr_index [
          known flags[kvm_msr_numbers, int32]
          mtrr int32[0x200:0x26f]
          mc_ctl2 int32[0x280:0x29f]
          mc_bank int32[0x400:0x47f]
          vmx int32[0x480:0x492]
          x2apic int32[0x800:0x83f]
          hyperv int32[0x40000000:0x40000118]
          paravirt int32[0x4b564d00:0x4b564d08]
          any int32
          ]
        why: single MSRs and the blocks of them
        code: arch/x86/kvm/x86.c do_set_msr 25d22b4d
      - kind: declare
        name: kvm_msr_entry
        value: |-
          kvm_msr_entry {
          index kvm_msr_index
          reserved const[0, int32]
          data int64
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_entry 7c9868c7
      - kind: declare
        name: kvm_msrs
        value: |-
          kvm_msrs {
          nmsrs len[entries, int32]
          pad const[0, int32]
          entries array[kvm_msr_entry]
          }
        why: nmsrs entries follow
        code: arch/x86/kvm/x86.c msr_io bb365f21
      - kind: set
        name: ioctl$KVM_GET_MSRS_kvm_vcpu
        value: ptr[inout, kvm_msrs]
        why: read and written back
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 00e42dc3
      - kind: set
        name: ioctl$KVM_SET_MSRS
        value: ptr[in, kvm_msrs]
        why: only read
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 0e389177
      - kind: declare
        name: kvm_tpr_access_ctl
        value: |-
          kvm_tpr_access_ctl {
          enabled bool32
          flags const[0, int32]
          reserved array[const[0, int32], 8]
          }
        why: flags must be zero
        code: arch/x86/kvm/x86.c vcpu_ioctl_tpr_access_reporting bf11a040
      - kind: set
        name: ioctl$KVM_TPR_ACCESS_REPORTING
        value: ptr[inout, kvm_tpr_access_ctl]
        why: copied in and back
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 32e2a400
      - kind: declare
        name: kvm_guest_addrs
        value: kvm_guest_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x8000, 0x10000, 0x100000, 0xfec00000, 0xfee00000
        why: a guest address within a memory slot
        code: arch/x86/kvm/lapic.c kvm_lapic_set_vapic_addr 18f9dc46
      - kind: declare
        name: kvm_vapic_addr
        value: |-
          kvm_vapic_addr {
          vapic_addr flags[kvm_guest_addrs, int64]
          }
        why: a guest address, or zero to disable
        code: arch/x86/kvm/lapic.c kvm_lapic_set_vapic_addr 22a57eff
      - kind: set
        name: ioctl$KVM_SET_VAPIC_ADDR
        value: ptr[in, kvm_vapic_addr]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 474f0816
      - kind: declare
        name: kvm_mcg_cap_low
        value: kvm_mcg_cap_low = 0, 0x1, 0x4
        why: MCG_CTL_P and MCG_CMCI_P, within the second byte
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_setup_mce 907bbc04
      - kind: declare
        name: kvm_mcg_cap_high
        value: kvm_mcg_cap_high = 0, 0x1, 0x8
        why: MCG_SER_P and MCG_LMCE_P, within the fourth byte
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_setup_mce b0dac04c
      - kind: declare
        name: kvm_mcg_cap
        value: |-
          kvm_mcg_cap {
          banks int8[1:32]
          low flags[kvm_mcg_cap_low, int8]
          ext_count int8
          high flags[kvm_mcg_cap_high, int8]
          pad const[0, int32]
          }
        why: the parts of the 64-bit word
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_setup_mce 3c0f9b4c
      - kind: set
        name: ioctl$KVM_X86_SETUP_MCE
        value: ptr[in, kvm_mcg_cap]
        why: a u64 is copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 69b4feec
      - kind: declare
        name: kvm_mci_status
        value: kvm_mci_status = MCI_STATUS_VAL, MCI_STATUS_OVER, MCI_STATUS_UC, MCI_STATUS_EN, MCI_STATUS_MISCV, MCI_STATUS_ADDRV, MCI_STATUS_PCC, MCI_STATUS_S, MCI_STATUS_AR
        why: the bank's status bits
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_mce 408e1891
      - kind: declare
        name: kvm_mcg_status
        value: kvm_mcg_status = 0, MCG_STATUS_RIPV, MCG_STATUS_EIPV, MCG_STATUS_MCIP, MCG_STATUS_LMCES
        why: the global status bits
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_mce 3d5ced60
      - kind: declare
        name: kvm_x86_mce
        value: |-
          kvm_x86_mce {
          status flags[kvm_mci_status, int64]
          addr int64
          misc int64
          mcg_status flags[kvm_mcg_status, int64]
          bank int8[0:31]
          pad1 array[const[0, int8], 7]
          pad2 array[const[0, int64], 3]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_x86_mce 7d27286d
      - kind: set
        name: ioctl$KVM_X86_SET_MCE
        value: ptr[in, kvm_x86_mce]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl fab45422
      - kind: declare
        name: kvm_vcpu_event_flags
        value: kvm_vcpu_event_flags = KVM_VCPUEVENT_VALID_*
        why: the allowed flags
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 2e629fe0
      - kind: declare
        name: kvm_shadow_flags
        value: kvm_shadow_flags = KVM_X86_SHADOW_INT_MOV_SS, KVM_X86_SHADOW_INT_STI
        why: the interrupt shadow states
        code: arch/x86/include/uapi/asm/kvm.h KVM_X86_SHADOW_INT_MOV_SS 1f01f33d
      - kind: declare
        name: kvm_vcpu_events_exception
        value: |-
          kvm_vcpu_events_exception {
          injected bool8
          nr int8[0:31]
          has_error_code bool8
          pending bool8
          error_code int32
          }
        why: nr is at most 31
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 9289779a
      - kind: declare
        name: kvm_vcpu_events_interrupt
        value: |-
          kvm_vcpu_events_interrupt {
          injected bool8
          nr int8
          soft bool8
          shadow flags[kvm_shadow_flags, int8]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_vcpu_events 003a6a20 1
      - kind: declare
        name: kvm_vcpu_events_nmi
        value: |-
          kvm_vcpu_events_nmi {
          injected bool8
          pending int8
          masked bool8
          pad const[0, int8]
          }
        why: the layout; pending is a count
        code: arch/x86/include/uapi/asm/kvm.h kvm_vcpu_events 003a6a20 2
      - kind: declare
        name: kvm_vcpu_events_smi
        value: |-
          kvm_vcpu_events_smi {
          smm bool8
          pending bool8
          smm_inside_nmi bool8
          latched_init bool8
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_vcpu_events 003a6a20 3
      - kind: declare
        name: kvm_vcpu_events_triple_fault
        value: |-
          kvm_vcpu_events_triple_fault {
          pending bool8
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_vcpu_events 003a6a20 4
      - kind: declare
        name: kvm_vcpu_events
        value: |-
          kvm_vcpu_events {
          exception kvm_vcpu_events_exception
          interrupt kvm_vcpu_events_interrupt
          nmi kvm_vcpu_events_nmi
          sipi_vector int32[0:255]
          flags flags[kvm_vcpu_event_flags, int32]
          smi kvm_vcpu_events_smi
          triple_fault kvm_vcpu_events_triple_fault
          reserved array[const[0, int8], 26]
          exception_has_payload bool8
          exception_payload int64
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_vcpu_events 7c186300
      - kind: set
        name: ioctl$KVM_GET_VCPU_EVENTS
        value: ptr[out, kvm_vcpu_events]
        why: copied out
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 9ef45408
      - kind: set
        name: ioctl$KVM_SET_VCPU_EVENTS
        value: ptr[in, kvm_vcpu_events]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 143d5e0c
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_GET_DEBUGREGS, ioctl$KVM_SET_DEBUGREGS, ioctl$KVM_GET_XSAVE, ioctl$KVM_SET_XSAVE, ioctl$KVM_GET_XSAVE2, ioctl$KVM_GET_XCRS, ioctl$KVM_SET_XCRS, ioctl$KVM_SET_TSC_KHZ, ioctl$KVM_GET_TSC_KHZ, ioctl$KVM_KVMCLOCK_CTRL, ioctl$KVM_ENABLE_CAP, ioctl$KVM_GET_NESTED_STATE, ioctl$KVM_SET_NESTED_STATE, ioctl$KVM_GET_SUPPORTED_HV_CPUID_kvm_vcpu, ioctl$KVM_XEN_VCPU_GET_ATTR]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/mm/dump_pagetables.c, arch/x86/kvm/regs.c, arch/x86/kvm/xen.c, arch/x86/kvm/vmx/nested.c, arch/x86/kvm/svm/nested.c]
    statements:
      - kind: declare
        name: kvm_guest_addrs
        value: kvm_guest_addrs = 0x0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x10000, 0x100000, 0xffffffffffffffff
        why: likely guest pages, and the invalid address
        code: arch/x86/include/uapi/asm/kvm.h kvm_vmx_nested_state_hdr 357e1da2
      - kind: declare
        name: kvm_dr6_bits
        value: kvm_dr6_bits = 0x1, 0x2, 0x4, 0x8, 0x800, 0x2000, 0x4000, 0x8000, 0x10000, 0xffff0ff0
        why: status bits of DR6, upper half clear
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_debugregs f75e57d4
      - kind: declare
        name: kvm_dr7_bits
        value: kvm_dr7_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x2000, 0x10000, 0x20000, 0x40000, 0x80000, 0x100000, 0x200000, 0x400000, 0x800000, 0x1000000, 0x2000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000, 0x40000000, 0x80000000
        why: control bits of DR7, upper half clear
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_debugregs e1b45923
      - kind: declare
        name: kvm_debugregs
        value: |-
          kvm_debugregs {
          db array[flags[kvm_guest_addrs, int64], 4]
          dr6 flags[kvm_dr6_bits, int64]
          dr7 flags[kvm_dr7_bits, int64]
          flags const[0, int64]
          reserved array[const[0, int64], 9]
          }
        why: the layout; flags must be zero
        code: arch/x86/include/uapi/asm/kvm.h kvm_debugregs 3d48d482
      - kind: set
        name: ioctl$KVM_GET_DEBUGREGS
        value: ptr[out, kvm_debugregs]
        why: copied out
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 9abbce53
      - kind: set
        name: ioctl$KVM_SET_DEBUGREGS
        value: ptr[in, kvm_debugregs]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 7482b92f
      - kind: declare
        name: kvm_xfeatures
        value: kvm_xfeatures = 0x1, 0x2, 0x3, 0x4, 0x7, 0x8, 0x10, 0x18, 0x20, 0x40, 0x80, 0xe7, 0x200, 0x20000, 0x40000, 0x60000
        why: XCR0 feature bits and their valid groups
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_xsave 97007d03
      - kind: declare
        name: kvm_xsave_region
        value: |-
          kvm_xsave_region {
          cwd int16
          swd int16
          twd int16
          fop int16
          rip int64
          rdp int64
          mxcsr int32[0:0xffff]
          mxcsr_mask int32[0:0xffff]
          st_space array[int8, 128]
          xmm_space array[int8, 256]
          padding array[const[0, int64], 12]
          xfeatures flags[kvm_xfeatures, int64]
          xcomp_bv const[0, int64]
          reserved array[const[0, int64], 6]
          extended array[int8, 3520]
          }
        why: the region is an XSAVE area in standard format
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_xsave 93ee61e4
      - kind: declare
        name: kvm_xsave
        value: |-
          kvm_xsave {
          region kvm_xsave_region
          extra array[int32]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_xsave a1645ce7
      - kind: set
        name: ioctl$KVM_GET_XSAVE
        value: ptr[out, array[int32, 1024]]
        why: 4096 bytes are copied out
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 7af0a847
      - kind: set
        name: ioctl$KVM_SET_XSAVE
        value: ptr[in, kvm_xsave]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl c30564e8
      - kind: set
        name: ioctl$KVM_GET_XSAVE2
        value: ptr[out, array[int32, 1024:3072]]
        why: at least 4096 bytes are copied out
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 1105d3fd
      - kind: declare
        name: kvm_xcr
        value: |-
          kvm_xcr {
          xcr int32[0:1]
          reserved const[0, int32]
          value flags[kvm_xfeatures, int64]
          }
        why: XCR0 is set, others are skipped
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_xcrs 8eb127ec
      - kind: declare
        name: kvm_xcrs
        value: |-
          kvm_xcrs {
          nr_xcrs int32[0:16]
          flags const[0, int32]
          xcrs array[kvm_xcr, 16]
          padding array[const[0, int64], 16]
          }
        why: at most 16 entries and no flags
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_xcrs 739bfbeb
      - kind: set
        name: ioctl$KVM_GET_XCRS
        value: ptr[out, kvm_xcrs]
        why: copied out
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 277a3501
      - kind: set
        name: ioctl$KVM_SET_XCRS
        value: ptr[in, kvm_xcrs]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl ee27df83
      - kind: set
        name: ioctl$KVM_SET_TSC_KHZ
        value: intptr
        why: a frequency, passed by value
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl bd1185eb
      - kind: set
        name: ioctl$KVM_GET_TSC_KHZ
        value: none
        why: the argument is unused
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 86dbabf9
      - kind: set
        name: ioctl$KVM_KVMCLOCK_CTRL
        value: none
        why: the argument is unused
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 7d34cac2
      - kind: declare
        name: kvm_vcpu_caps
        value: kvm_vcpu_caps = KVM_CAP_HYPERV_SYNIC2, KVM_CAP_HYPERV_SYNIC, KVM_CAP_HYPERV_DIRECT_TLBFLUSH, KVM_CAP_HYPERV_ENFORCE_CPUID, KVM_CAP_ENFORCE_PV_FEATURE_CPUID
        why: the cases that take a switch or nothing
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap c80b8321
      - kind: declare
        name: kvm_vcpu_cap_switch_args
        value: |-
          kvm_vcpu_cap_switch_args {
          enable bool64
          unused array[const[0, int64], 3]
          }
        why: args[0] is on or off
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 8a8b4d51
      - kind: declare
        name: kvm_vcpu_cap_evmcs_args
        value: |-
          kvm_vcpu_cap_evmcs_args {
          version ptr64[out, int16]
          unused array[const[0, int64], 3]
          }
        why: args[0] receives the version
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 641def2b
      - kind: declare
        name: kvm_enable_cap$vcpu
        value: |-
          kvm_enable_cap$vcpu {
          cap flags[kvm_vcpu_caps, int32]
          flags const[0, int32]
          args kvm_vcpu_cap_switch_args
          pad array[const[0, int8], 64]
          }
        why: the layout; flags must be zero
        code: include/uapi/linux/kvm.h kvm_enable_cap edddbb57
      - kind: declare
        name: kvm_enable_cap$evmcs
        value: |-
          kvm_enable_cap$evmcs {
          cap const[KVM_CAP_HYPERV_ENLIGHTENED_VMCS, int32]
          flags const[0, int32]
          args kvm_vcpu_cap_evmcs_args
          pad array[const[0, int8], 64]
          }
        why: this case takes a pointer
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 70bca15f
      - kind: declare
        name: kvm_vcpu_enable_caps
        value: |-
          kvm_vcpu_enable_caps [
          evmcs kvm_enable_cap$evmcs
          other kvm_enable_cap$vcpu
          ]
        why: cap decides
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap c80b8321
      - kind: set
        name: ioctl$KVM_ENABLE_CAP
        value: ptr[in, kvm_vcpu_enable_caps]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl b061c119
      - kind: declare
        name: kvm_nested_state$get
        value: |-
          kvm_nested_state$get {
          flags const[0, int16]
          format const[0, int16]
          size bytesize[parent, int32]
          hdr array[const[0, int64], 15]
          data array[array[const[0, int64], 512], 0:2]
          }
        why: only the size is read
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 2e2e75da
      - kind: set
        name: ioctl$KVM_GET_NESTED_STATE
        value: ptr[inout, kvm_nested_state$get]
        why: filled up to its size
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl a7612a24
      - kind: declare
        name: kvm_nested_flags
        value: kvm_nested_flags = KVM_STATE_NESTED_GUEST_MODE, KVM_STATE_NESTED_RUN_PENDING, KVM_STATE_NESTED_EVMCS, KVM_STATE_NESTED_MTF_PENDING, KVM_STATE_NESTED_GIF_SET
        why: the allowed flags
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl d6b6ecab
      - kind: declare
        name: kvm_nested_smm_flags
        value: kvm_nested_smm_flags = 0, KVM_STATE_NESTED_SMM_GUEST_MODE, KVM_STATE_NESTED_SMM_VMXON
        why: the SMM flags
        code: arch/x86/include/uapi/asm/kvm.h KVM_STATE_NESTED_SMM_GUEST_MODE 58d3c024
      - kind: declare
        name: kvm_nested_vmx_flags
        value: kvm_nested_vmx_flags = 0, KVM_STATE_VMX_PREEMPTION_TIMER_DEADLINE
        why: the flag of the VMX header
        code: arch/x86/include/uapi/asm/kvm.h KVM_STATE_VMX_PREEMPTION_TIMER_DEADLINE 3f7a15f9
      - kind: declare
        name: kvm_vmx_nested_state_hdr
        value: |-
          kvm_vmx_nested_state_hdr {
          vmxon_pa flags[kvm_guest_addrs, int64]
          vmcs12_pa flags[kvm_guest_addrs, int64]
          smm flags[kvm_nested_smm_flags, int16]
          pad const[0, int16]
          flags flags[kvm_nested_vmx_flags, int32]
          preemption_timer_deadline int64
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_vmx_nested_state_hdr 37698404
      - kind: declare
        name: kvm_nested_vmx_padded_hdr
        value: |-
          kvm_nested_vmx_padded_hdr {
          vmx kvm_vmx_nested_state_hdr
          pad array[const[0, int64], 11]
          }
        why: padded to 120 bytes
        code: arch/x86/include/uapi/asm/kvm.h kvm_nested_state 4687c606
      - kind: declare
        name: kvm_nested_svm_padded_hdr
        value: |-
          kvm_nested_svm_padded_hdr {
          vmcb_pa flags[kvm_guest_addrs, int64]
          pad array[const[0, int64], 14]
          }
        why: padded to 120 bytes
        code: arch/x86/include/uapi/asm/kvm.h kvm_svm_nested_state_hdr f6bf1b3f
      - kind: declare
        name: kvm_nested_state$vmx
        value: |-
          kvm_nested_state$vmx {
          flags flags[kvm_nested_vmx_state_flags, int16]
          format const[KVM_STATE_NESTED_FORMAT_VMX, int16]
          size bytesize[parent, int32]
          hdr kvm_nested_vmx_padded_hdr
          data array[kvm_vmcs12_page, 0:2]
          }
        why: no VMCS, a vmcs12, or that and its shadow
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 499389a0
      - kind: declare
        name: kvm_nested_state$svm
        value: |-
          kvm_nested_state$svm {
          flags flags[kvm_nested_svm_state_flags, int16]
          format const[KVM_STATE_NESTED_FORMAT_SVM, int16]
          size bytesize[parent, int32]
          hdr kvm_nested_svm_padded_hdr
          data array[kvm_vmcb_page, 0:1]
          }
        why: guest mode needs a VMCB after the header
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state cfdb2376
      - kind: declare
        name: kvm_nested_states
        value: |-
          kvm_nested_states [
          vmx kvm_nested_state$vmx
          svm kvm_nested_state$svm
          ] [varlen]
        why: format decides
        code: arch/x86/include/uapi/asm/kvm.h kvm_nested_state 2baf01e2
      - kind: set
        name: ioctl$KVM_SET_NESTED_STATE
        value: ptr[in, kvm_nested_states]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 52a110bc
      - kind: declare
        name: kvm_cpuid_entry2$hv
        value: |-
          kvm_cpuid_entry2$hv {
          function const[0, int32]
          index const[0, int32]
          flags const[0, int32]
          eax const[0, int32]
          ebx const[0, int32]
          ecx const[0, int32]
          edx const[0, int32]
          padding array[const[0, int32], 3]
          }
        why: entries are only filled in
        code: arch/x86/kvm/x86.c kvm_ioctl_get_supported_hv_cpuid 841524fe
      - kind: declare
        name: kvm_cpuid2$hv
        value: |-
          kvm_cpuid2$hv {
          nent len[entries, int32]
          padding const[0, int32]
          entries array[kvm_cpuid_entry2$hv, 0:32]
          }
        why: nent counts the entries
        code: arch/x86/include/uapi/asm/kvm.h kvm_cpuid2 bf85b764
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_HV_CPUID_kvm_vcpu
        value: ptr[inout, kvm_cpuid2$hv]
        why: copied in and out
        code: arch/x86/kvm/x86.c kvm_ioctl_get_supported_hv_cpuid 3c476722
      - kind: declare
        name: kvm_xen_vcpu_attr_types
        value: kvm_xen_vcpu_attr_types = KVM_XEN_VCPU_ATTR_TYPE_*
        why: the attributes
        code: arch/x86/include/uapi/asm/kvm.h KVM_XEN_VCPU_ATTR_TYPE_VCPU_INFO 66cbf54c
      - kind: declare
        name: kvm_xen_vcpu_attr$get
        value: |-
          kvm_xen_vcpu_attr$get {
          type flags[kvm_xen_vcpu_attr_types, int16]
          pad array[const[0, int16], 3]
          u array[const[0, int64], 8]
          }
        why: only the type is read
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_get_attr 1dfe8606
      - kind: set
        name: ioctl$KVM_XEN_VCPU_GET_ATTR
        value: ptr[inout, kvm_xen_vcpu_attr$get]
        why: copied in and out
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl df7992e1
      - kind: declare
        name: kvm_nested_cr0
        value: kvm_nested_cr0 = 0x80000021, 0x80000031, 0x80050033, 0xc0000031, 0xe0000031, 0x21, 0x20
        why: CR0 values with the fixed bits that the state checks want
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 19e5d31b
      - kind: declare
        name: kvm_nested_cr4
        value: kvm_nested_cr4 = 0x2000, 0x2020, 0x2030, 0x20a0, 0x2620, 0x22020, 0x42020, 0x102020, 0x202020, 0x20, 0x0
        why: CR4 values, mostly with VMXE and PAE
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 19e5d31b
      - kind: declare
        name: kvm_nested_efer
        value: kvm_nested_efer = 0x0, 0x1, 0x500, 0x800, 0xd01
        why: EFER values of a VMX host or guest
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state be6bd12e
      - kind: declare
        name: kvm_nested_pat
        value: kvm_nested_pat = 0x0, 0x0007040600070406, 0x0606060606060606
        why: valid PAT values
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state be6bd12e
      - kind: declare
        name: kvm_nested_rflags
        value: kvm_nested_rflags = 0x2, 0x102, 0x202, 0x3002, 0x4002, 0x10002, 0x20002, 0x40002
        why: RFLAGS with its fixed bit
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state be6bd12e
      - kind: declare
        name: kvm_nested_pages
        value: kvm_nested_pages = 0x0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x10000, 0x100000
        why: the valid guest pages
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_nested_selectors
        value: kvm_nested_selectors = 0x8, 0x10, 0x18, 0x20, 0x28, 0x0
        why: selectors without RPL and TI
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 19e5d31b
      - kind: declare
        name: kvm_nested_events
        value: kvm_nested_events = 0x0, 0x80000020, 0x80000202, 0x80000301, 0x80000306, 0x80000b0d, 0x80000b0e, 0x80000480, 0x80000603, 0x80000700
        why: no event, or an event to inject
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmcs12_revisions
        value: kvm_vmcs12_revisions = 0x11e57ed0, 0x91e57ed0
        why: VMCS12_REVISION, without and with the shadow bit
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 33660d1a
      - kind: declare
        name: kvm_vmcs12_pin_ctls
        value: kvm_vmcs12_pin_ctls = 0x16, 0x17, 0x1e, 0x3e, 0x56, 0x97
        why: pin controls with the always-on bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmcs12_cpu_ctls
        value: kvm_vmcs12_cpu_ctls = 0x0401e172, 0x0401e176, 0x0401e17a, 0x0401e1f2, 0x0401ff72, 0x0419e172, 0x0421e172, 0x0441e172, 0x0481e172, 0x0501e172, 0x0601e172, 0x0c01e172, 0x1401e172, 0x6401e172, 0x8401e172
        why: processor controls with the always-on bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmcs12_secondary_ctls
        value: kvm_vmcs12_secondary_ctls = 0x0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x82, 0x100, 0x200, 0x800, 0x1000, 0x2000, 0x4000, 0x10000, 0x20002, 0x100000, 0x2000000
        why: secondary controls, VMCS shadowing among them
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 01884019
      - kind: declare
        name: kvm_vmcs12_exit_ctls
        value: kvm_vmcs12_exit_ctls = 0x36dff, 0x36fff, 0x37dff, 0x3edff, 0x76dff, 0xb6dff, 0x136dff, 0x236dff, 0x436dff, 0x836dff
        why: exit controls with the always-on bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmcs12_entry_ctls
        value: kvm_vmcs12_entry_ctls = 0x11ff, 0x13ff, 0x31ff, 0x51ff, 0x91ff, 0x111ff
        why: entry controls with the always-on bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmcs12_eptps
        value: kvm_vmcs12_eptps = 0x101e, 0x201e, 0x305e, 0x4018, 0x5026
        why: a page with memory type and walk length
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmcs12_ar_bytes
        value: kvm_vmcs12_ar_bytes = 0x82, 0x8b, 0x93, 0x9b, 0xf3, 0xa09b, 0xc093, 0xc09b, 0x10000
        why: access rights of the guest's segments
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 041ab084
      - kind: declare
        name: kvm_vmcs12_page
        value: |-
          kvm_vmcs12_page {
          hdr flags[kvm_vmcs12_revisions, int32]
          abort const[0, int32]
          launch_state bool32
          padding array[const[0, int32], 7]
          bitmaps array[flags[kvm_nested_pages, int64], 3]
          msr_lists array[flags[kvm_nested_pages, int64], 3]
          tsc_offset int64
          apic_pages array[flags[kvm_nested_pages, int64], 3]
          ept_pointer flags[kvm_vmcs12_eptps, int64]
          eoi_exit_bitmap array[int64, 4]
          xss_exit_bitmap int64
          guest_physical_address const[0, int64]
          vmcs_link_pointer flags[kvm_guest_addrs, int64]
          guest_ia32_debugctl int64[0:3]
          guest_ia32_pat flags[kvm_nested_pat, int64]
          guest_ia32_efer flags[kvm_nested_efer, int64]
          guest_ia32_perf_global_ctrl int64[0:15]
          guest_pdptr array[flags[kvm_nested_pages, int64], 4]
          guest_bndcfgs int64[0:3]
          host_ia32_pat flags[kvm_nested_pat, int64]
          host_ia32_efer flags[kvm_nested_efer, int64]
          host_ia32_perf_global_ctrl int64[0:15]
          vmread_bitmap flags[kvm_nested_pages, int64]
          vmwrite_bitmap flags[kvm_nested_pages, int64]
          vm_function_control bool64
          eptp_list_address flags[kvm_nested_pages, int64]
          pml_address flags[kvm_nested_pages, int64]
          encls_exiting_bitmap int64
          tsc_multiplier int64
          padding64 const[0, int64]
          cr0_guest_host_mask int64
          cr4_guest_host_mask int64
          cr0_read_shadow flags[kvm_nested_cr0, int64]
          cr4_read_shadow flags[kvm_nested_cr4, int64]
          dead_space array[const[0, int64], 4]
          exit_qualification const[0, int64]
          guest_linear_address const[0, int64]
          guest_cr0 flags[kvm_nested_cr0, int64]
          guest_cr3 flags[kvm_nested_pages, int64]
          guest_cr4 flags[kvm_nested_cr4, int64]
          guest_bases array[flags[kvm_nested_pages, int64], 10]
          guest_dr7 flags[kvm_dr7_bits, int64]
          guest_rsp flags[kvm_nested_pages, int64]
          guest_rip flags[kvm_nested_pages, int64]
          guest_rflags flags[kvm_nested_rflags, int64]
          guest_pending_dbg_exceptions flags[kvm_dr6_bits, int64]
          guest_sysenter array[flags[kvm_nested_pages, int64], 2]
          host_cr0 flags[kvm_nested_cr0, int64]
          host_cr3 flags[kvm_nested_pages, int64]
          host_cr4 flags[kvm_nested_cr4, int64]
          host_bases array[flags[kvm_nested_pages, int64], 5]
          host_sysenter array[flags[kvm_nested_pages, int64], 2]
          host_rsp flags[kvm_nested_pages, int64]
          host_rip flags[kvm_nested_pages, int64]
          paddingl array[const[0, int64], 8]
          pin_based_vm_exec_control flags[kvm_vmcs12_pin_ctls, int32]
          cpu_based_vm_exec_control flags[kvm_vmcs12_cpu_ctls, int32]
          exception_bitmap int32
          page_fault_error_code_mask int32
          page_fault_error_code_match int32
          cr3_target_count const[0, int32]
          vm_exit_controls flags[kvm_vmcs12_exit_ctls, int32]
          vm_exit_msr_store_count int32[0:4]
          vm_exit_msr_load_count int32[0:4]
          vm_entry_controls flags[kvm_vmcs12_entry_ctls, int32]
          vm_entry_msr_load_count int32[0:4]
          vm_entry_intr_info_field flags[kvm_nested_events, int32]
          vm_entry_exception_error_code int32[0:0xffff]
          vm_entry_instruction_len int32[0:15]
          tpr_threshold int32[0:15]
          secondary_vm_exec_control flags[kvm_vmcs12_secondary_ctls, int32]
          exit_info array[const[0, int32], 8]
          guest_limits array[int32, 10]
          guest_ar_bytes array[flags[kvm_vmcs12_ar_bytes, int32], 8]
          guest_interruptibility_info int32[0:15]
          guest_activity_state int32[0:3]
          guest_sysenter_cs flags[kvm_nested_selectors, int32]
          host_ia32_sysenter_cs flags[kvm_nested_selectors, int32]
          vmx_preemption_timer_value int32
          padding32 array[const[0, int32], 7]
          virtual_processor_id int16[0:4]
          posted_intr_nv int16[0:255]
          guest_selectors array[flags[kvm_nested_selectors, int16], 8]
          guest_intr_status int16
          host_selectors array[flags[kvm_nested_selectors, int16], 7]
          guest_pml_index int16[0:511]
          tail const[0, int16]
          rest array[const[0, int64], 387]
          }
        why: a vmcs12 in its fixed migration layout (from memory, not shown), padded to 4096 bytes
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 30fa05cd
      - kind: declare
        name: kvm_nested_vmx_state_flags
        value: kvm_nested_vmx_state_flags = 0, KVM_STATE_NESTED_GUEST_MODE, KVM_STATE_NESTED_RUN_PENDING, KVM_STATE_NESTED_EVMCS, KVM_STATE_NESTED_MTF_PENDING
        why: the flags that VMX reads
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 2708f2d8
      - kind: declare
        name: kvm_vmcb_intercepts4
        value: kvm_vmcb_intercepts4 = 0x1, 0x3, 0x5, 0x9, 0x11, 0x21, 0x41, 0x81, 0x101, 0x201, 0x401, 0x801, 0x1001, 0x2001, 0x4001
        why: the control checks want VMRUN intercepted
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 41b3598f
      - kind: declare
        name: kvm_vmcb_int_ctl
        value: kvm_vmcb_int_ctl = 0x0, 0xf, 0x100, 0x200, 0x800, 0x1000, 0xf0000, 0x100000, 0x1000000, 0x2000000, 0x4000000
        why: virtual interrupt controls
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state ab6bf3ff
      - kind: declare
        name: kvm_vmcb_tlb_ctl
        value: kvm_vmcb_tlb_ctl = 0, 1, 3, 7
        why: the kinds of TLB flush
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 41b3598f
      - kind: declare
        name: kvm_vmcb_control
        value: |-
          kvm_vmcb_control {
          intercepts array[int32, 4]
          intercepts4 flags[kvm_vmcb_intercepts4, int32]
          intercepts5 int32
          reserved_1 array[const[0, int32], 9]
          pause_filter_thresh int16
          pause_filter_count int16
          iopm_base_pa flags[kvm_nested_pages, int64]
          msrpm_base_pa flags[kvm_nested_pages, int64]
          tsc_offset int64
          asid int32[1:4]
          tlb_ctl flags[kvm_vmcb_tlb_ctl, int8]
          reserved_2 array[const[0, int8], 3]
          int_ctl flags[kvm_vmcb_int_ctl, int32]
          int_vector int32[0:255]
          int_state int32[0:3]
          reserved_3 const[0, int32]
          exit_info array[const[0, int64], 4]
          nested_ctl int64[0:7]
          avic_vapic_bar const[0, int64]
          ghcb_gpa const[0, int64]
          event_inj flags[kvm_nested_events, int32]
          event_inj_err int32
          nested_cr3 flags[kvm_nested_pages, int64]
          virt_ext int64[0:3]
          clean int32
          reserved_5 const[0, int32]
          next_rip flags[kvm_nested_pages, int64]
          insn array[const[0, int8], 16]
          rest array[const[0, int64], 96]
          reserved_sw array[int8, 32]
          }
        why: the architectural control area of 1024 bytes (from memory, not shown)
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 6488d0f3
      - kind: declare
        name: kvm_vmcb_seg
        value: |-
          kvm_vmcb_seg {
          selector flags[kvm_nested_selectors, int16]
          attrib int16[0:0xfff]
          limit int32
          base flags[kvm_nested_pages, int64]
          }
        why: a segment of the save area
        code: arch/x86/include/asm/svm.h vmcb_save_area a4f157c2
      - kind: declare
        name: kvm_vmcb_efer
        value: kvm_vmcb_efer = 0x1000, 0x1001, 0x1500, 0x1800, 0x1d01
        why: the saved host state has SVME set
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state b80d7fb5
      - kind: declare
        name: kvm_vmcb_cr4
        value: kvm_vmcb_cr4 = 0x0, 0x10, 0x20, 0x80, 0x200, 0x400, 0x40000
        why: CR4 bits, without VMXE
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state b80d7fb5
      - kind: declare
        name: vmcb_save_area
        value: |-
          vmcb_save_area {
          es kvm_vmcb_seg
          cs kvm_vmcb_seg
          ss kvm_vmcb_seg
          ds kvm_vmcb_seg
          fs kvm_vmcb_seg
          gs kvm_vmcb_seg
          gdtr kvm_vmcb_seg
          ldtr kvm_vmcb_seg
          idtr kvm_vmcb_seg
          tr kvm_vmcb_seg
          reserved_0xa0 array[const[0, int8], 42]
          vmpl int8[0:3]
          cpl int8[0:3]
          reserved_0xcc array[const[0, int8], 4]
          efer flags[kvm_vmcb_efer, int64]
          reserved_0xd8 array[const[0, int8], 112]
          cr4 flags[kvm_vmcb_cr4, int64]
          cr3 flags[kvm_nested_pages, int64]
          cr0 flags[kvm_nested_cr0, int64]
          dr7 flags[kvm_dr7_bits, int64]
          dr6 flags[kvm_dr6_bits, int64]
          rflags flags[kvm_nested_rflags, int64]
          rip flags[kvm_nested_pages, int64]
          reserved_0x180 array[const[0, int8], 88]
          rsp flags[kvm_nested_pages, int64]
          s_cet int64
          ssp int64
          isst_addr int64
          rax int64
          star int64
          lstar int64
          cstar int64
          sfmask int64
          kernel_gs_base int64
          sysenter_cs int64
          sysenter_esp int64
          sysenter_eip int64
          cr2 int64
          reserved_0x248 array[const[0, int8], 32]
          g_pat flags[kvm_nested_pat, int64]
          dbgctl int64[0:3]
          br_from int64
          br_to int64
          last_excp_from int64
          last_excp_to int64
          reserved_0x298 array[const[0, int8], 72]
          spec_ctrl int64[0:7]
          } [packed]
        why: the layout
        code: arch/x86/include/asm/svm.h vmcb_save_area 9b9205ec
      - kind: declare
        name: kvm_vmcb_page
        value: |-
          kvm_vmcb_page {
          control kvm_vmcb_control
          save vmcb_save_area
          rest array[const[0, int64], 291]
          }
        why: control and save areas, padded to 4096 bytes
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state cfdb2376
      - kind: declare
        name: kvm_nested_svm_state_flags
        value: kvm_nested_svm_state_flags = KVM_STATE_NESTED_GUEST_MODE, KVM_STATE_NESTED_RUN_PENDING, KVM_STATE_NESTED_GIF_SET
        why: the flags that SVM allows
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 8925d482
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_XEN_VCPU_SET_ATTR, ioctl$KVM_GET_SREGS2, ioctl$KVM_SET_SREGS2, ioctl$KVM_HAS_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_GET_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_SET_DEVICE_ATTR_kvm_vcpu]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/mm/dump_pagetables.c, arch/x86/kvm/regs.c, arch/x86/kvm/xen.c]
    statements:
      - kind: declare
        name: kvm_xen_gpa_types
        value: kvm_xen_gpa_types = KVM_XEN_VCPU_ATTR_TYPE_VCPU_INFO, KVM_XEN_VCPU_ATTR_TYPE_VCPU_TIME_INFO, KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_ADDR
        why: the types that take a guest address
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 1dfe8606
      - kind: declare
        name: kvm_xen_gpas
        value: kvm_xen_gpas = 0, 0xfe0, 0xff8, 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000, 0xffffffffffffffff
        why: within a slot, across a page, or KVM_XEN_INVALID_GPA
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr a03f7b49
      - kind: declare
        name: kvm_xen_vcpu_attr$gpa
        value: |-
          kvm_xen_vcpu_attr$gpa {
          type flags[kvm_xen_gpa_types, int16]
          pad array[const[0, int16], 3]
          gpa flags[kvm_xen_gpas, int64]
          rest array[const[0, int64], 7]
          }
        why: u.gpa is mapped
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr b06a4634
      - kind: declare
        name: kvm_xen_hva
        value: |-
          kvm_xen_hva [
          addr vma64
          off const[0, int64]
          ]
        why: a user address, or zero to deactivate
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 0064d5c7
      - kind: declare
        name: kvm_xen_vcpu_attr$hva
        value: |-
          kvm_xen_vcpu_attr$hva {
          type const[KVM_XEN_VCPU_ATTR_TYPE_VCPU_INFO_HVA, int16]
          pad array[const[0, int16], 3]
          hva kvm_xen_hva
          rest array[const[0, int64], 7]
          }
        why: u.hva is mapped
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 09205236
      - kind: declare
        name: kvm_xen_runstate_types
        value: kvm_xen_runstate_types = KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_CURRENT, KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_DATA, KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_ADJUST
        why: the types that take a runstate
        code: arch/x86/include/uapi/asm/kvm.h KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_CURRENT 52a88b93
      - kind: declare
        name: kvm_xen_runstates
        value: kvm_xen_runstates = 0, 1, 2, 3, 0xffffffffffffffff
        why: up to RUNSTATE_offline, or -1 to keep the state
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 8270a136
      - kind: declare
        name: kvm_xen_vcpu_attr$runstate
        value: |-
          kvm_xen_vcpu_attr$runstate {
          type flags[kvm_xen_runstate_types, int16]
          pad array[const[0, int16], 3]
          state flags[kvm_xen_runstates, int64]
          state_entry_time int64
          time_running int64
          time_runnable int64
          time_blocked int64
          time_offline int64
          rest array[const[0, int64], 2]
          }
        why: u.runstate
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_vcpu_attr 003a6a20
      - kind: declare
        name: kvm_xen_vcpu_attr$id
        value: |-
          kvm_xen_vcpu_attr$id {
          type const[KVM_XEN_VCPU_ATTR_TYPE_VCPU_ID, int16]
          pad array[const[0, int16], 3]
          vcpu_id int32[0:7]
          rest array[const[0, int32], 15]
          }
        why: u.vcpu_id
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_vcpu_attr e3cbeb7a
      - kind: declare
        name: kvm_xen_vcpu_attr$timer
        value: |-
          kvm_xen_vcpu_attr$timer {
          type const[KVM_XEN_VCPU_ATTR_TYPE_TIMER, int16]
          pad array[const[0, int16], 3]
          port int32[0:7]
          priority const[0xffffffff, int32]
          expires_ns int64
          rest array[const[0, int64], 6]
          }
        why: u.timer, with the 2-level priority
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_vcpu_attr 003a6a20 1
      - kind: declare
        name: kvm_xen_vcpu_attr$vector
        value: |-
          kvm_xen_vcpu_attr$vector {
          type const[KVM_XEN_VCPU_ATTR_TYPE_UPCALL_VECTOR, int16]
          pad array[const[0, int16], 3]
          vector int8
          rest array[const[0, int8], 63]
          }
        why: u.vector
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_vcpu_attr a0445b53
      - kind: declare
        name: kvm_xen_vcpu_attr_types
        value: kvm_xen_vcpu_attr_types = KVM_XEN_VCPU_ATTR_TYPE_*
        why: all the types
        code: arch/x86/include/uapi/asm/kvm.h KVM_XEN_VCPU_ATTR_TYPE_VCPU_INFO 66cbf54c
      - kind: declare
        name: kvm_xen_vcpu_attr
        value: |-
          kvm_xen_vcpu_attr {
          type flags[kvm_xen_vcpu_attr_types, int16]
          pad array[const[0, int16], 3]
          u array[int64, 8]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_vcpu_attr 3598d333
      - kind: declare
        name: kvm_xen_vcpu_attrs
        value: |-
          kvm_xen_vcpu_attrs [
          gpa kvm_xen_vcpu_attr$gpa
          hva kvm_xen_vcpu_attr$hva
          runstate kvm_xen_vcpu_attr$runstate
          id kvm_xen_vcpu_attr$id
          timer kvm_xen_vcpu_attr$timer
          vector kvm_xen_vcpu_attr$vector
          any kvm_xen_vcpu_attr
          ]
        why: type decides
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 1dfe8606
      - kind: set
        name: ioctl$KVM_XEN_VCPU_SET_ATTR
        value: ptr[in, kvm_xen_vcpu_attrs]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl df7992e1 1
      - kind: declare
        name: kvm_guest_addrs
        value: kvm_guest_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000
        why: guest addresses within a memory slot
        code: arch/x86/include/uapi/asm/kvm.h kvm_sregs2 fa50f862
      - kind: declare
        name: kvm_segment
        value: |-
          kvm_segment {
          base flags[kvm_guest_addrs, int64]
          limit int32
          selector int16[0:255]
          type int8[0:15]
          present bool8
          dpl int8[0:3]
          db bool8
          s bool8
          l bool8
          g bool8
          avl bool8
          unusable bool8
          padding const[0, int8]
          }
        why: the fields of a segment descriptor
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 22bf4e59
      - kind: declare
        name: kvm_dtable
        value: |-
          kvm_dtable {
          base flags[kvm_guest_addrs, int64]
          limit int16
          padding array[const[0, int16], 3]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_dtable 02dffb28
      - kind: declare
        name: kvm_cr0_flags
        value: kvm_cr0_flags = X86_CR0_PE, X86_CR0_MP, X86_CR0_EM, X86_CR0_TS, X86_CR0_ET, X86_CR0_NE, X86_CR0_WP, X86_CR0_AM, X86_CR0_NW, X86_CR0_CD, X86_CR0_PG
        why: the bits of CR0
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 790b7f6d
      - kind: declare
        name: kvm_cr4_flags
        value: kvm_cr4_flags = X86_CR4_VME, X86_CR4_PVI, X86_CR4_TSD, X86_CR4_DE, X86_CR4_PSE, X86_CR4_PAE, X86_CR4_MCE, X86_CR4_PGE, X86_CR4_PCE, X86_CR4_OSFXSR, X86_CR4_OSXMMEXCPT, X86_CR4_UMIP, X86_CR4_LA57, X86_CR4_VMXE, X86_CR4_SMXE, X86_CR4_FSGSBASE, X86_CR4_PCIDE, X86_CR4_OSXSAVE, X86_CR4_SMEP, X86_CR4_SMAP, X86_CR4_PKE
        why: the bits of CR4
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 790b7f6d
      - kind: declare
        name: kvm_efer_flags
        value: kvm_efer_flags = EFER_SCE, EFER_LME, EFER_LMA, EFER_NX, EFER_SVME, EFER_LMSLE, EFER_FFXSR
        why: the bits of EFER
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 71593082
      - kind: declare
        name: kvm_apic_bases
        value: kvm_apic_bases = 0, 0xfee00000, 0xfee00100, 0xfee00800, 0xfee00900, 0xfee00c00, 0xfee00d00
        why: the base with the BSP, x2APIC and enable bits
        code: arch/x86/include/uapi/asm/kvm.h kvm_sregs2 f1004107
      - kind: declare
        name: kvm_sregs2_flags
        value: kvm_sregs2_flags = 0, KVM_SREGS2_FLAGS_PDPTRS_VALID
        why: the only flag
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 055b0b77
      - kind: declare
        name: kvm_pdptrs
        value: kvm_pdptrs = 0, 1, 0x1001, 0x2001, 0x3001, 0x4001
        why: a guest page with the present bit
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 dd8d632f
      - kind: declare
        name: kvm_sregs2
        value: |-
          kvm_sregs2 {
          cs kvm_segment
          ds kvm_segment
          es kvm_segment
          fs kvm_segment
          gs kvm_segment
          ss kvm_segment
          tr kvm_segment
          ldt kvm_segment
          gdt kvm_dtable
          idt kvm_dtable
          cr0 flags[kvm_cr0_flags, int64]
          cr2 int64
          cr3 flags[kvm_guest_addrs, int64]
          cr4 flags[kvm_cr4_flags, int64]
          cr8 int64[0:15]
          efer flags[kvm_efer_flags, int64]
          apic_base flags[kvm_apic_bases, int64]
          flags flags[kvm_sregs2_flags, int64]
          pdptrs array[flags[kvm_pdptrs, int64], 4]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_sregs2 258944ba
      - kind: set
        name: ioctl$KVM_GET_SREGS2
        value: ptr[out, kvm_sregs2]
        why: copied out
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 568fcc65
      - kind: set
        name: ioctl$KVM_SET_SREGS2
        value: ptr[in, kvm_sregs2]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl d127e84a
      - kind: declare
        name: kvm_device_attr$vcpu_has
        value: |-
          kvm_device_attr$vcpu_has {
          flags const[0, int32]
          group const[KVM_VCPU_TSC_CTRL, int32]
          attr const[KVM_VCPU_TSC_OFFSET, int64]
          addr const[0, int64]
          }
        why: the only group, and its only attribute
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_device_attr 49371a12
      - kind: declare
        name: kvm_device_attr$vcpu_get
        value: |-
          kvm_device_attr$vcpu_get {
          flags const[0, int32]
          group const[KVM_VCPU_TSC_CTRL, int32]
          attr const[KVM_VCPU_TSC_OFFSET, int64]
          addr ptr64[out, int64]
          }
        why: the TSC offset is written to addr
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_device_attr bd25da74
      - kind: declare
        name: kvm_device_attr$vcpu_set
        value: |-
          kvm_device_attr$vcpu_set {
          flags const[0, int32]
          group const[KVM_VCPU_TSC_CTRL, int32]
          attr const[KVM_VCPU_TSC_OFFSET, int64]
          addr ptr64[in, int64]
          }
        why: the TSC offset is read from addr
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_device_attr 48730335
      - kind: set
        name: ioctl$KVM_HAS_DEVICE_ATTR_kvm_vcpu
        value: ptr[in, kvm_device_attr$vcpu_has]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_device_attr 9f15267a
      - kind: set
        name: ioctl$KVM_GET_DEVICE_ATTR_kvm_vcpu
        value: ptr[in, kvm_device_attr$vcpu_get]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_device_attr 9f15267a
      - kind: set
        name: ioctl$KVM_SET_DEVICE_ATTR_kvm_vcpu
        value: ptr[in, kvm_device_attr$vcpu_set]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_device_attr 9f15267a
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_CREATE_VCPU, ioctl$KVM_ENABLE_CAP_kvm_vm, ioctl$KVM_SET_USER_MEMORY_REGION2, ioctl$KVM_SET_USER_MEMORY_REGION, ioctl$KVM_GET_DIRTY_LOG, ioctl$KVM_CLEAR_DIRTY_LOG, ioctl$KVM_REGISTER_COALESCED_MMIO, ioctl$KVM_UNREGISTER_COALESCED_MMIO, ioctl$KVM_IRQFD, ioctl$KVM_IOEVENTFD, ioctl$KVM_SIGNAL_MSI, ioctl$KVM_IRQ_LINE_STATUS, ioctl$KVM_IRQ_LINE, ioctl$KVM_SET_GSI_ROUTING, ioctl$KVM_SET_MEMORY_ATTRIBUTES]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/irq_comm.c, virt/kvm/eventfd.c, arch/x86/kvm/x86.c, virt/kvm/irqchip.c, virt/kvm/coalesced_mmio.c]
    statements:
      - kind: set
        name: ioctl$KVM_CREATE_VCPU
        value: intptr[0:3]
        why: a vCPU id chosen by the caller; kept small so that routes and MSIs meet it
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_create_vcpu 2761b6f3
      - kind: handle
        name: ioctl$KVM_CREATE_VCPU.result
        value: a vCPU descriptor (fd_kvm_vcpu)
        why: returns the new descriptor
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_create_vcpu 007b5680
      - kind: declare
        name: kvm_vm_caps
        value: kvm_vm_caps = KVM_CAP_MANUAL_DIRTY_LOG_PROTECT2, KVM_CAP_HALT_POLL, KVM_CAP_DIRTY_LOG_RING, KVM_CAP_DIRTY_LOG_RING_ACQ_REL, KVM_CAP_DIRTY_LOG_RING_WITH_BITMAP, KVM_CAP_DISABLE_QUIRKS, KVM_CAP_DISABLE_QUIRKS2, KVM_CAP_SPLIT_IRQCHIP, KVM_CAP_X2APIC_API, KVM_CAP_X86_DISABLE_EXITS, KVM_CAP_MSR_PLATFORM_INFO, KVM_CAP_EXCEPTION_PAYLOAD, KVM_CAP_X86_TRIPLE_FAULT_EVENT, KVM_CAP_X86_USER_SPACE_MSR, KVM_CAP_X86_BUS_LOCK_EXIT, KVM_CAP_SGX_ATTRIBUTE, KVM_CAP_VM_COPY_ENC_CONTEXT_FROM, KVM_CAP_VM_MOVE_ENC_CONTEXT_FROM, KVM_CAP_EXIT_HYPERCALL, KVM_CAP_EXIT_ON_EMULATION_FAILURE, KVM_CAP_PMU_CAPABILITY, KVM_CAP_MAX_VCPU_ID, KVM_CAP_X86_NOTIFY_VMEXIT, KVM_CAP_VM_DISABLE_NX_HUGE_PAGES, KVM_CAP_X86_APIC_BUS_CYCLES_NS
        why: the generic capabilities and those passed on to x86
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic c80b8321
      - kind: declare
        name: kvm_enable_cap
        value: |-
          kvm_enable_cap {
          cap flags[kvm_vm_caps, int32]
          flags const[0, int32]
          args array[int64, 4]
          pad array[const[0, int8], 64]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_enable_cap edddbb57
      - kind: declare
        name: kvm_enable_cap$manual_protect
        value: |-
          kvm_enable_cap$manual_protect {
          cap const[KVM_CAP_MANUAL_DIRTY_LOG_PROTECT2, int32]
          flags const[0, int32]
          args array[flags[kvm_manual_protect_flags, int64], 4]
          pad array[const[0, int8], 64]
          }
        why: args[0] holds the options
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic a52f4078
      - kind: declare
        name: kvm_manual_protect_flags
        value: kvm_manual_protect_flags = KVM_DIRTY_LOG_MANUAL_PROTECT_ENABLE, KVM_DIRTY_LOG_INITIALLY_SET
        why: the allowed options
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic abe45f90
      - kind: declare
        name: kvm_enable_cap$halt_poll
        value: |-
          kvm_enable_cap$halt_poll {
          cap const[KVM_CAP_HALT_POLL, int32]
          flags const[0, int32]
          args array[int64[0:0xffffffff], 4]
          pad array[const[0, int8], 64]
          }
        why: a time that must fit 32 bits
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 1aaaa8c6
      - kind: declare
        name: kvm_dirty_ring_caps
        value: kvm_dirty_ring_caps = KVM_CAP_DIRTY_LOG_RING, KVM_CAP_DIRTY_LOG_RING_ACQ_REL
        why: both enable the ring
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 9094c481
      - kind: declare
        name: kvm_dirty_ring_sizes
        value: kvm_dirty_ring_sizes = 0x1000, 0x2000, 0x4000, 0x8000, 0x10000, 0x100000
        why: the ring's size, a power of two
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 5fbc0708
      - kind: declare
        name: kvm_enable_cap$dirty_ring
        value: |-
          kvm_enable_cap$dirty_ring {
          cap flags[kvm_dirty_ring_caps, int32]
          flags const[0, int32]
          args array[flags[kvm_dirty_ring_sizes, int64], 4]
          pad array[const[0, int8], 64]
          }
        why: args[0] is the ring's size
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 5fbc0708
      - kind: declare
        name: kvm_cap_small_arg_caps
        value: kvm_cap_small_arg_caps = KVM_CAP_X2APIC_API, KVM_CAP_MSR_PLATFORM_INFO, KVM_CAP_EXCEPTION_PAYLOAD, KVM_CAP_X86_TRIPLE_FAULT_EVENT, KVM_CAP_X86_BUS_LOCK_EXIT, KVM_CAP_EXIT_ON_EMULATION_FAILURE, KVM_CAP_PMU_CAPABILITY, KVM_CAP_MAX_VCPU_ID, KVM_CAP_X86_NOTIFY_VMEXIT, KVM_CAP_VM_DISABLE_NX_HUGE_PAGES, KVM_CAP_X86_APIC_BUS_CYCLES_NS
        why: x86 capabilities that take a switch or a small number
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 80296a4f
      - kind: declare
        name: kvm_enable_cap$small
        value: |-
          kvm_enable_cap$small {
          cap flags[kvm_cap_small_arg_caps, int32]
          flags const[0, int32]
          args array[int64[0:3], 4]
          pad array[const[0, int8], 64]
          }
        why: passed on to x86
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 80296a4f
      - kind: declare
        name: kvm_enable_cap$split_irqchip
        value: |-
          kvm_enable_cap$split_irqchip {
          cap const[KVM_CAP_SPLIT_IRQCHIP, int32]
          flags const[0, int32]
          args array[int64[0:48], 4]
          pad array[const[0, int8], 64]
          }
        why: args[0] counts the reserved IOAPIC pins
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 80296a4f
      - kind: declare
        name: kvm_quirk_caps
        value: kvm_quirk_caps = KVM_CAP_DISABLE_QUIRKS, KVM_CAP_DISABLE_QUIRKS2
        why: both disable quirks
        code: include/uapi/linux/kvm.h KVM_CAP_DISABLE_QUIRKS2 2020d136
      - kind: declare
        name: kvm_quirk_flags
        value: kvm_quirk_flags = KVM_X86_QUIRK_*
        why: the quirks
        code: arch/x86/include/uapi/asm/kvm.h KVM_X86_QUIRK_LINT0_REENABLED 9d7811b7
      - kind: declare
        name: kvm_enable_cap$quirks
        value: |-
          kvm_enable_cap$quirks {
          cap flags[kvm_quirk_caps, int32]
          flags const[0, int32]
          args array[flags[kvm_quirk_flags, int64], 4]
          pad array[const[0, int8], 64]
          }
        why: args[0] is a mask of quirks
        code: arch/x86/include/uapi/asm/kvm.h KVM_X86_QUIRK_LINT0_REENABLED 9d7811b7
      - kind: declare
        name: kvm_disable_exits_flags
        value: kvm_disable_exits_flags = KVM_X86_DISABLE_EXITS_MWAIT, KVM_X86_DISABLE_EXITS_HLT, KVM_X86_DISABLE_EXITS_PAUSE, KVM_X86_DISABLE_EXITS_CSTATE
        why: the valid exits
        code: include/uapi/linux/kvm.h KVM_X86_DISABLE_VALID_EXITS 6c792d22
      - kind: declare
        name: kvm_enable_cap$disable_exits
        value: |-
          kvm_enable_cap$disable_exits {
          cap const[KVM_CAP_X86_DISABLE_EXITS, int32]
          flags const[0, int32]
          args array[flags[kvm_disable_exits_flags, int64], 4]
          pad array[const[0, int8], 64]
          }
        why: args[0] is a mask of exits
        code: include/uapi/linux/kvm.h KVM_X86_DISABLE_VALID_EXITS 6c792d22
      - kind: declare
        name: kvm_msr_exit_reasons
        value: kvm_msr_exit_reasons = KVM_MSR_EXIT_REASON_INVAL, KVM_MSR_EXIT_REASON_UNKNOWN, KVM_MSR_EXIT_REASON_FILTER
        why: the valid reasons
        code: include/uapi/linux/kvm.h KVM_MSR_EXIT_REASON_VALID_MASK d5e14840
      - kind: declare
        name: kvm_enable_cap$user_msr
        value: |-
          kvm_enable_cap$user_msr {
          cap const[KVM_CAP_X86_USER_SPACE_MSR, int32]
          flags const[0, int32]
          args array[flags[kvm_msr_exit_reasons, int64], 4]
          pad array[const[0, int8], 64]
          }
        why: args[0] is a mask of reasons
        code: include/uapi/linux/kvm.h KVM_MSR_EXIT_REASON_VALID_MASK d5e14840
      - kind: declare
        name: kvm_enable_cap$exit_hypercall
        value: |-
          kvm_enable_cap$exit_hypercall {
          cap const[KVM_CAP_EXIT_HYPERCALL, int32]
          flags const[0, int32]
          args array[const[0x1000, int64], 4]
          pad array[const[0, int8], 64]
          }
        why: args[0] is the bit of KVM_HC_MAP_GPA_RANGE
        code: include/uapi/linux/kvm.h KVM_CAP_EXIT_HYPERCALL 7412aa70
      - kind: declare
        name: kvm_enc_context_caps
        value: kvm_enc_context_caps = KVM_CAP_VM_COPY_ENC_CONTEXT_FROM, KVM_CAP_VM_MOVE_ENC_CONTEXT_FROM
        why: both take another VM
        code: include/uapi/linux/kvm.h KVM_CAP_VM_MOVE_ENC_CONTEXT_FROM 16107434
      - kind: declare
        name: kvm_cap_vm_args
        value: |-
          kvm_cap_vm_args {
          source fd_kvm_vm
          rest array[const[0, int32], 7]
          }
        why: args[0] is the source VM
        code: include/uapi/linux/kvm.h kvm_enable_cap 5c44f8ba
      - kind: declare
        name: kvm_enable_cap$enc_context
        value: |-
          kvm_enable_cap$enc_context {
          cap flags[kvm_enc_context_caps, int32]
          flags const[0, int32]
          args kvm_cap_vm_args
          pad array[const[0, int8], 64]
          }
        why: takes the context from another VM
        code: include/uapi/linux/kvm.h KVM_CAP_VM_MOVE_ENC_CONTEXT_FROM 16107434
      - kind: declare
        name: kvm_vm_enable_caps
        value: |-
          kvm_vm_enable_caps [
          manual_protect kvm_enable_cap$manual_protect
          halt_poll kvm_enable_cap$halt_poll
          dirty_ring kvm_enable_cap$dirty_ring
          small kvm_enable_cap$small
          split_irqchip kvm_enable_cap$split_irqchip
          quirks kvm_enable_cap$quirks
          disable_exits kvm_enable_cap$disable_exits
          user_msr kvm_enable_cap$user_msr
          exit_hypercall kvm_enable_cap$exit_hypercall
          enc_context kvm_enable_cap$enc_context
          any kvm_enable_cap
          ]
        why: cap decides
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic c80b8321
      - kind: set
        name: ioctl$KVM_ENABLE_CAP_kvm_vm
        value: ptr[in, kvm_vm_enable_caps]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl b061c119
      - kind: declare
        name: kvm_mem_slots
        value: kvm_mem_slots = 0, 1, 2, 3, 4, 5, 509, 0x10000, 0x10001
        why: the slot in the low half, the address space in the high half
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_memory_region c5c843d8
      - kind: declare
        name: kvm_guest_addrs
        value: kvm_guest_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x8000, 0xd000, 0x10000, 0x30000, 0x100000, 0x200000, 0xfec00000, 0xfee00000, 0x100000000
        why: page-aligned guest addresses, shared by all calls
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 2494b6e3
      - kind: declare
        name: kvm_guest_sizes
        value: kvm_guest_sizes = 0, 0x1000, 0x2000, 0x4000, 0x10000, 0x40000, 0x200000
        why: page-aligned sizes and offsets
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 2494b6e3
      - kind: declare
        name: kvm_mem_flags_v1
        value: kvm_mem_flags_v1 = KVM_MEM_LOG_DIRTY_PAGES, KVM_MEM_READONLY
        why: the old call takes only these
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 5a8b5223
      - kind: declare
        name: kvm_mem_flags
        value: kvm_mem_flags = KVM_MEM_LOG_DIRTY_PAGES, KVM_MEM_READONLY, KVM_MEM_GUEST_MEMFD
        why: the flags of a slot
        code: include/uapi/linux/kvm.h KVM_MEM_LOG_DIRTY_PAGES 96fb7ee9
      - kind: declare
        name: kvm_userspace_memory_region
        value: |-
          kvm_userspace_memory_region {
          slot flags[kvm_mem_slots, int32]
          flags flags[kvm_mem_flags_v1, int32]
          guest_phys_addr flags[kvm_guest_addrs, int64]
          memory_size bytesize[userspace_addr, int64]
          userspace_addr vma64
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_userspace_memory_region 074feb98
      - kind: declare
        name: kvm_userspace_memory_region$delete
        value: |-
          kvm_userspace_memory_region$delete {
          slot flags[kvm_mem_slots, int32]
          flags const[0, int32]
          guest_phys_addr const[0, int64]
          memory_size const[0, int64]
          userspace_addr const[0, int64]
          }
        why: a size of zero deletes the slot
        code: include/uapi/linux/kvm.h kvm_userspace_memory_region ed199e72
      - kind: declare
        name: kvm_memory_regions
        value: |-
          kvm_memory_regions [
          delete kvm_userspace_memory_region$delete
          any kvm_userspace_memory_region
          ]
        why: deletes or sets a slot
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 94122bc8
      - kind: set
        name: ioctl$KVM_SET_USER_MEMORY_REGION
        value: ptr[in, kvm_memory_regions]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 22c391b2
      - kind: declare
        name: kvm_userspace_memory_region2
        value: |-
          kvm_userspace_memory_region2 {
          slot flags[kvm_mem_slots, int32]
          flags flags[kvm_mem_flags, int32]
          guest_phys_addr flags[kvm_guest_addrs, int64]
          memory_size bytesize[userspace_addr, int64]
          userspace_addr vma64
          guest_memfd_offset flags[kvm_guest_sizes, int64]
          guest_memfd fd
          pad1 const[0, int32]
          pad2 array[const[0, int64], 14]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_userspace_memory_region2 adebe025
      - kind: handle
        name: kvm_userspace_memory_region2.guest_memfd
        value: a guest_memfd descriptor
        why: made by KVM_CREATE_GUEST_MEMFD
        code: include/uapi/linux/kvm.h kvm_userspace_memory_region2 0810901e
      - kind: set
        name: ioctl$KVM_SET_USER_MEMORY_REGION2
        value: ptr[in, kvm_userspace_memory_region2]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 22c391b2
      - kind: declare
        name: kvm_dirty_log
        value: |-
          kvm_dirty_log {
          slot flags[kvm_mem_slots, int32]
          padding1 const[0, int32]
          dirty_bitmap ptr64[out, array[int64, 64]]
          }
        why: the layout; one bit per page is written
        code: include/uapi/linux/kvm.h kvm_dirty_log 1846c6aa
      - kind: set
        name: ioctl$KVM_GET_DIRTY_LOG
        value: ptr[in, kvm_dirty_log]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl f181ec1f
      - kind: declare
        name: kvm_dirty_page_counts
        value: kvm_dirty_page_counts = 0, 1, 2, 3, 4, 16, 64, 128, 512
        why: a multiple of 64, or up to the slot's end
        code: include/uapi/linux/kvm.h kvm_clear_dirty_log c3057010
      - kind: declare
        name: kvm_dirty_first_pages
        value: kvm_dirty_first_pages = 0, 64, 128, 256
        why: a multiple of 64 within the slot
        code: include/uapi/linux/kvm.h kvm_clear_dirty_log a8403dea
      - kind: declare
        name: kvm_clear_dirty_log
        value: |-
          kvm_clear_dirty_log {
          slot flags[kvm_mem_slots, int32]
          num_pages flags[kvm_dirty_page_counts, int32]
          first_page flags[kvm_dirty_first_pages, int64]
          dirty_bitmap ptr64[in, array[int64, 1:16]]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_clear_dirty_log 89c74b72
      - kind: set
        name: ioctl$KVM_CLEAR_DIRTY_LOG
        value: ptr[in, kvm_clear_dirty_log]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl f181ec1f 1
      - kind: declare
        name: kvm_zone_sizes
        value: kvm_zone_sizes = 0, 1, 2, 4, 8, 0x1000, 0x2000, 0x10000
        why: must lie within a registered zone
        code: virt/kvm/coalesced_mmio.c kvm_vm_ioctl_unregister_coalesced_mmio 4e4125df
      - kind: declare
        name: kvm_coalesced_mmio_zone
        value: |-
          kvm_coalesced_mmio_zone {
          addr flags[kvm_guest_addrs, int64]
          size flags[kvm_zone_sizes, int32]
          pio bool32
          }
        why: pio is 0 or 1
        code: virt/kvm/coalesced_mmio.c kvm_vm_ioctl_register_coalesced_mmio 8bbf0da8
      - kind: set
        name: ioctl$KVM_REGISTER_COALESCED_MMIO
        value: ptr[in, kvm_coalesced_mmio_zone]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 3b08f4cb
      - kind: set
        name: ioctl$KVM_UNREGISTER_COALESCED_MMIO
        value: ptr[in, kvm_coalesced_mmio_zone]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 3b08f4cb 1
      - kind: declare
        name: kvm_gsis
        value: kvm_gsis = 0, 1, 2, 3, 4, 5, 8, 9, 15, 16, 23, 24, 25, 4095
        why: interrupt lines, shared by all calls
        code: include/uapi/linux/kvm.h kvm_irq_level 0ca04a1e
      - kind: declare
        name: kvm_irqfd_flags
        value: kvm_irqfd_flags = KVM_IRQFD_FLAG_DEASSIGN, KVM_IRQFD_FLAG_RESAMPLE
        why: the allowed flags
        code: virt/kvm/eventfd.c kvm_irqfd 855014c5
      - kind: declare
        name: kvm_irqfd
        value: |-
          kvm_irqfd {
          fd fd_event
          gsi flags[kvm_gsis, int32]
          flags flags[kvm_irqfd_flags, int32]
          resamplefd fd_event
          pad array[const[0, int8], 16]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_irqfd 9aaab212
      - kind: set
        name: ioctl$KVM_IRQFD
        value: ptr[in, kvm_irqfd]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 60a51027
      - kind: declare
        name: kvm_ioeventfd_flags
        value: kvm_ioeventfd_flags = KVM_IOEVENTFD_FLAG_DATAMATCH, KVM_IOEVENTFD_FLAG_PIO, KVM_IOEVENTFD_FLAG_DEASSIGN, KVM_IOEVENTFD_FLAG_VIRTIO_CCW_NOTIFY
        why: the flags
        code: virt/kvm/eventfd.c kvm_ioeventfd 36ee6f2c
      - kind: declare
        name: kvm_ioeventfd_lens
        value: kvm_ioeventfd_lens = 0, 1, 2, 4, 8
        why: the allowed lengths
        code: include/uapi/linux/kvm.h kvm_ioeventfd 9ffb1769
      - kind: declare
        name: kvm_ioeventfd
        value: |-
          kvm_ioeventfd {
          datamatch int64[0:3]
          addr flags[kvm_guest_addrs, int64]
          len flags[kvm_ioeventfd_lens, int32]
          fd fd_event
          flags flags[kvm_ioeventfd_flags, int32]
          pad array[const[0, int8], 36]
          }
        why: the layout; datamatch must match on deassign
        code: include/uapi/linux/kvm.h kvm_ioeventfd 14cedc0d
      - kind: set
        name: ioctl$KVM_IOEVENTFD
        value: ptr[in, kvm_ioeventfd]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 60a51027 1
      - kind: declare
        name: kvm_msi_flags
        value: kvm_msi_flags = 0, KVM_MSI_VALID_DEVID
        why: the only flag
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 5f4ea4a3
      - kind: declare
        name: kvm_msi_addrs_lo
        value: kvm_msi_addrs_lo = 0xfee00000, 0xfee01000, 0xfee02000, 0xfee03000, 0xfee00008, 0xfee01004, 0xfee0300c, 0xfeeff000, 0xfeeff004
        why: destination APIC, its mode and the redirection hint
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 2ac53c99
      - kind: declare
        name: kvm_msi_addrs_hi
        value: kvm_msi_addrs_hi = 0, 1, 0x100, 0xffffff00
        why: the high bits of the destination
        code: virt/kvm/irqchip.c kvm_send_userspace_msi ed4caaad
      - kind: declare
        name: kvm_msi
        value: |-
          kvm_msi {
          address_lo flags[kvm_msi_addrs_lo, int32]
          address_hi flags[kvm_msi_addrs_hi, int32]
          data int32[0:0xffff]
          flags flags[kvm_msi_flags, int32]
          devid int32
          pad array[const[0, int8], 12]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_msi ca480709
      - kind: set
        name: ioctl$KVM_SIGNAL_MSI
        value: ptr[in, kvm_msi]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 34124f54
      - kind: declare
        name: kvm_irq_level
        value: |-
          kvm_irq_level {
          irq flags[kvm_gsis, int32]
          level bool32
          }
        why: a line and its level
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_irq_line dc46df4c
      - kind: set
        name: ioctl$KVM_IRQ_LINE_STATUS
        value: ptr[inout, kvm_irq_level]
        why: the status is copied back
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 3ad002eb
      - kind: set
        name: ioctl$KVM_IRQ_LINE
        value: ptr[in, kvm_irq_level]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 01aa7347
      - kind: declare
        name: kvm_irqchip_ids
        value: kvm_irqchip_ids = KVM_IRQCHIP_PIC_MASTER, KVM_IRQCHIP_PIC_SLAVE, KVM_IRQCHIP_IOAPIC
        why: the three chips
        code: arch/x86/include/uapi/asm/kvm.h KVM_NR_IRQCHIPS 35b14808
      - kind: declare
        name: kvm_route_irqchip
        value: |-
          kvm_route_irqchip {
          irqchip flags[kvm_irqchip_ids, int32]
          pin int32[0:23]
          pad array[const[0, int32], 6]
          }
        why: padded to the union's size
        code: include/uapi/linux/kvm.h kvm_irq_routing_irqchip f7073863
      - kind: declare
        name: kvm_route_msi
        value: |-
          kvm_route_msi {
          address_lo flags[kvm_msi_addrs_lo, int32]
          address_hi flags[kvm_msi_addrs_hi, int32]
          data int32[0:0xffff]
          devid int32
          pad array[const[0, int32], 4]
          }
        why: padded to the union's size
        code: include/uapi/linux/kvm.h kvm_irq_routing_msi a3226a10
      - kind: declare
        name: kvm_route_hv_sint
        value: |-
          kvm_route_hv_sint {
          vcpu int32[0:3]
          sint int32[0:15]
          pad array[const[0, int32], 6]
          }
        why: padded to the union's size
        code: include/uapi/linux/kvm.h kvm_irq_routing_hv_sint 5fdcdb55
      - kind: declare
        name: kvm_route_xen_evtchn
        value: |-
          kvm_route_xen_evtchn {
          port int32[0:127]
          vcpu int32[0:3]
          priority const[0xffffffff, int32]
          pad array[const[0, int32], 5]
          }
        why: only the two-level priority exists
        code: include/uapi/linux/kvm.h KVM_IRQ_ROUTING_XEN_EVTCHN_PRIO_2LEVEL 30ecd035
      - kind: declare
        name: kvm_irq_routing_entry$irqchip
        value: |-
          kvm_irq_routing_entry$irqchip {
          gsi flags[kvm_gsis, int32]
          type const[KVM_IRQ_ROUTING_IRQCHIP, int32]
          flags const[0, int32]
          pad const[0, int32]
          u kvm_route_irqchip
          }
        why: takes no flags
        code: virt/kvm/irqchip.c kvm_set_irq_routing ef3e1369
      - kind: declare
        name: kvm_irq_routing_entry$msi
        value: |-
          kvm_irq_routing_entry$msi {
          gsi flags[kvm_gsis, int32]
          type const[KVM_IRQ_ROUTING_MSI, int32]
          flags flags[kvm_msi_flags, int32]
          pad const[0, int32]
          u kvm_route_msi
          }
        why: may have a device id
        code: virt/kvm/irqchip.c kvm_set_irq_routing f79e5534
      - kind: declare
        name: kvm_irq_routing_entry$hv_sint
        value: |-
          kvm_irq_routing_entry$hv_sint {
          gsi flags[kvm_gsis, int32]
          type const[KVM_IRQ_ROUTING_HV_SINT, int32]
          flags const[0, int32]
          pad const[0, int32]
          u kvm_route_hv_sint
          }
        why: takes no flags
        code: virt/kvm/irqchip.c kvm_set_irq_routing ef3e1369
      - kind: declare
        name: kvm_irq_routing_entry$xen_evtchn
        value: |-
          kvm_irq_routing_entry$xen_evtchn {
          gsi flags[kvm_gsis, int32]
          type const[KVM_IRQ_ROUTING_XEN_EVTCHN, int32]
          flags const[0, int32]
          pad const[0, int32]
          u kvm_route_xen_evtchn
          }
        why: takes no flags
        code: virt/kvm/irqchip.c kvm_set_irq_routing ef3e1369
      - kind: declare
        name: kvm_route_types
        value: kvm_route_types = KVM_IRQ_ROUTING_IRQCHIP, KVM_IRQ_ROUTING_MSI, KVM_IRQ_ROUTING_S390_ADAPTER, KVM_IRQ_ROUTING_HV_SINT, KVM_IRQ_ROUTING_XEN_EVTCHN
        why: the types of entry
        code: include/uapi/linux/kvm.h - fc1d80df
      - kind: declare
        name: kvm_irq_routing_entry
        value: |-
          kvm_irq_routing_entry {
          gsi flags[kvm_gsis, int32]
          type flags[kvm_route_types, int32]
          flags flags[kvm_msi_flags, int32]
          pad const[0, int32]
          u array[int64, 4]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_irq_routing_entry 8278b88a
      - kind: declare
        name: kvm_route_entries
        value: |-
          kvm_route_entries [
          irqchip kvm_irq_routing_entry$irqchip
          msi kvm_irq_routing_entry$msi
          hv_sint kvm_irq_routing_entry$hv_sint
          xen_evtchn kvm_irq_routing_entry$xen_evtchn
          any kvm_irq_routing_entry
          ]
        why: type decides
        code: virt/kvm/irqchip.c kvm_set_irq_routing 8efbaf6f
      - kind: declare
        name: kvm_irq_routing
        value: |-
          kvm_irq_routing {
          nr len[entries, int32]
          flags const[0, int32]
          entries array[kvm_route_entries]
          }
        why: nr entries follow, and flags must be zero
        code: virt/kvm/kvm_main.c kvm_vm_ioctl d2156670
      - kind: set
        name: ioctl$KVM_SET_GSI_ROUTING
        value: ptr[in, kvm_irq_routing]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl f76710cf
      - kind: declare
        name: kvm_mem_attribute_flags
        value: kvm_mem_attribute_flags = 0, KVM_MEMORY_ATTRIBUTE_PRIVATE
        why: the only attribute
        code: include/uapi/linux/kvm.h KVM_MEMORY_ATTRIBUTE_PRIVATE a7ad9fdf
      - kind: declare
        name: kvm_memory_attributes
        value: |-
          kvm_memory_attributes {
          address flags[kvm_guest_addrs, int64]
          size flags[kvm_guest_sizes, int64]
          attributes flags[kvm_mem_attribute_flags, int64]
          flags const[0, int64]
          }
        why: a page-aligned range, and no flags
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 2494b6e3
      - kind: set
        name: ioctl$KVM_SET_MEMORY_ATTRIBUTES
        value: ptr[in, kvm_memory_attributes]
        why: copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl b9c5be3a
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_CREATE_DEVICE, ioctl$KVM_CHECK_EXTENSION_kvm_vm, ioctl$KVM_RESET_DIRTY_RINGS, ioctl$KVM_GET_STATS_FD_kvm_vm, ioctl$KVM_CREATE_GUEST_MEMFD, ioctl$KVM_SET_TSS_ADDR, ioctl$KVM_SET_IDENTITY_MAP_ADDR, ioctl$KVM_SET_NR_MMU_PAGES, ioctl$KVM_CREATE_IRQCHIP, ioctl$KVM_CREATE_PIT, ioctl$KVM_CREATE_PIT2, ioctl$KVM_GET_IRQCHIP, ioctl$KVM_SET_IRQCHIP, ioctl$KVM_GET_PIT, ioctl$KVM_SET_PIT]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/irq_comm.c, virt/kvm/guest_memfd.c, arch/x86/kvm/ioapic.c, arch/x86/kvm/i8259.c, arch/x86/kvm/i8254.c]
    statements:
      - kind: declare
        name: kvm_device_types
        value: kvm_device_types = KVM_DEV_TYPE_*
        why: the comment names the types
        code: include/uapi/linux/kvm.h kvm_create_device 605ab6b1
      - kind: declare
        name: kvm_create_device_flags
        value: kvm_create_device_flags = 0, KVM_CREATE_DEVICE_TEST
        why: create, or only test
        code: virt/kvm/kvm_main.c kvm_ioctl_create_device 0ec2f675
      - kind: declare
        name: kvm_create_device
        value: |-
          kvm_create_device {
          type flags[kvm_device_types, int32]
          fd int32
          flags flags[kvm_create_device_flags, int32]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_create_device 509cd209
      - kind: set
        name: ioctl$KVM_CREATE_DEVICE
        value: ptr[inout, kvm_create_device]
        why: copied in and back out
        code: virt/kvm/kvm_main.c kvm_vm_ioctl b7ccda72
      - kind: handle
        name: kvm_create_device.fd
        value: a KVM device descriptor (fd_kvm_device)
        why: gives out the new descriptor
        code: virt/kvm/kvm_main.c kvm_ioctl_create_device 1419b7b0
      - kind: declare
        name: kvm_vm_extensions
        value: kvm_vm_extensions = KVM_CAP_*
        why: switches on the capability
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_check_extension_generic 20f93a9c
      - kind: set
        name: ioctl$KVM_CHECK_EXTENSION_kvm_vm
        value: flags[kvm_vm_extensions]
        why: the capability is passed by value
        code: virt/kvm/kvm_main.c kvm_vm_ioctl e3899f73
      - kind: set
        name: ioctl$KVM_RESET_DIRTY_RINGS
        value: none
        why: arg is not used
        code: virt/kvm/kvm_main.c kvm_vm_ioctl fad70b21
      - kind: set
        name: ioctl$KVM_GET_STATS_FD_kvm_vm
        value: none
        why: arg is not used
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 03c047f0
      - kind: handle
        name: ioctl$KVM_GET_STATS_FD_kvm_vm.result
        value: a VM statistics descriptor (fd_kvm_vm_stats)
        why: returns a new descriptor
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_get_stats_fd ad92a313 1
      - kind: declare
        name: kvm_gmem_sizes
        value: kvm_gmem_sizes = 0x1000, 0x2000, 0x4000, 0x10000, 0x100000, 0x200000, 0x400000, 0x40000000
        why: must be positive and page aligned
        code: virt/kvm/guest_memfd.c kvm_gmem_create 1ea19f5b
      - kind: declare
        name: kvm_create_guest_memfd
        value: |-
          kvm_create_guest_memfd {
          size flags[kvm_gmem_sizes, int64]
          flags const[0, int64]
          reserved array[const[0, int64], 6]
          }
        why: the layout; no flag is valid
        code: include/uapi/linux/kvm.h kvm_create_guest_memfd 1d5929f1
      - kind: set
        name: ioctl$KVM_CREATE_GUEST_MEMFD
        value: ptr[in, kvm_create_guest_memfd]
        why: only copied in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl a75a57fa
      - kind: handle
        name: ioctl$KVM_CREATE_GUEST_MEMFD.result
        value: a guest memfd descriptor
        why: returns the new guest memory file
        code: virt/kvm/guest_memfd.c kvm_gmem_create 0b9a75f3
      - kind: declare
        name: kvm_vm_guest_page_addrs
        value: kvm_vm_guest_page_addrs = 0, 0x1000, 0x2000, 0x4000, 0xd000, 0x10000, 0x100000, 0xfec00000, 0xfee00000, 0xfffbc000, 0xfffbd000, 0xffffd000
        why: guest physical pages below 4G
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_tss_addr ced56f3f
      - kind: set
        name: ioctl$KVM_SET_TSS_ADDR
        value: flags[kvm_vm_guest_page_addrs]
        why: a guest address, by value
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 7b0b1162
      - kind: set
        name: ioctl$KVM_SET_IDENTITY_MAP_ADDR
        value: ptr[in, flags[kvm_vm_guest_page_addrs, int64]]
        why: a guest address is copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 097c5bca
      - kind: set
        name: ioctl$KVM_SET_NR_MMU_PAGES
        value: intptr
        why: a number of pages, by value
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 636c0147
      - kind: set
        name: ioctl$KVM_CREATE_IRQCHIP
        value: none
        why: arg is not used
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 8aca470e
      - kind: set
        name: ioctl$KVM_CREATE_PIT
        value: none
        why: uses fixed flags
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 18df011c
      - kind: declare
        name: kvm_pit_config_flags
        value: kvm_pit_config_flags = 0, KVM_PIT_SPEAKER_DUMMY
        why: the only flag tested
        code: arch/x86/kvm/i8254.c kvm_create_pit 8d3f900a
      - kind: declare
        name: kvm_pit_config
        value: |-
          kvm_pit_config {
          flags flags[kvm_pit_config_flags, int32]
          pad array[const[0, int32], 15]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_pit_config e8efd291
      - kind: set
        name: ioctl$KVM_CREATE_PIT2
        value: ptr[in, kvm_pit_config]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl ddf7eac8
      - kind: declare
        name: kvm_irqchip_ids
        value: kvm_irqchip_ids = KVM_IRQCHIP_PIC_MASTER, KVM_IRQCHIP_PIC_SLAVE, KVM_IRQCHIP_IOAPIC
        why: the chips that have a case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_get_irqchip 32b4ae87
      - kind: declare
        name: kvm_pic_state
        value: |-
          kvm_pic_state {
          last_irr int8
          irr int8
          imr int8
          isr int8
          priority_add int8[0:7]
          irq_base int8
          read_reg_select bool8
          poll bool8
          special_mask bool8
          init_state int8[0:3]
          auto_eoi bool8
          rotate_on_auto_eoi bool8
          special_fully_nested_mode bool8
          init4 bool8
          elcr int8
          elcr_mask int8
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state acd9332b
      - kind: declare
        name: kvm_ioapic_bases
        value: kvm_ioapic_bases = 0xfec00000, 0, 0x1000, 0x10000, 0xfee00000
        why: the guest address of the IOAPIC's registers
        code: arch/x86/kvm/ioapic.c kvm_ioapic_init acd31333
      - kind: declare
        name: kvm_ioapic_dest_ids
        value: kvm_ioapic_dest_ids = 0, 1, 2, 3, 4, 0xff
        why: an APIC id, or broadcast
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 71f883da
      - kind: declare
        name: kvm_ioapic_redir_fields
        value: |-
          kvm_ioapic_redir_fields {
          vector int8
          delivery_mode int8:3
          dest_mode int8:1
          delivery_status int8:1
          polarity int8:1
          remote_irr int8:1
          trig_mode int8:1
          mask int8:1
          reserve const[0, int8:7]
          reserved array[const[0, int8], 4]
          dest_id flags[kvm_ioapic_dest_ids, int8]
          }
        why: the fields of a redirection entry
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 003a6a20
      - kind: declare
        name: kvm_ioapic_redir
        value: |-
          kvm_ioapic_redir [
          bits int64
          fields kvm_ioapic_redir_fields
          ]
        why: one entry of the table
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state f6bfd68d
      - kind: declare
        name: kvm_ioapic_state
        value: |-
          kvm_ioapic_state {
          base_address flags[kvm_ioapic_bases, int64]
          ioregsel int32[0:255]
          id int32[0:15]
          irr int32
          pad const[0, int32]
          redirtbl array[kvm_ioapic_redir, 24]
          }
        why: the layout, with 24 pins
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 159bf294
      - kind: declare
        name: kvm_irqchip_chip
        value: |-
          kvm_irqchip_chip [
          dummy array[const[0, int8], 512]
          pic kvm_pic_state
          ioapic kvm_ioapic_state
          ]
        why: the state of either chip
        code: include/uapi/linux/kvm.h kvm_irqchip f6bfd68d
      - kind: declare
        name: kvm_irqchip
        value: |-
          kvm_irqchip {
          chip_id flags[kvm_irqchip_ids, int32]
          pad const[0, int32]
          chip kvm_irqchip_chip
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_irqchip 316522d4
      - kind: set
        name: ioctl$KVM_SET_IRQCHIP
        value: ptr[in, kvm_irqchip]
        why: only copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl d1a49cd7 1
      - kind: declare
        name: kvm_irqchip$get
        value: |-
          kvm_irqchip$get {
          chip_id flags[kvm_irqchip_ids, int32]
          pad const[0, int32]
          chip array[const[0, int64], 64]
          }
        why: the state is only filled in
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_get_irqchip bd05bee6
      - kind: set
        name: ioctl$KVM_GET_IRQCHIP
        value: ptr[inout, kvm_irqchip$get]
        why: chip_id is read, the state is copied out
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl c71b5793
      - kind: declare
        name: kvm_pit_modes
        value: kvm_pit_modes = 0, 1, 2, 3, 4, 5, 0xff
        why: the i8254 counter modes, and unprogrammed
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 9a560b70
      - kind: declare
        name: kvm_pit_channel_state
        value: |-
          kvm_pit_channel_state {
          count int32[0:65536]
          latched_count int16
          count_latched int8[0:4]
          status_latched bool8
          status int8
          read_state int8[0:4]
          write_state int8[0:4]
          write_latch int8
          rw_mode int8[0:3]
          mode flags[kvm_pit_modes, int8]
          bcd bool8
          gate bool8
          count_load_time int64
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 0ffc1f8b
      - kind: declare
        name: kvm_pit_state
        value: |-
          kvm_pit_state {
          channels array[kvm_pit_channel_state, 3]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_state 64781c93
      - kind: set
        name: ioctl$KVM_GET_PIT
        value: ptr[out, kvm_pit_state]
        why: overwritten and copied out
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl cad9ab84
      - kind: set
        name: ioctl$KVM_SET_PIT
        value: ptr[in, kvm_pit_state]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl c149c4c3
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_GET_PIT2, ioctl$KVM_SET_PIT2, ioctl$KVM_REINJECT_CONTROL, ioctl$KVM_SET_BOOT_CPU_ID, ioctl$KVM_XEN_HVM_CONFIG, ioctl$KVM_XEN_HVM_GET_ATTR, ioctl$KVM_XEN_HVM_SET_ATTR, ioctl$KVM_XEN_HVM_EVTCHN_SEND, ioctl$KVM_SET_CLOCK, ioctl$KVM_GET_CLOCK, ioctl$KVM_SET_TSC_KHZ_kvm_vm, ioctl$KVM_GET_TSC_KHZ_kvm_vm, ioctl$KVM_MEMORY_ENCRYPT_OP, ioctl$KVM_MEMORY_ENCRYPT_REG_REGION, ioctl$KVM_MEMORY_ENCRYPT_UNREG_REGION]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/mm/dump_pagetables.c, arch/x86/kvm/xen.c, arch/x86/kvm/svm/sev.c]
    statements:
      - kind: declare
        name: kvm_pit_channel_state
        value: |-
          kvm_pit_channel_state {
          count int32[0:65536]
          latched_count int16
          count_latched int8[0:4]
          status_latched bool8
          status int8
          read_state int8[0:4]
          write_state int8[0:4]
          write_latch int8
          rw_mode int8[0:3]
          mode flags[kvm_pit_modes, int8]
          bcd bool8
          gate bool8
          count_load_time int64
          }
        why: the state of an i8254 channel
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 0ffc1f8b
      - kind: declare
        name: kvm_pit_modes
        value: kvm_pit_modes = 0, 1, 2, 3, 4, 5, 0xff
        why: the i8254 modes, and the one after reset
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 9a560b70
      - kind: declare
        name: kvm_pit_flags
        value: kvm_pit_flags = KVM_PIT_FLAGS_HPET_LEGACY, KVM_PIT_FLAGS_SPEAKER_DATA_ON
        why: the flags
        code: arch/x86/include/uapi/asm/kvm.h KVM_PIT_FLAGS_HPET_LEGACY 840c40ce
      - kind: declare
        name: kvm_pit_state2
        value: |-
          kvm_pit_state2 {
          channels array[kvm_pit_channel_state, 3]
          flags flags[kvm_pit_flags, int32]
          reserved array[const[0, int32], 9]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_state2 3a5a0e5a
      - kind: set
        name: ioctl$KVM_GET_PIT2
        value: ptr[out, kvm_pit_state2]
        why: copied out
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl cf08d3a7
      - kind: set
        name: ioctl$KVM_SET_PIT2
        value: ptr[in, kvm_pit_state2]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 95eb3f42
      - kind: declare
        name: kvm_reinject_control
        value: |-
          kvm_reinject_control {
          pit_reinject bool8
          reserved array[const[0, int8], 31]
          }
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_reinject_control d5c11d80
      - kind: set
        name: ioctl$KVM_REINJECT_CONTROL
        value: ptr[in, kvm_reinject_control]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl a0ce02cf
      - kind: set
        name: ioctl$KVM_SET_BOOT_CPU_ID
        value: intptr[0:3]
        why: the id of a vCPU that is made later
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 54ffd9dd
      - kind: declare
        name: kvm_xen_config_flags
        value: kvm_xen_config_flags = KVM_XEN_HVM_CONFIG_INTERCEPT_HCALL, KVM_XEN_HVM_CONFIG_EVTCHN_SEND, KVM_XEN_HVM_CONFIG_PVCLOCK_TSC_UNSTABLE
        why: the permitted flags
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 4f92ce93
      - kind: declare
        name: kvm_xen_blob_flags
        value: kvm_xen_blob_flags = KVM_XEN_HVM_CONFIG_EVTCHN_SEND, KVM_XEN_HVM_CONFIG_PVCLOCK_TSC_UNSTABLE
        why: no interception together with blobs
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config e3005262
      - kind: declare
        name: kvm_xen_msrs
        value: kvm_xen_msrs = 0, 0x40000000, 0x40000200
        why: the hypercall page's MSR; zero turns Xen off
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 43e6220d
      - kind: declare
        name: kvm_xen_hvm_config
        value: |-
          kvm_xen_hvm_config {
          flags flags[kvm_xen_blob_flags, int32]
          msr flags[kvm_xen_msrs, int32]
          blob_addr_32 vma64
          blob_addr_64 vma64
          blob_size_32 int8[0:4]
          blob_size_64 int8[0:4]
          pad2 array[const[0, int8], 30]
          }
        why: blobs in user memory, with sizes in pages
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_config c485fdc6
      - kind: declare
        name: kvm_xen_hvm_config$noblob
        value: |-
          kvm_xen_hvm_config$noblob {
          flags flags[kvm_xen_config_flags, int32]
          msr flags[kvm_xen_msrs, int32]
          blob_addr_32 const[0, int64]
          blob_addr_64 const[0, int64]
          blob_size_32 const[0, int8]
          blob_size_64 const[0, int8]
          pad2 array[const[0, int8], 30]
          }
        why: interception needs the blobs to be zero
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config e3005262
      - kind: declare
        name: kvm_xen_configs
        value: |-
          kvm_xen_configs [
          noblob kvm_xen_hvm_config$noblob
          any kvm_xen_hvm_config
          ]
        why: with or without blobs
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config e3005262
      - kind: set
        name: ioctl$KVM_XEN_HVM_CONFIG
        value: ptr[in, kvm_xen_configs]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 68f10d19
      - kind: declare
        name: kvm_xen_attr_types
        value: kvm_xen_attr_types = KVM_XEN_ATTR_TYPE_*
        why: the attributes
        code: arch/x86/include/uapi/asm/kvm.h KVM_XEN_ATTR_TYPE_LONG_MODE f4f3d202
      - kind: declare
        name: kvm_xen_hvm_attr$get
        value: |-
          kvm_xen_hvm_attr$get {
          type flags[kvm_xen_attr_types, int16]
          pad array[const[0, int16], 3]
          u array[const[0, int64], 8]
          }
        why: only the type is read
        code: arch/x86/kvm/xen.c kvm_xen_hvm_get_attr 1dfe8606
      - kind: set
        name: ioctl$KVM_XEN_HVM_GET_ATTR
        value: ptr[inout, kvm_xen_hvm_attr$get]
        why: copied in and back
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 1b45296b
      - kind: declare
        name: kvm_xen_hvm_attr
        value: |-
          kvm_xen_hvm_attr {
          type flags[kvm_xen_attr_types, int16]
          pad array[const[0, int16], 3]
          u array[int64, 8]
          }
        why: the layout; also serves the vector and the version
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr 979bf80f
      - kind: declare
        name: kvm_xen_switch_types
        value: kvm_xen_switch_types = KVM_XEN_ATTR_TYPE_LONG_MODE, KVM_XEN_ATTR_TYPE_RUNSTATE_UPDATE_FLAG
        why: attributes that are on or off
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 5b4d1287
      - kind: declare
        name: kvm_xen_attr_switch
        value: |-
          kvm_xen_attr_switch {
          on bool8
          pad array[const[0, int8], 63]
          }
        why: on or off
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 505d703e
      - kind: declare
        name: kvm_xen_hvm_attr$switch
        value: |-
          kvm_xen_hvm_attr$switch {
          type flags[kvm_xen_switch_types, int16]
          pad array[const[0, int16], 3]
          u kvm_xen_attr_switch
          }
        why: on or off
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 5b4d1287
      - kind: declare
        name: kvm_xen_gfns
        value: kvm_xen_gfns = 0, 1, 2, 3, 4, 0x10, 0x100, 0xffffffffffffffff
        why: a frame in a memory slot, or the invalid one
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr dbdd9521
      - kind: declare
        name: kvm_xen_attr_gfn
        value: |-
          kvm_xen_attr_gfn {
          gfn flags[kvm_xen_gfns, int64]
          pad array[const[0, int64], 7]
          }
        why: a guest frame
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 7613930d
      - kind: declare
        name: kvm_xen_hvm_attr$gfn
        value: |-
          kvm_xen_hvm_attr$gfn {
          type const[KVM_XEN_ATTR_TYPE_SHARED_INFO, int16]
          pad array[const[0, int16], 3]
          u kvm_xen_attr_gfn
          }
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 386aff81
      - kind: declare
        name: kvm_xen_hva
        value: |-
          kvm_xen_hva [
          page vma64
          off const[0, int64]
          ]
        why: a user page, or zero to deactivate
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr e8e3d20c
      - kind: declare
        name: kvm_xen_attr_hva
        value: |-
          kvm_xen_attr_hva {
          hva kvm_xen_hva
          pad array[const[0, int64], 7]
          }
        why: a user address
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 74bde6b0
      - kind: declare
        name: kvm_xen_hvm_attr$hva
        value: |-
          kvm_xen_hvm_attr$hva {
          type const[KVM_XEN_ATTR_TYPE_SHARED_INFO_HVA, int16]
          pad array[const[0, int16], 3]
          u kvm_xen_attr_hva
          }
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr da7c4132
      - kind: declare
        name: kvm_xen_ports
        value: kvm_xen_ports = 0, 1, 2, 3, 32, 64, 1023, 4095
        why: event channel ports, shared by all calls
        code: arch/x86/kvm/xen.c kvm_xen_hvm_evtchn_send 2a5bc9d3
      - kind: declare
        name: kvm_xen_evtchn_types
        value: kvm_xen_evtchn_types = EVTCHNSTAT_ipi, EVTCHNSTAT_interdomain
        why: the comment names them
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr 49a1f7db
      - kind: declare
        name: kvm_xen_evtchn_flags
        value: kvm_xen_evtchn_flags = 0, KVM_XEN_EVTCHN_DEASSIGN, KVM_XEN_EVTCHN_UPDATE, KVM_XEN_EVTCHN_RESET
        why: the operations; zero assigns
        code: arch/x86/include/uapi/asm/kvm.h KVM_XEN_EVTCHN_DEASSIGN 3c6811fb
      - kind: declare
        name: kvm_irq_routing_xen_evtchn
        value: |-
          kvm_irq_routing_xen_evtchn {
          port flags[kvm_xen_ports, int32]
          vcpu int32[0:3]
          priority const[0xffffffff, int32]
          }
        why: only the two-level priority is accepted
        code: arch/x86/kvm/xen.c kvm_xen_hvm_evtchn_send 7a0c2f09
      - kind: declare
        name: kvm_xen_deliver_eventfd
        value: |-
          kvm_xen_deliver_eventfd {
          port const[0, int32]
          fd fd_event
          }
        why: the port is zero for an eventfd
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr 87d1f2a7
      - kind: declare
        name: kvm_xen_deliver
        value: |-
          kvm_xen_deliver [
          port kvm_irq_routing_xen_evtchn
          eventfd kvm_xen_deliver_eventfd
          padding array[const[0, int32], 4]
          ]
        why: looped back or signalled
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr f6bfd68d 2
      - kind: declare
        name: kvm_xen_attr_evtchn
        value: |-
          kvm_xen_attr_evtchn {
          send_port flags[kvm_xen_ports, int32]
          type flags[kvm_xen_evtchn_types, int32]
          flags flags[kvm_xen_evtchn_flags, int32]
          deliver kvm_xen_deliver
          pad array[const[0, int32], 9]
          }
        why: the layout, padded to the union's size
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr 003a6a20
      - kind: declare
        name: kvm_xen_hvm_attr$evtchn
        value: |-
          kvm_xen_hvm_attr$evtchn {
          type const[KVM_XEN_ATTR_TYPE_EVTCHN, int16]
          pad array[const[0, int16], 3]
          u kvm_xen_attr_evtchn
          }
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 1ea491bf
      - kind: declare
        name: kvm_xen_set_attrs
        value: |-
          kvm_xen_set_attrs [
          onoff kvm_xen_hvm_attr$switch
          gfn kvm_xen_hvm_attr$gfn
          hva kvm_xen_hvm_attr$hva
          evtchn kvm_xen_hvm_attr$evtchn
          any kvm_xen_hvm_attr
          ]
        why: type decides
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 1dfe8606
      - kind: set
        name: ioctl$KVM_XEN_HVM_SET_ATTR
        value: ptr[in, kvm_xen_set_attrs]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl eca80c12 1
      - kind: set
        name: ioctl$KVM_XEN_HVM_EVTCHN_SEND
        value: ptr[in, kvm_irq_routing_xen_evtchn]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl d849cd93
      - kind: declare
        name: kvm_clock_flags
        value: kvm_clock_flags = KVM_CLOCK_TSC_STABLE, KVM_CLOCK_REALTIME, KVM_CLOCK_HOST_TSC
        why: the valid flags
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_clock 2041afbc
      - kind: declare
        name: kvm_clock_data
        value: |-
          kvm_clock_data {
          clock int64
          flags flags[kvm_clock_flags, int32]
          pad0 const[0, int32]
          realtime int64
          host_tsc int64
          pad array[const[0, int32], 4]
          }
        why: the layout
        code: include/uapi/linux/kvm.h kvm_clock_data 3bb6ba67
      - kind: set
        name: ioctl$KVM_SET_CLOCK
        value: ptr[in, kvm_clock_data]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_clock 60a51027
      - kind: set
        name: ioctl$KVM_GET_CLOCK
        value: ptr[out, kvm_clock_data]
        why: copied out
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_get_clock 03ae0f0d
      - kind: set
        name: ioctl$KVM_SET_TSC_KHZ_kvm_vm
        value: intptr
        why: a frequency, by value
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl bd1185eb
      - kind: set
        name: ioctl$KVM_GET_TSC_KHZ_kvm_vm
        value: none
        why: the argument is not used
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl a616e8ef
      - kind: declare
        name: kvm_enc_region
        value: |-
          kvm_enc_region {
          addr vma64
          size bytesize[addr, int64]
          }
        why: a range of user memory
        code: include/uapi/linux/kvm.h kvm_enc_region 0b990bde
      - kind: set
        name: ioctl$KVM_MEMORY_ENCRYPT_REG_REGION
        value: ptr[in, kvm_enc_region]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 2d0de1f4
      - kind: set
        name: ioctl$KVM_MEMORY_ENCRYPT_UNREG_REGION
        value: ptr[in, kvm_enc_region]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 2d0de1f4 1
      - kind: declare
        name: kvm_sev_cmd_ids
        value: kvm_sev_cmd_ids = KVM_SEV_INIT, KVM_SEV_ES_INIT, KVM_SEV_INIT2, KVM_SEV_LAUNCH_START, KVM_SEV_LAUNCH_UPDATE_DATA, KVM_SEV_LAUNCH_UPDATE_VMSA, KVM_SEV_LAUNCH_SECRET, KVM_SEV_LAUNCH_MEASURE, KVM_SEV_LAUNCH_FINISH, KVM_SEV_SEND_START, KVM_SEV_SEND_UPDATE_DATA, KVM_SEV_SEND_FINISH, KVM_SEV_SEND_CANCEL, KVM_SEV_RECEIVE_START, KVM_SEV_RECEIVE_UPDATE_DATA, KVM_SEV_RECEIVE_FINISH, KVM_SEV_GUEST_STATUS, KVM_SEV_DBG_DECRYPT, KVM_SEV_DBG_ENCRYPT, KVM_SEV_GET_ATTESTATION_REPORT, KVM_SEV_SNP_LAUNCH_START, KVM_SEV_SNP_LAUNCH_UPDATE, KVM_SEV_SNP_LAUNCH_FINISH
        why: the commands that are handled
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 973a0c16
      - kind: declare
        name: kvm_sev_cmd
        value: |-
          kvm_sev_cmd {
          id flags[kvm_sev_cmd_ids, int32]
          pad0 const[0, int32]
          data ptr64[inout, array[int8], opt]
          error const[0, int32]
          sev_fd fd
          }
        why: the layout; also serves the commands without data
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_cmd 2b7786bb
      - kind: declare
        name: kvm_sev_vmsa_features
        value: kvm_sev_vmsa_features = 0, 0x20
        why: no feature, or debug swap
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_init 75fb6946
      - kind: declare
        name: kvm_sev_init
        value: |-
          kvm_sev_init {
          vmsa_features flags[kvm_sev_vmsa_features, int64]
          flags const[0, int32]
          ghcb_version int16[0:2]
          pad1 const[0, int16]
          pad2 array[const[0, int32], 8]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_init 6fe6d923
      - kind: declare
        name: kvm_sev_cmd$init2
        value: |-
          kvm_sev_cmd$init2 {
          id const[KVM_SEV_INIT2, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_init]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl ed6f5277
      - kind: declare
        name: kvm_sev_policies
        value: kvm_sev_policies = 0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x20
        why: the bits of an SEV guest policy
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_start 90203db0
      - kind: declare
        name: kvm_sev_launch_start
        value: |-
          kvm_sev_launch_start {
          handle int32[0:3]
          policy flags[kvm_sev_policies, int32]
          dh_uaddr ptr64[in, array[int8], opt]
          dh_len bytesize[dh_uaddr, int32]
          pad0 const[0, int32]
          session_uaddr ptr64[in, array[int8], opt]
          session_len bytesize[session_uaddr, int32]
          pad1 const[0, int32]
          }
        why: two optional blobs; handle zero makes a new context
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_start 545dbf4f
      - kind: declare
        name: kvm_sev_cmd$launch_start
        value: |-
          kvm_sev_cmd$launch_start {
          id const[KVM_SEV_LAUNCH_START, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_launch_start]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl febbc502
      - kind: declare
        name: kvm_sev_launch_update_data
        value: |-
          kvm_sev_launch_update_data {
          uaddr vma64
          len bytesize[uaddr, int32]
          pad0 const[0, int32]
          }
        why: a range of user memory
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_update_data 03077dba
      - kind: declare
        name: kvm_sev_cmd$launch_update
        value: |-
          kvm_sev_cmd$launch_update {
          id const[KVM_SEV_LAUNCH_UPDATE_DATA, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_launch_update_data]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl a9ae697b
      - kind: declare
        name: kvm_sev_launch_secret
        value: |-
          kvm_sev_launch_secret {
          hdr_uaddr ptr64[in, array[int8]]
          hdr_len bytesize[hdr_uaddr, int32]
          pad0 const[0, int32]
          guest_uaddr ptr64[out, array[int8]]
          guest_len bytesize[guest_uaddr, int32]
          pad1 const[0, int32]
          trans_uaddr ptr64[in, array[int8]]
          trans_len bytesize[trans_uaddr, int32]
          pad2 const[0, int32]
          }
        why: three buffers with their sizes
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_secret a5dc42ff
      - kind: declare
        name: kvm_sev_cmd$launch_secret
        value: |-
          kvm_sev_cmd$launch_secret {
          id const[KVM_SEV_LAUNCH_SECRET, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_launch_secret]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl ae2ee1e6
      - kind: declare
        name: kvm_sev_launch_measure
        value: |-
          kvm_sev_launch_measure {
          uaddr ptr64[out, array[int8], opt]
          len bytesize[uaddr, int32]
          pad0 const[0, int32]
          }
        why: a buffer for the measurement
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_measure 6a262c73
      - kind: declare
        name: kvm_sev_cmd$launch_measure
        value: |-
          kvm_sev_cmd$launch_measure {
          id const[KVM_SEV_LAUNCH_MEASURE, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_launch_measure]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl b863ba25
      - kind: declare
        name: kvm_sev_guest_status
        value: |-
          kvm_sev_guest_status {
          handle const[0, int32]
          policy const[0, int32]
          state const[0, int32]
          }
        why: only filled in
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_guest_status 817ef725
      - kind: declare
        name: kvm_sev_cmd$status
        value: |-
          kvm_sev_cmd$status {
          id const[KVM_SEV_GUEST_STATUS, int32]
          pad0 const[0, int32]
          data ptr64[out, kvm_sev_guest_status]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 8b7910ea
      - kind: declare
        name: kvm_sev_dbg_ids
        value: kvm_sev_dbg_ids = KVM_SEV_DBG_DECRYPT, KVM_SEV_DBG_ENCRYPT
        why: both go to sev_dbg_crypt
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 56026a56
      - kind: declare
        name: kvm_sev_dbg
        value: |-
          kvm_sev_dbg {
          src_uaddr ptr64[in, array[int8]]
          dst_uaddr ptr64[out, array[int8]]
          len bytesize[src_uaddr, int32]
          pad0 const[0, int32]
          }
        why: a source, a destination and a size
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_dbg c372f4a4
      - kind: declare
        name: kvm_sev_cmd$dbg
        value: |-
          kvm_sev_cmd$dbg {
          id flags[kvm_sev_dbg_ids, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_dbg]
          error const[0, int32]
          sev_fd fd
          }
        why: selects these cases
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 348b08d8
      - kind: declare
        name: kvm_sev_attestation_report
        value: |-
          kvm_sev_attestation_report {
          mnonce array[int8, 16]
          uaddr ptr64[out, array[int8], opt]
          len bytesize[uaddr, int32]
          pad0 const[0, int32]
          }
        why: a nonce and a buffer for the report
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_attestation_report b98eba87
      - kind: declare
        name: kvm_sev_cmd$report
        value: |-
          kvm_sev_cmd$report {
          id const[KVM_SEV_GET_ATTESTATION_REPORT, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_attestation_report]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 590476ae
      - kind: declare
        name: kvm_sev_send_start
        value: |-
          kvm_sev_send_start {
          policy flags[kvm_sev_policies, int32]
          pad0 const[0, int32]
          pdh_cert_uaddr ptr64[in, array[int8]]
          pdh_cert_len bytesize[pdh_cert_uaddr, int32]
          pad1 const[0, int32]
          plat_certs_uaddr ptr64[in, array[int8]]
          plat_certs_len bytesize[plat_certs_uaddr, int32]
          pad2 const[0, int32]
          amd_certs_uaddr ptr64[in, array[int8]]
          amd_certs_len bytesize[amd_certs_uaddr, int32]
          pad3 const[0, int32]
          session_uaddr ptr64[out, array[int8], opt]
          session_len bytesize[session_uaddr, int32]
          pad4 const[0, int32]
          }
        why: certificates in, a session out
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_send_start 3d717ac7
      - kind: declare
        name: kvm_sev_cmd$send_start
        value: |-
          kvm_sev_cmd$send_start {
          id const[KVM_SEV_SEND_START, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_send_start]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl b4aea8d5
      - kind: declare
        name: kvm_sev_send_update_data
        value: |-
          kvm_sev_send_update_data {
          hdr_uaddr ptr64[out, array[int8], opt]
          hdr_len bytesize[hdr_uaddr, int32]
          pad0 const[0, int32]
          guest_uaddr ptr64[in, array[int8]]
          guest_len bytesize[guest_uaddr, int32]
          pad1 const[0, int32]
          trans_uaddr ptr64[out, array[int8], opt]
          trans_len bytesize[trans_uaddr, int32]
          pad2 const[0, int32]
          }
        why: three buffers with their sizes
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_send_update_data 7df36c8d
      - kind: declare
        name: kvm_sev_cmd$send_update
        value: |-
          kvm_sev_cmd$send_update {
          id const[KVM_SEV_SEND_UPDATE_DATA, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_send_update_data]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl ddfd59ab
      - kind: declare
        name: kvm_sev_receive_start
        value: |-
          kvm_sev_receive_start {
          handle int32[0:3]
          policy flags[kvm_sev_policies, int32]
          pdh_uaddr ptr64[in, array[int8]]
          pdh_len bytesize[pdh_uaddr, int32]
          pad0 const[0, int32]
          session_uaddr ptr64[in, array[int8]]
          session_len bytesize[session_uaddr, int32]
          pad1 const[0, int32]
          }
        why: two blobs; handle zero makes a new context
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_receive_start 4e4c5afe
      - kind: declare
        name: kvm_sev_cmd$receive_start
        value: |-
          kvm_sev_cmd$receive_start {
          id const[KVM_SEV_RECEIVE_START, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_receive_start]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 06cb84e9
      - kind: declare
        name: kvm_sev_receive_update_data
        value: |-
          kvm_sev_receive_update_data {
          hdr_uaddr ptr64[in, array[int8]]
          hdr_len bytesize[hdr_uaddr, int32]
          pad0 const[0, int32]
          guest_uaddr ptr64[out, array[int8]]
          guest_len bytesize[guest_uaddr, int32]
          pad1 const[0, int32]
          trans_uaddr ptr64[in, array[int8]]
          trans_len bytesize[trans_uaddr, int32]
          pad2 const[0, int32]
          }
        why: three buffers with their sizes
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_receive_update_data cbb1e399
      - kind: declare
        name: kvm_sev_cmd$receive_update
        value: |-
          kvm_sev_cmd$receive_update {
          id const[KVM_SEV_RECEIVE_UPDATE_DATA, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_receive_update_data]
          error const[0, int32]
          sev_fd fd
          }
        why: selects this case
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 60567137
      - kind: declare
        name: kvm_sev_cmds
        value: |-
          kvm_sev_cmds [
          init2 kvm_sev_cmd$init2
          launch_start kvm_sev_cmd$launch_start
          launch_update kvm_sev_cmd$launch_update
          launch_secret kvm_sev_cmd$launch_secret
          launch_measure kvm_sev_cmd$launch_measure
          status kvm_sev_cmd$status
          dbg kvm_sev_cmd$dbg
          report kvm_sev_cmd$report
          send_start kvm_sev_cmd$send_start
          send_update kvm_sev_cmd$send_update
          receive_start kvm_sev_cmd$receive_start
          receive_update kvm_sev_cmd$receive_update
          snp_start kvm_sev_cmd$snp_start
          snp_update kvm_sev_cmd$snp_update
          snp_finish kvm_sev_cmd$snp_finish
          any kvm_sev_cmd
          ]
        why: id decides; now with the SNP commands
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 973a0c16
      - kind: set
        name: ioctl$KVM_MEMORY_ENCRYPT_OP
        value: ptr[inout, kvm_sev_cmds, opt]
        why: copied in and back; null only probes
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 67afd6f6
      - kind: declare
        name: kvm_snp_policies
        value: kvm_snp_policies = 0x30000, 0x30001, 0x30100, 0x30133, 0xb0000, 0xb0100
        why: bits 16 and 17 must be set; debug and the API version may be
        code: arch/x86/kvm/svm/sev.c snp_launch_start a4e6aa86
      - kind: declare
        name: kvm_sev_snp_launch_start
        value: |-
          kvm_sev_snp_launch_start {
          policy flags[kvm_snp_policies, int64]
          gosvw array[int8, 16]
          flags const[0, int16]
          pad0 array[const[0, int8], 6]
          pad1 array[const[0, int64], 4]
          }
        why: the layout; flags must be zero
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_start abcb74e3
      - kind: declare
        name: kvm_sev_cmd$snp_start
        value: |-
          kvm_sev_cmd$snp_start {
          id const[KVM_SEV_SNP_LAUNCH_START, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_snp_launch_start]
          error const[0, int32]
          sev_fd fd
          }
        why: data is copied in
        code: arch/x86/kvm/svm/sev.c snp_launch_start fa281b0a
      - kind: declare
        name: kvm_snp_page_types
        value: kvm_snp_page_types = KVM_SEV_SNP_PAGE_TYPE_NORMAL, KVM_SEV_SNP_PAGE_TYPE_ZERO, KVM_SEV_SNP_PAGE_TYPE_UNMEASURED, KVM_SEV_SNP_PAGE_TYPE_SECRETS, KVM_SEV_SNP_PAGE_TYPE_CPUID
        why: the accepted types
        code: arch/x86/kvm/svm/sev.c snp_launch_update 669d3563
      - kind: declare
        name: kvm_snp_gfns
        value: kvm_snp_gfns = 0, 1, 2, 3, 4, 0x10, 0x100
        why: a frame in a memory slot
        code: arch/x86/kvm/svm/sev.c snp_launch_update d2ccca53
      - kind: declare
        name: kvm_sev_snp_launch_update
        value: |-
          kvm_sev_snp_launch_update {
          gfn_start flags[kvm_snp_gfns, int64]
          uaddr vma64
          len bytesize[uaddr, int64]
          type flags[kvm_snp_page_types, int8]
          pad0 const[0, int8]
          flags const[0, int16]
          pad1 const[0, int32]
          pad2 array[const[0, int64], 4]
          }
        why: whole pages of user memory; flags must be zero
        code: arch/x86/kvm/svm/sev.c snp_launch_update 48800631
      - kind: declare
        name: kvm_sev_cmd$snp_update
        value: |-
          kvm_sev_cmd$snp_update {
          id const[KVM_SEV_SNP_LAUNCH_UPDATE, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_snp_launch_update]
          error const[0, int32]
          sev_fd fd
          }
        why: data is copied in and back
        code: arch/x86/kvm/svm/sev.c snp_launch_update e5cec047
      - kind: declare
        name: kvm_sev_snp_launch_finish
        value: |-
          kvm_sev_snp_launch_finish {
          id_block_uaddr ptr64[in, array[int8, 96]]
          id_auth_uaddr ptr64[in, array[int8, 4096]]
          id_block_en bool8
          auth_key_en bool8
          vcek_disabled bool8
          host_data array[int8, 32]
          pad0 array[const[0, int8], 3]
          flags const[0, int16]
          pad1 array[const[0, int64], 4]
          }
        why: two blobs of fixed size and three switches; flags must be zero
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_finish 425889d6
      - kind: declare
        name: kvm_sev_cmd$snp_finish
        value: |-
          kvm_sev_cmd$snp_finish {
          id const[KVM_SEV_SNP_LAUNCH_FINISH, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_snp_launch_finish]
          error const[0, int32]
          sev_fd fd
          }
        why: data is copied in
        code: arch/x86/kvm/svm/sev.c snp_launch_finish fa281b0a
  - by: model
    model: recorded
    stage: types
    paper: true
    about: [ioctl$KVM_HYPERV_EVENTFD, ioctl$KVM_SET_PMU_EVENT_FILTER, ioctl$KVM_X86_SET_MSR_FILTER]
    layout: e3b0c442
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/mm/dump_pagetables.c, arch/x86/kvm/hyperv.c, arch/x86/kvm/pmu.c]
    statements:
      - kind: declare
        name: kvm_hyperv_conn_ids
        value: kvm_hyperv_conn_ids = 0, 1, 2, 3, 4, 0xffffff
        why: a 24-bit id that is looked up to deassign
        code: arch/x86/kvm/hyperv.c kvm_vm_ioctl_hv_eventfd 16a2b876
      - kind: declare
        name: kvm_hyperv_eventfd_flags
        value: kvm_hyperv_eventfd_flags = 0, KVM_HYPERV_EVENTFD_DEASSIGN
        why: assign or deassign
        code: arch/x86/kvm/hyperv.c kvm_vm_ioctl_hv_eventfd 2adeadb4
      - kind: declare
        name: kvm_hyperv_eventfd
        value: |-
          kvm_hyperv_eventfd {
          conn_id flags[kvm_hyperv_conn_ids, int32]
          fd fd_event
          flags flags[kvm_hyperv_eventfd_flags, int32]
          padding array[const[0, int32], 3]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_hyperv_eventfd 5222002e
      - kind: set
        name: ioctl$KVM_HYPERV_EVENTFD
        value: ptr[in, kvm_hyperv_eventfd]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl b1efc179
      - kind: declare
        name: kvm_pmu_event_actions
        value: kvm_pmu_event_actions = KVM_PMU_EVENT_ALLOW, KVM_PMU_EVENT_DENY
        why: all others are refused
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter 301336e4
      - kind: declare
        name: kvm_pmu_event_flags
        value: kvm_pmu_event_flags = 0, KVM_PMU_EVENT_FLAG_MASKED_EVENTS
        why: the only valid flag
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter 4e9c474c
      - kind: declare
        name: kvm_pmu_fixed_counters
        value: kvm_pmu_fixed_counters = 0, 1, 2, 4, 8
        why: one bit for each fixed counter
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter d0cc8939
      - kind: declare
        name: kvm_pmu_masked_event
        value: |-
          kvm_pmu_masked_event {
          select_low int64:8
          umask_match int64:8
          unused0 const[0, int64:16]
          select_high int64:4
          unused1 const[0, int64:19]
          exclude int64:1
          umask_mask int64:8
          }
        why: the bits of a masked event
        code: arch/x86/include/uapi/asm/kvm.h - e649d54b
      - kind: declare
        name: kvm_pmu_plain_events
        value: kvm_pmu_plain_events = 0x3c, 0xc0, 0x13c, 0x4f2e, 0x412e, 0xc4, 0xc5, 0x76, 0xc2, 0xc3
        why: event select and umask of common events
        code: arch/x86/include/uapi/asm/kvm.h - 9a7451e7
      - kind: declare
        name: kvm_pmu_filter_event
        value: |-
          kvm_pmu_filter_event [
          plain flags[kvm_pmu_plain_events, int64]
          masked kvm_pmu_masked_event
          ]
        why: an event is a u64 of either format
        code: arch/x86/include/uapi/asm/kvm.h kvm_pmu_event_filter 95a9b56e
      - kind: declare
        name: kvm_pmu_event_filter
        value: |-
          kvm_pmu_event_filter {
          action flags[kvm_pmu_event_actions, int32]
          nevents len[events, int32]
          fixed_counter_bitmap flags[kvm_pmu_fixed_counters, int32]
          flags flags[kvm_pmu_event_flags, int32]
          pad array[const[0, int32], 4]
          events array[kvm_pmu_filter_event]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_pmu_event_filter 42f11cb3
      - kind: set
        name: ioctl$KVM_SET_PMU_EVENT_FILTER
        value: ptr[in, kvm_pmu_event_filter]
        why: the header and then the events are copied in
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter fd57663b
      - kind: declare
        name: kvm_msr_filter_range_flags
        value: kvm_msr_filter_range_flags = KVM_MSR_FILTER_READ, KVM_MSR_FILTER_WRITE
        why: the valid flags of a range
        code: arch/x86/include/uapi/asm/kvm.h KVM_MSR_FILTER_RANGE_VALID_MASK 9d6f06d0
      - kind: declare
        name: kvm_msr_filter_bases
        value: kvm_msr_filter_bases = 0, 0x10, 0x174, 0x200, 0x400, 0x480, 0x800, 0x40000000, 0x4b564d00, 0xc0000000, 0xc0000080, 0xc0010000
        why: where blocks of MSRs start
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_filter_range 87a2fece
      - kind: declare
        name: kvm_msr_filter_range
        value: |-
          kvm_msr_filter_range {
          flags flags[kvm_msr_filter_range_flags, int32]
          nmsrs int32[0:12288]
          base flags[kvm_msr_filter_bases, int32]
          bitmap ptr[in, array[int8, 1536]]
          }
        why: the layout; nmsrs counts bits, in at most 0x600 bytes
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_filter_range 6bb408f7
      - kind: declare
        name: kvm_msr_filter_flags
        value: kvm_msr_filter_flags = 0, KVM_MSR_FILTER_DEFAULT_DENY
        why: allow or deny by default
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_msr_filter b94b2e04
      - kind: declare
        name: kvm_msr_filter
        value: |-
          kvm_msr_filter {
          flags flags[kvm_msr_filter_flags, int32]
          ranges array[kvm_msr_filter_range, 16]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_filter 17fc521f
      - kind: set
        name: ioctl$KVM_X86_SET_MSR_FILTER
        value: ptr[in, kvm_msr_filter]
        why: copied in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 565444df
  - by: model
    model: recorded
    stage: dependencies
    paper: true
    about: [ioctl$KVM_GET_API_VERSION, ioctl$KVM_CREATE_VM, ioctl$KVM_CHECK_EXTENSION, ioctl$KVM_GET_VCPU_MMAP_SIZE, ioctl$KVM_GET_MSR_INDEX_LIST, ioctl$KVM_GET_SUPPORTED_CPUID, ioctl$KVM_GET_EMULATED_CPUID, ioctl$KVM_X86_GET_MCE_CAP_SUPPORTED, ioctl$KVM_GET_MSR_FEATURE_INDEX_LIST, ioctl$KVM_GET_MSRS, ioctl$KVM_GET_SUPPORTED_HV_CPUID, ioctl$KVM_GET_DEVICE_ATTR, ioctl$KVM_HAS_DEVICE_ATTR, ioctl$KVM_SET_DEVICE_ATTR, ioctl$KVM_GET_DEVICE_ATTR_kvm_device, ioctl$KVM_HAS_DEVICE_ATTR_kvm_device, ioctl$KVM_RUN, ioctl$KVM_GET_REGS, ioctl$KVM_SET_REGS, ioctl$KVM_GET_SREGS, ioctl$KVM_SET_SREGS, ioctl$KVM_GET_MP_STATE, ioctl$KVM_SET_MP_STATE, ioctl$KVM_TRANSLATE, ioctl$KVM_SET_GUEST_DEBUG, ioctl$KVM_SET_SIGNAL_MASK, ioctl$KVM_GET_FPU, ioctl$KVM_SET_FPU, ioctl$KVM_GET_STATS_FD, ioctl$KVM_PRE_FAULT_MEMORY, ioctl$KVM_GET_LAPIC, ioctl$KVM_SET_LAPIC, ioctl$KVM_INTERRUPT, ioctl$KVM_NMI, ioctl$KVM_SMI, ioctl$KVM_SET_CPUID, ioctl$KVM_SET_CPUID2, ioctl$KVM_GET_CPUID2, ioctl$KVM_GET_MSRS_kvm_vcpu, ioctl$KVM_SET_MSRS, ioctl$KVM_TPR_ACCESS_REPORTING, ioctl$KVM_SET_VAPIC_ADDR, ioctl$KVM_X86_SETUP_MCE, ioctl$KVM_X86_SET_MCE, ioctl$KVM_GET_VCPU_EVENTS, ioctl$KVM_SET_VCPU_EVENTS, ioctl$KVM_GET_DEBUGREGS, ioctl$KVM_SET_DEBUGREGS, ioctl$KVM_GET_XSAVE, ioctl$KVM_SET_XSAVE, ioctl$KVM_GET_XSAVE2, ioctl$KVM_GET_XCRS, ioctl$KVM_SET_XCRS, ioctl$KVM_SET_TSC_KHZ, ioctl$KVM_GET_TSC_KHZ, ioctl$KVM_KVMCLOCK_CTRL, ioctl$KVM_ENABLE_CAP, ioctl$KVM_GET_NESTED_STATE, ioctl$KVM_SET_NESTED_STATE, ioctl$KVM_GET_SUPPORTED_HV_CPUID_kvm_vcpu, ioctl$KVM_XEN_VCPU_GET_ATTR, ioctl$KVM_XEN_VCPU_SET_ATTR, ioctl$KVM_GET_SREGS2, ioctl$KVM_SET_SREGS2, ioctl$KVM_HAS_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_GET_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_SET_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_CREATE_VCPU, ioctl$KVM_ENABLE_CAP_kvm_vm, ioctl$KVM_SET_USER_MEMORY_REGION2, ioctl$KVM_SET_USER_MEMORY_REGION, ioctl$KVM_GET_DIRTY_LOG, ioctl$KVM_CLEAR_DIRTY_LOG, ioctl$KVM_REGISTER_COALESCED_MMIO, ioctl$KVM_UNREGISTER_COALESCED_MMIO, ioctl$KVM_IRQFD, ioctl$KVM_IOEVENTFD, ioctl$KVM_SIGNAL_MSI, ioctl$KVM_IRQ_LINE_STATUS, ioctl$KVM_IRQ_LINE, ioctl$KVM_SET_GSI_ROUTING, ioctl$KVM_SET_MEMORY_ATTRIBUTES, ioctl$KVM_CREATE_DEVICE, ioctl$KVM_CHECK_EXTENSION_kvm_vm, ioctl$KVM_RESET_DIRTY_RINGS, ioctl$KVM_GET_STATS_FD_kvm_vm, ioctl$KVM_CREATE_GUEST_MEMFD, ioctl$KVM_SET_TSS_ADDR, ioctl$KVM_SET_IDENTITY_MAP_ADDR, ioctl$KVM_SET_NR_MMU_PAGES, ioctl$KVM_CREATE_IRQCHIP, ioctl$KVM_CREATE_PIT, ioctl$KVM_CREATE_PIT2, ioctl$KVM_GET_IRQCHIP, ioctl$KVM_SET_IRQCHIP, ioctl$KVM_GET_PIT, ioctl$KVM_SET_PIT, ioctl$KVM_GET_PIT2, ioctl$KVM_SET_PIT2, ioctl$KVM_REINJECT_CONTROL, ioctl$KVM_SET_BOOT_CPU_ID, ioctl$KVM_XEN_HVM_CONFIG, ioctl$KVM_XEN_HVM_GET_ATTR, ioctl$KVM_XEN_HVM_SET_ATTR, ioctl$KVM_XEN_HVM_EVTCHN_SEND, ioctl$KVM_SET_CLOCK, ioctl$KVM_GET_CLOCK, ioctl$KVM_SET_TSC_KHZ_kvm_vm, ioctl$KVM_GET_TSC_KHZ_kvm_vm, ioctl$KVM_MEMORY_ENCRYPT_OP, ioctl$KVM_MEMORY_ENCRYPT_REG_REGION, ioctl$KVM_MEMORY_ENCRYPT_UNREG_REGION, ioctl$KVM_HYPERV_EVENTFD, ioctl$KVM_SET_PMU_EVENT_FILTER, ioctl$KVM_X86_SET_MSR_FILTER]
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, virt/kvm/vfio.c, virt/kvm/guest_memfd.c]
    statements:
      - kind: set
        name: ioctl$KVM_CREATE_VM.result
        value: fd_kvm_vm
        why: makes the descriptor with kvm_vm_fops
        code: virt/kvm/kvm_main.c kvm_dev_ioctl_create_vm 58ebeda8
      - kind: set
        name: ioctl$KVM_CREATE_VCPU.result
        value: fd_kvm_vcpu
        why: makes the vCPU descriptor
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_create_vcpu 007b5680
      - kind: set
        name: ioctl$KVM_GET_STATS_FD.result
        value: fd_kvm_vcpu_stats
        why: makes the descriptor with kvm_vcpu_stats_fops
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl_get_stats_fd 9aa79d02
      - kind: set
        name: ioctl$KVM_GET_STATS_FD_kvm_vm.result
        value: fd_kvm_vm_stats
        why: makes the descriptor with kvm_vm_stats_fops
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_get_stats_fd d5fec856
      - kind: set
        name: kvm_create_device.fd
        value: fd_kvm_device (out)
        why: gives out the descriptor made with kvm_device_fops
        code: virt/kvm/kvm_main.c kvm_ioctl_create_device 1419b7b0
      - kind: declare
        name: kvm_guest_memfd
        value: resource kvm_guest_memfd[fd]
        why: a guest memory file's descriptor
        code: virt/kvm/guest_memfd.c kvm_gmem_create 0b9a75f3
      - kind: set
        name: ioctl$KVM_CREATE_GUEST_MEMFD.result
        value: kvm_guest_memfd
        why: returns the new guest memory file
        code: virt/kvm/guest_memfd.c kvm_gmem_create 0b9a75f3
      - kind: set
        name: kvm_userspace_memory_region2.guest_memfd
        value: kvm_guest_memfd (in)
        why: the guest memory file that backs the slot
        code: include/uapi/linux/kvm.h kvm_userspace_memory_region2 0810901e
