#include "Edit/MinimalEdit.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {
namespace {

llvm::SmallVector<StringRef> commentsIn(llvm::ArrayRef<RawToken> Tokens) {
  llvm::SmallVector<StringRef> Comments;
  for (const RawToken &Next : Tokens)
    if (Next.Kind == tok::comment)
      Comments.push_back(Next.Text);
  return Comments;
}

bool isOperatorName(StringRef Word) {
  return llvm::is_contained(
      {"and", "or", "not", "not_eq", "xor", "bitand", "bitor", "compl"}, Word);
}

/// Collects the text of leaves, calls and casts, which is kept or dropped
/// whole.
void collectOpaqueText(const Occurrence &S,
                       llvm::SmallVectorImpl<StringRef> &Texts,
                       const Lifter &From) {
  const bool IsWhole = S.Operands.empty() || S.Value->is(Op::Call);
  std::optional<Extent> Own =
      IsWhole || S.Value->is(Op::Cast) ? From.extentOf(*S.Inner) : std::nullopt;
  if (Own && !IsWhole)
    Own->End = From.extentOf(*S.Operands.front()->Outer).value_or(*Own).Begin;
  if (Own)
    Texts.push_back(textOf(*Own, From.context()));
  if (!IsWhole)
    for (const Occurrence *Operand : S.Operands)
      collectOpaqueText(*Operand, Texts, From);
}

} // namespace

bool hasEmptyMacro(const Occurrence &Root, const Extent &Whole,
                   const Lifter &From) {
  llvm::SmallVector<StringRef> Opaque;
  collectOpaqueText(Root, Opaque, From);
  const StringRef *Next = Opaque.begin();
  for (const RawToken &Token : tokenize(Whole, From.context())) {
    while (Next != Opaque.end() && Next->end() <= Token.Text.begin())
      ++Next;
    const bool IsInOpaque =
        Next != Opaque.end() && Next->begin() <= Token.Text.begin();
    if (Token.Kind == tok::raw_identifier && !IsInOpaque &&
        !isOperatorName(Token.Text))
      return true;
  }
  return false;
}

bool keepsComments(const Extent &Old, const std::string &Text,
                   const ASTContext &Context) {
  return !textOf(Old, Context).contains('/') ||
         commentsIn(tokenize(Old, Context)) ==
             commentsIn(tokenize(Text, Text, Context.getLangOpts()));
}

std::string spacedFromNeighbours(const Extent &Old, std::string Text,
                                 const ASTContext &Context) {
  const StringRef Buffer = Context.getSourceManager().getBufferData(Old.File);
  if (wouldGlue(Buffer.take_front(Old.Begin), Text))
    Text.insert(0, " ");
  if (wouldGlue(Text, Buffer.drop_front(Old.End)))
    Text += ' ';
  return Text;
}

Replacement minimalEdit(const Extent &Old, std::string Text,
                        const ASTContext &Context) {
  Text = spacedFromNeighbours(Old, std::move(Text), Context);
  const StringRef Before = textOf(Old, Context);
  const StringRef After = Text;
  size_t Head =
      std::mismatch(Before.begin(), Before.end(), After.begin(), After.end())
          .first -
      Before.begin();
  size_t Tail = 0;
  while (Head + Tail < std::min(Before.size(), After.size()) &&
         Before[Before.size() - 1 - Tail] == After[After.size() - 1 - Tail])
    ++Tail;
  const auto Widen = [&](StringRef Whole, llvm::ArrayRef<RawToken> Tokens) {
    for (const RawToken &Token : Tokens) {
      const size_t Begin = Token.Text.begin() - Whole.begin();
      const size_t End = Begin + Token.Text.size();
      if (Begin < Head && Head < End)
        Head = Begin;
      if (Begin < Whole.size() - Tail && Whole.size() - Tail < End)
        Tail = Whole.size() - std::min(End, Whole.size());
    }
  };
  Widen(Before, tokenize(Old, Context));
  Widen(After, tokenize(After, After, Context.getLangOpts()));
  return {{Old.File, static_cast<unsigned>(Old.Begin + Head),
           static_cast<unsigned>(Old.End - Tail)},
          After.drop_front(Head).drop_back(Tail).str()};
}

std::string placed(const Printed &Text, const UseContext &Context,
                   Extent &Whole, const ASTContext &AST) {
  const bool IsMacro =
      Text.Source && Text.Source->Inner->getBeginLoc().isMacroID();
  if (Context.Grouping && Text.Binds == Precedence::Primary && !IsMacro)
    if (const std::optional<Extent> Outer =
            extentOf(Context.Grouping->getSourceRange(), AST);
        Outer && Outer->End - Outer->Begin == Whole.End - Whole.Begin + 2)
      Whole = *Outer;
  // After another `[`, that of a lambda would start an attribute.
  if (Text.Text.starts_with('[') && !textOf(Whole, AST).starts_with("["))
    return "(" + Text.Text + ")";
  const bool EndsArguments =
      Context.MayEndTemplateArguments && StringRef(Text.Text).contains('>');
  return Text.within(EndsArguments ? Precedence::Primary : Context.Loosest);
}

} // namespace fold
