// `Op` lists the operations that a term can have. `infoOf` gives the spelling,
// precedence and cost of each.

#ifndef FOLD_ALGEBRA_OPERATION_H
#define FOLD_ALGEBRA_OPERATION_H

#include "Algebra/EnumSet.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace fold {

enum class Op : uint8_t {
  /// Anything that is not modelled: a variable, a load, a call, a macro.
  Leaf,
  Constant,
  /// Hides its operand from the rewrites around it.
  Barrier,
  /// An implicit conversion, other than to `bool`.
  Convert,
  /// An implicit comparison with zero.
  Truth,
  /// A conversion that the author wrote.
  Cast,
  /// A call of a `MathFunction`.
  Call,
  /// A call whose result, the operand, Clang's evaluator supplied.
  Evaluated,
  Plus,
  Negate,
  Complement,
  Not,
  Multiply,
  Divide,
  Remainder,
  Add,
  Subtract,
  ShiftLeft,
  ShiftRight,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  Equal,
  NotEqual,
  BitAnd,
  BitXor,
  BitOr,
  And,
  Or,
  Select,
};

using OpSet = EnumSet<Op>;

inline constexpr OpSet SumOps = {Op::Add, Op::Subtract};
inline constexpr OpSet DivisionOps = {Op::Divide, Op::Remainder};
inline constexpr OpSet ShiftOps = {Op::ShiftLeft, Op::ShiftRight};
inline constexpr OpSet BitOps = {Op::Complement, Op::BitAnd, Op::BitXor,
                                 Op::BitOr};
inline constexpr OpSet ComparisonOps = {Op::Less,      Op::Greater,
                                        Op::LessEqual, Op::GreaterEqual,
                                        Op::Equal,     Op::NotEqual};
/// Those that evaluate their later operands only if the first says so.
inline constexpr OpSet BranchOps = {Op::And, Op::Or, Op::Select};

/// How tightly an operator binds, loosest first.
enum class Precedence : uint8_t {
  Comma,
  Assignment,
  Conditional,
  Or,
  And,
  BitOr,
  BitXor,
  BitAnd,
  Equality,
  Relational,
  Spaceship,
  Shift,
  Additive,
  Multiplicative,
  PointerToMember,
  Prefix,
  Primary,
};

struct OpInfo {
  llvm::StringRef Spelling;
  Precedence Binds = Precedence::Primary;
  /// What one use adds to an expression's cost.
  unsigned Weight = 1;
  /// Gives the same result with the operands exchanged.
  std::optional<Op> Mirror;
};

OpInfo infoOf(Op O);

/// Whether operand \p Index of \p O is only tested for truth.
bool takesCondition(Op O, unsigned Index);

} // namespace fold

#endif
