/* What `ulimit -v` does, but counted from the address space that the process has now. */
#pragma once

#include <glib.h>
#include <sys/resource.h>
#include <unistd.h>

static inline void cap_memory(gsize room)
{
    g_autofree char *pages = NULL;
    g_assert_true(g_file_get_contents("/proc/self/statm", &pages, NULL, NULL));
    struct rlimit cap;
    getrlimit(RLIMIT_AS, &cap);
    cap.rlim_cur = g_ascii_strtoull(pages, NULL, 10) * (gsize)sysconf(_SC_PAGESIZE) + room;
    g_assert_no_errno(setrlimit(RLIMIT_AS, &cap));
}
