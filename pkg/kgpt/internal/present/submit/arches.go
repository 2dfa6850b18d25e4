// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package submit

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/syzkaller/pkg/kgpt/internal/base/store"
	"github.com/google/syzkaller/pkg/kgpt/internal/desc/syzlang"
	"github.com/google/syzkaller/pkg/kgpt/internal/iface"
)

// Headers works out constants from a kernel's headers for user space, which need no configuration.
type Headers struct{ Clang, SourceDir, Scratch string }

// annotations stands in for what "make headers" would remove.
const annotations = "#define __user\n#define __force\n#define __iomem\n#define __attribute_const__\n" +
	"#define __packed __attribute__((packed))\n#define __always_inline inline\n"

// standIns are the headers that those for user space take from the rest of the kernel, or from a C library.
var standIns = map[string]string{
	"linux/compiler.h": "", "linux/compiler_types.h": "", "endian.h": "", "sys/ioctl.h": "",
	"stdlib.h": "typedef __SIZE_TYPE__ size_t;\n", "time.h": "#include <linux/time.h>\ntypedef long time_t;\n",
}

var definition = regexp.MustCompile(`(?m)^@kgpt_(\w+) = .*global i64 (-?\d+)`)

// Evaluate gives the values of constants on each of some architectures.
func (h Headers) Evaluate(ctx context.Context, file *syzlang.File, names, arches []string) (
	syzlang.Values, error) {
	// An architecture takes the generic form of each header that it has none of.
	_ = os.Symlink(filepath.Join(h.SourceDir, "include/uapi/asm-generic"), filepath.Join(h.Scratch, "asm"))
	var files []store.File
	for name, text := range standIns {
		files = append(files, store.File{Path: filepath.Join(h.Scratch, name), Data: []byte(text)})
	}
	if err := store.WriteAll(files); err != nil {
		return nil, err
	}
	text := annotations + "#include <linux/types.h>\n#include <linux/ioctl.h>\n#include <linux/sockios.h>\n"
	values := syzlang.Values{}
	for _, d := range file.Decls {
		switch d.Kind {
		case syzlang.Include:
			text += fmt.Sprintf("#include <%v>\n", strings.TrimPrefix(d.Text, "uapi/"))
		case syzlang.Define:
			text += fmt.Sprintf("#ifndef %v\n#define %[1]v %v\n#endif\n", d.Name, d.Text)
		}
	}
	for _, name := range names {
		text += fmt.Sprintf("unsigned long long kgpt_%v = (unsigned long long)%[1]v;\n", name)
	}
	for _, arch := range arches {
		target := iface.ArchNamed(arch)
		values[arch] = map[string]uint64{}
		cmd := exec.CommandContext(ctx, h.Clang, "-target", target.Triple, "-nostdinc", "-w", "-S", "-emit-llvm", "-o-",
			"-D__EXPORTED_HEADERS__", "-Iarch/"+target.Folder+"/include/uapi", "-Iinclude/uapi", "-I"+h.Scratch, "-xc",
			"-")
		cmd.Dir, cmd.Stdin = h.SourceDir, strings.NewReader(text)
		out, err := cmd.Output()
		found := definition.FindAllStringSubmatch(string(out), -1)
		if err != nil || len(found) != len(names) {
			return nil, fmt.Errorf("the headers for user space do not give its constants on %v", arch)
		}
		for _, m := range found {
			value, _ := strconv.ParseInt(m[2], 10, 64)
			values[arch][m[1]] = uint64(value)
		}
	}
	return values, nil
}
