/* Reference counting for the immutable values that threads share. */
#pragma once

#include <glib.h>

/* Defines prefix_ref() and prefix_unref() for a type that is allocated with g_atomic_rc_box_new().
 * `clear` frees what the value holds when its last reference goes. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in parentheses. */
#define DEFINE_REF_COUNTING(Type, prefix, clear)                                                   \
    Type *prefix##_ref(const Type *value)                                                          \
    {                                                                                              \
        return g_atomic_rc_box_acquire((Type *)value);                                             \
    }                                                                                              \
    void prefix##_unref(Type *value)                                                               \
    {                                                                                              \
        g_atomic_rc_box_release_full(value, (GDestroyNotify)(clear));                              \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
