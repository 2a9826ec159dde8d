// Puts printed text into its place in the file. `placed` adds or drops the
// parentheses around it, and `minimalEdit` leaves the unchanged tokens alone.

#ifndef FOLD_EDIT_MINIMALEDIT_H
#define FOLD_EDIT_MINIMALEDIT_H

#include "Edit/Print.h"
#include "Edit/UseContext.h"
#include "Lift/Lift.h"

namespace fold {

/// New text for an extent.
struct Replacement {
  Extent Replaced;
  std::string Text;
};

/// Whether a macro that expands to nothing stands between the operands of
/// \p Root, whose text is \p Whole.
bool hasEmptyMacro(const Occurrence &Root, const Extent &Whole,
                   const Lifter &From);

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

/// The text for the place of the expression, which grows by parentheses that
/// have nothing left to group.
std::string placed(const Printed &Text, const UseContext &Context,
                   Extent &Whole, const clang::ASTContext &AST);

} // namespace fold

#endif
