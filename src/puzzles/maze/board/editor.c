#include "puzzles/maze/board/editor.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

static gboolean has_obstacles(const Scene *scene)
{
    const Terrain *terrain = maze_rules(scene->to)->terrain;
    return terrain->counts[GROUND_PLAIN] < terrain->width * terrain->height;
}

const Tool maze_tools[] = {
    [MAZE_BRUSH_WALL] = {N_("Wall"), "edagari-wall-symbolic", "w", .is_brush = TRUE},
    [MAZE_BRUSH_ERASE] = {N_("Erase"), "edagari-erase-symbolic", "e", .is_brush = TRUE},
    {N_("Cost 2"), "edagari-ground-symbolic", "2", .is_brush = TRUE, .is_minor = TRUE},
    {N_("Cost 3"), "edagari-ground-symbolic", "3", .is_brush = TRUE},
    {N_("Cost 4"), "edagari-ground-symbolic", "4", .is_brush = TRUE, .is_minor = TRUE},
    {N_("Cost 5"), "edagari-ground-symbolic", "5", .is_brush = TRUE, .is_minor = TRUE},
    {N_("Cost 6"), "edagari-ground-symbolic", "6", .is_brush = TRUE, .is_minor = TRUE},
    {N_("Cost 7"), "edagari-ground-symbolic", "7", .is_brush = TRUE, .is_minor = TRUE},
    {N_("Cost 8"), "edagari-ground-symbolic", "8", .is_brush = TRUE, .is_minor = TRUE},
    {N_("Cost 9"), "edagari-ground-symbolic", "9", .is_brush = TRUE},
    [MAZE_BRUSH_GOAL] = {N_("Add Goal"), "edagari-flag-symbolic", "a", .is_brush = TRUE},
    [MAZE_TOOL_CLEAR] = {N_("Clear"), "user-trash-symbolic", "Delete", .applies = has_obstacles},
    [MAZE_TOOL_START] = {N_("Put the Start Here"), NULL, "s", .is_minor = TRUE},
    [MAZE_TOOL_GOAL] = {N_("Put the Goal Here"), NULL, "g", .is_minor = TRUE},
    {0},
};

static gboolean has_marker(const Position *position, MazeCell cell)
{
    return cell == maze_cell_in(position->state) || maze_is_goal(maze_rules(position), cell);
}

MazeCell maze_marker_at(const Scene *scene, Point point)
{
    MazeLayout layout = maze_layout(scene);
    MazeSetup setup = maze_setup_of(scene->to);
    MazeCell nearest = 0;
    double least = G_MAXDOUBLE;

    for (guint i = 0; i <= setup.goal_count; i++) {
        MazeCell cell = i == 0 ? setup.start : setup.goals[i - 1];
        Rect area = maze_marker_area(&layout, cell);
        double distance = hypot(rect_centre(area).x - point.x, rect_centre(area).y - point.y);
        if (rect_contains(area, point) && distance < least &&
            rects_overlap(maze_cell_area(&layout, cell), layout.frame)) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

/* Painting */

typedef struct {
    const Position *position;
    MazeLayout layout;
    Ground ground;
    Terrain *painted; /* A copy, which is made only when a cell changes. */
} Painting;

static void paint_square(Painting *painting, MazeOffset centre)
{
    const MazeLayout *layout = &painting->layout;
    int reach = maze_brush_width(layout) / 2;
    int right = MIN(centre.x + reach + 1, (int)layout->terrain->width);
    int bottom = MIN(centre.y + reach + 1, (int)layout->terrain->height);

    for (int y = MAX(0, centre.y - reach); y < bottom; y++) {
        for (int x = MAX(0, centre.x - reach); x < right; x++) {
            MazeCell cell = terrain_cell(layout->terrain, (guint)x, (guint)y);
            const Terrain *now = painting->painted != NULL ? painting->painted : layout->terrain;
            if (now->cells[cell] == painting->ground || has_marker(painting->position, cell))
                continue;
            if (painting->painted == NULL)
                painting->painted = terrain_copy(layout->terrain);
            terrain_set(painting->painted, cell, painting->ground);
        }
    }
}

static void edit_terrain(const Scene *scene, const Terrain *terrain, Intent *intent)
{
    MazeSetup setup = maze_setup_of(scene->to);
    setup.terrain = terrain;
    intent_edit(intent, scene, maze_position_new(&setup));
}

/* Each cell of the line shares a side with the next, so that a wall has no gap. */
static void paint_line(const Scene *scene, MazeOffset from, MazeOffset to, Ground ground,
                       gboolean only_in_view, Intent *intent)
{
    Painting painting = {scene->to, maze_layout(scene), ground, NULL};
    int width = abs(to.x - from.x), height = abs(to.y - from.y);

    for (int across = 0, down = 0; across <= width && down <= height;) {
        MazeOffset place = {from.x + (to.x < from.x ? -across : across),
                            from.y + (to.y < from.y ? -down : down)};
        if (!only_in_view || maze_place_is_visible(&painting.layout, place))
            paint_square(&painting, place);
        if ((2 * across + 1) * height < (2 * down + 1) * width)
            across++;
        else
            down++;
    }
    g_autoptr(Terrain) painted = painting.painted;
    if (painted != NULL)
        edit_terrain(scene, painted, intent);
}

/* With the Wall brush, a stroke that begins on a wall erases. A wide brush is not aimed at one
 * cell, so it always paints walls. */
static Ground ground_of_stroke(const Scene *scene, const Terrain *before, MazeCell first)
{
    MazeLayout layout = maze_layout(scene);
    guint brush = scene->input_state.brush;
    return brush == MAZE_BRUSH_WALL && before->cells[first] == GROUND_WALL &&
                   maze_brush_width(&layout) == 1
               ? GROUND_PLAIN
               : (Ground)brush;
}

/* The start and the goals */

static Position *with_start(const Position *position, MazeCell cell)
{
    return position_with_state(position, &cell);
}

/* Either cell may be 0, for none. */
static Position *with_goal_replaced(const Position *position, MazeCell removed, MazeCell added)
{
    MazeSetup setup = maze_setup_of(position);
    MazeCell goals[MOST_GOALS];
    guint count = 0;

    for (guint i = 0; i < setup.goal_count; i++)
        if (setup.goals[i] != removed)
            goals[count++] = setup.goals[i];
    if (added != 0)
        goals[count++] = added;
    setup.goals = goals;
    setup.goal_count = count;
    return maze_position_new(&setup);
}

/* Returns NULL if the cell can take the marker that is now on `home`. */
static const char *why_not_placed(const Position *position, MazeCell home, MazeCell cell)
{
    if (maze_rules(position)->terrain->cells[cell] == GROUND_WALL)
        return _("The start and the goals cannot be in a wall");
    return cell != home && has_marker(position, cell) ? _("The start or a goal is already there")
                                                      : NULL;
}

static void refuse(Intent *intent, ItemId item, const char *reason)
{
    intent_refuse(intent, ITEM_BIT(0), "%s", reason);
    intent->selected = item;
}

static void toggle_goal(const Scene *scene, ItemId item, Intent *intent)
{
    const MazeRules *rules = maze_rules(scene->to);
    MazeCell cell = maze_item_cell(rules->terrain, item);
    gboolean removes = maze_is_goal(rules, cell);
    const char *reason = why_not_placed(scene->to, removes ? cell : 0, cell);

    if (reason != NULL)
        refuse(intent, item, reason);
    else if (removes && rules->goal_count == 1)
        refuse(intent, item, _("A maze needs at least one goal"));
    else if (!removes && rules->goal_count == MOST_GOALS)
        refuse(intent, item, _("A maze can have no more goals"));
    else
        intent->edit = with_goal_replaced(scene->to, cell, removes ? 0 : cell);
}

/* The cell under the pointer, or far out, where one cannot be aimed at, the nearest under the brush
 * that can take the marker. Returns 0 if there is none. */
static MazeCell landing_cell(const Scene *scene, const Position *before, MazeCell home, Point point)
{
    MazeLayout layout = maze_layout(scene);
    MazeOffset aim = maze_place_at(&layout, point);
    int reach = maze_brush_width(&layout) / 2, least = G_MAXINT;
    MazeCell nearest = 0;

    aim.x = CLAMP(aim.x, (int)layout.left, (int)layout.right - 1);
    aim.y = CLAMP(aim.y, (int)layout.top, (int)layout.bottom - 1);
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            MazeOffset place = {aim.x + dx, aim.y + dy};
            if (!maze_place_is_visible(&layout, place) || dx * dx + dy * dy >= least)
                continue;
            MazeCell cell = terrain_cell(layout.terrain, (guint)place.x, (guint)place.y);
            if (why_not_placed(before, home, cell) == NULL) {
                nearest = cell;
                least = dx * dx + dy * dy;
            }
        }
    }
    return nearest;
}

/* Over a wall or another marker, the dragged one waits where it last was. */
static void drag_marker(const Scene *scene, const Input *input, MazeCell home, Intent *intent)
{
    const Position *before = input->stroke->before;
    gboolean is_added = !has_marker(before, home);
    MazeCell cell = landing_cell(scene, before, home, input->point);

    if (cell == 0 || (is_added && maze_rules(before)->goal_count == MOST_GOALS) ||
        (!is_added && input->stroke->inputs == 0))
        return;
    intent_edit(intent, scene,
                home == maze_cell_in(before->state) ? with_start(before, cell)
                                                    : with_goal_replaced(before, home, cell));
}

static void place_marker(const Scene *scene, MazeTool tool, ItemId item, Intent *intent)
{
    MazeSetup setup = maze_setup_of(scene->to);
    MazeCell cell = maze_item_cell(setup.terrain, item);
    gboolean is_there = (cell == setup.start) == (tool == MAZE_TOOL_START);
    const char *reason = why_not_placed(scene->to, is_there ? cell : 0, cell);

    if (reason != NULL) {
        refuse(intent, item, reason);
    } else if (tool == MAZE_TOOL_START) {
        intent_edit(intent, scene, with_start(scene->to, cell));
    } else {
        setup.goals = &cell;
        setup.goal_count = 1;
        intent_edit(intent, scene, maze_position_new(&setup));
    }
}

/* Inputs */

static void continue_stroke(const Scene *scene, const Input *input, Intent *intent)
{
    const Stroke *stroke = input->stroke;
    const Terrain *before = maze_rules(stroke->before)->terrain;
    MazeCell first = maze_item_cell(before, stroke->first);
    MazeLayout layout = maze_layout(scene);

    if (has_marker(stroke->before, first) || scene->input_state.brush == MAZE_BRUSH_GOAL)
        drag_marker(scene, input, first, intent);
    else
        paint_line(scene, maze_place_at(&layout, stroke->last_point),
                   maze_place_at(&layout, input->point), ground_of_stroke(scene, before, first),
                   TRUE, intent);
}

static void activate(const Scene *scene, ItemId item, Intent *intent)
{
    const Terrain *terrain = maze_rules(scene->to)->terrain;
    MazeCell cell = maze_item_cell(terrain, item);
    MazeOffset place = maze_item_place(terrain, item);

    if (scene->input_state.brush == MAZE_BRUSH_GOAL)
        toggle_goal(scene, item, intent);
    else if (has_marker(scene->to, cell))
        intent->advice = _("Drag the start or a goal to move it, or press S or G on another cell");
    else
        paint_line(scene, place, place, ground_of_stroke(scene, terrain, cell), FALSE, intent);
}

/* The focus moves by the width of the brush, and with Shift it paints as it goes. If it has been
 * left out of view, it first comes to the middle. */
static void move_focus(const Scene *scene, const Input *input, Intent *intent)
{
    MazeLayout layout = maze_layout(scene);
    int width = (int)layout.terrain->width, height = (int)layout.terrain->height;
    int step = maze_brush_width(&layout);
    MazeOffset from = maze_item_place(layout.terrain, input->item);
    MazeOffset to = {CLAMP(from.x + input->dx * step, 0, width - 1),
                     CLAMP(from.y + input->dy * step, 0, height - 1)};

    if (!maze_place_is_visible(&layout, from))
        to = maze_place_at(&layout, rect_centre(maze_visible_area(&layout)));
    else if (input->far && scene->input_state.brush != MAZE_BRUSH_GOAL)
        paint_line(scene, from, to, (Ground)scene->input_state.brush, FALSE, intent);
    intent->focused = to.y * width + to.x;
}

static void use_tool(const Scene *scene, const Input *input, Intent *intent)
{
    const Terrain *terrain = maze_rules(scene->to)->terrain;
    const InputState *state = &scene->input_state;

    if (input->tool == MAZE_TOOL_CLEAR) {
        g_autoptr(Terrain) plain = terrain_new(terrain->width, terrain->height, GROUND_PLAIN);
        edit_terrain(scene, plain, intent);
    } else if (input->tool == MAZE_BRUSH_GOAL) {
        intent->advice = _("Click a cell to add a goal, or a goal to remove it");
    } else if (!maze_tools[input->tool].is_brush) {
        ItemId pointed = state->hovered != NO_ITEM ? state->hovered : state->focused;
        place_marker(scene, input->tool, input->item != NO_ITEM ? input->item : pointed, intent);
    }
}

void maze_interpret_edit(const Scene *scene, const Input *input, Intent *intent)
{
    if (input->kind == INPUT_STROKE)
        continue_stroke(scene, input, intent);
    else if (input->kind == INPUT_TOOL)
        use_tool(scene, input, intent);
    else if (input->kind == INPUT_ARROW && input->item != NO_ITEM)
        move_focus(scene, input, intent);
    else if (input_is_click(input))
        activate(scene, input->item, intent);
}
