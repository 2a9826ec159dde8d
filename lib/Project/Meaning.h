// `meaningOf` lists what the compiler made of the user's code: the types that
// it deduced, the functions that it chose, the templates that it instantiated,
// and the calls and writes. A fix must leave these as they were.

#ifndef FOLD_PROJECT_MEANING_H
#define FOLD_PROJECT_MEANING_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/StringSaver.h"
#include <vector>

namespace clang {
class ASTContext;
} // namespace clang

namespace fold {

/// One thing that the compiler concluded about one place.
struct Trait {
  /// What a fix may do to a trait in the code that it rewrites. It may never
  /// add a trait that the code did not have.
  enum Category : uint8_t {
    /// A type or a chosen function. It may be dropped or repeated.
    Choice,
    /// A call, a write or a volatile read. It must happen as often as before.
    Effect,
    /// A write that may change nothing, such as `*p += e`. It may be dropped.
    Update,
  };

  Category Kind = Choice;
  /// It writes a local variable, which a rewrite of statements is free to do in
  /// any other way.
  bool IsLocalWrite = false;
  /// It may do so through a pointer, and then such a rewrite may drop it.
  bool MayBeLocalWrite = false;
  /// Reads well after "it adds", as in "a write to 'x'".
  llvm::StringRef What;
  /// The same without the name of a variable, since a rewrite of statements may
  /// turn `*p = 1` into `x = 1`. Set only for writes.
  llvm::StringRef InGeneral;
  /// The instantiation of a template that it belongs to, if any.
  llvm::StringRef Instance;
  clang::SourceLocation Where;
  /// The innermost condition around it and the last jump before it, if any. A
  /// fix that rewrites either may show that the trait is never reached.
  clang::SourceLocation Condition;
  clang::SourceLocation Jump;
};

struct Meaning {
  std::vector<Trait> Traits;
  llvm::DenseSet<llvm::StringRef> Instances;
  /// The outermost functions and variables, as they are written.
  std::vector<clang::SourceRange> Definitions;
};

/// Passes over system headers. The texts are kept in \p Texts, and do not
/// depend on where in a file anything stands.
Meaning meaningOf(clang::ASTContext &Context, llvm::UniqueStringSaver &Texts);

} // namespace fold

#endif
