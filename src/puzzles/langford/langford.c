#include "puzzles/langford/langford.h"

#include "puzzle/text/text-parts.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/langford/rules.h"

#include <glib/gi18n.h>

#define USUAL_PAIRS 7

static const Setting all_of_7[] = {{"find", "all"}, {"mirrors", "drop"}, {0}};
static const Setting size_4[] = {{"size", "4"}, {0}};
static const Setting size_5[] = {{"size", "5"}, {0}};
static const Setting count_of_12[] = {{"size", "12"}, {"find", "count"}, {0}};
static const Setting size_32[] = {{"size", "32"}, {0}};

static const Example examples[] = {
    {N_("Classroom 7 Pairs"), NULL, NULL, NULL},
    {N_("Classroom 7 Pairs, All up to Reversal"), NULL, all_of_7, "backtrack"},
    {N_("4 Pairs, Step by Step"), NULL, size_4, "backtrack"},
    {N_("4 Pairs, Without Pruning"), NULL, size_4, "generate-and-test"},
    {N_("Finish a Row of 8 Pairs"), "8 0 0 0 0 0 0 0 0 8 0 0 0 0 0 0", NULL, NULL},
    {N_("5 Pairs: Why Not?"), NULL, size_5, NULL},
    {N_("Count 12 Pairs"), NULL, count_of_12, NULL},
    {N_("32 Pairs"), NULL, size_32, NULL},
    {0},
};

static char *get_size(const Position *position)
{
    return g_strdup_printf("%u", langford_pairs(position));
}

/* Pairs that still fit in the row are kept. */
static Position *set_size(const Position *position, const char *value, GError **error)
{
    CardRow card_row = langford_card_row(position);
    if (!option_read(langford_puzzle.options, value, &card_row.pairs, error))
        return NULL;
    for (guint card = 1; card <= card_row.pairs; card++)
        if (MAX(card_row.of[card].left, card_row.of[card].right) > 2 * card_row.pairs)
            card_row.of[card] = (Pair){0};
    return langford_position_new(&card_row);
}

static const PuzzleOption options[] = {
    {
        .id = "size",
        .title = N_("Pairs of cards"),
        .help = N_("How many pairs, from 1 to 32"),
        NUMBER_OPTION(1, MOST_PAIRS),
        .get = get_size,
        .set = set_size,
        .is_left_out = option_is_in_text,
    },
    {0},
};

static Position *create(const char *text, const Setting *settings, GError **error)
{
    static const TextLabels labels = {
        .labels[TEXT_SIZE] = SIZE_LABEL "|pairs",
        .marks = "x",
        .option_words = "size|triple(t?s)?|skolem|" NUMBER_WORD " pairs",
    };
    g_auto(TextParts) parts = {0};
    guint size = 0;
    if (!option_read_setting(options, settings, &size, error) ||
        !text_parts_read(text, &labels, &parts, error))
        return NULL;

    CardRow card_row = {.pairs = size > 0 ? size : USUAL_PAIRS};
    const char *start = parts.text[TEXT_START];
    if (!(start != NULL
              ? card_row_read(start, &card_row, parts.report, error)
              : text_parts_number(&parts, TEXT_SIZE, 1, MOST_PAIRS, &card_row.pairs, error)) ||
        !text_parts_check_size(&parts, card_row.pairs, error) ||
        !option_check_size(card_row.pairs, size, error))
        return NULL;
    return position_attach_report(langford_position_new(&card_row), parts.report);
}

static char *describe_move(G_GNUC_UNUSED const Position *before, Move move)
{
    Pair pair = langford_move_pair(move);
    if (move & LANGFORD_LIFT)
        return g_strdup_printf(_("Lift the %us"), langford_move_card(move));
    return g_strdup_printf(_("The %us in slots %u and %u"), langford_move_card(move), pair.left,
                           pair.right);
}

static char *format_move(G_GNUC_UNUSED const Position *before, Move move)
{
    return g_strdup_printf("%u@%u", langford_move_card(move), langford_move_pair(move).left);
}

/* FALSE if nothing is wrong with the cards of this number. */
static gboolean find_fault(const CardRow *card_row, guint card, Diagnosis *diagnosis)
{
    Pair pair = card_row->of[card];
    guint shared =
        pair.right != 0 && card_row_card_at(card_row, pair.right) != card ? pair.right : pair.left;

    if (pair.right > 2 * card_row->pairs) {
        diagnosis->fault = _("off the end");
        diagnosis->reason =
            g_strdup_printf(_("The second %u would lie past the end of the row."), card);
    } else if (pair.right != 0 && pair.right != pair.left + card + 1) {
        diagnosis->fault = _("spacing");
        diagnosis->reason =
            g_strdup_printf(_("The slots between the two %us must number %u, not %u."), card, card,
                            pair.right - pair.left - 1);
    } else if (shared != 0 && card_row_card_at(card_row, shared) != card) {
        diagnosis->fault = _("slot taken");
        diagnosis->reason = g_strdup_printf(_("Slot %u would hold both %u and %u."), shared,
                                            card_row_card_at(card_row, shared), card);
    }
    return diagnosis->reason != NULL;
}

static void diagnose(const Position *position, Diagnosis *diagnosis)
{
    CardRow card_row = langford_card_row(position);
    guint odd_pairs = (card_row.pairs + 1) / 2;

    for (guint card = 1; card <= card_row.pairs; card++) {
        if (find_fault(&card_row, card, diagnosis)) {
            diagnosis->verdict = VERDICT_UNSOLVABLE;
            card_row.of[card] = (Pair){0};
            diagnosis_offer(diagnosis, g_strdup_printf(_("Lift the %us"), card),
                            langford_position_new(&card_row));
            return;
        }
    }
    if (odd_pairs % 2 == 0)
        return;
    diagnosis->verdict = VERDICT_UNSOLVABLE;
    diagnosis->reason = g_strdup_printf(
        _("Half of the slots are odd. An even pair takes one odd slot, and an odd pair takes two or none, so the odd pairs must be even in number. Here they number %u (n mod 4 = %u)."),
        odd_pairs, card_row.pairs % 4);
    CardRow next = {.pairs = card_row.pairs / 4 * 4 + 3};
    diagnosis_offer(diagnosis, g_strdup_printf(_("Try %u Pairs"), next.pairs),
                    langford_position_new(&next));
}

static void list_detail_tables(const Position *position, const Move *move, GArray *tables)
{
    CardRow card_row = langford_card_row(position);
    Pair wanted = move != NULL ? langford_move_pair(*move) : (Pair){0};
    GArray *slots = detail_tables_add(tables, _("Each slot’s card"), TRUE);
    GArray *cards = detail_tables_add(tables, _("Pairs laid"), FALSE);

    for (guint slot = 1; slot <= 2 * card_row.pairs; slot++)
        g_array_append_val(slots, ((DetailEntry){(int)slot, card_row_card_at(&card_row, slot),
                                                 slot == wanted.left || slot == wanted.right}));
    for (guint card = 1; card <= card_row.pairs; card++)
        g_array_append_val(cards,
                           ((DetailEntry){(int)card, card_row.of[card].right != 0,
                                          move != NULL && card == langford_move_card(*move)}));
}

static void list_pruning_levels(const Position *position, GArray *levels)
{
    CardRow card_row = langford_card_row(position);
    PruningLevel shuffled = {"any-order", _("The cards in any order"), .count = 1},
                 ordered = {"pair-orders", _("The pairs in any order, each from the first gap"),
                            .count = 1};
    guint cards = 0, pairs = 0;

    for (guint card = 1; card <= card_row.pairs; card++) {
        guint missing = (card_row.of[card].left == 0) + (card_row.of[card].right == 0);
        for (guint copy = 1; copy <= missing; copy++)
            shuffled.count = shuffled.count * ++cards / copy;
        ordered.count *= missing > 0 ? ++pairs : 1;
    }
    g_array_append_vals(levels, ((PruningLevel[]){shuffled, ordered}), 2);
}

static const Strategy *const own_strategies[] = {&langford_bitmask, &langford_godfrey, NULL};

const Puzzle langford_puzzle = {
    .id = "langford",
    .title = N_("Langford Cards"),
    .short_title = N_("Langford"),
    .rules = N_("Lay 1 card between the 1s, 2 between the 2s, and so on."),
    .options = options,
    .examples = examples,
    .lesson = &langford_lesson,
    .create = create,
    .describe_move = describe_move,
    .move_seconds = 0.7,
    .diagnose = diagnose,
    .list_detail_tables = list_detail_tables,
    .notation = {.read = puzzle_read_afresh,
                 .format = langford_format,
                 .format_board = langford_format_board,
                 .format_move = format_move,
                 .legend = N_("The card in each slot, from the left; 0 is an empty slot."),
                 .move_legend = N_("Each number, and the slot of its left card:")},
    .solvers = {.automatic = &strategy_automatic_for_constraints, .own = own_strategies},
    .constraints = {.list_pruning_levels = list_pruning_levels},
};
