#include "model/session/tab-state.h"

#include "model/session/draft-store.h"

#include <glib/gi18n.h>

#define FORMAT 2

#define TAB "Tab"
#define SETUP "Set-up"
#define PLAY "Play"
#define BESTS "Bests"
#define RECENT "Recent "

/* Results are not kept, so a tab in Watch comes back in the mode before it. */
static const char *const mode_names[] = {"edit", "play", NULL};
static const char *const seating_names[SEATINGS + 1] = {"you", "computer", "two-players"};
static const char *const eligibility_names[ELIGIBILITIES + 1] = {"yes", "helped",
                                                                 "opponent-changed", "already"};

/* The numbers of a record, after its wins, draws and losses. Only a best has the last two. */
enum { RECORD_COST = RESULTS, RECORD_SECONDS, RECORD_NUMBERS };

TabState tab_state_of(EdgTab *tab)
{
    EdgSetup *setup = edg_tab_setup(tab);
    const Play *play = edg_tab_play(tab);
    const GameInfo *game = edg_tab_puzzle(tab)->game;
    return (TabState){
        .draft = draft_ref(edg_setup_draft(setup)),
        .recent = g_ptr_array_ref(edg_setup_recent(setup)),
        .line = play_line_ref(play_line(play)),
        .mode = edg_tab_mode_before_watch(tab),
        .match = *play_match(play),
        .level_name = game != NULL && game->levels != NULL
                          ? game->levels[play_match(play)->level].name
                          : NULL,
        .attempt = *play_attempt(play),
        .records = g_array_ref(play_records(play)),
    };
}

void tab_state_clear(TabState *state)
{
    g_clear_pointer(&state->draft, draft_unref);
    g_clear_pointer(&state->recent, g_ptr_array_unref);
    g_clear_pointer(&state->line, play_line_unref);
    g_clear_pointer(&state->records, g_array_unref);
}

gboolean tab_state_is_same(const TabState *a, const TabState *b)
{
    return a->draft == b->draft && a->recent == b->recent && a->line == b->line &&
           a->mode == b->mode && a->match.seating == b->match.seating &&
           a->match.level == b->match.level && a->records == b->records &&
           a->attempt.microseconds == b->attempt.microseconds &&
           a->attempt.eligibility == b->attempt.eligibility;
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
    if (draft->large_size > 0)
        g_key_file_set_uint64(keys, group, "large-size", draft->large_size);
}

static void write_origin(GKeyFile *keys, const Position *origin)
{
    if (origin == NULL)
        return;
    Query query = {.strategy = position_puzzle(origin)->solvers.automatic};
    g_autofree char *document = document_to_text(&(Document){(Position *)origin, .query = query});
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

static void write_attempt(GKeyFile *keys, const Attempt *attempt)
{
    if (attempt->begun)
        g_key_file_set_int64(keys, PLAY, "milliseconds",
                             attempt->microseconds / G_TIME_SPAN_MILLISECOND);
    g_key_file_set_string(keys, PLAY, "counts", eligibility_names[attempt->eligibility]);
}

static void write_record(GKeyFile *keys, const Record *record)
{
    double numbers[RECORD_NUMBERS] = {
        [RECORD_COST] = record->cost, [RECORD_SECONDS] = record->seconds};
    for (GameResult result = 0; result < RESULTS; result++)
        numbers[result] = record->results[result];
    g_key_file_set_double_list(keys, BESTS, record->key, numbers,
                               record->has_best ? RECORD_NUMBERS : RESULTS);
}

char *tab_state_write(const TabState *state)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_integer(keys, TAB, "format", FORMAT);
    g_key_file_set_string(keys, TAB, "mode", mode_names[state->mode]);
    write_draft(keys, SETUP, state->draft);
    g_key_file_set_string(keys, PLAY, "first", seating_names[state->match.seating]);
    set_if_any(keys, PLAY, "level-name", state->level_name);
    write_origin(keys, state->line->origin);
    write_turns(keys, state->line->turns);
    write_attempt(keys, &state->attempt);
    for (guint i = 0; i < state->records->len; i++)
        write_record(keys, &g_array_index(state->records, Record, i));
    for (guint i = 0; i < state->recent->len; i++) {
        g_autofree char *group = g_strdup_printf(RECENT "%u", i + 1);
        write_draft(keys, group, state->recent->pdata[i]);
    }
    return g_key_file_to_data(keys, NULL, NULL);
}

/* Reading */

/* Returns NULL if the group has no document. */
static Draft *read_draft(GKeyFile *keys, const char *group, const char *store, GError **error)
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
        .large_size =
            MIN(g_key_file_get_uint64(keys, group, "large-size", NULL), MOST_RECENT_BYTES),
    };
    if (draft->large_size > 0 && store != NULL)
        draft->stored_at = draft_store_path(store, draft);
    return draft;
}

static void restore_recent(EdgSetup *setup, GKeyFile *keys, const char *store)
{
    g_autoptr(GPtrArray) recent = recent_list_new();
    g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
    for (char **group = groups; *group != NULL && recent->len < MOST_RECENT; group++) {
        Draft *draft =
            g_str_has_prefix(*group, RECENT) ? read_draft(keys, *group, store, NULL) : NULL;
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

/* Older files give the level's index, and wrote 0 for a game that had no levels and played
 * perfectly. Such a game still plays so at its usual level, which also stands in for an unknown
 * one. */
static guint read_level(GKeyFile *keys, const GameInfo *game)
{
    g_autofree char *name = g_key_file_get_string(keys, PLAY, "level-name", NULL);
    guint64 index = g_key_file_get_uint64(keys, PLAY, "level", NULL);
    gboolean has_index = g_key_file_has_key(keys, PLAY, "level", NULL) &&
                         game->levels[game->usual_level].look_ahead > 0;
    for (guint level = 0; game->levels[level].name != NULL; level++)
        if (name != NULL ? g_str_equal(name, game->levels[level].name)
                         : has_index && level == index)
            return level;
    return game->usual_level;
}

static void restore_match(EdgTab *tab, GKeyFile *keys)
{
    const GameInfo *game = edg_tab_puzzle(tab)->game;
    Match match = {read_choice(keys, PLAY, "first", seating_names),
                   game != NULL && game->levels != NULL ? read_level(keys, game) : 0};
    edg_tab_set_match(tab, &match);
}

static gboolean is_count(double number)
{
    return number >= 0 && number <= G_MAXINT;
}

/* Only the value of a game without winners can be negative. */
static gboolean read_record(GKeyFile *keys, const char *key, const Position *start, Record *record)
{
    gsize count = 0;
    g_autofree double *numbers = g_key_file_get_double_list(keys, BESTS, key, &count, NULL);
    const Game *game = position_game(start);
    double least_cost = game != NULL && !game->has_winner ? -G_MAXDOUBLE : 0;
    if (numbers == NULL || (count != RESULTS && count != RECORD_NUMBERS) ||
        g_strlcpy(record->key, key, sizeof record->key) != RECORD_KEY_LENGTH)
        return FALSE;
    for (gsize i = 0; i < count; i++)
        if (i == RECORD_COST ? !isfinite(numbers[i]) || numbers[i] < least_cost
                             : !is_count(numbers[i]))
            return FALSE;
    for (GameResult result = 0; result < RESULTS; result++)
        record->results[result] = (guint)numbers[result];
    record->has_best = count == RECORD_NUMBERS;
    record->cost = record->has_best ? numbers[RECORD_COST] : 0;
    record->seconds = record->has_best ? (guint)numbers[RECORD_SECONDS] : 0;
    return TRUE;
}

/* A record that cannot be read is left out. */
static void restore_score(EdgTab *tab, GKeyFile *keys, gboolean has_its_moves)
{
    g_autoptr(GArray) records = records_new();
    g_auto(GStrv) names = g_key_file_get_keys(keys, BESTS, NULL, NULL);
    for (guint i = 0; names != NULL && names[i] != NULL && records->len < MOST_RECORDS; i++) {
        Record record;
        if (read_record(keys, names[i], edg_tab_position(tab), &record))
            g_array_append_val(records, record);
    }

    Attempt attempt = *play_attempt(edg_tab_play(tab));
    if (has_its_moves && g_key_file_has_key(keys, PLAY, "counts", NULL)) {
        gint64 milliseconds = g_key_file_get_int64(keys, PLAY, "milliseconds", NULL);
        attempt = (Attempt){g_key_file_has_key(keys, PLAY, "milliseconds", NULL),
                            CLAMP(milliseconds, 0, G_MAXINT) * G_TIME_SPAN_MILLISECOND,
                            read_choice(keys, PLAY, "counts", eligibility_names)};
    }
    edg_tab_restore_score(tab, &attempt, records);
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

/* Returns whether play began where it did before. The moves are replayed outside Play, so that a
 * finish is not counted again. */
static gboolean restore_play(EdgTab *tab, GKeyFile *keys, GError **error)
{
    restore_match(tab, keys);
    if (!restore_origin(tab, keys, error))
        return FALSE;
    edg_tab_set_mode(tab, MODE_SETUP);

    g_auto(GStrv) turns = g_key_file_get_string_list(keys, PLAY, "moves", NULL, NULL);
    char **turn = turns;
    while (turn != NULL && *turn != NULL && restore_turn(tab, *turn))
        turn++;
    if (turn != NULL && *turn != NULL)
        puzzle_refuse(error, _("Some of the moves that were played are not legal"));
    return TRUE;
}

static Draft *read_setup(GKeyFile *keys, const char *text, const char *store, GError **error)
{
    if (document_is(NULL, text)) {
        Draft *draft = g_atomic_rc_box_new(Draft);
        *draft = (Draft){.document = g_strdup(text), .edited = TRUE};
        return draft;
    }
    if (!g_key_file_load_from_data(keys, text, strlen(text), G_KEY_FILE_NONE, error))
        return NULL;
    if (g_key_file_get_integer(keys, TAB, "format", NULL) <= FORMAT)
        return read_draft(keys, SETUP, store, error);
    puzzle_refuse(error, _("It was left by a newer version of Edagari"));
    return NULL;
}

EdgTab *tab_state_read(const Puzzle *puzzle, const char *text, const char *store, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(Draft) draft = read_setup(keys, text, store, error);
    g_autoptr(EdgSetup) setup =
        draft != NULL ? edg_setup_new_for_draft(puzzle, draft, error) : NULL;
    EdgTab *tab = setup != NULL ? edg_tab_new_for_setup(setup) : edg_tab_new(puzzle);

    restore_recent(edg_tab_setup(tab), keys, store);
    gboolean has_play = setup != NULL && g_key_file_has_group(keys, PLAY);
    restore_score(tab, keys, has_play && restore_play(tab, keys, error));
    if (has_play)
        edg_tab_set_mode(tab, read_choice(keys, TAB, "mode", mode_names));
    return tab;
}
