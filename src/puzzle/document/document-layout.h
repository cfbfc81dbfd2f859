/* The [Layout] of a document: where each part stands, by its name. */
#pragma once

#include "puzzle/puzzle.h"

void document_write_layout(GKeyFile *keys, const Position *position);

/* The position in the layout, whose keys it removes. A layout that leaves a part out is dropped, so
 * that a part can be added to the file by hand. */
Position *document_take_layout(GKeyFile *keys, const Position *position, GError **error);
