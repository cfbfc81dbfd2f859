#include "puzzles/gametree/words.h"

#include "puzzle/text/text-scan.h"
#include "puzzle/wording/report.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_NAME 20
/* What may follow a word within a name, as in Min2, min_left, MinB and minnode. */
#define NAME_ENDING "(?:$|[-_\\d]|(?<=\\p{Ll})\\p{Lu}|(?i:node))"
#define PLAYER_NAME "^(?i:(max|min)(?:imi[sz]er)?)" NAME_ENDING
#define CHANCE_NAME                                                                                \
    "^(?:(?i:chance|exp(?:ect(?:ed|ation|imax)?)?|avg|average|mean|rand(?:om)?|"                   \
    "prob(?:s|abilit(?:y|ies))?)" NAME_ENDING "|期待値|確率|平均|チャンス)"

static gboolean is_one_of(const char *word, const char *const *words)
{
    for (; *words != NULL; words++)
        if (g_ascii_strcasecmp(word, *words) == 0)
            return TRUE;
    return FALSE;
}

static gboolean is_not_finite(const char *word)
{
    return is_one_of(word + strspn(word, "+-"),
                     (const char *[]){"inf", "infinity", "math.inf", "∞", "nan", NULL});
}

/* Word processors and Japanese keyboards have their own minus signs. */
static const Substitution minus_signs[] = {{"−–‐ー", '-'}, {0}};

gboolean gametree_word_is_value(const char *word)
{
    return !g_unichar_isalpha(g_utf8_get_char(word)) || g_str_has_prefix(word, "ー") ||
           is_not_finite(word) || is_one_of(word, (const char *[]){"none", "null", NULL});
}

gboolean gametree_word_is_player(const char *word, Player *player)
{
    *player = g_ascii_strcasecmp(word, "min") == 0 ? PLAYER_MIN : PLAYER_MAX;
    return is_one_of(word, (const char *[]){"max", "min", NULL});
}

gboolean gametree_name_has_player(const char *name, Player *player)
{
    g_autofree char *word = text_capture(PLAYER_NAME, name, 1);
    return word != NULL && gametree_word_is_player(word, player);
}

gboolean gametree_check_not_chance(const char *word, GError **error)
{
    return !text_matches(CHANCE_NAME, word) ||
           puzzle_refuse(error, _("“%s” needs chance nodes, but a tree has only MAX and MIN nodes"),
                         refusal_excerpt(word).text);
}

gboolean gametree_read_value(const char *word, Value *value, GError **error)
{
    g_autofree char *plain = text_substitute(word, minus_signs);
    double number = 0;
    gboolean is_number = text_read_decimal(plain, &number);
    gboolean out_of_range = errno == ERANGE;

    if (is_not_finite(plain))
        return puzzle_refuse(error, _("“%s” is not a finite number"), refusal_excerpt(word).text);
    if (!is_number)
        return puzzle_refuse(error, _("“%s” is not a number"), refusal_excerpt(word).text);

    g_autofree char *written = report_cost(number);
    number = g_ascii_strtod(written, NULL);
    if (out_of_range || errno == ERANGE)
        return puzzle_refuse(error, _("“%s” is too large, or too near 0, to work with"),
                             refusal_excerpt(word).text);
    *value = number == 0 ? 0 : number; /* Never −0. */
    return TRUE;
}

static gboolean is_spelt_as_name(const char *word)
{
    for (const char *at = word; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isalnum(character) && !g_unichar_ismark(character) && *at != '_' &&
            *at != '-')
            return FALSE;
    }
    return g_unichar_isalpha(g_utf8_get_char(word));
}

gboolean gametree_check_name(const char *word, GError **error)
{
    if (!is_spelt_as_name(word))
        return puzzle_refuse(
            error,
            _("“%s” cannot be a name: begin with a letter, and use letters, digits, - and _"),
            refusal_excerpt(word).text);
    if (gametree_word_is_value(word) || gametree_word_is_player(word, &(Player){0}))
        return puzzle_refuse(error, _("“%s” cannot be a name: it reads as a value or a player"),
                             refusal_excerpt(word).text);
    return g_utf8_strlen(word, -1) <= LONGEST_NAME ||
           puzzle_refuse(error, _("The name “%s” is longer than 20 characters"),
                         refusal_excerpt(word).text);
}

gboolean gametree_refuse_duplicate(const char *name, GError **error)
{
    return puzzle_refuse(error, _("Two nodes cannot both be named “%s”"), name);
}
