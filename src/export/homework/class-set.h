/* A different worksheet, or its key, for each student of a class, in one PDF. */
#pragma once

#include "export/export.h"

/* It has the source's `class_set.view` of the shuffles for the seeds from 1 to `class_set.size`. */
extern const ExportView export_class_set;
