#include "puzzles/gametree/rules.h"

#include "puzzle/wording/report.h"
#include "puzzles/gametree/gametree.h"

#include <string.h>

Vertex gametree_vertex_of(const void *state)
{
    Vertex vertex = 0;
    memcpy(&vertex, state, sizeof vertex);
    return vertex;
}

static const GameNode *node_of(const GameTree *tree, const void *state)
{
    return &tree->nodes[gametree_vertex_of(state)];
}

static guint list_moves(const void *rules, const void *state, Move *moves)
{
    guint count = node_of(rules, state)->child_count;
    for (Move move = 0; move < count; move++)
        moves[move] = move;
    return count;
}

static void apply(const void *rules, const void *state, Move move, void *next)
{
    memcpy(next, &node_of(rules, state)->children[move], sizeof(Vertex));
}

static gboolean is_goal(const void *rules, const void *state)
{
    return gametree_is_leaf(rules, gametree_vertex_of(state));
}

static Player to_move(const void *rules, const void *state)
{
    return gametree_player(rules, gametree_vertex_of(state));
}

static Value outcome(const void *rules, const void *state)
{
    return node_of(rules, state)->value;
}

static const Game game = {.to_move = to_move, .outcome = outcome};
static const Game signed_game = {.to_move = to_move, .outcome = outcome, .shows_signs = TRUE};

static void link_to_parents(GameTree *tree, const Outline *outline)
{
    Vertex path[GAMETREE_MOST_LEVELS + 1] = {0}; /* The latest node of each level. */
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++) {
        const OutlineEntry *entry = outline_entry(outline, vertex);
        GameNode *node = &tree->nodes[vertex];

        *node = (GameNode){.named = entry->name != NULL,
                           .level = entry->level,
                           .value = entry->value,
                           .parent = entry->level > 0 ? path[entry->level - 1] : NO_VERTEX,
                           .end = vertex + 1,
                           .next = NO_VERTEX};
        if (node->named)
            node->name = g_string_chunk_insert(tree->names, entry->name);
        if (node->parent != NO_VERTEX)
            node->move = tree->nodes[node->parent].child_count++;
        if (outline_is_leaf(outline, vertex))
            node->column = tree->leaf_count++;
        if (path[entry->level] != ROOT_VERTEX)
            tree->nodes[path[entry->level]].next = vertex;
        path[entry->level] = vertex;
    }
}

static void link_to_children(GameTree *tree)
{
    Vertex *unused = tree->all_children;
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++) {
        GameNode *node = &tree->nodes[vertex];
        node->children = unused;
        unused += node->child_count;
        if (node->parent != NO_VERTEX)
            tree->nodes[node->parent].children[node->move] = vertex;
    }
}

static void sum_up_children(GameTree *tree, Vertex vertex)
{
    GameNode *node = &tree->nodes[vertex];
    const GameNode *first = &tree->nodes[node->children[0]];
    const GameNode *last = &tree->nodes[node->children[node->child_count - 1]];

    node->end = last->end;
    node->column = (first->column + last->column) / 2;
    node->value = first->value;
    for (Move move = 1; move < node->child_count; move++) {
        Value value = tree->nodes[node->children[move]].value;
        if (player_prefers(gametree_player(tree, vertex), value, node->value))
            node->value = value;
    }
}

static void measure(GameTree *tree, const GameNode *node)
{
    g_autofree char *value = report_cost(node->value);
    tree->levels = MAX(tree->levels, node->level);
    tree->branching = MAX(tree->branching, node->child_count);
    tree->longest_name = MAX(tree->longest_name, (guint)g_utf8_strlen(node->name, -1));
    tree->longest_value = MAX(tree->longest_value, (guint)strlen(value));
}

/* Whether each leaf is +1, 0 or −1, with a −1 among them. Books give such values their signs. */
static gboolean is_win_draw_or_lose(const GameTree *tree)
{
    gboolean has_loss = FALSE;
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++) {
        Value value = tree->nodes[vertex].value;
        if (value != 0 && fabs(value) != 1)
            return FALSE;
        has_loss |= value < 0;
    }
    return has_loss;
}

/* This search visits each node at most once, so it is cheap enough for the main thread. */
static guint count_leaves_read(const GameTree *tree)
{
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    search_allow_overdraft(search);
    strategy_run(&strategy_alphabeta, &tree->instance.problem, &(Vertex){ROOT_VERTEX}, search);
    return search->result.status == SEARCH_SOLVED ? (guint)search->result.stats.leaves : 0;
}

Position *gametree_position_new(const Outline *outline)
{
    GameTree *tree = instance_new(&gametree_puzzle, sizeof(GameTree));
    g_autoptr(Instance) instance = &tree->instance;

    tree->root_player = outline->root_player;
    tree->node_count = outline->entries->len;
    tree->nodes = g_new0(GameNode, tree->node_count);
    tree->all_children = g_new0(Vertex, tree->node_count);
    tree->names = g_string_chunk_new(tree->node_count);
    link_to_parents(tree, outline);
    link_to_children(tree);
    gametree_name_the_rest(tree);
    for (Vertex vertex = tree->node_count; vertex-- > 0;) {
        if (!gametree_is_leaf(tree, vertex))
            sum_up_children(tree, vertex);
        measure(tree, &tree->nodes[vertex]);
    }
    instance->problem = (Problem){
        .space = {tree, sizeof(Vertex), MAX(1, tree->branching), .moves = list_moves,
                  .apply = apply},
        .is_goal = is_goal,
        .game = is_win_draw_or_lose(tree) ? &signed_game : &game,
    };
    tree->leaves_read = count_leaves_read(tree);
    return position_new(instance, &(Vertex){ROOT_VERTEX});
}

Position *gametree_position_at(const Position *position, Vertex vertex)
{
    return position_with_state(position, &vertex);
}

OutlineEntry gametree_entry(const GameTree *tree, Vertex vertex)
{
    const GameNode *node = &tree->nodes[vertex];
    return (OutlineEntry){node->level, node->value, node->named ? node->name : NULL};
}

Outline gametree_outline(const GameTree *tree)
{
    Outline outline = outline_new(tree->root_player);
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++)
        outline_append(&outline, gametree_entry(tree, vertex), NULL);
    return outline;
}

Vertex gametree_find(const GameTree *tree, const char *name)
{
    for (Vertex vertex = 0; vertex < tree->node_count; vertex++)
        if (g_str_equal(tree->nodes[vertex].name, name))
            return vertex;
    return NO_VERTEX;
}

void gametree_clear(Instance *instance)
{
    GameTree *tree = (GameTree *)instance;
    g_free(tree->nodes);
    g_free(tree->all_children);
    g_string_chunk_free(tree->names);
}

gboolean gametree_equal(const Instance *a, const Instance *b)
{
    const GameTree *one = (const GameTree *)a, *other = (const GameTree *)b;
    if (one->root_player != other->root_player || one->node_count != other->node_count)
        return FALSE;
    for (Vertex vertex = 0; vertex < one->node_count; vertex++) {
        OutlineEntry mine = gametree_entry(one, vertex), theirs = gametree_entry(other, vertex);
        if (mine.level != theirs.level || mine.value != theirs.value ||
            g_strcmp0(mine.name, theirs.name) != 0)
            return FALSE;
    }
    return TRUE;
}
