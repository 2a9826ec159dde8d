// Builds the notes that propose a repair. A repair changes a value, so an
// editor offers it and nothing applies it unasked. See `suggest`.

#ifndef FOLD_CHECKS_BUGS_SUGGESTION_H
#define FOLD_CHECKS_BUGS_SUGGESTION_H

#include "Checks/CheckContext.h"
#include "Edit/Print.h"

namespace fold {

/// A name for \p T that any scope knows, and that is not the compiler's own.
std::string nameOfType(clang::QualType T, const clang::ASTContext &Context);

/// The name of a type that holds any product of two values of \p Width bits.
std::optional<std::string> typeWiderThan(unsigned Width, bool Signed,
                                         const clang::ASTContext &Context);

/// \p Operand cast to the type \p To, as the language prefers to write it.
std::string castText(const std::string &To, const Printed &Operand,
                     const clang::ASTContext &Context);

/// The text of \p Whole with its part \p Operand cast to the type \p To.
/// Nothing unless both stand in the file.
std::optional<std::string> withCast(const clang::Expr &Whole,
                                    const clang::Expr &Operand,
                                    const std::string &To,
                                    const clang::ASTContext &Context);

/// A note with \p Advice about \p Replaced. If there is a \p Text that can take
/// its place, the note shows it and carries the edit.
Note suggest(std::string Advice, const clang::Expr &Replaced,
             std::optional<std::string> Text, CheckContext &Ctx);

} // namespace fold

#endif
