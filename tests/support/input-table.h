/* The sample inputs in tests/puzzles/FOLDER/inputs, and what each must give. A file expected.tsv
 * beside them has the columns file, arguments of `solve`, JSON key, value and need. */
#pragma once

#include <glib.h>

typedef struct {
    char *name; /* For the test's path. */
    char *path;
    GStrv arguments; /* The puzzle's id, and then flags with their values. */
    char *key;
    char *value; /* If it is refused, a part of the message. */
    gboolean refused;
} InputRow;

/* The rows of every table. They last as long as the process. */
const GPtrArray *input_rows(void);
