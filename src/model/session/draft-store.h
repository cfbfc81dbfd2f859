/* A folder with the texts of a tab's large drafts. Each has a file that is named by its checksum,
 * so that the tab's own file stays quick to write and to read. These block. */
#pragma once

#include "model/tab/draft.h"

char *draft_store_path(const char *folder, const Draft *draft);

/* Writes the large drafts that are in memory. It skips one whose file exists only if it is also in
 * memory among the `earlier` drafts, which the store has already, since any other file may be
 * damaged. */
gboolean draft_store_add(const char *folder, const GPtrArray *drafts, const GPtrArray *earlier,
                         GError **error);

/* Removes the texts of all other drafts or, with `sets_aside`, renames them as damaged. */
void draft_store_keep_only(const char *folder, const GPtrArray *drafts, gboolean sets_aside);
