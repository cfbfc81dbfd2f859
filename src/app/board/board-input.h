/* Handles the pointer and the keys on a board, and the menu and prompt of its tools. */
#pragma once

#include "app/board/scene-controller.h"
#include "app/board/text-prompt.h"

typedef struct {
    GtkWidget *view;
    void (*changed)(void *view); /* The scene needs redrawing. */
    void (*acted)(void *view);   /* The scene needs redrawing, and describing to a screen reader. */
    SceneController *controller;
    EdgTextPrompt *prompt;
    GtkPopover *menu;
    double scale; /* Widget pixels per scene unit. */

    gboolean uses_keys;   /* The focused item is marked only while this is set. */
    gboolean acting;      /* The current change comes from the board itself. */
    gboolean holds_space; /* On a board with strokes, Space makes a drag pan. */

    /* Private. */
    EdgRun *run;
    const Board *board;
    Scene *scene;
    Interaction *interaction;
    Point pointer;
    guint prompting_tool;
    gboolean clicks_in_watch; /* The button went down in Watch. */
    gboolean pans_by_other_button;
} BoardInput;

/* Adds event controllers to the view, which must own `self`. The menu activates "board.tool". */
void board_input_attach(BoardInput *self);

void board_input_use_tool(BoardInput *self, guint tool);
