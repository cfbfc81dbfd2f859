#include "puzzles/tictactoe/reader.h"

#include "puzzle/text/literal.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/tictactoe/cells.h"
#include "puzzles/tictactoe/drawing.h"
#include "puzzles/tictactoe/tictactoe.h"

#include <glib/gi18n.h>

#define TURN_NAME "(?:turn|next|to[_ ]?(?:move|play)|(?:current|next)[_ ]?player)"
#define BEGINS                                                                                     \
    "(?:(?:go(?:es)?|went|move[sd]?|play(?:s|ed)?|is) first|start(?:s|ed)?|begins?|began)"
#define IS_NEXT "(?: to (?:move|play|go)| (?:is|are|goes|moves|plays) next|['’]s? (?:turn|move|go))"
#define SIDE "(?:player )?([XO]|noughts|crosses)"
#define ASSIGNED_SIDE " *[:=] *['\"]?" SIDE "\\b['\"]?"
#define FULL_STOP "\\b(?:[.!](?!\\S))?"
#define FIRST_IN_TEXT "(?i)(?|\\bfirst" ASSIGNED_SIDE "|\\b" SIDE " " BEGINS FULL_STOP ")"
#define TURN_IN_TEXT                                                                               \
    "(?i)(?|\\b" TURN_NAME ASSIGNED_SIDE "|\\b(?:it(?: is|['’]s) )?" SIDE IS_NEXT FULL_STOP ")"
/* Words that name one side, or speak of whose turn it is. The game's own names have both sides. */
#define ANY_SIDE "(?:[XO]['’]?s?|n[oa]ughts?|cross(?:es)?|circles?)"
#define OF_A_SIDE                                                                                  \
    "(?:\\b" ANY_SIDE " (?:and|&|vs?\\.?) " ANY_SIDE "\\b(*SKIP)(*FAIL)|\\b(?:" ANY_SIDE           \
    "|turn|to (?:move|play)|(?:go(?:es)?|moves?|plays?) (?:first|second)|starts|begins)\\b|[先後]手|の番|手番)"
/* A word that is not spelt with marks. */
#define WORD "(?<!\\pL)(?!none|null|nil)(?=\\pL*[^\\PLxob])\\pL{2}"
/* A title has such a word, names no player, and is neither code nor a label with marks after it. */
#define TITLE                                                                                      \
    "(?i)^(?!.*(?:[[{=]|/\\*|" FIRST_IN_TEXT "|" TURN_IN_TEXT "))"                                 \
    "(?![\\pL_ ]+:(?!.*" WORD ") *\\S).*" WORD
#define LABEL                                                                                      \
    "(?im)^ *(?![\\pL_ ]*\\b" ANY_SIDE "\\b[\\pL_ ]*[:=])(?=[\\pL_ ]*" WORD                        \
    "|\\w+ *=)\\pL[\\pL_ ]*[:=]"

/* PLAYER_MAX, PLAYER_MIN or this. */
#define UNSTATED 2

typedef struct {
    WrittenCells cells;
    guint first, mover;
    ReadReport *report;
    GError **error;
} Reader;

static gboolean take_player(const Reader *reader, const char *mark, guint *player)
{
    guint named = text_matches("(?i)^(x|crosses)$", mark) ? PLAYER_MAX : PLAYER_MIN;
    if (*player != UNSTATED && *player != named)
        return puzzle_refuse(reader->error,
                             _("Both X and O are said to move first, or to move next"));
    *player = named;
    return TRUE;
}

/* Takes out the first match of a pattern that names a player. */
static gboolean take_phrase(const Reader *reader, char **text, const char *pattern, guint *player)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0, end = 0;
    if (!g_regex_match(text_pattern(pattern), *text, 0, &match))
        return TRUE;
    g_autofree char *mark = g_match_info_fetch(match, 1);
    g_match_info_fetch_pos(match, 0, &start, &end);
    memmove(*text + start, *text + end, strlen(*text + end) + 1);
    return take_player(reader, mark, player);
}

static gboolean read_drawing(Reader *reader, const char *text)
{
    g_autofree char *body = text_replace(COMMENT_OR_FENCE, text, "");
    if (!take_phrase(reader, &body, FIRST_IN_TEXT, &reader->first) ||
        !take_phrase(reader, &body, TURN_IN_TEXT, &reader->mover))
        return FALSE;
    text_rewrite(&body, LABEL, "");
    g_autofree char *filled = drawing_fill_gaps(body);
    return cells_scan(&reader->cells, filled, reader->error);
}

/* In a string of one row or of the whole board, a space is an empty square. */
static char *marks_of_scalar(const Literal *scalar)
{
    gsize length = strlen(scalar->text);
    if (scalar->kind == LITERAL_NUMBER)
        return text_replace("\\.0*$", scalar->text, "");
    if (text_matches("(?i)^( ?|none|null|nil|undefined|empty)$", scalar->text))
        return g_strdup(".");
    return g_strdelimit(g_strdup(scalar->text), length == 3 || length == NOUGHTS_SQUARES ? " " : "",
                        '.');
}

static gboolean read_cells(Reader *reader, const Literal *literal, gboolean is_row)
{
    if (literal->kind == LITERAL_DICTIONARY || literal->kind == LITERAL_CALL)
        return literal_refuse(literal, reader->error,
                              _("Write the board as a list of 9 squares, or of 3 rows"));
    guint before = reader->cells.count;
    if (literal->kind == LITERAL_LIST) {
        for (guint i = 0; i < literal->items->len; i++)
            if (!read_cells(reader, literal_item(literal, i), TRUE))
                return FALSE;
        /* A square may be drawn as "[ ]". */
        if (literal->items->len == 0)
            cells_scan(&reader->cells, ".", NULL);
    } else {
        g_autofree char *marks = marks_of_scalar(literal);
        if (!cells_scan(&reader->cells, marks, reader->error))
            return FALSE;
    }
    guint count = reader->cells.count - before;
    return !is_row || count == 1 || count == 3 || count == NOUGHTS_SQUARES ||
           literal_refuse(literal, reader->error, _("A row has 3 squares, but this has %u"), count);
}

static gboolean read_code(Reader *reader, const Literal *statements)
{
    const Literal *only = statements->items->len == 1 ? literal_item(statements, 0) : statements;
    const Literal *fields = only->kind == LITERAL_DICTIONARY ? only : statements;

    reader->cells.are_code = TRUE;
    for (guint i = 0; i < fields->items->len; i++) {
        const Literal *field = literal_item(fields, i);
        const char *name = field->key != NULL ? field->key->text : "";
        gboolean is_mark = text_matches("(?i)^([XO]|noughts|crosses)$", field->text),
                 understood = FALSE;
        if (is_mark && g_ascii_strcasecmp(name, "first") == 0)
            understood = take_player(reader, field->text, &reader->first);
        else if (is_mark && text_matches("(?i)^" TURN_NAME "$", name))
            understood = take_player(reader, field->text, &reader->mover);
        else if (reader->cells.count >= NOUGHTS_SQUARES ||
                 (literal_is_scalar(field) && strlen(field->text) < 3))
            literal_refuse(field, reader->error, _("“%s” is not part of the board"),
                           refusal_excerpt(*name != '\0' ? name : field->text).text);
        else
            understood = read_cells(reader, field, fields->items->len > 1);
        if (!understood)
            return FALSE;
    }
    return TRUE;
}

/* A line such as turn = 'X' may also follow a drawing, which has no strings. */
static gboolean assigns_a_board(const Literal *statements)
{
    gboolean assigns = FALSE, has_board = FALSE;
    for (guint i = 0; statements != NULL && i < statements->items->len; i++) {
        const Literal *statement = literal_item(statements, i);
        if (statement->kind != LITERAL_LIST && statement->kind != LITERAL_STRING)
            continue;
        assigns |= statement->key != NULL;
        has_board |= !text_matches("(?i)^" SIDE "$", statement->text);
    }
    return assigns && has_board;
}

/* Refuses a title that may say who moves. `body` is the text with its titles emptied. */
static gboolean check_titles(const char *text, const char *body, GError **error)
{
    g_autofree char *titles = g_strndup(text, strlen(text) - strlen(body + strspn(body, "\n")));
    text_rewrite(&titles, COMMENT_OR_FENCE, "");
    g_autofree char *words = text_capture("(?i)" OF_A_SIDE ".*", titles, 0);
    return words == NULL ||
           puzzle_refuse(error,
                         _("“%s” in the title may say who moves; write “O to move” or “O goes "
                           "first”, or put # before the line"),
                         refusal_excerpt(words).text);
}

static gboolean read_form(Reader *reader, const char *text)
{
    g_autofree char *body =
        text_without_titles(text, (LinePatterns){"^\\s*$", TITLE}, reader->report, reader->error);
    if (body == NULL || !check_titles(text, body, reader->error))
        return FALSE;
    g_autoptr(Literal) tried = literal_read(body, NULL);
    if (!literal_is_code(body) && !assigns_a_board(tried))
        return read_drawing(reader, body);
    g_autoptr(Literal) statements = literal_read(body, reader->error);
    return statements != NULL && read_code(reader, statements);
}

/* The counts say who began unless they are level, and then the first player is also the next. */
static Position *make_position(const Reader *reader, Noughts noughts)
{
    int lead = noughts_lead(noughts);
    guint first = reader->first;
    if (ABS(lead) == 1 && reader->mover == (lead > 0 ? PLAYER_MAX : PLAYER_MIN)) {
        puzzle_refuse(reader->error, _("%s has more marks, so it cannot be the next to move"),
                      lead > 0 ? "X" : "O");
        return NULL;
    }
    if (lead == 0 && reader->mover != UNSTATED &&
        !take_player(reader, reader->mover == PLAYER_MAX ? "X" : "O", &first))
        return NULL;
    if (first != UNSTATED)
        return noughts_position_begun_by(noughts, first, reader->error);
    if (lead == 0)
        read_report_offer(reader->report, (Interpretation){_("O Moves First"), "first", "o"});
    return noughts_position_new(noughts);
}

Position *noughts_read(const char *text, const Setting *settings, GError **error)
{
    g_autoptr(ReadReport) report = read_report_new();
    Reader reader = {.first = UNSTATED, .mover = UNSTATED, .report = report, .error = error};
    g_autofree char *plain = text_input_normalise_short(text, error);
    g_autofree char *convention = NULL;
    Noughts noughts;

    if (plain == NULL ||
        !option_read_setting(&tictactoe_puzzle.options[0], settings, &reader.first, error) ||
        !read_form(&reader, plain))
        return NULL;
    if (reader.cells.count != NOUGHTS_SQUARES) {
        puzzle_refuse(
            error, _("Squares found: %u, but a board has 9; write them row by row, as X.O......"),
            reader.cells.count);
        return NULL;
    }
    if (!cells_resolve(&reader.cells, settings_lookup(settings, "marks"), &noughts, &convention,
                       report, error))
        return NULL;
    Position *position = make_position(&reader, noughts);
    if (position == NULL)
        return NULL;
    const char *first = player_name(position, noughts_first(noughts_of(position)));
    if (convention != NULL)
        read_report_summarise(report, _("%s; %s moves first"), convention, first);
    else
        read_report_summarise(report, _("%s moves first"), first);
    return position_attach_report(position, report);
}
