/* A leaf's value, a node's name and a player, as people type them. The text is normalised. */
#pragma once

#include "search/game.h"

/* Whether the word was meant as a value, even if it is not a valid one. */
gboolean gametree_word_is_value(const char *word);
gboolean gametree_word_is_player(const char *word, Player *player);
/* Whether a name, such as Min2 or max_left, says who moves at its node. */
gboolean gametree_name_has_player(const char *name, Player *player);
/* At the end of a tree's text, this says that such words as "avg" are only names. */
#define NO_CHANCE_NODES "chance=none"

/* Refuses a word that stands for a chance node, such as "exp" or "Chance1". */
gboolean gametree_check_not_chance(const char *word, GError **error);

/* The value is rounded to the digits shown, so that two leaves that look equal are equal. */
gboolean gametree_read_value(const char *word, Value *value, GError **error);
gboolean gametree_check_name(const char *word, GError **error);
gboolean gametree_refuse_duplicate(const char *name, GError **error);
