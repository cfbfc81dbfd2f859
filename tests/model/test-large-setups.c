/* Set-ups whose text is too long to write at every edit. */
#include "model/jobs/job-runner.h"
#include "model/jobs/puzzle-task.h"
#include "model/session/draft-store.h"
#include "model/session/session.h"
#include "model/tab/next-puzzle.h"
#include "model/tab/opening.h"
#include "model/tab/saving.h"
#include "puzzle/large-position.h"
#include "puzzle/seeded-shuffle.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/options.h"
#include "support/fixtures.h"
#include "support/folders.h"
#include "support/maze-edits.h"

#include <glib/gstdio.h>

enum { SIDE = 300 };

static void wait_for_work(void)
{
    WAIT_UNTIL(!jobs_are_outstanding() && !puzzle_tasks_are_outstanding() &&
               !saves_are_outstanding() && !sessions_are_writing());
}

static void paint(EdgSetup *setup, guint x, guint y)
{
    g_autoptr(Position) painted = maze_with_ground(edg_setup_start(setup), x, y, GROUND_WALL);
    edg_setup_edit(setup, painted);
}

static void note_message(G_GNUC_UNUSED void *emitter, const char *message, GString *messages)
{
    g_string_append(messages, message);
}

static void add_abbreviation(GHashTable *seen, Position *taken)
{
    g_autoptr(Position) maze = taken;
    g_assert_true(g_hash_table_add(seen, position_format_briefly(maze)));
}

static void test_abbreviations_differ(void)
{
    g_autoptr(Position) maze = open_maze(SIDE, SIDE, 4);
    g_autoptr(Position) same = open_maze(SIDE, SIDE, 4);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *text = position_format_briefly(same);

    add_abbreviation(seen, position_ref(maze));
    g_assert_true(g_hash_table_contains(seen, text));
    add_abbreviation(seen, open_maze(SIDE + 1, SIDE, 4));
    add_abbreviation(seen, open_maze(SIDE, SIDE, 8));
    add_abbreviation(seen, maze_options[MAZE_OPTION_START].set(maze, "1,1", NULL));
    for (guint i = 1; i < SIDE; i++) {
        add_abbreviation(seen, maze_with_ground(maze, i, 0, GROUND_WALL));
        add_abbreviation(seen, maze_with_ground(maze, i, 0, 2));
        add_abbreviation(seen, maze_with_ground(maze, 0, i, GROUND_WALL));
        add_abbreviation(seen, maze_with_goal(maze, i, 5));
    }
}

/* Earlier sessions have stored this text in checksums and in the keys of records. */
static void test_abbreviation_never_changes(void)
{
    g_autoptr(GString) rows = g_string_new("S");
    for (guint cell = 1; cell < SIDE * SIDE - 1; cell++) {
        guint x = cell % SIDE, y = cell / SIDE;
        if (x == 0)
            g_string_append_c(rows, '\n');
        g_string_append_c(rows, x == 100 && y > 0 && y < SIDE - 1 ? '#' : '.');
    }
    g_string_append_c(rows, 'G');
    g_autoptr(Position) maze = maze_puzzle.create(rows->str, NULL, NULL);
    g_autofree char *text = position_format_briefly(maze);
    g_assert_cmpstr(text, ==, "300×300 09c4f846fa598caa255c6409");
}

static void opened(G_GNUC_UNUSED GObject *file, GAsyncResult *result, void *opening)
{
    *(Opening **)opening = opening_finish(result);
}

static void test_largest_is_saved_and_opened(void)
{
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "large.edagari", NULL);
    g_autoptr(EdgSetup) setup = edg_setup_new(&maze_puzzle);
    g_autoptr(Position) maze = open_maze(LARGEST_MAZE, LARGEST_MAZE, 8);
    Opening *opening = NULL;

    edg_setup_edit(setup, maze);
    paint(setup, 2000, 2040);
    g_assert_cmpuint(strlen(edg_setup_draft(setup)->document), <, 1000);
    saving_start(setup, file, FALSE, NULL, NULL);
    wait_for_work();
    g_assert_nonnull(edg_setup_file(setup));
    paint(setup, 7, 7);
    g_assert_true(draft_differs_from_file(edg_setup_draft(setup)));
    edg_setup_undo(setup);
    g_assert_false(draft_differs_from_file(edg_setup_draft(setup)));

    opening_start(file, maze, NULL, opened, &opening);
    WAIT_UNTIL(opening != NULL);
    g_assert_cmpstr(opening->error_message, ==, NULL);
    g_assert_true(position_equal(opening->document.position, edg_setup_start(setup)));
    opening_free(opening);
    remove_tree(folder);
}

static void test_undo_and_recent_are_bounded(void)
{
    g_autoptr(EdgSetup) setup = edg_setup_new(&maze_puzzle);
    g_autoptr(Position) small = open_maze(5, 5, 4);
    g_autoptr(Position) maze = open_maze(LARGEST_MAZE, LARGEST_MAZE, 4);
    g_autoptr(GString) messages = g_string_new(NULL);

    g_signal_connect(setup, "message", G_CALLBACK(note_message), messages);
    edg_setup_edit(setup, small);
    for (guint i = 1; i <= 40; i++) {
        g_autoptr(Position) next = maze_with_goal(maze, i, 0);
        g_assert_cmpuint(messages->len > 0, ==, i > 18);
        edg_setup_replace(setup, next);
    }
    assert_contains(messages->str, "Recent is full");
    g_assert_cmpuint(edg_setup_undo_count(setup), ==, 31);
    /* The small one takes no room, and so stays. */
    g_assert_cmpuint(edg_setup_recent(setup)->len, ==, 16 + 1);
    g_assert_true(edg_setup_open_draft(setup, edg_setup_recent(setup)->pdata[16], NULL));
    g_assert_true(position_equal(edg_setup_start(setup), small));
}

static void resize(EdgSetup *setup, guint width, guint height)
{
    g_autofree char *size = g_strdup_printf("%ux%u", width, height);
    g_assert_true(edg_setup_set_option(setup, &maze_options[MAZE_OPTION_SIZE], size, NULL));
}

static void check_crop_is_kept(guint side, guint width, guint height)
{
    g_autoptr(EdgSetup) setup = edg_setup_new(&maze_puzzle);
    g_autoptr(Position) maze = open_maze(side, side, 4);
    edg_setup_edit(setup, maze);
    paint(setup, side - 1, side - 2);
    paint(setup, side - 2, side - 1);
    g_autoptr(Position) painted = position_ref(edg_setup_start(setup));

    for (guint step = 0; step < 3; step++)
        resize(setup, width - step, height - step);
    g_assert_cmpuint(edg_setup_recent(setup)->len, ==, 1);
    paint(setup, 3, 3);
    resize(setup, width - 2, height - 3);
    g_assert_cmpuint(edg_setup_recent(setup)->len, ==, 2);
    g_assert_true(edg_setup_open_draft(setup, edg_setup_recent(setup)->pdata[1], NULL));
    g_assert_true(position_equal(edg_setup_start(setup), painted));
}

static void test_any_crop_is_kept(void)
{
    check_crop_is_kept(SIDE, SIDE - 1, SIDE);
    check_crop_is_kept(SIDE, SIDE, SIDE - 1);
    check_crop_is_kept(SIDE, SIDE - 1, 2 * SIDE);
    check_crop_is_kept(20, 19, 20);
    check_crop_is_kept(20, 20, 19);
}

static guint count_stored(const char *folder)
{
    g_autofree char *store = g_build_filename(folder, "maze.large", NULL);
    g_autoptr(GDir) listing = g_dir_open(store, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(listing) != NULL)
        count++;
    return count;
}

static void close_session(EdgSession *session)
{
    WAIT_UNTIL(edg_session_flush(session));
    g_assert_cmpstr(edg_session_failure(session), ==, NULL);
    g_object_unref(session);
    wait_for_work();
}

static void test_session_keeps_them(void)
{
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autoptr(Position) first = open_maze(SIDE, SIDE, 8);
    g_autoptr(Position) second = open_maze(SIDE + 1, SIDE, 4);
    EdgSession *session = edg_session_new(folder);
    EdgSetup *setup = edg_tab_setup(edg_session_show_tab(session, &maze_puzzle));

    edg_setup_edit(setup, first);
    edg_setup_replace(setup, second);
    for (guint x = 1; x < 4; x++) {
        paint(setup, x, 1);
        WAIT_UNTIL(edg_session_flush(session));
        g_assert_cmpuint(count_stored(folder), ==, 2);
    }
    g_autoptr(Position) painted = position_ref(edg_setup_start(setup));
    close_session(session);

    session = edg_session_new(folder);
    setup = edg_tab_setup(edg_session_show_tab(session, &maze_puzzle));
    g_assert_true(position_equal(edg_setup_start(setup), painted));
    g_assert_true(edg_setup_open_draft(setup, edg_setup_recent(setup)->pdata[0], NULL));
    g_assert_true(edg_setup_is_importing(setup));
    wait_for_work();
    g_assert_true(position_equal(edg_setup_start(setup), first));
    g_assert_true(edg_setup_open_draft(setup, edg_setup_recent(setup)->pdata[0], NULL));
    g_assert_true(position_equal(edg_setup_start(setup), painted));

    g_autoptr(GPtrArray) empty = recent_list_new();
    edg_setup_set_recent(setup, empty);
    close_session(session);
    g_assert_cmpuint(count_stored(folder), ==, 1);
    remove_tree(folder);
}

static EdgSetup *maze_setup_in(EdgSession *session)
{
    return edg_tab_setup(edg_session_show_tab(session, &maze_puzzle));
}

static void assert_session_starts_with(const char *folder, const Position *expected)
{
    EdgSession *session = edg_session_new(folder);
    g_assert_true(position_equal(edg_setup_start(maze_setup_in(session)), expected));
    close_session(session);
}

static void leave_session_with(const char *folder, const Position *start)
{
    EdgSession *session = edg_session_new(folder);
    edg_setup_replace(maze_setup_in(session), start);
    close_session(session);
}

static char *stored_path(const char *folder, const Position *start)
{
    g_autofree char *store = g_build_filename(folder, "maze.large", NULL);
    g_autoptr(EdgSetup) setup = edg_setup_new(&maze_puzzle);
    edg_setup_replace(setup, start);
    return draft_store_path(store, edg_setup_draft(setup));
}

static void cut_file(const char *path)
{
    g_autofree char *text = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &text, &length, NULL));
    g_assert_true(g_file_set_contents(path, text, (gssize)length / 2, NULL));
}

static void test_session_keeps_the_movement(void)
{
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autoptr(Position) straight = open_maze(SIDE, SIDE, 4);
    g_autoptr(Position) diagonal = open_maze(SIDE, SIDE, 8);

    leave_session_with(folder, straight);
    leave_session_with(folder, diagonal);
    assert_session_starts_with(folder, diagonal);
    remove_tree(folder);
}

static void test_cut_file_is_written_again(void)
{
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autoptr(Position) maze = open_maze(SIDE, SIDE, 4);
    g_autoptr(Position) small = open_maze(5, 5, 4);
    g_autofree char *path = stored_path(folder, maze);

    leave_session_with(folder, maze);
    cut_file(path);
    leave_session_with(folder, maze);
    assert_session_starts_with(folder, maze);

    /* Nothing reads the file of an entry in Recent until it is chosen. */
    leave_session_with(folder, small);
    cut_file(path);
    leave_session_with(folder, maze);
    assert_session_starts_with(folder, maze);
    remove_tree(folder);
}

static void test_cut_file_is_set_aside(void)
{
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autoptr(Position) older = open_maze(SIDE + 1, SIDE, 4);
    g_autoptr(Position) maze = open_maze(SIDE, SIDE, 4);
    g_autofree char *path = stored_path(folder, maze);
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);

    leave_session_with(folder, older);
    leave_session_with(folder, maze);
    cut_file(path);

    EdgSession *session = edg_session_new(folder);
    EdgSetup *setup = maze_setup_in(session);
    g_assert_true(edg_setup_open_draft(setup, edg_setup_recent(setup)->pdata[0], NULL));
    wait_for_work();
    g_assert_true(position_equal(edg_setup_start(setup), older));
    close_session(session);
    leave_session_with(folder, maze);
    g_assert_true(g_file_test(aside, G_FILE_TEST_EXISTS));
    remove_tree(folder);
}

static void test_missing_file_changes_nothing(void)
{
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autoptr(Position) older = open_maze(SIDE + 1, SIDE, 4);
    g_autoptr(Position) maze = open_maze(SIDE, SIDE, 4);
    g_autofree char *older_path = stored_path(folder, older), *path = stored_path(folder, maze);
    g_autofree char *temporary = g_strconcat(path, ".A1B2C3", NULL);
    g_autoptr(GString) messages = g_string_new(NULL);

    leave_session_with(folder, older);
    leave_session_with(folder, maze);
    EdgSession *session = edg_session_new(folder);
    EdgSetup *setup = maze_setup_in(session);
    g_assert_cmpint(g_remove(older_path), ==, 0);
    g_assert_cmpint(g_rename(path, temporary), ==, 0);
    g_signal_connect(setup, "message", G_CALLBACK(note_message), messages);
    g_assert_true(edg_setup_open_draft(setup, edg_setup_recent(setup)->pdata[0], NULL));
    wait_for_work();
    g_assert_cmpuint(messages->len, >, 0);
    g_assert_true(position_equal(edg_setup_start(setup), maze));

    /* The next write restores the current maze, and removes the temporary file. */
    edg_tab_set_mode(edg_session_tab(session), MODE_PLAY);
    close_session(session);
    g_assert_cmpuint(count_stored(folder), ==, 1);
    assert_session_starts_with(folder, maze);
    remove_tree(folder);
}

static void test_failed_write_keeps_the_last_session(void)
{
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autoptr(Position) older = open_maze(SIDE + 1, SIDE, 4);
    g_autoptr(Position) maze = open_maze(SIDE, SIDE, 4);
    g_autofree char *path = stored_path(folder, maze);

    leave_session_with(folder, older);
    g_assert_cmpint(g_mkdir(path, 0700), ==, 0);
    EdgSession *session = edg_session_new(folder);
    edg_setup_edit(maze_setup_in(session), maze);
    g_assert_false(edg_session_flush(session));
    wait_for_work();
    g_assert_nonnull(edg_session_failure(session));
    assert_session_starts_with(folder, older);

    g_assert_cmpint(g_rmdir(path), ==, 0);
    close_session(session);
    assert_session_starts_with(folder, maze);
    remove_tree(folder);
}

static void test_shuffles_in_the_background(void)
{
    g_autoptr(EdgSetup) setup = edg_setup_new(&maze_puzzle);
    g_autoptr(Position) maze = open_maze(SIDE, SIDE, 4);
    guint32 seed = 0;

    edg_setup_edit(setup, maze);
    edg_setup_shuffle(setup);
    g_assert_true(edg_setup_is_shuffling(setup));
    edg_setup_stop_importing(setup);
    wait_for_work();
    g_assert_true(position_equal(edg_setup_start(setup), maze));

    edg_setup_shuffle(setup);
    wait_for_work();
    g_assert_true(edg_setup_shuffle_seed(setup, &seed));
    g_autoptr(Position) expected = position_shuffle_by_seed(maze, seed, NULL);
    g_assert_true(position_equal(edg_setup_start(setup), expected));

    g_autoptr(EdgTab) tab = edg_tab_new_for_setup(setup);
    next_puzzle_begin(tab);
    wait_for_work();
    g_assert_cmpint(edg_tab_mode(tab), ==, MODE_PLAY);
    g_assert_false(position_equal(edg_tab_position(tab), expected));
    g_assert_true(position_equal(edg_setup_start(setup), expected));
}

static void test_long_play_is_kept(void)
{
    enum { MOVES = 200001 };
    g_autofree char *folder = g_dir_make_tmp("edagari-XXXXXX", NULL);
    g_autofree Move *moves = g_new(Move, MOVES);
    EdgSession *session = edg_session_new(folder);
    EdgTab *tab = edg_session_show_tab(session, &maze_puzzle);
    g_autoptr(Position) maze = open_maze(5, 5, 4);

    for (guint i = 0; i < MOVES; i++)
        moves[i] = i % 2 == 0 ? GO_RIGHT : GO_LEFT;
    edg_setup_edit(edg_tab_setup(tab), maze);
    edg_tab_begin_play(tab, maze, moves, MOVES);
    g_assert_true(edg_tab_move(tab, &(Move){GO_DOWN}, 1));
    close_session(session);

    session = edg_session_new(folder);
    tab = edg_session_show_tab(session, &maze_puzzle);
    g_assert_cmpuint(play_state(edg_tab_play(tab))->moves->len, ==, MOVES + 1);
    close_session(session);
    remove_tree(folder);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/large/abbreviations", test_abbreviations_differ);
    g_test_add_func("/large/abbreviation-is-fixed", test_abbreviation_never_changes);
    g_test_add_func("/large/save-and-open", test_largest_is_saved_and_opened);
    g_test_add_func("/large/crop", test_any_crop_is_kept);
    g_test_add_func("/large/bounds", test_undo_and_recent_are_bounded);
    g_test_add_func("/large/session", test_session_keeps_them);
    g_test_add_func("/large/session-movement", test_session_keeps_the_movement);
    g_test_add_func("/large/cut-file-rewritten", test_cut_file_is_written_again);
    g_test_add_func("/large/cut-file-set-aside", test_cut_file_is_set_aside);
    g_test_add_func("/large/missing-file", test_missing_file_changes_nothing);
    g_test_add_func("/large/failed-write", test_failed_write_keeps_the_last_session);
    g_test_add_func("/large/long-play", test_long_play_is_kept);
    g_test_add_func("/large/shuffle", test_shuffles_in_the_background);
    return g_test_run();
}
