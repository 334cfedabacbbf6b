package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A child runs in a job object, which measures all that it starts and ends it when closed.
type child struct {
	process *os.Process
	job     windows.Handle
}

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func startsPaused(Command) bool { return false }

func start(c Command) (_ *child, err error) {
	if err := checkBatchArguments(c.Argv); err != nil {
		return nil, err
	}
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			_ = windows.CloseHandle(job)
		}
	}()
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return nil, err
	}
	// It starts suspended, so that it cannot start others before it is in the job.
	process, err := os.StartProcess(c.Argv[0], c.Argv, &os.ProcAttr{
		Dir: c.Dir, Env: c.environment(), Files: []*os.File{c.Stdin, c.Stdout, c.Stderr},
		Sys: &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP},
	})
	if err != nil {
		return nil, err
	}
	if err := enrol(job, process.Pid); err != nil {
		return nil, errors.Join(err, process.Kill(), process.Release())
	}
	return &child{process, job}, nil
}

func enrol(job windows.Handle, pid int) error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	handle, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(handle)
	if err := windows.AssignProcessToJobObject(job, handle); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(handle)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// crashes are the exit statuses that stand for what would be a signal elsewhere.
var crashes = map[windows.NTStatus]string{
	windows.STATUS_ACCESS_VIOLATION:       "an access violation",
	windows.STATUS_STACK_OVERFLOW:         "a stack overflow",
	windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "a division by zero",
	windows.STATUS_INTEGER_OVERFLOW:       "an overflow in a division",
	windows.STATUS_ILLEGAL_INSTRUCTION:    "an illegal instruction, which is how --debug stops undefined behaviour",
	windows.STATUS_STACK_BUFFER_OVERRUN:   "a failed check or abort",
	windows.STATUS_HEAP_CORRUPTION:        "a corrupt heap",
	windows.STATUS_DLL_NOT_FOUND:          "a missing DLL; is the compiler's bin folder on the PATH?",
}

func (c *child) wait() (Result, error) {
	state, err := c.process.Wait()
	if err != nil {
		return Result{}, err
	}
	result := Result{Code: state.ExitCode()}
	result.CPU, result.Memory = c.sample()
	if crash, ok := crashes[windows.NTStatus(result.Code)]; ok {
		result.Code, result.Signal = -1, crash
	}
	return result, nil
}

// sample gives committed memory, which is what a job records, in place of resident memory.
func (c *child) sample() (cpu time.Duration, memory int64) {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, in units of 100 ns
		user, kernel int64
		_            [4]int64
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// A failed query leaves zeros, and the wall limit still holds.
	_ = windows.QueryInformationJobObject(c.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	_ = windows.QueryInformationJobObject(c.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	return time.Duration(accounting.user+accounting.kernel) * 100, int64(limits.PeakProcessMemoryUsed)
}

func (c *child) kill() { _ = windows.TerminateJobObject(c.job, 1) } // It may be gone already.

func (c *child) release() { _ = windows.CloseHandle(c.job) }

// checkBatchArguments keeps a file's name from becoming a command: cmd.exe reads the arguments
// of a batch file, such as kotlinc.bat, by rules that no quoting is safe from.
func checkBatchArguments(argv []string) error {
	if extension := strings.ToLower(filepath.Ext(argv[0])); extension != ".bat" && extension != ".cmd" {
		return nil
	}
	for _, word := range argv[1:] {
		if at := strings.IndexAny(word, "&|<>^%!\"\r\n"); at >= 0 {
			return fmt.Errorf("a batch file cannot be given %q, because of its %q", word, word[at])
		}
	}
	return nil
}

func disown(argv []string) error {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_NEW_PROCESS_GROUP}
	return cmd.Start()
}

func startDetached(cmd *exec.Cmd) error {
	const flags = windows.CREATE_NO_WINDOW | windows.CREATE_NEW_PROCESS_GROUP | windows.BELOW_NORMAL_PRIORITY_CLASS
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: flags}
	return cmd.Start()
}
