/* A trainer that takes no time. After round r, the value of piece i is r × (seed + i). */
#pragma once

#include "puzzle/game/trainer.h"

enum {
    FAKE_ROUNDS = 4,
    /* With these seeds it ends after its first round: once it is stopped, or at a memory limit. */
    FAKE_SEED_WAITS = 1000,
    FAKE_SEED_LACKS_MEMORY = 2000,
};

/* Its pieces are "ant", "bee" and "cat", its usual values 10, 20 and 30, and its usual seed 7. */
extern const Trainer fake_trainer;
