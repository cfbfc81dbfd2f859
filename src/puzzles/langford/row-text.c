#include "puzzle/text/number-row.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/langford/rules.h"

#include <glib/gi18n.h>

static gboolean lay_card(Spread *spread, guint card, guint slot, GError **error)
{
    if (card > spread->pairs)
        return puzzle_refuse(error,
                             _("Slot %u holds a %u, but %u slots take only the cards 1 to %u"),
                             slot, card, 2 * spread->pairs, spread->pairs);
    Pair *pair = &spread->of[card];
    if (pair->right != 0)
        return puzzle_refuse(error, _("Slot %u holds a third %u; there are two of each card"), slot,
                             card);
    *(pair->left == 0 ? &pair->left : &pair->right) = (guint8)slot;
    return TRUE;
}

gboolean spread_read(const char *text, Spread *spread, GError **error)
{
    g_autofree char *body = text_body(text, "x", error);
    NumberRow row;
    if (body == NULL || !number_row_read(body, &row, error))
        return FALSE;
    if (row.length % 2 != 0)
        return puzzle_refuse(
            error,
            _("A row has an even number of slots, not %u; give each slot’s card, with 0 for none"),
            row.length);

    *spread = (Spread){.pairs = row.length / 2};
    for (guint slot = 1; slot <= row.length; slot++)
        if (row.numbers[slot - 1] != 0 && !lay_card(spread, row.numbers[slot - 1], slot, error))
            return FALSE;
    return TRUE;
}

char *langford_format(const Position *position)
{
    Spread spread = langford_spread(position);
    GString *text = g_string_new(NULL);
    guint end = 2 * spread.pairs;
    for (guint card = 1; card <= spread.pairs; card++)
        end = MAX(end, spread.of[card].right);

    for (guint slot = 1; slot <= end; slot++) {
        guint least = spread_card_at(&spread, slot);
        g_string_append_printf(text, "%s%u", slot > 1 ? " " : "", least);
        for (guint card = least + 1; card <= spread.pairs; card++)
            if (spread.of[card].left == slot || spread.of[card].right == slot)
                g_string_append_printf(text, "+%u", card);
    }
    return g_string_free(text, FALSE);
}

char *langford_format_board(const Position *position)
{
    Spread spread = langford_spread(position);
    GString *text = g_string_new(NULL);
    int width = spread.pairs < 10 ? 2 : 3;

    for (guint card = spread.pairs; card >= 1; card--) {
        Pair pair = spread.of[card];
        g_autofree char *span = g_strnfill(MAX(0, (pair.right - pair.left) * width - 1), '-');
        if (pair.right != 0)
            g_string_append_printf(text, "%*s%s+\n", pair.left * width - 1, "+", span);
    }
    for (guint slot = 1; slot <= 2 * spread.pairs; slot++) {
        guint card = spread_card_at(&spread, slot);
        g_autofree char *face = card != 0 ? g_strdup_printf("%u", card) : g_strdup("_");
        g_string_append_printf(text, "%*s%c", width - 1, face,
                               slot < 2 * spread.pairs ? ' ' : '\n');
    }
    return g_string_free(text, FALSE);
}
