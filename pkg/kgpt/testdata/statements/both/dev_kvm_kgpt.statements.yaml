# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.
version: 1
sections:
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_CREATE_VM, ioctl$KVM_GET_MSR_INDEX_LIST, ioctl$KVM_GET_MSR_FEATURE_INDEX_LIST]
    layout: ab652991
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c]
    statements:
      - kind: declare
        name: kvm_vm_types
        value: kvm_vm_types = KVM_X86_DEFAULT_VM, KVM_X86_SW_PROTECTED_VM, KVM_X86_SEV_VM, KVM_X86_SEV_ES_VM, KVM_X86_SNP_VM
        why: the x86 VM types
        code: arch/x86/kvm/x86.c kvm_arch_init_vm 17023f5b
      - kind: set
        name: ioctl$KVM_CREATE_VM
        value: flags[kvm_vm_types]
        why: must be a supported VM type
        code: arch/x86/kvm/x86.c kvm_arch_init_vm b8354b88
      - kind: set
        name: kvm_msr_list.nmsrs
        value: len[indices, int32]
        why: how many indices there is room for
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 59182434
      - kind: set
        name: kvm_msr_list.indices
        value: array[const[0, int32], 0:512]
        why: only filled in, and must hold the whole list
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 7ef16506
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_GET_SUPPORTED_CPUID, ioctl$KVM_GET_EMULATED_CPUID, ioctl$KVM_GET_SUPPORTED_HV_CPUID, ioctl$KVM_SET_CPUID2, ioctl$KVM_GET_CPUID2, ioctl$KVM_GET_SUPPORTED_HV_CPUID_kvm_vcpu, ioctl$KVM_GET_MSRS, ioctl$KVM_GET_MSRS_kvm_vcpu, ioctl$KVM_SET_MSRS]
    layout: a2608186
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/cpuid.c]
    statements:
      - kind: declare
        name: kvm_cpuid_leaves
        value: kvm_cpuid_leaves = 0, 1, 2, 4, 6, 7, 0xa, 0xb, 0xd, 0xf, 0x10, 0x12, 0x14, 0x1d, 0x1e, 0x1f, 0x24, 0x40000000, 0x40000001, 0x40000002, 0x40000003, 0x40000004, 0x4000000a, 0x40000080, 0x40000081, 0x40000082, 0x40000100, 0x40000101, 0x40000103, 0x80000000, 0x80000001, 0x80000007, 0x80000008, 0x8000000a, 0x8000001f, 0x80000021, 0x80000022, 0xc0000000, 0xc0000001
        why: entries are looked up by CPUID leaf
        code: arch/x86/kvm/cpuid.c cpuid_entry2_find b60d0591
      - kind: set
        name: kvm_cpuid_entry2.function
        value: flags[kvm_cpuid_leaves, int32]
        why: the CPUID leaf
        code: arch/x86/kvm/cpuid.c cpuid_entry2_find b60d0591
      - kind: set
        name: kvm_cpuid_entry2.index
        value: int32[0:3]
        why: the subleaf; lookups use small ones
        code: arch/x86/kvm/cpuid.c cpuid_entry2_find 756f1b2d
      - kind: declare
        name: kvm_cpuid_hypervisor_bases
        value: kvm_cpuid_hypervisor_bases = 0x40000000, 0x40000100
        why: where signatures are searched
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 9644ece2
      - kind: set
        name: kvm_cpuid_entry2$kvm.function
        value: flags[kvm_cpuid_hypervisor_bases, int32]
        why: a hypervisor base leaf
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid dc4843e9
      - kind: set
        name: kvm_cpuid_entry2$kvm.eax
        value: int32[0x40000000:0x400001ff]
        why: the highest leaf
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 19d4c509
      - kind: set
        name: kvm_cpuid_entry2$kvm.ebx
        value: const[0x4b4d564b, int32]
        why: KVMK of KVM_SIGNATURE
        code: arch/x86/kvm/cpuid.c __kvm_update_cpuid_runtime cb5cebf6
      - kind: set
        name: kvm_cpuid_entry2$kvm.ecx
        value: const[0x564b4d56, int32]
        why: VMKV of KVM_SIGNATURE
        code: arch/x86/kvm/cpuid.c __kvm_update_cpuid_runtime cb5cebf6
      - kind: set
        name: kvm_cpuid_entry2$kvm.edx
        value: const[0x4d, int32]
        why: the end of KVM_SIGNATURE
        code: arch/x86/kvm/cpuid.c __kvm_update_cpuid_runtime cb5cebf6
      - kind: set
        name: kvm_cpuid_entry2$xen.function
        value: flags[kvm_cpuid_hypervisor_bases, int32]
        why: a hypervisor base leaf
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid dc4843e9
      - kind: set
        name: kvm_cpuid_entry2$xen.eax
        value: int32[0x40000000:0x400001ff]
        why: the highest leaf
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 19d4c509
      - kind: set
        name: kvm_cpuid_entry2$xen.ebx
        value: const[0x566e6558, int32]
        why: XenV of XEN_SIGNATURE
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid d9d133d5
      - kind: set
        name: kvm_cpuid_entry2$xen.ecx
        value: const[0x65584d4d, int32]
        why: MMXe of XEN_SIGNATURE
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid d9d133d5
      - kind: set
        name: kvm_cpuid_entry2$xen.edx
        value: const[0x4d4d566e, int32]
        why: nVMM of XEN_SIGNATURE
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid d9d133d5
      - kind: set
        name: kvm_cpuid_entry2$hyperv.function
        value: const[HYPERV_CPUID_INTERFACE, int32]
        why: the Hyper-V interface leaf
        code: arch/x86/kvm/cpuid.c kvm_cpuid_has_hyperv bb703865
      - kind: set
        name: kvm_cpuid_entry2$hyperv.eax
        value: const[HYPERV_CPUID_SIGNATURE_EAX, int32]
        why: turns Hyper-V on
        code: arch/x86/kvm/cpuid.c kvm_cpuid_has_hyperv bd6397cb
      - kind: declare
        name: kvm_cpuid_address_widths
        value: kvm_cpuid_address_widths = 0, 0x24, 0x3024, 0x3028, 0x302e, 0x3030, 0x3034, 0x392e, 0x3934
        why: virtual width 0, 48 or 57, above the physical width
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 398833ce
      - kind: set
        name: kvm_cpuid_entry2$widths.function
        value: const[0x80000008, int32]
        why: the address size leaf
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 8fae1a0f
      - kind: set
        name: kvm_cpuid_entry2$widths.eax
        value: flags[kvm_cpuid_address_widths, int32]
        why: other widths are refused
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 398833ce
      - kind: declare
        name: kvm_cpuid_entries
        value: |-
          kvm_cpuid_entries [
          kvm kvm_cpuid_entry2$kvm
          xen kvm_cpuid_entry2$xen
          hyperv kvm_cpuid_entry2$hyperv
          widths kvm_cpuid_entry2$widths
          any kvm_cpuid_entry2
          ]
        why: function decides
        code: arch/x86/kvm/cpuid.c cpuid_entry2_find b60d0591
      - kind: set
        name: kvm_cpuid2$set.entries
        value: array[kvm_cpuid_entries]
        why: the entries are read
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid2 c0bf995a
      - kind: set
        name: ioctl$KVM_SET_CPUID2
        value: ptr[in, kvm_cpuid2$set]
        why: installs the entries
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl f90f017e
      - kind: set
        name: kvm_cpuid_entry2$out.function
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid eccbc7c7
      - kind: set
        name: kvm_cpuid_entry2$out.index
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid eccbc7c7
      - kind: set
        name: kvm_cpuid_entry2$out.eax
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid eccbc7c7
      - kind: set
        name: kvm_cpuid_entry2$out.ebx
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid eccbc7c7
      - kind: set
        name: kvm_cpuid_entry2$out.ecx
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid eccbc7c7
      - kind: set
        name: kvm_cpuid_entry2$out.edx
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid eccbc7c7
      - kind: set
        name: kvm_cpuid2$get.entries
        value: array[kvm_cpuid_entry2$out, 0:128]
        why: room for the answer, which has dozens of entries
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid ed4dd912
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_CPUID
        value: ptr[inout, kvm_cpuid2$get]
        why: the entries are output
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 2df9b518
      - kind: set
        name: ioctl$KVM_GET_EMULATED_CPUID
        value: ptr[inout, kvm_cpuid2$get]
        why: the entries are output
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 2df9b518
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_HV_CPUID
        value: ptr[inout, kvm_cpuid2$get]
        why: the entries are output
        code: arch/x86/kvm/x86.c kvm_ioctl_get_supported_hv_cpuid 841524fe
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_HV_CPUID_kvm_vcpu
        value: ptr[inout, kvm_cpuid2$get]
        why: the entries are output
        code: arch/x86/kvm/x86.c kvm_ioctl_get_supported_hv_cpuid 841524fe
      - kind: set
        name: ioctl$KVM_GET_CPUID2
        value: ptr[inout, kvm_cpuid2$get]
        why: the entries are output
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl ef62e01c
      - kind: declare
        name: kvm_msr_numbers
        value: kvm_msr_numbers = 0x10, 0x11, 0x12, 0x17, 0x1b, 0x34, 0x3a, 0x3b, 0x48, 0x49, 0x9e, 0xc1, 0xc2, 0xce, 0xe1, 0xfe, 0x10b, 0x122, 0x140, 0x174, 0x179, 0x17a, 0x17b, 0x186, 0x187, 0x1a0, 0x1c4, 0x1c5, 0x1d9, 0x1fc, 0x200, 0x201, 0x250, 0x277, 0x280, 0x2ff, 0x309, 0x38d, 0x38e, 0x38f, 0x390, 0x3f1, 0x400, 0x401, 0x4d0, 0x570, 0x600, 0x6e0, 0xd90, 0xda0, 0xc0000080, 0xc0000081, 0xc0000084, 0xc0000104, 0xc0010000, 0xc0010004, 0xc0010015, 0xc0010114, 0xc0010117, 0xc001011f, 0xc0010140, 0xc0010141, 0xc0010200, 0xc0010201
        why: architectural MSRs, handled by vendor and common code
        code: arch/x86/kvm/x86.c __kvm_set_msr b3ccc8fe
      - kind: declare
        name: kvm_msr_selector
        value: |-
          kvm_msr_selector [
          arch flags[kvm_msr_numbers, int32]
          vmx int32[0x480:0x492]
          x2apic int32[0x800:0x83f]
          hyperv int32[0x40000000:0x40000118]
          kvm int32[0x4b564d00:0x4b564d08]
          ]
        why: the groups of MSRs that are passed on
        code: arch/x86/kvm/x86.c __kvm_set_msr b3ccc8fe
      - kind: declare
        name: kvm_other_msr
        value: |-
          kvm_other_msr {
          index kvm_msr_selector
          reserved const[0, int32]
          data int64
          }
        why: an entry for an MSR that is not in the listed set
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_entry 7c9868c7
      - kind: declare
        name: kvm_msr_entries
        value: |-
          kvm_msr_entries [
          other kvm_other_msr
          any kvm_msr_entry
          ]
        why: index decides
        code: arch/x86/kvm/x86.c __msr_io 9d3fc92e
      - kind: set
        name: kvm_msrs.entries
        value: array[kvm_msr_entries]
        why: any MSR can be read or written
        code: arch/x86/kvm/x86.c __msr_io 9d3fc92e
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_GET_DEVICE_ATTR, ioctl$KVM_HAS_DEVICE_ATTR, ioctl$KVM_SET_DEVICE_ATTR, ioctl$KVM_GET_DEVICE_ATTR_kvm_device, ioctl$KVM_HAS_DEVICE_ATTR_kvm_device, ioctl$KVM_HAS_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_GET_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_SET_DEVICE_ATTR_kvm_vcpu]
    layout: ac6fe7fe
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c]
    statements:
      - kind: set
        name: kvm_device_attr.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: set
        name: kvm_device_attr_has.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: set
        name: kvm_device_attr_set.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: declare
        name: kvm_system_attr_groups
        value: kvm_system_attr_groups = KVM_X86_GRP_SYSTEM, KVM_X86_GRP_SEV
        why: the groups of /dev/kvm's own attributes on x86
        code: arch/x86/kvm/x86.c kvm_x86_dev_get_attr 9189905b
      - kind: set
        name: kvm_device_attr.group
        value: flags[kvm_system_attr_groups, int32]
        why: selects the group of attributes
        code: include/uapi/linux/kvm.h kvm_device_attr 23565ee9
      - kind: declare
        name: kvm_vfio_file_attrs
        value: kvm_vfio_file_attrs = KVM_DEV_VFIO_FILE_ADD, KVM_DEV_VFIO_FILE_DEL, KVM_DEV_VFIO_GROUP_SET_SPAPR_TCE
        why: the attributes of the VFIO device
        code: include/uapi/linux/kvm.h KVM_DEV_VFIO_FILE_ADD 7135be13
      - kind: declare
        name: kvm_device_attr$vfio
        value: |-
          kvm_device_attr$vfio {
          flags const[0, int32]
          group const[KVM_DEV_VFIO_FILE, int32]
          attr flags[kvm_vfio_file_attrs, int64]
          addr ptr64[in, fd]
          }
        why: VFIO, the only device type on x86, takes a file's descriptor
        code: include/uapi/linux/kvm.h KVM_DEV_VFIO_FILE 058018ae
      - kind: set
        name: ioctl$KVM_SET_DEVICE_ATTR
        value: ptr[in, kvm_device_attr$vfio]
        why: goes to the device's set_attr
        code: virt/kvm/kvm_main.c kvm_device_ioctl 2b176371
      - kind: set
        name: ioctl$KVM_HAS_DEVICE_ATTR_kvm_device
        value: ptr[in, kvm_device_attr$vfio]
        why: goes to the device's has_attr
        code: virt/kvm/kvm_main.c kvm_device_ioctl d55ed383
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_SET_REGS, ioctl$KVM_SET_SREGS, ioctl$KVM_SET_SREGS2, ioctl$KVM_TRANSLATE, ioctl$KVM_SET_GUEST_DEBUG, ioctl$KVM_SET_SIGNAL_MASK, ioctl$KVM_SET_FPU, ioctl$KVM_PRE_FAULT_MEMORY, ioctl$KVM_SET_LAPIC]
    layout: ce0c6ed1
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/regs.c, arch/x86/kvm/x86.c, arch/x86/kvm/lapic.c]
    statements:
      - kind: declare
        name: kvm_guest_addresses
        value: kvm_guest_addresses = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x8000, 0x10000, 0x100000, 0xfec00000, 0xfee00000, 0xffff0000
        why: page-aligned addresses where guest memory is likely to be
        code: virt/kvm/kvm_main.c kvm_vcpu_pre_fault_memory db56e91c
      - kind: declare
        name: kvm_rip_values
        value: kvm_rip_values = 0, 1, 0x1000, 0x2000, 0x3000, 0x4000, 0x8000, 0xfff0, 0x10000, 0x100000
        why: guest addresses and the reset vector
        code: arch/x86/kvm/regs.c __set_sregs_common dc40f69a
      - kind: declare
        name: kvm_rflags
        value: kvm_rflags = X86_EFLAGS_CF, X86_EFLAGS_FIXED, X86_EFLAGS_PF, X86_EFLAGS_AF, X86_EFLAGS_ZF, X86_EFLAGS_SF, X86_EFLAGS_TF, X86_EFLAGS_IF, X86_EFLAGS_DF, X86_EFLAGS_OF, X86_EFLAGS_IOPL, X86_EFLAGS_NT, X86_EFLAGS_RF, X86_EFLAGS_VM, X86_EFLAGS_AC, X86_EFLAGS_VIF, X86_EFLAGS_VIP, X86_EFLAGS_ID
        why: the bits of RFLAGS
        code: arch/x86/kvm/regs.c __set_regs 03a720bf
      - kind: set
        name: kvm_regs.rip
        value: flags[kvm_rip_values, int64]
        why: where the guest runs
        code: arch/x86/kvm/regs.c __set_regs caf2ef65
      - kind: set
        name: kvm_regs.rsp
        value: flags[kvm_guest_addresses, int64]
        why: the guest's stack
        code: arch/x86/kvm/regs.c __set_regs 1f676535
      - kind: set
        name: kvm_regs.rflags
        value: flags[kvm_rflags, int64]
        why: the flags register
        code: arch/x86/kvm/regs.c __set_regs 03a720bf
      - kind: declare
        name: kvm_selectors
        value: kvm_selectors = 0, 3, 4, 0x8, 0x10, 0x18, 0x1b, 0x20, 0x23, 0x28, 0x30, 0xf000
        why: descriptor slots and the reset selector
        code: arch/x86/kvm/regs.c __set_sregs_common 4ef1b202
      - kind: declare
        name: kvm_segment_limits
        value: kvm_segment_limits = 0, 0x67, 0xfff, 0xffff, 0xfffff, 0xffffffff
        why: limits that the modes require
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 4ef3a51d
      - kind: set
        name: kvm_segment.base
        value: flags[kvm_guest_addresses, int64]
        why: a guest address
        code: arch/x86/kvm/regs.c __set_sregs_common 4ef1b202
      - kind: set
        name: kvm_segment.limit
        value: flags[kvm_segment_limits, int32]
        why: a segment's limit
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 4ef3a51d
      - kind: set
        name: kvm_segment.selector
        value: flags[kvm_selectors, int16]
        why: a selector
        code: arch/x86/kvm/regs.c __set_sregs_common 4ef1b202
      - kind: set
        name: kvm_segment.type
        value: int8[0:15]
        why: the 4-bit descriptor type
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 99fbfd6c
      - kind: set
        name: kvm_segment.present
        value: bool8
        why: a descriptor bit
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 30e3389b
      - kind: set
        name: kvm_segment.dpl
        value: int8[0:3]
        why: a privilege level
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 30e3389b
      - kind: set
        name: kvm_segment.db
        value: bool8
        why: a descriptor bit
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 30e3389b
      - kind: set
        name: kvm_segment.s
        value: bool8
        why: a descriptor bit
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 30e3389b
      - kind: set
        name: kvm_segment.l
        value: bool8
        why: 64-bit code or not
        code: arch/x86/kvm/regs.c kvm_is_valid_sregs 9ca049e2
      - kind: set
        name: kvm_segment.g
        value: bool8
        why: a descriptor bit
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 30e3389b
      - kind: set
        name: kvm_segment.avl
        value: bool8
        why: a descriptor bit
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 30e3389b
      - kind: set
        name: kvm_segment.unusable
        value: bool8
        why: yes or no
        code: arch/x86/include/uapi/asm/kvm.h kvm_segment 7e412a82
      - kind: set
        name: kvm_dtable.base
        value: flags[kvm_guest_addresses, int64]
        why: the table's guest address
        code: arch/x86/kvm/regs.c __set_sregs_common 9921053c
      - kind: set
        name: kvm_sregs.cr3
        value: flags[kvm_guest_addresses, int64]
        why: a legal guest physical address
        code: arch/x86/kvm/regs.c kvm_is_valid_sregs 5bf8f2e3
      - kind: set
        name: kvm_sregs.cr8
        value: int64[0:15]
        why: the other bits are reserved
        code: arch/x86/kvm/regs.c kvm_set_cr8 4adfaff3
      - kind: set
        name: kvm_sregs2.cr3
        value: flags[kvm_guest_addresses, int64]
        why: a legal guest physical address
        code: arch/x86/kvm/regs.c kvm_is_valid_sregs 5bf8f2e3
      - kind: set
        name: kvm_sregs2.cr8
        value: int64[0:15]
        why: the other bits are reserved
        code: arch/x86/kvm/regs.c kvm_set_cr8 4adfaff3
      - kind: declare
        name: kvm_apic_bases
        value: kvm_apic_bases = MSR_IA32_APICBASE_BSP, MSR_IA32_APICBASE_ENABLE, X2APIC_ENABLE, APIC_DEFAULT_PHYS_BASE
        why: mode bits and the base address
        code: arch/x86/kvm/lapic.c kvm_apic_set_base 88fdb1d7
      - kind: set
        name: kvm_sregs2.apic_base
        value: flags[kvm_apic_bases, int64]
        why: checked for reserved bits and mode
        code: arch/x86/kvm/regs.c __set_sregs_common 75fa9680
      - kind: declare
        name: kvm_pdptr_values
        value: kvm_pdptr_values = 0, 0x1, 0x8, 0x10, 0x1000, 0x2000, 0x4000, 0x8000, 0x10000, 0x100000
        why: present and cache bits, and a guest page
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 dd8d632f
      - kind: set
        name: kvm_sregs2.pdptrs
        value: array[flags[kvm_pdptr_values, int64], 4]
        why: PAE page directory pointers
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 dd8d632f
      - kind: set
        name: kvm_translation.linear_address
        value: flags[kvm_guest_addresses, int64]
        why: the guest address to translate
        code: include/uapi/linux/kvm.h kvm_translation 4e9d0ac5
      - kind: set
        name: kvm_translation.physical_address
        value: const[0, int64]
        why: output
        code: include/uapi/linux/kvm.h kvm_translation 90bb9cb1
      - kind: set
        name: kvm_translation.valid
        value: const[0, int8]
        why: output
        code: include/uapi/linux/kvm.h kvm_translation 143afdb7
      - kind: set
        name: kvm_translation.writeable
        value: const[0, int8]
        why: output
        code: include/uapi/linux/kvm.h kvm_translation d774da9d
      - kind: set
        name: kvm_translation.usermode
        value: const[0, int8]
        why: output
        code: include/uapi/linux/kvm.h kvm_translation 0cf42577
      - kind: declare
        name: kvm_dr7_bits
        value: kvm_dr7_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x2000, 0x10000, 0x20000, 0x40000, 0x80000, 0x100000, 0x200000, 0x400000, 0x800000, 0x1000000, 0x2000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000, 0x40000000, 0x80000000
        why: enable, type and length bits of DR7
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_guest_debug 1b336721
      - kind: declare
        name: kvm_debug_registers
        value: |-
          kvm_debug_registers {
          db array[flags[kvm_rip_values, int64], 4]
          unused array[const[0, int64], 3]
          dr7 flags[kvm_dr7_bits, int64]
          }
        why: four breakpoint addresses and DR7
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_guest_debug 9d8b2db0
      - kind: set
        name: kvm_guest_debug_arch.debugreg
        value: kvm_debug_registers
        why: only 0 to 3 and 7 are used
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_guest_debug 1b336721
      - kind: set
        name: kvm_signal_mask.sigset
        value: array[int8, 8]
        why: must be as long as a sigset_t
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl ac1fa6f1
      - kind: declare
        name: kvm_fcw_bits
        value: kvm_fcw_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x100, 0x200, 0x400, 0x800, 0x1000
        why: the x87 control word
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 63fe89f6
      - kind: declare
        name: kvm_fsw_bits
        value: kvm_fsw_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000
        why: the x87 status word
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 3bbab5c9
      - kind: declare
        name: kvm_mxcsr_bits
        value: kvm_mxcsr_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000
        why: the bits of MXCSR
        code: arch/x86/include/uapi/asm/kvm.h kvm_fpu 7f1b3e99
      - kind: set
        name: kvm_fpu.fcw
        value: flags[kvm_fcw_bits, int16]
        why: the control word
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 63fe89f6
      - kind: set
        name: kvm_fpu.fsw
        value: flags[kvm_fsw_bits, int16]
        why: the status word
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 3bbab5c9
      - kind: set
        name: kvm_fpu.mxcsr
        value: flags[kvm_mxcsr_bits, int32]
        why: SSE control and status
        code: arch/x86/include/uapi/asm/kvm.h kvm_fpu 7f1b3e99
      - kind: declare
        name: kvm_prefault_sizes
        value: kvm_prefault_sizes = 0x1000, 0x2000, 0x4000, 0x10000, 0x200000
        why: whole pages, not zero
        code: virt/kvm/kvm_main.c kvm_vcpu_pre_fault_memory 33cc077d
      - kind: set
        name: kvm_pre_fault_memory.gpa
        value: flags[kvm_guest_addresses, int64]
        why: a page in a memory slot
        code: virt/kvm/kvm_main.c kvm_vcpu_pre_fault_memory db56e91c
      - kind: set
        name: kvm_pre_fault_memory.size
        value: flags[kvm_prefault_sizes, int64]
        why: must be page-aligned
        code: virt/kvm/kvm_main.c kvm_vcpu_pre_fault_memory 33cc077d
      - kind: declare
        name: kvm_apic_ids
        value: kvm_apic_ids = 0, 1, 2, 3, 0x1000000, 0x2000000, 0x3000000, 0xff000000
        why: ids in x2APIC and xAPIC format
        code: arch/x86/kvm/lapic.c kvm_apic_state_fixup b382e1e8
      - kind: declare
        name: kvm_apic_ldrs
        value: kvm_apic_ldrs = 0, 0x1000000, 0x2000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000
        why: logical ids
        code: arch/x86/kvm/lapic.c kvm_apic_state_fixup 8f916a9e
      - kind: declare
        name: kvm_apic_dfrs
        value: kvm_apic_dfrs = 0x0fffffff, 0xffffffff
        why: cluster or flat mode
        code: arch/x86/kvm/lapic.c kvm_apic_set_state a0d207e6 1
      - kind: declare
        name: kvm_apic_spiv_bits
        value: kvm_apic_spiv_bits = 0xff, APIC_SPIV_APIC_ENABLED, APIC_SPIV_FOCUS_DISABLED, APIC_SPIV_DIRECTED_EOI
        why: vector and enable bits
        code: arch/x86/kvm/lapic.c apic_set_spiv f6d86e1d
      - kind: declare
        name: kvm_apic_lvt_bits
        value: kvm_apic_lvt_bits = 0x1, 0x2, 0x10, 0x20, 0x40, 0x80, APIC_DM_SMI, APIC_DM_NMI, APIC_DM_INIT, APIC_DM_EXTINT, APIC_LVT_LEVEL_TRIGGER, APIC_LVT_MASKED, APIC_LVT_TIMER_PERIODIC, APIC_LVT_TIMER_TSCDEADLINE
        why: vector, delivery mode, mask and timer mode
        code: arch/x86/kvm/lapic.c kvm_apic_set_state abd6c659
      - kind: declare
        name: kvm_apic_word
        value: |-
          kvm_apic_word {
          value int32
          pad array[const[0, int32], 3]
          }
        why: a register takes 16 bytes
        code: arch/x86/kvm/lapic.h __kvm_lapic_get_reg d08bcc17
      - kind: declare
        name: kvm_apic_lvt
        value: |-
          kvm_apic_lvt {
          value flags[kvm_apic_lvt_bits, int32]
          pad array[const[0, int32], 3]
          }
        why: an LVT register
        code: arch/x86/kvm/lapic.c kvm_apic_set_state 7f69e62d
      - kind: declare
        name: kvm_apic_page
        value: |-
          kvm_apic_page {
          reserved0 array[const[0, int32], 8]
          id flags[kvm_apic_ids, int32]
          reserved1 array[const[0, int32], 23]
          tpr int32[0:255]
          pad0 array[const[0, int32], 3]
          apr_ppr_eoi_rrr array[kvm_apic_word, 4]
          ldr flags[kvm_apic_ldrs, int32]
          pad1 array[const[0, int32], 3]
          dfr flags[kvm_apic_dfrs, int32]
          pad2 array[const[0, int32], 3]
          spiv flags[kvm_apic_spiv_bits, int32]
          pad3 array[const[0, int32], 3]
          isr array[kvm_apic_word, 8]
          tmr array[kvm_apic_word, 8]
          irr array[kvm_apic_word, 8]
          esr kvm_apic_word
          reserved2 array[const[0, int32], 24]
          lvt_cmci kvm_apic_lvt
          icr kvm_apic_word
          icr2 kvm_apic_word
          lvt array[kvm_apic_lvt, 6]
          tmict kvm_apic_word
          tmcct kvm_apic_word
          reserved3 array[const[0, int32], 16]
          tdcr int32[0:11]
          reserved4 array[const[0, int32], 7]
          }
        why: the APIC's register page
        code: arch/x86/kvm/lapic.c kvm_apic_set_state 0332b4c3
      - kind: set
        name: kvm_lapic_state.regs
        value: kvm_apic_page
        why: registers are read at their offsets
        code: arch/x86/kvm/lapic.c kvm_apic_set_state 62ff5f1b
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_INTERRUPT, ioctl$KVM_SET_CPUID, ioctl$KVM_TPR_ACCESS_REPORTING, ioctl$KVM_SET_VAPIC_ADDR, ioctl$KVM_X86_SET_MCE, ioctl$KVM_SET_VCPU_EVENTS, ioctl$KVM_SET_DEBUGREGS, ioctl$KVM_SET_XSAVE, ioctl$KVM_SET_XCRS, ioctl$KVM_SET_TSC_KHZ, ioctl$KVM_GET_NESTED_STATE, ioctl$KVM_SET_NESTED_STATE]
    layout: 93a5896b
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/cpuid.c, arch/x86/kvm/lapic.c, arch/x86/kvm/regs.c, arch/x86/kernel/fpu/core.c, arch/x86/kernel/fpu/xstate.c, arch/x86/kvm/vmx/nested.c, arch/x86/kvm/svm/nested.c]
    statements:
      - kind: declare
        name: kvm_guest_addrs
        value: kvm_guest_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x10000, 0x100000, 0xfec00000, 0xfee00000
        why: guest addresses are looked up in the memslots
        code: virt/kvm/kvm_main.c __kvm_gfn_to_hva_cache_init 6f3719b0
      - kind: declare
        name: kvm_vapic_addrs
        value: kvm_vapic_addrs = 0, 0x80, 0xffe, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x10000, 0x100000, 0xfec00000, 0xfee00000
        why: guest addresses, also unaligned and across pages
        code: virt/kvm/kvm_main.c __kvm_gfn_to_hva_cache_init 790e10c9
      - kind: set
        name: kvm_vapic_addr.vapic_addr
        value: flags[kvm_vapic_addrs, int64]
        why: must lie in a memslot, 0 turns it off
        code: arch/x86/kvm/lapic.c kvm_lapic_set_vapic_addr 18f9dc46
      - kind: set
        name: kvm_tpr_access_ctl.enabled
        value: bool32
        why: on or off
        code: include/uapi/linux/kvm.h kvm_tpr_access_ctl 81e688f5
      - kind: declare
        name: kvm_cpuid_functions
        value: kvm_cpuid_functions = 0, 1, 2, 4, 6, 7, 0xa, 0xb, 0xd, 0xf, 0x10, 0x12, 0x14, 0x1d, 0x1e, 0x1f, 0x24, 0x40000000, 0x40000001, 0x40000002, 0x40000003, 0x40000004, 0x4000000a, 0x40000080, 0x40000082, 0x40000100, 0x40000101, 0x80000000, 0x80000001, 0x80000007, 0x80000008, 0x8000000a, 0x8000001f, 0x80000021, 0x80000022, 0xc0000000, 0xc0000001
        why: entries are looked up by CPUID leaf
        code: arch/x86/kvm/cpuid.c __kvm_update_cpuid_runtime 2a7ff608
      - kind: set
        name: kvm_cpuid_entry.function
        value: flags[kvm_cpuid_functions, int32]
        why: the CPUID leaf
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid 7225987f
      - kind: declare
        name: kvm_cpuid_hypervisor_bases
        value: kvm_cpuid_hypervisor_bases = 0x40000000, 0x40000100
        why: bases that are searched for a signature
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 9644ece2
      - kind: set
        name: kvm_cpuid_entry$kvm.function
        value: flags[kvm_cpuid_hypervisor_bases, int32]
        why: a hypervisor base leaf
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid dc4843e9
      - kind: set
        name: kvm_cpuid_entry$kvm.eax
        value: int32[0x40000000:0x40000110]
        why: the highest leaf
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 19d4c509
      - kind: set
        name: kvm_cpuid_entry$kvm.ebx
        value: const[0x4b4d564b, int32]
        why: first word of KVM_SIGNATURE
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 30f5a8fd
      - kind: set
        name: kvm_cpuid_entry$kvm.ecx
        value: const[0x564b4d56, int32]
        why: second word of KVM_SIGNATURE
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 9f5f535b
      - kind: set
        name: kvm_cpuid_entry$kvm.edx
        value: const[0x4d, int32]
        why: third word of KVM_SIGNATURE
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid b3d8f12c
      - kind: set
        name: kvm_cpuid_entry$xen.function
        value: flags[kvm_cpuid_hypervisor_bases, int32]
        why: a hypervisor base leaf
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid dc4843e9
      - kind: set
        name: kvm_cpuid_entry$xen.eax
        value: int32[0x40000000:0x40000110]
        why: the highest leaf
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 19d4c509
      - kind: set
        name: kvm_cpuid_entry$xen.ebx
        value: const[0x566e6558, int32]
        why: first word of XEN_SIGNATURE
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid d9d133d5
      - kind: set
        name: kvm_cpuid_entry$xen.ecx
        value: const[0x65584d4d, int32]
        why: second word of XEN_SIGNATURE
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid d9d133d5
      - kind: set
        name: kvm_cpuid_entry$xen.edx
        value: const[0x4d4d566e, int32]
        why: third word of XEN_SIGNATURE
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid d9d133d5
      - kind: set
        name: kvm_cpuid_entry$hyperv.function
        value: const[0x40000001, int32]
        why: the Hyper-V interface leaf
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid a0de1d16
      - kind: set
        name: kvm_cpuid_entry$hyperv.eax
        value: const[0x31237648, int32]
        why: the signature Hv#1
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid a0de1d16
      - kind: declare
        name: kvm_cpuid_addr_sizes
        value: kvm_cpuid_addr_sizes = 0, 0x24, 0x3024, 0x3028, 0x302e, 0x3030, 0x3034, 0x392e, 0x3934
        why: virtual address bits are 0, 48 or 57
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 398833ce
      - kind: set
        name: kvm_cpuid_entry$addr.function
        value: const[0x80000008, int32]
        why: the address size leaf
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 8fae1a0f
      - kind: set
        name: kvm_cpuid_entry$addr.eax
        value: flags[kvm_cpuid_addr_sizes, int32]
        why: holds the address widths
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid b6dee7a1
      - kind: declare
        name: kvm_xsave_features
        value: kvm_xsave_features = XFEATURE_MASK_FP, XFEATURE_MASK_SSE, XFEATURE_MASK_YMM, XFEATURE_MASK_BNDREGS, XFEATURE_MASK_BNDCSR, XFEATURE_MASK_OPMASK, XFEATURE_MASK_ZMM_Hi256, XFEATURE_MASK_Hi16_ZMM, XFEATURE_MASK_PKRU, XFEATURE_MASK_XTILE_CFG, XFEATURE_MASK_XTILE_DATA
        why: the user xfeatures
        code: arch/x86/kernel/fpu/xstate.c validate_user_xstate_header 8f5656eb
      - kind: set
        name: kvm_cpuid_entry$xstate.function
        value: const[0xd, int32]
        why: the XSAVE leaf
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 4884c983
      - kind: set
        name: kvm_cpuid_entry$xstate.eax
        value: flags[kvm_xsave_features, int32]
        why: low half of the xfeatures
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 74d6bab4
      - kind: declare
        name: kvm_cpuid_entry_forms
        value: |-
          kvm_cpuid_entry_forms [
          kvm kvm_cpuid_entry$kvm
          xen kvm_cpuid_entry$xen
          hyperv kvm_cpuid_entry$hyperv
          addr kvm_cpuid_entry$addr
          xstate kvm_cpuid_entry$xstate
          any kvm_cpuid_entry
          ]
        why: function decides what the registers mean
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid 7225987f
      - kind: set
        name: kvm_cpuid.entries
        value: array[kvm_cpuid_entry_forms]
        why: entries of any form
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid 26fec5a8
      - kind: set
        name: kvm_x86_mce.bank
        value: int8[0:31]
        why: index of one of at most 32 banks
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_mce 408e1891
      - kind: set
        name: kvm_vcpu_events_exception.injected
        value: bool8
        why: a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events b00a0d8e
      - kind: set
        name: kvm_vcpu_events_exception.nr
        value: int8[0:31]
        why: an exception vector
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 9289779a
      - kind: set
        name: kvm_vcpu_events_exception.has_error_code
        value: bool8
        why: a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 0517fa5a
      - kind: set
        name: kvm_vcpu_events_exception.pending
        value: bool8
        why: a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events cd27c313
      - kind: set
        name: kvm_vcpu_events_interrupt.injected
        value: bool8
        why: a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 1459c992
      - kind: set
        name: kvm_vcpu_events_interrupt.soft
        value: bool8
        why: a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 4b9fe01e
      - kind: declare
        name: kvm_interrupt_shadows
        value: kvm_interrupt_shadows = KVM_X86_SHADOW_INT_MOV_SS, KVM_X86_SHADOW_INT_STI
        why: the interrupt shadow states
        code: arch/x86/include/uapi/asm/kvm.h KVM_X86_SHADOW_INT_MOV_SS 1f01f33d
      - kind: set
        name: kvm_vcpu_events_interrupt.shadow
        value: flags[kvm_interrupt_shadows, int8]
        why: sets the interrupt shadow
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events a1aceaf6
      - kind: set
        name: kvm_vcpu_events_nmi.injected
        value: bool8
        why: a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 6c526c0e
      - kind: set
        name: kvm_vcpu_events_nmi.masked
        value: bool8
        why: masked or not
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 07500050
      - kind: set
        name: kvm_vcpu_events.sipi_vector
        value: int32[0:255]
        why: a startup vector
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events c18c37d9
      - kind: set
        name: kvm_vcpu_events_smi.smm
        value: bool8
        why: compared with a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 831ac951
      - kind: set
        name: kvm_vcpu_events_smi.pending
        value: bool8
        why: a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 59f91ddf
      - kind: set
        name: kvm_vcpu_events_smi.smm_inside_nmi
        value: bool8
        why: tested for zero
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 7e84db74
      - kind: set
        name: kvm_vcpu_events_smi.latched_init
        value: bool8
        why: tested for zero
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events b22bf19d
      - kind: set
        name: kvm_vcpu_events_triple_fault.pending
        value: bool8
        why: tested for zero
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 0bbf5613
      - kind: set
        name: kvm_vcpu_events.exception_has_payload
        value: bool8
        why: a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 5c924a24
      - kind: set
        name: kvm_debugregs.db
        value: array[flags[kvm_guest_addrs, int64], 4]
        why: breakpoint addresses in the guest
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_debugregs 20ac0f5c
      - kind: declare
        name: kvm_dr6_bits
        value: kvm_dr6_bits = 0x1, 0x2, 0x4, 0x8, 0x800, 0x2000, 0x4000, 0x8000, 0x10000, 0xffff0ff0
        why: the DR6 bits, all in the low half
        code: arch/x86/kvm/x86.h kvm_dr6_valid 6d3c960e
      - kind: set
        name: kvm_debugregs.dr6
        value: flags[kvm_dr6_bits, int64]
        why: the debug status register
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_debugregs f75e57d4
      - kind: declare
        name: kvm_dr7_bits
        value: kvm_dr7_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x2000, 0x10000, 0x20000, 0x40000, 0x80000, 0x100000, 0x200000, 0x400000, 0x800000, 0x1000000, 0x2000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000, 0x40000000, 0x80000000
        why: the DR7 bits, all in the low half
        code: arch/x86/kvm/x86.h kvm_dr7_valid 6d3c960e
      - kind: set
        name: kvm_debugregs.dr7
        value: flags[kvm_dr7_bits, int64]
        why: the debug control register
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_debugregs e1b45923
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
          mxcsr_mask int32
          st_space array[int8, 128]
          xmm_space array[int8, 256]
          padding array[const[0, int64], 12]
          xfeatures flags[kvm_xsave_features, int64]
          xcomp_bv const[0, int64]
          reserved array[const[0, int64], 6]
          extended array[int8, 3520]
          } [packed, align[4]]
        why: fxsave area, xstate header, extended states
        code: arch/x86/kernel/fpu/xstate.c copy_uabi_to_xstate d165a631
      - kind: set
        name: kvm_xsave.region
        value: kvm_xsave_region
        why: parsed as an XSAVE area
        code: arch/x86/kernel/fpu/core.c fpu_copy_uabi_to_guest_fpstate aff9d110
      - kind: set
        name: kvm_xcr.xcr
        value: const[0, int32]
        why: only XCR_XFEATURE_ENABLED_MASK, which is 0
        code: arch/x86/kvm/x86.c __kvm_set_xcr 967937d4
      - kind: declare
        name: kvm_nested_formats
        value: kvm_nested_formats = KVM_STATE_NESTED_FORMAT_VMX, KVM_STATE_NESTED_FORMAT_SVM
        why: the formats
        code: arch/x86/include/uapi/asm/kvm.h kvm_nested_state 2baf01e2
      - kind: set
        name: kvm_nested_state.format
        value: flags[kvm_nested_formats, int16]
        why: selects the header
        code: arch/x86/include/uapi/asm/kvm.h kvm_nested_state 2baf01e2
      - kind: declare
        name: kvm_nested_addrs
        value: kvm_nested_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x10000, 0x100000, 0xffffffffffffffff
        why: guest pages, or INVALID_GPA for none
        code: arch/x86/include/uapi/asm/kvm.h kvm_vmx_nested_state_hdr 357e1da2
      - kind: set
        name: kvm_vmx_nested_state_hdr.vmxon_pa
        value: flags[kvm_nested_addrs, int64]
        why: a guest page
        code: arch/x86/include/uapi/asm/kvm.h kvm_vmx_nested_state_hdr 357e1da2
      - kind: set
        name: kvm_vmx_nested_state_hdr.vmcs12_pa
        value: flags[kvm_nested_addrs, int64]
        why: a guest page
        code: arch/x86/include/uapi/asm/kvm.h kvm_vmx_nested_state_hdr e3d0ab98
      - kind: declare
        name: kvm_nested_smm_flags
        value: kvm_nested_smm_flags = KVM_STATE_NESTED_SMM_GUEST_MODE, KVM_STATE_NESTED_SMM_VMXON
        why: the SMM flags
        code: arch/x86/include/uapi/asm/kvm.h kvm_vmx_nested_state_hdr 823d2b02
      - kind: set
        name: kvm_vmx_nested_state_hdr_smm.flags
        value: flags[kvm_nested_vmx_smm_states, int16]
        why: the SMM flags, or none
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 3d5f69ff
      - kind: declare
        name: kvm_nested_vmx_flags
        value: kvm_nested_vmx_flags = 0, KVM_STATE_VMX_PREEMPTION_TIMER_DEADLINE
        why: the VMX header flags
        code: arch/x86/include/uapi/asm/kvm.h kvm_vmx_nested_state_hdr 28810d7e
      - kind: set
        name: kvm_vmx_nested_state_hdr.flags
        value: flags[kvm_nested_vmx_flags, int32]
        why: says whether the deadline is valid
        code: arch/x86/include/uapi/asm/kvm.h kvm_vmx_nested_state_hdr 28810d7e
      - kind: set
        name: kvm_svm_nested_state_hdr.vmcb_pa
        value: flags[kvm_guest_addrs, int64]
        why: a guest page
        code: arch/x86/include/uapi/asm/kvm.h kvm_svm_nested_state_hdr f6bf1b3f
      - kind: declare
        name: kvm_nested_get_buffer
        value: |-
          kvm_nested_get_buffer {
          flags const[0, int16]
          format const[0, int16]
          size bytesize[parent, int32]
          hdr array[const[0, int64], 15]
          data array[int8, 0:8192]
          }
        why: only size is read, and the data follows the header
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 2e2e75da
      - kind: declare
        name: kvm_nested_get_full
        value: |-
          kvm_nested_get_full {
          flags const[0, int16]
          format const[0, int16]
          size bytesize[parent, int32]
          hdr array[const[0, int64], 15]
          data array[const[0, int8], 8192]
          }
        why: room for the largest state
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 822060ee
      - kind: declare
        name: kvm_nested_get_forms
        value: |-
          kvm_nested_get_forms [
          full kvm_nested_get_full
          part kvm_nested_get_buffer
          any kvm_nested_state
          ] [varlen]
        why: the buffer may be large enough or not
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 822060ee
      - kind: set
        name: ioctl$KVM_GET_NESTED_STATE
        value: ptr[inout, kvm_nested_get_forms]
        why: the state is written to it
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl a7612a24
      - kind: declare
        name: kvm_nested_cr0
        value: kvm_nested_cr0 = 0x80000021, 0x80000031, 0x80010033, 0x80050033, 0xe0000031, 0x31, 0x30
        why: consistent CR0 values
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_save a42d195c
      - kind: declare
        name: kvm_nested_efer
        value: kvm_nested_efer = 0, 0x1, 0x500, 0x800, 0xd01
        why: EFER values for VMX host and guest state
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 19e5d31b
      - kind: declare
        name: kvm_nested_pat
        value: kvm_nested_pat = 0, 0x6, 0x0007040600070406
        why: valid PAT values
        code: arch/x86/include/asm/svm.h vmcb_save_area 173bc84c
      - kind: declare
        name: kvm_nested_rflags
        value: kvm_nested_rflags = 0x2, 0x102, 0x202, 0x3002, 0x10002, 0x20002
        why: RFLAGS with the fixed bit
        code: arch/x86/include/asm/svm.h vmcb_save_area 89377771
      - kind: declare
        name: kvm_nested_events
        value: kvm_nested_events = 0, 0x80000020, 0x80000202, 0x80000301, 0x80000306, 0x80000b0d, 0x80000b0e, 0x80000480, 0x80000603, 0x80000700
        why: 'events to inject: valid bit, type and vector'
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmx_cr4
        value: kvm_vmx_cr4 = 0x2000, 0x2020, 0x2030, 0x20a0, 0x2620, 0x22020, 0x42020
        why: CR4 with VMXE
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 19e5d31b
      - kind: declare
        name: kvm_vmx_pin_controls
        value: kvm_vmx_pin_controls = 0x16, 0x17, 0x1e, 0x3e, 0x56, 0x97
        why: pin controls with the always-on bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmx_cpu_controls
        value: kvm_vmx_cpu_controls = 0x0401e172, 0x0401e176, 0x0401e17a, 0x0401e1f2, 0x0401ff72, 0x0419e172, 0x0421e172, 0x0441e172, 0x0481e172, 0x0501e172, 0x0601e172, 0x0c01e172, 0x1401e172, 0x6401e172, 0x8401e172
        why: primary controls with the always-on bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmx_secondary_controls
        value: kvm_vmx_secondary_controls = 0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x800, 0x1000, 0x2000, 0x4000, 0x8000, 0x10000, 0x20000, 0x100000, 0x2000000
        why: secondary controls, among them shadow VMCS
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 01884019
      - kind: declare
        name: kvm_vmx_exit_controls
        value: kvm_vmx_exit_controls = 0x36dff, 0x36fff, 0x37fff, 0x3efff, 0x76fff, 0xb6fff, 0x136fff, 0x236fff, 0x436fff, 0x836fff
        why: exit controls with the always-on bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmx_entry_controls
        value: kvm_vmx_entry_controls = 0x11ff, 0x13ff, 0x31ff, 0x51ff, 0x91ff, 0x111ff
        why: entry controls with the always-on bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmx_ept_pointers
        value: kvm_vmx_ept_pointers = 0x101e, 0x201e, 0x305e, 0x4018, 0x5026
        why: a guest page, memory type and walk length
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state c96af74b
      - kind: declare
        name: kvm_vmx_link_pointers
        value: |-
          kvm_vmx_link_pointers [
          none const[0xffffffffffffffff, int64]
          page flags[kvm_guest_addrs, int64]
          ]
        why: INVALID_GPA or a shadow VMCS
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 117f7cd2
      - kind: declare
        name: kvm_vmx_access_rights
        value: kvm_vmx_access_rights = 0x82, 0x8b, 0x93, 0x9b, 0xf3, 0xa09b, 0xc093, 0xc09b, 0x10000
        why: segment access rights
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state be6bd12e
      - kind: declare
        name: kvm_vmx_host_selectors
        value: kvm_vmx_host_selectors = 0x8, 0x10, 0x18, 0x20
        why: selectors without RPL and TI
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 19e5d31b
      - kind: declare
        name: kvm_vmcs12
        value: |-
          kvm_vmcs12 {
          revision_id const[0x11e57ed0, int32]
          abort const[0, int32]
          launch_state bool32
          padding array[const[0, int32], 7]
          io_bitmaps array[flags[kvm_guest_addrs, int64], 2]
          msr_bitmap flags[kvm_guest_addrs, int64]
          msr_list_addrs array[flags[kvm_guest_addrs, int64], 3]
          tsc_offset int64
          virtual_apic_page_addr flags[kvm_guest_addrs, int64]
          apic_access_addr flags[kvm_guest_addrs, int64]
          posted_intr_desc_addr flags[kvm_guest_addrs, int64]
          ept_pointer flags[kvm_vmx_ept_pointers, int64]
          eoi_exit_bitmaps array[int64, 4]
          xss_exit_bitmap int64
          guest_physical_address const[0, int64]
          vmcs_link_pointer kvm_vmx_link_pointers
          guest_ia32_debugctl int64[0:3]
          guest_ia32_pat flags[kvm_nested_pat, int64]
          guest_ia32_efer flags[kvm_nested_efer, int64]
          guest_ia32_perf_global_ctrl int64[0:15]
          guest_pdptrs array[int64, 4]
          guest_bndcfgs flags[kvm_guest_addrs, int64]
          host_ia32_pat flags[kvm_nested_pat, int64]
          host_ia32_efer flags[kvm_nested_efer, int64]
          host_ia32_perf_global_ctrl int64[0:15]
          vmread_bitmap flags[kvm_guest_addrs, int64]
          vmwrite_bitmap flags[kvm_guest_addrs, int64]
          vm_function_control bool64
          eptp_list_address flags[kvm_guest_addrs, int64]
          pml_address flags[kvm_guest_addrs, int64]
          encls_exiting_bitmap int64
          tsc_multiplier int64
          padding64 const[0, int64]
          cr0_guest_host_mask int64
          cr4_guest_host_mask int64
          cr0_read_shadow flags[kvm_nested_cr0, int64]
          cr4_read_shadow flags[kvm_vmx_cr4, int64]
          dead_space array[const[0, int64], 4]
          exit_qualification const[0, int64]
          guest_linear_address const[0, int64]
          guest_cr0 flags[kvm_nested_cr0, int64]
          guest_cr3 flags[kvm_guest_addrs, int64]
          guest_cr4 flags[kvm_vmx_cr4, int64]
          guest_bases array[flags[kvm_guest_addrs, int64], 10]
          guest_dr7 flags[kvm_dr7_bits, int64]
          guest_rsp flags[kvm_guest_addrs, int64]
          guest_rip flags[kvm_guest_addrs, int64]
          guest_rflags flags[kvm_nested_rflags, int64]
          guest_pending_dbg_exceptions flags[kvm_dr6_bits, int64]
          guest_sysenter array[flags[kvm_guest_addrs, int64], 2]
          host_cr0 flags[kvm_nested_cr0, int64]
          host_cr3 flags[kvm_guest_addrs, int64]
          host_cr4 flags[kvm_vmx_cr4, int64]
          host_bases array[flags[kvm_guest_addrs, int64], 5]
          host_sysenter array[flags[kvm_guest_addrs, int64], 2]
          host_rsp flags[kvm_guest_addrs, int64]
          host_rip flags[kvm_guest_addrs, int64]
          paddingl array[const[0, int64], 8]
          pin_based_vm_exec_control flags[kvm_vmx_pin_controls, int32]
          cpu_based_vm_exec_control flags[kvm_vmx_cpu_controls, int32]
          exception_bitmap int32
          page_fault_error_code_mask int32
          page_fault_error_code_match int32
          cr3_target_count const[0, int32]
          vm_exit_controls flags[kvm_vmx_exit_controls, int32]
          vm_exit_msr_store_count int32[0:2]
          vm_exit_msr_load_count int32[0:2]
          vm_entry_controls flags[kvm_vmx_entry_controls, int32]
          vm_entry_msr_load_count int32[0:2]
          vm_entry_intr_info_field flags[kvm_nested_events, int32]
          vm_entry_exception_error_code int32[0:0xffff]
          vm_entry_instruction_len int32[0:15]
          tpr_threshold int32[0:15]
          secondary_vm_exec_control flags[kvm_vmx_secondary_controls, int32]
          exit_info array[const[0, int32], 8]
          guest_limits array[int32, 10]
          guest_ar_bytes array[flags[kvm_vmx_access_rights, int32], 8]
          guest_interruptibility_info int32[0:15]
          guest_activity_state int32[0:3]
          guest_sysenter_cs int32
          host_ia32_sysenter_cs int32
          vmx_preemption_timer_value int32
          padding32 array[const[0, int32], 7]
          virtual_processor_id int16
          posted_intr_nv int16[0:255]
          guest_selectors array[int16, 8]
          guest_intr_status int16
          host_selectors array[flags[kvm_vmx_host_selectors, int16], 7]
          guest_pml_index int16[0:512]
          tail array[const[0, int8], 3098]
          } [packed]
        why: struct vmcs12 in its fixed ABI layout (definition not shown), padded to a page
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 30fa05cd
      - kind: declare
        name: kvm_shadow_vmcs12
        value: |-
          kvm_shadow_vmcs12 {
          hdr const[0x91e57ed0, int32]
          fields array[int8, 996]
          tail array[const[0, int8], 3096]
          } [packed]
        why: the revision with the shadow bit
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 54b85716
      - kind: declare
        name: kvm_nested_vmx_off
        value: |-
          kvm_nested_vmx_off {
          flags const[0, int16]
          format const[KVM_STATE_NESTED_FORMAT_VMX, int16]
          size bytesize[parent, int32]
          vmxon_pa const[0xffffffffffffffff, int64]
          vmcs12_pa const[0xffffffffffffffff, int64]
          pad array[const[0, int64], 13]
          }
        why: no VMXON region
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 4ead7041
      - kind: declare
        name: kvm_nested_vmx_on
        value: |-
          kvm_nested_vmx_on {
          flags const[0, int16]
          format const[KVM_STATE_NESTED_FORMAT_VMX, int16]
          size bytesize[parent, int32]
          vmxon_pa flags[kvm_guest_addrs, int64]
          vmcs12_pa const[0xffffffffffffffff, int64]
          pad array[const[0, int64], 13]
          }
        why: VMXON with no VMCS loaded
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 106e8770
      - kind: declare
        name: kvm_nested_vmx_smm_states
        value: kvm_nested_vmx_smm_states = 0, KVM_STATE_NESTED_SMM_VMXON, KVM_STATE_NESTED_SMM_GUEST_MODE
        why: must be zero outside SMM
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state bb6111cb
      - kind: declare
        name: kvm_nested_vmx_loaded
        value: |-
          kvm_nested_vmx_loaded {
          flags flags[kvm_nested_state_flags, int16]
          format const[KVM_STATE_NESTED_FORMAT_VMX, int16]
          size bytesize[parent, int32]
          hdr kvm_vmx_nested_state_hdr
          pad array[const[0, int64], 11]
          vmcs12 kvm_vmcs12
          shadow_vmcs12 array[kvm_shadow_vmcs12, 0:1]
          } [packed, align[8]]
        why: the header, a VMCS and maybe a shadow VMCS
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 30fa05cd
      - kind: declare
        name: kvm_nested_vmx_guest_flags
        value: kvm_nested_vmx_guest_flags = KVM_STATE_NESTED_GUEST_MODE, KVM_STATE_NESTED_RUN_PENDING, KVM_STATE_NESTED_MTF_PENDING
        why: flags of guest mode
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 2708f2d8
      - kind: declare
        name: kvm_nested_vmx_guest
        value: |-
          kvm_nested_vmx_guest {
          flags flags[kvm_nested_vmx_guest_flags, int16]
          format const[KVM_STATE_NESTED_FORMAT_VMX, int16]
          size bytesize[parent, int32]
          vmxon_pa flags[kvm_guest_addrs, int64]
          vmcs12_pa flags[kvm_guest_addrs, int64]
          smm_flags const[0, int16]
          pad0 const[0, int16]
          vmx_flags flags[kvm_nested_vmx_flags, int32]
          preemption_timer_deadline int64
          pad array[const[0, int64], 11]
          vmcs12 kvm_vmcs12
          shadow_vmcs12 kvm_shadow_vmcs12
          } [packed, align[8]]
        why: enters guest mode, outside SMM
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 041ab084
      - kind: declare
        name: kvm_svm_intercepts4
        value: kvm_svm_intercepts4 = 0x1, 0x3, 0x5, 0x9, 0x11, 0x21, 0x41, 0x81, 0x101, 0x201, 0x401, 0x801, 0x1001, 0x2001, 0x4001, 0x8001
        why: the intercept word with INTERCEPT_VMRUN set
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_controls 303495b2
      - kind: declare
        name: kvm_svm_int_ctl
        value: kvm_svm_int_ctl = 0, 0x1, 0xf, 0x100, 0x200, 0x800, 0x1000, 0xf0000, 0x100000, 0x1000000, 0x2000000, 0x4000000, 0x40000000, 0x80000000
        why: virtual interrupt control bits
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_controls 3b9336a5
      - kind: declare
        name: kvm_svm_tlb_ctl
        value: kvm_svm_tlb_ctl = 0, 1, 3, 7
        why: TLB flush commands
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 17be739c
      - kind: declare
        name: kvm_vmcb_control
        value: |-
          kvm_vmcb_control {
          intercepts array[int32, 4]
          intercepts4 flags[kvm_svm_intercepts4, int32]
          intercepts5 int32
          reserved_1 array[const[0, int32], 9]
          pause_filter_thresh int16
          pause_filter_count int16
          iopm_base_pa flags[kvm_guest_addrs, int64]
          msrpm_base_pa flags[kvm_guest_addrs, int64]
          tsc_offset int64
          asid int32[1:16]
          tlb_ctl flags[kvm_svm_tlb_ctl, int8]
          reserved_2 array[const[0, int8], 3]
          int_ctl flags[kvm_svm_int_ctl, int32]
          int_vector int32[0:255]
          int_state int32[0:3]
          reserved_3 const[0, int32]
          exit_code int32
          exit_code_hi int32
          exit_info_1 int64
          exit_info_2 int64
          exit_int_info flags[kvm_nested_events, int32]
          exit_int_info_err int32
          nested_ctl int64[0:7]
          avic_vapic_bar const[0, int64]
          ghcb_gpa const[0, int64]
          event_inj flags[kvm_nested_events, int32]
          event_inj_err int32
          nested_cr3 flags[kvm_guest_addrs, int64]
          virt_ext int64[0:3]
          clean int32
          reserved_5 const[0, int32]
          next_rip flags[kvm_guest_addrs, int64]
          unused array[const[0, int64], 98]
          reserved_sw array[int8, 32]
          } [packed]
        why: the 1024-byte VMCB control area in its architectural layout (definition not shown)
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 6488d0f3
      - kind: declare
        name: kvm_vmcb_seg
        value: |-
          kvm_vmcb_seg {
          selector int16
          attrib int16[0:0xfff]
          limit int32
          base flags[kvm_guest_addrs, int64]
          } [packed]
        why: the layout
        code: arch/x86/include/asm/svm.h vmcb_seg 63c6b10a
      - kind: declare
        name: kvm_svm_efer
        value: kvm_svm_efer = 0x1000, 0x1001, 0x1100, 0x1500, 0x1800, 0x1d01
        why: EFER with SVME
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_save 19b78c36
      - kind: declare
        name: kvm_svm_cr4
        value: kvm_svm_cr4 = 0, 0x8, 0x10, 0x20, 0x40, 0x80, 0x200, 0x400, 0x40000
        why: valid CR4 bits
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_save c7582836
      - kind: declare
        name: kvm_vmcb_save
        value: |-
          kvm_vmcb_save {
          segs array[kvm_vmcb_seg, 10]
          reserved_0xa0 array[const[0, int8], 42]
          vmpl const[0, int8]
          cpl int8[0:3]
          reserved_0xcc array[const[0, int8], 4]
          efer flags[kvm_svm_efer, int64]
          reserved_0xd8 array[const[0, int8], 112]
          cr4 flags[kvm_svm_cr4, int64]
          cr3 flags[kvm_guest_addrs, int64]
          cr0 flags[kvm_nested_cr0, int64]
          dr7 flags[kvm_dr7_bits, int64]
          dr6 flags[kvm_dr6_bits, int64]
          rflags flags[kvm_nested_rflags, int64]
          rip flags[kvm_guest_addrs, int64]
          reserved_0x180 array[const[0, int8], 88]
          rsp flags[kvm_guest_addrs, int64]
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
          dbgctl int64
          br_from int64
          br_to int64
          last_excp_from int64
          last_excp_to int64
          reserved_0x298 array[const[0, int8], 72]
          spec_ctrl int64
          } [packed]
        why: the layout of the save area
        code: arch/x86/include/asm/svm.h vmcb_save_area 9b9205ec
      - kind: declare
        name: kvm_nested_svm_flags
        value: kvm_nested_svm_flags = KVM_STATE_NESTED_GUEST_MODE, KVM_STATE_NESTED_RUN_PENDING, KVM_STATE_NESTED_GIF_SET
        why: the flags that SVM allows
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 8925d482
      - kind: declare
        name: kvm_nested_svm_guest
        value: |-
          kvm_nested_svm_guest {
          flags flags[kvm_nested_svm_flags, int16]
          format const[KVM_STATE_NESTED_FORMAT_SVM, int16]
          size bytesize[parent, int32]
          vmcb_pa flags[kvm_guest_addrs, int64]
          pad array[const[0, int64], 14]
          control kvm_vmcb_control
          save kvm_vmcb_save
          tail array[const[0, int8], 2328]
          } [packed, align[8]]
        why: the header and a whole VMCB page
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state cfdb2376
      - kind: declare
        name: kvm_nested_set_forms
        value: |-
          kvm_nested_set_forms [
          vmx_off kvm_nested_state$vmx_off
          vmx_on kvm_nested_state$vmx_on
          vmx_loaded kvm_nested_state$vmx_loaded
          svm kvm_nested_state$svm
          any kvm_nested_state
          ] [varlen]
        why: the states that set_state takes
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 84110a99
      - kind: declare
        name: kvm_nested_vmxon_pages
        value: kvm_nested_vmxon_pages = 0x0, 0x1000, 0x2000
        why: must be a page address
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 2ef2b24b
      - kind: declare
        name: kvm_nested_control_pages
        value: kvm_nested_control_pages = 0x4000, 0x5000, 0x8000
        why: a page address other than the VMXON region
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state cf903fda
      - kind: declare
        name: kvm_nested_smm_state_flags
        value: kvm_nested_smm_state_flags = 0, KVM_STATE_NESTED_SMM_GUEST_MODE, KVM_STATE_NESTED_SMM_VMXON
        why: the only SMM flags allowed
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state fdfeeaf6
      - kind: declare
        name: kvm_nested_off_state_flags
        value: kvm_nested_off_state_flags = 0, KVM_STATE_NESTED_EVMCS
        why: the only flag allowed without VMXON
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 233b7b6f
      - kind: declare
        name: kvm_nested_loaded_state_flags
        value: kvm_nested_loaded_state_flags = 0, KVM_STATE_NESTED_GUEST_MODE, KVM_STATE_NESTED_RUN_PENDING, KVM_STATE_NESTED_EVMCS, KVM_STATE_NESTED_MTF_PENDING
        why: the flags that VMX reads
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 2708f2d8
      - kind: declare
        name: kvm_nested_svm_state_flags
        value: kvm_nested_svm_state_flags = KVM_STATE_NESTED_GUEST_MODE, KVM_STATE_NESTED_RUN_PENDING, KVM_STATE_NESTED_GIF_SET
        why: the flags that SVM allows
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 8925d482
      - kind: set
        name: kvm_vmx_nested_state_hdr$off.vmxon_pa
        value: const[0xffffffffffffffff, int64]
        why: INVALID_GPA means no VMXON region
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 4ead7041
      - kind: set
        name: kvm_vmx_nested_state_hdr$off.vmcs12_pa
        value: const[0xffffffffffffffff, int64]
        why: must be INVALID_GPA too
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 7fcd3d41
      - kind: set
        name: kvm_vmx_nested_state_hdr$on.vmxon_pa
        value: flags[kvm_nested_vmxon_pages, int64]
        why: must be a page address
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 2ef2b24b
      - kind: set
        name: kvm_vmx_nested_state_hdr$on.vmcs12_pa
        value: const[0xffffffffffffffff, int64]
        why: no VMCS is loaded
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 73b7fd6a
      - kind: set
        name: kvm_vmx_nested_state_hdr$loaded.vmxon_pa
        value: flags[kvm_nested_vmxon_pages, int64]
        why: must be a page address
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 2ef2b24b
      - kind: set
        name: kvm_vmx_nested_state_hdr$loaded.vmcs12_pa
        value: flags[kvm_nested_control_pages, int64]
        why: a page other than the VMXON region
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state cf903fda
      - kind: set
        name: kvm_svm_nested_state_hdr$guest.vmcb_pa
        value: flags[kvm_nested_control_pages, int64]
        why: must be a page address
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 6ec2d1e4
      - kind: set
        name: kvm_nested_state$vmx_off.flags
        value: flags[kvm_nested_off_state_flags, int16]
        why: only EVMCS is allowed
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 233b7b6f
      - kind: set
        name: kvm_nested_state$vmx_off.format
        value: const[KVM_STATE_NESTED_FORMAT_VMX, int16]
        why: the VMX format
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 13d71e19
      - kind: set
        name: kvm_nested_state$vmx_off.hdr
        value: kvm_vmx_nested_state_hdr$off
        why: the vmx option, without VMXON
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 4ead7041
      - kind: set
        name: kvm_nested_state$vmx_on.flags
        value: const[0, int16]
        why: no guest mode or eVMCS without a VMCS
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 29d2289b
      - kind: set
        name: kvm_nested_state$vmx_on.format
        value: const[KVM_STATE_NESTED_FORMAT_VMX, int16]
        why: the VMX format
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 13d71e19
      - kind: set
        name: kvm_nested_state$vmx_on.hdr
        value: kvm_vmx_nested_state_hdr$on
        why: the vmx option, with VMXON only
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state f383a515
      - kind: set
        name: kvm_nested_state$vmx_loaded.flags
        value: flags[kvm_nested_loaded_state_flags, int16]
        why: decides whether guest mode is entered
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 2708f2d8
      - kind: set
        name: kvm_nested_state$vmx_loaded.format
        value: const[KVM_STATE_NESTED_FORMAT_VMX, int16]
        why: the VMX format
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 13d71e19
      - kind: set
        name: kvm_nested_state$vmx_loaded.hdr
        value: kvm_vmx_nested_state_hdr$loaded
        why: the vmx option, with a current VMCS
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 0d03fff0
      - kind: set
        name: kvm_nested_state$svm.flags
        value: flags[kvm_nested_svm_state_flags, int16]
        why: the flags that SVM allows
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 8925d482
      - kind: set
        name: kvm_nested_state$svm.format
        value: const[KVM_STATE_NESTED_FORMAT_SVM, int16]
        why: the SVM format
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 03cf44ae
      - kind: set
        name: kvm_nested_state$svm.hdr
        value: kvm_svm_nested_state_hdr$guest
        why: the svm option
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 6ec2d1e4
      - kind: set
        name: ioctl$KVM_SET_NESTED_STATE
        value: ptr[in, kvm_nested_set_forms]
        why: passes the state to VMX or SVM
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 84110a99
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_ENABLE_CAP, ioctl$KVM_ENABLE_CAP_kvm_vm]
    layout: f0eaf809
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/hyperv.c]
    statements:
      - kind: declare
        name: kvm_vcpu_plain_caps
        value: kvm_vcpu_plain_caps = KVM_CAP_HYPERV_SYNIC2, KVM_CAP_HYPERV_SYNIC, KVM_CAP_HYPERV_DIRECT_TLBFLUSH
        why: vCPU capabilities without an argument
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 7ce6ec44
      - kind: set
        name: kvm_enable_cap$plain.cap
        value: flags[kvm_vcpu_plain_caps, int32]
        why: selects these cases
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap c80b8321
      - kind: set
        name: kvm_enable_cap$plain.args
        value: array[const[0, int64], 4]
        why: zero or unused
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap dcdddbc5
      - kind: declare
        name: kvm_cap_args_evmcs
        value: |-
          kvm_cap_args_evmcs {
          version ptr64[out, int16]
          unused array[const[0, int64], 3]
          }
        why: the version is written to args[0]
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 4a322fc0
      - kind: set
        name: kvm_enable_cap$evmcs.cap
        value: const[KVM_CAP_HYPERV_ENLIGHTENED_VMCS, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 70bca15f
      - kind: set
        name: kvm_enable_cap$evmcs.args
        value: kvm_cap_args_evmcs
        why: a user pointer
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 641def2b
      - kind: declare
        name: kvm_vcpu_enforce_caps
        value: kvm_vcpu_enforce_caps = KVM_CAP_HYPERV_ENFORCE_CPUID, KVM_CAP_ENFORCE_PV_FEATURE_CPUID
        why: vCPU capabilities that take a switch
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 9c699914
      - kind: declare
        name: kvm_cap_args_bool
        value: |-
          kvm_cap_args_bool {
          enable bool64
          unused array[const[0, int64], 3]
          }
        why: args[0] is a bool
        code: arch/x86/kvm/hyperv.c kvm_hv_set_enforce_cpuid c784879e
      - kind: set
        name: kvm_enable_cap$enforce.cap
        value: flags[kvm_vcpu_enforce_caps, int32]
        why: selects these cases
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap f7ba5f22
      - kind: set
        name: kvm_enable_cap$enforce.args
        value: kvm_cap_args_bool
        why: on or off
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 8a8b4d51
      - kind: declare
        name: kvm_vcpu_enable_caps
        value: |-
          kvm_vcpu_enable_caps [
          plain kvm_enable_cap$plain
          evmcs kvm_enable_cap$evmcs
          enforce kvm_enable_cap$enforce
          any kvm_enable_cap
          ]
        why: cap decides
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap c80b8321
      - kind: set
        name: ioctl$KVM_ENABLE_CAP
        value: ptr[in, kvm_vcpu_enable_caps]
        why: takes any of the forms
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 48f2f6b2
      - kind: set
        name: kvm_enable_cap_2.flags
        value: const[0, int32]
        why: must be zero
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic a52f4078
      - kind: declare
        name: kvm_dirty_log_options
        value: kvm_dirty_log_options = KVM_DIRTY_LOG_MANUAL_PROTECT_ENABLE, KVM_DIRTY_LOG_INITIALLY_SET
        why: the allowed options
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic abe45f90
      - kind: declare
        name: kvm_cap_args_dirty_log
        value: |-
          kvm_cap_args_dirty_log {
          options flags[kvm_dirty_log_options, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] holds the options
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic a52f4078
      - kind: set
        name: kvm_enable_cap_2$dirty_log.cap
        value: const[KVM_CAP_MANUAL_DIRTY_LOG_PROTECT2, int32]
        why: selects this case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 0440256c
      - kind: set
        name: kvm_enable_cap_2$dirty_log.args
        value: kvm_cap_args_dirty_log
        why: the options
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 1a0bf127
      - kind: declare
        name: kvm_cap_args_halt_poll
        value: |-
          kvm_cap_args_halt_poll {
          ns int64[0:0xffffffff]
          unused array[const[0, int64], 3]
          }
        why: args[0] must fit in 32 bits
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 1aaaa8c6
      - kind: set
        name: kvm_enable_cap_2$halt_poll.cap
        value: const[KVM_CAP_HALT_POLL, int32]
        why: selects this case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic f0ec6794
      - kind: set
        name: kvm_enable_cap_2$halt_poll.args
        value: kvm_cap_args_halt_poll
        why: a time in ns
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 799d5aeb
      - kind: declare
        name: kvm_dirty_ring_caps
        value: kvm_dirty_ring_caps = KVM_CAP_DIRTY_LOG_RING, KVM_CAP_DIRTY_LOG_RING_ACQ_REL
        why: both enable the ring
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 9094c481
      - kind: declare
        name: kvm_dirty_ring_sizes
        value: kvm_dirty_ring_sizes = 0x1000, 0x2000, 0x4000, 0x8000, 0x10000, 0x100000
        why: a power of two, at least a page
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_dirty_log_ring aca12715
      - kind: declare
        name: kvm_cap_args_dirty_ring
        value: |-
          kvm_cap_args_dirty_ring {
          size flags[kvm_dirty_ring_sizes, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] is the ring's size
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 5fbc0708
      - kind: set
        name: kvm_enable_cap_2$dirty_ring.cap
        value: flags[kvm_dirty_ring_caps, int32]
        why: selects these cases
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic e334297d
      - kind: set
        name: kvm_enable_cap_2$dirty_ring.args
        value: kvm_cap_args_dirty_ring
        why: the ring's size
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 5fbc0708
      - kind: declare
        name: kvm_vm_enable_caps
        value: |-
          kvm_vm_enable_caps [
          dirty_log kvm_enable_cap_2$dirty_log
          halt_poll kvm_enable_cap_2$halt_poll
          dirty_ring kvm_enable_cap_2$dirty_ring
          quirks kvm_enable_cap_2$quirks
          split_irqchip kvm_enable_cap_2$split_irqchip
          x2apic kvm_enable_cap_2$x2apic
          disable_exits kvm_enable_cap_2$disable_exits
          onoff kvm_enable_cap_2$onoff
          user_msr kvm_enable_cap_2$user_msr
          bus_lock kvm_enable_cap_2$bus_lock
          sgx kvm_enable_cap_2$sgx
          enc_context kvm_enable_cap_2$enc_context
          hypercall kvm_enable_cap_2$hypercall
          max_vcpu_id kvm_enable_cap_2$max_vcpu_id
          notify kvm_enable_cap_2$notify
          plain kvm_enable_cap_2$plain
          bus_cycles kvm_enable_cap_2$bus_cycles
          any kvm_enable_cap_2
          ]
        why: cap decides
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap c80b8321
      - kind: set
        name: ioctl$KVM_ENABLE_CAP_kvm_vm
        value: ptr[in, kvm_vm_enable_caps]
        why: takes any of the forms
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 75009d20
      - kind: declare
        name: kvm_quirk_caps
        value: kvm_quirk_caps = KVM_CAP_DISABLE_QUIRKS, KVM_CAP_DISABLE_QUIRKS2
        why: both disable quirks
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 24e025ce
      - kind: declare
        name: kvm_x86_quirks
        value: kvm_x86_quirks = KVM_X86_QUIRK_*
        why: the quirks
        code: arch/x86/include/uapi/asm/kvm.h KVM_X86_QUIRK_LINT0_REENABLED 9d7811b7
      - kind: declare
        name: kvm_cap_args_quirks
        value: |-
          kvm_cap_args_quirks {
          quirks flags[kvm_x86_quirks, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] is a mask of quirks
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 1e31e2d1
      - kind: set
        name: kvm_enable_cap_2$quirks.cap
        value: flags[kvm_quirk_caps, int32]
        why: selects these cases
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 553790dd
      - kind: set
        name: kvm_enable_cap_2$quirks.args
        value: kvm_cap_args_quirks
        why: the quirks to disable
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 6e501bf7
      - kind: declare
        name: kvm_cap_args_split_irqchip
        value: |-
          kvm_cap_args_split_irqchip {
          pins int64[0:48]
          unused array[const[0, int64], 3]
          }
        why: at most MAX_NR_RESERVED_IOAPIC_PINS
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap d7e1b348
      - kind: set
        name: kvm_enable_cap_2$split_irqchip.cap
        value: const[KVM_CAP_SPLIT_IRQCHIP, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 391a20db
      - kind: set
        name: kvm_enable_cap_2$split_irqchip.args
        value: kvm_cap_args_split_irqchip
        why: the number of reserved pins
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 6aed5b87
      - kind: declare
        name: kvm_x2apic_api_flags
        value: kvm_x2apic_api_flags = KVM_X2APIC_API_USE_32BIT_IDS, KVM_X2APIC_API_DISABLE_BROADCAST_QUIRK
        why: the valid flags
        code: arch/x86/include/uapi/asm/kvm.h KVM_X2APIC_API_USE_32BIT_IDS 77fb4ce7
      - kind: declare
        name: kvm_cap_args_x2apic
        value: |-
          kvm_cap_args_x2apic {
          features flags[kvm_x2apic_api_flags, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] holds the flags
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 5571a359
      - kind: set
        name: kvm_enable_cap_2$x2apic.cap
        value: const[KVM_CAP_X2APIC_API, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap d599acf5
      - kind: set
        name: kvm_enable_cap_2$x2apic.args
        value: kvm_cap_args_x2apic
        why: the x2APIC flags
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 8f02bcf7
      - kind: declare
        name: kvm_disable_exits_flags
        value: kvm_disable_exits_flags = KVM_X86_DISABLE_EXITS_MWAIT, KVM_X86_DISABLE_EXITS_HLT, KVM_X86_DISABLE_EXITS_PAUSE, KVM_X86_DISABLE_EXITS_CSTATE
        why: the valid exits
        code: include/uapi/linux/kvm.h KVM_X86_DISABLE_VALID_EXITS 6c792d22
      - kind: declare
        name: kvm_cap_args_disable_exits
        value: |-
          kvm_cap_args_disable_exits {
          exits flags[kvm_disable_exits_flags, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] is a mask of exits
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 1660ddba
      - kind: set
        name: kvm_enable_cap_2$disable_exits.cap
        value: const[KVM_CAP_X86_DISABLE_EXITS, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 80184cd8
      - kind: set
        name: kvm_enable_cap_2$disable_exits.args
        value: kvm_cap_args_disable_exits
        why: the exits to disable
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 9949467a
      - kind: declare
        name: kvm_vm_bool_caps
        value: kvm_vm_bool_caps = KVM_CAP_MSR_PLATFORM_INFO, KVM_CAP_EXCEPTION_PAYLOAD, KVM_CAP_X86_TRIPLE_FAULT_EVENT, KVM_CAP_EXIT_ON_EMULATION_FAILURE, KVM_CAP_PMU_CAPABILITY
        why: these take 0 or 1; KVM_PMU_CAP_DISABLE is the only PMU bit
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 117b4ce2
      - kind: set
        name: kvm_enable_cap_2$onoff.cap
        value: flags[kvm_vm_bool_caps, int32]
        why: selects these cases
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap c77150ae
      - kind: set
        name: kvm_enable_cap_2$onoff.args
        value: kvm_cap_args_bool
        why: on or off
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap ad627c88
      - kind: declare
        name: kvm_msr_exit_reasons
        value: kvm_msr_exit_reasons = KVM_MSR_EXIT_REASON_INVAL, KVM_MSR_EXIT_REASON_UNKNOWN, KVM_MSR_EXIT_REASON_FILTER
        why: the valid reasons
        code: include/uapi/linux/kvm.h KVM_MSR_EXIT_REASON_INVAL 25ac4edc
      - kind: declare
        name: kvm_cap_args_user_msr
        value: |-
          kvm_cap_args_user_msr {
          reasons flags[kvm_msr_exit_reasons, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] is a mask of reasons
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 0f17072c
      - kind: set
        name: kvm_enable_cap_2$user_msr.cap
        value: const[KVM_CAP_X86_USER_SPACE_MSR, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 355258a7
      - kind: set
        name: kvm_enable_cap_2$user_msr.args
        value: kvm_cap_args_user_msr
        why: the exit reasons
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 632ed717
      - kind: declare
        name: kvm_bus_lock_modes
        value: kvm_bus_lock_modes = KVM_BUS_LOCK_DETECTION_OFF, KVM_BUS_LOCK_DETECTION_EXIT
        why: the modes
        code: include/uapi/linux/kvm.h KVM_BUS_LOCK_DETECTION_OFF c4270bbc
      - kind: declare
        name: kvm_cap_args_bus_lock
        value: |-
          kvm_cap_args_bus_lock {
          mode flags[kvm_bus_lock_modes, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] is the mode
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 4403e264
      - kind: set
        name: kvm_enable_cap_2$bus_lock.cap
        value: const[KVM_CAP_X86_BUS_LOCK_EXIT, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 517aae7e
      - kind: set
        name: kvm_enable_cap_2$bus_lock.args
        value: kvm_cap_args_bus_lock
        why: the detection mode
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 06fdf0c7
      - kind: declare
        name: kvm_cap_args_sgx
        value: |-
          kvm_cap_args_sgx {
          attribute_fd fd
          high const[0, int32]
          unused array[const[0, int64], 3]
          }
        why: args[0] is the descriptor of an SGX attribute file
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 3f1f3eef
      - kind: set
        name: kvm_enable_cap_2$sgx.cap
        value: const[KVM_CAP_SGX_ATTRIBUTE, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap a199a9ff
      - kind: set
        name: kvm_enable_cap_2$sgx.args
        value: kvm_cap_args_sgx
        why: a descriptor
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 3f1f3eef
      - kind: declare
        name: kvm_enc_context_caps
        value: kvm_enc_context_caps = KVM_CAP_VM_COPY_ENC_CONTEXT_FROM, KVM_CAP_VM_MOVE_ENC_CONTEXT_FROM
        why: both take a source VM
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 49167699
      - kind: declare
        name: kvm_cap_args_source_vm
        value: |-
          kvm_cap_args_source_vm {
          source fd_kvm_vm
          high const[0, int32]
          unused array[const[0, int64], 3]
          }
        why: args[0] is the source VM's descriptor
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 53d18725
      - kind: set
        name: kvm_enable_cap_2$enc_context.cap
        value: flags[kvm_enc_context_caps, int32]
        why: selects these cases
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap f50cbca1
      - kind: set
        name: kvm_enable_cap_2$enc_context.args
        value: kvm_cap_args_source_vm
        why: the source VM
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap b47c141c
      - kind: declare
        name: kvm_exit_hypercalls
        value: kvm_exit_hypercalls = 0, 0x1000
        why: only 1 << KVM_HC_MAP_GPA_RANGE is valid
        code: arch/x86/kvm/x86.c KVM_EXIT_HYPERCALL_VALID_MASK 5de6ab31
      - kind: declare
        name: kvm_cap_args_hypercall
        value: |-
          kvm_cap_args_hypercall {
          mask flags[kvm_exit_hypercalls, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] is a mask of hypercalls
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 2a5b9f3c
      - kind: set
        name: kvm_enable_cap_2$hypercall.cap
        value: const[KVM_CAP_EXIT_HYPERCALL, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap bc5236ee
      - kind: set
        name: kvm_enable_cap_2$hypercall.args
        value: kvm_cap_args_hypercall
        why: the hypercalls that exit
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 2fc401e0
      - kind: declare
        name: kvm_cap_args_max_vcpu_id
        value: |-
          kvm_cap_args_max_vcpu_id {
          max_ids int64[0:4096]
          unused array[const[0, int64], 3]
          }
        why: at most KVM_MAX_VCPU_IDS
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap efa4998c
      - kind: set
        name: kvm_enable_cap_2$max_vcpu_id.cap
        value: const[KVM_CAP_MAX_VCPU_ID, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 060786d3
      - kind: set
        name: kvm_enable_cap_2$max_vcpu_id.args
        value: kvm_cap_args_max_vcpu_id
        why: the limit of vCPU ids
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 28106f91
      - kind: declare
        name: kvm_notify_vmexit_flags
        value: kvm_notify_vmexit_flags = KVM_X86_NOTIFY_VMEXIT_ENABLED, KVM_X86_NOTIFY_VMEXIT_USER
        why: the valid bits
        code: include/uapi/linux/kvm.h KVM_X86_NOTIFY_VMEXIT_ENABLED 9f20314c
      - kind: declare
        name: kvm_cap_args_notify
        value: |-
          kvm_cap_args_notify {
          mode flags[kvm_notify_vmexit_flags, int32]
          window int32
          unused array[const[0, int64], 3]
          }
        why: flags in the low half of args[0], the window in the high half
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap c4b51c8b
      - kind: set
        name: kvm_enable_cap_2$notify.cap
        value: const[KVM_CAP_X86_NOTIFY_VMEXIT, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 6cf7c960
      - kind: set
        name: kvm_enable_cap_2$notify.args
        value: kvm_cap_args_notify
        why: the flags and the window
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap e7ad808e
      - kind: declare
        name: kvm_vm_plain_caps
        value: kvm_vm_plain_caps = KVM_CAP_VM_DISABLE_NX_HUGE_PAGES, KVM_CAP_DIRTY_LOG_RING_WITH_BITMAP
        why: VM capabilities without an argument
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 1d7e8f67
      - kind: set
        name: kvm_enable_cap_2$plain.cap
        value: flags[kvm_vm_plain_caps, int32]
        why: selects these cases
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 1d7e8f67
      - kind: set
        name: kvm_enable_cap_2$plain.args
        value: array[const[0, int64], 4]
        why: zero or unused
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap dcdddbc5
      - kind: declare
        name: kvm_cap_args_bus_cycles
        value: |-
          kvm_cap_args_bus_cycles {
          ns int64[1:0x2000000]
          unused array[const[0, int64], 3]
          }
        why: not zero, and must not overflow when multiplied by U32_MAX * 128
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 9e869b54
      - kind: set
        name: kvm_enable_cap_2$bus_cycles.cap
        value: const[KVM_CAP_X86_APIC_BUS_CYCLES_NS, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 415d4068
      - kind: set
        name: kvm_enable_cap_2$bus_cycles.args
        value: kvm_cap_args_bus_cycles
        why: the length of a bus cycle
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_enable_cap 578bdbff
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_XEN_VCPU_GET_ATTR, ioctl$KVM_XEN_VCPU_SET_ATTR]
    layout: 5f01d41e
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/xen.c, virt/kvm/pfncache.c]
    statements:
      - kind: declare
        name: kvm_xen_guest_addrs
        value: kvm_xen_guest_addrs = 0, 0x40, 0xfd8, 0xffc, 0x1000, 0x1ff8, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000, KVM_XEN_INVALID_GPA
        why: addresses in a memslot, some near a page's end, or none
        code: virt/kvm/pfncache.c __kvm_gpc_refresh e007778a
      - kind: set
        name: kvm_xen_vcpu_attr_u.gpa
        value: flags[kvm_xen_guest_addrs, int64]
        why: an aligned guest address
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 935a760a
      - kind: set
        name: kvm_xen_vcpu_attr_u.vcpu_id
        value: int32[0:7]
        why: a small Xen vCPU number chosen by the user
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr f6f12427
      - kind: declare
        name: kvm_xen_runstates
        value: kvm_xen_runstates = RUNSTATE_running, RUNSTATE_runnable, RUNSTATE_blocked, RUNSTATE_offline, 0xffffffffffffffff
        why: the runstates; -1 keeps the state on ADJUST
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr c8fc490a
      - kind: set
        name: kvm_xen_vcpu_attr_runstate.state
        value: flags[kvm_xen_runstates, int64]
        why: becomes the current runstate
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr c8fc490a
      - kind: set
        name: kvm_xen_vcpu_attr_runstate$sum.state_entry_time
        value: const[10, int64]
        why: must be the sum of the four times
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr b47a3696
      - kind: set
        name: kvm_xen_vcpu_attr_runstate$sum.time_running
        value: const[1, int64]
        why: part of the sum
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr cca77c79
      - kind: set
        name: kvm_xen_vcpu_attr_runstate$sum.time_runnable
        value: const[2, int64]
        why: part of the sum
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 5bd8e978
      - kind: set
        name: kvm_xen_vcpu_attr_runstate$sum.time_blocked
        value: const[3, int64]
        why: part of the sum
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 1f5876c1
      - kind: set
        name: kvm_xen_vcpu_attr_runstate$sum.time_offline
        value: const[4, int64]
        why: part of the sum
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 6f8c9930
      - kind: declare
        name: kvm_xen_evtchn_port_numbers
        value: kvm_xen_evtchn_port_numbers = 0, 1, 2, 3, 64, 1023, 4095
        why: event channel ports; 0 turns the timer off
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr f8132cc3
      - kind: set
        name: kvm_xen_vcpu_attr_timer.port
        value: flags[kvm_xen_evtchn_port_numbers, int32]
        why: the port that the timer signals
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr f8132cc3
      - kind: set
        name: kvm_xen_vcpu_attr_timer.priority
        value: const[KVM_IRQ_ROUTING_XEN_EVTCHN_PRIO_2LEVEL, int32]
        why: only 2-level event channels exist
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_vcpu_attr a70280fd
      - kind: declare
        name: kvm_xen_vcpu_gpa_types
        value: kvm_xen_vcpu_gpa_types = KVM_XEN_VCPU_ATTR_TYPE_VCPU_INFO, KVM_XEN_VCPU_ATTR_TYPE_VCPU_TIME_INFO, KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_ADDR
        why: the types that take a guest address
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 5a5772ae
      - kind: set
        name: kvm_xen_vcpu_attr$gpa.type
        value: flags[kvm_xen_vcpu_gpa_types, int16]
        why: selects these cases
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr eac70f3b
      - kind: set
        name: kvm_xen_vcpu_attr$gpa.u
        value: flags[kvm_xen_guest_addrs, int64]
        why: reads gpa
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr a03f7b49
      - kind: set
        name: kvm_xen_vcpu_attr$hva.type
        value: const[KVM_XEN_VCPU_ATTR_TYPE_VCPU_INFO_HVA, int16]
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr edec0376
      - kind: set
        name: kvm_xen_vcpu_attr$hva.u
        value: vma64
        why: reads hva
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr c211656a
      - kind: declare
        name: kvm_xen_vcpu_runstate_types
        value: kvm_xen_vcpu_runstate_types = KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_CURRENT, KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_DATA, KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_ADJUST
        why: the types that take a runstate
        code: arch/x86/include/uapi/asm/kvm.h KVM_XEN_VCPU_ATTR_TYPE_RUNSTATE_CURRENT 52a88b93
      - kind: set
        name: kvm_xen_vcpu_attr$runstate.type
        value: flags[kvm_xen_vcpu_runstate_types, int16]
        why: selects these cases
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 18ff50b6
      - kind: set
        name: kvm_xen_vcpu_attr$runstate.u
        value: kvm_xen_vcpu_attr_runstate
        why: reads runstate
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr c8fc490a
      - kind: set
        name: kvm_xen_vcpu_attr$runstate_sum.type
        value: flags[kvm_xen_vcpu_runstate_types, int16]
        why: selects these cases
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr c5aeb4b8
      - kind: set
        name: kvm_xen_vcpu_attr$runstate_sum.u
        value: kvm_xen_vcpu_attr_runstate$sum
        why: times that add up
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr b47a3696 1
      - kind: set
        name: kvm_xen_vcpu_attr$vcpu_id.type
        value: const[KVM_XEN_VCPU_ATTR_TYPE_VCPU_ID, int16]
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 03e8450e
      - kind: set
        name: kvm_xen_vcpu_attr$vcpu_id.u
        value: int32[0:7]
        why: reads vcpu_id
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr f6f12427
      - kind: set
        name: kvm_xen_vcpu_attr$timer.type
        value: const[KVM_XEN_VCPU_ATTR_TYPE_TIMER, int16]
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr d9971f00
      - kind: set
        name: kvm_xen_vcpu_attr$timer.u
        value: kvm_xen_vcpu_attr_timer
        why: reads timer
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr f8132cc3
      - kind: set
        name: kvm_xen_vcpu_attr$vector.type
        value: const[KVM_XEN_VCPU_ATTR_TYPE_UPCALL_VECTOR, int16]
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr c074de8c
      - kind: set
        name: kvm_xen_vcpu_attr$vector.u
        value: int8
        why: reads vector
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr d9f04fdd
      - kind: declare
        name: kvm_xen_vcpu_attr_forms
        value: |-
          kvm_xen_vcpu_attr_forms [
          gpa kvm_xen_vcpu_attr$gpa
          hva kvm_xen_vcpu_attr$hva
          runstate kvm_xen_vcpu_attr$runstate
          runstate_sum kvm_xen_vcpu_attr$runstate_sum
          vcpu_id kvm_xen_vcpu_attr$vcpu_id
          timer kvm_xen_vcpu_attr$timer
          vector kvm_xen_vcpu_attr$vector
          any kvm_xen_vcpu_attr
          ]
        why: type decides which option is read
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 92a2dec8
      - kind: set
        name: ioctl$KVM_XEN_VCPU_SET_ATTR
        value: ptr[in, kvm_xen_vcpu_attr_forms]
        why: takes any of the forms
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 9c6c0587
      - kind: set
        name: kvm_xen_vcpu_attr$get.u
        value: array[const[0, int64], 8]
        why: only filled in
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 92e06163
      - kind: set
        name: ioctl$KVM_XEN_VCPU_GET_ATTR
        value: ptr[inout, kvm_xen_vcpu_attr$get]
        why: only type is an input
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl c57113d0
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_SET_USER_MEMORY_REGION2, ioctl$KVM_SET_USER_MEMORY_REGION, ioctl$KVM_GET_DIRTY_LOG, ioctl$KVM_CLEAR_DIRTY_LOG, ioctl$KVM_REGISTER_COALESCED_MMIO, ioctl$KVM_UNREGISTER_COALESCED_MMIO, ioctl$KVM_IRQFD, ioctl$KVM_IOEVENTFD, ioctl$KVM_SIGNAL_MSI, ioctl$KVM_IRQ_LINE_STATUS, ioctl$KVM_IRQ_LINE, ioctl$KVM_SET_GSI_ROUTING, ioctl$KVM_XEN_HVM_EVTCHN_SEND, ioctl$KVM_SET_MEMORY_ATTRIBUTES]
    layout: 13a4c260
    units: [virt/kvm/kvm_main.c, virt/kvm/guest_memfd.c, arch/x86/kvm/x86.c, arch/x86/kvm/mmu/mmu.c, arch/x86/kvm/mmu/tdp_mmu.c, virt/kvm/coalesced_mmio.c, virt/kvm/eventfd.c, virt/kvm/irqchip.c, arch/x86/kvm/irq_comm.c, arch/x86/kvm/xen.c]
    statements:
      - kind: declare
        name: kvm_memslot_ids
        value: kvm_memslot_ids = 0, 1, 2, 3, 509
        why: slots are looked up by the number that the user chose
        code: virt/kvm/kvm_main.c kvm_get_dirty_log_protect 764c0d6c
      - kind: declare
        name: kvm_guest_page_addrs
        value: kvm_guest_page_addrs = 0, 0x1000, 0x2000, 0x4000, 0xd000, 0x10000, 0x30000, 0x100000, 0x200000, 0x40000000, 0xfec00000, 0xfee00000, 0xffff0000, 0x100000000
        why: guest addresses must be page aligned
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 37ae1304
      - kind: declare
        name: kvm_memslot_sizes
        value: kvm_memslot_sizes = 0, 0x1000, 0x2000, 0x4000, 0x10000, 0x40000, 0x80000, 0x200000, 0x400000
        why: whole pages; 0 deletes the slot
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 8c9542c1
      - kind: declare
        name: kvm_gmem_page_offsets
        value: kvm_gmem_page_offsets = 0, 0x1000, 0x2000, 0x10000, 0x200000
        why: page aligned and within the file
        code: virt/kvm/guest_memfd.c kvm_gmem_prepare_memory_region 9022f57f
      - kind: set
        name: kvm_userspace_memory_region2.slot
        value: flags[kvm_memslot_ids, int32]
        why: the slot's number
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 515e28e0
      - kind: set
        name: kvm_userspace_memory_region2.guest_phys_addr
        value: flags[kvm_guest_page_addrs, int64]
        why: a page aligned guest address
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 37ae1304
      - kind: set
        name: kvm_userspace_memory_region2.memory_size
        value: flags[kvm_memslot_sizes, int64]
        why: whole pages, or 0 to delete
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 8c9542c1
      - kind: set
        name: kvm_userspace_memory_region2.guest_memfd_offset
        value: flags[kvm_gmem_page_offsets, int64]
        why: a page aligned offset in the guest_memfd
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 9bac4450
      - kind: handle
        name: kvm_userspace_memory_region2.guest_memfd
        value: a guest_memfd descriptor, made by KVM_CREATE_GUEST_MEMFD
        why: the file must have kvm_gmem_fops
        code: virt/kvm/guest_memfd.c kvm_gmem_prepare_memory_region 78eb8809
      - kind: set
        name: kvm_userspace_memory_region.slot
        value: flags[kvm_memslot_ids, int32]
        why: the slot's number
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 515e28e0
      - kind: set
        name: kvm_userspace_memory_region.guest_phys_addr
        value: flags[kvm_guest_page_addrs, int64]
        why: a page aligned guest address
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 37ae1304
      - kind: set
        name: kvm_userspace_memory_region.memory_size
        value: flags[kvm_memslot_sizes, int64]
        why: whole pages, or 0 to delete
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 8c9542c1
      - kind: set
        name: kvm_dirty_log.slot
        value: flags[kvm_memslot_ids, int32]
        why: must name an existing slot
        code: virt/kvm/kvm_main.c kvm_get_dirty_log_protect 764c0d6c
      - kind: set
        name: kvm_clear_dirty_log.slot
        value: flags[kvm_memslot_ids, int32]
        why: must name an existing slot
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect 764c0d6c
      - kind: declare
        name: kvm_dirty_page_counts
        value: kvm_dirty_page_counts = 0, 1, 2, 4, 16, 64, 128, 512, 1024
        why: a multiple of 64, or up to the end of the slot
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect b614f7df
      - kind: set
        name: kvm_clear_dirty_log.num_pages
        value: flags[kvm_dirty_page_counts, int32]
        why: a multiple of 64, or up to the end of the slot
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect b614f7df
      - kind: declare
        name: kvm_dirty_first_pages
        value: kvm_dirty_first_pages = 0, 64, 128, 512
        why: multiples of 64
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect 9f0a6adb
      - kind: set
        name: kvm_clear_dirty_log.first_page
        value: flags[kvm_dirty_first_pages, int64]
        why: a multiple of 64 within the slot
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect 9f0a6adb
      - kind: set
        name: kvm_clear_dirty_log_u.dirty_bitmap
        value: ptr[in, array[int64, 1:32]]
        why: a bitmap with one bit per page is read
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect 199e20e1
      - kind: declare
        name: kvm_io_bus_addrs
        value: kvm_io_bus_addrs = 0, 0x20, 0x40, 0x70, 0x80, 0x3f8, 0xcf8, 0x1000, 0x2000, 0x4000, 0xd000, 0x10000, 0x100000, 0xfec00000, 0xfee00000
        why: ports and guest addresses that are matched on a bus
        code: include/uapi/linux/kvm.h kvm_ioeventfd 137d0252
      - kind: declare
        name: kvm_coalesced_zone_sizes
        value: kvm_coalesced_zone_sizes = 0, 1, 2, 4, 8, 0x100, 0x1000, 0x10000
        why: a range must lie within the zone
        code: virt/kvm/coalesced_mmio.c coalesced_mmio_in_range 0b07f363
      - kind: set
        name: kvm_coalesced_mmio_zone.addr
        value: flags[kvm_io_bus_addrs, int64]
        why: an address on the PIO or MMIO bus
        code: virt/kvm/coalesced_mmio.c kvm_vm_ioctl_register_coalesced_mmio 85f792d8
      - kind: set
        name: kvm_coalesced_mmio_zone.size
        value: flags[kvm_coalesced_zone_sizes, int32]
        why: matched against registered zones
        code: virt/kvm/coalesced_mmio.c coalesced_mmio_in_range 0b07f363
      - kind: set
        name: kvm_coalesced_mmio_zone_u.pio
        value: bool32
        why: 0 or 1
        code: virt/kvm/coalesced_mmio.c kvm_vm_ioctl_register_coalesced_mmio 8bbf0da8
      - kind: declare
        name: kvm_gsi_numbers
        value: kvm_gsi_numbers = 0, 1, 2, 3, 4, 5, 8, 9, 15, 16, 23, 24, 25, 4095
        why: PIC lines, IOAPIC lines and routed ones after them
        code: include/uapi/linux/kvm.h kvm_irq_level 0ca04a1e
      - kind: set
        name: kvm_irqfd.gsi
        value: flags[kvm_gsi_numbers, int32]
        why: looked up in the routing table
        code: virt/kvm/eventfd.c kvm_irqfd_assign 9a251ca5
      - kind: set
        name: kvm_ioeventfd.addr
        value: flags[kvm_io_bus_addrs, int64]
        why: a bus address, matched on deassign
        code: virt/kvm/eventfd.c kvm_deassign_ioeventfd_idx a35a817d
      - kind: declare
        name: kvm_ioeventfd_lengths
        value: kvm_ioeventfd_lengths = 0, 1, 2, 4, 8
        why: the accepted lengths
        code: virt/kvm/eventfd.c kvm_assign_ioeventfd 094c0ac3
      - kind: set
        name: kvm_ioeventfd.len
        value: flags[kvm_ioeventfd_lengths, int32]
        why: other lengths are refused
        code: virt/kvm/eventfd.c kvm_assign_ioeventfd 094c0ac3
      - kind: declare
        name: kvm_ioeventfd_match_values
        value: kvm_ioeventfd_match_values = 0, 1, 2, 3, 0xff
        why: compared with registered values
        code: virt/kvm/eventfd.c kvm_deassign_ioeventfd_idx c509fb4d
      - kind: set
        name: kvm_ioeventfd.datamatch
        value: flags[kvm_ioeventfd_match_values, int64]
        why: must match on deassign
        code: virt/kvm/eventfd.c kvm_deassign_ioeventfd_idx c509fb4d
      - kind: declare
        name: kvm_msi_low_addrs
        value: kvm_msi_low_addrs = 0xfee00000, 0xfee00004, 0xfee00008, 0xfee01000, 0xfee01004, 0xfee0100c, 0xfee02000, 0xfee03004, 0xfee0300c, 0xfeeff000, 0xfeeff004
        why: 'an x86 MSI address: destination, its mode and the redirection hint'
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 2ac53c99
      - kind: declare
        name: kvm_msi_high_addrs
        value: kvm_msi_high_addrs = 0, 0x100, 0x10000, 0xffffff00
        why: upper destination bits; the low byte must be 0
        code: arch/x86/kvm/irq_comm.c kvm_msi_route_invalid da137537
      - kind: set
        name: kvm_msi.address_lo
        value: flags[kvm_msi_low_addrs, int32]
        why: selects the destination APIC
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 2ac53c99
      - kind: set
        name: kvm_msi.address_hi
        value: flags[kvm_msi_high_addrs, int32]
        why: the low byte must be 0
        code: arch/x86/kvm/irq_comm.c kvm_msi_route_invalid da137537
      - kind: set
        name: kvm_msi.data
        value: int32[0:0xffff]
        why: vector, delivery mode, level and trigger fill 16 bits
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 71001a57
      - kind: set
        name: kvm_irq_level_u.irq
        value: flags[kvm_gsi_numbers, int32]
        why: a GSI
        code: include/uapi/linux/kvm.h kvm_irq_level 0ca04a1e
      - kind: set
        name: kvm_irq_level_u.status
        value: const[0, int32]
        why: only filled in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 3ad002eb
      - kind: set
        name: kvm_irq_level.level
        value: bool32
        why: raises or lowers the line
        code: include/uapi/linux/kvm.h kvm_irq_level 871af9bf
      - kind: set
        name: kvm_irq_routing_entry.gsi
        value: flags[kvm_gsi_numbers, int32]
        why: the GSI that other calls raise
        code: virt/kvm/irqchip.c setup_routing_entry ae3e4162
      - kind: set
        name: kvm_irq_routing_irqchip.pin
        value: int32[0:23]
        why: an index of a pin; the IOAPIC has 24
        code: virt/kvm/irqchip.c setup_routing_entry 5cd07ac4
      - kind: set
        name: kvm_irq_routing_msi.address_lo
        value: flags[kvm_msi_low_addrs, int32]
        why: selects the destination APIC
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry 945b7857
      - kind: set
        name: kvm_irq_routing_msi.address_hi
        value: flags[kvm_msi_high_addrs, int32]
        why: the low byte must be 0
        code: arch/x86/kvm/irq_comm.c kvm_msi_route_invalid da137537
      - kind: set
        name: kvm_irq_routing_msi.data
        value: int32[0:0xffff]
        why: vector, delivery mode, level and trigger fill 16 bits
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry 6705072a
      - kind: set
        name: kvm_irq_routing_hv_sint.vcpu
        value: int32[0:3]
        why: the Hyper-V index of a vCPU
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry ad83f291
      - kind: set
        name: kvm_irq_routing_hv_sint.sint
        value: int32[0:15]
        why: one of the 16 synthetic interrupts
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry f2b15c1a
      - kind: declare
        name: kvm_xen_port_numbers
        value: kvm_xen_port_numbers = 1, 2, 3, 4, 32, 64, 127, 1023, 1024, 4095
        why: there are 1024 or 4096 event channels
        code: arch/x86/kvm/xen.c - de396114
      - kind: set
        name: kvm_irq_routing_xen_evtchn.port
        value: flags[kvm_xen_port_numbers, int32]
        why: must be below max_evtchn_port
        code: arch/x86/kvm/xen.c kvm_xen_set_evtchn_fast f515d4b4
      - kind: set
        name: kvm_irq_routing_xen_evtchn.priority
        value: const[KVM_IRQ_ROUTING_XEN_EVTCHN_PRIO_2LEVEL, int32]
        why: the only accepted value
        code: arch/x86/kvm/xen.c - 9972587b
      - kind: set
        name: kvm_irq_routing_xen_evtchn_hvm_send.port
        value: flags[kvm_xen_port_numbers, int32]
        why: not 0 and below max_evtchn_port
        code: arch/x86/kvm/xen.c kvm_xen_hvm_evtchn_send 2a5bc9d3
      - kind: set
        name: kvm_irq_routing_entry$irqchip.type
        value: const[KVM_IRQ_ROUTING_IRQCHIP, int32]
        why: selects this case
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry 4b2d340e
      - kind: set
        name: kvm_irq_routing_entry$irqchip.flags
        value: const[0, int32]
        why: only MSI routes may have flags
        code: virt/kvm/irqchip.c kvm_set_irq_routing ef3e1369
      - kind: set
        name: kvm_irq_routing_entry$irqchip.u
        value: kvm_irq_routing_irqchip
        why: reads u.irqchip
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry 24093d83
      - kind: set
        name: kvm_irq_routing_entry$msi.type
        value: const[KVM_IRQ_ROUTING_MSI, int32]
        why: selects this case
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry afd5cb63
      - kind: set
        name: kvm_irq_routing_entry$msi.u
        value: kvm_irq_routing_msi
        why: reads u.msi
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry 945b7857
      - kind: set
        name: kvm_irq_routing_entry$hv_sint.type
        value: const[KVM_IRQ_ROUTING_HV_SINT, int32]
        why: selects this case
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry f0bd5295
      - kind: set
        name: kvm_irq_routing_entry$hv_sint.flags
        value: const[0, int32]
        why: only MSI routes may have flags
        code: virt/kvm/irqchip.c kvm_set_irq_routing ef3e1369
      - kind: set
        name: kvm_irq_routing_entry$hv_sint.u
        value: kvm_irq_routing_hv_sint
        why: reads u.hv_sint
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry ad83f291
      - kind: set
        name: kvm_irq_routing_entry$xen_evtchn.type
        value: const[KVM_IRQ_ROUTING_XEN_EVTCHN, int32]
        why: selects this case
        code: include/uapi/linux/kvm.h KVM_IRQ_ROUTING_XEN_EVTCHN 7aaaefcc
      - kind: set
        name: kvm_irq_routing_entry$xen_evtchn.flags
        value: const[0, int32]
        why: only MSI routes may have flags
        code: virt/kvm/irqchip.c kvm_set_irq_routing ef3e1369
      - kind: set
        name: kvm_irq_routing_entry$xen_evtchn.u
        value: kvm_irq_routing_xen_evtchn
        why: reads u.xen_evtchn
        code: arch/x86/kvm/xen.c - 897395f3
      - kind: declare
        name: kvm_irq_routing_entry_forms
        value: |-
          kvm_irq_routing_entry_forms [
          irqchip kvm_irq_routing_entry$irqchip
          msi kvm_irq_routing_entry$msi
          hv_sint kvm_irq_routing_entry$hv_sint
          xen_evtchn kvm_irq_routing_entry$xen_evtchn
          any kvm_irq_routing_entry
          ]
        why: type decides
        code: virt/kvm/irqchip.c kvm_set_irq_routing 8efbaf6f
      - kind: set
        name: kvm_irq_routing.entries
        value: array[kvm_irq_routing_entry_forms]
        why: each entry is set up by its type
        code: virt/kvm/irqchip.c kvm_set_irq_routing 64054673
      - kind: set
        name: kvm_memory_attributes.address
        value: flags[kvm_guest_page_addrs, int64]
        why: a page aligned guest address
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 2494b6e3
      - kind: declare
        name: kvm_mem_attribute_sizes
        value: kvm_mem_attribute_sizes = 0x1000, 0x2000, 0x4000, 0x10000, 0x40000, 0x200000, 0x400000
        why: whole pages, and not 0
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 96bf37a0
      - kind: set
        name: kvm_memory_attributes.size
        value: flags[kvm_mem_attribute_sizes, int64]
        why: page aligned
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 2494b6e3
      - kind: declare
        name: kvm_mem_attribute_bits
        value: kvm_mem_attribute_bits = 0, KVM_MEMORY_ATTRIBUTE_PRIVATE
        why: shared or private
        code: include/uapi/linux/kvm.h KVM_MEMORY_ATTRIBUTE_PRIVATE a7ad9fdf
      - kind: set
        name: kvm_memory_attributes.attributes
        value: flags[kvm_mem_attribute_bits, int64]
        why: only supported attributes pass
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes f44e6ae5
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_CREATE_GUEST_MEMFD, ioctl$KVM_SET_TSS_ADDR, ioctl$KVM_SET_IDENTITY_MAP_ADDR, ioctl$KVM_SET_NR_MMU_PAGES, ioctl$KVM_GET_IRQCHIP, ioctl$KVM_SET_IRQCHIP, ioctl$KVM_GET_PIT, ioctl$KVM_SET_PIT, ioctl$KVM_SET_PIT2, ioctl$KVM_REINJECT_CONTROL, ioctl$KVM_SET_BOOT_CPU_ID, ioctl$KVM_XEN_HVM_CONFIG]
    layout: b2d8cfea
    units: [virt/kvm/kvm_main.c, virt/kvm/guest_memfd.c, arch/x86/kvm/x86.c, arch/x86/kvm/mmu/mmu.c, arch/x86/kvm/i8254.c, arch/x86/kvm/xen.c, arch/x86/mm/dump_pagetables.c]
    statements:
      - kind: declare
        name: kvm_gmem_sizes
        value: kvm_gmem_sizes = 0x1000, 0x2000, 0x4000, 0x10000, 0x100000, 0x200000, 0x40000000
        why: positive and page aligned
        code: virt/kvm/guest_memfd.c kvm_gmem_create 1ea19f5b
      - kind: set
        name: kvm_create_guest_memfd.size
        value: flags[kvm_gmem_sizes, int64]
        why: must be whole pages
        code: virt/kvm/guest_memfd.c kvm_gmem_create 1ea19f5b
      - kind: set
        name: kvm_create_guest_memfd.flags
        value: const[0, int64]
        why: no flag is valid
        code: virt/kvm/guest_memfd.c kvm_gmem_create 0e7042f7
      - kind: handle
        name: ioctl$KVM_CREATE_GUEST_MEMFD.result
        value: a guest memfd
        why: returns the new descriptor, which memory slots bind
        code: virt/kvm/guest_memfd.c __kvm_gmem_create ad92a313 1
      - kind: declare
        name: kvm_guest_addrs
        value: kvm_guest_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0xd000, 0x10000, 0x100000, 0xfec00000, 0xfee00000, 0xfffbc000, 0xfffbd000
        why: guest physical pages below 4 GiB
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_tss_addr ced56f3f
      - kind: set
        name: ioctl$KVM_SET_TSS_ADDR
        value: flags[kvm_guest_addrs]
        why: a guest address of three pages below 4 GiB
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_tss_addr ced56f3f
      - kind: set
        name: ioctl$KVM_SET_IDENTITY_MAP_ADDR
        value: ptr[in, flags[kvm_guest_addrs, int64]]
        why: the guest address of the identity map
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_identity_map_addr e4e7a8d1
      - kind: set
        name: ioctl$KVM_SET_BOOT_CPU_ID
        value: intptr[0:3]
        why: must match the id of a vCPU that is created later
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 54ffd9dd
      - kind: set
        name: kvm_irqchip_chip.dummy
        value: array[const[0, int8], 512]
        why: only reserves space
        code: include/uapi/linux/kvm.h kvm_irqchip f4a87b25
      - kind: set
        name: kvm_pic_state.priority_add
        value: int8[0:7]
        why: one of the 8 lines
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state 50e8383f
      - kind: set
        name: kvm_pic_state.read_reg_select
        value: bool8
        why: IRR or ISR
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state ef208c8c
      - kind: set
        name: kvm_pic_state.poll
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state ddf7b2b2
      - kind: set
        name: kvm_pic_state.special_mask
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state 044f4285
      - kind: set
        name: kvm_pic_state.init_state
        value: int8[0:3]
        why: the step of the init sequence
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state 4a6949cf
      - kind: set
        name: kvm_pic_state.auto_eoi
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state 51ea12dd
      - kind: set
        name: kvm_pic_state.rotate_on_auto_eoi
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state b1fbda19
      - kind: set
        name: kvm_pic_state.special_fully_nested_mode
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state 681eea76
      - kind: set
        name: kvm_pic_state.init4
        value: bool8
        why: true if 4 byte init
        code: arch/x86/include/uapi/asm/kvm.h kvm_pic_state 043a66c9
      - kind: set
        name: kvm_ioapic_state.base_address
        value: flags[kvm_guest_addrs, int64]
        why: the guest address of the registers
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state a084ac0b
      - kind: set
        name: kvm_ioapic_state.ioregsel
        value: int32[0:0x40]
        why: selects a register; the table is at 0x10 to 0x3f
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 39683b25
      - kind: set
        name: kvm_ioapic_state.id
        value: int32[0:15]
        why: the 4-bit id of the IOAPIC
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 7715021c
      - kind: set
        name: kvm_ioapic_state_redirtbl_fields.reserve
        value: const[0, int8:7]
        why: reserved bits
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 6456a824
      - kind: declare
        name: kvm_apic_dest_ids
        value: kvm_apic_dest_ids = 0, 1, 2, 3, 0xff
        why: the first vCPUs, or broadcast
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 71f883da
      - kind: set
        name: kvm_ioapic_state_redirtbl_fields.dest_id
        value: flags[kvm_apic_dest_ids, int8]
        why: matched against APIC ids
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 71f883da
      - kind: set
        name: kvm_irqchip$pic.chip_id
        value: flags[kvm_irqchip_pic_ids, int32]
        why: selects a PIC
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_irqchip 709c6249
      - kind: declare
        name: kvm_irqchip_pic_ids
        value: kvm_irqchip_pic_ids = KVM_IRQCHIP_PIC_MASTER, KVM_IRQCHIP_PIC_SLAVE
        why: the two PICs
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_irqchip 824db353
      - kind: set
        name: kvm_irqchip$pic.chip
        value: kvm_pic_state
        why: read as a PIC's state
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_irqchip 30f11b9d
      - kind: set
        name: kvm_irqchip$ioapic.chip_id
        value: const[KVM_IRQCHIP_IOAPIC, int32]
        why: selects the IOAPIC
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_irqchip 17aae681
      - kind: set
        name: kvm_irqchip$ioapic.chip
        value: kvm_ioapic_state
        why: read as the IOAPIC's state
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_irqchip 08a0f7d8
      - kind: declare
        name: kvm_irqchip_forms
        value: |-
          kvm_irqchip_forms [
          pic kvm_irqchip$pic
          ioapic kvm_irqchip$ioapic
          any kvm_irqchip
          ]
        why: chip_id decides
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_irqchip 32b4ae87
      - kind: set
        name: ioctl$KVM_SET_IRQCHIP
        value: ptr[in, kvm_irqchip_forms]
        why: takes either chip
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl da196d8a
      - kind: set
        name: kvm_irqchip$get.chip
        value: array[const[0, int8], 512]
        why: only filled in
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_get_irqchip bd05bee6
      - kind: set
        name: ioctl$KVM_GET_IRQCHIP
        value: ptr[inout, kvm_irqchip$get]
        why: only chip_id is read
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl db374a55
      - kind: set
        name: kvm_pit_channel_state.count
        value: int32[0:65536]
        why: a 16-bit count that can be 65536
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state ebdb83a3
      - kind: set
        name: kvm_pit_channel_state.count_latched
        value: int8[0:4]
        why: none, or a read/write state
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state eed5a217
      - kind: set
        name: kvm_pit_channel_state.status_latched
        value: bool8
        why: latched or not
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 957591a1
      - kind: set
        name: kvm_pit_channel_state.read_state
        value: int8[0:4]
        why: LSB, MSB, or either half of a word
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state f83d6284
      - kind: set
        name: kvm_pit_channel_state.write_state
        value: int8[0:4]
        why: LSB, MSB, or either half of a word
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state de53f208
      - kind: set
        name: kvm_pit_channel_state.rw_mode
        value: int8[0:3]
        why: the 2-bit access mode
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state c71b5c9c
      - kind: declare
        name: kvm_pit_modes
        value: kvm_pit_modes = 0, 1, 2, 3, 4, 5, 0xff
        why: the counter modes; 0xff disables the timer
        code: arch/x86/kvm/i8254.c pit_load_count 53ae0899
      - kind: set
        name: kvm_pit_channel_state.mode
        value: flags[kvm_pit_modes, int8]
        why: picks the kind of timer
        code: arch/x86/kvm/i8254.c pit_load_count 53ae0899
      - kind: set
        name: kvm_pit_channel_state.bcd
        value: bool8
        why: binary or BCD
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 3b78235d
      - kind: set
        name: kvm_pit_channel_state.gate
        value: bool8
        why: the level of the gate
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 2c1fc792
      - kind: set
        name: kvm_reinject_control.pit_reinject
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_reinject_control ee7c4fcb
      - kind: declare
        name: kvm_xen_msrs
        value: kvm_xen_msrs = 0, 0x40000000, 0x40000200
        why: 0 disables Xen; else the MSR that the guest writes
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 43e6220d
      - kind: set
        name: kvm_xen_hvm_config.msr
        value: flags[kvm_xen_msrs, int32]
        why: the number of the hypercall page MSR
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 43e6220d
      - kind: set
        name: kvm_xen_hvm_config.blob_addr_32
        value: vma64
        why: hypercall pages in user memory
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_config 7e750bd1
      - kind: set
        name: kvm_xen_hvm_config.blob_addr_64
        value: vma64
        why: hypercall pages in user memory
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_config 2ee46ebc
      - kind: set
        name: kvm_xen_hvm_config.blob_size_32
        value: int8[0:4]
        why: the blob's size in pages
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_config 342a35bf
      - kind: set
        name: kvm_xen_hvm_config.blob_size_64
        value: int8[0:4]
        why: the blob's size in pages
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_config 64bb50d2
      - kind: set
        name: kvm_xen_hvm_config$noblob.blob_addr_32
        value: const[0, int64]
        why: must be 0 with hypercall interception
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 755eee90
      - kind: set
        name: kvm_xen_hvm_config$noblob.blob_addr_64
        value: const[0, int64]
        why: must be 0 with hypercall interception
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 755eee90
      - kind: set
        name: kvm_xen_hvm_config$noblob.blob_size_32
        value: const[0, int8]
        why: must be 0 with hypercall interception
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config d36bc7fb
      - kind: set
        name: kvm_xen_hvm_config$noblob.blob_size_64
        value: const[0, int8]
        why: must be 0 with hypercall interception
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config d36bc7fb
      - kind: declare
        name: kvm_xen_hvm_config_forms
        value: |-
          kvm_xen_hvm_config_forms [
          noblob kvm_xen_hvm_config$noblob
          any kvm_xen_hvm_config
          ]
        why: interception excludes the blobs
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config e3005262
      - kind: set
        name: ioctl$KVM_XEN_HVM_CONFIG
        value: ptr[in, kvm_xen_hvm_config_forms]
        why: with or without blobs
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 4fc140e2
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_XEN_HVM_GET_ATTR, ioctl$KVM_XEN_HVM_SET_ATTR, ioctl$KVM_SET_CLOCK, ioctl$KVM_SET_TSC_KHZ_kvm_vm, ioctl$KVM_MEMORY_ENCRYPT_OP, ioctl$KVM_MEMORY_ENCRYPT_REG_REGION, ioctl$KVM_MEMORY_ENCRYPT_UNREG_REGION, ioctl$KVM_SET_PMU_EVENT_FILTER, ioctl$KVM_X86_SET_MSR_FILTER]
    layout: 9192666e
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/xen.c, virt/kvm/pfncache.c, arch/x86/kvm/pmu.c, arch/x86/mm/dump_pagetables.c, arch/x86/kvm/svm/sev.c]
    statements:
      - kind: set
        name: kvm_xen_hvm_attr_u.long_mode
        value: bool8
        why: on or off
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 5b4d1287
      - kind: set
        name: kvm_xen_hvm_attr_u.runstate_update_flag
        value: bool8
        why: on or off
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 505d703e
      - kind: declare
        name: kvm_xen_gfns
        value: kvm_xen_gfns = 0, 1, 2, 3, 4, 8, 0x10, 0x100, 0xfec00, KVM_XEN_INVALID_GFN
        why: a guest frame must lie in a memory slot, or be the invalid one
        code: virt/kvm/pfncache.c __kvm_gpc_refresh e007778a
      - kind: set
        name: kvm_xen_hvm_attr_shared_info.gfn
        value: flags[kvm_xen_gfns, int64]
        why: the guest frame of the shared info page
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 7613930d
      - kind: declare
        name: kvm_xen_ports
        value: kvm_xen_ports = 0, 1, 2, 3, 4, 63, 64, 1023, 1024, 4095
        why: ports below max_evtchn_port
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign 36fc9161
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_port.port
        value: flags[kvm_xen_ports, int32]
        why: must match send_port for an IPI, and the old port for an update
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign fc4f7162
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_port.vcpu
        value: int32[0:3]
        why: the id of the target vCPU
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign 7844ef6d
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_port.priority
        value: const[KVM_IRQ_ROUTING_XEN_EVTCHN_PRIO_2LEVEL, int32]
        why: the only value accepted
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign 0cb11d08
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_eventfd.port
        value: const[0, int32]
        why: zero for an eventfd
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr 87d1f2a7
      - kind: set
        name: kvm_xen_hvm_attr$evtchn.type
        value: const[KVM_XEN_ATTR_TYPE_EVTCHN, int16]
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 1ea491bf
      - kind: set
        name: kvm_xen_hvm_attr$evtchn.u
        value: kvm_xen_hvm_attr_evtchn
        why: reads u.evtchn
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign 627af787
      - kind: declare
        name: kvm_xen_shared_info_types
        value: kvm_xen_shared_info_types = KVM_XEN_ATTR_TYPE_SHARED_INFO, KVM_XEN_ATTR_TYPE_SHARED_INFO_HVA
        why: the types that take shared_info
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr b27e257f
      - kind: set
        name: kvm_xen_hvm_attr$shared_info.type
        value: flags[kvm_xen_shared_info_types, int16]
        why: selects this case
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr b27e257f
      - kind: set
        name: kvm_xen_hvm_attr$shared_info.u
        value: kvm_xen_hvm_attr_shared_info
        why: reads u.shared_info
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 7613930d
      - kind: declare
        name: kvm_xen_hvm_set_attrs
        value: |-
          kvm_xen_hvm_set_attrs [
          evtchn kvm_xen_hvm_attr$evtchn
          shared_info kvm_xen_hvm_attr$shared_info
          any kvm_xen_hvm_attr
          ]
        why: type decides
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 1dfe8606
      - kind: set
        name: ioctl$KVM_XEN_HVM_SET_ATTR
        value: ptr[in, kvm_xen_hvm_set_attrs]
        why: takes any of the forms
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 12de3241
      - kind: set
        name: kvm_clock_data.host_tsc
        value: const[0, int64]
        why: an output of KVM_GET_CLOCK, not used here
        code: arch/x86/kvm/x86.c kvm_vm_ioctl_set_clock c5c62897
      - kind: set
        name: kvm_enc_region.addr
        value: vma64
        why: the user memory that is registered
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 369c6d17
      - kind: set
        name: kvm_enc_region.size
        value: bytesize[addr, int64]
        why: the size of the region
        code: include/uapi/linux/kvm.h kvm_enc_region 6273a40a
      - kind: declare
        name: kvm_pmu_fixed_counters
        value: kvm_pmu_fixed_counters = 0x1, 0x2, 0x4, 0x8
        why: one bit for each fixed counter
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter d0cc8939
      - kind: set
        name: kvm_pmu_event_filter.fixed_counter_bitmap
        value: flags[kvm_pmu_fixed_counters, int32]
        why: a bitmap of fixed counters
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter d0cc8939
      - kind: declare
        name: kvm_pmu_event_selects
        value: kvm_pmu_event_selects = 0x0, 0x2e, 0x3c, 0x76, 0xa4, 0xc0, 0xc2, 0xc3, 0xc4, 0xc5
        why: event selects that are matched against the guest's
        code: arch/x86/kvm/pmu.c convert_to_masked_filter f107f408
      - kind: declare
        name: kvm_pmu_plain_event
        value: |-
          kvm_pmu_plain_event {
          select flags[kvm_pmu_event_selects, int8]
          umask int8
          rest array[const[0, int8], 6]
          }
        why: only the event select and unit mask may be set
        code: arch/x86/kvm/pmu.c convert_to_masked_filter 7b276edc
      - kind: declare
        name: kvm_pmu_exclude_bit
        value: kvm_pmu_exclude_bit = 0, 0x80
        why: KVM_PMU_MASKED_ENTRY_EXCLUDE is bit 55
        code: arch/x86/kvm/pmu.c prepare_filter_lists 85b7e29d
      - kind: declare
        name: kvm_pmu_masked_event
        value: |-
          kvm_pmu_masked_event {
          select flags[kvm_pmu_event_selects, int8]
          umask_match int8
          zero array[const[0, int8], 4]
          exclude flags[kvm_pmu_exclude_bit, int8]
          umask_mask int8
          }
        why: the bits allowed in a masked entry
        code: arch/x86/kvm/pmu.c is_masked_filter_valid 83989719
      - kind: declare
        name: kvm_pmu_filter_event
        value: |-
          kvm_pmu_filter_event [
          plain kvm_pmu_plain_event
          masked kvm_pmu_masked_event
          ]
        why: an entry is plain or masked
        code: arch/x86/kvm/pmu.c prepare_filter_lists 7053b8fb
      - kind: set
        name: kvm_pmu_event_filter.events
        value: array[kvm_pmu_filter_event]
        why: entries with other bits are refused or skipped
        code: arch/x86/kvm/pmu.c is_masked_filter_valid 1e302d94
      - kind: set
        name: kvm_msr_filter_range.nmsrs
        value: int32[0:12288]
        why: bits in a bitmap of at most 0x600 bytes
        code: arch/x86/kvm/x86.c kvm_add_msr_filter 512d880e
      - kind: declare
        name: kvm_msr_filter_bases
        value: kvm_msr_filter_bases = 0, 0x10, 0x174, 0x200, 0x400, 0x480, 0x800, 0x40000000, 0x4b564d00, 0xc0000000, 0xc0000080, 0xc0010000
        why: where ranges of MSRs start
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_filter_range 87a2fece
      - kind: set
        name: kvm_msr_filter_range.base
        value: flags[kvm_msr_filter_bases, int32]
        why: the first MSR's index
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_filter_range 87a2fece
      - kind: set
        name: kvm_msr_filter_range.bitmap
        value: ptr[in, array[int64]]
        why: a bitmap of nmsrs bits is copied
        code: arch/x86/kvm/x86.c kvm_add_msr_filter 649fe6e6
      - kind: declare
        name: kvm_sev_cmd_ids
        value: kvm_sev_cmd_ids = KVM_SEV_INIT, KVM_SEV_ES_INIT, KVM_SEV_INIT2, KVM_SEV_LAUNCH_START, KVM_SEV_LAUNCH_UPDATE_DATA, KVM_SEV_LAUNCH_UPDATE_VMSA, KVM_SEV_LAUNCH_MEASURE, KVM_SEV_LAUNCH_FINISH, KVM_SEV_GUEST_STATUS, KVM_SEV_DBG_DECRYPT, KVM_SEV_DBG_ENCRYPT, KVM_SEV_LAUNCH_SECRET, KVM_SEV_GET_ATTESTATION_REPORT, KVM_SEV_SEND_START, KVM_SEV_SEND_UPDATE_DATA, KVM_SEV_SEND_FINISH, KVM_SEV_SEND_CANCEL, KVM_SEV_RECEIVE_START, KVM_SEV_RECEIVE_UPDATE_DATA, KVM_SEV_RECEIVE_FINISH, KVM_SEV_SNP_LAUNCH_START, KVM_SEV_SNP_LAUNCH_UPDATE, KVM_SEV_SNP_LAUNCH_FINISH
        why: the commands of the switch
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
        why: the layout; data points to the command's parameters
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_cmd 2b7786bb
      - kind: set
        name: ioctl$KVM_MEMORY_ENCRYPT_OP
        value: ptr[inout, kvm_sev_cmds]
        why: takes any of the forms
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 67afd6f6
      - kind: handle
        name: kvm_sev_cmd.sev_fd
        value: a descriptor of /dev/sev
        why: the SEV device that runs the command
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_cmd 06e482e2
      - kind: declare
        name: kvm_sev_vmsa_features
        value: kvm_sev_vmsa_features = 0, 0x20
        why: 'only supported features pass: none, or debug swap (bit 5)'
        code: arch/x86/kvm/svm/sev.c __sev_guest_init c7929fda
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
        why: flags must be zero, and the GHCB version is bounded
        code: arch/x86/kvm/svm/sev.c __sev_guest_init d20a37ce
      - kind: declare
        name: kvm_sev_policy
        value: kvm_sev_policy = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20
        why: the bits of the SEV guest policy
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_start 90203db0
      - kind: declare
        name: kvm_sev_launch_start
        value: |-
          kvm_sev_launch_start {
          handle int32[0:3]
          policy flags[kvm_sev_policy, int32]
          dh_uaddr ptr64[in, array[int8], opt]
          dh_len bytesize[dh_uaddr, int32]
          pad0 const[0, int32]
          session_uaddr ptr64[in, array[int8], opt]
          session_len bytesize[session_uaddr, int32]
          pad1 const[0, int32]
          }
        why: the layout; two blobs with their sizes
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_start 545dbf4f
      - kind: declare
        name: kvm_sev_launch_update_data
        value: |-
          kvm_sev_launch_update_data {
          uaddr vma64
          len bytesize[uaddr, int32]
          pad0 const[0, int32]
          }
        why: the layout; the memory to encrypt
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_update_data 03077dba
      - kind: declare
        name: kvm_sev_launch_measure
        value: |-
          kvm_sev_launch_measure {
          uaddr ptr64[out, array[int8], opt]
          len bytesize[uaddr, int32]
          pad0 const[0, int32]
          }
        why: the layout; a buffer for the measurement
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_measure 6a262c73
      - kind: declare
        name: kvm_sev_launch_secret
        value: |-
          kvm_sev_launch_secret {
          hdr_uaddr ptr64[in, array[int8]]
          hdr_len bytesize[hdr_uaddr, int32]
          pad0 const[0, int32]
          guest_uaddr vma64
          guest_len bytesize[guest_uaddr, int32]
          pad1 const[0, int32]
          trans_uaddr ptr64[in, array[int8]]
          trans_len bytesize[trans_uaddr, int32]
          pad2 const[0, int32]
          }
        why: the layout; three buffers with their sizes
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_launch_secret a5dc42ff
      - kind: declare
        name: kvm_sev_guest_status
        value: |-
          kvm_sev_guest_status {
          handle const[0, int32]
          policy const[0, int32]
          state const[0, int32]
          }
        why: the layout; only filled in
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_guest_status 817ef725
      - kind: declare
        name: kvm_sev_dbg
        value: |-
          kvm_sev_dbg {
          src_uaddr ptr64[in, array[int8]]
          dst_uaddr ptr64[out, array[int8]]
          len bytesize[src_uaddr, int32]
          pad0 const[0, int32]
          }
        why: the layout; a source, a destination and a size
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_dbg c372f4a4
      - kind: declare
        name: kvm_sev_attestation_report
        value: |-
          kvm_sev_attestation_report {
          mnonce array[int8, 16]
          uaddr ptr64[out, array[int8], opt]
          len bytesize[uaddr, int32]
          pad0 const[0, int32]
          }
        why: the layout; a buffer for the report
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_attestation_report b98eba87
      - kind: declare
        name: kvm_sev_send_start
        value: |-
          kvm_sev_send_start {
          policy flags[kvm_sev_policy, int32]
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
        why: the layout; certificates and a session buffer
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_send_start 3d717ac7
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
        why: the layout; three buffers with their sizes
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_send_update_data 7df36c8d
      - kind: declare
        name: kvm_sev_receive_start
        value: |-
          kvm_sev_receive_start {
          handle int32[0:3]
          policy flags[kvm_sev_policy, int32]
          pdh_uaddr ptr64[in, array[int8]]
          pdh_len bytesize[pdh_uaddr, int32]
          pad0 const[0, int32]
          session_uaddr ptr64[in, array[int8]]
          session_len bytesize[session_uaddr, int32]
          pad1 const[0, int32]
          }
        why: the layout; two blobs with their sizes
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_receive_start 4e4c5afe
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
        why: the layout; three buffers with their sizes
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_receive_update_data cbb1e399
      - kind: declare
        name: kvm_sev_snp_policies
        value: kvm_sev_snp_policies = 0x20000, 0x30000, 0x30001, 0x30100, 0xb0000, 0x130000
        why: 'SNP policies: bit 17 must be one, with SMT, ABI version, debug or single socket'
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_start 05138f7e
      - kind: declare
        name: kvm_sev_snp_launch_start
        value: |-
          kvm_sev_snp_launch_start {
          policy flags[kvm_sev_snp_policies, int64]
          gosvw array[int8, 16]
          flags const[0, int16]
          pad0 array[const[0, int8], 6]
          pad1 array[const[0, int64], 4]
          }
        why: the layout
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_start abcb74e3
      - kind: declare
        name: kvm_sev_snp_page_types
        value: kvm_sev_snp_page_types = KVM_SEV_SNP_PAGE_TYPE_*
        why: the types of page
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_update 99fbfd6c
      - kind: declare
        name: kvm_sev_snp_launch_update
        value: |-
          kvm_sev_snp_launch_update {
          gfn_start flags[kvm_xen_gfns, int64]
          uaddr vma64
          len bytesize[uaddr, int64]
          type flags[kvm_sev_snp_page_types, int8]
          pad0 const[0, int8]
          flags const[0, int16]
          pad1 const[0, int32]
          pad2 array[const[0, int64], 4]
          }
        why: the layout; a guest frame and the pages to put there
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_update 46cea54e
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
        why: the layout; two blobs of fixed size and three switches
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_finish 425889d6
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
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl ed6f5277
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
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl febbc502
      - kind: declare
        name: kvm_sev_cmd$launch_update_data
        value: |-
          kvm_sev_cmd$launch_update_data {
          id const[KVM_SEV_LAUNCH_UPDATE_DATA, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_launch_update_data]
          error const[0, int32]
          sev_fd fd
          }
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl a9ae697b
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
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl b863ba25
      - kind: declare
        name: kvm_sev_cmd$guest_status
        value: |-
          kvm_sev_cmd$guest_status {
          id const[KVM_SEV_GUEST_STATUS, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_guest_status]
          error const[0, int32]
          sev_fd fd
          }
        why: this command's result
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 8b7910ea
      - kind: declare
        name: kvm_sev_dbg_ids
        value: kvm_sev_dbg_ids = KVM_SEV_DBG_DECRYPT, KVM_SEV_DBG_ENCRYPT
        why: both go to sev_dbg_crypt
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 56026a56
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
        why: these commands' parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 348b08d8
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
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl ae2ee1e6
      - kind: declare
        name: kvm_sev_cmd$attestation_report
        value: |-
          kvm_sev_cmd$attestation_report {
          id const[KVM_SEV_GET_ATTESTATION_REPORT, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_attestation_report]
          error const[0, int32]
          sev_fd fd
          }
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 590476ae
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
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl b4aea8d5
      - kind: declare
        name: kvm_sev_cmd$send_update_data
        value: |-
          kvm_sev_cmd$send_update_data {
          id const[KVM_SEV_SEND_UPDATE_DATA, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_send_update_data]
          error const[0, int32]
          sev_fd fd
          }
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl ddfd59ab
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
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 06cb84e9
      - kind: declare
        name: kvm_sev_cmd$receive_update_data
        value: |-
          kvm_sev_cmd$receive_update_data {
          id const[KVM_SEV_RECEIVE_UPDATE_DATA, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_receive_update_data]
          error const[0, int32]
          sev_fd fd
          }
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 60567137
      - kind: declare
        name: kvm_sev_cmd$snp_launch_start
        value: |-
          kvm_sev_cmd$snp_launch_start {
          id const[KVM_SEV_SNP_LAUNCH_START, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_snp_launch_start]
          error const[0, int32]
          sev_fd fd
          }
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 854dd08c
      - kind: declare
        name: kvm_sev_cmd$snp_launch_update
        value: |-
          kvm_sev_cmd$snp_launch_update {
          id const[KVM_SEV_SNP_LAUNCH_UPDATE, int32]
          pad0 const[0, int32]
          data ptr64[inout, kvm_sev_snp_launch_update]
          error const[0, int32]
          sev_fd fd
          }
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 2a2fd1f0
      - kind: declare
        name: kvm_sev_cmd$snp_launch_finish
        value: |-
          kvm_sev_cmd$snp_launch_finish {
          id const[KVM_SEV_SNP_LAUNCH_FINISH, int32]
          pad0 const[0, int32]
          data ptr64[in, kvm_sev_snp_launch_finish]
          error const[0, int32]
          sev_fd fd
          }
        why: this command's parameters
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 67255c76
      - kind: declare
        name: kvm_sev_cmds
        value: |-
          kvm_sev_cmds [
          init2 kvm_sev_cmd$init2
          launch_start kvm_sev_cmd$launch_start
          launch_update_data kvm_sev_cmd$launch_update_data
          launch_measure kvm_sev_cmd$launch_measure
          guest_status kvm_sev_cmd$guest_status
          dbg kvm_sev_cmd$dbg
          launch_secret kvm_sev_cmd$launch_secret
          attestation_report kvm_sev_cmd$attestation_report
          send_start kvm_sev_cmd$send_start
          send_update_data kvm_sev_cmd$send_update_data
          receive_start kvm_sev_cmd$receive_start
          receive_update_data kvm_sev_cmd$receive_update_data
          snp_launch_start kvm_sev_cmd$snp_launch_start
          snp_launch_update kvm_sev_cmd$snp_launch_update
          snp_launch_finish kvm_sev_cmd$snp_launch_finish
          any kvm_sev_cmd
          ]
        why: id decides
        code: arch/x86/kvm/svm/sev.c sev_mem_enc_ioctl 973a0c16
      - kind: handle
        name: kvm_sev_cmd$launch_start.sev_fd
        value: a descriptor of /dev/sev
        why: the SEV device that runs the command
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_cmd 06e482e2
      - kind: handle
        name: kvm_sev_cmd$receive_start.sev_fd
        value: a descriptor of /dev/sev
        why: the SEV device that runs the command
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_cmd 06e482e2
      - kind: handle
        name: kvm_sev_cmd$snp_launch_start.sev_fd
        value: a descriptor of /dev/sev
        why: the SEV device that runs the command
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_cmd 06e482e2
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$KVM_CREATE_VCPU, ioctl$KVM_ENABLE_CAP_kvm_vm, ioctl$KVM_SET_USER_MEMORY_REGION2, ioctl$KVM_SET_USER_MEMORY_REGION, ioctl$KVM_GET_DIRTY_LOG, ioctl$KVM_CLEAR_DIRTY_LOG, ioctl$KVM_REGISTER_COALESCED_MMIO, ioctl$KVM_UNREGISTER_COALESCED_MMIO, ioctl$KVM_IRQFD, ioctl$KVM_IOEVENTFD, ioctl$KVM_SIGNAL_MSI, ioctl$KVM_IRQ_LINE_STATUS, ioctl$KVM_IRQ_LINE, ioctl$KVM_SET_GSI_ROUTING, ioctl$KVM_SET_MEMORY_ATTRIBUTES, ioctl$KVM_CREATE_DEVICE, ioctl$KVM_CHECK_EXTENSION_kvm_vm, ioctl$KVM_RESET_DIRTY_RINGS, ioctl$KVM_GET_STATS_FD_kvm_vm, ioctl$KVM_CREATE_GUEST_MEMFD, ioctl$KVM_SET_TSS_ADDR, ioctl$KVM_SET_IDENTITY_MAP_ADDR, ioctl$KVM_SET_NR_MMU_PAGES, ioctl$KVM_CREATE_IRQCHIP, ioctl$KVM_CREATE_PIT, ioctl$KVM_CREATE_PIT2, ioctl$KVM_GET_IRQCHIP, ioctl$KVM_SET_IRQCHIP, ioctl$KVM_GET_PIT, ioctl$KVM_SET_PIT, ioctl$KVM_GET_PIT2, ioctl$KVM_SET_PIT2, ioctl$KVM_REINJECT_CONTROL, ioctl$KVM_SET_BOOT_CPU_ID, ioctl$KVM_XEN_HVM_CONFIG, ioctl$KVM_XEN_HVM_GET_ATTR, ioctl$KVM_XEN_HVM_SET_ATTR, ioctl$KVM_XEN_HVM_EVTCHN_SEND, ioctl$KVM_SET_CLOCK, ioctl$KVM_GET_CLOCK, ioctl$KVM_SET_TSC_KHZ_kvm_vm, ioctl$KVM_GET_TSC_KHZ_kvm_vm, ioctl$KVM_MEMORY_ENCRYPT_OP, ioctl$KVM_MEMORY_ENCRYPT_REG_REGION, ioctl$KVM_MEMORY_ENCRYPT_UNREG_REGION, ioctl$KVM_HYPERV_EVENTFD, ioctl$KVM_SET_PMU_EVENT_FILTER, ioctl$KVM_X86_SET_MSR_FILTER]
    units: [virt/kvm/kvm_main.c, virt/kvm/dirty_ring.c, virt/kvm/guest_memfd.c, arch/x86/kvm/x86.c, arch/x86/kvm/mmu/mmu.c, arch/x86/kvm/mmu/tdp_mmu.c, virt/kvm/coalesced_mmio.c, virt/kvm/eventfd.c, virt/kvm/irqchip.c, arch/x86/kvm/irq_comm.c, arch/x86/kvm/xen.c, arch/x86/kvm/i8254.c, virt/kvm/pfncache.c, arch/x86/kvm/hyperv.c, arch/x86/kvm/pmu.c]
    statements:
      - kind: declare
        name: kvm_guest_memfd
        value: resource kvm_guest_memfd[int32]
        why: a descriptor of a file with kvm_gmem_fops, which no listed resource stands for
        code: virt/kvm/guest_memfd.c __kvm_gmem_create e40f9fdd
