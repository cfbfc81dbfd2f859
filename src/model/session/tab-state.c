#include "model/session/tab-state.h"

#include <glib/gi18n.h>

#define FORMAT 2

#define TAB "Tab"
#define SETUP "Set-up"
#define PLAY "Play"
#define RECENT "Recent "

/* Results are not kept, so a tab in Watch comes back in the mode before it. */
static const char *const mode_names[] = {"edit", "play", NULL};
static const char *const seating_names[SEATINGS + 1] = {"you", "computer", "two-players"};

TabState tab_state_of(EdgTab *tab)
{
    EdgSetup *setup = edg_tab_setup(tab);
    return (TabState){draft_ref(edg_setup_draft(setup)), g_ptr_array_ref(edg_setup_recent(setup)),
                      play_line_ref(play_line(edg_tab_play(tab))), edg_tab_mode_before_watch(tab),
                      *play_match(edg_tab_play(tab))};
}

void tab_state_clear(TabState *state)
{
    g_clear_pointer(&state->draft, draft_unref);
    g_clear_pointer(&state->recent, g_ptr_array_unref);
    g_clear_pointer(&state->line, play_line_unref);
}

gboolean tab_state_is_same(const TabState *a, const TabState *b)
{
    return a->draft == b->draft && a->recent == b->recent && a->line == b->line &&
           a->mode == b->mode && a->match.seating == b->match.seating &&
           a->match.level == b->match.level;
}

/* Writing */

static void set_if_any(GKeyFile *keys, const char *group, const char *key, const char *value)
{
    if (value != NULL)
        g_key_file_set_string(keys, group, key, value);
}

static void write_draft(GKeyFile *keys, const char *group, const Draft *draft)
{
    g_autofree char *uri = draft->link.file != NULL ? g_file_get_uri(draft->link.file) : NULL;
    g_key_file_set_int64(keys, group, "time", draft->time);
    g_key_file_set_boolean(keys, group, "edited", draft->edited);
    g_key_file_set_boolean(keys, group, "options-chosen", draft->options_chosen);
    set_if_any(keys, group, "summary", draft->summary);
    set_if_any(keys, group, "typed", draft->typed);
    set_if_any(keys, group, "file", uri);
    set_if_any(keys, group, "etag", draft->link.etag);
    set_if_any(keys, group, "checksum", draft->link.checksum);
    set_if_any(keys, group, "document", draft->document);
}

static void write_origin(GKeyFile *keys, const Position *origin)
{
    if (origin == NULL)
        return;
    Query query = {.strategy = position_puzzle(origin)->solvers.automatic};
    g_autofree char *document = document_write(origin, &query, NULL);
    g_key_file_set_string(keys, PLAY, "origin", document);
}

static void write_turns(GKeyFile *keys, const GPtrArray *turns)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < turns->len; i++) {
        const GArray *turn = turns->pdata[i];
        for (guint move = 0; move < turn->len; move++)
            g_string_append_printf(text, "%u%c", g_array_index(turn, Move, move),
                                   move + 1 < turn->len ? ',' : ';');
    }
    g_key_file_set_value(keys, PLAY, "moves", text->str);
}

char *tab_state_write(const TabState *state)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_integer(keys, TAB, "format", FORMAT);
    g_key_file_set_string(keys, TAB, "mode", mode_names[state->mode]);
    write_draft(keys, SETUP, state->draft);
    g_key_file_set_string(keys, PLAY, "first", seating_names[state->match.seating]);
    g_key_file_set_uint64(keys, PLAY, "level", state->match.level);
    write_origin(keys, state->line->origin);
    write_turns(keys, state->line->turns);
    for (guint i = 0; i < state->recent->len; i++) {
        g_autofree char *group = g_strdup_printf(RECENT "%u", i + 1);
        write_draft(keys, group, state->recent->pdata[i]);
    }
    return g_key_file_to_data(keys, NULL, NULL);
}

/* Reading */

/* Returns NULL if the group has no document. */
static Draft *read_draft(GKeyFile *keys, const char *group, GError **error)
{
    char *document = g_key_file_get_string(keys, group, "document", error);
    g_autofree char *uri = g_key_file_get_string(keys, group, "file", NULL);
    if (document == NULL)
        return NULL;
    Draft *draft = g_atomic_rc_box_new(Draft);
    *draft = (Draft){
        .document = document,
        .typed = g_key_file_get_string(keys, group, "typed", NULL),
        .summary = g_key_file_get_string(keys, group, "summary", NULL),
        .link = {uri != NULL ? g_file_new_for_uri(uri) : NULL,
                 g_key_file_get_string(keys, group, "etag", NULL),
                 g_key_file_get_string(keys, group, "checksum", NULL)},
        .edited = g_key_file_get_boolean(keys, group, "edited", NULL),
        .options_chosen = g_key_file_get_boolean(keys, group, "options-chosen", NULL),
        .time = g_key_file_get_int64(keys, group, "time", NULL),
    };
    return draft;
}

static void restore_recent(EdgSetup *setup, GKeyFile *keys)
{
    g_autoptr(GPtrArray) recent = recent_list_new();
    g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
    for (char **group = groups; *group != NULL && recent->len < MOST_RECENT; group++) {
        Draft *draft = g_str_has_prefix(*group, RECENT) ? read_draft(keys, *group, NULL) : NULL;
        if (draft != NULL)
            g_ptr_array_add(recent, draft);
    }
    edg_setup_set_recent(setup, recent);
}

/* Returns 0 for an unknown name. */
static guint read_choice(GKeyFile *keys, const char *group, const char *key,
                         const char *const *names)
{
    g_autofree char *name = g_key_file_get_string(keys, group, key, NULL);
    for (guint i = 0; names[i] != NULL; i++)
        if (g_strcmp0(name, names[i]) == 0)
            return i;
    return 0;
}

static void restore_match(EdgTab *tab, GKeyFile *keys)
{
    const GameInfo *game = edg_tab_puzzle(tab)->game;
    guint64 level = g_key_file_get_uint64(keys, PLAY, "level", NULL);
    Match match = {read_choice(keys, PLAY, "first", seating_names), 0};
    while (match.level < level && game != NULL && game->levels != NULL &&
           game->levels[match.level + 1].name != NULL)
        match.level++;
    edg_tab_set_match(tab, &match);
}

static gboolean restore_turn(EdgTab *tab, const char *text)
{
    g_auto(GStrv) numbers = g_strsplit(text, ",", -1);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    for (char **number = numbers; *number != NULL; number++) {
        guint64 move = 0;
        if (!g_ascii_string_to_unsigned(*number, 10, 0, G_MAXUINT32, &move, NULL))
            return FALSE;
        g_array_append_vals(moves, &(Move){(Move)move}, 1);
    }
    return moves->len > 0 && edg_tab_move(tab, (const void *)moves->data, moves->len);
}

static gboolean restore_origin(EdgTab *tab, GKeyFile *keys, GError **error)
{
    g_autofree char *text = g_key_file_get_string(keys, PLAY, "origin", NULL);
    if (text == NULL)
        return TRUE;
    g_autoptr(EdgSetup) origin =
        edg_setup_new_for_draft(edg_tab_puzzle(tab), &(Draft){.document = text}, error);
    if (origin != NULL)
        edg_tab_begin_play(tab, edg_setup_start(origin), NULL, 0);
    return origin != NULL;
}

static void restore_play(EdgTab *tab, GKeyFile *keys, GError **error)
{
    g_auto(GStrv) turns = g_key_file_get_string_list(keys, PLAY, "moves", NULL, NULL);
    char **turn = restore_origin(tab, keys, error) ? turns : NULL;
    while (turn != NULL && *turn != NULL && restore_turn(tab, *turn))
        turn++;
    if (turn != NULL && *turn != NULL)
        puzzle_refuse(error, _("Some of the moves that were played are not legal"));
    restore_match(tab, keys);
    edg_tab_set_mode(tab, read_choice(keys, TAB, "mode", mode_names));
}

static Draft *read_setup(GKeyFile *keys, const char *text, GError **error)
{
    if (document_is(NULL, text)) {
        Draft *draft = g_atomic_rc_box_new(Draft);
        *draft = (Draft){.document = g_strdup(text), .edited = TRUE};
        return draft;
    }
    if (!g_key_file_load_from_data(keys, text, strlen(text), G_KEY_FILE_NONE, error))
        return NULL;
    if (g_key_file_get_integer(keys, TAB, "format", NULL) <= FORMAT)
        return read_draft(keys, SETUP, error);
    puzzle_refuse(error, _("It was left by a newer version of Edagari"));
    return NULL;
}

EdgTab *tab_state_read(const Puzzle *puzzle, const char *text, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(Draft) draft = read_setup(keys, text, error);
    g_autoptr(EdgSetup) setup =
        draft != NULL ? edg_setup_new_for_draft(puzzle, draft, error) : NULL;
    EdgTab *tab = setup != NULL ? edg_tab_new_for_setup(setup) : edg_tab_new(puzzle);

    restore_recent(edg_tab_setup(tab), keys);
    if (setup != NULL && g_key_file_has_group(keys, PLAY))
        restore_play(tab, keys, error);
    return tab;
}
