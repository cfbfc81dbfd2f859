#include "export/board-picture.h"

#include "board/interaction.h"
#include "export/export.h"
#include "paint/text-log.h"

#include <glib/gi18n.h>
#include <math.h>

#define ARRANGED_ASPECT 2.25 /* The default for a layout, which stretches to fill it. */
#define LEAST_ASPECT 1
#define MOST_ASPECT 3.5
#define MOST_ITEMS_UNZOOMED 64
#define MOST_ENLARGEMENT 6
#define MOST_ENLARGEMENT_ON_SLIDE 2
#define NARROWING_STEP 8
#define LEAST_MAGNIFIED_TEXT 9

/* A board that the window would have to zoom in on gets a larger scene instead. If `most` times the
 * size would still not show its detail, it keeps its size and is drawn without that detail. */
static Point enlargement(const Board *board, const Scene *scene, double most)
{
    if (board->zoom_area != NULL) {
        ZoomArea zoom_area = board->zoom_area(scene);
        Point factor = zoom_area_scale(&zoom_area, INFINITY);
        return MAX(factor.x, factor.y) <= most ? factor : (Point){1, 1};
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
    if (position->layout == NULL)
        return room;
    gboolean is_given = aspect > 0;
    aspect = is_given ? CLAMP(round(aspect * 4) / 4, LEAST_ASPECT, MOST_ASPECT) : ARRANGED_ASPECT;
    double width = floor(MIN(room.x, room.y * aspect));
    return (Point){width, is_given ? floor(width / aspect) : room.y};
}

static Scene scene_in_room(const Position *position, Point room, double aspect)
{
    Point size = scene_size(position, room, aspect);
    return (Scene){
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
}

/* The size of the rectangle round all of the board's items. */
static Point span_of_items(const Board *board, const Scene *scene)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    if (board->item != NULL) {
        items_add(items, board->item(scene, 0).area, FALSE);
        items_add(items, board->item(scene, (ItemId)board->count_items(scene) - 1).area, FALSE);
    } else {
        board->list_items(scene, items);
    }
    Rect span = items_area(items, 0);
    for (ItemId item = 1; (guint)item < items->len; item++)
        span = rect_around(span, items_area(items, item));
    return (Point){span.width, span.height};
}

/* Takes away the width that the board does not use, so that a view beside it can have it. */
static void narrow(const Board *board, Scene *scene)
{
    Point whole = span_of_items(board, scene);
    for (Scene narrower = *scene; narrower.width > whole.x; scene->width = narrower.width) {
        narrower.width -= NARROWING_STEP;
        Point span = span_of_items(board, &narrower);
        if (fabs(span.x - whole.x) > 1 || fabs(span.y - whole.y) > 1)
            return;
    }
}

static void fit_to_board(const Board *board, Scene *scene, double most_enlargement)
{
    /* A grid has no names to make room for, and a larger scene would only shrink its text. */
    Point factor = board->shows_search && !board->puzzle->is_on_grid
                       ? enlargement(board, scene, most_enlargement)
                       : (Point){1, 1};
    scene->width = round(scene->width * factor.x);
    scene->height = round(scene->height * factor.y);
    if (scene->to->layout == NULL && factor.x == 1)
        narrow(board, scene);
}

Scene board_picture_scene(const Board *board, const Position *position, Point room, double aspect)
{
    Scene scene = scene_in_room(position, room, aspect);
    fit_to_board(board, &scene, MOST_ENLARGEMENT * 2);
    return scene;
}

/* An exercise shows only the position, in colours that stay distinct when printed in grey. */
static Scene neutral_scene(Scene scene)
{
    scene.palette = &strong_light_palette;
    scene.search_marks = NULL;
    scene.flood = (FloodMoment){0};
    scene.solution = NULL;
    scene.trail_length = 0;
    scene.shows_values = FALSE;
    scene.move_values = NULL;
    scene.hint = NULL;
    return scene;
}

void board_picture_draw(cairo_t *cr, const Board *board, const Scene *scene)
{
    Scene drawn = scene->is_neutral ? neutral_scene(*scene) : *scene;
    for (Layer layer = LAYER_STILL; layer <= LAYER_MOVING; layer++) {
        cairo_save(cr);
        board->draw(cr, &drawn, layer);
        cairo_restore(cr);
    }
}

typedef struct {
    Position *position; /* The snapshot's position or else the start, with its layout. */
    Scene scene;
    double magnification; /* The scene is drawn this many times its size. */
} Content;

static void clear_content(void *data)
{
    g_clear_pointer(&((Content *)data)->position, position_unref);
}

static gboolean shows_steps(const Export *export)
{
    return export_has_slides(export) && export->source->snapshot.position == NULL;
}

static gboolean has_marks(const Export *export)
{
    const ExportSource *source = export->source;
    return source->board->shows_search && export->recording != NULL &&
           export->whole_flood == NULL && (shows_steps(export) || source->snapshot.has_marks);
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    const ExportSource *source = export->source;
    const Content *content = export->content;
    const Recording *recording = export->recording;
    Scene scene = content->scene;
    gboolean is_step = shows_steps(export);
    g_autoptr(SearchMarks) marks = has_marks(export) ? export_marks(export, page) : NULL;
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(Position) position = NULL;

    if (export->whole_flood != NULL) {
        const Answer *outcome = export->outcome;
        if (answer_is_solved(outcome)) {
            scene.from = scene.to = answer_position(outcome, answer_length(outcome));
            scene.solution = outcome->result.moves;
            scene.trail = (const void *)scene.solution->data;
            scene.trail_length = scene.solution->len;
        }
    } else if (export_has_slides(export)) {
        const Step *step = trace_step(recording->trace, export_cursor(export, page));
        if (is_step) {
            position =
                position_with_state(content->position, trace_state(recording->trace, step->node));
            scene.from = scene.to = position;
            recording_trail(recording, step->node, trail);
            scene.trail = (const void *)trail->data;
            scene.trail_length = trail->len;
            if (step->kind == STEP_GOAL && recording->result.status == SEARCH_SOLVED)
                scene.solution = recording->result.moves;
        }
        scene.taking_back = scene.trail_length > 0 && step->kind == STEP_BACKTRACK;
    }
    scene.search_marks = marks;
    save_and_transform(cr, (Point){0, 0}, content->magnification, content->magnification);
    board_picture_draw(cr, source->board, &scene);
    cairo_restore(cr);
}

/* Lays the board out so that text of `text_size` in its scene has the least size on the page. */
static void lay_out(Export *export, double text_size)
{
    const ExportSource *source = export->source;
    const BoardSnapshot *snapshot = &source->snapshot;
    Content *content = export->content;
    Scene *scene = &content->scene;
    double factor = content->magnification = LEAST_TEXT_SIZE / text_size;
    Point room = {floor(export->room.x / factor), floor(export->room.y / factor)};
    g_autoptr(SearchMarks) marks = has_marks(export) ? export_marks(export, 0) : NULL;

    *scene = scene_in_room(content->position, room, snapshot->aspect);
    scene->least_text_size = text_size;
    scene->origin = snapshot->origin != NULL ? snapshot->origin : source->start;
    scene->trail = snapshot->trail != NULL ? (const void *)snapshot->trail->data : NULL;
    scene->trail_length = snapshot->trail != NULL ? snapshot->trail->len : 0;
    scene->editing = !snapshot->is_in_play && !shows_steps(export);
    /* A graph that is exported from Set Up keeps the marks that Set Up puts on the faults of h. */
    scene->read_only = !scene->editing || snapshot->position == NULL || scene->to->layout == NULL;
    scene->is_neutral = snapshot->is_neutral;
    scene->shows_values = snapshot->move_values != NULL;
    scene->move_values = snapshot->move_values;
    scene->look_ahead = snapshot->look_ahead;
    scene->flood =
        export->whole_flood != NULL ? flood_at_end(export->whole_flood) : snapshot->flood;
    scene->solution = snapshot->solution;
    scene->search_marks = marks;
    fit_to_board(source->board, scene,
                 export_has_slides(export) ? MOST_ENLARGEMENT_ON_SLIDE : MOST_ENLARGEMENT * 2);
    scene->search_marks = NULL;
}

static gboolean is_legible(const Export *export, guint page)
{
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    draw(cr, export, page);
    double smallest = text_log_smallest(log);
    cairo_destroy(cr);
    return round(smallest * 100) >= LEAST_TEXT_SIZE * 100;
}

/* A board's small text has a fixed size, so a smaller scene that is magnified makes it legible. */
static void magnify_until_legible(Export *export)
{
    for (int size = LEAST_TEXT_SIZE; size >= LEAST_MAGNIFIED_TEXT; size--) {
        lay_out(export, size);
        if (is_legible(export, 0) && (export->pages == 1 || is_legible(export, export->pages - 1)))
            return;
    }
    lay_out(export, LEAST_TEXT_SIZE);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, G_GNUC_UNUSED GError **error)
{
    const ExportSource *source = export->source;
    const BoardSnapshot *snapshot = &source->snapshot;
    Content *content = export->content;

    content->position =
        position_arranged(snapshot->position != NULL ? snapshot->position : source->start,
                          monitor->cancellable, &export->remark);
    /* A board that shows a whole search chooses the sizes of its own labels. */
    if (source->board->shows_search)
        lay_out(export, LEAST_TEXT_SIZE);
    else
        magnify_until_legible(export);
    /* A flood has a key of its own. */
    if (has_marks(export) && recording_has(export->recording, TRAIT_STATE_GRAPH) &&
        !source->board->puzzle->floods)
        export->keys |= SEARCH_KEYS | 1U << KEY_VISIT;
    /* A large board fills its scene, and finding its ink would take longer than drawing it. */
    if (export_has_slides(export) || board_is_large(source->board, &content->scene))
        export->frame = (Point){floor(content->scene.width * content->magnification),
                                floor(content->scene.height * content->magnification)};
    return TRUE;
}

const ExportView export_board = {
    .id = "board",
    .name = N_("Board"),
    .formats = PICTURE_FORMATS,
    .follows_step = TRUE,
    .shares_page = TRUE,
    .takes_illegal = TRUE,
    .draws_snapshot = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
