/* Everything that the window and the command line know of a puzzle.
 *
 * Text in these tables is untranslated; text that a function returns is translated and, like a
 * returned position, belongs to the caller. Text passed in is valid UTF-8. */
#pragma once

#include "puzzle/detail-table.h"
#include "puzzle/diagnosis.h"
#include "puzzle/game/game-info.h"
#include "puzzle/option.h"
#include "puzzle/refusal.h"
#include "puzzle/state-scope.h"
#include "search/strategy.h"

/* These are declared here because their headers would double most files' time to compile. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
typedef struct _GCancellable GCancellable;
typedef struct _JsonNode JsonNode;
/* NOLINTEND(bugprone-reserved-identifier) */

typedef struct {
    const char *name;
    const char *position;
    const Setting *settings; /* Of the puzzle, and of the search: see query.h. */
    const char *strategy;    /* NULL: auto. */
} Example;

typedef struct Lesson Lesson; /* See lesson.h. */

/* How many states there are. A guint64 would not hold the largest of these. */
typedef struct {
    double all;
    double unsafe;    /* Of those, the ones that break the rules. */
    double reachable; /* From the position; 0 if it takes a search to tell. */
} SpaceSize;

/* The number of candidate solutions at one level of pruning. */
typedef struct {
    const char *id;
    const char *name; /* Translated. */
    double count;
    gboolean cut_short; /* The true count is higher. */
} PruningLevel;

/* How positions and moves are read and written. Only the legends are translated. */
typedef struct {
    /* Reads a typed or pasted position, and keeps all that it can of the current options. */
    Position *(*read)(const Position *current, const char *text, GError **error);
    char *(*format)(const Position *position);       /* One line, which `read` accepts. */
    char *(*format_board)(const Position *position); /* ASCII art, ending in a newline. */
    char *(*format_move)(const Position *before, Move move);
    const char *legend;      /* Explains what `format` writes, in a short sentence. */
    const char *move_legend; /* Explains what `format_move` writes. */

    /* Optional. Writes the state alone, where `format` also writes the instance. */
    char *(*format_state)(const Position *position);
    /* Optional. Removes from a line of a batch what follows the position, such as a score. */
    char *(*trim_listed)(const char *line);
    /* Optional. Whether only this puzzle has such text, so that other tabs pass it to this one. */
    gboolean (*recognises)(const char *text);
    /* An example's options, such as its goal, are dropped when text gives another instance. */
    gboolean drops_example_options;
} Notation;

/* For a puzzle whose text can be slow to read. `read` then runs on a worker. */
typedef struct {
    gboolean (*is_slow)(const char *text);
    /* With a NULL `current` it reads as `create` does. `settings` may be NULL. */
    Position *(*read)(const Position *current, const char *text, const Setting *settings,
                      GCancellable *cancellable, GError **error);
} Importer;

/* For a puzzle whose text can take longer than a frame to write. See large-position.h. */
typedef struct {
    gsize text_limit;                           /* In bytes. It replaces POSITION_FILE_LIMIT. */
    gsize (*measure)(const Position *position); /* The rough length of its text. */
    /* A short text that differs whenever the whole text would. The last session stores it, so it
     * must not change between releases. */
    char *(*abbreviate)(const Position *position);
} LargeInfo;

/* For a puzzle whose batch can list problems on one position, which --file gives. */
typedef struct {
    Position *(*read)(const Position *given, const char *line, GError **error);
    gboolean (*is_heading)(const char *line);
} ScenarioReader;

/* For a puzzle whose parts the user can arrange. */
typedef struct {
    const char *(*name_part)(const Position *position, guint part); /* NULL past the last. */
    /* Lays out a position that has no layout, on a worker. It may add a remark for the user. */
    GArray *(*arrange)(const Position *position, GCancellable *cancellable, char **remark);
} LayoutInfo;

typedef struct {
    const Strategy *automatic; /* Its id is "auto". */
    /* Optional, and NULL-terminated. They are offered after the textbook strategies. */
    const Strategy *const *own;
    /* Optional. Whether `automatic` settles for a short solution here, and finds a shorter one
     * when its time limit is longer. In a game it settles for an estimate, and looks deeper. */
    gboolean (*is_anytime)(const Position *position);
    gboolean (*clear_tables)(GError **error); /* Optional. Deletes what the solvers have cached. */
} Solvers;

/* For a path problem. All of these are optional, and none may search. */
typedef struct {
    Position *(*goal)(const Position *position);
    /* Names the goal beside a result, where it is one of several, as "Goal: blank first". */
    char *(*describe_goal)(const Position *position);
    SpaceSize (*measure_space)(const Position *position);
    /* Appends every state, reachable or not, to one of two arrays of states. It is called only if
     * `measure_space` is NULL or says that they are few. */
    void (*list_states)(const Position *position, GArray *safe, GArray *unsafe);
    /* Places a state in a picture of all states, on a grid where any two are at least 1 apart.
     * Returns FALSE for every state of an instance that has no such picture. */
    gboolean (*place_state)(const Position *position, Place *place);
    /* Whether a flood of one position can be drawn on the board of the other. A puzzle that
     * `floods` needs it. */
    gboolean (*shares_board)(const Position *a, const Position *b);
} PathInfo;

typedef struct {
    /* Counts the candidate solutions as each further rule is used for pruning. */
    void (*list_pruning_levels)(const Position *position, GArray *levels);
} ConstraintInfo;

typedef struct {
    char *(*describe_cost)(Cost cost); /* As "3 weighings". */
    JsonNode *(*export_plan)(const Position *start, const GArray *plan);
    /* Gives the move that a hint really makes, since the adversary chooses its outcome. */
    Move (*as_played)(const Position *position, Move move);
    char *(*describe_hint)(const Position *before, Move move);
    /* A round is a choice with its outcome. This words it as far as one of its moves, as "1, 2
     * against 3, 4; left pan heavier". */
    char *(*describe_round)(const Position *before, Move move);
    /* Puts a round's number before those words, as "Weighing 2 of 3: ...". */
    char *(*number_round)(guint round, guint rounds, const char *words);
} AndOrInfo;

typedef enum {
    DIFFICULTY_ANY,
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTY_EXACT,
    DIFFICULTY_LEVELS,
} DifficultyLevel;

/* How far from the goal a shuffle is to be. A zeroed one allows any position. */
typedef struct {
    DifficultyLevel level;
    guint moves; /* For DIFFICULTY_EXACT: the length of the shortest solution. */
} Difficulty;

/* For a puzzle that can shuffle to a difficulty. Both functions take less than a frame. */
typedef struct {
    /* The longest of all shortest solutions for this goal, or 0 if the board is too large to tell.
     */
    guint (*greatest_distance)(const Position *position);
    /* An exact distance is held to that one; if that is 0, any position may be drawn. */
    Position *(*shuffle)(const Position *position, Difficulty difficulty, GRand *random);
} DifficultyInfo;

struct Puzzle {
    const char *id;
    const char *title;
    const char *rules;           /* One line. */
    const PuzzleOption *options; /* Ends with a NULL id. */
    const Example *examples;     /* Ends with a NULL name; the puzzle opens on the first. */
    const Lesson *lesson;
    double move_seconds; /* How long playback gives a move at normal speed. */

    /* With no text, it gives the usual position for the settings. */
    Position *(*create)(const char *text, const Setting *settings, GError **error);
    char *(*describe_move)(const Position *before, Move move);
    Notation notation;
    Solvers solvers;

    /* The rest are optional. */
    const char *short_title;  /* For its tab. */
    gboolean moves_a_token;   /* A move only takes a token to another node, and needs no label. */
    gboolean opens_on_search; /* How It Searches starts on. */
    /* Its board shows a search as a Flood, which Solve plays first. Its Set Up offers Live and the
     * choice of heuristic. */
    gboolean floods;
    /* The token's nodes are the cells of a grid, named "x,y", and its moves are directions. A
     * diagonal costs √2, so costs are rounded wherever people read them. */
    gboolean is_on_grid;
    /* NULL means that instances are equal if their states have the same size. */
    gboolean (*same_instance)(const Instance *a, const Instance *b);
    void (*clear_instance)(Instance *instance);
    Position *(*shuffle)(const Position *position, GRand *random);
    void (*diagnose)(const Position *position, Diagnosis *diagnosis); /* It must not search. */
    /* Words the rules in one line, where they depend on the options. */
    char *(*describe_rules)(const Position *position);
    /* Says what thumbnails leave out, such as the goal, for the heading of a picture. */
    char *(*describe_terms)(const Position *position);
    /* Lists the tables while `move` is tried on the position, or as they are if it is NULL. */
    void (*list_detail_tables)(const Position *position, const Move *move, GArray *tables);
    DifficultyInfo difficulty;
    Importer import;
    LargeInfo large;
    ScenarioReader scenarios;
    LayoutInfo layout;

    /* A puzzle fills in the one for its kind of problem. */
    PathInfo path;
    ConstraintInfo constraints;
    AndOrInfo and_or;
    const GameInfo *game;
};

/* Whether the states are nodes that the user has named, and joined with edges. */
static inline gboolean puzzle_has_edges(const Puzzle *puzzle)
{
    return puzzle->moves_a_token && !puzzle->is_on_grid;
}

Position *puzzle_load_example(const Puzzle *puzzle, const Example *example);

/* Reads text as the command line does or, given `current`, keeps what it can of that one's options.
 * The settings and the cancellable may be NULL. It blocks if the text is slow to read. */
Position *puzzle_read_text(const Puzzle *puzzle, const Position *current, const char *text,
                           const Setting *settings, GCancellable *cancellable, GError **error);

/* The most bytes that a file or a document of this puzzle may have. */
gsize puzzle_file_limit(const Puzzle *puzzle);

/* A `read` for a puzzle whose text gives all its options, so that none needs to be kept. */
Position *puzzle_read_afresh(const Position *current, const char *text, GError **error);

/* Shuffles to the difficulty if the puzzle has difficulties, and otherwise as its `shuffle` does.
 */
Position *position_shuffle(const Position *position, Difficulty difficulty, GRand *random);

/* The Settings of the options that the position's text does not imply. */
GArray *position_list_options(const Position *position);

/* The rules in one translated line. */
char *position_describe_rules(const Position *position);

/* The state alone, in one line. It may be empty, and is never translated. */
char *position_format_state(const Position *position);

/* The strategies that fit a position, `auto` first. */
GPtrArray *position_strategies(const Position *position);

/* NULL if none that fits has this id. */
const Strategy *position_find_strategy(const Position *position, const char *id);
const Heuristic *position_find_heuristic(const Position *position, const char *id);
