/* Writing a file keeps what it is, and a failed write keeps what it holds. */
#include "puzzle/document/file-output.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define OLD "What the file held before"

/* Each test works in an empty folder, with one file named "old". */
static void enter_folder(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "output-XXXXXX", NULL);
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    g_assert_nonnull(g_mkdtemp(folder));
    g_assert_cmpint(g_chdir(folder), ==, 0);
    g_assert_true(g_file_set_contents("old", OLD, -1, NULL));
}

static gboolean write_text(const char *name, const char *text)
{
    g_autoptr(GFile) file = g_file_new_for_path(name);
    return file_output_write(file, text, strlen(text), NULL);
}

static void assert_holds(const char *name, const char *expected)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(name, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

static GStatBuf status_of(const char *name)
{
    GStatBuf status;
    g_assert_cmpint(g_lstat(name, &status), ==, 0);
    return status;
}

static guint count_files(void)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    guint count = 0;
    while (g_dir_read_name(folder) != NULL)
        count++;
    return count;
}

static void test_hard_links_stay_joined(void)
{
    enter_folder();
    g_assert_cmpint(link("old", "twin"), ==, 0);
    g_assert_true(write_text("twin", "New"));
    assert_holds("old", "New");
    g_assert_cmpuint(count_files(), ==, 2);
}

static void test_cancelled(void)
{
    enter_folder();
    g_autoptr(GFile) file = g_file_new_for_path("old");
    g_autoptr(GBytes) bytes = g_bytes_new_static("New", 3);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    g_cancellable_cancel(cancellable);
    g_assert_false(file_output_write_bytes(file, bytes, cancellable, NULL));
    assert_holds("old", OLD);
    g_assert_cmpuint(count_files(), ==, 1);
    g_assert_true(file_output_write_bytes(file, bytes, NULL, NULL));
    assert_holds("old", "New");
}

static void test_owner_and_mode_stay(void)
{
    enter_folder();
    if (chown("old", 1234, 5678) != 0) {
        g_test_skip("Only root can give a file away");
        return;
    }
    g_chmod("old", 0664);
    g_assert_true(write_text("old", "New"));
    assert_holds("old", "New");
    g_assert_cmpuint(status_of("old").st_uid, ==, 1234);
    g_assert_cmpuint(status_of("old").st_gid, ==, 5678);
    g_assert_cmpuint(status_of("old").st_mode & 0777, ==, 0664);
}

static void test_a_dangling_link_gets_its_target(void)
{
    enter_folder();
    g_assert_cmpint(symlink("target", "link"), ==, 0);
    g_assert_true(write_text("link", "New"));
    g_assert_true(S_ISLNK(status_of("link").st_mode));
    assert_holds("target", "New");
}

static void test_a_fifo_is_refused(void)
{
    enter_folder();
    g_assert_cmpint(mkfifo("pipe", 0600), ==, 0);
    g_assert_false(write_text("pipe", "New"));
    g_assert_true(S_ISFIFO(status_of("pipe").st_mode));
}

static void test_a_failed_write_changes_nothing(void)
{
    static const char *const names[] = {"old", "single", "link", "new"};
    struct rlimit usual, tight;
    gboolean written = FALSE;

    enter_folder();
    g_assert_cmpint(link("old", "twin"), ==, 0);
    g_assert_true(g_file_set_contents("single", OLD, -1, NULL));
    g_assert_cmpint(symlink("single", "link"), ==, 0);
    getrlimit(RLIMIT_FSIZE, &usual);
    tight = (struct rlimit){4, usual.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        written |= write_text(names[i], "Far more than four bytes");
    setrlimit(RLIMIT_FSIZE, &usual);

    g_assert_false(written);
    assert_holds("old", OLD);
    assert_holds("single", OLD);
    g_assert_cmpuint(count_files(), ==, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file-output/hard-links", test_hard_links_stay_joined);
    g_test_add_func("/file-output/owner-and-mode", test_owner_and_mode_stay);
    g_test_add_func("/file-output/dangling-link", test_a_dangling_link_gets_its_target);
    g_test_add_func("/file-output/fifo", test_a_fifo_is_refused);
    g_test_add_func("/file-output/failed-write", test_a_failed_write_changes_nothing);
    g_test_add_func("/file-output/cancelled", test_cancelled);
    return g_test_run();
}
