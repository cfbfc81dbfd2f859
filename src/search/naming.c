#include "search/naming.h"

#include <string.h>

#define FIRST_KATAKANA 0x30A1
#define LAST_KATAKANA 0x30F6
#define FIRST_HIRAGANA 0x3041

/* A number sorts by its length and then by its digits. Returns the text that follows it. */
static const char *append_number(GString *key, const char *digits)
{
    digits += strspn(digits, "0");
    gsize length = strspn(digits, "0123456789");
    g_string_append_c(key, '0');
    g_string_append_c(key, (char)MIN(length + 1, G_MAXINT8));
    g_string_append_len(key, digits, (gssize)length);
    return digits + length;
}

static void append_letter(GString *key, gunichar letter)
{
    if (letter >= FIRST_KATAKANA && letter <= LAST_KATAKANA)
        letter -= FIRST_KATAKANA - FIRST_HIRAGANA;
    if (!g_unichar_ismark(letter))
        g_string_append_unichar(key, g_unichar_tolower(letter));
}

char *name_sort_key(const char *name)
{
    g_autofree char *decomposed = g_utf8_normalize(name, -1, G_NORMALIZE_ALL);
    GString *key = g_string_new(NULL);

    for (const char *at = decomposed; *at != '\0';) {
        if (g_ascii_isdigit(*at)) {
            at = append_number(key, at);
        } else {
            append_letter(key, g_utf8_get_char(at));
            at = g_utf8_next_char(at);
        }
    }
    /* The name itself decides between "A" and "a". It follows a byte that is below any letter. */
    g_string_append_c(key, '\1');
    g_string_append(key, name);
    return g_string_free(key, FALSE);
}

char *naming_state_key(const Naming *naming, const void *state)
{
    g_autofree char *name = naming->name_state(naming->data, state);
    return name_sort_key(name);
}

static char *move_key(const Naming *naming, const StateSpace *space, const void *state, Move move)
{
    if (naming->name_move != NULL) {
        g_autofree char *name = naming->name_move(naming->data, state, move);
        return name_sort_key(name);
    }
    g_autofree void *child = g_malloc(space->state_size);
    space->apply(space->rules, state, move, child);
    return naming_state_key(naming, child);
}

typedef struct {
    char *key;
    Move move;
} NamedMove;

static int compare_named_moves(const void *a, const void *b)
{
    return strcmp(((const NamedMove *)a)->key, ((const NamedMove *)b)->key);
}

void naming_sort_moves(const Naming *naming, const StateSpace *space, const void *state,
                       Move *moves, guint count)
{
    g_autoptr(GArray) named = g_array_sized_new(FALSE, FALSE, sizeof(NamedMove), count);
    for (guint i = 0; i < count; i++)
        g_array_append_val(named,
                           ((NamedMove){move_key(naming, space, state, moves[i]), moves[i]}));

    g_array_sort(named, compare_named_moves);
    for (guint i = 0; i < count; i++) {
        moves[i] = g_array_index(named, NamedMove, i).move;
        g_free(g_array_index(named, NamedMove, i).key);
    }
}
