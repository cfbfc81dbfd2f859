#include "puzzles/river/board/motion.h"

#include "board/motion.h"

#include <math.h>

/* These are shares of a crossing's time. See also move_progress(). */
#define BOARDING_SHARE 0.24
#define LANDING_SHARE 0.26
#define SOLUTION_SHARE 0.92

#define HOP_HEIGHT 0.22

typedef struct {
    const RiverLayout *layout;
    const InputState *input_state;
    Party from, to;
    Party aboard_before, aboard_after;
    Party movers; /* Those who change bank, numbered as before the change. */
    double progress;
    double boarding, landing; /* The progress of those stages of a crossing. */
} Change;

static Party first_of(Party party)
{
    return party & -party;
}

Party party_preferring(const RiverRules *rules, Party party, Party preferred)
{
    for (guint i = 0; i < rules->kind_count; i++) {
        Party kind = rules->kinds[i];
        while ((kind & preferred & ~party) != 0 && (kind & party & ~preferred) != 0)
            party ^= first_of(kind & preferred & ~party) | first_of(kind & party & ~preferred);
    }
    return party;
}

/* A state only counts identical figures, but the ones that cross should be those the user chose. */
static Party find_movers(const Scene *scene, const Change *change)
{
    const RiverRules *rules = change->layout->rules;
    const InputState *input_state = change->input_state;
    ItemId touched = input_state->dragged != NO_ITEM   ? input_state->dragged
                     : input_state->focused != NO_ITEM ? input_state->focused
                                                       : input_state->hovered;
    Party chosen = scene->editing ? party_of_item(rules, touched) : change->aboard_before;
    Party moved = rules->everyone & (change->from ^ change->to);

    return party_preferring(rules, moved & change->from, chosen & change->from) |
           party_preferring(rules, moved & ~change->from, chosen & ~change->from);
}

/* A figure's number after the change. A chosen one trades numbers with one that the state moves. */
static guint number_after(const Change *change, guint figure)
{
    Party moved = change->layout->rules->everyone & (change->from ^ change->to);
    Party chosen = change->movers & ~moved, spared = moved & ~change->movers;
    for (; chosen != 0; chosen &= chosen - 1, spared &= spared - 1) {
        Party pair = first_of(chosen) | first_of(spared);
        if (party_has(pair, figure))
            return (guint)__builtin_ctzll(pair ^ FIGURE_BIT(figure));
    }
    return figure;
}

static Change change_of(const Scene *scene, const RiverLayout *layout)
{
    gboolean under_way =
        scene->progress < 1 && river_same_instance(scene->from->instance, scene->to->instance);
    Change change = {
        .layout = layout,
        .input_state = &scene->input_state,
        .from = river_state(under_way ? scene->from : scene->to),
        .to = river_state(scene->to),
        .aboard_before = under_way ? scene->picked_before : scene->input_state.picked,
        .aboard_after = scene->input_state.picked,
        .progress = move_progress(scene, SOLUTION_SHARE),
    };
    change.movers = find_movers(scene, &change);
    return change;
}

static Point figure_hop(const Change *change, Point from, Point to, double progress)
{
    double height = MIN(HOP_HEIGHT * change->layout->unit, fabs(to.x - from.x) / 4);
    return hop(from, to, height, ease(progress));
}

static Rect move_hull(const Change *change, double progress)
{
    const Rect *dock = change->layout->dock;
    Rect start = dock[bank_of_boat(change->from)];
    if (change->input_state->dragged == boat_item(change->layout->rules))
        start.x =
            CLAMP(start.x + change->input_state->drag.x, dock[START_BANK].x, dock[FAR_BANK].x);
    return rect_between(start, dock[bank_of_boat(change->to)], ease(progress));
}

static Pose rower_pose(const Change *change, const Motion *motion, guint figure, Point start,
                       Point end)
{
    Point seat = layout_feet(change->layout, change->from, change->movers, motion->hull, figure);
    gboolean outward = boat_is_at_start(change->from);
    return (Pose){
        .feet = change->landing > 0 ? figure_hop(change, seat, end, change->landing)
                                    : figure_hop(change, start, seat, change->boarding),
        .depth = DEPTH_ABOARD,
        .seated = change->boarding == 1 && change->landing == 0,
        .faces_left = outward == (change->landing > 0.8),
    };
}

static Pose pose_of(const Change *change, const Motion *motion, guint figure, guint next)
{
    const RiverLayout *layout = change->layout;
    Point start = layout_feet(layout, change->from, change->aboard_before, motion->hull, figure);
    Point end = layout_feet(layout, change->to, change->aboard_after, motion->hull, next);
    gboolean dragged = change->input_state->dragged == (ItemId)figure && change->progress < 1;
    gboolean leaves = party_has(change->movers, figure);
    gboolean was_aboard = party_has(change->aboard_before, figure);
    gboolean is_aboard = party_has(change->aboard_after, next);

    if (dragged)
        start = point_moved(start, change->input_state->drag);
    if (leaves && motion->is_crossing)
        return rower_pose(change, motion, figure, start, end);

    double progress =
        motion->is_crossing ? progress_within(change->progress, 0, 0.4) : change->progress;
    return (Pose){
        .feet = figure_hop(change, start, end, progress),
        .depth = dragged                    ? DEPTH_FRONT
                 : was_aboard || is_aboard  ? DEPTH_ABOARD
                 : leaves || next != figure ? DEPTH_FRONT
                                            : DEPTH_STILL,
        .seated = is_aboard && (was_aboard || progress == 1) && !dragged,
        .faces_left =
            progress < 0.5 ? !party_has(change->from, figure) : !party_has(change->to, next),
    };
}

Motion river_motion(const Scene *scene, const RiverLayout *layout)
{
    Change change = change_of(scene, layout);
    Move move = 0;
    Motion motion = {.is_crossing = change.from != change.to && scene_animates_moves(scene) &&
                                    find_move_between(scene->from, scene->to, &move)};

    if (motion.is_crossing) {
        double departure = change.aboard_before == change.movers ? 0 : BOARDING_SHARE;
        change.boarding = progress_within(change.progress, 0, departure);
        motion.rowing = progress_within(change.progress, departure, 1 - LANDING_SHARE);
        change.landing = progress_within(change.progress, 1 - LANDING_SHARE, 1);
    }
    motion.hull = move_hull(&change, motion.is_crossing ? motion.rowing : change.progress);
    motion.heads_left = !boat_is_at_start(change.from);
    for (guint figure = 0; figure < layout->rules->figure_count; figure++) {
        guint next = number_after(&change, figure);
        motion.poses[next] = pose_of(&change, &motion, figure, next);
    }
    return motion;
}
