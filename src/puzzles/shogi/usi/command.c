#include "puzzles/shogi/usi/command.h"

#include "puzzle/refusal.h"
#include "puzzles/shogi/notation/move-reader.h"
#include "puzzles/shogi/notation/sfen.h"
#include "puzzles/shogi/rules/faults.h"

/* A `go` that sets no limit thinks for this long. */
enum { USUAL_MILLISECONDS = 1000 };

static GStrv split_words(const char *line)
{
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    GStrv words = g_strsplit_set(valid, " \t\r\n", -1);
    char **kept = words;
    for (char **word = words; *word != NULL; word++) {
        if (**word != '\0')
            *kept++ = *word;
        else
            g_free(*word);
    }
    *kept = NULL;
    return words;
}

static gboolean is_word(const char *word, const char *wanted)
{
    return word != NULL && g_ascii_strcasecmp(word, wanted) == 0;
}

/* A negative number counts as 0, since some programs send a clock that has run over. */
static gboolean read_number(const char *word, guint64 *number)
{
    gint64 value = 0;
    if (word == NULL || !g_ascii_string_to_signed(word, 10, G_MININT64, G_MAXINT64, &value, NULL))
        return FALSE;
    *number = (guint64)MAX(value, 0);
    return TRUE;
}

static void read_option(UsiCommand *command, char **words)
{
    if (!is_word(words[0], "name") || words[1] == NULL) {
        puzzle_refuse(&command->error, "Write: setoption name NAME value VALUE");
        return;
    }
    const char *name = words[1], *value = is_word(words[2], "value") ? words[3] : NULL;
    const char *wanted = NULL;

    if (is_word(name, "USI_Hash")) {
        command->verb = USI_SET_HASH;
        wanted = read_number(value, &command->value) ? NULL : "a number of MiB";
        command->value = CLAMP(command->value, 1, MOST_HASH_MEBIBYTES);
    } else if (is_word(name, "USI_Ponder")) {
        command->verb = USI_SET_PONDER;
        command->value = is_word(value, "true");
        wanted = command->value || is_word(value, "false") ? NULL : "true or false";
    } else if (is_word(name, "Evaluation")) {
        command->verb = USI_SET_EVALUATION;
        command->value = is_word(value, "material") ? EVALUATION_MATERIAL : EVALUATION_LEARNED;
        wanted =
            is_word(value, "material") || is_word(value, "learned") ? NULL : "learned or material";
    } else if (is_word(name, "UCI_Variant") || is_word(name, "USI_Variant")) {
        wanted = is_word(value, "minishogi") ? NULL : "minishogi";
    }
    if (wanted != NULL) {
        command->verb = USI_NOTHING;
        puzzle_refuse(&command->error, "%s must be %s", name, wanted);
    }
}

static gboolean play_move(ShogiGame *game, const char *word, guint number, GError **error)
{
    ShogiMove move = NO_SHOGI_MOVE;
    if (!shogi_read_move(word, game, &move, error)) {
        g_prefix_error(error, "Move %u, %s: ", number, refusal_excerpt(word).text);
        return FALSE;
    }
    shogi_game_play(game, move);
    return TRUE;
}

/* The moves are played one by one, so a game may be longer than a ShogiGame remembers. */
static gboolean read_position(ShogiGame *game, char **words, GError **error)
{
    g_autoptr(GString) sfen = g_string_new(NULL);
    if (is_word(words[0], "startpos") && (words[1] == NULL || is_word(words[1], "moves"))) {
        g_string_append(sfen, SHOGI_OPENING);
        words++;
    } else if (is_word(words[0], "sfen") && words[1] != NULL) {
        g_string_append(sfen, words[1]);
        for (words += 2; *words != NULL && !is_word(*words, "moves"); words++)
            g_string_append_printf(sfen, " %s", *words);
    } else {
        return puzzle_refuse(error, "Write: position startpos|sfen SFEN [moves MOVE...]");
    }
    if (!sfen_read(sfen->str, game, NULL, error))
        return FALSE;
    g_autofree char *fault = shogi_explain_illegal_position(&game->position);
    if (fault != NULL)
        return puzzle_refuse(error, "%s", fault);
    for (guint i = 1; words[0] != NULL && words[i] != NULL; i++)
        if (!play_move(game, words[i], i, error))
            return FALSE;
    return TRUE;
}

/* It skips the words that it does not know, as the protocol asks. */
static void read_limits(UsiCommand *command, char **words)
{
    UsiLimits *limits = &command->limits;
    UsiClock *clock = &limits->clock;
    const struct {
        const char *name;
        guint64 *number;
        gboolean *is_given; /* NULL for a count, in which 0 would mean no limit. */
    } fields[] = {
        {"movetime", &clock->move_time, &clock->has_move_time},
        {"btime", &clock->left[PLAYER_MAX], &clock->has_clocks},
        {"wtime", &clock->left[PLAYER_MIN], &clock->has_clocks},
        {"binc", &clock->increment[PLAYER_MAX], &clock->has_clocks},
        {"winc", &clock->increment[PLAYER_MIN], &clock->has_clocks},
        {"byoyomi", &clock->byoyomi, &clock->has_clocks},
        {"depth", &limits->depth, NULL},
        {"nodes", &limits->nodes, NULL},
    };

    for (; *words != NULL; words++) {
        limits->is_infinite |= is_word(*words, "infinite");
        limits->is_pondering |= is_word(*words, "ponder");
        for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
            if (!is_word(*words, fields[i].name))
                continue;
            if (!read_number(words[1], fields[i].number)) {
                g_clear_error(&command->error);
                puzzle_refuse(&command->error, "%s needs a whole number", fields[i].name);
            } else if (fields[i].is_given != NULL) {
                *fields[i].is_given = TRUE;
            } else {
                *fields[i].number = MAX(*fields[i].number, 1);
            }
        }
    }
}

static void read_go(UsiCommand *command, char **words)
{
    UsiLimits *limits = &command->limits;
    if (is_word(words[0], "mate")) {
        command->verb = USI_GO_MATE;
    } else if (is_word(words[0], "perft")) {
        if (words[1] != NULL &&
            g_ascii_string_to_unsigned(words[1], 10, 0, MOST_PERFT_DEPTH, &command->value, NULL))
            command->verb = USI_GO_PERFT;
        else
            puzzle_refuse(&command->error, "perft needs a depth from 0 to %d", MOST_PERFT_DEPTH);
    } else {
        command->verb = USI_GO;
        read_limits(command, words);
        if (limits->is_infinite)
            limits->clock = (UsiClock){0};
        else if (!limits->clock.has_clocks && !limits->clock.has_move_time && limits->depth == 0 &&
                 limits->nodes == 0)
            limits->clock = (UsiClock){.has_move_time = TRUE, .move_time = USUAL_MILLISECONDS};
    }
}

static void read_words(UsiCommand *command, char **words)
{
    static const struct {
        const char *name;
        UsiVerb verb;
    } bare[] = {{"usi", USI_HELLO}, {"isready", USI_IS_READY}, {"usinewgame", USI_NEW_GAME},
                {"stop", USI_STOP}, {"gameover", USI_STOP},    {"quit", USI_QUIT}};

    for (gsize i = 0; i < G_N_ELEMENTS(bare); i++) {
        if (is_word(words[0], bare[i].name)) {
            command->verb = bare[i].verb;
            return;
        }
    }
    if (is_word(words[0], "setoption")) {
        read_option(command, words + 1);
    } else if (is_word(words[0], "position")) {
        command->verb = USI_POSITION;
        read_position(&command->game, words + 1, &command->error);
    } else if (is_word(words[0], "go")) {
        read_go(command, words + 1);
    } else if (is_word(words[0], "ponderhit")) {
        command->verb = USI_PONDER_HIT;
        read_limits(command, words + 1);
    } else {
        puzzle_refuse(&command->error, "Unknown command: %s", refusal_excerpt(words[0]).text);
    }
}

UsiCommand usi_command_read(const char *line)
{
    g_auto(GStrv) words = split_words(line);
    UsiCommand command = {.verb = USI_NOTHING};
    if (words[0] != NULL)
        read_words(&command, words);
    return command;
}

void usi_command_clear(UsiCommand *command)
{
    g_clear_error(&command->error);
}
