/* Describes a board to a screen reader. The name holds the focused item, and the description holds
 * the latest move and the position, so each is spoken when it changes. */
#pragma once

#include "app/board/scene-controller.h"

#include <gtk/gtk.h>

/* Set the first three members, and zero the rest. */
typedef struct {
    GtkWidget *view;
    const Board *board;
    const SceneController *controller;

    /* Private. */
    char *name;
    char *summary;
    Mode mode;
    gboolean describes_keys; /* The description lists the board's keys until one is used. */
} BoardAccessibility;

/* Does nothing during playback, so only the position where playback stops is spoken. */
void board_accessibility_update(BoardAccessibility *self);

/* Puts the keys back in the description, to be spoken when the focus returns. */
void board_accessibility_focus_out(BoardAccessibility *self);

void board_accessibility_clear(BoardAccessibility *self);
