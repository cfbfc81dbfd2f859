#include "puzzles/coins/board/motion.h"

#include "board/motion.h"
#include "puzzles/coins/words.h"

#include <math.h>
#include <string.h>

/* These are shares of a change. */
#define SWING_ENDS 0.7
#define MARKS_BEGIN 0.4
#define MARKS_END 0.85
#define FLIGHT 0.7
#define LAST_TAKE_OFF 0.2

#define HOP 0.25 /* In pan widths. */

/* An easing that overshoots a little, and then settles. */
static double swing(double progress)
{
    double eased = ease(progress);
    return 1 - pow(1 - eased, 2) * cos(1.5 * G_PI * eased);
}

static Belief hinted_pans(const Scene *scene)
{
    gboolean loads = scene->hint != NULL && coins_move_kind(*scene->hint) == COINS_CHOOSE;
    g_autoptr(Position) loaded = loads ? position_after(scene->to, *scene->hint) : NULL;
    return coins_belief(loaded != NULL ? loaded : scene->to);
}

/* A scene at rest has no earlier position, so this replays the trail to find one. */
static Belief before_weighing(const Scene *scene, const Belief *now)
{
    const Move *last = scene_last_move(scene);
    if (last == NULL || coins_move_kind(*last) != COINS_WEIGH)
        return *now;
    g_autoptr(Position) before = scene_before_last_move(scene);
    return coins_belief(before);
}

CoinsMotion coins_motion(const Scene *scene)
{
    CoinsMotion motion = {
        .scene = scene,
        .layout = coins_layout(scene),
        .from = coins_belief(scene->from),
        .to = coins_belief(scene->to),
        .hinted = hinted_pans(scene),
    };
    if (scene->progress == 1 || motion.from.coins != motion.to.coins)
        motion.from = motion.to;

    double was = tilt_of(motion.from.phase),
           swung = progress_within(scene->progress, 0, SWING_ENDS);
    gboolean learns = memcmp(motion.from.suspicion, motion.to.suspicion, motion.to.coins) != 0;
    /* Ruled-out marks are hidden during a hint, which adds marks of its own. */
    motion.unweighed = scene->hint == NULL ? before_weighing(scene, &motion.to) : motion.to;
    motion.tilt = was + (tilt_of(motion.to.phase) - was) * swing(swung);
    /* Pans that balance tremble first, to show that they were let go. */
    if (motion.to.phase == PHASE_BALANCED && motion.from.phase != PHASE_BALANCED)
        motion.tilt += 0.3 * sin(3 * G_PI * swung) * (1 - swung);
    motion.marks_changed =
        learns ? ease(progress_within(scene->progress, MARKS_BEGIN, MARKS_END)) : 1;
    return motion;
}

gboolean coins_beam_moves(const CoinsMotion *motion)
{
    return motion->from.phase != motion->to.phase &&
           (motion->to.phase == PHASE_BALANCED ||
            tilt_of(motion->from.phase) != tilt_of(motion->to.phase));
}

gboolean coins_coin_moves(const CoinsMotion *motion, guint coin)
{
    const Belief *from = &motion->from, *to = &motion->to;
    Pan pan = to->pan[coin];
    return motion->scene->input_state.dragged == (ItemId)coin || from->pan[coin] != pan ||
           from->suspicion[coin] != to->suspicion[coin] ||
           motion->unweighed.suspicion[coin] != to->suspicion[coin] || is_found(from, coin) ||
           is_found(to, coin) ||
           (pan != OFF_THE_PANS &&
            (coins_beam_moves(motion) || coins_on(from, pan) != coins_on(to, pan)));
}

/* A pile leaves room for the outlines of the coins that a hint would add. */
static Rect place_in(const CoinsMotion *motion, const Belief *belief, guint coin, double tilt)
{
    const CoinsLayout *layout = &motion->layout;
    Pan pan = belief->pan[coin];
    if (is_found(belief, coin))
        return coins_place_when_found(layout);
    if (pan == OFF_THE_PANS)
        return coins_home(layout, coin);

    guint64 pile = coins_on(belief, pan);
    if (motion->scene->hint != NULL)
        pile |= coins_on(&motion->hinted, pan) | coins_on(&motion->to, pan);
    return coins_place_in_pile(layout, balance_dish(&layout->balance, pan, tilt), pile, coin);
}

Rect coins_place_at_rest(const CoinsMotion *motion, guint coin)
{
    return place_in(motion, &motion->to, coin, tilt_of(motion->to.phase));
}

Rect coins_place_hinted(const CoinsMotion *motion, guint coin)
{
    return place_in(motion, &motion->hinted, coin, motion->tilt);
}

Rect coins_place_now(const CoinsMotion *motion, guint coin)
{
    const Scene *scene = motion->scene;
    Rect from = place_in(motion, &motion->from, coin, motion->tilt);
    Rect to = place_in(motion, &motion->to, coin, motion->tilt);
    if (scene->input_state.dragged == (ItemId)coin)
        return piece_area(scene, (ItemId)coin, from, to,
                          ease(progress_within(scene->progress, 0, FLIGHT)));

    double take_off = scene->show_move ? LAST_TAKE_OFF * coin / motion->to.coins : 0;
    double flown = ease(progress_within(scene->progress, take_off, take_off + FLIGHT));
    double height =
        motion->from.pan[coin] != motion->to.pan[coin] ? HOP * motion->layout.balance.pan_width : 0;
    double size = lerp(from.width, to.width, flown);
    return rect_centred(hop(rect_centre(from), rect_centre(to), height, flown), size, size);
}

Pan coins_drop_target(const CoinsMotion *motion)
{
    const InputState *input_state = &motion->scene->input_state;
    Point centre = point_moved(rect_centre(coins_place_at_rest(motion, input_state->dragged)),
                               input_state->drag);
    for (Pan pan = LEFT_PAN; pan <= RIGHT_PAN; pan++)
        if (rect_contains(balance_reach(&motion->layout.balance, pan), centre))
            return pan;
    return OFF_THE_PANS;
}
