#include "puzzles/shogi/usi/reply.h"

#include "puzzles/shogi/notation/sfen.h"

#include <stdio.h>

void usi_reply(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    puts(line);
    fflush(stdout);
}

void usi_reply_note(const char *message)
{
    g_autofree char *line = g_strdelimit(g_strdup(message), "\r\n", ' ');
    usi_reply("info string %s", line);
}

static void append_move(GString *text, Move move)
{
    g_autofree char *name = usi_format_move(move);
    g_string_append_printf(text, " %s", name);
}

void usi_reply_info(const EngineLine *line, gint64 microseconds)
{
    g_autoptr(GString) moves = g_string_new(NULL);
    gboolean is_mate = score_is_mate(line->score);
    int plies = (line->score > 0 ? SCORE_MATE : -SCORE_MATE) - line->score;
    for (guint i = 0; i < line->length; i++)
        append_move(moves, line->moves[i]);
    usi_reply("info depth %u score %s %d nodes %" G_GUINT64_FORMAT
              " nps %.0f time %" G_GINT64_FORMAT " pv%s",
              line->depth, is_mate ? "mate" : "cp", is_mate ? plies : line->score, line->nodes,
              (double)line->nodes * G_USEC_PER_SEC / (double)MAX(microseconds, 1),
              microseconds / 1000, moves->str);
}

void usi_reply_best_move(const EngineLine *line, gboolean with_ponder_move)
{
    g_autoptr(GString) text = g_string_new("bestmove");
    append_move(text, line->moves[0]);
    if (with_ponder_move && line->length > 1) {
        g_string_append(text, " ponder");
        append_move(text, line->moves[1]);
    }
    usi_reply("%s", text->str);
}
