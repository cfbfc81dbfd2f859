/* The state graph's layout and picture, for every example that is small enough to draw. */
#include "puzzles/river/board/board.h"
#include "puzzles/river/river.h"
#include "puzzles/sliding/sliding.h"
#include "study/state-graph/words.h"
#include "support/fixtures.h"
#include "support/instances.h"
#include "views/state-graph/cards.h"
#include "views/state-graph/painter.h"
#include "views/state-graph/routes.h"

static StateGraph *state_graph_from(const Position *start)
{
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    return state_graph_make(start, (StateScope){0}, search);
}

static void assert_clear_of_cards(const StateGraphLayout *layout, Rect area, guint first)
{
    g_assert_true(rect_contains(rect_grown(layout->extent, 0.01), (Point){area.x, area.y}));
    g_assert_true(rect_contains(rect_grown(layout->extent, 0.01),
                                (Point){area.x + area.width, area.y + area.height}));
    for (guint i = first; i < layout->graph->states->len; i++)
        g_assert_false(rects_overlap(area, layout->cards[i]));
}

static void check_layout(const StateGraph *graph, const Board *board, double aspect)
{
    g_autoptr(StateGraphLayout) layout = state_graph_layout_new(graph, board, aspect);
    g_autoptr(Answer) answer = solve(graph->start, "bfs", NULL);
    g_autoptr(StateGraphTrail) trail =
        answer_is_solved(answer) ? state_graph_trail_new(graph, answer) : NULL;
    state_graph_layout_set_trail(layout, trail);
    for (guint i = 0; i < graph->states->len; i++) {
        assert_clear_of_cards(layout, layout->cards[i], i + 1);
        g_assert_cmpuint(state_graph_layout_state_at(layout, rect_centre(layout->cards[i]), 0), ==,
                         i);
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const Route *route = &layout->routes[i];
        const StateGraphEdge *edge = state_graph_edge(graph, i);
        g_assert_cmpuint(state_graph_layout_state_at(layout, route_point(route, 0), 0), ==,
                         edge->from);
        g_assert_cmpuint(state_graph_layout_state_at(layout, route_point(route, 1), 0), ==,
                         edge->to);
        if (!edge->two_way)
            g_assert_cmpfloat_with_epsilon(state_graph_card_distance(layout, edge->to, route->tip),
                                           0, 0.5);
        if (route->label != NULL)
            assert_clear_of_cards(layout, route->label_area, 0);
        for (guint j = 0; j < i && route->label != NULL; j++)
            g_assert_false(layout->routes[j].label != NULL &&
                           rects_overlap(route->label_area, layout->routes[j].label_area));
        g_autofree char *label = state_graph_label_edge(graph, i);
        if (trail != NULL && trail->edges[i])
            g_assert_cmpstr(route->label, ==, label);
    }
}

static void test_nothing_overlaps(const void *data)
{
    static const double aspects[] = {0.2, 0.6, 1, 2, 6};
    const Board *board = data;
    guint drawn = 0;
    for (const Example *example = board->puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) start = puzzle_load_example(board->puzzle, example);
        g_autoptr(StateGraph) graph = state_graph_from(start);
        for (gsize i = 0; i < G_N_ELEMENTS(aspects) && graph->complete; i++)
            check_layout(graph, board, aspects[i]);
        drawn += graph->complete;
    }
    g_assert_cmpuint(drawn, >, 0);
}

static StateGraph *classroom_river(void)
{
    g_autoptr(Position) start = position_of(missionaries_board.puzzle, "3,3,1", NULL, NULL);
    return state_graph_from(start);
}

static void test_classroom_river_is_legible(void)
{
    static const Point rooms[] = {{540, 540}, {1240, 600}};
    g_autoptr(StateGraph) graph = classroom_river();
    for (gsize i = 0; i < G_N_ELEMENTS(rooms); i++) {
        g_autoptr(StateGraphLayout) layout =
            state_graph_layout_new(graph, &missionaries_board, rooms[i].x / rooms[i].y);
        g_assert_cmpfloat(rooms[i].x / layout->extent.width, >, 0.75);
        g_assert_cmpfloat(rooms[i].y / layout->extent.height, >, 0.75);
    }
}

/* Whether the middle of each edge is painted in a blue. */
static guint count_blue_edges(const StateGraphLayout *layout, StateGraphMarks marks)
{
    guint count = 0;
    for (guint i = 0; i < layout->graph->edges->len; i++) {
        guint32 pixel = 0;
        cairo_surface_t *surface = cairo_image_surface_create_for_data(
            (guchar *)&pixel, CAIRO_FORMAT_ARGB32, 1, 1, sizeof pixel);
        cairo_t *cr = cairo_create(surface);
        /* Too small for labels, which would hide it. */
        ViewContext context = {.width = 1,
                               .height = 1,
                               .scale = 0.6,
                               .palette = &light_palette,
                               .board = &missionaries_board,
                               .origin = route_point(&layout->routes[i], 0.5)};
        cairo_translate(cr, 0.5, 0.5);
        state_graph_draw(cr, &context, layout, &marks);
        cairo_destroy(cr);
        cairo_surface_destroy(surface);
        count += (pixel & 0xff) > (pixel >> 16 & 0xff) + 40;
    }
    return count;
}

static void test_solutions_wait_for_an_answer(void)
{
    g_autoptr(StateGraph) graph = classroom_river();
    g_autoptr(StateGraphLayout) layout = state_graph_layout_new(graph, &missionaries_board, 1);
    g_autoptr(Answer) answer = solve(graph->start, "bfs", NULL);
    g_autoptr(StateGraphTrail) trail = state_graph_trail_new(graph, answer);

    g_assert_cmpuint(count_blue_edges(layout, (StateGraphMarks){0}), ==, 0);
    /* Eleven crossings, and another way through the first two and the last two. */
    g_assert_cmpuint(count_blue_edges(layout, (StateGraphMarks){.trail = trail}), ==, 15);
    g_assert_cmpuint(
        count_blue_edges(layout, (StateGraphMarks){.trail = trail, .shows_search = TRUE}), ==, 0);
}

/* The triangle of Hanoi has Start above its top card, and Goal below a bottom one. */
static void test_tags_fit_a_low_view(void)
{
    enum { WIDTH = 440, HEIGHT = 160 };
    const Board *board = board_of(puzzle_find("hanoi"));
    g_autoptr(Position) start = position_of(board->puzzle, "AAA", NULL, NULL);
    g_autoptr(StateGraph) graph = state_graph_from(start);
    g_autoptr(StateGraphLayout) layout = state_graph_layout_new(graph, board, 2.75);
    Rect extent = state_graph_extent_in(layout, (Point){WIDTH, HEIGHT});
    ViewContext context = {.width = WIDTH,
                           .height = HEIGHT,
                           .scale = HEIGHT / extent.height,
                           .palette = &light_palette,
                           .board = board,
                           .origin = {extent.x, extent.y}};
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    Rect ink;

    state_graph_draw(cr, &context, layout, &(StateGraphMarks){0});
    cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
    g_assert_cmpfloat_with_epsilon(ink.y, 0, 2);
    g_assert_cmpfloat_with_epsilon(ink.y + ink.height, HEIGHT, 2);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static void test_a_small_pane_keeps_its_words_legible(void)
{
    Point pane = {500, 250};
    const Board *board = board_of(&missionaries_puzzle);
    g_autoptr(Position) start = position_of(&missionaries_puzzle, "3,3,1", NULL, NULL);
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    g_autoptr(StateGraph) graph = state_graph_make(start, (StateScope){.all_states = TRUE}, search);
    g_autoptr(StateGraphLayout) layout = state_graph_layout_new_for_pane(graph, board, pane);

    g_assert_false(state_graph_needs_overview(layout, pane));
    g_assert_cmpfloat(layout->text_size *
                          MIN(pane.x / layout->extent.width, pane.y / layout->extent.height),
                      >=, 9);
}

static void test_the_5_puzzle_has_an_overview(void)
{
    Point pane = {500, 250};
    const Board *board = board_of(&sliding_puzzle);
    g_autoptr(Position) start = position_of(&sliding_puzzle, "4 5 0/1 2 3", NULL, NULL);
    g_autoptr(StateGraph) graph = state_graph_from(start);
    g_autoptr(StateGraphLayout) cards = state_graph_layout_new_for_pane(graph, board, pane);
    g_autoptr(StateGraphLayout) dots = state_graph_layout_new_overview(graph, board, pane, NULL);

    g_assert_true(state_graph_needs_overview(cards, pane));
    g_assert_cmpfloat(dots->extent.width, <=, pane.x);
    g_assert_cmpfloat(dots->extent.height, <=, pane.y);
    g_assert_false(state_graph_is_dot(dots, 0));
    for (guint i = 0; i < 360; i++)
        g_assert_cmpuint(state_graph_layout_state_at(dots, rect_centre(dots->cards[i]), 0), ==, i);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path =
            g_strdup_printf("/state-graph-layout/nothing-overlaps/%s", entry->puzzle->id);
        if (kind_of_puzzle(entry->puzzle) == KIND_PATH)
            g_test_add_data_func(path, entry->board, test_nothing_overlaps);
    }
    g_test_add_func("/state-graph-layout/classroom-river-is-legible",
                    test_classroom_river_is_legible);
    g_test_add_func("/state-graph-layout/solutions-wait-for-an-answer",
                    test_solutions_wait_for_an_answer);
    g_test_add_func("/state-graph-layout/tags-fit-a-low-view", test_tags_fit_a_low_view);
    g_test_add_func("/state-graph-layout/small-pane", test_a_small_pane_keeps_its_words_legible);
    g_test_add_func("/state-graph-layout/overview", test_the_5_puzzle_has_an_overview);
    return g_test_run();
}
