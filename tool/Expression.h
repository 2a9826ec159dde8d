// `--expr`: prints the simplest form of one expression, why it holds, and what
// would allow more. The entry point is `runExpression`.

#ifndef FOLD_TOOL_EXPRESSION_H
#define FOLD_TOOL_EXPRESSION_H

#include "Run.h"

namespace fold {

llvm::Expected<ExitStatus> runExpression(const ExpressionQuery &Query,
                                         const CommandLine &Arguments);

} // namespace fold

#endif
