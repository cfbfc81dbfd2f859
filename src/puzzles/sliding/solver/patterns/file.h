/* Pattern tables in the user's cache. A file is whole and checked, or it is not used. */
#pragma once

#include "puzzles/sliding/solver/patterns/table.h"

/* Fills a new table. FALSE if the search has ended or, with no bit set, if there is no sound file.
 */
gboolean pattern_file_load(PatternTable *table, Search *search);
/* Where it cannot be written, the next process builds the table again. */
void pattern_file_save(PatternTable *table);

/* Removes them all, with any that a killed process left half written. */
gboolean pattern_files_remove(GError **error);
