#include "export/tree/fit.h"

#include "export/tree/folding.h"
#include "paint/text-log.h"
#include "puzzle/wording/report.h"
#include "search/trace/minimax-snapshot.h"
#include "study/recording/commentary.h"
#include "views/tree/inset.h"
#include "views/tree/ruler.h"

#include <math.h>

/* In pixels to the unit. */
#define LEAST_SCALE ((double)LEAST_TEXT_SIZE / NODE_TEXT_SIZE)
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
#define STEPS_MEASURED 1000
#define PATH_END_MEASURED 24
#define STATES_MEASURED 200
#define MOST_SPOTS_MEASURED 2500

typedef struct {
    const Export *export;
    const Recording *recording;
    const Board *board;
    gboolean is_chosen; /* The user has chosen the folds. */
    TreeFilter showing;
    Instant first, last; /* The steps of the export. */
    gboolean has_close_up;

    /* These only grow, as labels and thumbnails are measured. */
    double card_scale; /* In pixels to the unit of a thumbnail. */
    double label_width, close_up_label_width;
    guint close_up_lines;
    RowDepth deepest_row;
    double ruler;

    PangoLayout *lettering;
    GHashTable *widths; /* The width in pixels of each label so far. */
    GHashTable *states; /* The states whose thumbnails have been measured. */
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

/* Measuring */

static double width_of(Fitter *fitter, const char *text)
{
    void *width = NULL;
    if (text == NULL)
        return 0;
    if (!g_hash_table_lookup_extended(fitter->widths, text, NULL, &width)) {
        width = GINT_TO_POINTER((int)ceil(lettering_width(fitter->lettering, text)));
        g_hash_table_insert(fitter->widths, g_strdup(text), width);
    }
    /* The margin allows for hinting, which differs between sizes and between formats. */
    return 1.05 * GPOINTER_TO_INT(width) / LEAST_SCALE;
}

static double width_of_labels(Fitter *fitter, TreeIndex index, Instant cursor)
{
    const TreeNode *node = trace_node(fitter->recording->trace, index);
    NodeCard card = {fitter->recording, index, cursor, .is_current = FALSE};
    g_autofree char *measure = node_card_measure(&card);
    double pill = LEAST_TEXT_SIZE / VISIT_NUMBER_TEXT_SHARE / LEAST_SCALE;
    guint twin = node_card_twin_number(&card);
    double width = MAX(width_of(fitter, measure), visit_number_width(node->number, pill));

    if (twin > 0) /* Its label is the number of a visit, after an equals sign. */
        width = MAX(width, visit_number_width(twin, pill) + NODE_TEXT_SIZE);
    if (node->pruned != NEVER)
        width = MAX(width, width_of(fitter, commentary_reason(fitter->recording, index)));
    return width;
}

static void measure_thumbnail(Fitter *fitter, TreeIndex node)
{
    guint32 state = trace_node(fitter->recording->trace, node)->state;
    if (g_hash_table_size(fitter->states) >= STATES_MEASURED ||
        !g_hash_table_add(fitter->states, GUINT_TO_POINTER(state)))
        return;
    g_autoptr(Position) position = recording_position(fitter->recording, node);
    fitter->card_scale =
        card_legible_scale(fitter->board, position, LEAST_TEXT_SIZE, fitter->card_scale);
}

static void measure_round(Fitter *fitter, const TreeLayout *layout)
{
    const Trace *trace = fitter->recording->trace;
    g_autoptr(TreeLayout) finished = tree_layout_copy(layout);

    tree_layout_seek(finished, trace_length(trace));
    for (guint32 i = 0; i < MIN(finished->spots->len, MOST_SPOTS_MEASURED); i++) {
        const Spot *spot = tree_layout_spot(finished, i);
        g_autofree char *count = report_count(spot->folded);
        g_autofree char *fold = g_strconcat("+", count, NULL);
        double width = MAX(width_of_labels(fitter, spot->node, trace_length(trace)),
                           width_of(fitter, fold) + TREE_FOLD_HEIGHT / 2.0);
        fitter->label_width = MAX(fitter->label_width, width);
        fitter->ruler = MAX(fitter->ruler, tree_ruler_width(fitter->recording,
                                                            trace_node(trace, spot->node)->depth));
        row_depth_include(&fitter->deepest_row, fitter->recording, spot);
        measure_thumbnail(fitter, spot->node);
    }
}

static void allow_in_close_up(Fitter *fitter, TreeIndex node, double width)
{
    guint lines = node_card_final_lines(fitter->recording, node);
    fitter->close_up_label_width = MAX(fitter->close_up_label_width, width);
    fitter->close_up_lines = MAX(fitter->close_up_lines, lines);
}

/* A close-up may show any node, and the value of a game's node changes from step to step. */
static void measure_steps(Fitter *fitter, Instant first, Instant last)
{
    const Trace *trace = fitter->recording->trace;
    for (Instant at = first; at <= last; at++) {
        TreeIndex node = trace_step(trace, at)->node;
        double width = MAX(width_of_labels(fitter, node, at),
                           width_of_labels(fitter, node, trace_length(trace)));
        allow_in_close_up(fitter, node, width);
        if (recording_has(fitter->recording, TRAIT_VALUES))
            fitter->label_width = MAX(fitter->label_width, width);
        if (g_hash_table_size(fitter->states) < STATES_MEASURED / 4)
            measure_thumbnail(fitter, node);
    }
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
    const MinimaxSnapshot *root = node_snapshot(trace, 0, trace_length(trace));
    return root != NULL && !root->finished;
}

static double space_above_root(const Fitter *fitter)
{
    return shows_windows(fitter) || has_two_roots(fitter) ? TREE_WINDOW_ROOM : TREE_NUMBER_ROOM;
}

static TreeSpacing spacing_of(const Fitter *fitter)
{
    double card_scale = fitter->card_scale / LEAST_SCALE;
    double card = fitter->board->thumbnail(fitter->recording->start).width * card_scale + CARD_GAP;
    double pitch = MAX(card, fitter->label_width + NODE_LABEL_GAP);
    return (TreeSpacing){
        .pitch = MAX(pitch, has_two_roots(fitter) ? LEAST_PITCH_OF_ROOTS : 0),
        .card_scale = card_scale,
        .inset_pitch = MAX(pitch, fitter->close_up_label_width + NODE_LABEL_GAP) + NODE_LABEL_GAP,
        .ruler = fitter->ruler,
        .headroom = shows_windows(fitter) ? TREE_WINDOW_ROOM : TREE_NUMBER_ROOM,
    };
}

static double card_height(const Fitter *fitter)
{
    return fitter->board->thumbnail(fitter->recording->start).height * fitter->card_scale /
           LEAST_SCALE;
}

static double close_up_height(const Fitter *fitter)
{
    return fitter->has_close_up ? tree_close_up_height(card_height(fitter), fitter->close_up_lines)
                                : 0;
}

/* The part of the room that the rows cannot use, in units. */
static Point overhead_of(const Fitter *fitter)
{
    return (Point){fitter->ruler + 2 * margin_of(fitter),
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
        .least_depth = has_rounds ? fitter->deepest_row : (RowDepth){0},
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
static void fold_rounds(Fitter *fitter, TreeFit *fit)
{
    const Trace *trace = fitter->recording->trace;
    TreeSpace space = space_of(fitter);
    guint end = export_has_slides(fitter->export) ? trace->rounds->len : fit->first_round + 1;

    g_array_set_size(fit->rounds, 0);
    for (guint index = fit->first_round; index < end; index++) {
        FittedRound round = {.folds = fitter->is_chosen
                                          ? tree_folds_as_chosen(fitter->export, index, TRUE)
                                          : tree_fold_to_fit(&space, index)};
        round.layout = tree_layout_new(round.folds);
        g_array_append_val(fit->rounds, round);
        measure_round(fitter, round.layout);
    }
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

/* Measures both ends of the part of the solution that is folded. Returns FALSE if there is none. */
static gboolean measure_folded_solution(Fitter *fitter, const TreeFit *fit)
{
    const Recording *recording = fitter->recording;
    PathPart part = tree_folded_solution(recording, round_of(fit, 0)->layout);

    for (guint i = part.first; i < part.end; i++) {
        TreeIndex node = g_array_index(recording->path, TreeIndex, i);
        if (i - part.first >= PATH_END_MEASURED && part.end - i > PATH_END_MEASURED)
            continue;
        allow_in_close_up(fitter, node, width_of_labels(fitter, node, fitter->last));
        measure_thumbnail(fitter, node);
    }
    return part.first < part.end;
}

/* The nodes that are shown decide how much space each needs, so folding repeats until that is
 * settled. */
static void fold_until_settled(Fitter *fitter, TreeFit *fit)
{
    for (gboolean settled = FALSE; !settled;) {
        TreeSpace before = space_of(fitter);
        fold_rounds(fitter, fit);

        if (fitter->showing == SHOW_ALL && !fitter->is_chosen && !round_of(fit, 0)->layout->whole) {
            fitter->showing = tree_filter_crossed(SHOW_ALL, fitter->board, fitter->recording, TRUE);
            if (fitter->showing == SHOW_CROSSES) {
                fitter->label_width = 0;
                fitter->card_scale = least_card_scale(fitter);
                continue;
            }
        }
        fitter->has_close_up |= export_has_slides(fitter->export)
                                    ? hides_a_step(fitter, fit)
                                    : measure_folded_solution(fitter, fit);
        TreeSpace after = space_of(fitter);
        settled = fitter->is_chosen ||
                  (after.columns == before.columns && after.height == before.height &&
                   after.card_height == before.card_height &&
                   after.least_depth.text == before.least_depth.text &&
                   after.least_depth.foot == before.least_depth.foot);
    }
}

/* Framing */

static double least_width(const Fitter *fitter, const TreeFit *fit)
{
    gboolean has_words = shows_windows(fitter);
    for (guint i = 0; i < fit->rounds->len; i++)
        has_words |= round_of(fit, i)->folds->gap.end > 0;
    return MAX(has_words ? LEAST_WIDTH_OF_WORDS + fitter->ruler : 0,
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
    Fitter larger = *fitter;
    for (;;) {
        larger.card_scale *= 1.02;
        if (larger.card_scale > GOOD_CARD_SCALE ||
            filling_scale(&larger, fit, columns, COMFORTABLE_EXTRA) < LEAST_SCALE ||
            !stays_legible(&larger, fit, larger.card_scale))
            return;
        fitter->card_scale = larger.card_scale;
    }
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
    fit->scale =
        stays_legible(fitter, fit, fitter->card_scale * scale / LEAST_SCALE) ? scale : LEAST_SCALE;

    Point overhead = overhead_of(fitter), room = room_at(fitter, fit->scale);
    double pitch = spacing_of(fitter).pitch;
    double extra = (room.y - overhead.y - space_rounds(fitter, fit, 0)) / (rows - 1);
    double height = space_rounds(fitter, fit, CLAMP(extra, 0, MOST_EXTRA));
    pitch = CLAMP((room.x - overhead.x) / columns, pitch, MOST_SPREAD * pitch);
    for (guint i = 0; i < fit->rounds->len; i++)
        round_of(fit, i)->spacing.pitch = pitch;

    double width = MAX(overhead.x + columns * pitch, fitter->has_close_up ? room.x : 0);
    width = MAX(width, least_width(fitter, fit));
    fit->area = (Rect){(left + right) / 2 * pitch - (width + fitter->ruler) / 2,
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
    fit->area =
        (Rect){rect_centre(bounds).x - (width + fitter->ruler) / 2, -space_above_root(fitter),
               width, space_above_root(fitter) + bounds.y + bounds.height + MARGIN};
}

TreeFit tree_fit_new(const Export *export)
{
    const Recording *recording = export->recording;
    const TreeOptions *options = &export->source->tree;
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, NULL, LEAST_TEXT_SIZE, PANGO_WEIGHT_NORMAL);
    g_autoptr(GHashTable) widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) states = g_hash_table_new(NULL, NULL);
    Fitter fitter = {
        .export = export,
        .recording = recording,
        .board = export->source->board,
        .is_chosen = options->breadth > 0 || options->folds != NULL,
        .showing = tree_filter_crossed(filter_of(export), export->source->board, recording, FALSE),
        .first = export_cursor(export, 0),
        .last = export_cursor(export, export->pages - 1),
        .lettering = lettering,
        .widths = widths,
        .states = states,
    };
    TreeFit fit = {
        g_array_new(FALSE, FALSE, sizeof(FittedRound)),
        .first_round =
            export_has_slides(export) ? 0 : trace_round_at(recording->trace, fitter.first),
    };

    g_array_set_clear_func(fit.rounds, clear_round);
    fitter.card_scale = least_card_scale(&fitter);
    if (export_has_slides(export)) {
        measure_steps(&fitter, 1, MIN(STEPS_MEASURED, trace_length(recording->trace)));
        measure_steps(&fitter, MAX(STEPS_MEASURED + 1, fitter.first), fitter.last);
        /* A late step's close-up also shows nodes of steps that were not measured. */
        if (fitter.last > STEPS_MEASURED)
            fitter.close_up_lines =
                MAX(node_card_most_lines(recording, FALSE), node_card_most_lines(recording, TRUE));
    }
    fold_until_settled(&fitter, &fit);
    if (fitter.is_chosen)
        frame_as_chosen(&fitter, &fit);
    else
        frame_within_room(&fitter, &fit);
    fit.close_up = close_up_height(&fitter);
    fit.area.height += fitter.has_close_up ? CLOSE_UP_GAP : 0;
    for (guint i = 0; i < fit.rounds->len; i++)
        tree_layout_seek(round_of(&fit, i)->layout, fitter.first);
    cairo_destroy(cr);
    return fit;
}

void tree_fit_clear(TreeFit *fit)
{
    g_clear_pointer(&fit->rounds, g_array_unref);
}

const FittedRound *tree_fit_round_at(const TreeFit *fit, const Trace *trace, Instant cursor)
{
    return round_of(fit, trace_round_at(trace, cursor) - fit->first_round);
}
