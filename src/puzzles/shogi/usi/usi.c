/* One thread reads the commands and another does the current `go`. Both send events to the main
 * thread, which obeys the commands in order. While a `go` runs they wait, but some can end it. */
#include "puzzles/shogi/usi/usi.h"

#include "config.h"
#include "puzzles/shogi/usi/job.h"
#include "puzzles/shogi/usi/reply.h"
#include "search/store/memory-budget.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define LONGEST_LINE MEBIBYTE
/* A script sends `quit` straight after `go`, so a search has this long to finish. */
#define SECONDS_TO_QUIT 1
#define LONGEST_WAIT_SECONDS 1e9
#define NO_DEADLINE G_MAXINT64

typedef enum { EVENT_COMMAND, EVENT_END_OF_INPUT, EVENT_JOB_FINISHED } EventKind;

typedef struct {
    EventKind kind;
    gint64 time;
    UsiCommand command;
} Event;

typedef struct {
    GAsyncQueue *events;
    GQueue waiting; /* Of the events from the input that are not yet obeyed. */
    UsiSetup setup;
    gsize table_bytes;
    UsiJob *job;       /* NULL unless a `go` is running. */
    gint64 deadline;   /* When to stop the job. */
    gint64 idle_since; /* The time of a `go` that had to wait runs from here. */
    gboolean has_ended;
} Session;

static Event *event_new(EventKind kind)
{
    Event *event = g_new0(Event, 1);
    event->kind = kind;
    event->time = g_get_monotonic_time();
    return event;
}

static void event_free(Event *event)
{
    usi_command_clear(&event->command);
    g_free(event);
}

/* A line that is too long ends in an ellipsis, so that it cannot pass for a shorter game. */
static gboolean read_line(GString *line)
{
    int byte = 0;
    g_string_truncate(line, 0);
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (line->len < LONGEST_LINE)
            g_string_append_c(line, byte != '\0' ? (char)byte : '?');
        else if (line->len == LONGEST_LINE)
            g_string_append(line, "...");
    }
    return byte != EOF || line->len > 0;
}

static void *read_commands(void *events)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (UsiVerb verb = USI_NOTHING; verb != USI_QUIT && read_line(line);) {
        Event *event = event_new(EVENT_COMMAND);
        event->command = usi_command_read(line->str);
        verb = event->command.verb;
        g_async_queue_push(events, event);
    }
    g_async_queue_push(events, event_new(EVENT_END_OF_INPUT));
    return NULL;
}

static void announce_finish(void *events)
{
    g_async_queue_push(events, event_new(EVENT_JOB_FINISHED));
}

static void introduce(void)
{
    usi_reply("id name Edagari " PACKAGE_VERSION "\n"
              "id author The Edagari contributors\n"
              "option name USI_Hash type spin default %d min 1 max %d\n"
              "option name USI_Ponder type check default false\n"
              "option name UCI_Variant type combo default minishogi var minishogi\n"
              "option name Evaluation type combo default learned var learned var material\n"
              "usiok",
              USUAL_HASH_MEBIBYTES, MOST_HASH_MEBIBYTES);
}

/* Clearing a new table makes the system provide its pages now, before any clock runs. */
static void make_engine(Session *session, gsize table_bytes)
{
    g_clear_pointer(&session->setup.engine, engine_free);
    session->setup.engine = engine_new(table_bytes);
    engine_clear(session->setup.engine);
    session->table_bytes = table_bytes;
    session->idle_since = g_get_monotonic_time();
}

static void stop_within(Session *session, double seconds)
{
    gint64 wait = (gint64)(MIN(seconds, LONGEST_WAIT_SECONDS) * G_USEC_PER_SEC);
    session->deadline = MIN(session->deadline, g_get_monotonic_time() + wait);
}

/* Applies an event that came after the running `go`, and that stays in the queue. */
static void affect_job(Session *session, const Event *event)
{
    UsiJob *job = session->job;
    UsiVerb verb = event->command.verb;
    gboolean needs_engine = verb == USI_GO || verb == USI_GO_PERFT || verb == USI_GO_MATE;

    if (verb == USI_STOP ||
        (usi_job_is_held(job) && (needs_engine || event->kind == EVENT_END_OF_INPUT))) {
        usi_job_stop(job);
    } else if (verb == USI_PONDER_HIT && usi_job_is_pondering(job)) {
        double seconds = usi_job_ponder_hit(job, &event->command.limits.clock);
        if (seconds > 0)
            stop_within(session, seconds);
    } else if (verb == USI_QUIT && !usi_job_is_perft(job)) {
        stop_within(session, SECONDS_TO_QUIT);
    }
}

static void start_job(Session *session, const Event *go)
{
    session->job = usi_job_start(&session->setup, &go->command, MAX(go->time, session->idle_since));
    for (const GList *later = session->waiting.head; later != NULL; later = later->next)
        affect_job(session, later->data);
}

static void obey(Session *session, const Event *event)
{
    const UsiCommand *command = &event->command;
    UsiSetup *setup = &session->setup;
    if (command->error != NULL)
        usi_reply_note(command->error->message);
    session->has_ended = event->kind == EVENT_END_OF_INPUT;

    switch (command->verb) {
    case USI_HELLO:
        introduce();
        break;
    case USI_IS_READY:
        usi_reply("readyok");
        break;
    case USI_SET_HASH:
        if (session->table_bytes != command->value * MEBIBYTE)
            make_engine(session, command->value * MEBIBYTE);
        break;
    case USI_SET_PONDER:
        setup->names_ponder_move = command->value != 0;
        break;
    case USI_SET_EVALUATION:
        if (setup->evaluation != command->value)
            engine_clear(setup->engine);
        setup->evaluation = (EvaluationKind)command->value;
        break;
    case USI_NEW_GAME:
        engine_clear(setup->engine);
        break;
    case USI_POSITION:
        setup->has_game = command->error == NULL;
        setup->game = command->game;
        break;
    case USI_GO:
    case USI_GO_PERFT:
        start_job(session, event);
        break;
    case USI_GO_MATE:
        /* It asks for a mate by checks alone, which the engine does not seek. */
        usi_reply("checkmate notimplemented");
        break;
    case USI_NOTHING:
    case USI_PONDER_HIT:
    case USI_STOP:
    case USI_QUIT:
        break;
    }
}

/* Returns NULL if the deadline comes first. */
static Event *await_event(const Session *session)
{
    if (session->deadline == NO_DEADLINE)
        return g_async_queue_pop(session->events);
    gint64 wait = session->deadline - g_get_monotonic_time();
    return wait > 0 ? g_async_queue_timeout_pop(session->events, (guint64)wait) : NULL;
}

/* Takes the event. */
static void receive(Session *session, Event *event)
{
    if (event == NULL) {
        usi_job_stop(session->job);
        session->deadline = NO_DEADLINE;
    } else if (event->kind == EVENT_JOB_FINISHED) {
        g_clear_pointer(&session->job, usi_job_free);
        session->deadline = NO_DEADLINE;
        session->idle_since = event->time;
        event_free(event);
    } else if (session->job != NULL && event->command.verb == USI_IS_READY) {
        usi_reply("readyok");
        event_free(event);
    } else {
        g_queue_push_tail(&session->waiting, event);
        if (session->job != NULL)
            affect_job(session, event);
    }
}

static void serve(void)
{
    g_autoptr(GAsyncQueue) events = g_async_queue_new();
    Session session = {
        events,
        .setup = {.has_game = TRUE,
                  .game = shogi_opening_game(),
                  .finished = announce_finish,
                  .data = events},
        .deadline = NO_DEADLINE,
    };
    make_engine(&session, USUAL_HASH_MEBIBYTES * MEBIBYTE);
    GThread *reader = g_thread_new("input", read_commands, events);

    while (!session.has_ended) {
        if (session.job != NULL || g_queue_is_empty(&session.waiting)) {
            receive(&session, await_event(&session));
        } else {
            Event *event = g_queue_pop_head(&session.waiting);
            obey(&session, event);
            event_free(event);
        }
    }
    g_thread_join(reader);
    engine_free(session.setup.engine);
}

const Protocol usi_protocol = {"usi", N_("Play 5×5 shogi as an engine for other programs, by USI"),
                               serve};
