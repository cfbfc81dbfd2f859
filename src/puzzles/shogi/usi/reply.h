/* The lines that the engine sends. Any thread may send one. */
#pragma once

#include "puzzles/shogi/solver/engine.h"

/* Adds the line break, and flushes. */
void usi_reply(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Sends “info string” with the message, on one line. */
void usi_reply_note(const char *message);

/* A score of mate is sent as one, so it must have been proved. */
void usi_reply_info(const EngineLine *line, gint64 microseconds);
void usi_reply_best_move(const EngineLine *line, gboolean with_ponder_move);
