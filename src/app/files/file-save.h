/* Saves a page as a document, in the background. The outcome is said on the page. */
#pragma once

#include "app/page/page.h"

void page_save(EdgPage *page); /* It asks where, if the page has no file. */
void page_save_as(EdgPage *page);
void page_save_to(EdgPage *page, GFile *file);
