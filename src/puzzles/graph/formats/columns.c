#include "puzzles/graph/formats/columns.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

#define HEADER_ROWS 6
#define CLOSED                                                                                     \
    "blocked|closed|disabled|inactive|impassable|forbidden|gesperrt|通行止め?|通行不可|閉鎖"
#define REVERSE "(reversed?|rev|back(wards?)?|return)"
#define COST "(cost|weight|dist(ance)?|length)"
#define NODE "([ _]?(node|vertex|city|state|station|id|name))?"
#define UNIT "([ _]?[(\\[].*)?"
#define ONE_WAY                                                                                    \
    "directed|one[-_ ]?way|unidirectional|gerichtet|有向辺?|一方通行|一方向|片方向|単方向|片道"
#define TWO_WAY                                                                                    \
    "undirected|two[-_ ]?way|bi-?direct(ed|ional)|both([-_ ]?(ways|directions))?|mutual|"          \
    "symmetric|ungerichtet|無向辺?|双方向|両方向|往復"

ColumnRole column_role(const char *title)
{
    static const char *const patterns[COLUMN_OTHER] = {
        [COLUMN_FROM] = "(?i)^((from|source|src|tail|origin|start|parent|von)" NODE
                        "|(node|vertex|city|station|[^ -~]+)[ _]?[1a]|始点|起点|出発[地駅点]?)$",
        [COLUMN_TO] =
            "(?i)^((to|target|dst|dest|destination|head|end|child|neighbou?r|nach)" NODE
            "|(node|vertex|city|station|[^ -~]+)[ _]?[2b]|終点|到着[地駅点]?|目的地|行き?先)$",
        [COLUMN_ONE_WAY] = "(?i)^(is[-_ ]?)?(" ONE_WAY ")(か|フラグ)?\\??" UNIT "$",
        [COLUMN_TWO_WAY] = "(?i)^(is[-_ ]?)?(" TWO_WAY ")(か|フラグ)?\\??" UNIT "$",
        [COLUMN_DIRECTION] =
            "(?i)^((edge[ _]?)?(dir|direction(ality)?)|richtung|向き|方向)" UNIT "$",
        [COLUMN_CLOSED] = "(?i)^(is[-_ ]?)?(" CLOSED ")\\??" UNIT "$",
        [COLUMN_OPEN] =
            "(?i)^(is[-_ ]?)?(open|enabled|active|passable|available|usable|通行可能?)\\??" UNIT
            "$",
        [COLUMN_REVERSE_COST] = "(?i)^(" REVERSE "[-_ ]?" COST "|" COST "[-_ ]?" REVERSE
                                "|(逆|逆方向|逆向き|復路|帰り)の?(コスト|距離|重み))" UNIT "$",
        [COLUMN_H] =
            "(?i)^(h|h[-_ ]?(values?|cost|sld)|sld|heuristic.*|estimate.*|straight[-_ ]line.*|"
            "h値|ヒューリスティック.*|推定.*|直線距離.*)" UNIT "$",
        [COLUMN_COST] = "(?i)^((edge|step|path)[ _]?)?"
                        "(cost|weight|dist(?!rict)|length|kosten|コスト|重み|距離|費用)",
        [COLUMN_X] = "(?i)^(pos_?)?x([-_ ]?(coord(inate)?|pos|座標))?" UNIT "$",
        [COLUMN_Y] = "(?i)^(pos_?)?y([-_ ]?(coord(inate)?|pos|座標))?" UNIT "$",
        [COLUMN_LATITUDE] = "(?i)^(lat|latitude|緯度)" UNIT "$",
        [COLUMN_LONGITUDE] = "(?i)^(lon|lng|long|longitude|経度)" UNIT "$",
        [COLUMN_NAME] =
            "(?i)^(node|vertex|city|state|place|name|id|ノード|頂点|都市|地点|名前)" NODE "$",
    };
    ColumnRole role = 0;
    while (role < COLUMN_OTHER && !text_matches(patterns[role], title))
        role++;
    return role;
}

int header_find(const Row *header, ColumnRole role)
{
    for (int column = 0; column < (int)header->count; column++)
        if (column_role(header->fields[column]) == role)
            return column;
    return -1;
}

static gboolean could_be_header(const Row *row)
{
    return row->count >= 2 && row->count <= WIDEST_HEADER && !row_has_number(row);
}

static gboolean has_both(const Row *row, ColumnRole one, ColumnRole other)
{
    return header_find(row, one) >= 0 && header_find(row, other) >= 0;
}

gboolean row_is_route_title(const Row *row)
{
    return row->delimiter == ' ' && row->count > 3 &&
           text_matches(
               "(?i)(^|\\s)(from\\s++(?!to\\s)(\\S++\\s++){1,4}?to|(start|source|origin)\\s++to)"
               "\\s++(?!" COST "\\b)\\S",
               row->text);
}

gboolean header_is_of_edges(const Row *row)
{
    return could_be_header(row) && has_both(row, COLUMN_FROM, COLUMN_TO) &&
           !row_is_route_title(row);
}

gboolean header_is_of_nodes(const Row *row)
{
    return could_be_header(row) &&
           (header_find(row, COLUMN_H) > 0 ||
            (row->count > 2 && (has_both(row, COLUMN_X, COLUMN_Y) ||
                                has_both(row, COLUMN_LATITUDE, COLUMN_LONGITUDE))));
}

gboolean column_is_index(const char *title)
{
    return text_matches("(?i)^((edge[ _]?)?(id|no\\.?|index|key)|#|番号|unnamed.*|)$", title);
}

/* Finds two titles that differ only in their last characters, which are those of `pair`. */
static gboolean find_pair(const Row *header, const char *pair, int *ends)
{
    for (ends[0] = 0; ends[0] < (int)header->count; ends[0]++) {
        g_autofree char *partner = g_ascii_strdown(header->fields[ends[0]], -1);
        gsize length = strlen(partner);
        if (length == 0 || partner[length - 1] != pair[0] || (length > 1 && pair[0] != '1') ||
            column_role(partner) == COLUMN_COST)
            continue;
        partner[length - 1] = pair[1];
        for (ends[1] = 0; ends[1] < (int)header->count; ends[1]++)
            if (g_ascii_strcasecmp(header->fields[ends[1]], partner) == 0)
                return TRUE;
    }
    return FALSE;
}

/* Finds the only two columns that could have nodes, or the only two of those that have names. */
static gboolean find_remaining(const Row *header, gboolean only_names, int *ends)
{
    guint count = 0;
    for (int i = 0; i < (int)header->count; i++) {
        ColumnRole role = column_role(header->fields[i]);
        const char *cell = row_field(header + 1, i);
        if ((role > COLUMN_TO && role < COLUMN_NAME) || column_is_index(header->fields[i]) ||
            (only_names &&
             (graph_is_number(cell) || column_read_way(COLUMN_OTHER, cell) != WAY_UNKNOWN)))
            continue;
        if (count == 2)
            return FALSE;
        ends[count++] = i;
    }
    if (count == 2 && (column_role(header->fields[ends[0]]) == COLUMN_TO ||
                       column_role(header->fields[ends[1]]) == COLUMN_FROM)) {
        int to = ends[0];
        ends[0] = ends[1];
        ends[1] = to;
    }
    return count == 2;
}

static gboolean find_ends(const Row *header, int *ends)
{
    gboolean has_cost = header_find(header, COLUMN_COST) >= 0;
    gboolean starts_with_name = !graph_is_number(header[1].fields[0]);
    for (const char *pair = "ijabstxy12"; *pair != '\0'; pair += 2)
        /* A name and then a pair of numbers may be a node and its place. */
        if (find_pair(header, pair, ends) && (has_cost || ends[0] == 0 || !starts_with_name ||
                                              !graph_is_number(row_field(header + 1, ends[0]))))
            return TRUE;
    return header->delimiter != ' ' && ((has_cost && find_remaining(header, FALSE, ends)) ||
                                        find_remaining(header, TRUE, ends));
}

/* Whether another row has one of this row's first two fields, which makes them names of nodes. */
static gboolean is_named_again(const Sheet *sheet, const Row *row)
{
    for (const Row *other = row + 1; other < row_at(sheet, 0) + sheet->rows->len; other++)
        for (int i = 0; i < 4; i++)
            if (*row->fields[i / 2] != '\0' &&
                g_str_equal(row->fields[i / 2], row_field(other, i % 2)))
                return TRUE;
    return FALSE;
}

static gboolean could_be_header_of_next(const Sheet *sheet, const Row *row)
{
    gboolean fits = row[1].count == row->count ||
                    (row->delimiter != ' ' && row[1].count > 2 && row[1].count < row->count);
    /* "x" and "y" are the ends of an edge if they have names under them. */
    int x = header_find(row, COLUMN_X);
    gboolean is_of_nodes = header_is_of_nodes(row) &&
                           (x < 0 || !text_matches("\\p{L}", row_field(row + 1, x)) ||
                            graph_is_number(row_field(row + 1, x)) ||
                            graph_is_number(row_field(row + 1, header_find(row, COLUMN_Y))));
    return fits && row[1].delimiter == row->delimiter && !is_of_nodes &&
           (header_find(row, COLUMN_COST) >= 0 || !is_named_again(sheet, row));
}

gboolean header_name_ends(Sheet *sheet, GraphReading *reading, GError **error)
{
    for (guint i = 0; i < HEADER_ROWS && i + 1 < sheet->rows->len; i++) {
        Row *row = row_at(sheet, i);
        int ends[2] = {0};
        if (row->attributes != NULL || header_is_of_edges(row) || row_ends_in_cost(row))
            return TRUE;
        if (!could_be_header(row) || title_is_direction(row->text) ||
            !could_be_header_of_next(sheet, row))
            continue;
        if (!find_pair(row, "uv", ends)) {
            if (row->count == 2 || !row_has_number(row + 1))
                continue;
            if (!find_ends(row, ends))
                return row->delimiter == ' ' ||
                       refuse_line(
                           row->line, error,
                           _("The header “%s” does not say which columns have the nodes. Use "
                             "titles such as “from,to,cost” or “node,x,y”."),
                           refusal_excerpt(row->text).text);
            read_report_warn(reading->report,
                             _("Line %u: the columns “%s” and “%s” were read as “from” and “to”"),
                             row->line, row->fields[ends[0]], row->fields[ends[1]]);
        }
        row->fields[ends[0]] = "from";
        row->fields[ends[1]] = "to";
        break;
    }
    return TRUE;
}

gboolean column_read_flag(const char *cell, gboolean *flag)
{
    *flag = text_matches("(?i)^(true|t|yes|y|1(\\.0)?|wahr|ja|はい|あり|有り?|真|[○〇◯✓])$", cell);
    return *flag ||
           text_matches("(?i)^(false|f|no|n|0(\\.0)?|falsch|nein|いいえ|なし|無し?|偽|×)$", cell);
}

gboolean refuse_column(const Row *header, int column, GError **error)
{
    return refuse_line(
        header->line, error,
        _("The column “%s” could change the answer, but cannot be used in this table"),
        refusal_excerpt(header->fields[column]).text);
}

gboolean column_check_unused(const Row *header, int column, const Row *row, GError **error)
{
    const char *title = header->fields[column], *cell = row_field(row, column);
    if (*cell == '\0' ||
        !text_matches("(?i)^(true|false|yes|no|wahr|falsch|ja|nein|はい|いいえ|" CLOSED ")$",
                      cell) ||
        /* Maps have these columns, which only describe a road or a place. */
        text_matches("(?i)^(is_?)?(reversed|bridge|tunnel|toll|lit|capital)$", title))
        return TRUE;
    return refuse_line(row->line, error,
                       _("“%s” in the column “%s” is not understood, and could change the answer. "
                         "Remove the column, and any rows that it rules out."),
                       cell, refusal_excerpt(title).text);
}

Way column_read_way(ColumnRole role, const char *cell)
{
    if (text_matches("(?i)^(" ONE_WAY "|forwards?|順方向|-*>|→)$", cell))
        return WAY_FORWARD;
    if (text_matches("(?i)^(" TWO_WAY "|<-*>|↔|--)$", cell))
        return WAY_BOTH;
    if (text_matches("(?i)^(back(wards?)?|reversed?|逆方向|逆向き|<-*|←)$", cell))
        return WAY_BACKWARD;
    gboolean is_yes = FALSE;
    if ((role != COLUMN_ONE_WAY && role != COLUMN_TWO_WAY) || !column_read_flag(cell, &is_yes))
        return WAY_UNKNOWN;
    return is_yes == (role == COLUMN_ONE_WAY) ? WAY_FORWARD : WAY_BOTH;
}
