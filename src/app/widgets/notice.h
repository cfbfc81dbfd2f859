/* A short message that floats over the page and fades. Unlike a toast it wraps, never takes a
 * click, and is plain text. */
#pragma once

#include <adwaita.h>

#define EDG_TYPE_NOTICE (edg_notice_get_type())
G_DECLARE_FINAL_TYPE(EdgNotice, edg_notice, EDG, NOTICE, AdwBin)

void edg_notice_show(EdgNotice *self, const char *message);
void edg_notice_dismiss(EdgNotice *self);
