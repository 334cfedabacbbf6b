//go:build !purego

#include "textflag.h"

// func relaxAVX2(to, from *int64, gain int64, taken *byte, blocks int)
TEXT ·relaxAVX2(SB), NOSPLIT, $0-40
	MOVQ         to+0(FP), DI
	MOVQ         from+8(FP), SI
	VPBROADCASTQ gain+16(FP), Y0
	MOVQ         taken+24(FP), DX
	MOVQ         blocks+32(FP), CX
	MOVQ         CX, BX
	SHLQ         $6, BX

loop:
	VPADDQ    -32(SI)(BX*1), Y0, Y1
	VPADDQ    -64(SI)(BX*1), Y0, Y2
	VMOVDQU   -32(DI)(BX*1), Y3
	VMOVDQU   -64(DI)(BX*1), Y4
	VPCMPGTQ  Y3, Y1, Y5
	VPCMPGTQ  Y4, Y2, Y6
	VBLENDVPD Y5, Y1, Y3, Y3
	VBLENDVPD Y6, Y2, Y4, Y4
	VMOVDQU   Y3, -32(DI)(BX*1)
	VMOVDQU   Y4, -64(DI)(BX*1)
	VMOVMSKPD Y5, AX
	VMOVMSKPD Y6, R8
	SHLL      $4, AX
	ORL       R8, AX
	MOVB      AX, -1(DX)(CX*1)
	SUBQ      $64, BX
	DECQ      CX
	JNZ       loop
	VZEROUPPER
	RET
