/* A puzzle's options, and the values that they are set to. */
#pragma once

#include "puzzle/position.h"

/* The value of one option. A list of them ends with a NULL id. */
typedef struct {
    const char *id;
    const char *value;
} Setting;

/* This is set when the text comes from a document, whose reader has limited its length already. The
 * session sets no limit, so that it can keep a graph of any size. */
#define SETTING_FROM_DOCUMENT "from-document"

/* NULL if the option is not set. A flag that is repeated has a setting for each value, and this
 * finds the last that was given. `settings` may be NULL. */
const char *settings_lookup(const Setting *settings, const char *id);

/* Makes an array of Setting that owns its values. Its `data` always ends with a NULL id. */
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

/* Each option becomes a command-line flag, a row of the Set Up pane and a key in documents. One
 * without `get` and `set` only says how to read text: it is a flag, and the window offers it as an
 * Interpretation. Such options come last in their table. */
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
    char *(*get_custom)(const Position *position); /* In full, even if it has an id. */
    Position *(*set)(const Position *position, const char *value, GError **error);
    /* Optional. Whether a document omits the value, because the position's text implies it. */
    gboolean (*is_left_out)(const Position *position);
} PuzzleOption;

/* An `is_left_out` for an option that the position's text always implies. */
gboolean option_is_in_text(const Position *position);

/* Fills in the members that say that a PuzzleOption is a number in this range. */
#define NUMBER_OPTION(least, most)                                                                 \
    .syntax = "N", .kind = OPTION_NUMBER, .minimum = (least), .maximum = (most)

/* NULL if the puzzle has no such option. */
const PuzzleOption *puzzle_find_option(const Puzzle *puzzle, const char *id);

/* Gives the index of the choice with this id, ignoring case, or else the number of choices. */
guint option_find_choice(const OptionChoice *choices, const char *id);

/* These read an option's value, and leave the result alone if the value is NULL. A choice is read
 * as its index in `choices`, and a count is a number from 1 whose flag states no range. */
gboolean option_read_number(const PuzzleOption *option, const char *value, guint *number,
                            GError **error);
gboolean option_read_choice(const PuzzleOption *option, const char *value, guint *index,
                            GError **error);
gboolean option_read_count(const char *id, const char *value, guint64 most, guint64 *count,
                           GError **error);

/* These take an OPTION_NUMBER or an OPTION_CHOICE. */
gboolean option_read(const PuzzleOption *option, const char *value, guint *number, GError **error);
gboolean option_read_setting(const PuzzleOption *option, const Setting *settings, guint *number,
                             GError **error);
char *option_format(const PuzzleOption *option, guint number);

/* Defines get_ID() and set_ID() for a number or a choice. `get(position, key)` gives its number,
 * and `set(position, key, number, error)` gives a position with a new one. */
#define DEFINE_NUMERIC_OPTION(id, key, get, set)                                                   \
    static char *get_##id(const Position *position)                                                \
    {                                                                                              \
        return option_format(puzzle_find_option(position_puzzle(position), #id),                   \
                             get(position, key));                                                  \
    }                                                                                              \
    static Position *set_##id(const Position *position, const char *value, GError **error)         \
    {                                                                                              \
        const PuzzleOption *option = puzzle_find_option(position_puzzle(position), #id);           \
        guint number = get(position, key);                                                         \
        return option_read(option, value, &number, error) ? set(position, key, number, error)      \
                                                          : NULL;                                  \
    }

/* Refuses a position whose size is not the one that --size gave; `given` is 0 if it gave none. */
gboolean option_check_size(guint size, guint given, GError **error);
