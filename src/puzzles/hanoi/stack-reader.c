#include "puzzle/text/text-scan.h"
#include "puzzles/hanoi/reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define BARS "/|"
#define QUOTED_DIGITS 12

/* The text of one peg's disks. */
typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    Span spans[MAX_PEGS];
    guint count;
} Stacks;

/* NULL at the end of the span. */
static const char *next_digit(const char *at, Span span)
{
    while (at < span.end && !g_ascii_isdigit(*at))
        at++;
    return at < span.end ? at : NULL;
}

static Span span_until(const char *start, const char *stops)
{
    return (Span){start, start + strcspn(start, stops)};
}

static void add_stack(Stacks *stacks, Span span)
{
    if (stacks->count < MAX_PEGS)
        stacks->spans[stacks->count] = span;
    stacks->count++;
}

static gboolean split_at_labels(const char *text, Stacks *stacks, GError **error)
{
    Span span = span_until(text, PEG_LETTERS);
    gboolean labelled = next_digit(text, span) == NULL;
    while (labelled && *span.end != '\0') {
        guint peg = g_ascii_toupper(*span.end) - 'A';
        span = span_until(span.end + 1, PEG_LETTERS);
        labelled = span.end > span.start && stacks->spans[peg].start == NULL;
        stacks->spans[peg] = span;
        stacks->count = MAX(stacks->count, MAX(MIN_PEGS, peg + 1));
    }
    return labelled || puzzle_refuse(error, _("Letters and numbers are mixed; write either AAB, or "
                                              "each peg once as in A: 2 1 B: 3"));
}

static void split_at_bars(const char *text, Stacks *stacks)
{
    for (Span span = span_until(text, BARS);; span = span_until(span.end + 1, BARS)) {
        add_stack(stacks, span);
        if (*span.end == '\0')
            return;
    }
}

static gboolean split(const char *text, Stacks *stacks, ParsedTowers *parsed, GError **error)
{
    parsed->pegs_fixed = strpbrk(text, PEG_LETTERS) == NULL;
    if (!parsed->pegs_fixed)
        return split_at_labels(text, stacks, error);
    if (strpbrk(text, BARS) == NULL)
        return puzzle_refuse(error, _("Numbers alone could mean pegs or disks; write letters as in "
                                      "AAB, or stacks as in [[2,1],[3],[]]"));
    split_at_bars(text, stacks);
    return (stacks->count >= MIN_PEGS && stacks->count <= MAX_PEGS) ||
           puzzle_refuse(error, _("There are %u stacks here; list 3 or 4, the empty ones too"),
                         stacks->count);
}

/* "321" means three disks if no stack has separators and there are fewer than ten digits. */
static gboolean digits_are_disks(const Stacks *stacks)
{
    gsize digits = 0;
    for (guint peg = 0; peg < stacks->count; peg++) {
        const char *first = next_digit(stacks->spans[peg].start, stacks->spans[peg]);
        if (first == NULL)
            continue;
        digits += strspn(first, DIGITS);
        if (next_digit(first + strspn(first, DIGITS), stacks->spans[peg]) != NULL)
            return FALSE;
    }
    return digits < 10;
}

typedef struct {
    ParsedTowers *parsed;
    gboolean single_digits;
    gboolean seen[MAX_DISKS];
    /* Stacks may run from the bottom or from the top, but all the same way. */
    gboolean falls;
    guint risen[2]; /* The first two neighbouring disks whose second is the larger. */
} StackReader;

static gboolean read_stack(StackReader *reader, Span span, guint peg, GError **error)
{
    guint previous = 0, number = 1;
    for (const char *at = span.start; (at = next_digit(at, span)) != NULL; previous = number) {
        gsize length = reader->single_digits ? 1 : strspn(at, DIGITS);
        g_autofree char *digits = g_strndup(at, MIN(length, QUOTED_DIGITS));
        if (!text_read_whole(digits, 1, MAX_DISKS, &number))
            return puzzle_refuse(error, _("There is no disk %s; disks go from 1 to 12"), digits);
        if (reader->seen[number - 1])
            return puzzle_refuse(error, _("Disk %u is listed twice"), number);
        reader->seen[number - 1] = TRUE;
        reader->parsed->towers = towers_with(reader->parsed->towers, number - 1, peg);
        reader->parsed->disks = MAX(reader->parsed->disks, number);
        reader->falls |= number < previous;
        if (previous != 0 && number > previous && reader->risen[0] == 0)
            memcpy(reader->risen, (guint[]){previous, number}, sizeof reader->risen);
        at += length;
    }
    return TRUE;
}

static gboolean check_stacks(const StackReader *reader, GError **error)
{
    for (guint disk = 0; disk < reader->parsed->disks; disk++)
        if (!reader->seen[disk])
            return puzzle_refuse(error, _("Disk %u is missing"), disk + 1);
    if (reader->falls && reader->risen[0] != 0)
        return puzzle_refuse(error, _("Disk %u cannot lie on disk %u, which is smaller"),
                             reader->risen[1], reader->risen[0]);
    return TRUE;
}

gboolean stacks_read(const char *text, ParsedTowers *parsed, GError **error)
{
    Stacks stacks = {0};
    g_autofree char *odd = text_capture("(?<![0-9A-Da-d])-[0-9]+|[0-9]+\\.[0-9]+", text, 0);
    if (odd != NULL)
        return puzzle_refuse(error, _("There is no disk %s; disks go from 1 to 12"),
                             refusal_excerpt(odd).text);
    if (!split(text, &stacks, parsed, error))
        return FALSE;

    StackReader reader = {parsed, .single_digits = digits_are_disks(&stacks)};
    parsed->pegs = stacks.count;
    for (guint peg = 0; peg < stacks.count; peg++)
        if (!read_stack(&reader, stacks.spans[peg], peg, error))
            return FALSE;
    return check_stacks(&reader, error);
}
