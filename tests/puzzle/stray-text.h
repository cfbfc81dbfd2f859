/* Spoils valid text, to test that readers ignore nothing. */
#pragma once

#include <glib.h>
#include <string.h>

/* Adds a number or a word at the end of a random line, or on a line of its own. */
static inline char *with_stray(const char *text, GRand *random)
{
    static const char *const strays[] = {"7",   "0",     "1",       "-1",   "42",
                                         "2.5", "zebra", "zebra 3", "z = 3"};
    const char *stray = strays[g_rand_int_range(random, 0, G_N_ELEMENTS(strays))];
    int at = g_rand_int_range(random, -1, (int)strlen(text));
    if (at < 0)
        return g_strdup_printf("%s\n%s", stray, text);
    at += (int)strcspn(text + at, "\n");
    return g_strdup_printf("%.*s%c%s%s", at, text, g_rand_boolean(random) ? ' ' : '\n', stray,
                           text + at);
}
