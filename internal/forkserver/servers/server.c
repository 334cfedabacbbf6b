// The fork server for a dynamically linked program; forkserver.go has the protocol.
//
// The loader runs serve after it has set up the program's libraries, and before any of the
// program's own code, the constructors of its globals included. Only a copy returns from it.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CONTROL = 3, STREAMS = 3, MAX_REQUEST = 8192 };

// take_request moves to the next run's folder and takes on its streams, or exits if there is none.
static void take_request(void) {
    static char folder[MAX_REQUEST];
    static union {
        struct cmsghdr header;
        char space[CMSG_SPACE(STREAMS * sizeof(int))];
    } attached;
    struct iovec text = {folder, sizeof folder};
    struct msghdr request = {
        .msg_iov = &text, .msg_iovlen = 1, .msg_control = &attached, .msg_controllen = sizeof attached,
    };
    if (recvmsg(CONTROL, &request, 0) <= 0 || chdir(folder) != 0) _exit(0);
    int streams[STREAMS];
    memcpy(streams, CMSG_DATA(&attached.header), sizeof streams);
    for (int i = 0; i < STREAMS; i++) {
        dup2(streams[i], i);
        close(streams[i]);
    }
}

// reply keeps away from the heap and from stdio's streams, which each copy must find untouched.
static void reply(const char *line) {
    if (write(CONTROL, line, strlen(line)) < 0) _exit(0);
}

static long long microseconds(const struct rusage *used) {
    long long seconds = used->ru_utime.tv_sec + used->ru_stime.tv_sec;
    return seconds * 1000000 + used->ru_utime.tv_usec + used->ru_stime.tv_usec;
}

// greet always says that the program may vary, since any machine code can look at an address.
static void greet(void) {
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    char line[80];
    snprintf(line, sizeof line, "ready %lld 1\n", microseconds(&used));
    reply(line);
}

static void report(pid_t copy) {
    char line[80];
    snprintf(line, sizeof line, "%d\n", copy);
    reply(line);
    int status;
    struct rusage used;
    if (wait4(copy, &status, 0, &used) < 0) _exit(0);
    snprintf(line, sizeof line, "%d %lld %ld\n", status, microseconds(&used), used.ru_maxrss);
    reply(line);
}

static void limit_output(void) {
    rlim_t bytes = strtoull(getenv("SENTE_OUTPUT_LIMIT"), NULL, 10);
    if (bytes > 0) setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes + 1, bytes + 1});
}

__attribute__((constructor)) static void serve(void) {
    limit_output();
    unsetenv("SENTE_OUTPUT_LIMIT");
    unsetenv("LD_PRELOAD");
    unsetenv("LD_BIND_NOW");
    greet();
    for (;;) {
        take_request();
        pid_t copy = fork();
        if (copy < 0) _exit(0);
        if (copy == 0) break;
        report(copy);
    }
    close(CONTROL);
    setsid();
}
