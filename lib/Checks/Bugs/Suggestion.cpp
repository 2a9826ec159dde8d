#include "Checks/Bugs/Suggestion.h"
#include "Checks/Wording.h"
#include "Edit/MinimalEdit.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace fold {

std::string nameOfType(QualType T, const ASTContext &Context) {
  while (const auto *Named = T->getAs<TypedefType>()) {
    const TypedefNameDecl &Name = *Named->getDecl();
    if (Name.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
        !Name.getName().starts_with("_"))
      return Name.getName().str();
    T = Named->desugar();
  }
  if (const auto *Enum = dyn_cast_if_present<EnumDecl>(T->getAsTagDecl()))
    T = Enum->getIntegerType();
  return T.getCanonicalType().getUnqualifiedType().getAsString(
      Context.getPrintingPolicy());
}

std::optional<std::string> typeWiderThan(unsigned Width, bool Signed,
                                         const ASTContext &Context) {
  const std::string Sign = Signed ? "" : "unsigned ";
  if (2 * Width <= Context.getTargetInfo().getLongLongWidth() &&
      !Context.getLangOpts().OpenCL)
    return Sign + "long long";
  if (2 * Width <= Context.getTargetInfo().getLongWidth())
    return Sign + "long";
  if (Width <= 64 && Context.getTargetInfo().hasInt128Type() &&
      !Context.getLangOpts().OpenCL)
    return Sign + "__int128";
  return std::nullopt;
}

std::string castText(const std::string &To, const Printed &Operand,
                     const ASTContext &Context) {
  if (Context.getLangOpts().CPlusPlus)
    return "static_cast<" + To + ">(" + Operand.Text + ")";
  return "(" + To + ")" + Operand.within(Precedence::Prefix);
}

std::optional<std::string> withCast(const Expr &Whole, const Expr &Operand,
                                    const std::string &To,
                                    const ASTContext &Context) {
  const Expr &Bare =
      *peel(&Operand, MacroView::Written, Context.getSourceManager());
  const std::optional<Extent> All = extentOf(Whole.getSourceRange(), Context);
  const std::optional<Extent> Old = extentOf(Operand.getSourceRange(), Context);
  const std::optional<Extent> Kept = extentOf(Bare.getSourceRange(), Context);
  if (!All || !Old || !Kept || !All->contains(*Old))
    return std::nullopt;
  return (textOf({All->File, All->Begin, Old->Begin}, Context) +
          castText(To, {textOf(*Kept, Context).str(), precedenceOf(Bare)},
                   Context) +
          textOf({All->File, Old->End, All->End}, Context))
      .str();
}

Note suggest(std::string Advice, const Expr &Replaced,
             std::optional<std::string> Text, CheckContext &Ctx) {
  const ASTContext &Context = Ctx.context();
  const std::optional<Extent> Old =
      extentOf(Replaced.getSourceRange(), Context);
  if (!Text || !Old || !Replaced.getExprLoc().isFileID() ||
      !keepsComments(*Old, *Text, Context) || Ctx.directives().touch(Replaced))
    return {writtenAt(Replaced.getExprLoc(), Context), std::move(Advice)};
  const CharSourceRange Range = rangeOf(*Old, Context);
  // Some formats show only the message, so the repair is cut short only if it
  // is very long.
  constexpr size_t MaxSpelledOut = 160;
  const bool Fits =
      Text->size() <= MaxSpelledOut && !StringRef(*Text).contains('\n');
  Advice += ": '" + (Fits ? *Text : abridge(*Text)) + "'";
  return {
      Range.getBegin(), std::move(Advice),
      Fix{{{Range, spacedFromNeighbours(*Old, std::move(*Text), Context)}}}};
}

} // namespace fold
