/* Regular expressions on users' text, which must be valid UTF-8. Flags go in the pattern, as in
 * "(?im)". Each is compiled once and kept, so a pattern is never made from the user's text. */
#pragma once

#include <glib.h>

/* The regex lives as long as the process, and can be used on any thread. */
const GRegex *text_pattern(const char *pattern);

gboolean text_matches(const char *pattern, const char *text);
/* The text of a group of the first match, or NULL if there is no match. */
char *text_capture(const char *pattern, const char *text, int group);
/* `by` may hold back references, such as "\\1". */
char *text_replace(const char *pattern, const char *text, const char *by);
/* Replaces `*text` by the result of text_replace(), and frees the old text. */
void text_rewrite(char **text, const char *pattern, const char *by);
GStrv text_split(const char *pattern, const char *text);
