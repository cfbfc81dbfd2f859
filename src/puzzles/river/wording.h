/* Crossings in words and in plain text. */
#pragma once

#include "puzzles/river/rules.h"

typedef enum { LIST_OF_NAMES, LIST_OF_NUMBERS } ListKind;

/* "a, b and c", from one or more strings. */
char *river_list(const GPtrArray *strings, ListKind kind);
char *river_sentences(const char *first, const char *second);

/* Frees `text`, and returns a copy that starts with a capital. */
char *river_capitalise(char *text);

/* Why a state is unsafe. */
char *river_describe_danger(const RiverRules *rules, Party state);

/* Says why a crew may not cross, and puts the harmed in `at_fault`; NULL if it may. The crew must
 * be on the boat's bank, and fit in the boat. */
char *river_explain_refusal(const RiverRules *rules, Party state, Party crew, Party *at_fault);

/* "M", "H1" or "F". */
void river_append_code(GString *text, Figure figure);

/* The size of the boat, and then the puzzle's own rule. */
char *river_describe_rules(const Position *position);
char *river_describe_terms(const Position *position);
char *river_describe_move(const Position *before, Move move);
char *river_format_move(const Position *before, Move move);
char *river_format_board(const Position *position);
