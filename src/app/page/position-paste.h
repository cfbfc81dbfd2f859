#pragma once

#include "app/page/page.h"

/* It does not make the window wait. Whatever goes wrong is said on the page, and changes nothing.
 */
void page_paste(EdgPage *page);
