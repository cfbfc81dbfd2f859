#include "puzzles/maze/board/walking.h"

#include <glib/gi18n.h>
#include <stdlib.h>

typedef struct {
    const MazeRules *rules;
    MazeCell cell;
    Intent *intent;
} Walk;

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* Returns MAZE_DIRECTIONS for no offset. */
static Move direction_of(int dx, int dy)
{
    Move move = 0;
    while (move < MAZE_DIRECTIONS &&
           (maze_offsets[move].x != sign_of(dx) || maze_offsets[move].y != sign_of(dy)))
        move++;
    return move;
}

static MazeOffset offset_to(const Walk *walk, MazeOffset place)
{
    const Terrain *terrain = walk->rules->terrain;
    return (MazeOffset){place.x - (int)terrain_x(terrain, walk->cell),
                        place.y - (int)terrain_y(terrain, walk->cell)};
}

/* Takes the step if it is legal. */
static gboolean try_step(Walk *walk, Move move)
{
    if ((maze_exits(walk->rules, walk->cell) >> move & 1) == 0)
        return FALSE;
    walk->cell += walk->rules->steps[move];
    intent_play(walk->intent, move);
    walk->intent->focused = maze_cell_item(walk->rules->terrain, walk->cell);
    return TRUE;
}

static void refuse_at(const Walk *walk, MazeCell wall, const char *reason)
{
    intent_refuse(walk->intent, ITEM_BIT(0), "%s", reason);
    walk->intent->selected = maze_cell_item(walk->rules->terrain, wall);
}

static void refuse_step(const Walk *walk, Move move)
{
    const Terrain *terrain = walk->rules->terrain;
    MazeCell next = walk->cell + walk->rules->steps[move];
    MazeCell beside = walk->cell + maze_offsets[move].x;

    if (move >= walk->rules->directions)
        intent_refuse(walk->intent, 0, _("This maze allows no diagonal steps"));
    else if (terrain_x(terrain, next) >= terrain->width ||
             terrain_y(terrain, next) >= terrain->height)
        intent_refuse(walk->intent, 0, _("That is the edge of the maze"));
    else if (terrain->cells[next] == GROUND_WALL)
        refuse_at(walk, next, _("A wall is in the way"));
    else
        refuse_at(walk,
                  terrain->cells[beside] == GROUND_WALL ? beside : next - maze_offsets[move].x,
                  _("A diagonal step may not cut the corner of a wall"));
}

/* The whole line is walked, or none of it. It ends early at a goal. */
static void walk_straight(Walk *walk, MazeOffset offset)
{
    Move move = direction_of(offset.x, offset.y);
    ItemId focused = walk->intent->focused;

    if (offset.x != 0 && offset.y != 0 && abs(offset.x) != abs(offset.y)) {
        intent_refuse(walk->intent, 0, _("Choose a cell in a straight line, or drag the figure"));
        return;
    }
    for (int left = MAX(abs(offset.x), abs(offset.y)); left > 0; left--) {
        if (!try_step(walk, move)) {
            g_clear_pointer(&walk->intent->moves, g_array_unref);
            walk->intent->focused = focused;
            refuse_step(walk, move);
            return;
        }
        if (maze_is_goal(walk->rules, walk->cell))
            return;
    }
}

/* Every step brings the figure nearer, so it slides along walls but finds no way round them. */
static void walk_towards(Walk *walk, MazeOffset place)
{
    gboolean has_stepped = TRUE;
    while (has_stepped && !maze_is_goal(walk->rules, walk->cell)) {
        MazeOffset left = offset_to(walk, place);
        Move across = direction_of(left.x, 0), down = direction_of(0, left.y);
        gboolean is_wide = abs(left.x) >= abs(left.y);
        has_stepped = try_step(walk, direction_of(left.x, left.y)) ||
                      try_step(walk, is_wide ? across : down) ||
                      try_step(walk, is_wide ? down : across);
    }
}

void maze_interpret_play(const Scene *scene, const Input *input, Intent *intent)
{
    Walk walk = {maze_rules(scene->to), maze_cell_in(scene->to->state), intent};
    MazeLayout layout = maze_layout(scene);

    if (input->kind == INPUT_ARROW)
        walk_straight(&walk, (MazeOffset){input->dx, input->dy});
    else if (input->kind == INPUT_STROKE && input->stroke->inputs > 0)
        walk_towards(&walk, maze_place_at(&layout, input->point));
    else if (input_is_click(input) && !input->by_key)
        walk_straight(&walk, offset_to(&walk, maze_item_place(layout.terrain, input->item)));
}
