// What C's operators mean, in SMT-LIB. Each function gives a theory for one
// type. It defines the sort `T`, and for each operation its value `NAME` and
// whether it is defined, `NAME-ok`. `operationName` gives the names.

#ifndef FOLD_VALIDATE_SMTTHEORIES_H
#define FOLD_VALIDATE_SMTTHEORIES_H

#include "Algebra/Operation.h"
#include "Algebra/Type.h"
#include <string>

namespace fold {

struct IntegerModel {
  unsigned Width;
  bool Signed;
  /// Overflow wraps, and is not undefined.
  bool Wraps;
};

std::string bitVectorTheory(IntegerModel Ty);
/// It has no shifts and no bitwise operations.
std::string integerTheory(IntegerModel Ty);
std::string floatTheory(unsigned ExponentBits, unsigned Precision,
                        Liberties Taken);
/// Floating point where reassociation or reciprocals are allowed.
std::string realTheory(Liberties Taken);

/// The name of an arithmetic or bitwise operation; empty for any other.
llvm::StringRef operationName(Op O);

/// Whether \p Theory defines \p Name.
bool defines(llvm::StringRef Theory, llvm::StringRef Name);

/// The formula for a comparison, where the theory's names start with \p Prefix.
std::string comparisonFormula(Op Comparison, llvm::StringRef A,
                              llvm::StringRef B, llvm::StringRef Prefix = "");

/// \p Theory with \p Prefix before each name that it defines, so that the
/// theories of several types can stand in one script.
std::string withPrefix(llvm::StringRef Theory, llvm::StringRef Prefix);

} // namespace fold

#endif
