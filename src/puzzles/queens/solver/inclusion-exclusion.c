/* A solution extends several images of the start if it extends the board that has all their queens.
 * So by inclusion and exclusion, each set of images gives a term. Few are left, as most images
 * attack one another, and boards that are images of each other have the same count. */
#include "puzzles/queens/solver/inclusion-exclusion.h"

#include <string.h>

/* Returns FALSE if the queens cannot stand together. */
static gboolean add_queens(guint size, Term *term, const guint8 *columns)
{
    for (guint row = 0; row < size; row++) {
        if (columns[row] == 0 || columns[row] == term->columns[row])
            continue;
        if (term->columns[row] != 0 ||
            queens_attacker(size, term->columns, row, columns[row] - 1U) != size)
            return FALSE;
        term->columns[row] = columns[row];
        term->queens++;
    }
    return TRUE;
}

static void add_term(guint size, GArray *terms, const Term *term)
{
    guint8 image[MOST_QUEENS];
    for (guint symmetry = 0; symmetry < QUEENS_SYMMETRIES; symmetry++) {
        queens_reflect(size, term->columns, symmetry, image);
        for (guint i = 0; i < terms->len; i++) {
            Term *known = &g_array_index(terms, Term, i);
            if (memcmp(known->columns, image, size) == 0) {
                known->coefficient += term->coefficient;
                return;
            }
        }
    }
    g_array_append_vals(terms, term, 1);
}

/* Adds a term for each way to extend `term` by the images from `first` on. */
static void add_sets(guint size, const guint8 *start, const Term *term, guint first, GArray *terms)
{
    guint8 image[MOST_QUEENS];
    for (guint symmetry = first; symmetry < QUEENS_SYMMETRIES; symmetry++) {
        Term larger = *term;
        larger.coefficient = -term->coefficient;
        queens_reflect(size, start, symmetry, image);
        if (add_queens(size, &larger, image)) {
            add_term(size, terms, &larger);
            add_sets(size, start, &larger, symmetry + 1, terms);
        }
    }
}

GArray *inclusion_exclusion_terms(guint size, const guint8 *start)
{
    GArray *terms = g_array_new(FALSE, FALSE, sizeof(Term));
    add_sets(size, start, &(Term){.coefficient = -1}, 0, terms);
    return terms;
}
