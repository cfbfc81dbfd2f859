/* The named actions of a page, behind its buttons, menus and keys. */
#pragma once

#include "app/page/page.h"

/* Each is enabled only while it makes sense. They borrow the page. */
GActionGroup *page_actions_new(EdgPage *page);
