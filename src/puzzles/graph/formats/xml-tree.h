/* An XML document as a tree of elements, for GraphML and AIspace files. */
#pragma once

#include <glib.h>

/* A pattern for a tag at the start of a line, or after a few others. */
#define XML_TAG(name) "(?m)^\\x{FEFF}?\\h*+(?:<[^<>\\n]*+>\\h*+){0,9}<" name "[\\s>]"

typedef struct {
    char *name; /* Without its namespace's prefix. */
    guint line;
    GStrv attribute_names;
    GStrv attribute_values;
    GString *text;   /* What stands between its children, without spaces at either end. */
    guint text_line; /* Where that starts. */
    GPtrArray *children;
} XmlElement;

void xml_element_free(XmlElement *element);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(XmlElement, xml_element_free)

/* Returns the root element. Declarations are skipped, so no entity or other file is ever loaded. */
XmlElement *xml_read(const char *text, GError **error);

/* Refuses an element as having no meaning where it stands, and returns FALSE. */
gboolean xml_refuse_element(const XmlElement *element, const XmlElement *parent, GError **error);

/* Refuses text between the children of an element that should hold only elements. */
gboolean xml_check_no_text(const XmlElement *element, GError **error);

/* NULL if the element has no such attribute. */
const char *xml_attribute(const XmlElement *element, const char *name);

static inline gboolean xml_is(const XmlElement *element, const char *name)
{
    return g_ascii_strcasecmp(element->name, name) == 0;
}

static inline const XmlElement *xml_child(const XmlElement *element, guint index)
{
    return element->children->pdata[index];
}
