#include "Edit/Print.h"
#include "Algebra/Typing.h"
#include "Edit/Literal.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold {
namespace {

/// What the place of an operand lets its text leave out.
struct Slot {
  bool IsCondition = false;
  bool IsTypedBySibling = false;
  bool IsMask = false;
};

Precedence tighter(Precedence P) {
  return static_cast<Precedence>(static_cast<unsigned>(P) + 1);
}

/// The loosest operator that can stand bare as operand \p Index of \p Parent.
Precedence loosestOperand(Op Parent, unsigned Index) {
  const Precedence Own = infoOf(Parent).Binds;
  if (Parent == Op::Select)
    return Index == 0 ? Precedence::Or : Own;
  return Index == 0 ? Own : tighter(Own);
}

/// Whether compilers warn, with -Wparentheses, about this nesting when bare.
bool readsBadly(Op Parent, Precedence Child) {
  if (Child >= Precedence::Prefix || Child == infoOf(Parent).Binds)
    return ComparisonOps.contains(Parent) && Child < Precedence::Prefix;
  return BitOps.contains(Parent) || ShiftOps.contains(Parent) ||
         (Parent == Op::Or && Child == Precedence::And) ||
         (ComparisonOps.contains(Parent) && Child == Precedence::Relational);
}

bool isGrouped(const Occurrence &S) {
  return S.Outer != S.Inner && isa<ParenExpr>(S.Outer);
}

/// Whether \p S is a constant that is put together from bits.
bool computesMask(const Occurrence &S) {
  return S.Value->isKnown() &&
         (S.Value->isIn(BitOps) || S.Value->is(Op::ShiftLeft));
}

/// Whether \p Number, in the place of \p Old, is best written by the bits that
/// it lacks: `~0u`, and `~7` for a mask.
bool readsAsComplement(const Scalar &Number, bool IsMask,
                       const Occurrence &Old) {
  if (!Number.Ty.isInteger() || Number.Ty.isBool())
    return false;
  if (Number.Ty.Signed)
    return IsMask && Number.isNegative();
  return Number.Bits.isAllOnes() ||
         (IsMask && Old.Value->Contains.contains(Op::Complement) &&
          Number.Bits.countl_one() > Number.Ty.Width / 2);
}

void append(std::string &Text, StringRef More) {
  if (wouldGlue(Text, More))
    Text += ' ';
  Text += More;
}

class Printer {
public:
  Printer(const Occurrence &Root, Lifter &From)
      : Root(Root), From(From), Context(From.context()),
        Dialect(From.pool().semantics()) {}

  bool failed() const { return Failed; }

  Printed print(Term T, const Occurrence &Hint, Slot Place) {
    while (T->is(Op::Convert) || (T->is(Op::Truth) && Place.IsCondition))
      T = T->left();
    if (const Occurrence *Same = find(
            Hint, [&](const Occurrence &S) { return stands(T, S, Place); }))
      return copy(*Same);
    if (T->is(Op::Constant))
      return T->Ty.isVector() ? vector(T, Hint)
                              : literal(T->Known.front(), Hint, Place);
    if (T->is(Op::Truth)) {
      const Printed Tested = print(T->left(), Hint, {});
      const Occurrence *Form =
          From.keep({.Value = T, .Operands = {Tested.Form}});
      if (T->left()->Ty.Class == Rank::Pointer)
        return {.Text = "!!" + Tested.within(Precedence::Prefix),
                .Binds = Precedence::Prefix,
                .Form = Form};
      return {.Text = Tested.within(Precedence::Shift) + " != 0",
              .Binds = Precedence::Equality,
              .Form = Form};
    }
    return operation(T, Hint);
  }

private:
  const Occurrence *
  find(const Occurrence &Hint,
       llvm::function_ref<bool(const Occurrence &)> Matches) const {
    const Occurrence *Near = Hint.find(Matches);
    return Near || &Hint == &Root ? Near : Root.find(Matches);
  }

  /// Whether the text at \p S can stand for \p T in \p Place.
  static bool stands(Term T, const Occurrence &S, Slot Place) {
    const bool Converts =
        T->Ty.isBool() ? Place.IsCondition : Place.IsTypedBySibling;
    return S.Value == T ||
           (S.Converted == T && T->is(Op::Constant) && Converts);
  }

  Extent extentFor(const Expr &E) {
    const std::optional<Extent> Found = From.extentOf(E);
    Failed |= !Found;
    return Found.value_or(Extent{Context.getSourceManager().getMainFileID()});
  }

  std::string currentText(const Extent &S) const {
    return From.options().Applied ? From.options().Applied->apply(S, Context)
                                  : textOf(S, Context).str();
  }

  /// The author's parentheses at \p S around \p Text.
  std::string regrouped(const Occurrence &S, StringRef Text) {
    const Extent Outer = extentFor(*S.Outer);
    const Extent Inner = extentFor(*S.Inner);
    return (textOf({Outer.File, Outer.Begin, Inner.Begin}, Context) + Text +
            textOf({Outer.File, Inner.End, Outer.End}, Context))
        .str();
  }

  bool hasCommentInParens(const Occurrence &S) {
    return isGrouped(S) && StringRef(regrouped(S, "")).contains('/');
  }

  /// A macro, an assignment, a comma and a comment keep their parentheses
  /// wherever they go.
  Printed copy(const Occurrence &S) {
    const Precedence Binds = precedenceOf(*S.Inner);
    const bool IsMacro = S.Operands.empty() && From.beginsWithMacro(*S.Inner);
    const bool KeepsParens =
        isGrouped(S) &&
        (IsMacro || Binds <= Precedence::Assignment || hasCommentInParens(S));
    // In C++98 a temporary's member is no lvalue, but a reference binds to it.
    return {currentText(extentFor(KeepsParens ? *S.Outer : *S.Inner)),
            KeepsParens ? Precedence::Primary : Binds,
            S.Inner->isGLValue() || isa<MemberExpr>(S.Inner), &S, &S};
  }

  llvm::SmallVector<Sample> samples(const Occurrence &Hint) {
    llvm::SmallVector<Sample> Result;
    Hint.find([&](const Occurrence &S) {
      const Expr *Literal = literalOf(*S.Inner, From.options().Through,
                                      Context.getSourceManager());
      if (Literal && !S.Value->Ty.isBool())
        Result.push_back({textOf(extentFor(*Literal), Context), S.Value->Ty});
      return false;
    });
    return Result;
  }

  /// Beside an operand that sets the type, a literal has the type that the
  /// author gave theirs.
  std::optional<Scalar> retyped(const Scalar &S,
                                llvm::ArrayRef<Sample> Samples) const {
    std::optional<Scalar> Best = plainestLiteral(S, Dialect);
    for (const Sample &Next : Samples) {
      const std::optional<Scalar> Like = S.Ty.isFloat() || Next.Ty.isFloat()
                                             ? std::nullopt
                                             : convertScalar(S, Next.Ty);
      if (Best && Like && hasLiteral(*Like) &&
          Like->asInteger() == S.asInteger() &&
          Dialect.common(Next.Ty, S.Ty) == S.Ty &&
          Dialect.common(Next.Ty, Best->Ty) == Next.Ty)
        Best = Like;
    }
    return Best;
  }

  Printed literal(const Scalar &Number, const Occurrence &Hint, Slot Place) {
    // A merged literal takes after all that it stands for.
    const llvm::SmallVector<Sample> Samples =
        samples(Hint.Operands.empty() && Hint.Parent ? *Hint.Parent : Hint);
    std::optional<Scalar> S =
        Place.IsTypedBySibling ? retyped(Number, Samples) : Number;
    if (Number.Ty.isBool() && !Dialect.CPlusPlus)
      S = convertScalar(Number, Dialect.intType());
    if (!S || !hasLiteral(*S)) {
      Failed = true;
      return {};
    }
    const bool IsMask = Place.IsMask || computesMask(Hint);
    if (S->Ty == Number.Ty && readsAsComplement(*S, IsMask, Hint)) {
      const Printed Cleared = spelled({S->Ty, ~S->Bits}, Samples, IsMask);
      return {.Text = "~" + Cleared.Text,
              .Binds = Precedence::Prefix,
              .Form = From.keep({.Value = From.pool().apply(
                                     Op::Complement, Cleared.Form->Value),
                                 .Operands = {Cleared.Form}})};
    }
    return spelled(*S, Samples, IsMask);
  }

  Printed spelled(const Scalar &S, llvm::ArrayRef<Sample> Samples,
                  bool IsMask) {
    return {.Text = spellLiteral(S, Dialect, Samples, IsMask),
            .Binds = S.isNegative() ? Precedence::Prefix : Precedence::Primary,
            .Form = From.keep({.Value = From.pool().constant(S)})};
  }

  /// A list of lanes, after the type as the author spelled it in another list.
  Printed vector(Term T, const Occurrence &Hint) {
    const auto ListOf = [](const Occurrence &S) -> const Expr * {
      if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(S.Inner))
        return Literal->getInitializer();
      const auto *Cast = dyn_cast<CXXFunctionalCastExpr>(S.Inner);
      return Cast && Cast->isListInitialization() ? Cast->getSubExpr()
                                                  : nullptr;
    };
    const Occurrence *Model = find(Hint, [&](const Occurrence &S) {
      return S.Value->is(Op::Constant) && S.Value->Ty == T->Ty && ListOf(S);
    });
    Failed |= !Model;
    if (Failed)
      return {};
    const Extent Whole = extentFor(*Model->Inner);
    const Extent List = extentFor(*ListOf(*Model));
    // The braces may be digraphs.
    Failed |= textOf(List, Context).find_first_of("{(") != 0;
    llvm::SmallVector<std::string> Lanes;
    for (const Scalar &Lane : T->Known) {
      const std::optional<Scalar> Literal = literalToCast(Lane, Dialect);
      Failed |= !Literal;
      Lanes.push_back(Literal ? spellLiteral(*Literal, Dialect) : "");
    }
    return {textOf({Whole.File, Whole.Begin, List.Begin + 1}, Context).str() +
                llvm::join(Lanes, ", ") +
                textOf(Whole, Context).take_back().str(),
            precedenceOf(*Model->Inner), Model->Inner->isGLValue(), Model,
            From.keep({.Value = T})};
  }

  /// A place with the operator of \p T, whose spacing and comments can be kept.
  const Occurrence *frameFor(Term T, const Occurrence &Hint) const {
    const auto Fits = [T](const Occurrence &S) {
      return S.Value->is(T->Kind) && S.Value->Id == T->Id &&
             !S.Operands.empty();
    };
    if (T->is(Op::Cast))
      return find(Hint, Fits);
    if (Fits(Hint))
      return &Hint;
    return Hint.find([&](const Occurrence &S) {
      return Fits(S) && S.Value->Leaves == T->Leaves;
    });
  }

  /// A place where another operator has the operands of \p T. Equal literals
  /// elsewhere may be spelled in another way.
  static const Occurrence *placeWithOperandsOf(Term T, const Occurrence &Hint) {
    return Hint.find([T](const Occurrence &S) {
      return S.Operands.size() == T->Operands.size() &&
             S.Value->Operands == T->Operands;
    });
  }

  std::string operand(Term T, unsigned Index, const Occurrence &Hint,
                      bool InFrame, bool &IsLvalue, Occurrence &Form) {
    const Term Operand = T->Operands[Index];
    const Slot Place{takesCondition(T->Kind, Index),
                     isTypedBySibling(T, Index, Dialect), T->isIn(BitOps)};
    const Printed Text = print(Operand, Hint, Place);
    IsLvalue &= Text.IsLvalue || Place.IsCondition;
    Form.Operands.push_back(Text.Form);
    if (InFrame && Text.Source == &Hint &&
        stands(stripConversions(Operand), Hint, Place))
      return currentText(extentFor(*Hint.Outer));
    if (InFrame && hasCommentInParens(Hint))
      return regrouped(Hint, Text.Text);
    if (T->is(Op::Cast) && InFrame && !isa<CStyleCastExpr>(Hint.Parent->Inner))
      return Text.within(Precedence::Assignment);
    // In another build the macro may be a sum, which needs the parentheses.
    if (Text.Source && Text.Source->Operands.empty() &&
        From.beginsWithMacro(*Text.Source->Inner) && !isGrouped(*Text.Source))
      if (const Occurrence *Old = Text.Source->Parent;
          Old && isGrouped(*Old) &&
          precedenceOf(*Old->Inner) < infoOf(T->Kind).Binds)
        return "(" + Text.Text + ")";
    const Occurrence *Original = Text.Source || !InFrame ? Text.Source : &Hint;
    const bool WasGrouped = Original && isGrouped(*Original) &&
                            precedenceOf(*Original->Inner) == Text.Binds;
    if (WasGrouped && Text.Binds < Precedence::Prefix)
      return regrouped(*Original, Text.Text);
    return Text.within(readsBadly(T->Kind, Text.Binds)
                           ? Precedence::Prefix
                           : loosestOperand(T->Kind, Index));
  }

  /// Whether the author puts blanks around operators like \p O here.
  bool usesBlanks(Op O) {
    const auto IsBinary = [](const Occurrence &S) {
      return isa<BinaryOperator>(S.Inner) && !S.Operands.empty();
    };
    const auto IsSpaced = [&](const Occurrence &S) {
      return IsBinary(S) && extentFor(*S.Operands.back()->Outer).Begin -
                                    extentFor(*S.Operands.front()->Outer).End >
                                infoOf(S.Value->Kind).Spelling.size();
    };
    if (const Occurrence *Alike = Root.find([&](const Occurrence &S) {
          return IsBinary(S) && infoOf(S.Value->Kind).Binds == infoOf(O).Binds;
        }))
      return IsSpaced(*Alike);
    return !Root.find(IsBinary) || Root.find(IsSpaced);
  }

  /// The text before operand \p Index of a new operator.
  std::string separator(Term T, unsigned Index) {
    const StringRef Symbol =
        T->is(Op::Select) && Index == 2 ? ":" : infoOf(T->Kind).Spelling;
    if (Index == 0)
      return T->Operands.size() == 1 ? Symbol.str() : "";
    return usesBlanks(T->Kind) ? (" " + Symbol + " ").str() : Symbol.str();
  }

  Printed operation(Term T, const Occurrence &Hint) {
    const Occurrence *Frame = frameFor(T, Hint);
    Failed |=
        T->Operands.empty() || (!Frame && infoOf(T->Kind).Spelling.empty());
    if (Failed)
      return {};
    Printed Result{.Binds = Frame ? precedenceOf(*Frame->Inner)
                                  : infoOf(T->Kind).Binds,
                   .IsLvalue = T->is(Op::Select) && Dialect.CPlusPlus,
                   .Source = T->is(Op::Cast) ? Frame : nullptr};
    Occurrence Form{.Value = T,
                    .Inner = Frame && T->is(Op::Cast) ? Frame->Inner : nullptr};
    const Occurrence *Model = Frame ? Frame : placeWithOperandsOf(T, Hint);
    Extent Gap = Frame ? extentFor(*Frame->Inner) : Extent();
    for (unsigned Index = 0; Index < T->Operands.size(); ++Index) {
      if (Frame) {
        const Extent Old = extentFor(*Frame->Operands[Index]->Outer);
        append(Result.Text, textOf({Gap.File, Gap.Begin, Old.Begin}, Context));
        Gap.Begin = Old.End;
      } else {
        append(Result.Text, separator(T, Index));
      }
      append(Result.Text,
             operand(T, Index, Model ? *Model->Operands[Index] : Hint,
                     Frame != nullptr, Result.IsLvalue, Form));
    }
    if (Frame)
      append(Result.Text, textOf(Gap, Context));
    Result.Form = From.keep(std::move(Form));
    return Result;
  }

  const Occurrence &Root;
  Lifter &From;
  const ASTContext &Context;
  const Semantics &Dialect;
  bool Failed = false;
};

} // namespace

std::optional<Printed> print(Term T, const Occurrence &Root, Lifter &From,
                             bool AsCondition) {
  Printer Out(Root, From);
  Printed Result = Out.print(T, Root, {.IsCondition = AsCondition});
  return Out.failed() ? std::nullopt : std::optional(std::move(Result));
}

} // namespace fold
