// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package descset

import (
	"bytes"
	"fmt"
	"math/rand"

	"github.com/google/syzkaller/pkg/hash"
	"github.com/google/syzkaller/prog"
)

// Exercise builds the target. For each of the named calls, it then generates, mutates, serializes and parses
// programs, so that what would make the fuzzer panic shows here.
func (res *Compiled) Exercise(names []string) (target *prog.Target, errs []Error) {
	if err := guard(func() error { target = res.Target(); return nil }); err != nil {
		return nil, []Error{{Message: fmt.Sprint("the target cannot be built: ", err)}}
	}
	var calls []*prog.Syscall
	for _, name := range names {
		if call := target.SyscallMap[name]; call != nil && !call.Attrs.Disabled && !call.Attrs.NoGenerate {
			calls = append(calls, call)
		}
	}
	if len(calls) == 0 {
		return target, nil
	}
	ct := target.EvenChoiceTable(calls)
	for _, call := range calls {
		if err := guard(func() error { return exercise(target, call, ct) }); err != nil {
			pos := res.Calls[call.Name]
			errs = append(errs, Error{pos.File, pos.Line, fmt.Sprintf("programs with %v fail: %v", call.Name, err)})
		}
	}
	return target, errs
}

func exercise(target *prog.Target, call *prog.Syscall, ct *prog.ChoiceTable) error {
	// The verdict on a call must not vary from run to run.
	sig := hash.Hash([]byte(call.Name))
	rs := rand.NewSource(sig.Truncate64())
	p := target.GenerateCall(call, rs, ct)
	for range 2 {
		text := p.Serialize()
		parsed, err := target.Deserialize(text, prog.NonStrict)
		if err != nil {
			return err
		}
		if !bytes.Equal(text, parsed.Serialize()) {
			return fmt.Errorf("this one changes when it is parsed:\n%s", text)
		}
		// The fuzzer expects some programs to be too large for the executor.
		_, _ = p.SerializeForExec()
		p.Mutate(rs, len(p.Calls), ct, nil, nil)
	}
	return nil
}

func guard(fn func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	return fn()
}
