/* What must hold of any input, beyond not crashing. */
#include "fuzz/target.h"
#include "puzzle/document/document.h"

gboolean check_outcome(gboolean accepted, GError **error)
{
    g_assert_true(accepted == (*error == NULL));
    if (!accepted) {
        g_assert_cmpstr((*error)->message, !=, "");
        g_assert_true(g_utf8_validate((*error)->message, -1, NULL));
    }
    g_clear_error(error);
    return accepted;
}

static void fail_to_read_back(const char *text, const GError *error)
{
    g_error("This does not read back (%s):\n%s", error != NULL ? error->message : "it differs",
            text);
}

static void check_line(const Position *position)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *line = position_puzzle(position)->notation.format(position);
    g_assert_true(g_utf8_validate(line, -1, NULL));
    g_assert_null(strchr(line, '\n'));
    g_autoptr(Position) again = position_puzzle(position)->notation.read(position, line, &error);
    if (again == NULL || !position_equal(position, again))
        fail_to_read_back(line, error);
}

static gboolean values_match(char *(*get)(const Position *position), const Position *a,
                             const Position *b)
{
    g_autofree char *first = get(a);
    g_autofree char *second = get(b);
    return g_str_equal(first, second);
}

/* A document may leave out an option that no longer matters, such as a secret that is ruled out. */
static gboolean same_in_document(const Position *position, const Position *again)
{
    const Puzzle *puzzle = position_puzzle(position);
    for (const PuzzleOption *option = puzzle->options; option->get != NULL; option++)
        if (option->is_left_out != NULL && option->is_left_out != option_is_in_text &&
            option->is_left_out(position) && !values_match(option->get, position, again))
            return values_match(puzzle->notation.format, position, again);
    return position_equal(position, again);
}

static void check_document(const Position *position)
{
    g_autoptr(GError) error = NULL;
    g_auto(Document) again = {0};
    g_autofree char *text = document_to_text(&(Document){
        (Position *)position, .query.strategy = position_puzzle(position)->solvers.automatic});
    document_read(&again, text, NULL, &error);
    if (again.position == NULL || !same_in_document(position, again.position))
        fail_to_read_back(text, error);
}

void check_position(Position *position, GError **error)
{
    if (!check_outcome(position != NULL, error))
        return;
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    g_autofree char *board = position_puzzle(position)->notation.format_board(position);
    g_assert_true(diagnosis->reason == NULL || g_utf8_validate(diagnosis->reason, -1, NULL));
    g_assert_true(g_utf8_validate(board, -1, NULL));
    check_line(position);
    check_document(position);
    position_unref(position);
}
