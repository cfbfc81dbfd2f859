/* The inspector's Gallery view, which shows each solution as a small board to click. */
#pragma once

#include "board/board.h"
#include "model/tab/tab.h"

#include <adwaita.h>

#define EDG_TYPE_GALLERY_VIEW (edg_gallery_view_get_type())
G_DECLARE_FINAL_TYPE(EdgGalleryView, edg_gallery_view, EDG, GALLERY_VIEW, AdwBin)

GtkWidget *edg_gallery_view_new(EdgTab *tab, const Board *board);
