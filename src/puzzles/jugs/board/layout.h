/* The layout of the board of jugs, and which of its parts are items. */
#pragma once

#include "board/layout.h"
#include "puzzles/jugs/board/vessel.h"
#include "puzzles/jugs/rules.h"

typedef enum {
    PART_NONE,
    PART_JUG, /* In Edit it stands for the jug's water. */
    PART_TAP, /* Only in Play. */
    PART_DRAIN,
    PART_RIM,  /* Only in Edit: the capacity. */
    PART_GOAL, /* Only in Edit: a row of the card. */
} PartKind;

enum { ANY_JUG = MAX_JUGS };

typedef struct {
    PartKind kind;
    guint jug; /* SINK for the tap and the drain; ANY_JUG for the goal's first row. */
} Part;

/* The first items are the jugs, in either mode. */
Part part_of_item(const Scene *scene, ItemId item);

typedef struct {
    Jugs jugs;
    double pitch;  /* From one jug to the next. */
    double top;    /* The top of the space that jugs are lifted into. */
    double nozzle; /* The y at which water leaves the tap. */
    double jug_width;
    Rect shelf;
    Rect amounts; /* The row of numbers under the shelf. */
    Rect card;
    double row_height;
    Rect caption;
} JugsLayout;

JugsLayout jugs_layout(const Scene *scene);

/* The x of the middle of a jug, or of the tap and drain for TAP_OR_DRAIN. */
double layout_middle(const JugsLayout *layout, guint jug);

/* These take the jugs as an argument, so that a change of capacity can be animated. */
double layout_litre_height(const JugsLayout *layout, const Jugs *jugs, guint jug);
double layout_jug_height(const JugsLayout *layout, const Jugs *jugs, guint jug);

/* The y of the highest rim among the jugs from `from` to `to`, both included. */
double layout_highest_rim(const JugsLayout *layout, guint from, guint to);

Rect layout_part(const JugsLayout *layout, Part part, gboolean editing);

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
