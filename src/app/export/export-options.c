#include "app/export/export-options.h"

#include "app/a11y/naming.h"
#include "app/widgets/binding.h"
#include "app/widgets/wrap-box.h"
#include "export/homework/homework.h"
#include "puzzle/answer/comparison.h"

#include <glib/gi18n.h>

struct _EdgExportOptions {
    GtkBox parent;
    ExportSource *shown, *plain;
    const ExportView *view;
    GPtrArray *second_views; /* The ExportView of each item of `beside`, starting with NULL. */
    Format picture_format;
    SheetChoices *kept;
    gboolean is_updating; /* The controls are being changed, but not by the user. */
    GtkToggleButton *format_buttons[FORMATS];

    GtkBox *format_box;
    GtkWidget *beside_box;
    GtkDropDown *beside;
    GtkCheckButton *follows_window;
    GtkCheckButton *shows_dropped;
    GtkCheckButton *all_states;
    GtkWidget *radius_box;
    GtkCheckButton *has_radius;
    GtkSpinButton *radius;
    GtkWidget *step_box;
    GtkCheckButton *makes_deck;
    GtkWidget *range_box;
    GtkSpinButton *first_step;
    GtkSpinButton *last_step;
    GtkWidget *strategies;
    GtkWidget *compared;
    GtkWidget *class_box;
    GtkCheckButton *makes_class_set;
    GtkSpinButton *students;
};

G_DEFINE_FINAL_TYPE(EdgExportOptions, edg_export_options, GTK_TYPE_BOX)

static guint changed_signal;

static void show(void *widget, gboolean shown)
{
    gtk_widget_set_visible(widget, shown);
}

/* A hidden choice does not count. */
static gboolean is_chosen(GtkCheckButton *check)
{
    return gtk_widget_get_visible(GTK_WIDGET(check)) && gtk_check_button_get_active(check);
}

Format edg_export_options_format(EdgExportOptions *self)
{
    Format format = 0;
    while (format < FORMATS - 1 && !gtk_toggle_button_get_active(self->format_buttons[format]))
        format++;
    return format;
}

Format edg_export_options_picture_format(EdgExportOptions *self)
{
    return self->picture_format;
}

static gboolean makes_picture(EdgExportOptions *self)
{
    return formats_include(PICTURE_FORMATS, edg_export_options_format(self));
}

static const ExportView *second_view(EdgExportOptions *self)
{
    return gtk_widget_get_visible(self->beside_box)
               ? self->second_views->pdata[gtk_drop_down_get_selected(self->beside)]
               : NULL;
}

static gboolean includes(EdgExportOptions *self, const ExportView *view)
{
    return self->view == view || second_view(self) == view;
}

/* A game's cuts and a plan's failures are always shown. */
static gboolean can_leave_out_dropped(const Position *start)
{
    const Problem *problem = position_problem(start);
    return !problem_has(problem, TRAIT_PLAN) && !problem_has(problem, TRAIT_VALUES);
}

static void show_those_that_apply(EdgExportOptions *self)
{
    Format format = edg_export_options_format(self);
    show(self->beside_box, self->view->shares_page && makes_picture(self));

    const ExportView *second = second_view(self);
    gboolean follows_step = format != FORMAT_CSV &&
                            (self->view->follows_step || (second != NULL && second->follows_step));
    show(self->step_box, follows_step);
    show(self->makes_deck, follows_step && makes_picture(self));
    show(self->range_box, is_chosen(self->makes_deck));
    show(self->follows_window, follows_step && !is_chosen(self->makes_deck));
    show(self->shows_dropped,
         includes(self, &export_tree) && can_leave_out_dropped(self->plain->start));
    show(self->strategies, self->view->is_homework);
    show(self->class_box,
         self->view->is_homework && position_puzzle(self->plain->start)->shuffle != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->students), is_chosen(self->makes_class_set));
    show(self->all_states, includes(self, &export_states));
    show(self->radius_box, includes(self, &export_states));
    show(self->compared, includes(self, &export_compare));
    gtk_widget_set_sensitive(GTK_WIDGET(self->radius), is_chosen(self->has_radius));
}

/* Only a PDF has pages, so a deck and another picture format each turn the other off. */
static void reconcile(EdgExportOptions *self, const void *changed)
{
    if (is_chosen(self->makes_deck) && changed == self->makes_deck)
        gtk_toggle_button_set_active(self->format_buttons[FORMAT_PDF], TRUE);
    else if (edg_export_options_format(self) != FORMAT_PDF)
        gtk_check_button_set_active(self->makes_deck, FALSE);

    double first = gtk_spin_button_get_value(self->first_step);
    double last = gtk_spin_button_get_value(self->last_step);
    if (last < first)
        gtk_spin_button_set_value(changed == self->last_step ? self->first_step : self->last_step,
                                  changed == self->last_step ? last : first);
}

static void control_changed(void *control, EdgExportOptions *self)
{
    if (self->is_updating)
        return;
    self->is_updating = TRUE;
    reconcile(self, control);
    self->kept->class_size = is_chosen(self->makes_class_set)
                                 ? (guint)gtk_spin_button_get_value_as_int(self->students)
                                 : 0;
    show_those_that_apply(self);
    self->is_updating = FALSE;
    g_signal_emit(self, changed_signal, 0);
}

static void beside_changed(void *menu, G_GNUC_UNUSED GParamSpec *property, EdgExportOptions *self)
{
    control_changed(menu, self);
}

static void format_toggled(GtkToggleButton *button, EdgExportOptions *self)
{
    if (!gtk_toggle_button_get_active(button) || self->is_updating)
        return;
    if (makes_picture(self))
        self->picture_format = edg_export_options_format(self);
    control_changed(button, self);
}

static void list_second_views(EdgExportOptions *self, const ExportView *chosen)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("Nothing"), NULL});
    guint selected = 0;

    g_ptr_array_set_size(self->second_views, 1);
    for (const ExportView *const *view = export_views; *view != NULL; view++) {
        if (*view == self->view || !(*view)->shares_page ||
            !export_view_fits(*view, self->plain->start))
            continue;
        selected = *view == chosen ? self->second_views->len : selected;
        g_ptr_array_add(self->second_views, (void *)*view);
        gtk_string_list_append(names, _((*view)->name));
    }
    gtk_drop_down_set_model(self->beside, G_LIST_MODEL(names));
    gtk_drop_down_set_selected(self->beside, selected);
}

/* Keeps the format if the view has it. PDF stays only for a deck or if the user chose it, because
 * the last view may have had no other format. */
static Format format_for(EdgExportOptions *self, const ExportView *view)
{
    Format format = edg_export_options_format(self);
    if (formats_include(view->formats, format) &&
        (format != FORMAT_PDF || gtk_check_button_get_active(self->makes_deck)))
        return format;
    return formats_include(view->formats, self->picture_format) ? self->picture_format : FORMAT_PDF;
}

void edg_export_options_set_view(EdgExportOptions *self, const ExportView *view,
                                 const ExportView *beside)
{
    self->is_updating = TRUE;
    self->view = view;
    for (Format format = 0; format < FORMATS; format++)
        show(self->format_buttons[format], formats_include(view->formats, format));
    gtk_toggle_button_set_active(self->format_buttons[format_for(self, view)], TRUE);
    list_second_views(self, beside);
    self->is_updating = FALSE;
    control_changed(NULL, self);
}

void edg_export_options_set_last_step(EdgExportOptions *self, Instant last)
{
    self->is_updating = TRUE;
    gtk_spin_button_set_range(self->first_step, 0, last - 1);
    gtk_spin_button_set_range(self->last_step, 0, last - 1);
    self->is_updating = FALSE;
}

static void show_scope(EdgExportOptions *self, StateScope scope)
{
    gtk_check_button_set_active(self->all_states, scope.all_states);
    gtk_check_button_set_active(self->has_radius, scope.has_radius);
    if (scope.has_radius)
        gtk_spin_button_set_value(self->radius, scope.radius);
}

void edg_export_options_set_scope(EdgExportOptions *self, StateScope scope)
{
    self->is_updating = TRUE;
    show_scope(self, scope);
    show_those_that_apply(self);
    self->is_updating = FALSE;
}

static GArray *chosen_queries(GtkWidget *box, const SearchOptions *options)
{
    GArray *queries = g_array_new(FALSE, FALSE, sizeof(Query));
    for (GtkWidget *check = gtk_widget_get_first_child(box); check != NULL;
         check = gtk_widget_get_next_sibling(check)) {
        Query query = {g_object_get_data(G_OBJECT(check), "strategy"), *options};
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            g_array_append_val(queries, query);
    }
    return queries;
}

static void keep_strategies(SheetChoices *kept, const GArray *queries)
{
    g_clear_pointer(&kept->strategies, g_ptr_array_unref);
    kept->strategies = g_ptr_array_new();
    for (guint i = 0; i < queries->len; i++)
        g_ptr_array_add(kept->strategies, (void *)g_array_index(queries, Query, i).strategy);
}

/* A sheet or a comparison needs at least one search, so the last cannot be turned off. */
static void strategy_toggled(GtkCheckButton *check, EdgExportOptions *self)
{
    GtkWidget *box = gtk_widget_get_parent(GTK_WIDGET(check));
    g_autoptr(GArray) queries = chosen_queries(box, &self->plain->query.options);
    if (queries->len == 0) {
        gtk_check_button_set_active(check, TRUE);
        return;
    }
    if (box == self->strategies)
        keep_strategies(self->kept, queries);
    control_changed(check, self);
}

static void add_strategy(EdgExportOptions *self, GtkWidget *box, const Strategy *strategy,
                         gboolean is_active)
{
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(strategy->name), "active", is_active, NULL);
    g_object_set_data(G_OBJECT(check), "strategy", (void *)strategy);
    g_signal_connect_object(check, "toggled", G_CALLBACK(strategy_toggled), self, 0);
    gtk_widget_set_parent(check, box);
}

static void list_compared(EdgExportOptions *self)
{
    const ExportSource *source = self->plain;
    g_autoptr(GArray) queries =
        comparison_queries(source->start, &source->compared, source->budget);
    for (guint i = 0; i < queries->len; i++)
        add_strategy(self, self->compared, g_array_index(queries, Query, i).strategy, TRUE);
}

/* Returns the kept strategies that are on offer or, if there are none, the usual ones. */
static GPtrArray *first_choice(EdgExportOptions *self, GPtrArray *offered)
{
    GPtrArray *kept = self->kept->strategies, *chosen = g_ptr_array_new();
    for (guint i = 0; kept != NULL && i < kept->len; i++)
        if (g_ptr_array_find(offered, kept->pdata[i], NULL))
            g_ptr_array_add(chosen, kept->pdata[i]);
    if (chosen->len > 0)
        return chosen;
    g_autoptr(GArray) usual = homework_default_queries(self->plain->start, &self->plain->query);
    for (guint i = 0; i < usual->len; i++)
        g_ptr_array_add(chosen, (void *)g_array_index(usual, Query, i).strategy);
    return chosen;
}

static void list_strategies(EdgExportOptions *self)
{
    g_autoptr(GPtrArray) offered = homework_strategies(self->plain->start);
    g_autoptr(GPtrArray) chosen = first_choice(self, offered);
    for (guint i = 0; i < offered->len; i++)
        add_strategy(self, self->strategies, offered->pdata[i],
                     g_ptr_array_find(chosen, offered->pdata[i], NULL));
}

ExportSource *edg_export_options_make_source(EdgExportOptions *self)
{
    ExportSource *source =
        export_source_copy(is_chosen(self->follows_window) ? self->shown : self->plain);

    source->beside = second_view(self);
    source->tree.shows_dropped = gtk_check_button_get_active(self->shows_dropped);
    source->states = (StateScope){is_chosen(self->has_radius),
                                  (guint)gtk_spin_button_get_value_as_int(self->radius),
                                  is_chosen(self->all_states)};
    source->narrows_states = TRUE;
    if (gtk_widget_get_visible(self->strategies))
        source->queries = chosen_queries(self->strategies, &self->plain->query.options);
    else if (gtk_widget_get_visible(self->compared))
        source->queries = chosen_queries(self->compared, &source->compared);
    if (gtk_widget_get_visible(self->class_box)) {
        source->class_set.view = self->view;
        source->class_set.size = self->kept->class_size;
    }
    if (is_chosen(self->makes_deck)) {
        source->step = (Instant)gtk_spin_button_get_value_as_int(self->first_step) + 1;
        source->last_step = (Instant)gtk_spin_button_get_value_as_int(self->last_step) + 1;
    }
    return source;
}

void edg_export_options_bind(EdgExportOptions *self, const ExportSource *shown,
                             const ExportSource *plain, Format format, SheetChoices *kept)
{
    self->kept = kept;
    self->shown = export_source_ref(shown);
    self->plain = export_source_ref(plain);
    self->picture_format = format;
    gtk_toggle_button_set_active(self->format_buttons[format], TRUE);
    gtk_check_button_set_active(self->shows_dropped, shown->tree.shows_dropped);
    show_scope(self, shown->states);
    gtk_check_button_set_active(self->makes_class_set, kept->class_size > 0);
    if (kept->class_size > 0)
        gtk_spin_button_set_value(self->students, kept->class_size);
    list_strategies(self);
    list_compared(self);
}

static void finalize(GObject *object)
{
    EdgExportOptions *self = EDG_EXPORT_OPTIONS(object);
    g_clear_pointer(&self->shown, export_source_unref);
    g_clear_pointer(&self->plain, export_source_unref);
    g_ptr_array_unref(self->second_views);
    G_OBJECT_CLASS(edg_export_options_parent_class)->finalize(object);
}

static void edg_export_options_class_init(EdgExportOptionsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = signal_new(class, "changed", G_TYPE_NONE);
    g_type_ensure(EDG_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("export-options"));
    BIND_CHILDREN(widget, EdgExportOptions, format_box, beside_box, beside, follows_window,
                  shows_dropped, all_states, radius_box, has_radius, radius);
    BIND_CHILDREN(widget, EdgExportOptions, step_box, makes_deck, range_box, first_step, last_step,
                  strategies);
    BIND_CHILDREN(widget, EdgExportOptions, class_box, makes_class_set, students);
    BIND_CALLBACKS(widget, control_changed, beside_changed);
}

static void edg_export_options_init(EdgExportOptions *self)
{
    self->is_updating = TRUE; /* This lasts until there is a view. */
    self->second_views = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    for (Format format = 0; format < FORMATS; format++) {
        GtkWidget *button = box_append_radio(self->format_box, formats[format].name, FALSE);
        self->format_buttons[format] = GTK_TOGGLE_BUTTON(button);
        g_signal_connect_object(button, "toggled", G_CALLBACK(format_toggled), self, 0);
    }
    self->compared =
        g_object_new(EDG_TYPE_WRAP_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->compared), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Strategies to compare"), -1);
    gtk_box_append(GTK_BOX(self), self->compared);
    name_buttons_within(GTK_WIDGET(self));
    name_drop_down(self->beside);
}
