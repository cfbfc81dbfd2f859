/* Coins, weighings and plans as text. */
#pragma once

#include "puzzles/coins/rules.h"

#include <json-glib/json-glib.h>

/* "1–4, 9", counted from 1. The bit of each coin says whether it is among them. */
char *coins_list(guint64 coins);
guint64 coins_on(const Inquiry *inquiry, Pan pan);
guint64 coins_suspected(const Inquiry *inquiry, Suspicion exactly);

/* "1–4 may be heavier; 5–8 may be lighter", or "Coin 3 is heavier"; translated. */
char *inquiry_describe(const Inquiry *inquiry);

/* The hooks of the Puzzle. */
char *coins_format(const Position *position);
char *coins_format_state(const Position *position);
char *coins_format_board(const Position *position);
char *coins_describe_move(const Position *before, Move move);
char *coins_format_move(const Position *before, Move move);
JsonNode *coins_export_plan(const Position *start, const GArray *plan);
