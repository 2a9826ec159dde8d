#include "Checks/CheckContext.h"
#include "AST/ConstantValue.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "Simplify/Simplify.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

constexpr unsigned MaxConstantDepth = 64;
constexpr size_t BannerBytes = 1024;

size_t hashOfDivision(const Expr &Dividend, const Expr &Divisor,
                      const ASTContext &Context) {
  llvm::FoldingSetNodeID ID;
  addStructure(*Dividend.IgnoreParenCasts(), ID, Context);
  addStructure(*Divisor.IgnoreParenCasts(), ID, Context);
  return ID.ComputeHash();
}

bool isPatched(const Premise &P, const Lifter &Terms) {
  const PendingEdits *Applied = Terms.options().Applied;
  const std::optional<Extent> Text =
      Applied && !Applied->empty()
          ? extentOf(P.Source->getSourceRange(), Terms.context())
          : std::nullopt;
  return Text && Applied->touches(*Text);
}

/// A premise that is itself being fixed says what it will say afterwards.
Fact simplified(const Fact &F, TermPool &Pool) {
  if (!F.IsDefinition)
    return {simplify(F.Condition, Pool).After};
  return {Pool.withOperands(F.Condition,
                            {F.Condition->left(),
                             simplify(F.Condition->right(), Pool).After}),
          true};
}

} // namespace

FactFlow *CheckContext::flowAt(Ancestors At) {
  const Decl *Function = At.function();
  if (!Function)
    return nullptr;
  std::unique_ptr<FactFlow> &Entry = Flows[Function];
  if (!Entry)
    Entry = std::make_unique<FactFlow>(*Function, Context, Preprocessing,
                                       Opts.Assume);
  return Entry.get();
}

const LocalChanges *CheckContext::changesAt(Ancestors At) {
  const Decl *Function = At.function();
  if (!Function || !Function->getBody())
    return nullptr;
  std::unique_ptr<LocalChanges> &Entry = Changes[Function];
  if (!Entry)
    Entry = std::make_unique<LocalChanges>(*Function->getBody());
  return Entry.get();
}

llvm::SmallVector<KnownFact> CheckContext::factsAt(Ancestors At, const Expr &E,
                                                   Lifter &Into) {
  const bool ReadsLocal = anyBelow(E, [](const Stmt &S) {
    const auto *Name = dyn_cast<DeclRefExpr>(&S);
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    return Variable && Variable->hasLocalStorage() &&
           Variable->getType()->isIntegerType();
  });
  llvm::SmallVector<KnownFact> Result;
  if (FactFlow *Around = ReadsLocal ? flowAt(At) : nullptr)
    for (const Premise *Source : Around->premisesAt(E))
      if (std::optional<KnownFact> Known = Around->lift(*Source, Into)) {
        if (isPatched(*Source, Into))
          Known->Holds = simplified(Known->Holds, Into.pool());
        Result.push_back(*Known);
      }
  return Result;
}

llvm::SmallVector<Fact> conditionsOf(llvm::ArrayRef<KnownFact> Facts) {
  llvm::SmallVector<Fact> Result;
  for (const KnownFact &Next : Facts)
    Result.push_back(Next.Holds);
  return Result;
}

/// Results are kept, so that a long chain is evaluated once, link by link.
std::optional<Scalar> CheckContext::resultOf(const BinaryOperator &E,
                                             unsigned Depth) {
  const std::optional<Op> Kind =
      E.isAssignmentOp() ? std::nullopt : operationOf(E.getOpcode());
  const std::optional<Scalar> B = Kind && !BranchOps.contains(*Kind)
                                      ? constantOf(*E.getRHS(), Depth + 1)
                                      : std::nullopt;
  if (!Kind || !B)
    return std::nullopt;
  if (const auto Entry = Constants.find(&E); Entry != Constants.end())
    return Entry->second;
  const std::optional<Scalar> A = constantOf(*E.getLHS(), Depth + 1);
  std::optional<Scalar> Result;
  if (A && (ShiftOps.contains(*Kind) || A->Ty == B->Ty))
    Result = evaluate(*Kind, A->Ty, {*A, *B}, semanticsAt(E, Context, {}));
  const std::optional<fold::Type> Ty =
      Result ? modelOf(E.getType(), Context) : std::nullopt;
  return Constants[&E] =
             Result && Ty ? convertScalar(*Result, *Ty) : std::nullopt;
}

std::optional<Scalar> CheckContext::constantOf(const Expr &E, unsigned Depth) {
  if (Depth > MaxConstantDepth || E.isValueDependent())
    return std::nullopt;
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return resultOf(*Binary, Depth);
  if (const auto *Literal = dyn_cast<IntegerLiteral>(&E);
      Literal && E.getType() == Context.IntTy)
    return Scalar{
        fold::Type::integer(Rank::Int, Literal->getValue().getBitWidth(), true),
        Literal->getValue()};
  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  if (isa<IntegerLiteral, CXXBoolLiteralExpr, CharacterLiteral,
          UnaryExprOrTypeTraitExpr, SubstNonTypeTemplateParmExpr>(E) ||
      (Name && (isa<EnumConstantDecl>(Name->getDecl()) ||
                (E.getType().isConstQualified() &&
                 !isa<ParmVarDecl>(Name->getDecl()))))) {
    const std::optional<Scalar> Present = presentValueOf(E, Context);
    return Present && Present->Ty.isInteger() ? Present : std::nullopt;
  }
  const auto *Unary = dyn_cast<UnaryOperator>(&E);
  if (!isa<ParenExpr, CastExpr, ConstantExpr>(E) &&
      !(Unary && Unary->isArithmeticOp()))
    return std::nullopt;
  const auto *Cast = dyn_cast<CastExpr>(&E);
  const std::optional<Scalar> Inner = constantOf(
      Cast ? *Cast->getSubExpr() : *cast<Expr>(*E.child_begin()), Depth + 1);
  const std::optional<fold::Type> Ty =
      Inner ? modelOf(E.getType(), Context) : std::nullopt;
  if (!Inner || !Ty || !Ty->isInteger())
    return std::nullopt;
  return Unary ? presentValueOf(E, Context) : convertScalar(*Inner, *Ty);
}

size_t CheckContext::indexOf(const Stmt &Child, const Stmt &Parent,
                             llvm::ArrayRef<Stmt *> Siblings) {
  size_t &Last = LastIndex[&Parent];
  for (size_t Step = 0; Step < Siblings.size(); ++Step)
    if (const size_t Index = (Last + Step) % Siblings.size();
        Siblings[Index] == &Child)
      return Last = Index;
  return Siblings.size();
}

bool CheckContext::takesRemainder(Ancestors At, const Expr &Dividend,
                                  const Expr &Divisor) {
  const Stmt *Scope = At.statement();
  for (Ancestors Outer = At;
       !Outer.empty() &&
       !llvm::isa_and_present<FunctionDecl>(Outer.declaration());
       Outer = Outer.parent())
    Scope = Outer.statement() ? Outer.statement() : Scope;
  if (!Scope)
    return false;
  const auto [Entry, IsNew] = Remainders.try_emplace(Scope);
  llvm::DenseSet<size_t> &Seen = Entry->second;
  if (IsNew)
    anyBelow(*Scope, [&](const Stmt &S) {
      if (const auto *Binary = dyn_cast<BinaryOperator>(&S);
          Binary && operationOf(Binary->getOpcode()) == Op::Remainder)
        Seen.insert(
            hashOfDivision(*Binary->getLHS(), *Binary->getRHS(), Context));
      return false;
    });
  return !Seen.empty() &&
         Seen.contains(hashOfDivision(Dividend, Divisor, Context));
}

bool CheckContext::isGenerated(SourceLocation Where) {
  const FileID File = sources().getFileID(sources().getFileLoc(Where));
  const auto [Entry, IsNew] = Generated.try_emplace(File);
  if (IsNew) {
    const StringRef Text = sources().getBufferData(File);
    std::string Banner;
    for (const RawToken &Next :
         tokenize(Text.take_front(BannerBytes), Text, Context.getLangOpts()))
      if (Next.Kind == tok::comment)
        Banner += Next.Text.take_front(BannerBytes);
    constexpr llvm::StringLiteral Phrases[] = {"do not edit",
                                               "@generated",
                                               "generated by",
                                               "auto-generated",
                                               "autogenerated",
                                               "generated file",
                                               "automatically generated"};
    Entry->second = llvm::any_of(Phrases, [&](StringRef Phrase) {
      return StringRef(Banner).contains_insensitive(Phrase);
    });
  }
  return Entry->second;
}

} // namespace fold
