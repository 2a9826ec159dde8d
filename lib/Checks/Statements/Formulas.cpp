#include "Checks/Statements/Formulas.h"
#include "AST/ConstantValue.h"
#include "AST/Operators.h"
#include "AST/TypeModel.h"
#include "Checks/Statements/Conversions.h"
#include "Edit/Literal.h"

using namespace clang;

namespace fold::statements {
namespace {

constexpr unsigned MaxFormulaTokens = 48;
constexpr unsigned MaxAppliedTokens = 256;

using Formals = llvm::SmallVector<const Expression *, 4>;

/// \p E as a value of the type of \p Like.
const Expression &converted(const Expression &E, const Expression &Like,
                            Expressions &Make) {
  if (mayStandFor(E, Like, {}, Make))
    return E;
  return Make.make({.Kind = Form::Cast,
                    .Binds = Precedence::Prefix,
                    .Ty = Like.Ty,
                    .Operands = {&E},
                    .Gaps = {"", ""},
                    .IsImplicit = true,
                    .IsUnspelled = true});
}

const Expression *translate(const Expr &Written, const Formals &Parameters,
                            Origins &Types, Expressions &Make, unsigned Depth) {
  const ASTContext &Context = Make.context();
  const Expr &E = *Written.IgnoreParenImpCasts();
  const ValueType Ty = Types.typeOf(E);
  if (!Ty.Model || Depth > MaxFormulaTokens ||
      (Ty.Model->isFloat() && !hasDefaultFloatEnvironment(E, Context)))
    return nullptr;
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E)) {
    const auto *Parameter = dyn_cast<ParmVarDecl>(Name->getDecl());
    return Parameter ? Parameters[Parameter->getFunctionScopeIndex()] : nullptr;
  }
  if (isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(E)) {
    const std::optional<Scalar> Value = presentValueOf(E, Context);
    return Value && Value->isFinite()
               ? &Make.literal(*Value, spellLiteral(*Value, Make.dialect()),
                               originOfLiteral(*Value, Make.dialect().Assume))
               : nullptr;
  }
  const std::optional<WrittenOperator> Operator =
      operatorOf(E, MacroView::Present, Context.getSourceManager());
  // Floating arithmetic could be fused or rounded otherwise in the caller.
  if (!Operator || (Ty.Model->isFloat() && Operator->Kind != Op::Select))
    return nullptr;
  Formals Operands;
  for (const Expr *Operand : Operator->operands())
    Operands.push_back(translate(*Operand, Parameters, Types, Make, Depth + 1));
  if (llvm::is_contained(Operands, nullptr))
    return nullptr;
  return Operator->Kind == Op::Cast
             ? &converted(*Operands.front(), Make.make({.Ty = Ty}), Make)
             : &Make.apply(Operator->Kind, Operands);
}

/// What the standard says that `std::min`, `std::max` or `std::clamp` returns.
const Expression *standardFormula(StringRef Name, const Formals &Values,
                                  Expressions &Make) {
  const auto Choose = [&](unsigned Low, unsigned High, unsigned Then,
                          const Expression *Else) {
    return &Make.apply(Op::Select,
                       {&Make.apply(Op::Less, {Values[Low], Values[High]}),
                        Values[Then], Else});
  };
  if (Values.size() != (Name == "clamp" ? 3 : 2))
    return nullptr;
  if (Name == "clamp")
    return Choose(0, 1, 1, Choose(2, 0, 2, Values[0]));
  return Name == "min" ? Choose(1, 0, 1, Values[0])
                       : Choose(0, 1, 1, Values[0]);
}

const Expression &substituted(const Expression &E,
                              ArrayRef<const Expression *> Parameters,
                              const Formals &Arguments, Expressions &Make) {
  if (const auto *Found = llvm::find(Parameters, &E); Found != Parameters.end())
    return *Arguments[Found - Parameters.begin()];
  return mapOperands(E, Make,
                     [&](const Expression &Part, Slot) -> const Expression & {
                       return substituted(Part, Parameters, Arguments, Make);
                     });
}

} // namespace

ArrayRef<const Expression *> formulaOf(const FunctionDecl &Callee,
                                       Origins &Types, Expressions &Make) {
  Formals Result;
  for (const ParmVarDecl *Parameter : Callee.parameters()) {
    Result.push_back(
        &Make.make({.Kind = Form::Name, .Ty = Types.typeOf(*Parameter)}));
    if (!Result.back()->Ty.Model ||
        Make.dialect().hasExcessPrecision(*Result.back()->Ty.Model))
      return {};
  }
  const Expression &Returned =
      Make.make({.Ty = Types.typeOf(
                     Callee.getReturnType().getNonReferenceType(), &Callee)});
  // A `constexpr` function, or one without arguments, names a constant.
  const Expression *Value = nullptr;
  if (Callee.isInStdNamespace()) {
    Value = standardFormula(Callee.getName(), Result, Make);
  } else if (!Callee.isConstexpr() && !Result.empty() && Returned.Ty.Model) {
    const auto *Return = dyn_cast_if_present<ReturnStmt>(
        cast<CompoundStmt>(Callee.getBody())->body_front());
    if (Return && Return->getRetValue())
      Value = translate(*Return->getRetValue(), Result, Types, Make, 0);
  }
  if (!Value || Value->Tokens > MaxFormulaTokens)
    return {};
  Result.push_back(&converted(*Value, Returned, Make));
  return Make.save(Result);
}

const Expression *applied(const Expression &Call, Expressions &Make) {
  if (Call.Formula.size() != Call.Operands.size() || Call.Formula.empty() ||
      !Call.isDroppable())
    return nullptr;
  const ArrayRef<const Expression *> Parameters = Call.Formula.drop_back();
  Formals Arguments;
  for (const auto [Argument, Parameter] :
       llvm::zip_equal(llvm::drop_begin(Call.Operands), Parameters)) {
    const Expression &Value =
        converted(Make.ungrouped(*Argument), *Parameter, Make);
    // Another build would choose another overload or instantiation.
    const bool IsChosenByType = !Call.Parameters[Arguments.size() + 1];
    if (!Argument->Ty.Model || (IsChosenByType && Value.IsUnspelled))
      return nullptr;
    Arguments.push_back(&Value);
  }
  const Expression &Result =
      substituted(*Call.Formula.back(), Parameters, Arguments, Make);
  return Result.Tokens <= MaxAppliedTokens ? &Result : nullptr;
}

} // namespace fold::statements
