#include "puzzles/river/reader.h"

#include <glib/gi18n.h>

static gboolean place_boat(NameList *list, gboolean at_start, GError **error)
{
    if (list->places_boat && list->boat_at_start != at_start)
        return puzzle_refuse(error, _("The boat cannot be at both banks"));
    list->places_boat = TRUE;
    list->boat_at_start = at_start;
    return TRUE;
}

/* "boat", "boat left", "boat=0" or just "R". */
static gboolean read_boat(const GArray *tokens, guint *next, NameList *list, GError **error)
{
    gboolean at_start = !list->has_far_bank;
    *next += g_array_index(tokens, Token, *next).kind == TOKEN_BOAT;
    const Token *side = *next < tokens->len ? &g_array_index(tokens, Token, *next) : NULL;

    if (side != NULL && (side->kind == TOKEN_SIDE || side->kind == TOKEN_NUMBER)) {
        ++*next;
        if (!token_read_boat(side, &at_start, error))
            return FALSE;
    }
    return place_boat(list, at_start, error);
}

static gboolean add_figure(const GArray *tokens, guint *next, FigureReader read_figure,
                           NameList *list, GError **error)
{
    const Token *name = &g_array_index(tokens, Token, *next);
    guint figure = 0;
    if (!read_figure(tokens, next, &figure, error))
        return FALSE;

    const Token *last = &g_array_index(tokens, Token, *next - 1);
    g_autofree char *written = g_strconcat(name->text, last != name ? last->text : "", NULL);
    if (party_has(list->start | list->far, figure))
        return puzzle_refuse(error, _("“%s” appears twice"), written);
    *(list->has_far_bank ? &list->far : &list->start) |= FIGURE_BIT(figure);
    return TRUE;
}

static gboolean read_next(const GArray *tokens, guint *next, FigureReader read_figure,
                          NameList *list, GError **error)
{
    switch (g_array_index(tokens, Token, *next).kind) {
    case TOKEN_BOAT:
    case TOKEN_SIDE:
        return read_boat(tokens, next, list, error);
    case TOKEN_RIVER:
        if (list->has_far_bank)
            return puzzle_refuse(error, _("Only one | or / may stand between the two banks"));
        list->has_far_bank = TRUE;
        ++*next;
        return TRUE;
    case TOKEN_NOBODY:
        ++*next;
        return TRUE;
    default:
        return add_figure(tokens, next, read_figure, list, error);
    }
}

gboolean name_list_read(const GArray *tokens, FigureReader read_figure, NameList *list,
                        GError **error)
{
    *list = (NameList){0};
    for (guint next = 0; next < tokens->len;)
        if (!read_next(tokens, &next, read_figure, list, error))
            return FALSE;
    return tokens_check_nobody(tokens, error);
}

gboolean name_list_check_complete(const NameList *list, guint figure_count, GError **error)
{
    return !list->has_far_bank || party_size(list->start | list->far) == figure_count ||
           puzzle_refuse(error, _("Someone is on neither bank. Name everyone, or only those on "
                                  "the start bank, with no | or /"));
}
