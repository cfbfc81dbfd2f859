/* The named actions of a page, behind its buttons, menus and keys. */
#pragma once

#include "app/page/side-pane.h"

/* The objects that the actions work on, all borrowed from the page. */
typedef struct {
    GtkWidget *page;
    EdgTab *tab;
    GtkWidget *board;
    EdgSidePane *side_pane;
} PageParts;

GActionGroup *page_actions_new(const PageParts *parts);
