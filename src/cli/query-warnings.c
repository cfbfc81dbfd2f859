#include "cli/query-warnings.h"

#include "cli/export.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void warn(const char *text)
{
    fprintf(stderr, "%s: %s\n", g_get_prgname(), text);
}

static void say_ignored(const Query *query, const char *flag)
{
    g_autofree char *note =
        g_strdup_printf(_("The strategy “%s” has no use for --%s here, so it is ignored"),
                        query->strategy->id, flag);
    warn(note);
}

static gboolean is_followed(const Position *start, const Query *query, QueryOptionId id,
                            const char *value)
{
    const PuzzleOption *option = &query_options[id].text;
    guint asked = 0;
    if (query_option_is_switch(id))
        return query_supports(query, id) && query_option_applies(start, id);
    if (id >= QUERY_CHOICES)
        return query_supports(query, id);
    return option_read_choice(option, value, &asked, NULL) && asked == query_choice(query, id);
}

/* Warns of each option, from a flag or from the document, that none of the queries follows. */
static void warn_of_ignored(const Request *request, const Position *start, const Query *queries,
                            guint count)
{
    g_autoptr(GArray) saved = query_list_settings(&request->document.query);
    gboolean is_informed = FALSE;

    for (guint i = 0; i < count; i++)
        is_informed |= queries[i].strategy->informed;
    if (request->arguments->heuristic != NULL && !is_informed)
        say_ignored(queries, "heuristic");
    for (QueryOptionId id = 0; id < QUERY_OPTIONS; id++) {
        const char *name = query_options[id].text.id, *flag = request->arguments->search[id].value;
        const char *value = flag != NULL ? flag : settings_lookup((const void *)saved->data, name);
        gboolean is_ignored = value != NULL;
        for (guint i = 0; is_ignored && i < count; i++)
            is_ignored = !is_followed(start, &queries[i], id, value);
        if (is_ignored)
            say_ignored(queries, name);
    }
}

static gboolean has_usual_depth(const Position *start, const Query *query)
{
    return strategy_usual_depth(query->strategy, position_problem(start)->game) > 0;
}

void query_warnings_print(const Request *request, const Position *start, const Query *query)
{
    static gboolean warned;
    if (warned)
        return;
    warned = TRUE;
    if (export_is_homework(request)) {
        g_autoptr(GArray) queries = export_homework_queries(request, start, query, NULL);
        if (queries != NULL)
            warn_of_ignored(request, start, (const void *)queries->data, queries->len);
        return;
    }
    if (kind_has(query->strategy->kind, TRAIT_VALUES) && query->strategy->pseudocode != NULL &&
        !query->options.limits_depth && !has_usual_depth(start, query) &&
        !request->puzzle->solvers.automatic->delegates)
        warn(_("Without --depth, a textbook strategy may take very long on this game"));
    if (query_choice(query, QUERY_TABLES) == TABLES_LARGE)
        warn(_(query_options[QUERY_TABLES].text.help));
    warn_of_ignored(request, start, query, 1);
}
