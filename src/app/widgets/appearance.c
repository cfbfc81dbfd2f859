#include "app/widgets/appearance.h"

#include "app/preferences.h"
#include "app/widgets/binding.h"

#include <math.h>

#define USUAL_FONT_PIXELS (11 * 96 / 72.0) /* GNOME's 11 points. */
#define SCALE_STEPS 20

const Palette *current_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    if (adw_style_manager_get_high_contrast(style))
        return adw_style_manager_get_dark(style) ? &strong_dark_palette : &strong_light_palette;
    return adw_style_manager_get_dark(style) ? &dark_palette : &light_palette;
}

void follow_palette(GCallback refresh, void *widget)
{
    FOLLOW(adw_style_manager_get_default(), "notify::dark", refresh, widget);
    FOLLOW(adw_style_manager_get_default(), "notify::high-contrast", refresh, widget);
    FOLLOW(preferences(), "changed::pieces", refresh, widget);
}

static void load_contrast_style(AdwStyleManager *style, G_GNUC_UNUSED GParamSpec *spec,
                                GtkCssProvider *css)
{
    if (adw_style_manager_get_high_contrast(style))
        gtk_css_provider_load_from_resource(css, "/org/edagari/Edagari/high-contrast.css");
    else
        gtk_css_provider_load_from_data(css, "", 0);
}

/* libadwaita 1.2 has no media queries, and later versions warn of a style-hc.css. */
void follow_contrast(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(css),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    g_signal_connect_object(style, "notify::high-contrast", G_CALLBACK(load_contrast_style), css,
                            0);
    load_contrast_style(style, NULL, css);
}

static const PangoFontDescription *font_of(GtkWidget *widget)
{
    return pango_context_get_font_description(gtk_widget_get_pango_context(widget));
}

const char *widget_font_family(GtkWidget *widget)
{
    return pango_font_description_get_family(font_of(widget));
}

/* GTK gives a widget's font in pixels, with the desktop's text scaling applied. */
double widget_text_scale(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    double pixels = pango_units_to_double(
        pango_font_description_get_size(font_of(root != NULL ? GTK_WIDGET(root) : widget)));
    return MAX(1, round(pixels / USUAL_FONT_PIXELS * SCALE_STEPS) / SCALE_STEPS);
}

double widget_drawing_scale(GtkWidget *widget, double min_width, double min_height)
{
    double largest =
        MIN(gtk_widget_get_width(widget) / min_width, gtk_widget_get_height(widget) / min_height);
    return MAX(1, MIN(widget_text_scale(widget), largest));
}
