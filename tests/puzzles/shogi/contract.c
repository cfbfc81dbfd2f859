/* What the shared tests need to know about 5×5 shogi. */
#include "contract/contract.h"

const Contract shogi_contract = {0};
