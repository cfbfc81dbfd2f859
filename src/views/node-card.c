#include "views/node-card.h"

#include "puzzle/wording/report.h"
#include "puzzle/wording/value-text.h"
#include "study/recording/commentary.h"

#define CARD_GAP 14
#define LEAST_PITCH 62
#define TEXT_SIZE 11.5
#define LEAST_LINE_SIZE 6.5

double node_card_pitch(const Board *board, const Recording *recording)
{
    return MAX(LEAST_PITCH, board->thumbnail(recording->start).width + CARD_GAP);
}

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

static char *value_of(const NodeCard *card)
{
    const MinimaxSnapshot *now = node_snapshot(card->recording->trace, card->node, card->cursor);
    return now == NULL || (card->conceals_value && !now->finished)
               ? NULL
               : bound_text(position_game(card->recording->start), minimax_snapshot_bound(now));
}

static char *measure_of(const NodeCard *card)
{
    const Recording *recording = card->recording;
    if (recording_has(recording, TRAIT_VALUES))
        return value_of(card);

    const TreeNode *node = trace_node(recording->trace, card->node);
    const char *name = node_card_measure_name(recording);
    g_autofree char *g = report_cost(node->g);
    g_autofree char *h = report_cost(node->h);
    if (name == NULL)
        return NULL;
    if (g_str_equal(name, "g + h"))
        return g_strdup_printf("%s + %s", g, h);
    return g_strdup_printf("%s = %s", name, recording->result.heuristic != NULL ? h : g);
}

static gboolean is_over_bound(const NodeCard *card)
{
    const Trace *trace = card->recording->trace;
    return trace_step(trace, trace_node(trace, card->node)->pruned)->kind == STEP_OVER_BOUND;
}

char *node_card_measure(const NodeCard *card)
{
    const TreeNode *node = trace_node(card->recording->trace, card->node);
    Mark mark = tree_node_mark(node, card->cursor);
    /* A node that was pruned by the bound keeps its figures, which explain the pruning. */
    return mark != MARK_NONE && (mark != MARK_PRUNED || is_over_bound(card)) &&
                   !tree_node_is_dropped(node)
               ? measure_of(card)
               : NULL;
}

static gboolean thumbnail_has_value(const Board *board, const NodeCard *card)
{
    if (!board->thumbnail_shows_value)
        return FALSE;
    g_autoptr(Position) position = recording_position(card->recording, card->node);
    return position_is_goal(position);
}

void node_card_draw(cairo_t *cr, const ViewContext *context, const NodeCard *card, Rect area)
{
    const Recording *recording = card->recording;
    const TreeNode *node = trace_node(recording->trace, card->node);
    Mark mark = tree_node_mark(node, card->cursor);
    double scale = area.height / context->board->thumbnail(recording->start).height;
    double width = (node_card_pitch(context->board, recording) - 4) * scale;
    double gap = (card->is_current ? 7 : 5) * scale; /* The halo must not touch the text. */
    Rect line = {rect_centre(area).x - width / 2, area.y + area.height + gap, width,
                 (NODE_LINE_HEIGHT - 4) * scale};
    TextStyle style = {TEXT_SIZE * scale, context->palette->text, .alignment = PANGO_ALIGN_CENTER};

    card_draw(cr, context,
              &(Card){recording->start, trace_state(recording->trace, card->node), mark,
                      tree_node_number(node, card->cursor), card->is_current},
              area);
    if (style.size < LEAST_LINE_SIZE)
        return;

    g_autofree char *measure =
        thumbnail_has_value(context->board, card) ? NULL : node_card_measure(card);
    if (measure != NULL)
        view_write(cr, context, measure, line, style);
    style.colour = context->palette->danger;
    /* The reasons under two neighbouring nodes must not read as one phrase. */
    line.x += 2 * scale;
    line.width -= 4 * scale;
    if (mark == MARK_PRUNED)
        view_write(cr, context, commentary_reason(recording, card->node),
                   rect_moved(line, 0, is_over_bound(card) ? line.height : 0), style);
}
