#include "model/tab/setup.h"

#include "model/jobs/puzzle-task.h"
#include "model/signals.h"
#include "model/tab/draft-fetch.h"
#include "model/tab/history.h"
#include "model/tab/revision.h"
#include "model/tab/text-import.h"
#include "puzzle/large-position.h"
#include "puzzle/seeded-shuffle.h"

#include <glib/gi18n.h>

#define SHORTEST_KEPT_TYPING 8             /* In bytes. Anything shorter is a false start. */
#define MOST_UNDO_BYTES ((gsize)128 << 20) /* Of the large starts that undo can bring back. */

struct _EdgSetup {
    GObject parent;
    const Puzzle *puzzle;
    History *history;  /* Of Revision. */
    GArray *documents; /* Of OpenDocument, by id. */
    Tables tables;
    Difficulty difficulty;
    GPtrArray *recent;
    Draft *draft;               /* It is made when it is first needed after a change. */
    Position *before_typing;    /* It is set once typing has made its revision. */
    gboolean can_continue_edit; /* The last change was an edit, which made the current revision. */
    char *unread_text;
    char *longest_typed; /* The longest text of the typing so far, and its draft. */
    Draft *longest_draft;
    TextImport *import;
    PuzzleTask *arranging;
    PuzzleTask *shuffling; /* These two make a large start. At most one is set. */
    PuzzleTask *fetching;
    gboolean recent_overflowed; /* The user has yet to be told. */
};

G_DEFINE_FINAL_TYPE(EdgSetup, edg_setup, G_TYPE_OBJECT)

enum { CHANGED, START_SET, IMPORT_FAILED, MESSAGE, SIGNALS };
static guint signals[SIGNALS];

static Revision *current(EdgSetup *self)
{
    return history_current(self->history);
}

static OpenDocument *document_at(EdgSetup *self, guint id)
{
    return &g_array_index(self->documents, OpenDocument, id);
}

static OpenDocument *open_document(EdgSetup *self)
{
    return document_at(self, current(self)->document_id);
}

const Position *edg_setup_start(EdgSetup *self)
{
    return current(self)->start;
}

const Query *edg_setup_query(EdgSetup *self)
{
    return &open_document(self)->query;
}

StateScope edg_setup_state_scope(EdgSetup *self)
{
    return open_document(self)->states;
}

const char *edg_setup_note(EdgSetup *self)
{
    return current(self)->note;
}

GFile *edg_setup_file(EdgSetup *self)
{
    return open_document(self)->link.file;
}

const Draft *edg_setup_draft(EdgSetup *self)
{
    if (self->draft == NULL)
        self->draft = revision_make_draft(current(self), open_document(self), self->unread_text);
    return self->draft;
}

static void emit_changed(EdgSetup *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

static void document_changed(EdgSetup *self)
{
    g_clear_pointer(&self->draft, draft_unref);
    emit_changed(self);
}

/* Recent */

GPtrArray *edg_setup_recent(EdgSetup *self)
{
    return self->recent;
}

static void take_recent(EdgSetup *self, GPtrArray *recent)
{
    g_ptr_array_unref(self->recent);
    self->recent = recent;
}

void edg_setup_set_recent(EdgSetup *self, GPtrArray *recent)
{
    take_recent(self, g_ptr_array_ref(recent));
    emit_changed(self);
}

/* Returns whether it was kept. */
static gboolean keep_if_unsaved(EdgSetup *self, const Draft *draft)
{
    gboolean unsaved =
        draft->typed != NULL ||
        (draft->edited && (draft->link.file == NULL || draft_differs_from_file(draft)));
    if (unsaved)
        take_recent(self, recent_list_with(self->recent, draft, &self->recent_overflowed));
    return unsaved;
}

/* Revisions */

static void add_to_history(EdgSetup *self, Revision *revision)
{
    history_push(self->history, revision);
    if (self->puzzle->large.measure != NULL)
        history_trim(self->history, revision_size, MOST_UNDO_BYTES);
    self->can_continue_edit = FALSE;
}

static void push_revision(EdgSetup *self, const Position *start, gboolean replaces)
{
    if (replaces || self->unread_text != NULL)
        keep_if_unsaved(self, edg_setup_draft(self));
    add_to_history(self, revision_new_after(current(self), start, current(self)->note));
    current(self)->replaced = replaces;
}

/* A layout that the program chose is not an unsaved change. */
static void arranged(const PuzzleTaskResult *result, void *data)
{
    EdgSetup *self = data;
    OpenDocument *document = open_document(self);
    gboolean as_saved =
        document->link.file != NULL && !draft_differs_from_file(edg_setup_draft(self));

    self->arranging = NULL;
    position_set(&current(self)->start, result->position);
    g_clear_pointer(&self->draft, draft_unref);
    if (as_saved)
        open_document_set_link(document, file_link_new(document->link.file, document->link.etag,
                                                       edg_setup_draft(self)->document));
    document_changed(self);
    if (result->remark != NULL)
        g_signal_emit(self, signals[MESSAGE], 0, result->remark);
}

static void abandon_large_start(EdgSetup *self)
{
    g_clear_pointer(&self->shuffling, puzzle_task_abandon);
    g_clear_pointer(&self->fetching, puzzle_task_abandon);
}

/* Every change of the start ends here. */
static void start_was_set(EdgSetup *self, gboolean keeps_moves)
{
    const Position *start = edg_setup_start(self);

    self->can_continue_edit = FALSE;
    g_clear_pointer(&self->before_typing, position_unref);
    g_clear_pointer(&self->unread_text, g_free);
    text_import_start_changed(self->import);
    g_clear_pointer(&self->arranging, puzzle_task_abandon);
    if (self->puzzle->layout.arrange != NULL && start->layout == NULL)
        self->arranging = puzzle_task_arrange(start, arranged, self);
    abandon_large_start(self);
    open_document_fit_query(open_document(self), start);
    open_document(self)->query.options.tables = self->tables;
    g_clear_pointer(&self->draft, draft_unref);
    g_signal_emit(self, signals[START_SET], 0, keeps_moves);
    emit_changed(self);
    if (self->recent_overflowed)
        g_signal_emit(self, signals[MESSAGE], 0,
                      _("Recent is full, so its oldest large set-up has been dropped"));
    self->recent_overflowed = FALSE;
}

/* Returns whether it made a revision. */
static gboolean change_start(EdgSetup *self, const Position *start, gboolean replaces,
                             gboolean chooses_options)
{
    gboolean same = position_equal(start, edg_setup_start(self));
    gboolean moved = !position_same_layout(start, edg_setup_start(self));
    if (!same || moved)
        push_revision(self, start, replaces);
    current(self)->options_chosen |= chooses_options;
    start_was_set(self, same && moved);
    return !same || moved;
}

static gboolean is_mostly_rewritten(const Position *from, const Position *to)
{
    if (position_is_large(from) || position_is_large(to))
        return 2 * position_large_size(to) < position_large_size(from);
    g_autofree char *old = position_puzzle(from)->notation.format(from);
    g_autofree char *new = position_puzzle(to)->notation.format(to);
    return text_is_mostly_rewritten(old, new);
}

void edg_setup_edit(EdgSetup *self, const Position *start)
{
    const Instance *before = edg_setup_start(self)->instance;
    gboolean chooses_options = self->puzzle->same_instance != NULL &&
                               !self->puzzle->same_instance(before, start->instance);
    self->can_continue_edit = change_start(self, start, FALSE, chooses_options);
}

static void drop_edit(EdgSetup *self)
{
    history_drop(self->history);
    g_clear_pointer(&self->draft, draft_unref);
}

void edg_setup_continue_edit(EdgSetup *self, const Position *start)
{
    /* The caller may have borrowed it from the revision that is dropped. */
    g_autoptr(Position) held = position_ref(start);
    if (self->can_continue_edit)
        drop_edit(self);
    edg_setup_edit(self, held);
}

void edg_setup_cancel_edit(EdgSetup *self)
{
    if (!self->can_continue_edit)
        return;
    drop_edit(self);
    start_was_set(self, TRUE);
}

void edg_setup_replace(EdgSetup *self, const Position *start)
{
    change_start(self, start, TRUE, FALSE);
}

gboolean edg_setup_set_option(EdgSetup *self, const PuzzleOption *option, const char *value,
                              GError **error)
{
    g_autoptr(Position) start = option->set(edg_setup_start(self), value, error);
    if (start == NULL)
        return FALSE;
    /* Only the first of several crops is kept, or the rest would push it out of Recent. */
    gboolean crops = option_crops_grid(option, edg_setup_start(self), start);
    gboolean replaces =
        crops ? !current(self)->cropped : is_mostly_rewritten(edg_setup_start(self), start);
    if (change_start(self, start, replaces, option->kind != OPTION_SIZE))
        current(self)->cropped = crops;
    return TRUE;
}

/* A shuffle may depend on the position that it starts from. So each seed is applied to the start
 * as it was before any shuffle, and gives the same whatever was shuffled in between. */
static const Position *unshuffled_start(EdgSetup *self)
{
    return current(self)->unshuffled != NULL ? current(self)->unshuffled : current(self)->start;
}

/* `seed` is NULL if no seed repeats this shuffle. */
static void push_shuffle(EdgSetup *self, const Position *start, const guint32 *seed)
{
    g_autoptr(Position) unshuffled = seed != NULL ? position_ref(unshuffled_start(self)) : NULL;
    push_revision(self, start, TRUE);
    position_set(&current(self)->unshuffled, unshuffled);
    current(self)->seed = seed != NULL ? *seed : 0;
    current(self)->edited = FALSE;
    start_was_set(self, FALSE);
}

static void fail_large_start(EdgSetup *self, const GError *error)
{
    emit_changed(self);
    g_signal_emit(self, signals[MESSAGE], 0, error->message);
}

static void large_shuffled(const PuzzleTaskResult *result, void *data)
{
    EdgSetup *self = data;
    self->shuffling = NULL;
    if (result->position != NULL)
        push_shuffle(self, result->position, &result->seed);
    else
        fail_large_start(self, result->error);
}

static void start_large_shuffle(EdgSetup *self, guint32 seed)
{
    edg_setup_stop_importing(self);
    self->shuffling = puzzle_task_shuffle(unshuffled_start(self), seed, large_shuffled, self);
    emit_changed(self);
}

gboolean edg_setup_shuffle_by_seed(EdgSetup *self, guint32 seed, GError **error)
{
    if (position_is_large(edg_setup_start(self))) {
        start_large_shuffle(self, seed);
        return TRUE;
    }
    g_autoptr(Position) start = position_shuffle_by_seed(unshuffled_start(self), seed, error);
    if (start != NULL)
        push_shuffle(self, start, &seed);
    return start != NULL;
}

void edg_setup_shuffle(EdgSetup *self)
{
    if (position_is_large(edg_setup_start(self))) {
        start_large_shuffle(self, shuffle_seed_draw());
        return;
    }
    gboolean has_difficulty =
        self->puzzle->difficulty.shuffle != NULL && self->difficulty.level != DIFFICULTY_ANY;
    guint32 seed = 0;
    g_autoptr(Position) seeded =
        has_difficulty
            ? NULL
            : position_shuffle_by_new_seed(unshuffled_start(self), edg_setup_start(self), &seed);
    if (seeded != NULL) {
        push_shuffle(self, seeded, &seed);
        return;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    g_autoptr(Position) start = position_shuffle(edg_setup_start(self), self->difficulty, random);
    if (start != NULL)
        push_shuffle(self, start, NULL);
}

gboolean edg_setup_shuffle_seed(EdgSetup *self, guint32 *seed)
{
    *seed = current(self)->seed;
    return current(self)->unshuffled != NULL;
}

void edg_setup_set_note(EdgSetup *self, const char *note)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(note));
    const char *wanted = *trimmed != '\0' ? trimmed : NULL;
    if (g_strcmp0(wanted, edg_setup_note(self)) == 0)
        return;
    edg_setup_end_typing(self);
    add_to_history(self, revision_new_after(current(self), edg_setup_start(self), wanted));
    document_changed(self);
}

guint edg_setup_undo_count(EdgSetup *self)
{
    return history_undo_count(self->history);
}

gboolean edg_setup_can_redo(EdgSetup *self)
{
    return history_can_redo(self->history);
}

void edg_setup_undo(EdgSetup *self)
{
    /* Redo would bring it back, but not after a restart. */
    if (current(self)->replaced)
        keep_if_unsaved(self, edg_setup_draft(self));
    if (history_undo(self->history))
        start_was_set(self, TRUE);
}

void edg_setup_redo(EdgSetup *self)
{
    if (history_redo(self->history))
        start_was_set(self, TRUE);
}

static void set_unread_text(EdgSetup *self, const char *text)
{
    g_free(self->unread_text);
    self->unread_text = text != NULL && *text != '\0' ? g_strdup(text) : NULL;
    document_changed(self);
}

/* Documents */

/* `origin` gives the file and the flags. */
static Revision *add_document(EdgSetup *self, const Document *document, const Draft *origin)
{
    guint id = open_documents_add(self->documents, document, &origin->link);
    return revision_new_first(id, document, origin);
}

static void load(EdgSetup *self, const Document *document, const Draft *origin)
{
    const FileLink *link = &origin->link;
    g_autofree char *text = document_to_brief_text(document);
    gboolean is_open = g_str_equal(text, edg_setup_draft(self)->document) &&
                       file_link_is_to(&open_document(self)->link, link->file);
    /* Even a shuffle is worth keeping if it is an unsaved change to a file. */
    if (!is_open && edg_setup_file(self) != NULL) {
        current(self)->edited = TRUE;
        g_clear_pointer(&self->draft, draft_unref);
    }
    gboolean kept =
        (!is_open || self->unread_text != NULL) && keep_if_unsaved(self, edg_setup_draft(self));

    if (is_open) {
        open_document_set_link(open_document(self), file_link_copy(link));
    } else {
        add_to_history(self, add_document(self, document, origin));
        current(self)->replaced = TRUE;
    }
    gboolean overflowed = self->recent_overflowed;
    start_was_set(self, link->file != NULL);
    if (origin->typed != NULL)
        set_unread_text(self, origin->typed);
    if (kept && !overflowed)
        g_signal_emit(self, signals[MESSAGE], 0, _("Your unsaved work is kept under Recent"));
}

void edg_setup_open(EdgSetup *self, const Document *document, GFile *file, const char *etag)
{
    g_autofree char *text = document_to_brief_text(document);
    Draft origin = {
        .link = file_link_new(file, etag, text), .edited = TRUE, .options_chosen = TRUE};
    load(self, document, &origin);
    file_link_clear(&origin.link);
}

void edg_setup_load_example(EdgSetup *self, const Example *example)
{
    g_auto(Document) document = document_of_example(self->puzzle, example);
    load(self, &document, &(Draft){0});
}

static void draft_fetched(const Draft *draft, const Document *document, const GError *error,
                          void *data)
{
    EdgSetup *self = data;
    self->fetching = NULL;
    if (document != NULL)
        load(self, document, draft);
    else
        fail_large_start(self, error);
}

gboolean edg_setup_open_draft(EdgSetup *self, const Draft *draft, GError **error)
{
    if (draft->stored_at != NULL) {
        edg_setup_stop_importing(self);
        self->fetching = draft_fetch(draft, self->puzzle, draft_fetched, self);
        emit_changed(self);
        return TRUE;
    }
    /* Loading changes the Recent list, which may hold the only reference. */
    g_autoptr(Draft) held = draft_ref(draft);
    g_auto(Document) document = {0};
    if (!draft_read(held, self->puzzle, &document, error))
        return FALSE;
    load(self, &document, held);
    return TRUE;
}

void edg_setup_set_query(EdgSetup *self, const Query *query)
{
    open_document_set_query(open_document(self), query);
    open_document(self)->query.options.tables = self->tables;
    document_changed(self);
}

const Strategy *edg_setup_unfit_strategy(EdgSetup *self)
{
    return open_document(self)->unfit_strategy;
}

void edg_setup_set_state_scope(EdgSetup *self, StateScope scope)
{
    open_document(self)->states = scope;
    document_changed(self);
}

void edg_setup_set_tables(EdgSetup *self, Tables tables)
{
    self->tables = open_document(self)->query.options.tables = tables;
    emit_changed(self);
}

Difficulty edg_setup_difficulty(EdgSetup *self)
{
    return self->difficulty;
}

void edg_setup_set_difficulty(EdgSetup *self, Difficulty difficulty)
{
    self->difficulty = difficulty;
}

guint edg_setup_document_id(EdgSetup *self)
{
    return current(self)->document_id;
}

const char *edg_setup_etag(EdgSetup *self, guint document_id, GFile *file)
{
    const FileLink *link = &document_at(self, document_id)->link;
    return file_link_is_to(link, file) ? link->etag : NULL;
}

void edg_setup_mark_saved(EdgSetup *self, guint document_id, const FileLink *link,
                          const Draft *saved)
{
    open_documents_mark_saved(self->documents, document_id, link);
    take_recent(self, recent_list_after_save(self->recent, saved, link));
    document_changed(self);
}

/* Text */

static void accept_text(EdgSetup *self, const Position *start)
{
    if (text_import_source(self->import) != TEXT_FILE) {
        edg_setup_replace(self, start);
        return;
    }
    g_auto(Document) document = {position_ref(start), *edg_setup_query(self),
                                 .states = edg_setup_state_scope(self)};
    load(self, &document, &(Draft){.edited = TRUE});
}

/* It takes the start, which is NULL after an error and while the read goes on. */
static gboolean finish_reading(EdgSetup *self, Position *taken)
{
    g_autoptr(Position) start = taken;
    gboolean accepted = start != NULL || edg_setup_is_importing(self);
    if (start != NULL)
        accept_text(self, start);
    else
        emit_changed(self);
    return accepted;
}

static void imported(const Position *start, const char *reason, void *data)
{
    EdgSetup *self = data;
    if (start != NULL && text_import_source(self->import) == TEXT_TYPED)
        set_unread_text(self, NULL);
    if (!finish_reading(self, start != NULL ? position_ref(start) : NULL))
        g_signal_emit(self, signals[IMPORT_FAILED], 0, reason);
}

/* New text takes the place of any large start that is on its way. */
static TextRequest request_for(EdgSetup *self, const char *text, TextSource source)
{
    abandon_large_start(self);
    const Position *before = source == TEXT_TYPED ? self->before_typing : NULL;
    return (TextRequest){before != NULL ? before : edg_setup_start(self),
                         current(self)->options_chosen, text, source};
}

gboolean edg_setup_paste(EdgSetup *self, const char *text, GError **error)
{
    TextRequest request = request_for(self, text, TEXT_PASTED);
    return finish_reading(self, text_import_read(self->import, &request, error));
}

void edg_setup_open_text(EdgSetup *self, const char *text, const Position *start,
                         const ReadReport *report)
{
    TextRequest request = request_for(self, text, TEXT_FILE);
    text_import_adopt(self->import, &request, start, report);
    finish_reading(self, start != NULL ? position_ref(start) : NULL);
}

gboolean edg_setup_reinterpret(EdgSetup *self, guint index, GError **error)
{
    return finish_reading(self, text_import_reinterpret(self->import, index, error));
}

static gboolean read_typed(EdgSetup *self, const char *text, GError **error)
{
    TextRequest request = request_for(self, text, TEXT_TYPED);
    const Position *start = edg_setup_start(self);
    g_autoptr(Position) before = position_ref(request.current);
    g_autoptr(Position) typed = text_import_read(self->import, &request, error);

    set_unread_text(self, typed == NULL ? text : NULL);
    if (typed == NULL)
        return edg_setup_is_importing(self);
    if (position_equal(typed, start) &&
        (typed->layout == NULL || position_same_layout(typed, start))) {
        text_import_start_changed(self->import);
        emit_changed(self);
        return TRUE;
    }
    if (self->before_typing != NULL) {
        history_undo(self->history);
        g_clear_pointer(&self->draft, draft_unref);
    }
    push_revision(self, typed, is_mostly_rewritten(before, typed));
    start_was_set(self, FALSE);
    position_set(&self->before_typing, before);
    return TRUE;
}

static void forget_longest_typed(EdgSetup *self)
{
    g_clear_pointer(&self->longest_typed, g_free);
    g_clear_pointer(&self->longest_draft, draft_unref);
}

/* Typing is one step of undo, so only Recent can keep text that is typed and then typed over. */
gboolean edg_setup_type(EdgSetup *self, const char *text, GError **error)
{
    if (self->longest_typed != NULL && text_is_mostly_rewritten(self->longest_typed, text)) {
        if (strlen(self->longest_typed) >= SHORTEST_KEPT_TYPING)
            keep_if_unsaved(self, self->longest_draft);
        forget_longest_typed(self);
    }
    gboolean accepted = read_typed(self, text, error);
    if (self->longest_typed == NULL || strlen(text) >= strlen(self->longest_typed)) {
        forget_longest_typed(self);
        self->longest_typed = g_strdup(text);
        self->longest_draft = draft_ref(edg_setup_draft(self));
    }
    return accepted;
}

void edg_setup_end_typing(EdgSetup *self)
{
    g_clear_pointer(&self->before_typing, position_unref);
    forget_longest_typed(self);
}

const char *edg_setup_unread_text(EdgSetup *self)
{
    return self->unread_text;
}

void edg_setup_drop_unread_text(EdgSetup *self)
{
    set_unread_text(self, NULL);
    edg_setup_stop_importing(self);
}

const ReadReport *edg_setup_report(EdgSetup *self)
{
    return text_import_report(self->import);
}

gboolean edg_setup_is_importing(EdgSetup *self)
{
    return text_import_is_busy(self->import) || self->shuffling != NULL || self->fetching != NULL;
}

gboolean edg_setup_is_shuffling(EdgSetup *self)
{
    return self->shuffling != NULL;
}

gboolean edg_setup_is_arranging(EdgSetup *self)
{
    return self->arranging != NULL;
}

void edg_setup_stop_importing(EdgSetup *self)
{
    const ReadReport *report = edg_setup_report(self);
    if (edg_setup_is_importing(self) || (report != NULL && report->ambiguous))
        start_was_set(self, TRUE);
}

/* Life cycle */

static void finalize(GObject *object)
{
    EdgSetup *self = EDG_SETUP(object);
    text_import_free(self->import);
    abandon_large_start(self);
    g_clear_pointer(&self->arranging, puzzle_task_abandon);
    edg_setup_end_typing(self);
    g_free(self->unread_text);
    history_free(self->history);
    g_array_unref(self->documents);
    g_ptr_array_unref(self->recent);
    g_clear_pointer(&self->draft, draft_unref);
    G_OBJECT_CLASS(edg_setup_parent_class)->finalize(object);
}

static void edg_setup_class_init(EdgSetupClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[CHANGED] = signal_new(class, "changed", G_TYPE_NONE);
    signals[START_SET] = signal_new(class, "start-set", G_TYPE_BOOLEAN);
    signals[IMPORT_FAILED] = signal_new(class, "import-failed", G_TYPE_STRING);
    signals[MESSAGE] = signal_new(class, "message", G_TYPE_STRING);
}

static void edg_setup_init(EdgSetup *self)
{
    self->documents = open_documents_new();
    self->recent = recent_list_new();
    self->import = text_import_new(imported, self);
}

static EdgSetup *setup_new(const Document *document, const Draft *origin)
{
    EdgSetup *self = g_object_new(EDG_TYPE_SETUP, NULL);
    self->puzzle = position_puzzle(document->position);
    self->history = history_new(add_document(self, document, origin), revision_free);
    start_was_set(self, FALSE);
    set_unread_text(self, origin->typed);
    return self;
}

EdgSetup *edg_setup_new(const Puzzle *puzzle)
{
    g_auto(Document) first = document_of_example(puzzle, puzzle->examples);
    return setup_new(&first, &(Draft){0});
}

EdgSetup *edg_setup_new_for_draft(const Puzzle *puzzle, const Draft *draft, GError **error)
{
    g_auto(Document) document = {0};
    return draft_read(draft, puzzle, &document, error) ? setup_new(&document, draft) : NULL;
}
