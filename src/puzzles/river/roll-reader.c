#include "puzzles/river/readers.h"

#include <glib/gi18n.h>

static gboolean place_boat(Roll *roll, gboolean at_start, GError **error)
{
    if (roll->places_boat && roll->boat_at_start != at_start)
        return puzzle_refuse(error, _("The boat cannot be at both banks"));
    roll->places_boat = TRUE;
    roll->boat_at_start = at_start;
    return TRUE;
}

/* "boat", "boat left", "boat=0" or just "R". */
static gboolean read_boat(const GArray *tokens, guint *next, Roll *roll, GError **error)
{
    gboolean at_start = !roll->has_far_bank;
    *next += g_array_index(tokens, Token, *next).kind == TOKEN_BOAT;
    const Token *side = *next < tokens->len ? &g_array_index(tokens, Token, *next) : NULL;

    if (side != NULL && (side->kind == TOKEN_SIDE || side->kind == TOKEN_NUMBER)) {
        ++*next;
        if (!token_read_boat(side, &at_start, error))
            return FALSE;
    }
    return place_boat(roll, at_start, error);
}

static gboolean add_figure(const GArray *tokens, guint *next, FigureReader read_figure, Roll *roll,
                           GError **error)
{
    const Token *name = &g_array_index(tokens, Token, *next);
    guint figure = 0;
    if (!read_figure(tokens, next, &figure, error))
        return FALSE;

    const Token *last = &g_array_index(tokens, Token, *next - 1);
    g_autofree char *written = g_strconcat(name->text, last != name ? last->text : "", NULL);
    if (party_has(roll->start | roll->far, figure))
        return puzzle_refuse(error, _("“%s” appears twice"), written);
    *(roll->has_far_bank ? &roll->far : &roll->start) |= FIGURE_BIT(figure);
    return TRUE;
}

static gboolean read_next(const GArray *tokens, guint *next, FigureReader read_figure, Roll *roll,
                          GError **error)
{
    switch (g_array_index(tokens, Token, *next).kind) {
    case TOKEN_BOAT:
    case TOKEN_SIDE:
        return read_boat(tokens, next, roll, error);
    case TOKEN_RIVER:
        if (roll->has_far_bank)
            return puzzle_refuse(error, _("Only one | or / may stand between the two banks"));
        roll->has_far_bank = TRUE;
        ++*next;
        return TRUE;
    case TOKEN_NOBODY:
        ++*next;
        return TRUE;
    default:
        return add_figure(tokens, next, read_figure, roll, error);
    }
}

gboolean roll_read(const GArray *tokens, FigureReader read_figure, Roll *roll, GError **error)
{
    *roll = (Roll){0};
    for (guint next = 0; next < tokens->len;)
        if (!read_next(tokens, &next, read_figure, roll, error))
            return FALSE;
    return TRUE;
}

gboolean roll_check_complete(const Roll *roll, guint figure_count, GError **error)
{
    return !roll->has_far_bank || party_size(roll->start | roll->far) == figure_count ||
           puzzle_refuse(error, _("Someone is on neither bank. Name everyone, or only those on "
                                  "the start bank, with no | or /"));
}
