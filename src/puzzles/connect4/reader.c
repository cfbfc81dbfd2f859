#include "puzzles/connect4/reader.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/connect4/array.h"
#include "puzzles/connect4/picture.h"

#include <glib/gi18n.h>

/* A line with fewer digits than this may be just one move by each side. */
#define SHORTEST_WHOLE_GAME 3

#define ADDRESS "(?i)(?<![\\w:/.-])[\\w:/.-]++\\?(?:[^\\s&?]*+&)*pos=([0-9]*+)\\S*"
#define LABEL "(?im)^ *(?:moves?|position|pos|手順|棋譜) *[:=]"
/* A title has a word that is spelt neither with columns nor with discs, and holds no code. */
#define TITLE                                                                                      \
    "(?i)^(?!" LABEL ")(?!.*(?:[[{=]|/\\*))"                                                       \
    ".*(?<!\\pL)(?=\\pL*[^\\PLa-g])(?=\\pL*[^\\PLryxo])\\pL{2}"
/* Words that name one side, or speak of whose turn it is. "Red vs Yellow" does neither. */
#define SIDE_IN_TITLE                                                                              \
    "(?i)(?:\\bred (?:and|&|vs?\\.?) yellow\\b(*SKIP)(*FAIL)|\\b(?:red|yellow|black|white|blue|[RYXO]|player|turn|to (?:move|play)|starts|begins|(?:go(?:es)?|moves?|plays?) (?:first|second))\\b|[赤黄]|[先後]手|の番|手番).*"
#define BLANK_LINE "(?m)^[\\h,;\"]*(\\n|\\z)"
/* A dash between two moves is only a separator, and a spreadsheet may add ".0". */
#define PUNCTUATION                                                                                \
    "[\"'`|/>→“”‘’「」【】・,;\t、]|(?<=\\w)-(?=\\w)|- *>|(?<=\\w) - (?=\\w)|"     \
    "(?<=\\d)\\.0+(?![\\d.])|(?<=\\w)[.。]\\s*$"
#define SCORED "^\\W*([1-7]{3,}+)[\"\\s,;]++[-+]?(?:1?[0-9]|2[01])[\"\\s]*$"
#define CELL_ERROR "#(?:DIV/0!|N/A|VALUE!|REF!|NAME\\?|NUM!)"
#define MISSING_MOVE "(?m)(?:^ *[,;]|\\w\"? *[,;\t] *[,;\t])[,;\t \"]*+\\w"
#define NUMBERED "^\\s*1[.):](?!0|\\s*$)"
#define MOVE_NUMBER "(?:^|(?<=[\\s,;]))(\\d+)[.):]"

static gboolean play(Rack *rack, guint column, GError **error)
{
    guint move = rack_moves(rack) + 1;
    if (four_won_cells(rack->discs[other_player(rack_to_move(rack))]) != 0)
        return puzzle_refuse(error, _("Move %u comes after the game was won at move %u"), move,
                             move - 1);
    if (rack_height(rack, column) == FOUR_ROWS)
        return puzzle_refuse(error, _("Move %u is in column %u, which is already full"), move,
                             column + 1);
    rack_drop(rack, column);
    return TRUE;
}

static gboolean play_digit(Rack *rack, int number, GError **error)
{
    if (number == 0)
        return puzzle_refuse(error, _("Move %u is in column 0, but columns count from 1 to 7"),
                             rack_moves(rack) + 1);
    if (number > FOUR_COLUMNS)
        return puzzle_refuse(error, _("Move %u is in column %d, but there are only 7 columns"),
                             rack_moves(rack) + 1, number);
    return play(rack, (guint)number - 1, error);
}

/* A letter may have its row after it, as in "d1". */
static gboolean play_letter(Rack *rack, const char **at, GError **error)
{
    guint column = (guint)(g_ascii_tolower(**at) - 'a');
    if (!play(rack, column, error))
        return FALSE;
    if (!g_ascii_isdigit((*at)[1]))
        return TRUE;
    int row = g_ascii_digit_value(*++*at);
    return row == (int)rack_height(rack, column) ||
           puzzle_refuse(error, _("Move %u names row %d, but its disc lands in row %u"),
                         rack_moves(rack), row, rack_height(rack, column));
}

static gboolean play_word(Rack *rack, const char *word, GError **error)
{
    if (word[strspn(word, DIGITS "abcdefgABCDEFG")] != '\0')
        return puzzle_refuse(error, _("“%s” at move %u is not a column; write 1 to 7, or a to g"),
                             refusal_excerpt(word).text, rack_moves(rack) + 1);
    for (const char *at = word; *at != '\0'; at++)
        if (!(g_ascii_isdigit(*at) ? play_digit(rack, *at - '0', error)
                                   : play_letter(rack, &at, error)))
            return FALSE;
    return TRUE;
}

static gboolean play_words(Rack *rack, char *const *words, GError **error)
{
    for (; *words != NULL; words++)
        if (!play_word(rack, *words, error))
            return FALSE;
    return TRUE;
}

/* Reads numbered moves. Each number is followed by one move, or by one for each side. */
static gboolean read_numbered(const char *text, Rack *rack, GError **error)
{
    g_auto(GStrv) parts = text_split(MOVE_NUMBER, text);
    for (guint number = 1, i = 1; parts[i] != NULL && parts[i + 1] != NULL; number++, i += 2) {
        g_autofree char *spaced = text_replace(PUNCTUATION, parts[i + 1], " ");
        g_auto(GStrv) words = text_words("[ \n]", spaced);
        guint before = rack_moves(rack);
        if (!play_words(rack, words, error))
            return FALSE;
        if (g_ascii_strtoull(parts[i], NULL, 10) != number || rack_moves(rack) > before + 2)
            return puzzle_refuse(
                error, _("The numbering goes wrong at move %u; give the columns alone, as in 4453"),
                before + 1);
    }
    return TRUE;
}

/* Solvers' test files give each position's score after its moves. */
static gboolean drop_score(char **words, ReadReport *report, GError **error)
{
    gint64 score = 0;
    if (g_strv_length(words) != 2 || !g_ascii_isdigit(words[0][0]) ||
        !g_ascii_string_to_signed(words[1], 10, -FOUR_CELLS / 2, FOUR_CELLS / 2, &score, NULL))
        return TRUE;

    gboolean may_be_moves = words[1][strspn(words[1], "1234567")] == '\0';
    if (may_be_moves && strlen(words[0]) == 1 && strlen(words[1]) == 1)
        return TRUE;
    if (may_be_moves)
        return puzzle_refuse(
            error, _("“%s” may be a score or more moves; write the moves alone, without spaces"),
            words[1]);
    /* "3 0" is more likely two moves with columns counted from 0, so it must be refused. */
    if (score != 0 || strlen(words[0]) > 1) {
        read_report_warn(report, _("“%s” is skipped as the position’s score"), words[1]);
        g_clear_pointer(&words[1], g_free);
    }
    return TRUE;
}

static gboolean check_one_game(const char *text, char *const *words, GError **error)
{
    for (; strchr(text, '\n') != NULL && *words != NULL; words++)
        if (strspn(*words, DIGITS) >= SHORTEST_WHOLE_GAME)
            return puzzle_refuse(error, _("These lines look like several positions; put the moves "
                                          "on one line, or read them with --batch"));
    return TRUE;
}

static gboolean read_moves(const char *text, Rack *rack, ReadReport *report, GError **error)
{
    if (text_matches(MISSING_MOVE, text))
        return puzzle_refuse(error, _("There is an empty cell among the moves"));
    if (text_matches(NUMBERED, text))
        return read_numbered(text, rack, error);

    g_autofree char *spaced = g_strstrip(text_replace(PUNCTUATION, text, " "));
    g_auto(GStrv) words = text_words("[ \n]", spaced);
    return g_str_equal(spaced, "-") ||
           (check_one_game(spaced, words, error) && drop_score(words, report, error) &&
            play_words(rack, words, error));
}

/* `body` is the text with its titles emptied. */
static gboolean check_no_side_in_titles(const char *text, const char *body, GError **error)
{
    g_autofree char *head = g_strndup(text, strlen(text) - strlen(body + strspn(body, "\n")));
    g_autofree char *titles = text_replace(COMMENT_OR_FENCE, head, "");
    g_autofree char *side = text_capture(SIDE_IN_TITLE, titles, 0);
    return side == NULL ||
           puzzle_refuse(error,
                         _("“%s” in the title may say who moves, but Red always begins and the "
                           "discs say who is next; remove the line, or put # before it"),
                         refusal_excerpt(side).text);
}

/* Whether the text is only column numbers. Digits that are all ones and twos, or that number as
 * many as the rack has cells, may be a picture instead. */
static gboolean is_bare_columns(const char *text)
{
    gsize length = strspn(text, "1234567");
    return text[length] == '\0' && length < FOUR_CELLS && strspn(text, "12") < length;
}

gboolean rack_read(const char *text, Rack *rack, ReadReport *report, GError **error)
{
    *rack = (Rack){0};
    /* Trying the other forms takes longer than solving most positions of a batch. */
    if (is_bare_columns(text))
        return play_word(rack, text, error);

    g_autofree char *plain = text_input_normalise_short(text, error);
    if (plain == NULL)
        return FALSE;
    if (text_matches(CELL_ERROR, plain))
        return puzzle_refuse(error, _("A cell holds a spreadsheet’s error value, such as #N/A"));

    g_autofree char *local = text_replace(ADDRESS, plain, "\\1");
    g_autofree char *body =
        text_without_titles(local, (LinePatterns){"^[\\s,;\"]*$", TITLE}, report, error);
    if (body == NULL || !check_no_side_in_titles(local, body, error))
        return FALSE;
    if (array_is_code(body)) {
        g_auto(GStrv) moves = NULL;
        if (!array_read(body, rack, &moves, report, error))
            return FALSE;
        if (moves != NULL)
            read_report_summarise(report, _("A list of moves, with columns counted from 1"));
        return moves == NULL || play_words(rack, moves, error);
    }
    text_rewrite(&body, COMMENT_OR_FENCE, "");
    text_rewrite(&body, LABEL, "");
    text_rewrite(&body, BLANK_LINE, "");
    text_rewrite(&body, "\\n\\z", "");
    g_auto(GStrv) rows = picture_rows(body);
    return rows != NULL ? picture_read(rows, rack, report, error)
                        : read_moves(body, rack, report, error);
}

char *rack_trim_listed(const char *line)
{
    return text_replace(SCORED, line, "\\1");
}
