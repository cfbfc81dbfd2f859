/* What a list of nodes shows at one step: its members in order, and beside them the nodes that have
 * just left it or been dropped. */
#pragma once

#include "study/recording/held-layers.h"

typedef enum { CHANGE_NONE, CHANGE_ADDED, CHANGE_TAKEN, CHANGE_MATCHED } Change;

typedef struct {
    TreeIndex node; /* It is NO_TREE_NODE for a blank place, or one that counts omitted nodes. */
    guint omitted;
    gboolean is_member;
    Change change;      /* What the step did with the node. */
    const char *label;  /* Such as "front", or NULL. */
    gboolean is_pruned; /* The label says why. */
} Slot;

typedef struct {
    char *title;
    guint count;      /* The length of the whole list. */
    GArray *slots;    /* Of Slot. */
    const char *note; /* Says why there are no slots, or is NULL. */
} CardList;

void card_list_clear(CardList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CardList, card_list_clear)

typedef struct {
    const Recording *recording;
    Instant cursor;
    TreeIndex current;
    gboolean conceals; /* Hides what Practice asks for: the next node, and a game's values. */
} StepsScene;

/* Each of these gives at most `places` slots. A queue runs from its front, and a stack from its
 * bottom, so that both grow to the right. */
CardList card_list_open(const StepsScene *scene, guint places);
CardList card_list_seen(const StepsScene *scene, guint places);
CardList card_list_layer(const StepsScene *scene, HeldLayer layer, guint places);

/* The places in which the list would be whole at every step. */
guint card_list_open_places(const Recording *recording);
guint card_list_seen_places(const Recording *recording);
