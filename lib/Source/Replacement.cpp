#include "Source/Replacement.h"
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
void collectOpaqueText(const Syntax &S, llvm::SmallVectorImpl<StringRef> &Texts,
                       const ASTContext &Context) {
  const bool IsWhole = S.Operands.empty() || S.Value->is(Op::Call);
  std::optional<Extent> Own = IsWhole || S.Value->is(Op::Cast)
                                  ? extentOf(S.Inner->getSourceRange(), Context)
                                  : std::nullopt;
  if (Own && !IsWhole)
    Own->End = extentOf(S.Operands.front()->Outer->getSourceRange(), Context)
                   .value_or(*Own)
                   .Begin;
  if (Own)
    Texts.push_back(textOf(*Own, Context));
  if (!IsWhole)
    for (const Syntax *Operand : S.Operands)
      collectOpaqueText(*Operand, Texts, Context);
}

/// Whether only blanks and comments lie between a directive and \p Offset.
bool followsDirective(StringRef Buffer, unsigned Offset) {
  StringRef Before = Buffer.take_front(Offset);
  for (bool IsFirst = true; !Before.empty(); IsFirst = false) {
    const size_t Start = Before.find_last_of("\r\n") + 1;
    StringRef Line = Before.drop_front(Start).trim();
    Before = Before.take_front(Start == 0 ? 0 : Start - 1);
    if (Line.starts_with("#") ||
        (!IsFirst && Before.rtrim('\r').ends_with("\\") &&
         !Line.ends_with(";")))
      return !IsFirst;
    if (!Line.empty() && !Line.starts_with("//") &&
        !(Line.starts_with("/*") && Line.ends_with("*/")))
      return false;
  }
  return false;
}

bool precedesDirective(const Extent &Whole, const ASTContext &Context) {
  const StringRef Buffer = Context.getSourceManager().getBufferData(Whole.File);
  for (StringRef Rest = Buffer.drop_front(Whole.End).ltrim(); !Rest.empty();) {
    const llvm::SmallVector<RawToken> Next =
        tokenize(Rest.take_front(), Buffer, Context.getLangOpts());
    if (Next.empty() || Next.front().Kind != tok::comment)
      return !Next.empty() && Next.front().Kind == tok::hash;
    Rest = Rest.drop_front(Next.front().Text.size()).ltrim();
  }
  return false;
}

} // namespace

bool dependsOnPreprocessor(const Syntax &Root, const Extent &Whole,
                           const ASTContext &Context) {
  llvm::SmallVector<StringRef> Opaque;
  collectOpaqueText(Root, Opaque, Context);
  const StringRef *Next = Opaque.begin();
  for (const RawToken &Token : tokenize(Whole, Context)) {
    while (Next != Opaque.end() && Next->end() <= Token.Text.begin())
      ++Next;
    const bool IsInOpaque =
        Next != Opaque.end() && Next->begin() <= Token.Text.begin();
    if (Token.Kind == tok::raw_identifier && !IsInOpaque &&
        !isOperatorName(Token.Text))
      return true;
  }
  return dependsOnPreprocessor(*Root.Inner, Context);
}

bool dependsOnPreprocessor(const Expr &E, const ASTContext &Context) {
  const std::optional<Extent> Whole = extentOf(E.getSourceRange(), Context);
  return !Whole ||
         llvm::any_of(
             tokenize(*Whole, Context),
             [](const RawToken &Token) { return Token.Kind == tok::hash; }) ||
         followsDirective(Context.getSourceManager().getBufferData(Whole->File),
                          Whole->Begin) ||
         precedesDirective(*Whole, Context);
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

} // namespace fold
