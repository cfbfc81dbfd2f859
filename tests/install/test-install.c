/* What "meson install" leaves under a temporary DESTDIR, and what the validators say of it. */
#include "config.h"

#include <gio/gio.h>

#define DOCUMENT_TYPE "application/x-edagari"

typedef struct {
    const char *folder; /* The environment variable that names the folder. */
    const char *name;
} Installed;

enum {
    APP,
    CLI,
    PARSER,
    APP_PAGE,
    CLI_PAGE,
    CATALOGUE,
    DESKTOP_ENTRY,
    METAINFO,
    MIME_PACKAGE,
    SCHEMA,
    APP_ICON,
    DOCUMENT_ICON,
    SYMBOLIC_ICON,
};

static const Installed installed[] = {
    [APP] = {"EDAGARI_BINDIR", "edagari"},
    [CLI] = {"EDAGARI_BINDIR", "edagari-cli"},
    [PARSER] = {"EDAGARI_LIBEXECDIR", DOT_PARSER},
    [APP_PAGE] = {"EDAGARI_MANDIR", "man1/edagari.1"},
    [CLI_PAGE] = {"EDAGARI_MANDIR", "man1/edagari-cli.1"},
    [CATALOGUE] = {"EDAGARI_LOCALEDIR", "ja/LC_MESSAGES/edagari.mo"},
    [DESKTOP_ENTRY] = {"EDAGARI_DATADIR", "applications/" APP_ID ".desktop"},
    [METAINFO] = {"EDAGARI_DATADIR", "metainfo/" APP_ID ".metainfo.xml"},
    [MIME_PACKAGE] = {"EDAGARI_DATADIR", "mime/packages/" APP_ID ".xml"},
    [SCHEMA] = {"EDAGARI_DATADIR", "glib-2.0/schemas/" APP_ID ".gschema.xml"},
    [APP_ICON] = {"EDAGARI_DATADIR", "icons/hicolor/scalable/apps/" APP_ID ".svg"},
    [DOCUMENT_ICON] = {"EDAGARI_DATADIR",
                       "icons/hicolor/scalable/mimetypes/" APP_ID "-document.svg"},
    [SYMBOLIC_ICON] = {"EDAGARI_DATADIR", "icons/hicolor/symbolic/apps/" APP_ID "-symbolic.svg"},
};

static char *scratch;
static char *destdir;
static char *paths[G_N_ELEMENTS(installed)];

/* The output of a command that must succeed with nothing on standard error. */
static char *run(const char *const *argv)
{
    char *out = NULL;
    g_autofree char *err = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status,
                 &error);
    g_assert_no_error(error);
    if (status != 0 || *err != '\0')
        g_error("%s complained:\n%s%s", argv[0], out, err);
    return out;
}
#define RUN(...) run((const char *const[]){__VA_ARGS__, NULL})

static void assert_silent(char *output)
{
    g_assert_cmpstr(output, ==, "");
    g_free(output);
}

static void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == NULL)
        g_error("“%s” is missing from:\n%s", part, text);
}

static char *contents_of(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void install(void)
{
    /* "ninja uninstall" reads this log, so restore what a real installation left in it. */
    const char *build = g_getenv("EDAGARI_BUILD");
    g_autofree char *log = g_build_filename(build, "meson-logs", "install-log.txt", NULL);
    g_autofree char *logged =
        g_file_test(log, G_FILE_TEST_EXISTS) ? contents_of(log) : g_strdup("");
    g_free(RUN("meson", "install", "--no-rebuild", "-C", build, "--destdir", destdir));
    g_assert_true(g_file_set_contents(log, logged, -1, NULL));

    for (gsize i = 0; i < G_N_ELEMENTS(installed); i++)
        paths[i] =
            g_build_filename(destdir, g_getenv(installed[i].folder), installed[i].name, NULL);
}

static void test_files(void)
{
    g_autofree char *listing = RUN("find", destdir, "-not", "-type", "d");
    g_auto(GStrv) found = g_strsplit(g_strchomp(listing), "\n", -1);
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
        if (!g_strv_contains((const char *const *)found, paths[i]))
            g_error("%s is not installed", paths[i]);
    if (g_strv_length(found) != G_N_ELEMENTS(paths))
        g_error("Too much is installed:\n%s", listing);

    g_autofree char *version = RUN(paths[CLI], "--version");
    g_assert_cmpstr(version, ==, "edagari-cli " PACKAGE_VERSION "\n");
    g_autofree char *parsed = RUN("sh", "-c", "echo 'digraph { S }' | \"$0\"", paths[PARSER]);
    assert_contains(parsed, "node\tS");
}

static void test_desktop_entry(void)
{
    assert_silent(RUN("desktop-file-validate", paths[DESKTOP_ENTRY]));

    g_autoptr(GKeyFile) entry = g_key_file_new();
    g_assert_true(
        g_key_file_load_from_file(entry, paths[DESKTOP_ENTRY], G_KEY_FILE_KEEP_TRANSLATIONS, NULL));
    g_autofree char *command = g_key_file_get_string(entry, "Desktop Entry", "Exec", NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(command, NULL, &words, NULL));
    g_assert_cmpstrv(words, ((const char *[]){paths[APP] + strlen(destdir), "%F", NULL}));

    g_autofree char *text = contents_of(paths[DESKTOP_ENTRY]);
    assert_contains(text, "\nIcon=" APP_ID "\n");
    assert_contains(text, "\nMimeType=" DOCUMENT_TYPE ";\n");
    assert_contains(text, "\nComment[ja]=");
    assert_contains(text, "\nKeywords[ja]=");
}

static void test_metainfo(void)
{
    g_free(RUN("appstreamcli", "validate", "--no-net", paths[METAINFO]));

    g_autofree char *text = contents_of(paths[METAINFO]);
    assert_contains(text, "<release version=\"" PACKAGE_VERSION "\"");
    assert_contains(text, "<summary xml:lang=\"ja\">");
    assert_contains(text, "<p xml:lang=\"ja\">");
}

static gboolean is_document(const char *name, const char *text)
{
    g_autofree char *type = g_content_type_guess(name, (const guchar *)text, strlen(text), NULL);
    return g_str_equal(type, DOCUMENT_TYPE);
}

static void test_mime_type(void)
{
    g_autofree char *database = g_build_filename(scratch, "mime", NULL);
    g_autofree char *packages = g_build_filename(database, "packages", NULL);
    assert_silent(RUN("install", "-D", "-t", packages, paths[MIME_PACKAGE]));
    assert_silent(RUN("update-mime-database", database));

    g_assert_true(is_document("lesson.edagari", "# By its name\n"));
    g_assert_true(is_document("lesson", "[Edagari]\nVersion=1\n"));
    g_assert_true(is_document("lesson", "[Edagari]\r\nVersion=1\r\n"));
    g_assert_false(is_document("notes", "[Edagari] is an app\n"));
    g_assert_true(g_content_type_is_a(DOCUMENT_TYPE, "text/plain"));

    g_autoptr(GIcon) icon = g_content_type_get_icon(DOCUMENT_TYPE);
    g_assert_cmpstr(g_themed_icon_get_names(G_THEMED_ICON(icon))[0], ==, APP_ID "-document");
    g_autofree char *text = contents_of(paths[MIME_PACKAGE]);
    assert_contains(text, "<comment xml:lang=\"ja\">");
}

static void test_schema(void)
{
    g_autofree char *folder = g_path_get_dirname(paths[SCHEMA]);
    assert_silent(RUN("glib-compile-schemas", "--strict", "--dry-run", folder));
}

static void test_icons(void)
{
    g_autofree char *picture = g_build_filename(scratch, "icon.png", NULL);
    for (int icon = APP_ICON; icon <= SYMBOLIC_ICON; icon++)
        assert_silent(RUN("rsvg-convert", "--output", picture, paths[icon]));
}

static void test_man_pages(void)
{
    for (int page = APP_PAGE; page <= CLI_PAGE; page++)
        assert_silent(RUN("groff", "-man", "-Tutf8", "-ww", "-z", paths[page]));
}

/* Each word that the pattern's group matches in `text` must also be a whole word in `other`. */
static void assert_all_among(const char *pattern, const char *text, const char *other)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(regex, text, 0, &match));
    do {
        g_autofree char *word = g_match_info_fetch(match, 1);
        g_autofree char *whole = g_strdup_printf("(?<![\\w-])%s(?![\\w-])", word);
        if (!g_regex_match_simple(whole, other, 0, 0))
            g_error("“%s” is missing from:\n%s", word, other);
    } while (g_match_info_next(match, NULL));
}

static char *render_cli_page(void)
{
    return RUN("groff", "-man", "-Tutf8", "-P-cbou", "-rLL=999n", paths[CLI_PAGE]);
}

static void test_man_pages_follow_help(void)
{
    const char *flag = "(--[a-z][a-z-]*)";
    const char *command_or_puzzle = "^  ([a-z][a-z0-9]*) ";
    g_autofree char *help = RUN(paths[CLI], "--help");
    g_autofree char *page = render_cli_page();
    assert_all_among(flag, help, page);
    assert_all_among(command_or_puzzle, help, page);
}

/* `flags` is the rest of the puzzle's line in --help, such as " --size N --goal NAME". */
static void check_puzzle_section(const char *page, const char *id, const char *flags)
{
    /* It starts with the id and a sample position, and ends at the next heading. */
    g_autofree char *pattern = g_strdup_printf("^ {4,}%s (.+)\n(?: {4,}.*\n|\n)*", id);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(regex, strstr(page, "\nPUZZLES\n"), 0, &match));
    g_autofree char *section = g_match_info_fetch(match, 0);
    g_autofree char *quoted = g_match_info_fetch(match, 1);

    g_auto(GStrv) options = g_strsplit(flags, " --", -1);
    for (guint i = 1; i < g_strv_length(options); i++) {
        g_autofree char *flag = g_strconcat(" --", options[i], NULL);
        assert_contains(section, flag);
    }

    /* A reader must be able to copy the sample into a shell. */
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(quoted, NULL, &words, NULL));
    g_assert_cmpuint(g_strv_length(words), ==, 1);
    g_autofree char *result = RUN("sh", "-c", "\"$@\" || test $? != 2", "sh", paths[CLI], "solve",
                                  "--node-limit=1000", "--json", "--", id, words[0]);
    assert_contains(result, "\"status\"");
}

static void test_man_page_has_each_puzzle(void)
{
    g_autofree char *help = RUN(paths[CLI], "--help");
    g_autofree char *page = render_cli_page();
    g_autoptr(GRegex) line =
        g_regex_new("^  ([a-z][a-z0-9]*)((?: +--.*)?) *$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(line, help, 0, &match));
    do {
        g_autofree char *id = g_match_info_fetch(match, 1);
        g_autofree char *flags = g_match_info_fetch(match, 2);
        check_puzzle_section(page, id, flags);
    } while (g_match_info_next(match, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    scratch = g_dir_make_tmp("edagari-install-XXXXXX", NULL);
    destdir = g_build_filename(scratch, "staged files", NULL);
    /* The only MIME database is the one that the test makes. */
    g_setenv("XDG_DATA_HOME", scratch, TRUE);
    g_setenv("XDG_DATA_DIRS", scratch, TRUE);
    install();

    g_test_add_func("/install/files", test_files);
    g_test_add_func("/install/desktop-entry", test_desktop_entry);
    g_test_add_func("/install/metainfo", test_metainfo);
    g_test_add_func("/install/mime-type", test_mime_type);
    g_test_add_func("/install/schema", test_schema);
    g_test_add_func("/install/icons", test_icons);
    g_test_add_func("/install/man-pages", test_man_pages);
    g_test_add_func("/install/man-pages-follow-help", test_man_pages_follow_help);
    g_test_add_func("/install/man-page-has-each-puzzle", test_man_page_has_each_puzzle);
    int status = g_test_run();
    assert_silent(RUN("rm", "-r", scratch));
    return status;
}
