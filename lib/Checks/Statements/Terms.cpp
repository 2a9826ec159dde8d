#include "Checks/Statements/Terms.h"
#include "AST/TypeVariants.h"
#include "Algebra/Typing.h"
#include "Checks/Statements/Origins.h"

using namespace clang;

namespace fold::statements {

bool isOperation(const Expression &E) {
  return E.is(Form::Arithmetic) ||
         (E.is(Form::Cast) && E.Ty.Model && E.left().Ty.Model &&
          !E.Ty.Written->isEnumeralType());
}

Term Translation::leafOf(const Expression &E, Type Ty) {
  Traits Own;
  // A macro is never dropped, since its value is for the user to choose.
  if (!E.isDroppable() || E.IsMacro ||
      (AmidStores && E.All.contains(Effect::Loads)))
    Own.insert(Trait::Effects);
  if (!E.isDroppable())
    Own.insert(Trait::Assigns);
  if (E.is(Form::Variable) || E.is(Form::Member) || E.is(Form::Subscript))
    Own.insert(Trait::Variable);
  if (Ty.isFloat() && (E.is(Form::Opaque) || E.assigns() || E.IsMacro))
    Own.insert(Trait::Product);
  const auto *Found = llvm::find_if(Leaves, [&](const Expression *Earlier) {
    return Earlier == &E ||
           (!Own.contains(Trait::Effects) && isSame(*Earlier, E));
  });
  const unsigned Id = Found - Leaves.begin();
  if (Id == Leaves.size())
    Leaves.push_back(&E);
  return Pool.leaf(Ty, Id, Own);
}

Term Translation::translate(const Expression &E) {
  if (!E.is(Form::Arithmetic)) {
    const std::optional<Type> Ty = E.isPointer()
                                       ? Type::integer(Rank::Pointer, 1, false)
                                       : typeIn(E, Types, Make.dialect());
    if (!Ty)
      return nullptr;
    if (E.is(Form::Literal)) {
      Literals.push_back(&E);
      return Pool.convert(Pool.constant(*E.Value), *Ty);
    }
    if (!isOperation(E))
      return leafOf(E, *Ty);
    const Term Operand = termOf(E.left());
    const auto *Found = llvm::find_if(Casts, [&](const Expression *Earlier) {
      return Earlier->Ty.Written == E.Ty.Written;
    });
    const unsigned Id = Found - Casts.begin();
    if (Id == Casts.size())
      Casts.push_back(&E);
    return Operand ? Pool.cast(Operand, *Ty, Id,
                               E.Ty.Origin && !E.IsUnspelled
                                   ? Traits{Trait::NamedType}
                                   : Traits())
                   : nullptr;
  }
  llvm::SmallVector<Term, 3> Operands;
  for (const Expression *Operand : E.Operands)
    Operands.push_back(termOf(*Operand));
  const auto IsUnfit = [&E](Term Operand) {
    return !Operand || (Operand->Ty.isFloat() && needsIntegers(E.Operation));
  };
  return llvm::any_of(Operands, IsUnfit) ? nullptr
                                         : Pool.apply(E.Operation, Operands);
}

Term Translation::termOf(const Expression &E) {
  const Term Result = translate(E);
  if (Result)
    Written.try_emplace(Result, &E);
  return Result;
}

llvm::SmallVector<Fact> Translation::factsOf(ArrayRef<Knowledge> Known) {
  // No result may be spelled with the text of a fact, which stands elsewhere.
  const llvm::DenseMap<Term, const Expression *> Own = Written;
  const size_t OwnCasts = Casts.size();
  const size_t OwnLiterals = Literals.size();
  llvm::SmallVector<Fact> Result;
  for (const Knowledge &Next : Known) {
    const Term Source = termOf(*Next.Source);
    const Term Variable = Next.Variable ? termOf(*Next.Variable) : nullptr;
    if (Source && !Next.Variable) {
      const Term Condition = Pool.convert(Source, Type::boolean());
      Result.push_back({Next.Kind == Knowledge::Holds
                            ? Condition
                            : Pool.apply(Op::Not, Condition)});
    }
    if (!Source || !Variable || !Source->Ty.isInteger() ||
        !Variable->Ty.isInteger() || Variable->Ty.isBool())
      continue;
    const bool IsDefinition = Next.Kind == Knowledge::Equals;
    const Op Relation = IsDefinition                      ? Op::Equal
                        : Next.Kind == Knowledge::AtLeast ? Op::GreaterEqual
                                                          : Op::LessEqual;
    if (IsDefinition || (Variable->Ty.Class >= Rank::Int &&
                         !Make.dialect().wraps(Variable->Ty)))
      Result.push_back(
          {Pool.make(Relation, Type::boolean(),
                     {Variable, Pool.convert(Source, Variable->Ty)}),
           IsDefinition});
  }
  Written = Own;
  UsableCasts = OwnCasts;
  Literals.truncate(OwnLiterals);
  return Result;
}

const Expression *Translation::literalOf(const Scalar &Value,
                                         bool IsTypedBySibling, bool IsMask) {
  const Semantics &Dialect = Make.dialect();
  llvm::SmallVector<Sample> Samples;
  bool HasLike = false;
  for (const Expression *Literal : Literals) {
    if (!Literal->Value->Ty.isBool())
      Samples.push_back({Literal->Gaps.front(), Literal->Value->Ty});
    HasLike |= Literal->Value->Ty == Value.Ty;
  }
  std::optional<Scalar> Chosen = Value;
  if (Value.Ty.isBool() && !Dialect.CPlusPlus)
    Chosen = convertScalar(Value, Dialect.intType());
  else if (IsTypedBySibling && !HasLike && !Value.Ty.isFloat())
    Chosen = plainestLiteral(Value, Dialect);
  else if (!hasLiteral(Value))
    Chosen = literalToCast(Value, Dialect);
  if (!Chosen || !hasLiteral(*Chosen))
    return nullptr;
  return &Make.literal(*Chosen, spellLiteral(*Chosen, Dialect, Samples, IsMask),
                       originOfLiteral(*Chosen, Dialect.Assume));
}

const Expression *Translation::expressionOf(Term T, bool IsCondition,
                                            bool IsTypedBySibling,
                                            bool IsMask) {
  while (T->is(Op::Convert) || (T->is(Op::Truth) && IsCondition))
    T = T->left();
  if (const Expression *Same = Written.lookup(T))
    return &Make.ungrouped(*Same);
  if (T->is(Op::Constant))
    return literalOf(T->Known.front(), IsTypedBySibling, IsMask);
  llvm::SmallVector<const Expression *, 3> Operands;
  for (const auto [Index, Operand] : llvm::enumerate(T->Operands))
    Operands.push_back(expressionOf(
        Operand, takesCondition(T->Kind, Index),
        fold::isTypedBySibling(T, Index, Make.dialect()), T->isIn(BitOps)));
  if (Operands.empty() || llvm::is_contained(Operands, nullptr))
    return nullptr;
  if (T->is(Op::Cast))
    return T->Id < UsableCasts
               ? &Make.ungrouped(Make.withOperands(*Casts[T->Id], Operands))
               : nullptr;
  if (T->is(Op::Truth) && Operands.front()->Ty.Model)
    return &Make.apply(
        Op::NotEqual,
        {Operands.front(),
         literalOf(Scalar::of(Make.dialect().intType(), 0), false, false)});
  return T->Kind < Op::Plus ? nullptr : &Make.apply(T->Kind, Operands);
}

} // namespace fold::statements
