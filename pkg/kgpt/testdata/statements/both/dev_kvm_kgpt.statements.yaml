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
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/cpuid.c, arch/x86/kvm/svm/svm.c, arch/x86/kvm/vmx/nested.c, arch/x86/kvm/vmx/vmx.c, arch/x86/kvm/lapic.c, arch/x86/kvm/pmu.c]
    statements:
      - kind: declare
        name: kvm_cpuid_subleaves
        value: kvm_cpuid_subleaves = 0, 1, 2, 3
        why: small subleaves are looked up
        code: arch/x86/kvm/cpuid.c __kvm_update_cpuid_runtime 4eeaa682
      - kind: set
        name: kvm_cpuid_entry2.index
        value: flags[kvm_cpuid_subleaves, int32]
        why: matched against the subleaf
        code: arch/x86/kvm/cpuid.c cpuid_entry2_find 756f1b2d
      - kind: set
        name: kvm_cpuid_entry2$out.index
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid 28edfe64
      - kind: set
        name: kvm_cpuid_entry2$out.eax
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid 28edfe64
      - kind: set
        name: kvm_cpuid_entry2$out.ebx
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid 28edfe64
      - kind: set
        name: kvm_cpuid_entry2$out.ecx
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid 28edfe64
      - kind: set
        name: kvm_cpuid_entry2$out.edx
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid 28edfe64
      - kind: set
        name: kvm_cpuid2$out.entries
        value: array[kvm_cpuid_entry2$out, 0:128]
        why: room for the leaves that are returned
        code: arch/x86/kvm/cpuid.c kvm_dev_ioctl_get_cpuid ed4dd912
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_CPUID
        value: ptr[inout, kvm_cpuid2$out]
        why: entries are output
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 2df9b518
      - kind: set
        name: ioctl$KVM_GET_EMULATED_CPUID
        value: ptr[inout, kvm_cpuid2$out]
        why: entries are output
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 2df9b518
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_HV_CPUID
        value: ptr[inout, kvm_cpuid2$out]
        why: entries are output
        code: arch/x86/kvm/x86.c kvm_ioctl_get_supported_hv_cpuid 841524fe
      - kind: set
        name: ioctl$KVM_GET_SUPPORTED_HV_CPUID_kvm_vcpu
        value: ptr[inout, kvm_cpuid2$out]
        why: entries are output
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 2b0501ea
      - kind: set
        name: ioctl$KVM_GET_CPUID2
        value: ptr[inout, kvm_cpuid2$out]
        why: entries are output
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl ef62e01c
      - kind: set
        name: kvm_cpuid_entry2$hyperv.function
        value: const[HYPERV_CPUID_INTERFACE, int32]
        why: the Hyper-V interface leaf
        code: arch/x86/kvm/cpuid.c kvm_cpuid_has_hyperv bb703865
      - kind: set
        name: kvm_cpuid_entry2$hyperv.eax
        value: const[HYPERV_CPUID_SIGNATURE_EAX, int32]
        why: the signature that enables Hyper-V
        code: arch/x86/kvm/cpuid.c kvm_cpuid_has_hyperv bd6397cb
      - kind: declare
        name: kvm_cpuid_address_sizes
        value: kvm_cpuid_address_sizes = 0, 0x24, 0x3024, 0x3028, 0x302e, 0x3030, 0x3034, 0x392e, 0x3934
        why: physical and virtual address widths
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 8fae1a0f
      - kind: set
        name: kvm_cpuid_entry2$addr.function
        value: const[0x80000008, int32]
        why: the address size leaf
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 8fae1a0f
      - kind: set
        name: kvm_cpuid_entry2$addr.eax
        value: flags[kvm_cpuid_address_sizes, int32]
        why: the widths are checked
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 8fae1a0f
      - kind: declare
        name: kvm_cpuid_hypervisor_bases
        value: kvm_cpuid_hypervisor_bases = 0x40000000, 0x40000100
        why: where signatures are searched
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 9644ece2
      - kind: declare
        name: kvm_cpuid_entry2$kvmsig
        value: |-
          kvm_cpuid_entry2$kvmsig {
          function flags[kvm_cpuid_hypervisor_bases, int32]
          index const[0, int32]
          flags const[0, int32]
          eax int32[0x40000000:0x40000110]
          ebx const[0x4b4d564b, int32]
          ecx const[0x564b4d56, int32]
          edx const[0x4d, int32]
          padding array[const[0, int32], 3]
          }
        why: the KVM signature
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 7ca77df0
      - kind: declare
        name: kvm_cpuid_entry2$xensig
        value: |-
          kvm_cpuid_entry2$xensig {
          function flags[kvm_cpuid_hypervisor_bases, int32]
          index const[0, int32]
          flags const[0, int32]
          eax int32[0x40000000:0x40000110]
          ebx const[0x566e6558, int32]
          ecx const[0x65584d4d, int32]
          edx const[0x4d4d566e, int32]
          padding array[const[0, int32], 3]
          }
        why: the Xen signature
        code: arch/x86/kvm/cpuid.c __kvm_get_hypervisor_cpuid 7ca77df0
      - kind: declare
        name: kvm_cpuid_entry2$intel
        value: |-
          kvm_cpuid_entry2$intel {
          function const[0, int32]
          index const[0, int32]
          flags const[0, int32]
          eax int32[0:0x24]
          ebx const[0x756e6547, int32]
          ecx const[0x6c65746e, int32]
          edx const[0x49656e69, int32]
          padding array[const[0, int32], 3]
          }
        why: the vendor leaf, GenuineIntel
        code: arch/x86/kvm/x86.c __kvm_set_msr 34c705d4
      - kind: declare
        name: kvm_cpuid_entry2$amd
        value: |-
          kvm_cpuid_entry2$amd {
          function const[0, int32]
          index const[0, int32]
          flags const[0, int32]
          eax int32[0:0x24]
          ebx const[0x68747541, int32]
          ecx const[0x444d4163, int32]
          edx const[0x69746e65, int32]
          padding array[const[0, int32], 3]
          }
        why: the vendor leaf, AuthenticAMD
        code: arch/x86/kvm/svm/svm.c svm_set_msr a5d9d15a
      - kind: declare
        name: kvm_cpuid_feature_leaves
        value: kvm_cpuid_feature_leaves = 1, 6, 7, 0xa, 0xb, 0xd, 0x12, 0x14, 0x1f, 0x40000001, 0x40000003, 0x40000004, 0x4000000a, 0x40000082, 0x40000101, 0x80000000, 0x80000001, 0x80000007, 0x8000000a, 0x8000001f, 0x80000021, 0x80000022
        why: other leaves that are looked up
        code: arch/x86/kvm/cpuid.c __kvm_update_cpuid_runtime 0eada6e0
      - kind: declare
        name: kvm_cpuid_entry2$features
        value: |-
          kvm_cpuid_entry2$features {
          function flags[kvm_cpuid_feature_leaves, int32]
          index flags[kvm_cpuid_subleaves, int32]
          flags flags[kvm_cpuid_entry2_flags, int32]
          eax int32
          ebx int32
          ecx int32
          edx int32
          padding array[const[0, int32], 3]
          }
        why: leaves with feature bits
        code: arch/x86/kvm/cpuid.c __kvm_update_cpuid_runtime 0eada6e0
      - kind: declare
        name: kvm_cpuid_set_entries
        value: |-
          kvm_cpuid_set_entries [
          hyperv kvm_cpuid_entry2$hyperv
          addr kvm_cpuid_entry2$addr
          kvmsig kvm_cpuid_entry2$kvmsig
          xensig kvm_cpuid_entry2$xensig
          intel kvm_cpuid_entry2$intel
          amd kvm_cpuid_entry2$amd
          features kvm_cpuid_entry2$features
          any kvm_cpuid_entry2
          ]
        why: function decides what the registers mean
        code: arch/x86/kvm/cpuid.c cpuid_entry2_find f9624d1a
      - kind: set
        name: kvm_cpuid2$set.entries
        value: array[kvm_cpuid_set_entries]
        why: the leaves that are set
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid2 c0bf995a
      - kind: set
        name: ioctl$KVM_SET_CPUID2
        value: ptr[in, kvm_cpuid2$set]
        why: entries are input
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl f90f017e
      - kind: declare
        name: kvm_feature_msrs
        value: kvm_feature_msrs = MSR_IA32_ARCH_CAPABILITIES, MSR_IA32_PERF_CAPABILITIES, MSR_IA32_UCODE_REV, MSR_AMD64_DE_CFG, MSR_IA32_VMX_BASIC, MSR_IA32_VMX_PINBASED_CTLS, MSR_IA32_VMX_PROCBASED_CTLS, MSR_IA32_VMX_EXIT_CTLS, MSR_IA32_VMX_ENTRY_CTLS, MSR_IA32_VMX_MISC, MSR_IA32_VMX_CR0_FIXED0, MSR_IA32_VMX_CR0_FIXED1, MSR_IA32_VMX_CR4_FIXED0, MSR_IA32_VMX_CR4_FIXED1, MSR_IA32_VMX_VMCS_ENUM, MSR_IA32_VMX_PROCBASED_CTLS2, MSR_IA32_VMX_EPT_VPID_CAP, MSR_IA32_VMX_TRUE_PINBASED_CTLS, MSR_IA32_VMX_TRUE_PROCBASED_CTLS, MSR_IA32_VMX_TRUE_EXIT_CTLS, MSR_IA32_VMX_TRUE_ENTRY_CTLS, MSR_IA32_VMX_VMFUNC
        why: the feature MSRs
        code: arch/x86/kvm/x86.c kvm_get_feature_msr 01ff55ce
      - kind: set
        name: kvm_msr_entry.index
        value: flags[kvm_feature_msrs, int32]
        why: the system ioctl reads feature MSRs
        code: arch/x86/kvm/x86.c kvm_arch_dev_ioctl 910fc221
      - kind: set
        name: kvm_msr_entry.data
        value: const[0, int64]
        why: only filled in
        code: arch/x86/kvm/x86.c kvm_get_feature_msr 5c6e599f
      - kind: set
        name: kvm_msr_entry_get_msrs.index
        value: flags[kvm_msr_entry_index_values, int32]
        why: the same MSRs as are set
        code: arch/x86/kvm/x86.c __kvm_get_msr b63afa1e
      - kind: set
        name: kvm_msr_entry_get_msrs.data
        value: const[0, int64]
        why: only filled in
        code: arch/x86/kvm/x86.c __kvm_get_msr ef7ec5c2
      - kind: declare
        name: kvm_msr_efer_bits
        value: kvm_msr_efer_bits = EFER_SCE, EFER_LME, EFER_LMA, EFER_NX, EFER_SVME, EFER_FFXSR, EFER_AUTOIBRS
        why: the bits of EFER
        code: arch/x86/kvm/x86.c __kvm_valid_efer 8ab2ba4f
      - kind: set
        name: kvm_msr_entry_set_msrs$efer.index
        value: const[MSR_EFER, int32]
        why: selects EFER
        code: arch/x86/kvm/x86.c set_efer ee471dcc
      - kind: set
        name: kvm_msr_entry_set_msrs$efer.data
        value: flags[kvm_msr_efer_bits, int64]
        why: other bits are refused
        code: arch/x86/kvm/x86.c set_efer 42c9fc1f
      - kind: declare
        name: kvm_msr_apic_bases
        value: kvm_msr_apic_bases = 0, 0x800, 0xc00, 0xfee00000, 0xfee00100, 0xfee00800, 0xfee00900, 0xfee00c00, 0xfee00d00
        why: base with BSP, enable and x2APIC bits
        code: arch/x86/kvm/lapic.c __kvm_apic_set_base 64fa957b
      - kind: set
        name: kvm_msr_entry_set_msrs$apicbase.index
        value: const[MSR_IA32_APICBASE, int32]
        why: selects the APIC base
        code: arch/x86/kvm/lapic.c kvm_apic_set_base 1c53b90e
      - kind: set
        name: kvm_msr_entry_set_msrs$apicbase.data
        value: flags[kvm_msr_apic_bases, int64]
        why: reserved bits and mode are checked
        code: arch/x86/kvm/lapic.c kvm_apic_set_base 88fdb1d7
      - kind: declare
        name: kvm_msr_pat_values
        value: kvm_msr_pat_values = 0, 0x0007040600070406, 0x0407050600070106, 0x0606060606060606
        why: a memory type in each byte
        code: arch/x86/kvm/x86.h kvm_pat_valid 2c850f69
      - kind: set
        name: kvm_msr_entry_set_msrs$pat.index
        value: const[MSR_IA32_CR_PAT, int32]
        why: selects PAT
        code: arch/x86/kvm/x86.c kvm_set_msr_common 2c74c3aa
      - kind: set
        name: kvm_msr_entry_set_msrs$pat.data
        value: flags[kvm_msr_pat_values, int64]
        why: must be a valid PAT
        code: arch/x86/kvm/x86.h kvm_pat_valid 62df0ce6
      - kind: declare
        name: kvm_msr_gpa_indices
        value: kvm_msr_gpa_indices = MSR_KVM_WALL_CLOCK, MSR_KVM_WALL_CLOCK_NEW, MSR_KVM_SYSTEM_TIME, MSR_KVM_SYSTEM_TIME_NEW, MSR_KVM_ASYNC_PF_EN, MSR_KVM_STEAL_TIME, MSR_KVM_PV_EOI_EN, MSR_VM_HSAVE_PA
        why: MSRs that hold a guest address
        code: arch/x86/kvm/x86.c kvm_write_system_time 9b698dd6
      - kind: declare
        name: kvm_msr_gpa_bits
        value: kvm_msr_gpa_bits = KVM_MSR_ENABLED, KVM_ASYNC_PF_SEND_ALWAYS, KVM_ASYNC_PF_DELIVERY_AS_PF_VMEXIT, KVM_ASYNC_PF_DELIVERY_AS_INT, 0x1000, 0x2000, 0x4000, 0x100000
        why: an aligned address with control bits
        code: arch/x86/kvm/x86.c kvm_pv_enable_async_pf 9b1419c3
      - kind: set
        name: kvm_msr_entry_set_msrs$gpa.index
        value: flags[kvm_msr_gpa_indices, int32]
        why: selects these MSRs
        code: arch/x86/kvm/x86.c kvm_set_msr_common 7c97e87a
      - kind: set
        name: kvm_msr_entry_set_msrs$gpa.data
        value: flags[kvm_msr_gpa_bits, int64]
        why: guest address and enable bits
        code: arch/x86/kvm/x86.c kvm_pv_enable_async_pf 9b1419c3
      - kind: declare
        name: kvm_msr_low_bit_indices
        value: kvm_msr_low_bit_indices = MSR_KVM_ASYNC_PF_ACK, MSR_KVM_POLL_CONTROL, MSR_MISC_FEATURES_ENABLES, MSR_IA32_PRED_CMD, MSR_IA32_FLUSH_CMD, MSR_IA32_SPEC_CTRL, MSR_AMD64_VIRT_SPEC_CTRL, MSR_AMD64_DE_CFG, MSR_IA32_TSX_CTRL, MSR_IA32_MCG_EXT_CTL, MSR_IA32_DEBUGCTLMSR, MSR_VM_CR, MSR_KVM_ASYNC_PF_INT
        why: MSRs with a few low bits
        code: arch/x86/kvm/x86.c kvm_set_msr_common a7d6491f
      - kind: declare
        name: kvm_msr_low_bits
        value: kvm_msr_low_bits = 1, 2, 4, 8, 0x10, 0x20, 0x40, 0x80
        why: the low control bits
        code: arch/x86/kvm/vmx/vmx.c vmx_set_msr 11be2690
      - kind: set
        name: kvm_msr_entry_set_msrs$low.index
        value: flags[kvm_msr_low_bit_indices, int32]
        why: selects these MSRs
        code: arch/x86/kvm/x86.c kvm_set_msr_common da6a4ede
      - kind: set
        name: kvm_msr_entry_set_msrs$low.data
        value: flags[kvm_msr_low_bits, int64]
        why: higher bits are refused
        code: arch/x86/kvm/x86.c kvm_set_msr_common a7d6491f
      - kind: declare
        name: kvm_msr_feat_ctl_bits
        value: kvm_msr_feat_ctl_bits = FEAT_CTL_LOCKED, FEAT_CTL_VMX_ENABLED_INSIDE_SMX, FEAT_CTL_VMX_ENABLED_OUTSIDE_SMX, FEAT_CTL_SGX_LC_ENABLED, FEAT_CTL_SGX_ENABLED, FEAT_CTL_LMCE_ENABLED
        why: the valid bits
        code: arch/x86/kvm/vmx/vmx.c is_vmx_feature_control_msr_valid b1f30629
      - kind: set
        name: kvm_msr_entry_set_msrs$featctl.index
        value: const[MSR_IA32_FEAT_CTL, int32]
        why: selects feature control
        code: arch/x86/kvm/vmx/vmx.c vmx_set_msr 4d52584e
      - kind: set
        name: kvm_msr_entry_set_msrs$featctl.data
        value: flags[kvm_msr_feat_ctl_bits, int64]
        why: other bits are refused
        code: arch/x86/kvm/vmx/vmx.c is_vmx_feature_control_msr_valid b1f30629
      - kind: declare
        name: kvm_msr_hwcr_bits
        value: kvm_msr_hwcr_bits = 0x40000, 0x1000000
        why: bits 18 and 24
        code: arch/x86/kvm/x86.c kvm_set_msr_common 2edfca06
      - kind: set
        name: kvm_msr_entry_set_msrs$hwcr.index
        value: const[MSR_K7_HWCR, int32]
        why: selects HWCR
        code: arch/x86/kvm/x86.c kvm_set_msr_common 6bed2087
      - kind: set
        name: kvm_msr_entry_set_msrs$hwcr.data
        value: flags[kvm_msr_hwcr_bits, int64]
        why: other bits are refused
        code: arch/x86/kvm/x86.c kvm_set_msr_common 2edfca06
      - kind: declare
        name: kvm_msr_set_entries
        value: |-
          kvm_msr_set_entries [
          efer kvm_msr_entry_set_msrs$efer
          apicbase kvm_msr_entry_set_msrs$apicbase
          pat kvm_msr_entry_set_msrs$pat
          gpa kvm_msr_entry_set_msrs$gpa
          low kvm_msr_entry_set_msrs$low
          featctl kvm_msr_entry_set_msrs$featctl
          hwcr kvm_msr_entry_set_msrs$hwcr
          any kvm_msr_entry_set_msrs
          ]
        why: index decides what data means
        code: arch/x86/kvm/x86.c __msr_io 9d3fc92e
      - kind: set
        name: kvm_msrs_set.entries
        value: array[kvm_msr_set_entries]
        why: each entry is written in turn
        code: arch/x86/kvm/x86.c __msr_io 9d3fc92e
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_GET_DEVICE_ATTR, ioctl$KVM_HAS_DEVICE_ATTR, ioctl$KVM_SET_DEVICE_ATTR, ioctl$KVM_GET_DEVICE_ATTR_kvm_device, ioctl$KVM_HAS_DEVICE_ATTR_kvm_device, ioctl$KVM_HAS_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_GET_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_SET_DEVICE_ATTR_kvm_vcpu]
    layout: debcfeac
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, virt/kvm/vfio.c]
    statements:
      - kind: set
        name: kvm_device_attr.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: set
        name: kvm_device_attr_get.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: set
        name: kvm_device_attr_set.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: set
        name: kvm_device_attr_get_2.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: set
        name: kvm_device_attr_has.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: set
        name: kvm_device_attr_has_2.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
      - kind: set
        name: kvm_device_attr_set_2.flags
        value: const[0, int32]
        why: no flags are defined
        code: include/uapi/linux/kvm.h kvm_device_attr b881d422
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_SET_REGS, ioctl$KVM_SET_SREGS, ioctl$KVM_SET_SREGS2, ioctl$KVM_TRANSLATE, ioctl$KVM_SET_GUEST_DEBUG, ioctl$KVM_SET_SIGNAL_MASK, ioctl$KVM_SET_FPU, ioctl$KVM_SET_LAPIC, ioctl$KVM_INTERRUPT]
    layout: 2a67b0ef
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/regs.c, arch/x86/kvm/x86.c, arch/x86/kvm/vmx/vmx.c, arch/x86/kvm/lapic.c, arch/x86/kvm/svm/svm.c]
    statements:
      - kind: declare
        name: kvm_guest_addresses
        value: kvm_guest_addresses = 0x0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x8000, 0xd000, 0xf000, 0x10000, 0x100000, 0xfec00000, 0xfee00000, 0xffff0000
        why: addresses in guest memory that other calls set up
        code: arch/x86/kvm/regs.c kvm_is_valid_sregs 5bf8f2e3
      - kind: declare
        name: kvm_guest_rips
        value: kvm_guest_rips = 0x0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x8000, 0xd000, 0xf000, 0xfff0, 0x10000, 0x100000
        why: guest addresses and the reset vector
        code: arch/x86/kvm/regs.c __set_sregs_common dc40f69a
      - kind: set
        name: kvm_regs.rip
        value: flags[kvm_guest_rips, int64]
        why: where the guest runs
        code: arch/x86/kvm/regs.c __set_regs caf2ef65
      - kind: set
        name: kvm_regs.rsp
        value: flags[kvm_guest_addresses, int64]
        why: the guest's stack
        code: arch/x86/kvm/regs.c __set_regs 1f676535
      - kind: declare
        name: kvm_rflags_bits
        value: kvm_rflags_bits = X86_EFLAGS_CF, X86_EFLAGS_FIXED, X86_EFLAGS_PF, X86_EFLAGS_AF, X86_EFLAGS_ZF, X86_EFLAGS_SF, X86_EFLAGS_TF, X86_EFLAGS_IF, X86_EFLAGS_DF, X86_EFLAGS_OF, 0x1000, 0x2000, X86_EFLAGS_NT, X86_EFLAGS_RF, X86_EFLAGS_VM, X86_EFLAGS_AC, X86_EFLAGS_VIF, X86_EFLAGS_VIP, X86_EFLAGS_ID
        why: the EFLAGS bits, with the two of IOPL
        code: arch/x86/kvm/regs.c __set_regs 03a720bf
      - kind: set
        name: kvm_regs.rflags
        value: flags[kvm_rflags_bits, int64]
        why: a word of flags
        code: arch/x86/kvm/regs.c __set_regs 03a720bf
      - kind: set
        name: kvm_segment.base
        value: flags[kvm_guest_addresses, int64]
        why: a guest address, compared with 0xffff0000
        code: arch/x86/kvm/regs.c __set_sregs_common 4ef1b202
      - kind: declare
        name: kvm_segment_limits
        value: kvm_segment_limits = 0x0, 0x67, 0xfff, 0xffff, 0xfffff, 0xffffffff
        why: limits that valid guest states have
        code: arch/x86/kvm/vmx/vmx.c fix_rmode_seg c7a74b67
      - kind: set
        name: kvm_segment.limit
        value: flags[kvm_segment_limits, int32]
        why: must fit the mode and the granularity
        code: arch/x86/kvm/vmx/vmx.c __vmx_set_segment 5cd0f32e
      - kind: declare
        name: kvm_segment_selectors
        value: kvm_segment_selectors = 0x0, 0x3, 0x4, 0x8, 0xb, 0x10, 0x13, 0x18, 0x20, 0x28, 0x100, 0xf000
        why: first descriptors, RPL and TI bits, and the reset selector
        code: arch/x86/kvm/regs.c __set_sregs_common 4ef1b202
      - kind: set
        name: kvm_segment.selector
        value: flags[kvm_segment_selectors, int16]
        why: a selector
        code: arch/x86/kvm/regs.c __set_sregs_common 4ef1b202
      - kind: set
        name: kvm_segment.type
        value: int8[0:15]
        why: four bits
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights 3257592c
      - kind: set
        name: kvm_segment.present
        value: bool8
        why: one bit
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights cd59d0c2
      - kind: set
        name: kvm_segment.dpl
        value: int8[0:3]
        why: two bits
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights 7e6e455e
      - kind: set
        name: kvm_segment.db
        value: bool8
        why: one bit
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights d38bfa79
      - kind: set
        name: kvm_segment.s
        value: bool8
        why: one bit
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights 36a23d39
      - kind: set
        name: kvm_segment.l
        value: bool8
        why: one bit
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights 615f1790
      - kind: set
        name: kvm_segment.g
        value: bool8
        why: one bit
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights d0cc0fb5
      - kind: set
        name: kvm_segment.avl
        value: bool8
        why: one bit
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights dcdcda31
      - kind: set
        name: kvm_segment.unusable
        value: bool8
        why: a truth value
        code: arch/x86/kvm/vmx/vmx.c vmx_segment_access_rights 347932c1
      - kind: set
        name: kvm_dtable.base
        value: flags[kvm_guest_addresses, int64]
        why: guest address of the table
        code: arch/x86/kvm/regs.c __set_sregs_common 9921053c
      - kind: set
        name: kvm_sregs.cr3
        value: flags[kvm_guest_addresses, int64]
        why: must be a legal guest address
        code: arch/x86/kvm/regs.c kvm_is_valid_sregs 5bf8f2e3
      - kind: set
        name: kvm_sregs.cr8
        value: int64[0:15]
        why: the other bits are reserved
        code: arch/x86/kvm/regs.c kvm_set_cr8 4adfaff3
      - kind: set
        name: kvm_sregs2.cr3
        value: flags[kvm_guest_addresses, int64]
        why: must be a legal guest address
        code: arch/x86/kvm/regs.c kvm_is_valid_sregs 5bf8f2e3
      - kind: set
        name: kvm_sregs2.cr8
        value: int64[0:15]
        why: the other bits are reserved
        code: arch/x86/kvm/regs.c kvm_set_cr8 4adfaff3
      - kind: declare
        name: kvm_apic_base_bits
        value: kvm_apic_base_bits = MSR_IA32_APICBASE_BSP, MSR_IA32_APICBASE_ENABLE, X2APIC_ENABLE, APIC_DEFAULT_PHYS_BASE, 0xfee00900, 0xfee00d00
        why: the bits that are not reserved
        code: arch/x86/kvm/lapic.c kvm_apic_set_base 5986872a
      - kind: set
        name: kvm_sregs2.apic_base
        value: flags[kvm_apic_base_bits, int64]
        why: reserved bits and the mode are checked
        code: arch/x86/kvm/lapic.c kvm_apic_set_base 88fdb1d7
      - kind: declare
        name: kvm_pdptr_bits
        value: kvm_pdptr_bits = 0x1, 0x8, 0x10, 0x1000, 0x2000, 0x4000, 0x8000, 0x10000, 0x100000
        why: present and cache bits, and a guest page
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 dd8d632f
      - kind: set
        name: kvm_sregs2.pdptrs
        value: array[flags[kvm_pdptr_bits, int64], 4]
        why: PAE page directory pointers
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_sregs2 dd8d632f
      - kind: set
        name: kvm_translation.linear_address
        value: flags[kvm_guest_addresses, int64]
        why: the guest address that is looked up
        code: include/uapi/linux/kvm.h kvm_translation 4e9d0ac5
      - kind: set
        name: kvm_translation.physical_address
        value: const[0, int64]
        why: only filled in
        code: include/uapi/linux/kvm.h kvm_translation 90bb9cb1
      - kind: set
        name: kvm_translation.valid
        value: const[0, int8]
        why: only filled in
        code: include/uapi/linux/kvm.h kvm_translation 143afdb7
      - kind: set
        name: kvm_translation.writeable
        value: const[0, int8]
        why: only filled in
        code: include/uapi/linux/kvm.h kvm_translation d774da9d
      - kind: set
        name: kvm_translation.usermode
        value: const[0, int8]
        why: only filled in
        code: include/uapi/linux/kvm.h kvm_translation 0cf42577
      - kind: declare
        name: kvm_dr7_bits
        value: kvm_dr7_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x2000, 0x10000, 0x20000, 0x40000, 0x80000, 0x100000, 0x200000, 0x400000, 0x800000, 0x1000000, 0x2000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000, 0x40000000, 0x80000000
        why: enable, general detect, type and length bits of DR7
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_guest_debug 1b336721
      - kind: declare
        name: kvm_guest_debug_registers
        value: |-
          kvm_guest_debug_registers {
          db array[flags[kvm_guest_rips, int64], 4]
          unused array[const[0, int64], 3]
          dr7 flags[kvm_dr7_bits, int64]
          }
        why: four breakpoint addresses, and DR7 at index 7
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_guest_debug 9d8b2db0
      - kind: set
        name: kvm_guest_debug_arch.debugreg
        value: kvm_guest_debug_registers
        why: the registers differ in meaning
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_guest_debug 1b336721
      - kind: set
        name: kvm_signal_mask.sigset
        value: array[int8, 8]
        why: must be as long as a sigset_t
        code: virt/kvm/kvm_main.c kvm_vcpu_ioctl ac1fa6f1
      - kind: declare
        name: kvm_fpu_control_bits
        value: kvm_fpu_control_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x100, 0x200, 0x400, 0x800, 0x1000
        why: x87 exception masks, precision and rounding
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 63fe89f6
      - kind: set
        name: kvm_fpu.fcw
        value: flags[kvm_fpu_control_bits, int16]
        why: the x87 control word
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 63fe89f6
      - kind: declare
        name: kvm_fpu_status_bits
        value: kvm_fpu_status_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000
        why: x87 exceptions, condition codes and stack top
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 3bbab5c9
      - kind: set
        name: kvm_fpu.fsw
        value: flags[kvm_fpu_status_bits, int16]
        why: the x87 status word
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl_set_fpu 3bbab5c9
      - kind: declare
        name: kvm_fpu_mxcsr_bits
        value: kvm_fpu_mxcsr_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000
        why: the defined MXCSR bits
        code: arch/x86/include/uapi/asm/kvm.h kvm_fpu 7f1b3e99
      - kind: set
        name: kvm_fpu.mxcsr
        value: flags[kvm_fpu_mxcsr_bits, int32]
        why: SSE control and status
        code: arch/x86/include/uapi/asm/kvm.h kvm_fpu 7f1b3e99
      - kind: declare
        name: kvm_lapic_ids
        value: kvm_lapic_ids = 0x0, 0x1, 0x2, 0x3, 0x1000000, 0x2000000, 0x3000000, 0xff000000
        why: a vcpu's id, in x2APIC or xAPIC format
        code: arch/x86/kvm/lapic.c kvm_apic_state_fixup b382e1e8
      - kind: declare
        name: kvm_lapic_ldr_bits
        value: kvm_lapic_ldr_bits = 0x1000000, 0x2000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000, 0x40000000, 0x80000000
        why: the logical id is in the top byte
        code: arch/x86/kvm/lapic.c kvm_apic_state_fixup 8f916a9e
      - kind: declare
        name: kvm_lapic_dfr_modes
        value: kvm_lapic_dfr_modes = 0x0fffffff, 0xffffffff
        why: cluster or flat, for the APIC map
        code: arch/x86/kvm/lapic.c kvm_apic_set_state a0d207e6 1
      - kind: declare
        name: kvm_lapic_spiv_bits
        value: kvm_lapic_spiv_bits = APIC_SPIV_APIC_ENABLED, APIC_SPIV_FOCUS_DISABLED, APIC_SPIV_DIRECTED_EOI, 0xff
        why: bits of the spurious vector register
        code: arch/x86/kvm/lapic.c apic_set_spiv f6d86e1d
      - kind: declare
        name: kvm_lapic_lvt_bits
        value: kvm_lapic_lvt_bits = 0x1, 0x10, 0x20, 0x40, 0x80, APIC_DM_SMI, APIC_DM_NMI, APIC_DM_INIT, APIC_DM_EXTINT, APIC_SEND_PENDING, APIC_INPUT_POLARITY, APIC_LVT_REMOTE_IRR, APIC_LVT_LEVEL_TRIGGER, APIC_LVT_MASKED, APIC_LVT_TIMER_PERIODIC, APIC_LVT_TIMER_TSCDEADLINE
        why: vector, delivery mode, mask and timer mode
        code: arch/x86/kvm/lapic.c kvm_apic_set_state 7f69e62d
      - kind: declare
        name: kvm_lapic_word
        value: |-
          kvm_lapic_word {
          val int32
          pad array[const[0, int32], 3]
          }
        why: a 32-bit register in its 16-byte slot
        code: arch/x86/kvm/lapic.h __kvm_lapic_get_reg d08bcc17
      - kind: declare
        name: kvm_lapic_lvt
        value: |-
          kvm_lapic_lvt {
          val flags[kvm_lapic_lvt_bits, int32]
          pad array[const[0, int32], 3]
          }
        why: an LVT register in its slot
        code: arch/x86/kvm/lapic.c kvm_apic_set_state 7f69e62d
      - kind: declare
        name: kvm_lapic_page
        value: |-
          kvm_lapic_page {
          reserved0 array[const[0, int32], 8]
          id flags[kvm_lapic_ids, int32]
          pad0 array[const[0, int32], 3]
          lvr kvm_lapic_word
          reserved1 array[const[0, int32], 16]
          tpr int32[0:255]
          pad1 array[const[0, int32], 3]
          apr kvm_lapic_word
          ppr kvm_lapic_word
          eoi_rrr array[const[0, int32], 8]
          ldr flags[kvm_lapic_ldr_bits, int32]
          pad2 array[const[0, int32], 3]
          dfr flags[kvm_lapic_dfr_modes, int32]
          pad3 array[const[0, int32], 3]
          spiv flags[kvm_lapic_spiv_bits, int32]
          pad4 array[const[0, int32], 3]
          isr array[kvm_lapic_word, 8]
          tmr array[kvm_lapic_word, 8]
          irr array[kvm_lapic_word, 8]
          esr kvm_lapic_word
          reserved2 array[const[0, int32], 24]
          lvt_cmci kvm_lapic_lvt
          icr kvm_lapic_word
          icr2 flags[kvm_lapic_ids, int32]
          pad5 array[const[0, int32], 3]
          lvt_timer kvm_lapic_lvt
          lvt_thermal kvm_lapic_lvt
          lvt_pc kvm_lapic_lvt
          lvt0 kvm_lapic_lvt
          lvt1 kvm_lapic_lvt
          lvt_error kvm_lapic_lvt
          tmict kvm_lapic_word
          tmcct kvm_lapic_word
          reserved3 array[const[0, int32], 16]
          tdcr int32[0:11]
          pad6 array[const[0, int32], 7]
          } [packed]
        why: the 0x400 bytes are the APIC's registers
        code: arch/x86/kvm/lapic.c kvm_apic_set_state 0332b4c3
      - kind: set
        name: kvm_lapic_state.regs
        value: kvm_lapic_page
        why: registers are read at their offsets
        code: arch/x86/kvm/lapic.c kvm_apic_set_state 62ff5f1b
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_PRE_FAULT_MEMORY, ioctl$KVM_SET_USER_MEMORY_REGION2, ioctl$KVM_SET_USER_MEMORY_REGION, ioctl$KVM_SET_MEMORY_ATTRIBUTES, ioctl$KVM_CREATE_GUEST_MEMFD, ioctl$KVM_MEMORY_ENCRYPT_OP, ioctl$KVM_ENABLE_CAP, ioctl$KVM_ENABLE_CAP_kvm_vm]
    layout: 242b4e2f
    units: [virt/kvm/kvm_main.c, virt/kvm/guest_memfd.c, arch/x86/kvm/x86.c, arch/x86/kvm/mmu/mmu.c, arch/x86/kvm/mmu/tdp_mmu.c, arch/x86/kvm/svm/sev.c]
    statements:
      - kind: declare
        name: kvm_slot_ids
        value: kvm_slot_ids = 0, 1, 2, 3, 4, 5, 509, 0x10000, 0x10001, 0x10002
        why: the address space in the high half, the slot in the low half
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 23a0e357
      - kind: declare
        name: kvm_gpas
        value: kvm_gpas = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000, 0x200000, 0x40000000, 0xfec00000, 0xfee00000, 0xfffff000, 0x100000000
        why: page-aligned guest addresses, shared so that calls meet
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 37ae1304
      - kind: declare
        name: kvm_gfns
        value: kvm_gfns = 0, 1, 2, 3, 4, 0x10, 0x100, 0x200, 0x40000, 0xfec00, 0xfee00, 0xfffff, 0x100000
        why: the same addresses as page numbers
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 9b24b5e5
      - kind: declare
        name: kvm_range_sizes
        value: kvm_range_sizes = 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000, 0x200000, 0x400000
        why: whole pages, and not zero
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 2494b6e3
      - kind: declare
        name: kvm_gmem_offsets
        value: kvm_gmem_offsets = 0, 0x1000, 0x2000, 0x3000, 0x10000, 0x200000
        why: page-aligned and within the file
        code: virt/kvm/guest_memfd.c kvm_gmem_prepare_memory_region 9022f57f
      - kind: set
        name: kvm_pre_fault_memory.gpa
        value: flags[kvm_gpas, int64]
        why: a guest address within a slot
        code: virt/kvm/kvm_main.c kvm_vcpu_pre_fault_memory db56e91c
      - kind: set
        name: kvm_pre_fault_memory.size
        value: flags[kvm_range_sizes, int64]
        why: whole pages
        code: virt/kvm/kvm_main.c kvm_vcpu_pre_fault_memory 33cc077d
      - kind: set
        name: kvm_userspace_memory_region.slot
        value: flags[kvm_slot_ids, int32]
        why: picks the slot
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 515e28e0
      - kind: set
        name: kvm_userspace_memory_region.guest_phys_addr
        value: flags[kvm_gpas, int64]
        why: where the slot starts
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 9b24b5e5
      - kind: set
        name: kvm_userspace_memory_region2.slot
        value: flags[kvm_slot_ids, int32]
        why: picks the slot
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 515e28e0
      - kind: set
        name: kvm_userspace_memory_region2.guest_phys_addr
        value: flags[kvm_gpas, int64]
        why: where the slot starts
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 9b24b5e5
      - kind: set
        name: kvm_userspace_memory_region2.guest_memfd_offset
        value: flags[kvm_gmem_offsets, int64]
        why: an offset within the guest_memfd
        code: virt/kvm/guest_memfd.c kvm_gmem_prepare_memory_region 9022f57f
      - kind: set
        name: kvm_userspace_memory_region2$gmem.flags
        value: const[KVM_MEM_GUEST_MEMFD, int32]
        why: excludes the other flags
        code: virt/kvm/kvm_main.c check_memory_region_flags 6e4a1561
      - kind: set
        name: kvm_userspace_memory_region2$delete.memory_size
        value: const[0, int64]
        why: a slot of no pages is deleted
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 2b5e9b46
      - kind: declare
        name: kvm_memory_region2_forms
        value: |-
          kvm_memory_region2_forms [
          gmem kvm_userspace_memory_region2$gmem
          delete kvm_userspace_memory_region2$delete
          any kvm_userspace_memory_region2
          ]
        why: flags and size decide what is done
        code: virt/kvm/kvm_main.c __kvm_set_memory_region ad9fe731
      - kind: set
        name: ioctl$KVM_SET_USER_MEMORY_REGION2
        value: ptr[in, kvm_memory_region2_forms]
        why: takes any of the forms
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 94122bc8
      - kind: handle
        name: kvm_userspace_memory_region2.guest_memfd
        value: a guest_memfd file
        why: must be a file with kvm_gmem_fops
        code: virt/kvm/guest_memfd.c kvm_gmem_prepare_memory_region 78eb8809
      - kind: handle
        name: ioctl$KVM_CREATE_GUEST_MEMFD.result
        value: a guest_memfd file
        why: returns the new descriptor
        code: virt/kvm/guest_memfd.c __kvm_gmem_create ad92a313 1
      - kind: set
        name: kvm_create_guest_memfd.size
        value: flags[kvm_range_sizes, int64]
        why: positive and page-aligned
        code: virt/kvm/guest_memfd.c kvm_gmem_create 1ea19f5b
      - kind: set
        name: kvm_memory_attributes.address
        value: flags[kvm_gpas, int64]
        why: a guest address
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 3457e9a1
      - kind: set
        name: kvm_memory_attributes.size
        value: flags[kvm_range_sizes, int64]
        why: whole pages
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes 2494b6e3
      - kind: declare
        name: kvm_memory_attribute_flags
        value: kvm_memory_attribute_flags = 0, KVM_MEMORY_ATTRIBUTE_PRIVATE
        why: shared or private
        code: include/uapi/linux/kvm.h KVM_MEMORY_ATTRIBUTE_PRIVATE a7ad9fdf
      - kind: set
        name: kvm_memory_attributes.attributes
        value: flags[kvm_memory_attribute_flags, int64]
        why: only supported attributes pass
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_set_mem_attributes f44e6ae5
      - kind: set
        name: kvm_sev_cmd.data
        value: const[0, int64]
        why: these commands take no data
        code: arch/x86/kvm/svm/sev.c sev_launch_finish 332a6554
      - kind: set
        name: kvm_sev_cmd.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c __sev_guest_init 703e7e29
      - kind: set
        name: kvm_sev_cmd_guest_status.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_guest_status 5b3c0ffe
      - kind: set
        name: kvm_sev_cmd_dbg_decrypt.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_dbg_crypt c7838ff5
      - kind: set
        name: kvm_sev_cmd_init2.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c __sev_guest_init 703e7e29
      - kind: set
        name: kvm_sev_cmd_launch_start.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_launch_start cfb9ca77
      - kind: set
        name: kvm_sev_cmd_launch_update_data.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_launch_update_data d61dc308
      - kind: set
        name: kvm_sev_cmd_launch_measure.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_launch_measure 236391fb
      - kind: set
        name: kvm_sev_cmd_launch_secret.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_launch_secret 4da5c2d5
      - kind: set
        name: kvm_sev_cmd_get_attestation_report.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_get_attestation_report de67ed5f
      - kind: set
        name: kvm_sev_cmd_send_start.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_send_start cec24f03
      - kind: set
        name: kvm_sev_cmd_send_update_data.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_send_update_data d549e45b
      - kind: set
        name: kvm_sev_cmd_receive_start.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_receive_start cfb9ca77
      - kind: set
        name: kvm_sev_cmd_receive_update_data.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_receive_update_data 4e5d2502
      - kind: set
        name: kvm_sev_cmd_snp_launch_start.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c snp_launch_start ec32f6d9
      - kind: set
        name: kvm_sev_cmd_snp_launch_update.error
        value: const[0, int32]
        why: the firmware's error, only filled in
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_cmd 2461cebb
      - kind: set
        name: kvm_sev_cmd_snp_launch_finish.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c snp_launch_finish 101d9cce
      - kind: set
        name: kvm_sev_cmd_memory_encrypt_op.error
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c __sev_guest_init 703e7e29
      - kind: set
        name: kvm_sev_guest_status.policy
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_guest_status e5cec047
      - kind: set
        name: kvm_sev_guest_status.state
        value: const[0, int32]
        why: only filled in
        code: arch/x86/kvm/svm/sev.c sev_guest_status e5cec047
      - kind: handle
        name: kvm_sev_guest_status.handle
        value: an SEV guest context
        why: gives out the guest's handle
        code: arch/x86/kvm/svm/sev.c sev_guest_status e5cec047
      - kind: handle
        name: kvm_sev_launch_start.handle
        value: an SEV guest context
        why: takes 0 or an existing handle, and gives out the new one
        code: arch/x86/kvm/svm/sev.c sev_launch_start 0975fc47
      - kind: handle
        name: kvm_sev_receive_start.handle
        value: an SEV guest context
        why: takes 0 or an existing handle, and gives out the new one
        code: arch/x86/kvm/svm/sev.c sev_receive_start 0975fc47
      - kind: handle
        name: kvm_sev_receive_start_memory_encrypt_op.handle
        value: an SEV guest context
        why: takes 0 or an existing handle, and gives out the new one
        code: arch/x86/kvm/svm/sev.c sev_receive_start 0975fc47
      - kind: declare
        name: kvm_sev_vmsa_features
        value: kvm_sev_vmsa_features = 0, SVM_SEV_FEAT_DEBUG_SWAP
        why: none, or the supported feature
        code: arch/x86/kvm/svm/sev.c __sev_guest_init a740ef75
      - kind: set
        name: kvm_sev_init.vmsa_features
        value: flags[kvm_sev_vmsa_features, int64]
        why: other bits are refused
        code: arch/x86/kvm/svm/sev.c __sev_guest_init c7929fda
      - kind: set
        name: kvm_sev_init_memory_encrypt_op.vmsa_features
        value: flags[kvm_sev_vmsa_features, int64]
        why: other bits are refused
        code: arch/x86/kvm/svm/sev.c __sev_guest_init c7929fda
      - kind: set
        name: kvm_sev_init_memory_encrypt_op.flags
        value: const[0, int32]
        why: must be zero
        code: arch/x86/kvm/svm/sev.c __sev_guest_init d20a37ce
      - kind: set
        name: kvm_sev_init_memory_encrypt_op.ghcb_version
        value: int16[0:2]
        why: at most GHCB_VERSION_MAX
        code: arch/x86/kvm/svm/sev.c __sev_guest_init a5370fa4
      - kind: declare
        name: kvm_sev_policy_bits
        value: kvm_sev_policy_bits = 0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x20
        why: 'the firmware''s policy bits: no debug, no key sharing, ES, no send, domain, SEV'
        code: arch/x86/kvm/svm/sev.c sev_launch_start a9b1e7b1
      - kind: set
        name: kvm_sev_launch_start.policy
        value: flags[kvm_sev_policy_bits, int32]
        why: the guest's policy
        code: arch/x86/kvm/svm/sev.c sev_launch_start a9b1e7b1
      - kind: set
        name: kvm_sev_receive_start.policy
        value: flags[kvm_sev_policy_bits, int32]
        why: the guest's policy
        code: arch/x86/kvm/svm/sev.c sev_receive_start a9b1e7b1
      - kind: set
        name: kvm_sev_receive_start_memory_encrypt_op.policy
        value: flags[kvm_sev_policy_bits, int32]
        why: the guest's policy
        code: arch/x86/kvm/svm/sev.c sev_receive_start a9b1e7b1
      - kind: set
        name: kvm_sev_send_start.policy
        value: const[0, int32]
        why: only passed back
        code: arch/x86/kvm/svm/sev.c sev_send_start 198c43fa
      - kind: set
        name: kvm_sev_send_start_memory_encrypt_op.policy
        value: const[0, int32]
        why: only passed back
        code: arch/x86/kvm/svm/sev.c sev_send_start 198c43fa
      - kind: set
        name: kvm_sev_send_update_data.guest_len
        value: int32[1:4096]
        why: at most one page
        code: arch/x86/kvm/svm/sev.c sev_send_update_data b8004cc8
      - kind: set
        name: kvm_sev_send_update_data_memory_encrypt_op.guest_len
        value: int32[1:4096]
        why: at most one page
        code: arch/x86/kvm/svm/sev.c sev_send_update_data b8004cc8
      - kind: set
        name: kvm_sev_receive_update_data.guest_len
        value: int32[1:4096]
        why: at most one page
        code: arch/x86/kvm/svm/sev.c sev_receive_update_data b8004cc8
      - kind: set
        name: kvm_sev_receive_update_data_memory_encrypt_op.guest_len
        value: int32[1:4096]
        why: at most one page
        code: arch/x86/kvm/svm/sev.c sev_receive_update_data b8004cc8
      - kind: set
        name: kvm_sev_snp_launch_start_memory_encrypt_op.flags
        value: const[0, int16]
        why: no flags are defined
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_start 823d2b02
      - kind: set
        name: kvm_sev_snp_launch_update.gfn_start
        value: flags[kvm_gfns, int64]
        why: a page within a slot
        code: virt/kvm/guest_memfd.c kvm_gmem_populate 5348a66f
      - kind: set
        name: kvm_sev_snp_launch_update.flags
        value: const[0, int16]
        why: must be zero
        code: arch/x86/kvm/svm/sev.c snp_launch_update 48800631
      - kind: set
        name: kvm_sev_snp_launch_update_page_type_zero.gfn_start
        value: flags[kvm_gfns, int64]
        why: a page within a slot
        code: virt/kvm/guest_memfd.c kvm_gmem_populate 5348a66f
      - kind: set
        name: kvm_sev_snp_launch_update_page_type_zero.len
        value: flags[kvm_range_sizes, int64]
        why: whole pages
        code: arch/x86/kvm/svm/sev.c snp_launch_update 48800631
      - kind: set
        name: kvm_sev_snp_launch_update_page_type_cpuid.gfn_start
        value: flags[kvm_gfns, int64]
        why: a page within a slot
        code: virt/kvm/guest_memfd.c kvm_gmem_populate 5348a66f
      - kind: set
        name: kvm_sev_snp_launch_update_page_type_cpuid.flags
        value: const[0, int16]
        why: must be zero
        code: arch/x86/kvm/svm/sev.c snp_launch_update 48800631
      - kind: set
        name: kvm_sev_snp_launch_update_2.gfn_start
        value: flags[kvm_gfns, int64]
        why: a page within a slot
        code: virt/kvm/guest_memfd.c kvm_gmem_populate 5348a66f
      - kind: set
        name: kvm_sev_snp_launch_update_2.flags
        value: const[0, int16]
        why: must be zero
        code: arch/x86/kvm/svm/sev.c snp_launch_update 48800631
      - kind: set
        name: kvm_sev_snp_launch_finish.id_block_uaddr
        value: ptr64[in, array[int8, 96]]
        why: the size of the ID block
        code: arch/x86/include/uapi/asm/kvm.h KVM_SEV_SNP_ID_BLOCK_SIZE 086d2184
      - kind: set
        name: kvm_sev_snp_launch_finish.id_auth_uaddr
        value: ptr64[in, array[int8, 4096]]
        why: the size of the ID authentication
        code: arch/x86/include/uapi/asm/kvm.h KVM_SEV_SNP_ID_AUTH_SIZE 6161c19e
      - kind: set
        name: kvm_sev_snp_launch_finish.id_block_en
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_finish 7fa02849
      - kind: set
        name: kvm_sev_snp_launch_finish.auth_key_en
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_finish 07336077
      - kind: set
        name: kvm_sev_snp_launch_finish.vcek_disabled
        value: bool8
        why: on or off
        code: arch/x86/kvm/svm/sev.c snp_launch_finish 51dd5cd2
      - kind: set
        name: kvm_sev_snp_launch_finish_memory_encrypt_op.id_block_uaddr
        value: ptr64[in, array[int8, 96]]
        why: the size of the ID block
        code: arch/x86/include/uapi/asm/kvm.h KVM_SEV_SNP_ID_BLOCK_SIZE 086d2184
      - kind: set
        name: kvm_sev_snp_launch_finish_memory_encrypt_op.id_auth_uaddr
        value: ptr64[in, array[int8, 4096]]
        why: the size of the ID authentication
        code: arch/x86/include/uapi/asm/kvm.h KVM_SEV_SNP_ID_AUTH_SIZE 6161c19e
      - kind: set
        name: kvm_sev_snp_launch_finish_memory_encrypt_op.id_block_en
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_finish 7fa02849
      - kind: set
        name: kvm_sev_snp_launch_finish_memory_encrypt_op.auth_key_en
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_finish 07336077
      - kind: set
        name: kvm_sev_snp_launch_finish_memory_encrypt_op.vcek_disabled
        value: bool8
        why: on or off
        code: arch/x86/kvm/svm/sev.c snp_launch_finish 51dd5cd2
      - kind: set
        name: kvm_sev_snp_launch_finish_memory_encrypt_op.flags
        value: const[0, int16]
        why: no flags are defined
        code: arch/x86/include/uapi/asm/kvm.h kvm_sev_snp_launch_finish 823d2b02
      - kind: declare
        name: kvm_cap_args_bool
        value: |-
          kvm_cap_args_bool {
          enable bool64
          unused array[const[0, int64], 3]
          }
        why: only args[0] is used, as a switch
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 8a8b4d51
      - kind: set
        name: kvm_enable_cap.args
        value: kvm_cap_args_bool
        why: a switch, and zero for SYNIC2
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 8a8b4d51
      - kind: declare
        name: kvm_cap_args_evmcs
        value: |-
          kvm_cap_args_evmcs {
          version ptr64[out, int16]
          unused array[const[0, int64], 3]
          }
        why: args[0] is where the version is written
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 641def2b
      - kind: set
        name: kvm_enable_cap$evmcs.cap
        value: const[KVM_CAP_HYPERV_ENLIGHTENED_VMCS, int32]
        why: selects this case
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 70bca15f
      - kind: set
        name: kvm_enable_cap$evmcs.args
        value: kvm_cap_args_evmcs
        why: a user pointer
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap 4a322fc0
      - kind: declare
        name: kvm_vcpu_caps
        value: |-
          kvm_vcpu_caps [
          evmcs kvm_enable_cap$evmcs
          any kvm_enable_cap
          ]
        why: cap decides
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_enable_cap c80b8321
      - kind: set
        name: ioctl$KVM_ENABLE_CAP
        value: ptr[in, kvm_vcpu_caps]
        why: takes either
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 48f2f6b2
      - kind: declare
        name: kvm_dirty_log_options
        value: kvm_dirty_log_options = 0, KVM_DIRTY_LOG_MANUAL_PROTECT_ENABLE, KVM_DIRTY_LOG_INITIALLY_SET
        why: the bits of KVM_DIRTY_LOG_MANUAL_CAPS
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic abe45f90
      - kind: declare
        name: kvm_cap_args_protect
        value: |-
          kvm_cap_args_protect {
          options flags[kvm_dirty_log_options, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] holds the options
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic a52f4078
      - kind: set
        name: kvm_enable_cap_2$protect.cap
        value: const[KVM_CAP_MANUAL_DIRTY_LOG_PROTECT2, int32]
        why: selects this case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 0440256c
      - kind: set
        name: kvm_enable_cap_2$protect.args
        value: kvm_cap_args_protect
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
        why: a time in nanoseconds
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 799d5aeb
      - kind: declare
        name: kvm_dirty_ring_caps
        value: kvm_dirty_ring_caps = KVM_CAP_DIRTY_LOG_RING, KVM_CAP_DIRTY_LOG_RING_ACQ_REL
        why: both enable the ring
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 9094c481
      - kind: declare
        name: kvm_dirty_ring_sizes
        value: kvm_dirty_ring_sizes = 0x1000, 0x2000, 0x4000, 0x8000, 0x10000, 0x100000
        why: a power of two
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_dirty_log_ring aca12715
      - kind: declare
        name: kvm_cap_args_ring
        value: |-
          kvm_cap_args_ring {
          size flags[kvm_dirty_ring_sizes, int64]
          unused array[const[0, int64], 3]
          }
        why: args[0] is the ring's size
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 5fbc0708
      - kind: set
        name: kvm_enable_cap_2$ring.cap
        value: flags[kvm_dirty_ring_caps, int32]
        why: selects this case
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 9094c481
      - kind: set
        name: kvm_enable_cap_2$ring.args
        value: kvm_cap_args_ring
        why: the ring's size
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic 5fbc0708
      - kind: declare
        name: kvm_vm_caps
        value: |-
          kvm_vm_caps [
          protect kvm_enable_cap_2$protect
          halt_poll kvm_enable_cap_2$halt_poll
          ring kvm_enable_cap_2$ring
          any kvm_enable_cap_2
          ]
        why: cap decides
        code: virt/kvm/kvm_main.c kvm_vm_ioctl_enable_cap_generic c80b8321
      - kind: set
        name: ioctl$KVM_ENABLE_CAP_kvm_vm
        value: ptr[in, kvm_vm_caps]
        why: takes any of the forms
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 75009d20
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_SET_CPUID, ioctl$KVM_SET_VAPIC_ADDR, ioctl$KVM_X86_SET_MCE, ioctl$KVM_SET_VCPU_EVENTS, ioctl$KVM_SET_DEBUGREGS, ioctl$KVM_SET_XSAVE, ioctl$KVM_SET_XCRS, ioctl$KVM_SET_TSC_KHZ, ioctl$KVM_GET_NESTED_STATE, ioctl$KVM_SET_NESTED_STATE, ioctl$KVM_XEN_VCPU_GET_ATTR, ioctl$KVM_XEN_VCPU_SET_ATTR]
    layout: 18dafbe7
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/cpuid.c, arch/x86/kvm/lapic.c, arch/x86/kvm/vmx/vmx.c, arch/x86/kvm/regs.c, arch/x86/kernel/fpu/core.c, arch/x86/kernel/fpu/xstate.c, arch/x86/kvm/svm/nested.c, arch/x86/kvm/vmx/nested.c, arch/x86/kvm/vmx/hyperv.c, arch/x86/kvm/xen.c, virt/kvm/pfncache.c]
    statements:
      - kind: declare
        name: kvm_cpuid_addr_sizes
        value: kvm_cpuid_addr_sizes = 0, 0x24, 0x3024, 0x3028, 0x302e, 0x3030, 0x3034, 0x392e, 0x3934
        why: virtual address bits must be 0, 48 or 57
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 398833ce
      - kind: set
        name: kvm_cpuid_entry$addr_sizes.function
        value: const[0x80000008, int32]
        why: the address size leaf
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 8fae1a0f
      - kind: set
        name: kvm_cpuid_entry$addr_sizes.eax
        value: flags[kvm_cpuid_addr_sizes, int32]
        why: holds the address widths
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid b6dee7a1
      - kind: declare
        name: kvm_xfeature_bits
        value: kvm_xfeature_bits = XFEATURE_MASK_FP, XFEATURE_MASK_SSE, XFEATURE_MASK_YMM, XFEATURE_MASK_BNDREGS, XFEATURE_MASK_BNDCSR, XFEATURE_MASK_OPMASK, XFEATURE_MASK_ZMM_Hi256, XFEATURE_MASK_Hi16_ZMM, XFEATURE_MASK_PKRU, XFEATURE_MASK_XTILE_CFG, XFEATURE_MASK_XTILE_DATA
        why: the user xstate features
        code: arch/x86/kernel/fpu/xstate.c validate_user_xstate_header 8f5656eb
      - kind: set
        name: kvm_cpuid_entry$xstate.function
        value: const[13, int32]
        why: the xstate leaf
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 4884c983
      - kind: set
        name: kvm_cpuid_entry$xstate.eax
        value: flags[kvm_xfeature_bits, int32]
        why: low half of the xfeatures
        code: arch/x86/kvm/cpuid.c kvm_check_cpuid 74d6bab4
      - kind: set
        name: kvm_cpuid_entry$hyperv.function
        value: const[HYPERV_CPUID_INTERFACE, int32]
        why: the Hyper-V interface leaf
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid a0de1d16
      - kind: set
        name: kvm_cpuid_entry$hyperv.eax
        value: const[0x31237648, int32]
        why: the signature Hv#1 enables Hyper-V
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid a0de1d16
      - kind: declare
        name: kvm_cpuid_entry$kvm_sig
        value: |-
          kvm_cpuid_entry$kvm_sig {
          function const[0x40000000, int32]
          eax int32[0x40000000:0x40000010]
          ebx const[0x4b4d564b, int32]
          ecx const[0x564b4d56, int32]
          edx const[0x4d, int32]
          padding const[0, int32]
          }
        why: the hypervisor leaf is matched against KVM_SIGNATURE
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid c47e3b55
      - kind: declare
        name: kvm_cpuid_entry$xen_sig
        value: |-
          kvm_cpuid_entry$xen_sig {
          function const[0x40000000, int32]
          eax int32[0x40000000:0x40000010]
          ebx const[0x566e6558, int32]
          ecx const[0x65584d4d, int32]
          edx const[0x4d4d566e, int32]
          padding const[0, int32]
          }
        why: the hypervisor leaf is matched against XEN_SIGNATURE
        code: arch/x86/kvm/cpuid.c kvm_set_cpuid d9d133d5
      - kind: declare
        name: kvm_cpuid_leaves
        value: |-
          kvm_cpuid_leaves [
          addr_sizes kvm_cpuid_entry$addr_sizes
          xstate kvm_cpuid_entry$xstate
          hyperv kvm_cpuid_entry$hyperv
          kvm_sig kvm_cpuid_entry$kvm_sig
          xen_sig kvm_cpuid_entry$xen_sig
          features kvm_cpuid_entry$features
          any kvm_cpuid_entry
          ]
        why: function decides what the registers mean
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid 7225987f
      - kind: set
        name: kvm_cpuid.entries
        value: array[kvm_cpuid_leaves]
        why: the list of leaves
        code: arch/x86/kvm/cpuid.c kvm_vcpu_ioctl_set_cpuid 26fec5a8
      - kind: declare
        name: kvm_guest_phys_addrs
        value: kvm_guest_phys_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000, 0xff0, 0xffe, 0xffffffffffffffff
        why: addresses within a memory slot, near a page's end, or the invalid one
        code: virt/kvm/kvm_main.c __kvm_gfn_to_hva_cache_init 6f3719b0
      - kind: set
        name: kvm_vapic_addr.vapic_addr
        value: flags[kvm_guest_phys_addrs, int64]
        why: must lie in a memory slot, or be 0
        code: arch/x86/kvm/lapic.c kvm_lapic_set_vapic_addr 18f9dc46
      - kind: set
        name: kvm_xen_vcpu_attr_u.gpa
        value: flags[kvm_guest_phys_addrs, int64]
        why: looked up in the memory slots
        code: virt/kvm/pfncache.c __kvm_gpc_refresh e007778a
      - kind: set
        name: kvm_x86_mce.bank
        value: int8[0:31]
        why: index of a bank
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_mce 408e1891
      - kind: set
        name: kvm_vcpu_events.sipi_vector
        value: int32[0:255]
        why: a vector
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events c18c37d9
      - kind: set
        name: kvm_vcpu_events.exception_has_payload
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 5c924a24
      - kind: set
        name: kvm_vcpu_events_exception.injected
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events b00a0d8e
      - kind: set
        name: kvm_vcpu_events_exception.nr
        value: int8[0:31]
        why: an exception vector
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 9289779a
      - kind: set
        name: kvm_vcpu_events_exception.has_error_code
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 0517fa5a
      - kind: set
        name: kvm_vcpu_events_exception.pending
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events e756795c
      - kind: set
        name: kvm_vcpu_events_interrupt.injected
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 1459c992
      - kind: set
        name: kvm_vcpu_events_nmi.injected
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 6c526c0e
      - kind: set
        name: kvm_vcpu_events_nmi.masked
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 07500050
      - kind: set
        name: kvm_vcpu_events_smi.smm
        value: bool8
        why: compared with a boolean
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 831ac951
      - kind: set
        name: kvm_vcpu_events_smi.pending
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 59f91ddf
      - kind: set
        name: kvm_vcpu_events_smi.smm_inside_nmi
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 7e84db74
      - kind: set
        name: kvm_vcpu_events_smi.latched_init
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events b22bf19d
      - kind: set
        name: kvm_vcpu_events_triple_fault.pending
        value: bool8
        why: yes or no
        code: arch/x86/kvm/x86.c kvm_vcpu_ioctl_x86_set_vcpu_events 0bbf5613
      - kind: set
        name: kvm_debugregs.db
        value: array[flags[kvm_guest_phys_addrs, int64], 4]
        why: breakpoint addresses that the guest should hit
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_debugregs 20ac0f5c
      - kind: declare
        name: kvm_dr6_bits
        value: kvm_dr6_bits = 0x1, 0x2, 0x4, 0x8, 0x800, 0x2000, 0x4000, 0x8000, 0x10000, 0xffff0ff0
        why: DR6 bits, all in the low half
        code: arch/x86/kvm/x86.h kvm_dr6_valid 6d3c960e
      - kind: set
        name: kvm_debugregs.dr6
        value: flags[kvm_dr6_bits, int64]
        why: the high half must be zero
        code: arch/x86/kvm/regs.c kvm_vcpu_ioctl_x86_set_debugregs f75e57d4
      - kind: declare
        name: kvm_dr7_bits
        value: kvm_dr7_bits = 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x2000, 0x10000, 0x20000, 0x40000, 0x80000, 0x100000, 0x200000, 0x400000, 0x800000, 0x1000000, 0x2000000, 0x4000000, 0x8000000, 0x10000000, 0x20000000, 0x40000000, 0x80000000
        why: DR7 bits, all in the low half
        code: arch/x86/kvm/x86.h kvm_dr7_valid 6d3c960e
      - kind: set
        name: kvm_debugregs.dr7
        value: flags[kvm_dr7_bits, int64]
        why: the high half must be zero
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
          mxcsr_mask int32[0:0xffff]
          st_space array[int8, 128]
          xmm_space array[int8, 256]
          padding array[const[0, int64], 12]
          xfeatures flags[kvm_xfeature_bits, int64]
          xcomp_bv const[0, int64]
          reserved array[const[0, int64], 6]
          extended array[int8, 3520]
          } [packed, align[4]]
        why: an uncompacted XSAVE area whose header and MXCSR are checked
        code: arch/x86/kernel/fpu/xstate.c copy_uabi_to_xstate 7a28844f
      - kind: set
        name: kvm_xsave.region
        value: kvm_xsave_region
        why: parsed as an XSAVE area
        code: arch/x86/kernel/fpu/core.c fpu_copy_uabi_to_guest_fpstate aff9d110
      - kind: set
        name: kvm_xcr_set_xcrs.xcr
        value: const[0, int32]
        why: only XCR0 is supported
        code: arch/x86/kvm/x86.c __kvm_set_xcr 967937d4
      - kind: declare
        name: kvm_nested_page_addrs
        value: kvm_nested_page_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000, 0xffffffffffffffff
        why: page-aligned guest addresses, or INVALID_GPA
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 73b7fd6a
      - kind: set
        name: kvm_vmx_nested_state_hdr.vmxon_pa
        value: flags[kvm_nested_page_addrs, int64]
        why: the guest's VMXON page
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state f383a515
      - kind: set
        name: kvm_vmx_nested_state_hdr.vmcs12_pa
        value: flags[kvm_nested_page_addrs, int64]
        why: the guest's VMCS page, or INVALID_GPA
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 73b7fd6a
      - kind: set
        name: kvm_svm_nested_state_hdr.vmcb_pa
        value: flags[kvm_nested_page_addrs, int64]
        why: the guest's VMCB page
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 13012097
      - kind: declare
        name: kvm_nested_state$get
        value: |-
          kvm_nested_state$get {
          flags const[0, int16]
          format const[0, int16]
          size bytesize[parent, int32]
          hdr array[const[0, int64], 15]
          data array[const[0, int8], 8192]
          }
        why: only size is read, and it must leave room for the data
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 822060ee
      - kind: declare
        name: kvm_nested_state_buffers
        value: |-
          kvm_nested_state_buffers [
          full kvm_nested_state$get
          any kvm_nested_state
          ] [varlen]
        why: with or without room for the data
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 822060ee
      - kind: set
        name: ioctl$KVM_GET_NESTED_STATE
        value: ptr[inout, kvm_nested_state_buffers]
        why: the state is written to it
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl a7612a24
      - kind: declare
        name: kvm_xen_adjust_states
        value: kvm_xen_adjust_states = 0, 1, 2, 3, 0xffffffffffffffff
        why: a runstate, or -1 to keep the current one
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr c5aeb4b8
      - kind: set
        name: kvm_xen_vcpu_attr_runstate.state
        value: flags[kvm_xen_adjust_states, int64]
        why: the new runstate
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr c5aeb4b8
      - kind: set
        name: kvm_xen_vcpu_attr_runstate.state_entry_time
        value: int64[0:4]
        why: must equal the sum of the four times
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr b47a3696 1
      - kind: set
        name: kvm_xen_vcpu_attr_runstate.time_running
        value: int64[0:1]
        why: small, so that the sum matches
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr cca77c79 1
      - kind: set
        name: kvm_xen_vcpu_attr_runstate.time_runnable
        value: int64[0:1]
        why: small, so that the sum matches
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 5bd8e978 1
      - kind: set
        name: kvm_xen_vcpu_attr_runstate.time_blocked
        value: int64[0:1]
        why: small, so that the sum matches
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 1f5876c1 1
      - kind: set
        name: kvm_xen_vcpu_attr_runstate.time_offline
        value: int64[0:1]
        why: small, so that the sum matches
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 6f8c9930 1
      - kind: set
        name: kvm_xen_vcpu_attr_runstate_type_current.state_entry_time
        value: int64[0:4]
        why: must equal the sum of the four times
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr b47a3696
      - kind: set
        name: kvm_xen_vcpu_attr_runstate_type_current.time_running
        value: int64[0:1]
        why: small, so that the sum matches
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr cca77c79
      - kind: set
        name: kvm_xen_vcpu_attr_runstate_type_current.time_runnable
        value: int64[0:1]
        why: small, so that the sum matches
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 5bd8e978
      - kind: set
        name: kvm_xen_vcpu_attr_runstate_type_current.time_blocked
        value: int64[0:1]
        why: small, so that the sum matches
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 1f5876c1
      - kind: set
        name: kvm_xen_vcpu_attr_runstate_type_current.time_offline
        value: int64[0:1]
        why: small, so that the sum matches
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr 6f8c9930
      - kind: set
        name: kvm_xen_vcpu_attr_u_type_id.vcpu_id
        value: const[0, int32]
        why: only filled in by the get call
        code: arch/x86/kvm/x86.c kvm_arch_vcpu_ioctl 92e06163
      - kind: declare
        name: kvm_xen_timer_ports
        value: kvm_xen_timer_ports = 0, 1, 2, 3, 64, 1023, 1024, 4095
        why: event channel ports, 0 for no timer
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr f8132cc3
      - kind: set
        name: kvm_xen_vcpu_attr_timer.port
        value: flags[kvm_xen_timer_ports, int32]
        why: the timer's event channel
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr f8132cc3
      - kind: set
        name: kvm_xen_vcpu_attr_timer.priority
        value: const[0xffffffff, int32]
        why: only KVM_IRQ_ROUTING_XEN_EVTCHN_PRIO_2LEVEL is supported
        code: arch/x86/kvm/xen.c kvm_xen_vcpu_set_attr d9971f00
      - kind: declare
        name: kvm_nested_valid_pages
        value: kvm_nested_valid_pages = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0x10000, 0x100000
        why: page-aligned, legal guest addresses
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 8e168cb0
      - kind: declare
        name: kvm_nested_cr0
        value: kvm_nested_cr0 = 0x80000021, 0x80000031, 0x80010031, 0x80050033, 0x8000003d, 0xc0000031, 0xe0000031
        why: CR0 values with PE, NE and PG
        code: arch/x86/kvm/svm/nested.c nested_svm_check_vmcb01_save 1dd08fae
      - kind: declare
        name: kvm_vmx_guest_cr0
        value: kvm_vmx_guest_cr0 = 0x30, 0x31, 0x80000021, 0x80000031, 0x80010031, 0x80050033, 0xe0000031
        why: PG needs PE; an unrestricted guest may have neither
        code: arch/x86/kvm/vmx/nested.c nested_vmx_check_guest_state 04288dcb
      - kind: declare
        name: kvm_vmx_cr4
        value: kvm_vmx_cr4 = 0x2000, 0x2020, 0x2030, 0x2060, 0x20a0, 0x2620, 0x3020, 0x22020, 0x42020, 0x102020, 0x202020
        why: CR4 values with VMXE, mostly with PAE
        code: arch/x86/kvm/vmx/nested.c nested_vmx_check_host_state 61fbcd55
      - kind: declare
        name: kvm_svm_cr4
        value: kvm_svm_cr4 = 0, 0x10, 0x20, 0x60, 0xa0, 0x620, 0x20020, 0x40020, 0x100020, 0x200020
        why: long mode needs PAE
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_save 7a8527f1
      - kind: declare
        name: kvm_vmx_efer
        value: kvm_vmx_efer = 0, 0x1, 0x800, 0x500, 0x501, 0xd01
        why: LME and LMA go together
        code: arch/x86/kvm/vmx/nested.c nested_vmx_check_host_state 1aae25d9
      - kind: declare
        name: kvm_svm_efer
        value: kvm_svm_efer = 0x1000, 0x1001, 0x1100, 0x1500, 0x1800, 0x1d01
        why: SVME must be set
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_save 19b78c36
      - kind: declare
        name: kvm_nested_pat
        value: kvm_nested_pat = 0, 0x0007040600070406, 0x0606060606060606, 0x0407050600070106
        why: valid PAT values
        code: arch/x86/kvm/x86.h kvm_pat_valid 62df0ce6
      - kind: declare
        name: kvm_nested_rflags
        value: kvm_nested_rflags = 0x2, 0x102, 0x202, 0x3002, 0x10002, 0x20002, 0x40002
        why: RFLAGS bits with the fixed bit
        code: arch/x86/kvm/svm/nested.c nested_svm_check_vmcb01_save a6a98b5f
      - kind: declare
        name: kvm_nested_events
        value: kvm_nested_events = 0, 0x80000020, 0x80000202, 0x80000301, 0x80000306, 0x80000b08, 0x80000b0d, 0x80000b0e, 0x80000480, 0x80000501, 0x80000603, 0x80000700
        why: valid bit, error code bit, type and vector
        code: arch/x86/kvm/vmx/nested.c nested_check_vm_entry_controls 44444be4
      - kind: declare
        name: kvm_vmx_eptp
        value: kvm_vmx_eptp = 0x1018, 0x101e, 0x105e, 0x201e, 0x305e, 0x401e, 0x1026
        why: a page, a memory type and a walk length
        code: arch/x86/kvm/vmx/nested.c nested_vmx_check_eptp b3235ecd
      - kind: declare
        name: kvm_vmx_pin_controls
        value: kvm_vmx_pin_controls = 0x16, 0x17, 0x1e, 0x3e, 0x56, 0x97
        why: the always-on bits with each control
        code: arch/x86/kvm/vmx/nested.c nested_check_vm_execution_controls 9403e0a5
      - kind: declare
        name: kvm_vmx_cpu_controls
        value: kvm_vmx_cpu_controls = 0x04006172, 0x0401e172, 0x0401e176, 0x0401e17a, 0x0401e1f2, 0x0401e372, 0x0401e572, 0x0401e972, 0x0401f172, 0x0409e172, 0x0411e172, 0x0421e172, 0x0441e172, 0x0481e172, 0x0501e172, 0x0601e172, 0x0c01e172, 0x1401e172, 0x2401e172, 0x4401e172, 0x8401e172, 0x8421e172, 0x9421e172
        why: the always-on bits with each control
        code: arch/x86/kvm/vmx/nested.c nested_check_vm_execution_controls c47e4b6a
      - kind: declare
        name: kvm_vmx_secondary_controls
        value: kvm_vmx_secondary_controls = 0, 0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x82, 0x100, 0x200, 0x800, 0x1000, 0x2002, 0x4000, 0x8000, 0x10000, 0x20002, 0x100000, 0x400002, 0x2000000, 0x4000000
        why: the secondary controls, with EPT where they need it
        code: arch/x86/kvm/vmx/nested.c nested_check_vm_execution_controls 6271860e
      - kind: declare
        name: kvm_vmx_exit_controls
        value: kvm_vmx_exit_controls = 0x36dfb, 0x36dff, 0x36ffb, 0x36fff, 0x37fff, 0x3efff, 0x76fff, 0xb6fff, 0x136fff, 0x236fff, 0x436fff, 0x836fff
        why: the always-on bits with each exit control
        code: arch/x86/kvm/vmx/nested.c nested_vmx_check_host_state 57b25cb3
      - kind: declare
        name: kvm_vmx_entry_controls
        value: kvm_vmx_entry_controls = 0x11fb, 0x11ff, 0x13fb, 0x13ff, 0x31ff, 0x51ff, 0x91ff, 0x93ff, 0x111ff
        why: the always-on bits with each entry control
        code: arch/x86/kvm/vmx/nested.c nested_vmx_check_guest_state 90700c0d
      - kind: declare
        name: kvm_vmx_link_pointers
        value: kvm_vmx_link_pointers = 0xffffffffffffffff, 0x3000, 0x4000
        why: INVALID_GPA, or the page of a shadow VMCS
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 117f7cd2
      - kind: declare
        name: kvm_vmx_host_selectors
        value: kvm_vmx_host_selectors = 0x8, 0x10, 0x18, 0x20, 0x28
        why: not zero, with RPL and TI clear
        code: arch/x86/kvm/vmx/nested.c nested_vmx_check_host_state 26b67687
      - kind: declare
        name: kvm_vmx_seg_rights
        value: kvm_vmx_seg_rights = 0x82, 0x8b, 0x93, 0x9b, 0xf3, 0xa09b, 0xc093, 0xc09b, 0xc0f3, 0xa0fb, 0x10000
        why: access rights of the guest's segments
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 041ab084
      - kind: declare
        name: kvm_vmx_interruptibility
        value: kvm_vmx_interruptibility = 0, 1, 2, 4, 8
        why: blocking by STI, MOV SS, SMI and NMI
        code: arch/x86/kvm/vmx/vmx.c vmx_set_interrupt_shadow abed320d
      - kind: declare
        name: kvm_vmx_pending_dbg
        value: kvm_vmx_pending_dbg = 0, 0x1, 0x2, 0x4, 0x8, 0x1000, 0x4000
        why: pending debug exception bits
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 041ab084
      - kind: declare
        name: kvm_vmx_vmcs12_body
        value: |-
          kvm_vmx_vmcs12_body {
          abort const[0, int32]
          launch_state bool32
          padding array[const[0, int32], 7]
          io_bitmap_a flags[kvm_nested_valid_pages, int64]
          io_bitmap_b flags[kvm_nested_valid_pages, int64]
          msr_bitmap flags[kvm_nested_valid_pages, int64]
          vm_exit_msr_store_addr flags[kvm_nested_valid_pages, int64]
          vm_exit_msr_load_addr flags[kvm_nested_valid_pages, int64]
          vm_entry_msr_load_addr flags[kvm_nested_valid_pages, int64]
          tsc_offset int64
          virtual_apic_page_addr flags[kvm_nested_valid_pages, int64]
          apic_access_addr flags[kvm_nested_valid_pages, int64]
          posted_intr_desc_addr flags[kvm_nested_valid_pages, int64]
          ept_pointer flags[kvm_vmx_eptp, int64]
          eoi_exit_bitmap array[int64, 4]
          xss_exit_bitmap int64
          guest_physical_address const[0, int64]
          vmcs_link_pointer flags[kvm_vmx_link_pointers, int64]
          guest_ia32_debugctl int64[0:3]
          guest_ia32_pat flags[kvm_nested_pat, int64]
          guest_ia32_efer flags[kvm_vmx_efer, int64]
          guest_ia32_perf_global_ctrl int64[0:3]
          guest_pdptr array[int64, 4]
          guest_bndcfgs int64[0:7]
          host_ia32_pat flags[kvm_nested_pat, int64]
          host_ia32_efer flags[kvm_vmx_efer, int64]
          host_ia32_perf_global_ctrl int64[0:3]
          vmread_bitmap flags[kvm_nested_valid_pages, int64]
          vmwrite_bitmap flags[kvm_nested_valid_pages, int64]
          vm_function_control int64[0:1]
          eptp_list_address flags[kvm_nested_valid_pages, int64]
          pml_address flags[kvm_nested_valid_pages, int64]
          encls_exiting_bitmap int64
          tsc_multiplier int64
          padding64 const[0, int64]
          cr0_guest_host_mask int64
          cr4_guest_host_mask int64
          cr0_read_shadow flags[kvm_vmx_guest_cr0, int64]
          cr4_read_shadow flags[kvm_vmx_cr4, int64]
          dead_space array[const[0, int64], 4]
          exit_qualification const[0, int64]
          guest_linear_address const[0, int64]
          guest_cr0 flags[kvm_vmx_guest_cr0, int64]
          guest_cr3 flags[kvm_nested_valid_pages, int64]
          guest_cr4 flags[kvm_vmx_cr4, int64]
          guest_seg_bases array[flags[kvm_nested_valid_pages, int64], 10]
          guest_dr7 flags[kvm_dr7_bits, int64]
          guest_rsp flags[kvm_guest_phys_addrs, int64]
          guest_rip flags[kvm_guest_phys_addrs, int64]
          guest_rflags flags[kvm_nested_rflags, int64]
          guest_pending_dbg_exceptions flags[kvm_vmx_pending_dbg, int64]
          guest_sysenter_esp flags[kvm_nested_valid_pages, int64]
          guest_sysenter_eip flags[kvm_nested_valid_pages, int64]
          host_cr0 flags[kvm_nested_cr0, int64]
          host_cr3 flags[kvm_nested_valid_pages, int64]
          host_cr4 flags[kvm_vmx_cr4, int64]
          host_seg_bases array[flags[kvm_nested_valid_pages, int64], 5]
          host_ia32_sysenter_esp flags[kvm_nested_valid_pages, int64]
          host_ia32_sysenter_eip flags[kvm_nested_valid_pages, int64]
          host_rsp flags[kvm_nested_valid_pages, int64]
          host_rip flags[kvm_nested_valid_pages, int64]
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
          exit_information array[const[0, int32], 8]
          guest_seg_limits array[int32, 10]
          guest_seg_ar_bytes array[flags[kvm_vmx_seg_rights, int32], 8]
          guest_interruptibility_info flags[kvm_vmx_interruptibility, int32]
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
          tail16 const[0, int16]
          tail array[const[0, int64], 387]
          } [packed]
        why: struct vmcs12 after its header, in its fixed migration layout, padded to a page
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 30fa05cd
      - kind: declare
        name: kvm_vmx_vmcs12
        value: |-
          kvm_vmx_vmcs12 {
          hdr const[0x11e57ed0, int32]
          body kvm_vmx_vmcs12_body
          } [packed]
        why: the revision must be VMCS12_REVISION
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 33660d1a
      - kind: declare
        name: kvm_vmx_shadow_vmcs12
        value: |-
          kvm_vmx_shadow_vmcs12 {
          hdr const[0x91e57ed0, int32]
          body kvm_vmx_vmcs12_body
          } [packed]
        why: VMCS12_REVISION with the shadow bit
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 54b85716
      - kind: declare
        name: kvm_nested_state$vmx_vmcs
        value: |-
          kvm_nested_state$vmx_vmcs {
          flags flags[kvm_nested_state_flags, int16]
          format const[KVM_STATE_NESTED_FORMAT_VMX, int16]
          size bytesize[parent, int32]
          hdr kvm_vmx_nested_state_hdr
          hdr_pad array[const[0, int64], 11]
          vmcs12 kvm_vmx_vmcs12
          }
        why: the 128-byte header followed by a VMCS
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 106e8770
      - kind: declare
        name: kvm_nested_state$vmx_shadow
        value: |-
          kvm_nested_state$vmx_shadow {
          flags flags[kvm_nested_state_flags, int16]
          format const[KVM_STATE_NESTED_FORMAT_VMX, int16]
          size bytesize[parent, int32]
          hdr kvm_vmx_nested_state_hdr
          hdr_pad array[const[0, int64], 11]
          vmcs12 kvm_vmx_vmcs12
          shadow_vmcs12 kvm_vmx_shadow_vmcs12
          }
        why: the header, a VMCS and a shadow VMCS
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state f1362b3a
      - kind: declare
        name: kvm_svm_seg_attribs
        value: kvm_svm_seg_attribs = 0, 0x82, 0x8b, 0x93, 0x9b, 0xf3, 0x29b, 0xa9b, 0xc93, 0xc9b
        why: segment attributes; L and DB exclude each other
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_save 967ece78
      - kind: declare
        name: vmcb_seg
        value: |-
          vmcb_seg {
          selector int16
          attrib flags[kvm_svm_seg_attribs, int16]
          limit int32
          base flags[kvm_nested_valid_pages, int64]
          } [packed]
        why: the layout
        code: arch/x86/include/asm/svm.h vmcb_seg 63c6b10a
      - kind: declare
        name: vmcb_save_area
        value: |-
          vmcb_save_area {
          es vmcb_seg
          cs vmcb_seg
          ss vmcb_seg
          ds vmcb_seg
          fs vmcb_seg
          gs vmcb_seg
          gdtr vmcb_seg
          ldtr vmcb_seg
          idtr vmcb_seg
          tr vmcb_seg
          reserved_0xa0 array[const[0, int8], 42]
          vmpl int8[0:3]
          cpl int8[0:3]
          reserved_0xcc array[const[0, int8], 4]
          efer flags[kvm_svm_efer, int64]
          reserved_0xd8 array[const[0, int8], 112]
          cr4 flags[kvm_svm_cr4, int64]
          cr3 flags[kvm_nested_valid_pages, int64]
          cr0 flags[kvm_nested_cr0, int64]
          dr7 flags[kvm_dr7_bits, int64]
          dr6 flags[kvm_dr6_bits, int64]
          rflags flags[kvm_nested_rflags, int64]
          rip flags[kvm_guest_phys_addrs, int64]
          reserved_0x180 array[const[0, int8], 88]
          rsp flags[kvm_guest_phys_addrs, int64]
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
          dbgctl int64[0:63]
          br_from int64
          br_to int64
          last_excp_from int64
          last_excp_to int64
          reserved_0x298 array[const[0, int8], 72]
          spec_ctrl int64
          } [packed]
        why: the layout; its control registers are checked
        code: arch/x86/include/asm/svm.h vmcb_save_area 9b9205ec
      - kind: declare
        name: kvm_svm_intercept_word4
        value: kvm_svm_intercept_word4 = 0x1, 0x3, 0x5, 0x9, 0x11, 0x21, 0x41, 0x81, 0x101, 0x201, 0x401, 0x801, 0x1001, 0x2001, 0x4001, 0x8001
        why: VMRUN must be intercepted
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_controls 303495b2
      - kind: declare
        name: kvm_svm_int_ctl
        value: kvm_svm_int_ctl = 0, 0x1, 0xf, 0x100, 0x200, 0x800, 0x1000, 0x10000, 0xf0000, 0x100000, 0x1000000, 0x2000000, 0x4000000, 0x40000000, 0x80000000
        why: the virtual interrupt control bits
        code: arch/x86/kvm/svm/nested.c __nested_vmcb_check_controls 3b9336a5
      - kind: declare
        name: kvm_svm_tlb_ctl
        value: kvm_svm_tlb_ctl = 0, 1, 3, 7
        why: the kinds of TLB flush
        code: arch/x86/kvm/svm/nested.c __nested_copy_vmcb_control_to_cache 38b25d11
      - kind: declare
        name: kvm_svm_vmcb_control
        value: |-
          kvm_svm_vmcb_control {
          intercept_cr int32
          intercept_dr int32
          intercept_exceptions int32
          intercept_word3 int32
          intercept_word4 flags[kvm_svm_intercept_word4, int32]
          intercept_word5 int32[0:127]
          reserved_1 array[const[0, int32], 9]
          pause_filter_thresh int16
          pause_filter_count int16
          iopm_base_pa flags[kvm_nested_valid_pages, int64]
          msrpm_base_pa flags[kvm_nested_valid_pages, int64]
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
          nested_cr3 flags[kvm_nested_valid_pages, int64]
          virt_ext int64[0:3]
          clean int32
          reserved_5 const[0, int32]
          next_rip flags[kvm_guest_phys_addrs, int64]
          unused array[const[0, int64], 98]
          hv_enlightenments_control int32[0:7]
          hv_vp_id int32[0:3]
          hv_vm_id int64
          partition_assist_page flags[kvm_nested_valid_pages, int64]
          hv_reserved const[0, int64]
          } [packed]
        why: the 1024-byte control area of a VMCB, in the hardware's layout
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state 6488d0f3
      - kind: declare
        name: kvm_nested_state$svm_vmcb
        value: |-
          kvm_nested_state$svm_vmcb {
          flags flags[kvm_nested_state_flags_2, int16]
          format const[KVM_STATE_NESTED_FORMAT_SVM, int16]
          size bytesize[parent, int32]
          hdr kvm_svm_nested_state_hdr
          hdr_pad array[const[0, int64], 14]
          control kvm_svm_vmcb_control
          save vmcb_save_area
          tail array[const[0, int64], 291]
          }
        why: guest mode needs a whole VMCB after the header
        code: arch/x86/kvm/svm/nested.c svm_set_nested_state cfdb2376
      - kind: declare
        name: kvm_nested_states_set
        value: |-
          kvm_nested_states_set [
          vmx_vmcs kvm_nested_state$vmx_vmcs
          vmx_shadow kvm_nested_state$vmx_shadow
          svm_vmcb kvm_nested_state$svm_vmcb
          any kvm_nested_state_by_format
          ] [varlen]
        why: format and size decide what follows the header
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state 106e8770
      - kind: declare
        name: kvm_cpuid_feature_leaves
        value: kvm_cpuid_feature_leaves = 0x1, 0x7, 0xa, 0x40000001, 0x40000003, 0x80000001, 0x8000000a, 0x80000021
        why: leaves with the features that are tested, such as SVM, LM and NX
        code: arch/x86/kvm/x86.c __kvm_valid_efer d8098296
      - kind: declare
        name: kvm_cpuid_entry$features
        value: |-
          kvm_cpuid_entry$features {
          function flags[kvm_cpuid_feature_leaves, int32]
          eax int32
          ebx int32
          ecx int32
          edx int32
          padding const[0, int32]
          }
        why: nested state needs the guest to have VMX or SVM
        code: arch/x86/kvm/vmx/nested.c vmx_set_nested_state bb11e9ec
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_CREATE_VCPU, ioctl$KVM_GET_DIRTY_LOG, ioctl$KVM_CLEAR_DIRTY_LOG, ioctl$KVM_REGISTER_COALESCED_MMIO, ioctl$KVM_UNREGISTER_COALESCED_MMIO, ioctl$KVM_IRQFD, ioctl$KVM_IOEVENTFD, ioctl$KVM_SIGNAL_MSI, ioctl$KVM_IRQ_LINE_STATUS, ioctl$KVM_IRQ_LINE, ioctl$KVM_SET_GSI_ROUTING, ioctl$KVM_XEN_HVM_EVTCHN_SEND, ioctl$KVM_SET_TSS_ADDR, ioctl$KVM_SET_IDENTITY_MAP_ADDR, ioctl$KVM_SET_NR_MMU_PAGES]
    layout: 1ecd67a1
    units: [virt/kvm/kvm_main.c, virt/kvm/dirty_ring.c, virt/kvm/coalesced_mmio.c, virt/kvm/eventfd.c, virt/kvm/irqchip.c, arch/x86/kvm/irq_comm.c, arch/x86/kvm/xen.c, arch/x86/kvm/x86.c, arch/x86/kvm/vmx/vmx.c, arch/x86/kvm/mmu/mmu.c]
    statements:
      - kind: declare
        name: kvm_vcpu_ids
        value: kvm_vcpu_ids = 0, 1, 2, 3, 0xff, 0x100
        why: vCPUs are looked up by the id they were created with
        code: arch/x86/kvm/xen.c kvm_xen_set_evtchn_fast 45402366
      - kind: set
        name: ioctl$KVM_CREATE_VCPU
        value: flags[kvm_vcpu_ids]
        why: the id that other calls look up
        code: virt/kvm/kvm_main.c kvm_vcpu_init 58c0b6fa
      - kind: set
        name: kvm_irq_routing_xen_evtchn_2.vcpu
        value: flags[kvm_vcpu_ids, int32]
        why: looked up as a vCPU id
        code: arch/x86/kvm/xen.c - 72d80d93
      - kind: set
        name: kvm_irq_routing_hv_sint.vcpu
        value: flags[kvm_vcpu_ids, int32]
        why: selects the target vCPU
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry ad83f291
      - kind: set
        name: kvm_irq_routing_hv_sint.sint
        value: int32[0:15]
        why: one of the 16 synthetic interrupt sources
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry f2b15c1a
      - kind: declare
        name: kvm_xen_evtchn_ports
        value: kvm_xen_evtchn_ports = 0, 1, 2, 3, 32, 64, 1023, 1024, 4095
        why: there are 1024 or 4096 event channels
        code: arch/x86/kvm/xen.c - d650f687
      - kind: set
        name: kvm_irq_routing_xen_evtchn_2.port
        value: flags[kvm_xen_evtchn_ports, int32]
        why: must be below max_evtchn_port
        code: arch/x86/kvm/xen.c kvm_xen_hvm_evtchn_send 2a5bc9d3
      - kind: declare
        name: kvm_mem_slots
        value: kvm_mem_slots = 0, 1, 2, 3, 0x10000, 0x10001
        why: address space in the high half, slot id in the low half
        code: virt/kvm/kvm_main.c kvm_get_dirty_log_protect 38f0d54b
      - kind: set
        name: kvm_dirty_log.slot
        value: flags[kvm_mem_slots, int32]
        why: looks up a memory slot
        code: virt/kvm/kvm_main.c kvm_get_dirty_log_protect 764c0d6c
      - kind: set
        name: kvm_clear_dirty_log.slot
        value: flags[kvm_mem_slots, int32]
        why: looks up a memory slot
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect 764c0d6c
      - kind: declare
        name: kvm_dirty_num_pages
        value: kvm_dirty_num_pages = 0, 1, 2, 3, 4, 16, 64, 128, 192, 256, 512, 1024
        why: a multiple of 64, or the rest of the slot
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect b614f7df
      - kind: set
        name: kvm_clear_dirty_log.num_pages
        value: flags[kvm_dirty_num_pages, int32]
        why: must fit in the slot
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect 82c276ac
      - kind: set
        name: kvm_clear_dirty_log.first_page
        value: int64[0:0x100, 64]
        why: a page within the slot, aligned to 64
        code: virt/kvm/kvm_main.c kvm_clear_dirty_log_protect fe562e29
      - kind: declare
        name: kvm_guest_addrs
        value: kvm_guest_addrs = 0, 0x1000, 0x2000, 0x3000, 0x4000, 0xd000, 0x100000, 0xfec00000, 0xfee00000, 0xfffbc000, 0xfffbd000
        why: page aligned guest physical addresses
        code: virt/kvm/kvm_main.c __kvm_set_memory_region 37ae1304
      - kind: set
        name: ioctl$KVM_SET_TSS_ADDR
        value: flags[kvm_guest_addrs]
        why: guest address of a private memory slot
        code: arch/x86/kvm/vmx/vmx.c vmx_set_tss_addr 7939b793
      - kind: set
        name: ioctl$KVM_SET_IDENTITY_MAP_ADDR
        value: ptr[in, flags[kvm_guest_addrs, int64]]
        why: guest address of the identity page table
        code: arch/x86/kvm/vmx/vmx.c vmx_set_identity_map_addr 63d996cf
      - kind: declare
        name: kvm_io_addrs
        value: kvm_io_addrs = 0, 0x20, 0x40, 0x70, 0x3f8, 0xcf8, 0x1000, 0x2000, 0x3000, 0x4000, 0xd000, 0x100000, 0xfec00000, 0xfee00000
        why: port and MMIO addresses
        code: include/uapi/linux/kvm.h kvm_ioeventfd 137d0252
      - kind: set
        name: kvm_coalesced_mmio_zone.addr
        value: flags[kvm_io_addrs, int64]
        why: a port or MMIO address on the I/O bus
        code: virt/kvm/coalesced_mmio.c kvm_vm_ioctl_register_coalesced_mmio 85f792d8
      - kind: declare
        name: kvm_io_zone_sizes
        value: kvm_io_zone_sizes = 0, 1, 2, 4, 8, 0x1000, 0x2000, 0x100000
        why: an access must lie within the zone
        code: virt/kvm/coalesced_mmio.c coalesced_mmio_in_range 0b07f363
      - kind: set
        name: kvm_coalesced_mmio_zone.size
        value: flags[kvm_io_zone_sizes, int32]
        why: zones are matched by their range
        code: virt/kvm/coalesced_mmio.c coalesced_mmio_in_range 0b07f363
      - kind: set
        name: kvm_coalesced_mmio_zone_u.pad
        value: const[0, int32]
        why: padding that overlays pio
        code: virt/kvm/coalesced_mmio.c kvm_vm_ioctl_register_coalesced_mmio 8bbf0da8
      - kind: set
        name: kvm_ioeventfd.addr
        value: flags[kvm_io_addrs, int64]
        why: a port or MMIO address that deassign must match
        code: virt/kvm/eventfd.c kvm_deassign_ioeventfd_idx a35a817d
      - kind: declare
        name: kvm_ioeventfd_lens
        value: kvm_ioeventfd_lens = 0, 1, 2, 4, 8
        why: the lengths that are accepted
        code: virt/kvm/eventfd.c kvm_assign_ioeventfd 094c0ac3
      - kind: set
        name: kvm_ioeventfd.len
        value: flags[kvm_ioeventfd_lens, int32]
        why: other lengths are refused
        code: virt/kvm/eventfd.c kvm_assign_ioeventfd 094c0ac3
      - kind: declare
        name: kvm_ioeventfd_datamatches
        value: kvm_ioeventfd_datamatches = 0, 1, 2, 3, 0xff
        why: compared between calls
        code: virt/kvm/eventfd.c kvm_deassign_ioeventfd_idx c509fb4d
      - kind: set
        name: kvm_ioeventfd.datamatch
        value: flags[kvm_ioeventfd_datamatches, int64]
        why: must equal the registered value
        code: virt/kvm/eventfd.c kvm_deassign_ioeventfd_idx c509fb4d
      - kind: declare
        name: kvm_gsis
        value: kvm_gsis = 0, 1, 2, 3, 4, 5, 8, 9, 15, 16, 23, 24, 25, 4095
        why: PIC and IOAPIC lines, and a few above them
        code: include/uapi/linux/kvm.h kvm_irq_level 0ca04a1e
      - kind: set
        name: kvm_irqfd.gsi
        value: flags[kvm_gsis, int32]
        why: selects a route
        code: virt/kvm/eventfd.c kvm_irqfd_assign 9a251ca5
      - kind: set
        name: kvm_irq_level_u.irq
        value: flags[kvm_gsis, int32]
        why: a GSI
        code: include/uapi/linux/kvm.h kvm_irq_level d31e6ac5
      - kind: set
        name: kvm_irq_level_u.status
        value: const[0, int32]
        why: only filled in
        code: virt/kvm/kvm_main.c kvm_vm_ioctl 3ad002eb
      - kind: set
        name: kvm_irq_level.level
        value: bool32
        why: the line is raised or lowered
        code: include/uapi/linux/kvm.h kvm_irq_level 871af9bf
      - kind: set
        name: kvm_irq_routing_entry.gsi
        value: flags[kvm_gsis, int32]
        why: the key of the routing table
        code: virt/kvm/irqchip.c setup_routing_entry ae3e4162
      - kind: set
        name: kvm_irq_routing_entry_irqchip.gsi
        value: flags[kvm_gsis, int32]
        why: the key of the routing table
        code: virt/kvm/irqchip.c setup_routing_entry ae3e4162
      - kind: set
        name: kvm_irq_routing_entry_hv_sint.gsi
        value: flags[kvm_gsis, int32]
        why: the key of the routing table
        code: virt/kvm/irqchip.c setup_routing_entry ae3e4162
      - kind: set
        name: kvm_irq_routing_entry_xen_evtchn.gsi
        value: flags[kvm_gsis, int32]
        why: the key of the routing table
        code: virt/kvm/irqchip.c setup_routing_entry ae3e4162
      - kind: set
        name: kvm_irq_routing_entry_set_gsi.gsi
        value: flags[kvm_gsis, int32]
        why: the key of the routing table
        code: virt/kvm/irqchip.c setup_routing_entry ae3e4162
      - kind: set
        name: kvm_irq_routing_irqchip.pin
        value: int32[0:23]
        why: a pin of the chip, the IOAPIC has 24
        code: virt/kvm/irqchip.c setup_routing_entry 5cd07ac4
      - kind: declare
        name: kvm_msi_addrs_lo
        value: kvm_msi_addrs_lo = 0xfee00000, 0xfee00004, 0xfee00008, 0xfee01000, 0xfee01004, 0xfee0100c, 0xfee02000, 0xfee03000, 0xfee0300c, 0xfeeff000, 0xfeeff004
        why: 'x86 MSI address: destination id, destination mode and redirection hint'
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 2ac53c99
      - kind: declare
        name: kvm_msi_addrs_hi
        value: kvm_msi_addrs_hi = 0, 0x100, 0xffffff00
        why: upper bits of the destination, the low byte must be zero
        code: arch/x86/kvm/irq_comm.c kvm_msi_route_invalid da137537
      - kind: declare
        name: kvm_msi_data_values
        value: kvm_msi_data_values = 0, 0x20, 0x21, 0x30, 0x80, 0xff, 0x120, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700, 0x4020, 0x8020, 0x8500, 0xc020, 0xc120, 0xc500
        why: 'x86 MSI data: vector, delivery mode, level and trigger mode'
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 71001a57
      - kind: set
        name: kvm_msi.address_lo
        value: flags[kvm_msi_addrs_lo, int32]
        why: selects the destination APIC
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 2ac53c99
      - kind: set
        name: kvm_msi.address_hi
        value: flags[kvm_msi_addrs_hi, int32]
        why: the low byte is checked
        code: arch/x86/kvm/irq_comm.c kvm_msi_route_invalid da137537
      - kind: set
        name: kvm_msi.data
        value: flags[kvm_msi_data_values, int32]
        why: vector and delivery mode
        code: virt/kvm/irqchip.c kvm_send_userspace_msi 71001a57
      - kind: set
        name: kvm_irq_routing_msi.address_lo
        value: flags[kvm_msi_addrs_lo, int32]
        why: selects the destination APIC
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry 945b7857
      - kind: set
        name: kvm_irq_routing_msi.address_hi
        value: flags[kvm_msi_addrs_hi, int32]
        why: the low byte is checked
        code: arch/x86/kvm/irq_comm.c kvm_msi_route_invalid da137537
      - kind: set
        name: kvm_irq_routing_msi.data
        value: flags[kvm_msi_data_values, int32]
        why: vector and delivery mode
        code: arch/x86/kvm/irq_comm.c kvm_set_routing_entry 6705072a
      - kind: set
        name: kvm_irq_routing_msi_u.pad
        value: const[0, int32]
        why: padding
        code: include/uapi/linux/kvm.h kvm_irq_routing_msi 6186d481
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_GET_IRQCHIP, ioctl$KVM_SET_IRQCHIP, ioctl$KVM_GET_PIT, ioctl$KVM_SET_PIT, ioctl$KVM_SET_PIT2, ioctl$KVM_SET_BOOT_CPU_ID, ioctl$KVM_XEN_HVM_CONFIG, ioctl$KVM_XEN_HVM_GET_ATTR, ioctl$KVM_XEN_HVM_SET_ATTR, ioctl$KVM_SET_CLOCK]
    layout: a1272d04
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/i8254.c, arch/x86/kvm/xen.c, virt/kvm/pfncache.c]
    statements:
      - kind: set
        name: kvm_pic_state.priority_add
        value: int8[0:7]
        why: one of eight irq lines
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
        why: step of the init sequence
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
      - kind: declare
        name: kvm_ioapic_bases
        value: kvm_ioapic_bases = 0xfec00000, 0, 0x1000, 0x2000, 0x4000, 0x100000
        why: the default and other likely guest addresses
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state a084ac0b
      - kind: set
        name: kvm_ioapic_state.base_address
        value: flags[kvm_ioapic_bases, int64]
        why: guest address of the MMIO window
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state a084ac0b
      - kind: set
        name: kvm_ioapic_state.ioregsel
        value: int32[0:0x41]
        why: 'selects a register: id, version, or half of one of 24 entries'
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 39683b25
      - kind: set
        name: kvm_ioapic_state.id
        value: int32[0:15]
        why: a four bit IOAPIC id
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 7715021c
      - kind: declare
        name: kvm_ioapic_dest_ids
        value: kvm_ioapic_dest_ids = 0, 1, 2, 3, 0xff
        why: small APIC ids and broadcast
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 71f883da
      - kind: set
        name: kvm_ioapic_state_redirtbl_fields.dest_id
        value: flags[kvm_ioapic_dest_ids, int8]
        why: matched against APIC ids
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 71f883da
      - kind: set
        name: kvm_ioapic_state_redirtbl_fields.reserve
        value: const[0, int8:7]
        why: reserved bits
        code: arch/x86/include/uapi/asm/kvm.h kvm_ioapic_state 6456a824
      - kind: set
        name: kvm_pit_channel_state.count
        value: int32[0:0x10000]
        why: can be up to 65536
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state ebdb83a3
      - kind: set
        name: kvm_pit_channel_state.count_latched
        value: int8[0:3]
        why: none, or the access mode at the latch
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state eed5a217
      - kind: set
        name: kvm_pit_channel_state.status_latched
        value: bool8
        why: on or off
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 957591a1
      - kind: set
        name: kvm_pit_channel_state.read_state
        value: int8[0:4]
        why: LSB, MSB, or a half of the word
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state f83d6284
      - kind: set
        name: kvm_pit_channel_state.write_state
        value: int8[0:4]
        why: LSB, MSB, or a half of the word
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state de53f208
      - kind: set
        name: kvm_pit_channel_state.rw_mode
        value: int8[0:3]
        why: a two bit access mode
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state c71b5c9c
      - kind: declare
        name: kvm_pit_modes
        value: kvm_pit_modes = 0, 1, 2, 3, 4, 5, 0xff
        why: counter modes, and 0xff to disable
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
        why: level of the gate
        code: arch/x86/include/uapi/asm/kvm.h kvm_pit_channel_state 2c1fc792
      - kind: set
        name: ioctl$KVM_GET_PIT
        value: ptr[out, kvm_pit_state]
        why: only filled in
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl cad9ab84
      - kind: set
        name: ioctl$KVM_SET_BOOT_CPU_ID
        value: intptr[0:3]
        why: matched against the id of a vcpu made later
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 54ffd9dd
      - kind: declare
        name: kvm_xen_hypercall_msrs
        value: kvm_xen_hypercall_msrs = 0, 0x40000000, 0x40000100, 0x40000200
        why: usual hypercall MSRs, and zero to disable
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 43e6220d
      - kind: set
        name: kvm_xen_hvm_config.msr
        value: flags[kvm_xen_hypercall_msrs, int32]
        why: number of the hypercall page MSR
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 43e6220d
      - kind: set
        name: kvm_xen_hvm_config.blob_addr_32
        value: vma64
        why: user address of hypercall pages
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 755eee90
      - kind: set
        name: kvm_xen_hvm_config.blob_addr_64
        value: vma64
        why: user address of hypercall pages
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 755eee90
      - kind: set
        name: kvm_xen_hvm_config.blob_size_32
        value: int8[0:4]
        why: size of the blob in pages
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config d36bc7fb
      - kind: set
        name: kvm_xen_hvm_config.blob_size_64
        value: int8[0:4]
        why: size of the blob in pages
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config d36bc7fb
      - kind: set
        name: kvm_xen_hvm_config$noblob.blob_addr_32
        value: const[0, int64]
        why: must be zero with interception
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 755eee90
      - kind: set
        name: kvm_xen_hvm_config$noblob.blob_addr_64
        value: const[0, int64]
        why: must be zero with interception
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config 755eee90
      - kind: set
        name: kvm_xen_hvm_config$noblob.blob_size_32
        value: const[0, int8]
        why: must be zero with interception
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config d36bc7fb
      - kind: set
        name: kvm_xen_hvm_config$noblob.blob_size_64
        value: const[0, int8]
        why: must be zero with interception
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config d36bc7fb
      - kind: declare
        name: kvm_xen_hvm_configs
        value: |-
          kvm_xen_hvm_configs [
          noblob kvm_xen_hvm_config$noblob
          any kvm_xen_hvm_config
          ]
        why: interception excludes blobs
        code: arch/x86/kvm/xen.c kvm_xen_hvm_config e3005262
      - kind: set
        name: ioctl$KVM_XEN_HVM_CONFIG
        value: ptr[in, kvm_xen_hvm_configs]
        why: takes either
        code: arch/x86/kvm/x86.c kvm_arch_vm_ioctl 4fc140e2
      - kind: set
        name: kvm_xen_hvm_attr_u.long_mode
        value: bool8
        why: on or off
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 5b4d1287
      - kind: declare
        name: kvm_xen_gfns
        value: kvm_xen_gfns = 0, 1, 2, 3, 4, 0x10, 0x100, 0xfec00, 0xffffffffffffffff
        why: likely guest frames, and KVM_XEN_INVALID_GFN
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr dbdd9521
      - kind: set
        name: kvm_xen_hvm_attr_shared_info_type.gfn
        value: flags[kvm_xen_gfns, int64]
        why: must lie in a memory slot
        code: virt/kvm/pfncache.c __kvm_gpc_refresh e007778a
      - kind: set
        name: kvm_xen_hvm_attr_u_type_runstate_update_flag.runstate_update_flag
        value: bool8
        why: on or off
        code: arch/x86/kvm/xen.c kvm_xen_hvm_set_attr 505d703e
      - kind: declare
        name: kvm_xen_ports
        value: kvm_xen_ports = 0, 1, 2, 3
        why: the caller chooses the port, and calls must meet
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign f881fba1
      - kind: declare
        name: kvm_xen_vcpu_ids
        value: kvm_xen_vcpu_ids = 0, 1, 2, 3
        why: likely vcpu ids
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign 7844ef6d
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_type.send_port
        value: flags[kvm_xen_ports, int32]
        why: the port that is assigned
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign f881fba1
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_update.send_port
        value: flags[kvm_xen_ports, int32]
        why: looks up an assigned port
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_update 6696e8f3
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_reset.send_port
        value: flags[kvm_xen_ports, int32]
        why: the port to deassign
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr a198cc7e
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_update.type
        value: flags[kvm_xen_hvm_attr_evtchn_type_values, int32]
        why: must equal the assigned type
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_update e11f516d
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_port_update.port
        value: flags[kvm_xen_ports, int32]
        why: must equal send_port for an IPI
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign fc4f7162
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_port_update.vcpu
        value: flags[kvm_xen_vcpu_ids, int32]
        why: id of the target vcpu
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign 7844ef6d
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_port.port
        value: flags[kvm_xen_ports, int32]
        why: a port
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr 7642c8f0
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_port.vcpu
        value: flags[kvm_xen_vcpu_ids, int32]
        why: id of the target vcpu
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr a94b67c7
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_port.priority
        value: const[KVM_IRQ_ROUTING_XEN_EVTCHN_PRIO_2LEVEL, int32]
        why: the only supported priority
        code: arch/x86/kvm/xen.c kvm_xen_eventfd_assign 0cb11d08
      - kind: set
        name: kvm_xen_hvm_attr_evtchn_deliver_eventfd.port
        value: const[0, int32]
        why: zero for eventfd
        code: arch/x86/include/uapi/asm/kvm.h kvm_xen_hvm_attr 87d1f2a7
  - by: model
    model: recorded
    stage: types
    about: [ioctl$KVM_SET_TSC_KHZ_kvm_vm, ioctl$KVM_HYPERV_EVENTFD, ioctl$KVM_SET_PMU_EVENT_FILTER, ioctl$KVM_X86_SET_MSR_FILTER]
    layout: d5785be1
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/x86.c, arch/x86/kvm/hyperv.c, arch/x86/kvm/pmu.c]
    statements:
      - kind: set
        name: kvm_hyperv_eventfd.conn_id
        value: int32[0:4]
        why: a slot chosen by the caller, which deassign must match
        code: arch/x86/kvm/hyperv.c kvm_vm_ioctl_hv_eventfd 16a2b876
      - kind: declare
        name: kvm_pmu_fixed_counter_bits
        value: kvm_pmu_fixed_counter_bits = 0x1, 0x2, 0x4, 0x8
        why: one bit for each fixed counter
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter d0cc8939
      - kind: set
        name: kvm_pmu_event_filter.fixed_counter_bitmap
        value: flags[kvm_pmu_fixed_counter_bits, int32]
        why: a bitmap of fixed counters
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter d0cc8939
      - kind: declare
        name: kvm_pmu_event_selects
        value: kvm_pmu_event_selects = 0x0, 0x2e, 0x3c, 0x76, 0xa4, 0xc0, 0xc2, 0xc3, 0xc4, 0xc5
        why: event selects of common events, matched against the guest's
        code: arch/x86/include/uapi/asm/kvm.h - 9a7451e7
      - kind: declare
        name: kvm_pmu_event_umasks
        value: kvm_pmu_event_umasks = 0x0, 0x1, 0x3, 0x41, 0x4f, 0xff
        why: unit masks of common events
        code: arch/x86/include/uapi/asm/kvm.h - 56bcea7e
      - kind: declare
        name: kvm_pmu_plain_event
        value: |-
          kvm_pmu_plain_event {
          event_select flags[kvm_pmu_event_selects, int8]
          umask flags[kvm_pmu_event_umasks, int8]
          unused0 const[0, int16]
          unused1 const[0, int32]
          }
        why: only event select and unit mask may be set
        code: arch/x86/kvm/pmu.c convert_to_masked_filter 7b276edc
      - kind: declare
        name: kvm_pmu_masked_exclude
        value: kvm_pmu_masked_exclude = 0x0, 0x80
        why: bit 55 is the top bit of byte 6
        code: arch/x86/include/uapi/asm/kvm.h KVM_PMU_MASKED_ENTRY_EXCLUDE 717aa1f2
      - kind: declare
        name: kvm_pmu_masked_event
        value: |-
          kvm_pmu_masked_event {
          event_select flags[kvm_pmu_event_selects, int8]
          umask_match flags[kvm_pmu_event_umasks, int8]
          unused0 const[0, int16]
          event_select_high const[0, int8]
          unused1 const[0, int8]
          exclude flags[kvm_pmu_masked_exclude, int8]
          umask_mask int8
          }
        why: the masked layout; the high select bits are not valid on every CPU
        code: arch/x86/include/uapi/asm/kvm.h - e649d54b
      - kind: set
        name: kvm_pmu_event_filter$plain.flags
        value: const[0, int32]
        why: events that are not masked
        code: arch/x86/kvm/pmu.c prepare_filter_lists 7053b8fb
      - kind: set
        name: kvm_pmu_event_filter$plain.events
        value: array[kvm_pmu_plain_event]
        why: entries with other bits are skipped
        code: arch/x86/kvm/pmu.c convert_to_masked_filter 7b276edc
      - kind: set
        name: kvm_pmu_event_filter$masked.flags
        value: const[KVM_PMU_EVENT_FLAG_MASKED_EVENTS, int32]
        why: selects masked events
        code: arch/x86/kvm/pmu.c prepare_filter_lists 9ae54c0f
      - kind: set
        name: kvm_pmu_event_filter$masked.events
        value: array[kvm_pmu_masked_event]
        why: any other bit is refused
        code: arch/x86/kvm/pmu.c is_masked_filter_valid 1e302d94
      - kind: declare
        name: kvm_pmu_event_filters
        value: |-
          kvm_pmu_event_filters [
          plain kvm_pmu_event_filter$plain
          masked kvm_pmu_event_filter$masked
          any kvm_pmu_event_filter
          ] [varlen]
        why: flags decides the layout of the events
        code: arch/x86/kvm/pmu.c prepare_filter_lists 7053b8fb
      - kind: set
        name: ioctl$KVM_SET_PMU_EVENT_FILTER
        value: ptr[in, kvm_pmu_event_filters]
        why: takes either form
        code: arch/x86/kvm/pmu.c kvm_vm_ioctl_set_pmu_event_filter fd57663b
      - kind: set
        name: kvm_msr_filter_range.nmsrs
        value: int32[0:0x3000]
        why: bits in a bitmap of at most 0x600 bytes
        code: arch/x86/kvm/x86.c kvm_add_msr_filter 512d880e
      - kind: set
        name: kvm_msr_filter_range.bitmap
        value: ptr[in, array[int8, 1536]]
        why: one bit for each MSR, large enough for any valid count
        code: arch/x86/kvm/x86.c kvm_add_msr_filter 649fe6e6
      - kind: declare
        name: kvm_msr_filter_bases
        value: kvm_msr_filter_bases = 0x0, 0x10, 0x48, 0xc1, 0x174, 0x186, 0x200, 0x309, 0x400, 0x480, 0x6e0, 0x800, 0x40000000, 0x4b564d00, 0xc0000000, 0xc0000080, 0xc0000100, 0xc0010000
        why: where groups of MSRs start
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_filter_range 87a2fece
      - kind: set
        name: kvm_msr_filter_range.base
        value: flags[kvm_msr_filter_bases, int32]
        why: the MSR index that the bitmap starts at
        code: arch/x86/include/uapi/asm/kvm.h kvm_msr_filter_range 87a2fece
  - by: model
    model: recorded
    stage: dependencies
    about: [ioctl$KVM_RUN, ioctl$KVM_GET_REGS, ioctl$KVM_SET_REGS, ioctl$KVM_GET_SREGS, ioctl$KVM_SET_SREGS, ioctl$KVM_GET_MP_STATE, ioctl$KVM_SET_MP_STATE, ioctl$KVM_TRANSLATE, ioctl$KVM_SET_GUEST_DEBUG, ioctl$KVM_SET_SIGNAL_MASK, ioctl$KVM_GET_FPU, ioctl$KVM_SET_FPU, ioctl$KVM_GET_STATS_FD, ioctl$KVM_PRE_FAULT_MEMORY, ioctl$KVM_GET_LAPIC, ioctl$KVM_SET_LAPIC, ioctl$KVM_INTERRUPT, ioctl$KVM_NMI, ioctl$KVM_SMI, ioctl$KVM_SET_CPUID, ioctl$KVM_SET_CPUID2, ioctl$KVM_GET_CPUID2, ioctl$KVM_GET_MSRS_kvm_vcpu, ioctl$KVM_SET_MSRS, ioctl$KVM_TPR_ACCESS_REPORTING, ioctl$KVM_SET_VAPIC_ADDR, ioctl$KVM_X86_SETUP_MCE, ioctl$KVM_X86_SET_MCE, ioctl$KVM_GET_VCPU_EVENTS, ioctl$KVM_SET_VCPU_EVENTS, ioctl$KVM_GET_DEBUGREGS, ioctl$KVM_SET_DEBUGREGS, ioctl$KVM_GET_XSAVE, ioctl$KVM_SET_XSAVE, ioctl$KVM_GET_XSAVE2, ioctl$KVM_GET_XCRS, ioctl$KVM_SET_XCRS, ioctl$KVM_SET_TSC_KHZ, ioctl$KVM_GET_TSC_KHZ, ioctl$KVM_KVMCLOCK_CTRL, ioctl$KVM_ENABLE_CAP, ioctl$KVM_GET_NESTED_STATE, ioctl$KVM_SET_NESTED_STATE, ioctl$KVM_GET_SUPPORTED_HV_CPUID_kvm_vcpu, ioctl$KVM_XEN_VCPU_GET_ATTR, ioctl$KVM_XEN_VCPU_SET_ATTR, ioctl$KVM_GET_SREGS2, ioctl$KVM_SET_SREGS2, ioctl$KVM_HAS_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_GET_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_SET_DEVICE_ATTR_kvm_vcpu, ioctl$KVM_CREATE_VCPU, ioctl$KVM_ENABLE_CAP_kvm_vm, ioctl$KVM_SET_USER_MEMORY_REGION2, ioctl$KVM_SET_USER_MEMORY_REGION, ioctl$KVM_GET_DIRTY_LOG, ioctl$KVM_CLEAR_DIRTY_LOG, ioctl$KVM_REGISTER_COALESCED_MMIO, ioctl$KVM_UNREGISTER_COALESCED_MMIO, ioctl$KVM_IRQFD, ioctl$KVM_IOEVENTFD, ioctl$KVM_SIGNAL_MSI, ioctl$KVM_IRQ_LINE_STATUS, ioctl$KVM_IRQ_LINE, ioctl$KVM_SET_GSI_ROUTING, ioctl$KVM_SET_MEMORY_ATTRIBUTES, ioctl$KVM_CREATE_DEVICE, ioctl$KVM_CHECK_EXTENSION_kvm_vm, ioctl$KVM_RESET_DIRTY_RINGS, ioctl$KVM_GET_STATS_FD_kvm_vm, ioctl$KVM_CREATE_GUEST_MEMFD, ioctl$KVM_SET_TSS_ADDR, ioctl$KVM_SET_IDENTITY_MAP_ADDR, ioctl$KVM_SET_NR_MMU_PAGES, ioctl$KVM_CREATE_IRQCHIP, ioctl$KVM_CREATE_PIT, ioctl$KVM_CREATE_PIT2, ioctl$KVM_GET_IRQCHIP, ioctl$KVM_SET_IRQCHIP, ioctl$KVM_GET_PIT, ioctl$KVM_SET_PIT, ioctl$KVM_GET_PIT2, ioctl$KVM_SET_PIT2, ioctl$KVM_REINJECT_CONTROL, ioctl$KVM_SET_BOOT_CPU_ID, ioctl$KVM_XEN_HVM_CONFIG, ioctl$KVM_XEN_HVM_GET_ATTR, ioctl$KVM_XEN_HVM_SET_ATTR, ioctl$KVM_XEN_HVM_EVTCHN_SEND, ioctl$KVM_SET_CLOCK, ioctl$KVM_GET_CLOCK, ioctl$KVM_SET_TSC_KHZ_kvm_vm, ioctl$KVM_GET_TSC_KHZ_kvm_vm, ioctl$KVM_MEMORY_ENCRYPT_OP, ioctl$KVM_MEMORY_ENCRYPT_REG_REGION, ioctl$KVM_MEMORY_ENCRYPT_UNREG_REGION, ioctl$KVM_HYPERV_EVENTFD, ioctl$KVM_SET_PMU_EVENT_FILTER, ioctl$KVM_X86_SET_MSR_FILTER]
    units: [virt/kvm/kvm_main.c, arch/x86/kvm/regs.c, arch/x86/kvm/x86.c, arch/x86/kvm/vmx/vmx.c, arch/x86/kvm/lapic.c, arch/x86/kvm/svm/svm.c, arch/x86/kvm/cpuid.c, arch/x86/kvm/pmu.c, arch/x86/kvm/vmx/nested.c, arch/x86/kernel/fpu/core.c, arch/x86/kernel/fpu/xstate.c, arch/x86/kvm/svm/nested.c, arch/x86/kvm/vmx/hyperv.c, arch/x86/kvm/xen.c, virt/kvm/pfncache.c, virt/kvm/dirty_ring.c, virt/kvm/guest_memfd.c, arch/x86/kvm/mmu/mmu.c, arch/x86/kvm/mmu/tdp_mmu.c, virt/kvm/coalesced_mmio.c, virt/kvm/eventfd.c, virt/kvm/irqchip.c, arch/x86/kvm/irq_comm.c, arch/x86/kvm/i8254.c, arch/x86/kvm/svm/sev.c, arch/x86/kvm/hyperv.c]
    statements:
      - kind: set
        name: ioctl$KVM_CREATE_GUEST_MEMFD.result
        value: fd_memfd
        why: returns the descriptor that the guest_memfd fields, already typed fd_memfd, take
        code: virt/kvm/guest_memfd.c __kvm_gmem_create ad92a313 1
      - kind: declare
        name: kvm_sev_handle
        value: resource kvm_sev_handle[int32]
        why: the handle of an SEV guest context
        code: arch/x86/kvm/svm/sev.c sev_guest_status 45ec5bc1
      - kind: set
        name: kvm_sev_guest_status.handle
        value: kvm_sev_handle (out)
        why: gives out the guest's handle
        code: arch/x86/kvm/svm/sev.c sev_guest_status 45ec5bc1
      - kind: set
        name: kvm_sev_launch_start.handle
        value: kvm_sev_handle (in)
        why: the guest's handle, which on input is 0 or an existing one
        code: arch/x86/kvm/svm/sev.c sev_launch_start 0975fc47
      - kind: set
        name: kvm_sev_receive_start.handle
        value: kvm_sev_handle (in)
        why: the guest's handle, which on input is 0 or an existing one
        code: arch/x86/kvm/svm/sev.c sev_receive_start 0975fc47
      - kind: set
        name: kvm_sev_receive_start_memory_encrypt_op.handle
        value: kvm_sev_handle (in)
        why: the guest's handle, which on input is 0 or an existing one
        code: arch/x86/kvm/svm/sev.c sev_receive_start 0975fc47
