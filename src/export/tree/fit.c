#include "export/tree/fit.h"

#include "export/tree/measures.h"
#include "search/trace/minimax-snapshot.h"
#include "views/tree/inset.h"

#include <math.h>

/* In pixels to the unit. */
#define MOST_SCALE 2.0
#define GOOD_CARD_SCALE 1.5
#define SCALE_WITHOUT_TEXT 0.7 /* At this scale the largest thumbnails leave their numbers out. */

/* In pixels. */
#define TALLEST_CARD 170
#define LEAST_CROSS 8
/* A tree that grows past this would leave its early steps lost on the slide. */
#define WIDEST_FRAME (1.5 * SLIDE_WIDTH)
#define TALLEST_FRAME 1500

/* In units. */
#define CARD_GAP 12
#define MARGIN 10
#define ROOT_NAME_MARGIN 26
#define LEAST_PITCH_OF_ROOTS 62
#define LEAST_WIDTH_OF_WORDS 280 /* This fits a gap's band, or α and β. */
#define CLOSE_UP_OVERHEAD 140    /* Its title, its margins and its arrow. */
#define COMFORTABLE_EXTRA 7
#define MOST_EXTRA 30
#define CLOSE_UP_GAP 4

#define LEAST_BREADTH 7
#define MOST_SPREAD 1.5

typedef struct {
    const Export *export;
    const Recording *recording;
    const Board *board;
    gboolean is_chosen; /* The user has chosen the folds. */
    TreeFilter showing;
    Instant first, last; /* The steps of the export. */
    gboolean has_close_up;
    TreeMeasures *measures;
} Fitter;

static TreeFilter filter_of(const Export *export)
{
    const Recording *recording = export->recording;
    /* Alpha-beta's cuts are the point of its tree, so they are always shown. */
    return tree_filter_for(recording, export->source->step == 0,
                           export->source->tree.shows_dropped || recording->trace->has_windows);
}

TreeFolds *tree_folds_as_chosen(const Export *export, guint round, gboolean with_crosses)
{
    const ExportSource *source = export->source;
    const Recording *recording = export->recording;
    const TreeOptions *options = &source->tree;
    guint usual =
        (guint)MAX(LEAST_BREADTH, SLIDE_WIDTH / node_card_pitch(source->board, recording));
    TreeFilter filter = filter_of(export);
    TreeFolds *folds = tree_folds_new(
        recording->trace, round, options->breadth > 0 ? options->breadth : usual,
        with_crosses ? tree_filter_crossed(filter, source->board, recording, FALSE) : filter);

    if (options->folds != NULL &&
        round == trace_round_at(recording->trace, export_cursor(export, 0)))
        tree_folds_restore(folds, options->folds);
    return folds;
}

static double least_card_scale(const Fitter *fitter)
{
    const Position *start = fitter->recording->start;
    Thumbnail card = fitter->board->thumbnail(start);
    double scale = card_legible_scale(fitter->board, start, LEAST_TEXT_SIZE, 1);

    if (fitter->showing == SHOW_CROSSES) {
        Rect square =
            fitter->board->thumbnail_square(start, trace_node(fitter->recording->trace, 1)->move,
                                            (Rect){0, 0, card.width, card.height});
        return CLAMP(LEAST_CROSS / square.width, scale, GOOD_CARD_SCALE);
    }
    return scale * card.height > TALLEST_CARD
               ? card_legible_scale(fitter->board, start, LEAST_TEXT_SIZE, SCALE_WITHOUT_TEXT)
               : scale;
}

/* Folding */

static gboolean has_two_roots(const Fitter *fitter)
{
    const Trace *trace = fitter->recording->trace;
    return trace->nodes->len > 1 && trace_node(trace, 1)->backward;
}

static double margin_of(const Fitter *fitter)
{
    return has_two_roots(fitter) ? ROOT_NAME_MARGIN : MARGIN;
}

static gboolean shows_windows(const Fitter *fitter)
{
    const Trace *trace = fitter->recording->trace;
    if (!trace->has_windows || export_has_slides(fitter->export))
        return trace->has_windows;
    /* A search that stopped early leaves them on its last path. */
    TreeIndex last_root = trace_round(trace, trace->rounds->len - 1)->first;
    const MinimaxSnapshot *root = node_snapshot(trace, last_root, trace_length(trace));
    return root != NULL && !root->finished;
}

static double space_above_root(const Fitter *fitter)
{
    return shows_windows(fitter) || has_two_roots(fitter) ? TREE_WINDOW_ROOM : TREE_NUMBER_ROOM;
}

static TreeSpacing spacing_of(const Fitter *fitter)
{
    double card_scale = fitter->measures->card_scale / LEAST_SCALE;
    double card = fitter->board->thumbnail(fitter->recording->start).width * card_scale + CARD_GAP;
    double pitch = MAX(card, fitter->measures->label_width + NODE_LABEL_GAP);
    return (TreeSpacing){
        .pitch = MAX(pitch, has_two_roots(fitter) ? LEAST_PITCH_OF_ROOTS : 0),
        .card_scale = card_scale,
        .inset_pitch =
            MAX(pitch, fitter->measures->close_up_label_width + NODE_LABEL_GAP) + NODE_LABEL_GAP,
        .ruler = fitter->measures->ruler,
        .headroom = shows_windows(fitter) ? TREE_WINDOW_ROOM : TREE_NUMBER_ROOM,
    };
}

static double card_height(const Fitter *fitter)
{
    return fitter->board->thumbnail(fitter->recording->start).height *
           fitter->measures->card_scale / LEAST_SCALE;
}

static double close_up_height(const Fitter *fitter)
{
    return fitter->has_close_up
               ? tree_close_up_height(card_height(fitter), fitter->measures->close_up_lines)
               : 0;
}

/* The part of the room that the rows cannot use, in units. */
static Point overhead_of(const Fitter *fitter)
{
    return (Point){fitter->measures->ruler + 2 * margin_of(fitter),
                   space_above_root(fitter) + close_up_height(fitter) +
                       (fitter->has_close_up ? CLOSE_UP_GAP : 0)};
}

/* The room in units, less a pixel that rounding may take. */
static Point room_at(const Fitter *fitter, double scale)
{
    return (Point){(fitter->export->room.x - 1) / scale, (fitter->export->room.y - 1) / scale};
}

static gboolean is_range(const Fitter *fitter)
{
    guint pages = fitter->export->pages;
    return pages > 1 && pages < trace_length(fitter->recording->trace);
}

static TreeSpace space_of(const Fitter *fitter)
{
    TreeSpacing spacing = spacing_of(fitter);
    Point room = room_at(fitter, LEAST_SCALE), overhead = overhead_of(fitter);
    /* In every round of a deck, the root and the rows are at the same places. */
    gboolean has_rounds =
        export_has_slides(fitter->export) && fitter->recording->trace->rounds->len > 1;
    return (TreeSpace){
        .recording = fitter->recording,
        .showing = fitter->showing,
        .columns = (room.x - overhead.x) / spacing.pitch,
        .height = room.y - overhead.y,
        .card_height = card_height(fitter),
        .headroom = spacing.headroom,
        .least_depth = has_rounds ? fitter->measures->deepest_row : (RowDepth){0},
        .centres_root = has_rounds,
        .first = is_range(fitter) ? fitter->first : 0,
        .last = is_range(fitter) ? fitter->last : 0,
    };
}

static FittedRound *round_of(const TreeFit *fit, guint index)
{
    return &g_array_index(fit->rounds, FittedRound, index);
}

static void clear_round(void *data)
{
    FittedRound *round = data;
    tree_layout_free(round->layout);
    tree_folds_free(round->folds);
}

/* A slide allows for every round, so that it is the same alone as in a deck. */
static gboolean fold_rounds(Fitter *fitter, TreeFit *fit, const ExportMonitor *monitor,
                            GError **error)
{
    const Trace *trace = fitter->recording->trace;
    TreeSpace space = space_of(fitter);
    guint end = export_has_slides(fitter->export) ? trace->rounds->len : fit->first_round + 1;

    g_array_set_size(fit->rounds, 0);
    for (guint index = fit->first_round; index < end; index++) {
        if (!export_monitor_check(monitor, error))
            return FALSE;
        FittedRound round = {.folds = fitter->is_chosen
                                          ? tree_folds_as_chosen(fitter->export, index, TRUE)
                                          : tree_fold_to_fit(&space, index)};
        round.layout = tree_layout_new(round.folds);
        g_array_append_val(fit->rounds, round);
        tree_measure_round(fitter->measures, round.layout);
    }
    return TRUE;
}

static gboolean hides_a_step(const Fitter *fitter, const TreeFit *fit)
{
    const Trace *trace = fitter->recording->trace;
    Instant last = is_range(fitter) ? fitter->last : trace_length(trace);
    guint index = 0;

    for (Instant at = is_range(fitter) ? fitter->first : 1; at <= last; at++) {
        TreeIndex node = trace_step(trace, at)->node;
        while (node >= round_of(fit, index)->folds->round.end)
            index++;
        if (tree_ever_hides(round_of(fit, index)->layout, node))
            return TRUE;
    }
    return FALSE;
}

/* The nodes that are shown decide how much space each needs, so folding repeats until that is
 * settled. */
static gboolean fold_until_settled(Fitter *fitter, TreeFit *fit, const ExportMonitor *monitor,
                                   GError **error)
{
    for (gboolean settled = FALSE; !settled;) {
        TreeSpace before = space_of(fitter);
        if (!fold_rounds(fitter, fit, monitor, error))
            return FALSE;

        if (fitter->showing == SHOW_ALL && !fitter->is_chosen && !round_of(fit, 0)->layout->whole) {
            fitter->showing = tree_filter_crossed(SHOW_ALL, fitter->board, fitter->recording, TRUE);
            if (fitter->showing == SHOW_CROSSES) {
                fitter->measures->label_width = 0;
                fitter->measures->card_scale = least_card_scale(fitter);
                continue;
            }
        }
        fitter->has_close_up |=
            export_has_slides(fitter->export)
                ? hides_a_step(fitter, fit)
                : tree_measure_folded_solution(fitter->measures, round_of(fit, 0)->layout);
        TreeSpace after = space_of(fitter);
        settled = fitter->is_chosen ||
                  (after.columns == before.columns && after.height == before.height &&
                   after.card_height == before.card_height &&
                   after.least_depth.text == before.least_depth.text &&
                   after.least_depth.foot == before.least_depth.foot);
    }
    return TRUE;
}

/* Framing */

static double least_width(const Fitter *fitter, const TreeFit *fit)
{
    gboolean has_words = shows_windows(fitter);
    for (guint i = 0; i < fit->rounds->len; i++)
        has_words |= round_of(fit, i)->folds->gap.end > 0;
    return MAX(has_words ? LEAST_WIDTH_OF_WORDS + fitter->measures->ruler : 0,
               fitter->has_close_up ? CLOSE_UP_OVERHEAD + 2 * spacing_of(fitter).inset_pitch : 0);
}

/* Gives each round its rows, and returns the height of the tallest. */
static double space_rounds(const Fitter *fitter, TreeFit *fit, double extra)
{
    TreeSpace space = space_of(fitter);
    double height = 0;
    for (guint i = 0; i < fit->rounds->len; i++) {
        FittedRound *round = round_of(fit, i);
        round->spacing = spacing_of(fitter);
        double own = tree_space_rows(&space, round->layout, extra, &round->spacing);
        height = MAX(height, own);
    }
    return height;
}

/* A thumbnail that is too small for text may gain text that is too small, as it grows. */
static gboolean stays_legible(const Fitter *fitter, const TreeFit *fit, double card_scale)
{
    const TreeLayout *layout = round_of(fit, 0)->layout;
    g_autoptr(Position) position = recording_position(
        fitter->recording, tree_layout_spot(layout, layout->spots->len - 1)->node);
    return card_legible_scale(fitter->board, position, LEAST_TEXT_SIZE, card_scale) == card_scale;
}

/* The scale at which the tree would fill the room, with `extra` between its rows. */
static double filling_scale(const Fitter *fitter, TreeFit *fit, double columns, double extra)
{
    Point overhead = overhead_of(fitter), room = room_at(fitter, 1);
    double width = MAX(least_width(fitter, fit), overhead.x + columns * spacing_of(fitter).pitch);
    return MIN(room.x / width, room.y / (overhead.y + space_rounds(fitter, fit, extra)));
}

/* The labels are legible already, so any spare room goes to the thumbnails first. */
static void enlarge_cards(Fitter *fitter, TreeFit *fit, double columns)
{
    double *scale = &fitter->measures->card_scale, fitting;
    do {
        fitting = *scale;
        *scale *= 1.02;
    } while (*scale <= GOOD_CARD_SCALE &&
             filling_scale(fitter, fit, columns, COMFORTABLE_EXTRA) >= LEAST_SCALE &&
             stays_legible(fitter, fit, *scale));
    *scale = fitting;
}

static void align_rounds(TreeFit *fit)
{
    g_autoptr(GPtrArray) layouts = g_ptr_array_new();
    for (guint i = 0; i < fit->rounds->len; i++)
        g_ptr_array_add(layouts, round_of(fit, i)->layout);
    tree_layouts_align(layouts);
}

/* Enlarges the tree as far as the room allows, and then spreads its rows and columns. */
static void frame_within_room(Fitter *fitter, TreeFit *fit)
{
    double left = INFINITY, right = -INFINITY;
    guint rows = 2;

    if (fit->rounds->len > 1)
        align_rounds(fit);
    for (guint i = 0; i < fit->rounds->len; i++) {
        const TreeLayout *layout = round_of(fit, i)->layout;
        left = MIN(left, layout->left);
        right = MAX(right, layout->right);
        rows = MAX(rows, tree_layout_depths(layout));
    }
    double columns = right - left + 1;
    enlarge_cards(fitter, fit, columns);
    double scale = filling_scale(fitter, fit, columns, COMFORTABLE_EXTRA);
    scale = CLAMP(scale, LEAST_SCALE, MOST_SCALE);
    fit->scale = stays_legible(fitter, fit, fitter->measures->card_scale * scale / LEAST_SCALE)
                     ? scale
                     : LEAST_SCALE;

    Point overhead = overhead_of(fitter), room = room_at(fitter, fit->scale);
    double pitch = spacing_of(fitter).pitch;
    double extra = (room.y - overhead.y - space_rounds(fitter, fit, 0)) / (rows - 1);
    double height = space_rounds(fitter, fit, CLAMP(extra, 0, MOST_EXTRA));
    pitch = CLAMP((room.x - overhead.x) / columns, pitch, MOST_SPREAD * pitch);
    for (guint i = 0; i < fit->rounds->len; i++)
        round_of(fit, i)->spacing.pitch = pitch;

    double width = MAX(overhead.x + columns * pitch, fitter->has_close_up ? room.x : 0);
    width = MAX(width, least_width(fitter, fit));
    fit->area = (Rect){(left + right) / 2 * pitch - (width + fitter->measures->ruler) / 2,
                       -space_above_root(fitter), width, space_above_root(fitter) + height};
}

/* The bounds of the nodes that some rounds have created by an instant. */
static Rect bounds_of(const Fitter *fitter, const TreeFit *fit, guint first, Instant instant)
{
    const Trace *trace = fitter->recording->trace;
    Rect bounds = {0};

    for (guint index = first; index < fit->rounds->len; index++) {
        const FittedRound *round = round_of(fit, index);
        TreeScene scene = {fitter->board, fitter->recording, round->layout,
                           .spacing = &round->spacing};
        for (guint32 i = 0; i < round->layout->spots->len; i++) {
            const Spot *spot = tree_layout_spot(round->layout, i);
            if (trace_node(trace, spot->node)->born > instant)
                continue;
            Rect cell = tree_cell(&scene, spot);
            bounds = bounds.width > 0 ? rect_around(bounds, cell) : cell;
        }
    }
    return bounds;
}

/* The frame holds the finished tree or, if that is far too large, the tree of the last slide. */
static void frame_as_chosen(const Fitter *fitter, TreeFit *fit)
{
    const Trace *trace = fitter->recording->trace;
    for (guint i = 0; i < fit->rounds->len; i++)
        round_of(fit, i)->spacing = spacing_of(fitter);

    Rect bounds = bounds_of(fitter, fit, 0, trace_length(trace));
    if (bounds.width * LEAST_SCALE > WIDEST_FRAME || bounds.height * LEAST_SCALE > TALLEST_FRAME)
        bounds = bounds_of(fitter, fit, trace_round_at(trace, fitter->first) - fit->first_round,
                           fitter->last);
    double width = MAX(bounds.width + overhead_of(fitter).x, least_width(fitter, fit));
    fit->scale = LEAST_SCALE;
    fit->area = (Rect){rect_centre(bounds).x - (width + fitter->measures->ruler) / 2,
                       -space_above_root(fitter), width,
                       space_above_root(fitter) + bounds.y + bounds.height + MARGIN};
}

gboolean tree_fit_init(TreeFit *fit, const Export *export, const ExportMonitor *monitor,
                       GError **error)
{
    const Recording *recording = export->recording;
    const TreeOptions *options = &export->source->tree;
    g_auto(TreeMeasures) measures = tree_measures_new(export);
    Fitter fitter = {
        .export = export,
        .recording = recording,
        .board = export->source->board,
        .is_chosen = options->breadth > 0 || options->folds != NULL,
        .showing = tree_filter_crossed(filter_of(export), export->source->board, recording, FALSE),
        .first = export_cursor(export, 0),
        .last = export_cursor(export, export->pages - 1),
        .measures = &measures,
    };

    fit->rounds = g_array_new(FALSE, FALSE, sizeof(FittedRound));
    g_array_set_clear_func(fit->rounds, clear_round);
    fit->first_round =
        export_has_slides(export) ? 0 : trace_round_at(recording->trace, fitter.first);
    measures.card_scale = least_card_scale(&fitter);
    if (export_has_slides(export))
        tree_measure_slides(&measures, fitter.first, fitter.last);
    if (!fold_until_settled(&fitter, fit, monitor, error))
        return FALSE;

    if (fitter.is_chosen)
        frame_as_chosen(&fitter, fit);
    else
        frame_within_room(&fitter, fit);
    fit->close_up = close_up_height(&fitter);
    fit->area.height += fitter.has_close_up ? CLOSE_UP_GAP : 0;
    for (guint i = 0; i < fit->rounds->len; i++)
        tree_layout_seek(round_of(fit, i)->layout, fitter.first);
    return TRUE;
}

void tree_fit_clear(TreeFit *fit)
{
    g_clear_pointer(&fit->rounds, g_array_unref);
}

const FittedRound *tree_fit_round_at(const TreeFit *fit, const Trace *trace, Instant cursor)
{
    return round_of(fit, trace_round_at(trace, cursor) - fit->first_round);
}
