// What every host does round `analyze()`: `analyzeUnit` gives each file its own
// settings, and withholds the fixes that the compile command leaves in doubt.

#ifndef FOLD_CHECKS_ANALYZEUNIT_H
#define FOLD_CHECKS_ANALYZEUNIT_H

#include "Checks/Analyze.h"
#include "Config/Doubt.h"
#include "Config/FileSettings.h"

namespace fold {

/// Findings in excluded files are kept, since the tool counts their votes. Only
/// checks in \p Enabled run. An error is a mistake in a `.clang-fold`.
llvm::Expected<Analysis> analyzeUnit(clang::ASTContext &Context,
                                     FileSettings &Settings,
                                     const Request &Asked,
                                     llvm::ArrayRef<Doubt> Doubted = {},
                                     CheckSet Enabled = everyCheck());

} // namespace fold

#endif
