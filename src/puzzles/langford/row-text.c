#include "puzzle/text/number-row.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/langford/rules.h"

#include <glib/gi18n.h>

static gboolean lay_card(CardRow *card_row, guint card, guint slot, GError **error)
{
    if (card > card_row->pairs)
        return puzzle_refuse(error,
                             _("Slot %u holds a %u, but %u slots take only the cards 1 to %u"),
                             slot, card, 2 * card_row->pairs, card_row->pairs);
    Pair *pair = &card_row->of[card];
    if (pair->right != 0)
        return puzzle_refuse(error, _("Slot %u holds a third %u; there are two of each card"), slot,
                             card);
    *(pair->left == 0 ? &pair->left : &pair->right) = (guint8)slot;
    return TRUE;
}

gboolean card_row_read(const char *text, CardRow *card_row, ReadReport *report, GError **error)
{
    g_autofree char *body = text_body(text, "x", report, error);
    NumberRow row;
    if (body == NULL || !number_row_read(body, 2, &row, error))
        return FALSE;
    if (row.length % 2 != 0)
        return puzzle_refuse(
            error,
            _("A row has an even number of slots, not %u; give each slot’s card, with 0 for none"),
            row.length);

    *card_row = (CardRow){.pairs = row.length / 2};
    for (guint slot = 1; slot <= row.length; slot++)
        if (row.numbers[slot - 1] != 0 && !lay_card(card_row, row.numbers[slot - 1], slot, error))
            return FALSE;
    return TRUE;
}

char *langford_format(const Position *position)
{
    CardRow card_row = langford_card_row(position);
    GString *text = g_string_new(NULL);
    guint end = 2 * card_row.pairs;
    for (guint card = 1; card <= card_row.pairs; card++)
        end = MAX(end, card_row.of[card].right);

    for (guint slot = 1; slot <= end; slot++) {
        guint least = card_row_card_at(&card_row, slot);
        g_string_append_printf(text, "%s%u", slot > 1 ? " " : "", least);
        for (guint card = least + 1; card <= card_row.pairs; card++)
            if (card_row.of[card].left == slot || card_row.of[card].right == slot)
                g_string_append_printf(text, "+%u", card);
    }
    return g_string_free(text, FALSE);
}

char *langford_format_board(const Position *position)
{
    CardRow card_row = langford_card_row(position);
    GString *text = g_string_new(NULL);
    int width = card_row.pairs < 10 ? 2 : 3;

    for (guint card = card_row.pairs; card >= 1; card--) {
        Pair pair = card_row.of[card];
        g_autofree char *span = g_strnfill(MAX(0, (pair.right - pair.left) * width - 1), '-');
        if (pair.right != 0)
            g_string_append_printf(text, "%*s%s+\n", pair.left * width - 1, "+", span);
    }
    for (guint slot = 1; slot <= 2 * card_row.pairs; slot++) {
        guint card = card_row_card_at(&card_row, slot);
        g_autofree char *face = card != 0 ? g_strdup_printf("%u", card) : g_strdup("_");
        g_string_append_printf(text, "%*s%c", width - 1, face,
                               slot < 2 * card_row.pairs ? ' ' : '\n');
    }
    return g_string_free(text, FALSE);
}
