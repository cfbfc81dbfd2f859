#include "puzzles/graph/formats/tables.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/columns.h"

#include <glib/gi18n.h>

#define LONGEST_PREAMBLE 6
#define NODE_WORDS                                                                                 \
    "heuristics?( values?| table)?|h[- ]values?|estimates|coordinates|positions|locations|"        \
    "ヒューリスティック値?|推定値|座標"

typedef struct {
    Sheet *sheet;
    Tables *found;
    GraphReading *reading;
    GHashTable *uses;   /* The first two fields of rows. A value is not NULL if two rows have it. */
    gboolean has_costs; /* Some row is two fields and a number. */
    const Row *top_header;  /* The first header of edges, which may be repeated further down. */
    const Row *edge_header; /* The last one so far. */
    GHashTable *listed;     /* The names in the last table, if it is known to be of nodes. */
    Table next;             /* What the lines so far say about the table that follows. */
    gboolean is_open;       /* The last table can take more rows. */
} Splitter;

static gboolean is_whole(const char *text)
{
    return *text != '\0' && text[strspn(text, DIGITS)] == '\0';
}

gboolean row_is_end_marker(const Row *row)
{
    return row->count <= 3 && text_is_one_of(row->text, "Ee-終以") &&
           text_matches("(?i)^(end([ _]of[ _](input|file|data|list|edges))?|eof|終わり|終了|以上|"
                        "-1([\\s,;]+-1){0,2})[\\s,;.]*$",
                        row->text);
}

TableKind heading_kind(const char *text)
{
    if (text_matches("(?i)^(edges|edge list|roads|links|arcs|graph|adjacency list|辺|隣接リスト)"
                     "[\\s:,;]*$",
                     text))
        return TABLE_EDGES;
    return text_matches("(?i)^((" NODE_WORDS ")( to \\w+)?|h:|h\\(n\\))[\\s:,;]*$", text)
               ? TABLE_NODES
               : TABLE_UNKNOWN;
}

/* Rows of one table agree in their width, and in which of their first two fields are numbers. */
static guint shape_of(const Row *row)
{
    return 4 * row->count + 2 * graph_is_number(row->fields[0]) +
           graph_is_number(row_field(row, 1));
}

/* Only a row that stands out can be a header, which saves matching the words of all the others. */
static gboolean stands_out(const Splitter *splitter, guint index)
{
    const Row *row = row_at(splitter->sheet, index);
    return index < LONGEST_PREAMBLE || row->after_gap || index + 1 == splitter->sheet->rows->len ||
           shape_of(row) != shape_of(row + 1) || shape_of(row) != shape_of(row - 1) ||
           (splitter->top_header != NULL && g_str_equal(row->text, splitter->top_header->text));
}

static void count_uses(Splitter *splitter)
{
    for (guint i = 0; i < splitter->sheet->rows->len; i++) {
        const Row *row = row_at(splitter->sheet, i);
        splitter->has_costs |= row_ends_in_cost(row);
        gboolean is_header = stands_out(splitter, i) && header_is_of_edges(row);
        if (is_header && splitter->top_header == NULL)
            splitter->top_header = row;
        if (row->count < 2 || is_header)
            continue;
        for (guint field = 0; field < 2; field++) {
            char *name = (char *)row->fields[field];
            g_hash_table_insert(splitter->uses, name,
                                g_hash_table_contains(splitter->uses, name) ? name : NULL);
        }
    }
}

/* Whether another row names a node that this row's first two fields do. */
static gboolean shares_a_node(const Splitter *splitter, const Row *row)
{
    if (row->count == 1 || header_is_of_edges(row))
        return g_hash_table_contains(splitter->uses, row->fields[0]) ||
               (row->count > 1 && g_hash_table_contains(splitter->uses, row->fields[1]));
    return g_hash_table_lookup(splitter->uses, row->fields[0]) != NULL ||
           g_hash_table_lookup(splitter->uses, row->fields[1]) != NULL;
}

static TableKind header_kind(const Splitter *splitter, guint index)
{
    const Row *row = row_at(splitter->sheet, index);
    if (row->attributes != NULL)
        return *row->attributes == '\0' ? TABLE_EDGES : TABLE_UNKNOWN;
    if (header_is_of_edges(row))
        return row->count > 2 || !shares_a_node(splitter, row) ? TABLE_EDGES : TABLE_UNKNOWN;
    return index + 1 < splitter->sheet->rows->len && row_has_number(row + 1) &&
                   header_is_of_nodes(row) && (row->count > 2 || !shares_a_node(splitter, row))
               ? TABLE_NODES
               : TABLE_UNKNOWN;
}

/* A row such as "start A" cannot be an edge among edges that have costs. */
static gboolean names_an_end(const Splitter *splitter, const Row *row)
{
    return splitter->has_costs && row->count >= 2 && !row_ends_in_cost(row) &&
           notation_end_word(row->fields[0]) != END_NONE &&
           g_hash_table_lookup(splitter->uses, row->fields[0]) == NULL;
}

/* An edge may end with a word such as "directed" too, after its two nodes and its cost. */
static gboolean is_title_with_direction(const Row *row)
{
    return title_is_direction(row->text) ||
           (row->delimiter == ' ' && title_mentions_direction(row->text) &&
            !text_matches(
                "(?i)^\\S++\\s++(?!is\\s|are\\s)\\S++\\s++([\\d.,]++\\s++)?[^\\s\\d]++\\s*+$",
                row->text)) ||
           (row->count == 3 &&
            (title_mentions_direction(row->fields[0]) || title_mentions_direction(row->fields[1])));
}

/* A title cannot be an edge, even one with a typo. */
static gboolean is_title(const Splitter *splitter, guint index)
{
    const Row *row = row_at(splitter->sheet, index);
    const char *last = row->fields[row->count - 1];
    if (splitter->found->tables->len > 0 || splitter->next.kind != TABLE_UNKNOWN ||
        index >= LONGEST_PREAMBLE || index + 1 == splitter->sheet->rows->len ||
        shares_a_node(splitter, row) || (row->count <= 2 && graph_is_number(row->fields[0])) ||
        (text_matches(NOTATION_ARROW "|^\\w++\\s*+" NOTATION_DASH "\\s*+[\\w:.]++$", row->text) &&
         !title_is_direction(row->text)))
        return FALSE;
    if (row_is_route_title(row) || is_title_with_direction(row))
        return TRUE;
    for (guint below = index + 1; below < MIN(splitter->sheet->rows->len, LONGEST_PREAMBLE);
         below++)
        if (header_kind(splitter, below) == TABLE_EDGES && !row_ends_in_cost(row))
            return TRUE;
    if (row->count <= 2)
        return row->count == 1 || splitter->has_costs;
    return !graph_is_number(last) && !graph_is_number(row->fields[2]) &&
           column_read_way(COLUMN_OTHER, last) == WAY_UNKNOWN;
}

/* Whether a row such as "5 4" could be the numbers of nodes and of edges. A count may be a little
 * wrong, and rows that are not edges may follow. */
static gboolean could_be_counts(const Splitter *splitter, guint index, const guint *counts)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    guint rows = 0;
    gboolean is_largest = TRUE;
    for (guint below = index + 1; below < splitter->sheet->rows->len; below++) {
        const Row *row = row_at(splitter->sheet, below);
        if (row_is_end_marker(row))
            break;
        rows++;
        for (int i = 0; i < 2; i++)
            is_largest &= text_read_whole(row_field(row, i), 0, counts[0], &(guint){0});
        g_hash_table_add(names, (char *)row->fields[0]);
        g_hash_table_add(names, (char *)row_field(row, 1));
    }
    guint nodes = g_hash_table_size(names);
    if (counts[1] == rows)
        return rows > 0 && counts[0] + (rows > 2) >= nodes;
    return counts[1] > 0 && counts[0] >= nodes &&
           (is_largest || counts[1] + 1 == rows || counts[1] == rows + 1);
}

/* Contest files often end with the start and the goal, which look like one more edge. */
static gboolean check_last_row(const Splitter *splitter, guint index, GError **error)
{
    const Tables *found = splitter->found;
    const Row *last = row_at(splitter->sheet, splitter->sheet->rows->len - 1);
    if (found->count_total < 2 || found->counts[1] < 2 || splitter->next.kind != TABLE_UNKNOWN ||
        splitter->sheet->rows->len - index - 2 != found->counts[1] || last->count != 2 ||
        row_is_end_marker(last) || names_an_end(splitter, last) ||
        header_is_of_edges(row_at(splitter->sheet, index + 1)) ||
        row_at(splitter->sheet, index + 1)->count < 2)
        return TRUE;
    return refuse_line(
        last->line, error,
        _("“%s” comes after the %u edges that were counted. If it gives the start and "
          "the goal, write “start=%s goal=%s”; if it is an edge, correct the count."),
        refusal_excerpt(last->text).text, found->counts[1], last->fields[0], last->fields[1]);
}

/* Sets `taken` if the row is one or both of the counts with which contest files begin. */
static gboolean take_counts(Splitter *splitter, guint index, gboolean *taken, GError **error)
{
    const Interpretation meanings[] = {
        {_("Counts"), "first-line", "counts"},
        {_("An Edge"), "first-line", "edge"},
        {0},
    };
    Tables *found = splitter->found;
    const Row *row = row_at(splitter->sheet, index);
    guint counts[2] = {0};

    if (found->tables->len > 0 || splitter->next.kind != TABLE_UNKNOWN ||
        found->count_total + row->count > 2 || index + 1 == splitter->sheet->rows->len)
        return TRUE;
    for (guint i = 0; i < row->count; i++)
        if (!text_read_whole(row->fields[i], 0, G_MAXINT, &counts[i]))
            return TRUE;
    if (row->count == 2 && row[1].count == 2 && is_whole(row[1].fields[0])) {
        const char *chosen = settings_lookup(splitter->reading->settings, "first-line");
        if (chosen == NULL && could_be_counts(splitter, index, counts))
            return refuse_ambiguous(error, meanings,
                                    _("Line %u could be an edge, or count the nodes and edges"),
                                    row->line);
        if (chosen == NULL || g_ascii_strcasecmp(chosen, "counts") != 0)
            return TRUE;
    } else if (row->count == 2 && !splitter->has_costs && shares_a_node(splitter, row)) {
        return TRUE;
    }
    if (found->count_total == 0)
        found->counts_line = row->line;
    for (guint i = 0; i < row->count; i++)
        found->counts[found->count_total++] = counts[i];
    /* The rows of n nodes may come before those of m edges, with nothing between them. */
    if (found->count_total == 2 && found->counts[0] > 0 && found->counts[1] > 0 &&
        splitter->sheet->rows->len - index - 1 == found->counts[0] + found->counts[1] &&
        graph_is_number(row_field(row + 1, 1)) && row[1].count == 3) {
        splitter->next.kind = TABLE_NODES;
        row_at(splitter->sheet, index + 1 + found->counts[0])->after_gap = TRUE;
    }
    *taken = TRUE;
    return check_last_row(splitter, index, error);
}

static gboolean continues(const Splitter *splitter, const Table *table, const Row *row)
{
    if (table->kind != TABLE_NODES)
        return shape_of(row) == shape_of(row - 1) &&
               !(row->after_gap && graph_is_number(row->fields[0]));
    const char *value = row_field(row, 1);
    gboolean fits =
        graph_is_number(value) || *value == '\0' || !graph_is_number(row_field(table->rows, 1));
    return fits && !(row->after_gap && (row->count != table->rows->count ||
                                        g_hash_table_contains(splitter->listed, row->fields[0])));
}

static void add_to_table(Splitter *splitter, Row *row)
{
    GArray *tables = splitter->found->tables;
    if (!splitter->is_open ||
        !continues(splitter, table_at(splitter->found, tables->len - 1), row)) {
        Table table = splitter->next;
        table.rows = row;
        table.heading = table.heading != NULL ? table.heading : row->comment;
        if (table.kind != TABLE_NODES)
            table.header = splitter->edge_header;
        g_array_append_val(tables, table);
        g_hash_table_remove_all(splitter->listed);
        splitter->next = (Table){.after_end = table.after_end};
    }
    Table *table = table_at(splitter->found, tables->len - 1);
    table->count++;
    if (table->kind == TABLE_NODES)
        g_hash_table_add(splitter->listed, (char *)row->fields[0]);
    splitter->is_open = TRUE;
}

static void take_header(Splitter *splitter, Row *row, TableKind kind)
{
    if (row->delimiter == '\t')
        row_close_gaps(row, 1);
    splitter->next.kind = kind;
    splitter->next.header = row;
    if (kind == TABLE_EDGES)
        splitter->edge_header = row;

    const char *last = row->fields[row->count - 1];
    if (column_role(last) > COLUMN_TO && text_matches("\\s-?[\\d.]+$", last))
        read_report_warn(splitter->reading->report,
                         _("Line %u: the number in “%s” was read as part of a column’s title"),
                         row->line, refusal_excerpt(last).text);
}

/* Sets `taken` if the row is in no table. */
static gboolean take_special_row(Splitter *splitter, guint index, gboolean *taken, GError **error)
{
    Row *row = row_at(splitter->sheet, index);
    ReadReport *report = splitter->reading->report;
    gboolean is_node = row->count == 1 && shares_a_node(splitter, row);
    TableKind kind = TABLE_UNKNOWN;

    *taken = TRUE;
    if (!is_node && row_is_end_marker(row) && index > 0) {
        splitter->next = (Table){.after_end = TRUE};
        if (row_has_number(row))
            read_report_warn(report, _("Line %u: “%s” was read as the end of the list"), row->line,
                             refusal_excerpt(row->text).text);
    } else if ((kind = header_kind(splitter, index)) != TABLE_UNKNOWN) {
        take_header(splitter, row, kind);
    } else if (!is_node && (kind = heading_kind(row->text)) != TABLE_UNKNOWN) {
        splitter->next.kind = kind;
        splitter->next.heading = row->text;
    } else if ((is_node && !graph_is_number(row->fields[0])) || names_an_end(splitter, row)) {
        g_ptr_array_add(splitter->found->others, row);
    } else if (is_title(splitter, index)) {
        return reading_take_title(splitter->reading, row->text, row->line, error);
    } else {
        *taken = FALSE;
    }
    return TRUE;
}

static gboolean split_rows(Splitter *splitter, GError **error)
{
    for (guint i = 0; i < splitter->sheet->rows->len; i++) {
        Row *row = row_at(splitter->sheet, i);
        gboolean taken = FALSE;
        if (!take_counts(splitter, i, &taken, error))
            return FALSE;
        if (!taken && (stands_out(splitter, i) || row->count == 1) &&
            !take_special_row(splitter, i, &taken, error))
            return FALSE;
        if (taken) {
            splitter->is_open = FALSE;
            continue;
        }
        const Row *header = splitter->next.header ? splitter->next.header : splitter->edge_header;
        gboolean in_nodes =
            splitter->is_open &&
            table_at(splitter->found, splitter->found->tables->len - 1)->kind == TABLE_NODES;
        if (in_nodes)
            header = table_at(splitter->found, splitter->found->tables->len - 1)->header;
        if (row->delimiter == '\t' && (header == NULL || row->count > header->count))
            row_close_gaps(row, header != NULL);
        add_to_table(splitter, row);
    }
    return TRUE;
}

/* Whether each row is a name that no other row of it has, and then one or two numbers. */
static gboolean could_be_of_nodes(const Table *table)
{
    const Row *first = table->rows;
    if (table->kind != TABLE_UNKNOWN || table->count < 2 || first->count < 2 || first->count > 3 ||
        !graph_is_number(first->fields[1]) || first->attributes != NULL ||
        (table->header != NULL && !first->after_gap && first->count == table->header->count))
        return FALSE;

    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Row *row = first; row < first + table->count; row++)
        if (!graph_is_number(row->fields[row->count - 1]) ||
            !g_hash_table_add(names, (char *)row->fields[0]))
            return FALSE;
    return TRUE;
}

/* Whether a second field is a number such as 1.5 or -3, which would be an odd name for a node. */
static gboolean has_odd_target(const Table *table)
{
    for (guint i = 0; i < table->count; i++)
        if (!is_whole(table->rows[i].fields[1]))
            return TRUE;
    return FALSE;
}

/* The nodes of the tables that are surely of edges. */
typedef struct {
    GHashTable *names;
    gboolean has_numbers; /* Some name is a number. */
    guint width;          /* Of the first row. */
} KnownNodes;

static void mark_as_edges(Table *table, KnownNodes *known)
{
    table->kind = TABLE_EDGES;
    known->width = known->width > 0 ? known->width : table->rows->count;
    if (known->names == NULL)
        return;
    int columns[2] = {0, 1};
    if (table->header != NULL && table->header->count > 2) {
        columns[0] = header_find(table->header, COLUMN_FROM);
        columns[1] = header_find(table->header, COLUMN_TO);
    }
    for (guint i = 0; i < 2 * table->count; i++) {
        const char *name = row_field(&table->rows[i / 2], columns[i % 2]);
        if (g_hash_table_add(known->names, (char *)name))
            known->has_numbers |= graph_is_number(name);
    }
}

/* Decides about a table that could_be_of_nodes(), by how its names compare with the edges'. */
static gboolean classify(Table *table, const KnownNodes *known, GError **error)
{
    guint width = table->rows->count, nodes = g_hash_table_size(known->names), shared = 0;
    for (guint i = 0; i < table->count; i++)
        shared += g_hash_table_contains(known->names, table->rows[i].fields[0]);
    /* A table of h values often leaves out the goal. */
    gboolean is_complete = shared + (width == 2) >= nodes;
    gboolean is_announced =
        text_matches("(?i)" NODE_WORDS "|latitude|\\bx\\W+y\\b", table->heading);
    gboolean is_of_nodes = is_announced || has_odd_target(table) || table->rows->delimiter == ':';

    if (!is_of_nodes && !known->has_numbers) {
        is_of_nodes = is_complete || (width != known->width && shared > 0);
    } else if (!is_of_nodes && is_complete && shared == table->count) {
        is_of_nodes =
            width != known->width && (table->rows->after_gap || width == 3 || shared == nodes);
        if (width == known->width && shared == nodes && shared >= 3)
            return refuse_line(table->rows->line, error,
                               _("The table that starts here could give edges, or values for each "
                                 "node. Put a header above it, such as “from to cost”, “node h” "
                                 "or “node x y”."));
    }
    table->kind = is_of_nodes ? TABLE_NODES : TABLE_EDGES;
    return TRUE;
}

/* Where every table could be of nodes, the widest one between whole numbers has the edges. */
static Table *likeliest_edges(const Tables *found)
{
    Table *best = NULL;
    for (guint i = 0; i < found->tables->len; i++) {
        Table *table = table_at(found, i);
        if (table->kind == TABLE_UNKNOWN && is_whole(table->rows->fields[0]) &&
            !has_odd_target(table) && (best == NULL || table->rows->count >= best->rows->count))
            best = table;
    }
    return best;
}

static gboolean classify_all(Tables *found, GError **error)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) doubtful = g_ptr_array_new();
    for (guint i = 0; i < found->tables->len; i++)
        if (could_be_of_nodes(table_at(found, i)))
            g_ptr_array_add(doubtful, table_at(found, i));

    KnownNodes known = {doubtful->len > 0 ? names : NULL, FALSE, 0};
    for (guint i = 0, next = 0; i < found->tables->len; i++) {
        Table *table = table_at(found, i);
        if (next < doubtful->len && doubtful->pdata[next] == table)
            next++;
        else if (table->kind != TABLE_NODES)
            mark_as_edges(table, &known);
    }
    Table *edges = known.width == 0 ? likeliest_edges(found) : NULL;
    if (edges != NULL)
        mark_as_edges(edges, &known);

    for (guint i = 0; i < doubtful->len; i++) {
        Table *table = doubtful->pdata[i];
        if (table->kind == TABLE_UNKNOWN && !classify(table, &known, error))
            return FALSE;
        if (table->kind == TABLE_NODES)
            table->header = NULL;
    }
    return TRUE;
}

/* A spreadsheet's table need not start in its first column. */
static void drop_empty_margin(Sheet *sheet)
{
    guint margin = G_MAXUINT;
    for (guint i = 0; i < sheet->rows->len; i++) {
        guint empty = 0;
        while (*row_at(sheet, i)->fields[empty] == '\0')
            empty++;
        margin = MIN(margin, empty);
    }
    for (guint i = 0; i < sheet->rows->len && margin > 0; i++) {
        Row *row = row_at(sheet, i);
        row->count -= margin;
        memmove((void *)row->fields, (void *)(row->fields + margin), row->count * sizeof(char *));
    }
}

gboolean tables_find(Tables *tables, Sheet *sheet, GraphReading *reading, GError **error)
{
    g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    Splitter splitter = {sheet, tables, reading, .uses = uses, .listed = listed};

    *tables =
        (Tables){.tables = g_array_new(FALSE, FALSE, sizeof(Table)), .others = g_ptr_array_new()};
    drop_empty_margin(sheet);
    count_uses(&splitter);
    if (!split_rows(&splitter, error) || !classify_all(tables, error))
        return FALSE;

    const Table *first = tables->tables->len > 0 ? table_at(tables, 0) : NULL;
    if (first != NULL && first->kind == TABLE_EDGES && first->header == NULL &&
        sheet->rows->len > 2 && first->rows->count > 1 && !shares_a_node(&splitter, first->rows))
        read_report_warn(reading->report,
                         _("Line %u: “%s” was read as an edge, though no other edge touches it"),
                         first->rows->line, refusal_excerpt(first->rows->text).text);
    return TRUE;
}

void tables_clear(Tables *tables)
{
    g_clear_pointer(&tables->tables, g_array_unref);
    g_clear_pointer(&tables->others, g_ptr_array_unref);
}
