#include "puzzles/river/reader.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>
#include <string.h>

#define QUOTED_CHARACTERS 14

static const Word common_words[] = {
    {TOKEN_BOAT, 0, "boat b 舟 船 ボート ふね 小舟"},
    {TOKEN_SIDE, 1, "left l true 左 左岸 こちら岸 手前"},
    {TOKEN_SIDE, 0, "right r false 右 右岸 向こう岸 対岸"},
    {TOKEN_NOBODY, 0, "nobody none empty なし 無し 誰もいない だれもいない ー − ∅"},
    {TOKEN_FILLER, 0, "and the a with と は が 人 名"},
    {0},
};

typedef struct {
    const char *title;
    const Word *words;
    const char *text;
    const char *at;
    GArray *tokens;
} Scanner;

/* The length of the longest spelling that `text` starts with. */
static gsize match_word(const Word *word, const char *text)
{
    gsize longest = 0;
    for (const char *at = word->spellings; *at != '\0'; at += strspn(at, " ")) {
        gsize length = strcspn(at, " ");
        if (length > longest && g_ascii_strncasecmp(at, text, length) == 0)
            longest = length;
        at += length;
    }
    return longest;
}

/* The word with the longest spelling at the start of `text`, or NULL. */
static const Word *match(const Scanner *scanner, const char *text, gsize *length)
{
    const Word *const lists[] = {scanner->words, common_words};
    const Word *best = NULL;
    *length = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (const Word *word = lists[i]; word->spellings != NULL; word++) {
            gsize matched = match_word(word, text);
            best = matched > *length ? word : best;
            *length = MAX(*length, matched);
        }
    }
    return best;
}

static void take(Scanner *scanner, TokenKind kind, guint value, gsize length)
{
    g_autofree char *written = g_strndup(scanner->at, length);
    Token token = {kind, value, ""};

    g_strlcpy(token.text, refusal_excerpt_up_to(written, QUOTED_CHARACTERS).text,
              sizeof token.text);
    if (kind != TOKEN_FILLER)
        g_array_append_val(scanner->tokens, token);
    scanner->at += length;
}

/* A spreadsheet writes 3 as "3.0". Other fractions and negative numbers are TOKEN_UNKNOWN. */
static void scan_number(Scanner *scanner)
{
    const char *start = scanner->at, *end = start + 1 + strspn(start + 1, DIGITS);
    gboolean whole = *start != '-';
    while (end[0] == '.' && g_ascii_isdigit(end[1])) {
        gsize decimals = strspn(end + 1, DIGITS);
        whole = whole && strspn(end + 1, "0") == decimals && end == start + strspn(start, DIGITS);
        end += 1 + decimals;
    }
    guint64 number = g_ascii_strtoull(start, NULL, 10);
    take(scanner, whole ? TOKEN_NUMBER : TOKEN_UNKNOWN, (guint)MIN(number, NUMBER_LIMIT),
         end - start);
}

/* The word that one letter stands for in a run such as "MMCB", or NULL. */
static const Word *match_initial(const Scanner *scanner, char letter)
{
    gsize length = 0;
    const Word *word = match(scanner, (const char[]){letter, '\0'}, &length);
    return word != NULL && word->kind != TOKEN_FILLER ? word : NULL;
}

static void scan_latin(Scanner *scanner)
{
    gsize length = 0, matched = 0, initials = 0;
    while (g_ascii_isalpha(scanner->at[length]))
        length++;
    while (initials < length && match_initial(scanner, scanner->at[initials]) != NULL)
        initials++;

    const Word *word = match(scanner, scanner->at, &matched);
    if (word != NULL && matched == length)
        take(scanner, word->kind, word->value, length);
    else if (initials < length)
        take(scanner, TOKEN_UNKNOWN, 0, length);
    else
        while (initials-- > 0 && (word = match_initial(scanner, *scanner->at)) != NULL)
            take(scanner, word->kind, word->value, 1);
}

/* Japanese has no spaces between its words. */
static void scan_other(Scanner *scanner)
{
    gsize length = 0;
    const Word *word = match(scanner, scanner->at, &length);
    if (word != NULL) {
        take(scanner, word->kind, word->value, length);
        return;
    }
    const char *end = g_utf8_next_char(scanner->at);
    while (g_unichar_isalpha(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    take(scanner, TOKEN_UNKNOWN, 0, end - scanner->at);
}

static gboolean is_at_minus_sign(const Scanner *scanner)
{
    return scanner->at[0] == '-' && g_ascii_isdigit(scanner->at[1]) &&
           (scanner->at == scanner->text || !g_ascii_isalnum(scanner->at[-1]));
}

static void scan_next(Scanner *scanner)
{
    gunichar character = g_utf8_get_char(scanner->at);
    gsize bars = strspn(scanner->at, "|/~");

    if (g_ascii_isdigit(*scanner->at) || is_at_minus_sign(scanner))
        scan_number(scanner);
    else if (g_ascii_isalpha(*scanner->at))
        scan_latin(scanner);
    else if (bars > 0)
        take(scanner, TOKEN_RIVER, 0, bars);
    else if (character == '-')
        take(scanner, TOKEN_NOBODY, 0, 1);
    else if (strchr(" \t\n,;:.=+&_()[]{}<>\"'`", *scanner->at) != NULL ||
             (character > 0x7f && g_unichar_ispunct(character) &&
              g_unichar_type(character) < G_UNICODE_CURRENCY_SYMBOL))
        scanner->at = g_utf8_next_char(scanner->at);
    else
        scan_other(scanner);
}

static void scan(Scanner *scanner, const char *text)
{
    for (scanner->text = scanner->at = text; *scanner->at != '\0';)
        scan_next(scanner);
}

/* A single unknown word is more likely a typo, which must be reported and not skipped. */
static gboolean is_title(const char *line, const GArray *tokens, const char *title)
{
    guint strange = 0, named = 0;
    for (guint i = 0; i < tokens->len; i++) {
        TokenKind kind = g_array_index(tokens, Token, i).kind;
        strange += kind == TOKEN_UNKNOWN &&
                   g_unichar_isalpha(g_utf8_get_char(g_array_index(tokens, Token, i).text));
        named += kind == TOKEN_ROLE || kind == TOKEN_BOAT;
    }
    return g_ascii_strcasecmp(line, title) == 0 || g_str_equal(line, _(title)) ||
           (strange > named && (strange > 1 || g_str_has_suffix(line, ":")));
}

static LineRole role_of(const char *line, const void *data)
{
    g_autofree char *bare = g_strstrip(g_strdup(line));
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    Scanner scanner = *(const Scanner *)data;

    scanner.tokens = tokens;
    scan(&scanner, bare);
    if (*bare == '\0')
        return TEXT_BLANK;
    return tokens->len == 0 || is_title(bare, tokens, scanner.title) ? TEXT_TITLE : TEXT_CONTENT;
}

GArray *river_scan(const char *text, const char *title, const Word *words, ReadReport *report,
                   GError **error)
{
    g_autofree char *plain = text_input_normalise_short(text, error);
    if (plain == NULL)
        return NULL;

    Scanner scanner = {.title = title, .words = words};
    text_rewrite(&plain, LINE_COMMENT, "");
    const char *body = text_skip_titles(plain, role_of, &scanner, report);
    g_autofree char *titles = g_strndup(plain, body - plain);
    if (!text_check_mentions(titles, RIVER_OPTION_WORDS, error) ||
        !text_check_mentions(body, "holds?|carr(y|ies)|seats?", error))
        return NULL;

    scanner.tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    scan(&scanner, body);
    return scanner.tokens;
}

const Token *tokens_find(const GArray *tokens, TokenKind kind)
{
    for (guint i = 0; i < tokens->len; i++)
        if (g_array_index(tokens, Token, i).kind == kind)
            return &g_array_index(tokens, Token, i);
    return NULL;
}

gboolean tokens_check_nobody(const GArray *tokens, GError **error)
{
    const Token *nobody = NULL;
    gboolean somebody = FALSE;
    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        if (token->kind == TOKEN_RIVER) {
            nobody = NULL;
            somebody = FALSE;
        }
        /* A dash may also be a separator. */
        if (token->kind == TOKEN_NOBODY && !text_is_one_of(token->text, "-ー−"))
            nobody = token;
        somebody |= token->kind == TOKEN_ROLE || (token->kind == TOKEN_NUMBER && token->value > 1);
        if (nobody != NULL && somebody)
            return puzzle_refuse(error, _("“%s” stands for a bank that is not empty"),
                                 nobody->text);
    }
    return TRUE;
}

gboolean token_read_boat(const Token *token, gboolean *at_start, GError **error)
{
    *at_start = token->value == 1;
    return token->value <= 1 ||
           puzzle_refuse(error,
                         _("The boat is 1 or L on the start bank, and 0 or R on the far bank, "
                           "not “%s”"),
                         token->text);
}
