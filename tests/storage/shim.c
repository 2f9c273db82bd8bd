/* Preloaded into a process, to record what it does to the disk or to make the disk fail.
 *
 * With SHIM_TRACE naming a file, each write, truncation, sync, rename and removal is appended to
 * it: a `struct event`, a path, then any data. The process may add its own with shim_mark().
 * shim_fail() makes a run of reads, or of writes and syncs, fail.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

struct event { int64_t kind, offset, path_length, data_length; };

static int trace = -1;
static struct { int kind, error, after, count; char under[4096]; } fault;

__attribute__((constructor)) static void open_trace(void) {
    const char *path = getenv("SHIM_TRACE");
    if (path) trace = open(path, O_WRONLY | O_CREAT | O_APPEND, 0644);
}

static void record(int kind, const char *path, int64_t offset, const void *data, size_t length) {
    struct event event = {kind, offset, strlen(path), length};
    struct iovec pieces[] = {
        {&event, sizeof event}, {(void *)path, event.path_length}, {(void *)data, length}};
    if (trace >= 0 && writev(trace, pieces, 3) < 0) abort();
}

static const char *path_of(int fd) {
    static __thread char path[4096];
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    ssize_t length = readlink(link, path, sizeof path - 1);
    path[length < 0 ? 0 : length] = 0;
    return path;
}

static int fails(int kind, int fd) {
    if (kind != fault.kind || !fault.count) return 0;
    if (strncmp(path_of(fd), fault.under, strlen(fault.under))) return 0;
    if (fault.after) return fault.after--, 0;
    fault.count--;
    errno = fault.error;
    return 1;
}

void shim_mark(void) { record('M', "", 0, "", 0); }

/* Returns how many of the failures last asked for have not happened. */
int shim_fail(const char *under, int kind, int error, int after, int count) {
    int unused = fault.count;
    fault.kind = kind, fault.error = error, fault.after = after, fault.count = count;
    snprintf(fault.under, sizeof fault.under, "%s", under);
    return unused;
}

ssize_t read(int fd, void *data, size_t length) {
    return fails('R', fd) ? -1 : REAL(read)(fd, data, length);
}

ssize_t pread64(int fd, void *data, size_t length, off64_t offset) {
    return fails('R', fd) ? -1 : REAL(pread64)(fd, data, length, offset);
}

ssize_t write(int fd, const void *data, size_t length) {
    if (fails('W', fd)) return -1;
    off64_t offset = lseek64(fd, 0, SEEK_CUR);
    ssize_t done = REAL(write)(fd, data, length);
    if (done > 0) record('W', path_of(fd), offset, data, done);
    return done;
}

ssize_t pwrite64(int fd, const void *data, size_t length, off64_t offset) {
    if (fails('W', fd)) return -1;
    ssize_t done = REAL(pwrite64)(fd, data, length, offset);
    if (done > 0) record('W', path_of(fd), offset, data, done);
    return done;
}

int ftruncate64(int fd, off64_t length) {
    record('T', path_of(fd), length, "", 0);
    return REAL(ftruncate64)(fd, length);
}

/* Only the trace needs to hear of a sync: the real disk is not going to lose power. */
int fsync(int fd) {
    if (fails('W', fd)) return -1;
    record('S', path_of(fd), 0, "", 0);
    return 0;
}

int fdatasync(int fd) { return fsync(fd); }

int rename(const char *from, const char *to) {
    int failed = REAL(rename)(from, to);
    if (!failed) record('N', from, 0, to, strlen(to));
    return failed;
}

int unlink(const char *path) {
    int failed = REAL(unlink)(path);
    if (!failed) record('U', path, 0, "", 0);
    return failed;
}
