#include "export/board-picture.h"

#include "board/interaction.h"
#include "export/export.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_ASPECT 1.5
#define ARRANGED_ASPECT 2.25 /* The default for a layout, which stretches to fill it. */
#define LEAST_ASPECT 1
#define MOST_ASPECT 3.5
#define MOST_ITEMS_UNZOOMED 64
#define MOST_ENLARGEMENT 6
#define GRAPH_KEYS                                                                                 \
    (1U << MARK_SOLUTION | 1U << MARK_EXPANDED | 1U << MARK_FRONTIER | 1U << MARK_PRUNED |         \
     1U << KEY_CURRENT_NODE)

/* A board that the window would have to zoom in on gets a larger scene instead. */
static Point enlargement(const Board *board, const Scene *scene)
{
    if (board->zoom_area != NULL) {
        ZoomArea zoom_area = board->zoom_area(scene);
        return zoom_area_scale(&zoom_area, log2(MOST_ENLARGEMENT * 2));
    }
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Scene edited = *scene;
    edited.editing = TRUE;
    board->list_items(&edited, items);
    double factor = CLAMP(sqrt((double)items->len / MOST_ITEMS_UNZOOMED), 1, MOST_ENLARGEMENT);
    return (Point){factor, factor};
}

/* `aspect` is 0 for the default. It is rounded, because the height of the window's board varies
 * with the sentence under it. */
static Point scene_size(const Position *position, Point room, double aspect)
{
    gboolean is_given = position->layout != NULL && aspect > 0;
    aspect = is_given                   ? CLAMP(round(aspect * 4) / 4, LEAST_ASPECT, MOST_ASPECT)
             : position->layout != NULL ? ARRANGED_ASPECT
                                        : USUAL_ASPECT;
    double width = floor(MIN(room.x, room.y * aspect));
    return (Point){width, is_given ? floor(width / aspect) : room.y};
}

Scene board_picture_scene(const Board *board, const Position *position, Point room, double aspect)
{
    Point size = scene_size(position, room, aspect);
    Scene scene = {
        .width = size.x,
        .height = size.y,
        .least_text_size = LEAST_TEXT_SIZE,
        .palette = &light_palette,
        .from = position,
        .to = position,
        .origin = position,
        .progress = 1,
        .editing = TRUE,
        .read_only = TRUE,
        .input_state = NO_INPUT,
    };
    if (board->zooms) {
        Point factor = enlargement(board, &scene);
        scene.width = round(scene.width * factor.x);
        scene.height = round(scene.height * factor.y);
    }
    return scene;
}

void board_picture_draw(cairo_t *cr, const Board *board, const Scene *scene)
{
    for (Layer layer = LAYER_STILL; layer <= LAYER_MOVING; layer++) {
        cairo_save(cr);
        board->draw(cr, scene, layer);
        cairo_restore(cr);
    }
}

typedef struct {
    Position *position; /* The snapshot's position or else the start, with its layout. */
    Scene scene;
} Content;

static void clear_content(void *data)
{
    g_clear_pointer(&((Content *)data)->position, position_unref);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    const ExportSource *source = export->source;
    const BoardSnapshot *snapshot = &source->snapshot;
    Content *content = export->content;
    Scene *scene = &content->scene;

    content->position =
        position_arranged(snapshot->position != NULL ? snapshot->position : source->start,
                          monitor->cancellable, &export->remark);
    *scene = board_picture_scene(source->board, content->position, export->room, snapshot->aspect);
    scene->origin = snapshot->origin != NULL ? snapshot->origin : source->start;
    scene->trail = snapshot->trail != NULL ? (const void *)snapshot->trail->data : NULL;
    scene->trail_length = snapshot->trail != NULL ? snapshot->trail->len : 0;
    scene->editing = !snapshot->is_in_play;
    scene->shows_values = snapshot->move_values != NULL;
    scene->move_values = snapshot->move_values;
    scene->look_ahead = snapshot->look_ahead;
    if (source->board->shows_search && export->recording != NULL &&
        recording_has(export->recording, TRAIT_STATE_GRAPH) &&
        (snapshot->has_marks || (export_has_slides(export) && snapshot->position == NULL)))
        export->keys |= GRAPH_KEYS;
    if (export_has_slides(export))
        export->frame = (Point){scene->width, scene->height};
    return TRUE;
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    const ExportSource *source = export->source;
    const Content *content = export->content;
    const Recording *recording = export->recording;
    Scene scene = content->scene;
    gboolean is_step = export_has_slides(export) && source->snapshot.position == NULL;
    gboolean has_marks =
        source->board->shows_search && recording != NULL && (is_step || source->snapshot.has_marks);
    g_autoptr(SearchMarks) marks = has_marks ? export_marks(export, page) : NULL;
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(Position) position = NULL;

    if (export_has_slides(export)) {
        const Step *step = trace_step(recording->trace, export_cursor(export, page));
        if (is_step) {
            scene.from = scene.to = position =
                position_with_state(content->position, trace_state(recording->trace, step->node));
            recording_trail(recording, step->node, trail);
            scene.trail = (const void *)trail->data;
            scene.trail_length = trail->len;
        }
        scene.taking_back = scene.trail_length > 0 && step->kind == STEP_BACKTRACK;
    }
    scene.search_marks = marks;
    board_picture_draw(cr, source->board, &scene);
}

const ExportView export_board = {
    .id = "board",
    .name = N_("Board"),
    .formats = PICTURE_FORMATS,
    .follows_step = TRUE,
    .shares_page = TRUE,
    .takes_illegal = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
