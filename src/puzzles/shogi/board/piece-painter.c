#include "puzzles/shogi/board/piece-painter.h"

#include "board/piece-style.h"
#include "paint/text-log.h"
#include "puzzles/shogi/rules/attacks.h"

#include <math.h>

#define INK 0x241a10ff
#define RED_INK 0xb3121bff
#define EDGE 0x6b4a22ff
#define SENTE_TOKEN 0x2b2622ff
#define GOTE_TOKEN 0xfffdf7ff
#define OUTLINE_PIXELS 200
#define SMALLEST_WITH_MARKS 26
#define SMALLEST_WITH_SERIFS 34

typedef enum { FACE_SERIF_KANJI, FACE_PLAIN_KANJI, FACE_LETTERS, FACES } Face;

static const struct {
    const char *kanji, *letters;
    double size; /* The height of the piece, in squares. */
} looks[PIECE_TYPES] = {
    [PIECE_PAWN] = {"歩", "P", 0.76},   [PIECE_TOKIN] = {"と", "+P", 0.76},
    [PIECE_SILVER] = {"銀", "S", 0.81}, [PIECE_PROMOTED_SILVER] = {"全", "+S", 0.81},
    [PIECE_BISHOP] = {"角", "B", 0.86}, [PIECE_HORSE] = {"馬", "+B", 0.86},
    [PIECE_ROOK] = {"飛", "R", 0.86},   [PIECE_DRAGON] = {"龍", "+R", 0.86},
    [PIECE_GOLD] = {"金", "G", 0.82},   [PIECE_KING] = {"王", "K", 0.9},
};

/* The outline of a text, in a font of size 1, with its ink centred on the origin. */
static cairo_path_t *outline_new(const char *text, Face face)
{
    static const char *const families[FACES] = {"serif", "sans-serif", "sans-serif"};
    cairo_t *cr = measuring_context_new();
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, families[face], OUTLINE_PIXELS, PANGO_WEIGHT_BOLD);
    double left, top, right, bottom;

    /* Chinese fonts draw some of these characters differently. */
    if (face != FACE_LETTERS)
        pango_context_set_language(pango_layout_get_context(lettering),
                                   pango_language_from_string("ja"));
    pango_layout_set_text(lettering, text, -1);
    pango_cairo_layout_path(cr, lettering);
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    cairo_translate(cr, (left + right) / 2, (top + bottom) / 2);
    cairo_scale(cr, OUTLINE_PIXELS, OUTLINE_PIXELS);
    cairo_path_t *outline = cairo_copy_path(cr);
    cairo_destroy(cr);
    return outline;
}

/* Outlines turn and scale smoothly, where text would load a font for every frame. */
static const cairo_path_t *outline_of(ShogiPiece piece, Face face)
{
    static cairo_path_t *outlines[FACES][PIECE_CODES];
    if (g_once_init_enter(&outlines[face][piece])) {
        const char *text = face == FACE_LETTERS ? looks[piece_type(piece)].letters
                           : piece == piece_of(PLAYER_MAX, PIECE_KING)
                               ? "玉"
                               : looks[piece_type(piece)].kanji;
        g_once_init_leave(&outlines[face][piece], outline_new(text, face));
    }
    return outlines[face][piece];
}

/* The functions below draw a piece of height 1 that is centred on the origin and points up. */
static void trace_body(cairo_t *cr)
{
    cairo_move_to(cr, 0, -0.5);
    cairo_line_to(cr, 0.36, -0.35);
    cairo_line_to(cr, 0.46, 0.5);
    cairo_line_to(cr, -0.46, 0.5);
    cairo_line_to(cr, -0.36, -0.35);
    cairo_close_path(cr);
}

static void write_name(cairo_t *cr, ShogiPiece piece, Face face, double size, Colour ink)
{
    gboolean has_plus = face == FACE_LETTERS && type_is_promoted(piece_type(piece));
    save_and_transform(cr, (Point){0, 0.06}, size * (has_plus ? 0.66 : 1), size);
    cairo_append_path(cr, outline_of(piece, face));
    cairo_restore(cr);
    fill_path(cr, ink);
}

/* A dot marks each step, and an arrowhead each line that the piece slides along. */
static void draw_move_marks(cairo_t *cr, PieceType type, Colour ink)
{
    ShogiPiece piece = piece_of(PLAYER_MAX, type);
    Squares reach = piece_attacks(piece, square_at(2, 2), 0);

    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            Point place = {dx * (0.295 + 0.035 * dy),
                           dy < 0 && dx == 0 ? -0.32 : 0.065 + 0.315 * dy};
            if (reach & square_bit(square_at((guint)(2 + 2 * dx), (guint)(2 + 2 * dy))))
                fill_arrowhead(cr, place, (Point){dx / hypot(dx, dy), dy / hypot(dx, dy)}, 0.095,
                               ink);
            else if (reach & square_bit(square_at((guint)(2 + dx), (guint)(2 + dy))))
                fill_circle(cr, place, 0.038, ink);
        }
    }
}

/* 全 differs from 金 by two dots, so a bar also tells a promoted piece without its colour. */
static void underline(cairo_t *cr, Colour ink)
{
    cairo_rectangle(cr, -0.3, 0.405, 0.6, 0.04);
    fill_path(cr, ink);
}

static void draw_face(cairo_t *cr, ShogiPiece piece, double pixels)
{
    gboolean is_promoted = type_is_promoted(piece_type(piece));
    Colour ink = is_promoted ? RED_INK : INK;

    if (piece_style() == PIECES_KANJI) {
        write_name(cr, piece, pixels < SMALLEST_WITH_SERIFS ? FACE_PLAIN_KANJI : FACE_SERIF_KANJI,
                   0.62, ink);
        if (is_promoted)
            underline(cr, ink);
    } else if (pixels < SMALLEST_WITH_MARKS) {
        write_name(cr, piece, FACE_LETTERS, 0.7, ink);
    } else {
        write_name(cr, piece, FACE_LETTERS, 0.47, ink);
        draw_move_marks(cr, piece_type(piece), colour_faded(ink, 0.8));
    }
}

/* The piece is drawn `drop` pixels below its place, until cairo_restore(). */
static void save_and_pose(cairo_t *cr, PiecePose pose, double height, double drop)
{
    cairo_save(cr);
    cairo_translate(cr, pose.centre.x, pose.centre.y + drop);
    cairo_rotate(cr, G_PI * pose.turn);
    cairo_scale(cr, height * MAX(0.04, cos(pose.tilt * G_PI_2)), height);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

static void draw_body(cairo_t *cr, Colour fill, double thickness, Colour edge)
{
    trace_body(cr);
    set_colour(cr, fill);
    cairo_fill_preserve(cr);
    stroke_path(cr, thickness, edge);
}

void shogi_draw_piece(cairo_t *cr, const Palette *palette, ShogiPiece piece, PiecePose pose)
{
    double height = MAX(1, pose.size * looks[piece_type(piece)].size * (1 + 0.1 * pose.lift));
    double side = height * 0.035, line = (palette->high_contrast ? 1.6 : 0.8) / height;
    Colour wood = palette->high_contrast ? 0xffffffff : palette->dark ? 0xecd3a0ff : 0xfdf0cdff;
    Colour edge = palette->high_contrast ? INK : EDGE;

    if (!palette->high_contrast) {
        save_and_pose(cr, pose, height, side * (1.3 + 2.5 * pose.lift));
        trace_body(cr);
        fill_path(cr, 0x00000030);
        cairo_restore(cr);
        save_and_pose(cr, pose, height, side / 2);
        draw_body(cr, colour_mix(wood, EDGE, 0.5), line, edge);
        cairo_restore(cr);
    }
    save_and_pose(cr, pose, height, palette->high_contrast ? 0 : -side / 2);
    draw_body(cr, wood, line, edge);
    draw_face(cr, piece, pose.size);
    cairo_restore(cr);
}

void shogi_draw_small_piece(cairo_t *cr, const Palette *palette, ShogiPiece piece, PiecePose pose)
{
    gboolean is_dark = piece_owner(piece) == PLAYER_MAX;
    gboolean is_promoted = type_is_promoted(piece_type(piece));
    Colour ink = is_dark ? (is_promoted ? 0xffa99cff : GOTE_TOKEN) : is_promoted ? RED_INK : INK;
    double height = MAX(1, pose.size * 0.96);

    save_and_pose(cr, pose, height, 0);
    draw_body(cr, is_dark ? SENTE_TOKEN : GOTE_TOKEN, 0.04,
              palette->dark && is_dark ? palette->dim_text : SENTE_TOKEN);
    if (piece_style() == PIECES_KANJI)
        write_name(cr, piece, FACE_PLAIN_KANJI, 0.72, ink);
    else
        write_name(cr, piece, FACE_LETTERS, 0.8, ink);
    if (is_promoted)
        underline(cr, ink);
    cairo_restore(cr);
}

void shogi_draw_token(cairo_t *cr, const Palette *palette, Player player, Point centre, double size)
{
    double height = MAX(1, size * 0.85);
    save_and_pose(cr, (PiecePose){.centre = centre}, height, 0);
    draw_body(cr, player == PLAYER_MAX ? SENTE_TOKEN : GOTE_TOKEN, 1 / height,
              palette->dark ? palette->dim_text : SENTE_TOKEN);
    cairo_restore(cr);
}
