#include "puzzle/text/text-pattern.h"

const GRegex *text_pattern(const char *pattern)
{
    static GMutex lock;
    static GHashTable *compiled;

    g_mutex_lock(&lock);
    if (compiled == NULL)
        compiled = g_hash_table_new(g_str_hash, g_str_equal);
    GRegex *regex = g_hash_table_lookup(compiled, pattern);
    if (regex == NULL) {
        /* Unless optimised, each match checks the UTF-8 of all the text after it. */
        regex = g_regex_new(pattern, G_REGEX_OPTIMIZE, 0, NULL);
        g_hash_table_insert(compiled, g_strdup(pattern), regex);
    }
    g_mutex_unlock(&lock);
    return regex;
}

gboolean text_matches(const char *pattern, const char *text)
{
    return g_regex_match(text_pattern(pattern), text, 0, NULL);
}

char *text_capture(const char *pattern, const char *text, int group)
{
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(text_pattern(pattern), text, 0, &match) ? g_match_info_fetch(match, group)
                                                                 : NULL;
}

char *text_replace(const char *pattern, const char *text, const char *by)
{
    return g_regex_replace(text_pattern(pattern), text, -1, 0, by, 0, NULL);
}

void text_rewrite(char **text, const char *pattern, const char *by)
{
    g_autofree char *before = *text;
    *text = text_replace(pattern, before, by);
}

GStrv text_split(const char *pattern, const char *text)
{
    return g_regex_split(text_pattern(pattern), text, 0);
}
