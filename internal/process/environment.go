package process

import (
	"os"
	"slices"
	"strings"
	"sync"
)

// shortFrames leaves out the names of functions: those of templates can push the user's line out of a clipped report.
const shortFrames = `stack_trace_format="    #%n %p %L"`

// sanitizerOptions make the sanitizers report only what a judge could punish, and with a stack trace.
var sanitizerOptions = map[string][]string{
	"LSAN_OPTIONS":  {"detect_leaks=0"}, // The search for leaks also cannot run under a tracer.
	"UBSAN_OPTIONS": {"print_stacktrace=1", shortFrames},
	"ASAN_OPTIONS": {
		"handle_abort=1", // Only the trace names the line behind a library's assertion.
		"alloc_dealloc_mismatch=0",
		"new_delete_type_mismatch=0",
		"strict_memcmp=0",
		"verify_asan_link_order=0", // It would refuse to start under any LD_PRELOAD.
		"quarantine_size_mb=16",    // Freed memory is held back, and counts against the limit.
		"print_legend=0",
		shortFrames,
	},
}

var inherited = sync.OnceValue(func() []string {
	var options []string
	for name, ours := range sanitizerOptions {
		options = append(options, name+"="+strings.Join(ours, ":")+":"+os.Getenv(name)) // The last wins.
	}
	return overridden(os.Environ(), options)
})

func (c Command) environment() []string { return overridden(inherited(), c.Env) }

// overridden returns the variables of base, with those of changes in place of any of the same name.
func overridden(base, changes []string) []string {
	for _, change := range changes {
		name, _, _ := strings.Cut(change, "=")
		isSame := func(variable string) bool { return strings.HasPrefix(variable, name+"=") }
		base = append(slices.DeleteFunc(slices.Clone(base), isSame), change)
	}
	return base
}
