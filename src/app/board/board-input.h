/* The pointer and the keys on a board, with the menu and the prompt that its tools use. */
#pragma once

#include "app/board/scene-controller.h"
#include "app/board/text-prompt.h"

typedef struct {
    void (*changed)(void *view); /* The scene is to be shown again. */
    void (*acted)(void *view);   /* The same, after an input that meant something. */
    void (*message)(void *view, const char *text);
} BoardListener;

typedef struct {
    GtkWidget *view;
    const BoardListener *listener;
    EdgTab *tab;
    EdgRun *run;
    const Board *board;
    SceneController *controller;
    EdgTextPrompt *prompt;
    GtkPopover *menu;
    double scale; /* Pixels of the view to one of the scene. */

    gboolean uses_keys; /* The focus shows only then. */
    gboolean acting;    /* The current change comes from the board itself. */

    /* Private. */
    Point pointer;
    guint prompting_tool;
} BoardInput;

/* Starts to listen on the view, of which it is a part. The menu activates "board.tool". */
void board_input_attach(BoardInput *self);

void board_input_use_tool(BoardInput *self, guint tool);
