#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>
#include <string.h>

#define BLANK_LINE "^[\\s,;\"]*$"
/* Matches a line that assigns no list and has a word that is not made of the puzzle's marks. */
#define TITLE                                                                                      \
    "(?i)^(?!.*[:=]\\W*[0-9]+\\W+[0-9]).*(?<!\\pL)(?!none|null|nil)(?=\\pL*[^\\PL%s])\\pL{2}"
#define NUMBERING                                                                                           \
    "(?i)(\\b(week|homework|hw|exercise|problem|puzzle|question|assignment|lab|lecture|chapter|"            \
    "exam|midterm|quiz|task|sheet|tutorial|project|cs|cse|comp|"                                            \
    "example|test|case|instance|game|tree|page|no\\.)|課題|問題?|演習|例題?) ?[0-9]+( of [0-9]+)?|" \
    "第[0-9]+[回週問章]|\\b[0-9]{1,2}[- ]?(puzzle|パズル)|"                                         \
    "\\bfig(ure|\\.)? ?[0-9]+(\\.[0-9]+)?|\\bconnect[- ]?4\\b|"                                             \
    "\\b[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}([ T][0-9]{1,2}(:[0-9]{2}){1,2})?"
/* After a single word, four digits are as likely to be a position. */
#define YEAR                                                                                       \
    "(?i)(\\pL[ ,]+\\pL+|spring|summer|autumn|fall|winter)[ ,(]+(199|20[0-4])[0-9]\\b|20[0-4][0-9]年度?"
#define GOAL_WORDS                                                                                 \
    "goals?|targets?|destination|desired|finish(es)?|ends? (up|at|on|in|with)|"                    \
    "(final|end) (state|position|board|config\\w*)"

gboolean text_is_one_of(const char *at, const char *characters)
{
    return *at != '\0' && g_utf8_strchr(characters, -1, g_utf8_get_char(at)) != NULL;
}

gunichar text_substitute_one(const char *at, const Substitution *table)
{
    for (; table->characters != NULL; table++)
        if (text_is_one_of(at, table->characters))
            return (gunichar)table->by;
    return g_utf8_get_char(at);
}

char *text_substitute(const char *text, const Substitution *table)
{
    GString *result = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = text_substitute_one(at, table);
        if (character != 0)
            g_string_append_unichar(result, character);
    }
    return g_string_free(result, FALSE);
}

GStrv text_words(const char *separator, const char *text)
{
    g_auto(GStrv) pieces = text_split(separator, text);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (char **piece = pieces; *piece != NULL; piece++)
        if (**piece != '\0')
            g_strv_builder_add(words, *piece);
    return g_strv_builder_end(words);
}

gboolean text_read_whole(const char *text, guint least, guint most, guint *number)
{
    guint64 read = *number;
    gboolean valid = g_ascii_string_to_unsigned(text, 10, least, most, &read, NULL);
    *number = (guint)read;
    return valid;
}

gboolean text_read_decimal(const char *text, double *number)
{
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return end != text && *end == '\0' && text[strspn(text, DIGITS ".eE+-")] == '\0';
}

const char *text_block_comment_end(const char *at)
{
    for (at += 2; *at != '\0'; at++)
        if (at[0] == '*' && at[1] == '/')
            return at + 2;
    return at;
}

gboolean text_may_be_title(const char *line)
{
    g_autofree char *rest = text_replace(NUMBERING, line, "");
    g_autofree char *undated = text_replace(YEAR, line, "");
    text_rewrite(&undated, NUMBERING, "");
    return !text_matches("(?i)goal|目標|ゴール", line) &&
           !(text_matches("[0-9]", rest) && text_matches("[0-9]", undated));
}

gboolean text_check_title(const char *line, GError **error)
{
    return text_may_be_title(line) ||
           puzzle_refuse(error,
                         _("“%s” could change the answer, so it is not skipped as a title; remove "
                           "it, or put # before it"),
                         refusal_excerpt(line).text);
}

gboolean text_check_mentions(const char *lines, const char *option_words, GError **error)
{
    g_autofree char *pattern =
        g_strdup_printf("(?im)^.*?((?<![a-z])(" GOAL_WORDS "|%s)(?![a-z])|目標|ゴール).*",
                        option_words != NULL ? option_words : "(?!)");
    g_autofree char *line = text_capture(pattern, lines, 0);
    if (line == NULL)
        return TRUE;
    g_autofree char *words = text_capture(pattern, line, 1);
    return puzzle_refuse(
        error,
        _("“%s” mentions “%s”, which could change the answer, so it is not skipped "
          "as a title; set that as an option, and put # before the line"),
        refusal_excerpt(g_strstrip(line)).text, refusal_excerpt(words).text);
}

void text_report_title(ReadReport *report, const char *line)
{
    g_autofree char *title = g_strstrip(g_strdup(line));
    read_report_warn(report, _("Skipped “%s”, which is not part of the position"),
                     refusal_excerpt(title).text);
}

const char *text_skip_titles(const char *text,
                             LineRole (*role_of)(const char *line, const void *data),
                             const void *data, ReadReport *report)
{
    const char *body = text, *past_titles = text;
    g_autofree char *title = NULL; /* It is skipped only if another line follows. */
    LineRole role = TEXT_BLANK;

    while (*text != '\0' && role != TEXT_CONTENT) {
        g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
        text += strlen(line) + (text[strlen(line)] == '\n');
        role = role_of(line, data);
        if (role == TEXT_BLANK)
            continue;
        if (!text_may_be_title(line))
            role = TEXT_CONTENT;
        if (title != NULL)
            text_report_title(report, title);
        g_free(title);
        title = g_steal_pointer(&line);
        body = past_titles;
        past_titles = text;
    }
    return body;
}

static LineRole role_by_pattern(const char *line, const void *data)
{
    const LinePatterns *patterns = data;
    if (text_matches(patterns->blank, line))
        return TEXT_BLANK;
    return text_matches(patterns->title, line) ? TEXT_TITLE : TEXT_CONTENT;
}

char *text_without_titles(const char *text, LinePatterns patterns, ReadReport *report,
                          GError **error)
{
    g_autofree char *bare = text_replace(COMMENT_OR_FENCE, text, "");
    const char *body = text_skip_titles(bare, role_by_pattern, &patterns, report);
    /* The first line that is left, if another follows it. */
    g_autofree char *next = text_capture("^[\\s,;]*+(.++)\\s++\\S", body, 1);
    if (next != NULL && text_matches(patterns.title, next) && !text_check_title(next, error))
        return NULL;

    GString *result = g_string_new(NULL);
    for (const char *at = bare; at < body; at++)
        if (*at == '\n') {
            text = strchr(text, '\n') + 1;
            g_string_append_c(result, '\n');
        }
    return g_string_free(g_string_append(result, text), FALSE);
}

char *text_body(const char *text, const char *marks, ReadReport *report, GError **error)
{
    g_autofree char *plain = text_input_normalise_short(text, error);
    g_autofree char *title = g_strdup_printf(TITLE, marks);
    LinePatterns patterns = {BLANK_LINE, title};
    if (plain == NULL)
        return NULL;

    text_rewrite(&plain, LINE_COMMENT, "");
    g_auto(GStrv) lines =
        g_strsplit(text_skip_titles(plain, role_by_pattern, &patterns, report), "\n", -1);
    GString *body = g_string_new(NULL);
    for (char **line = lines; *line != NULL; line++)
        if (!text_matches(BLANK_LINE, *line))
            g_string_append_printf(body, "%s%s", body->len > 0 ? "\n" : "", *line);
    return g_string_free(body, FALSE);
}

char *text_format_grid(const char *cells, guint width)
{
    GString *text = g_string_new(NULL);
    for (gsize cell = 0; cells[cell] != '\0'; cell++) {
        g_string_append_c(text, cells[cell]);
        g_string_append_c(text, (cell + 1) % width == 0 ? '\n' : ' ');
    }
    return g_string_free(text, FALSE);
}
