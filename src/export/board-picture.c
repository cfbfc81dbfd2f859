#include "export/board-picture.h"

#include "board/interaction.h"
#include "export/slide.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>
#include <math.h>

#define SCENE_WIDTH 840
#define SCENE_HEIGHT 560
#define ARRANGED_ASPECT 2.0 /* The default for a layout, which stretches to fill it. */
#define LEAST_ASPECT 1
#define MOST_ASPECT 3.5
#define MOST_ITEMS_UNZOOMED 64
#define MOST_ENLARGEMENT 6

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
static double scene_width(const Position *position, double aspect)
{
    if (position->layout == NULL)
        return SCENE_WIDTH;
    return SCENE_HEIGHT *
           (aspect > 0 ? CLAMP(round(aspect * 4) / 4, LEAST_ASPECT, MOST_ASPECT) : ARRANGED_ASPECT);
}

Scene board_picture_scene(const Board *board, const Position *position, double aspect)
{
    Scene scene = {
        .width = scene_width(position, aspect),
        .height = SCENE_HEIGHT,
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
    Scene scene;
    Position *position;
    GArray *trail;
    SearchMarks *search_marks;
} Content;

static void clear_content(void *data)
{
    Content *content = data;
    g_clear_pointer(&content->position, position_unref);
    g_clear_pointer(&content->trail, g_array_unref);
    g_clear_pointer(&content->search_marks, search_marks_unref);
}

static void make_slide(Export *export, const Recording *recording)
{
    Scene *scene = &((Content *)export->content)->scene;
    const Step *step =
        trace_step(recording->trace, export_source_cursor(export->source, recording));
    g_autofree char *method = commentary_method(recording);

    scene->taking_back = scene->trail_length > 0 && step->kind == STEP_BACKTRACK;
    slide_fill_in(export, recording, method, (Point){scene->width, scene->height});
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    const ExportSource *source = export->source;
    const BoardSnapshot *snapshot = &source->snapshot;
    Content *content = export->content;
    gboolean is_slide = source->step > 0 && !snapshot->is_off_step;
    gboolean is_step = is_slide && snapshot->position == NULL;
    gboolean has_marks = source->board->shows_search && (is_step || snapshot->has_marks);
    g_autoptr(Recording) recording =
        is_slide || has_marks ? export_source_record(source, monitor->monitor) : NULL;
    g_autoptr(Position) shown =
        position_ref(snapshot->position != NULL ? snapshot->position : source->start);

    if (is_step) {
        TreeIndex node =
            trace_step(recording->trace, export_source_cursor(source, recording))->node;
        position_unref(shown);
        shown = recording_position(recording, node);
        content->trail = g_array_new(FALSE, FALSE, sizeof(Move));
        recording_trail(recording, node, content->trail);
    }
    if (has_marks)
        content->search_marks =
            (source->conceals_values ? search_marks_new_for_practice : search_marks_new)(
                recording->trace, export_source_cursor(source, recording));
    content->position = position_arranged(shown, monitor->cancellable, &export->remark);

    const GArray *trail = is_step ? content->trail : snapshot->trail;
    Scene *scene = &content->scene;
    *scene = board_picture_scene(source->board, content->position, snapshot->aspect);
    scene->origin = snapshot->origin != NULL ? snapshot->origin : source->start;
    scene->trail = trail != NULL ? (const void *)trail->data : NULL;
    scene->trail_length = trail != NULL ? trail->len : 0;
    scene->editing = !snapshot->is_in_play;
    scene->search_marks = content->search_marks;
    scene->shows_values = snapshot->move_values != NULL;
    scene->move_values = snapshot->move_values;
    scene->look_ahead = snapshot->look_ahead;
    if (is_slide)
        make_slide(export, recording);
    return TRUE;
}

static void draw(cairo_t *cr, const Export *export, G_GNUC_UNUSED guint page)
{
    const Content *content = export->content;
    board_picture_draw(cr, export->source->board, &content->scene);
}

const ExportView export_board = {
    .id = "board",
    .name = N_("Board"),
    .formats = PICTURE_FORMATS,
    .follows_step = TRUE,
    .takes_illegal = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
