#include "puzzles/hanoi/reader.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>
#include <string.h>

#define PUNCTUATION " \t\n,.;:=-_/|()[]{}\"'`“”‘’「」『』【】、。・"
#define QUOTED_CHARACTERS 20

/* "//" starts a comment only if words follow it; otherwise it is an empty stack. */
#define COMMENT "(#|(?<!\\S)//(?=[^/\\n]*\\pL)).*"
#define WORD_BEFORE_LABEL "(?i)\\b(peg|rod|tower|杭) ?(?=[A-D] ?[:=])"
#define EMPTY_FRACTION "(?<=[0-9])\\.0+\\b"
/* Two letters in a row that are not pegs make a word. A single one is more likely a typo. */
#define TITLE_WORD "(?i)[^\\PLA-D]{2}"
/* A line that says something about the puzzle must not be skipped. */
#define TITLE_CONTENT "\\b[A-D]{2,}\\b|\\b[A-D] ?[:=]|(?i)\\bpegs\\b"
#define LONE_PEG "^[\\s\"']*+([A-Da-d])[\\s\"',;]*+$"
/* A spare peg, a source that is one stack, or a target that is an empty one. */
#define PEG_BY_ROLE                                                                                \
    "(?i)\\b((aux(iliary)?|helper|spare|temp|via)(?=([ _]peg)?[\"']?\\h*[:=])|"                    \
    "(source|src)(?=[\"']?\\h*[:=]\\h*\\[[0-9, ]*\\])|"                                            \
    "(target|dest(ination)?)(?=[\"']?\\h*[:=]\\h*\\[\\h*\\]))"

static const char goal_label[] = "(" GOAL_LABEL "|destination|dest|to)( peg)?";

const TextLabels towers_labels = {
    .labels = {[TEXT_START] = "(source|src|from)( peg)?",
               [TEXT_GOAL] = goal_label,
               [TEXT_SIZE] = (SIZE_LABEL "|dis[ck]s"),
               [TEXT_PEGS] = "pegs|rods"},
    .own = "(peg|rod|tower|杭)? ?[a-d]",
    .marks = "a-d",
    .option_words =
        "dis[ck]s|pegs|rods|poles|middle|cent(re|er)|(peg|rod|pole|tower) [a-d](?! ?[:=])|"
        "(to|onto|on) (the )?([b-d]|a(?! \\w)|left|right|first|second|third|last)|" NUMBER_WORD
        "[- ](dis[ck]|peg|rod|towers|rings?)|円盤|[a-d] ?[へに]",
};

/* Rewrites a part that is a single peg as that peg for each disk. */
static void spread_peg(char **part, guint disks)
{
    g_autofree char *peg = *part != NULL ? text_capture(LONE_PEG, *part, 1) : NULL;
    if (peg != NULL) {
        g_free(*part);
        *part = g_strnfill(disks, *peg);
    }
}

gboolean towers_read_parts(const char *text, TextParts *parts, GError **error)
{
    g_autofree char *bare = text_replace(COMMENT, text != NULL ? text : "", "");
    g_autofree char *role = text_capture(PEG_BY_ROLE, bare, 0);
    if (role != NULL)
        return puzzle_refuse(error,
                             _("“%s” names a peg by its role; write the pegs as in “A: 3 2 1”, "
                               "and the goal as in “Goal: CCC”"),
                             role);

    guint disks = 0;
    if (!text_parts_read(text, &towers_labels, parts, error) ||
        !text_parts_number(parts, TEXT_SIZE, 1, MAX_DISKS, &disks, error))
        return FALSE;
    if (disks > 0 && parts->start_is_labelled)
        spread_peg(&parts->text[TEXT_START], disks);
    if (disks > 0)
        spread_peg(&parts->text[TEXT_GOAL], disks);
    return TRUE;
}

/* A title is a line of words that says nothing about the puzzle. */
static LineRole role_of(const char *line, G_GNUC_UNUSED const void *data)
{
    while (text_is_one_of(line, PUNCTUATION))
        line = g_utf8_next_char(line);
    if (*line == '\0')
        return TEXT_BLANK;
    return text_matches(TITLE_WORD, line) && !text_matches(TITLE_CONTENT, line) ? TEXT_TITLE
                                                                                : TEXT_CONTENT;
}

static gboolean check_characters(const char *text, GError **error)
{
    const char *word = text;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        if (text_is_one_of(at, PUNCTUATION)) {
            word = g_utf8_next_char(at);
        } else if (strchr(PEG_LETTERS DIGITS, *at) == NULL) {
            const char *end = at;
            for (guint i = 0; i < QUOTED_CHARACTERS && g_unichar_isalpha(g_utf8_get_char(end)); i++)
                end = g_utf8_next_char(end);
            /* Quote a word in full, but only the one character if it is a typo among pegs. */
            gboolean is_word = end > at && strspn(at + 1, PEG_LETTERS) + 1 < (gsize)(end - at) &&
                               at - word < QUOTED_CHARACTERS;
            g_autofree char *stray =
                is_word ? g_strndup(word, end - word) : g_utf8_substring(at, 0, 1);
            return puzzle_refuse(error, _("“%s” is not a peg; the pegs are A, B, C and D"), stray);
        }
    }
    return TRUE;
}

static gboolean read_letters(const char *text, ParsedTowers *parsed, GError **error)
{
    /* Each run of two or more letters splits the text once more. */
    g_auto(GStrv) pieces = text_split("[" PEG_LETTERS "]{2,}", text);
    if (g_strv_length(pieces) > 2)
        return puzzle_refuse(error,
                             _("This could be %u positions; give one, with its letters together"),
                             g_strv_length(pieces) - 1);
    for (const char *at = text; (at = strpbrk(at, PEG_LETTERS)) != NULL; at++, parsed->disks++) {
        guint peg = g_ascii_toupper(*at) - 'A';
        if (parsed->disks < MAX_DISKS)
            parsed->towers = towers_with(parsed->towers, parsed->disks, peg);
        parsed->pegs = MAX(parsed->pegs, peg + 1);
    }
    if (parsed->disks == 0)
        return puzzle_refuse(
            error, _("There are no disks here; write each disk’s peg, smallest first, as in AAB"));
    return parsed->disks <= MAX_DISKS ||
           puzzle_refuse(error, _("There are %u disks here, and the most is 12"), parsed->disks);
}

gboolean towers_read(const char *text, ParsedTowers *parsed, ReadReport *report, GError **error)
{
    *parsed = (ParsedTowers){.pegs = MIN_PEGS};
    g_autofree char *bare =
        text_replace(COMMENT "|" WORD_BEFORE_LABEL "|" EMPTY_FRACTION, text, "");
    const char *body = text_skip_titles(bare, role_of, NULL, report);
    if (!check_characters(body, error))
        return FALSE;
    if (strpbrk(body, DIGITS) == NULL)
        return read_letters(body, parsed, error);
    return stacks_read(body, parsed, error);
}

char *towers_format(Towers towers, guint disks)
{
    char *text = g_malloc0(disks + 1);
    for (guint disk = 0; disk < disks; disk++)
        text[disk] = peg_letter(towers_peg(towers, disk));
    return text;
}
