// Evaluates functions of <math.h> on constants, correctly rounded.
// `mathFunctionNamed` finds a function, and `evaluate` calls it.

#ifndef FOLD_ALGEBRA_MATHFUNCTION_H
#define FOLD_ALGEBRA_MATHFUNCTION_H

#include "Algebra/Evaluate.h"

namespace fold {

/// Identifies one of the functions of <math.h> that we can evaluate.
enum class MathFunction : uint8_t {};

/// Finds a function by the name of its `double` form, such as "sqrt". "abs"
/// stands for the integer forms too.
std::optional<MathFunction> mathFunctionNamed(llvm::StringRef Name);

llvm::StringRef nameOf(MathFunction F);
unsigned arityOf(MathFunction F);

/// The correctly rounded result for arguments of one type. Nothing after a
/// domain or range error, or where the standards leave the result open; nor,
/// unless \p TrustLibrary, where a C library may round differently.
std::optional<Scalar> evaluate(MathFunction F, llvm::ArrayRef<Scalar> Arguments,
                               bool TrustLibrary);

} // namespace fold

#endif
