// Tells whether a fix relies on something that the compile command leaves
// unknown, such as the width of `int`. The entry point is `doubtThatAffects`.

#ifndef FOLD_CHECKS_FOLD_DEPENDENCE_H
#define FOLD_CHECKS_FOLD_DEPENDENCE_H

#include "Config/Doubt.h"
#include "llvm/ADT/ArrayRef.h"

namespace fold {

struct Derivation;
class Site;

/// The first of \p Doubted with which, and with those before it, \p Done can no
/// longer be proved. Null if it holds in spite of them all.
const Doubt *doubtThatAffects(const Derivation &Done, Site &Here,
                              llvm::ArrayRef<Doubt> Doubted);

} // namespace fold

#endif
