/* The counterfeit coin: published values, and every plan against every false coin. */
#include "puzzle/document/document.h"
#include "puzzles/coins/coins.h"
#include "puzzles/coins/rules.h"
#include "support/fixtures.h"

#include <json-glib/json-glib.h>

static int weigh(JsonObject *node, const char *pan, gint64 false_coin, int excess, guint64 *used)
{
    JsonArray *coins = json_object_get_array_member(node, pan);
    int weight = 0;
    for (guint i = 0; i < json_array_get_length(coins); i++) {
        gint64 coin = json_array_get_int_element(coins, i);
        g_assert_false(*used >> coin & 1);
        *used |= (guint64)1 << coin;
        weight += 100 + (coin == false_coin ? excess : 0);
    }
    return weight;
}

/* The oracle is a balance. It returns the weighings used. */
static guint follow(JsonObject *node, guint coins, gint64 false_coin, int excess)
{
    if (json_object_has_member(node, "coin")) {
        g_assert_cmpint(json_object_get_int_member(node, "coin"), ==, false_coin);
        g_assert_cmpstr(json_object_get_string_member(node, "fake"), ==,
                        excess > 0 ? "heavier" : "lighter");
        return 0;
    }
    guint64 used = 0;
    int tilt = weigh(node, "left", false_coin, excess, &used);
    tilt -= weigh(node, "right", false_coin, excess, &used);
    g_assert_cmpint(ABS(tilt), <=, 1);
    g_assert_cmpuint(used >> (coins + 1) | (used & 1), ==, 0);
    return 1 + follow(json_object_get_object_member(node, tilt > 0   ? "left_heavy"
                                                          : tilt < 0 ? "right_heavy"
                                                                     : "balanced"),
                      coins, false_coin, excess);
}

static void assert_settles_in(const Position *start, const char *settings, guint weighings)
{
    Query query = query_of(start, "auto", NULL);
    if (settings != NULL)
        query = query_of(start, "and-or", settings);
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_assert_true(answer_is_solved(answer) && answer->result.optimal);
    g_autoptr(JsonNode) tree = coins_puzzle.and_or.export_plan(start, answer->result.plan);
    g_autofree char *marks = coins_puzzle.notation.format(start);
    guint coins = (guint)strlen(marks), worst = 0;

    for (guint coin = 1; coin <= coins; coin++) {
        for (int excess = -1; excess <= 1; excess += 2) {
            guint used = strchr(excess > 0 ? "?H" : "?L", marks[coin - 1]) != NULL
                             ? follow(json_node_get_object(tree), coins, coin, excess)
                             : 0;
            worst = MAX(worst, used);
        }
    }
    g_assert_cmpuint(worst, ==, weighings);
    g_assert_cmpuint(answer_stated_length(answer), ==, weighings);
}

static void test_every_size(void)
{
    static const char *const fakes[] = {"heavier", "lighter", "unknown"};
    for (guint coins = 2; coins <= 40; coins++) {
        for (guint fake = 0; fake < G_N_ELEMENTS(fakes); fake++) {
            g_autofree char *settings = g_strdup_printf("size=%u fake=%s", coins, fakes[fake]);
            g_autoptr(Position) start = position_of(&coins_puzzle, NULL, settings, NULL);
            guint weighings = 1;
            for (guint power = 3; (fake < 2 ? power : (power - 3) / 2) < coins; power *= 3)
                weighings++;
            if (coins > 2 || fake < 2) {
                assert_settles_in(start, NULL, weighings);
                assert_settles_in(start, coins % 2 == 0 ? "order=reverse" : "order=random",
                                  weighings);
            }
        }
    }
}

static void test_what_is_known_helps(void)
{
    static const struct {
        const char *marks;
        guint weighings;
    } cases[] = {
        {"?????????????.", 3}, {"HHHHLLLL....", 2}, {"?.", 1}, {"HL.", 1}, {"HHL", 1}, {".L", 0},
        {"HHHHHLLLLL", 3}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) start = position_of(&coins_puzzle, cases[i].marks, NULL, NULL);
        assert_settles_in(start, NULL, cases[i].weighings);
    }
}

/* The search agrees with the diagnosis, which normally makes it unnecessary. */
static void test_two_coins_cannot_be_settled(void)
{
    g_autoptr(Position) start = position_of(&coins_puzzle, NULL, "size=2", NULL);
    Query query = query_of(start, "and-or", NULL);
    g_autoptr(Answer) answer = answer_find(start, &query, NULL);
    g_autoptr(Recording) recording = record(start, &query, answer);
    assert_contains(answer->reason, "only be weighed against each other");
    g_assert_cmpint(recording->result.status, ==, SEARCH_UNSOLVABLE);
}

static void test_playback_finds_the_secret(void)
{
    for (guint coin = 1; coin <= 12; coin++) {
        for (guint heavier = 0; heavier <= 1; heavier++) {
            g_autofree char *settings =
                g_strdup_printf("coin=%u weight=%s", coin, heavier ? "heavier" : "lighter");
            g_autoptr(Position) start = position_of(&coins_puzzle, NULL, settings, NULL);
            g_autoptr(Answer) answer = solve(start, "auto", NULL);
            char expected[] = "............";
            expected[coin - 1] = heavier ? 'H' : 'L';
            assert_position(answer_position(answer, answer_length(answer)), expected);
        }
    }
}

static void test_stopping_below_loaded_pans_leaves_no_plan(void)
{
    g_autoptr(Position) start = position_of(&coins_puzzle, NULL, NULL, NULL);
    g_autoptr(Answer) whole = solve(start, "auto", NULL);
    for (guint64 nodes = 1; nodes + 1 < whole->result.stats.expanded; nodes++) {
        g_autoptr(Answer) cut = answer_find(
            answer_position(whole, 1), &(Query){&strategy_and_or, {.limits.nodes = nodes}}, NULL);
        g_assert_cmpint(cut->result.status, ==, SEARCH_LIMIT);
        g_assert_cmpuint(cut->result.plan->len, ==, 0);
    }
}

static guint weighings_needed(const Belief *belief)
{
    g_autoptr(Position) position = coins_position_new(belief);
    g_autoptr(Answer) answer = solve(position, "auto", NULL);
    g_assert_true(answer_is_solved(answer));
    return answer_stated_length(answer);
}

static void test_adversary_is_least_helpful(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (guint game = 0; game < 60; game++) {
        Belief belief = belief_afresh((Belief){g_rand_int_range(random, 3, 15),
                                               g_rand_int_range(random, HEAVIER, EITHER + 1),
                                               .weight = HEAVIER});
        for (guint turn = 0; turn < 3; turn++) {
            memset(belief.pan, OFF_THE_PANS, sizeof belief.pan);
            for (guint left = 2 * g_rand_int_range(random, 1, (gint32)belief.coins / 2 + 1);
                 left > 0;) {
                guint8 *pan = &belief.pan[g_rand_int_range(random, 0, (gint32)belief.coins)];
                if (*pan == OFF_THE_PANS)
                    *pan = left-- % 2 == 0 ? LEFT_PAN : RIGHT_PAN;
            }
            Belief given = belief_after(belief, belief_least_helpful(&belief));
            for (Phase phase = PHASE_LEFT_HEAVY; phase <= PHASE_RIGHT_HEAVY; phase++) {
                Belief other = belief_after(belief, phase);
                g_assert_true(belief_cases(&other) == 0 ||
                              weighings_needed(&other) <= weighings_needed(&given));
            }
            belief = given;
        }
    }
}

static void test_a_document_keeps_a_cleared_secret(void)
{
    g_autoptr(Position) fresh = position_of(&coins_puzzle, "5", "coin=2", NULL);
    g_autoptr(Position) cleared = coins_puzzle.notation.read(fresh, "..???", NULL);
    Query query = query_of(cleared, "auto", NULL);
    g_autofree char *text = document_to_text(&(Document){cleared, .query = query});
    g_auto(Document) document = {0};
    g_autoptr(GError) error = NULL;

    assert_contains(text, "coin=2");
    g_assert_true(document_read(&document, text, NULL, NULL));
    g_assert_true(position_equal(document.position, cleared));
    g_assert_null(position_of(&coins_puzzle, "..???", "coin=2", &error));
    assert_contains(error->message, "rule that secret out");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coins/every-size", test_every_size);
    g_test_add_func("/coins/what-is-known-helps", test_what_is_known_helps);
    g_test_add_func("/coins/two-coins-cannot-be-settled", test_two_coins_cannot_be_settled);
    g_test_add_func("/coins/playback-finds-the-secret", test_playback_finds_the_secret);
    g_test_add_func("/coins/adversary-is-least-helpful", test_adversary_is_least_helpful);
    g_test_add_func("/coins/stopping-below-loaded-pans-leaves-no-plan",
                    test_stopping_below_loaded_pans_leaves_no_plan);
    g_test_add_func("/coins/document-keeps-a-cleared-secret",
                    test_a_document_keeps_a_cleared_secret);
    return g_test_run();
}
