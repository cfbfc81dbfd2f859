/* The user's own picture for the tiles. A scaled copy is kept in the data folder, so the original
 * may be moved. Files are read and written on a worker.
 *
 * Signals:
 *   "changed"  when the picture has been read or replaced
 *   "message"  with the reason why a picture could not be used */
#pragma once

#include <gtk/gtk.h>

/* These values of the setting "tiles" are not the id of one of a board's pictures. */
#define TILES_NUMBERS "numbers"
#define TILES_OWN "own"

#define EDG_TYPE_OWN_PICTURE (edg_own_picture_get_type())
G_DECLARE_FINAL_TYPE(EdgOwnPicture, edg_own_picture, EDG, OWN_PICTURE, GObject)

EdgOwnPicture *edg_own_picture_get_default(void); /* Borrowed. */

gboolean edg_own_picture_exists(EdgOwnPicture *self);
/* Borrowed. It is NULL until the copy has been read, which the first call starts. If that fails,
 * the tiles go back to numbers. */
GdkPixbuf *edg_own_picture_pixels(EdgOwnPicture *self);
/* Replaces the picture and puts it on the tiles. A bad file changes nothing. */
void edg_own_picture_choose(EdgOwnPicture *self, GFile *file);
