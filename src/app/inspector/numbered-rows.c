#include "app/inspector/numbered-rows.h"

#include "model/signals.h"

struct _EdgNumberedRows {
    GObject parent;
    guint count;
    GHashTable *items; /* By position. Each is made when first asked for. */
    guint first_marked;
    guint marked;
};

static guint chosen_signal;

static GType get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return EDG_NUMBERED_ROWS(model)->count;
}

static void *get_item(GListModel *model, guint position)
{
    EdgNumberedRows *self = EDG_NUMBERED_ROWS(model);
    void *key = GUINT_TO_POINTER(position);
    if (position >= self->count)
        return NULL;
    if (!g_hash_table_contains(self->items, key))
        g_hash_table_insert(self->items, key, g_object_new(G_TYPE_OBJECT, NULL));
    return g_object_ref(g_hash_table_lookup(self->items, key));
}

static void list_init(GListModelInterface *list)
{
    list->get_item_type = get_item_type;
    list->get_n_items = get_n_items;
    list->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    EdgNumberedRows *self = EDG_NUMBERED_ROWS(model);
    return position >= self->first_marked && position < self->first_marked + self->marked;
}

static gboolean select_item(GtkSelectionModel *model, guint position, G_GNUC_UNUSED gboolean alone)
{
    g_signal_emit(model, chosen_signal, 0, position);
    return TRUE;
}

static void selection_init(GtkSelectionModelInterface *selection)
{
    selection->is_selected = is_selected;
    selection->select_item = select_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(EdgNumberedRows, edg_numbered_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, selection_init))

static gboolean is_replaced(void *position, G_GNUC_UNUSED void *item, void *kept)
{
    return GPOINTER_TO_UINT(position) >= GPOINTER_TO_UINT(kept);
}

void edg_numbered_rows_replace(EdgNumberedRows *self, guint kept, guint count)
{
    guint before = self->count;
    guint first_marked = self->first_marked, marked = self->marked;
    kept = MIN(kept, MIN(before, count));
    /* A signal now would bind the old rows to the new data. */
    self->first_marked = self->marked = 0;
    g_hash_table_foreach_remove(self->items, is_replaced, GUINT_TO_POINTER(kept));
    /* If one signal did both, a list view would look for its old rows among all the new ones. */
    self->count = kept;
    g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, 0);
    self->count = count;
    g_list_model_items_changed(G_LIST_MODEL(self), kept, 0, count - kept);
    if (marked > 0 && first_marked < kept)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), first_marked,
                                              MIN(marked, kept - first_marked));
}

void edg_numbered_rows_reset(EdgNumberedRows *self, guint count)
{
    edg_numbered_rows_replace(self, 0, count);
}

void edg_numbered_rows_mark(EdgNumberedRows *self, guint first, guint count)
{
    guint old_first = self->first_marked, old_count = self->marked;
    self->first_marked = first;
    self->marked = count;
    if (old_count > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), old_first, old_count);
    if (count > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), first, count);
}

static void finalize(GObject *object)
{
    g_hash_table_unref(EDG_NUMBERED_ROWS(object)->items);
    G_OBJECT_CLASS(edg_numbered_rows_parent_class)->finalize(object);
}

static void edg_numbered_rows_class_init(EdgNumberedRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    chosen_signal = signal_new(class, "chosen", G_TYPE_UINT);
}

static void edg_numbered_rows_init(EdgNumberedRows *self)
{
    self->items = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
}
