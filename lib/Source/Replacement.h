#ifndef FOLD_SOURCE_REPLACEMENT_H
#define FOLD_SOURCE_REPLACEMENT_H

#include "Source/Lift.h"

namespace fold {

/// New text for an extent.
struct Replacement {
  Extent Replaced;
  std::string Text;
};

/// Whether a macro that expands to nothing stands between the operands of
/// \p Root, whose text is \p Whole.
bool hasEmptyMacro(const Syntax &Root, const Extent &Whole,
                   const clang::ASTContext &Context);

/// \p Text with the blanks that keep it apart from the text around \p Old.
std::string spacedFromNeighbours(const Extent &Old, std::string Text,
                                 const clang::ASTContext &Context);

/// Whether \p Text has all the comments of \p Old, in their order.
bool keepsComments(const Extent &Old, const std::string &Text,
                   const clang::ASTContext &Context);

/// The smallest edit, in whole tokens, that turns \p Old into \p Text without
/// gluing it to its neighbours.
Replacement minimalEdit(const Extent &Old, std::string Text,
                        const clang::ASTContext &Context);

} // namespace fold

#endif
