// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progtext

import (
	"regexp"
	"strings"
)

const maxDepth = 200

// parser reads calls. Each step either takes some text or ends a list, so it always comes to an end.
type parser struct {
	text    string
	at      int
	open    []byte // The brackets that would close the open lists.
	isLast  bool   // Nothing follows the text.
	tooDeep bool
	note    func(format string, args ...any)
}

var (
	properties = regexp.MustCompile(`^\s*\(\s*((async|fail_nth\s*:\s*\w+|rerun\s*:\s*\w+)\s*,?\s*)*\)`)
	label      = regexp.MustCompile(`^\.?([A-Za-z_]\w*)\s*[:=]`)
	result     = regexp.MustCompile(`^<\s*(\w+)\s*(=\s*>|=|>)`)
	typeName   = regexp.MustCompile(`^(struct +)?[A-Za-z_][\w$]*( ?\{|\[)`)
	address    = regexp.MustCompile(`^(AUTO\b|\([^(){}'"\n]*\)|0x\w+\s*=|[A-Za-z_]\w*\s*=)`)
	name       = regexp.MustCompile(`^[\w$]*`)
	squashed   = regexp.MustCompile(`^ANY\s*=`)
	size       = regexp.MustCompile(`^\s*/\s*(\w+)`)
	blank      = regexp.MustCompile(`^(\s|\\\n|(#|//).*|/\*.*?\*/)+`)
)

func (p *parser) take(pattern *regexp.Regexp) []string {
	m := pattern.FindStringSubmatch(p.text[p.at:])
	if m != nil {
		p.at += len(m[0])
	}
	return m
}

// peek skips blanks and comments, and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	if p.at < len(p.text) && strings.IndexByte(" \t\r\n\f\\#/", p.text[p.at]) >= 0 {
		if m := p.take(blank); m != nil && strings.Trim(m[0], " \t") != "" {
			p.note("put the call on one line, with no comment inside")
		}
	}
	if p.at == len(p.text) || p.tooDeep {
		return 0
	}
	return max(1, p.text[p.at])
}

func (p *parser) skip(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.at++
	return true
}

func (p *parser) restOfLine() string {
	line, _, _ := strings.Cut(p.text[p.at:], "\n")
	return line
}

func (p *parser) call() *Call {
	m := p.take(callStart)
	if m[1] != "" || strings.Contains(m[0], ":=") {
		p.note("removed %q before the call", strings.TrimSpace(m[1]+strings.Repeat(":", strings.Count(m[0], ":="))))
	}
	c := &Call{Result: m[2], Name: m[3], Args: p.list(')')}
	if m := p.take(properties); m != nil {
		c.Tail = " " + strings.TrimSpace(m[0])
	}
	rest := p.restOfLine()
	trimmed := strings.TrimLeft(rest, " \t;")
	if trimmed != strings.TrimLeft(rest, " \t") {
		p.note("removed a semicolon")
		if callStart.MatchString(trimmed) {
			p.at += len(rest) - len(trimmed)
			return c
		}
	}
	p.at += len(rest)
	switch {
	case strings.HasPrefix(trimmed, "#"):
		c.Tail += " " + trimmed
	case strings.HasPrefix(trimmed, "//"):
		c.Tail += " #" + trimmed[2:]
		p.note("a comment starts with #")
	case trimmed != "":
		p.note("removed %v after the call", Quote(trimmed))
	}
	return c
}

// list reads values up to a closing bracket.
func (p *parser) list(closer byte) (values []*Value) {
	p.open = append(p.open, closer)
	defer func() { p.open = p.open[:len(p.open)-1] }()
	for separated := true; ; {
		switch c := p.peek(); c {
		case closer:
			p.at++
			return values
		case 0, ')', ']', '}':
			if p.ends(c, closer) {
				return values
			}
		case ',', ';':
			if separated || c == ';' {
				p.note("mended the commas")
			}
			p.at, separated = p.at+1, true
		default:
			start := p.at
			v := p.value(0)
			if v == nil {
				p.at = max(p.at, start+1)
				p.note("removed %v", Quote(p.text[start:p.at]))
				continue
			} else if !separated {
				p.note("mended the commas")
			}
			values, separated = append(values, v), false
		}
	}
}

// ends deals with the wrong bracket or the end of the text, and says whether that closes the list.
func (p *parser) ends(c, closer byte) bool {
	rest := strings.TrimLeft(p.text[min(p.at+1, len(p.text)):], " ")
	// Only the last parenthesis of a call can close it.
	isStray := c == ')' && strings.HasPrefix(rest, ",") && strings.Contains(p.restOfLine()[1:], ")")
	switch {
	case c == 0 || !isStray && strings.IndexByte(string(p.open), c) >= 0:
		p.note("added a missing %c", closer)
		return true
	case closer == ')' || strings.HasPrefix(rest, string(closer)):
		p.note("removed a stray %c", c)
		p.at++
		return false
	}
	p.note("changed %c to %c", c, closer)
	p.at++
	return true
}

// value returns nil if there is none.
func (p *parser) value(depth int) *Value {
	p.tooDeep = p.tooDeep || depth+len(p.open) > maxDepth
	if p.peek() == 0 {
		return nil
	}
	if m := p.take(result); m != nil {
		if strings.Join(strings.Fields(m[2]), "") != "=>" {
			p.note("a result is written <%v=>", m[1])
		}
		v := p.value(depth + 1)
		if v == nil {
			p.note("added a value after <%v=>", m[1])
			v = &Value{Text: "0x0"}
		}
		v.Result = m[1]
		return v
	}
	if m := p.take(label); m != nil {
		p.note("removed the names of fields")
		v := p.value(depth + 1)
		if v != nil {
			v.Label = m[1]
		}
		return v
	}
	if m := p.take(typeName); m != nil {
		p.at--
		p.note("removed the type %v", Quote(strings.TrimRight(m[0], " {[")))
	}
	return p.plain(depth)
}

func (p *parser) plain(depth int) *Value {
	switch c := p.peek(); {
	case p.skip('{'):
		return &Value{Kind: Struct, Kids: p.list('}')}
	case p.skip('['):
		return &Value{Kind: Array, Kids: p.list(']')}
	case p.skip('@'):
		return p.kid(&Value{Kind: Union, Text: p.take(name)[0]}, depth)
	case p.skip('&'):
		v := &Value{Kind: Pointer}
		p.peek()
		if m := p.take(address); m != nil {
			v.Text = strings.TrimSpace(strings.TrimSuffix(m[0], "="))
			p.at -= strings.Count(m[0][len(m[0])-1:], "=")
		}
		return p.kid(v, depth)
	case c == '"' || c == '\'':
		return p.data(c)
	}
	return p.word()
}

// kid reads what a pointer or an option holds, if anything follows.
func (p *parser) kid(v *Value, depth int) *Value {
	hasSign := p.skip('=')
	p.peek()
	if v.Kind == Pointer && p.take(squashed) != nil {
		v.Any = true
	}
	if kid := p.value(depth + 1); kid != nil {
		v.Kids = []*Value{kid}
		if !hasSign && v.Text != "" {
			p.note("added a missing =")
		}
	} else if hasSign {
		p.note("removed an = that nothing follows")
	}
	return v
}

func (p *parser) data(quote byte) *Value {
	line, end := p.restOfLine(), 1
	for ; end < len(line) && line[end] != quote; end++ {
		if line[end] == '\\' {
			end++
		}
	}
	if end < len(line) {
		p.at += end + 1
		v := &Value{Kind: Data, Text: line[:end+1]}
		if m := p.take(size); m != nil {
			v.Size = m[1]
		}
		return v
	}
	p.note("added a missing %c", quote)
	end = strings.IndexAny(line, ",)}]")
	if end < 0 {
		end = len(line)
	}
	p.at += end
	return &Value{Kind: Data, Text: strings.TrimRight(line[:end], `\`) + string(quote)}
}

// word reads up to what cannot be a part of an expression.
func (p *parser) word() *Value {
	start, depth := p.at, 0
	for ; p.at < len(p.text); p.at++ {
		c, before := p.text[p.at], strings.TrimSpace(p.text[start:p.at])
		isNext := before != "" && p.text[p.at-1] == ' ' && isWordByte(before[len(before)-1]) &&
			(isWordByte(c) || strings.HasPrefix(p.text[p.at:], "&AUTO") || strings.HasPrefix(p.text[p.at:], "&("))
		if strings.IndexByte("[]{}'\"@#;=\x00", c) >= 0 || depth == 0 && (c == ',' || c == ')' || isNext) ||
			c == '\n' && !strings.HasSuffix(before, "|") ||
			strings.HasPrefix(p.text[p.at:], "/*") || strings.HasPrefix(p.text[p.at:], "//") {
			break
		}
		depth += map[byte]int{'(': 1, ')': -1}[c]
	}
	text := strings.Join(strings.Fields(p.text[start:p.at]), " ")
	if !strings.ContainsFunc(text, func(c rune) bool { return c < 0x80 && isWordByte(byte(c)) }) {
		if text != "" {
			p.note("removed %v", Quote(text))
		}
		return nil
	}
	return &Value{Text: text, Cut: p.isLast && p.at == len(p.text)}
}

func isWordByte(c byte) bool {
	return c == '_' || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z'
}
