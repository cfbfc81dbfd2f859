/* How a game learns the weights of its evaluation function, starting from zero. */
#pragma once

#include "search/search.h"

typedef enum {
    TRAINING_SHORT, /* It takes some seconds, and is for watching. */
    TRAINING_FULL,  /* It makes the weights that the program comes with. */
} TrainingLength;

enum { MOST_TRAINED_VALUES = 12 };

/* Where a run has got to. The first report has 0 rounds done, and every value at 0. */
typedef struct {
    guint done, rounds;
    guint64 games, positions; /* How many it has played and learned from so far. */
    double agreement;         /* How often the shallow search chose the deeper search's move. */
    double values[MOST_TRAINED_VALUES];
} TrainingProgress;

/* It is called on the training thread, after each round. */
typedef void (*TrainingReport)(const TrainingProgress *progress, void *data);

typedef struct {
    guint value_count;
    const char *(*value_name)(guint index); /* Translated. It is the name of a piece. */
    double (*usual_value)(guint index);     /* In the weights that the program comes with. */
    guint32 usual_seed;                     /* The seed that made those weights. */
    /* Returns the weights as the text of their file, or NULL if the search ended first. The result
     * depends on the seed and the length, and not on the number of threads. */
    char *(*train)(TrainingLength length, guint32 seed, Search *search, TrainingReport report,
                   void *data);
} Trainer;
