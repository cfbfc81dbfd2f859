#include "export/board-picture.h"

#include "boards/interaction.h"
#include "export/exhibit.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROOM_WIDTH 840
#define ROOM_HEIGHT 560
#define ITEMS_AT_EASE 64
#define MOST_ENLARGEMENT 6

/* What the window would have to zoom in on gets a larger room instead. */
static Point enlargement(const Board *board, const Scene *scene)
{
    if (board->lens != NULL) {
        Lens lens = board->lens(scene);
        return lens_enlargement(&lens, log2(MOST_ENLARGEMENT * 2));
    }
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(Item));
    Scene edited = *scene;
    edited.editing = TRUE;
    board->list_items(&edited, items);
    double factor = CLAMP(sqrt((double)items->len / ITEMS_AT_EASE), 1, MOST_ENLARGEMENT);
    return (Point){factor, factor};
}

Scene board_picture_scene(const Board *board, const Position *position)
{
    Scene scene = {
        .width = ROOM_WIDTH,
        .height = ROOM_HEIGHT,
        .palette = &light_palette,
        .from = position,
        .to = position,
        .origin = position,
        .progress = 1,
        .editing = TRUE,
        .handling = HANDS_OFF,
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
    Survey *survey;
} Content;

static void clear_content(void *data)
{
    Content *content = data;
    g_clear_pointer(&content->position, position_unref);
    g_clear_pointer(&content->trail, g_array_unref);
    g_clear_pointer(&content->survey, survey_unref);
}

static gboolean prepare(Exhibit *exhibit, const Oversight *oversight, G_GNUC_UNUSED GError **error)
{
    const Subject *subject = exhibit->subject;
    const Snapshot *snapshot = &subject->snapshot;
    Content *content = exhibit->content;
    gboolean is_step = snapshot->position == NULL && subject->step > 0;
    gboolean has_marks = subject->board->shows_search && (is_step || snapshot->has_marks);
    g_autoptr(Recording) recording =
        is_step || has_marks ? subject_record(subject, oversight->monitor) : NULL;
    g_autoptr(Position) shown =
        position_ref(snapshot->position != NULL ? snapshot->position : subject->start);

    if (is_step) {
        TreeIndex node = trace_step(recording->trace, subject_cursor(subject, recording))->node;
        position_unref(shown);
        shown = recording_position(recording, node);
        content->trail = g_array_new(FALSE, FALSE, sizeof(Move));
        recording_trail(recording, node, content->trail);
    }
    if (has_marks)
        content->survey = (subject->conceals_values ? survey_new_for_practice : survey_new)(
            recording->trace, subject_cursor(subject, recording));
    content->position = position_arranged(shown, oversight->cancellable, &exhibit->remark);

    const GArray *trail = is_step ? content->trail : snapshot->trail;
    Scene *scene = &content->scene;
    *scene = board_picture_scene(subject->board, content->position);
    scene->origin = snapshot->origin != NULL ? snapshot->origin : subject->start;
    scene->trail = trail != NULL ? (const void *)trail->data : NULL;
    scene->trail_length = trail != NULL ? trail->len : 0;
    scene->editing = !snapshot->is_in_play;
    scene->survey = content->survey;
    scene->shows_values = snapshot->outlook != NULL;
    scene->outlook = snapshot->outlook;
    scene->look_ahead = snapshot->look_ahead;
    return TRUE;
}

static void draw(cairo_t *cr, const Exhibit *exhibit, G_GNUC_UNUSED guint page)
{
    const Content *content = exhibit->content;
    board_picture_draw(cr, exhibit->subject->board, &content->scene);
}

const ExportView export_board = {
    .id = "board",
    .name = N_("Board"),
    .kinds = ANY_KIND,
    .formats = PICTURE_FORMATS,
    .follows_step = TRUE,
    .takes_illegal = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(Content),
    .clear_content = clear_content,
};
