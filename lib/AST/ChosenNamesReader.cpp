// Fills the index of `ChosenNames` from the tokens of the user's files.

#include "AST/ChosenNames.h"
#include "AST/ClauseShape.h"
#include "AST/Conditionals.h"
#include "AST/Declarators.h"
#include "AST/LibraryHooks.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace fold {

/// Cuts a file into clauses at its semicolons and braces, and indexes those
/// that are not the same in every build.
class ChosenNames::FileReader {
public:
  FileReader(ChosenNames &Index, FileID File)
      : Index(Index), File(File), Context(Index.Files.context()),
        Code(Index.Files.codeOf(File)),
        Directives(Index.Files.of(File).Directives),
        MayBeConditional(Index.Branches.mayChoose(locationOf(0))) {}

  void read() {
    for (const CodeToken &Next : Code) {
      for (; !Directives.empty() && Directives.front().Begin < Next.Offset;
           Directives = Directives.drop_front())
        follow(Directives.front());
      if (endsClause(Next.Kind))
        finishClause(Next);
      else
        add(Next);
    }
  }

private:
  /// A brace that is open.
  struct Brace {
    /// The scope of the names in it.
    TextScope *Scope;
    bool IsOwnScope;
    bool IsNamespace;
    /// Any word in it may be an enumerator.
    bool IsEnumeration;
    /// Declarators may follow it, with no type of their own before them.
    bool IsBodyOfType;
    /// The code in it begins here.
    const CodeToken *First;
    /// What may let its names out in another build, or take the brace away.
    SmallVector<SourceLocation, 0> Leaks;
    /// Its head does not show whether every build lets its names out.
    bool MayBeOpen = false;
  };

  SourceLocation locationOf(unsigned Offset) const {
    return Context.getSourceManager().getComposedLoc(File, Offset);
  }
  TextScope *scope() const {
    return Open.empty() ? nullptr : Open.back().Scope;
  }

  /// Each branch of a conditional starts with the braces that were open at its
  /// `#if`.
  void follow(const Directive &D) {
    if (D.opensConditional()) {
      OpenAtConditionals.push_back(Open);
      MayBeConditional = true;
    } else if (D.isConditional() && !OpenAtConditionals.empty()) {
      // The code that follows lies in a namespace that this branch chooses.
      if (Open.size() > OpenAtConditionals.back().size() &&
          Open.back().IsNamespace)
        Index.OfAnyName.push_back(
            {locationOf(D.Begin), nullptr, locationOf(D.Begin - 1)});
      for (Brace &Left : MutableArrayRef(Open).drop_front(
               std::min(Open.size(), OpenAtConditionals.back().size()))) {
        const SourceLocation Choice = locationOf(D.Begin - 1);
        if (Left.IsOwnScope) {
          Left.Leaks.push_back(Choice);
          Index.Regroupings.push_back({Choice, Left.Scope, Choice});
        }
      }
      if (D.word(0) == "endif")
        OpenAtConditionals.pop_back();
      else
        Open = OpenAtConditionals.back();
    }
  }

  void add(const CodeToken &Next) {
    if (Next.FollowsChoice || &Next == Code.begin())
      IsConditional =
          MayBeConditional && Index.Branches.mayChoose(locationOf(Next.Offset));
    if (Clause.empty()) {
      Start = Next.Offset;
      // A macro's argument may hold several clauses.
      for (const StringRef Macro : OpenCalls)
        if (!Macro.empty())
          llvm::append_range(Choices, Index.Text.choicesOf(Macro).OfMeaning);
    }
    if (Next.Kind == tok::l_paren)
      OpenCalls.push_back(!Clause.empty() &&
                                  Index.Macros.find(Clause.back().Text)
                              ? Clause.back().Text
                              : StringRef());
    else if (Next.Kind == tok::r_paren && !OpenCalls.empty())
      OpenCalls.pop_back();
    if (IsConditional && (Clause.empty() || Next.FollowsChoice))
      Choices.push_back(locationOf(Next.Offset));
    IsTorn |= !Clause.empty() && Next.FollowsChoice;
    Clause.push_back(Next);
    if (Next.Kind == tok::raw_identifier && Index.Macros.find(Next.Text)) {
      Invoked.push_back(Next.Text);
      llvm::append_range(Choices, Index.Text.choicesOf(Next.Text).OfMeaning);
    }
  }

  void finishClause(const CodeToken &End) {
    if (End.FollowsChoice)
      IsConditional =
          MayBeConditional && Index.Branches.mayChoose(locationOf(End.Offset));
    const TextScope *Outer = hasWord(Clause, "friend") ? nullptr : scope();
    const bool InEnumeration = !Open.empty() && Open.back().IsEnumeration;
    IsTorn |= End.FollowsChoice;
    indexChangesOfScope(End, Outer);
    if (End.Kind == tok::l_brace)
      openBrace(End);
    // The names in a statement's head outlast its semicolons and its first
    // brace.
    const auto IsInClause = [this](StringRef Word) {
      return hasWord(Clause, Word);
    };
    const TextScope *OfParameters =
        End.Kind == tok::l_brace ? scope() : nullptr;
    if (llvm::any_of(std::array{"for", "if", "while", "switch"}, IsInClause))
      OfParameters = Outer;
    // Before `namespace`, even the decoration `inline` matters.
    if (hasWord(Clause, "namespace"))
      for (const StringRef Macro : Invoked)
        for (const SourceLocation Choice : Index.Text.choicesOf(Macro).OfValue)
          Index.OfAnyName.push_back({locationOf(Start), Outer, Choice});
    if (!Clause.empty() && !Choices.empty())
      indexClause(Outer, OfParameters, InEnumeration);
    if (Context.getLangOpts().CPlusPlus)
      Index.Nominations.read(Clause, locationOf(Start), Outer);
    if (Choices.empty() && Outer && Clause.size() > 1 &&
        Clause[1].Kind == tok::l_paren &&
        Index.Types.mayInclude(Clause[0].Text))
      for (const auto [Name, IsParameter] :
           declaratorsIn(Clause, Index.Macros, Index.Types, Context))
        if (!IsParameter)
          Index.InCalls[Name].push_back(
              {Clause[0].Text, {locationOf(Start), Outer, {}}});
    FollowsType =
        End.Kind == tok::r_brace && !Open.empty() && Open.back().IsBodyOfType;
    if (End.Kind == tok::r_brace && !Open.empty())
      closeBrace(End);
    IsTorn = false;
    Clause.clear();
    Choices.clear();
    Invoked.clear();
  }

  /// What may change a part of the clause, as opposed to all of it.
  SmallVector<SourceLocation, 0> choicesWithinClause() const {
    SmallVector<SourceLocation, 0> Result;
    if (IsTorn)
      llvm::append_range(Result, Choices);
    else
      for (const StringRef Macro : Invoked)
        llvm::append_range(Result, Index.Text.choicesOf(Macro).OfMeaning);
    return Result;
  }

  /// Another build may make a lambda of the block after the clause, or leave
  /// the type before it without a name. A macro in it may hide braces.
  void indexChangesOfScope(const CodeToken &End, const TextScope *Outer) {
    const SmallVector<SourceLocation, 0> Within = choicesWithinClause();
    if (Within.empty())
      return;
    if (FollowsType)
      leak(LastBody, Within);
    const MacroProduct Made = Index.Products.ofAll(Invoked, Clause);
    const bool MayBeLambda = End.Kind == tok::l_brace &&
                             Context.getLangOpts().CPlusPlus &&
                             (Made.BeginsLambda || mayBeginLambda(Clause));
    for (const SourceLocation Choice : Within) {
      if (Made.IsUnbalanced || MayBeLambda)
        Index.Regroupings.push_back({locationOf(Start), Outer, Choice});
      if (Made.IsUnbalanced)
        Index.OfAnyName.push_back({locationOf(Start), Outer, Choice});
    }
  }

  /// Indexes what \p Body declares as if it stood in the present scope.
  void leak(ArrayRef<CodeToken> Body, ArrayRef<SourceLocation> Leaks) {
    while (!Leaks.empty() && !Body.empty()) {
      const ArrayRef<CodeToken> Next = Body.take_until(
          [](const CodeToken &T) { return endsClause(T.Kind); });
      const SmallVector<RawToken> Tokens(Next.begin(), Next.end());
      Body = Body.drop_front(std::min(Next.size() + 1, Body.size()));
      // Enumerators have no semicolon after them.
      SmallVector<StringRef> Names;
      if (Next.end()->Kind == tok::r_brace)
        Names = wordsOf(Tokens);
      for (const auto [Name, IsParameter] :
           declaratorsIn(Tokens, Index.Macros, Index.Types, Context))
        if (!IsParameter)
          Names.push_back(Name);
      for (const StringRef Name : Names)
        for (const SourceLocation Choice : Leaks)
          Index.ByName[Name].push_back(
              {locationOf(Next.front().Offset), scope(), Choice});
    }
  }

  void openBrace(const CodeToken &Opening) {
    const unsigned Offset = Opening.Offset;
    const bool IsOwnScope = !letsNamesOut(Clause);
    TextScope *Inner = scope();
    if (IsOwnScope)
      Inner = &Index.Scopes.emplace_back(
          TextScope{{Clause.empty() ? Offset : Start, UINT_MAX},
                    Context.getSourceManager().getBufferData(File).begin()});
    Open.push_back({Inner, IsOwnScope, hasWord(Clause, "namespace"),
                    !IsOwnScope && hasWord(Clause, "enum"), definesType(Clause),
                    &Opening + 1});
    if (Open.back().IsBodyOfType || Open.back().IsNamespace)
      Open.back().Leaks = choicesWithinClause();
    Open.back().MayBeOpen = IsOwnScope && Context.getLangOpts().CPlusPlus &&
                            mayLetNamesOut(Clause, Index.Macros);
  }

  /// A place in each stretch of \p Body that a conditional may choose.
  SmallVector<SourceLocation> choicesIn(ArrayRef<CodeToken> Body) {
    SmallVector<SourceLocation> Result;
    for (const CodeToken &Next : Body)
      if ((Next.FollowsChoice || &Next == Body.begin()) &&
          Index.Branches.mayChoose(locationOf(Next.Offset)))
        Result.push_back(locationOf(Next.Offset));
    return Result;
  }

  void closeBrace(const CodeToken &Closing) {
    const unsigned Offset = Closing.Offset;
    const Brace Closed = Open.pop_back_val();
    LastBody = {Closed.First, &Closing};
    leak(LastBody, Closed.Leaks);
    if (Closed.MayBeOpen)
      leak(LastBody, choicesIn(LastBody));
    const bool IsChosen = IsConditional && !OpenAtConditionals.empty() &&
                          Open.size() < OpenAtConditionals.back().size();
    // Without the brace, the code after it sees the namespace's names.
    if (IsChosen && Closed.IsNamespace)
      Index.OfAnyName.push_back(
          {locationOf(Offset), nullptr, locationOf(Offset)});
    if (!Closed.IsOwnScope)
      return;
    Closed.Scope->End = Offset;
    if (IsChosen)
      Index.Closings.push_back(
          {locationOf(Offset), Closed.Scope, locationOf(Offset)});
  }

  void indexClause(const TextScope *Outer, const TextScope *OfParameters,
                   bool InEnumeration) {
    MacroProduct Made = Index.Products.ofAll(Invoked, Clause);
    if (Made.DeclaresArguments || InEnumeration || FollowsType)
      llvm::append_range(Made.Names, wordsOf(Clause));
    if (!Made.Fragments.empty())
      llvm::append_range(Made.Fragments, wordsOf(Clause));
    // A constructor and a deduction guide have no type before them.
    if (Clause.size() > 1 && Clause[1].Kind == tok::l_paren &&
        (Outer || hasWord(Clause, "->")))
      Made.Names.push_back(Clause.front().Text);
    const SmallVector<Declarator> Written =
        declaratorsIn(Clause, Index.Macros, Index.Types, Context);
    for (const SourceLocation Choice : Choices) {
      const Rival Declared{locationOf(Start), Outer, Choice};
      for (const StringRef Name : Made.Names)
        Index.ByName[Name].push_back(Declared);
      for (const auto [Name, IsParameter] : Written)
        if (!IsParameter || OfParameters)
          Index.ByName[Name].push_back(
              {Declared.Where, IsParameter ? OfParameters : Outer, Choice});
      if (customises(Clause) ||
          (!Outer && Context.getLangOpts().CPlusPlus && mayDeclareHook(Clause)))
        for (const StringRef Word : wordsOf(Clause))
          Index.ByName[Word].push_back({Declared.Where, nullptr, Choice, true});
      if (!Made.Fragments.empty())
        Index.OfPastedNames.push_back(
            {Declared, llvm::to_vector(Made.Fragments)});
      if (Made.OpensNamespace || bringsInNames(Clause))
        Index.OfAnyName.push_back(Declared);
    }
  }

  ChosenNames &Index;
  FileID File;
  const ASTContext &Context;
  ArrayRef<CodeToken> Code;
  /// Those that lie ahead.
  ArrayRef<Directive> Directives;
  bool MayBeConditional;
  bool IsConditional = false;
  SmallVector<Brace> Open;
  SmallVector<SmallVector<Brace>> OpenAtConditionals;
  /// For each open parenthesis, the macro that it invokes, if any.
  SmallVector<StringRef> OpenCalls;

  SmallVector<RawToken> Clause;
  unsigned Start = 0;
  bool FollowsType = false;
  /// The code in the braces that were closed last.
  ArrayRef<CodeToken> LastBody;
  /// A directive that chooses code stands inside the clause.
  bool IsTorn = false;
  /// The macros in the clause, and what may make it differ.
  SmallVector<StringRef> Invoked;
  SmallVector<SourceLocation> Choices;
};

void ChosenNames::readAllOnce() {
  if (std::exchange(IsRead, true))
    return;
  for (const FileID File : Macros.files())
    FileReader(*this, File).read();
  Nominations.finish();
}

} // namespace fold
