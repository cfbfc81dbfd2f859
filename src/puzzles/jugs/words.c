#include "puzzles/jugs/words.h"

#include <glib/gi18n.h>

char *jugs_describe_move(const Position *before, Move move)
{
    Jugs jugs = jugs_of(before);
    guint source = jugs_move_source(move), target = jugs_move_target(move);
    if (source == TAP_OR_DRAIN)
        return g_strdup_printf(_("Fill jug %c"), jug_letter(target));
    if (target == TAP_OR_DRAIN)
        return g_strdup_printf(_("Empty jug %c"), jug_letter(source));
    return g_strdup_printf(_("Pour %u L from %c into %c"), jugs_flow(&jugs, move),
                           jug_letter(source), jug_letter(target));
}

char *jugs_describe_goal(const Jugs *jugs)
{
    if (jugs->goal.anywhere != ANY_AMOUNT)
        return g_strdup_printf(_("Goal: %u L in any jug"), jugs->goal.anywhere);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint jug = 0; jug < jugs->count; jug++) {
        if (jugs->goal.each.in[jug] == ANY_AMOUNT)
            continue;
        if (list->len > 0)
            g_string_append(list, C_("spoken list", ", "));
        g_string_append_printf(list, _("%u L in jug %c"), jugs->goal.each.in[jug], jug_letter(jug));
    }
    return g_strdup_printf(_("Goal: %s"), list->str);
}

char *jugs_describe_terms(const Position *position)
{
    Jugs jugs = jugs_of(position);
    g_autofree char *goal = jugs_describe_goal(&jugs);
    g_autoptr(GString) sizes = g_string_new(NULL);
    for (guint jug = 0; jug < jugs.count; jug++)
        g_string_append_printf(sizes, "%s%u L", jug > 0 ? C_("spoken list", ", ") : "",
                               jugs.capacities.in[jug]);
    return g_strjoin(" · ", sizes->str, goal, jugs.has_tap ? NULL : _("Pouring only"), NULL);
}

char *jugs_explain_refusal(const Jugs *jugs, Move move)
{
    guint source = jugs_move_source(move), target = jugs_move_target(move);
    if (!jugs->has_tap && (source == TAP_OR_DRAIN || target == TAP_OR_DRAIN))
        return g_strdup(_("There is no tap or drain; water can only go into another jug"));
    if (source != TAP_OR_DRAIN && jugs->water.in[source] == 0)
        return g_strdup_printf(_("Jug %c has no water to pour"), jug_letter(source));
    return g_strdup_printf(_("Jug %c is already full"), jug_letter(target));
}
