/* The hash of a state's bytes, which every store and table shares. */
#pragma once

#include <glib.h>
#include <string.h>

static inline guint64 state_hash_mix(guint64 hash, const guint8 *bytes, gsize length)
{
    guint64 word = 0;
    memcpy(&word, bytes, length);
    hash = (hash ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 32);
}

static inline guint64 state_hash(const void *state, gsize size)
{
    const guint8 *bytes = state;
    guint64 hash = 0;
    /* A constant size spares the calls to memcpy(). */
    if (size == sizeof(guint32))
        return state_hash_mix(state_hash_mix(hash, bytes, sizeof(guint32)), bytes, sizeof(guint32));
    if (size < sizeof hash)
        return state_hash_mix(state_hash_mix(hash, bytes, size), bytes, size);
    /* The last word overlaps the one before it, which spares a loop over the odd bytes. */
    for (gsize at = 0; at + sizeof hash < size; at += sizeof hash)
        hash = state_hash_mix(hash, bytes + at, sizeof hash);
    return state_hash_mix(hash, bytes + size - sizeof hash, sizeof hash);
}
