/* Perft counts the leaves of the game tree at one depth, to check and to time the move generator.
 * By custom it ignores the rule of repetition. */
#pragma once

#include "puzzles/shogi/rules/movegen.h"
#include "search/monitor.h"

/* The count is too low if the monitor was cancelled. */
guint64 shogi_perft(const ShogiPosition *position, guint depth, const SearchMonitor *monitor);
