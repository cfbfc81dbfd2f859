/* The panel of shogi's evaluation. Nothing here depends on what the learned weights are. */
#include "paint/text-log.h"
#include "puzzles/shogi/board/heat-map.h"
#include "puzzles/shogi/board/panel.h"
#include "puzzles/shogi/board/piece-painter.h"
#include "puzzles/shogi/rules/problem.h"
#include "puzzles/shogi/weights.h"
#include "support/scenes.h"

enum { SENTE_KING = 16, GOTE_KING = 8 };

static ShogiPosition two_kings(void)
{
    ShogiPosition board = shogi_empty_position();
    shogi_put(&board, SENTE_KING, piece_of(PLAYER_MAX, PIECE_KING));
    shogi_put(&board, GOTE_KING, piece_of(PLAYER_MIN, PIECE_KING));
    return board;
}

static Position *position_of(ShogiPosition board, EvaluationKind evaluation)
{
    ShogiGame game = shogi_game_new(&board, 1);
    return shogi_position_new(&game, evaluation);
}

/* The oracle puts the piece on each square, and sees how the evaluation's term changes. */
static void check_map(const Weights *weights, ShogiPiece piece, Player king_owner)
{
    ShogiPosition before = two_kings();
    HeatMap map = heat_map_new(weights, &before, king_owner, piece);
    Player owner = piece_owner(piece);
    ShogiTerm term = king_owner == owner ? SHOGI_TERM_OWN_KING : SHOGI_TERM_OTHER_KING;

    g_assert_cmpuint(squares_count(map.possible), ==, piece_type(piece) == PIECE_PAWN ? 19 : 24);
    for (Squares rest = map.possible & ~shogi_occupied(&before); rest != 0;) {
        guint square = squares_take(&rest);
        ShogiPosition after = before;
        shogi_put(&after, square, piece);
        int gain = shogi_list_terms(weights, &after).points[term][owner] -
                   shogi_list_terms(weights, &before).points[term][owner];
        g_assert_cmpint(map.points[square], ==, gain);
        g_assert_cmpint(map.points[map.best], >=, gain);
        g_assert_cmpint(heat_map_range(&map), >=, abs(gain));
    }
}

static void test_maps_match_the_terms(void)
{
    static const PieceType types[] = {PIECE_PAWN, PIECE_GOLD, PIECE_DRAGON};
    g_autofree Weights *weights = g_new(Weights, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (guint i = 0; i < WEIGHT_COUNT; i++)
        weights->points[i] = (gint16)g_rand_int_range(random, -200, 200);
    for (guint i = 0; i < G_N_ELEMENTS(types); i++)
        for (Player owner = PLAYER_MAX; owner <= PLAYER_MIN; owner++) {
            check_map(weights, piece_of(owner, types[i]), PLAYER_MAX);
            check_map(weights, piece_of(owner, types[i]), PLAYER_MIN);
        }
}

/* Checks that the text is legible, and returns all of it, with a bar after each part. */
static char *draw_text(const Position *position, ShogiPiece piece, Rect panel, double least_size)
{
    GArray *log = NULL;
    Scene scene = scene_at_rest(position, FALSE);
    GamePainter painter = {text_log_context_new(&log), &scene, .draw_token = shogi_draw_token};
    GString *all = g_string_new("|");

    scene.least_text_size = least_size;
    shogi_draw_panel(&painter, panel, piece, FALSE);
    for (guint i = 0; i < log->len; i++) {
        const DrawnText *text = &g_array_index(log, DrawnText, i);
        Rect ink = text->ink;
        g_string_append_printf(all, "%s|", text->text);
        if (text->size < least_size - 0.01 || !rect_contains(panel, (Point){ink.x, ink.y}) ||
            !rect_contains(panel, (Point){ink.x + ink.width, ink.y + ink.height}))
            g_error("\"%s\" is too small for %g×%g, or outside it", text->text, panel.width,
                    panel.height);
        for (guint j = 0; j < i; j++)
            if (rects_overlap(ink, g_array_index(log, DrawnText, j).ink))
                g_error("\"%s\" overlaps \"%s\" in %g×%g", text->text,
                        g_array_index(log, DrawnText, j).text, panel.width, panel.height);
    }
    cairo_destroy(painter.cr);
    return g_string_free(all, FALSE);
}

#define assert_has(text, part) g_assert_nonnull(strstr(text, part))
#define assert_lacks(text, part) g_assert_null(strstr(text, part))

static const Rect large_panel = {10, 20, 340, 420};

static void test_fits_every_panel(void)
{
    static const double sides[] = {110, 150, 190, 260, 340, 480, 760};
    for (EvaluationKind kind = EVALUATION_LEARNED; kind <= EVALUATION_MATERIAL; kind++) {
        g_autoptr(Position) position = position_of(shogi_opening_position(), kind);
        for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
            for (guint j = 0; j < G_N_ELEMENTS(sides); j++) {
                Rect panel = {10, 20, sides[i], sides[j]};
                ShogiPiece piece = piece_of(PLAYER_MIN, PIECE_PROMOTED_SILVER);
                g_autofree char *on_screen = draw_text(position, piece, panel, 0);
                g_autofree char *on_slide = draw_text(position, piece, panel, 14);
                assert_has(on_screen, " point");
                assert_has(on_slide, " point");
            }
    }
}

static void test_names_the_mapped_piece(void)
{
    g_autoptr(Position) position = position_of(shogi_opening_position(), EVALUATION_LEARNED);
    g_autofree char *none = draw_text(position, NO_PIECE, large_panel, 0);
    g_autofree char *rook = draw_text(position, piece_of(PLAYER_MIN, PIECE_ROOK), large_panel, 0);
    g_autofree char *king = draw_text(position, piece_of(PLAYER_MIN, PIECE_KING), large_panel, 0);

    assert_has(none, "|Sente’s gold, by square|Defending|");
    assert_has(none, "|Attacking|");
    assert_has(rook, "|Gote’s rook, by square|");
    assert_has(king, "|Gote’s gold, by square|");
}

static void test_counts_material(void)
{
    ShogiPosition board = two_kings();
    shogi_put(&board, 24, piece_of(PLAYER_MAX, PIECE_PAWN));
    shogi_put(&board, 0, piece_of(PLAYER_MIN, PIECE_ROOK));
    g_autoptr(Position) position = position_of(board, EVALUATION_MATERIAL);
    g_autofree char *text = draw_text(position, NO_PIECE, large_panel, 0);
    g_autoptr(GString) speech = g_string_new(NULL);
    Scene scene = scene_at_rest(position, FALSE);

    assert_has(text, "|−500 points|");
    assert_has(text, "|Sente|100|0|");
    assert_has(text, "|Gote|600|0|");
    assert_has(text, "|Places do not count|");
    assert_has(text, "|900|");
    assert_lacks(text, "Defending");
    shogi_describe_panel(&scene, NO_PIECE, speech);
    g_assert_cmpstr(speech->str, ==,
                    "Rough estimate for Sente: −500 points. "
                    "Pieces on the board: Sente 100, Gote 600.");
}

static void test_has_no_total_if_illegal(void)
{
    ShogiPosition board = two_kings();
    shogi_put(&board, 19, piece_of(PLAYER_MAX, PIECE_PAWN));
    shogi_put(&board, 24, piece_of(PLAYER_MAX, PIECE_PAWN));
    g_autoptr(Position) position = position_of(board, EVALUATION_LEARNED);
    g_autofree char *text = draw_text(position, NO_PIECE, large_panel, 0);
    g_autoptr(GString) speech = g_string_new(NULL);
    Scene scene = scene_at_rest(position, TRUE);

    assert_lacks(text, " point");
    assert_has(text, "|Pieces on the board|");
    shogi_describe_panel(&scene, NO_PIECE, speech);
    g_assert_cmpstr(speech->str, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shogi-panel/maps-match-the-terms", test_maps_match_the_terms);
    g_test_add_func("/shogi-panel/fits-every-panel", test_fits_every_panel);
    g_test_add_func("/shogi-panel/names-the-mapped-piece", test_names_the_mapped_piece);
    g_test_add_func("/shogi-panel/counts-material", test_counts_material);
    g_test_add_func("/shogi-panel/has-no-total-if-illegal", test_has_no_total_if_illegal);
    return g_test_run();
}
