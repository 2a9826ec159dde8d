#include "Algebra/Operation.h"
#include "llvm/Support/ErrorHandling.h"

namespace fold {

OpInfo infoOf(Op O) {
  using P = Precedence;
  switch (O) {
  case Op::Leaf:
  case Op::Constant:
  case Op::Barrier:
  case Op::Convert:
    return {"", P::Primary, 0};
  case Op::Truth:
    return {"", P::Equality};
  case Op::Cast:
    return {"", P::Prefix};
  case Op::Call:
  case Op::Evaluated:
    return {"", P::Primary};
  case Op::Plus:
    return {"+", P::Prefix};
  case Op::Negate:
    return {"-", P::Prefix};
  case Op::Complement:
    return {"~", P::Prefix};
  case Op::Not:
    return {"!", P::Prefix};
  case Op::Multiply:
    return {"*", P::Multiplicative, 1, Op::Multiply};
  case Op::Divide:
    return {"/", P::Multiplicative, 2};
  case Op::Remainder:
    return {"%", P::Multiplicative, 2};
  case Op::Add:
    return {"+", P::Additive, 1, Op::Add};
  case Op::Subtract:
    return {"-", P::Additive};
  case Op::ShiftLeft:
    return {"<<", P::Shift};
  case Op::ShiftRight:
    return {">>", P::Shift};
  case Op::Less:
    return {"<", P::Relational, 1, Op::Greater};
  case Op::Greater:
    return {">", P::Relational, 1, Op::Less};
  case Op::LessEqual:
    return {"<=", P::Relational, 1, Op::GreaterEqual};
  case Op::GreaterEqual:
    return {">=", P::Relational, 1, Op::LessEqual};
  case Op::Equal:
    return {"==", P::Equality, 1, Op::Equal};
  case Op::NotEqual:
    return {"!=", P::Equality, 1, Op::NotEqual};
  case Op::BitAnd:
    return {"&", P::BitAnd, 1, Op::BitAnd};
  case Op::BitXor:
    return {"^", P::BitXor, 1, Op::BitXor};
  case Op::BitOr:
    return {"|", P::BitOr, 1, Op::BitOr};
  case Op::And:
    return {"&&", P::And};
  case Op::Or:
    return {"||", P::Or};
  case Op::Select:
    return {"?", P::Conditional};
  }
  llvm_unreachable("not an operation");
}

bool takesCondition(Op O, unsigned Index) {
  return O == Op::Not || O == Op::And || O == Op::Or ||
         (O == Op::Select && Index == 0);
}

} // namespace fold
