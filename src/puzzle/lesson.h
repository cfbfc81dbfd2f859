/* What Help teaches about a puzzle. All its text is untranslated.
 *
 * A test runs every observation, and checks that the window then shows the numbers in its finding,
 * in order. The rest of an experiment must have no digits, so that no number goes unchecked. */
#pragma once

#include "puzzle/puzzle.h"

/* One search, which a click loads and runs. */
typedef struct {
    Example example;
    const char *finding;
} Observation;

/* A few searches that differ in one thing. */
typedef struct {
    const char *title;
    const char *question;
    const Observation *observations; /* Ends with a NULL finding. */
    const char *moral;
} Experiment;

/* As a figure's step, this is the last one of its search. */
#define FINAL_STEP NEVER

/* A classroom figure: one search, in the view that shows its point. */
typedef struct {
    Example example;     /* Its name is the figure's title. */
    const char *summary; /* One line on what it shows. */
    const char *view;    /* The id of a view, which the inspector and exports share. */
    const char *beside;  /* A second view on the same page, or NULL. */
    Instant step;        /* The step to show, from 1, or 0 for the finished search. */
    StateScope states;
} Figure;

struct Lesson {
    const char *rules;
    const char *sample; /* A position as text, which is shown as it is and as a picture. */
    const char *state;  /* What a state is, and how the sample writes one. */
    const Experiment *experiments; /* Ends with a NULL title. */
    const Figure *figures;         /* Optional. Ends with a NULL view. */
    /* Optional. States a worksheet's problem in translated words, in place of the usual rules. */
    char *(*state_exercise)(const Position *start);
};
