/* Where the rack and its parts lie. */
#pragma once

#include "board/game/game-layout.h"
#include "puzzles/connect4/rules.h"

/* The columns are the first items. In Set Up the latest disc, if there is one, comes after them. */
enum { LATEST_DISC = FOUR_COLUMNS };

/* Where a disc waits before it falls. Rows count from 0 at the bottom. */
#define WAITING_ROW (FOUR_ROWS + 0.08)
#define HOLE_RADIUS 0.4 /* In pitches. */

typedef struct {
    guint column, row;
} Hole;

typedef struct {
    GameLayout room;
    double pitch;
    Rect holes;
    Rect face; /* The blue plate round the holes. */
    Rect base; /* Under the face, with the numbers of the columns. */
} RackLayout;

RackLayout connect4_layout(const Scene *scene);

Point rack_centre(const RackLayout *layout, guint column, double row);
Rect rack_cell(const RackLayout *layout, guint column, double row);

/* Removes one hole from a set that is not empty, and returns it. */
Hole cells_take(Cells *cells);
/* The hole of the latest disc. The rack must not be empty. */
Hole rack_latest(const Rack *rack);

gboolean offers_latest_disc(const Scene *scene);
ItemId connect4_item_at(const Scene *scene, Point point);

typedef struct {
    Player player;
    guint column;
    double row;
    double opacity;
} MovingDisc;

/* What each disc is doing, part of the way from any position to any other. */
typedef struct {
    Cells resting[2]; /* The discs that do not move, by Player. */
    MovingDisc moving[2 * FOUR_CELLS];
    guint moving_count;
} RackMotion;

RackMotion connect4_motion(const Scene *scene);
