// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package progtext

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	exprToken = regexp.MustCompile(`\w+|<<|>>|\S`)
	cast      = regexp.MustCompile(`\((unsigned |const )*(void|char|short|int|long|_*[us]\d+|\w+_t)( ?\*)?\)`)
	// syzkaller swaps the bytes of a big-endian field itself.
	byteOrder = regexp.MustCompile(`\b(hton[sl]|htobe\d+|cpu_to_be\d+)\(`)
	// operators are C's, the loosest first.
	operators = [][]string{{"|"}, {"^"}, {"&"}, {"<<", ">>"}, {"+", "-"}, {"*", "/"}}

	errNoNumber = errors.New("it is no number")
)

// UnknownName is the error of an expression with a name that is no constant.
type UnknownName string

func (name UnknownName) Error() string {
	return fmt.Sprintf("%v is no known constant", Quote(string(name)))
}

type evaluator struct {
	tokens []string
	consts map[string]uint64
	err    error
}

// Eval works out an expression of numbers and constants, as C would.
func Eval(expr string, consts map[string]uint64) (uint64, error) {
	const longest = 4096
	if value, err := strconv.ParseUint(expr, 0, 64); err == nil || len(expr) > longest {
		return value, err
	}
	expr = byteOrder.ReplaceAllString(cast.ReplaceAllString(expr, ""), "(")
	e := &evaluator{tokens: exprToken.FindAllString(expr, -1), consts: consts}
	value := e.binary(0)
	if e.err == nil && len(e.tokens) != 0 {
		e.err = errNoNumber
	}
	return value, e.err
}

func (e *evaluator) next() (token string) {
	if len(e.tokens) != 0 {
		token, e.tokens = e.tokens[0], e.tokens[1:]
	}
	return token
}

func (e *evaluator) fail(err error) uint64 {
	if e.err == nil {
		e.err = err
	}
	return 0
}

func (e *evaluator) binary(level int) uint64 {
	if level == len(operators) {
		return e.operand()
	}
	a := e.binary(level + 1)
	for len(e.tokens) != 0 && slices.Contains(operators[level], e.tokens[0]) {
		op, b := e.next(), e.binary(level+1)
		if op == "/" && b == 0 {
			return e.fail(errNoNumber)
		}
		a = map[string]uint64{"|": a | b, "^": a ^ b, "&": a & b, "<<": a << b, ">>": a >> b, "+": a + b, "-": a - b,
			"*": a * b, "/": uint64(int64(a) / cmp.Or(int64(b), 1))}[op]
	}
	return a
}

func (e *evaluator) operand() uint64 {
	token := e.next()
	switch token {
	case "-":
		return -e.operand()
	case "~":
		return ^e.operand()
	case "(":
		value := e.binary(0)
		if e.next() != ")" {
			return e.fail(errNoNumber)
		}
		return value
	case "NULL", "false":
		return 0
	case "true":
		return 1
	}
	if value, ok := e.consts[token]; ok {
		return value
	} else if value, err := strconv.ParseUint(strings.TrimRight(token, "uUlL"), 0, 64); err == nil {
		return value
	} else if token != "" && token[0] > '9' && isWordByte(token[0]) {
		return e.fail(UnknownName(token))
	}
	return e.fail(errNoNumber)
}

var (
	escape   = regexp.MustCompile(`(?s)\\(x[[:xdigit:]]{0,2}|[0-7]{1,3}|.)`)
	isStrict = regexp.MustCompile(`^'([^\\\x00]|\\[abfnrtv'"\\]|\\x[0-9a-f]{2})*'$`).MatchString
	isHex    = regexp.MustCompile(`^(0x)?[[:xdigit:] ]+$`).MatchString
)

// Bytes decodes data, and says whether syzkaller reads it so as it stands. To syzkaller, double quotes mean hex.
// Where they hold something else, that is taken for text, or unless isText is set, for hex that has gone wrong.
func Bytes(literal string, isText bool) (data []byte, isRight bool) {
	inner := literal[1 : len(literal)-1]
	if literal[0] == '"' {
		if data, err := hex.DecodeString(inner); err == nil {
			return data, true
		} else if !isText && isHex(inner) {
			digits := strings.ReplaceAll(strings.TrimPrefix(inner, "0x"), " ", "")
			data, _ = hex.DecodeString(digits + "0"[:len(digits)%2])
			return data, false
		}
	}
	return []byte(escape.ReplaceAllStringFunc(inner, func(text string) string {
		if i := strings.IndexByte("abfnrtv", text[1]); i >= 0 {
			return "\a\b\f\n\r\t\v"[i : i+1]
		} else if text[1] == 'x' || text[1] >= '0' && text[1] <= '7' {
			value, _ := strconv.ParseUint("0"+text[1:], 0, 16) // A bare \x is 0.
			return string([]byte{byte(value)})
		}
		return text[1:]
	})), isStrict(literal)
}

// Literal prints data.
func Literal(data []byte) string {
	var text strings.Builder
	for _, c := range data {
		if c < ' ' || c > '~' || c == '\'' || c == '"' || c == '\\' {
			fmt.Fprintf(&text, `\x%02x`, c)
		} else {
			text.WriteByte(c)
		}
	}
	return "'" + text.String() + "'"
}
