/* The figures. Each faces right, on a grid from -32 to 32 across and 0 to 100 from head to feet. */
#include "puzzles/river/board/scenery.h"

#include "puzzles/river/board/sketch.h"

#define INK 0x2b2230ff
#define WHITE 0xfdfcf8ff
#define SKIN 0xf0c29aff
#define BLUSH 0xe8807066
#define LEATHER 0x5e4130ff
#define GOLD 0xf5c211ff
#define OGRE 0x9a7fe0ff
#define FUR 0x8b8f9cff
#define PALE_FUR 0xdfe0e6ff
#define STRAW 0xf2d272ff

#define HEAD "O 0 29 16 16"
#define EYES "O -3 30 2 2 O 8 30 2 2"
#define SMILE "M -1 37 Q 3 40 7 37"
#define SHOES "O -8 96 7 4 O 9 96 7 4"
#define SLEEVES "M -13 47 Q -25 55 -25 72 L 25 72 Q 25 55 13 47 Z"
#define HANDS "O -21 74 4 4 O 21 74 4 4"

static const Shape missionary[] = {
    {OUTLINED, LEATHER, SHOES},
    {OUTLINED, SKIN, HANDS},
    {OUTLINED, 0xe4dfd2ff, SLEEVES},
    {OUTLINED, WHITE, "M -11 44 L 11 44 Q 17 66 20 93 Q 0 98 -20 93 Q -17 66 -11 44 Z"},
    {FILLED, 0xb5651dff,
     "M -1 52 L 3 52 L 3 57 L 9 57 L 9 61 L 3 61 L 3 75 L -1 75 L -1 61 L -7 61 L -7 57 L -1 57 Z"},
    {OUTLINED, SKIN, HEAD},
    {FILLED, INK, EYES},
    {STROKED, INK, SMILE},
    {OUTLINED, 0x4a4452ff, "O 0 18 28 5"},
    {OUTLINED, 0x4a4452ff, "M -14 17 Q -14 3 0 3 Q 14 3 14 17 Q 0 21 -14 17 Z"},
    {0},
};

/* A storybook ogre. */
static const Shape cannibal[] = {
    {OUTLINED, OGRE, "M -17 80 L -18 99 L -2 99 L -4 80 Z M 4 80 L 3 99 L 20 99 L 17 80 Z"},
    {OUTLINED, OGRE,
     "M -16 46 Q -31 54 -29 76 Q -24 82 -19 76 L 19 76 Q 24 82 29 76 Q 31 54 16 46 Z"},
    {OUTLINED, 0x584494ff,
     "M -15 46 L 15 46 Q 24 66 21 88 L 14 83 L 7 89 L 0 83 L -7 89 L -14 83 L -21 88 "
     "Q -24 66 -15 46 Z"},
    {OUTLINED, LEATHER, "M -21 69 L 21 69 L 21 75 L -21 75 Z"},
    {OUTLINED, GOLD, "M -2 68 L 6 68 L 6 76 L -2 76 Z"},
    {OUTLINED, 0xf8ecc8ff,
     "M -17 22 Q -24 12 -18 2 Q -15 11 -7 15 Z M 17 22 Q 24 12 18 2 Q 15 11 7 15 Z"},
    {OUTLINED, OGRE, "M -18 27 L -29 24 L -19 39 Z M 18 27 L 29 24 L 19 39 Z"},
    {OUTLINED, OGRE, "M 0 13 Q 19 13 21 36 Q 21 53 0 53 Q -21 53 -21 36 Q -19 13 0 13 Z"},
    {FILLED, WHITE, "O -6 29 5 5 O 9 29 5 5"},
    {FILLED, INK, "O -4 30 2 2 O 11 30 2 2"},
    {STROKED, INK, "M -12 22 L -2 25 M 15 22 L 5 25 M -11 43 Q 2 48 14 43"},
    {FILLED, WHITE, "M -10 43 L -8 35 L -4 45 Z M 13 43 L 11 35 L 7 45 Z"},
    {0},
};

static const Shape husband[] = {
    {OUTLINED, LEATHER, SHOES},
    {OUTLINED, 0x4a4452ff, "M -14 76 L -13 95 L -2 95 L 0 84 L 2 95 L 13 95 L 14 76 Z"},
    {OUTLINED, SKIN, HANDS},
    {OUTLINED, TINT, SLEEVES},
    {OUTLINED, TINT, "M -14 45 L 14 45 L 17 80 L -17 80 Z"},
    {OUTLINED, SKIN, HEAD},
    {FILLED, INK, EYES},
    {FILLED, LEATHER, "M 3 34 Q -4 33 -7 39 Q 0 41 3 37 Q 6 41 12 39 Q 10 33 3 34 Z"},
    {OUTLINED, 0x4a4452ff, "M -13 19 L -14 1 L 14 1 L 13 19 Z"},
    {FILLED, TINT, "M -12 11 L 12 11 L 12 18 L -12 18 Z"},
    {OUTLINED, 0x4a4452ff, "O 0 20 21 3"},
    {0},
};

static const Shape wife[] = {
    {OUTLINED, LEATHER, SHOES},
    {OUTLINED, 0x7a4426ff,
     "M 0 10 Q 21 10 20 36 Q 21 48 24 53 L -24 53 Q -21 48 -20 36 Q -21 10 0 10 Z"},
    {OUTLINED, SKIN,
     "M -12 48 Q -22 58 -23 72 Q -20 76 -17 72 L 17 72 Q 20 76 23 72 Q 22 58 12 48 Z"},
    {OUTLINED, TINT, "M -12 45 L 12 45 L 13 62 Q 22 74 27 91 Q 0 99 -27 91 Q -22 74 -13 62 Z"},
    {STROKED, 0xffffffb0, "M -22 87 Q 0 93 22 87"},
    {OUTLINED, SKIN, HEAD},
    {FILLED, 0x7a4426ff, "M -18 31 Q -19 11 0 11 Q 19 11 18 29 Q 9 26 4 19 Q -4 28 -18 31 Z"},
    {FILLED, BLUSH, "O -8 36 3 2 O 12 36 3 2"},
    {FILLED, INK, EYES},
    {STROKED, INK, SMILE},
    {OUTLINED, TINT, "M -9 12 L -23 8 L -19 22 Z M -9 12 L -2 1 L 4 13 Z"},
    {0},
};

static const Shape farmer[] = {
    {OUTLINED, LEATHER, SHOES},
    {OUTLINED, SKIN, HANDS},
    {OUTLINED, 0xd9483bff, SLEEVES},
    {OUTLINED, 0x3a6fb8ff,
     "M -12 46 L -7 46 L -7 55 L 8 55 L 8 46 L 13 46 L 13 62 L 17 68 L 15 94 L 2 94 L 0 82 "
     "L -2 94 L -15 94 L -17 68 L -12 62 Z"},
    {FILLED, GOLD, "O -8 59 2 2 O 9 59 2 2"},
    {STROKED, 0x274d85ff, "M -5 65 L -5 71 Q 0 75 6 71 L 6 65 Z"},
    {OUTLINED, SKIN, HEAD},
    {OUTLINED, 0x9a6334ff, "M -16 31 Q -15 51 2 51 Q 16 50 16 31 Q 12 37 3 35 Q -9 38 -16 31 Z"},
    {FILLED, INK, "O -3 29 2 2 O 8 29 2 2"},
    {STROKED, INK, "M -1 40 Q 3 43 7 40"},
    {OUTLINED, STRAW,
     "M -31 21 Q -20 13 -13 13 Q -12 2 0 2 Q 12 2 13 13 Q 20 13 31 21 Q 0 26 -31 21 Z"},
    {STROKED, 0xd9483bff, "M -12 13 Q 0 16 12 13"},
    {0},
};

static const Shape wolf[] = {
    {OUTLINED, 0x6f7380ff,
     "M -14 96 Q -35 92 -32 66 Q -31 58 -27 52 Q -25 62 -20 70 Q -16 78 -10 82 Z"},
    {OUTLINED, FUR, "M -10 44 Q -15 60 -19 78 Q -23 98 -10 99 L 14 99 L 16 70 Q 21 56 13 44 Z"},
    {FILLED, PALE_FUR, "M 3 50 L 15 48 Q 19 58 14 70 L 9 79 L 6 70 L 2 71 Q -1 60 3 50 Z"},
    {OUTLINED, FUR, "M 4 76 L 5 99 L 20 99 Q 20 94 15 93 L 15 72"},
    {STROKED, INK, "M -12 78 Q 0 78 -2 94"},
    {OUTLINED, 0x6f7380ff, "M 0 26 L 7 8 L 13 28 Z"},
    {OUTLINED, FUR,
     "M -13 30 L -11 8 L 1 24 Q 12 23 16 32 L 31 37 Q 32 46 20 49 Q 8 55 -4 53 L -17 53 L -13 47 "
     "L -20 44 Q -14 38 -13 30 Z"},
    {FILLED, PALE_FUR,
     "M 30 41 Q 28 46 20 48 Q 8 54 -3 52 Q 6 40 30 41 Z M -10 15 L -4 25 L -10 28 Z"},
    {STROKED, INK, "M 11 44 Q 19 46 28 44 M 3 29 L 13 33"},
    {FILLED, WHITE, "M 19 46 L 24 46 L 22 52 Z"},
    {FILLED, GOLD, "O 8 35 4 3"},
    {FILLED, INK, "O 9 35 2 2 O 30 38 3 3"},
    {0},
};

static const Shape goat[] = {
    {OUTLINED, 0xe4dfd2ff, "M -17 76 L -16 98 L -11 98 L -9 76 Z M 2 76 L 3 98 L 8 98 L 9 76 Z"},
    {OUTLINED, WHITE,
     "M 3 38 L 0 55 L -21 55 L -31 46 L -28 60 Q -30 70 -26 78 L -26 99 L -20 99 L -17 80 L 9 80 "
     "L 11 99 L 17 99 L 18 74 Q 22 62 18 44 Z"},
    {FILLED, LEATHER,
     "M -26 94 L -20 94 L -20 99 L -26 99 Z M 11 94 L 17 94 L 17 99 L 11 99 Z "
     "M -16 94 L -11 94 L -11 98 L -16 98 Z M 3 94 L 8 94 L 8 98 L 3 98 Z"},
    {OUTLINED, 0xc9a063ff, "M 17 29 Q 17 9 -1 10 Q 10 16 10 29 Z"},
    {OUTLINED, 0xc9a063ff, "M 11 29 Q 6 11 -11 18 Q 1 19 4 32 Z"},
    {OUTLINED, 0xe4dfd2ff, "M 19 48 Q 20 58 24 63 Q 29 56 28 47 Z"},
    {OUTLINED, WHITE, "M 2 36 Q 4 25 15 26 Q 22 28 31 41 Q 33 50 24 50 Q 6 50 2 36 Z"},
    {OUTLINED, 0xf3d9d0ff, "M 6 33 Q -4 29 -11 38 Q -1 42 6 33 Z"},
    {FILLED, INK, "O 16 36 2 2 O 29 42 2 1"},
    {STROKED, 0xd9483bff, "M 2 52 Q 9 58 18 56"},
    {OUTLINED, GOLD, "O 12 61 3 3"},
    {0},
};

static const Shape cabbage[] = {
    {OUTLINED, 0x2f8a46ff,
     "M 0 97 Q -34 92 -30 56 Q -26 44 -15 47 Q 0 35 15 47 Q 26 44 30 56 Q 34 92 0 97 Z"},
    {OUTLINED, 0xcdeea0ff, "O 0 69 22 23"},
    {OUTLINED, 0xaadf7cff, "M 17 54 Q -4 56 -12 86 Q 18 98 22 70 Q 22 60 17 54 Z"},
    {OUTLINED, 0x8ed068ff, "M -19 56 Q 0 60 10 90 Q -24 96 -22 66 Z"},
    {OUTLINED, 0x4fae55ff, "M 3 99 Q -28 102 -32 68 Q -22 66 -17 74 Q -4 78 3 99 Z"},
    {OUTLINED, 0x4fae55ff, "M -2 99 Q 28 102 32 68 Q 22 66 17 74 Q 4 78 -2 99 Z"},
    {STROKED, 0xe6f7c8ff,
     "M -4 95 Q -16 90 -24 76 M -14 88 L -22 88 M 4 95 Q 16 90 24 76 M 14 88 L 22 88 "
     "M -2 78 Q -7 68 -14 63 M 4 72 Q 8 65 14 61"},
    {0},
};

static const Shape *const drawings[] = {
    [ROLE_MISSIONARY] = missionary,
    [ROLE_CANNIBAL] = cannibal,
    [ROLE_HUSBAND] = husband,
    [ROLE_WIFE] = wife,
    [ROLE_FARMER] = farmer,
    [ROLE_WOLF] = wolf,
    [ROLE_GOAT] = goat,
    [ROLE_CABBAGE] = cabbage,
};

/* Each member of a couple wears the couple's number, as the position's text has it. */
static void draw_number(cairo_t *cr, const Scene *scene, guint couple, Point feet, double height)
{
    g_autoptr(PangoLayout) lettering =
        lettering_new(cr, scene->font_family, height * 0.25, PANGO_WEIGHT_BOLD);
    draw_centred_number(cr, lettering, couple, (Point){feet.x, feet.y - height * 0.37},
                        scene->palette->on_accent);
}

void figure_draw(cairo_t *cr, const Scene *scene, Figure figure, Point feet, double height,
                 gboolean faces_left)
{
    double scale = height / 100;
    save_and_transform(cr, (Point){feet.x, feet.y - height}, faces_left ? -scale : scale, scale);
    if (scene->palette->high_contrast)
        sketch_draw_halo(cr, drawings[figure.role], scene->palette->text);
    sketch_draw(cr, drawings[figure.role],
                figure.couple != 0 ? scene->palette->series[figure.couple - 1] : 0);
    cairo_restore(cr);
    if (figure.couple != 0)
        draw_number(cr, scene, figure.couple, feet, height);
}

/* The part of a drawing that shows who it is, with any hat or horns. */
static Rect head_of(Role role)
{
    switch (role) {
    case ROLE_MISSIONARY:
        return (Rect){-32, 0, 64, 46};
    case ROLE_WOLF:
        return (Rect){-24, 5, 60, 50};
    case ROLE_GOAT:
        return (Rect){-15, 7, 52, 52};
    case ROLE_CABBAGE:
        return (Rect){-35, 37, 70, 66};
    default:
        return (Rect){-33, 0, 66, 54};
    }
}

void figure_draw_head(cairo_t *cr, const Palette *palette, Role role, Rect area)
{
    Rect head = head_of(role);
    double scale = MIN(area.width / head.width, area.height / head.height);

    save_and_transform(cr, rect_centre(area), scale, scale);
    cairo_translate(cr, -rect_centre(head).x, -rect_centre(head).y);
    trace_rounded(cr, head, head.height / 4);
    cairo_clip(cr);
    if (palette->dark)
        sketch_draw_halo(cr, drawings[role], palette->text);
    sketch_draw(cr, drawings[role], 0);
    cairo_restore(cr);
}
