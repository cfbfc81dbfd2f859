/* Moves the weights down a gradient. */
#pragma once

#include "puzzles/shogi/weights.h"
#include "search/search.h"

typedef struct {
    float slopes[WEIGHT_COUNT];
    guint agreed; /* The examples in which the shallow search ranked the teacher's move first. */
} Gradient;

void gradient_add(Gradient *sum, const Gradient *part);

typedef struct Optimiser Optimiser;

/* Every weight starts at zero. The search owns it. */
Optimiser *optimiser_new(Search *search);

/* Takes one step of about `rate` points, and writes the new weights. */
void optimiser_step(Optimiser *optimiser, const Gradient *gradient, float rate, Weights *weights);
