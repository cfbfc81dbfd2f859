/* The proofs of solvability and unsolvability that need only arithmetic, and no search. */
#include "puzzles/jugs/jugs.h"
#include "puzzles/jugs/rules.h"

#include <glib/gi18n.h>

static guint gcd(guint a, guint b)
{
    return b == 0 ? a : gcd(b, a % b);
}

static guint gcd_of(Litres litres)
{
    return gcd(litres.in[0], gcd(litres.in[1], litres.in[2]));
}

static guint largest_capacity(const Jugs *jugs)
{
    return jugs->capacities.in[jugs_largest(jugs)];
}

/* Bézout's identity: adding the other jugs to the largest, which is emptied whenever it is full,
 * passes through every multiple of the divisor. */
static gboolean tap_can_measure(const Jugs *jugs, guint amount)
{
    return amount <= largest_capacity(jugs) && amount % gcd_of(jugs->capacities) == 0;
}

static char *explain_size(const Jugs *jugs)
{
    guint amount = jugs->goal.anywhere;
    return amount != ANY_AMOUNT && amount > largest_capacity(jugs)
               ? g_strdup_printf(_("No jug holds %u L."), amount)
               : NULL;
}

static char *explain_divisor(const Jugs *jugs)
{
    guint divisor = gcd(gcd_of(jugs->capacities), gcd_of(jugs->water));
    for (guint jug = 0; jug < jugs->count; jug++) {
        guint wanted = jugs_wanted(jugs, jug);
        if (wanted != ANY_AMOUNT && wanted % divisor != 0)
            return g_strdup_printf(
                _("The greatest common divisor (gcd) of the capacities and the amounts is %u. "
                  "Every move keeps each amount a multiple of it, and %u is not one."),
                divisor, wanted);
    }
    return NULL;
}

static char *explain_total(const Jugs *jugs)
{
    guint total = litres_total(jugs->water), most = 0;
    guint least = jugs->goal.anywhere != ANY_AMOUNT ? jugs->goal.anywhere : 0;
    for (guint jug = 0; jug < jugs->count; jug++) {
        guint wanted = jugs->goal.each.in[jug];
        least += wanted != ANY_AMOUNT ? wanted : 0;
        most += wanted != ANY_AMOUNT ? wanted : jugs->capacities.in[jug];
    }
    if (jugs->has_tap || (least <= total && total <= most))
        return NULL;
    return total < least
               ? g_strdup_printf(_("With no tap there is only %u L, and the goal needs %u L."),
                                 total, least)
               : g_strdup_printf(_("With no drain all %u L must stay, and the goal has room for "
                                   "only %u L."),
                                 total, most);
}

static char *explain_last_move(const Jugs *jugs)
{
    for (guint jug = 0; jug < jugs->count; jug++)
        if (jugs->goal.each.in[jug] == 0 || jugs->goal.each.in[jug] >= jugs->capacities.in[jug])
            return NULL;
    return g_strdup(_("Every move leaves some jug empty or full, and in the goal none is."));
}

static void offer_goal(Jugs jugs, guint amount, Diagnosis *diagnosis)
{
    jugs.goal = goal_in_any_jug(amount);
    if (amount > 0 && tap_can_measure(&jugs, amount))
        diagnosis_offer(diagnosis, g_strdup_printf(_("Aim for %u L"), amount),
                        jugs_position_new(jugs));
}

static void offer_remedies(Jugs jugs, Diagnosis *diagnosis)
{
    guint amount = jugs.goal.anywhere, step = gcd_of(jugs.capacities);
    if (amount == ANY_AMOUNT)
        return;
    if (jugs.has_tap) {
        guint below = MIN(amount, largest_capacity(&jugs)) / step * step;
        offer_goal(jugs, below, diagnosis);
        offer_goal(jugs, below + step, diagnosis);
    } else if (tap_can_measure(&jugs, amount)) {
        jugs.has_tap = TRUE;
        diagnosis_offer(diagnosis, g_strdup(_("Add a Tap")), jugs_position_new(jugs));
    }
}

void jugs_diagnose(const Position *position, Diagnosis *diagnosis)
{
    static char *(*const obstacles[])(const Jugs *) = {explain_size, explain_divisor, explain_total,
                                                       explain_last_move};
    Jugs jugs = jugs_of(position);

    if (jugs_meet_goal(&jugs) || (jugs.has_tap && tap_can_measure(&jugs, jugs.goal.anywhere))) {
        diagnosis->verdict = VERDICT_SOLVABLE;
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(obstacles) && diagnosis->reason == NULL; i++)
        diagnosis->reason = obstacles[i](&jugs);
    if (diagnosis->reason != NULL) {
        diagnosis->verdict = VERDICT_UNSOLVABLE;
        offer_remedies(jugs, diagnosis);
    }
}
