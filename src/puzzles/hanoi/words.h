/* The names of disks, as people read and hear them. The notation always numbers them. */
#pragma once

#include "puzzle/position.h"

/* Disks count from 0, the smallest. The name is translated, and the caller must not free it. */
const char *hanoi_disk_name(const Position *position, guint disk);
