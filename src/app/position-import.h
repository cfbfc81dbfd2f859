/* Brings a position into a page from a file or the clipboard, without making the window wait.
 * Whatever goes wrong is said on the page, and changes nothing. */
#pragma once

#include "app/page.h"

void page_open_file(EdgPage *page);
void page_load_file(EdgPage *page, GFile *file);
void page_paste(EdgPage *page);
