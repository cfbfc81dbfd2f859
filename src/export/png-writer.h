/* Encodes images as PNG. Unlike cairo's writer it can be stopped, and is quick on a large image. */
#pragma once

#include "search/monitor.h"

#include <cairo.h>

/* Appends the file to `bytes`. The image is opaque, and in CAIRO_FORMAT_ARGB32. If the monitor is
 * cancelled, it leaves the file incomplete. */
cairo_status_t write_png_image(GByteArray *bytes, cairo_surface_t *image,
                               const SearchMonitor *monitor);
