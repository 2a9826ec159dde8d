// An `Expression` is a piece of source text with its structure, which can be
// moved to another statement and printed there. Expressions never change;
// `Expressions` makes new ones.

#ifndef FOLD_CHECKS_STATEMENTS_EXPRESSION_H
#define FOLD_CHECKS_STATEMENTS_EXPRESSION_H

#include "Algebra/Term.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/Support/StringSaver.h"

namespace fold::statements {

struct Local;

enum class Form : uint8_t {
  /// Text that we do not understand. It stays as and where it is.
  Opaque,
  Literal,
  /// A `Local`, whose every read and write we see.
  Variable,
  /// Any other name.
  Name,
  Cast,
  /// A built-in operator on numbers.
  Arithmetic,
  /// A built-in operator on pointers or enumerations.
  Mixed,
  Comma,
  Assignment,
  /// `x += e` and its kin.
  Update,
  /// `++` or `--`.
  Increment,
  Dereference,
  Address,
  Subscript,
  Member,
  /// The first operand is the callee.
  Call,
};

enum class Effect : uint8_t {
  /// It reads something other than a `Local`.
  Loads,
  /// It may change anything but a `Local`, or may not return.
  Stores,
  WritesLocal,
  /// It may be undefined, and so must not come before a call that may end the
  /// program.
  MayTrap,
  /// It may be neither moved nor deleted.
  Stays,
  /// It may go to a label, or leave or continue a loop.
  Jumps,
};
using Effects = EnumSet<Effect>;

/// What sets the type of a value, where another build may set another.
struct TypeOrigin {
  /// Types with the same key change together. Null if the type is the same in
  /// every build.
  const void *Key = nullptr;
  /// An `#if` or a macro may choose any type, and not just another width.
  bool IsChosen = false;

  explicit operator bool() const { return Key != nullptr; }
  bool operator==(const TypeOrigin &) const = default;
};

struct ValueType {
  clang::QualType Written;
  /// Only for numbers.
  std::optional<Type> Model;
  TypeOrigin Origin;
  /// Nothing is known about the type in another build.
  bool IsUncertain = false;
};

struct Expression {
  Form Kind = Form::Opaque;
  /// For `Arithmetic`, `Mixed`, `Update` and `Increment`.
  Op Operation = Op::Leaf;
  Precedence Binds = Precedence::Primary;
  /// Before any conversion by its context.
  ValueType Ty;
  llvm::SmallVector<const Expression *, 2> Operands;
  /// The text before, between and after the operands.
  llvm::SmallVector<llvm::StringRef, 3> Gaps;
  /// The parentheses that the author put around it.
  llvm::StringRef Open;
  llvm::StringRef Close;
  /// Null for a new expression.
  const clang::Expr *Source = nullptr;
  /// The source of the expression in which it was written.
  const clang::Expr *Home = nullptr;
  Local *Variable = nullptr;
  /// For a call: one entry an operand, which has the type of the parameter if
  /// any argument would be converted to that, and is otherwise null.
  llvm::ArrayRef<const Expression *> Parameters;
  /// For a call of a small function: see `formulaOf`.
  llvm::ArrayRef<const Expression *> Formula;
  /// For a coordinate of a CUDA thread: its greatest value.
  std::optional<unsigned> Bound;
  /// It names an object, and does not read it.
  bool IsPlace = false;
  /// A cast that spells out the conversion of a removed assignment.
  bool IsImplicit = false;
  /// Such a cast in a formula, which no fix may contain.
  bool IsUnspelled = false;
  bool IsMacro = false;
  Effects Own;

  // `Expressions::make` works out the rest, except for a literal's value.
  Effects All;
  /// The value in this build, if it consists of literals.
  std::optional<Scalar> Value;
  /// It consists of literals, and C gives it no value.
  bool IsUndefined = false;
  /// Not counting parentheses that only group.
  unsigned Tokens = 0;
  unsigned Depth = 0;

  bool is(Form F) const { return Kind == F; }
  bool isOperator(OpSet Set) const {
    return (is(Form::Arithmetic) || is(Form::Mixed)) && Set.contains(Operation);
  }
  bool assigns() const {
    return is(Form::Assignment) || is(Form::Update) || is(Form::Increment);
  }
  const Expression &left() const { return *Operands.front(); }
  const Expression &right() const { return *Operands.back(); }
  /// Whether a program cannot tell if it is evaluated.
  bool isDroppable() const {
    return !All.intersects(
        {Effect::Stores, Effect::WritesLocal, Effect::Stays, Effect::Jumps});
  }
  bool isFloat() const { return Ty.Model && Ty.Model->isFloat(); }
  bool isInteger() const { return Ty.Model && Ty.Model->isInteger(); }
  bool isPointer() const { return Ty.Written->isPointerType(); }
  bool isZero() const { return is(Form::Literal) && Value->isZero(); }
  /// Whether its value is 0 or 1 by its form.
  bool isTruthValue() const {
    return isOperator(ComparisonOps) || isOperator({Op::Not, Op::And, Op::Or});
  }
};

/// Makes and owns the expressions of one function.
class Expressions {
public:
  Expressions(const clang::ASTContext &Context, const Semantics &Dialect)
      : Context(Context), Constants(Dialect) {}

  const clang::ASTContext &context() const { return Context; }
  const Semantics &dialect() const { return Constants.semantics(); }

  const Expression &make(Expression Draft);
  const Expression &withOperands(const Expression &E,
                                 llvm::ArrayRef<const Expression *> Operands);
  /// \p E without the author's parentheses, unless it is a macro.
  const Expression &ungrouped(const Expression &E);
  /// A new operator on numbers.
  const Expression &apply(Op Operation,
                          llvm::ArrayRef<const Expression *> Operands);
  const Expression &literal(const Scalar &Value, llvm::StringRef Text,
                            TypeOrigin Origin = {});
  /// The built-in type that \p Model stands for; null if there are several.
  clang::QualType typeFor(Type Model) const;
  llvm::StringRef save(const llvm::Twine &Text) { return Strings.save(Text); }
  llvm::ArrayRef<const Expression *>
  save(llvm::ArrayRef<const Expression *> List) {
    return List.copy(Bytes);
  }

private:
  void evaluate(Expression &E);

  const clang::ASTContext &Context;
  TermPool Constants;
  llvm::SpecificBumpPtrAllocator<Expression> Storage;
  llvm::BumpPtrAllocator Bytes;
  llvm::StringSaver Strings{Bytes};
};

/// The type that C gives to \p Operation on numbers of the types \p Operands.
Type resultOf(Op Operation, llvm::ArrayRef<Type> Operands,
              const Semantics &Dialect);

/// Calls \p Matches on \p E and its parts, outer ones first, until it holds.
bool anyPart(const Expression &E,
             llvm::function_ref<bool(const Expression &)> Matches);
void forEachPart(const Expression &E,
                 llvm::function_ref<void(const Expression &)> Visit);

/// Whether \p E is a floating value, in this build or in another.
bool mayBeFloat(const Expression &E);

/// Whether \p A and \p B are spelled alike, but for blanks and parentheses.
bool isSame(const Expression &A, const Expression &B);

} // namespace fold::statements

#endif
