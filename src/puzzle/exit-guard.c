#include "puzzle/exit-guard.h"

#include <glib.h>

static GRWLock lock;

void exit_guard_hold(void)
{
    g_rw_lock_reader_lock(&lock);
}

void exit_guard_release(void)
{
    g_rw_lock_reader_unlock(&lock);
}

void exit_guard_close(void)
{
    g_rw_lock_writer_lock(&lock);
}
