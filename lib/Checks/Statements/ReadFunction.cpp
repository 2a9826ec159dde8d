#include "Checks/Statements/ReadFunction.h"
#include "AST/TypeModel.h"
#include "AST/Walk.h"
#include "Checks/Statements/Declarations.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace fold::statements {
namespace {

/// A function whose statements are nested more deeply is left alone.
constexpr unsigned MaxNesting = 256;

class FunctionReader {
public:
  FunctionReader(Body &Into, FileID File, const DeclSet &Escaped,
                 const DeclSet &Kept, Origins &Types, CheckContext &Ctx,
                 Collector &Out)
      : Values(Into, File, Kept, Types, Out),
        Variables(Into, Values, Escaped, Types, Ctx.options().Temporaries),
        Into(Into), File(File), Types(Types), Ctx(Ctx), Out(Out) {}

  void run() {
    for (const ParmVarDecl *Parameter : Into.Function.parameters())
      Variables.track(*Parameter);
    const Stmt &Block = *Into.Function.getBody();
    Into.Root = &readBlock(Block, offsetOf(Block.getBeginLoc()));
  }

  ExpressionReader Values;

private:
  unsigned offsetOf(SourceLocation Where) {
    const auto [Found, Offset] = Ctx.sources().getDecomposedExpansionLoc(Where);
    Values.Failed |= Found != File;
    return Found == File ? Offset : 0;
  }

  /// The end of the token at \p Where, or of the macro that it comes from.
  unsigned endOf(SourceLocation Where) {
    const SourceLocation Last = Ctx.sources().getExpansionRange(Where).getEnd();
    return offsetOf(Last) +
           Lexer::MeasureTokenLength(Last, Ctx.sources(),
                                     Ctx.context().getLangOpts());
  }

  /// The end of the semicolon that follows \p Offset, if one does.
  std::optional<unsigned> semicolonAfter(unsigned Offset) const {
    const size_t Next = Into.Buffer.find_first_not_of(" \t\r\n", Offset);
    return Into.Buffer.substr(Next).starts_with(";")
               ? std::optional<unsigned>(Next + 1)
               : std::nullopt;
  }

  bool hasTokens(unsigned Begin, unsigned End, size_t Count) const {
    return Begin <= End && Values.tokensIn({Begin, End}).size() == Count;
  }

  Statement &open(Role Kind, ByteRange Text) {
    return Into.Statements.emplace_back(
        Statement{.Kind = Kind, .Text = Text, .First = ++Position});
  }

  Statement &close(Statement &S) {
    S.Last = ++Position;
    return S;
  }

  Action *add(const Expression &Root, Slot Use, ByteRange Text, Statement &S) {
    return &Into.Actions.emplace_back(
        Action{&Root, Use, ++Position, Text, &Root, &S});
  }

  bool isSuppressed(SourceRange Range) {
    if (Out.suppressedIn(Range).empty())
      return false;
    for (const CheckId Kind :
         {CheckId::Temporary, CheckId::DeadCode, CheckId::Spelling})
      Out.suppress(Range, Kind);
    return true;
  }

  /// Whether an edit of \p E could change what the preprocessor does, here or
  /// in another build.
  bool involvesPreprocessor(const Expr &E, ByteRange Text) {
    return Ctx.directives().reactToEdit({File, Text.Begin, Text.End}) ||
           Types.mayExpandOtherwise(E);
  }

  /// \p E must have text of its own. A comment in it could not stay in place.
  Action *readAction(const Expr *E, Slot Use, Statement &S,
                     bool IsPlain = true) {
    if (!E)
      return nullptr;
    const ByteRange Text{offsetOf(E->getBeginLoc()), endOf(E->getEndLoc())};
    const Expression *Root = IsPlain && !Into.isAnnotated(Text) &&
                                     !isSuppressed(E->getSourceRange()) &&
                                     !involvesPreprocessor(*E, Text)
                                 ? Values.read(*E)
                                 : nullptr;
    const bool Acts = Root && (Root->assigns() || Root->is(Form::Call) ||
                               Root->is(Form::Comma));
    if (!Root || (Use.Sees == Slot::Discarded && !Acts))
      Root = &Values.unknown(E, Text);
    return add(*Root, Use, Text, S);
  }

  Statement &readOpaque(const Stmt *S, ByteRange Text) {
    Statement &Result = open(Role::Opaque, Text);
    Result.Main = add(Values.unknown(S, Text), {}, Text, Result);
    // Any name in it may be declared here.
    for (const RawToken &Next : Values.tokensIn(Text))
      if (Next.Kind == tok::raw_identifier)
        Into.Declared[Next.Text].push_back(Position);
    if (const auto *Declaration = dyn_cast_if_present<DeclStmt>(S))
      Variables.noteNames(*Declaration, Position);
    return close(Result);
  }

  /// Whether no directive or empty macro lies beside \p Initializer.
  bool standsAlone(const Expr &Initializer) {
    const StringRef Before =
        Into.Buffer.take_front(offsetOf(Initializer.getBeginLoc())).rtrim();
    const StringRef After =
        Into.Buffer.drop_front(endOf(Initializer.getEndLoc())).ltrim();
    return Before.ends_with("=") &&
           (After.starts_with(";") || After.starts_with(","));
  }

  Statement *readDeclaration(const DeclStmt &S, ByteRange Text) {
    std::optional<llvm::SmallVector<Declarator, 1>> Parts =
        isSuppressed(S.getSourceRange()) ? std::nullopt
                                         : Variables.read(S, Text);
    if (!Parts)
      return nullptr;
    Statement &Result = open(Role::Declaration, Text);
    Result.Declarators = std::move(*Parts);
    for (const auto [D, Part] :
         llvm::zip_equal(S.decls(), Result.Declarators)) {
      const auto &Variable = *cast<VarDecl>(D);
      Into.Declared[Variable.getName()].push_back(++Position);
      if (!Variable.hasInit())
        continue;
      const Slot Use =
          Variable.getType()->getContainedAutoType()
              ? Slot{}
              : Slot{Slot::Converted,
                     &Into.Make.make({.Ty = Types.typeOf(Variable)})};
      Action *Initializer = readAction(Variable.getInit(), Use, Result,
                                       standsAlone(*Variable.getInit()));
      if (Variable.getType().isConstQualified())
        Initializer->Declares = Variable.getInit()->isEvaluatable(Ctx.context())
                                    ? Action::Constant
                                    : Action::Const;
      Result.Initializers.push_back(Initializer);
      Variables.noteInitializer(Part, *Initializer);
    }
    return &close(Result);
  }

  /// Whether \p E is all that stands between \p Begin and \p End, but for
  /// \p Before and \p After tokens.
  bool fills(const Expr &E, unsigned Begin, size_t Before, SourceLocation End,
             size_t After) {
    const std::optional<ByteRange> Text = Values.textOf(E.getSourceRange());
    return Text && End.isFileID() && hasTokens(Begin, Text->Begin, Before) &&
           hasTokens(Text->End, offsetOf(End), After);
  }

  Statement &withBody(Statement &Result, const Stmt &Inner,
                      SourceLocation After) {
    Result.Children.push_back(&readBlock(Inner, endOf(After)));
    Result.Text.End =
        std::max(Result.Text.End, Result.Children.back()->Text.End);
    return Result;
  }

  Statement *readIf(const IfStmt &S, ByteRange Text) {
    if (S.getInit() || S.getConditionVariable() || S.isConstexpr() ||
        S.isConsteval() || S.getElseLoc().isMacroID() ||
        !fills(*S.getCond(), Text.Begin, 2, S.getRParenLoc(), 0))
      return nullptr;
    Statement &Result = open(Role::If, Text);
    Result.Main = readAction(S.getCond(), {Slot::Condition}, Result);
    withBody(Result, *S.getThen(), S.getRParenLoc());
    if (S.getElse()) {
      Values.Failed |= !hasTokens(Result.Children.front()->Text.End,
                                  offsetOf(S.getElseLoc()), 0);
      withBody(Result, *S.getElse(), S.getElseLoc());
    }
    return &close(Result);
  }

  /// Whether the parentheses of \p S hold nothing but its three parts.
  bool hasPlainHeader(const ForStmt &S, ByteRange Text) {
    unsigned Done = Text.Begin;
    size_t Between = 2;
    for (const Stmt *Part :
         std::array<const Stmt *, 3>{S.getInit(), S.getCond(), S.getInc()}) {
      if (Part) {
        const std::optional<ByteRange> Own =
            Values.textOf(Part->getSourceRange());
        if (!Own || !hasTokens(Done, Own->Begin, Between))
          return false;
        Done = Own->End;
        Between = 0;
      }
      Between += isa_and_present<DeclStmt>(Part) ? 0 : 1;
    }
    return S.getRParenLoc().isFileID() &&
           hasTokens(Done, endOf(S.getRParenLoc()), Between);
  }

  Statement *readFor(const ForStmt &S, ByteRange Text) {
    if (S.getConditionVariable() || !hasPlainHeader(S, Text))
      return nullptr;
    Statement &Result = open(Role::Loop, Text);
    if (const Stmt *Start = S.getInit()) {
      Result.Start = &read(*Start, offsetOf(Start->getBeginLoc()));
      Result.Start->IsInHeader = true;
      for (const Declarator &Part : Result.Start->Declarators)
        if (Part.Variable)
          Part.Variable->IsRemovable = false;
    }
    Result.Head = ++Position;
    Result.Main = readAction(S.getCond(), {Slot::Condition}, Result);
    withBody(Result, *S.getBody(), S.getRParenLoc());
    Result.Step = readAction(S.getInc(), {Slot::Discarded}, Result);
    return &close(Result);
  }

  Statement *readDo(const DoStmt &S, ByteRange Text) {
    const std::optional<unsigned> End = semicolonAfter(Text.End);
    if (!End || S.getWhileLoc().isMacroID() ||
        !fills(*S.getCond(), offsetOf(S.getWhileLoc()), 2, S.getRParenLoc(), 0))
      return nullptr;
    Statement &Result = open(Role::Loop, {Text.Begin, *End});
    Result.TestsLast = true;
    Result.Head = ++Position;
    withBody(Result, *S.getBody(), S.getDoLoc());
    Result.Main = readAction(S.getCond(), {Slot::Condition}, Result);
    return &close(Result);
  }

  /// Reads a `while` or a `switch`.
  template <typename Headed>
  Statement *readHeaded(const Headed &S, Role Kind, Slot Use, ByteRange Text) {
    if (S.getConditionVariable() ||
        !fills(*S.getCond(), Text.Begin, 2, S.getRParenLoc(), 0))
      return nullptr;
    Statement &Result = open(Kind, Text);
    Result.Head = ++Position;
    Result.Main = readAction(S.getCond(), Use, Result);
    return &close(withBody(Result, *S.getBody(), S.getRParenLoc()));
  }

  Statement *readReturn(const ReturnStmt &S, ByteRange Text) {
    const Expr *Value = S.getRetValue();
    const std::optional<ByteRange> Own =
        Value ? Values.textOf(Value->getSourceRange()) : Text;
    if (!Own || (Value && !hasTokens(Text.Begin, Own->Begin, 1)))
      return nullptr;
    const FunctionDecl &Function = Into.Function;
    const QualType T = Function.getReturnType();
    const AutoType *Deduced =
        Function.getDeclaredReturnType()->getContainedAutoType();
    const Slot Use =
        Deduced ? Slot{}
                : Slot{Slot::Converted,
                       &Into.Make.make({.Ty = Types.typeOf(T, &Function)})};
    Statement &Result = open(Role::Return, Text);
    Result.Main = readAction(Value, Use, Result,
                             (T->isRealType() || T->isPointerType()) &&
                                 !mayElideCopyOfNumber(Function) &&
                                 !(Deduced && Deduced->isDecltypeAuto()));
    return &close(Result);
  }

  /// Reads a statement that ends in a semicolon, which \p Text includes.
  Statement *readSimple(const Stmt &S, ByteRange Text) {
    if (const auto *Return = dyn_cast<ReturnStmt>(&S))
      return readReturn(*Return, Text);
    const auto *Value = dyn_cast<Expr>(&S);
    const auto *Jump = dyn_cast<GotoStmt>(&S);
    if (Value
            ? !Values.textOf(S.getSourceRange()) ||
                  Value->getExprLoc().isMacroID()
            : !hasTokens(Text.Begin, Text.End, Jump ? 3 : 2) ||
                  S.getEndLoc().isMacroID() || isSuppressed(S.getSourceRange()))
      return nullptr;
    Statement &Result = open(Value               ? Role::Expression
                             : Jump              ? Role::Goto
                             : isa<BreakStmt>(S) ? Role::Break
                                                 : Role::Continue,
                             Text);
    Result.Label = Jump ? Jump->getLabel() : nullptr;
    Result.Main = readAction(Value, {Slot::Discarded}, Result);
    return &close(Result);
  }

  /// Null if \p S is to be opaque.
  Statement *readKnown(const Stmt &S, ByteRange Text) {
    if (const auto *Declaration = dyn_cast<DeclStmt>(&S))
      return readDeclaration(*Declaration, Text);
    if (!isa<Expr>(S) && S.getBeginLoc().isMacroID())
      return nullptr;
    if (isa<Expr, ReturnStmt, GotoStmt, BreakStmt, ContinueStmt>(S)) {
      const std::optional<unsigned> End = semicolonAfter(Text.End);
      return End ? readSimple(S, {Text.Begin, *End}) : nullptr;
    }
    if (isa<NullStmt>(S))
      return &close(open(Role::Empty, Text));
    if (isa<CompoundStmt>(S) && S.getEndLoc().isFileID())
      return &readBlock(S, Text.Begin);
    if (const auto *If = dyn_cast<IfStmt>(&S))
      return readIf(*If, Text);
    if (const auto *For = dyn_cast<ForStmt>(&S))
      return readFor(*For, Text);
    if (const auto *Do = dyn_cast<DoStmt>(&S))
      return readDo(*Do, Text);
    if (const auto *While = dyn_cast<WhileStmt>(&S))
      return readHeaded(*While, Role::Loop, {Slot::Condition}, Text);
    const auto *Switch = dyn_cast<SwitchStmt>(&S);
    return Switch && !Switch->getInit()
               ? readHeaded(*Switch, Role::Switch, {}, Text)
               : nullptr;
  }

  /// The text before \p S ends at \p From.
  Statement &read(const Stmt &Written, unsigned From) {
    const auto *Hinted = dyn_cast<AttributedStmt>(&Written);
    const Stmt &S = Hinted && llvm::all_of(Hinted->getAttrs(),
                                           [](const Attr *Next) {
                                             return isa<LoopHintAttr>(Next);
                                           })
                        ? *Hinted->getSubStmt()
                        : Written;
    const ByteRange Text{offsetOf(S.getBeginLoc()), endOf(S.getEndLoc())};
    if (Values.Failed)
      return close(open(Role::Empty, Text));
    // One macro can make several statements, or none.
    const bool IsAlone = hasTokens(From, Text.Begin, 0);
    if (Statement *Known = IsAlone ? readKnown(S, Text) : nullptr)
      return *Known;
    const bool HasEnded = isa<NullStmt, DeclStmt, CompoundStmt>(S);
    return readOpaque(
        &S,
        {IsAlone ? Text.Begin : std::min(From, Text.Begin),
         HasEnded ? Text.End : semicolonAfter(Text.End).value_or(Text.End)});
  }

  /// Appends \p Written to \p Block, after a marker for each of its labels.
  unsigned append(const Stmt &Written, unsigned From, Statement &Block) {
    const Stmt *S = &Written;
    while (isa<LabelStmt, SwitchCase>(S)) {
      const auto *Label = dyn_cast<LabelStmt>(S);
      const auto *Case = dyn_cast<SwitchCase>(S);
      const unsigned Begin = offsetOf(S->getBeginLoc());
      const unsigned End =
          Case ? endOf(Case->getColonLoc()) : Into.Buffer.find(':', Begin) + 1;
      Values.Failed |= !Block.HasBraces || S->getBeginLoc().isMacroID() ||
                       !hasTokens(From, Begin, 0) ||
                       (Label && !hasTokens(Begin, End, 2));
      if (Values.Failed)
        return From;
      if (const auto *Value = dyn_cast<CaseStmt>(S))
        Values.unknown(Value->getLHS(), {Begin, End});
      Statement &Marker = open(Label ? Role::Label : Role::Case, {Begin, End});
      Marker.Label = Label ? Label->getDecl() : nullptr;
      Block.Children.push_back(&close(Marker));
      From = End;
      S = Label ? Label->getSubStmt() : Case->getSubStmt();
    }
    Block.Children.push_back(&read(*S, From));
    return std::max(From, Block.Children.back()->Text.End);
  }

  Statement &readBlock(const Stmt &S, unsigned From) {
    const ByteRange Text{offsetOf(S.getBeginLoc()), endOf(S.getEndLoc())};
    Statement &Block = open(Role::Block, Text);
    Values.Failed |= ++Nesting > MaxNesting;
    Block.HasBraces = isa<CompoundStmt>(S) && !Values.Failed &&
                      hasTokens(From, Text.Begin, 0) &&
                      Into.Buffer[Text.Begin] == '{' &&
                      Into.Buffer[Text.End - 1] == '}';
    if (Block.HasBraces) {
      From = Text.Begin + 1;
      for (const Stmt *Child : S.children())
        From = append(*Child, From, Block);
      if (!Values.Failed && !hasTokens(From, Text.End - 1, 0))
        Block.Children.push_back(&readOpaque(nullptr, {From, Text.End - 1}));
    } else if (!Values.Failed) {
      append(S, From, Block);
      if (!Values.Failed)
        Block.Text = Block.Children.back()->Text;
    }
    --Nesting;
    return close(Block);
  }

  DeclarationReader Variables;
  Body &Into;
  FileID File;
  Origins &Types;
  CheckContext &Ctx;
  Collector &Out;
  unsigned Position = 0;
  unsigned Nesting = 0;
};

/// Adds the names in each definition of a hidden macro, since the definition
/// that another build takes may mention a local or a label. False if it could
/// mention any.
bool hideThroughMacros(Body &Read, const Extent &Text, const Origins &Types,
                       CheckContext &Ctx) {
  for (const Directive &Next :
       Read.Outline.directivesIn({Text.Begin, Text.End}))
    if (Next.word(0) == "pragma")
      Read.Hidden.insert(Next.Words.begin(), Next.Words.end());
  return Ctx.directives().conditionals().unseenMacros().addWordsBehind(
             Read.Hidden, Read.Function.getBody()->getBeginLoc()) ||
         Types.isOneBuild();
}

/// Adds the locals of \p Read that are used unseen to \p Escaped.
void addEscaped(const Body &Read, const DeclSet &Seen, DeclSet &Escaped) {
  for (const Local &Variable : Read.Locals)
    if (Seen.contains(Variable.Declaration) ||
        Read.Hidden.contains(Variable.Declaration->getName()))
      Escaped.insert(Variable.Declaration);
}

} // namespace

std::unique_ptr<Body> readBody(const FunctionDecl &Function, const Extent &Text,
                               Assumptions Assume, const DeclSet &Kept,
                               CheckContext &Ctx, Collector &Out) {
  // No pragma in the function changes the dialect, so any operator tells it.
  const Expr *First = nullptr;
  anyBelow(*Function.getBody(), [&](const Stmt &S) {
    if (isa<BinaryOperator>(S) || (!First && isa<Expr>(S)))
      First = cast<Expr>(&S);
    return isa<BinaryOperator>(S);
  });
  const Semantics Dialect = First ? semanticsAt(*First, Ctx.context(), Assume)
                                  : Semantics{.Assume = Assume};
  Origins Types(Ctx, Assume, Function.getBody()->getBeginLoc(), Function);
  // Only a reading shows which locals escape, and that changes the next one.
  for (DeclSet Escaped;;) {
    auto Result = std::make_unique<Body>(Function, Dialect,
                                         Ctx.sources().getBufferData(Text.File),
                                         Ctx.outlines().of(Text.File));
    Result->IsForBothLanguages = Ctx.directives().serveBothLanguages(Text.File);
    FunctionReader Reader(*Result, Text.File, Escaped, Kept, Types, Ctx, Out);
    Reader.run();
    if (Reader.Values.Failed || !hideThroughMacros(*Result, Text, Types, Ctx))
      return nullptr;
    const size_t Before = Escaped.size();
    addEscaped(*Result, Reader.Values.Escaped, Escaped);
    if (Escaped.size() == Before)
      return Result;
  }
}

} // namespace fold::statements
