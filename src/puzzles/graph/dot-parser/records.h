/* What the DOT parser prints. Each line is a record: its kind, and then fields that each follow a
 * tab and are escaped as in a URI. An attribute is two fields, its name and its value. */
#pragma once

#define RECORD_ATTRIBUTE "attribute" /* An attribute of the graph, each time that it is set. */
#define RECORD_DIRECTED "directed"   /* No fields. Only a digraph has it. */
#define RECORD_NODE "node"           /* Its name and its attributes. */
#define RECORD_EDGE "edge"           /* Its tail's name, its head's name and its attributes. */
#define RECORD_REFUSAL "refusal"     /* One of the reasons below. There is no other record. */

#define REFUSAL_NODES "nodes"
#define REFUSAL_EDGES "edges"
#define REFUSAL_SIZE "size"
#define REFUSAL_SECOND_GRAPH "second-graph"
#define REFUSAL_TRAILING_TEXT "trailing-text"

/* Each value starts with one of these. */
#define VALUE_PLAIN "="
#define VALUE_HTML "<"

/* The label of a node that was given none. */
#define NAME_AS_LABEL "\\N"
