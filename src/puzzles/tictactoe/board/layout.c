#include "puzzles/tictactoe/board/layout.h"

#define LARGEST_PITCH 280
#define RIM 0.04 /* In pitches. */

GameLayout tictactoe_layout(const Scene *scene)
{
    GameLayout layout = game_layout(
        scene, (GameShape){3 + 2 * RIM, 3 + 2 * RIM, LARGEST_PITCH,
                           .has_evaluation = scene->shows_values && scene->look_ahead > 0});
    double rim = floor(layout.pitch * RIM);
    layout.field =
        (Rect){layout.field.x + rim, layout.field.y + rim, 3 * layout.pitch, 3 * layout.pitch};
    return layout;
}

CellGrid tictactoe_squares(Rect field)
{
    return (CellGrid){{field.x, field.y}, {field.width / 3, field.height / 3}, 3, 3};
}

Rect tictactoe_square_area(Rect field, guint square)
{
    return cell_grid_area(tictactoe_squares(field), square / 3, square % 3);
}

gboolean noughts_owner(Noughts noughts, guint square, Player *owner)
{
    *owner = noughts.marks[PLAYER_MAX] & square_bit(square) ? PLAYER_MAX : PLAYER_MIN;
    return (noughts.marks[*owner] & square_bit(square)) != 0;
}
