#include "app/export/capture.h"

#include "app/board/board-view.h"
#include "app/files/file-dialog.h"
#include "app/inspector/inspector.h"
#include "app/inspector/states-view.h"
#include "app/watch/side-by-side-half.h"
#include "puzzle/registry.h"

/* Returns the first mapped widget of the type, or NULL. */
static void *find_shown(GtkWidget *widget, GType type)
{
    void *found = NULL;
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (G_OBJECT_TYPE(widget) == type)
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling(child))
        found = find_shown(child, type);
    return found;
}

/* The same, but of two runs side by side it looks only at the first, which is the one exported. */
static void *find_exported(GtkWidget *page, GType type)
{
    GtkWidget *half = find_shown(page, EDG_TYPE_SIDE_BY_SIDE_HALF);
    return find_shown(half != NULL ? half : page, type);
}

static const Figure *shown_figure(EdgTab *tab)
{
    return edg_tab_shows_inspector(tab) ? edg_tab_figure(tab) : NULL;
}

static BoardSnapshot capture_board(const Scene *scene, EdgTab *tab)
{
    EdgRun *run = edg_tab_run(tab);
    gboolean is_played_on = edg_tab_mode(tab) == MODE_PLAY;
    GArray *trail = g_array_new(FALSE, FALSE, sizeof(Move));
    if (scene->flood.flood != NULL)
        flood_ref(scene->flood.flood);
    return (BoardSnapshot){
        .position = position_ref(scene->to),
        .origin = position_ref(scene->origin),
        .trail = g_array_append_vals(trail, scene->trail, scene->trail_length),
        .is_in_play = !scene->editing,
        .is_neutral = scene->is_neutral,
        .has_marks = scene->search_marks != NULL ||
                     (scene->flood.flood != NULL && scene->read_only && edg_run_marks_board(run)),
        .flood = scene->flood,
        .solution = scene->solution != NULL ? g_array_ref((GArray *)scene->solution) : NULL,
        .is_off_step = is_played_on || edg_run_shows_selection(run),
        .aspect = scene->width / MAX(1, scene->height),
        .move_values = scene->shows_values && scene->move_values != NULL
                           ? move_values_ref(scene->move_values)
                           : NULL,
        .look_ahead = scene->look_ahead,
    };
}

static void capture_screen(ExportSource *source, GtkWidget *page, EdgTab *tab)
{
    EdgRun *run = edg_tab_run(tab);
    EdgBoardView *board = find_exported(page, EDG_TYPE_BOARD_VIEW);
    EdgTreeView *tree = find_exported(page, EDG_TYPE_TREE_VIEW);
    EdgStatesView *states = find_exported(page, EDG_TYPE_STATES_VIEW);
    const TreeFolds *folds = tree != NULL ? edg_tree_view_folds(tree) : NULL;

    if (edg_tab_mode(tab) == MODE_WATCH && edg_run_timeline(run) == TIMELINE_SEARCH)
        source->step = edg_run_cursor(run);
    source->conceals_values = edg_run_conceals_values(run);
    if (board != NULL)
        source->snapshot = capture_board(edg_board_view_scene(board), tab);
    source->tree.shows_dropped = folds == NULL || folds->showing != SHOW_KEPT;
    /* Otherwise the export folds the tree itself, to suit a slide. */
    if (tree != NULL && edg_tree_view_has_user_folds(tree))
        source->tree.folds = tree_folds_save(folds);
    if (states != NULL)
        source->states = edg_states_view_scope(states);
}

/* Returns NULL unless every trial has ended and used the current options. */
static GArray *capture_trials(EdgComparer *comparer)
{
    g_autoptr(GArray) trials = export_source_trials_new();
    for (guint i = 0; i < edg_comparer_count(comparer); i++) {
        Trial trial = *edg_comparer_trial(comparer, i);
        if (trial.state != TRIAL_ENDED)
            return NULL;
        trial.result = search_result_copy(&trial.result);
        g_array_append_val(trials, trial);
    }
    return trials->len > 0 && !edg_comparer_is_out_of_date(comparer) ? g_steal_pointer(&trials)
                                                                     : NULL;
}

static gboolean query_is_unchanged(EdgTab *tab)
{
    Position *position = (Position *)edg_tab_position(tab);
    const Query *asked = edg_run_query(edg_tab_run(tab));
    g_autofree char *then =
        asked != NULL ? document_to_text(&(Document){position, .query = *asked}) : NULL;
    g_autofree char *now =
        document_to_text(&(Document){position, .query = *edg_setup_query(edg_tab_setup(tab))});
    return g_strcmp0(then, now) == 0;
}

ExportSource *capture_source(GtkWidget *page, EdgTab *tab, gboolean as_shown)
{
    /* The result may be of another position than Play's, or of a strategy that is no longer chosen.
     */
    gboolean is_of_position =
        position_equal(edg_run_start(edg_tab_run(tab)), edg_tab_position(tab));
    gboolean keeps_result = is_of_position && (as_shown || query_is_unchanged(tab));
    const Query *asked = keeps_result ? edg_run_query(edg_tab_run(tab)) : NULL;
    EdgSetup *setup = edg_tab_setup(tab);
    const Query *chosen = edg_setup_query(setup);
    const Answer *answer = keeps_result ? edg_run_answer(edg_tab_run(tab)) : NULL;
    ExportSource *source = export_source_new(edg_tab_position(tab), asked != NULL ? asked : chosen);

    source->answer = answer != NULL ? answer_ref(answer) : NULL;
    source->trials = is_of_position ? capture_trials(edg_tab_comparer(tab)) : NULL;
    source->compared = chosen->options;
    source->note = g_strdup(edg_setup_note(setup));
    source->states = edg_setup_state_scope(setup);
    source->is_shuffled = edg_setup_shuffle_seed(setup, &source->shuffle_seed) &&
                          position_equal(source->start, edg_setup_start(setup));
    if (source->trials == NULL && edg_comparer_has_all_heuristics(edg_tab_comparer(tab))) {
        source->trials = export_source_trials_new();
        trials_plan(source->trials, source->start, &source->compared, source->budget, TRUE);
    }
    if (as_shown)
        capture_screen(source, page, tab);
    return source;
}

const ExportView *capture_second_view(EdgTab *tab, const ExportView *view)
{
    const Figure *figure = shown_figure(tab);
    return figure != NULL && export_view_find(figure->view) == view
               ? export_view_find(figure->beside)
               : NULL;
}

char *capture_document_name(EdgTab *tab)
{
    GFile *file = edg_setup_file(edg_tab_setup(tab));
    char *name = file != NULL ? file_display_name(file) : NULL;
    char *dot = name != NULL ? strrchr(name, '.') : NULL;
    if (dot != NULL && dot != name)
        *dot = '\0';
    return name;
}

const ExportView *capture_view(GtkWidget *page, EdgTab *tab)
{
    const struct {
        GType widget;
        const ExportView *view;
    } inspected[] = {
        {EDG_TYPE_TREE_VIEW, &export_tree},       {EDG_TYPE_STEPS_VIEW, &export_steps},
        {EDG_TYPE_STATES_VIEW, &export_states},   {EDG_TYPE_LAYERS_VIEW, &export_layers},
        {EDG_TYPE_COMPARE_VIEW, &export_compare}, {EDG_TYPE_GALLERY_VIEW, &export_gallery},
    };
    const Answer *answer = edg_run_answer(edg_tab_run(tab));
    gboolean stepless = edg_run_stepless_solver(edg_tab_run(tab)) != NULL;
    const Figure *figure = shown_figure(tab);

    if (figure != NULL && export_view_find(figure->view) == &export_board)
        return &export_board;
    /* Such a tab opens on Steps, but its picture is the board. */
    if (board_is_search_tree(board_of(edg_tab_puzzle(tab))) &&
        find_exported(page, EDG_TYPE_STEPS_VIEW) != NULL)
        return &export_board;
    for (gsize i = 0; i < G_N_ELEMENTS(inspected); i++)
        if (find_exported(page, inspected[i].widget) != NULL &&
            !(stepless && inspected[i].view->shows_steps))
            return inspected[i].view;
    return edg_tab_mode(tab) == MODE_WATCH && answer != NULL && answer_is_solved(answer) &&
                   edg_run_timeline(edg_tab_run(tab)) == TIMELINE_SOLUTION
               ? &export_solution
               : &export_board;
}
