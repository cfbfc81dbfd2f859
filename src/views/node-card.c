#include "views/node-card.h"

#include "puzzle/wording/move-label.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "study/recording/commentary.h"

#include <glib/gi18n.h>
#include <math.h>

#define CARD_GAP 14
#define LEAST_PITCH 62
#define FUTILITY_DIGITS 14 /* The width of a sum such as "−1200 + 800 + 200". */
#define FUTILITY_LINES 2
#define HALO_ROOM 5
#define LINE_PITCH 14
#define LEAST_LINE_SIZE 6.5
#define LEAST_CROSSED_SQUARE 4.5
#define DIGIT_WIDTH (0.64 * NODE_TEXT_SIZE) /* This is enough for the widest common fonts. */

const char *node_card_measure_name(const Recording *recording)
{
    if (recording_has(recording, TRAIT_VALUES))
        return "v";
    if (!recording->query.strategy->weighs_costs)
        return NULL;
    if (recording->result.heuristic == NULL)
        return "g";
    return recording_pseudocode(recording)->open_list == OPEN_LIST_BY_H ? "h" : "g + h";
}

static gboolean shows_sum(const Recording *recording)
{
    return g_strcmp0(node_card_measure_name(recording), "g + h") == 0;
}

/* No queue is ordered by the f of a plan's nodes, so they save that line. */
gboolean node_card_shows_f(const Recording *recording)
{
    return shows_sum(recording) && !recording_has(recording, TRAIT_PLAN);
}

static Cost h_weight(const Recording *recording)
{
    return options_h_weight(&recording->query.options);
}

/* Estimates the width of the longest line of figures, in digits. */
static double longest_figures(const Recording *recording)
{
    const TraceIndex *index = &recording->trace_index;
    double longest = MAX(index->g_length, index->h_length);
    if (recording_uses_switch(recording, SWITCH_FUTILITY))
        return FUTILITY_DIGITS;
    if (!recording->query.strategy->weighs_costs)
        return 0;
    if (!shows_sum(recording))
        return 3.4 + longest;
    return MAX(3.9 + longest, 2.4 + index->g_length + index->h_length) +
           (h_weight(recording) != 1 ? 4 : 0);
}

double node_card_pitch(const Board *board, const Recording *recording)
{
    double labels = MAX(longest_figures(recording) * DIGIT_WIDTH,
                        visit_number_width(recording->trace_index.most_visits, NODE_LINE_HEIGHT));
    return MAX(MAX(LEAST_PITCH, ceil(labels) + NODE_LABEL_GAP),
               board->thumbnail(recording->start).width + CARD_GAP);
}

static guint lines_of_figures(const Recording *recording)
{
    return node_card_shows_f(recording) ? 2 : node_card_measure_name(recording) != NULL;
}

double node_card_lines_height(guint lines)
{
    return lines > 0 ? HALO_ROOM + lines * LINE_PITCH : 0;
}

guint node_card_most_lines(const Recording *recording, gboolean is_dropped)
{
    const TraceIndex *index = &recording->trace_index;
    gboolean has_twins = recording_has(recording, TRAIT_PATH);
    gboolean has_notes = recording_uses_switch(recording, SWITCH_TRANSPOSITIONS) ||
                         recording_uses_switch(recording, SWITCH_QUIESCENCE);
    guint move = moves_have_notation(recording->start) ? 1 : 0;
    if (is_dropped)
        return move + 1 +
               (recording_uses_switch(recording, SWITCH_FUTILITY) ? FUTILITY_LINES : has_twins);
    return move + lines_of_figures(recording) + index->prunes_late +
           (has_notes || (has_twins && index->keeps_repeats));
}

gboolean node_cards_have_twins(const Recording *recording)
{
    return recording_has(recording, TRAIT_PATH) || recording_has(recording, TRAIT_VALUES);
}

guint node_card_twin_number(const NodeCard *card)
{
    const Recording *recording = card->recording;
    TreeIndex twin = trace_index_twin(&recording->trace_index, card->node);
    if (twin == NO_TREE_NODE || !node_cards_have_twins(recording) ||
        trace_node(recording->trace, card->node)->born > card->cursor)
        return 0;
    return tree_node_number(trace_node(recording->trace, twin), card->cursor);
}

char *node_card_twin_label(const NodeCard *card)
{
    guint twin = node_card_twin_number(card);
    return twin > 0 ? g_strdup_printf("= #%u", twin) : NULL;
}

static guint lines_of_move(const NodeCard *card)
{
    const TreeNode *node = trace_node(card->recording->trace, card->node);
    return moves_have_notation(card->recording->start) && node->parent != NO_TREE_NODE &&
           node->born <= card->cursor;
}

char *node_card_move(const NodeCard *card)
{
    return lines_of_move(card) > 0 ? commentary_move(card->recording, card->node) : NULL;
}

/* A value from the table needs a note only if it has no twin to point to. */
static guint lines_of_note(const NodeCard *card)
{
    const Trace *trace = card->recording->trace;
    if (!trace->has_windows || trace_node(trace, card->node)->born > card->cursor)
        return 0;
    if (node_futility(trace, card->node) != NULL)
        return FUTILITY_LINES;
    if (node_is_recalled(trace, card->node))
        return node_card_twin_number(card) == 0;
    return node_standing_pat(trace, card->node, card->cursor) != NULL;
}

char *node_card_note(const NodeCard *card)
{
    if (lines_of_note(card) == 0)
        return NULL;
    const Trace *trace = card->recording->trace;
    const Game *game = position_game(card->recording->start);
    const Futility *futility = node_futility(trace, card->node);
    const MinimaxSnapshot *pat = node_standing_pat(trace, card->node, card->cursor);

    if (pat != NULL) {
        g_autofree char *estimate = value_text(game, pat->value);
        /* Translators: the value of standing pat, in the little room under a node. */
        return g_strdup_printf(_("pat %s"), estimate);
    }
    if (futility == NULL)
        return g_strdup(C_("node", "table"));
    Player player = step_snapshot(trace, trace_node(trace, card->node)->pruned)->player;
    g_autofree char *sum = futility_sum_text(game, futility, player);
    g_autofree char *limit = futility_limit_text(game, futility, player);
    return g_strjoin("\n", sum, limit, NULL);
}

char *omitted_nodes_text(guint count)
{
    g_autofree char *number = report_count(count);
    return g_strconcat("+", number, NULL);
}

guint node_card_final_lines(const Recording *recording, TreeIndex index)
{
    const TreeNode *node = trace_node(recording->trace, index);
    NodeCard last = {recording, index, trace_length(recording->trace), .is_current = FALSE};
    return lines_of_move(&last) + (tree_node_is_dropped(node) ? 0 : lines_of_figures(recording)) +
           (node->pruned != NEVER) + (node_card_twin_number(&last) > 0) + lines_of_note(&last);
}

static char *value_of(const NodeCard *card)
{
    const MinimaxSnapshot *now = node_snapshot(card->recording->trace, card->node, card->cursor);
    return now == NULL || (card->conceals_value && !now->finished)
               ? NULL
               : bound_text(position_game(card->recording->start), minimax_snapshot_bound(now));
}

static char *figures_of(const NodeCard *card)
{
    const Recording *recording = card->recording;
    const TreeNode *node = trace_node(recording->trace, card->node);
    g_autofree char *g = report_cost_in(recording->start, node->g);
    g_autofree char *h = report_cost_in(recording->start, node->h);
    if (!shows_sum(recording))
        return g_strdup_printf("%s = %s", node_card_measure_name(recording),
                               recording->result.heuristic != NULL ? h : g);

    g_autofree char *f = report_cost_in(recording->start, recording_f(recording, node->g, node->h));
    g_autofree char *weight = report_cost(h_weight(recording));
    g_autofree char *sum = h_weight(recording) != 1 ? g_strdup_printf("%s + %s×%s", g, weight, h)
                                                    : g_strdup_printf("%s + %s", g, h);
    return card->conceals_value || !node_card_shows_f(recording)
               ? g_steal_pointer(&sum)
               : g_strdup_printf("f = %s\n%s", f, sum);
}

/* A node that is pruned after it was kept keeps its figures, which explain the pruning. */
static gboolean has_measure(const NodeCard *card)
{
    const TreeNode *node = trace_node(card->recording->trace, card->node);
    return node->born <= card->cursor && !tree_node_is_dropped(node) &&
           node_card_measure_name(card->recording) != NULL;
}

char *node_card_measure(const NodeCard *card)
{
    if (!has_measure(card))
        return NULL;
    return recording_has(card->recording, TRAIT_VALUES) ? value_of(card) : figures_of(card);
}

static gboolean is_pruned(const NodeCard *card)
{
    return tree_node_mark(trace_node(card->recording->trace, card->node), card->cursor) ==
           MARK_PRUNED;
}

guint node_card_lines(const NodeCard *card)
{
    guint lines = lines_of_move(card) + is_pruned(card) + (node_card_twin_number(card) > 0) +
                  lines_of_note(card);
    if (!has_measure(card))
        return lines;
    if (!recording_has(card->recording, TRAIT_VALUES))
        return lines + (card->conceals_value ? 1 : lines_of_figures(card->recording));
    g_autofree char *value = value_of(card);
    return lines + (value != NULL);
}

static gboolean thumbnail_has_value(const Board *board, const NodeCard *card)
{
    if (!board->thumbnail_shows_value)
        return FALSE;
    g_autoptr(Position) position = recording_position(card->recording, card->node);
    return position_is_goal(position);
}

static void write_line(cairo_t *cr, const ViewContext *context, const char *text, Rect *line,
                       TextStyle style)
{
    view_write(cr, context, text, *line, style);
    line->y += line->height;
}

static void write_lines(cairo_t *cr, const ViewContext *context, const NodeCard *card, Rect line,
                        double size, NodeLines lines)
{
    const Palette *palette = context->palette;
    TextStyle style = {size, palette->text, .alignment = PANGO_ALIGN_CENTER};
    g_autofree char *measure =
        thumbnail_has_value(context->board, card) ? NULL : node_card_measure(card);
    g_auto(GStrv) figures = g_strsplit(measure != NULL ? measure : "", "\n", -1);
    g_autofree char *move = lines != LINES_FIGURES ? node_card_move(card) : NULL;

    if (move != NULL)
        write_line(cr, context, move, &line, style);
    /* Of two lines, the first is f, which decides the order, so the second is fainter. */
    for (guint i = 0; figures[i] != NULL && (i == 0 || lines != LINES_BRIEF); i++) {
        style.colour = i == 0 ? palette->text : palette->dim_text;
        write_line(cr, context, figures[i], &line, style);
    }
    if (lines == LINES_FIGURES)
        return;
    if (is_pruned(card)) {
        style.colour = palette->danger;
        write_line(cr, context, commentary_reason(card->recording, card->node), &line, style);
    }
    g_autofree char *note = node_card_note(card);
    g_auto(GStrv) notes = g_strsplit(note != NULL ? note : "", "\n", -1);
    style.colour = palette->dim_text;
    for (guint i = 0; notes[i] != NULL; i++)
        write_line(cr, context, notes[i], &line, style);
    g_autofree char *twin = node_card_twin_label(card);
    if (twin != NULL) {
        style.colour = twin_colour(palette);
        style.bold = TRUE;
        write_line(cr, context, twin, &line, style);
    }
}

gboolean node_card_crosses_squares(const Board *board, const Recording *recording)
{
    if (board->thumbnail_square == NULL || recording->trace->nodes->len < 2 ||
        !recording_tests_early(recording))
        return FALSE;
    Thumbnail card = board->thumbnail(recording->start);
    Rect square = board->thumbnail_square(recording->start, trace_node(recording->trace, 1)->move,
                                          (Rect){0, 0, card.width, card.height});
    return square.width >= LEAST_CROSSED_SQUARE;
}

static void cross_out(cairo_t *cr, const ViewContext *context, const NodeCard *card, Frame frame)
{
    const Recording *recording = card->recording;
    Rect square = context->board->thumbnail_square(
        recording->start, trace_node(recording->trace, card->node)->move, frame.area);
    view_fill(cr, square, context->palette->paper);
    draw_cross(cr, context->palette, square);
    stroke_rounded(cr, frame.area, frame.radius, 1.2 * frame.weight, context->palette->danger);
}

void node_card_draw(cairo_t *cr, const ViewContext *context, const NodeCard *card, Rect area,
                    NodeLabels labels)
{
    const Recording *recording = card->recording;
    const TreeNode *node = trace_node(recording->trace, card->node);
    double scale = MAX(labels.scale, context->least_text_size / NODE_TEXT_SIZE);
    double width = labels.pitch - NODE_LABEL_GAP * scale;
    gboolean is_crossed = is_pruned(card) && tree_node_is_dropped(node) &&
                          node_card_crosses_squares(context->board, recording);
    guint number = tree_node_number(node, card->cursor);
    Card face = {recording->start, trace_state(recording->trace, card->node),
                 is_crossed ? MARK_NONE : tree_node_mark(node, card->cursor),
                 labels.most_number == 0 || number <= labels.most_number ? number : 0,
                 card->is_current};
    Frame frame = card_draw_scaled(cr, context, &face, area, labels.scale);

    if (is_crossed)
        cross_out(cr, context, card, frame);
    if (labels.lines != LINES_NONE && NODE_TEXT_SIZE * scale >= LEAST_LINE_SIZE)
        write_lines(cr, context, card,
                    (Rect){rect_centre(area).x - width / 2,
                           area.y + area.height + (HALO_ROOM + 1) * scale, width,
                           LINE_PITCH * scale},
                    NODE_TEXT_SIZE * scale, labels.lines);
}
