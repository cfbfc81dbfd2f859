#include "board/piece-style.h"

#include <glib/gi18n.h>

const char *const piece_style_ids[PIECE_STYLES] = {"kanji", "letters"};

static int chosen = PIECE_STYLES;

static PieceStyle find_style(const char *id)
{
    PieceStyle style = 0;
    while (style < PIECE_STYLES && g_strcmp0(id, piece_style_ids[style]) != 0)
        style++;
    return style;
}

PieceStyle piece_style(void)
{
    PieceStyle style = (PieceStyle)g_atomic_int_get(&chosen);
    if (style != PIECE_STYLES)
        return style;
    /* Translators: do not translate this. Write "kanji" if your readers can read shogi pieces, or
     * else "letters". */
    return find_style(C_("default piece style", "letters")) == PIECES_KANJI ? PIECES_KANJI
                                                                            : PIECES_LETTERS;
}

gboolean piece_style_choose(const char *id)
{
    PieceStyle style = find_style(id);
    g_atomic_int_set(&chosen, (int)style);
    return style != PIECE_STYLES;
}
