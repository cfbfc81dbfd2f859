#include "puzzles/jugs/board/layout.h"

#include "board/motion.h"
#include "puzzles/jugs/board/editor.h"

#include <math.h>

/* These are shares of a move's time. See also move_progress(). */
#define FLOW_BEGINS 0.28
#define FLOW_ENDS 0.72
#define MOVING_SHARE 0.9
/* The share of the flow's time that the water takes to fall. */
#define FALL 0.14

/* In pitches. */
#define PICKED_LIFT 0.16
#define HOP 0.2
#define POURING_GAP 0.17
#define LIP_OFFSET 0.19

static Vessel vessel_between(Vessel from, Vessel to, double amount)
{
    return (Vessel){point_between(from.base, to.base, amount), lerp(from.angle, to.angle, amount),
                    to.width, lerp(from.height, to.height, amount),
                    lerp(from.depth, to.depth, amount)};
}

static Vessel upright(const JugsLayout *layout, const Jugs *jugs, guint jug, ItemSet picked)
{
    double lift = picked & ITEM_BIT(jug) ? PICKED_LIFT * layout->pitch : 0;
    return (Vessel){.base = {layout_middle(layout, jug), layout->shelf.y - lift},
                    .width = layout->jug_width,
                    .height = layout_jug_height(layout, jugs, jug),
                    .depth = jugs->water.in[jug] * layout_litre_height(layout, jugs, jug)};
}

/* A jug as it is when the change begins, which may be raised or dragged. */
static Vessel starting_vessel(const Scene *scene, const JugsLayout *layout, const Jugs *jugs,
                              guint jug)
{
    Vessel vessel = upright(layout, jugs, jug, scene->picked_before);
    if (!scene->editing)
        vessel.base = point_moved(vessel.base, drag_offset(scene, (ItemId)jug));
    return vessel;
}

/* A jug pours from over the near side of its target, and above every jug on the way there. */
static Point pouring_point(const JugsLayout *layout, guint source, guint target, double side)
{
    return (Point){layout_middle(layout, target) - side * LIP_OFFSET * layout->pitch,
                   layout_highest_rim(layout, source, target) - POURING_GAP * layout->pitch};
}

/* Sets the levels and the stream, and returns the moving jug as it is while the water runs. */
static Vessel run_water(JugsMotion *motion, const JugsLayout *layout, const Jugs *before, Move move,
                        double flow)
{
    guint source = jugs_move_source(move), target = jugs_move_target(move);
    Vessel *vessels = motion->vessels;
    Stream *stream = &motion->stream;

    for (guint jug = 0; jug < before->count; jug++) {
        double amount =
            jug == source ? progress_within(flow, 0, 1 - FALL) : progress_within(flow, FALL, 1);
        double litres = lerp(before->water.in[jug], layout->jugs.water.in[jug], amount);
        vessels[jug] = upright(layout, before, jug, 0);
        vessels[jug].depth = litres * layout_litre_height(layout, before, jug);
        motion->shown.water.in[jug] = (guint8)lround(litres);
    }
    *stream = (Stream){.tail = progress_within(flow, 1 - FALL, 1),
                       .head = progress_within(flow, 0, FALL)};
    stream->to = (Point){layout_middle(layout, source == TAP_OR_DRAIN ? TAP_OR_DRAIN : target),
                         layout->shelf.y - (target == TAP_OR_DRAIN ? 0 : vessels[target].depth)};
    if (source == TAP_OR_DRAIN) {
        Vessel filling = vessels[target];
        filling.base.x = stream->to.x;
        stream->from = (Point){stream->to.x, layout->nozzle};
        return filling;
    }
    double side = copysign(1, stream->to.x - vessels[source].base.x);
    stream->from = pouring_point(layout, source, target, side);
    return vessel_pouring(vessels[source], side, stream->from);
}

static Vessel travelling(const JugsLayout *layout, Vessel from, Vessel to, double progress)
{
    Vessel vessel = vessel_between(from, to, ease(progress));
    if (from.angle == to.angle)
        vessel.base = hop(from.base, to.base, HOP * layout->pitch, ease(progress));
    return vessel;
}

static JugsMotion motion_of_move(const Scene *scene, const JugsLayout *layout, Move move)
{
    Jugs before = jugs_of(scene->from);
    double time = move_progress(scene, MOVING_SHARE);
    guint jug =
        jugs_move_source(move) == TAP_OR_DRAIN ? jugs_move_target(move) : jugs_move_source(move);
    JugsMotion motion = {.shown = before, .front = jug};
    Vessel working =
        run_water(&motion, layout, &before, move, progress_within(time, FLOW_BEGINS, FLOW_ENDS));

    motion.vessels[jug] =
        time < FLOW_BEGINS ? travelling(layout, starting_vessel(scene, layout, &before, jug),
                                        working, progress_within(time, 0, FLOW_BEGINS))
        : time > FLOW_ENDS ? travelling(layout, working, upright(layout, &layout->jugs, jug, 0),
                                        progress_within(time, FLOW_ENDS, 1))
                           : working;
    return motion;
}

JugsMotion jugs_motion(const Scene *scene, const JugsLayout *layout)
{
    Move move = 0;
    if (scene->progress < 1 && scene_animates_moves(scene) &&
        find_move_between(scene->from, scene->to, &move))
        return motion_of_move(scene, layout, move);

    const Jugs *after = &layout->jugs;
    Jugs before = jugs_of(scene->from);
    before = before.count == after->count ? jugs_as_dragged(scene, before) : *after;
    JugsMotion motion = {.shown = scene->progress == 0 ? before : *after};

    for (guint jug = 0; jug < after->count; jug++) {
        motion.vessels[jug] = vessel_between(starting_vessel(scene, layout, &before, jug),
                                             upright(layout, after, jug, scene->input_state.picked),
                                             ease(scene->progress));
        if (scene->input_state.dragged == (ItemId)jug)
            motion.front = jug;
    }
    return motion;
}
