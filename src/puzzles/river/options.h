/* Positions from options and text, for any rule set. */
#pragma once

#include "puzzles/river/rules.h"

Position *river_create(const RuleSet *set, const char *text, const Setting *settings,
                       GError **error);
Position *river_read(const Position *current, const char *text, GError **error);

/* For a reader: makes room for `count` of a kind, or refuses if an option forbids it. */
gboolean reading_make_room(Reading *reading, SetupField field, guint count, GError **error);

char *river_get_number(const Instance *instance, SetupField field);
Position *river_set_option(const Position *position, SetupField field, const char *value,
                           GError **error);

char *river_get_boat(const Position *position);
Position *river_set_boat(const Position *position, const char *value, GError **error);
