/* Lists under headings. An edge written as an ordered pair is one-way.
 *
 *   Nodes:      Edges:      Origin:     Destinations:
 *   1: (4,1)    (2,1): 4    2           5; 4 */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/formats/structured-formats.h"

#include <glib/gi18n.h>

#define WORD "([^\\s(),:;]++)"
#define NAME "([^\\s(),:;][^(),:;]*+)"
#define PAIR "\\(\\h*+" WORD "\\h*+,\\h*+" WORD "\\h*+\\)"
#define HEADING "^(\\p{L}[\\p{L} _]*+):\\h*+(.*)"

gboolean sections_is(const char *text)
{
    return text_matches("(?im)^\\h*+(?:nodes|vertices)\\h*+:", text) &&
           text_matches("(?im)^\\h*+(?:edges|arcs)\\h*+:", text) &&
           text_matches("(?m)^(?:\\h*+\\w++\\h*+:)?\\h*+\\([^()\\n,]++,[^()\\n]++\\)", text);
}

/* Returns the groups of the match, or refuses the line by showing an example. */
static GStrv split_row(GraphBuilder *builder, const char *pattern, const char *example,
                       const char *row, guint line)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(text_pattern(pattern), row, 0, &match))
        return g_match_info_fetch_all(match);
    refuse_line(line, builder->error, _("This line is not of the form “%s”"), example);
    return NULL;
}

static gboolean read_node(GraphBuilder *builder, const char *row, guint line)
{
    g_auto(GStrv) parts =
        split_row(builder, "^" NAME ":?\\h*+" PAIR "[,;]?$", "1: (4,1)", row, line);
    return parts != NULL &&
           reading_add_node(builder->reading, parts[1], line, builder->error) != NO_NODE &&
           graph_builder_set_place(builder, parts[1], parts[2], parts[3], line);
}

static gboolean read_edge(GraphBuilder *builder, const char *row, guint line)
{
    g_auto(GStrv) parts =
        split_row(builder, "^\\(\\h*+" NAME ",\\h*+" NAME "\\)(?:\\h*+[:=]?\\h*+" WORD ")?[,;]?$",
                  "(2,1): 4", row, line);
    return parts != NULL && graph_builder_check_node(builder, parts[1], line) &&
           graph_builder_check_node(builder, parts[2], line) &&
           graph_builder_add_edge(builder, parts[1], parts[2], EDGE_ONE_WAY, parts[3], line);
}

static gboolean read_estimate(GraphBuilder *builder, const char *row, guint line)
{
    g_auto(GStrv) parts = split_row(builder, "^" NAME ":\\h*+" WORD "[,;]?$", "1: 2.5", row, line);
    return parts != NULL && graph_builder_check_node(builder, parts[1], line) &&
           reading_set_estimate(builder->reading, parts[1], parts[2], line, builder->error);
}

/* Reads a list of nodes, starts or goals. */
static gboolean read_names(GraphBuilder *builder, Role section, const char *row, guint line)
{
    GraphReading *reading = builder->reading;
    g_auto(GStrv) names = text_words("[,;]\\h*", row);
    for (char **name = names; *name != NULL; name++)
        if (!(section == ROLE_NODES
                  ? reading_add_node(reading, *name, line, builder->error) != NO_NODE
              : section == ROLE_START ? reading_set_start(reading, *name, line, builder->error)
                                      : reading_add_goal(reading, *name, line, builder->error)))
            return FALSE;
    return TRUE;
}

static gboolean read_row(GraphBuilder *builder, Role section, gboolean has_places, const char *row,
                         guint line)
{
    if (section == ROLE_UNKNOWN) {
        graph_builder_skip(builder, row, line);
        return strpbrk(row, DIGITS "(") == NULL ||
               refuse_line(line, builder->error, _("“%s” is under no heading"),
                           refusal_excerpt(row).text);
    }
    if (section == ROLE_NODES && has_places)
        return read_node(builder, row, line);
    if (section == ROLE_EDGES)
        return read_edge(builder, row, line);
    if (section == ROLE_ESTIMATE)
        return read_estimate(builder, row, line);
    return read_names(builder, section, row, line);
}

/* A node may have a name such as "Start", so its place or its h value is never a heading. */
static Role heading_of(GraphBuilder *builder, Role section, const char *row)
{
    g_autofree char *word = text_capture(HEADING, row, 1);
    if (word == NULL || (section == ROLE_NODES && text_matches(":\\h*+\\([-+.\\d]", row) &&
                         !text_matches("(?i)^(?:edges|arcs)\\b", row)))
        return ROLE_UNKNOWN;
    Role role = graph_builder_role_of(builder, g_strchomp(word));
    if (section == ROLE_ESTIMATE && graph_find(builder->reading->graph, word) != NO_NODE)
        return ROLE_UNKNOWN;
    if (role == ROLE_FROM || role == ROLE_TO)
        return role == ROLE_FROM ? ROLE_START : ROLE_GOAL;
    return role == ROLE_NODES || role == ROLE_EDGES || role == ROLE_START || role == ROLE_GOAL ||
                   role == ROLE_ESTIMATE
               ? role
               : ROLE_UNKNOWN;
}

/* The nodes are read in a first pass, so the sections can come in any order. */
gboolean sections_read(GraphReading *reading, const char *text, GError **error)
{
    g_auto(GraphBuilder) builder = graph_builder_new(reading, error);
    g_autofree char *bare = text_replace(LINE_COMMENT, text, "");
    g_auto(GStrv) lines = g_strsplit(bare, "\n", -1);
    gboolean has_places = text_matches("(?m)^(?!\\h*+(?i:edges|arcs))\\h*+\\w[^(\\n]*+\\(", bare);

    for (guint pass = 0; pass < 2; pass++) {
        Role section = ROLE_UNKNOWN;
        for (guint i = 0; lines[i] != NULL; i++) {
            const char *row = g_strstrip(lines[i]);
            Role heading = heading_of(&builder, section, row);
            if (heading != ROLE_UNKNOWN) {
                section = heading;
                row = strchr(row, ':') + 1;
                row += strspn(row, " \t");
            }
            if (*row != '\0' && (section == ROLE_NODES) == (pass == 0) &&
                !read_row(&builder, section, has_places, row, i + 1))
                return FALSE;
        }
    }
    return TRUE;
}
