/* Warnings, on standard error, of options that will be ignored or will make a search slow. */
#pragma once

#include "cli/request.h"

/* A batch warns only once. */
void query_warnings_print(const Request *request, const Position *start, const Query *query);
