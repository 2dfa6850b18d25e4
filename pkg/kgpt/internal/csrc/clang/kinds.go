// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package clang

import "github.com/google/syzkaller/pkg/kgpt/internal/csrc/ctree"

// Values of CXCursorKind.
const (
	cursorEnumConstant   = 7
	cursorFunction       = 8
	cursorVar            = 9
	cursorParam          = 10
	cursorTypeRef        = 43
	cursorMemberRef      = 47
	cursorUnexposed      = 100
	cursorDeclRef        = 101
	cursorMember         = 102
	cursorCall           = 103
	cursorInteger        = 106
	cursorString         = 109
	cursorCharacter      = 110
	cursorParen          = 111
	cursorUnary          = 112
	cursorSubscript      = 113
	cursorBinary         = 114
	cursorCompoundAssign = 115
	cursorConditional    = 116
	cursorCast           = 117
	cursorLiteral        = 118
	cursorInitList       = 119
	cursorStmtExpr       = 121
	cursorGeneric        = 122
	cursorSizeof         = 136
	cursorFirstStmt      = 200
	cursorLabel          = 201
	cursorBlock          = 202
	cursorCase           = 203
	cursorDefault        = 204
	cursorIf             = 205
	cursorSwitch         = 206
	cursorWhile          = 207
	cursorDo             = 208
	cursorFor            = 209
	cursorGoto           = 210
	cursorContinue       = 212
	cursorBreak          = 213
	cursorReturn         = 214
	cursorAsm            = 215
	cursorDeclStmt       = 231
	cursorUnionDecl      = 3
)

// Values of CXTypeKind.
const (
	typeVoid            = 2
	typeBool            = 3
	typeUnsignedLong    = 10
	typeFirstSigned     = 13
	typeLong            = 18
	typeLastNumber      = 23
	typePointer         = 101
	typeRecord          = 105
	typeEnum            = 106
	typeTypedef         = 107
	typeFunctionNoProto = 110
	typeFunction        = 111
	typeArray           = 112
	typeFlexibleArray   = 114
	typeElaborated      = 119
)

// Values of smaller enums.
const (
	visitContinue = 1
	visitRecurse  = 2

	parseIncomplete    = 0x02
	parseSerialization = 0x10
	parseSkipBodies    = 0x40
	parseKeepGoing     = 0x200

	severityError   = 3
	linkageNone     = 1
	linkageInternal = 2
	evalInt         = 1
)

// binaryOp translates CXBinaryOperatorKind.
func binaryOp(kind uint32) (op ctree.Op, assigns bool) {
	const mul, shr, less, logicalOr, assign, mulAssign, shrAssign, andAssign, orAssign = 3, 9, 11, 21, 22, 23, 29, 30, 32
	switch {
	case kind >= mul && kind <= shr:
		return ctree.Mul + ctree.Op(kind-mul), false
	case kind >= less && kind <= logicalOr:
		return ctree.Less + ctree.Op(kind-less), false
	case kind == assign:
		return ctree.NoOp, true
	case kind >= mulAssign && kind <= shrAssign:
		return ctree.Mul + ctree.Op(kind-mulAssign), true
	case kind >= andAssign && kind <= orAssign:
		return ctree.And + ctree.Op(kind-andAssign), true
	}
	return ctree.Comma, false
}

// unaryOp translates CXUnaryOperatorKind. Operators that change nothing are NoOp.
func unaryOp(kind uint32) ctree.Op {
	ops := [...]ctree.Op{1: ctree.Step, ctree.Step, ctree.Step, ctree.Step, ctree.AddrOf, ctree.Deref, ctree.NoOp,
		ctree.Neg, ctree.Complement, ctree.Not}
	if int(kind) < len(ops) {
		return ops[kind]
	}
	return ctree.NoOp
}
