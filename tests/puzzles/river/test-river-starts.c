/* What must hold from every start: heuristics, diagnoses, shuffles and changes of option. */
#include "puzzles/river/options.h"
#include "puzzles/river/river.h"
#include "puzzles/river/rules.h"
#include "support/fixtures.h"

typedef void (*Check)(const Position *position);

static void check_every_state(const Puzzle *puzzle, char *settings, Check check)
{
    g_autoptr(Position) usual = position_of(puzzle, NULL, settings, NULL);
    g_autoptr(GArray) states = river_all_states(river_rules(usual));
    for (guint i = 0; i < states->len; i++) {
        g_autoptr(Position) position =
            river_position_new(river_rules(usual), g_array_index(states, Party, i));
        check(position);
    }
    g_free(settings);
}

static void check_many_instances(Check check)
{
    static const guint crowds[][2] = {{1, 1}, {1, 4}, {3, 3}, {4, 4}, {5, 3}, {9, 8}};
    for (guint boat = 1; boat <= 6; boat++) {
        for (gsize i = 0; i < G_N_ELEMENTS(crowds); i++)
            check_every_state(&missionaries_puzzle,
                              g_strdup_printf("missionaries=%u cannibals=%u boat=%u", crowds[i][0],
                                              crowds[i][1], boat),
                              check);
        for (guint size = 2; size < 10; size++)
            check_every_state(&couples_puzzle,
                              g_strdup_printf("couples=%u boat=%u rowers=%s", size / 2, boat,
                                              size % 2 ? "men" : "anyone"),
                              check);
        if (boat <= 4)
            check_every_state(&farmer_puzzle, g_strdup_printf("boat=%u", boat), check);
    }
}

static Verdict verdict_of(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    return diagnosis->verdict;
}

static void check_heuristics(const Position *position)
{
    const Problem *problem = position_problem(position);
    g_autoptr(Answer) best = solve(position, "bfs", NULL);
    if (!answer_is_solved(best))
        return;
    for (const Heuristic *const *heuristic = problem->heuristics; *heuristic != NULL; heuristic++) {
        g_autoptr(Answer) guided = solve(position, "astar", (*heuristic)->id);
        g_assert_cmpfloat((*heuristic)->estimate(problem->space.rules, position->state), <=,
                          answer_length(best));
        g_assert_cmpuint(answer_length(guided), ==, answer_length(best));
    }
}

static void check_moves_can_be_undone(const Position *position)
{
    const StateSpace *space = &position_problem(position)->space;
    Move moves[MOST_CREWS];
    guint count = space->moves(space->rules, position->state, moves);
    g_assert_cmpuint(count, <=, space->max_moves);
    for (guint i = 0; i < count; i++) {
        g_autoptr(Position) after = position_after(position, moves[i]);
        g_autoptr(Position) back = position_after(after, moves[i]);
        g_assert_true(position_equal(back, position));
    }
}

static void check_only_listed_moves_are_allowed(const Position *position)
{
    const StateSpace *space = &position_problem(position)->space;
    Move moves[MOST_CREWS];
    guint count = space->moves(space->rules, position->state, moves), allowed = 0;
    for (Move move = 0; move <= river_rules(position)->crew_count; move++)
        allowed += space_allows(space, position->state, move);
    g_assert_cmpuint(allowed, ==, count);
    for (guint i = 0; i < count; i++)
        g_assert_true(space_allows(space, position->state, moves[i]));
}

/* Tries every state. One that is solved or stuck is a last resort, and the first of equals wins. */
static void check_nearest_safe(const Position *position)
{
    const RiverRules *rules = river_rules(position);
    g_autoptr(GArray) states = river_all_states(rules);
    g_autoptr(Position) found = river_nearest_safe(position);
    Party nearest = 0;
    guint least = G_MAXUINT;

    for (guint i = 0; i < states->len; i++) {
        Party state = g_array_index(states, Party, i), changed = state ^ river_state(position);
        gboolean is_idle = state == 0 || (river_by_the_boat(rules, state) & rules->rowers) == 0;
        guint distance = 1000 * is_idle + 2 * party_size(changed) + boat_is_at_start(changed);
        if (distance < least && river_harmed(rules, state) == 0) {
            least = distance;
            nearest = state;
        }
    }
    g_assert_cmphex(river_state(found), ==, nearest);
}

static void check_text_reads_back(const Position *position)
{
    g_autofree char *text = position_puzzle(position)->notation.format(position);
    g_autoptr(Position) read = position_puzzle(position)->notation.read(position, text, NULL);
    g_assert_true(position_equal(read, position));
}

static void check_diagnosis(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    if (diagnosis->verdict == VERDICT_UNSOLVABLE) {
        g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
        strategy_run(&strategy_bfs, position_problem(position), position->state, search);
        g_assert_cmpint(search->result.status, ==, SEARCH_UNSOLVABLE);
    }
    if (diagnosis->verdict == VERDICT_ILLEGAL) {
        g_assert_cmpstr(diagnosis->fault, ==, "Unsafe");
        g_assert_cmpuint(diagnosis->remedies->len, ==, 1);
    }
    for (guint i = 0; i < diagnosis->remedies->len; i++) {
        const Remedy *remedy = diagnosis->remedies->pdata[i];
        g_assert_cmpint(verdict_of(remedy->position), !=, VERDICT_ILLEGAL);
    }
}

static void check_shuffle(const Position *position)
{
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)river_state(position));
    g_autoptr(Position) shuffled = position_puzzle(position)->shuffle(position, random);
    g_autoptr(Answer) answer = solve(shuffled, "auto", NULL);
    if (!position_equal(shuffled, position))
        g_assert_cmpuint(answer_length(answer), >, 0);
    else /* A start two crossings from the goal would have had a solvable neighbour. */
        g_assert_cmpuint(answer_length(answer), <=, 1);
}

static void test_every_state(const void *data)
{
    check_many_instances(*(const Check *)data);
}

static void test_reasons(void)
{
    static const struct {
        const Puzzle *puzzle;
        const char *text, *settings, *reason;
    } rows[] = {
        {&missionaries_puzzle, "1,3,1", NULL,
         "The start bank is unsafe. 3 cannibals would outnumber 1 missionary."},
        {&missionaries_puzzle, "1,0,1", NULL,
         "The far bank is unsafe. 3 cannibals would outnumber 2 missionaries."},
        {&missionaries_puzzle, "2,0,1", "missionaries=2 cannibals=3",
         "The goal itself is unsafe. 3 cannibals would outnumber 2 missionaries."},
        {&couples_puzzle, "H1 W1 W2 W3", NULL,
         "The start bank is unsafe. Wives 2 and 3 would be with another man without their "
         "husbands."},
        {&couples_puzzle, "H1 W2 boat", NULL,
         "The start bank is unsafe. Wife 2 would be with another man without her husband."},
        {&couples_puzzle, "W1 W2 boat", NULL,
         "Nobody who can row is on the same bank as the boat."},
        {&farmer_puzzle, "wolf goat", NULL,
         "The start bank is unsafe. The wolf would eat the goat."},
        {&farmer_puzzle, "farmer wolf", NULL,
         "The far bank is unsafe. The goat would eat the cabbage."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Position) position =
            position_of(rows[i].puzzle, rows[i].text, rows[i].settings, NULL);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
        g_assert_cmpstr(diagnosis->reason, ==, rows[i].reason);
    }
}

static void set_option(Position **position, const char *id, guint number)
{
    const PuzzleOption *option = position_puzzle(*position)->options;
    g_autofree char *value = g_strdup_printf("%u", number);
    while (!g_str_equal(option->id, id))
        option++;
    g_autoptr(Position) changed = option->set(*position, value, NULL);
    g_autofree char *kept = option->get(changed);
    g_assert_cmpstr(kept, ==, value);
    position_set(position, changed);
}

static void test_sizes_keep_the_position_legal(void)
{
    g_autoptr(Position) position = position_of(&missionaries_puzzle, "2,2,0", NULL, NULL);
    set_option(&position, "boat", 4);
    assert_position(position, "2,2,0");
    for (guint size = 0; size < 400; size++) {
        set_option(&position, "missionaries", 1 + size / 20);
        set_option(&position, "cannibals", 1 + size % 20);
        g_assert_cmpint(verdict_of(position), !=, VERDICT_ILLEGAL);
    }
    assert_position(position, "20,20,1");

    g_autoptr(Position) couples = position_of(&couples_puzzle, "W1", NULL, NULL);
    set_option(&couples, "couples", 3);
    assert_position(couples, "H1 W1 H2 W2 H3 W3 boat");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        Check check;
    } checks[] = {
        {"/river/every-state/heuristics-are-admissible", check_heuristics},
        {"/river/every-state/moves-can-be-undone", check_moves_can_be_undone},
        {"/river/every-state/only-listed-moves-are-allowed", check_only_listed_moves_are_allowed},
        {"/river/every-state/nearest-safe-is-nearest", check_nearest_safe},
        {"/river/every-state/text-reads-back", check_text_reads_back},
        {"/river/every-state/diagnosis-is-sound", check_diagnosis},
        {"/river/every-state/shuffle-is-solvable", check_shuffle},
    };
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(checks); i++)
        g_test_add_data_func(checks[i].path, &checks[i].check, test_every_state);
    g_test_add_func("/river/reasons", test_reasons);
    g_test_add_func("/river/sizes-keep-the-position-legal", test_sizes_keep_the_position_legal);
    return g_test_run();
}
