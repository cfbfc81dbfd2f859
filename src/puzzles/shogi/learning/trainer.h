/* Learns the evaluation's weights by comparison training, from the engine's own games. */
#pragma once

#include "puzzle/game/trainer.h"

extern const Trainer shogi_trainer;
