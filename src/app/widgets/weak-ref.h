/* Weak references for asynchronous callbacks, which must not keep a closed window's tabs alive. */
#pragma once

#include <glib-object.h>

static inline GWeakRef *weak_ref_new(void *object)
{
    GWeakRef *reference = g_new(GWeakRef, 1);
    g_weak_ref_init(reference, object);
    return reference;
}

/* Frees the weak reference. Returns a new reference to the object, or NULL if it is gone. */
static inline void *weak_ref_steal(GWeakRef *reference)
{
    void *object = g_weak_ref_get(reference);
    g_weak_ref_clear(reference);
    g_free(reference);
    return object;
}
