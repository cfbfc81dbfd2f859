/* A puzzle's options, and the values that they are set to. */
#pragma once

#include "puzzle/position.h"

/* The value of one option. A list of them ends with a NULL id. */
typedef struct {
    const char *id;
    const char *value;
} Setting;

/* NULL if the option is not set. `settings` may be NULL. */
const char *settings_lookup(const Setting *settings, const char *id);

/* A list that owns its values, and whose `data` ends as a list should. */
GArray *settings_new(void);
void settings_add(GArray *settings, const char *id, const char *format, ...) G_GNUC_PRINTF(3, 4);

typedef enum {
    OPTION_NUMBER, /* A whole number from `minimum` to `maximum`. */
    OPTION_SIZE,   /* "WxH", each from `minimum` to `maximum`. */
    OPTION_CHOICE, /* The id of one of `choices` or, if it has a `custom_name`, other text. */
    OPTION_TEXT,   /* Any text, which `get_custom` gives too. */
} OptionKind;

typedef struct {
    const char *id;
    const char *name;
} OptionChoice;

/* It becomes a command-line flag and a row of the Options popover. */
typedef struct {
    const char *id;
    const char *title;
    const char *help;
    const char *syntax; /* The flag's argument, in --help. */
    OptionKind kind;
    guint minimum;
    guint maximum;
    const OptionChoice *choices; /* Ends with a NULL id. */
    const char *custom_name;
    char *(*get)(const Position *position);
    char *(*get_custom)(const Position *position); /* The value spelt out, even if it has an id. */
    Position *(*set)(const Position *position, const char *value, GError **error);
    /* Optional: whether a document leaves the value out, as the position's text settles it. */
    gboolean (*is_left_out)(const Position *position);
} PuzzleOption;

/* An `is_left_out` for an option that the text always settles. */
gboolean option_is_in_text(const Position *position);

/* Reads the value of an OPTION_NUMBER. With a NULL value it leaves `number` alone. */
gboolean option_read_number(const PuzzleOption *option, const char *value, guint *number,
                            GError **error);

/* Likewise, for a flag with no stated range. */
gboolean option_read_count(const char *id, const char *value, guint64 most, guint64 *count,
                           GError **error);

/* Reads the value of an OPTION_CHOICE as an index of `choices`, and likewise. */
gboolean option_read_choice(const PuzzleOption *option, const char *value, guint *index,
                            GError **error);
