/* The labels of the chart of training, with as many pieces as a trainer may have. */
#include "paint/text-log.h"
#include "views/training-chart.h"

static const char *const names[MOST_TRAINED_VALUES] = {"a", "b", "c", "d", "e", "f",
                                                       "g", "h", "i", "j", "k", "promoted silver"};

static const char *value_name(guint index)
{
    return names[index];
}

static double usual_value(guint index)
{
    return 100.0 * index;
}

static const Trainer trainer = {MOST_TRAINED_VALUES, value_name, .usual_value = usual_value};

static double middle_of(const GArray *log, const char *text)
{
    for (guint i = 0; i < log->len; i++)
        if (g_str_equal(g_array_index(log, DrawnText, i).text, text))
            return rect_centre(g_array_index(log, DrawnText, i).ink).y;
    g_error("\"%s\" is not drawn", text);
}

static void assert_legible(const GArray *log, Rect bounds)
{
    for (guint i = 0; i < log->len; i++) {
        const DrawnText *text = &g_array_index(log, DrawnText, i);
        g_assert_false(text->is_cut);
        g_assert_true(rect_contains(bounds, (Point){text->ink.x, text->ink.y}));
        g_assert_true(rect_contains(
            bounds, (Point){text->ink.x + text->ink.width, text->ink.y + text->ink.height}));
        for (guint j = 0; j < i; j++)
            if (rects_overlap(text->ink, g_array_index(log, DrawnText, j).ink))
                g_error("\"%s\" overlaps \"%s\"", text->text,
                        g_array_index(log, DrawnText, j).text);
    }
}

static void check_chart(const GArray *history, double width, double height)
{
    ViewContext context = {width, height, .scale = 1, .palette = &light_palette};
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);

    training_chart_draw(cr, &context, &trainer, history);
    assert_legible(log, (Rect){0, 0, width, height});
    for (guint i = 0; i < MOST_TRAINED_VALUES; i++)
        for (guint j = 0; j < MOST_TRAINED_VALUES; j++) {
            const TrainingProgress *latest =
                history->len > 0 ? &g_array_index(history, TrainingProgress, history->len - 1)
                                 : NULL;
            if (latest != NULL ? latest->values[i] > latest->values[j] : i > j)
                g_assert_cmpfloat(middle_of(log, names[i]), <, middle_of(log, names[j]));
        }
    cairo_destroy(cr);
}

/* The values are all equal, then crowded at the bottom or the top, and then far apart. */
static void test_labels_are_apart_and_in_order(void)
{
    static const double ranges[][2] = {{0, 0},       {-5, 20},   {1090, 1100},
                                       {-300, 1500}, {400, 500}, {0, 9000}};
    g_autoptr(GArray) history = g_array_new(FALSE, FALSE, sizeof(TrainingProgress));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    check_chart(history, TRAINING_CHART_LEAST_WIDTH, TRAINING_CHART_LEAST_HEIGHT);
    for (guint done = 0; done < G_N_ELEMENTS(ranges); done++) {
        TrainingProgress progress = {done, .rounds = 40};
        for (guint i = 0; i < MOST_TRAINED_VALUES; i++)
            progress.values[i] = g_rand_double_range(random, ranges[done][0], ranges[done][1]);
        g_array_append_val(history, progress);
        check_chart(history, TRAINING_CHART_LEAST_WIDTH, TRAINING_CHART_LEAST_HEIGHT);
        check_chart(history, 690, 340);
        check_chart(history, 1800, 800);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/training-chart/labels-are-apart-and-in-order",
                    test_labels_are_apart_and_in_order);
    return g_test_run();
}
