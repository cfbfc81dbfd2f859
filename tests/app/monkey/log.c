#include "log.h"

#include <signal.h>
#include <unistd.h>

enum { KEPT_LINES = 40 };

/* The text is formatted in advance, because a signal handler may not allocate. */
static char heading[80];
static char lines[KEPT_LINES][400];
static guint newest;

void log_begin_line(guint number)
{
    newest = (newest + 1) % KEPT_LINES;
    g_snprintf(lines[newest], sizeof lines[0], "\n%u", number);
}

void log_append(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strlcat(lines[newest], " ", sizeof lines[0]);
    g_strlcat(lines[newest], g_strdelimit(text, "\n", '|'), sizeof lines[0]);
}

const char *log_current_line(void)
{
    return lines[newest] + strlen("\n");
}

static void print(const char *text)
{
    G_GNUC_UNUSED gssize written = write(STDERR_FILENO, text, strlen(text));
}

static void print_log(int number)
{
    print(heading);
    for (guint i = 1; i <= KEPT_LINES; i++)
        print(lines[(newest + i) % KEPT_LINES]);
    print(number == SIGALRM ? "\nThe last of them hung.\n" : "\n");
    signal(number, SIG_DFL);
    raise(number);
}

void log_print_on_failure(guint seed)
{
    g_snprintf(heading, sizeof heading, "\nMONKEY_SEED=%u failed. Its last actions:", seed);
    signal(SIGABRT, print_log);
    signal(SIGTRAP, print_log);
    signal(SIGALRM, print_log);
#ifndef __SANITIZE_ADDRESS__
    signal(SIGSEGV, print_log);
#endif
}
