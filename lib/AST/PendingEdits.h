// Text as it will be once the fixes found so far are made. An expression in a
// call or a subscript is fixed before the one around it; see `PendingEdits`.

#ifndef FOLD_AST_PENDINGEDITS_H
#define FOLD_AST_PENDINGEDITS_H

#include "AST/Text.h"
#include <map>

namespace fold {

/// The fixes made so far, so that an outer expression is rewritten from the
/// text that its inner ones will have.
class PendingEdits {
public:
  void add(const Extent &Replaced, std::string Text) {
    ByStart[{Replaced.File, Replaced.Begin}] = {Replaced.End, std::move(Text)};
  }
  /// The text of \p S, with the fixes that lie wholly inside it.
  std::string apply(const Extent &S, const clang::ASTContext &Context) const;
  bool touches(const Extent &S) const {
    return ByStart.lower_bound({S.File, S.Begin}) !=
           ByStart.lower_bound({S.File, S.End});
  }
  bool empty() const { return ByStart.empty(); }
  void removeWithin(const Extent &S);

private:
  struct Patch {
    unsigned End;
    std::string Text;
  };

  std::map<std::pair<clang::FileID, unsigned>, Patch> ByStart;
};

} // namespace fold

#endif
