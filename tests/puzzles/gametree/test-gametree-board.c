/* The game tree's board, without a display. */
#include "paint/text-log.h"
#include "puzzles/gametree/board/board.h"
#include "puzzles/gametree/board/editor.h"
#include "puzzles/gametree/board/painter.h"
#include "puzzles/gametree/board/tree-painter.h"
#include "puzzles/gametree/gametree.h"
#include "support/fixtures.h"
#include "support/scenes.h"

#define SMALL "S[A[2,4],x:7,B[1]]"

static Position *tree(const char *text, const char *settings)
{
    return position_of(&gametree_puzzle, text, settings, NULL);
}

static ItemId item(const Scene *scene, const char *name)
{
    return (ItemId)gametree_find(gametree_of(scene->to), name);
}

static Intent interpret(Scene *scene, Input input)
{
    Interaction interaction = interaction_new(&gametree_board);
    return interaction_interpret(&interaction, scene, &input);
}

static Intent arrow(Scene *scene, int dx, int dy)
{
    Interaction interaction = interaction_new(&gametree_board);
    return interaction_arrow(&interaction, scene, dx, dy, FALSE);
}

static void test_edits(void)
{
    static const struct {
        const char *node;
        Input input;
        const char *tree, *selected;
    } edits[] = {
        {"A", {INPUT_TOOL, .tool = GAMETREE_TOOL_CHILD}, "S[A[2,4,0],x:7,B[1]]", "A3"},
        {"x", {INPUT_TOOL, .tool = GAMETREE_TOOL_CHILD}, "S[A[2,4],x[7],B[1]]", "x1"},
        {"A", {INPUT_TOOL, .tool = GAMETREE_TOOL_SIBLING}, "S[A[2,4],0,x:7,B[1]]", "S2"},
        {"A", {INPUT_TOOL, .tool = GAMETREE_TOOL_DELETE}, "S[x:7,B[1]]", "x"},
        {"B", {INPUT_TOOL, .tool = GAMETREE_TOOL_DELETE}, "S[A[2,4],x:7]", "x"},
        {"B1", {INPUT_TOOL, .tool = GAMETREE_TOOL_DELETE}, "S[A[2,4],x:7,B:1]", "B"},
        {"A1", {INPUT_TEXT, .text = " −２.５ "}, "S[A[-2.5,4],x:7,B[1]]", "A1"},
        {"x", {INPUT_TEXT, .text = "y: 8"}, "S[A[2,4],y:8,B[1]]", "y"},
        {"B", {INPUT_TEXT, .text = "右"}, "S[A[2,4],x:7,右[1]]", "右"},
        {"S", {INPUT_TEXT, .text = ""}, "[A[2,4],x:7,B[1]]", "C"},
        {"A", {INPUT_ARROW, .dx = 1, .far = TRUE}, "S[x:7,A[2,4],B[1]]", "A"},
        {"B", {INPUT_ARROW, .dx = -1, .far = TRUE}, "S[A[2,4],B[1],x:7]", "B"},
    };
    g_autoptr(Position) start = tree(SMALL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        Scene scene = scene_at_rest(start, TRUE);
        Input input = edits[i].input;
        input.item = item(&scene, edits[i].node);
        g_auto(Intent) intent = interpret(&scene, input);
        assert_position(intent.edit, edits[i].tree);
        g_assert_cmpstr(gametree_of(intent.edit)->nodes[intent.selected].name, ==,
                        edits[i].selected);
    }
}

static void assert_refuses(const Position *position, Input input, const char *words)
{
    Scene scene = scene_at_rest(position, TRUE);
    g_auto(Intent) intent = interpret(&scene, input);
    g_assert_null(intent.edit);
    assert_contains(intent.refusal, words);
}

static void test_refused_edits(void)
{
    g_autoptr(Position) small = tree(SMALL, NULL);
    g_autoptr(Position) deep = tree(NULL, "levels=64 branching=1");
    g_autoptr(Position) wide = tree(NULL, "levels=1 branching=9999");

    assert_refuses(small, (Input){INPUT_TEXT, 2, .text = "1,5"}, "not a number");
    assert_refuses(small, (Input){INPUT_TEXT, 1, .text = "B"}, "both be named");
    assert_refuses(small, (Input){INPUT_TEXT, 1, .text = "min"}, "cannot be a name");
    assert_refuses(deep, (Input){INPUT_TOOL, 64, .tool = GAMETREE_TOOL_CHILD}, "64 levels");
    assert_refuses(wide, (Input){INPUT_TOOL, 1, .tool = GAMETREE_TOOL_SIBLING}, "10,000 nodes");
}

static void test_dragging_reorders_siblings(void)
{
    g_autoptr(Position) start = tree(SMALL, NULL);
    Scene scene = scene_at_rest(start, TRUE);
    g_auto(Intent) across =
        scene_drag(&gametree_board, &scene, item(&scene, "A"), item(&scene, "B"));
    g_auto(Intent) away =
        scene_drag(&gametree_board, &scene, item(&scene, "A2"), item(&scene, "B1"));
    assert_position(across.edit, "S[x:7,B[1],A[2,4]]");
    g_assert_null(away.edit);
}

static void test_play(void)
{
    g_autoptr(Position) start = tree(SMALL, NULL);
    Scene scene = scene_at_rest(start, FALSE);
    g_auto(Intent) child = scene_click(&gametree_board, &scene, item(&scene, "B"));
    g_auto(Intent) grandchild = scene_click(&gametree_board, &scene, item(&scene, "A2"));
    g_autoptr(Position) clicked = intent_outcome(&scene, &child);
    assert_position(clicked, SMALL " at=B");
    g_assert_cmpstr(grandchild.refusal, ==, "Choose a child of S");

    arrow(&scene, -1, 0);
    arrow(&scene, 1, 0);
    g_auto(Intent) down = arrow(&scene, 0, 1);
    g_autoptr(Position) keyed = intent_outcome(&scene, &down);
    assert_position(keyed, SMALL " at=x");
}

static void test_token_travels_and_hint_shows(void)
{
    g_autoptr(Position) start = tree(SMALL, NULL);
    g_autoptr(Position) after = position_after(start, 0);
    const Move first = 0;
    Scene early = scene_at_rest(after, FALSE), plain = early, hinted = early;

    early.from = start;
    early.trail = &first;
    early.trail_length = 1;
    early.progress = 0.2;
    Scene late = early;
    late.progress = 0.8;
    hinted.hint = &first;
    g_assert_true(scenes_look_alike(&gametree_board, &early, &late, LAYER_STILL));
    g_assert_false(scenes_look_alike(&gametree_board, &early, &late, LAYER_MOVING));
    g_assert_false(scenes_look_alike(&gametree_board, &plain, &hinted, LAYER_STILL));
}

static void test_fits_every_room(void)
{
    static const char *const sizes[] = {"levels=0", "levels=3", "levels=64 branching=1",
                                        "levels=3 branching=5"};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Position) position = tree(NULL, sizes[i]);
        assert_fits_every_room(&gametree_board, position);
    }
}

/* 64 levels and 10,000 nodes. */
static Position *comb(void)
{
    g_auto(Outline) outline = outline_new(PLAYER_MAX);
    for (guint level = 0; level < GAMETREE_MOST_LEVELS; level++)
        outline_append(&outline, (OutlineEntry){.level = level}, NULL);
    for (guint leaf = 0; outline.entries->len < GAMETREE_MOST_NODES; leaf++)
        outline_append(&outline,
                       (OutlineEntry){GAMETREE_MOST_LEVELS - leaf / 156, -0.25 * leaf, NULL}, NULL);
    return gametree_position_new(&outline);
}

static void test_zoom_reaches_any_node(void)
{
    g_autoptr(Position) position = comb();
    Interaction interaction = interaction_new(&gametree_board);

    for (ItemId node = 0; node < GAMETREE_MOST_NODES; node += 3333) {
        Scene scene = scene_at_rest(position, TRUE);
        Point pointer = rect_centre(interaction_item_area(&interaction, &scene, node));
        interaction_zoom(&interaction, &scene, pointer, 99);
        Chart chart = chart_of(&scene);
        g_assert_cmpint(interaction_item_at(&interaction, &scene, pointer), ==, node);
        g_assert_cmpfloat(chart_unit(&chart, node), >=, 14);

        scene.input_state.focused = node;
        arrow(&scene, 0, node == 0 ? 1 : -1);
        chart = chart_of(&scene);
        g_assert_cmpint(scene.input_state.focused, ==,
                        node == 0 ? 1 : chart.tree->nodes[node].parent);
        g_assert_true(rect_contains(chart.view, chart_centre(&chart, scene.input_state.focused)));

        Scene selected = scene;
        selected.input_state.selected = scene.input_state.focused;
        g_assert_false(scenes_look_alike(&gametree_board, &scene, &selected, LAYER_STILL));
    }
}

/* The classroom tree, just after a step of alpha-beta. */
typedef struct {
    Position *from, *to;
    SearchMarks *search_marks;
    Scene scene;
} Moment;

static void moment_clear(Moment *moment)
{
    position_unref(moment->from);
    position_unref(moment->to);
    search_marks_unref(moment->search_marks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Moment, moment_clear)

static Moment first_step(StepKind kind, MarksFlags flags)
{
    g_autoptr(Position) start = tree(NULL, NULL);
    Query query = recording_query(start, &(Query){.strategy = &strategy_alphabeta}, NULL);
    g_autoptr(Search) search = search_new(&query.options, NULL);
    g_autoptr(Recording) recording = recording_make(start, &query, search);
    Instant cursor = 2;

    while (trace_step(recording->trace, cursor)->kind != kind)
        cursor++;
    Moment moment = {recording_position(recording, trace_step(recording->trace, cursor - 1)->node),
                     recording_position(recording, trace_step(recording->trace, cursor)->node),
                     .search_marks = search_marks_of_recording(recording, cursor, flags)};
    moment.scene = scene_at_rest(moment.to, TRUE);
    moment.scene.from = moment.from;
    moment.scene.search_marks = moment.search_marks;
    return moment;
}

static void assert_looks(const Scene *scene, const char *expected)
{
    g_auto(TreePainter) painter = tree_painter_new(NULL, scene);
    g_autofree char *looks = g_strnfill(painter.tree->node_count, ' ');
    for (Vertex vertex = 0; vertex < painter.tree->node_count; vertex++)
        looks[vertex] = "x.-sp*"[painter.looks[vertex]];
    g_assert_cmpstr(looks, ==, expected);
}

static void test_search_marks(void)
{
    g_auto(Moment) cut = first_step(STEP_CUT, 0);
    g_auto(Moment) end = first_step(STEP_BEST_LINE, 0);
    g_autofree char *so_far = gametree_summary(&cut.scene);
    g_autofree char *summary = gametree_summary(&end.scene);

    assert_looks(&cut.scene, "ppssspsx.......");
    assert_looks(&end.scene, "***s*ssxssssxxx");
    g_assert_cmpstr(so_far, ==, "Leaves read so far: 3 of 8");
    g_assert_cmpstr(summary, ==, "Alpha-beta reads 5 of 8 leaves");
}

static void test_minimax_has_its_own_summary(void)
{
    g_autoptr(Position) start = tree(NULL, NULL);
    g_autoptr(Recording) recording = record(start, &(Query){.strategy = &strategy_minimax}, NULL);
    Instant cursor = 1;

    while (trace_step(recording->trace, cursor)->kind != STEP_BEST_LINE)
        cursor++;
    g_autoptr(SearchMarks) marks = search_marks_of_recording(recording, cursor, 0);
    Scene scene = scene_at_rest(start, TRUE);
    scene.search_marks = marks;
    g_autofree char *summary = gametree_summary(&scene);
    g_assert_cmpstr(summary, ==, "Minimax reads 8 of 8 leaves");

    /* A solution alone does not say which search found it. */
    scene.search_marks = NULL;
    scene.trail = (const void *)recording->result.moves->data;
    scene.trail_length = recording->result.moves->len;
    g_assert_null(gametree_summary(&scene));
}

static void test_an_exercise_keeps_its_answer(void)
{
    g_autoptr(Position) start = tree("[[3,12,8],[2,4,6],[14,5,2]]", NULL);
    Scene scene = scene_at_rest(start, TRUE);
    g_assert_null(gametree_summary(&scene));

    g_auto(Intent) worst =
        interpret(&scene, (Input){INPUT_TOOL, NO_ITEM, .tool = GAMETREE_TOOL_WORST});
    g_auto(Intent) best =
        interpret(&scene, (Input){INPUT_TOOL, NO_ITEM, .tool = GAMETREE_TOOL_BEST});
    g_assert_cmpstr(worst.advice, ==, "Alpha-beta reads 9 of 9 leaves");
    g_assert_cmpstr(best.advice, ==, "Alpha-beta reads 5 of 9 leaves");
}

static void test_values_rise(void)
{
    g_auto(Moment) taken = first_step(STEP_TAKE_VALUE, 0);
    g_auto(Moment) concealed = first_step(STEP_TAKE_VALUE, MARKS_IN_PRACTICE);
    Scene early = taken.scene, late = taken.scene;

    early.progress = 0.2;
    late.progress = 0.8;
    g_assert_true(scenes_look_alike(&gametree_board, &early, &late, LAYER_STILL));
    g_assert_false(scenes_look_alike(&gametree_board, &early, &late, LAYER_MOVING));
    g_assert_false(scenes_look_alike(&gametree_board, &taken.scene, &concealed.scene, LAYER_STILL));
}

static char *words_of(const Scene *scene)
{
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    GString *words = g_string_new("|");
    gametree_board.draw(cr, scene, LAYER_STILL);
    for (guint i = 0; i < log->len; i++)
        g_string_append_printf(words, "%s|", g_array_index(log, DrawnText, i).text);
    cairo_destroy(cr);
    return g_string_free(words, FALSE);
}

/* The first cut is at F, whose value is then known to be at least 7. */
static void test_practice_hides_what_tells_a_value(void)
{
    g_auto(Moment) shown = first_step(STEP_CUT, 0);
    g_auto(Moment) asked = first_step(STEP_CUT, MARKS_IN_PRACTICE);
    g_autofree char *all = words_of(&shown.scene);
    g_autofree char *some = words_of(&asked.scene);
    const char *clues[] = {"|≥\u00a07|", "|7 ≥ β = 4|", "|α\u200a=\u200a7|"};

    for (gsize i = 0; i < G_N_ELEMENTS(clues); i++) {
        assert_contains(all, clues[i]);
        g_assert_null(strstr(some, clues[i]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gametree-board/edits", test_edits);
    g_test_add_func("/gametree-board/refused-edits", test_refused_edits);
    g_test_add_func("/gametree-board/dragging", test_dragging_reorders_siblings);
    g_test_add_func("/gametree-board/play", test_play);
    g_test_add_func("/gametree-board/token-and-hint", test_token_travels_and_hint_shows);
    g_test_add_func("/gametree-board/fits-every-room", test_fits_every_room);
    g_test_add_func("/gametree-board/zoom-reaches-any-node", test_zoom_reaches_any_node);
    g_test_add_func("/gametree-board/search-marks", test_search_marks);
    g_test_add_func("/gametree-board/an-exercise-keeps-its-answer",
                    test_an_exercise_keeps_its_answer);
    g_test_add_func("/gametree-board/values-rise", test_values_rise);
    g_test_add_func("/gametree-board/minimax-has-its-own-summary",
                    test_minimax_has_its_own_summary);
    g_test_add_func("/gametree-board/practice", test_practice_hides_what_tells_a_value);
    return g_test_run();
}
