/* Edits, from text, options, files and examples, and their undo. */
#include "model/tab/workbench-private.h"

#include <gio/gio.h>

void edg_workbench_edit(EdgWorkbench *self, const Position *position)
{
    const Moment *now = history_now(self->history);
    gboolean same = position_equal(position, now->position);
    gboolean moved = !position_same_layout(position, now->position);
    if (!same || (now->moves > 0 && !moved)) {
        history_edit(self->history, position);
        workbench_arrive(self, NULL);
        return;
    }
    g_clear_pointer(&self->importing, puzzle_task_abandon);
    workbench_rewind_playback(self);
    if (moved) {
        history_rearrange(self->history, position->layout, TRUE);
        workbench_follow_layout(self);
    }
    workbench_position_was_set(self);
}

/* Takes the position, which is NULL after an error. */
static gboolean edit_if_valid(EdgWorkbench *self, Position *position)
{
    if (position == NULL)
        return FALSE;
    edg_workbench_edit(self, position);
    position_unref(position);
    return TRUE;
}

static void imported(const Position *position, const char *reason, void *data)
{
    EdgWorkbench *self = data;
    self->importing = NULL;
    if (position != NULL) {
        edg_workbench_edit(self, position);
        return;
    }
    workbench_changed(self);
    workbench_emit(self, IMPORT_FAILED, reason);
}

/* FALSE if the text is quick to read. Either way it supersedes any that is being read. */
static gboolean import_if_slow(EdgWorkbench *self, const char *text)
{
    gboolean was_importing = self->importing != NULL;
    g_clear_pointer(&self->importing, puzzle_task_abandon);
    if (self->puzzle->import.is_slow != NULL && self->puzzle->import.is_slow(text))
        self->importing = puzzle_task_import(edg_workbench_position(self), text, imported, self);
    if (was_importing || self->importing != NULL)
        workbench_changed(self);
    return self->importing != NULL;
}

gboolean edg_workbench_is_importing(EdgWorkbench *self)
{
    return self->importing != NULL;
}

gboolean edg_workbench_is_arranging(EdgWorkbench *self)
{
    return self->arranging != NULL;
}

gboolean edg_workbench_paste(EdgWorkbench *self, const char *text, GError **error)
{
    return import_if_slow(self, text) ||
           edit_if_valid(self,
                         self->puzzle->notation.read(edg_workbench_position(self), text, error));
}

gboolean edg_workbench_set_option(EdgWorkbench *self, const PuzzleOption *option, const char *value,
                                  GError **error)
{
    return edit_if_valid(self, option->set(edg_workbench_position(self), value, error));
}

static gboolean holds(EdgWorkbench *self, const Document *document, GFile *file)
{
    g_autofree char *held = edg_workbench_write(self);
    g_autofree char *text = document_write(document->position, &document->query, document->note);
    GFile *own = self->setup.file;
    return history_now(self->history)->moves == 0 && g_str_equal(held, text) &&
           (own != NULL && file != NULL ? g_file_equal(own, file) : own == file);
}

void workbench_count_as_saved(EdgWorkbench *self)
{
    g_free(self->setup.saved);
    self->setup.saved = edg_workbench_write(self);
}

void edg_workbench_open(EdgWorkbench *self, const Document *document, GFile *file)
{
    if (!holds(self, document, file)) {
        Setup replaced = self->setup;
        self->setup = (Setup){.query = document->query, .note = g_strdup(document->note)};
        self->setup.query.options.tables = replaced.query.options.tables;
        history_open(self->history, document->position, replaced);
    }
    g_set_object(&self->setup.file, file);
    workbench_count_as_saved(self);
    workbench_arrive(self, NULL);
}

void edg_workbench_load_example(EdgWorkbench *self, const Example *example)
{
    g_auto(Document) document = document_of_example(self->puzzle, example);
    edg_workbench_open(self, &document, NULL);
}

char *edg_workbench_write(EdgWorkbench *self)
{
    const Moment *now = history_now(self->history);
    return document_write(self->puzzle->moves_a_token ? now->origin : now->position,
                          &self->setup.query, self->setup.note);
}

const char *edg_workbench_note(EdgWorkbench *self)
{
    return self->setup.note;
}

void edg_workbench_set_note(EdgWorkbench *self, const char *note)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(note));
    g_free(self->setup.note);
    self->setup.note = *trimmed != '\0' ? g_steal_pointer(&trimmed) : NULL;
    workbench_changed(self);
}

GFile *edg_workbench_file(EdgWorkbench *self)
{
    return self->setup.file;
}

void edg_workbench_begin_saving(EdgWorkbench *self)
{
    self->setup.was_saved = TRUE;
}

void edg_workbench_mark_saved(EdgWorkbench *self, GFile *file, const char *text)
{
    /* On a slow disk, something else may have been opened since. */
    if (!self->setup.was_saved)
        return;
    g_set_object(&self->setup.file, file);
    g_free(self->setup.saved);
    self->setup.saved = g_strdup(text);
    workbench_changed(self);
}

gboolean edg_workbench_differs_from_file(EdgWorkbench *self)
{
    g_autofree char *text = self->setup.file != NULL ? edg_workbench_write(self) : NULL;
    return text != NULL && !g_str_equal(text, self->setup.saved);
}

void edg_workbench_shuffle(EdgWorkbench *self)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    edit_if_valid(self, self->puzzle->shuffle(edg_workbench_position(self), random));
}

static void travel(EdgWorkbench *self, void (*step)(History *history, Setup *in_force))
{
    const Moment *from = history_now(self->history);
    step(self->history, &self->setup);
    /* The computer would only move again. Where it opened the game, undo leaves Play instead. */
    while (workbench_is_computers_turn(self) &&
           (step == history_redo ? history_can_redo(self->history)
                                 : history_now(self->history)->moves > 0))
        step(self->history, &self->setup);
    if (workbench_is_computers_turn(self) && step == history_undo) {
        self->mode = MODE_EDIT;
        workbench_consult_opponent(self);
    }
    const Moment *to = history_now(self->history);
    if (from->moves == to->moves && position_equal(from->position, to->position))
        workbench_follow_layout(self);
    else
        workbench_arrive(self, NULL);
}

void edg_workbench_undo(EdgWorkbench *self)
{
    travel(self, history_undo);
}

void edg_workbench_redo(EdgWorkbench *self)
{
    travel(self, history_redo);
}

gboolean edg_workbench_type(EdgWorkbench *self, const char *text, GError **error)
{
    if (import_if_slow(self, text))
        return TRUE;
    const Position *current = edg_workbench_position(self);
    g_autoptr(Position) before = position_ref(self->before_typing ? self->before_typing : current);
    g_autoptr(Position) typed = self->puzzle->notation.read(before, text, error);
    if (typed == NULL || (position_equal(typed, current) &&
                          (typed->layout == NULL || position_same_layout(typed, current))))
        return typed != NULL;

    if (self->before_typing != NULL)
        history_undo(self->history, &self->setup);
    history_edit(self->history, typed);
    workbench_arrive(self, before);
    return TRUE;
}

void edg_workbench_end_typing(EdgWorkbench *self)
{
    g_clear_pointer(&self->before_typing, position_unref);
}
