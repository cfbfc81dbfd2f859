/* GraphML. A <key> names an attribute and may give its default, and <data> gives its value. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/formats/structured-formats.h"
#include "puzzles/graph/formats/xml-tree.h"

#include <glib/gi18n.h>

#define MOST_KEYS 200

typedef struct {
    const char *id;
    const char *name;
    const char *domain; /* The kind of element that it is for, or NULL for all. */
    const XmlElement *fallback;
    const XmlElement *last_owner; /* The last element that had data for it. */
} Key;

typedef struct {
    GraphBuilder builder;
    Key keys[MOST_KEYS];
    guint key_count;
} Reader;

gboolean graphml_is(const char *text)
{
    return text_matches(XML_TAG("(?:\\w+:)?graphml"), text);
}

static Key *find_key(Reader *reader, const char *id)
{
    for (guint i = 0; i < reader->key_count; i++)
        if (g_strcmp0(reader->keys[i].id, id) == 0)
            return &reader->keys[i];
    return NULL;
}

static gboolean refuse_element(const XmlElement *element, const XmlElement *parent, GError **error)
{
    if (xml_is(element, "hyperedge"))
        return refuse_line(element->line, error,
                           _("A hyperedge cannot be searched; write edges with two ends"));
    if (xml_is(element, "graph"))
        return refuse_line(element->line, error,
                           xml_is(parent, "graphml")
                               ? _("There is a second graph; keep only one")
                               : _("A nested graph cannot be searched; ungroup its nodes"));
    return xml_refuse_element(element, parent, error);
}

static gboolean read_key(Reader *reader, const XmlElement *element)
{
    GError **error = reader->builder.error;
    Key key = {.id = xml_attribute(element, "id"),
               .name = xml_attribute(element, "attr.name"),
               .domain = xml_attribute(element, "for")};
    if (key.id == NULL || find_key(reader, key.id) != NULL)
        return refuse_line(element->line, error, _("Each <%s> needs an id of its own"), "key");
    if (reader->key_count == MOST_KEYS)
        return refuse_line(element->line, error, _("There are more than the limit of %u keys"),
                           MOST_KEYS);
    if (key.name == NULL)
        key.name = xml_attribute(element, "yfiles.type");
    if (key.name == NULL)
        key.name = key.id;
    if (g_strcmp0(key.domain, "all") == 0)
        key.domain = NULL;

    for (guint i = 0; i < element->children->len; i++) {
        const XmlElement *child = xml_child(element, i);
        if (xml_is(child, "default") && key.fallback == NULL)
            key.fallback = child;
        else if (!xml_is(child, "desc"))
            return refuse_element(child, element, error);
    }
    reader->keys[reader->key_count++] = key;
    return xml_check_no_text(element, error);
}

/* The editor yEd keeps an edge's label among the elements that draw the edge. */
static gboolean add_drawn_labels(GraphBuilder *builder, const XmlElement *element)
{
    if (xml_is(element, "EdgeLabel") && element->text->len > 0)
        return graph_builder_add_attribute(builder, "label", element->text->str, element->line);
    for (guint i = 0; i < element->children->len; i++)
        if (!add_drawn_labels(builder, xml_child(element, i)))
            return FALSE;
    return TRUE;
}

static gboolean add_data(Reader *reader, const XmlElement *data, const XmlElement *owner)
{
    const char *name = xml_attribute(data, "key");
    if (name == NULL)
        return refuse_line(data->line, reader->builder.error, _("<data> needs a key"));
    Key *key = find_key(reader, name);
    if (key != NULL) {
        key->last_owner = owner;
        name = key->name;
    }
    return graph_builder_add_attribute(&reader->builder, name, data->text->str, data->line) &&
           add_drawn_labels(&reader->builder, data);
}

static gboolean is_part_of(const XmlElement *child, const XmlElement *parent)
{
    return xml_is(parent, "graph") && (xml_is(child, "node") || xml_is(child, "edge"));
}

/* Some programs write a value in the tag itself, as in <edge weight="3">. */
static gboolean add_attributes(Reader *reader, const XmlElement *element)
{
    GraphBuilder *builder = &reader->builder;
    for (guint i = 0; element->attribute_names[i] != NULL; i++)
        if (!text_matches("^(?:id|edgedefault|parse\\..*)$", element->attribute_names[i]) &&
            !graph_builder_add_attribute(builder, element->attribute_names[i],
                                         element->attribute_values[i], element->line))
            return FALSE;

    for (guint i = 0; i < element->children->len; i++) {
        const XmlElement *child = xml_child(element, i);
        if (xml_is(child, "desc") || xml_is(child, "port"))
            graph_builder_skip(builder, child->name, child->line);
        else if (!xml_is(child, "data") && !is_part_of(child, element))
            return refuse_element(child, element, builder->error);
        else if (xml_is(child, "data") && !add_data(reader, child, element))
            return FALSE;
    }
    for (const Key *key = reader->keys; key < reader->keys + reader->key_count; key++)
        if (key->fallback != NULL && key->last_owner != element &&
            (key->domain == NULL || xml_is(element, key->domain)) &&
            !graph_builder_add_attribute(builder, key->name, key->fallback->text->str,
                                         key->fallback->line))
            return FALSE;
    return xml_check_no_text(element, builder->error);
}

static gboolean read_node(Reader *reader, const XmlElement *node)
{
    GraphBuilder *builder = &reader->builder;
    const char *id = xml_attribute(node, "id");
    if (id == NULL || graph_find(builder->reading->graph, id) != NO_NODE)
        return refuse_line(node->line, builder->error, _("Each <%s> needs an id of its own"),
                           "node");
    return add_attributes(reader, node) && graph_builder_finish_node(builder, id, node->line);
}

/* A file that lists no nodes has those that its edges name. */
static gboolean read_edge(Reader *reader, const XmlElement *edge, EdgeDirection direction,
                          gboolean lists_nodes)
{
    GraphBuilder *builder = &reader->builder;
    if (!add_attributes(reader, edge))
        return FALSE;
    const char *from = graph_builder_take(builder, ROLE_FROM),
               *to = graph_builder_take(builder, ROLE_TO);
    if (lists_nodes && from != NULL && to != NULL &&
        !(graph_builder_check_node(builder, from, edge->line) &&
          graph_builder_check_node(builder, to, edge->line)))
        return FALSE;
    return graph_builder_finish_edge(builder, from, to, direction, edge->line);
}

static gboolean read_graph(Reader *reader, const XmlElement *graph)
{
    const char *stated = xml_attribute(graph, "edgedefault");
    EdgeDirection direction = g_strcmp0(stated, "directed") == 0     ? EDGE_ONE_WAY
                              : g_strcmp0(stated, "undirected") == 0 ? EDGE_TWO_WAY
                                                                     : EDGE_UNSTATED;
    if (stated != NULL && direction == EDGE_UNSTATED)
        return refuse_line(graph->line, reader->builder.error,
                           _("“%s” is neither directed nor undirected"),
                           refusal_excerpt(stated).text);

    for (guint i = 0; i < graph->children->len; i++)
        if (xml_is(xml_child(graph, i), "node") && !read_node(reader, xml_child(graph, i)))
            return FALSE;
    gboolean lists_nodes = reader->builder.reading->graph->nodes->len > 0;
    for (guint i = 0; i < graph->children->len; i++)
        if (xml_is(xml_child(graph, i), "edge") &&
            !read_edge(reader, xml_child(graph, i), direction, lists_nodes))
            return FALSE;
    return add_attributes(reader, graph) &&
           graph_builder_finish_graph(&reader->builder, graph->line);
}

static gboolean read_root(Reader *reader, const XmlElement *root)
{
    const XmlElement *graph = NULL;
    for (guint i = 0; i < root->children->len; i++) {
        const XmlElement *child = xml_child(root, i);
        if (xml_is(child, "graph") && graph == NULL)
            graph = child;
        else if (xml_is(child, "desc") || xml_is(child, "data"))
            graph_builder_skip(&reader->builder, child->name, child->line);
        else if (!xml_is(child, "key"))
            return refuse_element(child, root, reader->builder.error);
        else if (!read_key(reader, child))
            return FALSE;
    }
    return xml_check_no_text(root, reader->builder.error) &&
           (graph == NULL || read_graph(reader, graph));
}

gboolean graphml_read(GraphReading *reading, const char *text, GError **error)
{
    g_autoptr(XmlElement) root = xml_read(text, error);
    Reader reader = {.builder = graph_builder_new(reading, error)};
    gboolean valid = root != NULL && read_root(&reader, root);
    graph_builder_clear(&reader.builder);
    return valid;
}
