// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/syzkaller/pkg/kgpt/internal/guest/program"
)

// Many calls on a socket need a peer: one socket listens, another connects, and the first accepts.

// link is the calls with which two sockets of a kind are joined. Any may be "".
type link struct{ bind, listen, connect, accept, send string }

// findPairs tries the calls on each kind of socket after it has been joined to another, or has been sent something.
func (s *Search) findPairs(ctx context.Context, calls []string) error {
	for _, call := range calls {
		socket := s.Builder.Descriptor(call)
		if s.begun["pairs "+socket] || !s.isOpen(call) || s.Builder.IsMessage(call) ||
			!slices.Contains(s.Builder.Scope.Ancestry(socket), "sock") {
			continue
		}
		s.begun["pairs "+socket] = true
		states, err := s.pairs(ctx, socket)
		for i := 0; err == nil && i < len(states); i++ {
			err = s.TryAfter(ctx, states[i], socket, calls)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// pairs returns the states with a peer that work for a kind of socket. The last socket of each is the one to use.
func (s *Search) pairs(ctx context.Context, socket string) (states []program.Recipe, err error) {
	l := link{s.callOn(socket, "bind"), s.callOn(socket, "listen"), s.callOn(socket, "connect"),
		s.callOn(socket, "accept", "accept4"), s.callOn(socket, "sendto", "sendmsg")}
	if l.bind == "" {
		return nil, nil
	}
	for _, maker := range s.socketMakers(socket) {
		binds, err := s.binds(ctx, maker, l.bind)
		found := map[int]bool{}
		for i := 0; err == nil && i < len(binds); i++ {
			for way, candidate := range l.candidates(maker, binds[i]) {
				if err == nil && !found[way] && candidate != nil {
					if found[way], err = s.joins(ctx, candidate[0]); found[way] {
						states = append(states, candidate...)
					}
				}
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return states, nil
}

// candidates gives, for each way to join sockets, the state that shows whether it works, and those that go with it.
func (l link) candidates(maker, bind program.Step) (ways [3][]program.Recipe) {
	connect, send := program.Step{Call: l.connect, ToBound: true}, program.Step{Call: l.send, ToBound: true, Variation: 1}
	if l.listen != "" && l.connect != "" && l.accept != "" {
		client, listen, accept := connect, program.Step{Call: l.listen}, program.Step{Call: l.accept}
		client.On = 1
		waiting := program.Recipe{maker, maker, bind, listen, client}
		accepted := append(slices.Clip(waiting), accept)
		ways[0] = []program.Recipe{accepted, waiting}
		if l.send != "" {
			ways[0] = append(ways[0], append(slices.Clip(accepted), program.Step{Call: l.send, On: 2, Variation: 1}))
		}
	}
	if l.connect != "" {
		ways[1] = []program.Recipe{{maker, bind, maker, connect}}
	}
	if l.send != "" {
		ways[2] = []program.Recipe{{maker, bind, send}}
	}
	return ways
}

// callOn returns the enabled variant of some system calls that is nearest to a kind of socket, or "".
func (s *Search) callOn(socket string, syscalls ...string) string {
	var variants []string
	for name, d := range s.Builder.Scope.Calls {
		if s.Calls[name].Enabled && slices.Contains(syscalls, d.Syscall()) {
			variants = append(variants, name)
		}
	}
	slices.SortFunc(variants, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	for _, resource := range s.Builder.Scope.Ancestry(socket) {
		if i := slices.IndexFunc(variants, func(call string) bool { return s.Builder.Descriptor(call) == resource }); i >= 0 {
			return variants[i]
		}
	}
	return ""
}

// socketMakers gives a step for each type that a kind of socket can have.
func (s *Search) socketMakers(socket string) (steps []program.Step) {
	const maxTypes = 4
	for _, call := range s.Builder.Makers(socket, s.names) {
		args := s.Builder.Args(call).Members
		if !s.Calls[call].Enabled || s.Builder.Scope.Calls[call].Type == nil || s.Builder.Descriptor(call) != "" ||
			len(args) < 2 || steps != nil {
			continue
		}
		for i, value := range s.Builder.Allowed(args[1].Type) {
			steps = append(steps, program.Step{Call: call, Variation: i}.With(args[1].Name, value))
		}
	}
	return steps[:min(len(steps), maxTypes)]
}

// binds gives some steps that bind a new socket, each to another address.
func (s *Search) binds(ctx context.Context, maker program.Step, call string) (working []program.Step, err error) {
	const most = 6
	var steps []program.Step
	if s.Works(call) {
		steps = append(steps, s.Verdicts[call].Recipe[len(s.Verdicts[call].Recipe)-1])
	}
	for n := range 4 * variations {
		steps = append(steps, program.Step{Call: call, Variation: n})
	}
	for part := range slices.Chunk(s.distinct(steps), program.MaxCalls/2) {
		var recipe program.Recipe
		for _, step := range part {
			recipe = append(recipe, maker, step)
		}
		run, err := s.finish(ctx, s.Builder.Build(recipe).Text, s.Manager.Run)
		if run == nil || len(run.Calls) != len(recipe) {
			return working, err
		}
		for i, step := range part {
			if run.Calls[2*i+1].Succeeded() && len(working) < most {
				working = append(working, step)
			}
		}
	}
	return working, nil
}

// joins says whether the last call of a recipe succeeds. Those that have their first success in it get their verdicts.
func (s *Search) joins(ctx context.Context, recipe program.Recipe) (bool, error) {
	run, err := s.finish(ctx, s.Builder.Build(recipe).Text, s.Manager.Run)
	if run == nil || len(run.Calls) != len(recipe) {
		return false, err
	}
	for i, step := range recipe {
		if err == nil && run.Calls[i].Succeeded() && s.isOpen(step.Call) {
			_, err = s.judge(ctx, recipe[:i+1])
		}
	}
	return run.Calls[len(recipe)-1].Succeeded(), err
}
