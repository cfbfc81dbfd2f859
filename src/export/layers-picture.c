/* The chart of the layers with their table. At a step of frontier search, the three layers that it
 * holds are under them. */
#include "export/export.h"
#include "export/layers-table.h"
#include "export/paragraph.h"
#include "paint/text-log.h"
#include "puzzle/wording/report.h"
#include "study/layers/layer-notes.h"
#include "study/recording/commentary.h"
#include "views/layers/chart.h"
#include "views/layers/size-table.h"
#include "views/steps/painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP 16
#define LEAST_CHART_WIDTH 520
#define LEAST_CHART_HEIGHT 220
#define LEAST_WIDTH_SIDE_BY_SIDE 1000
#define HELD_TEXT_SIZE 16

typedef struct {
    LayerCounts *counts;
    Rect chart;
    SizeTable table;
    Point table_corner;
    gboolean shows_held;
    CardGrid held[HELD_LAYERS];
    char *peak_note; /* With no step, it explains the marked layers. It may be NULL. */
    Rect peak_note_area;
} Content;

static void clear_content(void *data)
{
    Content *content = data;
    g_clear_pointer(&content->counts, layer_counts_unref);
    g_clear_pointer(&content->peak_note, g_free);
}

/* The layers lie side by side with a row of states each or, in a narrow room, are only named.
 * Returns their height. */
static double place_held_layers(Content *content, const Export *export, const ViewContext *context,
                                gboolean is_wide)
{
    CardStyle style = card_style_new(context, export->recording, HELD_TEXT_SIZE,
                                     card_style_least_scale(context, export->recording), FALSE);
    double width = is_wide ? (export->room.x - 2 * VIEW_GAP) / HELD_LAYERS : export->room.x;
    guint places = is_wide && width >= 4 * style.cell.x ? 1 : 0;
    double each = card_grid_new(&style, (Point){0, 0}, width, places).area.height;
    double height = is_wide ? each : HELD_LAYERS * each, top = export->room.y - height;

    for (HeldLayer layer = 0; layer < HELD_LAYERS; layer++) {
        Point corner =
            is_wide ? (Point){layer * (width + VIEW_GAP), top} : (Point){0, top + layer * each};
        content->held[layer] = card_grid_new(&style, corner, width, places);
    }
    return height;
}

static TextStyle note_style(void)
{
    return (TextStyle){HELD_TEXT_SIZE, light_palette.text, .bold = TRUE};
}

/* As in the window, the layers are marked where frontier search holds the most. Returns the height
 * of the sentence that says so. */
static double place_peak_note(Content *content, Point room)
{
    cairo_t *cr = measuring_context_new();
    content->peak_note = describe_held_layers(content->counts, content->counts->peak_depth);
    double height = paragraph_draw(cr, content->peak_note, (Rect){0, 0, room.x, 0}, note_style());
    cairo_destroy(cr);
    content->peak_note_area = (Rect){0, room.y - height, room.x, height};
    return height;
}

static void lay_out(Content *content, const Export *export)
{
    Rect room = {0, 0, export->room.x, export->room.y};
    ViewContext context = export_view_context(export, room);
    gboolean is_wide = room.width >= LEAST_WIDTH_SIDE_BY_SIDE;
    const SizeTable *table = &content->table;

    content->shows_held = export_has_slides(export) && recording_holds_layers(export->recording);
    if (content->shows_held)
        room.height -= place_held_layers(content, export, &context, is_wide) + GAP / 2.0;
    else if (is_wide && !export_has_slides(export) && content->counts->reversible)
        room.height -= place_peak_note(content, export->room) + GAP / 2.0;
    content->table =
        size_table_fit(&context, content->counts,
                       is_wide ? (Point){room.width - LEAST_CHART_WIDTH - GAP, room.height}
                               : (Point){room.width, room.height - LEAST_CHART_HEIGHT - GAP / 2.0});
    if (is_wide) {
        content->chart = (Rect){0, 0, room.width - table->size.x - GAP, room.height};
        content->table_corner = (Point){room.width - table->size.x, 0};
    } else {
        content->chart = (Rect){0, 0, room.width, room.height - table->size.y - GAP / 2.0};
        content->table_corner =
            (Point){round((room.width - table->size.x) / 2), room.height - table->size.y};
    }
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, monitor->monitor);
    Content *content = export->content;

    content->counts = layer_counts_make(export->source->start, search);
    if (!content->counts->whole)
        export->remark = describe_layers(content->counts);
    if (!export_is_picture(export)) {
        export->text = layers_table_write(content->counts);
        return TRUE;
    }
    lay_out(content, export);
    export->frame = export->room;
    export->title = export_source_title(export->source);
    export->caption = describe_layers(content->counts);
    if (content->held[LAYER_CURRENT].rows > 0)
        export->keys = 1U << MARK_EXPANDED | 1U << MARK_FRONTIER | 1U << KEY_CURRENT_NODE;
    return TRUE;
}

/* Under another strategy, this is the least depth of the step's state. It may be NO_DEPTH. */
static guint depth_at(const Export *export, Instant cursor)
{
    const LayerCounts *counts = ((const Content *)export->content)->counts;
    const Trace *trace = export->recording->trace;
    if (!recording_holds_layers(export->recording))
        return layer_counts_depth_of(counts, trace_state(trace, trace_step(trace, cursor)->node));
    guint depth = held_layers_depth(export->recording, cursor);
    return depth < counts->layers->len ? depth : NO_DEPTH;
}

/* Under another strategy, the caption says what the marked layers are. */
static char *caption_at(const Export *export, Instant cursor)
{
    const Content *content = export->content;
    g_autofree char *method = commentary_method(export->recording);
    guint depth = depth_at(export, cursor);
    if (content->shows_held || !content->counts->reversible || depth == NO_DEPTH)
        return g_steal_pointer(&method);

    LayerSpan held = layer_counts_held(content->counts, depth);
    g_autofree char *states = report_count(held.states);
    return g_strdup_printf(
        _("%s · States that frontier search would hold here, in layers %u to %u: %s"), method,
        held.first, held.last, states);
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    const Content *content = export->content;
    ViewContext context = export_view_context(export, content->chart);
    Instant cursor = export_has_slides(export) ? export_cursor(export, page) : 0;
    guint depth = cursor > 0 ? depth_at(export, cursor) : NO_DEPTH;

    if (content->peak_note != NULL) {
        depth = content->counts->peak_depth;
        paragraph_draw(cr, content->peak_note, content->peak_note_area, note_style());
    }
    layer_chart_draw(cr, &context, content->counts, depth);
    size_table_draw(cr, &context, &content->table, content->counts, depth, content->table_corner);
    if (content->shows_held)
        steps_draw_layers(cr, &context, content->held,
                          &(StepsScene){export->recording, cursor,
                                        trace_step(export->recording->trace, cursor)->node,
                                        export->source->conceals_values});
}

const ExportView export_layers = {
    .id = "layers",
    .name = N_("Layers"),
    .needs = TRAIT_STATE_GRAPH,
    .formats = PICTURE_FORMATS | 1 << FORMAT_CSV,
    .follows_step = TRUE,
    .shares_page = TRUE,
    .prepare = prepare,
    .draw = draw,
    .caption_at = caption_at,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
