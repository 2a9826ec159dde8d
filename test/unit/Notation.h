#ifndef FOLD_TEST_UNIT_NOTATION_H
#define FOLD_TEST_UNIT_NOTATION_H

#include "Algebra/Term.h"
#include "llvm/ADT/StringMap.h"
#include <string>
#include <vector>

namespace fold {

/// Reads and writes integer terms as C, without Clang and at any width.
class Notation {
public:
  /// `char` is half as wide as `int`.
  explicit Notation(const Semantics &Dialect = {}) : Pool(Dialect) {}

  TermPool &pool() { return Pool; }

  /// One of `bool`, `char`, `uchar`, `int`, `unsigned`, `long` and `ulong`.
  std::optional<Type> typeNamed(llvm::StringRef Name) const;
  /// The variable called \p Name, which gets the type \p Ty if it is new.
  Term variable(llvm::StringRef Name, Type Ty, bool IsReadable = false);
  /// Makes \p Name stand for \p T.
  void bind(llvm::StringRef Name, Term T) { Bindings[Name] = T; }

  /// An unknown name becomes a variable of the type \p Default. Text that is
  /// not an expression is a fatal error.
  Term parse(llvm::StringRef Text, llvm::StringRef Default = "int");
  /// Reads conditions that commas separate. `x := value` is a definition.
  std::vector<Fact> parseFacts(llvm::StringRef Text,
                               llvm::StringRef Default = "int");

  std::string print(Term T, Precedence Loosest = Precedence::Comma) const;
  std::string print(Type Ty) const;
  std::string print(llvm::ArrayRef<Fact> Facts) const;

private:
  bool consume(llvm::StringRef Token);
  void expect(llvm::StringRef Token);
  Term parseConditional();
  Term parseBinary(Precedence Loosest);
  Term parseOperand();
  Term parseLiteral();

  TermPool Pool;
  llvm::StringMap<Term> Bindings;
  std::vector<std::string> Names;
  llvm::StringRef Rest;
  Type DefaultType;
};

} // namespace fold

#endif
