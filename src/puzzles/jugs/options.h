#pragma once

#include "puzzle/puzzle.h"
#include "puzzles/jugs/rules.h"

extern const PuzzleOption jugs_options[];

Position *jugs_create(const char *text, const Setting *settings, GError **error);
Position *jugs_read(const Position *current, const char *text, GError **error);

/* These refuse a capacity or an amount that a jug cannot have. */
gboolean jugs_check_capacity(guint capacity, GError **error);
gboolean jugs_check_amount(const Jugs *jugs, guint jug, guint amount, GError **error);
