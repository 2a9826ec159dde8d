#include "Checks/Statements/Lanes.h"
#include "AST/ConstantValue.h"
#include "AST/TypeModel.h"
#include "Checks/Statements/Origins.h"
#include "Simplify/Simplify.h"
#include "Validate/Refinement.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold::statements {
namespace {

constexpr unsigned MaxLanes = 16;
/// The number of nodes that one call may evaluate.
constexpr unsigned MaxWork = 512;

/// A number, or the fields of a struct. Empty if it is unknown.
using Lanes = llvm::SmallVector<Term, 4>;

/// The number of fields of \p T, if it is a plain struct of numbers; else 0.
unsigned countLanes(QualType T) {
  const CXXRecordDecl *Record = T->getAsCXXRecordDecl();
  const auto IsNumber = [](const FieldDecl *Field) {
    return Field->getType()->isBuiltinType() && !Field->isBitField() &&
           !Field->getType().hasQualifiers() && !Field->hasInClassInitializer();
  };
  if (!Record || !Record->hasDefinition() || T.isVolatileQualified() ||
      Record->isUnion() || !Record->isAggregate() || !Record->isTrivial() ||
      Record->hasUserDeclaredConstructor() ||
      Record->hasUserDeclaredMoveAssignment() || Record->getNumBases() > 0 ||
      !llvm::all_of(Record->fields(), IsNumber))
    return 0;
  const unsigned Count =
      std::distance(Record->field_begin(), Record->field_end());
  return Count <= MaxLanes ? Count : 0;
}

/// \p E without the nodes that only pass on or copy its value.
const Expr &copiedBy(const Expr &Written) {
  const Expr *E = &Written;
  while (true) {
    const auto *Cast = dyn_cast<CastExpr>(E);
    const auto *Copy = dyn_cast<CXXConstructExpr>(E);
    if (isa<ParenExpr, MaterializeTemporaryExpr, ExprWithCleanups>(E) ||
        (Cast && (Cast->getCastKind() == CK_LValueToRValue ||
                  Cast->getCastKind() == CK_NoOp)))
      E = cast<Expr>(*E->child_begin());
    else if (Copy && Copy->getNumArgs() == 1 && countLanes(E->getType()) > 0)
      E = Copy->getArg(0);
    else
      return *E;
  }
}

/// Runs small functions on terms.
class Interpreter {
public:
  Interpreter(TermPool &Pool, Origins &Types, const ASTContext &Context)
      : Pool(Pool), Types(Types), Context(Context) {}

  Lanes call(const CallExpr &Call, ArrayRef<Lanes> Arguments) {
    const FunctionDecl *Callee = Call.getDirectCallee();
    const FunctionDecl *Definition = Callee ? Callee->getDefinition() : nullptr;
    const auto *Block =
        Definition ? dyn_cast_if_present<CompoundStmt>(Definition->getBody())
                   : nullptr;
    if (!Block || !Types.isTransparent(*Definition) || Arguments.empty() ||
        Definition->getNumParams() != Arguments.size() ||
        Definition->getReturnType()->isReferenceType())
      return {};
    Variables Own;
    for (const auto [Parameter, Argument] :
         llvm::zip_equal(Definition->parameters(), Arguments))
      Own[Parameter] = Argument;
    for (const Stmt *S : Block->body()) {
      if (const auto *Return = dyn_cast<ReturnStmt>(S))
        return Return->getRetValue() ? evaluate(*Return->getRetValue(), Own)
                                     : Lanes();
      if (!execute(*S, Own))
        break;
    }
    return {};
  }

  /// The value of \p E, which may mention no variable.
  Lanes constant(const Expr &E) {
    Variables None;
    return evaluate(E, None);
  }

private:
  /// A field that has not been set is null.
  using Variables = llvm::SmallDenseMap<const ValueDecl *, Lanes, 4>;

  Lanes *structIn(const Expr &Base, Variables &Known) {
    const auto *Name = dyn_cast<DeclRefExpr>(&copiedBy(Base));
    const auto Found = Known.find(Name ? Name->getDecl() : nullptr);
    return Found != Known.end() && countLanes(Base.getType()) > 0
               ? &Found->second
               : nullptr;
  }

  /// Runs `T r;` or `r.x = e;`.
  bool execute(const Stmt &S, Variables &Known) {
    if (const auto *Declaration = dyn_cast<DeclStmt>(&S)) {
      const auto *Variable =
          Declaration->isSingleDecl()
              ? dyn_cast<VarDecl>(Declaration->getSingleDecl())
              : nullptr;
      if (!Variable || !Variable->hasLocalStorage() || Variable->hasAttrs() ||
          countLanes(Variable->getType()) == 0 || !Variable->hasInit())
        return false;
      const auto *Default = dyn_cast<CXXConstructExpr>(Variable->getInit());
      const Lanes Value = Default && Default->getNumArgs() == 0
                              ? Lanes(countLanes(Variable->getType()), nullptr)
                              : evaluate(*Variable->getInit(), Known);
      Known[Variable] = Value;
      return !Value.empty();
    }
    const auto *Store = dyn_cast<BinaryOperator>(&S);
    const auto *Field = Store && Store->getOpcode() == BO_Assign
                            ? dyn_cast<MemberExpr>(Store->getLHS())
                            : nullptr;
    const auto *Name =
        Field ? dyn_cast<DeclRefExpr>(Field->getBase()) : nullptr;
    const Lanes Value =
        Name && !Name->getDecl()->getType()->isReferenceType() &&
                isa<FieldDecl>(Field->getMemberDecl())
            ? evaluate(*Store->getRHS(), Known)
            : Lanes();
    Lanes *Target = Value.size() == 1 ? structIn(*Name, Known) : nullptr;
    if (Target)
      (*Target)[cast<FieldDecl>(Field->getMemberDecl())->getFieldIndex()] =
          Value.front();
    return Target != nullptr;
  }

  /// The operands of \p E, each of which must be one number.
  Lanes numbers(ArrayRef<const Expr *> Operands, Variables &Known) {
    Lanes Result;
    for (const Expr *Operand : Operands) {
      const Lanes Next = evaluate(*Operand, Known);
      if (Next.size() != 1)
        return {};
      Result.push_back(Next.front());
    }
    return Result;
  }

  Lanes evaluateNumber(const Expr &E, Variables &Known) {
    const ValueType Ty = Types.typeOf(E);
    if (!Ty.Model || Ty.Origin || !hasDefaultFloatEnvironment(E, Context))
      return {};
    if (isa<IntegerLiteral, FloatingLiteral>(E)) {
      const std::optional<Scalar> Value = presentValueOf(E, Context);
      return Value ? Lanes{Pool.constant(*Value)} : Lanes();
    }
    if (const auto *Field = dyn_cast<MemberExpr>(&E)) {
      const auto *Member = dyn_cast<FieldDecl>(Field->getMemberDecl());
      const Lanes *Whole =
          Member ? structIn(*Field->getBase(), Known) : nullptr;
      const Term Value = Whole ? (*Whole)[Member->getFieldIndex()] : nullptr;
      return Value ? Lanes{Value} : Lanes();
    }
    const auto *Cast = dyn_cast<CastExpr>(&E);
    const std::optional<WrittenOperator> Operator =
        operatorOf(E, MacroView::Present, Context.getSourceManager());
    const Lanes Operands = Cast       ? numbers(Cast->getSubExpr(), Known)
                           : Operator ? numbers(Operator->operands(), Known)
                                      : Lanes();
    if (Operands.empty())
      return {};
    return {Pool.convert(Cast ? Operands.front()
                              : Pool.apply(Operator->Kind, Operands),
                         *Ty.Model)};
  }

  Lanes evaluate(const Expr &Written, Variables &Known) {
    const Expr &E = copiedBy(Written);
    if (++Work > MaxWork || (E.getExprLoc().isMacroID() && !Types.isOneBuild()))
      return {};
    if (const auto *Name = dyn_cast<DeclRefExpr>(&E)) {
      const Lanes Value = Known.lookup(Name->getDecl());
      return llvm::is_contained(Value, nullptr) ? Lanes() : Value;
    }
    if (const auto *List = dyn_cast<InitListExpr>(&E))
      return countLanes(E.getType()) == List->getNumInits()
                 ? numbers({List->getInits(), List->getNumInits()}, Known)
                 : Lanes();
    const auto *Call = dyn_cast<CallExpr>(&E);
    if (!Call)
      return evaluateNumber(E, Known);
    llvm::SmallVector<Lanes> Arguments;
    for (const Expr *Argument : Call->arguments())
      if (Arguments.emplace_back(evaluate(*Argument, Known)).empty())
        return {};
    return call(*Call, Arguments);
  }

  TermPool &Pool;
  Origins &Types;
  const ASTContext &Context;
  unsigned Work = 0;
};

/// Whether the value at \p At is only copied, so that an lvalue would do.
bool isCopied(Ancestors At) {
  const Ancestors User = At.consumer();
  const auto IsValue = [](QualType T) {
    const AutoType *Deduced = T->getContainedAutoType();
    return countLanes(T) > 0 && !(Deduced && Deduced->isDecltypeAuto());
  };
  if (User.as<ReturnStmt>()) {
    const auto *Function = dyn_cast_if_present<FunctionDecl>(At.function());
    return Function && IsValue(Function->getReturnType());
  }
  if (const auto *Variable = dyn_cast_if_present<VarDecl>(User.declaration()))
    return Variable->hasLocalStorage() && IsValue(Variable->getType());
  const auto *Store = User.as<CXXOperatorCallExpr>();
  return Store && Store->getOperator() == OO_Equal &&
         Store->getDirectCallee() && Store->getDirectCallee()->isTrivial() &&
         Store->getArg(1) == At.withWrappers().statement();
}

/// The argument that \p Call returns, if all others are constant; else null.
const Expr *returnedArgument(const CallExpr &Call, CheckContext &Ctx) {
  const ASTContext &Context = Ctx.context();
  // Whatever is found holds without the assumptions on arithmetic.
  TermPool Pool(semanticsAt(Call, Context, {}));
  Origins Types(Ctx, {}, Call.getBeginLoc(),
                *Ctx.context().getTranslationUnitDecl());
  Interpreter Machine(Pool, Types, Context);
  const Expr *Subject = nullptr;
  Lanes Fields;
  llvm::SmallVector<Lanes> Arguments;
  for (const Expr *Argument : Call.arguments()) {
    if (!Arguments.emplace_back(Machine.constant(*Argument)).empty())
      continue;
    if (Subject ||
        !Context.hasSameUnqualifiedType(
            Argument->IgnoreUnlessSpelledInSource()->getType(), Call.getType()))
      return nullptr;
    Subject = Argument;
    for (const FieldDecl *Field : Call.getType()->getAsRecordDecl()->fields()) {
      const std::optional<Type> Ty = modelOf(Field->getType(), Context);
      if (!Ty)
        return nullptr;
      Fields.push_back(Pool.leaf(*Ty, Fields.size(), {Trait::Variable}));
    }
    Arguments.back() = Fields;
  }
  const Lanes Result = Subject ? Machine.call(Call, Arguments) : Lanes();
  const auto IsField = [&](Term Lane, Term Field) {
    const Derivation Done = simplify(Lane, Pool);
    return !Done.Steps.empty() && Done.After == Field &&
           !findCounterexample(Done, Pool.semantics());
  };
  return std::ranges::equal(Result, Fields, IsField) ? Subject : nullptr;
}

} // namespace

void foldLanes(Ancestors At, CheckContext &Ctx, Collector &Out) {
  const auto *Call = At.as<CallExpr>();
  if (!Call || Call->isInstantiationDependent() || Call->getNumArgs() < 2 ||
      countLanes(Call->getType()) == 0 || Call->getExprLoc().isMacroID() ||
      Call->getBeginLoc().isMacroID() || Call->getEndLoc().isMacroID())
    return;
  const ASTContext &Context = Ctx.context();
  const Expr *Subject = returnedArgument(*Call, Ctx);
  const Expr *Core = Subject ? &copiedBy(*Subject) : nullptr;
  if (!Core || isa<InitListExpr>(Subject->IgnoreImplicit()) ||
      (Core->isGLValue() && !isCopied(At)) ||
      precedenceOf(*Subject->IgnoreUnlessSpelledInSource()) <
          precedenceOf(*Call) ||
      Subject->getBeginLoc().isMacroID() || Subject->getEndLoc().isMacroID() ||
      Ctx.directives().touch(*Call) || Ctx.directives().tightenArithmetic())
    return;
  const Extent Whole = *extentOf(Call->getSourceRange(), Context);
  const std::optional<Extent> Kept =
      extentOf(Subject->getSourceRange(), Context);
  if (!Kept || Ctx.directives().reactToEdit(Whole) ||
      !keepsComments(Whole, textOf(*Kept, Context).str(), Context) ||
      Out.pendingEdits(Ctx.options().Shown).touches(Whole) ||
      Out.suppress(Call->getSourceRange(), CheckId::Identity))
    return;
  const std::string Text =
      spacedFromNeighbours(Whole, textOf(*Kept, Context).str(), Context);
  Out.add(
      {.Found = {.Kind = CheckId::Identity,
                 .Least = Level::All,
                 .Location = Call->getExprLoc(),
                 .Highlight = rangeOf(Whole, Context),
                 .Message = "'" + abridge(textOf(Whole, Context)) +
                            "' can be simplified to '" + abridge(Text) + "'",
                 .Proposed = Fix{{{rangeOf(Whole, Context), Text}}},
                 .Notes = {{Ctx.sources().getFileLoc(
                                Call->getDirectCallee()->getLocation()),
                            "the fix uses the body of this function"}}},
       .Root = Call,
       .Whole = Whole,
       .Edit = Replacement{Whole, Text}},
      Ctx.options().Shown);
}

} // namespace fold::statements
