/* Asks for a line of text beside something on the board. The signal "entered" carries the text. */
#pragma once

#include <gtk/gtk.h>

#define EDG_TYPE_TEXT_PROMPT (edg_text_prompt_get_type())
G_DECLARE_FINAL_TYPE(EdgTextPrompt, edg_text_prompt, EDG, TEXT_PROMPT, GtkPopover)

void edg_text_prompt_ask(EdgTextPrompt *self, const char *title, const char *text);

/* Shows the error so that the text can be corrected, or closes the prompt if it is NULL. */
void edg_text_prompt_finish(EdgTextPrompt *self, const char *error);
