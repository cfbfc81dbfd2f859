/* The pseudocode of jump point search, and the sentences that explain its steps. */
#pragma once

#include "search/trace/pseudocode.h"

extern const Pseudocode pseudocode_jps;
