#include "Checks/Statements/Expression.h"
#include "AST/TypeVariants.h"

using namespace clang;

namespace fold::statements {
namespace {

unsigned ownTokens(const Expression &E) {
  switch (E.Kind) {
  case Form::Literal:
    return E.Binds == Precedence::Prefix ? 2 : 1;
  case Form::Cast:
    return 3;
  case Form::Subscript:
  case Form::Member:
    return 2;
  case Form::Call:
    return E.Operands.size();
  default:
    return E.Operation == Op::Select ? 2 : 1;
  }
}

/// Whether \p E is undefined for some values of its operands.
bool mayBeUndefined(const Expression &E, const Semantics &Dialect) {
  if (!E.isInteger() || E.Value || E.Operands.empty())
    return false;
  if (E.is(Form::Cast))
    return E.left().isFloat();
  if (E.Operation == Op::ShiftRight)
    return !E.right().Value;
  return DivisionOps.contains(E.Operation) || E.Operation == Op::ShiftLeft ||
         (OpSet{Op::Add, Op::Subtract, Op::Multiply, Op::Negate}.contains(
              E.Operation) &&
          !Dialect.wraps(Dialect.promoted(*E.Ty.Model)));
}

/// Where `long` has 32 bits, `0x80000000L` is unsigned.
bool mayLoseSign(const Expression &Literal) {
  constexpr unsigned ShortestLong = 32;
  const Scalar &Value = *Literal.Value;
  return Value.Ty.Class == Rank::Long && Value.Ty.Signed &&
         Value.Bits.abs().getActiveBits() == ShortestLong &&
         Literal.Gaps.front().ltrim("- ").starts_with("0");
}

} // namespace

Type resultOf(Op Operation, ArrayRef<Type> Operands, const Semantics &Dialect) {
  if (ComparisonOps.contains(Operation) ||
      OpSet{Op::Not, Op::And, Op::Or}.contains(Operation))
    return Dialect.CPlusPlus ? Type::boolean() : Dialect.intType();
  if (Operands.size() == 1 || ShiftOps.contains(Operation))
    return Dialect.promoted(Operands.front());
  const Type A = Operands[Operands.size() - 2];
  const Type B = Operands.back();
  return Operation == Op::Select && Dialect.CPlusPlus && A == B
             ? A
             : Dialect.common(A, B);
}

void Expressions::evaluate(Expression &E) {
  E.Value.reset();
  E.IsUndefined = false;
  if (!(E.is(Form::Arithmetic) || E.is(Form::Cast)) || !E.Ty.Model)
    return;
  llvm::SmallVector<Term, 3> Operands;
  for (const Expression *Operand : E.Operands) {
    if (!Operand->Value)
      return;
    Operands.push_back(Constants.constant(*Operand->Value));
  }
  const Term Result = Constants.convert(
      E.is(Form::Cast) ? Operands.front()
                       : Constants.apply(E.Operation, Operands),
      *E.Ty.Model);
  E.IsUndefined = !Result->isKnown();
  if (Result->isKnown())
    E.Value = Result->Known.front();
}

const Expression &Expressions::make(Expression Draft) {
  Draft.All = Draft.Own;
  Draft.Tokens = ownTokens(Draft);
  Draft.Depth = 0;
  for (const Expression *Operand : Draft.Operands) {
    Draft.All.insert(Operand->All);
    Draft.Tokens += Operand->Tokens;
    Draft.Depth = std::max(Draft.Depth, Operand->Depth + 1);
  }
  if (!Draft.is(Form::Literal))
    evaluate(Draft);
  else if (!dialect().Assume.contains(Assumption::OneBuild))
    Draft.Ty.IsUncertain |= mayLoseSign(Draft);
  if (mayBeUndefined(Draft, dialect()))
    Draft.All.insert(Effect::MayTrap);
  return *new (Storage.Allocate()) Expression(std::move(Draft));
}

const Expression &
Expressions::withOperands(const Expression &E,
                          ArrayRef<const Expression *> Operands) {
  if (ArrayRef<const Expression *>(E.Operands) == Operands)
    return E;
  Expression Draft = E;
  Draft.Operands.assign(Operands.begin(), Operands.end());
  return make(std::move(Draft));
}

const Expression &Expressions::ungrouped(const Expression &E) {
  if (E.Open.empty() || E.IsMacro || E.is(Form::Opaque))
    return E;
  Expression Draft = E;
  Draft.Open = Draft.Close = "";
  Draft.Home = nullptr;
  return make(std::move(Draft));
}

QualType Expressions::typeFor(Type Model) const {
  switch (Model.Class) {
  case Rank::Bool:
    return Context.BoolTy;
  case Rank::Int:
    return Model.Signed ? Context.IntTy : Context.UnsignedIntTy;
  case Rank::Long:
    return Model.Signed ? Context.LongTy : Context.UnsignedLongTy;
  case Rank::LongLong:
    return Model.Signed ? Context.LongLongTy : Context.UnsignedLongLongTy;
  case Rank::Float:
    return Context.FloatTy;
  case Rank::Double:
    return Context.DoubleTy;
  case Rank::LongDouble:
    return Context.LongDoubleTy;
  default:
    return {};
  }
}

const Expression &Expressions::apply(Op Operation,
                                     ArrayRef<const Expression *> Operands) {
  Expression Draft{.Kind = Form::Arithmetic,
                   .Operation = Operation,
                   .Binds = infoOf(Operation).Binds};
  Draft.Operands.assign(Operands.begin(), Operands.end());
  const StringRef Symbol = infoOf(Operation).Spelling;
  if (Operation == Op::Select)
    Draft.Gaps = {"", " ? ", " : ", ""};
  else if (Operands.size() == 2)
    Draft.Gaps = {"", save(" " + Symbol + " "), ""};
  else
    Draft.Gaps = {Symbol, ""};
  llvm::SmallVector<Type, 3> Types;
  for (const Expression *Operand : Operands)
    Types.push_back(Operand->Ty.Model.value_or(Type::boolean()));
  Draft.Ty.Model = resultOf(Operation, Types, dialect());
  Draft.Ty.Written = typeFor(*Draft.Ty.Model);
  // Only the model tells the rarer types, and `void` equals none of them.
  if (Draft.Ty.Written.isNull())
    Draft.Ty.Written = Context.VoidTy;
  return make(std::move(Draft));
}

const Expression &Expressions::literal(const Scalar &Value, StringRef Text,
                                       TypeOrigin Origin) {
  const QualType Written = typeFor(Value.Ty);
  return make(
      {.Kind = Form::Literal,
       .Binds =
           Text.starts_with("-") ? Precedence::Prefix : Precedence::Primary,
       .Ty = {Written.isNull() ? Context.VoidTy : Written, Value.Ty, Origin},
       .Gaps = {save(Text)},
       .Value = Value});
}

bool anyPart(const Expression &E,
             llvm::function_ref<bool(const Expression &)> Matches) {
  return Matches(E) || llvm::any_of(E.Operands, [&](const Expression *Part) {
           return anyPart(*Part, Matches);
         });
}

void forEachPart(const Expression &E,
                 llvm::function_ref<void(const Expression &)> Visit) {
  Visit(E);
  for (const Expression *Part : E.Operands)
    forEachPart(*Part, Visit);
}

bool mayBeFloat(const Expression &E) {
  if (!E.is(Form::Arithmetic))
    return E.isFloat() || (E.Ty.Model && E.Ty.Origin.IsChosen);
  return !E.isTruthValue() && !needsIntegers(E.Operation) &&
         llvm::any_of(E.Operands,
                      [](const Expression *Part) { return mayBeFloat(*Part); });
}

bool isSame(const Expression &A, const Expression &B) {
  if (&A == &B)
    return true;
  if (A.Kind != B.Kind || A.is(Form::Opaque) || A.Tokens != B.Tokens ||
      A.Variable != B.Variable || A.Operands.size() != B.Operands.size())
    return false;
  for (const auto [Left, Right] : llvm::zip_equal(A.Gaps, B.Gaps))
    if (Left.trim() != Right.trim())
      return false;
  return llvm::all_of(llvm::zip_equal(A.Operands, B.Operands), [](auto Pair) {
    return isSame(*std::get<0>(Pair), *std::get<1>(Pair));
  });
}

} // namespace fold::statements
