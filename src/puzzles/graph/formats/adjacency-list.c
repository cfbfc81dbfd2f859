/* Adjacency lists: on each line a node, a colon or an arrow, and the node's neighbours. All lines
 * write their neighbours in one style, such as "A, B" or "A(4) B(9)". */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/decimal.h"
#include "puzzles/graph/formats/tables.h"

#include <glib/gi18n.h>

#define LONGEST_PREAMBLE 6
#define WORD "[^\\s,;:=()\\[\\]{}<>←→↔⇒\"'][^\\s,;:=()\\[\\]{}<>←→↔⇒\"]*+"
#define QUOTED "\"[^\"]*+\"|'[^']*+'"
#define NAME "(" QUOTED "|" WORD ")"
#define LONG_NAME "(" QUOTED "|" WORD "(?: " WORD "){0,7}?)"
#define NUMBER "([-−+]?[\\d.]++(?:[eE][-+]?\\d++)?)"
#define ANY_GAP "(?:[\\s,;]++|$)"
#define COMMA "\\s*+(?:[,;]\\s*+|$)"
#define HEAD "^\\s*+" LONG_NAME "\\s*+(:|-?->|→|=>)\\s*+(.*)"
#define LINK "(?:-?->|→|=>)"
#define LIST_END "\\s*+(?i:null(?:ptr)?|none|nil|[/∅])[;.]?$"
/* Words that may mean the start or a goal, but are not keywords. */
#define LIKE_START "begin|origin|from|init|src|始点|出発地?|開始"
#define LIKE_GOAL "end|finish|final|stop|dest|dst|to|targets|destinations|終点|目的地|目標"

/* Each pattern matches one neighbour and what separates it from the next. */
typedef enum {
    STYLE_TUPLE,
    STYLE_MARKED,
    STYLE_COMMA_COST,
    STYLE_SPACE_COST,
    STYLE_ALTERNATING,
    STYLE_COMMAS,
    STYLE_PLAIN,
    STYLES,
} Style;

static const char *const style_patterns[STYLES] = {
    [STYLE_TUPLE] = "\\G[(\\[]\\s*+" LONG_NAME "[\\s,:]++" NUMBER "\\s*+[)\\]][\\s,;]*+",
    [STYLE_MARKED] =
        "\\G" LONG_NAME "\\s*+(?|[(\\[]\\s*+([-\\d.,eE]++)\\s*+[)\\]]|[:=]\\s*+" NUMBER ")" ANY_GAP,
    [STYLE_COMMA_COST] = "\\G" NAME "," NUMBER "(?:[\\s;]++|$)",
    [STYLE_SPACE_COST] = "\\G" LONG_NAME "\\s++" NUMBER COMMA,
    [STYLE_ALTERNATING] = "\\G" NAME "[\\s,]++" NUMBER ANY_GAP,
    [STYLE_COMMAS] = "\\G" LONG_NAME COMMA,
    [STYLE_PLAIN] = "\\G" NAME ANY_GAP,
};

typedef enum { LINE_OTHER, LINE_STATEMENT, LINE_NEIGHBOURS, LINE_ESTIMATE } LineKind;

typedef struct {
    guint number;
    LineKind kind;
    char *text; /* Without its comment. */
    char *head; /* This and `rest` are NULL unless it has a colon or an arrow. */
    char *rest;
    gboolean has_arrow;
    gboolean is_linked; /* It is a printed linked list, as "S -> A -> B -> NULL" is. */
} Line;

typedef struct {
    const Line *line;
    char *name;
    char *cost; /* Or NULL. */
} Neighbour;

static void clear_line(void *data)
{
    Line *line = data;
    g_free(line->text);
    g_free(line->head);
    g_free(line->rest);
}

static void clear_neighbour(void *data)
{
    g_free(((Neighbour *)data)->name);
    g_free(((Neighbour *)data)->cost);
}

static Line *line_at(const GArray *lines, guint index)
{
    return &g_array_index(lines, Line, index);
}

static char *fetch_name(const GMatchInfo *match)
{
    g_autofree char *name = g_match_info_fetch(match, 1);
    return text_is_one_of(name, "\"'") ? g_strndup(name + 1, strlen(name) - 2) : g_strdup(name);
}

/* Removes brackets around a whole list, and words that stand for an empty one. */
static char *fetch_list(const GMatchInfo *match)
{
    char *list = g_match_info_fetch(match, 3);
    text_rewrite(&list, "^(?|\\[\\s*+([^\\[\\]]*+|\\[.*\\])\\]|\\{\\s*+(.*)\\})[,;]?$", "\\1");
    text_rewrite(&list, "(?i)^(\\(?(none|null|nil|なし)\\)?|[-–—∅]|\\(\\))$", "");
    return g_strstrip(list);
}

static Line line_of(const char *text, guint number)
{
    g_autoptr(GMatchInfo) match = NULL;
    Line line = {.number = number};
    line.text =
        g_strstrip(text_replace("(?:" QUOTED ")(*SKIP)(*F)|(?<!\\S)" LINE_COMMENT, text, ""));
    if (g_regex_match(text_pattern(HEAD), line.text, 0, &match)) {
        g_autofree char *mark = g_match_info_fetch(match, 2);
        line.kind = LINE_NEIGHBOURS;
        line.head = fetch_name(match);
        line.rest = fetch_list(match);
        line.has_arrow = *mark != ':';
        line.is_linked = text_matches(LINK LIST_END, line.text);
    }
    if (line.is_linked) {
        text_rewrite(&line.rest, "(?:^|" LINK ")" LIST_END, "");
        text_rewrite(&line.rest, " ?" LINK "\\s*+", ", ");
        g_strstrip(line.rest);
    }
    if (notation_is_statement(line.text))
        line.kind = LINE_STATEMENT;
    return line;
}

static GArray *lines_of(const char *text)
{
    /* A dash is part of a word, so an arrow needs a space to end the word before it. */
    g_autofree char *spaced = text_replace("(?<=[^\\s<-])(?=-?->)", text, " ");
    text_rewrite(&spaced, "、", ",");
    g_auto(GStrv) texts = g_strsplit(spaced, "\n", -1);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, clear_line);
    for (guint i = 0; texts[i] != NULL; i++) {
        Line line = line_of(texts[i], i + 1);
        if (lines->len < LONGEST_PREAMBLE && title_is_direction(line.text))
            line.kind = LINE_OTHER;
        if (*line.text != '\0')
            g_array_append_val(lines, line);
        else
            clear_line(&line);
    }
    return lines;
}

/* Whether the line is a node's name, a colon and a number, which may be an h value. */
static gboolean gives_a_value(const Line *line)
{
    return line->kind == LINE_NEIGHBOURS && !line->has_arrow && !graph_is_number(line->head) &&
           graph_is_number(line->rest);
}

/* "S -> A" and "S -> A 3" are in the short notation, and "S -> A, B" is not. */
static gboolean has_several_targets(const Line *line)
{
    return text_matches("^[^\\s,;]++(,\\s++|[,;]\\s*+(?!\\d)|\\s++(?![\\d.:=(]))[^\\s,;]",
                        line->rest) &&
           !text_matches("(?i)" NOTATION_DASH
                         "|\\b(h|at)\\(|(start|goal)\\s*+[=:]|(^|\\s)\\(\\w++\\)",
                         line->rest);
}

/* Whether the colon comes before a cost, as in "S-A:3" or "S A:3". */
static gboolean has_edge_before_colon(const Line *line)
{
    const char *after = strchr(line->text, ':') + 1;
    if (text_matches(NOTATION_DASH, line->head))
        return text_matches("^(\\S|\\s*+[-\\d.]|\\s*+\\w++$)", after);
    return strchr(line->head, ' ') != NULL && g_ascii_isdigit(*after);
}

gboolean adjacency_list_is(const char *text)
{
    if (!text_matches("(?m)^[^\\n:=(]{1,130}(:|->|→|=>)", text))
        return FALSE;
    g_autoptr(GArray) lines = lines_of(text);
    int votes = 0;
    gboolean is_beyond_notation = FALSE;

    for (guint i = 0; i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        if (line->kind == LINE_STATEMENT)
            continue;
        if (line->is_linked)
            return TRUE;
        if (line->kind == LINE_OTHER) {
            votes -= !text_matches("^\\w++$", line->text) && !title_is_direction(line->text);
        } else if (text_matches(NOTATION_ARROW, line->rest) ||
                   (lines->len == 1 &&
                    text_matches(NOTATION_DASH "|" NOTATION_ARROW "|\\\\", line->head))) {
            votes--;
        } else if (line->has_arrow) {
            votes++;
            is_beyond_notation |= has_several_targets(line);
        } else if (*line->rest != '\0' && !gives_a_value(line) && !has_edge_before_colon(line)) {
            votes++;
            is_beyond_notation = TRUE;
        }
    }
    return votes > 0 && is_beyond_notation;
}

/* Gives the neighbours whose names are also words for the start or a goal. */
static GHashTable *find_neighbours_named_like_ends(const GArray *lines)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GRegex *pattern =
        text_pattern("(?i)(?<![\\w-])(start|initial|goals?|source|target|destination|"
                     "スタート|ゴール|" LIKE_START "|" LIKE_GOAL ")(?![\\w-])");
    for (guint i = 0; i < lines->len; i++) {
        if (line_at(lines, i)->kind != LINE_NEIGHBOURS)
            continue;
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(pattern, line_at(lines, i)->rest, 0, &match);
             g_match_info_matches(match); g_match_info_next(match, NULL))
            g_hash_table_add(names, g_match_info_fetch(match, 0));
    }
    return names;
}

static gboolean refuse_end_or_node(const Line *line, const char *keyword, GError **error)
{
    return refuse_line(line->number, error,
                       _("“%s” could be a node, or mark an end of the search. Write “%s=%s” for an "
                         "end, or use “->” in place of “:” for a node."),
                       line->head, keyword, refusal_excerpt(line->rest).text);
}

/* Decides whether each line such as "start: A" chooses an end or lists a node's neighbours. */
static gboolean find_nodes_named_like_ends(GArray *lines, GError **error)
{
    g_autoptr(GHashTable) named = find_neighbours_named_like_ends(lines);
    gboolean has_such_nodes = FALSE, states_goal = FALSE;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, named);
    for (void *name; g_hash_table_iter_next(&iter, &name, NULL);)
        has_such_nodes |= notation_end_word(name) != END_NONE;

    const Line *doubtful = NULL;
    for (guint i = 0; i < lines->len; i++) {
        Line *line = line_at(lines, i);
        if (line->head == NULL || line->has_arrow) {
            states_goal |= line->kind == LINE_STATEMENT && text_matches("(?i)^goal", line->text);
            continue;
        }
        gboolean is_named = g_hash_table_contains(named, line->head);
        gboolean has_one_name = text_matches("^" NAME "$", line->rest);
        if (line->kind == LINE_NEIGHBOURS && !is_named && *line->rest != '\0') {
            if (text_matches("(?i)^(" LIKE_GOAL ")( node| state)?$", line->head))
                return refuse_end_or_node(line, "goal", error);
            if (has_one_name && text_matches("(?i)^(" LIKE_START ")( node| state)?$", line->head))
                return refuse_end_or_node(line, "start", error);
        }
        if (line->kind != LINE_STATEMENT || !has_such_nodes)
            continue;
        gboolean is_start = notation_end_word(line->head) == END_START;
        if (*line->rest == '\0' ||
            (is_named ? !g_str_equal(line->head, line->rest) : is_start && !has_one_name))
            line->kind = LINE_NEIGHBOURS;
        else if (!is_start)
            states_goal = TRUE;
        else if (!is_named)
            doubtful = line;
    }
    /* Beside a node called "goal", "start" may well be a node too, unless a line chooses a goal. */
    return doubtful == NULL || states_goal || refuse_end_or_node(doubtful, "start", error);
}

/* One printed linked list alone could as well be a path. */
static gboolean check_linked_lists(const GArray *lines, GError **error)
{
    const Line *only = NULL;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        if (line->kind == LINE_NEIGHBOURS && only != NULL)
            return TRUE;
        only = line->kind == LINE_NEIGHBOURS ? line : only;
    }
    return only == NULL || !only->is_linked || !only->has_arrow ||
           refuse_line(
               only->number, error,
               _("This could be a path, or a node and its neighbours; write A>B>C or “A: B, C”"));
}

/* Gives the nodes that have a line. Values such as "A: 5" are h values from a heading on, or from
 * the first whose node has had its line already. */
static GHashTable *find_heads(GArray *lines)
{
    GHashTable *heads = g_hash_table_new(g_str_hash, g_str_equal);
    gboolean in_estimates = FALSE;
    for (guint i = 0; i < lines->len; i++) {
        Line *line = line_at(lines, i);
        TableKind heading = heading_kind(line->text);
        if (heading != TABLE_UNKNOWN && !g_str_equal(line->text, "H:") &&
            !g_str_equal(line->text, "h:")) {
            line->kind = LINE_OTHER;
            in_estimates = heading == TABLE_NODES;
        } else if (line->kind == LINE_NEIGHBOURS) {
            in_estimates |= gives_a_value(line) && g_hash_table_contains(heads, line->head);
            if (in_estimates && graph_is_number(line->rest))
                line->kind = LINE_ESTIMATE;
            else
                g_hash_table_add(heads, line->head);
        }
    }
    return heads;
}

/* Returns what is left of the line once the style stops fitting it. */
static const char *match_line(const Line *line, Style style, GArray *neighbours)
{
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    for (g_regex_match(text_pattern(style_patterns[style]), line->rest, 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        Neighbour neighbour = {line, fetch_name(match),
                               style < STYLE_COMMAS ? g_match_info_fetch(match, 2) : NULL};
        g_array_append_val(neighbours, neighbour);
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    return line->rest + end;
}

/* How far one style fits the lines. */
typedef struct {
    GArray *neighbours;
    const Line *faulty; /* NULL if it fits all. */
    const char *fault;
    guint longest; /* The most neighbours on a line. */
} Attempt;

static void attempt_clear(Attempt *attempt)
{
    g_clear_pointer(&attempt->neighbours, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static Attempt try_style(const GArray *lines, Style style)
{
    Attempt attempt = {.neighbours = g_array_new(FALSE, FALSE, sizeof(Neighbour))};
    g_array_set_clear_func(attempt.neighbours, clear_neighbour);
    for (guint i = 0; i < lines->len && attempt.faulty == NULL; i++) {
        if (line_at(lines, i)->kind != LINE_NEIGHBOURS)
            continue;
        guint before = attempt.neighbours->len;
        attempt.fault = match_line(line_at(lines, i), style, attempt.neighbours);
        attempt.faulty = *attempt.fault != '\0' ? line_at(lines, i) : NULL;
        attempt.longest = MAX(attempt.longest, attempt.neighbours->len - before);
    }
    return attempt;
}

/* Finds a neighbour that has no line of its own and matches the pattern. */
static const Neighbour *find_unlisted(const Attempt *attempt, GHashTable *heads,
                                      const char *pattern)
{
    for (guint i = 0; i < attempt->neighbours->len; i++) {
        const Neighbour *neighbour = &g_array_index(attempt->neighbours, Neighbour, i);
        if (!g_hash_table_contains(heads, neighbour->name) &&
            text_matches(pattern, neighbour->name))
            return neighbour;
    }
    return NULL;
}

static gboolean some_head_matches(GHashTable *heads, const char *pattern)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, heads);
    for (void *head; g_hash_table_iter_next(&iter, &head, NULL);)
        if (text_matches(pattern, head))
            return TRUE;
    return FALSE;
}

/* Whether a style that fits all the lines is also what they mean. */
static gboolean is_convincing(const Attempt *attempt, Style style, GHashTable *heads)
{
    gboolean is_numbered = some_head_matches(heads, "^\\d+$");
    /* A space is part of a name only if the nodes that have lines have such names too. */
    gboolean splits_names = find_unlisted(attempt, heads, "^\\S++ (\\d|.*\\d$)") != NULL
                                ? !some_head_matches(heads, "^\\S++ .*\\d$")
                                : find_unlisted(attempt, heads, "^\\S\\S? |\\s\\S$") != NULL &&
                                      !some_head_matches(heads, " ");
    if (style != STYLE_PLAIN && style != STYLE_TUPLE && splits_names)
        return FALSE;
    switch (style) {
    case STYLE_COMMA_COST:
    case STYLE_SPACE_COST:
        return (!is_numbered || attempt->longest > 1) && !some_head_matches(heads, " \\d+$");
    case STYLE_ALTERNATING:
        return !is_numbered && !some_head_matches(heads, " \\d+$");
    case STYLE_COMMAS:
        return attempt->longest > 1 || some_head_matches(heads, " ");
    default:
        return TRUE;
    }
}

/* Among plain names, a number may be a cost that was meant for the name before it. */
static gboolean check_plain(const GArray *lines, const Attempt *plain, GHashTable *heads,
                            GError **error)
{
    const Neighbour *number = find_unlisted(plain, heads, "^[-−+]?[\\d.]+$");
    if (number == NULL)
        return TRUE;
    g_auto(Attempt) costed = try_style(lines, STYLE_ALTERNATING);
    if (some_head_matches(heads, "^\\d+$") && text_matches("^\\d+$", number->name) &&
        (costed.faulty != NULL || find_unlisted(&costed, heads, "") != NULL))
        return TRUE;
    return refuse_line(number->line->number, error,
                       _("“%s” could be a cost or a node. Give every neighbour a cost, as in A(3), "
                         "or give this node a line of its own."),
                       number->name);
}

static gboolean find_neighbours(const GArray *lines, GHashTable *heads, Attempt *found,
                                GError **error)
{
    Attempt furthest = {0};
    for (Style style = 0; style < STYLES; style++) {
        attempt_clear(found);
        *found = try_style(lines, style);
        if (found->faulty == NULL && is_convincing(found, style, heads))
            return style < STYLE_COMMAS || check_plain(lines, found, heads, error);
        if (found->faulty != NULL &&
            (furthest.faulty == NULL || found->faulty > furthest.faulty ||
             (found->faulty == furthest.faulty && found->fault > furthest.fault)))
            furthest = (Attempt){.faulty = found->faulty, .fault = found->fault};
    }
    g_assert(furthest.faulty != NULL); /* The last style is convincing whenever it fits. */
    return refuse_line(furthest.faulty->number, error,
                       _("“%s” is not written like the other neighbours; write them all as A, B or "
                         "all as A(3), B(5)"),
                       refusal_excerpt(furthest.fault).text);
}

static gboolean add_edges(GraphReading *reading, const GArray *lines, const GArray *neighbours,
                          GError **error)
{
    DecimalClues clues = {0};
    for (guint i = 0; i < neighbours->len; i++)
        if (g_array_index(neighbours, Neighbour, i).cost != NULL)
            decimal_clues_add(&clues, g_array_index(neighbours, Neighbour, i).cost, ',');
    if (!decimal_settle(reading, &clues, error))
        return FALSE;

    for (guint i = 0; i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        if (line->kind != LINE_NEIGHBOURS)
            continue;
        if (reading_add_node(reading, line->head, line->number, error) == NO_NODE)
            return FALSE;
    }
    for (guint i = 0; i < neighbours->len; i++) {
        const Neighbour *to = &g_array_index(neighbours, Neighbour, i);
        if (!reading_add_edge(reading, to->line->head, to->name, EDGE_UNSTATED, to->cost,
                              to->line->number, error))
            return FALSE;
        if (to->cost != NULL)
            reading->costs_from = _("the number after each neighbour");
    }
    return TRUE;
}

/* Reads a line that has no colon: a heading, an end marker, a count, a node's name or a title. */
static gboolean read_other_line(GraphReading *reading, const Line *line, gboolean is_above,
                                gboolean is_last, GError **error)
{
    guint nodes = reading->graph->nodes->len;
    gboolean is_number = graph_is_number(line->text);
    if (heading_kind(line->text) != TABLE_UNKNOWN ||
        (is_last && !is_number && row_is_end_marker(&(Row){.text = line->text})))
        return TRUE;
    if (is_above && text_read_whole(line->text, nodes, nodes, &(guint){0}))
        read_report_warn(reading->report, _("Line %u was read as a count of the nodes or edges"),
                         line->number);
    else if (graph_find(reading->graph, line->text) != NO_NODE)
        reading_warn_of_lone_node(reading, line->text, line->number);
    else if (is_above && (title_is_direction(line->text) ||
                          !text_matches("^\\W*\\d|[<>→]|\\S-\\S+$", line->text)))
        return reading_take_title(reading, line->text, line->number, error);
    else
        return refuse_line(line->number, error,
                           _("“%s” is not a node and its neighbours; write them as “A: B, C”"),
                           refusal_excerpt(line->text).text);
    return TRUE;
}

static gboolean read_estimate(GraphReading *reading, const Line *line, GError **error)
{
    if (graph_find(reading->graph, line->head) == NO_NODE)
        return refuse_line(line->number, error, _("“%s” has an h value, but is in no edge"),
                           line->head);
    if (reading->estimates_from == NULL)
        reading->estimates_from = reading_printf(reading, _("the table at line %u"), line->number);
    return reading_set_estimate(reading, line->head, line->rest, line->number, error);
}

gboolean adjacency_list_read(GraphReading *reading, const char *text, GError **error)
{
    g_autoptr(GArray) lines = lines_of(text);
    if (!check_linked_lists(lines, error) || !find_nodes_named_like_ends(lines, error))
        return FALSE;
    g_autoptr(GHashTable) heads = find_heads(lines);
    g_auto(Attempt) found = {0};
    if (!find_neighbours(lines, heads, &found, error) ||
        !add_edges(reading, lines, found.neighbours, error))
        return FALSE;

    gboolean is_above = TRUE, has_arrows = FALSE;
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        is_above &= line->kind != LINE_NEIGHBOURS;
        has_arrows |= line->kind == LINE_NEIGHBOURS && line->has_arrow;
        if ((line->kind == LINE_STATEMENT &&
             !notation_read_statement(reading, line->text, line->number, error)) ||
            (line->kind == LINE_ESTIMATE && !read_estimate(reading, line, error)) ||
            (line->kind == LINE_OTHER &&
             !read_other_line(reading, line, is_above, i + 1 == lines->len, error)))
            return FALSE;
    }
    if (has_arrows && reading->stated_edges == NULL)
        reading->stated_edges = "directed";
    return reading_settle_direction(reading, PAIRS_ARE_NEIGHBOURS, error);
}
