/* Where the boat and each figure are at one moment of a change. */
#pragma once

#include "puzzles/river/board/layout.h"

typedef enum {
    DEPTH_STILL,  /* On a bank throughout the change. */
    DEPTH_ABOARD, /* In the boat at some time, so behind its side. */
    DEPTH_FRONT,
} Depth;

typedef struct {
    Point feet;
    Depth depth;
    gboolean seated;
    gboolean faces_left;
} Pose;

typedef struct {
    Pose poses[MOST_FIGURES]; /* Indexed by the figures' numbers after the change. */
    Rect hull;
    gboolean heads_left;
    gboolean is_crossing; /* The boat is rowed across, and does not just glide into place. */
    double rowing;        /* From 0 to 1 while the boat is rowed. */
} Motion;

Motion river_motion(const Scene *scene, const RiverLayout *layout);

/* Returns as many of each kind as `party` has, taken from `preferred` where possible. */
Party party_preferring(const RiverRules *rules, Party party, Party preferred);
