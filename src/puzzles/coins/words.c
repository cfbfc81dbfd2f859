#include "puzzles/coins/words.h"

#include "search/plan.h"

#include <glib/gi18n.h>

static const char *const outcome_ids[] = {
    [PHASE_LEFT_HEAVY] = "left_heavy",
    [PHASE_BALANCED] = "balanced",
    [PHASE_RIGHT_HEAVY] = "right_heavy",
};

static guint64 coins_where(const guint8 *facts, guint coins, guint wanted)
{
    guint64 set = 0;
    for (guint coin = 0; coin < coins; coin++)
        set |= (guint64)(facts[coin] == wanted) << coin;
    return set;
}

guint64 coins_on(const Belief *belief, Pan pan)
{
    return coins_where(belief->pan, belief->coins, pan);
}

guint64 coins_suspected(const Belief *belief, Suspicion exactly)
{
    return coins_where(belief->suspicion, belief->coins, exactly);
}

char *coins_list(guint64 coins)
{
    GString *text = g_string_new(NULL);
    while (coins != 0) {
        int first = __builtin_ctzll(coins), run = __builtin_ctzll(~(coins >> first));
        g_string_append_printf(text, "%s%d", text->len > 0 ? ", " : "", first + 1);
        if (run > 2)
            g_string_append_printf(text, "–%d", first + run);
        coins &= G_MAXUINT64 << (first + (run > 2 ? run : 1));
    }
    return g_string_free(text, FALSE);
}

char *belief_describe(const Belief *belief)
{
    g_autofree char *heavier = coins_list(coins_suspected(belief, HEAVIER));
    g_autofree char *lighter = coins_list(coins_suspected(belief, LIGHTER));
    g_autofree char *either = coins_list(coins_suspected(belief, EITHER));

    if (*either != '\0')
        return g_strdup_printf(_("%s may be heavier or lighter"), either);
    if (belief_cases(belief) == 1)
        return *heavier != '\0' ? g_strdup_printf(_("%s is heavier"), heavier)
                                : g_strdup_printf(_("%s is lighter"), lighter);
    if (*heavier != '\0' && *lighter != '\0')
        return g_strdup_printf(_("%s may be heavier, or %s lighter"), heavier, lighter);
    return *heavier != '\0' ? g_strdup_printf(_("%s may be heavier"), heavier)
                            : g_strdup_printf(_("%s may be lighter"), lighter);
}

char *coins_format(const Position *position)
{
    Belief belief = coins_belief(position);
    char *text = g_malloc0(belief.coins + 1);
    for (guint coin = 0; coin < belief.coins; coin++)
        text[coin] = SUSPICION_MARKS[belief.suspicion[coin]];
    return text;
}

static void append_pan(GString *text, const Belief *belief, Pan pan)
{
    const char *joint = "";
    for (guint coin = 0; coin < belief->coins; coin++) {
        if (belief->pan[coin] == pan) {
            g_string_append_printf(text, "%s%u", joint, coin + 1);
            joint = "+";
        }
    }
}

static char *format_pans(const Belief *belief)
{
    GString *text = g_string_new(NULL);
    append_pan(text, belief, LEFT_PAN);
    g_string_append_c(text, 'v');
    append_pan(text, belief, RIGHT_PAN);
    return g_string_free(text, FALSE);
}

char *coins_format_state(const Position *position)
{
    Belief belief = coins_belief(position);
    g_autofree char *known = coins_format(position);
    g_autofree char *pans = belief.phase == PHASE_CHOSEN ? format_pans(&belief) : NULL;
    return g_strjoin(" ", known, pans, NULL);
}

char *coins_format_board(const Position *position)
{
    Belief belief = coins_belief(position);
    g_autofree char *marks = coins_format(position);
    g_autofree char *words = belief_describe(&belief);
    return g_strdup_printf("%s\n%s\n", marks, words);
}

static char *describe_outcome(const Belief *after)
{
    g_autofree char *known = belief_describe(after);
    return g_strdup_printf(after->phase == PHASE_LEFT_HEAVY ? _("Left sinks, so %s")
                           : after->phase == PHASE_BALANCED ? _("Balanced, so %s")
                                                            : _("Right sinks, so %s"),
                           known);
}

char *coins_describe_move(const Position *before, Move move)
{
    g_autoptr(Position) next = position_after(before, move);
    Belief after = coins_belief(next);
    g_autofree char *left = coins_list(coins_on(&after, LEFT_PAN));
    g_autofree char *right = coins_list(coins_on(&after, RIGHT_PAN));

    switch (coins_move_kind(move)) {
    case COINS_WEIGH:
        return describe_outcome(&after);
    case COINS_NAME:
        return g_strdup_printf(coins_move_detail(move) == HEAVIER
                                   ? _("Coin %u is false, and heavier")
                                   : _("Coin %u is false, and lighter"),
                               coins_move_coin(move) + 1);
    default:
        return g_strdup_printf(_("Weigh %s against %s"), left, right);
    }
}

char *coins_describe_round(const Position *before, Move move)
{
    if (coins_move_kind(move) == COINS_NAME)
        return coins_describe_move(before, move);
    g_autoptr(Position) next = position_after(before, move);
    Belief after = coins_belief(next);
    g_autofree char *left = coins_list(coins_on(&after, LEFT_PAN));
    g_autofree char *right = coins_list(coins_on(&after, RIGHT_PAN));
    return g_strdup_printf(after.phase == PHASE_LEFT_HEAVY ? _("%s against %s; left pan heavier")
                           : after.phase == PHASE_RIGHT_HEAVY
                               ? _("%s against %s; right pan heavier")
                           : after.phase == PHASE_BALANCED
                               ? _("%s against %s; balanced")
                               /* Translators: the coins on the left pan, and on the right. */
                               : C_("coins", "%s against %s"),
                           left, right);
}

char *coins_number_round(guint round, guint rounds, const char *words)
{
    return g_strdup_printf(_("Weighing %u of %u: %s"), round, rounds, words);
}

char *coins_format_move(const Position *before, Move move)
{
    g_autoptr(Position) next = position_after(before, move);
    Belief after = coins_belief(next);
    if (coins_move_kind(move) == COINS_WEIGH)
        return g_strdup(outcome_ids[after.phase]);
    if (coins_move_kind(move) == COINS_NAME)
        return g_strdup_printf("%u%c", coins_move_coin(move) + 1,
                               SUSPICION_MARKS[coins_move_detail(move)]);
    return format_pans(&after);
}

static JsonArray *export_pan(const Belief *belief, Pan pan)
{
    JsonArray *coins = json_array_new();
    for (guint coin = 0; coin < belief->coins; coin++)
        if (belief->pan[coin] == pan)
            json_array_add_int_element(coins, coin + 1);
    return coins;
}

static JsonObject *export_below(const Position *position, const GArray *plan, guint parent)
{
    const Problem *problem = position_problem(position);
    guint choice = plan_first_child(plan, parent);
    JsonObject *object = json_object_new();

    if (choice == NO_PLAN_STEP) {
        Move name = problem->and_or->conclusion(problem->space.rules, position->state);
        json_object_set_int_member(object, "coin", coins_move_coin(name) + 1);
        json_object_set_string_member(object, "fake",
                                      coins_move_detail(name) == HEAVIER ? "heavier" : "lighter");
        return object;
    }
    g_autoptr(Position) loaded = position_after(position, plan_move(plan, choice));
    Belief belief = coins_belief(loaded);
    json_object_set_array_member(object, "left", export_pan(&belief, LEFT_PAN));
    json_object_set_array_member(object, "right", export_pan(&belief, RIGHT_PAN));
    for (Phase outcome = PHASE_LEFT_HEAVY; outcome <= PHASE_RIGHT_HEAVY; outcome++)
        json_object_set_null_member(object, outcome_ids[outcome]);
    for (guint step = plan_first_child(plan, choice); step != NO_PLAN_STEP;
         step = plan_next_sibling(plan, step)) {
        g_autoptr(Position) weighed = position_after(loaded, plan_move(plan, step));
        json_object_set_object_member(object, outcome_ids[coins_move_detail(plan_move(plan, step))],
                                      export_below(weighed, plan, step));
    }
    return object;
}

JsonNode *coins_export_plan(const Position *start, const GArray *plan)
{
    JsonNode *node = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(node, export_below(start, plan, PLAN_ROOT));
    return node;
}
