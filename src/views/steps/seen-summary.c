#include "views/steps/seen-summary.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "views/node-card.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINE_HEIGHT 1.3 /* This is a multiple of the text size. */
#define MOST_NAMES 60

double seen_summary_height(double text_size, guint lines)
{
    return lines * round(LINE_HEIGHT * text_size);
}

gboolean seen_summary_has_names(const Recording *recording)
{
    return position_puzzle(recording->start)->moves_a_token &&
           recording_repeats(recording) == REPEATS_TABLE;
}

static const char *describe_no_table(const Recording *recording)
{
    switch (recording_repeats(recording)) {
    case REPEATS_PATH:
        return _("No table: a child is checked only against its path");
    case REPEATS_PARENT:
        return _("No table: only a step straight back is dropped");
    default:
        return _("No table: repeated states are kept");
    }
}

/* The name at that index, after a space. */
static char *describe_item(const Recording *recording, const NodeList *seen, guint index)
{
    TreeIndex node = g_array_index(seen->nodes, TreeIndex, index);
    g_autoptr(Position) position = recording_position(recording, node);
    g_autofree char *name = transcript_name(position);
    return g_strconcat(" ", trace_node(recording->trace, node)->backward ? "←" : "", name,
                       index + 1 < seen->count ? "," : "", NULL);
}

/* Adds the names from `next` on that fit the line, and returns the index of the first that is left.
 * The last line ends by counting those. */
static guint fill_line(GString *line, const Recording *recording, const NodeList *seen, guint next,
                       PangoLayout *lettering, double width, gboolean is_last)
{
    for (; next < seen->nodes->len; next++) {
        g_autofree char *item = describe_item(recording, seen, next);
        guint left = seen->count - next - 1;
        g_autofree char *rest = is_last && left > 0 ? omitted_nodes_text(left) : NULL;
        g_autofree char *longer = g_strconcat(line->str, item, " ", rest, NULL);
        if (lettering_width(lettering, longer) > width)
            break;
        g_string_append(line, item);
    }
    if (is_last && next < seen->count) {
        g_autofree char *rest = omitted_nodes_text(seen->count - next);
        g_string_append_printf(line, " %s", rest);
    }
    return next;
}

void seen_summary_draw(cairo_t *cr, const ViewContext *context, const StepsScene *scene, Rect area,
                       double text_size)
{
    const Recording *recording = scene->recording;
    TextStyle style = {text_size, context->palette->text, .alignment = PANGO_ALIGN_LEFT};
    Rect row = {area.x, area.y, area.width, seen_summary_height(text_size, 1)};

    if (recording_repeats(recording) != REPEATS_TABLE) {
        style.colour = context->palette->dim_text;
        view_write(cr, context, describe_no_table(recording), row, style);
        return;
    }
    /* The order in which states were seen would give away that of a queue. */
    gboolean has_names = seen_summary_has_names(recording) && !scene->conceals;
    g_auto(NodeList) seen = closed_list_nodes(recording, scene->cursor, MOST_NAMES);
    g_autofree char *count = report_count(seen.count);
    g_autoptr(GString) line = g_string_new(NULL);

    if (!has_names || seen.count == 0) {
        g_string_printf(line, ngettext("%s state seen", "%s states seen", seen.count), count);
        view_write(cr, context, line->str, row, style);
        return;
    }
    g_autoptr(PangoLayout) lettering = view_lettering(context, text_size, PANGO_WEIGHT_NORMAL);
    guint lines = (guint)round(area.height / row.height);

    /* Translators: their names follow. */
    g_string_printf(line, ngettext("%s state seen:", "%s states seen:", seen.count), count);
    for (guint i = 0, next = 0; i < lines && next < seen.count; i++) {
        next = fill_line(line, recording, &seen, next, lettering, area.width, i + 1 == lines);
        view_write(cr, context, line->str + (line->str[0] == ' '),
                   rect_moved(row, 0, i * row.height), style);
        g_string_truncate(line, 0);
    }
}
