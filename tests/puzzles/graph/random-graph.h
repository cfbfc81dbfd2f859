/* Seeded graphs of any size. */
#pragma once

#include <glib.h>

/* Returns a table of edges. A path from S to G passes through every node, and the other edges join
 * any two. */
static inline char *random_graph_table(guint32 seed, int nodes, int edges)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *table = g_string_new("from,to,cost\nS,n1,9\n");

    g_string_append_printf(table, "n%d,G,9\n", nodes - 2);
    for (int edge = 1; edge < edges - 1; edge++) {
        gboolean is_on_path = edge < nodes - 2;
        int from = is_on_path ? edge : g_rand_int_range(random, 1, nodes - 1);
        int to = is_on_path ? edge + 1 : g_rand_int_range(random, 1, nodes - 1);
        g_string_append_printf(table, "n%d,n%d,%d\n", MIN(from, to), MAX(from, to),
                               g_rand_int_range(random, 1, 21));
    }
    return g_string_free(table, FALSE);
}
