/* Paths and orders of expansion as lists of names, for answer keys and for Compare. */
#pragma once

#include "study/recording/recording.h"

/* A longer list is cut, and says so. */
#define MOST_LISTED_NAMES 100

/* A node's state or, where its moves say more, the piece that was placed or the moves so far. */
char *listing_node_name(const Recording *recording, TreeIndex node);

/* What goes between two names, before a space. Most puzzles have commas within their states. */
const char *listing_separator(const Position *start);

/* The nodes that the moves pass, as "S → B → G", or else the moves in short form. `space` stands
 * between them. */
char *listing_path(const Position *start, const GArray *moves, const char *space);

/* The same for a CSV file, whose moves do not depend on the language. */
char *listing_coded_path(const Position *start, const GArray *moves);

/* The nodes expanded, the pieces placed or a game's leaves read, in order, for a CSV file. */
char *listing_order(const Recording *recording);

/* Records the first `expansions` of a search by a strategy that has steps. */
Recording *listing_record(const Position *start, const Query *query, guint expansions,
                          SearchMonitor *monitor);
