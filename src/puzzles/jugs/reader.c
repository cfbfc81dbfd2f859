#include "puzzles/jugs/reader.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>
#include <string.h>

#define UNIT(spellings) "(?i)(?<=[0-9]) ?(" spellings ")(?![a-z0-9])"
#define LITRES UNIT("l|lit(re|er)s?|リットル")
#define GALLONS UNIT("gal|gallons?|ガロン")
#define FILLER                                                                                     \
    "(?i)(?<![a-z])(and(?![a-z])|jug ?(?=[abc](?![a-z])))|水差し(?= ?[abc])|と(?= ?[0-9?])"
#define HEADER "(?im)^\\W*?a\\W+?b(\\W+?c)?[^\\w\\n]*$"
/* A line with an unknown unit must be refused, or it would be skipped as a title. */
#define OTHER_UNIT "(?m)^ *[0-9]+ ?\\pL+(?=[ ,]*$)"
#define WRAPPING "[\"'`“”‘’「」]|" NUMBER_SUFFIX
#define BREAK "[,;\\t、]"
#define EMPTY_CELL "^ *" BREAK "|" BREAK " *(" BREAK "|$)"
/* A dash between two numbers is only a separator, as in 8-5-3. */
#define BETWEEN "[\\s,;、|・]+|(?<=[0-9])[-–−ー](?=[0-9])"
#define LABEL_END "(?i)(?<=[a-z]) *[:=]\\s*"
#define ANY "(?i)^[?*_x]$"
#define CAPACITY_LABEL "capacit(y|ies)|caps|sizes|容量"
#define BEFORE_VALUE "(?=[\"']?\\h*[:=])"
#define NUMBERED_JUG(digit, letter) "(?i)\\b(jug|bucket)([ _]?" digit "|_" letter ")" BEFORE_VALUE
/* A list with a 0 in it can only be water. */
#define LIST_OF_JUGS                                                                               \
    "(?im)((?:^|[{,])\\h*+(?:const |let |var |[\"'])?)(?:jugs|buckets)" BEFORE_VALUE               \
    "(?=[^0-9\\n]*+[1-9][0-9]*+(?:[ ,]++[1-9][0-9]*+)++(?![ ,]*+0))"

static const TextLabels labels = {
    .labels = {[TEXT_GOAL] = "(" GOAL_LABEL ")( amount)?",
               [TEXT_CAPACITY] = "(jug )?(" CAPACITY_LABEL ")"},
    .own = "(jug|水差し)? ?[abc]",
    .option_words =
        "taps?|drain|faucet|pump|(re)?fill(ing)?|capacit(y|ies)|holds?|measure|"
        "only pour\\w*|pour\\w* only|" NUMBER_WORD "[- ](lit(re|er)s?|gallons?)|蛇口|容量",
    .has_one_line_goal = TRUE,
};

static gboolean refuse_word(const char *word, GError **error)
{
    return puzzle_refuse(error, _("“%s” is not a whole number of litres up to %u"),
                         refusal_excerpt(word).text, MAX_LITRES);
}

static gboolean check_units(const char *text, GError **error)
{
    g_autofree char *line = text_capture(OTHER_UNIT, text, 0);
    return line == NULL || refuse_word(g_strstrip(line), error);
}

/* Units go first, since in a list they would be items of their own. */
static char *strip_units(const char *text, GError **error)
{
    char *plain = text_input_normalise_short(text, error);
    if (plain == NULL)
        return NULL;
    gboolean mixed = text_matches(LITRES, plain) && text_matches(GALLONS, plain);
    text_rewrite(&plain, mixed ? LITRES : LITRES "|" GALLONS, "");
    text_rewrite(&plain, FILLER, " ");
    text_rewrite(&plain, HEADER, "");
    return plain;
}

/* Rewrites "jug1 =" as "A =", and "jugs = [3, 4]" as capacities unless the text has others. */
static void rewrite_labels(char **text)
{
    text_rewrite(text, NUMBERED_JUG("1", "a"), "A");
    text_rewrite(text, NUMBERED_JUG("2", "b"), "B");
    text_rewrite(text, NUMBERED_JUG("3", "c"), "C");
    g_autofree char *bare = text_replace(LINE_COMMENT, *text, "");
    if (!text_matches("(?i)(" CAPACITY_LABEL ")" BEFORE_VALUE, bare))
        text_rewrite(text, LIST_OF_JUGS, "\\1capacities");
}

static gboolean could_be_capacities(const char *text, Amounts *amounts)
{
    return amounts_read_part(text, FALSE, amounts, NULL, NULL) && amounts->count >= MIN_JUGS &&
           memchr(amounts->litres.in, 0, amounts->count) == NULL;
}

/* Amounts are water, but a problem is usually stated as just its jugs' capacities and a goal. */
static gboolean settle_amounts(const char *text, const char *capacities, TextParts *parts,
                               GError **error)
{
    Amounts amounts, set;
    if (parts->text[TEXT_START] == NULL || parts->start_is_labelled ||
        parts->text[TEXT_CAPACITY] != NULL ||
        !could_be_capacities(parts->text[TEXT_START], &amounts))
        return TRUE;

    g_autofree char *bare = text_input_normalise(text);
    text_rewrite(&bare, LINE_COMMENT, "");
    gboolean is_numbered = text_matches(NUMBERED_JUG("1", "a"), bare);
    if (!is_numbered && parts->text[TEXT_GOAL] == NULL)
        return TRUE;
    if (!is_numbered && capacities != NULL &&
        (!amounts_read(capacities, FALSE, &set, NULL) ||
         memcmp(&set.litres, &amounts.litres, sizeof set.litres) != 0))
        return TRUE;
    if (is_numbered || text_matches("(?i)(jug|水差し) ?a" BEFORE_VALUE, bare)) {
        parts->text[TEXT_CAPACITY] = g_steal_pointer(&parts->text[TEXT_START]);
        return TRUE;
    }
    g_autofree char *written = amounts_format(amounts.litres, amounts.count);
    return puzzle_refuse(error,
                         _("“%s” could be the jugs’ capacities or the water in them; label it "
                           "“capacities =” or “start =”"),
                         written);
}

gboolean jugs_read_parts(const char *text, const char *capacities, TextParts *parts, GError **error)
{
    if (text == NULL)
        return text_parts_read(NULL, &labels, parts, error);
    g_autofree char *plain = strip_units(text, error);
    if (plain == NULL)
        return FALSE;
    rewrite_labels(&plain);
    return text_parts_read(plain, &labels, parts, error) &&
           settle_amounts(text, capacities, parts, error);
}

/* Reduces the text to one line of amounts, labels and separators. */
static char *strip(const char *text, ReadReport *report, GError **error)
{
    char *line = check_units(text, error) ? text_body(text, "", report, error) : NULL;
    if (line == NULL)
        return NULL;

    g_strdelimit(line, "\n", ' ');
    text_rewrite(&line, WRAPPING, " ");
    text_rewrite(&line, LABEL_END, "=");
    return line;
}

/* A word such as "B=3" names its jug. Any other word is for the next jug. */
static gboolean read_word(const char *word, gboolean allows_any, guint *named, Amounts *amounts,
                          GError **error)
{
    gboolean has_label = text_matches("(?i)^[abc]=.", word);
    const char *value = has_label ? word + 2 : word;
    guint jug = has_label ? (guint)(g_ascii_toupper(*word) - 'A') : amounts->count;
    guint litres = ANY_AMOUNT;

    if (!(allows_any && text_matches(ANY, value)) &&
        !text_read_whole(value, 0, MAX_LITRES, &litres))
        return refuse_word(value, error);
    if (amounts->count == MAX_JUGS)
        return puzzle_refuse(error, _("There are too many amounts here; the limit is %u jugs"),
                             MAX_JUGS);
    amounts->litres.in[jug] = (guint8)litres;
    amounts->count++;
    *named |= 1U << jug;
    return TRUE;
}

gboolean amounts_read_part(const char *text, gboolean allows_any, Amounts *amounts,
                           ReadReport *report, GError **error)
{
    g_autofree char *line = strip(text, report, error);
    if (line == NULL)
        return FALSE;
    if (text_matches(EMPTY_CELL, line))
        return puzzle_refuse(error, _("An amount is missing beside a comma or a tab"));

    g_auto(GStrv) words = text_words(BETWEEN, line);
    guint named = 0;
    *amounts = (Amounts){0};
    for (char **word = words; *word != NULL; word++)
        if (!read_word(*word, allows_any, &named, amounts, error))
            return FALSE;
    if (amounts->count == 0)
        return puzzle_refuse(error, _("There is no amount here"));
    if (named != (1U << amounts->count) - 1 || (amounts->count == 1 && text_matches("=", line)))
        return puzzle_refuse(error, _("Name every jug once, as in “A=0 B=4”"));
    return TRUE;
}

gboolean amounts_read(const char *text, gboolean allows_any, Amounts *amounts, GError **error)
{
    g_autofree char *plain = strip_units(text, error);
    g_autofree char *part = plain != NULL ? text_parts_read_one(plain, &labels, error) : NULL;
    return part != NULL && amounts_read_part(part, allows_any, amounts, NULL, error);
}

char *amounts_format(Litres litres, guint count)
{
    GString *text = g_string_new(NULL);
    for (guint jug = 0; jug < count; jug++) {
        if (jug > 0)
            g_string_append_c(text, ',');
        if (litres.in[jug] == ANY_AMOUNT)
            g_string_append_c(text, '?');
        else
            g_string_append_printf(text, "%u", litres.in[jug]);
    }
    return g_string_free(text, FALSE);
}
