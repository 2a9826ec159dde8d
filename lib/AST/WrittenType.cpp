#include "AST/WrittenType.h"
#include "AST/Walk.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace fold {
namespace {

/// Whether the `_BitInt` at \p Keyword is followed by a number in parentheses.
/// The AST has only the value of the width, so the tokens must tell.
bool hasLiteralWidth(SourceLocation Keyword, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Last = Sources.getSpellingLoc(Keyword);
  for (const tok::TokenKind Kind :
       {tok::l_paren, tok::numeric_constant, tok::r_paren}) {
    const std::optional<Token> Next =
        Lexer::findNextToken(Last, Sources, Context.getLangOpts());
    if (!Next || Next->isNot(Kind))
      return false;
    Last = Next->getLocation();
  }
  return true;
}

} // namespace

TypeLoc baseTypeOf(const TypeSourceInfo &Written) {
  TypeLoc Part = Written.getTypeLoc();
  while (Part.getNextTypeLoc())
    Part = Part.getNextTypeLoc();
  return Part;
}

const TypeSourceInfo *typeWrittenIn(const Decl &D) {
  if (const auto *Name = dyn_cast<TypedefNameDecl>(&D))
    return Name->getTypeSourceInfo();
  const auto *Declarator = dyn_cast<DeclaratorDecl>(&D);
  return Declarator ? Declarator->getTypeSourceInfo() : nullptr;
}

const TypeSourceInfo *typeWrittenIn(const Stmt &S) {
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&S))
    return Cast->getTypeInfoAsWritten();
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(&S))
    return Literal->getTypeSourceInfo();
  if (const auto *Argument = dyn_cast<VAArgExpr>(&S))
    return Argument->getWrittenTypeInfo();
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(&S);
  return Size && Size->isArgumentType() ? Size->getArgumentTypeInfo() : nullptr;
}

bool hasEffects(const TypeSourceInfo *Written, const ASTContext &Context) {
  if (!Written || !Written->getType()->isVariablyModifiedType())
    return false;
  const auto HidesCode = [](const Stmt &S) {
    const TypeSourceInfo *Inner = typeWrittenIn(S);
    return isa<StmtExpr, OffsetOfExpr>(S) ||
           (Inner && Inner->getType()->isVariablyModifiedType());
  };
  for (TypeLoc Part = Written->getTypeLoc(); Part;
       Part = Part.getNextTypeLoc()) {
    const Expr *Operand = nullptr;
    if (const auto Array = Part.getAs<ArrayTypeLoc>())
      Operand = Array.getSizeExpr();
    if (const auto Of = Part.getAs<TypeOfExprTypeLoc>())
      Operand = Of.getUnderlyingExpr();
    if (const auto Of = Part.getAs<TypeOfTypeLoc>())
      return hasEffects(Of.getUnmodifiedTInfo(), Context);
    if (Operand &&
        (Operand->HasSideEffects(Context) || anyBelow(*Operand, HidesCode)))
      return true;
  }
  return false;
}

bool definesTag(const TypeSourceInfo *Written) {
  const auto Tag =
      Written ? baseTypeOf(*Written).getAs<TagTypeLoc>() : TagTypeLoc();
  // The first mention of `struct S` declares it.
  return Tag &&
         (Tag.isDefinition() ||
          Tag.getTypePtr()->getAsTagDecl()->getCanonicalDecl()->getLocation() ==
              Tag.getNameLoc());
}

bool testsCondition(const TypeSourceInfo *Written) {
  const auto IsTest = [](const Stmt &S) {
    const auto *Part = dyn_cast<Expr>(&S);
    return isa<AbstractConditionalOperator>(S) ||
           (isa<BinaryOperator, UnaryOperator>(S) &&
            Part->isKnownToHaveBooleanValue());
  };
  for (TypeLoc Part = Written ? Written->getTypeLoc() : TypeLoc(); Part;
       Part = Part.getNextTypeLoc())
    if (const auto Array = Part.getAs<ArrayTypeLoc>();
        Array && Array.getSizeExpr() && anyBelow(*Array.getSizeExpr(), IsTest))
      return true;
  return false;
}

/// Whether the user has a say in the macro that gives \p Token. In the user's
/// code that goes for pasted names too, and for the compiler's macros such as
/// `__WCHAR_TYPE__`, since no typedef then shows what they stand for.
static bool isFromUserMacro(SourceLocation Token,
                            const SourceManager &Sources) {
  if (!Token.isMacroID())
    return false;
  const SourceLocation Spelled = Sources.getSpellingLoc(Token);
  if (Sources.isWrittenInScratchSpace(Spelled) ||
      Sources.isWrittenInBuiltinFile(Spelled) ||
      Sources.isWrittenInCommandLineFile(Spelled))
    return !Sources.isInSystemHeader(Token);
  return !Sources.isInSystemHeader(Spelled);
}

SourceLocation lastParenthesisIn(const TypeSourceInfo *Written) {
  SourceLocation Result;
  // The layers of a type begin at the name and go outwards in its declarator.
  for (TypeLoc Next = Written ? Written->getTypeLoc() : TypeLoc(); Next;
       Next = Next.getNextTypeLoc())
    if (const auto Group = Next.getAs<ParenTypeLoc>())
      Result = Group.getRParenLoc();
  return Result;
}

bool endsUserMacro(SourceLocation Token, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  if (!isFromUserMacro(Token, Sources))
    return false;
  while (Sources.isMacroArgExpansion(Token))
    Token = Sources.getImmediateSpellingLoc(Token);
  const unsigned Length = Lexer::MeasureTokenLength(
      Sources.getSpellingLoc(Token), Sources, Context.getLangOpts());
  return Token.isMacroID() &&
         Sources.isAtEndOfImmediateMacroExpansion(
             Token.getLocWithOffset(static_cast<int>(Length)));
}

bool endsInMacro(const TypeSourceInfo *Written, SourceLocation Owner,
                 const ASTContext &Context) {
  if (!Written)
    return false;
  const SourceManager &Sources = Context.getSourceManager();
  const TypeLoc Base = baseTypeOf(*Written);
  const auto IsMacro = [&](SourceLocation Token) {
    return Owner.isFileID() ? isFromUserMacro(Token, Sources)
                            : endsUserMacro(Token, Context);
  };
  return IsMacro(Base.getBeginLoc()) || IsMacro(Base.getEndLoc()) ||
         (Base.getAs<BitIntTypeLoc>() && Base.getBeginLoc().isValid() &&
          !hasLiteralWidth(Base.getBeginLoc(), Context));
}

} // namespace fold
