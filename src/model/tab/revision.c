#include "model/tab/revision.h"

#include "puzzle/large-position.h"

Revision *revision_new_first(guint document_id, const Document *document, const Draft *origin)
{
    Revision *revision = g_new(Revision, 1);
    *revision = (Revision){
        .document_id = document_id,
        .start = position_ref(document->position),
        .note = g_strdup(document->note),
        .edited = origin->edited,
        .options_chosen = origin->options_chosen,
        /* A document does not keep the position from before its shuffle, so its own stands in. */
        .unshuffled = document->is_shuffled ? position_ref(document->position) : NULL,
        .seed = document->shuffle_seed,
    };
    return revision;
}

Revision *revision_new_after(const Revision *before, const Position *start, const char *note)
{
    Revision *revision = g_new(Revision, 1);
    *revision = (Revision){
        .document_id = before->document_id,
        .start = position_ref(start),
        .note = g_strdup(note),
        .edited = TRUE,
        .options_chosen = before->options_chosen,
    };
    if (before->unshuffled != NULL && position_equal(start, before->start)) {
        revision->unshuffled = position_ref(before->unshuffled);
        revision->seed = before->seed;
    }
    return revision;
}

void revision_free(void *revision)
{
    Revision *freed = revision;
    position_unref(freed->start);
    position_set(&freed->unshuffled, NULL);
    g_free(freed->note);
    g_free(freed);
}

gsize revision_size(const void *revision)
{
    return position_large_size(((const Revision *)revision)->start);
}

Draft *revision_make_draft(const Revision *revision, const OpenDocument *open, const char *typed)
{
    Document document = {
        .position = revision->start,
        .query = open->query,
        .note = revision->note,
        .states = open->states,
        .is_shuffled = revision->unshuffled != NULL,
        .shuffle_seed = revision->seed,
    };
    Draft *draft = draft_new(&document, typed);
    draft->link = file_link_copy(&open->link);
    draft->edited = revision->edited;
    draft->options_chosen = revision->options_chosen;
    return draft;
}
