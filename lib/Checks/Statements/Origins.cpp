#include "Checks/Statements/Origins.h"
#include "AST/Overloads.h"
#include "AST/Purity.h"
#include "AST/TypeModel.h"
#include "AST/TypeVariants.h"
#include "AST/Walk.h"
#include "AST/WrittenType.h"
#include "Checks/Statements/Conversions.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold::statements {
namespace {

/// The name or the cast from which the type of \p E follows.
const Expr &typeGiverOf(const Expr &E) {
  const Expr *Giver = &E;
  while (true) {
    const Expr *Next = nullptr;
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Giver))
      Next = Element->getBase();
    else if (const auto *Call = dyn_cast<CallExpr>(Giver))
      Next = Call->getCallee();
    else if (const auto *Unary = dyn_cast<UnaryOperator>(Giver))
      Next = Unary->getSubExpr();
    else if (const auto *Choice = dyn_cast<ConditionalOperator>(Giver))
      Next = Choice->getTrueExpr();
    else if (const auto *Binary = dyn_cast<BinaryOperator>(Giver))
      Next = Binary->isCommaOp() || (Binary->isAdditiveOp() &&
                                     Binary->getLHS()->getType()->isRealType())
                 ? Binary->getRHS()
                 : Binary->getLHS();
    if (!Next)
      return *Giver;
    Giver = Next->IgnoreParenImpCasts();
  }
}

bool isNumberOrPointer(QualType T) {
  return (T->isRealType() || T->isPointerType()) && !T.isVolatileQualified();
}

bool isPlainParameter(const ParmVarDecl *Parameter) {
  const QualType T = Parameter->getType();
  return isNumberOrPointer(T.getNonReferenceType()) &&
         (!T->isReferenceType() || T.getNonReferenceType().isConstQualified());
}

/// Adds what \p S does to \p Found. False if it is not known to be harmless.
bool addEffects(const Stmt &S, Effects &Found) {
  if (const auto *E = dyn_cast<Expr>(&S); E && isVolatile(*E))
    return false;
  if (const auto *Name = dyn_cast<DeclRefExpr>(&S))
    return isa<ParmVarDecl, EnumConstantDecl>(Name->getDecl());
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return !Binary->isAssignmentOp() && !Binary->isPtrMemOp();
  const auto *Unary = dyn_cast<UnaryOperator>(&S);
  if (isa<MemberExpr, ArraySubscriptExpr>(S) ||
      (Unary && Unary->getOpcode() == UO_Deref)) {
    Found.insert(Effect::Loads);
    return true;
  }
  if (const auto *Cast = dyn_cast<CastExpr>(&S))
    return Cast->getCastKind() != CK_Dynamic &&
           Cast->getCastKind() != CK_AtomicToNonAtomic &&
           (!Cast->isGLValue() || isa<ImplicitCastExpr>(Cast));
  return Unary ? Unary->isArithmeticOp()
               : isa<ReturnStmt, ParenExpr, ConditionalOperator, IntegerLiteral,
                     FloatingLiteral, CXXBoolLiteralExpr>(S);
}

} // namespace

TypeOrigin originOfLiteral(const Scalar &Value, Assumptions Assume) {
  constexpr unsigned ShortestLong = 32;
  return Value.Ty.Class == Rank::Long &&
                 !Assume.contains(Assumption::OneBuild) &&
                 (Value.Ty.Signed ? Value.Bits.isSignedIntN(ShortestLong)
                                  : Value.Bits.isIntN(ShortestLong))
             ? LongOrigin
             : TypeOrigin();
}

bool Origins::mayHaveEffects(const Expr &E) {
  return !isOneBuild() && Choices.mayHaveEffects(E);
}

bool Origins::mayBeVolatile(const VarDecl &Variable) {
  return !isOneBuild() &&
         (Choices.mayBeVolatile(Variable.getType()) ||
          Ctx.directives().conditionals().choose(Variable, Use));
}

bool Origins::mayExpandOtherwise(const Expr &E) {
  Conditionals &Branches = Ctx.directives().conditionals();
  FloatingPragmas &Pragmas = Ctx.directives().floatingPragmas();
  const bool HasOtherBuilds = !isOneBuild() && Branches.exist();
  // Another build may round in another way, give a literal another type, or
  // give an enumeration or a class operators.
  const auto MayComputeOtherwise = [&](const Stmt &S) {
    if (!isOneBuild() && isLiteralOfVaryingType(S, Ctx.context()))
      return true;
    const auto *Part = dyn_cast<Expr>(&S);
    if (HasOtherBuilds && !overloadableOperandsOf(S, Ctx.context()).empty() &&
        Choices.provenance().nodeMayDiffer(*Part))
      return true;
    const QualType T = Part ? Part->getType() : QualType();
    return !T.isNull() && (T->hasFloatingRepresentation()
                               ? Pragmas.mayDifferAt(Use, isOneBuild())
                               : T->isEnumeralType() && HasOtherBuilds &&
                                     Ctx.context().getLangOpts().CPlusPlus &&
                                     Choices.choiceBehind(*Part));
  };
  return (HasOtherBuilds && Branches.mayReadOtherwise(E, E.getExprLoc())) ||
         anyBelow(E, MayComputeOtherwise);
}

bool Origins::hasFixedAttributes(const FunctionDecl &Function) {
  Conditionals &Branches = Ctx.directives().conditionals();
  return isOneBuild() ||
         (!Branches.chooseAttributesOf(Function, Use) &&
          llvm::none_of(Function.attrs(), [&](const Attr *Attribute) {
            return Branches.chooseMacroAt(Attribute->getLocation(), Use);
          }));
}

/// Generators give names of their own to the exact-width types, and those are
/// as fixed as what they stand for. Any other typedef may change its width.
TypeOrigin Origins::widthOriginOf(QualType T) const {
  const ASTContext &Context = Ctx.context();
  if (!T->isRealType())
    return {};
  const Decl *Innermost = nullptr;
  while (const auto *Named = T->getAs<TypedefType>()) {
    const TypedefNameDecl &Name = *Named->getDecl();
    const bool IsSystems = Name.getLocation().isInvalid() ||
                           Ctx.sources().isInSystemHeader(Name.getLocation());
    if (isExactWidthName(Name.getName()) ||
        (IsSystems && Context.getLangOpts().OpenCL))
      return {};
    Innermost = Name.getCanonicalDecl();
    if (IsSystems)
      break;
    T = Named->desugar();
  }
  if (Innermost)
    return {Innermost};
  if (T->isEnumeralType() || T->getAs<TypeOfExprType>() ||
      T->getAs<DecltypeType>())
    return {T.getCanonicalType().getTypePtr()};
  if (Context.hasSameUnqualifiedType(T, Context.CharTy))
    return CharOrigin;
  return Context.hasSameUnqualifiedType(T, Context.LongTy) ||
                 Context.hasSameUnqualifiedType(T, Context.UnsignedLongTy)
             ? LongOrigin
             : TypeOrigin();
}

ValueType Origins::typeOf(QualType T, const ValueDecl *Source) {
  const ASTContext &Context = Ctx.context();
  if (T->isArrayType() || T->isFunctionType())
    T = T->isArrayType() ? Context.getArrayDecayedType(T)
                         : Context.getPointerType(T);
  ValueType Result{T};
  const auto *Enum = dyn_cast_if_present<EnumDecl>(T->getAsTagDecl());
  if (T->isRealType() &&
      !(Enum && Context.getLangOpts().CPlusPlus && hasOperators(*Enum)))
    Result.Model = modelOf(T, Context);
  if (isOneBuild())
    return Result;
  const TypeFamily Choice = Source ? Choices.choiceBehind(*Source) : nullptr;
  Result.Origin =
      Choice ? TypeOrigin{Choice, /*IsChosen=*/true} : widthOriginOf(T);
  // A template's argument does not show whether it was `size_t` or `uint64_t`.
  Result.IsUncertain = Result.Model && Result.Model->Class == Rank::Long &&
                       T->getAs<SubstTemplateTypeParmType>();
  return Result;
}

ValueType Origins::typeOf(const ValueDecl &D) {
  return typeOf(D.getType().getNonReferenceType(), &D);
}

ValueType Origins::typeOf(const Expr &E) {
  const Expr &Giver = typeGiverOf(E);
  const ValueDecl *Source = nullptr;
  if (const auto *Name = dyn_cast<DeclRefExpr>(&Giver))
    Source = Name->getDecl();
  else if (const auto *Member = dyn_cast<MemberExpr>(&Giver))
    Source = Member->getMemberDecl();
  ValueType Result = typeOf(E.getType(), Source);
  if (const TypeFamily Choice = isOneBuild() || isa<BinaryOperator>(E)
                                    ? nullptr
                                    : Choices.choiceBehind(E))
    Result.Origin = {Choice, /*IsChosen=*/true};
  if (Result.Model && E.getSourceBitField()) {
    Result.Model = modelOf(E, Ctx.context());
    Result.IsUncertain |= !Result.Model;
    // No cast spells the type of a bit-field.
    Result.Written = Ctx.context().VoidTy;
  }
  // The sugar of a deduced type does not show all that it depends on.
  const bool IsDeduced =
      Source && Source->getType()->getContainedAutoType() && Result.Model;
  Result.IsUncertain |=
      !isOneBuild() &&
      (IsDeduced ||
       (isa<ExplicitCastExpr>(Giver) &&
        endsInMacro(typeWrittenIn(Giver), SourceLocation(), Ctx.context())));
  return Result;
}

bool Origins::isTransparent(const FunctionDecl &Definition) {
  return Definition.isInlined() && !Definition.isWeak() &&
         !isa<CXXMethodDecl>(Definition) && !Definition.isMultiVersion() &&
         !Definition.isVariadic() &&
         (isOneBuild() ||
          (!Ctx.directives().conditionals().chooseAttributesOf(Definition,
                                                               Use) &&
           !Ctx.directives().chooseCodeIn(*Definition.getBody())));
}

bool Origins::hasOperators(const EnumDecl &Enum) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Enum.getDeclContext());
  return Ctx.sources().isInSystemHeader(Enum.getLocation()) ||
         (Class && Class->hasFriends()) ||
         Ctx.restrictedEnumerations().contains(Enum);
}

std::optional<Effects> Origins::effectsOf(const FunctionDecl &Callee) {
  if (Callee.isVariadic() || !Callee.getIdentifier() ||
      !llvm::all_of(Callee.parameters(), isPlainParameter))
    return std::nullopt;
  if (Ctx.sources().isInSystemHeader(Callee.getLocation())) {
    const bool Compares =
        Callee.isInStdNamespace() &&
        Callee.getReturnType().getNonReferenceType()->isRealType() &&
        llvm::is_contained({"min", "max", "clamp"}, Callee.getName()) &&
        Callee.getNumParams() == (Callee.getName() == "clamp" ? 3 : 2);
    return Compares ? std::optional(Effects()) : std::nullopt;
  }
  const FunctionDecl *Definition = nullptr;
  const auto *Block =
      dyn_cast_if_present<CompoundStmt>(Callee.getBody(Definition));
  const QualType Result = Callee.getReturnType();
  if (!Block || Block->size() > 1 || !isTransparent(*Definition) ||
      (Block->body_empty() ? !Result->isVoidType()
                           : !isNumberOrPointer(Result)))
    return std::nullopt;
  // A macro in an empty body may do something in another build.
  if (Block->body_empty() && !isOneBuild() &&
      !isSameText(textOf(*extentOf(Block->getSourceRange(), Ctx.context()),
                         Ctx.context())
                      .str(),
                  "{}", Ctx.context().getLangOpts()))
    return std::nullopt;
  Effects Found = {Effect::MayTrap};
  const auto IsUnknown = [&](const Stmt &S) {
    return !addEffects(S, Found) ||
           (!isOneBuild() && S.getBeginLoc().isMacroID());
  };
  if (!Block->body_empty() && anyBelow(*Block->body_front(), IsUnknown))
    return std::nullopt;
  return Found;
}

} // namespace fold::statements
