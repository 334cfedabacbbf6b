//go:build !purego

#include "textflag.h"

// func HasAVX2() bool
TEXT ·HasAVX2(SB), NOSPLIT, $0-1
	MOVB $0, ret+0(FP)
	XORL AX, AX
	CPUID
	CMPL AX, $7
	JB   done

	// The processor must have AVX, and the system must save its registers.
	MOVL $1, AX
	CPUID
	ANDL $0x18000000, CX
	CMPL CX, $0x18000000
	JNE  done
	XORL CX, CX
	XGETBV
	ANDL $6, AX
	CMPL AX, $6
	JNE  done

	MOVL  $7, AX
	XORL  CX, CX
	CPUID
	BTL   $5, BX
	SETCS ret+0(FP)

done:
	RET
