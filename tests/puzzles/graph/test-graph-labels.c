/* The text on a graph's board, in the window and in exports. */
#include "export/board-picture.h"
#include "puzzle/lesson.h"
#include "puzzles/graph/board/board.h"
#include "puzzles/graph/board/labels.h"
#include "puzzles/graph/examples.h"
#include "puzzles/graph/graph-puzzle.h"
#include "support/exports.h"
#include "support/scenes.h"

#include <math.h>

/* h(A) is too high, since A is 4 from the goal. */
#define OVERESTIMATED                                                                              \
    "S-A:1 S-B:2 A-G:4 B-G:7 h(S)=5 h(A)=9 h(B)=6 at(S)=0,1 at(A)=1,0 at(B)=1,2 at(G)=2,1"

static const Point windows[] = {{300, 180}, {330, 470}, {460, 300},
                                {505, 435}, {760, 635}, {1400, 800}};

static Position *graph_from(const char *text)
{
    return position_of(&graph_puzzle, text, NULL, NULL);
}

/* The nodes lie at random in separate cells of a grid, and each is joined to near ones. */
static Position *random_graph(guint count)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(count);
    g_autoptr(GString) text = g_string_new(NULL);
    const char *stem = (const char *[]){"", "N", "駅", "Town"}[count % 4];
    guint columns = (guint)ceil(sqrt(count * 1.5));

    for (guint node = 0; node < count; node++) {
        guint column = node % columns, row = node / columns;
        int x = g_rand_int_range(dice, 0, 60), y = g_rand_int_range(dice, 0, 60);
        g_string_append_printf(text, "at(%s%u)=%u,%u ", stem, node, column * 100 + x,
                               row * 100 + y);
        g_string_append_printf(text, "h(%s%u)=%d ", stem, node, g_rand_int_range(dice, 0, 90));
        if (column > 0)
            g_string_append_printf(text, "%s%u-%s%u:%d ", stem, node - 1, stem, node,
                                   g_rand_int_range(dice, 1, 200));
        if (row > 0 && (column == 0 || g_rand_boolean(dice)))
            g_string_append_printf(text, "%s%u>%s%u:%d.5 ", stem, node - columns, stem, node,
                                   g_rand_int_range(dice, 1, 20));
    }
    g_string_append_printf(text, "start=%s0 goal=%s%u", stem, stem, count - 1);
    return graph_from(text->str);
}

static GPtrArray *list_examples(void)
{
    GPtrArray *graphs = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref);
    for (const Example *example = graph_puzzle.examples; example->name != NULL; example++)
        g_ptr_array_add(graphs, puzzle_load_example(&graph_puzzle, example));
    g_ptr_array_add(
        graphs,
        puzzle_load_example(&graph_puzzle, &graph_lesson.experiments[0].observations[0].example));
    g_ptr_array_add(graphs, graph_from("S-G:10 A-B:20 at(S)=0,0 at(G)=1,1 at(A)=0,1 at(B)=1,0"));
    return graphs;
}

static GPtrArray *list_graphs(void)
{
    GPtrArray *graphs = list_examples();
    g_ptr_array_add(graphs, graph_from(ROMANIA));
    for (guint count = 5; count <= 25; count++)
        g_ptr_array_add(graphs, random_graph(count));
    return graphs;
}

static Recording *recording_of(const Position *start, const char *strategy)
{
    Query asked = query_of(start, strategy, NULL);
    return record(start, &asked, NULL);
}

static GArray *text_of_scene(const Scene *scene)
{
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    g_array_ref(log);
    board_picture_draw(cr, &graph_board, scene);
    cairo_destroy(cr);
    return log;
}

static GArray *text_at_step(Scene scene, const Recording *recording, Instant cursor,
                            MarksFlags flags)
{
    g_autoptr(SearchMarks) marks = search_marks_of_recording(recording, cursor, flags);
    g_autoptr(Position) current =
        recording_position(recording, trace_step(recording->trace, cursor)->node);
    scene.from = scene.to = current;
    scene.search_marks = marks;
    return text_of_scene(&scene);
}

static guint count_starting(const GArray *log, const char *prefix)
{
    guint count = 0;
    for (guint i = 0; i < log->len; i++)
        count += g_str_has_prefix(g_array_index(log, DrawnText, i).text, prefix);
    return count;
}

static const char *const key_words[] = {
    "start node", "goal node", "order of visit", "current node", "solution",
    "expanded",   "frontier",  "pruned",         "h too high",   "h inconsistent"};

/* Whether every name, cost and h value is shown, at a time when no node has been visited. */
static gboolean shows_everything(const GArray *log, const Position *position)
{
    const GraphRules *rules = graph_rules(position);
    guint nodes = rules->graph->nodes->len;
    guint costs = position_problem(position)->cost != NULL ? rules->graph->edges->len : 0;
    guint estimates = count_starting(log, "h = ");
    guint key = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(key_words); i++)
        key += count_starting(log, key_words[i]);
    key += count_starting(log, "order of visit"); /* That entry also has a sample number. */
    key += count_starting(log, "!");
    return estimates == (rules->has_estimates ? nodes : 0) &&
           log->len - estimates - key == nodes + costs;
}

/* The gap between two rounded rectangles, which is negative if they overlap. */
static double gap_between(Rect a, double corner_a, Rect b, double corner_b)
{
    Rect core_a = rect_grown(a, -corner_a), core_b = rect_grown(b, -corner_b);
    Rect both = rect_within(core_a, core_b);
    return hypot(MAX(0, -both.width), MAX(0, -both.height)) - corner_a - corner_b;
}

/* Checks the labels' backgrounds, which the text log does not have. */
static void assert_tags_keep_apart(const Scene *scene)
{
    Geometry geometry;
    g_autoptr(Labels) labels = labels_place(scene, graph_current(scene->to), &geometry);
    g_autoptr(GArray) tags = g_array_new(FALSE, FALSE, sizeof(Rect));
    const Graph *graph = geometry.graph;
    Label label;

    for (LabelKind kind = 0; kind < LABEL_KINDS; kind++)
        for (guint i = 0; i < (kind == LABEL_COST ? graph->edges : graph->nodes)->len; i++)
            if (labels_find(labels, &geometry, kind, i, &label))
                g_array_append_val(tags, label.area);
    for (guint i = 0; i < tags->len; i++) {
        Rect tag = g_array_index(tags, Rect, i), inside = rect_within(tag, geometry.sheet);
        g_assert_cmpfloat_with_epsilon(inside.width * inside.height, tag.width * tag.height, 0.01);
        for (guint j = 0; j < i; j++)
            g_assert_false(rects_overlap(tag, g_array_index(tags, Rect, j)));
        for (guint node = 0; node < graph->nodes->len; node++)
            g_assert_cmpfloat(gap_between(tag, MIN(tag.width, tag.height) / 2,
                                          labels_node_area(labels, &geometry, (NodeId)node),
                                          geometry.radius),
                              >, -0.01);
    }
}

static void test_nothing_overlaps_in_the_window(void)
{
    g_autoptr(GPtrArray) graphs = list_graphs();
    for (guint i = 0; i < graphs->len * G_N_ELEMENTS(windows); i++) {
        const Position *start = graphs->pdata[i / G_N_ELEMENTS(windows)];
        Point size = windows[i % G_N_ELEMENTS(windows)];
        g_autoptr(Recording) recording = recording_of(start, "astar");
        g_autoptr(SearchMarks) marks = search_marks_of_recording(recording, 1, 0);
        Scene scene = scene_of_size(start, TRUE, size.x, size.y);
        g_autoptr(GArray) plain = text_of_scene(&scene);

        assert_no_overlap(plain);
        assert_tags_keep_apart(&scene);
        for (Instant cursor = 1; cursor <= trace_length(recording->trace); cursor++) {
            g_autoptr(GArray) log = text_at_step(scene, recording, cursor, 0);
            assert_no_overlap(log);
        }
        scene.search_marks = marks;
        assert_tags_keep_apart(&scene);
    }
}

static void test_small_examples_fit_any_window(void)
{
    g_autoptr(GPtrArray) graphs = list_examples();
    for (guint i = 0; i < graphs->len * G_N_ELEMENTS(windows); i++) {
        const Position *start = graphs->pdata[i / G_N_ELEMENTS(windows)];
        Point size = windows[i % G_N_ELEMENTS(windows)];
        Scene scene = scene_of_size(start, TRUE, size.x, size.y);
        g_autoptr(GArray) log = text_of_scene(&scene);
        g_autoptr(Recording) recording = recording_of(start, "greedy");
        g_autoptr(GArray) searched = text_at_step(scene, recording, 1, 0);
        if (graph_rules(start)->graph->nodes->len <= 15 &&
            !(shows_everything(log, start) && shows_everything(searched, start)))
            g_test_fail_printf("Graph %zu lacks labels at %g × %g", i / G_N_ELEMENTS(windows),
                               size.x, size.y);
    }
}

static void test_zoom_shows_what_was_left_out(void)
{
    g_autoptr(Position) start = graph_from(ROMANIA);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Scene scene = scene_of_size(start, TRUE, 300, 180),
          usual = scene_of_size(start, TRUE, 760, 635);
    g_autoptr(GArray) small = text_of_scene(&scene);
    g_autoptr(GArray) whole = text_of_scene(&usual);

    g_assert_false(shows_everything(small, start));
    g_assert_true(shows_everything(whole, start));
    for (guint row = 0; row < 8; row++) {
        for (guint column = 0; column < 8; column++) {
            scene.camera = (Camera){3, {column, row}};
            g_autoptr(GArray) log = text_of_scene(&scene);
            assert_no_overlap(log);
            for (guint i = 0; i < log->len; i++)
                g_hash_table_add(seen, g_strdup(g_array_index(log, DrawnText, i).text));
        }
    }
    for (guint i = 0; i < whole->len; i++) {
        const char *text = g_array_index(whole, DrawnText, i).text;
        if (!g_str_has_suffix(text, " node") && !g_hash_table_contains(seen, text))
            g_test_fail_printf("No zoom shows “%s”", text);
    }
}

static gboolean has_text_at(const GArray *log, const DrawnText *wanted)
{
    for (guint i = 0; i < log->len; i++) {
        const DrawnText *drawn = &g_array_index(log, DrawnText, i);
        if (g_str_equal(drawn->text, wanted->text) && drawn->ink.x == wanted->ink.x &&
            drawn->ink.y == wanted->ink.y)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_later_visit(const GArray *log, const char *badge)
{
    g_autofree char *first = g_strndup(badge, 1 + strspn(badge + 1, "0123456789"));
    g_autofree char *twice = g_strconcat(first, ", ", NULL);
    g_autofree char *often = g_strconcat(first, "…", NULL);
    return count_starting(log, twice) + count_starting(log, often) == 1;
}

/* Only g and f ever go away, and a badge grows with a further visit. All other text stays where it
 * first appeared. */
static void assert_steps_read_well(Scene scene, const Recording *recording, MarksFlags flags)
{
    g_autoptr(GArray) before = NULL;
    for (Instant cursor = 1; cursor <= trace_length(recording->trace); cursor++) {
        GArray *log = text_at_step(scene, recording, cursor, flags);
        assert_no_overlap(log);
        g_assert_cmpfloat(text_log_smallest(log), >=, LEAST_TEXT_SIZE);
        for (guint i = 0; before != NULL && i < before->len; i++) {
            const DrawnText *drawn = &g_array_index(before, DrawnText, i);
            g_assert_false(drawn->is_cut);
            g_assert_true(g_str_has_prefix(drawn->text, "g = ") ||
                          (drawn->text[0] == '#' && has_later_visit(log, drawn->text)) ||
                          g_str_has_prefix(drawn->text, "f = ") || has_text_at(log, drawn));
        }
        g_clear_pointer(&before, g_array_unref);
        before = log;
    }
}

static void test_slides(void)
{
    g_autoptr(GPtrArray) graphs = list_graphs();
    for (guint i = 0; i < graphs->len; i++) {
        const Position *start = graphs->pdata[i];
        Scene scene = board_picture_scene(&graph_board, start, (Point){ROOM_WIDTH, ROOM_HEIGHT}, 0);
        Scene half = board_picture_scene(&graph_board, start, (Point){599, ROOM_HEIGHT}, 0);
        g_autoptr(Recording) recording = recording_of(start, "astar");
        g_autoptr(GArray) log = text_of_scene(&scene);

        g_test_message("Graph %u", i);
        g_assert_cmpfloat(scene.width, <=, ROOM_WIDTH);
        g_assert_true(shows_everything(log, start));
        assert_tags_keep_apart(&scene);
        assert_steps_read_well(scene, recording, 0);
        if (graph_rules(start)->graph->nodes->len <= 12)
            assert_steps_read_well(half, recording, MARKS_BESIDE_VIEW);
    }
}

static void test_romania_as_a_deck(void)
{
    static const char *const strategies[] = {"bfs", "dfs", "ucs", "greedy", "astar"};
    for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++) {
        g_autoptr(ExportSource) source = source_of("graph", ROMANIA, NULL, strategies[i]);
        g_autoptr(Recording) recording = recording_of(source->start, strategies[i]);
        source->step = 1;
        source->last_step = NEVER;
        g_autoptr(Export) deck = export_of(source, &export_board);
        g_autoptr(GArray) log = text_of_page(deck, 0);

        assert_reads_well(deck);
        g_assert_cmpuint(count_starting(log, "frontier"), ==, 1);
        assert_steps_read_well(
            board_picture_scene(&graph_board, source->start, (Point){599, ROOM_HEIGHT}, 0),
            recording, MARKS_BESIDE_VIEW);
    }
}

/* The text just before the third node is expanded. */
static GArray *text_after_two_expansions(const char *graph, const char *strategy, MarksFlags flags)
{
    g_autoptr(Position) start = graph_from(graph);
    g_autoptr(Recording) recording = recording_of(start, strategy);
    Instant cursor = 0;
    for (guint visits = 0; visits < 3;)
        visits += step_is_visit(trace_step(recording->trace, ++cursor)->kind);
    return text_at_step(scene_of_size(start, FALSE, 1400, 800), recording, cursor - 1, flags);
}

static guint count_holding(const GArray *log, const char *part)
{
    guint count = 0;
    for (guint i = 0; i < log->len; i++)
        count += strstr(g_array_index(log, DrawnText, i).text, part) != NULL;
    return count;
}

/* The values are those of the figure in Russell and Norvig, after Sibiu is expanded. */
static void test_frontier_figures(void)
{
    static const char *const figures[] = {"g = 118", "f = 447", "g = 75",  "f = 449", "g = 239",
                                          "f = 415", "g = 291", "f = 671", "g = 220", "f = 413"};
    g_autoptr(GArray) astar = text_after_two_expansions(ROMANIA, "astar", 0);
    g_autoptr(GArray) ucs = text_after_two_expansions(ROMANIA, "ucs", 0);
    g_autoptr(GArray) greedy = text_after_two_expansions(ROMANIA, "greedy", 0);
    g_autoptr(GArray) practice = text_after_two_expansions(ROMANIA, "astar", MARKS_IN_PRACTICE);

    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
        g_assert_cmpuint(count_holding(astar, figures[i]), ==, 1);
    g_assert_cmpuint(count_holding(astar, "f = "), ==, 5);
    g_assert_cmpuint(count_holding(astar, "h = "), ==, 20);
    g_assert_cmpuint(count_holding(ucs, "g = "), ==, 3);
    g_assert_cmpuint(count_holding(ucs, " = "), ==, 3);
    g_assert_cmpuint(count_holding(greedy, "h = "), ==, 20);
    g_assert_cmpuint(count_holding(greedy, " = "), ==, 20);
    g_assert_cmpuint(count_holding(practice, "g = "), ==, 5);
    g_assert_cmpuint(count_holding(practice, "h = "), ==, 20);
    g_assert_cmpuint(count_holding(practice, "f = "), ==, 0);
}

static guint count_coloured_pixels(const Scene *scene)
{
    int width = (int)scene->width, height = (int)scene->height;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    guint count = 0;

    /* Subpixel antialiasing would colour the edges of the letters. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    board_picture_draw(cr, &graph_board, scene);
    cairo_destroy(cr);
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < width * height; i++) {
        int red = (int)(pixels[i] >> 16 & 0xff), green = (int)(pixels[i] >> 8 & 0xff);
        count += abs(red - green) > 24;
    }
    cairo_surface_destroy(surface);
    return count;
}

static void test_exercises_give_nothing_away(void)
{
    g_autoptr(Position) start = graph_from(OVERESTIMATED);
    g_autoptr(Recording) recording = recording_of(start, "astar");
    Scene scene = scene_at_rest(start, TRUE);
    g_autoptr(GArray) plain = text_of_scene(&scene);
    g_autoptr(GArray) watched = text_at_step(scene, recording, 4, 0);
    g_autoptr(GArray) practised = text_at_step(scene, recording, 4, MARKS_IN_PRACTICE);

    g_assert_cmpuint(count_holding(plain, "h = 9 !"), ==, 1);
    g_assert_cmpuint(count_holding(watched, "h = 9 !"), ==, 1);
    g_assert_cmpuint(count_holding(practised, "!"), ==, 0);
    g_assert_cmpuint(count_coloured_pixels(&scene), >, 0);

    Scene playing = scene_at_rest(start, FALSE);
    g_autoptr(GArray) played = text_of_scene(&playing);
    g_assert_cmpuint(count_holding(played, "h = 9"), ==, 1);
    g_assert_cmpuint(count_holding(played, "!"), ==, 0);

    scene.is_neutral = TRUE;
    g_autoptr(GArray) neutral = text_at_step(scene, recording, 1, 0);
    g_assert_cmpuint(count_holding(neutral, "!"), ==, 0);
    g_assert_true(shows_everything(neutral, start));
    g_assert_cmpuint(count_coloured_pixels(&scene), ==, 0);
}

static void test_only_set_up_exports_faults(void)
{
    g_autoptr(ExportSource) source = source_of("graph", OVERESTIMATED, NULL, "astar");
    g_autoptr(Export) plain = export_of(source, &export_board);
    g_autofree char *words = words_of_page(plain, 0);
    Scene scene = board_picture_scene(&graph_board, source->start, (Point){560, 560}, 1);

    assert_contains(words, "|h = 9|");
    g_assert_null(strchr(words, '!'));
    g_assert_null(strstr(words, "inconsistent"));

    scene.read_only = FALSE;
    g_autoptr(GArray) set_up = text_of_scene(&scene);
    g_assert_cmpuint(count_holding(set_up, "h = 9 !"), ==, 1);
    g_assert_cmpuint(count_holding(set_up, "h too high"), ==, 1);
    g_assert_cmpuint(count_holding(set_up, "h inconsistent"), ==, 1);
    g_assert_cmpfloat(text_log_smallest(set_up), >=, LEAST_TEXT_SIZE);
}

static void test_long_names_wrap(void)
{
    static const char *const names[] = {
        "Computer Science Building", "情報理工学部第二研究棟北側エントランスホール",
        "Llanfairpwllgwyngyllgogerych", "The Department of Electrical and Computer Engineering"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text =
            g_strdup_printf("S-A:1 A-\"%s\":2 \"%s\"-B:1 B-G:2", names[i], names[i]);
        g_autoptr(ExportSource) source = source_of("graph", text, NULL, "ucs");
        g_autoptr(Recording) recording = recording_of(source->start, "ucs");
        g_autoptr(Position) named = position_with_state(
            source->start, &(NodeId){graph_find(graph_rules(source->start)->graph, names[i])});
        Thumbnail shape = graph_board.thumbnail(named);
        g_autoptr(GString) drawn = g_string_new(NULL), whole = g_string_new(names[i]);
        GArray *log = NULL;
        cairo_t *cr = text_log_context_new(&log);

        graph_board.draw_thumbnail(cr, named, (Rect){0, 0, shape.width, shape.height},
                                   &light_palette, NULL);
        g_assert_cmpuint(log->len, >, 1);
        g_assert_cmpfloat(text_log_smallest(log), >=, LEAST_TEXT_SIZE);
        assert_no_overlap(log);
        for (guint line = 0; line < log->len; line++) {
            const DrawnText *piece = &g_array_index(log, DrawnText, line);
            g_assert_true(!piece->is_cut && piece->ink.y >= 0 &&
                          piece->ink.y + piece->ink.height <= shape.height);
            g_string_append(drawn, piece->text);
        }
        cairo_destroy(cr);
        g_string_replace(drawn, " ", "", 0);
        g_string_replace(whole, " ", "", 0);
        g_assert_cmpstr(drawn->str, ==, whole->str);
        assert_steps_read_well(
            board_picture_scene(&graph_board, source->start, (Point){599, ROOM_HEIGHT}, 0),
            recording, MARKS_BESIDE_VIEW);
    }
}

/* It samples the curve, so it does not share the placement's arithmetic. */
static double distance_to_edge(const Geometry *geometry, guint edge, Point point)
{
    Curve curve = edge_curve(geometry, edge);
    double least = INFINITY;
    for (guint i = 0; i <= 400; i++) {
        Point at = curve_point(&curve, i / 400.0);
        least = fmin(least, hypot(at.x - point.x, at.y - point.y));
    }
    return least;
}

static double distance_to_owner(const Geometry *geometry, LabelKind kind, guint owner, Rect label)
{
    if (kind == LABEL_COST)
        return distance_to_edge(geometry, owner, rect_centre(label));
    Rect node = node_area(geometry, (NodeId)owner);
    double corner = (kind == LABEL_NUMBER ? label.height : label_height(geometry)) / 2;
    return gap_between(label, corner, node, node.height / 2);
}

static void assert_leader_shows(const Labels *labels, const Geometry *geometry, Segment leader)
{
    const Graph *graph = geometry->graph;
    Point middle = {(leader.from.x + leader.to.x) / 2, (leader.from.y + leader.to.y) / 2};
    Label other;

    g_assert_cmpfloat(hypot(leader.to.x - leader.from.x, leader.to.y - leader.from.y), >, 10);
    for (guint node = 0; node < graph->nodes->len; node++) {
        Rect area = node_area(geometry, (NodeId)node);
        g_assert_cmpfloat(gap_between(rect_centred(middle, 0, 0), 0, area, area.height / 2), >, 0);
    }
    for (LabelKind kind = 0; kind < LABEL_KINDS; kind++)
        for (guint i = 0; i < (kind == LABEL_COST ? graph->edges : graph->nodes)->len; i++)
            if (labels_find(labels, geometry, kind, i, &other) &&
                other.leader.from.x != leader.from.x)
                g_assert_false(rect_contains(other.area, middle));
}

static void assert_owners_are_clear(const Scene *scene)
{
    Geometry geometry;
    g_autoptr(Labels) labels = labels_place(scene, graph_current(scene->to), &geometry);
    Label label;

    for (LabelKind kind = 0; kind < LABEL_KINDS; kind++) {
        guint count = (kind == LABEL_COST ? geometry.graph->edges : geometry.graph->nodes)->len;
        for (guint owner = 0; owner < count; owner++) {
            if (!labels_find(labels, &geometry, kind, owner, &label))
                continue;
            double own = distance_to_owner(&geometry, kind, owner, label.area);
            if (label.is_far)
                assert_leader_shows(labels, &geometry, label.leader);
            for (guint other = 0; !label.is_far && other < count; other++)
                g_assert_true(other == owner ||
                              own < distance_to_owner(&geometry, kind, other, label.area));
        }
    }
}

static void test_a_label_is_nearest_to_its_owner(void)
{
    g_autoptr(GPtrArray) graphs = list_graphs();
    for (guint i = 0; i < 2 * graphs->len; i++) {
        const Position *start = graphs->pdata[i / 2];
        gboolean is_beside = i % 2;
        g_autoptr(Recording) recording = recording_of(start, "astar");
        g_autoptr(SearchMarks) marks =
            search_marks_of_recording(recording, 1, is_beside ? MARKS_BESIDE_VIEW : 0);
        Scene scene = board_picture_scene(&graph_board, start,
                                          (Point){is_beside ? 599 : ROOM_WIDTH, ROOM_HEIGHT}, 0);

        assert_owners_are_clear(&scene);
        scene.search_marks = marks;
        assert_owners_are_clear(&scene);
    }
}

static GArray *text_at_the_end(const char *graph, const char *strategy)
{
    g_autoptr(Position) start = graph_from(graph);
    g_autoptr(Recording) recording = recording_of(start, strategy);
    return text_at_step(scene_of_size(start, FALSE, 1400, 800), recording,
                        trace_length(recording->trace), 0);
}

static void test_later_visits_are_numbered(void)
{
    g_autoptr(GArray) twice = text_at_the_end(INCONSISTENT_GRAPH, "astar");
    /* The visits are S, B, C, B, A, B and G. */
    g_autoptr(GArray) thrice =
        text_at_the_end("S>A:1 S>B:5 S>C:2 A>B:1 C>B:1 B>G:9 h(C)=5 h(A)=8", "astar");
    g_assert_cmpuint(count_holding(twice, "#2, #4"), ==, 1);
    g_assert_cmpuint(count_holding(thrice, "#2…#6"), ==, 1);
}

static void test_watch_keeps_names_legible(void)
{
    /* The board's width and height, and the least size of a name. */
    static const double rows[][3] = {{382, 424, 12}, {456, 190, 9}, {600, 600, 14}};
    g_autoptr(Position) start = graph_from(ROMANIA);
    g_autoptr(Recording) recording = recording_of(start, "astar");
    g_autoptr(SearchMarks) marks = search_marks_of_recording(recording, 1, 0);
    const Graph *graph = graph_rules(start)->graph;

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        Scene scene = scene_of_size(start, FALSE, rows[i][0], rows[i][1]);
        guint named = 0;
        scene.read_only = TRUE;
        scene.search_marks = marks;
        g_autoptr(GArray) log = text_of_scene(&scene);

        assert_no_overlap(log);
        for (guint j = 0; j < log->len; j++) {
            const DrawnText *drawn = &g_array_index(log, DrawnText, j);
            NodeId node = graph_find(graph, drawn->text);
            if (node == NO_NODE)
                continue;
            named++;
            g_assert_cmpfloat(drawn->size, >=, rows[i][2]);
            g_assert_cmpint(graph_board.item_at(&scene, rect_centre(drawn->ink)), ==, node);
        }
        g_assert_cmpuint(named, ==, graph->nodes->len);
    }
}

static void test_a_large_graph(void)
{
    g_autoptr(Position) start = random_graph(600);
    g_autoptr(Recording) recording = recording_of(start, "astar");
    Scene scene = scene_of_size(start, TRUE, 760, 635);

    for (guint zoom = 1; zoom <= 4; zoom++) {
        scene.camera = (Camera){zoom, {0.3, 0.3}};
        g_autoptr(GArray) log = text_at_step(scene, recording, trace_length(recording->trace), 0);
        assert_no_overlap(log);
        g_assert_cmpuint(count_holding(log, "h = "), >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/graph-labels/small-examples-fit-any-window",
                    test_small_examples_fit_any_window);
    g_test_add_func("/graph-labels/zoom-shows-what-was-left-out",
                    test_zoom_shows_what_was_left_out);
    g_test_add_func("/graph-labels/only-set-up-exports-faults", test_only_set_up_exports_faults);
    g_test_add_func("/graph-labels/later-visits-are-numbered", test_later_visits_are_numbered);
    g_test_add_func("/graph-labels/watch-keeps-names-legible", test_watch_keeps_names_legible);
    g_test_add_func("/graph-labels/long-names-wrap", test_long_names_wrap);
    g_test_add_func("/graph-labels/a-label-is-nearest-to-its-owner",
                    test_a_label_is_nearest_to_its_owner);
    g_test_add_func("/graph-labels/frontier-figures", test_frontier_figures);
    g_test_add_func("/graph-labels/exercises-give-nothing-away", test_exercises_give_nothing_away);
    g_test_add_func("/graph-labels/a-large-graph", test_a_large_graph);
    g_test_add_func("/graph-labels/romania-as-a-deck", test_romania_as_a_deck);
    g_test_add_func("/graph-labels/slides", test_slides);
    g_test_add_func("/graph-labels/nothing-overlaps-in-the-window",
                    test_nothing_overlaps_in_the_window);
    return g_test_run();
}
