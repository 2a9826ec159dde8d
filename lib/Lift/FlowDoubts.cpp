#include "Lift/FlowDoubts.h"
#include "AST/ChosenTypes.h"
#include "AST/Provenance.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "Lift/UntrustedFlow.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

bool isAssignmentToken(tok::TokenKind Kind) {
  return llvm::is_contained({tok::equal, tok::plusequal, tok::minusequal,
                             tok::starequal, tok::slashequal, tok::percentequal,
                             tok::ampequal, tok::pipeequal, tok::caretequal,
                             tok::lesslessequal, tok::greatergreaterequal,
                             tok::plusplus, tok::minusminus},
                            Kind);
}

/// Whether a name between these tokens is written, has its address taken, or is
/// a whole argument, which a macro could assign to.
bool mayBeWrittenBetween(tok::TokenKind Before, tok::TokenKind After) {
  if (Before == tok::period || Before == tok::arrow)
    return false;
  return isAssignmentToken(After) ||
         llvm::is_contained({tok::plusplus, tok::minusminus, tok::amp},
                            Before) ||
         ((Before == tok::l_paren || Before == tok::comma) &&
          (After == tok::r_paren || After == tok::comma));
}

bool mayReturnInOtherBuild(const Stmt &S, Conditionals &Branches,
                           const Decl &Owner) {
  if (!callsNoReturn(S))
    return false;
  const auto &Call = cast<CallExpr>(S);
  const FunctionDecl *Function = Call.getDirectCallee();
  // Other template arguments may lead to a specialisation that returns.
  if (!Function || Function->getTemplateSpecializationKind() != TSK_Undeclared)
    return true;
  const SourceLocation Use = Call.getExprLoc();
  // A macro such as `NORETURN` leaves the type alone, but it matters here. It
  // may also stand in a typedef that declares the function.
  const auto MayLackAttribute = [&](const FunctionDecl *Next) {
    return !Next->isImplicit() &&
           (!Next->getFunctionTypeLoc() ||
            Branches.text().variesInClause(
                {Next->getBeginLoc(), Next->getLocation()}, ChosenText::Values,
                Use));
  };
  return llvm::any_of(Function->redecls(), MayLackAttribute) ||
         Branches.chooseAttributesOf(*Function, Use) ||
         ChosenTypes(Branches, Use, Owner).choiceBehind(*Call.getCallee());
}

/// `_Generic` and `__builtin_choose_expr` may select another test or another
/// write in another build. The system's macros select among equivalents.
bool selectsByType(const Stmt &S, const SourceManager &Sources) {
  return isa<GenericSelectionExpr, ChooseExpr>(S) &&
         !Sources.isInSystemMacro(S.getBeginLoc());
}

/// Adds the variables in \p Whole that could stand as lvalues. One that only
/// takes part in arithmetic with numbers cannot.
void addBindable(const Stmt &Whole, Provenance &Origin,
                 llvm::StringSet<> &Into) {
  walkBelow(Whole, [&](const Stmt &S) {
    if (const auto *Name = dyn_cast<DeclRefExpr>(&S);
        Name && isa<VarDecl>(Name->getDecl()))
      Into.insert(Name->getDecl()->getName());
    const auto *Binary = dyn_cast<BinaryOperator>(&S);
    return Binary && !Binary->isCommaOp() && !Binary->isAssignmentOp() &&
                   !Origin.mayDiffer(S)
               ? WalkOn::PastOperands
               : WalkOn::IntoOperands;
  });
}

/// In C++, another build may bind a reference to a variable that this one
/// copies. That takes some other type or callee in the same statement.
void doubtCopiedVariables(const Decl &Function, Conditionals &Branches,
                          llvm::StringSet<> &Into) {
  const auto Examine = [&](const Stmt &Whole, const Decl *Destination) {
    Provenance Origin(Branches, Whole.getBeginLoc(), Function);
    const auto MayCallOther = [&Origin](const Stmt &S) {
      return isa<CallExpr, CXXConstructExpr>(S) &&
             Origin.signatureMayDiffer(cast<Expr>(S));
    };
    const QualType Type = isa_and_present<ValueDecl>(Destination)
                              ? cast<ValueDecl>(Destination)->getType()
                              : QualType();
    const RecordDecl *Record =
        Type.isNull() ? nullptr
                      : Type->getBaseElementTypeUnsafe()->getAsRecordDecl();
    if (Origin.mayDiffer(Whole) || anyBelow(Whole, MayCallOther) ||
        (Destination && Origin.mayDiffer(*Destination)) ||
        (Record && Origin.membersMayDiffer(*Record)))
      addBindable(Whole, Origin, Into);
  };
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      if (Initializer->isWritten())
        Examine(*Initializer->getInit(), Initializer->getAnyMember());
  walkBelow(*Function.getBody(), [&](const Stmt &S) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
      for (const Decl *D : Declarations->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(D);
            Variable && Variable->getInit())
          Examine(*Variable->getInit(), Variable);
    if (isa<Expr>(S))
      Examine(S, nullptr);
    return isa<Expr, DeclStmt>(S) ? WalkOn::PastOperands : WalkOn::IntoOperands;
  });
}

/// Adds the words that \p Macro may expand to, if another build may expand it
/// otherwise. Any of them may be a variable that it hands to a function.
void doubtWordsBehind(StringRef Macro, SourceLocation Use,
                      Conditionals &Branches, FlowDoubts &Into) {
  UserMacros &Macros = Branches.macros();
  const MacroChoices &Choices = Branches.text().choicesOf(Macro);
  if (!Branches.chooseAny(Choices.OfMeaning, Use))
    return;
  Into.AboutPaths |= Choices.Pastes;
  for (const StringRef Name : Macros.macrosBehind(Macro))
    for (const DefinitionText &Definition : Macros.find(Name)->Definitions) {
      const MacroBody Body = Macros.bodyOf(Definition);
      for (const RawToken &Next : Body.Expansion)
        if (!llvm::is_contained(Body.Parameters, Next.Text))
          Into.AboutVariables.insert(Next.Text);
    }
}

/// The places of the names in the text of \p Body that the tree accounts for.
llvm::DenseMap<const char *, SourceLocation>
parsedNamesIn(const Stmt &Body, const SourceManager &Sources) {
  llvm::DenseMap<const char *, SourceLocation> Parsed;
  const auto Note = [&](SourceLocation Name) {
    if (Name.isValid())
      Parsed.try_emplace(Sources.getCharacterData(Name), Name);
  };
  anyBelow(Body, [&](const Stmt &S) {
    if (const auto *Name = dyn_cast<DeclRefExpr>(&S))
      Note(Name->getLocation());
    if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
      for (const Decl *D : Declarations->decls())
        Note(D->getLocation());
    return false;
  });
  return Parsed;
}

} // namespace

FlowDoubts doubtsAbout(const Decl &Function, Directives &Preprocessing) {
  const ASTContext &Context = Function.getASTContext();
  const Stmt &Body = *Function.getBody();
  const SourceLocation Use = Body.getBeginLoc();
  Conditionals &Branches = Preprocessing.conditionals();
  const std::optional<Extent> Text = extentOf(Body.getSourceRange(), Context);
  if (!Text || Preprocessing.chooseCodeIn(Body) ||
      Preprocessing.parallelPragmas().occurIn(Body) ||
      Branches.unseenMacros().mayChange(Body.getSourceRange(),
                                        MacroEffect::Flow, Use) ||
      anyBelow(Body, [&](const Stmt &S) {
        return mayReturnInOtherBuild(S, Branches, Function) ||
               selectsByType(S, Context.getSourceManager()) ||
               isLiteralOfVaryingType(S, Context);
      }))
    return {.AboutPaths = true};
  FlowDoubts Result;
  if (Context.getLangOpts().CPlusPlus)
    doubtCopiedVariables(Function, Branches, Result.AboutVariables);

  const auto Parsed = parsedNamesIn(Body, Context.getSourceManager());
  SmallVector<RawToken> Tokens = tokenize(*Text, Context);
  llvm::erase_if(Tokens, [](RawToken T) { return T.Kind == tok::comment; });
  llvm::StringSet<> SeenMacros;
  for (size_t Index = 1; Index + 1 < Tokens.size(); ++Index) {
    const StringRef Word = Tokens[Index].Text;
    Result.AboutPaths |= Word == "_Pragma";
    if (Tokens[Index].Kind != tok::raw_identifier)
      continue;
    if (Branches.macros().find(Word) && SeenMacros.insert(Word).second)
      doubtWordsBehind(Word, Use, Branches, Result);
    if (!mayBeWrittenBetween(Tokens[Index - 1].Kind, Tokens[Index + 1].Kind))
      continue;
    // A name that is missing from the tree is the argument of an idle macro.
    const SourceLocation Name = Parsed.lookup(Word.begin());
    if (Name.isInvalid() || Branches.chooseMacroAt(Name, Use))
      Result.AboutVariables.insert(Word);
  }
  return Result;
}

bool isSelfContained(const Decl &Function) {
  const ASTContext &Context = Function.getASTContext();
  const Stmt &Body = *Function.getBody();
  const auto LeadsElsewhere = [&](const Stmt &S) {
    if (isa<Expr>(S) ? !isEverydayExpression(cast<Expr>(S))
                     : !isa<CompoundStmt, DeclStmt, IfStmt, ForStmt, WhileStmt,
                            ReturnStmt, BreakStmt, ContinueStmt, NullStmt>(S))
      return true;
    return Context.getLangOpts().CPlusPlus ? isa<CallExpr, CXXConstructExpr>(S)
                                           : callsNoReturn(S);
  };
  return !containsMacro(Body) && !anyBelow(Body, LeadsElsewhere);
}

bool mayNameMacro(const Decl &Function, UserMacros &Macros) {
  const ASTContext &Context = Function.getASTContext();
  const std::optional<Extent> Text =
      extentOf(Function.getSourceRange(), Context);
  return !Text || llvm::any_of(tokenize(*Text, Context), [&](RawToken T) {
    return T.Kind == tok::raw_identifier && Macros.find(T.Text);
  });
}

} // namespace fold
