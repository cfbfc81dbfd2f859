/* USI, the protocol through which shogi programs use an engine. Nothing in it is translated. */
#pragma once

#include "puzzle/game/protocol.h"

extern const Protocol usi_protocol;
