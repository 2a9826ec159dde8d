#include "AST/Branches.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

/// `ifdef X` and `if defined(X)` give the same text.
std::string conditionOf(const Directive &D, FileID File,
                        const ASTContext &Context) {
  const SmallVector<RawToken> Tokens = tokensOf(D, File, Context);
  const bool TestsOneName = D.Words.size() == 3 && D.word(1) == "defined";
  std::string Text;
  for (const RawToken &Next : llvm::drop_begin(Tokens)) {
    if (Next.Text == "ifdef" || Next.Text == "ifndef")
      Text += Next.Text == "ifdef" ? "if defined " : "if ! defined ";
    else if (!TestsOneName ||
             (Next.Kind != tok::l_paren && Next.Kind != tok::r_paren))
      Text += (Next.Text + " ").str();
  }
  return Text;
}

/// Whether the first of \p Rest, whose condition is \p Condition, tests a macro
/// that is defined before any code follows.
bool opensGuard(StringRef Condition, ArrayRef<Directive> Rest) {
  const Directive &Test = Rest.front();
  if (Condition != ("if ! defined " + Test.Words.back() + " ").str())
    return false;
  for (const Directive &Next : Rest.drop_front()) {
    if (Next.NextToken != Test.NextToken ||
        (Next.word(0) != "pragma" && Next.word(0) != "define"))
      return false;
    if (Next.word(0) == "define" && Next.word(1) == Test.Words.back())
      return true;
  }
  return false;
}

/// Whether the text from \p Test to \p End, which has the form of a guard, is a
/// default that another build's `-D` may replace with anything. That is code
/// after other code, or a lone definition that is empty and so shows no type.
bool isOpenDefault(const Directive &Test, const Directive &End, FileID File,
                   FileOutlines &Files, UserMacros &Macros) {
  if (Test.NextToken != End.NextToken)
    return Test.Begin >= Files.of(File).Code.Begin;
  const Directive *Definition = &Test + 1;
  return Definition + 1 == &End &&
         Macros.bodyOf({File, Definition, {}}).Expansion.empty();
}

} // namespace

std::vector<Branch> readBranches(FileID File, FileOutlines &Files,
                                 UserMacros &Macros) {
  const FileOutline &Outline = Files.of(File);
  std::vector<Branch> Result;
  // For each conditional that is open: its branch, and its directive if that
  // has the form of a guard.
  SmallVector<std::pair<int, const Directive *>> Open;
  for (const auto [Index, Next] : llvm::enumerate(Outline.Directives)) {
    if (!Next.isConditional() || (Open.empty() && !Next.opensConditional()))
      continue;
    std::string Condition;
    size_t First = Result.size();
    if (!Next.opensConditional()) {
      const auto [Last, Guard] = Open.pop_back_val();
      Result[Last].End = Next.Begin;
      if (Next.word(0) == "endif") {
        if (Guard && !isOpenDefault(*Guard, Next, File, Files, Macros))
          Result[Last].Condition.clear();
        continue;
      }
      First = Result[Last].First;
      // A hash keeps the text short in a long chain of `#elif`.
      Condition = llvm::utohexstr(llvm::hash_value(Result[Last].Condition));
    }
    Condition += conditionOf(Next, File, Files.context());
    const bool IsGuard =
        opensGuard(Condition, ArrayRef(Outline.Directives).drop_front(Index)) &&
        Macros.mayGuard(Next.Words.back());
    Result.push_back({{Next.End, UINT_MAX},
                      std::move(Condition),
                      Open.empty() ? NoBranch : Open.back().first,
                      First,
                      &Next});
    Open.emplace_back(Result.size() - 1, IsGuard ? &Next : nullptr);
  }
  return Result;
}

} // namespace fold
