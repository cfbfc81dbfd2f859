/* What the shared tests need to know about mazes. */
#include "contract/contract.h"

const Contract maze_contract = {0};
