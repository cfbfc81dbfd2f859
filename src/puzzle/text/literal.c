#include "puzzle/text/literal.h"

#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEEPEST 200
#define OPENERS "[({"
#define CLOSERS "])}"
#define WORD_ENDS " \t\n,;:=#\"'" OPENERS CLOSERS

#define NAME "[\\p{L}_][\\w.]*"
#define KEYWORD                                                                                    \
    "(?:export|var|let|letting|const|final|static|val|auto|int|char|double|float|String)"          \
    "(?:\\h*\\[\\d*\\])*\\h+"
/* The type that Python or TypeScript may write after a name. */
#define ANNOTATION "(?:\\h*:\\h*(?i:list|dict|tuple|number|string)\\[[][\\p{L}, |]*\\])?"
/* Array bounds count only after a type, since `board[0] = 1` does not assign the whole board. */
#define DECLARATION                                                                                \
    "(?|(?:" KEYWORD ")+(" NAME ")(?:\\[\\d*\\])*|(" NAME "))" ANNOTATION                          \
    "\\h*=(?!=)(?:\\h*new\\h+\\w+(?:\\[\\])+)?"
/* Up to four words before a colon, as in "Initial state:". */
#define LABEL "(" NAME "(?:\\h+\\p{L}\\w*){0,3})\\h*:"
#define IMPORTED "(?:" NAME "\\*?|\\*)(?:\\h+as\\h+" NAME ")?"
#define IMPORT                                                                                     \
    "(?:from\\h+[\\w.]+\\h+)?import\\h+(?:\\{[\\w, ]*\\}|" IMPORTED "(?:,\\h*" IMPORTED ")*)"      \
    "(?:\\h+from\\h+['\"][^'\"]*['\"])?;?"
#define CONVERSION "^(?:(?:np|numpy)\\.)?(?:array|matrix|list|tuple|dict|set|float)$"

typedef struct {
    const char *at;
    guint line;
    GError **error;
} Parser;

void literal_free(Literal *literal)
{
    g_clear_pointer(&literal->key, literal_free);
    g_clear_pointer(&literal->items, g_ptr_array_unref);
    g_free(literal->text);
    g_free(literal);
}

gboolean literal_refuse(const Literal *literal, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return puzzle_refuse(error, _("Line %u: %s"), literal->line, message);
}

/* It takes the text. */
static Literal *literal_new(const Parser *parser, LiteralKind kind, char *text)
{
    Literal *literal = g_new(Literal, 1);
    *literal = (Literal){.kind = kind, .line = parser->line, .text = text};
    if (kind >= LITERAL_LIST)
        literal->items = g_ptr_array_new_with_free_func((GDestroyNotify)literal_free);
    return literal;
}

static Literal *refuse_here(const Parser *parser, const char *expected)
{
    g_autofree char *found = g_strndup(parser->at, strcspn(parser->at, "\n"));
    const Literal here = {.line = parser->line};
    if (*found == '\0')
        literal_refuse(&here, parser->error, _("Expected %s, but the text ends"), expected);
    else
        literal_refuse(&here, parser->error, _("Expected %s, but found “%s”"), expected,
                       refusal_excerpt(found).text);
    return NULL;
}

static void advance_to(Parser *parser, const char *end)
{
    for (; parser->at < end; parser->at++)
        parser->line += *parser->at == '\n';
}

static gboolean is_closed_comment(const char *at)
{
    const char *end = text_block_comment_end(at);
    return end - at >= 4 && strncmp(end - 2, "*/", 2) == 0;
}

/* A fence may name a language, but anything else on its line is code. */
static const char *fence_end(const char *at)
{
    at += strspn(at, "`");
    const char *end = at;
    while (g_ascii_isalpha(*at) && (g_ascii_isalnum(*end) || *end == '+'))
        end++;
    char next = end[strspn(end, " \t")];
    return next == '\n' || next == '\0' ? end : at;
}

const char *literal_skip_comment(const char *at)
{
    if (*at == '#' || strncmp(at, "//", 2) == 0)
        return at + strcspn(at, "\n");
    if (strncmp(at, CODE_FENCE, strlen(CODE_FENCE)) == 0)
        return fence_end(at);
    return strncmp(at, "/*", 2) == 0 && is_closed_comment(at) ? text_block_comment_end(at) : at;
}

static void skip_space(Parser *parser)
{
    for (;;) {
        const char *at = parser->at;
        gboolean is_space = g_ascii_isspace(*at) || strncmp(at, "\\\n", 2) == 0;
        advance_to(parser, is_space ? at + 1 : literal_skip_comment(at));
        if (parser->at == at)
            return;
    }
}

static gboolean accept(Parser *parser, const char *characters)
{
    skip_space(parser);
    gboolean found = *parser->at != '\0' && strchr(characters, *parser->at) != NULL;
    parser->at += found;
    return found;
}

/* Reads the four digits of a \u escape, or returns 0. */
static gunichar2 read_code_unit(const char *at)
{
    guint unit = 0;
    if (at[0] != '\\' || at[1] != 'u')
        return 0;
    for (guint i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return 0;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return (gunichar2)unit;
}

/* Appends the character that an escape stands for, and returns its end. */
static const char *read_escape(const char *at, GString *text)
{
    gunichar2 units[2] = {read_code_unit(at), 0};
    gboolean is_pair = (units[0] & 0xFC00) == 0xD800 && (units[1] = read_code_unit(at + 6)) != 0;
    g_autofree char *decoded =
        units[0] != 0 ? g_utf16_to_utf8(units, 1 + is_pair, NULL, NULL, NULL) : NULL;
    if (decoded != NULL) {
        g_string_append(text, decoded);
        return at + (is_pair ? 12 : 6);
    }
    gboolean is_known = at[1] != '\0' && strchr("nt\\/\"'", at[1]) != NULL;
    g_string_append_c(text, !is_known ? '\\' : at[1] == 'n' ? '\n' : at[1] == 't' ? '\t' : at[1]);
    return at + 1 + is_known;
}

static Literal *read_string(Parser *parser)
{
    const char *at = parser->at;
    gsize quotes = at[1] == at[0] && at[2] == at[0] ? 3 : 1;
    g_autoptr(GString) text = g_string_new(NULL);

    for (at += quotes; strncmp(at, parser->at, quotes) != 0;) {
        if (*at == '\0' || (*at == '\n' && quotes == 1)) {
            literal_refuse(&(Literal){.line = parser->line}, parser->error,
                           _("A quotation mark is not closed"));
            return NULL;
        }
        if (*at == '\\')
            at = read_escape(at, text);
        else
            g_string_append_c(text, *at++);
    }
    Literal *string = literal_new(parser, LITERAL_STRING, g_strdup(text->str));
    advance_to(parser, at + quotes);
    return string;
}

static Literal *read_value(Parser *parser, guint depth);

/* `separator` stands between a key and its value, or is NULL where items have no keys. */
static Literal *read_item(Parser *parser, const char *separator, guint depth)
{
    g_autoptr(Literal) first = read_value(parser, depth);
    if (first == NULL || separator == NULL || !accept(parser, separator))
        return g_steal_pointer(&first);
    Literal *value = read_value(parser, depth);
    if (value != NULL)
        value->key = g_steal_pointer(&first);
    return value;
}

/* It takes the container, and reads its items from the opening bracket on. */
static Literal *read_items(Parser *parser, Literal *taken, guint depth)
{
    g_autoptr(Literal) container = taken;
    char opener = *parser->at++;
    const char closer[] = {CLOSERS[strchr(OPENERS, opener) - OPENERS], '\0'};
    const char *separator = container->kind == LITERAL_CALL ? "=" : opener == '{' ? ":" : NULL;

    if (depth >= DEEPEST) {
        literal_refuse(container, parser->error, _("Brackets can be nested at most %u deep"),
                       DEEPEST);
        return NULL;
    }
    while (!accept(parser, closer)) {
        if (*parser->at == '\0' || strchr(CLOSERS, *parser->at) != NULL) {
            literal_refuse(container, parser->error, _("A “%c” has no “%s” to close it"), opener,
                           closer);
            return NULL;
        }
        Literal *item = read_item(parser, separator, depth + 1);
        if (item == NULL)
            return NULL;
        g_ptr_array_add(container->items, item);
        if (opener == '{' && (item->key == NULL) != (literal_item(container, 0)->key == NULL)) {
            literal_refuse(item, parser->error, _("Only some of the items in “{…}” have keys"));
            return NULL;
        }
        if (!accept(parser, ","))
            container->has_semicolons |= accept(parser, ";");
    }
    if (opener == '{' && (container->items->len == 0 || literal_item(container, 0)->key != NULL))
        container->kind = LITERAL_DICTIONARY;
    return g_steal_pointer(&container);
}

/* NumPy prints the type of an array's items after it. */
static gboolean is_conversion(const Literal *call)
{
    const Literal *type = call->items->len == 2 ? literal_item(call, 1)->key : NULL;
    return text_matches(CONVERSION, call->text) &&
           (call->items->len == 1 || (type != NULL && g_str_equal(type->text, "dtype"))) &&
           literal_item(call, 0)->key == NULL;
}

/* A comment ends a word, but Python's division in 8//2 does not. */
static gsize word_length(const char *word)
{
    const char *at = word;
    while (strchr(WORD_ENDS, *at) == NULL && strncmp(at, "/*", 2) != 0 &&
           strncmp(at, CODE_FENCE, strlen(CODE_FENCE)) != 0 &&
           (strncmp(at, "//", 2) != 0 || g_ascii_isdigit(at[2])))
        at++;
    return at - word;
}

static Literal *read_word_or_call(Parser *parser, guint depth)
{
    gsize length = word_length(parser->at);
    if (length == 0)
        return refuse_here(parser, _("a value"));
    char *word = g_strndup(parser->at, length);
    double number = 0;
    gboolean is_number = text_read_decimal(word, &number) && isfinite(number);

    parser->at += length;
    if (is_number || *parser->at != '(') {
        Literal *scalar = literal_new(parser, is_number ? LITERAL_NUMBER : LITERAL_WORD, word);
        scalar->number = is_number ? number : 0;
        return scalar;
    }
    g_autoptr(Literal) call = read_items(parser, literal_new(parser, LITERAL_CALL, word), depth);
    return call != NULL && is_conversion(call) ? g_ptr_array_steal_index(call->items, 0)
                                               : g_steal_pointer(&call);
}

static Literal *read_value(Parser *parser, guint depth)
{
    skip_space(parser);
    if (strncmp(parser->at, "/*", 2) == 0) {
        literal_refuse(&(Literal){.line = parser->line}, parser->error,
                       _("A comment that begins with “/*” is not closed"));
        return NULL;
    }
    /* Python 2 prints a string as u'A'. */
    parser->at += *parser->at == 'u' && (parser->at[1] == '"' || parser->at[1] == '\'');
    char first = *parser->at;
    if (first == '"' || first == '\'')
        return read_string(parser);
    if (first != '\0' && strchr(OPENERS, first) != NULL)
        return read_items(parser, literal_new(parser, LITERAL_LIST, g_strndup(&first, 1)), depth);
    return read_word_or_call(parser, depth);
}

/* Only the start of the line is matched, so that long text takes linear time. */
static char *accept_match(Parser *parser, const char *pattern)
{
    gsize length = 0;
    while (length < 200 && parser->at[length] != '\0' && parser->at[length] != '\n')
        length = g_utf8_next_char(parser->at + length) - parser->at;
    g_autofree char *head = g_strndup(parser->at, length);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (!g_regex_match(text_pattern(pattern), head, 0, &match))
        return NULL;
    g_match_info_fetch_pos(match, 0, NULL, &end);
    parser->at += end;
    return g_match_info_fetch(match, 1);
}

/* Returns the name that the statement assigns, or NULL. */
static char *begin_statement(Parser *parser)
{
    for (char *import; skip_space(parser), (import = accept_match(parser, "^(" IMPORT ")"));)
        g_free(import);
    return accept_match(parser, "^(?|" DECLARATION "|" LABEL ")");
}

gboolean literal_is_code(const char *text)
{
    Parser parser = {text, 1, NULL};
    g_free(begin_statement(&parser));
    skip_space(&parser);
    g_free(accept_match(&parser, "^((?:np\\.|numpy\\.)?(?:array|matrix))(?=\\()"));
    return accept(&parser, OPENERS);
}

/* Other names than an identifier can begin a statement too, as in `"A": 1` and `left-1: 2`. */
static gboolean is_name(const Literal *literal)
{
    return literal->kind == LITERAL_STRING || literal->kind == LITERAL_WORD;
}

Literal *literal_read(const char *text, GError **error)
{
    Parser parser = {text, 1, error};
    g_autoptr(Literal) statements = literal_new(&parser, LITERAL_LIST, g_strdup(""));

    for (;;) {
        g_autofree char *name = begin_statement(&parser);
        if (name == NULL && *parser.at == '\0')
            return g_steal_pointer(&statements);
        g_autoptr(Literal) key =
            name != NULL ? literal_new(&parser, LITERAL_WORD, g_steal_pointer(&name)) : NULL;
        if (key != NULL)
            key->is_label = parser.at[-1] == ':';
        g_autoptr(Literal) value = read_value(&parser, 0);
        if (value != NULL && key == NULL && is_name(value) && accept(&parser, ":=")) {
            key = g_steal_pointer(&value);
            key->is_label = parser.at[-1] == ':';
            value = read_value(&parser, 0);
        }
        if (value == NULL)
            return NULL;
        value->key = g_steal_pointer(&key);
        g_ptr_array_add(statements->items, g_steal_pointer(&value));
        accept(&parser, ",;");
    }
}
