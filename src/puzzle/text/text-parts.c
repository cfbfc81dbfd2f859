#include "puzzle/text/text-parts.h"

#include "puzzle/text/literal-rows.h"
#include "puzzle/text/text-scan.h"

#include <glib/gi18n.h>

#define START_LABEL "start(ing)?|init(ial)?|begin|初期|開始|スタート"
#define NOTE_LABEL "name|title|author|date|description|id|moves|steps|optimal( moves| length)?"
#define FILLER                                                                                     \
    "\\b(the|my|state|board|position|config(uration)?|grid|puzzle|tiles|node|number of|num|"       \
    "const|let(ting)?|var|val|int|char|static|final(?= int)|export)\\b|の|状態|配置|盤面"
/* The label, and the rest of the line. */
#define LABELLED "^\\h*([\\pL_][\\w. ]{0,60}(?:\\[\\d*\\] ?){0,3}\\w{0,30})\\h*[:=](.*)"
/* Neither a spreadsheet's "#N/A" nor the empty stacks of "//321" is a comment. */
#define COMMENT "#(?!N/A|[A-Z/0]+[!?]).*|(?<!\\S)//(?=[^/\\n]*\\pL).*"
/* A known solution's length, or the first line of an Essence file. */
#define NOTE "(?i)^\\(?[0-9]+ (moves?|steps?)\\)?$|^language essence"
#define LONE_NUMBER "^[\\s,;]*[0-9]{1,2}[\\s,;]*$"
#define STARTS_AS_CODE "^\\s*([A-Za-z][\\w.]*\\(|[[({])"
#define MATLAB_ROWS "^[^[]*+\\[[^][;]*[0-9][ ,]+[0-9]+ *;[^][]*+\\][^][]*+$"

/* What a label can mean, besides a TextPart. */
enum { ROLE_OWN = TEXT_PARTS, ROLE_NOTE, ROLE_NAME, ROLE_NONE, ROLE_REFUSED };

/* A label with its value, or a stretch of text that has no label. */
typedef struct {
    guint role;
    guint line;
    char *label; /* NULL if there is none. */
    GString *value;
    gboolean is_code;
} Section;

static void section_free(void *data)
{
    Section *section = data;
    g_free(section->label);
    g_string_free(section->value, TRUE);
    g_free(section);
}

static Section *add_section(GPtrArray *sections, guint role, guint line, const char *label)
{
    Section *section = g_new(Section, 1);
    *section = (Section){role, line, g_strdup(label), g_string_new(NULL), FALSE};
    g_ptr_array_add(sections, section);
    return section;
}

/* Labels */

static gboolean is_label(const char *pattern, const char *words)
{
    g_autofree char *whole = pattern != NULL ? g_strdup_printf("^(%s)$", pattern) : NULL;
    return whole != NULL && text_matches(whole, words);
}

/* Gives "goal" for "const goalState". */
static char *label_words(const char *label)
{
    g_autofree char *spaced = text_replace("(?<=[a-z])(?=[A-Z])|[_.]|\\[\\d*\\]", label, " ");
    char *words = g_utf8_strdown(spaced, -1);
    text_rewrite(&words, FILLER, "");
    text_rewrite(&words, " +", " ");
    return g_strstrip(words);
}

static guint role_of(const char *label, const TextLabels *labels)
{
    g_autofree char *words = label_words(label);
    if (is_label(labels->own, words))
        return ROLE_OWN;
    for (TextPart part = 0; part < TEXT_PARTS; part++)
        if (is_label(labels->labels[part], words))
            return part;
    if (is_label(START_LABEL, words))
        return TEXT_START;
    if (is_label(NOTE_LABEL, words))
        return ROLE_NOTE;
    return text_matches("goal|target|目標|ゴール", words) || is_label(GOAL_LABEL, words)
               ? ROLE_REFUSED
               : ROLE_NAME;
}

/* Splitting the lines */

typedef struct {
    const TextLabels *labels;
    ReadReport *report;
    GPtrArray *sections;
    Section *open; /* The section that the next line may continue, or NULL. */
    int depth;     /* Of the brackets that its code leaves open. */
} Splitter;

static gboolean takes_one_line(guint role, const char *value, const TextLabels *labels)
{
    if (role == ROLE_NAME)
        return text_matches("^[\\s,;]*[0-9]+[\\s,;]*$", value);
    return text_matches("\\S", value) && role != TEXT_START &&
           (role != TEXT_GOAL || labels->has_one_line_goal);
}

static void append_line(Splitter *splitter, const char *line, const char *bare)
{
    Section *section = splitter->open;
    g_string_append_printf(section->value, "%s\n", line);
    for (const char *at = bare; section->is_code && *at != '\0'; at++)
        splitter->depth += (strchr("[({", *at) != NULL) - (strchr("])}", *at) != NULL);
}

static gboolean is_blank(const char *text)
{
    g_autofree char *bare = text_replace(COMMENT, text, "");
    return !text_matches("[^\\s,;\"]", bare);
}

static void begin_labelled(Splitter *splitter, guint number, const char *label, const char *value)
{
    g_autofree char *bare = text_replace(COMMENT, value, "");
    guint role = role_of(label, splitter->labels);
    splitter->open = add_section(splitter->sections, role, number, label);
    splitter->open->is_code = text_matches(STARTS_AS_CODE, bare);
    append_line(splitter, value, bare);
    if (splitter->depth <= 0 && takes_one_line(role, bare, splitter->labels))
        splitter->open = NULL;
}

/* Code and plain text never share a section, so a title or a stray line stays apart from code. */
static void continue_section(Splitter *splitter, guint number, const char *line, const char *bare,
                             gboolean is_code)
{
    Section *open = splitter->open;
    if (open != NULL && open->is_code != is_code && !open->is_code && is_blank(open->value->str))
        open->is_code = is_code;
    if (open == NULL || open->is_code != is_code) {
        splitter->open = add_section(splitter->sections, ROLE_NONE, number, NULL);
        splitter->open->is_code = is_code;
    }
    append_line(splitter, line, bare);
}

static void split_line(Splitter *splitter, guint number, const char *line)
{
    g_autofree char *bare = g_strstrip(text_replace(COMMENT, line, ""));
    if (splitter->depth > 0 || is_blank(bare)) {
        if (splitter->open != NULL)
            append_line(splitter, line, bare);
        return;
    }
    splitter->depth = 0;
    g_autofree char *label = text_capture(LABELLED, line, 1);
    g_autofree char *value = text_capture(LABELLED, line, 2);
    guint role = role_of(label != NULL ? g_strstrip(label) : bare, splitter->labels);
    gboolean has_stray_number =
        label != NULL && text_matches("(?<![\\w[])[0-9]", label) && !text_may_be_title(label);

    if (text_matches(NOTE, bare))
        text_report_title(splitter->report, bare);
    else if (label != NULL && role == ROLE_OWN)
        continue_section(splitter, number, line, bare, literal_is_code(bare));
    else if (label != NULL && !has_stray_number)
        begin_labelled(splitter, number, label, value);
    else if (label == NULL && (role == TEXT_START || role == TEXT_GOAL))
        begin_labelled(splitter, number, bare, "");
    else
        continue_section(splitter, number, line, bare, text_matches(STARTS_AS_CODE, bare));
}

static GPtrArray *split(const char *text, const TextLabels *labels, ReadReport *report)
{
    Splitter splitter = {labels, report, g_ptr_array_new_with_free_func(section_free), NULL, 0};
    g_autofree char *unfenced = text_replace("(?m)^\\h*" CODE_FENCE "\\w*\\h*$", text, "");
    g_auto(GStrv) lines = g_strsplit(unfenced, "\n", -1);
    for (guint i = 0; lines[i] != NULL; i++)
        split_line(&splitter, i + 1, lines[i]);
    return splitter.sections;
}

/* Code */

static gboolean has_labelled_items(const Literal *literal, const TextLabels *labels)
{
    if (literal_is_scalar(literal) || literal->items->len == 0)
        return FALSE;
    for (guint i = 0; i < literal->items->len; i++) {
        const Literal *key = literal_item(literal, i)->key;
        guint role = key != NULL ? role_of(key->text, labels) : ROLE_OWN;
        if (i == 0 ? role != ROLE_OWN : role < TEXT_PARTS)
            return TRUE;
    }
    return FALSE;
}

/* A call such as state(3, 3, 1) only groups its values. Any other might change them. */
static gboolean append_value(const Literal *value, const TextLabels *labels, Section *section,
                             GError **error)
{
    if (value->kind == LITERAL_CALL) {
        g_autofree char *words = label_words(value->text);
        guint role = role_of(value->text, labels);
        if (*words != '\0' && (role >= TEXT_PARTS || section->role < TEXT_PARTS))
            return literal_refuse(value, error, _("“%s” cannot be part of a position"),
                                  refusal_excerpt(value->text).text);
        section->role = *words != '\0' ? role : section->role;
        if (value->items->len == 1 && literal_item(value, 0)->kind == LITERAL_LIST)
            value = literal_item(value, 0);
    }
    return literal_append_rows(value, section->value, error);
}

/* Adds each value to the last section, or to a new one if it has a label. */
static gboolean add_values(const Literal *values, const TextLabels *labels, GPtrArray *sections,
                           GError **error)
{
    for (guint i = 0; i < values->items->len; i++) {
        const Literal *value = literal_item(values, i);
        Section *section = sections->pdata[sections->len - 1];
        guint role = value->key != NULL ? role_of(value->key->text, labels) : ROLE_NONE;
        gboolean is_word = value->kind == LITERAL_WORD && role == ROLE_NONE;

        if (is_word && text_matches("^[.。|/]$", value->text))
            continue;
        if (role == ROLE_OWN) {
            if (section->role > TEXT_GOAL && section->role < TEXT_PARTS)
                section = add_section(sections, ROLE_NONE, value->line, NULL);
            g_string_append_printf(section->value, " %s: ", value->key->text);
        } else if (role != ROLE_NONE || (i > 0 && value->kind == LITERAL_CALL)) {
            section = add_section(sections, role, value->line,
                                  value->key != NULL ? value->key->text : NULL);
        } else if (is_word && role_of(value->text, labels) == ROLE_OWN) {
            g_string_append_c(section->value, ' ');
        } else if (literal_is_scalar(value)) {
            return literal_refuse(value, error, _("“%s” stands outside the brackets"),
                                  refusal_excerpt(value->text).text);
        } else if (i > 0) {
            g_string_append(section->value, " / ");
        }

        gboolean is_record = has_labelled_items(value, labels);
        if (is_record && section->role != TEXT_START && section->role < TEXT_PARTS)
            return literal_refuse(value, error, _("These brackets are nested too deeply"));
        section->is_code = !is_record;
        if (is_record)
            section->role = ROLE_NONE;
        if (!(is_record ? add_values(value, labels, sections, error)
                        : append_value(value, labels, section, error)))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_code(const Section *code, const TextLabels *labels, GPtrArray *sections,
                         GError **error)
{
    g_autofree char *lines_above = g_strnfill(code->line - 1, '\n');
    g_autofree char *text = g_strconcat(lines_above, code->value->str, NULL);
    if (text_matches(MATLAB_ROWS, code->value->str))
        text_rewrite(&text, ";(?=[^]]*+\\])", "][");
    /* Only a call can have named values, as in (m=3, c=3, b=1). */
    text_rewrite(&text, "^(\\s*+)\\((?=\\w+ *=)", "\\1state(");

    g_autoptr(Literal) statements = literal_read(text, error);
    add_section(sections, code->role, code->line, code->label);
    return statements != NULL && add_values(statements, labels, sections, error);
}

/* Gives the sections with their code rewritten as plain text. */
static GPtrArray *read_sections(const char *text, const TextLabels *labels, ReadReport *report,
                                GError **error)
{
    g_autoptr(GPtrArray) written = split(text, labels, report);
    g_autoptr(GPtrArray) sections = g_ptr_array_new_with_free_func(section_free);
    for (guint i = 0; i < written->len; i++) {
        const Section *section = written->pdata[i];
        if (!section->is_code)
            g_string_assign(
                add_section(sections, section->role, section->line, section->label)->value,
                section->value->str);
        else if (!add_code(section, labels, sections, error))
            return NULL;
    }
    return g_steal_pointer(&sections);
}

/* From sections to parts */

static Excerpt quote(const Section *section)
{
    g_autofree char *value = g_strstrip(text_replace(COMMENT, section->value->str, ""));
    g_autofree char *text =
        section->label != NULL ? g_strjoin(": ", section->label, value, NULL) : g_strdup(value);
    return refusal_excerpt(g_strdelimit(text, "\n", ' '));
}

static gboolean is_only_titles(const Section *section, const TextLabels *labels)
{
    g_autofree char *word = g_strdup_printf(
        "(?i)^(?=\\pL*[^\\PL%s])\\pL{2}|\\PL(?=\\pL*[^\\PL%s])\\pL{2}",
        labels->marks != NULL ? labels->marks : "", labels->marks != NULL ? labels->marks : "");
    g_autofree char *bare = text_replace(COMMENT, section->value->str, "");
    g_auto(GStrv) lines = g_strsplit(bare, "\n", -1);
    for (char **line = lines; *line != NULL; line++)
        if (!is_blank(*line) && !(text_matches(word, *line) && text_may_be_title(*line)))
            return FALSE;
    return !section->is_code;
}

static gboolean is_lone_number(const Section *section)
{
    g_autofree char *bare = text_replace(COMMENT, section->value->str, "");
    return section->role == ROLE_NONE && !section->is_code && text_matches(LONE_NUMBER, bare);
}

static gboolean may_be_start(const Section *section)
{
    return section->role == TEXT_START || section->role == ROLE_NAME || section->role == ROLE_NONE;
}

/* The start is the section with that label, or else the last that is more than titles. */
static const Section *find_start(const GPtrArray *sections, const TextLabels *labels)
{
    const Section *start = NULL;
    guint best = 0;
    for (guint i = 0; i < sections->len; i++) {
        const Section *section = sections->pdata[i];
        if (!may_be_start(section) || (!section->is_code && is_blank(section->value->str)))
            continue;
        guint rank = section->role == TEXT_START       ? 4
                     : is_only_titles(section, labels) ? 1
                     : section->is_code                ? 3
                                                       : 2;
        start = rank >= best ? section : start;
        best = MAX(best, rank);
    }
    return start;
}

static gboolean take_part(const Section *section, TextPart part, TextParts *parts, GError **error)
{
    if (parts->text[part] != NULL)
        return puzzle_refuse(error, _("Line %u: “%s” sets something that is set already"),
                             section->line, quote(section).text);
    /* The line break that splitting adds must not take the text past the limit on its length. */
    parts->text[part] = text_replace("\\n\\z", section->value->str, "");
    if (part > TEXT_GOAL)
        text_rewrite(&parts->text[part], COMMENT "|^\\s+|[\\s,;]+(?=#|//|$)", "");
    return TRUE;
}

/* A puzzle's reader skips the titles beside its position, so they are checked here first. */
static gboolean check_inner_titles(const Section *section, const TextLabels *labels, GError **error)
{
    if (section->is_code || labels->checks_own_titles)
        return TRUE;
    g_autofree char *words = text_replace(COMMENT "|(?m)^\\h*[0-9].*", section->value->str, "");
    return text_check_mentions(words, labels->option_words, error);
}

static gboolean skip_title(const Section *section, const TextLabels *labels, ReadReport *report,
                           GError **error)
{
    g_autofree char *value = g_strstrip(text_replace(COMMENT, section->value->str, ""));
    g_autofree char *lines = g_strjoin(": ", section->label, value, NULL);
    if (!text_check_mentions(section->label != NULL ? lines : value, labels->option_words, error))
        return FALSE;
    if (!is_blank(value))
        text_report_title(report, quote(section).text);
    return TRUE;
}

static gboolean take_section(const Section *section, const Section *start, const TextLabels *labels,
                             TextParts *parts, GError **error)
{
    if ((section == start || section->role == TEXT_GOAL) &&
        !check_inner_titles(section, labels, error))
        return FALSE;
    if (section == start) {
        parts->start_is_labelled = section->role == TEXT_START;
        return take_part(section, TEXT_START, parts, error);
    }
    if (section->role == ROLE_REFUSED)
        return puzzle_refuse(error, _("Line %u: “%s” is not a goal that this puzzle can take"),
                             section->line, quote(section).text);
    if (section->role != ROLE_NOTE && !may_be_start(section))
        return take_part(section, section->role, parts, error);
    if (section->role == ROLE_NOTE || is_only_titles(section, labels))
        return skip_title(section, labels, parts->report, error);
    if (is_lone_number(section) && section->line < start->line && labels->labels[TEXT_SIZE] != NULL)
        return take_part(section, TEXT_SIZE, parts, error);
    return puzzle_refuse(error, _("Line %u: “%s” is not understood beside the position “%s”"),
                         section->line, quote(section).text, quote(start).text);
}

gboolean text_parts_read(const char *text, const TextLabels *labels, TextParts *parts,
                         GError **error)
{
    *parts = (TextParts){.report = read_report_new()};
    if (text == NULL)
        return TRUE;
    g_autofree char *plain = text_input_normalise_short(text, error);
    g_autoptr(GPtrArray) sections =
        plain != NULL ? read_sections(plain, labels, parts->report, error) : NULL;
    if (sections == NULL)
        return FALSE;

    const Section *start = find_start(sections, labels);
    for (guint i = 0; i < sections->len; i++)
        if (!take_section(sections->pdata[i], start, labels, parts, error))
            return FALSE;
    if (start != NULL || parts->text[TEXT_CAPACITY] != NULL)
        return TRUE;
    if (parts->text[TEXT_GOAL] != NULL)
        return puzzle_refuse(error, _("There is a goal here, but no start; label it “Start:”"));
    if (parts->text[TEXT_SIZE] == NULL)
        parts->text[TEXT_START] = g_strdup("");
    return TRUE;
}

char *text_parts_read_one(const char *text, const TextLabels *labels, GError **error)
{
    g_auto(TextParts) parts = {0};
    TextLabels only_start = {.own = labels->own, .marks = labels->marks};
    /* The label of a goal says nothing new in the goal's own option. */
    g_autofree char *value = text_replace("(?i)^\\s*goal(?=[\\w ]{0,9}[:=])", text, "start");
    return text_parts_read(value, &only_start, &parts, error)
               ? g_steal_pointer(&parts.text[TEXT_START])
               : NULL;
}

void text_parts_clear(TextParts *parts)
{
    for (TextPart part = 0; part < TEXT_PARTS; part++)
        g_free(parts->text[part]);
    g_clear_pointer(&parts->report, read_report_unref);
}

gboolean text_parts_number(const TextParts *parts, TextPart part, guint least, guint most,
                           guint *number, GError **error)
{
    const char *text = parts->text[part];
    return text == NULL || text_read_whole(text, least, most, number) ||
           puzzle_refuse(error, _("“%s” is not a whole number from %u to %u"),
                         refusal_excerpt(text).text, least, most);
}

gboolean text_parts_check_size(const TextParts *parts, guint size, GError **error)
{
    guint stated = size;
    return text_parts_number(parts, TEXT_SIZE, 1, 100, &stated, error) &&
           (stated == size ||
            puzzle_refuse(error, _("The text gives a size of %u, but its position is of size %u"),
                          stated, size));
}

gboolean refuse_contradiction(const char *option, GError **error)
{
    return puzzle_refuse(error, _("The text does not agree with --%s; leave one of them out"),
                         option);
}
