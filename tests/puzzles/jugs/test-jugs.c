/* Water jugs: the rules against an oracle, their text, and their board. */
#include "puzzles/jugs/board/board.h"
#include "puzzles/jugs/board/layout.h"
#include "puzzles/jugs/jugs.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#define EIGHT "capacities=8,5,3 tap=no goal=4,4,0"

/* The oracle shares no code with the product. It pours a litre at a time, and relaxes every
 * state's distance to the goal until none changes. A state is a number with a digit for each jug.
 */

enum { STATES = 1000, FAR = 999, FREE = -1 };

typedef struct {
    int jugs, capacity[3];
    gboolean tap;
    int anywhere, each[3];
    int distance[STATES];
} Model;

static const int unit[] = {1, 10, 100};

static int digit(int state, int jug)
{
    return state / unit[jug] % 10;
}

static gboolean model_has(const Model *model, int state)
{
    return digit(state, 0) <= model->capacity[0] && digit(state, 1) <= model->capacity[1] &&
           digit(state, 2) <= model->capacity[2];
}

static gboolean model_is_goal(const Model *model, int state)
{
    gboolean some = FALSE, all = TRUE;
    for (int jug = 0; jug < model->jugs; jug++) {
        some = some || digit(state, jug) == model->anywhere;
        all = all && (model->each[jug] == FREE || digit(state, jug) == model->each[jug]);
    }
    return model->anywhere != FREE ? some : all;
}

/* FREE stands for the tap and the drain. */
static int model_pour(const Model *model, int state, int from, int to)
{
    while ((from == FREE || digit(state, from) > 0) &&
           (to == FREE || digit(state, to) < model->capacity[to]))
        state += (to == FREE ? 0 : unit[to]) - (from == FREE ? 0 : unit[from]);
    return state;
}

static gboolean model_relax(Model *model, int state)
{
    int before = model->distance[state], first = model->tap ? FREE : 0;
    for (int from = first; from < model->jugs; from++)
        for (int to = first; to < model->jugs; to++)
            if (from != to)
                model->distance[state] =
                    MIN(model->distance[state],
                        1 + model->distance[model_pour(model, state, from, to)]);
    return model->distance[state] < before;
}

static Model model_at_random(GRand *random)
{
    Model model = {.jugs = g_rand_int_range(random, 2, 4), .anywhere = FREE};
    model.tap = g_rand_boolean(random);
    for (int jug = 0; jug < model.jugs; jug++) {
        model.capacity[jug] = g_rand_int_range(random, 1, model.jugs == 2 ? 10 : 7);
        model.each[jug] = g_rand_int_range(random, jug == 0 ? 0 : FREE, model.capacity[jug] + 1);
    }
    if (g_rand_boolean(random))
        model.anywhere = g_rand_int_range(random, 0, 8);
    for (int state = 0; state < STATES; state++)
        model.distance[state] = model_is_goal(&model, state) ? 0 : FAR;
    for (gboolean changed = TRUE; changed;) {
        changed = FALSE;
        for (int state = 0; state < STATES; state++)
            changed |= model_has(&model, state) && model_relax(&model, state);
    }
    return model;
}

static Position *position_of_model(const Model *model)
{
    g_autoptr(GString) settings = g_string_new(model->tap ? "tap=yes" : "tap=no");
    for (int jug = 0; jug < model->jugs; jug++)
        g_string_append_printf(settings, "%s%d", jug == 0 ? " capacities=" : ",",
                               model->capacity[jug]);
    if (model->anywhere != FREE)
        g_string_append_printf(settings, " goal=%d", model->anywhere);
    for (int jug = 0; model->anywhere == FREE && jug < model->jugs; jug++)
        g_string_append_printf(settings, "%s%c", jug == 0 ? " goal=" : ",",
                               model->each[jug] == FREE ? '?' : '0' + model->each[jug]);
    return position_of(&jugs_puzzle, NULL, settings->str, NULL);
}

static void assert_solved(const Position *position)
{
    g_autoptr(Answer) answer = solve(position, "auto", NULL);
    g_assert_true(answer_is_solved(answer));
}

static void assert_distance(const Position *position, int distance)
{
    const Problem *problem = position_problem(position);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    g_autoptr(Answer) answer = solve(position, "astar", NULL);

    g_assert_cmpint(answer_is_solved(answer) ? (int)answer_length(answer) : FAR, ==, distance);
    g_assert_cmpint(diagnosis->verdict, !=,
                    distance == FAR ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE);
    g_assert_cmpfloat(problem->default_heuristic->estimate(problem->space.rules, position->state),
                      ==, MIN(distance, 3));
    for (guint i = 0; i < diagnosis->remedies->len; i++)
        assert_solved(((const Remedy *)diagnosis->remedies->pdata[i])->position);
}

static void test_against_oracle(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    for (guint round = 0; round < 120; round++) {
        Model model = model_at_random(random);
        g_autoptr(Position) usual = position_of_model(&model);
        for (int state = 0; state < STATES; state++) {
            if (!model_has(&model, state))
                continue;
            const guint8 water[] = {(guint8)digit(state, 0), (guint8)digit(state, 1),
                                    (guint8)digit(state, 2)};
            g_autoptr(Position) position = position_with_state(usual, water);
            assert_distance(position, model.distance[state]);
        }
        g_autoptr(Position) shuffled = jugs_puzzle.shuffle(usual, random);
        g_assert_false(position_equal(shuffled, usual) || position_is_goal(shuffled));
        assert_solved(shuffled);
    }
}

/* Its amounts add up to more than the number that stands for any amount. */
static void test_shuffle_keeps_a_large_goal(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    g_autoptr(Position) usual =
        position_of(&jugs_puzzle, "1,0,0", "capacities=99,99,99 tap=no goal=99,99,60", NULL);
    g_autoptr(Position) shuffled = jugs_puzzle.shuffle(usual, random);
    g_assert_true(jugs_puzzle.same_instance(usual->instance, shuffled->instance));
    assert_solved(shuffled);
}

static void assert_solution(const char *settings, const char *expected)
{
    g_autoptr(Position) start = position_of(&jugs_puzzle, NULL, settings, NULL);
    g_autoptr(Answer) answer = solve(start, "auto", NULL);
    g_autoptr(GString) moves = g_string_new(NULL);
    for (guint step = 0; step < answer_length(answer); step++) {
        g_autofree char *move = jugs_puzzle.notation.format_move(answer_position(answer, step),
                                                                 answer_move(answer, step));
        g_string_append_printf(moves, "%s%s", step > 0 ? " " : "", move);
    }
    g_assert_cmpstr(moves->str, ==, expected);
    g_assert_true(answer->result.optimal);
    g_assert_null(position_find_strategy(start, "frontier"));
    g_assert_null(position_find_strategy(start, "bidirectional"));
}

static void test_classics(void)
{
    assert_solution("", "B+ BA A- BA B+ BA");
    assert_solution(EIGHT, "AB BC CA BC AB BC CA");
}

static void test_reasons(void)
{
    static const char *const cases[][2] = {
        {"capacities=4,6 goal=3", "(gcd) of the capacities and the amounts is 2"},
        {"goal=6", "No jug holds 6 L"},
        {"goal=1,1", "empty or full"},
        {"tap=no goal=3,4", "only 5 L, and the goal needs 7 L"},
        {"tap=no goal=?,1", "all 5 L must stay, and the goal has room for only 4 L"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Position) position = position_of(&jugs_puzzle, NULL, cases[i][0], NULL);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
        assert_contains(diagnosis->reason, cases[i][1]);
    }
}

/* Text */

static void test_forms(void)
{
    static const char *const forms[] = {
        "3,4",
        "3 4",
        "3-4",
        "3;4",
        "3\t4\r\n",
        "3\n4\n",
        "(3, 4)",
        "[\n 3,\n 4\n]",
        "\"3\",\"4\"",
        "3.0, 4.0",
        "\ufeff３，４",
        "3、4。",
        "3L 4L",
        "3 ℓ, 4 ℓ",
        "3 litres\n4 liters",
        "3 gal and 4 gallons",
        "3リットルと4リットル",
        "b=4 a=3",
        "Jug A: 3 L\nJug B: 4 L",
        "{\"A\": 3, \"B\": 4}",
        "A,B\n3,4",
        "start = (3, 4)",
        "Homework 2\n\n3,4 # nearly there",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(Position) position = position_of(&jugs_puzzle, forms[i], "", NULL);
        assert_position(position, "3,4");
    }
}

static void test_refusals(void)
{
    const char *const cases[][3] = {
        {"", "", "no amount"},
        {"34", "", "1 amount here, but the puzzle has 2 jugs"},
        {"4,4", "", "Jug A holds only 3 L"},
        {"1.5 2", "", "“1.5” is not a whole number"},
        {"-1,2", "", "“-1”"},
        {"1/2", "", "“1/2”"},
        {"?,2", "", "“?”"},
        {"3,,2", "", "missing"},
        {"3,2,", "", "missing"},
        {"1,1,1,1", "", "limit is 3 jugs"},
        {"A=1 A=2", "", "every jug once"},
        {"1 L, 2 gal", "", "“gal”"},
        {"3 cups\n0\n0", "", "“3 cups”"},
        {"0,0,0", "capacities=3,5", "3 amounts here"},
        {NULL, "capacities=5", "two or three jugs"},
        {NULL, "capacities=0,5", "at least 1 L"},
        {NULL, "capacities=3,100", "In the capacities: “100”"},
        {NULL, "goal=?,?", "At least one jug"},
        {"A=2", "", "every jug once"},
        {NULL, "goal=4,?", "In the goal: Jug A holds only 3 L"},
        {NULL, "tap=maybe", "yes|no"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(position_of(&jugs_puzzle, cases[i][0], cases[i][1], &error));
        assert_contains(error->message, cases[i][2]);
    }
}

/* The board */

static void assert_outcome(const Scene *scene, Intent taken, const char *text, const char *settings)
{
    g_auto(Intent) intent = taken;
    g_autoptr(Position) outcome = intent_outcome(scene, &intent);
    g_autoptr(Position) expected = position_of(&jugs_puzzle, text, settings, NULL);
    assert_position(outcome, text);
    g_assert_true(position_equal(outcome, expected));
}

static void assert_refused(Intent taken, const char *reason)
{
    g_auto(Intent) intent = taken;
    g_assert_true(intent.moves == NULL && intent.edit == NULL);
    assert_contains(intent.refusal, reason);
}

static Intent give(Scene *scene, Input input)
{
    Interaction interaction = interaction_new(&jugs_board);
    return interaction_interpret(&interaction, scene, &input);
}

static void test_play(void)
{
    enum { A, B, TAP, DRAIN };
    g_autoptr(Position) position = position_of(&jugs_puzzle, "0,5", "", NULL);
    Scene scene = scene_at_rest(position, FALSE);

    assert_outcome(&scene, scene_drag(&jugs_board, &scene, B, A), "3,2", "");
    assert_outcome(&scene, scene_drag(&jugs_board, &scene, A, TAP), "3,5", "");
    assert_outcome(&scene, scene_drag(&jugs_board, &scene, TAP, A), "3,5", "");
    assert_outcome(&scene, give(&scene, (Input){INPUT_ARROW, B, .dy = 1}), "0,0", "");
    assert_refused(scene_drag(&jugs_board, &scene, A, B), "Jug A has no water");
    assert_refused(give(&scene, (Input){INPUT_ARROW, B, .dy = -1}), "Jug B is already full");
    g_assert_cmpuint(scene.input_state.at_fault, ==, ITEM_BIT(B));
    g_auto(Intent) lift = scene_click(&jugs_board, &scene, B);
    assert_outcome(&scene, scene_click(&jugs_board, &scene, DRAIN), "0,0", "");

    g_autoptr(Position) shared = position_of(&jugs_puzzle, NULL, EIGHT, NULL);
    scene = scene_at_rest(shared, FALSE);
    assert_refused(give(&scene, (Input){INPUT_ARROW, A, .dy = 1}), "no tap or drain");
}

static Intent pull(Scene *scene, ItemId item, double rise)
{
    Interaction interaction = interaction_new(&jugs_board);
    Point middle = rect_centre(interaction_item_area(&interaction, scene, item));
    interaction_press(&interaction, scene, middle);
    return interaction_release(&interaction, scene, (Point){middle.x, middle.y - rise});
}

static void test_edit(void)
{
    enum { WATER_A, WATER_B, CAPACITY_A, CAPACITY_B, GOAL_ANY, GOAL_A, GOAL_B };
    g_autoptr(Position) position = position_of(&jugs_puzzle, "3,1", "", NULL);
    Scene scene = scene_at_rest(position, TRUE);

    assert_outcome(&scene, pull(&scene, WATER_B, 300), "3,5", "");
    assert_outcome(&scene, pull(&scene, CAPACITY_A, -300), "1,1", "capacities=1,5");
    assert_outcome(&scene, pull(&scene, GOAL_ANY, -48), "3,1", "goal=2");
    assert_outcome(&scene, give(&scene, (Input){INPUT_ARROW, GOAL_B, .dy = -1, .far = TRUE}), "3,1",
                   "goal=?,0");
    assert_outcome(&scene, give(&scene, (Input){INPUT_TEXT, CAPACITY_B, .text = "９９ L"}), "3,1",
                   "capacities=3,99");
    assert_outcome(&scene, give(&scene, (Input){INPUT_TOOL, NO_ITEM, .tool = 0}), "3,1,0",
                   "capacities=3,5,8");
    assert_refused(give(&scene, (Input){INPUT_TEXT, WATER_A, .text = "4"}), "holds only 3 L");
    assert_refused(give(&scene, (Input){INPUT_TEXT, GOAL_ANY, .text = "?"}), "At least one jug");
    g_auto(Intent) click = scene_click(&jugs_board, &scene, CAPACITY_B);
    g_assert_cmpstr(click.prompt.text, ==, "5");

    /* The goal is kept when the only jug that it names is removed. */
    g_autoptr(Position) three = position_of(&jugs_puzzle, "1,2,3", "goal=?,4,?", NULL);
    scene = scene_at_rest(three, TRUE);
    assert_outcome(&scene, give(&scene, (Input){INPUT_TOOL, WATER_B, .tool = 1}), "1,3",
                   "capacities=8,3 goal=4");
}

static void assert_click_asks(Scene scene, Point point, const char *title, const char *number)
{
    Interaction interaction = interaction_new(&jugs_board);
    interaction_press(&interaction, &scene, point);
    g_auto(Intent) intent = interaction_release(&interaction, &scene, point);
    g_assert_cmpstr(intent.prompt.title, ==, title);
    g_assert_cmpstr(intent.prompt.text, ==, number);
}

/* Jug B reads "2 / 5 L" under the shelf, with its water to the left of its capacity. */
static void test_a_click_edits_what_it_lands_on(void)
{
    g_autoptr(Position) position = position_of(&jugs_puzzle, "1,2", "", NULL);
    Scene scene = scene_at_rest(position, TRUE);
    JugsLayout layout = jugs_layout(&scene);
    double middle = layout_middle(&layout, 1), aside = layout.pitch / 4;
    double numbers = rect_centre(layout.amounts).y;
    double rim = layout.shelf.y - layout_jug_height(&layout, &layout.jugs, 1);

    assert_click_asks(scene, (Point){middle - aside, numbers}, "Litres in the jug", "2");
    assert_click_asks(scene, (Point){middle + aside, numbers}, "Litres that the jug holds", "5");
    assert_click_asks(scene, (Point){middle, layout.shelf.y - 5}, "Litres in the jug", "2");
    assert_click_asks(scene, (Point){middle, rim}, "Litres that the jug holds", "5");
}

static void test_rules_name_the_amount(void)
{
    g_autoptr(Position) any = position_of(&jugs_puzzle, NULL, "goal=2", NULL);
    g_autoptr(Position) each = position_of(&jugs_puzzle, NULL, EIGHT, NULL);
    g_autofree char *for_any = position_describe_rules(any);
    g_autofree char *for_each = position_describe_rules(each);
    assert_contains(for_any, "Measure out 2 L.");
    assert_contains(for_each, "Measure out the goal.");
}

static void assert_usable_in_every_area(const Position *position, gboolean editing)
{
    static const double areas[][2] = {{300, 180}, {460, 180}, {460, 300}, {330, 470},
                                      {505, 435}, {760, 635}, {1280, 720}};
    for (gsize i = 0; i < G_N_ELEMENTS(areas); i++) {
        Scene scene = scene_of_size(position, editing, areas[i][0], areas[i][1]);
        g_autoptr(GArray) items = scene_items(&jugs_board, &scene);
        assert_items_fit(&jugs_board, &scene);
        g_assert_cmpuint(scene_count_reachable(&jugs_board, scene), ==, items->len);
    }
}

static void test_extremes_fit(void)
{
    static const char *const settings[] = {"", EIGHT, "capacities=1,99,1", "capacities=1,1 tap=no"};
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(Position) position = position_of(&jugs_puzzle, NULL, settings[i], NULL);
        assert_fits_every_room(&jugs_board, position);
        assert_usable_in_every_area(position, TRUE);
        assert_usable_in_every_area(position, FALSE);
    }
}

/* Each move of the solution starts from the jugs at rest, and in between shows neither end. */
static void test_pouring(void)
{
    g_autoptr(Position) start = position_of(&jugs_puzzle, NULL, "", NULL);
    g_autoptr(Answer) answer = solve(start, "auto", NULL);
    for (guint step = 0; step < 3; step++) {
        Scene before = scene_at_rest(answer_position(answer, step), FALSE);
        Scene after = scene_at_rest(answer_position(answer, step + 1), FALSE), moving = after;
        moving.from = before.to;
        moving.progress = 0;
        g_assert_true(scenes_look_alike(&jugs_board, &moving, &before, LAYER_MOVING));
        moving.progress = 0.5;
        g_assert_false(scenes_look_alike(&jugs_board, &moving, &before, LAYER_MOVING));
        g_assert_false(scenes_look_alike(&jugs_board, &moving, &after, LAYER_MOVING));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/jugs/against-oracle", test_against_oracle);
    g_test_add_func("/jugs/shuffle-keeps-a-large-goal", test_shuffle_keeps_a_large_goal);
    g_test_add_func("/jugs/classics", test_classics);
    g_test_add_func("/jugs/reasons", test_reasons);
    g_test_add_func("/jugs/forms", test_forms);
    g_test_add_func("/jugs/refusals", test_refusals);
    g_test_add_func("/jugs/play", test_play);
    g_test_add_func("/jugs/edit", test_edit);
    g_test_add_func("/jugs/a-click-edits-what-it-lands-on", test_a_click_edits_what_it_lands_on);
    g_test_add_func("/jugs/rules-name-the-amount", test_rules_name_the_amount);
    g_test_add_func("/jugs/extremes-fit", test_extremes_fit);
    g_test_add_func("/jugs/pouring", test_pouring);
    return g_test_run();
}
