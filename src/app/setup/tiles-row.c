#include "app/setup/tiles-row.h"

#include "app/a11y/naming.h"
#include "app/board/own-picture.h"
#include "app/board/picture-cache.h"
#include "app/files/file-dialog.h"
#include "app/preferences.h"
#include "app/widgets/binding.h"

#include <glib/gi18n.h>

struct _EdgTilesRow {
    GtkBox parent;
    const Board *board;
    GtkMenuButton *tiles;
};

G_DEFINE_FINAL_TYPE(EdgTilesRow, edg_tiles_row, GTK_TYPE_BOX)

static void append_choice(GMenu *menu, const char *name, const char *id)
{
    g_autofree char *action = g_strconcat("settings.tiles::", id, NULL);
    g_menu_append(menu, name, action);
}

static void fill_menu(GtkMenuButton *button, void *data)
{
    EdgTilesRow *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) last = g_menu_new();

    append_choice(menu, _("Numbers"), TILES_NUMBERS);
    for (const BoardPicture *picture = self->board->pictures; picture->id != NULL; picture++)
        append_choice(menu, _(picture->name), picture->id);
    if (edg_own_picture_exists(edg_own_picture_get_default()))
        append_choice(menu, _("Your Picture"), TILES_OWN);
    g_menu_append(last, _("Choose a Picture…"), "tiles.choose");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(last));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void refresh(EdgTilesRow *self)
{
    g_autofree char *id = g_settings_get_string(preferences(), "tiles");
    const BoardPicture *picture = board_find_picture(self->board, id);
    const char *name = picture != NULL              ? _(picture->name)
                       : g_str_equal(id, TILES_OWN) ? _("Your Picture")
                                                    : _("Numbers");
    gtk_menu_button_set_label(self->tiles, name);
    name_by_value(self->tiles, _("Tiles"), name);
}

static void file_chosen(G_GNUC_UNUSED GtkWidget *row, GFile *file, G_GNUC_UNUSED void *data)
{
    edg_own_picture_choose(edg_own_picture_get_default(), file);
}

static void choose(GtkWidget *row, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *unused)
{
    GtkFileFilter *filters[] = {gtk_file_filter_new(), NULL};
    gtk_file_filter_set_name(filters[0], _("Pictures"));
    gtk_file_filter_add_pixbuf_formats(filters[0]);
    file_dialog_show(row, &(FileRequest){_("Choose a Picture"), .filters = filters}, file_chosen,
                     NULL);
}

GtkWidget *edg_tiles_row_new(const Board *board)
{
    EdgTilesRow *self = g_object_new(EDG_TYPE_TILES_ROW, NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GAction) tiles = g_settings_create_action(preferences(), "tiles");

    self->board = board;
    g_action_map_add_action(G_ACTION_MAP(actions), tiles);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(actions));
    gtk_menu_button_set_create_popup_func(self->tiles, fill_menu, self, NULL);
    FOLLOW(preferences(), "changed::tiles", refresh, self);
    refresh(self);
    return GTK_WIDGET(self);
}

static void edg_tiles_row_class_init(EdgTilesRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget, "tiles.choose", NULL, choose);
    gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("tiles-row"));
    BIND_CHILDREN(widget, EdgTilesRow, tiles);
}

static void edg_tiles_row_init(EdgTilesRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
