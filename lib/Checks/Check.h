// What a check implements. To add one, derive from `Check` in a new file, and
// name the function that makes it in Config/Checks.def.

#ifndef FOLD_CHECKS_CHECK_H
#define FOLD_CHECKS_CHECK_H

#include "Checks/Collector.h"
#include "Checks/Site.h"

namespace fold {

/// One check, for one translation unit. It reports to the `Collector`, which
/// applies levels and suppressions, and it changes nothing that another check
/// reads. It runs even if the user has turned it off, because no fix may bury
/// what it would have reported.
class Check {
public:
  virtual ~Check() = default;

  /// Sees each operator, explicit cast and call, after its operands, also in
  /// macros. \p IsWritten is false in a template's instantiation and in
  /// preprocessed text, where the code is not as its author wrote it.
  virtual void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                          Collector &Out) {}
  /// Sees each outermost expression that a fix could edit, after all checks
  /// have seen its operators.
  virtual void onExpression(Site &Here, CheckContext &Ctx, Collector &Out) {}
  /// Sees each function definition as it is written, after all checks have seen
  /// its expressions.
  virtual void onFunction(const clang::FunctionDecl &Function,
                          CheckContext &Ctx, Collector &Out) {}
};

#define FOLD_CHECK(Id, Name, From, Maker, Summary)                             \
  std::unique_ptr<Check> Maker();
#include "Config/Checks.def"

} // namespace fold

#endif
