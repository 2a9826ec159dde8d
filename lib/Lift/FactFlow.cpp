#include "Lift/FactFlow.h"
#include "AST/ConstantValue.h"
#include "AST/Walk.h"
#include "Compatibility.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Analysis/CFG.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include <set>

using namespace clang;

namespace fold {
namespace {

/// How many premises are kept at one place, and how many one expression gets.
/// The oldest go first. This keeps the analysis linear in the function's size.
constexpr size_t MaxLive = 96;
constexpr size_t MaxGiven = 16;

const Decl *nameIn(const Stmt &S) {
  const auto *Name = dyn_cast<DeclRefExpr>(&S);
  return Name ? Name->getDecl() : nullptr;
}

/// An instantiation may overload a dependent `&&` or `||`, and then both
/// operands are evaluated.
bool isDependentOperator(const Stmt &S) {
  return isa<BinaryOperator>(S) && cast<Expr>(S).isTypeDependent();
}

/// The keyword or operator of a two-way branch, which tells whether the branch
/// stands in the file or comes from a macro.
SourceLocation branchToken(const Stmt &Terminator) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Terminator))
    return Binary->getOperatorLoc();
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Terminator))
    return Choice->getQuestionLoc();
  return isa<IfStmt, WhileStmt, ForStmt, DoStmt>(Terminator)
             ? Terminator.getBeginLoc()
             : SourceLocation();
}

} // namespace

/// A forward analysis of what must hold: conditions are added on the edges of
/// branches, writes remove what mentions their variable, and joins intersect.
class FactFlow::Solver {
public:
  Solver(FactFlow &Result, const CFG &Graph, const ASTContext &Context,
         Assumptions Assume)
      : Result(Result), Graph(Graph), Context(Context), Assume(Assume),
        AtEntry(Graph.getNumBlockIDs()) {}

  void run() {
    // The graph has edges to a `catch` only from a `throw`. Any call can get
    // there too, so a handler starts without premises.
    for (const CFGBlock *Block : Graph)
      if (Block->pred_empty() ||
          isa_and_present<CXXTryStmt>(Block->getTerminatorStmt()))
        mergeInto(*Block, {});
    while (!Pending.empty())
      propagateFrom(*Pending.extract(std::prev(Pending.end())).value().second);
    for (const CFGBlock *Block : Graph)
      if (const std::optional<State> &Entry = AtEntry[Block->getBlockID()])
        runBlock(*Block, *Entry, true);
  }

private:
  void mergeInto(const CFGBlock &Block, const State &Incoming) {
    std::optional<State> &Entry = AtEntry[Block.getBlockID()];
    State Common;
    if (Entry)
      std::set_intersection(Entry->begin(), Entry->end(), Incoming.begin(),
                            Incoming.end(), std::back_inserter(Common));
    if (Entry && Common == *Entry)
      return;
    Entry = Entry ? Common : Incoming;
    Pending.emplace(Block.getBlockID(), &Block);
  }

  void propagateFrom(const CFGBlock &Block) {
    const State AtExit =
        runBlock(Block, AtEntry[Block.getBlockID()].value_or(State()), false);
    const Stmt *Terminator = Block.getTerminator().isStmtBranch()
                                 ? Block.getTerminatorStmt()
                                 : nullptr;
    const auto *Condition =
        dyn_cast_if_present<Expr>(Block.getTerminatorCondition());
    const std::optional<MacroView> Through =
        Terminator && Condition && Block.succ_size() == 2 &&
                !isDependentOperator(*Terminator)
            ? trustedView(branchToken(*Terminator))
            : std::nullopt;
    for (const auto [Index, Edge] : llvm::enumerate(Block.succs())) {
      State Outgoing = AtExit;
      if (Through)
        addCondition(Outgoing, *Condition, Index == 0, *Through);
      if (const CFGBlock *Next = Edge.isReachable()
                                     ? Edge.getReachableBlock()
                                     : Edge.getPossiblyUnreachableBlock())
        mergeInto(*Next, Outgoing);
    }
  }

  /// How to read the condition of the branch at \p Token. Nothing if a macro
  /// makes the branch, which may then be absent from another build.
  std::optional<MacroView> trustedView(SourceLocation Token) const {
    if (Token.isValid() && Token.isFileID())
      return MacroView::Written;
    const SourceManager &Sources = Context.getSourceManager();
    if (Token.isInvalid() || !Assume.contains(Assumption::Assertions))
      return std::nullopt;
    llvm::SmallString<16> Buffer;
    const StringRef Macro = Lexer::getSpelling(
        Sources.getExpansionLoc(Token), Buffer, Sources, Context.getLangOpts());
    return Macro == "assert" ? std::optional(MacroView::Arguments)
                             : std::nullopt;
  }

  /// The state at the end of \p Block. With \p Record, also notes the state at
  /// each read of a variable.
  State runBlock(const CFGBlock &Block, State Current, bool Record) {
    for (const CFGElement &Element : Block) {
      const std::optional<CFGStmt> Step = Element.getAs<CFGStmt>();
      if (!Step)
        continue;
      const Stmt &S = *Step->getStmt();
      if (!Result.Tracked.find(nameIn(S))) {
        execute(Current, S);
      } else if (Record && !Current.empty()) {
        if (Result.States.empty() || Result.States.back() != Current)
          Result.States.push_back(Current);
        Result.StateAtRead[&S] = Result.States.size() - 1;
      }
    }
    return Current;
  }

  void execute(State &Current, const Stmt &S) {
    if (const std::optional<Write> Change = writeOf(S, Context))
      write(Current, *Change, cast<Expr>(S).getExprLoc());
    if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
      for (const Decl *D : Declarations->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(D))
          write(Current, {Variable, Variable->getInit()},
                Variable->getLocation());
    const auto *Call = dyn_cast<CallExpr>(&S);
    if (Call && Call->getBuiltinCallee() == Builtin::BI__builtin_assume &&
        Call->getBeginLoc().isFileID())
      addAssumption(Current, *Call->getArg(0));
    if (const auto *Attributed = dyn_cast<AttributedStmt>(&S))
      for (const Attr *Attribute : Attributed->getAttrs())
        if (const Expr *Assumed = assumptionOf(*Attribute);
            Assumed && Attribute->getLocation().isFileID())
          addAssumption(Current, *Assumed);
  }

  void addAssumption(State &Current, const Expr &Condition) {
    if (!Condition.HasSideEffects(Context))
      addCondition(Current, Condition, true, MacroView::Written);
  }

  void write(State &Current, const Write &Change, SourceLocation Where) {
    const TrackedLocals::Usage *Usage = Result.Tracked.find(Change.Target);
    if (!Usage)
      return;
    llvm::erase_if(Current, [&](unsigned Index) {
      const Premise &P = Result.Premises[Index];
      const bool Survives =
          P.Variable == Change.Target && Change.Direction != 0 &&
          P.Kind == (Change.Direction > 0 ? Premise::AtLeast : Premise::AtMost);
      return !Survives && llvm::is_contained(P.Mentioned, Change.Target);
    });
    if (!Change.Assigned || Where.isMacroID() ||
        Change.Assigned->isValueDependent() ||
        anyBelow(*Change.Assigned,
                 [&](const Stmt &S) { return nameIn(S) == Change.Target; }))
      return;
    // A variable that is set to a constant is a setting which its author may
    // change, so its value is no fact.
    if (Assume.contains(Assumption::NamedConstants) ||
        !presentValueOf(*Change.Assigned, Context))
      add(Current, {Premise::Equals, Change.Assigned, Change.Target});
    if (Usage->Rises != Usage->Falls)
      add(Current, {Usage->Rises ? Premise::AtLeast : Premise::AtMost,
                    Change.Assigned, Change.Target});
  }

  void addCondition(State &Current, const Expr &Condition, bool Holds,
                    MacroView Through) {
    const SourceManager &Sources = Context.getSourceManager();
    llvm::SmallVector<std::pair<const Expr *, bool>, 4> Parts = {
        {&Condition, Holds}};
    for (size_t Steps = 0; !Parts.empty() && Steps < 2 * MaxGiven; ++Steps) {
      const auto [Written, IsTrue] = Parts.pop_back_val();
      // What `assert` wraps its argument in is a macro's text, but changes
      // nothing.
      const Expr *E = Through == MacroView::Arguments
                          ? Written->IgnoreParenImpCasts()
                          : peel(Written, Through, Sources);
      const auto *Binary = dyn_cast<BinaryOperator>(E);
      const auto *Unary = dyn_cast<UnaryOperator>(E);
      const auto *Call = dyn_cast<CallExpr>(E);
      const bool Splits = !isDependentOperator(*E) &&
                          (Through == MacroView::Arguments ||
                           (!isa<ParenExpr>(E) && E->getExprLoc().isFileID()));
      if (Splits && Binary &&
          Binary->getOpcode() == (IsTrue ? BO_LAnd : BO_LOr))
        Parts.append({{Binary->getLHS(), IsTrue}, {Binary->getRHS(), IsTrue}});
      else if (Splits && Unary && Unary->getOpcode() == UO_LNot)
        Parts.emplace_back(Unary->getSubExpr(), !IsTrue);
      else if (Splits && Call &&
               Call->getBuiltinCallee() == Builtin::BI__builtin_expect &&
               Call->getArg(0)
                   ->IgnoreParenImpCasts()
                   ->isKnownToHaveBooleanValue())
        Parts.emplace_back(Call->getArg(0), IsTrue);
      else if (Splits && isa<ExplicitCastExpr>(E) &&
               E->getType()->isBooleanType())
        Parts.emplace_back(cast<CastExpr>(E)->getSubExpr(), IsTrue);
      else
        add(Current,
            {IsTrue ? Premise::Holds : Premise::Fails, E, nullptr, Through});
    }
  }

  void add(State &Current, Premise P) {
    const auto [Entry, IsNew] =
        Indices.try_emplace({P.Source, P.Kind}, Result.Premises.size());
    if (IsNew) {
      if (P.Variable)
        P.Mentioned.push_back(P.Variable);
      anyBelow(*P.Source, [&](const Stmt &S) {
        if (Result.Tracked.find(nameIn(S)) &&
            !llvm::is_contained(P.Mentioned, nameIn(S)))
          P.Mentioned.push_back(cast<VarDecl>(nameIn(S)));
        return false;
      });
      Result.Premises.push_back(std::move(P));
    }
    const unsigned Index = Entry->second;
    unsigned *Position = llvm::lower_bound(Current, Index);
    if (Result.Premises[Index].Mentioned.empty() ||
        (Position != Current.end() && *Position == Index))
      return;
    Current.insert(Position, Index);
    if (Current.size() > MaxLive)
      Current.erase(Current.begin());
  }

  FactFlow &Result;
  const CFG &Graph;
  const ASTContext &Context;
  Assumptions Assume;
  std::vector<std::optional<State>> AtEntry;
  /// Clang numbers blocks from the exit backwards, so the highest goes first.
  std::set<std::pair<unsigned, const CFGBlock *>> Pending;
  llvm::DenseMap<std::pair<const Expr *, unsigned>, unsigned> Indices;
};

void FactFlow::solve() {
  IsSolved = true;
  CFG::BuildOptions Options;
  // A condition that is constant here may not be in another build.
  Options.PruneTriviallyFalseEdges = false;
  for (const Stmt::StmtClass Class :
       {Stmt::DeclRefExprClass, Stmt::BinaryOperatorClass,
        Stmt::CompoundAssignOperatorClass, Stmt::UnaryOperatorClass,
        Stmt::AttributedStmtClass})
    Options.setAlwaysAdd(Class);
  if (const std::unique_ptr<CFG> Graph =
          CFG::buildCFG(&Function, Function.getBody(), &Context, Options))
    Solver(*this, *Graph, Context, Assume).run();
}

llvm::SmallVector<const Premise *> FactFlow::premisesAt(const Expr &E) {
  // No variable changes within an expression, so its first read speaks for all.
  const Stmt *First = nullptr;
  llvm::SmallPtrSet<const Decl *, 8> Relevant;
  anyBelow(E, [&](const Stmt &S) {
    if (Tracked.find(nameIn(S))) {
      First = First ? First : &S;
      Relevant.insert(nameIn(S));
    }
    return false;
  });
  if (First && !IsSolved)
    solve();
  const auto Entry = StateAtRead.find(First);
  if (Entry == StateAtRead.end())
    return {};

  State Chosen;
  for (size_t Before = MaxGiven; Before != Chosen.size();) {
    Before = Chosen.size();
    for (const unsigned Index : llvm::reverse(States[Entry->second])) {
      const Premise &P = Premises[Index];
      const bool IsRelevant =
          P.Variable ? Relevant.contains(P.Variable)
                     : llvm::any_of(P.Mentioned, [&](const Decl *D) {
                         return Relevant.contains(D);
                       });
      if (IsRelevant && Chosen.size() < MaxGiven &&
          !llvm::is_contained(Chosen, Index)) {
        Chosen.push_back(Index);
        Relevant.insert(P.Mentioned.begin(), P.Mentioned.end());
      }
    }
  }
  llvm::sort(Chosen);
  return llvm::map_to_vector(Chosen, [this](unsigned Index) -> const Premise * {
    return &Premises[Index];
  });
}

bool FactFlow::holdsInEveryBuild(const Premise &P) {
  if (!Doubts) {
    Doubts = doubtsAbout(Function, Preprocessing);
    Doubts->AboutPaths |= Tracked.reliesOnMacroExit();
  }
  return !Doubts->AboutPaths &&
         llvm::none_of(P.Mentioned, [&](const VarDecl *V) {
           return Doubts->AboutVariables.contains(V->getName());
         });
}

bool FactFlow::isSelfContained() {
  if (!IsSelfContained)
    IsSelfContained = Assume.contains(Assumption::OneBuild) ||
                      (Function.getBody() && fold::isSelfContained(Function));
  return *IsSelfContained;
}

bool FactFlow::mayNameMacro() {
  if (!MayNameMacro)
    MayNameMacro =
        !Assume.contains(Assumption::OneBuild) &&
        fold::mayNameMacro(Function, Preprocessing.conditionals().macros());
  return *MayNameMacro;
}

std::optional<KnownFact> FactFlow::lift(const Premise &P, Lifter &Into) const {
  const auto IsStable = [&](const Expr &Leaf) {
    return !anyBelow(Leaf, [&](const Stmt &S) {
      const Decl *Name = nameIn(S);
      if (!Name)
        return !isa<ParenExpr, CastExpr, BinaryOperator, ConditionalOperator,
                    IntegerLiteral, CharacterLiteral, UnaryExprOrTypeTraitExpr>(
                   S) &&
               !(isa<UnaryOperator>(S) &&
                 cast<UnaryOperator>(S).isArithmeticOp());
      const auto *Variable = dyn_cast<VarDecl>(Name);
      // A template parameter of reference type names something that can change.
      return !Tracked.find(Name) &&
             !(isa<EnumConstantDecl, NonTypeTemplateParmDecl>(Name) &&
               cast<Expr>(S).isPRValue()) &&
             !(Variable &&
               Variable->isUsableInConstantExpressions(Into.context()) &&
               Variable->getType()->isIntegerType());
    });
  };
  const MacroView Through = std::max(P.Through, Into.options().Through);
  const Occurrence *Source = Into.liftEarlier(*P.Source, Through, IsStable);
  if (!Source)
    return std::nullopt;
  const std::optional<Fact> Holds =
      stateFact(P, Source->Value,
                P.Variable ? Into.variable(*P.Variable) : nullptr, Into.pool());
  return Holds ? std::optional(KnownFact{&P, Source, *Holds}) : std::nullopt;
}

std::optional<Fact> stateFact(const Premise &P, Term Source, Term Variable,
                              TermPool &Pool) {
  if (Source->Ty.isVector())
    return std::nullopt;
  if (!P.Variable) {
    const Term Condition = Pool.convert(Source, fold::Type::boolean());
    return Fact{P.Kind == Premise::Holds ? Condition
                                         : Pool.apply(Op::Not, Condition)};
  }
  if (!Variable || !Source->Ty.isInteger() || Variable->Ty.isBool() ||
      P.Variable->getType()->isEnumeralType())
    return std::nullopt;
  // Another build may give a counter a type that wraps.
  if (P.Kind != Premise::Equals &&
      (Variable->Ty.Class == Rank::Narrow || !Variable->Ty.isInteger() ||
       !Variable->Ty.Signed))
    return std::nullopt;
  constexpr Op Comparisons[] = {Op::Equal, Op::GreaterEqual, Op::LessEqual};
  return Fact{Pool.make(Comparisons[P.Kind - Premise::Equals],
                        fold::Type::boolean(),
                        {Variable, Pool.convert(Source, Variable->Ty)}),
              P.Kind == Premise::Equals};
}

} // namespace fold
