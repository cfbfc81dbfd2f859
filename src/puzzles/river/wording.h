/* Crossings in words and in plain text. */
#pragma once

#include "puzzles/river/rules.h"

typedef enum { LIST_OF_NAMES, LIST_OF_NUMBERS } ListKind;

/* "a, b and c", from one or more strings. */
char *river_list(const GPtrArray *strings, ListKind kind);
char *river_sentences(const char *first, const char *second);

/* Takes the text. */
char *river_capitalise(char *text);

/* Why a state is unsafe. */
char *river_describe_danger(const RiverRules *rules, Party state);

/* Why these figures may not cross, with the harmed in `blamed`; NULL if they may. They are by the
 * boat, and fit in it. */
char *river_object_to(const RiverRules *rules, Party state, Party crew, Party *blamed);

/* "M", "H1" or "F". */
void river_append_code(GString *text, Figure figure);

char *river_describe_terms(const Position *position);
char *river_describe_move(const Position *before, Move move);
char *river_format_move(const Position *before, Move move);
char *river_format_board(const Position *position);
