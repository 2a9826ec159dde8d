#include "Checks/Statements/Conversions.h"
#include "AST/TypeVariants.h"

using namespace clang;

namespace fold::statements {
namespace {

constexpr size_t MaxOrigins = 6;
/// Only the addresses of these matter.
constexpr std::array<char, 2> TargetOrigins = {};

Slot slotInOperator(const Expression &Parent, unsigned Index) {
  const Op Operation = Parent.Operation;
  if (takesCondition(Operation, Index))
    return {Slot::Condition};
  if (Parent.is(Form::Mixed))
    return {Parent.isPointer() && SumOps.contains(Operation) &&
                    Parent.Operands[Index]->isInteger()
                ? Slot::Count
                : Slot::Exact};
  if (Operation == Op::Select)
    return {Slot::Balanced, Parent.Operands[3 - Index], true};
  if (ShiftOps.contains(Operation) && Index == 1)
    return {Slot::Count};
  if (ShiftOps.contains(Operation) || Parent.Operands.size() == 1)
    return {Slot::Promoted};
  return {Slot::Balanced, Parent.Operands[1 - Index]};
}

Type varied(Type T, TypeOrigin Origin, Build B, const Semantics &Dialect) {
  if (!Origin || B.How == Build::None || (B.Varied && B.Varied != Origin) ||
      (T.isBool() && !B.Replacement) ||
      (Origin == CharOrigin && B.How != Build::OtherSign) ||
      (Origin == LongOrigin && B.How == Build::OtherSign))
    return T;
  if (B.Replacement)
    return *B.Replacement;
  if (T.isFloat() || B.How == Build::OtherWidth)
    return withOtherWidth(T, Dialect);
  if (B.How == Build::OtherSign)
    return Type::integer(T.Class, T.Width, !T.Signed);
  return T.Class == Rank::Narrow
             ? Type::integer(Rank::LongLong, Dialect.LongLongWidth, T.Signed)
             : withOtherWidth(T, Dialect);
}

/// Whether \p B gives a floating operand to something in \p E that takes only
/// integers.
bool failsToCompile(const Expression &E, Build B, const Semantics &Dialect) {
  return anyPart(E, [&](const Expression &Part) {
    const auto IsFloat = [&](const Expression *Operand) {
      const std::optional<Type> Ty = typeIn(*Operand, B, Dialect);
      return Ty && Ty->isFloat();
    };
    return (needsIntegers(Part.Operation) || Part.is(Form::Subscript)) &&
           llvm::any_of(Part.Operands, IsFloat);
  });
}

/// Whether converting \p E from \p From to \p To leaves its value as it is.
bool keepsValue(const Expression &E, Type From, Type To) {
  if (isLossless(From, To) || E.isTruthValue())
    return true;
  if (!E.is(Form::Literal) || From.isFloat())
    return false;
  const std::optional<Scalar> There = convertScalar(*E.Value, To);
  return There && (To.isFloat() ? There->Exact
                                : There->asInteger() == E.Value->asInteger());
}

/// Pointers are compared by their spelling too, since a typedef may stand for
/// another type in another build, or bear an attribute.
bool isSameType(const Expression &A, const Expression &B,
                const ASTContext &Context) {
  return !A.Ty.IsUncertain && !B.Ty.IsUncertain &&
         Context.hasSameUnqualifiedType(A.Ty.Written, B.Ty.Written) &&
         (A.Ty.Model || (A.Ty.Origin == B.Ty.Origin &&
                         A.Ty.Written.getUnqualifiedType().getAsString() ==
                             B.Ty.Written.getUnqualifiedType().getAsString()));
}

/// Whether argument-dependent lookup may search a namespace for \p T.
bool hasNamespace(QualType T) {
  while (T->isPointerType())
    T = T->getPointeeType();
  return !T->isBuiltinType();
}

bool mayStandForPointer(const Expression &New, const Expression &Old,
                        Slot Place, const ASTContext &Context,
                        bool MayChangeValue) {
  // An array is written like a pointer, but a template can tell them apart.
  const bool IsArray = New.Source && !New.Source->getType()->isPointerType();
  if (isSameType(New, Old, Context))
    return !IsArray || Place.Sees != Slot::Exact ||
           !Context.getLangOpts().CPlusPlus;
  if (Place.Sees == Slot::Condition)
    return New.isPointer() && Old.Ty.Written->isBooleanType();
  return MayChangeValue && Place.Sees == Slot::Converted &&
         isSameType(Old, *Place.Other, Context);
}

bool mayStandForIn(Build B, const Expression &New, const Expression &Old,
                   Slot Place, const Expressions &Make, bool MayChangeValue) {
  const Semantics &Dialect = Make.dialect();
  const std::optional<Type> From = typeIn(New, B, Dialect);
  const std::optional<Type> To = typeIn(Old, B, Dialect);
  const std::optional<Type> Other =
      Place.Other ? typeIn(*Place.Other, B, Dialect) : std::nullopt;
  if (MayChangeValue && Place.Sees == Slot::Converted && To && Other == To)
    return true;
  if (!From || !To)
    return false;
  // One model stands for several narrow types.
  if (From == To && (To->Class != Rank::Narrow ||
                     (Place.Sees != Slot::Exact && !Place.IsArm) ||
                     isSameType(New, Old, Make.context())))
    return true;
  if (Place.Sees == Slot::Condition && To->isBool())
    return true;
  if (!keepsValue(New, *From, *To))
    return false;
  switch (Place.Sees) {
  case Slot::Converted:
    return Other && (Other == To || (From->isInteger() && To->isInteger()));
  case Slot::Balanced:
    return Other &&
           (Place.IsArm
                ? resultOf(Op::Select, {*From, *Other}, Dialect) ==
                          resultOf(Op::Select, {*To, *Other}, Dialect) &&
                      Other->Class > Rank::Narrow
                : Dialect.common(*From, *Other) == Dialect.common(*To, *Other));
  case Slot::Promoted:
    return Dialect.promoted(*From) == Dialect.promoted(*To);
  case Slot::Count:
    // Compilers warn of a subscript of type `char`.
    return From->isInteger() && !New.Ty.Written->isCharType();
  default:
    return Place.Sees == Slot::Condition;
  }
}

} // namespace

const TypeOrigin LongOrigin = {&TargetOrigins[0]};
const TypeOrigin CharOrigin = {&TargetOrigins[1]};

Slot slotOf(const Expression &Parent, unsigned Index) {
  switch (Parent.Kind) {
  case Form::Arithmetic:
  case Form::Mixed:
    return slotInOperator(Parent, Index);
  case Form::Cast:
    return Parent.Ty.Model ? Slot{Slot::Converted, &Parent} : Slot{};
  case Form::Assignment:
    return Index == 1 ? Slot{Slot::Converted, &Parent.left()} : Slot{};
  case Form::Update:
    if (Index == 0)
      return {};
    return ShiftOps.contains(Parent.Operation) || Parent.isPointer()
               ? Slot{Slot::Count}
               : Slot{Slot::Balanced, &Parent.left()};
  case Form::Subscript:
    return {Parent.Operands[Index]->isInteger() ? Slot::Count : Slot::Exact};
  case Form::Comma:
    return {Index == 0 ? Slot::Discarded : Slot::Exact};
  case Form::Call:
    return Parent.Parameters[Index] ? Slot{.Sees = Slot::Converted,
                                           .Other = Parent.Parameters[Index],
                                           .IsArgument = true}
                                    : Slot{};
  default:
    return {};
  }
}

const Expression &mapOperands(
    const Expression &E, Expressions &Make,
    llvm::function_ref<const Expression &(const Expression &, Slot)> Change) {
  const Expression *Result = &E;
  for (unsigned Index = 0; Index < E.Operands.size(); ++Index) {
    llvm::SmallVector<const Expression *, 3> Operands(Result->Operands.begin(),
                                                      Result->Operands.end());
    Operands[Index] = &Change(*Operands[Index], slotOf(*Result, Index));
    Result = &Make.withOperands(*Result, Operands);
  }
  return *Result;
}

std::optional<Type> typeIn(const Expression &E, Build B,
                           const Semantics &Dialect) {
  if (!E.Ty.Model || E.Ty.IsUncertain)
    return std::nullopt;
  if (!E.is(Form::Arithmetic) || E.isTruthValue())
    return varied(*E.Ty.Model, E.Ty.Origin, B, Dialect);
  ArrayRef<const Expression *> Operands = E.Operands;
  if (E.Operation == Op::Select)
    Operands = Operands.drop_front();
  else if (ShiftOps.contains(E.Operation))
    Operands = Operands.take_front();
  llvm::SmallVector<Type, 2> Types;
  for (const Expression *Operand : Operands) {
    const std::optional<Type> Next = typeIn(*Operand, B, Dialect);
    if (!Next || (Next->isFloat() && needsIntegers(E.Operation)))
      return std::nullopt;
    Types.push_back(*Next);
  }
  return resultOf(E.Operation, Types, Dialect);
}

llvm::SmallVector<Build> buildsFor(ArrayRef<const Expression *> Parts,
                                   const Semantics &Dialect) {
  llvm::SmallVector<TypeOrigin> Origins;
  for (const Expression *Part : Parts)
    if (Part)
      forEachPart(*Part, [&](const Expression &E) {
        if (E.Ty.Model && E.Ty.Origin &&
            !llvm::is_contained(Origins, E.Ty.Origin))
          Origins.push_back(E.Ty.Origin);
      });
  if (Origins.size() > MaxOrigins)
    return {};
  if (Origins.size() > 1)
    Origins.emplace_back();
  llvm::SmallVector<Build> Result = {Build()};
  for (const TypeOrigin Origin : Origins)
    if (Origin.IsChosen)
      for (const Type Other : typesOfEveryKind(Dialect))
        Result.push_back({Build::Replaced, Origin, Other});
    else
      for (const Build::Change How :
           {Build::OtherWidth, Build::Widest, Build::OtherSign})
        Result.push_back({How, Origin});
  llvm::erase_if(Result, [&](const Build &B) {
    return B.Replacement && B.Replacement->isFloat() &&
           llvm::any_of(Parts, [&](const Expression *Part) {
             return Part && failsToCompile(*Part, B, Dialect);
           });
  });
  return Result;
}

bool mayStandFor(const Expression &New, const Expression &Old, Slot Place,
                 const Expressions &Make, bool MayChangeValue) {
  if (Place.IsArgument && Make.dialect().CPlusPlus &&
      hasNamespace(New.Ty.Written) && !isSameType(New, Old, Make.context()))
    return false;
  if (!New.Ty.Model || !Old.Ty.Model)
    return mayStandForPointer(New, Old, Place, Make.context(), MayChangeValue);
  const llvm::SmallVector<Build> Builds =
      buildsFor({&New, &Old, Place.Other}, Make.dialect());
  return !Builds.empty() && llvm::all_of(Builds, [&](Build B) {
    return mayStandForIn(B, New, Old, Place, Make, MayChangeValue);
  });
}

} // namespace fold::statements
