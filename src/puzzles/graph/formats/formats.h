/* The ways to write a graph, and the steps that their readers share.
 *
 * A format is a row of the table in reader.c. Its `is` function judges the text's form alone, so
 * that faulty text gets a message from the reader that it was meant for. Its `read` function adds
 * what the text holds to a reading. Both get text whose code fences have been blanked. */
#pragma once

#include "puzzle/option.h"
#include "puzzles/graph/cost-text.h"
#include "puzzles/graph/graph.h"

#include <gio/gio.h>

/* One reading of a text. */
typedef struct {
    Graph *graph;
    ReadReport *report; /* For warnings. reader.c writes its summary. */
    const Setting *settings;
    GCancellable *cancellable;
    DecimalMark decimal; /* For a number such as "1,200". See decimal.h. */

    /* Translated words for the summary. They are not owned; see reading_printf(). */
    const char *format;     /* It starts as the table's name, and a reader may refine it. */
    const char *costs_from; /* It follows "costs from", as in "the column “km”". Optional. */
    const char *estimates_from; /* It follows "h from". Optional. */

    const char *stated_edges; /* "directed" or "undirected" if a title says so, or NULL. */
    gboolean may_be_directed; /* A comment suggests it. */

    /* Private. */
    GArray *pairs;
    GPtrArray *strings;
    gboolean has_estimate[GRAPH_MOST_NODES];
} GraphReading;

GraphReading *reading_new(const Setting *settings, GCancellable *cancellable);
void reading_free(GraphReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GraphReading, reading_free)

/* Makes a string that lives as long as the reading. */
const char *reading_printf(GraphReading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* In all of the following, an error begins "Line 3: ", unless `line` is 0. */

/* These two return FALSE. The second adds the line to an error that is already set. */
gboolean refuse_line(guint line, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean refusal_add_line(guint line, GError **error);

/* Refuses a line that is in none of the formats, and returns FALSE. */
gboolean refuse_unknown_form(const char *text, guint line, GError **error);

void reading_warn_of_title(GraphReading *reading, const char *text, guint line);
void reading_warn_of_lone_node(GraphReading *reading, const char *name, guint line);
void reading_warn_of_column(GraphReading *reading, const char *title, int column);
/* Warns if a table of h values leaves out a node that is not a goal. */
void reading_warn_of_missing_estimates(GraphReading *reading);

/* Finds or adds the node. Returns NO_NODE on an error. */
NodeId reading_add_node(GraphReading *reading, const char *name, guint line, GError **error);

typedef enum {
    EDGE_TWO_WAY,
    EDGE_ONE_WAY,
    EDGE_UNSTATED, /* It is held back until reading_settle_direction(). */
} EdgeDirection;

/* A NULL `cost` is 1. */
gboolean reading_add_edge(GraphReading *reading, const char *from, const char *to,
                          EdgeDirection direction, const char *cost, guint line, GError **error);

/* Both add the node if it is new, and refuse a second value that differs from the first. */
gboolean reading_set_estimate(GraphReading *reading, const char *name, const char *estimate,
                              guint line, GError **error);
gboolean reading_set_place(GraphReading *reading, const char *name, Place place, guint line,
                           GError **error);

/* The node must exist already. A second, different start is refused. Goals add up, and `name` may
 * list several, as "A, B". */
gboolean reading_set_start(GraphReading *reading, const char *name, guint line, GError **error);
gboolean reading_add_goal(GraphReading *reading, const char *name, guint line, GError **error);

typedef enum {
    /* A plain list of pairs. It is two-way if no pair comes in both directions, or if all do with
     * equal costs. Anything else is refused as ambiguous. */
    PAIRS_ARE_EDGES,
    /* Each node's neighbours, as in a dictionary or a matrix. They are one-way, unless all come in
     * both directions with equal costs, and two-way edges can keep each node's order. */
    PAIRS_ARE_NEIGHBOURS,
} PairsMeaning;

/* Whether the text has a word such as "directed", and whether it says little else. */
gboolean title_mentions_direction(const char *text);
gboolean title_is_direction(const char *text);
/* Whether a comment line says "directed" or the like, as in the header of a SNAP data set. */
gboolean comment_mentions_one_way(const char *text);
/* Takes the direction that a title states, or skips it with a warning. */
gboolean reading_take_title(GraphReading *reading, const char *text, guint line, GError **error);
/* The setting "edges", or else what a title states, or else NULL. */
const char *reading_chosen_edges(const GraphReading *reading);
/* Refuses text by asking for the setting "edges", and returns FALSE. */
gboolean refuse_unclear_direction(const char *message, GError **error);

/* Adds the EDGE_UNSTATED edges to the graph. reading_chosen_edges() overrides both rules. If a
 * reader does not call this, reader.c does, with PAIRS_ARE_EDGES. */
gboolean reading_settle_direction(GraphReading *reading, PairsMeaning meaning, GError **error);

/* The short notation, "S-A S>B:3 h(A)=2". It gets the text that no other format claims. */
gboolean notation_read(GraphReading *reading, const char *text, GError **error);
gboolean notation_needs_quotes(const char *name);

/* Patterns for its signs, which tell its lines from those of other formats. */
#define NOTATION_DASH "(?:[-–—−]|(?<![ぁ-ヿ])ー)"
#define NOTATION_ARROW "[<>←→↔⇒]"

/* A line such as "h(A)=2" or "start: A" may stand among the lines of a list or a table. */
gboolean notation_is_statement(const char *line);
gboolean notation_read_statement(GraphReading *reading, const char *text, guint line,
                                 GError **error);

/* Tells whether a word is "start", "goal" or one that means the same. */
typedef enum { END_NONE, END_START, END_GOAL } EndWord;
EndWord notation_end_word(const char *word);

/* A matrix has a row and a column for each node. */
gboolean matrix_is(const char *text);
gboolean matrix_read(GraphReading *reading, const char *text, GError **error);

/* An adjacency list has "node: neighbours" on each line. */
gboolean adjacency_list_is(const char *text);
gboolean adjacency_list_read(GraphReading *reading, const char *text, GError **error);

/* An edge list has "from to cost" on each line. */
gboolean edge_list_is(const char *text);
gboolean edge_list_read(GraphReading *reading, const char *text, GError **error);

/* Reading DOT runs Graphviz, so it blocks. */
gboolean dot_is(const char *text);
gboolean dot_read(GraphReading *reading, const char *text, GError **error);
