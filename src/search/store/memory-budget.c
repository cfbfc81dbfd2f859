#include "search/store/memory-budget.h"

#include <stdatomic.h>

static atomic_size_t limit = MEMORY_BUDGET_DEFAULT;
static atomic_size_t used;

void memory_budget_set_limit(gsize bytes)
{
    limit = bytes;
}

gsize memory_budget_limit(void)
{
    return limit;
}

gsize memory_budget_used(void)
{
    return used;
}

gboolean memory_budget_take(gsize bytes, gsize overdraft)
{
    size_t before = used;
    do {
        if (before + bytes > limit + overdraft)
            return FALSE;
    } while (!atomic_compare_exchange_weak(&used, &before, before + bytes));
    return TRUE;
}

void memory_budget_give_back(gsize bytes)
{
    used -= bytes;
}
