/* The one page that serves every puzzle: a status, a board, a pane and a bar. */
#pragma once

#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_PAGE (edg_page_get_type())
G_DECLARE_FINAL_TYPE(EdgPage, edg_page, EDG, PAGE, AdwBin)

/* What the window has room for. */
typedef struct {
    gboolean narrow;     /* The pane goes below the board. */
    gboolean projecting; /* Only the inspector is shown beside the board. */
    double text_scale;
} PageLayout;

EdgPage *edg_page_new(EdgTab *tab);
void edg_page_set_layout(EdgPage *self, PageLayout layout);
/* Whether it shows more than a board and a side pane, and so needs the room of the tabs. */
gboolean edg_page_is_crowded(EdgPage *self);

/* These are borrowed. */
EdgTab *edg_page_tab(EdgPage *self);
GActionGroup *edg_page_actions(EdgPage *self);

void edg_page_focus_board(EdgPage *self);
