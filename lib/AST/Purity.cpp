#include "AST/Purity.h"
#include "AST/MathCalls.h"
#include "AST/Operators.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace fold {
namespace {

bool isSharedMemory(const Expr &E) {
  return isVolatile(E) || E.getType()->isAtomicType();
}

/// `threadIdx.x` and its kin are calls that read a register which never
/// changes.
bool isCudaCoordinate(const Expr &E) {
  const auto *Pseudo = dyn_cast<PseudoObjectExpr>(&E);
  const auto *Property =
      Pseudo ? dyn_cast<MSPropertyRefExpr>(Pseudo->getSyntacticForm())
             : nullptr;
  const auto *Class =
      Property
          ? dyn_cast<RecordDecl>(Property->getPropertyDecl()->getDeclContext())
          : nullptr;
  return Class && Class->getName().starts_with("__cuda_builtin_");
}

/// A `thread_local` and the variable of a template are initialised only if some
/// code uses them.
bool causesInitialisation(const Stmt &S) {
  const auto *Variable = dyn_cast_if_present<VarDecl>(declarationNamedBy(S));
  if (!Variable || Variable->hasLocalStorage())
    return false;
  // Another build or another instantiation may have another initialiser.
  if (Variable->getDeclContext()->isDependentContext() ||
      Variable->getTLSKind() == VarDecl::TLS_Dynamic)
    return true;
  if (!isTemplateInstantiation(Variable->getTemplateSpecializationKind()) ||
      Variable->isUsableInConstantExpressions(Variable->getASTContext()))
    return false;
  const VarDecl *Definition = Variable->getDefinition();
  return !Definition || Definition->getType()->isDependentType() ||
         (Definition->hasInit() && !Definition->hasConstantInitialization()) ||
         Definition->getType().isDestructedType();
}

/// Whether \p E is a plain name, or a chain of members such as `a.b->c`.
bool isAccessPath(const Expr *E) {
  while (!isSharedMemory(*E) && !E->isTypeDependent() &&
         !causesInitialisation(*E)) {
    const auto *Member = dyn_cast<MemberExpr>(E);
    if (!Member)
      return isa<DeclRefExpr, CXXThisExpr>(E) || isCudaCoordinate(*E);
    if (isa<CXXThisExpr>(Member->getBase()))
      return true;
    E = Member->getBase()->IgnoreParenImpCasts();
  }
  return false;
}

bool isPureCast(const CastExpr &Cast) {
  return isa<ImplicitCastExpr, CStyleCastExpr, CXXFunctionalCastExpr,
             CXXStaticCastExpr, CXXConstCastExpr, CXXReinterpretCastExpr,
             BuiltinBitCastExpr>(Cast) &&
         Cast.getCastKind() != CK_Dynamic && Cast.getCastKind() != CK_Dependent;
}

/// Clang gives the attributes of the library's `toupper` to the user's own too.
bool replacesLibraryFunction(const FunctionDecl &Callee) {
  const FunctionDecl *Definition = Callee.getDefinition();
  return Callee.getBuiltinID() != 0 && Definition &&
         !Callee.getASTContext().getSourceManager().isInSystemHeader(
             Definition->getLocation());
}

bool isPureCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const auto *Method = dyn_cast_if_present<CXXMethodDecl>(Callee);
  // An override need not repeat the attribute.
  return Callee && !(Method && Method->isVirtual()) &&
         (Callee->hasAttr<ConstAttr>() || Callee->hasAttr<PureAttr>()) &&
         !replacesLibraryFunction(*Callee);
}

/// Whether \p S is on the list of nodes that only compute a value from their
/// operands. Nodes that create an object are not, since two of them differ in
/// their address even if they are spelled alike.
bool isPureNode(const Stmt &S) {
  if (const auto *Cast = dyn_cast<CastExpr>(&S))
    return isPureCast(*Cast);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return !Binary->isAssignmentOp();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&S))
    return !Unary->isIncrementDecrementOp() && Unary->getOpcode() != UO_Coawait;
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return isPureCall(*Call);
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&S))
    return isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(
        Default->getExpr()->IgnoreParenImpCasts());
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(&S))
    return !Size->getTypeOfArgument()->isVariablyModifiedType();
  return isa<DeclRefExpr, MemberExpr, ArraySubscriptExpr, ParenExpr,
             IntegerLiteral, FloatingLiteral, CharacterLiteral,
             CXXBoolLiteralExpr, CXXNullPtrLiteralExpr, GNUNullExpr,
             CXXThisExpr, AbstractConditionalOperator, OpaqueValueExpr,
             ConstantExpr, OffsetOfExpr, SubstNonTypeTemplateParmExpr,
             SizeOfPackExpr, TypeTraitExpr, CXXScalarValueInitExpr,
             ImplicitValueInitExpr, ChooseExpr, GenericSelectionExpr,
             ExtVectorElementExpr, MatrixSubscriptExpr, ShuffleVectorExpr,
             ConvertVectorExpr>(S);
}

bool isStoredValue(const Expr &E) {
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    return !Element->getBase()->getType()->isVectorType() ||
           Element->getBase()->isLValue();
  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  return Name ? isa<VarDecl, BindingDecl>(Name->getDecl()) : isa<MemberExpr>(E);
}

bool isAssignment(const Stmt &S) {
  const auto *Binary = dyn_cast<BinaryOperator>(&S);
  const auto *Unary = dyn_cast<UnaryOperator>(&S);
  return (Binary && Binary->isAssignmentOp()) ||
         (Unary && Unary->isIncrementDecrementOp());
}

/// Whether the last instruction emitted for \p E may be a multiplication.
bool mayEndInProduct(const Expr &E, const ASTContext &Context) {
  llvm::SmallVector<const Stmt *, 4> Pending = {&E};
  while (!Pending.empty()) {
    const Stmt *Next = Pending.pop_back_val();
    const auto *Binary = dyn_cast<BinaryOperator>(Next);
    if (Binary && (Binary->getOpcode() == BO_Mul || Binary->isAssignmentOp()) &&
        !Binary->getType()->isIntegerType())
      return true;
    if (Binary && Binary->isCommaOp())
      Pending.push_back(Binary->getRHS());
    if (mayPassOnProduct(*Next, Context))
      llvm::copy_if(Next->children(), std::back_inserter(Pending),
                    [](const Stmt *Child) { return Child; });
  }
  return false;
}

} // namespace

bool mayPassOnProduct(const Stmt &S, const ASTContext &Context) {
  // A built-in such as `creal(z)` may compile to nothing, but a math function
  // such as `sqrt(x)` always takes an instruction.
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return Call->getBuiltinCallee() != 0 &&
           !mathFunctionOf(*Call, Context, /*ByName=*/true);
  // Only what is known to compute, or to go through memory, stops a product.
  return isa<Expr, CompoundStmt>(S) &&
         !isa<BinaryOperator, ArraySubscriptExpr, MemberExpr, CXXConstructExpr,
              CXXNewExpr, LambdaExpr, UnaryExprOrTypeTraitExpr>(S);
}

bool dependsOnPosition(const Stmt &S, const ASTContext &Context) {
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&S))
    return anyBelow(*Default->getExpr(), [&](const Stmt &Part) {
      // Following nested default arguments could take exponential time.
      return isa<CXXDefaultArgExpr>(Part) || dependsOnPosition(Part, Context);
    });
  const auto *Literal = dyn_cast<IntegerLiteral>(&S);
  if (!Literal || Literal->getLocation().isFileID())
    return isa<SourceLocExpr>(S);
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Token = Literal->getLocation();
  if (!Sources.isWrittenInScratchSpace(Sources.getSpellingLoc(Token)))
    return false;
  while (Sources.isMacroArgExpansion(Token))
    Token = Sources.getImmediateSpellingLoc(Token);
  const StringRef Macro =
      Lexer::getImmediateMacroName(Token, Sources, Context.getLangOpts());
  return Macro == "__COUNTER__" || Macro == "__LINE__";
}

bool isPure(const Expr &E, const ASTContext &Context) {
  // A pack must stay for its expansion to be valid.
  if (E.containsUnexpandedParameterPack())
    return false;
  if (isAccessPath(&E))
    return true;
  const bool HasImpurePart = walkBelow(E, [&](const Stmt &S) {
    const auto *Part = dyn_cast<Expr>(&S);
    if (Part && isCudaCoordinate(*Part))
      return WalkOn::PastOperands;
    const TypeSourceInfo *Written = typeWrittenIn(S);
    // The bound of a variable-length array is no child of the node, so whatever
    // it reads or does goes unseen.
    const bool ComputesBound =
        Written && Written->getType()->isVariablyModifiedType();
    const bool IsPure = isPureNode(S) && !causesInitialisation(S) &&
                        !dependsOnPosition(S, Context) && !ComputesBound &&
                        !definesTag(Written) && !testsCondition(Written) &&
                        !isSharedMemory(*Part);
    return IsPure ? WalkOn::IntoOperands : WalkOn::Stop;
  });
  return !HasImpurePart && !E.isInstantiationDependent();
}

bool isVolatile(const Expr &E) {
  const auto *Field = dyn_cast_if_present<FieldDecl>(declarationNamedBy(E));
  const TypeSourceInfo *Written =
      Field && Field->isImplicit() ? Field->getTypeSourceInfo() : nullptr;
  return E.getType().isVolatileQualified() ||
         (Written && Written->getType().isVolatileQualified());
}

Traits traitsOf(const Expr &E, const ASTContext &Context) {
  Traits Result;
  if (!isPure(E, Context))
    Result.insert(Trait::Effects);
  if (Result.contains(Trait::Effects) && anyBelow(E, isAssignment))
    Result.insert(Trait::Assigns);
  if (E.getExprLoc().isFileID() && isStoredValue(E))
    Result.insert(Trait::Variable);
  if (Result.contains(Trait::Variable) && E.isLValue() &&
      !E.getType().isConstQualified())
    Result.insert(Trait::Changing);
  if (E.getType()->hasFloatingRepresentation() && mayEndInProduct(E, Context))
    Result.insert(Trait::Product);
  return Result;
}

} // namespace fold
