#include "model/session/session.h"

#include "model/session/draft-store.h"
#include "model/session/tab-state.h"
#include "model/signals.h"
#include "puzzle/document/file-input.h"
#include "puzzle/document/file-output.h"
#include "puzzle/registry.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define DELAY_MILLISECONDS 200
#define RETRY_MILLISECONDS 2000
#define WINDOW_FILE "window.ini"
#define STORE_SUFFIX "large"
#define WINDOW "Window"
#define INSPECTING "How It Searches"

static const char *const speed_groups[TIMELINES] = {"Solution Speeds", "Search Speeds"};

typedef struct {
    EdgTab *tab;
    TabState on_disk;
    char *read_from;  /* The file that the tab came from, until it is first written. */
    gboolean damaged; /* Part of that file could not be read. */
} OpenTab;

struct _EdgSession {
    GObject parent;
    char *folder;
    GKeyFile *keys;
    char *keys_written;
    GHashTable *tabs; /* From Puzzle to OpenTab. */
    guint timer;
    gboolean writing;
    gboolean noted_times; /* The clocks have been read for the flush that is under way. */
    char *failure;
};

G_DEFINE_FINAL_TYPE(EdgSession, edg_session, G_TYPE_OBJECT)

enum { TAB_OPENED, TAB_SHOWN, WRITTEN, SIGNALS };
static guint signals[SIGNALS];

static guint outstanding;

/* Writing, on a worker */

typedef struct {
    const Puzzle *puzzle;
    TabState state;
    GPtrArray *drafts_on_disk;
    char *read_from;
    gboolean damaged;
    GError *error;
} TabWrite;

typedef struct {
    char *folder;
    char *keys; /* NULL if they have not changed. */
    GArray *tabs;
} Write;

static char *tab_path(const char *folder, const Puzzle *puzzle, const char *suffix)
{
    return g_strconcat(folder, G_DIR_SEPARATOR_S, puzzle->id, ".", suffix, NULL);
}

static gboolean copy_aside(const char *path, GError **error)
{
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    g_autoptr(GFile) from = g_file_new_for_path(path);
    g_autoptr(GFile) to = g_file_new_for_path(aside);
    return !g_file_query_exists(from, NULL) ||
           g_file_copy(from, to, G_FILE_COPY_OVERWRITE | G_FILE_COPY_BACKUP, NULL, NULL, NULL,
                       error);
}

static GPtrArray *list_drafts(const TabState *state)
{
    GPtrArray *drafts = recent_list_new();
    g_ptr_array_add(drafts, draft_ref(state->draft));
    for (guint i = 0; i < state->recent->len; i++)
        g_ptr_array_add(drafts, draft_ref(state->recent->pdata[i]));
    return drafts;
}

static void write_tab(const char *folder, TabWrite *write)
{
    g_autofree char *path = tab_path(folder, write->puzzle, "ini");
    g_autofree char *text = tab_state_write(&write->state);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *store = tab_path(folder, write->puzzle, STORE_SUFFIX);
    g_autoptr(GPtrArray) drafts = list_drafts(&write->state);

    /* The user may still be able to rescue their work from it. */
    if (write->damaged && !copy_aside(write->read_from, &write->error))
        return;
    /* In this order, a crash never leaves a file that names a missing draft. */
    if (!draft_store_add(store, drafts, write->drafts_on_disk, &write->error) ||
        !file_output_write(file, text, strlen(text), &write->error))
        return;
    draft_store_keep_only(store, drafts, write->damaged);
    if (write->read_from != NULL && !g_str_equal(write->read_from, path))
        g_remove(write->read_from);
}

static void write_files(GTask *task, G_GNUC_UNUSED void *source, void *data,
                        G_GNUC_UNUSED GCancellable *unused)
{
    Write *write = data;
    g_autofree char *keys_path = g_build_filename(write->folder, WINDOW_FILE, NULL);

    g_mkdir_with_parents(write->folder, 0700);
    for (guint i = 0; i < write->tabs->len; i++)
        write_tab(write->folder, &g_array_index(write->tabs, TabWrite, i));
    /* The window's size and speeds are not work, so a failure here does not delay quitting. */
    if (write->keys != NULL)
        g_file_set_contents(keys_path, write->keys, -1, NULL);
    g_task_return_boolean(task, TRUE);
}

/* Writing, on the main thread */

static gboolean write_changes(EdgSession *self);

static void flush_on_time(void *data)
{
    EdgSession *self = data;
    self->timer = 0;
    write_changes(self);
}

static void flush_after(EdgSession *self, guint milliseconds)
{
    if (self->timer == 0)
        self->timer = g_timeout_add_once(milliseconds, flush_on_time, self);
}

static void flush_soon(EdgSession *self)
{
    flush_after(self, DELAY_MILLISECONDS);
}

static void finish_tab(EdgSession *self, TabWrite *write)
{
    OpenTab *open = g_hash_table_lookup(self->tabs, write->puzzle);
    if (write->error == NULL) {
        tab_state_clear(&open->on_disk);
        open->on_disk = write->state;
        open->damaged = FALSE;
        g_clear_pointer(&open->read_from, g_free);
    } else {
        if (self->failure == NULL)
            self->failure = g_strdup(write->error->message);
        tab_state_clear(&write->state);
        g_error_free(write->error);
    }
    g_ptr_array_unref(write->drafts_on_disk);
    g_free(write->read_from);
}

static void written(GObject *object, G_GNUC_UNUSED GAsyncResult *result, void *data)
{
    EdgSession *self = EDG_SESSION(object);
    g_autofree Write *write = data;

    g_clear_pointer(&self->failure, g_free);
    for (guint i = 0; i < write->tabs->len; i++)
        finish_tab(self, &g_array_index(write->tabs, TabWrite, i));
    g_array_unref(write->tabs);
    g_free(write->folder);
    g_free(write->keys);
    self->writing = FALSE;
    outstanding--;
    if (self->failure != NULL) {
        g_clear_pointer(&self->keys_written, g_free);
        self->noted_times = FALSE;
    }
    flush_after(self, self->failure != NULL ? RETRY_MILLISECONDS : DELAY_MILLISECONDS);
    g_signal_emit(self, signals[WRITTEN], 0);
}

static void note_watch_settings(EdgSession *self, EdgTab *tab)
{
    g_key_file_set_boolean(self->keys, INSPECTING, edg_tab_puzzle(tab)->id,
                           edg_tab_is_inspecting(tab));
    for (Timeline timeline = 0; timeline < TIMELINES; timeline++) {
        const Playback *playback = edg_run_playback_of(edg_tab_run(tab), timeline);
        if (playback->speed_chosen)
            g_key_file_set_uint64(self->keys, speed_groups[timeline], edg_tab_puzzle(tab)->id,
                                  playback->speed);
    }
}

static GArray *list_changed_tabs(EdgSession *self)
{
    GArray *writes = g_array_new(FALSE, FALSE, sizeof(TabWrite));
    g_autoptr(GList) tabs = g_hash_table_get_values(self->tabs);
    for (const GList *item = tabs; item != NULL; item = item->next) {
        const OpenTab *open = item->data;
        TabState state = tab_state_of(open->tab);
        note_watch_settings(self, open->tab);
        if (tab_state_is_same(&state, &open->on_disk)) {
            tab_state_clear(&state);
            continue;
        }
        TabWrite write = {edg_tab_puzzle(open->tab), state,         list_drafts(&open->on_disk),
                          g_strdup(open->read_from), open->damaged, NULL};
        g_array_append_val(writes, write);
    }
    return writes;
}

/* Returns TRUE if there are none. */
static gboolean write_changes(EdgSession *self)
{
    if (self->folder == NULL || self->writing)
        return !self->writing;
    g_autoptr(GArray) tabs = list_changed_tabs(self);
    g_autofree char *keys = g_key_file_to_data(self->keys, NULL, NULL);
    gboolean keys_changed = g_strcmp0(keys, self->keys_written) != 0;
    if (tabs->len == 0 && !keys_changed)
        return TRUE;

    Write *write = g_new(Write, 1);
    *write = (Write){g_strdup(self->folder), keys_changed ? g_strdup(keys) : NULL,
                     g_steal_pointer(&tabs)};
    g_free(self->keys_written);
    self->keys_written = g_steal_pointer(&keys);
    self->writing = TRUE;
    outstanding++;
    g_autoptr(GTask) task = g_task_new(self, NULL, written, write);
    g_task_set_task_data(task, write, NULL);
    g_task_run_in_thread(task, write_files);
    return FALSE;
}

/* A running clock is read only once, or there would always be another change to write. */
gboolean edg_session_flush(EdgSession *self)
{
    g_autoptr(GList) tabs = g_hash_table_get_values(self->tabs);
    for (const GList *item = tabs; item != NULL && !self->noted_times; item = item->next)
        edg_tab_note_time(((OpenTab *)item->data)->tab);
    gboolean is_written = write_changes(self);
    self->noted_times = !is_written;
    return is_written;
}

const char *edg_session_failure(EdgSession *self)
{
    return self->failure;
}

gboolean sessions_are_writing(void)
{
    return outstanding > 0;
}

/* Tabs */

/* Format 1 kept only a document, under another suffix. */
static char *find_tab_file(EdgSession *self, const Puzzle *puzzle)
{
    static const char *const suffixes[] = {"ini", DOCUMENT_SUFFIX};
    for (gsize i = 0; self->folder != NULL && i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *path = tab_path(self->folder, puzzle, suffixes[i]);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static EdgTab *read_tab(EdgSession *self, const char *path, const Puzzle *puzzle, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_autofree char *text = path != NULL && g_file_get_contents(path, &bytes, &length, error)
                                ? file_input_decode(bytes, length, error)
                                : NULL;
    if (text == NULL)
        return edg_tab_new(puzzle);
    g_autofree char *store = tab_path(self->folder, puzzle, STORE_SUFFIX);
    return tab_state_read(puzzle, text, store, error);
}

/* A tab with no setting of its own follows the one that used to serve the whole window. */
static void restore_inspecting(EdgSession *self, EdgTab *tab)
{
    const char *id = edg_tab_puzzle(tab)->id;
    if (g_key_file_has_key(self->keys, INSPECTING, id, NULL))
        edg_tab_set_inspecting(tab, g_key_file_get_boolean(self->keys, INSPECTING, id, NULL));
    else if (g_key_file_get_boolean(self->keys, WINDOW, "inspector", NULL))
        edg_tab_set_inspecting(tab, TRUE);
}

static void restore_speeds(EdgSession *self, EdgTab *tab)
{
    for (Timeline timeline = 0; timeline < TIMELINES; timeline++) {
        g_autoptr(GError) absent = NULL;
        guint64 speed = g_key_file_get_uint64(self->keys, speed_groups[timeline],
                                              edg_tab_puzzle(tab)->id, &absent);
        if (absent == NULL && speed < PLAYBACK_SPEEDS)
            edg_run_choose_speed(edg_tab_run(tab), timeline, (guint)speed);
    }
}

static void open_tab(EdgSession *self, const Puzzle *puzzle)
{
    g_autoptr(GError) error = NULL;
    char *path = find_tab_file(self, puzzle);
    EdgTab *tab = read_tab(self, path, puzzle, &error);
    OpenTab *open = g_new(OpenTab, 1);

    *open = (OpenTab){tab, tab_state_of(tab), path, error != NULL};
    g_hash_table_insert(self->tabs, (Puzzle *)puzzle, open);
    restore_inspecting(self, tab);
    restore_speeds(self, tab);
    FOLLOW(tab, "played", flush_soon, self);
    g_signal_emit(self, signals[TAB_OPENED], 0, tab);
    if (error != NULL) {
        g_autofree char *message =
            g_strdup_printf(_("Could not bring back this tab as it was left: %s"), error->message);
        edg_tab_notify(tab, message);
    }
}

const Puzzle *edg_session_puzzle(EdgSession *self)
{
    g_autofree char *id = g_key_file_get_string(self->keys, WINDOW, "tab", NULL);
    const Puzzle *puzzle = id != NULL ? puzzle_find(id) : NULL;
    return puzzle != NULL ? puzzle : registry[0].puzzle;
}

EdgTab *edg_session_tab(EdgSession *self)
{
    return ((OpenTab *)g_hash_table_lookup(self->tabs, edg_session_puzzle(self)))->tab;
}

EdgTab *edg_session_show_tab(EdgSession *self, const Puzzle *puzzle)
{
    g_key_file_set_string(self->keys, WINDOW, "tab", puzzle->id);
    if (!g_hash_table_contains(self->tabs, puzzle))
        open_tab(self, puzzle);
    flush_soon(self);
    g_signal_emit(self, signals[TAB_SHOWN], 0);
    return edg_session_tab(self);
}

/* The window */

WindowState edg_session_window(EdgSession *self)
{
    return (WindowState){
        .width = g_key_file_get_integer(self->keys, WINDOW, "width", NULL),
        .height = g_key_file_get_integer(self->keys, WINDOW, "height", NULL),
        .maximized = g_key_file_get_boolean(self->keys, WINDOW, "maximized", NULL),
    };
}

void edg_session_set_window(EdgSession *self, const WindowState *state)
{
    g_key_file_set_integer(self->keys, WINDOW, "width", state->width);
    g_key_file_set_integer(self->keys, WINDOW, "height", state->height);
    g_key_file_set_boolean(self->keys, WINDOW, "maximized", state->maximized);
    flush_soon(self);
}

/* Life cycle */

static void open_tab_free(void *data)
{
    OpenTab *open = data;
    g_object_unref(open->tab);
    tab_state_clear(&open->on_disk);
    g_free(open->read_from);
    g_free(open);
}

static void finalize(GObject *object)
{
    EdgSession *self = EDG_SESSION(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->tabs);
    g_key_file_unref(self->keys);
    g_free(self->keys_written);
    g_free(self->folder);
    g_free(self->failure);
    G_OBJECT_CLASS(edg_session_parent_class)->finalize(object);
}

static void edg_session_class_init(EdgSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[TAB_OPENED] = signal_new(class, "tab-opened", EDG_TYPE_TAB);
    signals[TAB_SHOWN] = signal_new(class, "tab-shown", G_TYPE_NONE);
    signals[WRITTEN] = signal_new(class, "written", G_TYPE_NONE);
}

static void edg_session_init(EdgSession *self)
{
    self->keys = g_key_file_new();
    self->tabs = g_hash_table_new_full(NULL, NULL, NULL, open_tab_free);
}

EdgSession *edg_session_new(const char *folder)
{
    EdgSession *self = g_object_new(EDG_TYPE_SESSION, NULL);
    self->folder = g_strdup(folder);
    if (folder != NULL) {
        g_autofree char *path = g_build_filename(folder, WINDOW_FILE, NULL);
        g_key_file_load_from_file(self->keys, path, G_KEY_FILE_NONE, NULL);
    }
    return self;
}
