#include "puzzle/way.h"

#include <string.h>

typedef struct {
    GBytes *state; /* The set of visited states owns it. */
    guint parent;
    Move move;
} Visit;

GArray *position_find_way(const Position *from, const Position *to)
{
    const StateSpace *space = &position_problem(from)->space;
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_autofree Move *moves = g_new(Move, space->max_moves);
    g_autofree guint8 *next = g_malloc(space->state_size);
    Visit visit = {.state = g_bytes_new(from->state, space->state_size)};
    guint index = 0;

    g_hash_table_add(seen, visit.state);
    g_array_append_val(visits, visit);
    for (; index < visits->len; index++) {
        const void *state = g_bytes_get_data(g_array_index(visits, Visit, index).state, NULL);
        if (memcmp(state, to->state, space->state_size) == 0)
            break;
        for (guint i = 0, count = space->moves(space->rules, state, moves); i < count; i++) {
            space->apply(space->rules, state, moves[i], next);
            g_autoptr(GBytes) child = g_bytes_new(next, space->state_size);
            if (g_hash_table_contains(seen, child))
                continue;
            g_hash_table_add(seen, g_bytes_ref(child));
            g_array_append_val(visits, ((Visit){child, index, moves[i]}));
        }
    }
    if (index == visits->len)
        return NULL;
    GArray *way = g_array_new(FALSE, FALSE, sizeof(Move));
    for (; index > 0; index = g_array_index(visits, Visit, index).parent)
        g_array_prepend_val(way, g_array_index(visits, Visit, index).move);
    return way;
}
