/* What every river crossing shares: figures, two banks and a boat. A RuleSet says who the figures
 * are, who may row and who must not be left with whom.
 *
 * A state is the Party on the start bank, with BOAT_BIT if the boat is there too. Figures of one
 * kind are interchangeable, so the start bank always holds the first of them. A move is an index
 * into `crews`, and goes from whichever bank the boat is at. */
#pragma once

#include "puzzle/puzzle.h"

/* A bit for each figure. */
typedef guint64 Party;
#define FIGURE_BIT(figure) ((Party)1 << (figure))
#define BOAT_BIT FIGURE_BIT(63)

enum {
    MOST_OF_A_KIND = 20,
    MOST_COUPLES = 6,
    MOST_SEATS = 6,
    MOST_FIGURES = 2 * MOST_OF_A_KIND,
    MOST_KINDS = 2 * MOST_COUPLES,
    MOST_CREWS = 729 + 64, /* The safe parties of 6 couples: under 3⁶ with men, 2⁶ without. */
};

typedef enum {
    ROLE_MISSIONARY,
    ROLE_CANNIBAL,
    ROLE_HUSBAND,
    ROLE_WIFE,
    ROLE_FARMER,
    ROLE_WOLF,
    ROLE_GOAT,
    ROLE_CABBAGE,
} Role;

typedef struct {
    Role role;
    guint couple; /* From 1; 0 for the unmarried. */
} Figure;

enum { MEN_ROW, ANYONE_ROWS }; /* The values of SETUP_ROWERS. */

typedef enum {
    SETUP_MISSIONARIES,
    SETUP_CANNIBALS,
    SETUP_COUPLES,
    SETUP_BOAT,
    SETUP_ROWERS,
    SETUP_FIELDS,
} SetupField;

/* The value of each option; 0 for those that a puzzle lacks. */
typedef struct {
    guint value[SETUP_FIELDS];
} Setup;

/* A position while it is read from text. */
typedef struct {
    Setup setup;                  /* It grows to hold the figures that the text names. */
    gboolean fixed[SETUP_FIELDS]; /* The user has set this size, so it cannot grow. */
    Party state;
    ReadReport *report;
} ParsedPosition;

typedef struct RiverRules RiverRules;

typedef struct {
    const Puzzle *puzzle;
    Setup usual;
    gboolean boat_stays_with_rower; /* There is just one rower. */
    const char *needs_rower;        /* Untranslated: why a crew without one cannot go. */
    const char *rule;               /* Untranslated: it follows the boat's size in the status. */

    void (*add_figures)(RiverRules *rules); /* Adds the figures, with river_add_kind(). */
    Party (*harmed)(const RiverRules *rules, Party together);
    gboolean (*read)(const char *text, ParsedPosition *parsed, GError **error);
    char *(*name)(const RiverRules *rules, Party party); /* As part of a sentence. */
    char *(*describe_harm)(const RiverRules *rules, Party together);
} RuleSet;

struct RiverRules {
    Instance instance;
    const RuleSet *set;
    Setup setup;

    guint figure_count;
    Figure figures[MOST_FIGURES];
    guint kind_count;
    Party kinds[MOST_KINDS];
    Party everyone;
    Party rowers;

    guint crew_count;
    Party crews[MOST_CREWS]; /* Each load that the boat may carry, as the first of each kind. */
};

void river_add_kind(RiverRules *rules, Figure figure, guint count, gboolean rows);

RiverRules *river_rules_new(const RuleSet *set, const Setup *setup);
gboolean river_same_instance(const Instance *a, const Instance *b);

/* Takes the first figures of each kind, and puts the boat with a rower that it cannot leave. */
Party river_canonical_state(const RiverRules *rules, Party state);

/* The state may hold any figures of a kind, not only the first. */
Position *river_position_new(const RiverRules *rules, Party state);
Party river_state(const Position *position);
Party river_load_state(const void *state);

/* Of Party: every state, safe or not. */
GArray *river_all_states(const RiverRules *rules);

SpaceSize river_measure_space(const Position *position);
void river_list_states(const Position *position, GArray *safe, GArray *unsafe);

/* Who comes to harm on either bank. */
Party river_harmed(const RiverRules *rules, Party state);

/* Gives the figures who make a move, chosen so that the state stays canonical. It is empty if they
 * are not all on the boat's bank. */
Party river_crew(const RiverRules *rules, Party state, Move move);

/* FALSE if the boat may never carry this crew. */
gboolean river_find_move(const RiverRules *rules, Party crew, Move *move);

static inline const RiverRules *river_rules(const Position *position)
{
    return (const RiverRules *)position->instance;
}

static inline guint party_size(Party party)
{
    return (guint)__builtin_popcountll(party & ~BOAT_BIT);
}

static inline gboolean party_has(Party party, guint figure)
{
    return (party & FIGURE_BIT(figure)) != 0;
}

static inline gboolean boat_is_at_start(Party state)
{
    return (state & BOAT_BIT) != 0;
}

static inline Party river_start_bank(const RiverRules *rules, Party state)
{
    return rules->everyone & state;
}

static inline Party river_far_bank(const RiverRules *rules, Party state)
{
    return rules->everyone & ~state;
}

static inline Party river_by_the_boat(const RiverRules *rules, Party state)
{
    return boat_is_at_start(state) ? river_start_bank(rules, state) : river_far_bank(rules, state);
}

static inline Party river_after(Party state, Party crew)
{
    return state ^ crew ^ BOAT_BIT;
}

static inline gboolean river_has_interchangeable(const RiverRules *rules)
{
    return rules->kind_count < rules->figure_count;
}

static inline guint river_seats(const RiverRules *rules)
{
    return MIN(rules->setup.value[SETUP_BOAT], rules->figure_count);
}

extern const Heuristic heuristic_round_trips;

/* NULL-terminated. */
extern const Heuristic *const river_heuristics[];
