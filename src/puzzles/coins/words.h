/* Coins, weighings and plans as text. */
#pragma once

#include "puzzles/coins/rules.h"

#include <json-glib/json-glib.h>

/* Writes a set with a bit for each coin as "1–4, 9", counting from 1. */
char *coins_list(guint64 coins);
guint64 coins_on(const Belief *belief, Pan pan);
guint64 coins_suspected(const Belief *belief, Suspicion exactly);

/* Says what is known, in translated words such as "1–4 may be heavier, or 5–8 lighter". */
char *belief_describe(const Belief *belief);

/* The hooks of the Puzzle. */
char *coins_format(const Position *position);
char *coins_format_state(const Position *position);
char *coins_format_board(const Position *position);
char *coins_describe_move(const Position *before, Move move);
char *coins_describe_round(const Position *before, Move move);
char *coins_number_round(guint round, guint rounds, const char *words);
char *coins_format_move(const Position *before, Move move);
JsonNode *coins_export_plan(const Position *start, const GArray *plan);
