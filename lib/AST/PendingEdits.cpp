#include "AST/PendingEdits.h"

namespace fold {

std::string PendingEdits::apply(const Extent &S,
                                const clang::ASTContext &Context) const {
  std::string Result;
  unsigned Done = S.Begin;
  const auto Last = ByStart.lower_bound({S.File, S.End});
  for (const auto &[Start, Fix] :
       llvm::make_range(ByStart.lower_bound({S.File, S.Begin}), Last)) {
    if (Fix.End > S.End)
      break;
    Result += textOf({S.File, Done, Start.second}, Context);
    Result += Fix.Text;
    Done = Fix.End;
  }
  Result += textOf({S.File, Done, S.End}, Context);
  return Result;
}

void PendingEdits::removeWithin(const Extent &S) {
  ByStart.erase(ByStart.lower_bound({S.File, S.Begin}),
                ByStart.lower_bound({S.File, S.End}));
}

} // namespace fold
