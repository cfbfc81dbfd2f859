#include "puzzles/gametree/tokens.h"

#include "puzzle/text/literal.h"
#include "puzzle/text/text-scan.h"
#include "puzzles/gametree/words.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPENERS "[({"
#define CLOSERS "])}"
#define BLANKS " \t\n\"'`"
#define WORD_ENDS OPENERS CLOSERS BLANKS ",:=;#"
/* A line such as "p1: 6", "root: A" or "P: MIN" defines something, and so is no title. */
#define DEFINITION "(?i)^(?:[\\w-]+\\h*:\\h*(?:[-+.\\d\"']|m(?:ax|in)$)|(?:root|start)\\h*:)"
#define DECISIVE_WORD "(?i)\\b(min(?!\\W*max)|minimi[sz]\\w*|chance|expecti\\w*)\\b"

/* A row is a node and its children with no brackets, as in "A: B C". */
#define NAME "\\pL[\\w-]*+"
#define CHILD "[-+.\\w]++"
#define ROW_HEAD "(?m)^(\\h*+(?!(?i:root|start|initial|at|tree|title)\\h*+:)" NAME "\\h*+:\\h*+)"
#define ROW                                                                                        \
    ROW_HEAD "(" CHILD "(?:[\\h,]++" CHILD ")++|(?!(?i:max|min|true|false)\\b)" NAME ")\\h*+$"
#define ROW_ABOVE_ITS_CHILD                                                                        \
    ROW_HEAD "(?:" CHILD "[\\h,]++){0,100}?(" NAME ")(?:[\\h,]++" CHILD                            \
             ")*+\\h*+\\n\\s*+\\2\\h*+[:=]"

/* Each character is replaced by just one, so that errors report the right column. */
static char *with_plain_marks(const char *text)
{
    static const Substitution marks[] = {{"、", ','}, {"「", '['}, {"」", ']'}, {"“”‘’", '"'}, {0}};
    g_autofree char *normal = text_input_normalise(text);
    return text_substitute(normal, marks);
}

static const char *line_end(const char *at)
{
    return at + strcspn(at, "\n");
}

/* A semicolon is Lisp's comment or the end of a statement, unless more of the tree follows it. */
static gboolean starts_lisp_comment(const char *at)
{
    if (*at != ';')
        return FALSE;
    const char *next = at + 1 + strspn(at + 1, " \t");
    return !text_is_one_of(next, OPENERS CLOSERS DIGITS "+-.") &&
           !text_is_one_of(next + strcspn(next, WORD_ENDS), OPENERS "=");
}

static const char *skip_comments(const char *at)
{
    while (*at != '\0') {
        if (literal_skip_comment(at) != at)
            at = literal_skip_comment(at);
        else if (starts_lisp_comment(at))
            at = line_end(at);
        else if (strchr(BLANKS, *at) != NULL)
            at++;
        else
            break;
    }
    return at;
}

/* A title begins with a word, and has no brackets except for one remark in parentheses. */
static gboolean is_title(const char *at)
{
    g_autofree char *line = g_strchomp(g_strndup(at, line_end(at) - at));
    g_autofree char *first = g_strndup(line, strcspn(line, WORD_ENDS));
    const char *aside = strchr(line, '(');

    return !gametree_word_is_value(first) && !gametree_word_is_player(first, &(Player){0}) &&
           strpbrk(line, "[{=") == NULL && !text_matches(DEFINITION, line) &&
           (aside == NULL ||
            (aside[-1] == ' ' && strchr(aside, ')') != NULL && strchr(aside + 1, '(') == NULL));
}

/* A row looks like a title, so rows are known by one whose child is defined on the next line. */
static void bracket_rows(char **text)
{
    g_autofree char *bare = text_replace(COMMENT_OR_FENCE, *text, "");
    if (text_matches(ROW_ABOVE_ITS_CHILD, bare)) {
        g_free(*text);
        *text = text_replace(ROW, bare, "\\1[\\2]");
    }
}

char *tokens_prepare(const char *text, ReadReport *report, GError **error)
{
    g_autofree char *plain = with_plain_marks(text);
    bracket_rows(&plain);
    for (char *at = (char *)skip_comments(plain);
         is_title(at) && *skip_comments(line_end(at)) != '\0'; at = (char *)skip_comments(at)) {
        g_autofree char *title = g_strndup(at, line_end(at) - at);
        g_autofree char *word = text_capture(DECISIVE_WORD, title, 1);
        if (word != NULL) {
            puzzle_refuse(error,
                          _("The title says “%s”, which could change the answer; remove it, and "
                            "write MIN before the tree if MIN moves first"),
                          refusal_excerpt(word).text);
            return NULL;
        }
        if (!text_check_title(title, error))
            return NULL;
        text_report_title(report, title);
        memset(at, ' ', strlen(title));
    }
    return g_steal_pointer(&plain);
}

static TokenKind kind_of(const char *word)
{
    if (strchr(OPENERS, *word) != NULL)
        return TOKEN_OPEN;
    if (strchr(CLOSERS, *word) != NULL)
        return TOKEN_CLOSE;
    if (*word == ',')
        return TOKEN_COMMA;
    if (*word == ':' || *word == '=')
        return TOKEN_COLON;
    return gametree_word_is_value(word) ? TOKEN_VALUE : TOKEN_WORD;
}

static void split(Tokens *tokens)
{
    const char *at = skip_comments(tokens->text);
    while (*at != '\0') {
        /* A comment that is not closed becomes one last word, which no reader accepts. */
        gsize length = strncmp(at, "/*", 2) == 0 ? strlen(at) : MAX(1, strcspn(at, WORD_ENDS));
        const char *word = g_string_chunk_insert_len(tokens->words, at, (gssize)length);
        g_array_append_val(tokens->list, ((Token){kind_of(word), tokens->list->len, at, word}));
        at = skip_comments(at + length);
    }
    g_array_append_val(tokens->list, ((Token){TOKEN_END, tokens->list->len, at, ""}));
}

static gboolean close_bracket(Tokens *tokens, GPtrArray *open, const Token *closer, GError **error)
{
    if (open->len == 0)
        return puzzle_refuse(error, _("This “%s” closes no bracket"), closer->word);
    Token *opener = g_ptr_array_steal_index(open, open->len - 1);
    opener->last = (guint)(closer - token_at(tokens, 0));
    return *closer->word == CLOSERS[strcspn(OPENERS, opener->word)] ||
           puzzle_refuse(error, _("This “%s” does not match the “%s” that it closes"), closer->word,
                         opener->word);
}

static gboolean pair_brackets(Tokens *tokens, GError **error)
{
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    for (Token *token = token_at(tokens, 0); token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_OPEN)
            g_ptr_array_add(open, token);
        else if (token->kind == TOKEN_CLOSE && !close_bracket(tokens, open, token, error))
            return tokens_locate_error(tokens, token, error);
    }
    if (open->len == 0)
        return TRUE;
    const Token *unclosed = open->pdata[open->len - 1];
    puzzle_refuse(error, _("This “%s” is never closed"), unclosed->word);
    return tokens_locate_error(tokens, unclosed, error);
}

gboolean tokens_read(Tokens *tokens, const char *text, GError **error)
{
    *tokens = (Tokens){text, g_array_new(FALSE, FALSE, sizeof(Token)),
                       g_string_chunk_new(strlen(text) + 1)};
    split(tokens);
    return pair_brackets(tokens, error);
}

void tokens_clear(Tokens *tokens)
{
    g_clear_pointer(&tokens->list, g_array_unref);
    g_clear_pointer(&tokens->words, g_string_chunk_free);
}

gboolean tokens_locate_error(const Tokens *tokens, const Token *token, GError **error)
{
    guint line = 1, column = 1;
    for (const char *at = tokens->text; at < token->at; at = g_utf8_next_char(at)) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    if (line == 1 && *skip_comments(line_end(tokens->text)) == '\0')
        g_prefix_error(error, _("Character %u: "), column);
    else
        g_prefix_error(error, _("Line %u, character %u: "), line, column);
    return FALSE;
}
