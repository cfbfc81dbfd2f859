/* What a board tells a screen reader. Its name holds the item with the focus, and its description
 * the latest move and the position, so that each is said when it changes. */
#pragma once

#include "app/board/scene-controller.h"

#include <gtk/gtk.h>

/* It starts zeroed, but for the first three. */
typedef struct {
    GtkWidget *view;
    const Board *board;
    const SceneController *controller;

    /* Private. */
    char *name;
    char *summary;
    gboolean editing;
    gboolean describes_keys; /* The description ends with the board's keys, until one is used. */
} BoardAccessibility;

/* It is silent while a timeline plays, and speaks where that stops. */
void board_accessibility_update(BoardAccessibility *self);

/* The focus has gone, so the keys are told again when it returns. */
void board_accessibility_focus_out(BoardAccessibility *self);

void board_accessibility_clear(BoardAccessibility *self);
