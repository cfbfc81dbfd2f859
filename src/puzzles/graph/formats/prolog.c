/* Prolog facts, such as edge(a, b, 4). h(a, 2). start(a). goal(b). Any one predicate can give the
 * edges, which are one-way, since a fact says nothing of its reverse. */
#include "puzzle/text/literal.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/formats/structured-formats.h"

#include <glib/gi18n.h>

#define FACT_START "(?m)^\\h*+[a-z]\\w*+\\("
#define FACT_END "\\)\\h*+\\."
#define ATOM "\\h*+(?:\\p{Ll}\\w*+|'[^'\\n]*+')\\h*+"
/* Names in quotes and block comments can hold any sign. */
#define QUOTED "'[^'\\n]*+'|\"[^\"\\n]*+\"|/\\*(?s:.*?)(?:\\*/|\\z)"
#define DECLARATION ":-\\h*+(?:dynamic|discontiguous)\\b[^.\\n]{0,200}+\\."

gboolean prolog_is(const char *text)
{
    return text_matches(FACT_START "[^()\\n,\"]++,[^()\\n]++" FACT_END, text);
}

gboolean prolog_is_unmistakable(const char *text)
{
    return text_matches(FACT_START ATOM "," ATOM ",\\h*+[\\d.]++\\h*+" FACT_END, text);
}

static gboolean check_fact(const Literal *fact, GError **error)
{
    if (fact->kind != LITERAL_CALL || fact->key != NULL)
        return literal_refuse(fact, error, _("“%s” is not a fact such as edge(a, b, 4)"),
                              refusal_excerpt((fact->key != NULL ? fact->key : fact)->text).text);
    for (guint i = 0; i < fact->items->len; i++) {
        const Literal *argument = literal_item(fact, i);
        if (!literal_is_scalar(argument) || argument->key != NULL)
            return literal_refuse(argument, error, _("Write only names and numbers in a fact"));
        if (argument->kind == LITERAL_WORD && text_matches("^[\\p{Lu}_]", argument->text))
            return literal_refuse(argument, error,
                                  _("“%s” is a variable in Prolog; put a name in single quotes"),
                                  refusal_excerpt(argument->text).text);
    }
    return TRUE;
}

static const char *argument(const Literal *fact, guint index)
{
    return index < fact->items->len ? literal_item(fact, index)->text : NULL;
}

/* Facts that the table does not explain are taken for edges. */
static Role role_of(GraphBuilder *builder, const Literal *fact)
{
    static const struct {
        Role named;
        guint arity;
        Role meaning;
    } kinds[] = {
        {ROLE_START, 1, ROLE_START},       {ROLE_FROM, 1, ROLE_START},
        {ROLE_GOAL, 1, ROLE_GOAL},         {ROLE_TO, 1, ROLE_GOAL},
        {ROLE_ESTIMATE, 2, ROLE_ESTIMATE}, {ROLE_ESTIMATE, 3, ROLE_UNKNOWN},
        {ROLE_PLACES, 3, ROLE_PLACES},
    };
    guint arity = fact->items->len;
    if (arity == 1 && text_matches("^(?:node|vertex|city|state)$", fact->text))
        return ROLE_NODES;
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (kinds[i].named == graph_builder_role_of(builder, fact->text) && kinds[i].arity == arity)
            return kinds[i].meaning;
    return (arity == 2 || arity == 3) && (literal_item(fact, 0)->kind == LITERAL_NUMBER) ==
                                             (literal_item(fact, 1)->kind == LITERAL_NUMBER)
               ? ROLE_EDGES
               : ROLE_UNKNOWN;
}

static gboolean read_structure(GraphBuilder *builder, const Literal *fact, const char **predicate)
{
    Role role = role_of(builder, fact);
    if (role == ROLE_UNKNOWN)
        return literal_refuse(fact, builder->error,
                              _("“%s/%u” is not an edge, an h value, a place, a start or a goal"),
                              refusal_excerpt(fact->text).text, fact->items->len);
    if (role == ROLE_NODES)
        return reading_add_node(builder->reading, argument(fact, 0), fact->line, builder->error) !=
               NO_NODE;
    if (role != ROLE_EDGES)
        return TRUE;
    if (*predicate != NULL && !g_str_equal(*predicate, fact->text))
        return literal_refuse(fact, builder->error,
                              _("Either “%s” or “%s” could be the edges; keep only one"),
                              refusal_excerpt(*predicate).text, refusal_excerpt(fact->text).text);
    *predicate = fact->text;
    return graph_builder_add_edge(builder, argument(fact, 0), argument(fact, 1), EDGE_UNSTATED,
                                  argument(fact, 2), fact->line);
}

static gboolean read_detail(GraphBuilder *builder, const Literal *fact)
{
    GraphReading *reading = builder->reading;
    const char *node = argument(fact, 0);
    Role role = role_of(builder, fact);
    if (role == ROLE_START)
        return reading_set_start(reading, node, fact->line, builder->error);
    if (role == ROLE_GOAL)
        return reading_add_goal(reading, node, fact->line, builder->error);
    if (role == ROLE_PLACES)
        return graph_builder_set_place(builder, node, argument(fact, 1), argument(fact, 2),
                                       fact->line);
    return role != ROLE_ESTIMATE ||
           (graph_builder_check_node(builder, node, fact->line) &&
            reading_set_estimate(reading, node, argument(fact, 1), fact->line, builder->error));
}

/* Without its comments and full stops, a list of facts is a list of calls. */
static Literal *read_facts(const char *text, GError **error)
{
    g_autofree char *calls =
        text_replace("(" QUOTED ")|%.*|" DECLARATION "|(?<=\\))\\h*+\\.(?!\\d)", text, "\\1 ");
    guint line = line_of_match("(?:" QUOTED ")(*SKIP)(*FAIL)|[:?]-", calls);
    if (line == 0)
        return literal_read(calls, error);
    refuse_line(line, error, _("Only facts are read; delete the rules and the queries"));
    return NULL;
}

gboolean prolog_read(GraphReading *reading, const char *text, GError **error)
{
    g_autoptr(Literal) facts = read_facts(text, error);
    g_auto(GraphBuilder) builder = graph_builder_new(reading, error);
    const char *predicate = NULL;
    if (facts == NULL)
        return FALSE;

    for (guint i = 0; i < facts->items->len; i++)
        if (!check_fact(literal_item(facts, i), error) ||
            !read_structure(&builder, literal_item(facts, i), &predicate))
            return FALSE;
    for (guint i = 0; i < facts->items->len; i++)
        if (!read_detail(&builder, literal_item(facts, i)))
            return FALSE;
    if (!reading_settle_direction(reading, PAIRS_ARE_NEIGHBOURS, error))
        return FALSE;

    /* Programs often make the facts two-way with a rule, which is left out when they are copied. */
    if (settings_lookup(reading->settings, "edges") == NULL && reading->graph->edges->len > 0 &&
        graph_edge(reading->graph, 0)->directed)
        read_report_offer(reading->report,
                          (Interpretation){_("Two-Way Edges"), "edges", "undirected"});
    return TRUE;
}
