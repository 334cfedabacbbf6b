//go:build !purego

#include "textflag.h"

#define PROBE(n) \
	MOVLQSX (4*n)(SI), AX;      \
	VPOR    (BX)(AX*1), Y0, Y0; \
	VPOR    32(BX)(AX*1), Y1, Y1

// func gatherAVX2(found *block, at *byte, runs *run, count int)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-32
	MOVQ    found+0(FP), DI
	MOVQ    at+8(FP), BX
	MOVQ    runs+16(FP), SI
	MOVQ    count+24(FP), CX
	VMOVDQU (DI), Y6
	VMOVDQU 32(DI), Y7

next:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	PROBE(1)
	PROBE(2)
	PROBE(3)
	PROBE(4)
	PROBE(5)
	PROBE(6)
	PROBE(7)
	PROBE(8)
	PROBE(9)
	PROBE(10)
	PROBE(11)
	PROBE(12)
	PROBE(13)
	PROBE(14)
	PROBE(15)

	// Y2 and Y3 are the words that follow those of Y0 and Y1. What follows the last is past the block.
	VPERMQ   $0x39, Y0, Y2
	VPERMQ   $0x39, Y1, Y3
	VPBLENDD $0xc0, Y3, Y2, Y2
	MOVL     (SI), AX
	MOVL     $64, DX
	SUBL     AX, DX
	VMOVD    AX, X4
	VMOVD    DX, X5
	VPSRLQ   X4, Y0, Y0
	VPSRLQ   X4, Y1, Y1
	VPSLLQ   X5, Y2, Y2
	VPSLLQ   X5, Y3, Y3
	VPOR     Y0, Y2, Y0
	VPOR     Y1, Y3, Y1
	VPOR     Y0, Y6, Y6
	VPOR     Y1, Y7, Y7

	ADDQ $64, SI
	DECQ CX
	JNZ  next

	VMOVDQU Y6, (DI)
	VMOVDQU Y7, 32(DI)
	VZEROUPPER
	RET
