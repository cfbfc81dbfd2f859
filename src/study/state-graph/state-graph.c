#include "study/state-graph/state-graph.h"

#include "study/state-graph/lanes.h"
#include "study/state-graph/solutions.h"

/* The first edge from this state, or from a later one. */
static guint first_edge_from(const Atlas *atlas, guint state)
{
    guint low = 0, high = atlas->edges->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (atlas_edge(atlas, middle)->from < state)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static gboolean leaves(const Atlas *atlas, guint edge, guint state)
{
    return edge < atlas->edges->len && atlas_edge(atlas, edge)->from == state;
}

guint atlas_find_edge(const Atlas *atlas, guint from, guint to, Move move)
{
    for (guint i = first_edge_from(atlas, from); leaves(atlas, i, from); i++)
        if (atlas_edge(atlas, i)->to == to && atlas_edge(atlas, i)->move == move)
            return i;
    for (guint i = first_edge_from(atlas, to); leaves(atlas, i, to); i++) {
        const AtlasEdge *edge = atlas_edge(atlas, i);
        if (edge->to == from && edge->two_way && edge->move_back == move)
            return i;
    }
    return NOT_IN_TABLE;
}

static guint count_edges(const Atlas *atlas, guint from, guint to)
{
    guint count = 0;
    for (guint i = first_edge_from(atlas, from); leaves(atlas, i, from); i++)
        count += atlas_edge(atlas, i)->to == to;
    return count;
}

/* FALSE if the move takes back none that is still without its opposite. */
static gboolean join_opposite(Atlas *atlas, const AtlasEdge *edge)
{
    for (guint i = first_edge_from(atlas, edge->to); leaves(atlas, i, edge->to); i++) {
        AtlasEdge *opposite = atlas_edge(atlas, i);
        if (opposite->to == edge->from && !opposite->two_way && opposite->cost == edge->cost) {
            opposite->two_way = TRUE;
            opposite->move_back = edge->move;
            return TRUE;
        }
    }
    return FALSE;
}

static void add_edge(Atlas *atlas, AtlasEdge edge)
{
    if (join_opposite(atlas, &edge))
        return;
    edge.twin = count_edges(atlas, edge.from, edge.to);
    if (edge.from != edge.to)
        edge.twin += count_edges(atlas, edge.to, edge.from);
    g_array_append_val(atlas->edges, edge);
}

static guint add_state(Atlas *atlas, const void *state, guint depth)
{
    guint number = state_table_add(atlas->table, state);
    if (number == atlas->states->len) {
        AtlasState added = {.depth = depth,
                            .is_goal = problem_is_goal(position_problem(atlas->start), state)};
        g_array_append_val(atlas->states, added);
    }
    return number;
}

static gboolean is_drawable(const Atlas *atlas)
{
    return atlas->states->len <= ATLAS_MOST_STATES && atlas->edges->len <= ATLAS_MOST_EDGES;
}

static void expand(Atlas *atlas, guint from)
{
    const Problem *problem = position_problem(atlas->start);
    const StateSpace *space = &problem->space;
    g_autoptr(Position) here = atlas_position(atlas, from);
    g_autofree Move *moves = g_new(Move, MAX(1, space->max_moves));
    g_autofree void *next = g_malloc(space->state_size);
    guint count = space->moves(space->rules, here->state, moves);

    for (guint i = 0; i < count; i++) {
        space->apply(space->rules, here->state, moves[i], next);
        guint to = add_state(atlas, next, atlas_state(atlas, from)->depth + 1);
        if (is_drawable(atlas))
            add_edge(atlas, (AtlasEdge){.from = from,
                                        .to = to,
                                        .move = moves[i],
                                        .cost = problem_cost(problem, here->state, moves[i])});
    }
}

/* FALSE if it was stopped, or gave up counting. */
static gboolean explore(Atlas *atlas, Search *search)
{
    add_state(atlas, atlas->start->state, 0);
    for (guint state = 0; state < atlas->states->len; state++) {
        if (atlas->states->len > ATLAS_MOST_COUNTED || !search_expand(search))
            return FALSE;
        expand(atlas, state);
    }
    return TRUE;
}

static gboolean take_natural_places(Atlas *atlas)
{
    const Puzzle *puzzle = position_puzzle(atlas->start);
    for (guint i = 0; i < atlas->states->len; i++) {
        g_autoptr(Position) position = atlas_position(atlas, i);
        if (puzzle->place_state == NULL ||
            !puzzle->place_state(position, &atlas_state(atlas, i)->place))
            return FALSE;
    }
    return TRUE;
}

Atlas *atlas_make(const Position *start, Search *search)
{
    const Puzzle *puzzle = position_puzzle(start);
    Atlas *atlas = g_atomic_rc_box_new(Atlas);
    *atlas = (Atlas){
        .start = position_ref(start),
        .size = puzzle->measure_space != NULL ? puzzle->measure_space(start) : (SpaceSize){0},
        .table = state_table_new(position_problem(start)->space.state_size),
        .states = g_array_new(FALSE, FALSE, sizeof(AtlasState)),
        .edges = g_array_new(FALSE, FALSE, sizeof(AtlasEdge)),
    };

    if (atlas->size.reachable <= ATLAS_MOST_STATES && explore(atlas, search)) {
        atlas->size.reachable = atlas->states->len;
        atlas->complete = is_drawable(atlas);
    }
    if (!atlas->complete) {
        g_array_set_size(atlas->states, 0);
        g_array_set_size(atlas->edges, 0);
        return atlas;
    }
    atlas_mark_solutions(atlas);
    atlas->layered = !take_natural_places(atlas);
    if (atlas->layered)
        atlas_place_in_layers(atlas, search);
    return atlas;
}

Atlas *atlas_ref(const Atlas *atlas)
{
    return g_atomic_rc_box_acquire((Atlas *)atlas);
}

static void clear(void *data)
{
    Atlas *atlas = data;
    position_unref(atlas->start);
    state_table_free(atlas->table);
    g_array_unref(atlas->states);
    g_array_unref(atlas->edges);
}

void atlas_unref(Atlas *atlas)
{
    g_atomic_rc_box_release_full(atlas, clear);
}

Position *atlas_position(const Atlas *atlas, guint state)
{
    return position_with_state(atlas->start, state_table_at(atlas->table, state));
}
