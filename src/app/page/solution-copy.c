#include "app/page/solution-copy.h"

#include "model/jobs/puzzle-task.h"
#include "puzzle/wording/transcript.h"

#include <glib/gi18n.h>

#define MOST_MOVES_IN_A_FRAME 10000

typedef struct {
    GdkClipboard *clipboard;
    EdgTab *tab;
    Answer *answer;
    char *text;
} Copy;

static void copy_free(void *data)
{
    Copy *copy = data;
    g_object_unref(copy->tab);
    answer_unref(copy->answer);
    g_free(copy->text);
    g_free(copy);
}

static void write_text(G_GNUC_UNUSED PuzzleTaskResult *result, void *data)
{
    Copy *copy = data;
    copy->text = transcript_solution(copy->answer);
}

static void text_written(G_GNUC_UNUSED const PuzzleTaskResult *result, void *data)
{
    const Copy *copy = data;
    gdk_clipboard_set_text(copy->clipboard, copy->text);
    edg_tab_notify(copy->tab, _("Solution copied"));
}

void solution_copy(GtkWidget *page, EdgTab *tab)
{
    Copy *copy = g_new(Copy, 1);
    *copy = (Copy){gtk_widget_get_clipboard(page), g_object_ref(tab),
                   answer_ref(edg_run_answer(edg_tab_run(tab))), NULL};
    if (answer_length(copy->answer) > MOST_MOVES_IN_A_FRAME) {
        puzzle_task_run(write_text, text_written, copy, copy_free);
        return;
    }
    write_text(NULL, copy);
    text_written(NULL, copy);
    copy_free(copy);
}
