#include "cli/train.h"

#include "cli/progress.h"
#include "puzzle/document/file-output.h"
#include "puzzle/game/game-info.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const Trainer *trainer;
    const Search *search;
} Run;

static void print_round(const TrainingProgress *progress, void *data)
{
    const Run *run = data;
    g_autofree char *games = report_count(progress->games);
    g_autofree char *time = report_duration(search_elapsed(run->search));
    fprintf(stderr, _("Round %u of %u, %s: %s games, %.0f%% agreement"), progress->done,
            progress->rounds, time, games, 100 * progress->agreement);
    for (guint i = 0; i < run->trainer->value_count; i++)
        fprintf(stderr, "%s %s %.0f", i == 0 ? ";" : ",", run->trainer->value_name(i),
                progress->values[i]);
    fputc('\n', stderr);
}

static gboolean name_output(GFile *file, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_prefix_error(error, _("“%s” cannot be written: "), name);
    return FALSE;
}

gboolean train_run(const Request *request, const Output *output, ExitStatus *status, GError **error)
{
    const Arguments *arguments = request->arguments;
    const Puzzle *puzzle = request->puzzle;
    const Trainer *trainer = puzzle->game != NULL ? puzzle->game->trainer : NULL;
    if (trainer == NULL)
        return puzzle_refuse(error, _("%s has no weights to train"), puzzle->id);
    if (request->text != NULL)
        return puzzle_refuse(error, _("“%s” takes no position"), "train");
    if (arguments->export.output == NULL)
        return puzzle_refuse(error, _("Give --output the file for the weights"));

    guint32 seed =
        arguments->search[QUERY_SEED].value != NULL ? request->options.seed : trainer->usual_seed;
    g_autoptr(GFile) file = g_file_new_for_path(arguments->export.output);
    if (!file_output_check(file, error))
        return name_output(file, error);

    g_autoptr(Search) search =
        search_new(&(SearchOptions){.limits = request->options.limits}, progress_catch_interrupt());
    g_autofree char *weights = trainer->train(arguments->is_short ? TRAINING_SHORT : TRAINING_FULL,
                                              seed, search, print_round, &(Run){trainer, search});
    const char *message = NULL;
    if (weights == NULL) {
        *status = progress_is_interrupted() ? EXIT_INTERRUPTED : EXIT_LIMIT;
        message = progress_is_interrupted()
                      ? _("The training was interrupted, and wrote nothing")
                      : _("The training ran out of memory, and wrote nothing");
        fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
    } else if (!file_output_write(file, weights, strlen(weights), error)) {
        return name_output(file, error);
    }
    if (output->exported != NULL)
        output->exported(puzzle, *status, message);
    return TRUE;
}
