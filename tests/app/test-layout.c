/* In each language, the window keeps its size and shows all its words, whatever is in it. */
#include "app/widgets/live-label.h"
#include "config.h"
#include "support/window-driver.h"

#include <glib/gi18n.h>
#include <locale.h>

#define LIVE_LABEL_LINES 3

typedef struct {
    int width, height;
    int least_board_height;
} Size;

static const Size sizes[] = {{1280, 800, 420}, {1024, 600, 420}, {480, 640, 170}};

/* A test goes on after a fault, so that one run lists them all. */
typedef struct {
    WindowDriver driver;
    const Size *size;
    const char *state; /* What the window is showing. */
} Tour;

G_GNUC_PRINTF(2, 3) static void report(const Tour *tour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_test_message("Fault in %s at %dx%d, %s: %s", edg_tab_puzzle(tour->driver.tab)->id,
                   tour->size->width, tour->size->height, tour->state, fault);
    g_test_fail();
}

static int count_lines(GtkWidget *label)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(label, driver_text(label));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, gtk_widget_get_width(label) * PANGO_SCALE);
    return pango_layout_get_line_count(layout);
}

static gboolean is_ellipsized(GtkWidget *widget)
{
    if (EDG_IS_LIVE_LABEL(widget))
        return count_lines(widget) > LIVE_LABEL_LINES;
    return GTK_IS_LABEL(widget) &&
           pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget)));
}

static gboolean is_in_window(GtkWidget *widget)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
    graphene_rect_t bounds, room = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(window),
                                                      (float)gtk_widget_get_height(window));
    return gtk_widget_compute_bounds(widget, window, &bounds) &&
           graphene_rect_contains_rect(&room, &bounds);
}

static void check_widget(const Tour *tour, GtkWidget *widget, gboolean scrolls)
{
    const char *text = driver_text(widget);
    gboolean must_be_seen = text != NULL || GTK_IS_BUTTON(widget) || EDG_IS_BOARD_VIEW(widget) ||
                            GTK_IS_SCROLLED_WINDOW(widget);
    if (!gtk_widget_get_mapped(widget) || GTK_IS_POPOVER(widget))
        return;
    if (is_ellipsized(widget))
        report(tour, "“%s” is ellipsized", text);
    if (must_be_seen && !scrolls && !is_in_window(widget)) {
        report(tour, "“%s” is outside the window",
               text != NULL ? text : G_OBJECT_TYPE_NAME(widget));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        check_widget(tour, child, scrolls || GTK_IS_SCROLLED_WINDOW(widget));
}

/* A label that wraps anew is measured again in the frame after. */
static void show_state(Tour *tour, const char *state)
{
    tour->state = state;
    driver_await_frame(&tour->driver);
    driver_await_frame(&tour->driver);
}

static void check_window(Tour *tour, const char *state)
{
    GtkWidget *window = GTK_WIDGET(tour->driver.window);
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    show_state(tour, state);
    check_widget(tour, window, FALSE);
    int width = gdk_surface_get_width(surface), height = gdk_surface_get_height(surface);
    if (width != tour->size->width || height != tour->size->height) {
        report(tour, "the window is %dx%d", width, height);
        gtk_window_set_default_size(GTK_WINDOW(window), tour->size->width, tour->size->height);
    }
}

static void check_window_and_board(Tour *tour, const char *state)
{
    check_window(tour, state);
    int height = gtk_widget_get_height(driver_find(&tour->driver, "board"));
    if (height < tour->size->least_board_height)
        report(tour, "the board is %d px high", height);
}

static void check_views(Tour *tour)
{
    GtkStack *views = GTK_STACK(driver_find(&tour->driver, "views"));
    GtkWidget *first = gtk_stack_get_visible_child(views);
    for (GtkWidget *view = gtk_widget_get_first_child(GTK_WIDGET(views)); view != NULL;
         view = gtk_widget_get_next_sibling(view)) {
        GtkStackPage *page = gtk_stack_get_page(views, view);
        if (!gtk_stack_page_get_visible(page))
            continue;
        gtk_stack_set_visible_child(views, view);
        check_window(tour, gtk_stack_page_get_title(page));
    }
    gtk_stack_set_visible_child(views, first);
}

static void check_inspector(Tour *tour)
{
    EdgTab *tab = tour->driver.tab;
    EdgRun *run = edg_tab_run(tab);
    edg_tab_set_inspecting(tab, TRUE);
    WAIT_UNTIL(edg_run_recording(run) != NULL || edg_run_stepless_solver(run) != NULL);
    if (edg_run_stepless_solver(run) != NULL) {
        check_window(tour, "a solver without steps");
        edg_tab_run_textbook(tab);
        WAIT_UNTIL(edg_run_recording(run) != NULL);
        edg_tab_stop(tab);
    }
    WAIT_UNTIL(!edg_run_is_searching(run) && !edg_run_is_recording(run));
    edg_run_seek(run, 3);
    check_window_and_board(tour, "How It Searches");
    check_views(tour);
    edg_run_set_practising(run, TRUE);
    check_window(tour, "Practice");
}

static void check_side_by_side(Tour *tour)
{
    EdgTab *tab = tour->driver.tab;
    EdgRun *run = edg_tab_run(tab);
    run_set_add_second(edg_tab_runs(tab), edg_run_query(run), edg_run_answer(run));
    WAIT_UNTIL(!edg_run_is_recording(run_set_second(edg_tab_runs(tab))));
    edg_run_seek(run_set_leader(edg_tab_runs(tab)), 3);
    check_window(tour, "two searches");
    edg_tab_set_inspecting(tab, FALSE);
    check_window(tour, "two solutions");
}

static void check_modes(Tour *tour)
{
    EdgTab *tab = tour->driver.tab;
    GtkWidget *window = GTK_WIDGET(tour->driver.window);
    check_window_and_board(tour, "Set Up");
    gtk_widget_activate_action(window, "page.learn", NULL);
    check_window_and_board(tour, "Learn");
    edg_tab_set_mode(tab, MODE_PLAY);
    check_window_and_board(tour, "Play");

    edg_tab_set_inspecting(tab, FALSE);
    edg_tab_set_mode(tab, MODE_WATCH);
    WAIT_UNTIL(edg_run_answer(edg_tab_run(tab)) != NULL);
    edg_run_seek(edg_tab_run(tab), 1);
    check_window_and_board(tour, "Watch");
    check_inspector(tour);
    check_side_by_side(tour);
}

/* An example may take minutes, so its search gets a node limit. What a search says when it is
 * stopped at that point has to fit as well. */
static void check_results(Tour *tour, const char *state)
{
    EdgRun *run = driver_run(&tour->driver);
    Query query = *edg_setup_query(edg_tab_setup(tour->driver.tab));
    if (query.options.limits.nodes == 0)
        query.options.limits.nodes = 200000;
    edg_run_solve(run, &query);
    edg_tab_set_mode(tour->driver.tab, MODE_WATCH);
    WAIT_UNTIL(edg_run_answer(run) != NULL);
    edg_run_pause(run);
    check_window(tour, state);

    SearchResult result = edg_run_answer(run)->result;
    if (result.limit != LIMIT_NODES)
        return;
    result.status = SEARCH_CANCELLED;
    result.limit = LIMIT_NONE;
    g_autoptr(Answer) stopped = answer_from_result(edg_run_start(run), &query, &result);
    edg_run_load(run, &query, stopped);
    check_window(tour, state);
}

/* An informed strategy has the widest row of controls. */
static void check_informed_search(Tour *tour)
{
    EdgSetup *setup = edg_tab_setup(tour->driver.tab);
    const Position *start = edg_setup_start(setup);
    Query query = query_of(start, "auto", "find=all depth=9");
    const Strategy *informed = position_find_strategy(start, "idastar");
    query.strategy = informed != NULL ? informed : generic_strategies(position_problem(start))[0];
    edg_tab_set_mode(tour->driver.tab, MODE_SETUP);
    edg_setup_set_query(setup, &query);
    check_window(tour, query.strategy->id);
}

static void check_examples(Tour *tour)
{
    EdgTab *tab = tour->driver.tab;
    edg_tab_set_inspecting(tab, FALSE);
    for (const Example *example = edg_tab_puzzle(tab)->examples; example->name != NULL; example++) {
        edg_setup_load_example(edg_tab_setup(tab), example);
        check_window(tour, example->name);
        check_results(tour, example->name);
    }
    check_informed_search(tour);
}

static void check_first_status(Tour *tour)
{
    static const char *const lines[] = {"headline", "detail"};
    for (Mode mode = MODE_SETUP; mode < MODE_WATCH; mode++) {
        edg_tab_set_mode(tour->driver.tab, mode);
        show_state(tour, mode == MODE_SETUP ? "Set Up" : "Play");
        for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
            GtkWidget *line = driver_find(&tour->driver, lines[i]);
            if (count_lines(line) > 1)
                report(tour, "“%s” takes %d lines", driver_text(line), count_lines(line));
        }
    }
}

typedef struct {
    const char *name, *locale;
    const char *solve; /* This shows that the catalogue is in use. */
} Language;

typedef struct {
    const Language *language;
    const Size *size;
    void (*check_tab)(Tour *tour);
} Case;

static void test_every_tab(const void *data)
{
    const Case *test_case = data;
    g_assert_nonnull(setlocale(LC_ALL, test_case->language->locale));
    Tour tour = {driver_open(), test_case->size, NULL};
    driver_find(&tour.driver, test_case->language->solve);
    driver_resize(&tour.driver, tour.size->width, tour.size->height);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        tour.driver.tab = edg_page_tab(edg_window_show_tab(tour.driver.window, entry->puzzle));
        WAIT_UNTIL(!edg_setup_is_arranging(edg_tab_setup(tour.driver.tab)));
        test_case->check_tab(&tour);
    }
    driver_close(&tour.driver);
}

static void add_case(const char *name, Case test_case)
{
    g_autofree char *path = g_strdup_printf("/layout/%s/%s/%dx%d", name, test_case.language->name,
                                            test_case.size->width, test_case.size->height);
    g_test_add_data_func_full(path, g_memdup2(&test_case, sizeof test_case), test_every_tab,
                              g_free);
}

static int height_at(GtkWidget *widget, int width)
{
    int height = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
    return height;
}

static int uncached_height_at(GtkWidget *widget, int width)
{
    int minimum = 0, natural = 0, baseline = -1;
    GTK_WIDGET_GET_CLASS(widget)->measure(widget, GTK_ORIENTATION_VERTICAL, width, &minimum,
                                          &natural, &baseline, &baseline);
    return minimum;
}

/* The later texts fit the room of the first, but wrap at other widths. */
static void test_live_label_agrees_with_its_cached_sizes(void)
{
    static const char *const texts[] = {"A sentence that is long enough to take all of three lines",
                                        "Short", "Two\nlines"};
    static const int widths[] = {-1, 120, 250, 2000};
    g_autoptr(GtkWidget) label = g_object_ref_sink(g_object_new(EDG_TYPE_LIVE_LABEL, NULL));

    for (gsize text = 0; text < G_N_ELEMENTS(texts); text++) {
        edg_live_label_set_text(EDG_LIVE_LABEL(label), texts[text]);
        for (gsize i = 0; i < G_N_ELEMENTS(widths); i++)
            g_assert_cmpint(height_at(label, widths[i]), ==, uncached_height_at(label, widths[i]));
        gtk_widget_allocate(label, 120, height_at(label, 120), -1, NULL);
    }
    g_assert_cmpint(height_at(label, 120), >, height_at(label, 2000));
}

int main(int argc, char **argv)
{
    static const Language languages[] = {{"english", "C.UTF-8", "Solve"},
                                         {"japanese", "ja_JP.UTF-8", "解く"}};
    const Size *smallest = &sizes[G_N_ELEMENTS(sizes) - 1];

    g_test_init(&argc, &argv, NULL);
    gtk_init();
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    driver_start_application();
    g_test_add_func("/layout/live-label-agrees-with-its-cached-sizes",
                    test_live_label_agrees_with_its_cached_sizes);
    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
        for (const Size *size = sizes; size <= smallest; size++) {
            add_case("modes", (Case){&languages[i], size, check_modes});
            add_case("first-status", (Case){&languages[i], size, check_first_status});
        }
        add_case("examples", (Case){&languages[i], smallest, check_examples});
    }
    return g_test_run();
}
