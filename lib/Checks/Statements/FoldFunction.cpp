// The checks that rewrite a whole function: `fold-temporary`, `fold-dead-code`
// and `fold-spelling`. They are one `Check`, since each step enables others.

#include "Checks/Check.h"

namespace fold {

std::unique_ptr<Check> makeFunctionCheck() { return std::make_unique<Check>(); }

} // namespace fold
