/* Fuzzes the reader of USI commands. What it accepts must be safe to search. */
#include "fuzz/target.h"
#include "puzzles/shogi/rules/faults.h"
#include "puzzles/shogi/usi/command.h"

#include <math.h>

static void seed_commands(G_GNUC_UNUSED const Puzzle *none)
{
    add_seed_text("setoption name USI_Hash value 64");
    add_seed_text("setoption name Evaluation value material");
    add_seed_text("position startpos moves 1e1b 1a1b 5d5c P*5b");
    add_seed_text("position sfen 4k/5/5/5/K4 b RBGSPrbgsp 1 moves G*3c");
    add_seed_text("go ponder btime 1000 wtime 1000 binc 10 winc 10 byoyomi 100");
    add_seed_text("go movetime 50 depth 3 nodes 100");
    add_seed_text("go perft 3");
    add_seed_text("ponderhit btime 5 wtime 5");
}

static void try_command(const guint8 *bytes, gsize size)
{
    g_autofree char *line = g_strndup(size > 0 ? (const char *)bytes : "", size);
    g_auto(UsiCommand) command = usi_command_read(line);
    const UsiClock *clock = &command.limits.clock;
    Allowance allowed = usi_clock_allow(clock, PLAYER_MAX, 0);

    g_assert_true(command.error == NULL || g_utf8_validate(command.error->message, -1, NULL));
    g_assert_true(isfinite(allowed.most) && allowed.soft <= allowed.most);
    g_assert_true((allowed.most > 0) == (clock->has_clocks || clock->has_move_time));
    if (command.verb == USI_POSITION && command.error == NULL)
        g_assert_null(shogi_explain_illegal_position(&command.game.position));
}

const Target usi_target = {"usi", .seed = seed_commands, .try_bytes = try_command};
