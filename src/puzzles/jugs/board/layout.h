/* The layout of the board of jugs, and which of its parts are items. */
#pragma once

#include "board/layout.h"
#include "puzzles/jugs/board/vessel.h"
#include "puzzles/jugs/rules.h"

typedef enum {
    PART_NONE,
    PART_JUG, /* In Set Up it stands for the jug's water. */
    PART_TAP, /* Only in Play. */
    PART_DRAIN,
    PART_CAPACITY, /* Only in Set Up. */
    PART_GOAL,     /* Only in Set Up: a cell of the card. */
} PartKind;

enum { ANY_JUG = MAX_JUGS };

typedef struct {
    PartKind kind;
    guint jug; /* TAP_OR_DRAIN for those two; ANY_JUG for the goal's first cell. */
} Part;

/* The first items are the jugs, in either mode. */
Part part_of_item(const Scene *scene, ItemId item);

/* The number that a part shows. It is ANY_AMOUNT for a blank cell of the goal. */
guint part_number(const Jugs *jugs, Part part);

typedef struct {
    Jugs jugs;
    double pitch;  /* From one jug to the next. */
    double top;    /* The top of the space that jugs are lifted into. */
    double nozzle; /* The y at which water leaves the tap. */
    double jug_width;
    Rect shelf;
    Rect amounts; /* The row of numbers under the shelf. */
    Rect labels;  /* The words under those numbers. It has no height on a small board. */
    Rect card;
    Rect title;
    Rect goals[ANY_JUG + 1]; /* The card's cells. Outside Set Up, a blank one has no width. */
} JugsLayout;

JugsLayout jugs_layout(const Scene *scene);

/* The x of the middle of a jug, or of the tap and drain for TAP_OR_DRAIN. */
double layout_middle(const JugsLayout *layout, guint jug);

/* These take the jugs as an argument, so that a change of capacity can be animated. */
double layout_litre_height(const JugsLayout *layout, const Jugs *jugs, guint jug);
double layout_jug_height(const JugsLayout *layout, const Jugs *jugs, guint jug);

/* The y of the highest rim among the jugs from `from` to `to`, both included. */
double layout_highest_rim(const JugsLayout *layout, guint from, guint to);

/* In Set Up the area of a part is the box round its number. */
Rect layout_part(const JugsLayout *layout, Part part, gboolean editing);

/* In Set Up, the place on a jug that stands for its water or its capacity, as that box does. */
Rect layout_handle(const JugsLayout *layout, Part part);

typedef struct {
    Point from, to;
    double tail, head; /* The part of the way that has water, from 0 to 1. */
} Stream;

/* The jugs at one instant of a change. In a move, one jug goes to its place, the water runs, and
 * the jug comes back. In any other change the levels glide. */
typedef struct {
    Jugs shown; /* The amounts that the labels show. */
    Vessel vessels[MAX_JUGS];
    guint front; /* The jug that passes in front of the others. */
    Stream stream;
} JugsMotion;

JugsMotion jugs_motion(const Scene *scene, const JugsLayout *layout);
