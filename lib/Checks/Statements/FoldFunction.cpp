// The checks that rewrite a whole function: `fold-temporary`, `fold-dead-code`
// and `fold-spelling`. They are one `Check`, since each step enables others.

#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "Checks/Check.h"
#include "Checks/Fold/Derive.h"
#include "Checks/Statements/Edits.h"
#include "Checks/Statements/Lanes.h"
#include "Checks/Statements/Mentions.h"
#include "Checks/Statements/Passes.h"
#include "Checks/Statements/Reach.h"
#include "Checks/Statements/ReadFunction.h"
#include "Lift/UntrustedFlow.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

using namespace statements;

constexpr unsigned MaxRounds = 32;
/// How often a function is begun again, to keep the mentions that it would
/// lose.
constexpr unsigned MaxAttempts = 4;

/// Whether \p D leaves alone the meaning of all but the loop after it.
bool isHarmless(const Directive &D) {
  if (D.word(0) != "pragma")
    return D.word(0) == "line";
  const StringRef Name =
      llvm::is_contained({"GCC", "clang"}, D.word(1)) ? D.word(2) : D.word(1);
  return llvm::is_contained({"unroll", "nounroll", "ivdep", "loop"}, Name);
}

/// The text of the body, if it is the function's own, has no errors, and means
/// the same to every compiler.
std::optional<Extent> editableBody(const FunctionDecl &Function,
                                   CheckContext &Ctx) {
  const ASTContext &Context = Ctx.context();
  const auto *Block = dyn_cast_if_present<CompoundStmt>(Function.getBody());
  if (!Block || Function.isDefaulted() || Function.hasAttr<NakedAttr>() ||
      Function.getLocation().isMacroID() || Block->getLBracLoc().isMacroID() ||
      Block->getRBracLoc().isMacroID() || Context.getLangOpts().ProtectParens)
    return std::nullopt;
  const std::optional<Extent> Text = extentOf(Block->getSourceRange(), Context);
  const auto HasErrors = [](const Stmt &S) {
    return isa<Expr>(S) && cast<Expr>(S).containsErrors();
  };
  if (!Text || anyBelow(*Block, HasErrors) ||
      mayPairOddTypes(*Block, Context) || Ctx.directives().tightenArithmetic())
    return std::nullopt;
  // These make the lines and the places of tokens matter.
  const auto Holds = [Code = textOf(*Text, Context)](StringRef Part) {
    return Code.contains(Part);
  };
  return llvm::any_of(std::array{"__LINE__", "_Pragma", "\\\n", "\\\r"}, Holds)
             ? std::nullopt
             : Text;
}

/// Whether every build has the same statements in the body \p Text, with the
/// jumps between them that we see.
bool hasPlainFlow(const FunctionDecl &Function, const Extent &Text,
                  CheckContext &Ctx) {
  const auto IsUnknown = [&](const Stmt &S) {
    return !isKnownSyntax(S, Ctx.context());
  };
  return !anyBelow(*Function.getBody(), IsUnknown) &&
         llvm::all_of(
             Ctx.outlines().of(Text.File).directivesIn({Text.Begin, Text.End}),
             isHarmless);
}

void runPasses(Body &Code, CheckSet Checks) {
  const bool DeletesDeadCode = Checks.contains(CheckId::DeadCode);
  for (unsigned Round = 0; Round < MaxRounds; ++Round) {
    const Tally Before = Code.Gone;
    bool Folded = false;
    Flow Paths(Code);
    Folder Arithmetic(Paths, groupsOf(Checks).complement());
    if (Checks.contains(CheckId::Spelling))
      respell(Paths);
    if (DeletesDeadCode)
      deleteDeadActions(Paths);
    if (Checks.contains(CheckId::Temporary)) {
      inlineValues(Paths, Arithmetic);
      reuseValues(Paths);
    }
    for (Action &Next : Code.Actions)
      Folded |= Arithmetic.settle(Next);
    deleteUnusedLocals(Paths, DeletesDeadCode);
    if (DeletesDeadCode)
      prune(Code);
    if (Code.Gone == Before && !Folded)
      return;
  }
}

struct Rewrite {
  std::vector<Splice> Edits;
  Tally Gone;
};

Rewrite rewrite(const FunctionDecl &Function, const Extent &Text,
                Assumptions Assume, CheckContext &Ctx, Collector &Out) {
  const bool HasPlainFlow = hasPlainFlow(Function, Text, Ctx);
  DeclSet Kept;
  for (unsigned Attempt = 0; Attempt < MaxAttempts; ++Attempt) {
    const std::unique_ptr<Body> Code =
        readBody(Function, Text, Assume, Kept, Ctx, Out);
    if (!Code)
      break;
    if (HasPlainFlow) {
      runPasses(*Code, Ctx.options().Checks);
    } else if (Ctx.options().Checks.contains(CheckId::Spelling)) {
      Flow Paths(*Code);
      respell(Paths);
    }
    if (Code->Gone == Tally())
      break;
    if (!addLostMentions(*Code, Ctx.directives().warnings(), Kept))
      return {editsOf(*Code), Code->Gone};
  }
  return {};
}

std::string describe(const FunctionDecl &Function, const Tally &Gone) {
  llvm::SmallVector<std::string> Parts;
  const auto Add = [&](unsigned Count, StringRef One, StringRef Several) {
    if (Count > 0)
      Parts.push_back(
          (Twine(Count) + " " + (Count == 1 ? One : Several)).str());
  };
  Add(Gone.Values, "intermediate value", "intermediate values");
  Add(Gone.Variables, "variable", "variables");
  Add(Gone.Statements, "needless statement", "needless statements");
  Add(Gone.Casts, "cast", "casts");
  Add(Gone.Parentheses, "pair of parentheses", "pairs of parentheses");
  Add(Gone.Operators, "roundabout operator", "roundabout operators");
  const std::string Last = Parts.pop_back_val();
  return "'" + Function.getNameAsString() + "' can do without " +
         llvm::join(Parts, ", ") + (Parts.empty() ? "" : " and ") + Last;
}

/// Makes the fixes of single expressions part of \p Found, where \p Edits leave
/// their text alone. Elsewhere the passes have folded the same expression.
void absorb(std::vector<Finding> Inner, ArrayRef<Splice> Edits, Finding &Found,
            const SourceManager &Sources) {
  const auto IsOverwritten = [&](const Edit &E) {
    const unsigned Begin = Sources.getFileOffset(E.Range.getBegin());
    const auto *Next = llvm::partition_point(
        Edits, [Begin](const Splice &S) { return S.End < Begin; });
    return Next != Edits.end() &&
           Next->Begin <= Sources.getFileOffset(E.Range.getEnd());
  };
  for (Finding &Next : Inner) {
    const bool IsKept = llvm::none_of(Next.Proposed->Edits, IsOverwritten);
    if (IsKept)
      llvm::append_range(Found.Proposed->Edits, Next.Proposed->Edits);
    // What a lower level reports as a bug must not vanish unsaid.
    if (IsKept || infoOf(Next.Kind).From == Level::Bugs)
      Found.Notes.push_back({Next.Location, std::move(Next.Message)});
  }
}

/// Those of the user's assumptions without which the edits would be others.
std::string assumed(const FunctionDecl &Function, const Extent &Text,
                    const Rewrite &Done, CheckContext &Ctx, Collector &Out) {
  llvm::SmallVector<StringRef> Names;
  Assumptions Needed = Ctx.options().Assume;
  for (const Assumption A : AllAssumptions) {
    if (!Needed.contains(A))
      continue;
    Needed.erase(A);
    if (rewrite(Function, Text, Needed, Ctx, Out).Edits != Done.Edits) {
      Needed.insert(A);
      Names.push_back(nameOf(A));
    }
  }
  return Names.empty() ? "" : ", assuming " + llvm::join(Names, " and ");
}

CheckId kindOf(const Tally &Gone) {
  if (Gone.Values > 0)
    return CheckId::Temporary;
  return Gone.Statements + Gone.Variables > 0 ? CheckId::DeadCode
                                              : CheckId::Spelling;
}

/// Reports the one finding for \p Function. False if there is none.
bool reportRewrite(const FunctionDecl &Function, const Extent &Text,
                   CheckContext &Ctx, Collector &Out) {
  const SourceLocation Name = Function.getLocation();
  if (Ctx.sources().getFileID(Name) != Text.File ||
      !Ctx.options().Checks.intersects(
          {CheckId::Temporary, CheckId::DeadCode, CheckId::Spelling}))
    return false;
  const Rewrite Done = rewrite(Function, Text, Ctx.options().Assume, Ctx, Out);
  if (Done.Edits.empty() || Out.suppress(Name, kindOf(Done.Gone)))
    return false;
  Finding Found{.Kind = kindOf(Done.Gone),
                .Least = Level::Generated,
                .Location = Name,
                .Message = describe(Function, Done.Gone) +
                           assumed(Function, Text, Done, Ctx, Out),
                .Proposed = Fix()};
  for (const Splice &Next : Done.Edits)
    Found.Proposed->Edits.push_back(
        {rangeOf({Text.File, Next.Begin, Next.End}, Ctx.context()), Next.Text});
  absorb(Out.takeFixesIn(Text), Done.Edits, Found, Ctx.sources());
  Out.addForFunction(std::move(Found));
  return true;
}

class FunctionCheck : public Check {
  void onOperator(Ancestors At, bool IsWritten, CheckContext &Ctx,
                  Collector &Out) override {
    if (Ctx.options().Shown >= Level::All && IsWritten &&
        Ctx.options().Checks.contains(CheckId::Identity))
      foldLanes(At, Ctx, Out);
  }

  void onFunction(const FunctionDecl &Function, CheckContext &Ctx,
                  Collector &Out) override {
    if (Ctx.options().Shown < Level::All || !Function.getBody() ||
        Function.isDependentContext())
      return;
    const bool Rewrites = Ctx.options().Shown >= Level::Generated;
    const bool Reaches = mayNeedWiderReach(*Function.getBody(), Ctx.context());
    if (Rewrites && Function.getLocation().isFileID())
      Out.addOperator(Function.getLocation());
    const std::optional<Extent> Text =
        Rewrites || Reaches ? editableBody(Function, Ctx) : std::nullopt;
    if (Text && !(Rewrites && reportRewrite(Function, *Text, Ctx, Out)) &&
        Reaches && hasPlainFlow(Function, *Text, Ctx))
      foldWithWiderReach(Function, *Text, Ctx, Out);
  }
};

} // namespace

std::unique_ptr<Check> makeFunctionCheck() {
  return std::make_unique<FunctionCheck>();
}

} // namespace fold
