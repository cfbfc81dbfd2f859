#include "puzzles/graph/formats/xml-tree.h"

#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/formats.h"

#include <glib/gi18n.h>

#define DEEPEST 50
#define DECLARATION "^<\\?xml(?:\\s++\\w++\\s*+=\\s*+['\"][\\w.-]*+['\"]){1,3}\\s*+\\?>$"

void xml_element_free(XmlElement *element)
{
    g_free(element->name);
    g_strfreev(element->attribute_names);
    g_strfreev(element->attribute_values);
    g_string_free(element->text, TRUE);
    g_ptr_array_unref(element->children);
    g_free(element);
}

const char *xml_attribute(const XmlElement *element, const char *name)
{
    for (guint i = 0; element->attribute_names[i] != NULL; i++)
        if (g_str_equal(element->attribute_names[i], name))
            return element->attribute_values[i];
    return NULL;
}

gboolean xml_refuse_element(const XmlElement *element, const XmlElement *parent, GError **error)
{
    return refuse_line(element->line, error, _("<%s> is not understood inside <%s>"),
                       refusal_excerpt(element->name).text, refusal_excerpt(parent->name).text);
}

gboolean xml_check_no_text(const XmlElement *element, GError **error)
{
    g_autofree char *first = g_strndup(element->text->str, strcspn(element->text->str, "\r\n"));
    return element->text->len == 0 ||
           refuse_line(element->text_line, error, _("“%s” is loose text inside <%s>"),
                       refusal_excerpt(first).text, element->name);
}

typedef struct {
    XmlElement *root;
    XmlElement *open[DEEPEST];
    guint depth;
    guint line;
} Parser;

static void start_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                          const char **names, const char **values, void *data, GError **error)
{
    Parser *parser = data;
    const char *colon = strchr(name, ':');
    if (parser->depth == DEEPEST) {
        puzzle_refuse(error, _("Elements can be nested at most %u deep"), DEEPEST);
        return;
    }
    if (parser->depth == 0 && parser->root != NULL) {
        puzzle_refuse(error, _("There is a second graph; keep only one"));
        return;
    }
    XmlElement *element = g_new(XmlElement, 1);
    *element = (XmlElement){
        .name = g_strdup(colon != NULL ? colon + 1 : name),
        .line = parser->line,
        .attribute_names = g_strdupv((char **)names),
        .attribute_values = g_strdupv((char **)values),
        .text = g_string_new(NULL),
        .children = g_ptr_array_new_with_free_func((GDestroyNotify)xml_element_free),
    };
    if (parser->depth > 0)
        g_ptr_array_add(parser->open[parser->depth - 1]->children, element);
    else
        parser->root = element;
    parser->open[parser->depth++] = element;
}

static void end_element(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name,
                        void *data, G_GNUC_UNUSED GError **error)
{
    Parser *parser = data;
    GString *text = parser->open[--parser->depth]->text;
    g_string_truncate(text, strlen(g_strstrip(text->str)));
}

static void add_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                     void *data, G_GNUC_UNUSED GError **error)
{
    Parser *parser = data;
    if (parser->depth == 0)
        return;
    XmlElement *element = parser->open[parser->depth - 1];
    g_string_append_len(element->text, text, (gssize)length);

    /* The parser has reached the end of the text, so its lines are counted backwards. */
    guint line = parser->line, first = 0;
    for (gsize i = length; element->text_line == 0 && i-- > 0;) {
        line -= text[i] == '\n' && line > 1;
        first = g_ascii_isspace(text[i]) ? first : line;
    }
    element->text_line = MAX(element->text_line, first);
}

/* GLib passes over the XML declaration whatever it holds. */
static void check_declaration(G_GNUC_UNUSED GMarkupParseContext *context, const char *text,
                              gsize length, G_GNUC_UNUSED void *data, GError **error)
{
    g_autofree char *skipped = g_utf8_make_valid(text, (gssize)length);
    if (text_matches("^<\\?xml\\s", skipped) && !text_matches(DECLARATION, skipped))
        puzzle_refuse(error, _("This line is not of the form “%s”"), "<?xml version=\"1.0\"?>");
}

XmlElement *xml_read(const char *text, GError **error)
{
    static const GMarkupParser callbacks = {start_element, end_element, add_text, check_declaration,
                                            NULL};
    Parser parser = {0};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
    g_autoptr(GError) failure = NULL;

    text += g_str_has_prefix(text, "\ufeff") ? strlen("\ufeff") : 0;
    /* It is fed a line at a time, because GLib's own count is one ahead at the end of a line. */
    for (gsize length = 0; *text != '\0' && failure == NULL; text += length) {
        length = strcspn(text, "\n");
        length += text[length] == '\n';
        parser.line++;
        g_markup_parse_context_parse(context, text, (gssize)length, &failure);
    }
    g_autoptr(XmlElement) root = parser.root;
    if (failure == NULL && g_markup_parse_context_end_parse(context, &failure) && root != NULL)
        return g_steal_pointer(&root);
    if (failure == NULL) {
        puzzle_refuse(error, _("The XML has no elements"));
        return NULL;
    }
    /* GLib can quote half a character. */
    g_autofree char *cause = g_utf8_make_valid(failure->message, -1);
    if (failure->domain == PUZZLE_ERROR)
        refuse_line(parser.line, error, "%s", cause);
    else
        puzzle_refuse(error, _("The XML is not well formed: %s"), cause);
    return NULL;
}
