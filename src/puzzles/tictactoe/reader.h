/* A board as people type, draw or program one. */
#pragma once

#include "puzzle/option.h"

/* Reads any nine squares, whether or not a game can reach them. */
Position *noughts_read(const char *text, const Setting *settings, GError **error);
