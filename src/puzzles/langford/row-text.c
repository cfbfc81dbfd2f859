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

static void append_repeated(GString *text, char character, int times)
{
    for (; times > 0; times--)
        g_string_append_c(text, character);
}

char *langford_format(const Position *position)
{
    CardRow card_row = langford_card_row(position);
    GString *text = g_string_new(NULL);
    guint64 cards_at[G_MAXUINT8 + 1] = {0}; /* By slot, with a bit for each card. */
    guint end = 2 * card_row.pairs;
    for (guint card = 1; card <= card_row.pairs; card++) {
        cards_at[card_row.of[card].left] |= (guint64)1 << card;
        cards_at[card_row.of[card].right] |= (guint64)1 << card;
        end = MAX(end, card_row.of[card].right);
    }

    for (guint slot = 1; slot <= end; slot++) {
        if (slot > 1)
            g_string_append_c(text, ' ');
        if (cards_at[slot] == 0)
            g_string_append_c(text, '0');
        for (guint64 cards = cards_at[slot]; cards != 0; cards &= cards - 1) {
            if (cards != cards_at[slot])
                g_string_append_c(text, '+');
            number_row_append_number(text, __builtin_ctzll(cards));
        }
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
        if (pair.right == 0)
            continue;
        append_repeated(text, ' ', pair.left * width - 2);
        g_string_append_c(text, '+');
        append_repeated(text, '-', (pair.right - pair.left) * width - 1);
        g_string_append(text, "+\n");
    }
    for (guint slot = 1; slot <= 2 * card_row.pairs; slot++) {
        guint card = card_row_card_at(&card_row, slot);
        append_repeated(text, ' ', card < 10 ? width - 2 : 0);
        if (card != 0)
            number_row_append_number(text, card);
        else
            g_string_append_c(text, '_');
        g_string_append_c(text, slot < 2 * card_row.pairs ? ' ' : '\n');
    }
    return g_string_free(text, FALSE);
}
