# Copyright 2026 syzkaller project authors. All rights reserved.
# Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

# The variables and targets are described in docs/kgpt/usage.md.

SOURCEDIR ?=
MODULE ?=
ARCHES ?=
BUILDDIR ?=
CONFIG ?=
SYZKALLER ?=
ONLY ?=
OUT ?=
ALL ?=
MODEL ?=
FLAGS ?=
WORKDIR ?= kgpt-workdir
KASAN ?=
WIDE ?=
NETLINK ?=
COVER ?=
PREFIX ?= /usr/local

export CGO_ENABLED := 0
export PATH := $(CURDIR)/bin/go/bin:$(PATH):/usr/local/go/bin

PACKAGES := ./pkg/... ./tools/...
# The tree to describe: the user's, or else Debian's, unpacked into the work folder.
KERNEL = $(or $(SOURCEDIR),$(WORKDIR)/linux-source-6.12)
GUEST = $(WORKDIR)/guest$(if $(filter-out 0,$(WIDE)),-wide)$(if $(filter-out 0,$(NETLINK)),-netlink)$(if $(filter-out 0,$(KASAN)),-kasan)
# A fork's binary has syzkaller's compiler, so it is used if it has been built.
KGPT = "$$(scripts/binary.sh $(call quote,$(SYZKALLER)))"
VERSION = $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)

# $(call flag,NAME,VALUE) gives nothing if VALUE is empty. The shell does not expand a quoted "~".
quote = '$(subst ','\'',$(patsubst ~/%,$(HOME)/%,$1))'
flag = $(if $2,-$1 $(call quote,$2))

.PHONY: all build generate test lint bench bench-model bench-cover fork patches guest fuzz install dist clean setup kernel

all: build

setup:
	@scripts/setup.sh

build: setup
	go build -trimpath -o bin/syz-kgpt ./tools/syz-kgpt

kernel:
	@$(if $(SOURCEDIR),,scripts/debian-kernel.sh $(call quote,$(KERNEL)))

generate: build kernel
	kgpt=$(KGPT) && "$$kgpt" generate $(strip $(if $(filter-out 0,$(ALL)),-all) $(ONLY)) $(call flag,sourcedir,$(KERNEL)) \
		$(call flag,workdir,$(WORKDIR)) $(call flag,builddir,$(BUILDDIR)) $(call flag,config,$(CONFIG)) \
		$(call flag,module,$(MODULE)) $(call flag,arch,$(ARCHES)) \
		$(call flag,syzkaller,$(SYZKALLER)) $(call flag,out,$(OUT)) $(call flag,model,$(MODEL)) $(FLAGS)

# The tests on a real kernel always read Debian's, whose answers they know.
test: setup
	@scripts/debian-kernel.sh $(call quote,$(WORKDIR)/linux-source-6.12)
	@scripts/debian-kernel.sh $(call quote,$(WORKDIR)/linux-source-6.1) 6.1
	KGPT_KERNEL="$$(realpath $(call quote,$(WORKDIR)/linux-source-6.12))" \
		KGPT_OLD_KERNEL="$$(realpath $(call quote,$(WORKDIR)/linux-source-6.1))" \
		$(if $(SYZKALLER),SYZKALLER="$$(realpath $(call quote,$(SYZKALLER)))") go test -timeout 40m $(PACKAGES)

lint: setup
	scripts/lint.sh

bench: build kernel
	SYZKALLER=$(call quote,$(SYZKALLER)) scripts/bench.sh $(call quote,$(KERNEL)) $(call quote,$(WORKDIR)/bench)

bench-model: setup kernel
	SYZKALLER=$(call quote,$(SYZKALLER)) scripts/go-run.sh model $(call flag,sourcedir,$(KERNEL)) \
		$(call flag,workdir,$(WORKDIR)/bench-model) $(FLAGS)

bench-cover: guest
	SYZKALLER=$(call quote,$(SYZKALLER)) KGPT_GUEST=$(call quote,$(GUEST)) scripts/go-run.sh cover \
		$(call flag,workdir,$(WORKDIR)/bench-cover) $(FLAGS)

fork:
	@scripts/fork.sh $(call quote,$(SYZKALLER))

patches:
	@scripts/unfork.sh $(call quote,$(SYZKALLER))

guest: setup kernel $(if $(ONLY),build)
ifneq ($(ONLY),)
	@kgpt=$(KGPT) && mkdir -p $(call quote,$(GUEST)) && "$$kgpt" config $(ONLY) $(call flag,sourcedir,$(KERNEL)) \
		$(call flag,workdir,$(WORKDIR)) >$(call quote,$(GUEST)/only.config)
endif
	@FRAGMENT=$(if $(ONLY),$(call quote,$(GUEST)/only.config)) \
		KASAN=$(KASAN) WIDE=$(WIDE) NETLINK=$(NETLINK) COVER=$(call quote,$(COVER)) scripts/guest.sh $(call quote,$(KERNEL)) \
		$(call quote,$(SYZKALLER)) $(call quote,$(GUEST)) $(if $(filter guest,$(MAKECMDGOALS)),,>/dev/null)

fuzz: build guest
	@kgpt=$(KGPT) && "$$kgpt" fuzz $(strip $(if $(filter-out 0,$(ALL)),-all) $(ONLY)) $(call flag,sourcedir,$(KERNEL)) \
		$(call flag,workdir,$(WORKDIR)) $(call flag,guest,$(GUEST)/manager.cfg) \
		$(call flag,syzkaller,$(SYZKALLER)) $(call flag,model,$(MODEL)) $(FLAGS)

install: build
	install -D bin/syz-kgpt $(call quote,$(DESTDIR)$(PREFIX)/bin/syz-kgpt)

dist: build
	mkdir -p dist
	tar -czf dist/syz-kgpt-$(VERSION)-linux-$$(go env GOARCH).tar.gz --owner=0 --group=0 --sort=name \
		--transform 's,^,syz-kgpt-$(VERSION)/,' bin/syz-kgpt scripts/setup.sh README.md CHANGELOG.md LICENSE docs

clean:
	rm -rf bin dist
