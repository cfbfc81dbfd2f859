/* Checks that a tab's start and its answer change only when the user asks for it. */
#pragma once

#include "monkey.h"

/* Call one of these before each input. If that input can edit the start, the current tab's start
 * may change during this action. */
void allow_edit_by_command(Monkey *monkey, const char *name);
void allow_edit_by_widget(Monkey *monkey, GtkWidget *widget);
void allow_edit_by_key(Monkey *monkey, const char *key);

/* From now on, a tab's start may differ from its last only while the tab is in Set Up. */
void check_starts_change_in_setup(void);

/* Remembers every tab's start and answer. */
GArray *snapshot_tabs(const Monkey *monkey);

void check_starts_kept(const Monkey *monkey, const GArray *snapshots);
void check_answers_kept(const Monkey *monkey, const GArray *snapshots);
