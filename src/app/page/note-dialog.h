/* Edits the note that a document shows above its board. */
#pragma once

#include "app/page/page.h"

void page_edit_note(EdgPage *page);
