/* What the readers of a game tree's forms have found so far, and the checks that they share. */
#pragma once

#include "puzzle/read-report.h"
#include "puzzles/gametree/outline.h"

typedef struct {
    Outline outline;
    GHashTable *names;        /* It owns the outline's names. */
    gboolean allows_any_name; /* A name such as "avg" is no chance node. */
    gboolean knows_players;   /* The text has said who moves at some node. */
    char *current;            /* The name of the node that play has reached, or NULL. */
    gboolean lists_leaves;    /* The text calls its list the leaves, and not the tree. */
    guint branching, depth;   /* As the text states them, or 0. */
    ReadReport *report;
    GError **error;
} TreeBuilder;

TreeBuilder builder_new(GError **error);
void builder_clear(TreeBuilder *builder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TreeBuilder, builder_clear)

/* Refuses a player who cannot move on this level, given those that were taken before. */
gboolean builder_take_player(TreeBuilder *builder, Player player, guint level);
/* Takes a node's name, or MAX or MIN. */
gboolean builder_take_label(TreeBuilder *builder, const char *word, OutlineEntry *entry);
/* Takes the word before a parenthesis, which may be meant as a function like max and min. */
gboolean builder_take_function(TreeBuilder *builder, const char *word, OutlineEntry *entry);
gboolean builder_add_leaf(TreeBuilder *builder, const char *word, OutlineEntry entry);

/* Each of these refuses a fault that several forms can have, and returns FALSE. */
gboolean builder_refuse_empty_list(const TreeBuilder *builder);
gboolean builder_refuse_semicolon(const TreeBuilder *builder);
gboolean builder_refuse_split_number(const TreeBuilder *builder);
