#include "views/steps/card-list.h"

#include "study/recording/commentary.h"

#include <glib/gi18n.h>

/* A queue has the node that was taken before it, and one that was dropped after it. */
#define PLACES_BESIDE_QUEUE 2
/* With fewer places, a count on each side of the node that changed would leave no others. */
#define LEAST_PLACES_TO_SPLIT 4
#define MOST_SEEN_SEARCHED 2000 /* An older state is not pointed out when it is met again. */

void card_list_clear(CardList *list)
{
    g_clear_pointer(&list->title, g_free);
    g_clear_pointer(&list->slots, g_array_unref);
}

static CardList card_list_new(const char *title, guint count)
{
    return (CardList){g_strdup(title), count, g_array_new(FALSE, FALSE, sizeof(Slot)), NULL};
}

static void add_slot(CardList *list, Slot slot)
{
    g_array_append_val(list->slots, slot);
}

static void add_omitted(CardList *list, guint count)
{
    if (count > 0)
        add_slot(list, (Slot){NO_TREE_NODE, count, .is_member = TRUE});
}

static void add_run(CardList *list, const GArray *nodes, guint first, guint end)
{
    for (guint i = first; i < end; i++)
        add_slot(list, (Slot){g_array_index(nodes, TreeIndex, i), .is_member = TRUE});
}

/* Of too many nodes, this keeps the first ones and the one at the index `kept`. */
static void add_members(CardList *list, const GArray *nodes, guint places, guint kept)
{
    if (list->count <= places) {
        add_run(list, nodes, 0, nodes->len);
        return;
    }
    if (places == 0)
        return;
    gboolean is_split = places >= LEAST_PLACES_TO_SPLIT && kept >= places - 1 && kept < nodes->len;
    guint lead = places - (!is_split ? 1 : kept + 1 == list->count ? 2 : 3);

    add_run(list, nodes, 0, lead);
    add_omitted(list, (is_split ? kept : list->count) - lead);
    if (is_split) {
        add_run(list, nodes, kept, kept + 1);
        add_omitted(list, list->count - kept - 1);
    }
}

/* Returns the number of nodes if the node is not among them. */
static guint index_of(const GArray *nodes, TreeIndex node)
{
    guint index = 0;
    while (index < nodes->len && g_array_index(nodes, TreeIndex, index) != node)
        index++;
    return index;
}

static void mark_slot(CardList *list, TreeIndex node, Change change, const char *label)
{
    for (guint i = 0; node != NO_TREE_NODE && i < list->slots->len; i++) {
        Slot *slot = &g_array_index(list->slots, Slot, i);
        if (slot->node == node && slot->is_member) {
            slot->change = MAX(slot->change, change);
            slot->label = label;
        }
    }
}

static const Step *step_of(const StepsScene *scene)
{
    return trace_step(scene->recording->trace, scene->cursor);
}

/* Returns NO_TREE_NODE unless the step makes a node and keeps it. */
static TreeIndex added_node(const StepsScene *scene)
{
    const Step *step = step_of(scene);
    return step->kind <= STEP_IMPROVE ? step->node : NO_TREE_NODE;
}

static gboolean uses_stack(const Recording *recording)
{
    return recording_pseudocode(recording)->open_list == OPEN_LIST_STACK;
}

/* Returns TRUE if the list has no slots to show. */
static gboolean conceal(CardList *list, const StepsScene *scene)
{
    if (scene->conceals)
        list->note = _("Hidden during Practice");
    return list->note != NULL;
}

/* The open list */

static const char *open_title(const Recording *recording)
{
    const char *const titles[] = {
        [OPEN_LIST_QUEUE] = _("Queue: first in, first out"),
        [OPEN_LIST_LAYERS] = _("Queue: first in, first out"),
        [OPEN_LIST_STACK] = _("Stack: last in, first out"),
        [OPEN_LIST_BY_G] = _("Priority queue, least g first"),
        [OPEN_LIST_BY_H] = _("Priority queue, least h first"),
        [OPEN_LIST_BY_F] = _("Priority queue, least f first"),
        [OPEN_LIST_TWO_SIDES] = _("Both priority queues, least g first"),
    };
    return titles[recording_pseudocode(recording)->open_list];
}

/* The node that last left the queue, or NO_TREE_NODE. */
static TreeIndex taken_node(const StepsScene *scene)
{
    const Trace *trace = scene->recording->trace;
    for (Instant cursor = scene->cursor; cursor > 0; cursor--)
        if (trace_node(trace, trace_step(trace, cursor)->node)->visited == cursor)
            return trace_step(trace, cursor)->node;
    return NO_TREE_NODE;
}

/* The child that the step drops, or the node that it replaces, or else NO_TREE_NODE. */
static TreeIndex rejected_node(const StepsScene *scene)
{
    const Step *step = step_of(scene);
    return step_is_drop(step->kind)     ? step->node
           : step->kind == STEP_IMPROVE ? step->twin
                                        : NO_TREE_NODE;
}

static Slot pruned_slot(const StepsScene *scene, TreeIndex node)
{
    return (Slot){node, .label = commentary_reason(scene->recording, node), .is_pruned = TRUE};
}

static void add_queue(CardList *list, const StepsScene *scene, const GArray *nodes, guint places)
{
    gboolean is_fifo = recording_pseudocode(scene->recording)->open_list == OPEN_LIST_QUEUE;
    TreeIndex taken = taken_node(scene), added = added_node(scene), rejected = rejected_node(scene);
    gboolean is_just_taken = taken != NO_TREE_NODE &&
                             trace_node(scene->recording->trace, taken)->visited == scene->cursor;

    add_slot(list, (Slot){taken, .change = is_just_taken ? CHANGE_TAKEN : CHANGE_NONE,
                          .label = taken != NO_TREE_NODE ? C_("node", "taken") : NULL});
    add_members(list, nodes, places - PLACES_BESIDE_QUEUE,
                is_fifo ? nodes->len - 1 : index_of(nodes, added));
    if (is_fifo && nodes->len > 1)
        mark_slot(list, g_array_index(nodes, TreeIndex, nodes->len - 1), CHANGE_NONE,
                  C_("queue", "back"));
    mark_slot(list, added, CHANGE_ADDED, C_("node", "added"));
    if (nodes->len > 0)
        mark_slot(list, g_array_index(nodes, TreeIndex, 0), CHANGE_NONE, C_("queue", "front"));
    if (rejected != NO_TREE_NODE)
        add_slot(list, pruned_slot(scene, rejected));
}

/* A node that is not on the stack has either just left it, or is the child that is being tried. */
static Slot slot_above_stack(const StepsScene *scene)
{
    const Step *step = step_of(scene);
    const TreeNode *node = trace_node(scene->recording->trace, step->node);
    gboolean was_on_stack = node->visited < scene->cursor && step->kind != STEP_BEST_LINE;
    const char *label = was_on_stack                   ? C_("node", "popped")
                        : node->parent == NO_TREE_NODE ? C_("node", "start")
                                                       : C_("node", "child");
    if (tree_node_mark(node, scene->cursor) == MARK_PRUNED)
        return pruned_slot(scene, step->node);
    return (Slot){step->node, .change = was_on_stack ? CHANGE_TAKEN : CHANGE_NONE, .label = label};
}

/* `nodes` runs from the top. */
static void add_stack(CardList *list, const StepsScene *scene, const GArray *nodes, guint places)
{
    const Step *step = step_of(scene);
    guint shown = nodes->len < places ? nodes->len : places - 2;
    TreeIndex top = nodes->len > 0 ? g_array_index(nodes, TreeIndex, 0) : NO_TREE_NODE;

    add_omitted(list, nodes->len - shown);
    while (shown-- > 0)
        add_run(list, nodes, shown, shown + 1);
    mark_slot(list, top, step->kind == STEP_EXPAND ? CHANGE_ADDED : CHANGE_NONE,
              C_("stack", "top"));
    if (step->kind == STEP_FUTILE)
        add_slot(list, pruned_slot(scene, step->twin));
    else if (step->node != top && !(scene->conceals && added_node(scene) != NO_TREE_NODE))
        add_slot(list, slot_above_stack(scene));
}

CardList card_list_open(const StepsScene *scene, guint places)
{
    g_auto(NodeList) open = open_list_nodes(scene->recording, scene->cursor, G_MAXUINT);
    CardList list = card_list_new(open_title(scene->recording), open.count);

    if (places <= PLACES_BESIDE_QUEUE)
        return list;
    if (uses_stack(scene->recording))
        add_stack(&list, scene, open.nodes, places);
    else if (!conceal(&list, scene))
        add_queue(&list, scene, open.nodes, places);
    return list;
}

static guint longest_queue(const Recording *recording)
{
    const GArray *intervals = recording->trace_index.intervals;
    Instant last = trace_length(recording->trace);
    g_autofree int *changes = g_new0(int, last + 2);
    int length = 0, longest = 0;

    for (guint i = 0; i < intervals->len; i++) {
        const QueueInterval *interval = &g_array_index(intervals, QueueInterval, i);
        changes[interval->from]++;
        changes[MIN(interval->until, last + 1)]--;
    }
    for (Instant cursor = 0; cursor <= last; cursor++) {
        length += changes[cursor];
        longest = MAX(longest, length);
    }
    return (guint)longest;
}

guint card_list_open_places(const Recording *recording)
{
    if (!uses_stack(recording))
        return longest_queue(recording) + PLACES_BESIDE_QUEUE;
    guint deepest = 0;
    for (TreeIndex index = 0; index < recording->recorded_nodes; index++) {
        const TreeNode *node = trace_node(recording->trace, index);
        deepest = MAX(deepest, node->depth);
    }
    /* The deepest node may be pushed, and the place above the top is always kept free. */
    return deepest + 2;
}

/* The states seen, and the layers */

/* The listed node whose state the step met again, or NO_TREE_NODE. */
static TreeIndex matched_node(const StepsScene *scene, const GArray *nodes)
{
    const Trace *trace = scene->recording->trace;
    const Step *step = step_of(scene);
    const TreeNode *child = trace_node(trace, step->node);

    if (!step_is_drop(step->kind) && step->kind != STEP_IMPROVE)
        return NO_TREE_NODE;
    for (guint i = 0; i < nodes->len; i++) {
        const TreeNode *node = trace_node(trace, g_array_index(nodes, TreeIndex, i));
        if (node->state == child->state && node->backward == child->backward)
            return g_array_index(nodes, TreeIndex, i);
    }
    return NO_TREE_NODE;
}

/* A state whose first node was replaced is shown by the node that has its cheapest path. */
static TreeIndex successor_of(const StepsScene *scene, TreeIndex node)
{
    const Trace *trace = scene->recording->trace;
    while (node != NO_TREE_NODE && trace_node(trace, node)->pruned <= scene->cursor) {
        const Step *step = trace_step(trace, trace_node(trace, node)->pruned);
        if (step->kind != STEP_IMPROVE)
            break;
        node = step->node;
    }
    return node;
}

/* `usual` is the node that is kept in view when the step changes none of them. */
static void add_states(CardList *list, const StepsScene *scene, const GArray *nodes, guint places,
                       TreeIndex usual)
{
    TreeIndex matched = matched_node(scene, nodes);
    add_members(list, nodes, places, index_of(nodes, matched != NO_TREE_NODE ? matched : usual));
    mark_slot(list, added_node(scene), CHANGE_ADDED, NULL);
    mark_slot(list, matched, CHANGE_MATCHED, NULL);
    for (guint i = 0; i < list->slots->len; i++) {
        Slot *slot = &g_array_index(list->slots, Slot, i);
        slot->node = successor_of(scene, slot->node);
    }
}

CardList card_list_seen(const StepsScene *scene, guint places)
{
    g_auto(NodeList) seen =
        closed_list_nodes(scene->recording, scene->cursor, MAX(places, MOST_SEEN_SEARCHED));
    CardList list = card_list_new(_("States seen, newest first"), seen.count);

    /* The order in which states were seen would give away that of a queue. */
    if (!conceal(&list, scene))
        add_states(&list, scene, seen.nodes, places, NO_TREE_NODE);
    return list;
}

guint card_list_seen_places(const Recording *recording)
{
    return recording_repeats(recording) == REPEATS_TABLE ? recording->trace_index.seen->len : 0;
}

CardList card_list_layer(const StepsScene *scene, HeldLayer layer, guint places)
{
    g_auto(NodeList) held = held_layer_nodes(scene->recording, scene->cursor, layer);
    g_autofree char *title = held_layer_title(scene->recording, scene->cursor, layer);
    CardList list = card_list_new(title, held.count);
    TreeIndex expanding = taken_node(scene);

    if (conceal(&list, scene) || held.count == 0)
        return list;
    add_states(&list, scene, held.nodes, places,
               layer == LAYER_NEXT ? g_array_index(held.nodes, TreeIndex, held.count - 1)
               : step_of(scene)->kind == STEP_GOAL ? step_of(scene)->node
                                                   : expanding);
    if (layer == LAYER_CURRENT)
        mark_slot(&list, expanding, CHANGE_TAKEN, NULL);
    return list;
}
