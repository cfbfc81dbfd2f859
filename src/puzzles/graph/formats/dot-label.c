#include "puzzles/graph/formats/dot-label.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/graph/cost-text.h"
#include "puzzles/graph/dot-parser/records.h"

#define HAS_NUMBER "(?i)(?<![A-Za-z_\\d])\\d|∞|\\binf(in|inity)?\\b"
/* It has no comma, since "(1,2)" is more often a place than a decimal. */
#define NUMBER "([-−]?(?:\\d++(?:\\.\\d++)?|\\.\\d++))"
#define BRACKETED_NUMBER "[(\\[] *+" NUMBER " *+[)\\]]"
/* Group 1 is the node in "h(A)=7", and group 2 the value. */
#define STATED_H                                                                                   \
    "(?i)(?<![A-Za-z_\\d])(?:h|heuristic) *+(?:\\(([^()]*+)\\) *+)?(?:[=:]|(?<= )(?=\\d)) *+"      \
    "((?:[^ ,;)\\]]|,(?=\\d))*+)"
#define STATED_COST "(?i)^(?:c|cost|w|weight|d|dist|distance|len|length) *+[=: ] *+(\\d\\S*+)$"

static void clear_part(void *part)
{
    g_free(((LabelPart *)part)->text);
}

static GArray *parts_new(void)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(LabelPart));
    g_array_set_clear_func(parts, clear_part);
    return parts;
}

static void add_part(GArray *parts, LabelRole role, const DotAttribute *label, const char *text)
{
    LabelPart part = {role, label->name, g_strdup(text)};
    g_array_append_val(parts, part);
}

/* Raised and lowered text is marked, so that 10<sup>3</sup> does not become 103. */
static void strip_html(char **text)
{
    text_rewrite(text, "(?i)\\s++|&nbsp;|&#160;|</td\\s*+>", " ");
    text_rewrite(text, "(?i)<(br|/tr)\\b[^<>]*+>", "\n");
    text_rewrite(text, "(?i)<(sup|s)\\b[^<>]*+>", "^");
    text_rewrite(text, "(?i)<sub\\b[^<>]*+>", "_");
    text_rewrite(text, "<[^<>]*+>", "");
}

/* The lines that Graphviz would draw, some of them empty. */
static GStrv label_lines(const DotAttribute *label, gboolean is_record)
{
    g_autofree char *text = text_input_normalise(label->value);
    if (label->is_html)
        strip_html(&text);
    else if (strchr(text, '\\') != NULL)
        text_rewrite(&text, "\\\\[nlr]", "\n");
    if (is_record && !label->is_html) {
        text_rewrite(&text, "<[^<>]*+>|[{}]", "");
        g_strdelimit(text, "|", '\n');
    }
    GStrv lines = g_strsplit(g_strdelimit(text, "\t", ' '), "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        g_strstrip(*line);
    return lines;
}

static void add_edge_line(GArray *parts, const DotAttribute *label, const char *line)
{
    if (graph_is_number(line)) {
        add_part(parts, LABEL_BARE, label, line);
        return;
    }
    g_autofree char *stated = text_capture(STATED_COST, line, 1);
    g_autofree char *bracketed = text_capture("^" BRACKETED_NUMBER "$", line, 1);
    if (stated != NULL && graph_is_number(stated))
        add_part(parts, LABEL_STATED, label, stated);
    else if (bracketed != NULL)
        add_part(parts, LABEL_BARE, label, bracketed);
    else
        add_part(parts, text_matches(HAS_NUMBER, line) ? LABEL_UNCLEAR : LABEL_WORDS, label, line);
}

GArray *dot_edge_labels(const ParsedEdge *edge)
{
    static const char *const names[] = {"label", "xlabel", "headlabel", "taillabel"};
    GArray *parts = parts_new();
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const DotAttribute *label = dot_attribute(edge->attributes, names[i]);
        g_auto(GStrv) lines = label != NULL ? label_lines(label, FALSE) : NULL;
        for (char **line = lines; line != NULL && *line != NULL; line++)
            if (**line != '\0')
                add_edge_line(parts, label, *line);
    }
    return parts;
}

/* What follows the node's name at the start of the line, or NULL if it does not start so. */
static const char *after_name(const char *line, const char *name)
{
    const char *prefix = g_str_has_prefix(line, NAME_AS_LABEL) ? NAME_AS_LABEL : name;
    if (*prefix == '\0' || !g_str_has_prefix(line, prefix))
        return NULL;
    const char *rest = line + strlen(prefix);
    gboolean has_comma = rest[0] == ',' && !g_ascii_isdigit(rest[-1]);
    return *rest == '\0' || has_comma || text_is_one_of(rest, " ([:=/") ? rest : NULL;
}

/* Adds each "h=7" in the line. In "h(B)=7", B must be this node, or the n of textbooks. */
static void add_stated_estimates(GArray *parts, const DotAttribute *label, const char *line,
                                 const char *name)
{
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(text_pattern(STATED_H), line, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *whole = g_match_info_fetch(match, 0);
        g_autofree char *of = g_strstrip(g_match_info_fetch(match, 1));
        g_autofree char *value = g_match_info_fetch(match, 2);
        if (*value != '\0' && (g_str_equal(of, name) || text_matches("^(n|x|s|\\\\N)?$", of)))
            add_part(parts, LABEL_STATED, label, value);
        else if (*value != '\0' || text_matches(HAS_NUMBER, whole))
            add_part(parts, LABEL_UNCLEAR, label, whole);
    }
}

/* A title may end in a number that is set apart, as in "Old Mill (5)" or "Old Mill: 5". */
static void add_title(GArray *parts, const DotAttribute *label, const char *line)
{
    g_autofree char *number =
        text_capture("^[^\\d(\\[:]++(?|" BRACKETED_NUMBER "|: *+" NUMBER ")$", line, 1);
    add_part(parts, LABEL_TITLE, label, line);
    if (number != NULL)
        add_part(parts, LABEL_BARE, label, number);
}

static void add_node_line(GArray *parts, const DotAttribute *label, const char *line,
                          const char *name, gboolean is_title)
{
    add_stated_estimates(parts, label, line, name);
    g_autofree char *others = g_strstrip(text_replace(STATED_H, line, ""));
    /* Below the title, the 5 under a node named 5 is its h value. */
    const char *named = is_title || !graph_is_number(others) ? after_name(others, name) : NULL;
    const char *rest = named != NULL ? named : others;
    if (!text_matches("[^ ,;:/()\\[\\]]", rest))
        return;
    if (is_title && named == NULL) {
        add_title(parts, label, rest);
        return;
    }
    g_autofree char *number =
        text_capture("^[ ,:=/]*+(?|" NUMBER "|" BRACKETED_NUMBER ")$", rest, 1);
    if (number != NULL)
        add_part(parts, LABEL_BARE, label, number);
    else
        add_part(parts, text_matches(HAS_NUMBER, rest) ? LABEL_UNCLEAR : LABEL_WORDS, label, line);
}

static void add_node_label(GArray *parts, const ParsedNode *node, const DotAttribute *label)
{
    gboolean is_main = g_str_equal(label->name, "label"), is_title = is_main;
    gboolean is_record = g_str_has_suffix(dot_value(node->attributes, "shape"), "record");
    g_autofree char *name = g_strstrip(text_input_normalise(node->name));
    g_auto(GStrv) lines = label_lines(label, is_main && is_record);

    for (char **line = lines; *line != NULL; line++)
        if (**line != '\0') {
            add_node_line(parts, label, *line, name, is_title);
            is_title = FALSE;
        }
}

/* A node without a label shows its name, which may be such as "A\nh=5". */
static void add_name_as_label(GArray *parts, const ParsedNode *node)
{
    const DotAttribute label = {"label", node->name, FALSE};
    g_auto(GStrv) lines = label_lines(&label, FALSE);
    for (char **line = lines; *line != NULL; line++)
        if (strchr(*line, '=') != NULL)
            add_stated_estimates(parts, &label, *line, lines[0]);
}

GArray *dot_node_labels(const ParsedNode *node)
{
    const DotAttribute *label = dot_attribute(node->attributes, "label");
    const DotAttribute *xlabel = dot_attribute(node->attributes, "xlabel");
    GArray *parts = parts_new();
    if (label == NULL || g_str_equal(label->value, NAME_AS_LABEL) ||
        g_str_equal(label->value, node->name))
        add_name_as_label(parts, node);
    else
        add_node_label(parts, node, label);
    if (xlabel != NULL)
        add_node_label(parts, node, xlabel);
    return parts;
}
