/* Decides whether edges go one way or both, where the text does not say. */
#include "puzzle/refusal.h"
#include "puzzle/text/text-pattern.h"
#include "puzzles/graph/formats/formats.h"

#include <glib/gi18n.h>

#define ONE_WAY_TITLE                                                                              \
    "\\b(?:directed|digraph|dag|one[-_ ]?way|uni-?directional|gerichtet\\w*+)\\b|有向|一方通行|片方向"
#define TWO_WAY_TITLE                                                                              \
    "\\b(?:(?:un|non|bi)-?direct(?:ed|ional)|two[-_ ]?way|both (?:ways|directions)|symmetric|"     \
    "ungerichtet\\w*+)\\b|無向|双方向|両方向"
#define DOUBT                                                                                        \
    "(?i)\\b(not?|non|false|some|most(ly)?|partly|partially|mixed|except|unless|nicht)\\b|n['’]t|" \
    "[:=]\\s*+0|\\?|ない|なし|一部|以外"

static guint hash_ends(const void *data)
{
    const Edge *edge = data;
    return edge->from * GRAPH_MOST_NODES + edge->to;
}

static gboolean have_same_ends(const void *a, const void *b)
{
    return hash_ends(a) == hash_ends(b);
}

static guint hash_ends_and_cost(const void *edge)
{
    return hash_ends(edge) * 31 + g_double_hash(&(double){((const Edge *)edge)->cost * G_PI});
}

static gboolean are_same(const void *a, const void *b)
{
    return have_same_ends(a, b) && ((const Edge *)a)->cost == ((const Edge *)b)->cost;
}

static Edge reverse_of(const Edge *edge)
{
    return edge_new(edge->to, edge->from, edge->directed, edge->cost);
}

static gboolean has_reverse(GHashTable *set, const Edge *edge)
{
    Edge reverse = reverse_of(edge);
    return g_hash_table_contains(set, &reverse);
}

/* Lists each pair once. `symmetric` tells whether all come in both directions with equal costs. */
static GPtrArray *distinct_pairs(const GArray *written, gboolean *symmetric)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_ends_and_cost, are_same);
    GPtrArray *pairs = g_ptr_array_new();
    for (guint i = 0; i < written->len; i++)
        if (g_hash_table_add(seen, &g_array_index(written, Edge, i)))
            g_ptr_array_add(pairs, &g_array_index(written, Edge, i));

    *symmetric = TRUE;
    for (guint i = 0; i < pairs->len && *symmetric; i++)
        *symmetric = has_reverse(seen, pairs->pdata[i]);
    return pairs;
}

/* Finds a pair of two nodes that also comes the other way round, at any cost. */
static const Edge *find_reversed(const GPtrArray *pairs)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_ends, have_same_ends);
    for (guint i = 0; i < pairs->len; i++) {
        Edge *pair = pairs->pdata[i];
        if (pair->from != pair->to && has_reverse(seen, pair))
            return pair;
        g_hash_table_add(seen, pair);
    }
    return NULL;
}

/* Orders symmetric pairs so that, as two-way edges, they give each node its neighbours in the order
 * written. An edge can come next once it is first in line at both of its ends. Returns NULL if
 * there is no such order. */
static GPtrArray *order_as_two_way(const GPtrArray *pairs, guint nodes)
{
    g_autofree GQueue *waiting = g_new0(GQueue, nodes);
    g_autoptr(GPtrArray) ordered = g_ptr_array_new();
    GQueue to_visit = G_QUEUE_INIT;

    for (guint i = 0; i < pairs->len; i++) {
        GQueue *queue = &waiting[((Edge *)pairs->pdata[i])->from];
        g_queue_push_tail(queue, pairs->pdata[i]);
        g_queue_push_tail(&to_visit, queue);
    }
    for (GQueue *here; (here = g_queue_pop_head(&to_visit)) != NULL;) {
        Edge *edge = g_queue_peek_head(here);
        if (edge == NULL)
            continue;
        GQueue *there = &waiting[edge->to];
        Edge reverse = reverse_of(edge);
        if (!are_same(g_queue_peek_head(there), &reverse))
            continue;
        g_ptr_array_add(ordered, g_queue_pop_head(here));
        if (there != here)
            g_ptr_array_add(ordered, g_queue_pop_head(there));
        g_queue_push_head(&to_visit, there);
        g_queue_push_head(&to_visit, here);
    }
    for (guint node = 0; node < nodes; node++)
        g_queue_clear(&waiting[node]);
    return ordered->len == pairs->len ? g_steal_pointer(&ordered) : NULL;
}

static gboolean add_pairs(Graph *graph, const GPtrArray *pairs, gboolean directed, GError **error)
{
    for (guint i = 0; i < pairs->len; i++) {
        const Edge *pair = pairs->pdata[i];
        if (!graph_add_edge(graph, edge_new(pair->from, pair->to, directed, pair->cost), error))
            return FALSE;
    }
    return TRUE;
}

gboolean refuse_unclear_direction(const char *message, GError **error)
{
    const Interpretation meanings[] = {
        {_("One-Way Edges"), "edges", "directed"},
        {_("Two-Way Edges"), "edges", "undirected"},
        {0},
    };
    return refuse_ambiguous(error, meanings, "%s", message);
}

static gboolean refuse_direction(const Graph *graph, const Edge *reversed, GError **error)
{
    g_autofree char *message =
        g_strdup_printf(_("The edges could be one-way or two-way: “%s” and “%s” are listed in "
                          "both directions, but other edges are not, or their costs differ"),
                        graph_name(graph, reversed->to), graph_name(graph, reversed->from));
    return refuse_unclear_direction(message, error);
}

gboolean title_mentions_direction(const char *text)
{
    return text_matches("(?i)" TWO_WAY_TITLE "|" ONE_WAY_TITLE, text);
}

gboolean title_is_direction(const char *text)
{
    if (text_matches("(?i)^\\p{L}{3,}+\\s*+[:=]\\s*+(un)?directed$", text))
        return TRUE;
    return strlen(text) < 80 && title_mentions_direction(text) &&
           text_matches(
               "(?i)^(?:" TWO_WAY_TITLE "|" ONE_WAY_TITLE "|グラフ|[\\s:=,;.()]|\\b(?:graph|"
               "edges|type|kind|direction|(?:un)?weighted|true|false|yes|no)\\b|(?<=[:=]|[:=] )[01])++$",
               text);
}

gboolean comment_mentions_one_way(const char *text)
{
    return text_matches("(?im)^[ \\t]*+(?:#|//|%).{0,200}?(?:" ONE_WAY_TITLE ")", text);
}

const char *reading_chosen_edges(const GraphReading *reading)
{
    const char *chosen = settings_lookup(reading->settings, "edges");
    return chosen != NULL ? chosen : reading->stated_edges;
}

gboolean reading_take_title(GraphReading *reading, const char *text, guint line, GError **error)
{
    if (!title_mentions_direction(text) || settings_lookup(reading->settings, "edges") != NULL) {
        reading_warn_of_title(reading, text, line);
        return TRUE;
    }
    g_autofree char *rest = text_replace("(?i)" TWO_WAY_TITLE, text, " ");
    gboolean is_two_way = !g_str_equal(rest, text);
    const char *stated = is_two_way ? "undirected" : "directed";
    if (text_matches(DOUBT, rest) || (is_two_way && title_mentions_direction(rest)) ||
        (reading->stated_edges != NULL && !g_str_equal(reading->stated_edges, stated)))
        return refuse_unclear_direction(
            reading_printf(
                reading,
                _("Line %u: “%s” leaves it unclear whether the edges are one-way or two-way"), line,
                refusal_excerpt(text).text),
            error);
    reading->stated_edges = stated;
    read_report_warn(reading->report,
                     is_two_way
                         ? _("Line %u: “%s” was read as a title that makes the edges two-way")
                         : _("Line %u: “%s” was read as a title that makes the edges one-way"),
                     line, refusal_excerpt(text).text);
    return TRUE;
}

gboolean reading_settle_direction(GraphReading *reading, PairsMeaning meaning, GError **error)
{
    Graph *graph = reading->graph;
    g_autoptr(GArray) written = reading->pairs;
    reading->pairs = g_array_new(FALSE, FALSE, sizeof(Edge));

    gboolean symmetric = FALSE;
    g_autoptr(GPtrArray) pairs = distinct_pairs(written, &symmetric);
    const char *chosen = reading_chosen_edges(reading);
    if (chosen != NULL && g_ascii_strcasecmp(chosen, "directed") == 0)
        return add_pairs(graph, pairs, TRUE, error);

    if (meaning == PAIRS_ARE_NEIGHBOURS) {
        g_autoptr(GPtrArray) ordered =
            symmetric ? order_as_two_way(pairs, graph->nodes->len) : NULL;
        return ordered != NULL ? add_pairs(graph, ordered, FALSE, error)
                               : add_pairs(graph, pairs, chosen == NULL, error);
    }
    if (reading->may_be_directed && !symmetric && chosen == NULL)
        return refuse_unclear_direction(
            _("A comment suggests that the edges are one-way, but the list does not say so"),
            error);
    const Edge *reversed = symmetric || chosen != NULL ? NULL : find_reversed(pairs);
    return reversed != NULL ? refuse_direction(graph, reversed, error)
                            : add_pairs(graph, pairs, FALSE, error);
}
