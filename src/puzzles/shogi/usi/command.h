/* One line of USI input. */
#pragma once

#include "puzzles/shogi/evaluation.h"
#include "puzzles/shogi/rules/history.h"
#include "puzzles/shogi/usi/clock.h"

enum { MOST_PERFT_DEPTH = 20, USUAL_HASH_MEBIBYTES = 16, MOST_HASH_MEBIBYTES = 1024 };

typedef enum {
    USI_NOTHING, /* An empty line, an unknown command, or an option that changes nothing. */
    USI_HELLO,
    USI_IS_READY,
    USI_SET_HASH,
    USI_SET_PONDER,
    USI_SET_EVALUATION,
    USI_NEW_GAME,
    USI_POSITION,
    USI_GO,
    USI_GO_PERFT,
    USI_GO_MATE,
    USI_PONDER_HIT,
    USI_STOP, /* Also “gameover”. */
    USI_QUIT,
} UsiVerb;

typedef struct {
    UsiClock clock;
    guint64 depth, nodes; /* 0 for no limit. */
    gboolean is_infinite, is_pondering;
} UsiLimits;

typedef struct {
    UsiVerb verb;
    GError *error;    /* What was wrong, or NULL. A `go` keeps the limits that could be read. */
    guint64 value;    /* Of an option, or the depth of a perft. */
    UsiLimits limits; /* Of USI_GO. A USI_PONDER_HIT may bring a clock too. */
    ShogiGame game;   /* Of USI_POSITION, unless there is an error. */
} UsiCommand;

/* The line may hold any bytes. */
UsiCommand usi_command_read(const char *line);
void usi_command_clear(UsiCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UsiCommand, usi_command_clear)
