#include "puzzle/diagnosis.h"

#include "puzzle/puzzle.h"

static void remedy_free(void *data)
{
    Remedy *remedy = data;
    g_free(remedy->label);
    position_unref(remedy->position);
    g_free(remedy);
}

Diagnosis *diagnosis_new(const Position *position)
{
    Diagnosis *diagnosis = g_new0(Diagnosis, 1);
    diagnosis->remedies = g_ptr_array_new_with_free_func(remedy_free);
    if (position_puzzle(position)->diagnose != NULL)
        position_puzzle(position)->diagnose(position, diagnosis);
    return diagnosis;
}

void diagnosis_free(Diagnosis *diagnosis)
{
    g_free(diagnosis->reason);
    g_free(diagnosis->heuristic.summary);
    g_ptr_array_unref(diagnosis->remedies);
    g_free(diagnosis);
}

void diagnosis_offer(Diagnosis *diagnosis, char *label, Position *position)
{
    Remedy *remedy = g_new(Remedy, 1);
    *remedy = (Remedy){label, position};
    g_ptr_array_add(diagnosis->remedies, remedy);
}
