/* What clicks, drags and keys mean on the counterfeit coin. The Heavier or Lighter button is
 * `selected` while it waits for its coin. */
#include "puzzles/coins/board/board.h"

#include "board/speech.h"
#include "puzzles/coins/board/controls.h"
#include "puzzles/coins/coins.h"
#include "puzzles/coins/words.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT((gsize)MOST_COINS + CONTROLS <= 8 * sizeof(ItemSet));

static void list_items(const Scene *scene, GArray *items)
{
    CoinsMotion motion = coins_motion(scene);
    gboolean draggable = !scene->editing && motion.to.phase != PHASE_NAMED;
    for (guint coin = 0; coin < motion.to.coins; coin++)
        items_add(items, coins_place_at_rest(&motion, coin), draggable);
    for (Control control = 0; control < CONTROLS && scene_takes_moves(scene); control++)
        items_add(items, coins_control_area(&motion.layout, control), FALSE);
}

/* Returns CONTROLS if the item is not a control. */
static Control control_of(const Belief *belief, ItemId item)
{
    return item >= (ItemId)belief->coins ? item - belief->coins : CONTROLS;
}

static gboolean is_guess(Control control)
{
    return control == BUTTON_HEAVIER || control == BUTTON_LIGHTER;
}

static char *describe_item(const Scene *scene, ItemId item)
{
    const char *controls[] = {_("Weigh"), _("Clear Pans"), _("Name as Heavier"),
                              _("Name as Lighter")};
    const char *known[] = {_("Genuine"), _("May be heavier"), _("May be lighter"),
                           _("May be heavier or lighter")};
    Belief belief = coins_belief(scene->to);
    Control control = control_of(&belief, item);
    guint coin = MAX(item, 0);

    if (control < CONTROLS)
        return g_strdup(controls[control]);
    coin = MIN(coin, belief.coins - 1);
    if (scene->editing && coin == belief.false_coin && secret_is_possible(&belief))
        return coins_describe_secret(&belief);
    return g_strdup_printf(belief.pan[coin] == LEFT_PAN    ? _("Coin %u on the left pan: %s")
                           : belief.pan[coin] == RIGHT_PAN ? _("Coin %u on the right pan: %s")
                                                           : _("Coin %u on the table: %s"),
                           coin + 1, known[belief.suspicion[coin]]);
}

static void describe_position(const Scene *scene, GString *speech)
{
    const char *places[] = {[OFF_THE_PANS] = _("Coins on the table"),
                            [LEFT_PAN] = _("Coins on the left pan"),
                            [RIGHT_PAN] = _("Coins on the right pan")};
    Belief belief = coins_belief(scene->to);

    for (Pan pan = OFF_THE_PANS; pan <= RIGHT_PAN; pan++) {
        g_autofree char *coins = coins_list(coins_on(&belief, pan));
        if (*coins != '\0')
            speech_say(speech, _("%s: %s"), places[pan], coins);
    }
    g_autofree char *known = belief_describe(&belief);
    if (belief_cases(&belief) > 0)
        speech_say(speech, _("What is known: %s"), known);
    if (scene->editing && secret_is_possible(&belief))
        speech_take(speech, coins_describe_secret(&belief));
}

static char *describe_move(const Position *before, Move move)
{
    Pan pan = coins_move_detail(move);
    if (coins_move_kind(move) == COINS_CLEAR)
        return g_strdup(_("Empty the pans"));
    if (coins_move_kind(move) != COINS_PUT)
        return coins_describe_move(before, move);
    return g_strdup_printf(pan == LEFT_PAN    ? _("Coin %u to the left pan")
                           : pan == RIGHT_PAN ? _("Coin %u to the right pan")
                                              : _("Coin %u to the table"),
                           coins_move_coin(move) + 1);
}

/* Set Up */

static Position *with_secret(const Belief *belief, guint coin)
{
    gboolean turns =
        coin == belief->false_coin && belief->known_weight == EITHER && secret_is_possible(belief);
    return coins_position_with_secret(belief, coin,
                                      turns ? belief->weight ^ EITHER : belief->weight);
}

/* Play */

static gboolean is_full(const Belief *belief, Pan pan)
{
    return pan != OFF_THE_PANS && belief_coins_on(belief, pan) >= pan_capacity(belief->coins);
}

static void put(const Belief *belief, guint coin, Pan pan, Intent *intent)
{
    if (pan == belief->pan[coin])
        return;
    if (is_full(belief, pan))
        intent_refuse(intent, coins_on(belief, pan), _("A pan takes at most half of the coins"));
    else
        intent_play(intent, coins_put(coin, pan));
}

/* Sends a coin from the table to the left pan, the right pan and back. It skips a full pan. */
static void cycle_coin(const Belief *belief, guint coin, Intent *intent)
{
    Pan next = belief->pan[coin];
    do
        next = (next + 1) % (RIGHT_PAN + 1);
    while (is_full(belief, next));
    put(belief, coin, next == belief->pan[coin] ? LEFT_PAN : next, intent);
}

static void weigh(const Belief *belief, Intent *intent)
{
    guint left = belief_coins_on(belief, LEFT_PAN), right = belief_coins_on(belief, RIGHT_PAN);
    if (left != right)
        intent_refuse(intent, 0,
                      _("The pans need equally many coins, but the left has %u and the right %u"),
                      left, right);
    else if (left == 0)
        intent_refuse(intent, 0, _("Put at least one coin on each pan first"));
    else if (belief->phase > PHASE_CHOSEN)
        intent_refuse(intent, 0, _("These coins have just been weighed; change the pans first"));
    else
        intent_play(intent, coins_weigh(belief_least_helpful(belief)));
}

/* Refuses by naming a case that is still possible, of the same coin if there is one. */
static void refuse_guess(Belief rivals, guint coin, Suspicion weight, Intent *intent)
{
    rivals.suspicion[coin] &= (guint8)~weight;
    guint rival = coin;
    while (rivals.suspicion[rival] == GENUINE)
        rival = (rival + 1) % rivals.coins;
    intent_refuse(intent, ITEM_BIT(rival),
                  rivals.suspicion[rival] & HEAVIER
                      ? _("Too soon to say: coin %u could still be heavier")
                      : _("Too soon to say: coin %u could still be lighter"),
                  rival + 1);
}

static void name(const Belief *belief, guint coin, Suspicion weight, Intent *intent)
{
    Suspicion suspicion = belief->suspicion[coin];
    if ((suspicion & weight) == 0)
        intent_refuse(intent, ITEM_BIT(coin),
                      suspicion == GENUINE ? _("Coin %u is known to be genuine")
                      : weight == HEAVIER  ? _("Coin %u cannot be heavier")
                                           : _("Coin %u cannot be lighter"),
                      coin + 1);
    else if (belief_cases(belief) > 1)
        refuse_guess(*belief, coin, weight, intent);
    else
        intent_play(intent, coins_name(coin, weight));
}

static void press(const Scene *scene, const Belief *belief, ItemId item, Intent *intent)
{
    Control control = control_of(belief, item);
    if (control == BUTTON_WEIGH) {
        weigh(belief, intent);
    } else if (control == BUTTON_CLEAR) {
        if (belief_coins_on(belief, OFF_THE_PANS) < belief->coins)
            intent_play(intent, coins_clear());
    } else if (scene->input_state.selected != item) {
        intent->selected = item;
        intent->advice = control == BUTTON_HEAVIER ? _("Now choose the coin that is heavier")
                                                   : _("Now choose the coin that is lighter");
    }
}

static void drop(const Scene *scene, const Input *input, Intent *intent)
{
    CoinsMotion motion = coins_motion(scene);
    Control target = control_of(&motion.to, input->target);
    if (is_guess(target))
        name(&motion.to, input->item, guess_weight(target), intent);
    else
        put(&motion.to, input->item, coins_drop_target(&motion), intent);
}

/* Shift with Left, Right or Down sends a coin to that pan or to the table. */
static gboolean sends_a_coin(const Belief *belief, const Input *input)
{
    return input->far && input->dy >= 0 && input->item != NO_ITEM &&
           control_of(belief, input->item) == CONTROLS;
}

static void interpret(const Scene *scene, const Input *input, Intent *intent)
{
    Belief belief = coins_belief(scene->to);
    Control waiting = control_of(&belief, scene->input_state.selected);

    if (input->kind == INPUT_ARROW && (scene->editing || !sends_a_coin(&belief, input)))
        intent->handled = FALSE;
    else if (scene->editing)
        intent->edit = with_secret(&belief, input->item);
    else if (belief.phase == PHASE_NAMED)
        intent_refuse(intent, 0, _("The false coin is found; Restart to play again"));
    else if (input->kind == INPUT_ARROW)
        put(&belief, input->item,
            input->dx < 0   ? LEFT_PAN
            : input->dx > 0 ? RIGHT_PAN
                            : OFF_THE_PANS,
            intent);
    else if (input->kind == INPUT_DROP)
        drop(scene, input, intent);
    else if (control_of(&belief, input->item) < CONTROLS)
        press(scene, &belief, input->item, intent);
    else if (is_guess(waiting))
        name(&belief, input->item, guess_weight(waiting), intent);
    else
        cycle_coin(&belief, input->item, intent);
}

const Board coins_board = {
    .puzzle = &coins_puzzle,
    .edit_prompt = N_("Click the coin for Solve to find; Play hides one of its own"),
    .play_prompt = N_("A new false coin is hidden. Put coins on the pans, then Weigh"),
    .edit_help = N_(
        "Click a coin to make it the false one that Solve finds. Unless its weight is known, another "
        "click turns it between heavier and lighter."),
    .play_help = N_(
        "The false coin is hidden, and chosen afresh. Drag or click coins onto the pans, and Weigh. Once you are sure, drag the "
        "false coin to Heavier or Lighter."),
    .move_seconds = 0.6,
    REQUIRED_BOARD_FUNCTIONS(coins),
    .describe_move = describe_move,
    .edit_keys = N_(
        "The arrow keys choose a coin. Enter makes it the false one, and then turns it between heavier and lighter."),
    .play_keys = N_(
        "The arrow keys choose a coin or a button. Shift with Left, Right or Down sends the coin to that pan or the table. To name the false coin, press Enter on Heavier or Lighter, and then on the coin."),
};
