#include "Checks/Statements/Edits.h"
#include "AST/Text.h"
#include "Checks/Statements/Text.h"

using namespace clang;

namespace fold::statements {
namespace {

/// The width of the lines into which a long expression is broken.
constexpr size_t MaxColumn = 100;
constexpr llvm::StringLiteral Blanks = " \t";

using Splices = std::vector<Splice>;

/// Whether \p Cut takes only indentation.
bool isBlank(const Splice &Cut, StringRef Buffer) {
  return Buffer.slice(Cut.Begin, Cut.End).ltrim(Blanks).empty();
}

/// What the author broke into lines is broken anew, since the old breaks were
/// aligned with parentheses that may be gone.
std::string newText(const Action &A, const Body &Code) {
  std::string Text = textOf(A, false);
  if (!StringRef(Text).contains('\n'))
    return Text;
  StringRef Line = Code.Buffer.take_front(A.Text.Begin).take_back(MaxColumn);
  Line = Line.substr(Line.rfind('\n') + 1);
  const StringRef Indent = Line.drop_back(Line.ltrim(Blanks).size());
  const StringRef End = StringRef(Text).contains('\r') ? "\r\n" : "\n";
  return wrappedTextOf(A, MaxColumn - std::min(Line.size() + 4, MaxColumn / 2),
                       (End + Indent + "    ").str());
}

/// Puts a `;` after each label that is left without a statement.
void mendLabels(const Statement &Block, Splices &Into) {
  const Statement *Label = nullptr;
  const auto Mend = [&] {
    if (Label)
      Into.push_back({{Label->Text.End, Label->Text.End}, ";"});
  };
  for (const Statement *S : Block.Children) {
    if (S->IsRemoved)
      continue;
    const bool WasThere = Label && S->First <= Label->Last + 1;
    if (!WasThere && (S->is(Role::Declaration) || S->is(Role::Opaque)))
      Mend();
    Label = S->is(Role::Label) || S->is(Role::Case) ? S : nullptr;
  }
  Mend();
}

void addChanges(const Statement &S, const Body &Code, Splices &Into) {
  for (const Action *A : actionsOf(S))
    if (S.BecomesWhile)
      Into.push_back(
          {{S.Text.Begin,
            static_cast<unsigned>(Code.Buffer.find(')', S.Text.Begin) + 1)},
           "while (" + textOf(*A, true) + ")"});
    else if (A->Root != A->Original)
      Into.push_back({A->Text, newText(*A, Code)});
  if (!S.is(Role::Block))
    return;
  mendLabels(S, Into);
  if (!S.HasBraces && llvm::all_of(S.Children, [](const Statement *Child) {
        return Child->IsRemoved;
      }))
    Into.push_back({{S.Text.Begin, S.Text.Begin}, "{}"});
}

/// Sorts \p List, and joins the splices that overlap or touch. Of those that
/// overlap, all but one are deletions.
Splices joined(Splices List) {
  llvm::sort(List, [](const Splice &A, const Splice &B) {
    return std::tuple(A.Begin, A.Text.empty(), A.End) <
           std::tuple(B.Begin, B.Text.empty(), B.End);
  });
  Splices Result;
  for (Splice &Next : List) {
    if (Result.empty() || Next.Begin > Result.back().End) {
      Result.push_back(std::move(Next));
      continue;
    }
    Result.back().End = std::max(Result.back().End, Next.End);
    if (wouldGlue(Result.back().Text, Next.Text))
      Result.back().Text += ' ';
    Result.back().Text += Next.Text;
  }
  return Result;
}

/// Adds the deletion of \p Cut, but not of the comments in it.
void addCut(ByteRange Cut, const Body &Code, Splices &Into) {
  if (Cut.Begin >= Cut.End)
    return;
  for (const ByteRange Comment : Code.Outline.commentsIn(Cut)) {
    if (Cut.Begin < Comment.Begin)
      Into.push_back({{Cut.Begin, Comment.Begin}});
    // A line comment needs the end of its line.
    Cut.Begin = Code.textOf(Comment).starts_with("//")
                    ? Code.Buffer.find('\n', Comment.End) + 1
                    : Comment.End;
  }
  if (Cut.Begin < Cut.End)
    Into.push_back({Cut});
}

/// Makes the deletion \p Cut take the blanks or the line that it would leave.
void widen(Splice &Cut, StringRef Buffer) {
  const StringRef Before = Buffer.take_front(Cut.Begin).rtrim(Blanks);
  StringRef After = Buffer.drop_front(Cut.End).ltrim(Blanks);
  const unsigned NextToken = Buffer.size() - After.size();
  const bool EndsLine =
      After.consume_front("\n") || After.consume_front("\r\n");
  if (EndsLine) {
    Cut.Begin = Before.size();
    Cut.End = Before.ends_with("\n") ? Buffer.size() - After.size() : NextToken;
  } else if (Before.size() < Cut.Begin && !isBlank(Cut, Buffer)) {
    Cut.End = NextToken;
  }
}

/// Makes a deletion of whole lines take the empty line after it, if that would
/// follow another or open a block.
void closeHole(Splice &Cut, StringRef Buffer) {
  StringRef Before = Buffer.take_front(Cut.Begin);
  StringRef After = Buffer.drop_front(Cut.End).ltrim(" \t\r");
  if (!Cut.Text.empty() || !Before.consume_back("\n") ||
      !After.consume_front("\n"))
    return;
  Before = Before.rtrim(" \t\r");
  if (Before.ends_with("\n") || Before.ends_with("{"))
    Cut.End = Buffer.size() - After.size();
}

/// Adds the blanks that keep the tokens around \p Edit apart.
void separate(Splice &Edit, StringRef Buffer) {
  constexpr size_t Context = 32;
  const StringRef Before = Buffer.take_front(Edit.Begin).take_back(Context);
  const StringRef After = Buffer.drop_front(Edit.End);
  if (wouldGlue(Before, Edit.Text.empty() ? After : Edit.Text))
    Edit.Text.insert(0, " ");
  else if (wouldGlue(Edit.Text, After))
    Edit.Text += ' ';
}

} // namespace

Splices editsOf(Body &Code) {
  const StringRef Buffer = Code.Buffer;
  Splices All;
  for (const ByteRange Cut : Code.Cuts)
    addCut(Cut, Code, All);
  All = joined(std::move(All));
  // Deletions with only blanks between them are one.
  for (size_t Index = 1; Index < All.size(); ++Index)
    if (Code.textOf({All[Index - 1].End, All[Index].Begin})
            .ltrim(Blanks)
            .empty() &&
        !isBlank(All[Index - 1], Buffer))
      All[Index].Begin = All[Index - 1].End;
  forEachStatement(*Code.Root,
                   [&](const Statement &S) { addChanges(S, Code, All); });
  All = joined(std::move(All));
  for (Splice &Next : All)
    if (Next.Text.empty())
      widen(Next, Buffer);
  All = joined(std::move(All));
  for (Splice &Next : All)
    closeHole(Next, Buffer);
  All = joined(std::move(All));
  for (Splice &Next : All)
    separate(Next, Buffer);
  llvm::erase_if(All,
                 [&](const Splice &S) { return Code.textOf(S) == S.Text; });
  return All;
}

} // namespace fold::statements
