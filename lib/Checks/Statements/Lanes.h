// Finds an operation on a struct of numbers that leaves each field as it is, as
// `v * make_float3(1.0f)` may. It goes by the bodies of the functions, never by
// their names. The entry point is `foldLanes`.

#ifndef FOLD_CHECKS_STATEMENTS_LANES_H
#define FOLD_CHECKS_STATEMENTS_LANES_H

#include "Checks/Collector.h"

namespace fold::statements {

/// Reports the call at \p At if it returns one of its arguments.
void foldLanes(Ancestors At, CheckContext &Ctx, Collector &Out);

} // namespace fold::statements

#endif
