/* Reads "3,3,1", "331", "3M 3C boat", "m=3 c=3 b=L" and "MMMCCCB". Labels and values are paired
 * in the order they come, so it does not matter which of the two is written first. */
#include "puzzle/text/text-parts.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/river/options.h"
#include "puzzles/river/reader.h"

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
} Fields;

static const Word words[] = {
    {TOKEN_ROLE, ROLE_MISSIONARY, "missionaries missionary m 宣教師 宣"},
    {TOKEN_ROLE, ROLE_CANNIBAL, "cannibals cannibal c ogres ogre 人食い人種 人喰い人種 人食い 鬼"},
    {0},
};

static void add_label(Fields *fields, Label label)
{
    if (fields->mentions[label]++ == 0)
        fields->labels[fields->label_count++] = label;
}

static void add_value(Fields *fields, const Token *token)
{
    if (fields->value_count < LABELS)
        fields->values[fields->value_count] = *token;
    fields->value_count++;
}

static gboolean names_people(const Fields *fields)
{
    return fields->mentions[MISSIONARIES] + fields->mentions[CANNIBALS] > 0;
}

/* "331" and "33L" have a digit for each value. */
static void split_digits(Fields *fields)
{
    Token run = fields->values[0], last = fields->values[1];
    guint others = fields->value_count - 1;
    gsize digits = strspn(run.text, DIGITS);
    if (run.text[digits] != '\0' || digits + others != LABELS || others > 1 ||
        (others == 1 && last.kind != TOKEN_SIDE))
        return;

    fields->value_count = 0;
    for (const char *digit = run.text; *digit != '\0'; digit++)
        add_value(fields, &(Token){TOKEN_NUMBER, (guint)(*digit - '0'), {*digit}});
    if (others == 1)
        add_value(fields, &last);
}

static Fields fields_of(const GArray *tokens)
{
    Fields fields = {0};
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        fields.has_plural |= token->kind == TOKEN_ROLE && g_str_has_suffix(token->text, "s");
        if (token->kind == TOKEN_ROLE)
            add_label(&fields, token->value == ROLE_MISSIONARY ? MISSIONARIES : CANNIBALS);
        else if (token->kind == TOKEN_BOAT)
            add_label(&fields, BOAT);
        else if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_SIDE)
            add_value(&fields, token);
    }
    if (fields.label_count == 0 && fields.value_count > 0)
        split_digits(&fields);
    return fields;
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

/* Reads "MMCB" or "MMC R", where each mention counts one. */
static gboolean read_mentions(const Fields *fields, guint *counts, GError **error)
{
    memcpy(counts, fields->mentions, sizeof fields->mentions);
    if (counts[BOAT] > 1 || fields->has_plural)
        return refuse_form(error);
    return fields->value_count == 0 || read_value(&fields->values[0], BOAT, counts, error);
}

/* Adds the labels that the text leaves out, as in "3,3,1". */
static Fields labelled(Fields fields)
{
    if (!names_people(&fields)) {
        fields.label_count = fields.mentions[BOAT] > 0 || fields.value_count >= LABELS ? LABELS : 0;
        memcpy(fields.labels, (Label[]){MISSIONARIES, CANNIBALS, BOAT}, sizeof fields.labels);
    } else if (fields.value_count == fields.label_count + 1 && fields.mentions[BOAT] == 0) {
        add_label(&fields, BOAT);
    }
    return fields;
}

static gboolean read_pairs(Fields fields, guint *counts, GError **error)
{
    /* A boat that is named without a value is at the start bank. */
    gboolean bare_boat = fields.mentions[BOAT] == 1 && fields.value_count + 1 == fields.label_count;
    if (fields.value_count + bare_boat != fields.label_count)
        return refuse_form(error);

    const Token *value = fields.values;
    for (guint i = 0; i < fields.label_count; i++) {
        Label label = fields.labels[i];
        if (fields.mentions[label] > 1)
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
    Fields fields = fields_of(tokens);

    if (unknown != NULL)
        return puzzle_refuse(error, _("“%s” is not a count; write whole numbers, as in 3,3,1"),
                             unknown->text);
    if (tokens->len == 0 || (names_people(&fields) && tokens_find(tokens, TOKEN_RIVER) != NULL))
        return refuse_form(error);
    if (tokens_find(tokens, TOKEN_NUMBER) == NULL && fields.value_count <= 1)
        return read_mentions(&fields, counts, error);
    return read_pairs(labelled(fields), counts, error);
}

/* Counts that exceed the current sizes set new ones. If they could be a start, the puzzle has just
 * those people. Otherwise it has equally many of each kind. */
static void infer_sizes(ParsedPosition *parsed, const guint *counts)
{
    guint *sizes = parsed->setup.value;
    guint missionaries = counts[MISSIONARIES], cannibals = counts[CANNIBALS];
    gboolean is_start = counts[BOAT] == 1 && missionaries > 0 && cannibals > 0;

    if (parsed->fixed[SETUP_MISSIONARIES] || parsed->fixed[SETUP_CANNIBALS] ||
        (missionaries <= sizes[SETUP_MISSIONARIES] && cannibals <= sizes[SETUP_CANNIBALS]))
        return;
    sizes[SETUP_MISSIONARIES] = is_start ? missionaries : MAX(missionaries, cannibals);
    sizes[SETUP_CANNIBALS] = is_start ? cannibals : MAX(missionaries, cannibals);
}

/* Reads "2,2,left,1,1" and "2,2,1,1,left", which count the people on both banks, and "4,3,1" with
 * "0,0,0" for the other bank. Any other six numbers might be two positions. */
static gboolean read_both_banks(const GArray *tokens, guint *counts, guint *far, ReadReport *report)
{
    g_autoptr(GString) shape = g_string_new(NULL);
    guint numbers[2 * LABELS] = {0}, count = 0, side = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        if (token->kind == TOKEN_NUMBER && count < G_N_ELEMENTS(numbers))
            numbers[count++] = token->value;
        side = token->kind == TOKEN_SIDE ? token->value : side;
        if (token->kind != TOKEN_RIVER)
            g_string_append_c(shape, token->kind == TOKEN_NUMBER ? 'n'
                                     : token->kind == TOKEN_SIDE ? 's'
                                                                 : '?');
    }
    if (text_matches("^nn(snn|nns)$", shape->str)) {
        memcpy(counts, (guint[]){numbers[0], numbers[1], side}, LABELS * sizeof *counts);
        memcpy(far, numbers + 2, 2 * sizeof *far);
        return TRUE;
    }

    gboolean starts_second = numbers[MISSIONARIES] + numbers[CANNIBALS] == 0;
    const guint *full = starts_second ? numbers + LABELS : numbers;
    const guint *empty = starts_second ? numbers : numbers + LABELS;
    if (!g_str_equal(shape->str, "nnnnnn") || full[BOAT] != 1 ||
        empty[MISSIONARIES] + empty[CANNIBALS] + empty[BOAT] > 0)
        return FALSE;
    memcpy(counts, full, LABELS * sizeof *counts);
    if (starts_second)
        read_report_warn(report,
                         _("The first bank is empty, so the second is taken as the start bank"));
    return TRUE;
}

/* Both banks together give the sizes. */
static gboolean take_totals(ParsedPosition *parsed, const guint *counts, const guint *far,
                            GError **error)
{
    static const char *const ids[] = {"missionaries", "cannibals"};
    static const SetupField fields[] = {SETUP_MISSIONARIES, SETUP_CANNIBALS};
    guint *sizes = parsed->setup.value;
    for (Label kind = MISSIONARIES; kind <= CANNIBALS; kind++) {
        guint total = counts[kind] + far[kind];
        if (total == 0)
            return puzzle_refuse(error,
                                 _("There must be at least one missionary and one cannibal"));
        if (parsed->fixed[fields[kind]] && sizes[fields[kind]] != total)
            return refuse_contradiction(ids[kind], error);
        sizes[fields[kind]] = total;
    }
    return TRUE;
}

static gboolean places_boat(const Fields *fields)
{
    return !names_people(fields) || labelled(*fields).mentions[BOAT] > 0 ||
           (fields->value_count == 1 && fields->values[0].kind == TOKEN_SIDE);
}

/* "3 missionaries and 3 cannibals" and "m=3 c=3" say how many there are in all. */
static gboolean states_sizes(const char *text, const Fields *fields, const guint *counts)
{
    return !places_boat(fields) && fields->value_count == 2 && counts[MISSIONARIES] > 0 &&
           counts[CANNIBALS] > 0 && text_matches("(?i)[:=]|missionar|宣教師", text);
}

/* A boat that the text leaves out is at the far bank, unless nobody is there to row it. */
static void assume_boat(const ParsedPosition *parsed, guint *counts)
{
    const guint *sizes = parsed->setup.value;
    counts[BOAT] = counts[MISSIONARIES] >= sizes[SETUP_MISSIONARIES] &&
                   counts[CANNIBALS] >= sizes[SETUP_CANNIBALS];
    if (counts[BOAT] == 1)
        read_report_summarise(parsed->report, _("Everyone is on the start bank, with the boat"));
    else if (counts[MISSIONARIES] + counts[CANNIBALS] > 0)
        read_report_warn(parsed->report,
                         _("No bank is given for the boat, so it is at the far bank"));
}

gboolean river_read_counts(const char *text, ParsedPosition *parsed, GError **error)
{
    g_autoptr(GArray) tokens =
        river_scan(text, N_("Missionaries and Cannibals"), words, parsed->report, error);
    guint counts[LABELS] = {0}, far[2] = {0};
    if (tokens == NULL)
        return FALSE;

    gboolean has_both_banks = read_both_banks(tokens, counts, far, parsed->report);
    if (!has_both_banks &&
        (!read_tokens(tokens, counts, error) || !tokens_check_nobody(tokens, error)))
        return FALSE;
    if (MAX(counts[MISSIONARIES] + far[MISSIONARIES], counts[CANNIBALS] + far[CANNIBALS]) >
        MOST_OF_A_KIND)
        return puzzle_refuse(error, _("There can be at most %u missionaries and %u cannibals"),
                             MOST_OF_A_KIND, MOST_OF_A_KIND);

    Fields fields = fields_of(tokens);
    if ((has_both_banks || states_sizes(text, &fields, counts)) &&
        !take_totals(parsed, counts, far, error))
        return FALSE;
    if (has_both_banks)
        read_report_summarise(
            parsed->report, _("Both banks: %u and %u of %u and %u are on the start bank"),
            counts[MISSIONARIES], counts[CANNIBALS], parsed->setup.value[SETUP_MISSIONARIES],
            parsed->setup.value[SETUP_CANNIBALS]);
    else if (!places_boat(&fields))
        assume_boat(parsed, counts);
    infer_sizes(parsed, counts);
    if (!parsed_make_room(parsed, SETUP_MISSIONARIES, counts[MISSIONARIES], error) ||
        !parsed_make_room(parsed, SETUP_CANNIBALS, counts[CANNIBALS], error))
        return FALSE;

    Party cannibals = FIGURE_BIT(counts[CANNIBALS]) - 1;
    parsed->state = (FIGURE_BIT(counts[MISSIONARIES]) - 1) |
                    cannibals << parsed->setup.value[SETUP_MISSIONARIES] |
                    (counts[BOAT] == 1 ? BOAT_BIT : 0);
    return TRUE;
}
