// The weaker signs that an integer quotient is meant to be whole. Code that
// shows one is mostly right, but a mistake can look the same, so a thorough
// pass still reports it. See `isLikelyWhole`.

#ifndef FOLD_CHECKS_BUGS_LIKELYWHOLE_H
#define FOLD_CHECKS_BUGS_LIKELYWHOLE_H

#include "Checks/Bugs/LiftedQuotient.h"

namespace fold {

/// For a quotient without evidence of a mistake.
bool isLikelyWhole(LiftedQuotient &M);

/// Whether it is of a kind that has the form of a mistake, but mostly is none:
/// a finished quantity that gets another unit, as in `ms = ticks / rate;
/// us = ms * 1000`; the middle index `COUNT / 2`; a count; whole pixels or
/// points; a habit.
bool onlyResemblesMistake(LiftedQuotient &M);

} // namespace fold

#endif
