package process

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

var guardedCalls = map[uint32]guardedCall{
	unix.SYS_OPENAT:    {operation: opOpen, at: true, flags: 2},
	unix.SYS_OPENAT2:   {operation: opOpenat2, at: true},
	unix.SYS_TRUNCATE:  {operation: opTruncate},
	unix.SYS_UNLINKAT:  {operation: opUnlink, at: true},
	unix.SYS_RENAMEAT:  {operation: opRename, at: true},
	unix.SYS_RENAMEAT2: {operation: opRename, at: true, flags: 4},
}
