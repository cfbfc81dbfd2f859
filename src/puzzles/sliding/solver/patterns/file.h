/* Pattern tables in the user's cache folder. A file is used only if its checksum is right. */
#pragma once

#include "puzzles/sliding/solver/patterns/table.h"

/* Fills a new table. Fails if the search has ended, or leaves it clear if no file is valid. */
gboolean pattern_file_load(PatternTable *table, Search *search);
/* A failure is ignored, since the next process will just build the table again. */
void pattern_file_save(PatternTable *table);

/* Removes all the files, including any that a killed process left half written. */
gboolean pattern_files_remove(GError **error);
