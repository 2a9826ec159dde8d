// The passes of `fold-temporary`. They work on definitions, not on variables,
// since generators reuse a few names as registers.

#include "Checks/Statements/Hazards.h"
#include "Checks/Statements/Passes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace fold::statements {
namespace {

/// A statement grows no longer than this, so that it can still be read.
constexpr unsigned MaxStatementTokens = 40;
/// Nothing is put into a statement that is already longer than this.
constexpr unsigned MaxTouchedTokens = 2000;
/// The limits of looking through locals to see whether something folds.
constexpr unsigned MaxExpandedTokens = 64;
constexpr unsigned MaxExpansions = 3;

unsigned countReads(const Expression &Root, const Local &Variable) {
  unsigned Count = 0;
  forEachPart(Root, [&](const Expression &E) {
    Count += E.Variable == &Variable && !E.IsPlace ? 1 : 0;
  });
  return Count;
}

/// What \p Root does that may come before its one read of \p Variable, or that
/// may keep it from that read. Nothing if it has no such read.
std::optional<Effects> effectsBeside(const Expression &Root,
                                     const Local &Variable, bool &IsSkippable) {
  if (Root.Variable == &Variable && !Root.IsPlace)
    return Effects();
  for (const auto [Index, Operand] : llvm::enumerate(Root.Operands))
    if (std::optional<Effects> Found =
            effectsBeside(*Operand, Variable, IsSkippable)) {
      for (const auto [Other, Sibling] : llvm::enumerate(Root.Operands))
        if (Other != Index)
          Found->insert(Sibling->All);
      if (Root.is(Form::Update) && !Root.left().is(Form::Variable))
        Found->insert(Effect::Loads);
      IsSkippable |= Index > 0 && Root.isOperator(BranchOps);
      return Found;
    }
  return std::nullopt;
}

class Inliner {
public:
  Inliner(Flow &Paths, Folder &Arithmetic)
      : Paths(Paths), Code(Paths.body()), Make(Code.Make),
        Arithmetic(Arithmetic) {}

  void run() {
    for (Action &Next : Code.Actions) {
      Arithmetic.settle(Next);
      if (Next.Root && !inlineDefinition(Next) && !forward(Next))
        Remaining.push_back(&Next);
    }
    for (Action *Next : Remaining)
      if (Next->Root)
        seeThrough(*Next);
  }

private:
  /// What a definition gives its target, as a value of the target's type.
  struct Definition {
    Action &At;
    Local &Target;
    const Expression &Value;
  };

  std::optional<Definition> definitionAt(Action &A) {
    Local *Target = targetOf(A);
    const Expression *Value = valueOf(A, Make);
    if (!Value || Target->IsNamedConstant || A.Owner->Step == &A ||
        A.Root->All.contains(Effect::Stays) ||
        Value->All.contains(Effect::WritesLocal) || Value->is(Form::Comma) ||
        Value->assigns())
      return std::nullopt;
    // In C, `(void *)0` is a null pointer constant, but a variable is not.
    if (Target->Read->Ty.Written->isVoidPointerType() && mayBeConstant(*Value))
      return std::nullopt;
    // The name of a function can find overloads and macros that a pointer to it
    // cannot.
    if (Target->Read->Ty.Written->isFunctionPointerType() &&
        !Value->All.contains(Effect::Loads) && !Value->is(Form::Variable))
      return std::nullopt;
    return Definition{A, *Target, Make.ungrouped(*Value)};
  }

  /// The value of \p D for a read in \p Place, with a cast if that needs one.
  const Expression *converted(const Definition &D, Slot Place) {
    const Expression &Read = *D.Target.Read;
    const bool IsDeduced =
        D.At.Initializes && D.At.Use.Sees == Slot::Exact &&
        D.Value.Ty.Model == Read.Ty.Model &&
        D.Value.Ty.Written != Make.context().VoidTy &&
        Make.context().hasSameUnqualifiedType(D.Value.Ty.Written,
                                              Read.Ty.Written) &&
        (!D.Value.Source || !D.Value.Source->getType()->isArrayType());
    // Compilers warn of arithmetic that mixes enumerations.
    const bool IsEnumerator =
        D.Value.Ty.Written->isEnumeralType() && Place.Sees == Slot::Balanced;
    if (IsDeduced ||
        (!IsEnumerator && mayStandFor(D.Value, Read, Place, Make, true)))
      return &D.Value;
    if (D.Target.TypeName.empty() ||
        (Read.isPointer() != D.Value.isPointer() && !D.Value.isZero() &&
         !D.Value.Ty.Written->isNullPtrType()))
      return nullptr;
    return &Make.make({.Kind = Form::Cast,
                       .Binds = Precedence::Prefix,
                       .Ty = Read.Ty,
                       .Operands = {&D.Value},
                       .Gaps = {Make.save("(" + D.Target.TypeName + ")"), ""},
                       .IsImplicit = true});
  }

  /// Whether each name in \p Text still means the same at \p To.
  bool keepsNames(StringRef Text, unsigned From, unsigned To) const {
    const auto IsPartOfName = [](char C) {
      return llvm::isAlnum(C) || C == '_' || C == '$' || !llvm::isASCII(C);
    };
    while (!(Text = Text.drop_until(IsPartOfName)).empty()) {
      const StringRef Name = Text.take_while(IsPartOfName);
      Text = Text.drop_front(Name.size());
      if (const auto Found = Code.Declared.find(Name);
          Found != Code.Declared.end())
        if (const auto *Next = llvm::upper_bound(Found->second, From);
            Next != Found->second.end() && *Next <= To)
          return false;
    }
    return true;
  }

  bool keepsNames(const Definition &D, const Action &Use) const {
    // The name of the type was looked up before the declarator.
    const auto Differs = [&](const Expression &E) {
      return llvm::any_of(E.Gaps, [&](StringRef Gap) {
        return !keepsNames(Gap, D.At.Position, Use.Position);
      });
    };
    return !anyPart(D.Value, Differs) &&
           keepsNames(D.Target.TypeName, 0, Use.Position);
  }

  /// Whether the value of \p D is the same, and has the same effects, if it is
  /// computed where \p Root, the expression of \p Use, reads its target.
  bool mayMove(const Definition &D, const Action &Use, const Expression &Root) {
    const std::optional<unsigned> End = Paths.spanOf(D.At, Use);
    const unsigned From = D.At.Position;
    if (!End || Root.Tokens > MaxTouchedTokens ||
        !Paths.keepsLocals(*D.Target.Read, From, *End, Use) ||
        !Paths.keepsLocals(D.Value, From, *End, Use) || !keepsNames(D, Use))
      return false;
    if (isTrivial(D.Value))
      return true;
    // What was computed before a loop stays there.
    if (*End != Use.Position)
      return false;
    if (!D.Value.All.intersects({Effect::Loads, Effect::Stores}))
      return true;
    // Two stores in one expression may be unsequenced, as in `*p = (*p)++`.
    const auto Stores = [](const Expression &E) {
      return E.assigns() && !E.left().is(Form::Variable);
    };
    if (anyPart(D.Value, Stores) && anyPart(Root, Stores))
      return false;
    bool IsSkippable = false;
    const std::optional<Effects> Beside =
        effectsBeside(Root, D.Target, IsSkippable);
    if (!Beside || Beside->contains(Effect::Stores) ||
        countReads(Root, D.Target) != 1 || Paths.storesBetween(From, *End))
      return false;
    return !D.Value.All.contains(Effect::Stores) ||
           (!IsSkippable && Paths.areAdjacent(D.At, Use) &&
            !Beside->intersects({Effect::Loads, Effect::MayTrap}));
  }

  static bool isTrivial(const Expression &E) {
    return E.is(Form::Literal) || E.is(Form::Variable) ||
           (E.is(Form::Name) && E.All.empty() && E.Gaps.front().size() <= 24) ||
           (E.is(Form::Cast) && E.left().is(Form::Literal));
  }

  /// \p E with the value of \p D in place of each read. Null if one must stay.
  const Expression *substituted(const Expression &E, Slot Place,
                                const Definition &D) {
    if (E.Variable == &D.Target && !E.IsPlace)
      return E.Own.contains(Effect::Stays) ? nullptr : converted(D, Place);
    bool Failed = E.assigns() && !E.is(Form::Assignment) &&
                  E.left().Variable == &D.Target;
    const Expression &Result = mapOperands(
        E, Make, [&](const Expression &Part, Slot Inner) -> const Expression & {
          const Expression *New = substituted(Part, Inner, D);
          Failed |= !New;
          return New ? *New : Part;
        });
    return Failed ? nullptr : &Result;
  }

  /// The expression of \p Use, with `t += e` as `t = t + e` if it sets \p
  /// Target.
  const Expression &spelledOut(const Action &Use, const Local &Target) {
    const Expression &Root = *Use.Root;
    const Expression *Value = targetOf(Use) == &Target && !Use.Initializes &&
                                      Target.IsTemporary &&
                                      !Root.is(Form::Assignment)
                                  ? valueOf(Use, Make)
                                  : nullptr;
    return Value ? Make.make({.Kind = Form::Assignment,
                              .Binds = Precedence::Assignment,
                              .Ty = Target.Read->Ty,
                              .Operands = {&Root.left(), Value},
                              .Gaps = {"", " = ", ""},
                              .Own = {Effect::WritesLocal}})
                 : Root;
  }

  /// \p Root, which stands at \p Use, with the value of \p D; null if unsafe.
  const Expression *inlined(const Definition &D, const Action &Use,
                            const Expression &Root) {
    const Expression *Result =
        mayMove(D, Use, Root) ? substituted(Root, Use.Use, D) : nullptr;
    if (!Result || !keepsConstness(Use, *Result))
      return nullptr;
    const Semantics &Dialect = Make.dialect();
    Hazards Before = hazardsIn(Root, Use.Use, Dialect);
    for (unsigned Count = countReads(Root, D.Target); Count > 0; --Count)
      Before += hazardsIn(D.Value, {Slot::Discarded}, Dialect);
    const Hazards After = hazardsIn(*Result, Use.Use, Dialect);
    if (After.areWithin(Before))
      return Result;
    // Folding may remove what is odd, but must not hide a fusion.
    Before.Oddities += After.Oddities;
    if (!After.areWithin(Before))
      return nullptr;
    Before.Oddities -= After.Oddities;
    const Expression &Folded = Arithmetic.fold(*Result, Use);
    return hazardsIn(Folded, Use.Use, Dialect).areWithin(Before) ? &Folded
                                                                 : nullptr;
  }

  /// Replaces all reads of what \p A assigns, and deletes it.
  bool inlineDefinition(Action &A) {
    const std::optional<Definition> D = definitionAt(A);
    if (!D || !isDeletable(A, Paths) ||
        !(D->Target.IsTemporary || D->Value.is(Form::Literal)))
      return false;
    const auto Readers = Paths.readersOf(A);
    const bool IsCopy = isTrivial(D->Value);
    if (!Readers || Readers->empty() || (!IsCopy && Readers->size() > 1))
      return false;
    llvm::SmallVector<const Expression *> Results;
    for (const Action *Use : *Readers) {
      const Expression &Root = spelledOut(*Use, D->Target);
      const Expression *Result = IsCopy || countReads(Root, D->Target) == 1
                                     ? inlined(*D, *Use, Root)
                                     : nullptr;
      // A statement that only hands the value on gets no harder to read.
      const Expression &Read = Root.is(Form::Assignment) ? Root.right() : Root;
      const bool Grows = Result && !IsCopy && Read.Variable != &D->Target &&
                         Result->Tokens > MaxStatementTokens;
      if (!Result ||
          (Grows && Arithmetic.fold(*Result, *Use).Tokens > MaxStatementTokens))
        return false;
      Results.push_back(Result);
    }
    for (const auto [Use, Result] : llvm::zip_equal(*Readers, Results))
      Paths.change(*Use, Result);
    deleteAction(A, Paths);
    ++Code.Gone.Values;
    return true;
  }

  /// Turns `t = e; v = t;` into `v = e;` if all other readers of `t` can read
  /// `v`.
  bool forward(Action &A) {
    const std::optional<Definition> D = definitionAt(A);
    const auto Readers = D && D->Target.IsTemporary && isDeletable(A, Paths)
                             ? Paths.readersOf(A)
                             : std::nullopt;
    if (!Readers || Readers->size() < 2)
      return false;
    Action &Copy = *Readers->front();
    const std::optional<Definition> Alias = definitionAt(Copy);
    if (!Alias || Alias->Value.Variable != &D->Target ||
        &Alias->Target == &D->Target || Alias->Value.IsPlace ||
        !mayStandFor(*Alias->Target.Read, *D->Target.Read, {}, Make))
      return false;
    llvm::SmallVector<const Expression *> Results = {
        inlined(*D, Copy, *Copy.Root)};
    const Definition Renaming{Copy, D->Target, *Alias->Target.Read};
    for (const Action *Use : llvm::drop_begin(*Readers))
      Results.push_back(inlined(Renaming, *Use, spelledOut(*Use, D->Target)));
    if (llvm::is_contained(Results, nullptr))
      return false;
    for (const auto [Use, Result] : llvm::zip_equal(*Readers, Results))
      Paths.change(*Use, Result);
    deleteAction(A, Paths);
    ++Code.Gone.Values;
    return true;
  }

  /// \p Root with the values of the locals in it that can be computed again.
  const Expression &expanded(const Expression &Root, const Action &Use,
                             bool OnlyLiterals) {
    llvm::SmallSetVector<const Local *, 8> Read;
    forEachPart(Root, [&](const Expression &E) {
      if (E.Variable && !E.IsPlace && E.Ty.Model)
        Read.insert(E.Variable);
    });
    const Expression *Result = &Root;
    for (const Local *Variable : Read) {
      Action *At = Paths.definitionOf(*Variable, Use);
      const std::optional<Definition> D = At ? definitionAt(*At) : std::nullopt;
      // The definition stays, so its own target must not be in its value.
      if (!D || !D->Value.isDroppable() ||
          D->Value.All.contains(Effect::Loads) ||
          countReads(D->Value, *Variable) > 0 ||
          (OnlyLiterals && !D->Value.is(Form::Literal)) ||
          Result->Tokens + D->Value.Tokens > MaxExpandedTokens)
        continue;
      if (const Expression *Next = inlined(*D, Use, *Result))
        Result = Next;
    }
    return *Result;
  }

  /// Puts values of any name into \p Use, if it then folds to less than it is.
  void seeThrough(Action &Use) {
    if (Use.Root->Tokens > MaxExpandedTokens || Use.Root == Use.Examined)
      return;
    Use.Examined = Use.Root;
    const Expression *Trial = Use.Root;
    for (unsigned Depth = 0; Depth <= MaxExpansions; ++Depth) {
      const Expression &Next = expanded(*Trial, Use, Depth == 0);
      if (&Next == Trial && Depth > 0)
        return;
      if (&Next == Trial)
        continue;
      Trial = &Next;
      if (const Expression &Folded = Arithmetic.foldOnTrial(Next, Use);
          Folded.Tokens < Use.Root->Tokens) {
        Paths.change(Use, &Folded);
        ++Code.Gone.Values;
        return;
      }
    }
  }

  Flow &Paths;
  Body &Code;
  Expressions &Make;
  Folder &Arithmetic;
  std::vector<Action *> Remaining;
};

} // namespace

void inlineValues(Flow &Paths, Folder &Arithmetic) {
  Inliner(Paths, Arithmetic).run();
}

} // namespace fold::statements
