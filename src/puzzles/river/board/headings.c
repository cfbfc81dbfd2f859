#include "puzzles/river/board/headings.h"

#include "puzzles/river/rules.h"

#include <glib/gi18n.h>

#define SMALLEST_TEXT 10

/* Writes `start` at the left of the line, and `far` at the right if there is room for both. */
static void draw_line(cairo_t *cr, PangoLayout *lettering, Rect line, const char *start,
                      const char *far, Colour colour)
{
    double middle = rect_centre(line).y;
    double far_width = lettering_width(lettering, far);
    double start_width = lettering_fit(lettering, start, line.width, SMALLEST_TEXT);

    draw_lettering(cr, lettering, line.x, middle, colour);
    if (start_width + line.height + far_width <= line.width)
        draw_lettering(cr, lettering, line.x + line.width - lettering_width(lettering, far), middle,
                       colour);
}

/* Adds the state as a lecture writes it, "(3,3,1)". */
static char *name_with_state(const Position *position)
{
    g_autofree char *state = position_format_state(position);
    return g_strdup_printf("%s (%s)", _("Start bank"), state);
}

/* Says what each number of that state counts. */
static char *explain_state(const RiverRules *rules, Party state)
{
    guint first = party_size(state & rules->kinds[0]), second = party_size(state & rules->kinds[1]);
    guint third = boat_is_at_start(state) ? 1 : 0;
    g_autofree char *missionaries =
        g_strdup_printf(ngettext("%u missionary", "%u missionaries", first), first);
    g_autofree char *cannibals =
        g_strdup_printf(ngettext("%u cannibal", "%u cannibals", second), second);
    g_autofree char *boats = g_strdup_printf(ngettext("%u boat", "%u boats", third), third);
    return g_strjoin(C_("spoken list", ", "), missionaries, cannibals, boats, NULL);
}

static const char *who_rows(const RiverRules *rules)
{
    if (rules->set->boat_stays_with_rower)
        return _("Only the farmer rows");
    return rules->rowers == rules->everyone ? _("Anyone rows") : _("Only men row");
}

void headings_draw(cairo_t *cr, const Scene *scene, const Position *shown, Rect area)
{
    const RiverRules *rules = river_rules(shown);
    const Palette *palette = scene->palette;
    gboolean is_counted = rules->figures[0].role == ROLE_MISSIONARY;
    g_autofree char *name = is_counted ? name_with_state(shown) : g_strdup(_("Start bank"));
    g_autofree char *note =
        is_counted ? explain_state(rules, river_state(shown)) : g_strdup(who_rows(rules));
    Rect upper = {area.x, area.y, area.width, area.height * 0.56};
    Rect lower = {area.x, area.y + upper.height, area.width, area.height - upper.height};
    g_autoptr(PangoLayout) names =
        lettering_new(cr, scene->font_family, upper.height * 0.75, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) notes =
        lettering_new(cr, scene->font_family, lower.height * 0.8, PANGO_WEIGHT_NORMAL);

    draw_line(cr, names, upper, name, _("Far bank"), palette->text);
    draw_line(cr, notes, lower, note, _("Goal: everyone here"),
              colour_faded(palette->text, palette->high_contrast ? 1 : 0.8));
}
