/* The positions of one tab, for undo and redo over both edits and moves. */
#pragma once

#include "puzzle/answer/query.h"

/* NOLINTNEXTLINE(bugprone-reserved-identifier): as in puzzle.h. */
typedef struct _GFile GFile;

/* What a file or an example brings with its position, and so what undoing it brings back. */
typedef struct {
    Query query;
    char *note;
    GFile *file;        /* Where Save writes; NULL if it must ask. */
    char *saved;        /* The document that the file holds. */
    gboolean was_saved; /* A save of it was begun. */
} Setup;

void setup_clear(Setup *setup);

typedef struct {
    Position *position;
    Position *origin; /* The last edit, from which play began. */
    guint moves;      /* Played by hand since then. */
    Move *trail;      /* Those moves. */
    Cost cost;        /* And what they cost. */
    Setup *other;     /* If this step changed the setup, the one that is not in force. */
} Moment;

/* The player has just reached the goal by hand. */
static inline gboolean moment_is_finish(const Moment *moment)
{
    return moment->moves > 0 && position_is_goal(moment->position);
}

typedef struct History History;

History *history_new(const Position *first);
void history_free(History *history);

/* Valid until the history next changes. */
const Moment *history_now(const History *history);

void history_edit(History *history, const Position *position);
/* An edit that replaced a setup, which it takes. */
void history_open(History *history, const Position *position, Setup replaced);
/* The moves are legal. */
void history_play(History *history, const Move *moves, guint count);

/* Changes only the layout, so that play goes on. If `undoable`, that is a step of its own. */
void history_rearrange(History *history, GArray *layout, gboolean undoable);

gboolean history_can_undo(const History *history);
gboolean history_can_redo(const History *history);
void history_undo(History *history, Setup *in_force);
void history_redo(History *history, Setup *in_force);
