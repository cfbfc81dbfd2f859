/* The monkey is a simulated user who acts at random on all the registered puzzles. */
#pragma once

#include "support/window-driver.h"

/* The monkey's files are in the working directory, which is a temporary one. Its real name differs
 * in each run, and would change the width of any message that shows it. */
#define MONKEY_FOLDER "/proc/self/cwd"

typedef struct {
    WindowDriver driver;
    GRand *random;

    EdgTab *edited_tab;    /* The tab whose start the current action may change, or NULL. */
    gboolean opening_file; /* A file is being opened, so any tab's start may change. */

    GHashTable *closed_tabs; /* From Puzzle to the state of its tab when the window closed. */
    const Puzzle *closed_on; /* The puzzle whose tab was current then. */
    gulong tab_opened_hook;
} Monkey;

/* An action that only looks must not start a search or change an answer. */
typedef enum { MAY_CHANGE, ONLY_LOOKS } Effect;

typedef struct {
    const char *name;
    void (*perform)(Monkey *monkey);
    guint weight;
    Effect effect;
} Action;

extern const Action monkey_actions[]; /* Ends with a NULL name. */

/* Answers any dialog that an earlier action left open, and may close a popover. */
void monkey_handle_popups(Monkey *monkey);
/* Sometimes lets workers run and a moment pass, as they would between a person's actions. */
void monkey_pause(Monkey *monkey);

/* Checks what must hold at any time. */
void check_page(EdgPage *page);
/* Stops every tab, and checks what must hold when nothing is running. */
void check_when_stopped(const WindowDriver *driver);

/* The text may be valid, damaged, or for another puzzle. */
char *random_position_text(Monkey *monkey);
char *random_document_text(Monkey *monkey);

static inline guint roll(Monkey *monkey, gsize sides)
{
    return g_rand_int_range(monkey->random, 0, (gint32)sides);
}

static inline gboolean one_in(Monkey *monkey, guint odds)
{
    return roll(monkey, odds) == 0;
}

#define PICK(monkey, array) ((array)[roll(monkey, G_N_ELEMENTS(array))])

const Puzzle *random_puzzle(Monkey *monkey);
guint random_example(Monkey *monkey, const Puzzle *puzzle);
