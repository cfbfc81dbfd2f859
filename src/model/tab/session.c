#include "model/tab/session.h"

#include "puzzle/document/file-input.h"
#include "puzzle/registry.h"

#include <glib/gstdio.h>

#define DELAY_MILLISECONDS 200
#define KEYS_FILE "window.ini"
#define WINDOW "Window"

static const char *const speed_groups[] = {
    [TIMELINE_SOLUTION] = "Solution Speeds", [TIMELINE_SEARCH] = "Search Speeds"};

/* A file of the folder, with what it holds or is about to. */
typedef struct {
    char *path;
    char *text;
} Kept;

typedef struct {
    Session *session;
    EdgInspection *inspection;
    Kept document;
    gboolean changed;
} Tab;

struct Session {
    char *folder;
    GKeyFile *keys;
    Kept keys_file;
    GPtrArray *tabs;
    guint timer;
    GThreadPool *writer; /* One thread, so that the last version is the last written. */
};

static void kept_clear(Kept *kept)
{
    g_free(kept->path);
    g_free(kept->text);
}

static void write_file(void *data, void *folder)
{
    Kept *kept = data;
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (!g_file_set_contents(kept->path, kept->text, -1, &error))
        g_message("%s", error->message);
    kept_clear(kept);
    g_free(kept);
}

/* Takes the text. */
static void keep(Session *session, Kept *kept, char *text)
{
    gboolean same = g_strcmp0(kept->text, text) == 0;
    g_free(kept->text);
    kept->text = text;
    if (same || session->folder == NULL || !document_check_length(text, NULL))
        return;
    Kept copy = {g_strdup(kept->path), g_strdup(text)};
    g_thread_pool_push(session->writer, g_memdup2(&copy, sizeof copy), NULL);
}

static void keep_tab(Session *session, Tab *tab)
{
    EdgWorkbench *workbench = edg_inspection_workbench(tab->inspection);
    if (tab->changed)
        keep(session, &tab->document, edg_workbench_write(workbench));
    tab->changed = FALSE;
    for (Timeline timeline = 0; timeline < G_N_ELEMENTS(speed_groups); timeline++) {
        int speed = edg_inspection_speed_of(tab->inspection, timeline);
        if (speed >= 0)
            g_key_file_set_integer(session->keys, speed_groups[timeline],
                                   edg_workbench_puzzle(workbench)->id, speed);
    }
}

static void keep_all(void *data)
{
    Session *session = data;
    session->timer = 0;
    for (guint i = 0; i < session->tabs->len; i++)
        keep_tab(session, session->tabs->pdata[i]);
    keep(session, &session->keys_file, g_key_file_to_data(session->keys, NULL, NULL));
}

static void keep_soon(Session *session)
{
    if (session->timer == 0)
        session->timer = g_timeout_add_once(DELAY_MILLISECONDS, keep_all, session);
}

static void tab_changed(Tab *tab)
{
    tab->changed = TRUE;
    keep_soon(tab->session);
}

static void tab_played(Tab *tab)
{
    keep_soon(tab->session);
}

static void tab_free(void *data)
{
    Tab *tab = data;
    g_signal_handlers_disconnect_by_data(tab->inspection, tab);
    g_object_unref(tab->inspection);
    kept_clear(&tab->document);
    g_free(tab);
}

Session *session_new(const char *folder)
{
    Session *session = g_new0(Session, 1);
    session->folder = g_strdup(folder);
    session->keys = g_key_file_new();
    session->tabs = g_ptr_array_new_with_free_func(tab_free);
    session->writer = g_thread_pool_new(write_file, session->folder, 1, FALSE, NULL);
    if (folder != NULL) {
        session->keys_file.path = g_build_filename(folder, KEYS_FILE, NULL);
        g_key_file_load_from_file(session->keys, session->keys_file.path, G_KEY_FILE_NONE, NULL);
    }
    return session;
}

void session_free(Session *session)
{
    g_clear_handle_id(&session->timer, g_source_remove);
    keep_all(session);
    g_thread_pool_free(session->writer, FALSE, TRUE);
    g_ptr_array_unref(session->tabs);
    g_key_file_unref(session->keys);
    kept_clear(&session->keys_file);
    g_free(session->folder);
    g_free(session);
}

WindowState session_window(const Session *session)
{
    g_autofree char *tab = g_key_file_get_string(session->keys, WINDOW, "tab", NULL);
    const Puzzle *puzzle = tab != NULL ? puzzle_find(tab) : NULL;
    return (WindowState){
        .width = g_key_file_get_integer(session->keys, WINDOW, "width", NULL),
        .height = g_key_file_get_integer(session->keys, WINDOW, "height", NULL),
        .maximized = g_key_file_get_boolean(session->keys, WINDOW, "maximized", NULL),
        .inspecting = g_key_file_get_boolean(session->keys, WINDOW, "inspector", NULL),
        .tab = puzzle != NULL ? puzzle : registry[0].puzzle,
    };
}

void session_set_window(Session *session, const WindowState *state)
{
    g_key_file_set_integer(session->keys, WINDOW, "width", state->width);
    g_key_file_set_integer(session->keys, WINDOW, "height", state->height);
    g_key_file_set_boolean(session->keys, WINDOW, "maximized", state->maximized);
    g_key_file_set_boolean(session->keys, WINDOW, "inspector", state->inspecting);
    g_key_file_set_string(session->keys, WINDOW, "tab", state->tab->id);
    keep_soon(session);
}

static EdgWorkbench *restore(const char *path, const Puzzle *puzzle, GError **error)
{
    g_auto(Document) document = {0};
    if (path == NULL || !g_file_test(path, G_FILE_TEST_EXISTS))
        return edg_workbench_new(puzzle);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *text = file_input_read_file(file, NULL, error);
    if (text != NULL && document_read(&document, text, NULL, error) &&
        position_puzzle(document.position) == puzzle)
        return edg_workbench_new_for(&document);
    return edg_workbench_new(puzzle);
}

static void restore_speeds(const Session *session, EdgInspection *inspection, const char *id)
{
    for (Timeline timeline = 0; timeline < G_N_ELEMENTS(speed_groups); timeline++) {
        g_autoptr(GError) absent = NULL;
        int speed = g_key_file_get_integer(session->keys, speed_groups[timeline], id, &absent);
        if (absent == NULL && speed >= 0 && speed < PLAYBACK_SPEEDS)
            edg_inspection_choose_speed_of(inspection, timeline, speed);
    }
}

EdgInspection *session_open_tab(Session *session, const Puzzle *puzzle, GError **error)
{
    g_autofree char *name = g_strconcat(puzzle->id, "." DOCUMENT_SUFFIX, NULL);
    char *path = session->folder != NULL ? g_build_filename(session->folder, name, NULL) : NULL;
    g_autoptr(EdgWorkbench) workbench = restore(path, puzzle, error);
    Tab *tab = g_new(Tab, 1);

    /* A file that could not be read stays, until the user changes the tab. */
    *tab = (Tab){session, edg_inspection_new(workbench), {path, edg_workbench_write(workbench)}, 0};
    restore_speeds(session, tab->inspection, puzzle->id);
    g_signal_connect_swapped(tab->inspection, "changed", G_CALLBACK(tab_changed), tab);
    g_signal_connect_swapped(tab->inspection, "played", G_CALLBACK(tab_played), tab);
    g_ptr_array_add(session->tabs, tab);
    return g_object_ref(tab->inspection);
}
