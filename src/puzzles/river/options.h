/* Positions from options and text, for any rule set. */
#pragma once

#include "puzzles/river/rules.h"

Position *river_create(const RuleSet *set, const char *text, const Setting *settings,
                       GError **error);
Position *river_read(const Position *current, const char *text, GError **error);

/* For a reader: makes room for `count` of a kind, or refuses if an option forbids it. */
gboolean parsed_make_room(ParsedPosition *parsed, SetupField field, guint count, GError **error);

/* These are for DEFINE_NUMERIC_OPTION(). */
guint river_option(const Position *position, SetupField field);
Position *river_with_option(const Position *position, SetupField field, guint number,
                            GError **error);

/* The safe position that moves the fewest figures, with a rower by the boat if it can. */
Position *river_nearest_safe(const Position *position);

/* The same position if no other start has a solution. */
Position *river_shuffle(const Position *position, GRand *random);

void river_diagnose(const Position *position, Diagnosis *diagnosis);
