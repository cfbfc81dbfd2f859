/* The pointer and the keys on a board, with the menu and the prompt that its tools use. */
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
    double scale; /* Pixels of the view to one of the scene. */

    gboolean uses_keys; /* The focus shows only then. */
    gboolean acting;    /* The current change comes from the board itself. */

    /* Private. */
    EdgRun *run;
    const Board *board;
    Scene *scene;
    Interaction *interaction;
    Point pointer;
    guint prompting_tool;
} BoardInput;

/* Starts to listen on the view, of which it is a part. The menu activates "board.tool". */
void board_input_attach(BoardInput *self);

void board_input_use_tool(BoardInput *self, guint tool);
