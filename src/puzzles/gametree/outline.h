/* A game tree while it is being read or edited: its nodes in preorder, each with its level. A
 * subtree is then a run of entries, so every edit is an insertion or a removal. */
#pragma once

#include "search/game.h"

#define GAMETREE_MOST_NODES 10000
/* Levels are counted below the root: one for each move, or for each bracket round a leaf. */
#define GAMETREE_MOST_LEVELS 64

/* A node's index in preorder. */
typedef guint32 Vertex;
#define ROOT_VERTEX 0
#define NO_VERTEX G_MAXUINT32

typedef struct {
    guint level;
    Value value;      /* Of a leaf. */
    const char *name; /* Borrowed; NULL if it was given none. */
} OutlineEntry;

typedef struct {
    GArray *entries;
    Player root_player;
} Outline;

Outline outline_new(Player root_player);
void outline_clear(Outline *outline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outline, outline_clear)

/* These refuse a node that would exceed either limit. */
gboolean outline_insert(Outline *outline, Vertex at, OutlineEntry entry, GError **error);
gboolean outline_append(Outline *outline, OutlineEntry entry, GError **error);

static inline OutlineEntry *outline_entry(const Outline *outline, Vertex vertex)
{
    return &g_array_index(outline->entries, OutlineEntry, vertex);
}

static inline gboolean outline_is_leaf(const Outline *outline, Vertex vertex)
{
    return vertex + 1 == outline->entries->len ||
           outline_entry(outline, vertex + 1)->level <= outline_entry(outline, vertex)->level;
}

static inline Player player_at_level(Player root_player, guint level)
{
    return level % 2 == 0 ? root_player : other_player(root_player);
}
