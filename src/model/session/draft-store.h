/* A folder with the texts of a tab's large drafts. Each is written once, to a file that is named by
 * its checksum, so that the tab's own file stays quick to write and to read. These block. */
#pragma once

#include "model/tab/draft.h"

char *draft_store_path(const char *folder, const Draft *draft);

/* Writes those of the drafts that are large and not there yet. */
gboolean draft_store_add(const char *folder, const GPtrArray *drafts, GError **error);

/* Removes the texts of all other drafts or, with `sets_aside`, renames them as damaged. */
void draft_store_keep_only(const char *folder, const GPtrArray *drafts, gboolean sets_aside);
