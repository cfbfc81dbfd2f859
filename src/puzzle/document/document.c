#include "puzzle/document/document.h"

#include "puzzle/document/document-layout.h"
#include "puzzle/large-position.h"
#include "puzzle/registry.h"
#include "puzzle/seeded-shuffle.h"
#include "puzzle/text/text-input.h"
#include "puzzle/text/text-pattern.h"
#include "search/store/memory-budget.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT 1

#define HEAD "Edagari"
#define OPTIONS "Options"
#define SEARCH "Search"
#define POSITION "Position"
#define STATES "States"

void document_clear(Document *document)
{
    g_clear_pointer(&document->position, position_unref);
    g_clear_pointer(&document->note, g_free);
}

Document document_copy(const Document *document)
{
    Document copy = *document;
    copy.position = position_ref(document->position);
    copy.note = g_strdup(document->note);
    return copy;
}

Document document_of_example(const Puzzle *puzzle, const Example *example)
{
    Position *position = puzzle_load_example(puzzle, example);
    return (Document){.position = position, .query = query_of_example(example, position)};
}

gboolean document_is(const char *name, const char *text)
{
    g_autofree char *folded = g_ascii_strdown(name != NULL ? name : "", -1);
    return g_str_has_suffix(folded, "." DOCUMENT_SUFFIX) ||
           text_matches("(?m)^\ufeff?\\h*\\[" HEAD "\\]", text);
}

/* Writing */

static void write_settings(GKeyFile *keys, const char *group, GArray *settings)
{
    for (guint i = 0; i < settings->len; i++) {
        const Setting *setting = &g_array_index(settings, Setting, i);
        g_key_file_set_string(keys, group, setting->id, setting->value);
    }
    g_array_unref(settings);
}

static char *write_document(const Document *document, char *(*format)(const Position *position))
{
    const Position *position = document->position;
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *start = format(position);

    g_key_file_set_integer(keys, HEAD, "format", FORMAT);
    g_key_file_set_string(keys, HEAD, "puzzle", position_puzzle(position)->id);
    if (document->note != NULL)
        g_key_file_set_string(keys, HEAD, "note", document->note);
    write_settings(keys, OPTIONS, position_list_options(position));
    g_key_file_set_string(keys, POSITION, "text", start);
    if (document->is_shuffled)
        g_key_file_set_uint64(keys, POSITION, "shuffle", document->shuffle_seed);
    document_write_layout(keys, position);
    if (document->states.has_radius)
        g_key_file_set_uint64(keys, STATES, "radius", document->states.radius);
    if (document->states.all_states)
        g_key_file_set_string(keys, STATES, "all-states", "yes");
    write_settings(keys, SEARCH, query_list_settings(&document->query));
    /* It comes last and is required, so that a file that was cut short does not pass for whole. */
    g_key_file_set_string(keys, SEARCH, "strategy", document->query.strategy->id);
    return g_key_file_to_data(keys, NULL, NULL);
}

char *document_to_text(const Document *document)
{
    return write_document(document, position_puzzle(document->position)->notation.format);
}

char *document_to_brief_text(const Document *document)
{
    return write_document(document, position_format_briefly);
}

gboolean document_check_note(const char *note, GError **error)
{
    return note == NULL || g_utf8_strlen(note, -1) <= LONGEST_NOTE ||
           puzzle_refuse(error, _("A note can have at most %u characters"), LONGEST_NOTE);
}

gsize document_file_limit(const char *text)
{
    g_autofree char *id = text_capture("(?m)^\\h*puzzle\\h*=\\h*(\\w+)", text, 1);
    const Puzzle *puzzle = id != NULL ? puzzle_find(id) : NULL;
    return puzzle != NULL ? puzzle_file_limit(puzzle) : POSITION_FILE_LIMIT;
}

gboolean document_check_length(const char *text, GError **error)
{
    gsize limit = document_file_limit(text);
    return strlen(text) <= limit ||
           puzzle_refuse(error, _("It would be larger than the limit of %u MiB for a file"),
                         (guint)(limit / MEBIBYTE));
}

/* Reading. Each key is removed as it is read, so that what is left is unknown. */

static gboolean take(GKeyFile *keys, const char *group, const char *key, char **value,
                     GError **error)
{
    if (!g_key_file_has_key(keys, group, key, NULL))
        return TRUE;
    g_autoptr(GError) fault = NULL;
    g_autofree char *read = g_key_file_get_string(keys, group, key, &fault);
    if (fault != NULL)
        return puzzle_refuse(error, _("In “%s” under [%s], write each backslash twice"), key,
                             group);
    g_key_file_remove_key(keys, group, key, NULL);
    *value = g_strstrip(g_steal_pointer(&read));
    return TRUE;
}

static char *require(GKeyFile *keys, const char *group, const char *key, GError **error)
{
    char *value = NULL;
    if (take(keys, group, key, &value, error) && value == NULL)
        puzzle_refuse(error, _("The file is damaged or cut short: it has no “%s” under [%s]"), key,
                      group);
    return value;
}

static gboolean take_setting(GKeyFile *keys, const char *group, const char *id, GArray *settings,
                             GError **error)
{
    g_autofree char *value = NULL;
    if (!take(keys, group, id, &value, error))
        return FALSE;
    if (value != NULL)
        settings_add(settings, id, "%s", value);
    return TRUE;
}

static gboolean check_format(GKeyFile *keys, GError **error)
{
    g_autofree char *text = require(keys, HEAD, "format", error);
    guint64 format = 0;
    if (text == NULL)
        return FALSE;
    if (!g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT64, &format, NULL))
        return puzzle_refuse(error, _("The file is damaged: “%s” is not a format number"), text);
    return format <= FORMAT ||
           puzzle_refuse(error,
                         _("The file is from a newer version of Edagari: it has format %s, and "
                           "this version reads up to %u"),
                         text, FORMAT);
}

static const Puzzle *read_puzzle(GKeyFile *keys, GError **error)
{
    g_autofree char *id = require(keys, HEAD, "puzzle", error);
    const Puzzle *puzzle = id != NULL ? puzzle_find(id) : NULL;
    if (id != NULL && puzzle == NULL)
        puzzle_refuse(error, _("This version of Edagari has no puzzle “%s”"), id);
    return puzzle;
}

static Position *read_position(GKeyFile *keys, const Puzzle *puzzle, const Setting *overrides,
                               GError **error)
{
    g_autoptr(GArray) settings = settings_new();
    for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++) {
        g_autoptr(GArray) overridden = settings_new();
        for (const Setting *given = overrides; given != NULL && given->id != NULL; given++)
            if (given->value != NULL && g_str_equal(given->id, option->id))
                settings_add(settings, option->id, "%s", given->value);
        if (!take_setting(keys, OPTIONS, option->id,
                          settings_lookup(overrides, option->id) != NULL ? overridden : settings,
                          error))
            return NULL;
    }
    settings_add(settings, SETTING_FROM_DOCUMENT, "yes");
    g_autofree char *start = require(keys, POSITION, "text", error);
    g_autoptr(Position) position =
        start != NULL ? puzzle->create(start, (const void *)settings->data, error) : NULL;
    return position != NULL ? document_take_layout(keys, position, error) : NULL;
}

static gboolean read_query(GKeyFile *keys, const Position *position, Query *query, GError **error)
{
    g_autoptr(GArray) settings = settings_new();
    g_autofree char *strategy = require(keys, SEARCH, "strategy", error);
    if (strategy == NULL)
        return FALSE;
    settings_add(settings, "strategy", "%s", strategy);
    gboolean sound = take_setting(keys, SEARCH, "heuristic", settings, error);
    for (QueryOptionId id = 0; sound && id < QUERY_OPTIONS; id++)
        sound = id == QUERY_TABLES ||
                take_setting(keys, SEARCH, query_options[id].text.id, settings, error);
    return sound && query_read(query, position, (const void *)settings->data, error);
}

static gboolean read_state_scope(GKeyFile *keys, StateScope *scope, GError **error)
{
    g_autofree char *radius = NULL, *all_states = NULL;
    guint64 moves = 0;
    if (!take(keys, STATES, "radius", &radius, error) ||
        !take(keys, STATES, "all-states", &all_states, error))
        return FALSE;
    if (radius != NULL && !g_ascii_string_to_unsigned(radius, 10, 0, G_MAXUINT, &moves, NULL))
        return puzzle_refuse(error, _("“radius” takes a number of moves, not “%s”"), radius);
    if (all_states != NULL && !g_str_equal(all_states, "yes") && !g_str_equal(all_states, "no"))
        return puzzle_refuse(error, _("“all-states” takes yes or no, not “%s”"), all_states);
    *scope = (StateScope){radius != NULL, (guint)moves, g_strcmp0(all_states, "yes") == 0};
    return TRUE;
}

/* An option that is overridden makes another position than the shuffle did. */
static gboolean read_shuffle(GKeyFile *keys, const Setting *overrides, Document *document,
                             GError **error)
{
    g_autofree char *seed = NULL;
    if (!take(keys, POSITION, "shuffle", &seed, error))
        return FALSE;
    document->is_shuffled = seed != NULL;
    for (const Setting *given = overrides; given != NULL && given->id != NULL; given++)
        document->is_shuffled &= given->value == NULL;
    return seed == NULL || shuffle_seed_read(seed, &document->shuffle_seed, error);
}

static gboolean check_nothing_left(GKeyFile *keys, GError **error)
{
    g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
    for (char **group = groups; *group != NULL; group++) {
        g_auto(GStrv) left = g_key_file_get_keys(keys, *group, NULL, NULL);
        if (*left != NULL)
            return puzzle_refuse(error,
                                 _("“%s” under [%s] is not a setting of this puzzle, or is there "
                                   "twice"),
                                 *left, *group);
    }
    return TRUE;
}

/* A note keeps its ² and ？. A key file would take blanks after a list for one more item. */
static char *tidy_lines(const char *text)
{
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_autofree char *typed = *line;
        const char *key = typed + strspn(typed, " \t");
        gboolean is_note = g_str_has_prefix(key, "note=") || g_str_has_prefix(key, "note =");
        *line = g_strchomp(is_note ? g_strdup(typed) : text_input_normalise(typed));
    }
    return g_strjoinv("\n", lines);
}

gboolean document_read(Document *document, const char *text, const Setting *overrides,
                       GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *plain = tidy_lines(text);
    g_autoptr(GError) fault = NULL;

    if (!g_key_file_load_from_data(keys, plain, strlen(plain), G_KEY_FILE_KEEP_TRANSLATIONS,
                                   &fault))
        return puzzle_refuse(error, _("The file is damaged: %s"), fault->message);
    const Puzzle *puzzle = check_format(keys, error) ? read_puzzle(keys, error) : NULL;
    g_autoptr(Position) position =
        puzzle != NULL ? read_position(keys, puzzle, overrides, error) : NULL;
    g_autofree char *note = NULL;
    if (position == NULL || !read_query(keys, position, &document->query, error) ||
        !take(keys, HEAD, "note", &note, error) || !document_check_note(note, error) ||
        !read_state_scope(keys, &document->states, error) ||
        !read_shuffle(keys, overrides, document, error) || !check_nothing_left(keys, error))
        return FALSE;
    document->position = g_steal_pointer(&position);
    document->note = note != NULL && *note != '\0' ? g_steal_pointer(&note) : NULL;
    return TRUE;
}
