/* The files of AIspace's search applet. Edges are one-way, and name their nodes by index. */
#include "puzzle/text/text-scan.h"
#include "puzzles/graph/formats/builder.h"
#include "puzzles/graph/formats/structured-formats.h"
#include "puzzles/graph/formats/xml-tree.h"

#include <glib/gi18n.h>

gboolean aispace_is(const char *text)
{
    return text_matches(XML_TAG("GRAPH"), text);
}

static gboolean add_attributes(GraphBuilder *builder, const XmlElement *element)
{
    for (guint i = 0; element->attribute_names[i] != NULL; i++)
        if (!graph_builder_add_attribute(builder, element->attribute_names[i],
                                         element->attribute_values[i], element->line))
            return FALSE;
    for (guint i = 0; i < element->children->len; i++) {
        const XmlElement *child = xml_child(element, i);
        if (child->children->len > 0)
            return xml_refuse_element(xml_child(child, 0), child, builder->error);
        if (!graph_builder_add_attribute(builder, child->name, child->text->str, child->line))
            return FALSE;
    }
    return xml_check_no_text(element, builder->error);
}

/* `names` maps each index to the name of its node. */
static gboolean read_node(GraphBuilder *builder, const XmlElement *node, GHashTable *names)
{
    if (!add_attributes(builder, node))
        return FALSE;
    const char *index = graph_builder_take(builder, ROLE_ID),
               *name = graph_builder_take(builder, ROLE_NAME);
    if (index == NULL || name == NULL || g_hash_table_contains(names, index) ||
        graph_find(builder->reading->graph, name) != NO_NODE)
        return refuse_line(node->line, builder->error,
                           _("Each node needs a name and an index of its own"));
    g_hash_table_insert(names, (char *)index, (char *)name);
    return graph_builder_finish_node(builder, name, node->line);
}

static gboolean read_edge(GraphBuilder *builder, const XmlElement *edge, GHashTable *names)
{
    if (!add_attributes(builder, edge))
        return FALSE;
    const char *ends[] = {graph_builder_take(builder, ROLE_FROM),
                          graph_builder_take(builder, ROLE_TO)};
    for (gsize i = 0; i < G_N_ELEMENTS(ends) && ends[i] != NULL; i++) {
        if (!g_hash_table_contains(names, ends[i]))
            return refuse_line(edge->line, builder->error, _("No node has the index “%s”"),
                               refusal_excerpt(ends[i]).text);
        ends[i] = g_hash_table_lookup(names, ends[i]);
    }
    return graph_builder_finish_edge(builder, ends[0], ends[1], EDGE_ONE_WAY, edge->line);
}

/* Something like a cost outside any edge shows that part of the graph would be lost. */
static gboolean skip_remark(GraphBuilder *builder, const XmlElement *element,
                            const XmlElement *parent)
{
    Role role = graph_builder_role_of(builder, element->name);
    if (role != ROLE_UNKNOWN && role != ROLE_NAME && role != ROLE_DECORATION)
        return xml_refuse_element(element, parent, builder->error);
    graph_builder_skip(builder, element->name, element->line);
    return TRUE;
}

/* Gathers the nodes and the edges, at any depth. */
static gboolean gather(GraphBuilder *builder, const XmlElement *parent, GPtrArray *nodes,
                       GPtrArray *edges)
{
    for (guint i = 0; i < parent->children->len; i++) {
        const XmlElement *child = xml_child(parent, i);
        if (xml_is(child, "GRAPH") && nodes->len > 0)
            return refuse_line(child->line, builder->error,
                               _("There is a second graph; keep only one"));
        if (xml_is(child, "NODE") || xml_is(child, "EDGE"))
            g_ptr_array_add(xml_is(child, "NODE") ? nodes : edges, (void *)child);
        else if (!(child->children->len > 0 ? gather(builder, child, nodes, edges)
                                            : skip_remark(builder, child, parent)))
            return FALSE;
    }
    return xml_check_no_text(parent, builder->error);
}

gboolean aispace_read(GraphReading *reading, const char *text, GError **error)
{
    g_autoptr(XmlElement) root = xml_read(text, error);
    g_auto(GraphBuilder) builder = graph_builder_new(reading, error);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

    if (root == NULL || !gather(&builder, root, nodes, edges))
        return FALSE;
    for (guint i = 0; i < nodes->len; i++)
        if (!read_node(&builder, nodes->pdata[i], names))
            return FALSE;
    for (guint i = 0; i < edges->len; i++)
        if (!read_edge(&builder, edges->pdata[i], names))
            return FALSE;
    return TRUE;
}
