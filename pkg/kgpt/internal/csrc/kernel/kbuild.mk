# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# Read after one folder's Makefile: prints what it compiles, and with which flags. It builds nothing.

kgpt-goals := $(obj-y) $(obj-m) $(lib-y) $(lib-m)
kgpt-parts = $(foreach suffix,objs y m,$($(1:.o=-$(suffix))))

$(info kgpt dirs $(filter %/,$(kgpt-goals)))
$(info kgpt inherited $(subdir-ccflags-y))
$(info kgpt flags $(ccflags-y) $(EXTRA_CFLAGS))
$(foreach goal,$(filter %.o,$(kgpt-goals)), \
	$(foreach part,$(or $(strip $(call kgpt-parts,$(goal))),$(goal)), \
		$(info kgpt object $(part) $(goal) $(CFLAGS_$(part)))))

kgpt-nothing: ;
