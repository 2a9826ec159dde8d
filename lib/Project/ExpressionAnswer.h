// The answer to `--expr`. `answerExpression` fixes the expression until nothing
// changes, and then tries which facts and assumptions would allow more.

#ifndef FOLD_PROJECT_EXPRESSIONANSWER_H
#define FOLD_PROJECT_EXPRESSIONANSWER_H

#include "Project/ExpressionProgram.h"
#include "Report/Report.h"

namespace fold {

/// A form that is shorter still, but holds only under a supposition.
struct ShorterForm {
  Supposition Needs;
  std::string Text;
  /// An input on which it is wrong otherwise.
  std::optional<std::string> Failure;
};

struct ExpressionAnswer {
  std::string Simplest;
  /// One for each fix on the way, in order.
  std::vector<Account> Accounts;
  /// They point into the file "<expr>", or "<result>" for a rewritten text.
  Report Warnings;
  std::vector<ShorterForm> ShorterForms;
  std::vector<std::string> Notices;
};

llvm::Expected<ExpressionAnswer> answerExpression(const ExpressionQuery &Query,
                                                  const RunOptions &Asked);

} // namespace fold

#endif
