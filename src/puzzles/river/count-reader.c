/* Reads "3,3,1", "331", "3M 3C boat", "m=3 c=3 b=L" and "MMMCCCB". Labels and values are paired
 * in the order they come, so it does not matter which of the two is written first. */
#include "puzzle/text/text-scan.h"
#include "puzzles/river/options.h"
#include "puzzles/river/readers.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum { MISSIONARIES, CANNIBALS, BOAT, LABELS } Label;

typedef struct {
    guint mentions[LABELS];
    guint label_count;
    Label labels[LABELS]; /* In the order of their first mention. */
    gboolean has_plural;  /* A bare "missionaries" does not say how many. */
    guint value_count;
    Token values[LABELS];
} Sheet;

static const Word words[] = {
    {TOKEN_ROLE, ROLE_MISSIONARY, "missionaries missionary m 宣教師 宣"},
    {TOKEN_ROLE, ROLE_CANNIBAL, "cannibals cannibal c ogres ogre 人食い人種 人喰い人種 人食い 鬼"},
    {0},
};

static void add_label(Sheet *sheet, Label label)
{
    if (sheet->mentions[label]++ == 0)
        sheet->labels[sheet->label_count++] = label;
}

static void add_value(Sheet *sheet, const Token *token)
{
    if (sheet->value_count < LABELS)
        sheet->values[sheet->value_count] = *token;
    sheet->value_count++;
}

static gboolean names_people(const Sheet *sheet)
{
    return sheet->mentions[MISSIONARIES] + sheet->mentions[CANNIBALS] > 0;
}

/* "331" and "33L" have a digit for each value. */
static void split_digits(Sheet *sheet)
{
    Token run = sheet->values[0], last = sheet->values[1];
    guint others = sheet->value_count - 1;
    gsize digits = strspn(run.text, DIGITS);
    if (run.text[digits] != '\0' || digits + others != LABELS || others > 1 ||
        (others == 1 && last.kind != TOKEN_SIDE))
        return;

    sheet->value_count = 0;
    for (const char *digit = run.text; *digit != '\0'; digit++)
        add_value(sheet, &(Token){TOKEN_NUMBER, (guint)(*digit - '0'), {*digit}});
    if (others == 1)
        add_value(sheet, &last);
}

static Sheet sheet_of(const GArray *tokens)
{
    Sheet sheet = {0};
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        sheet.has_plural |= token->kind == TOKEN_ROLE && g_str_has_suffix(token->text, "s");
        if (token->kind == TOKEN_ROLE)
            add_label(&sheet, token->value == ROLE_MISSIONARY ? MISSIONARIES : CANNIBALS);
        else if (token->kind == TOKEN_BOAT)
            add_label(&sheet, BOAT);
        else if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_SIDE)
            add_value(&sheet, token);
    }
    if (sheet.label_count == 0 && sheet.value_count > 0)
        split_digits(&sheet);
    return sheet;
}

static gboolean refuse_form(GError **error)
{
    return puzzle_refuse(error, _("Give three values: the missionaries, the cannibals and the boat "
                                  "on the start bank, as in 3,3,1"));
}

static gboolean read_value(const Token *token, Label label, guint *counts, GError **error)
{
    gboolean at_start = FALSE;
    if (label == BOAT) {
        gboolean read = token_read_boat(token, &at_start, error);
        counts[BOAT] = at_start;
        return read;
    }
    counts[label] = token->value;
    return token->kind == TOKEN_NUMBER ||
           puzzle_refuse(error, _("“%s” is not a number of people; the boat comes last"),
                         token->text);
}

/* "MMCB" or "MMC R": each is named once for every one that is there. */
static gboolean read_tally(const Sheet *sheet, guint *counts, GError **error)
{
    memcpy(counts, sheet->mentions, sizeof sheet->mentions);
    if (counts[BOAT] > 1 || sheet->has_plural)
        return refuse_form(error);
    return sheet->value_count == 0 || read_value(&sheet->values[0], BOAT, counts, error);
}

/* Supplies the labels that go without saying. */
static Sheet labelled(Sheet sheet)
{
    if (!names_people(&sheet)) {
        sheet.label_count = sheet.mentions[BOAT] > 0 || sheet.value_count >= LABELS ? LABELS : 0;
        memcpy(sheet.labels, (Label[]){MISSIONARIES, CANNIBALS, BOAT}, sizeof sheet.labels);
    } else if (sheet.value_count == sheet.label_count + 1 && sheet.mentions[BOAT] == 0) {
        add_label(&sheet, BOAT);
    }
    return sheet;
}

static gboolean read_pairs(Sheet sheet, guint *counts, GError **error)
{
    /* The boat needs no value: to name it is to say that it is there. */
    gboolean bare_boat = sheet.mentions[BOAT] == 1 && sheet.value_count + 1 == sheet.label_count;
    if (sheet.value_count + bare_boat != sheet.label_count)
        return refuse_form(error);

    const Token *value = sheet.values;
    for (guint i = 0; i < sheet.label_count; i++) {
        Label label = sheet.labels[i];
        if (sheet.mentions[label] > 1)
            return refuse_form(error);
        if (label == BOAT && bare_boat)
            counts[BOAT] = 1;
        else if (!read_value(value++, label, counts, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_tokens(const GArray *tokens, guint *counts, GError **error)
{
    const Token *unknown = tokens_find(tokens, TOKEN_UNKNOWN);
    Sheet sheet = sheet_of(tokens);

    if (unknown != NULL)
        return puzzle_refuse(error, _("“%s” is not a count; write whole numbers, as in 3,3,1"),
                             unknown->text);
    if (tokens->len == 0 || (names_people(&sheet) && tokens_find(tokens, TOKEN_RIVER) != NULL))
        return refuse_form(error);
    if (tokens_find(tokens, TOKEN_NUMBER) == NULL && sheet.value_count <= 1)
        return read_tally(&sheet, counts, error);
    return read_pairs(labelled(sheet), counts, error);
}

/* Counts too large for the sizes in hand tell of another puzzle: the start of one with just those
 * people if they could be that, or else one with as many of each kind. */
static void infer_sizes(Reading *reading, const guint *counts)
{
    guint *sizes = reading->setup.value;
    guint missionaries = counts[MISSIONARIES], cannibals = counts[CANNIBALS];
    gboolean is_start = counts[BOAT] == 1 && missionaries > 0 && cannibals > 0;

    if (reading->fixed[SETUP_MISSIONARIES] || reading->fixed[SETUP_CANNIBALS] ||
        (missionaries <= sizes[SETUP_MISSIONARIES] && cannibals <= sizes[SETUP_CANNIBALS]))
        return;
    sizes[SETUP_MISSIONARIES] = is_start ? missionaries : MAX(missionaries, cannibals);
    sizes[SETUP_CANNIBALS] = is_start ? cannibals : MAX(missionaries, cannibals);
}

gboolean river_read_counts(const char *text, Reading *reading, GError **error)
{
    g_autoptr(GArray) tokens = river_scan(text, N_("Missionaries and Cannibals"), words, error);
    guint counts[LABELS] = {0};

    if (tokens == NULL || !read_tokens(tokens, counts, error))
        return FALSE;
    if (MAX(counts[MISSIONARIES], counts[CANNIBALS]) > MOST_OF_A_KIND)
        return puzzle_refuse(error, _("There can be at most %u missionaries and %u cannibals"),
                             MOST_OF_A_KIND, MOST_OF_A_KIND);
    infer_sizes(reading, counts);
    if (!reading_make_room(reading, SETUP_MISSIONARIES, counts[MISSIONARIES], error) ||
        !reading_make_room(reading, SETUP_CANNIBALS, counts[CANNIBALS], error))
        return FALSE;

    Party cannibals = FIGURE_BIT(counts[CANNIBALS]) - 1;
    reading->state = (FIGURE_BIT(counts[MISSIONARIES]) - 1) |
                     cannibals << reading->setup.value[SETUP_MISSIONARIES] |
                     (counts[BOAT] == 1 ? BOAT_BIT : 0);
    return TRUE;
}
