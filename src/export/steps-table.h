/* Each step of a search, with what the strategy then holds, as CSV. */
#pragma once

#include "export/export.h"

/* Sets the export's text and remark. */
void steps_table_prepare(Export *export, const ExportMonitor *monitor);
