#include "puzzles/shogi/board/panel.h"

#include "board/game/evaluation-panel.h"
#include "board/game/game-status.h"
#include "board/speech.h"
#include "puzzles/shogi/board/heat-map.h"
#include "puzzles/shogi/board/piece-painter.h"
#include "puzzles/shogi/notation/words.h"
#include "puzzles/shogi/rules/problem.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP 8
#define LOWEST_LINE 12
#define TALLEST_LINE 22
#define SMALLEST_CELL 13
#define LARGEST_CELL 44
#define NARROWEST_PANEL 180
#define NARROWEST_TABLE 200 /* When the maps are beside it. */
#define WIDEST_TABLE 340

enum {
    TABLE_LINES = 1 + SHOGI_TERMS,
    /* The panel's heading and total take two sevenths of its height. */
    LOWEST_PANEL = (TABLE_LINES * LOWEST_LINE + 2) * 7 / 5 + 1,
};

typedef enum { MAP_DEFENCE, MAP_ATTACK, MAPS } MapKind;

typedef struct {
    const GamePainter *painter;
    const Position *position;
    ShogiPosition board;
    const Weights *weights;
    gboolean is_turned;
} Panel;

typedef struct {
    double line;
    Rect table;
    Rect figure; /* For the maps and their captions, or for the pieces' values. */
    double cell; /* The side of a map's square. */
    gboolean stacks_maps;
} PanelLayout;

static const Weights *weights_of(const Position *position)
{
    return shogi_weights(shogi_rules_of(position)->evaluation);
}

static gboolean places_count(const Position *position)
{
    return shogi_rules_of(position)->evaluation != EVALUATION_MATERIAL;
}

/* A king has no place beside itself, so it gets no maps of its own. */
static ShogiPiece mapped_piece(const ShogiPosition *board, ShogiPiece piece)
{
    if (piece == NO_PIECE)
        return piece_of(board->to_move, PIECE_GOLD);
    return piece_type(piece) == PIECE_KING ? piece_of(piece_owner(piece), PIECE_GOLD) : piece;
}

static HeatMap map_of(const Position *position, ShogiPiece piece, MapKind kind)
{
    ShogiPosition board = shogi_position_in_state(position->state);
    Player owner = piece_owner(piece);
    return heat_map_new(weights_of(position), &board,
                        kind == MAP_DEFENCE ? owner : other_player(owner), piece);
}

static char *format_total(const Position *position)
{
    ShogiPosition board = shogi_position_in_state(position->state);
    int total = shogi_evaluate(weights_of(position), &board);
    g_autofree char *number = panel_format_number(total);
    g_autofree char *with_sign = g_strconcat(total > 0 ? "+" : "", number, NULL);
    return g_strdup_printf(ngettext("%s point", "%s points", (gulong)abs(total)), with_sign);
}

/* Layout */

static void fit_maps(PanelLayout *layout)
{
    Rect room = layout->figure;
    double line = layout->line;
    double abreast = MIN((room.width - GAP) / MAPS, room.height - 2 * line);
    double stacked = MIN(room.width, (room.height - line) / MAPS - line);

    layout->stacks_maps = stacked > abreast && abreast < SHOGI_SIDE * LARGEST_CELL;
    layout->cell = floor(fmin(fmax(abreast, stacked) / SHOGI_SIDE, LARGEST_CELL));
}

static PanelLayout place_figure_below(Rect body)
{
    double line = floor(CLAMP(body.height / 20, LOWEST_LINE + 2, TALLEST_LINE));
    double table = TABLE_LINES * line;
    PanelLayout layout = {
        line,
        {body.x, body.y, body.width, table},
        .figure = {body.x, body.y + table + GAP / 2.0, body.width, body.height - table - GAP},
    };
    fit_maps(&layout);
    return layout;
}

static PanelLayout place_figure_beside(Rect body)
{
    double table = floor(CLAMP(body.width * 0.42, NARROWEST_TABLE, WIDEST_TABLE));
    double line = floor(fmin(fmin(body.height / TABLE_LINES, table / 14), TALLEST_LINE));
    PanelLayout layout = {
        line,
        {body.x, body.y, table, body.height},
        .figure = {body.x + table + 2 * GAP, body.y, body.width - table - 2 * GAP,
                   body.height - GAP / 2.0},
    };
    fit_maps(&layout);
    return layout;
}

/* The layout's cell is 0 if there is room only for the table. */
static PanelLayout lay_out(Rect body)
{
    PanelLayout below = place_figure_below(body), beside = place_figure_beside(body);
    if (MAX(below.cell, beside.cell) >= SMALLEST_CELL)
        return below.cell >= beside.cell ? below : beside;
    return (PanelLayout){floor(MIN(body.height / TABLE_LINES, TALLEST_LINE)), .table = body};
}

static Rect take_line(Rect *area, double height)
{
    Rect line = {area->x, area->y, area->width, height};
    area->y += height;
    area->height -= height;
    return line;
}

/* Drawing */

/* Every name has the same size, at which the longest fits. */
static GameTextStyle fit_term_names(const GamePainter *painter, GameTextStyle style, double width)
{
    for (ShogiTerm term = 0; term < SHOGI_TERMS; term++)
        style = game_painter_fit(painter, _(shogi_term_names[term]), width, style);
    style.size = MAX(style.size, PANEL_LEAST_TEXT);
    return style;
}

static gboolean tokens_fit(const Panel *panel, GameTextStyle style, double width)
{
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        if (game_painter_measure_with_token(panel->painter, player_name(panel->position, player),
                                            style) > width)
            return FALSE;
    return TRUE;
}

static void draw_terms(const Panel *panel, const PanelLayout *layout)
{
    const GamePainter *painter = panel->painter;
    ShogiTerms terms = shogi_list_terms(panel->weights, &panel->board);
    Rect table = layout->table;
    double pitch = floor(MIN(table.height / TABLE_LINES, 1.3 * TALLEST_LINE));
    double column = floor(table.width * 0.19), names = table.width - 2 * column;
    GameTextStyle name = fit_term_names(painter, panel_style(painter, layout->line, 0), names);
    GameTextStyle figure = {name.size, name.weight, name.colour, 1};
    GameTextStyle heading = {name.size, name.weight, painter->scene->palette->dim_text, 1};
    gboolean has_tokens = tokens_fit(panel, heading, column - GAP / 2.0);

    table.y += floor((table.height - TABLE_LINES * pitch) / 2);
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        const char *player_title = player_name(panel->position, player);
        Rect cell = {table.x + names + (guint)player * column, table.y, column, pitch};

        if (has_tokens)
            game_painter_write_with_token(painter, player, player_title, cell, heading);
        else
            panel_write(painter, player_title, cell, heading);
        for (ShogiTerm term = 0; term < SHOGI_TERMS; term++) {
            g_autofree char *points = panel_format_number(terms.points[term][player]);
            panel_write(painter, points, rect_moved(cell, 0, (term + 1) * pitch), figure);
        }
    }
    for (ShogiTerm term = 0; term < SHOGI_TERMS; term++)
        panel_write(painter, _(shogi_term_names[term]),
                    (Rect){table.x, table.y + (term + 1) * pitch, names, pitch}, name);
}

static void draw_title(const GamePainter *painter, const char *text, Rect line)
{
    GameTextStyle style = panel_style(painter, line.height, 0.5);
    style.weight = PANGO_WEIGHT_BOLD;
    panel_write(painter, text, line, style);
}

static void draw_maps(const Panel *panel, const PanelLayout *layout, ShogiPiece piece)
{
    const GamePainter *painter = panel->painter;
    const HeatMap maps[MAPS] = {map_of(panel->position, piece, MAP_DEFENCE),
                                map_of(panel->position, piece, MAP_ATTACK)};
    const char *captions[MAPS] = {_("Defending"), _("Attacking")};
    /* Translators: a player and a piece. It is the title of two maps of the board. */
    g_autofree char *title =
        g_strdup_printf(_("%s’s %s, by square"), player_name(panel->position, piece_owner(piece)),
                        shogi_type_name(piece_type(piece)));
    int range = MAX(heat_map_range(&maps[MAP_DEFENCE]), heat_map_range(&maps[MAP_ATTACK]));
    double line = layout->line, side = SHOGI_SIDE * layout->cell;
    double height = line + (layout->stacks_maps ? MAPS : 1) * (line + side);
    Rect room = layout->figure;
    double gap = MIN(room.width - MAPS * side, 3 * GAP);
    Point step = layout->stacks_maps ? (Point){0, line + side} : (Point){side + gap, 0};

    room.y += floor((room.height - height) / 2);
    draw_title(painter, title, take_line(&room, line));
    for (MapKind kind = 0; kind < MAPS; kind++) {
        Rect caption = {floor(rect_centre(room).x - (side + step.x) / 2) + (guint)kind * step.x,
                        room.y + (guint)kind * step.y, side, line};
        panel_write(painter, captions[kind], caption, panel_style(painter, line, 0.5));
        heat_map_draw(painter, &maps[kind], (Rect){caption.x, caption.y + line, side, side}, range,
                      panel->is_turned);
    }
}

/* Each promoted piece is below the piece that it comes from. */
static void draw_piece_values(const Panel *panel, const PanelLayout *layout)
{
    static const PieceType types[] = {PIECE_PAWN, PIECE_SILVER, PIECE_BISHOP, PIECE_ROOK,
                                      PIECE_GOLD};
    const GamePainter *painter = panel->painter;
    Rect room = layout->figure;
    double line = layout->line, across = G_N_ELEMENTS(types);
    double column = floor(fmin(room.width / across, 1.3 * LARGEST_CELL));
    double size = floor(fmin(fmin(column, LARGEST_CELL), (room.height - 3 * line) / 2));

    room.y += floor((room.height - 3 * line - 2 * size) / 2);
    draw_title(painter, _("Places do not count"), take_line(&room, line));
    for (guint i = 0; i < G_N_ELEMENTS(types); i++) {
        for (guint row = 0; row < (type_can_promote(types[i]) ? 2 : 1); row++) {
            PieceType type = row == 0 ? types[i] : type_promoted(types[i]);
            ShogiPiece piece = piece_of(PLAYER_MAX, type);
            Rect cell = {floor(rect_centre(room).x + (i - across / 2) * column),
                         room.y + row * (size + line), column, size};
            g_autofree char *points = panel_format_number(shogi_piece_worth(panel->weights, type));

            shogi_draw_piece(painter->cr, painter->scene->palette, piece,
                             piece_pose(piece, rect_centre(cell), size, FALSE));
            panel_write(painter, points, (Rect){cell.x, cell.y + size, column, line},
                        panel_style(painter, line, 0.5));
        }
    }
}

static void draw_total_alone(const Panel *panel, Rect area)
{
    if (area.height < LOWEST_LINE || !game_in_progress(panel->position))
        return;
    g_autofree char *total = format_total(panel->position);
    g_autofree char *text = g_strdup_printf(_("Rough estimate: %s"), total);
    GameTextStyle style = panel_style(panel->painter, area.height, 0.5);
    gboolean fits = game_painter_measure(panel->painter, text, style) <= area.width;
    panel_write(panel->painter, fits ? text : total, area, style);
}

static void draw_whole_panel(const Panel *panel, Rect area, ShogiPiece piece)
{
    g_autofree char *total = format_total(panel->position);
    PanelLayout layout =
        lay_out(draw_evaluation_panel(panel->painter, area, _("Sente − Gote"), total));

    draw_terms(panel, &layout);
    if (layout.cell == 0)
        return;
    if (places_count(panel->position))
        draw_maps(panel, &layout, mapped_piece(&panel->board, piece));
    else
        draw_piece_values(panel, &layout);
}

/* On a slide the whole panel is enlarged, until its smallest text is large enough. */
void shogi_draw_panel(const GamePainter *painter, Rect panel, ShogiPiece piece, gboolean is_turned)
{
    const Position *position = scene_described_position(painter->scene);
    const Panel contents = {painter, position, shogi_position_in_state(position->state),
                            weights_of(position), is_turned};
    double scale = MAX(1, painter->scene->least_text_size / PANEL_LEAST_TEXT);
    Rect area = {0, 0, floor(panel.width / scale), floor(panel.height / scale)};

    save_and_transform(painter->cr, (Point){panel.x, panel.y}, scale, scale);
    if (area.width >= NARROWEST_PANEL && area.height >= LOWEST_PANEL)
        draw_whole_panel(&contents, area, piece);
    else
        draw_total_alone(&contents, area);
    cairo_restore(painter->cr);
}

/* Speech */

static void say_best_squares(const Position *position, ShogiPiece piece, GString *speech)
{
    g_autofree char *defence = shogi_square_name(map_of(position, piece, MAP_DEFENCE).best);
    g_autofree char *attack = shogi_square_name(map_of(position, piece, MAP_ATTACK).best);
    /* Translators: a player, a piece and two squares. */
    speech_say(speech, _("%s’s %s defends best on %s, and attacks best on %s"),
               player_name(position, piece_owner(piece)), shogi_type_name(piece_type(piece)),
               defence, attack);
}

void shogi_describe_panel(const Scene *scene, ShogiPiece piece, GString *speech)
{
    const Position *position = scene->to;
    if (!game_in_progress(position))
        return;
    ShogiPosition board = shogi_position_in_state(position->state);
    ShogiTerms terms = shogi_list_terms(weights_of(position), &board);
    g_autofree char *total = format_total(position);

    speech_say(speech, _("Rough estimate for Sente: %s"), total);
    for (ShogiTerm term = 0; term < SHOGI_TERMS; term++) {
        const int *points = terms.points[term];
        if (points[PLAYER_MAX] != 0 || points[PLAYER_MIN] != 0)
            /* Translators: %s is a term of the evaluation, and the numbers are points. */
            speech_say(speech, _("%s: Sente %d, Gote %d"), _(shogi_term_names[term]),
                       points[PLAYER_MAX], points[PLAYER_MIN]);
    }
    if (places_count(position))
        say_best_squares(position, mapped_piece(&board, piece), speech);
}
