#include "puzzles/graph/formats/columns.h"

#include "puzzle/text/text-pattern.h"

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

gboolean header_is_of_edges(const Row *row)
{
    return could_be_header(row) && has_both(row, COLUMN_FROM, COLUMN_TO);
}

gboolean header_is_of_nodes(const Row *row)
{
    return could_be_header(row) &&
           (header_find(row, COLUMN_H) > 0 ||
            (row->count > 2 && (has_both(row, COLUMN_X, COLUMN_Y) ||
                                has_both(row, COLUMN_LATITUDE, COLUMN_LONGITUDE))));
}

Way column_read_way(ColumnRole role, const char *cell)
{
    if (text_matches("(?i)^(" ONE_WAY "|forwards?|順方向|-*>|→)$", cell))
        return WAY_FORWARD;
    if (text_matches("(?i)^(" TWO_WAY "|<-*>|↔|--)$", cell))
        return WAY_BOTH;
    if (text_matches("(?i)^(back(wards?)?|reversed?|逆方向|逆向き|<-*|←)$", cell))
        return WAY_BACKWARD;
    if (role != COLUMN_ONE_WAY && role != COLUMN_TWO_WAY)
        return WAY_UNKNOWN;
    if (text_matches("(?i)^(true|t|yes|y|1(\\.0)?|wahr|ja|はい|あり|有り?|真|[○〇◯✓])$", cell))
        return role == COLUMN_ONE_WAY ? WAY_FORWARD : WAY_BOTH;
    if (text_matches("(?i)^(false|f|no|n|0(\\.0)?|falsch|nein|いいえ|なし|無し?|偽|×)$", cell))
        return role == COLUMN_ONE_WAY ? WAY_BOTH : WAY_FORWARD;
    return WAY_UNKNOWN;
}
