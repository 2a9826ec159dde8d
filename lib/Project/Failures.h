// One missing header can fail a hundred units. `toldOnce` words such failures
// as one error, for a person to read.

#ifndef FOLD_PROJECT_FAILURES_H
#define FOLD_PROJECT_FAILURES_H

#include "Project/RunResults.h"
#include "llvm/ADT/ArrayRef.h"

namespace fold {

/// \p Errors, with the messages of those \p Failures that have the same first
/// error joined into one.
std::vector<std::string> toldOnce(llvm::ArrayRef<std::string> Errors,
                                  const std::set<Failure> &Failures);

} // namespace fold

#endif
