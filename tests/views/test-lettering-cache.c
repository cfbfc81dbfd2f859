/* Text must look the same whatever was drawn on its context before. */
#include "paint/lettering-cache.h"
#include "paint/shapes.h"

enum { SIDE = 80 };

typedef struct {
    const char *text;
    double size;
    PangoWeight weight;
    double scale;
} Sample;

static const Sample samples[] = {
    {"17", 13, PANGO_WEIGHT_BOLD, 1},   {"71", 13, PANGO_WEIGHT_BOLD, 1},
    {"17", 14, PANGO_WEIGHT_BOLD, 1},   {"17", 13, PANGO_WEIGHT_NORMAL, 1},
    {"17", 13, PANGO_WEIGHT_BOLD, 1.7},
};

static cairo_t *context_new(void)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    return cr;
}

static PangoLayout *lettering_of(cairo_t *cr, const Sample *sample)
{
    cairo_identity_matrix(cr);
    cairo_scale(cr, sample->scale, sample->scale);
    PangoLayout *lettering = lettering_new(cr, NULL, sample->size, sample->weight);
    pango_layout_set_text(lettering, sample->text, -1);
    return lettering;
}

static GBytes *pixels_of(cairo_t *cr, const Sample *sample)
{
    cairo_surface_t *image = cairo_get_target(cr);
    g_autoptr(PangoLayout) lettering = lettering_of(cr, sample);
    set_colour(cr, light_palette.paper);
    cairo_paint(cr);
    draw_squeezed(cr, lettering, sample->text, (Point){20, 20}, 15, light_palette.text);
    cairo_surface_flush(image);
    return g_bytes_new(cairo_image_surface_get_data(image),
                       (gsize)cairo_image_surface_get_stride(image) * SIDE);
}

static void test_draws_as_on_a_new_context(void)
{
    cairo_t *used = context_new();
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(samples); i++) {
        const Sample *sample = &samples[i % G_N_ELEMENTS(samples)];
        cairo_t *fresh = context_new();
        g_autoptr(GBytes) expected = pixels_of(fresh, sample);
        g_autoptr(GBytes) drawn = pixels_of(used, sample);
        g_assert_true(g_bytes_equal(drawn, expected));
        cairo_destroy(fresh);
    }
    cairo_destroy(used);
}

static void test_shapes_each_text_once(void)
{
    cairo_t *first = context_new(), *second = context_new();
    lettering_cache_share(second, first);
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++)
        for (gsize j = 0; j < G_N_ELEMENTS(samples); j++) {
            g_autoptr(PangoLayout) a = lettering_of(first, &samples[i]);
            g_autoptr(PangoLayout) b = lettering_of(second, &samples[j]);
            g_assert_cmpint(lettering_cache_find(first, a) == lettering_cache_find(second, b), ==,
                            i == j);
        }
    cairo_destroy(first);
    cairo_destroy(second);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lettering-cache/draws-as-on-a-new-context", test_draws_as_on_a_new_context);
    g_test_add_func("/lettering-cache/shapes-each-text-once", test_shapes_each_text_once);
    return g_test_run();
}
