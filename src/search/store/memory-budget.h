/* One memory budget that all the searches of the process share. It is safe on any thread. */
#pragma once

#include <glib.h>

#define MEBIBYTE ((gsize)1024 * 1024)
#define MEMORY_BUDGET_DEFAULT (1024 * MEBIBYTE)

void memory_budget_set_limit(gsize bytes);
gsize memory_budget_limit(void);
gsize memory_budget_used(void);

/* Takes `bytes`, going up to `overdraft` past the limit, or takes nothing and returns FALSE. */
gboolean memory_budget_take(gsize bytes, gsize overdraft);
void memory_budget_give_back(gsize bytes);
