/* Making positions from options and text, and checking and shuffling them, for any rule set. */
#pragma once

#include "puzzles/river/rules.h"

Position *river_create(const RuleSet *set, const char *text, const Setting *settings,
                       GError **error);
Position *river_read(const Position *current, const char *text, GError **error);

/* Grows the set-up to hold `count` of a kind, or refuses if the user has set a smaller size. */
gboolean parsed_make_room(ParsedPosition *parsed, SetupField field, guint count, GError **error);

/* These are for DEFINE_NUMERIC_OPTION(). */
guint river_option(const Position *position, SetupField field);
Position *river_with_option(const Position *position, SetupField field, guint number,
                            GError **error);

/* The safe position that moves the fewest figures, with a rower by the boat if it can. */
Position *river_nearest_safe(const Position *position);

/* Gives another solvable start, or the same position if there is none. */
Position *river_shuffle(const Position *position, GRand *random);

void river_diagnose(const Position *position, Diagnosis *diagnosis);
