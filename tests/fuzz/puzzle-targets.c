/* Positions with their options, documents, and the options of a search. */
#include "fuzz/target.h"
#include "puzzle/document/document.h"
#include "puzzle/registry.h"

/* A puzzle's fields are its position and then its options, and an empty field is left unset. */

static void seed_position(const Position *position)
{
    const Puzzle *puzzle = position_puzzle(position);
    g_autofree char *line = puzzle->notation.format(position);
    g_autofree char *board = puzzle->notation.format_board(position);
    g_autoptr(GString) fields = g_string_new(line);

    for (const PuzzleOption *option = puzzle->options; option->get != NULL; option++) {
        g_autofree char *value = (option->get_custom ? option->get_custom : option->get)(position);
        g_string_append_printf(fields, "%c%s", '\0', value);
    }
    add_seed_text(line);
    add_seed_text(board);
    add_seed_bytes(fields->str, fields->len);
    add_seed_bytes(fields->str + strlen(line), fields->len - strlen(line));
}

static void seed_puzzle(const Puzzle *puzzle)
{
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        g_autoptr(Position) position = puzzle_load_example(puzzle, example);
        seed_position(position);
    }
}

/* The same text always gives the same example, so that a failure can be reproduced. */
static const Position *example_for(const Puzzle *puzzle, const char *text)
{
    static GPtrArray *examples;
    if (examples == NULL) {
        examples = g_ptr_array_new();
        for (const Example *example = puzzle->examples; example->name != NULL; example++)
            g_ptr_array_add(examples, puzzle_load_example(puzzle, example));
    }
    return examples->pdata[strlen(text) % examples->len];
}

static void try_puzzle(const Puzzle *puzzle, char *const *fields)
{
    const char *text = *fields++;
    const Position *current = example_for(puzzle, text);
    g_autoptr(GArray) settings = settings_new();
    GError *error = NULL;

    for (const PuzzleOption *option = puzzle->options; option->id != NULL && *fields != NULL;
         option++, fields++) {
        if (**fields == '\0')
            continue;
        settings_add(settings, option->id, "%s", *fields);
        if (option->set != NULL)
            check_position(option->set(current, *fields, &error), &error);
    }
    if (settings->len == 0) {
        g_free(puzzle->notation.trim_listed != NULL ? puzzle->notation.trim_listed(text) : NULL);
        check_position(puzzle->notation.read(current, text, &error), &error);
    }
    check_position(
        puzzle->create(*text != '\0' ? text : NULL, (const void *)settings->data, &error), &error);
}

Target puzzle_target(const Puzzle *puzzle)
{
    return (Target){puzzle->id, puzzle, seed_puzzle, .try_fields = try_puzzle};
}

static void seed_documents(G_GNUC_UNUSED const Puzzle *none)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        for (const Example *example = entry->puzzle->examples; example->name != NULL; example++) {
            g_auto(Document) document = document_of_example(entry->puzzle, example);
            g_autofree char *text = document_to_text(&document);
            add_seed_text(text);
        }
    }
}

/* A document that is written, read and written again must have the same text. */
static void check_rewriting(const Position *position, const Query *query)
{
    g_autoptr(GError) error = NULL;
    g_auto(Document) again = {0};
    g_autofree char *text = document_to_text(&(Document){(Position *)position, .query = *query});
    if (!document_read(&again, text, NULL, &error))
        g_error("This does not read back (%s):\n%s", error->message, text);
    g_autofree char *rewritten = document_to_text(&again);
    g_assert_true(document_is(NULL, text));
    g_assert_cmpstr(rewritten, ==, text);
}

static void try_document(G_GNUC_UNUSED const Puzzle *none, char *const *fields)
{
    g_auto(Document) document = {0};
    GError *error = NULL;
    if (!check_outcome(document_read(&document, *fields, NULL, &error), &error))
        return;
    check_rewriting(document.position, &document.query);
    check_position(g_steal_pointer(&document.position), &error);
}

const Target document_target = {"document", .seed = seed_documents, .try_fields = try_document};

/* A search's fields are its strategy, its heuristic and then its options. */

static void seed_search_options(G_GNUC_UNUSED const Puzzle *none)
{
    static const char fields[] =
        "astar\0manhattan\0all\0drop\0path\0random\0name\0no\0generate\0large\0"
        "1.5\0007\00012\0002.5\0001000";
    add_seed_bytes(fields, sizeof fields - 1);
}

static void try_search_options(G_GNUC_UNUSED const Puzzle *none, char *const *fields)
{
    const char *ids[2 + QUERY_OPTIONS] = {"strategy", "heuristic"};
    const Position *position = example_for(registry->puzzle, "");
    g_autoptr(GArray) settings = settings_new();
    GError *error = NULL;
    Query query;

    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++)
        ids[2 + id] = query_options[id].text.id;
    for (guint i = 0; i < G_N_ELEMENTS(ids) && fields[i] != NULL; i++)
        if (*fields[i] != '\0')
            settings_add(settings, ids[i], "%s", fields[i]);
    if (check_outcome(query_read(&query, position, (const void *)settings->data, &error), &error))
        check_rewriting(position, &query);
}

const Target search_options_target = {"search-options", .seed = seed_search_options,
                                      .try_fields = try_search_options};
