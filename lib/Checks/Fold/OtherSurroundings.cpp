#include "Checks/Fold/OtherSurroundings.h"
#include "AST/ChosenTypes.h"
#include "AST/MathCalls.h"
#include "AST/PlainTypes.h"
#include "AST/Purity.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "Edit/DroppedOperands.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace fold {
namespace {

/// Whether the variable that the braces at \p List initialise, or a member of
/// it, may have another type in another build.
bool mayFillOtherObject(Ancestors List, ChosenTypes &Choices) {
  while (List.as<Expr>())
    List = List.parent();
  const auto *Variable = dyn_cast_if_present<VarDecl>(List.declaration());
  if (!Variable || Choices.choiceBehind(*Variable))
    return true;
  const RecordDecl *Record =
      Variable->getType()->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return Record && Choices.provenance().membersMayDiffer(*Record);
}

/// Whether the file is for both languages, and C could have the function at \p
/// Here.
bool mayBeBothLanguages(Site &Here) {
  const SourceManager &Sources = Here.unit().sources();
  const Decl *Function = Here.at().function();
  if (Function &&
      (Function->isTemplated() ||
       !Function->getDeclContext()->getRedeclContext()->isTranslationUnit()))
    return false;
  return Here.unit().directives().serveBothLanguages(
      Sources.getFileID(Sources.getFileLoc(Here.expression().getExprLoc())));
}

/// Whether \p S has one type in C and another in C++. C has none of the
/// overloads of `abs` or `sqrt`, and does not promote an enumeration to a
/// signed type.
bool isTypedByLanguage(const Stmt &S, const ASTContext &Context) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  if (const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
      Callee && isMathOfLibrary(*Callee, Context.getSourceManager()))
    return !Callee->isExternC() ||
           llvm::any_of(Call->arguments(), [&](const Expr *Argument) {
             const QualType Given = Argument->IgnoreParenImpCasts()->getType();
             return !Context.hasSameUnqualifiedType(Given,
                                                    Argument->getType()) &&
                    (Given->isFloatingType() ||
                     Context.getTypeSize(Given) >
                         Context.getTypeSize(Argument->getType()));
           });
  const auto *E = dyn_cast<Expr>(&S);
  return E && Context.getLangOpts().CPlusPlus && !E->getType().isNull() &&
         E->getType()->isEnumeralType() &&
         !isa_and_present<EnumConstantDecl>(declarationNamedBy(S));
}

/// Whether what takes a value in C++ may be a class, a reference or an overload
/// set in another build.
bool mayBeOtherConsumer(Ancestors Consumer, ChosenTypes &Choices) {
  if (Consumer.as<CallExpr>() || Consumer.as<CXXConstructExpr>())
    return Choices.mayCallOther(*Consumer.as<Expr>());
  if (const auto *Binary = Consumer.as<BinaryOperator>())
    return Choices.choiceBehind(*Binary->getLHS()) ||
           Choices.choiceBehind(*Binary->getRHS());
  if (const auto *Element = Consumer.as<ArraySubscriptExpr>())
    return Choices.choiceBehind(*Element->getBase());
  if (const auto *Cast = Consumer.as<ExplicitCastExpr>())
    return Choices.choiceBehind(*Cast);
  if (Consumer.as<InitListExpr>() || Consumer.as<DesignatedInitExpr>())
    return mayFillOtherObject(Consumer, Choices);
  const auto *Destination = dyn_cast_if_present<ValueDecl>(
      Consumer.as<ReturnStmt>() ? Consumer.function() : Consumer.declaration());
  return Destination && Choices.choiceBehind(*Destination);
}

/// `!(a == b)` and `a != b` are the same truth for any scalar operands.
bool onlyNegatesEquality(const Step &Next) {
  return Next.Before->is(Op::Not) &&
         Next.Before->left()->isIn({Op::Equal, Op::NotEqual}) &&
         Next.After->Operands == Next.Before->left()->Operands;
}

/// `(T)&b` is a conjunction of bits where `T` is no type, and a cast where it
/// is one.
bool mayCastAddress(const Stmt &S) {
  if (const auto *Parens = dyn_cast<ParenExpr>(&S))
    return isa<DeclRefExpr>(Parens->getSubExpr());
  const auto *Cast = dyn_cast<CStyleCastExpr>(&S);
  const Expr *Operand = Cast ? Cast->getSubExprAsWritten() : nullptr;
  const auto *Unary = dyn_cast_if_present<UnaryOperator>(Operand);
  return llvm::isa_and_present<AddrLabelExpr>(Operand) ||
         (Unary && Unary->getOpcode() == UO_AddrOf);
}

/// Whether \p Done drops an operand that reaches beyond the function. Its mere
/// mention may instantiate, initialise or link something.
bool dropsOuterName(const Derivation &Done, const Lifter &Terms) {
  const auto IsOuter = [](const Stmt &S) {
    const ValueDecl *Named = declarationNamedBy(S);
    const auto *Variable = dyn_cast_if_present<VarDecl>(Named);
    return Named ? !isa<EnumConstantDecl, FieldDecl>(Named) &&
                       !(Variable && Variable->hasLocalStorage())
                 : isa<CallExpr, UnaryExprOrTypeTraitExpr, ExplicitCastExpr>(S);
  };
  return llvm::any_of(leavesOf(Done.Before), [&](Term Leaf) {
    const Expr *Source = Terms.expressionOf(Leaf);
    return Source && !hasPart(Done.After, Leaf) && anyBelow(*Source, IsOuter);
  });
}

/// Whether \p Done leaves it to a callee's declaration to convert an argument.
bool retypesArgument(const Derivation &Done, Site &Here) {
  return llvm::isa_and_present<CallExpr, CXXConstructExpr>(
             Here.at().consumer().statement()) &&
         stripConversions(Done.After)->Ty != Done.Before->Ty;
}

/// Whether the compiler itself may evaluate or inspect the operands at \p Here,
/// so that more than their values can matter.
bool concernsCompileTime(const Derivation &Done, Site &Here) {
  const UseContext &Use = Here.use();
  const auto IsDropped = [&](Term Leaf) { return !hasPart(Done.After, Leaf); };
  return Done.Before->Leaves != 0 &&
         (Use.MayRunAtCompileTime || Use.MayBeAssertion ||
          Here.at().isWithin<UnaryExprOrTypeTraitExpr>() ||
          (Use.ConstnessMatters &&
           llvm::any_of(leavesOf(Done.Before), IsDropped)));
}

/// Whether the expression at \p Here writes something or touches a `volatile`.
bool accessesInOrder(Site &Here) {
  return anyPart(
             Here.root()->Value,
             [](Term Part) { return Part->Own.contains(Trait::Assigns); }) ||
         anyBelow(Here.expression(), [](const Stmt &S) {
           return isa<Expr>(S) && isVolatile(cast<Expr>(S));
         });
}

bool hasUsersTypedef(const Stmt &S, const SourceManager &Sources) {
  const auto *E = dyn_cast<Expr>(&S);
  const auto *Named = E && !E->getType().isNull()
                          ? E->getType()->getAs<TypedefType>()
                          : nullptr;
  return Named && !Sources.isInSystemHeader(Named->getDecl()->getLocation());
}

/// A header that this build does not read may give a macro another definition,
/// set the guard round a typedef, overload a callee, or make it a macro. The
/// last can also undo a fact.
bool mayDependOnUnreadFile(const Derivation &Done, Site &Here) {
  const Stmt *Body = Done.Facts.empty() ? nullptr : outermostBlockOf(Here.at());
  const Stmt &Concerned =
      Body ? *Body : *fullExpressionAt(Here.at()).statement();
  const auto IsCall = [](const Stmt &S) { return isa<CallExpr>(S); };
  const bool TypesMatter = !llvm::all_of(Done.Steps, onlyNegatesEquality);
  const auto MayBeReplaced = [&](const Stmt &S) {
    return S.getBeginLoc().isMacroID() ||
           (TypesMatter && hasUsersTypedef(S, Here.unit().sources()));
  };
  return (anyBelow(Concerned, IsCall) ||
          anyBelow(Here.expression(), MayBeReplaced)) &&
         Here.unit().directives().conditionals().inclusions().chooseUnreadFile(
             Here.expression().getExprLoc());
}

bool hasOnlyPlainTypes(Site &Here) {
  return !Here.root()->find([&Here](const Occurrence &Place) {
    return Place.Inner && Place.Value->isIn({Op::Leaf, Op::Cast}) &&
           !isPlainlyTyped(*Place.Inner, Here.terms().context());
  });
}

bool computesWithFloats(Site &Here) {
  return Here.root()->find(
      [](const Occurrence &Place) { return Place.Value->Ty.isFloat(); });
}

} // namespace

UseContext useInEveryBuild(Site &Here) {
  const ASTContext &Context = Here.terms().context();
  Conditionals &Branches = Here.unit().directives().conditionals();
  const SourceLocation Use = Here.expression().getExprLoc();
  const Ancestors Consumer = Here.at().consumer();
  const bool IsCxx = Context.getLangOpts().CPlusPlus;
  UseContext Result = Here.use();
  ChosenTypes Choices(Branches, Use, Here.at().owner());
  const bool IsCall = Result.Callee || Consumer.as<CallExpr>();
  // In C, another build's callee may be a macro with `_Generic`, or one of
  // C++'s overloads.
  const bool MayDiffer =
      (IsCall && Branches.liesWithin(Consumer.statement()->getSourceRange())) ||
      (IsCxx ? mayBeOtherConsumer(Consumer, Choices)
             : Result.Callee && (Branches.choose(*Result.Callee, Use) ||
                                 Branches.inclusions().chooseOverloadsOf(
                                     *Result.Callee, Use) ||
                                 mayBeBothLanguages(Here)));
  if (!MayDiffer)
    return Result;
  Result.Sees = std::min(Result.Sees, IsCxx ? UseContext::TypeAndCategory
                                            : UseContext::TypeOnly);
  Result.ZeroMatters |= IsCxx;
  return Result;
}

bool mayHaveUnseenNeighbours(Site &Here) {
  Conditionals &Branches = Here.unit().directives().conditionals();
  const SourceLocation Use = Here.expression().getExprLoc();
  if (Branches.macros().commandHidesSpecifier())
    return true;
  // A file that is included in a function may declare locals.
  if (const Stmt *Body = outermostBlockOf(Here.at());
      Body && (Branches.inclusions().occurIn({Body->getBeginLoc(), Use}) ||
               Branches.names().mayRegroup(Body->getBeginLoc(), Use)))
    return true;
  return Branches.mayReadOtherwise(*fullExpressionAt(Here.at()).statement(),
                                   Use);
}

bool mayTypeLiteralOtherwise(Site &Here) {
  return anyBelow(Here.expression(), [&](const Stmt &S) {
    return isLiteralOfVaryingType(S, Here.terms().context());
  });
}

bool mayRoundOtherwise(Site &Here, Assumptions Assumed) {
  return computesWithFloats(Here) &&
         Here.unit().directives().floatingPragmas().mayDifferAt(
             Here.expression().getExprLoc(),
             Assumed.contains(Assumption::OneBuild));
}

bool mayCompareVectors(Site &Here) {
  Directives &Preprocessing = Here.unit().directives();
  const auto Compares = [](const Stmt &S) {
    const auto *Binary = dyn_cast<BinaryOperator>(&S);
    return Binary && Binary->isComparisonOp();
  };
  return !Here.terms().context().getLangOpts().CPlusPlus &&
         anyBelow(Here.expression(), Compares) &&
         Preprocessing.mentionVectorTypes() &&
         Preprocessing.statements().typesVary(Here.at());
}

bool dropsObjectOfTask(const Printed &Text, Site &Here) {
  const auto NamesObject = [](const Occurrence *Place) {
    return anyBelow(*Place->Inner, [](const Stmt &S) {
      const auto *Name = dyn_cast<DeclRefExpr>(&S);
      return Name && !Name->getType()->isScalarType();
    });
  };
  const Stmt *Body = outermostBlockOf(Here.at());
  return Body && Here.unit().context().getLangOpts().CPlusPlus &&
         llvm::any_of(droppedOperands(*Here.root(), Text), NamesObject) &&
         Here.unit().directives().parallelPragmas().occurIn(*Body);
}

bool isAlikeInEveryBuild(const Derivation &Done, Site &Here) {
  if (Here.unit().options().Assume.contains(Assumption::OneBuild))
    return true;
  Directives &Preprocessing = Here.unit().directives();
  const Expr &E = Here.expression();
  if (Preprocessing.conditionals().text().varies(
          E.getSourceRange(), ChosenText::Values, E.getExprLoc()) ||
      Preprocessing.statements().textVaries(Here.at()))
    return false;
  const bool IsC = !Here.terms().context().getLangOpts().CPlusPlus;
  if (mayBeBothLanguages(Here) || mayDependOnUnreadFile(Done, Here))
    return false;
  const bool SuitsAnyScalar = llvm::all_of(Done.Steps, onlyNegatesEquality);
  if (IsC && SuitsAnyScalar && !anyBelow(E, mayCastAddress))
    return true;
  return (SuitsAnyScalar || hasOnlyPlainTypes(Here)) &&
         !dropsOuterName(Done, Here.terms()) && !retypesArgument(Done, Here) &&
         !concernsCompileTime(Done, Here) && !accessesInOrder(Here) &&
         !(computesWithFloats(Here) &&
           Preprocessing.floatingPragmas().exist()) &&
         !Preprocessing.statements().hasRareSyntax(Here.at()) &&
         !Preprocessing.statements().functionVaries(Here.at()) &&
         !Preprocessing.statements().typesVary(Here.at());
}

bool differsInOtherLanguage(const Printed &Text, Site &Here) {
  const ASTContext &Context = Here.terms().context();
  if (anyBelow(Here.expression(),
               [&](const Stmt &S) { return isTypedByLanguage(S, Context); }) &&
      mayBeBothLanguages(Here))
    return true;
  if (Context.getLangOpts().CPlusPlus) {
    const auto IsTruthLiteral = [](const Occurrence &Place) {
      return Place.Value->is(Op::Constant) && Place.Value->Ty.isBool();
    };
    return Text.Form->find(IsTruthLiteral) &&
           !Here.root()->find(IsTruthLiteral) && mayBeBothLanguages(Here);
  }
  // A test, a character and an enumerator are an `int` only in C.
  const Term Result = stripConversions(Text.Form->Value);
  const bool MayBeNarrow =
      Result->Ty.isBool()
          ? !Here.root()->Value->Ty.isBool()
          : Result->Ty.isInteger() && Result->isIn({Op::Leaf, Op::Select});
  return MayBeNarrow &&
         (Here.use().Sees < UseContext::PromotedType || Here.use().Callee) &&
         mayBeBothLanguages(Here);
}

} // namespace fold
