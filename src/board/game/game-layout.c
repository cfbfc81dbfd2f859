#include "board/game/game-layout.h"

#define MARGIN 6
#define SPACING 12
#define GAP 4
#define NARROWEST_LEGEND 112
#define WIDEST_LEGEND 200
#define SENTENCE_WIDTH 420 /* The longest explanation of the values, on one line. */
#define NARROWEST_PANEL 190
#define WIDEST_PANEL 340
#define LOWEST_PANEL 150
#define TALLEST_PANEL 196
#define TALLEST_NARROW_PANEL 260 /* A narrow panel needs more lines for the same terms. */
#define LARGE_PANEL_GROWTH 1.4
/* The board gives up no more than this share of its size to have the legend below it, where both
 * are centred, and to have a panel. */
#define COST_OF_CENTRING 0.08
#define COST_OF_PANEL 0.12
#define COMFORTABLE_FIELD 400 /* A narrower board gives up nothing for a panel. */

static GameLayout fit_field(GameShape shape, double width, double height)
{
    double pitch =
        floor(CLAMP(MIN(width / shape.across, height / shape.down), 1, shape.largest_pitch));
    return (GameLayout){pitch, .field = {0, 0, pitch * shape.across, pitch * shape.down}};
}

static Point least_panel(GameShape shape)
{
    return (Point){MAX(NARROWEST_PANEL, shape.large_panel.x),
                   MAX(LOWEST_PANEL, shape.large_panel.y)};
}

static double tallest_panel(GameShape shape, double usual)
{
    return MAX(usual, shape.large_panel.y * LARGE_PANEL_GROWTH);
}

static double sentence_height(const Scene *scene, double width)
{
    return scene->shows_values ? LEGEND_LINE * ceil(SENTENCE_WIDTH / MAX(1, width)) : 0;
}

/* The board keeps to the middle for as long as the column at its side has room. */
static GameLayout place_beside(const Scene *scene, GameShape shape, gboolean with_panel)
{
    Rect room = scene_inside_margin(scene, MARGIN);
    double least = with_panel ? least_panel(shape).x : NARROWEST_LEGEND;
    GameLayout layout = fit_field(shape, room.width - least - SPACING, room.height);
    double spare = room.width - layout.field.width - SPACING;
    double side = floor(MIN(spare, with_panel            ? WIDEST_PANEL
                                   : scene->shows_values ? WIDEST_LEGEND
                                                         : NARROWEST_LEGEND));
    guint rows = 1 + scene->shows_values + (shape.has_evaluation && !with_panel);
    /* Words wrap unevenly in a narrow column, so the sentence has a line to spare. */
    double legend = MIN(room.height, rows * LEGEND_ROW + sentence_height(scene, side) +
                                         scene->shows_values * LEGEND_LINE);
    double tallest = side < NARROWEST_WIDE_PANEL ? TALLEST_NARROW_PANEL : TALLEST_PANEL;
    double panel = with_panel ? floor(MIN(room.height - legend, tallest_panel(shape, tallest))) : 0;

    layout.field.x = floor(room.x + MIN((spare + SPACING) / 2, spare - side));
    layout.field.y = floor(room.y + (room.height - layout.field.height) / 2);
    layout.legend = (Rect){floor(layout.field.x + layout.field.width + SPACING),
                           floor(room.y + (room.height - legend - panel) / 2), side, legend};
    layout.legend_is_beside = TRUE;
    layout.panel = (Rect){layout.legend.x, layout.legend.y + legend, side, panel};
    return layout;
}

static GameLayout place_below(const Scene *scene, GameShape shape, gboolean with_panel)
{
    Rect room = scene_inside_margin(scene, MARGIN);
    double legend = LEGEND_ROW + sentence_height(scene, room.width);
    double left = room.height - GAP - legend;
    GameLayout layout =
        fit_field(shape, room.width, left - with_panel * (GAP + least_panel(shape).y));
    double panel =
        with_panel
            ? floor(MIN(left - GAP - layout.field.height, tallest_panel(shape, TALLEST_PANEL)))
            : 0;
    double width = MIN(room.width, WIDEST_PANEL);

    layout.field.x = floor(room.x + (room.width - layout.field.width) / 2);
    layout.field.y = floor(room.y + (left - with_panel * GAP - panel - layout.field.height) / 2);
    layout.legend =
        (Rect){room.x, floor(layout.field.y + layout.field.height + GAP), room.width, legend};
    layout.panel = (Rect){floor(rect_centre(room).x - width / 2), layout.legend.y + legend + GAP,
                          width, panel};
    return layout;
}

static GameLayout place(const Scene *scene, GameShape shape, gboolean with_panel)
{
    GameLayout beside = place_beside(scene, shape, with_panel);
    GameLayout below = place_below(scene, shape, with_panel);
    gboolean fits_beside = !with_panel || beside.panel.height >= least_panel(shape).y;
    return fits_beside && below.pitch < beside.pitch * (1 - COST_OF_CENTRING) ? beside : below;
}

GameLayout game_layout(const Scene *scene, GameShape shape)
{
    GameLayout plain = place(scene, shape, FALSE);
    if (!shape.has_evaluation)
        return plain;
    GameLayout with_panel = place(scene, shape, TRUE);
    double cost = with_panel.field.width >= COMFORTABLE_FIELD ? COST_OF_PANEL : 0;
    double least_pitch = plain.pitch * (1 - cost);
    if (shape.comfortable_pitch > 0)
        least_pitch = MIN(least_pitch, shape.comfortable_pitch);
    if (with_panel.panel.height >= least_panel(shape).y && with_panel.pitch >= least_pitch)
        return with_panel;
    plain.legend_has_evaluation = TRUE;
    return plain;
}
