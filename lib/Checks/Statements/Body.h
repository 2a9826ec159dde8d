// A `Body` is one function as a tree of statements with their text. The passes
// change it in place, and Edits.h turns the outcome into edits.

#ifndef FOLD_CHECKS_STATEMENTS_BODY_H
#define FOLD_CHECKS_STATEMENTS_BODY_H

#include "AST/FileOutline.h"
#include "Checks/Statements/Conversions.h"
#include "llvm/ADT/StringSet.h"
#include <deque>

namespace fold::statements {

struct Action;
struct Statement;

/// A local number or pointer that nothing reads or writes unseen.
struct Local {
  const clang::VarDecl *Declaration = nullptr;
  /// An expression that reads it.
  const Expression *Read = nullptr;
  /// The text of its type in a cast; empty if there is none.
  llvm::StringRef TypeName;
  /// A program made up its name, which thus tells the reader nothing.
  bool IsTemporary = false;
  /// A person named this constant, and may change its value.
  bool IsNamedConstant = false;
  /// Its declarator can be deleted.
  bool IsRemovable = false;
  bool IsRemoved = false;
  /// A pass has deleted an assignment to it.
  bool WasEdited = false;
  /// Where its name ends in its declaration.
  unsigned NameEnd = 0;
};

/// One full expression. Positions count through the function in the order of
/// the text, except that the step of a `for` comes after its body.
struct Action {
  /// Null once it has been deleted.
  const Expression *Root = nullptr;
  Slot Use;
  unsigned Position = 0;
  ByteRange Text;
  const Expression *Original = nullptr;
  Statement *Owner = nullptr;
  /// The variable of which it is the initializer.
  Local *Initializes = nullptr;
  /// For an initializer: whether its variable is `const`, or even a constant.
  enum : uint8_t { Mutable, Const, Constant } Declares = Mutable;
  /// The last form of `Root` in which the simplifier found nothing.
  const Expression *Settled = nullptr;
  /// The last form in which it was tried with the values of its locals.
  const Expression *Examined = nullptr;
};

/// One name in a declaration. `Text` runs from its `*` to its initializer's
/// end.
struct Declarator {
  ByteRange Text;
  const clang::VarDecl *Declaration = nullptr;
  Local *Variable = nullptr;
};

enum class Role : uint8_t {
  /// The body of an `if`, a loop or a `switch` is always one, braces or not.
  Block,
  Expression,
  Declaration,
  If,
  Loop,
  Switch,
  /// These two only mark a place. Their statement follows them in the block.
  Label,
  Case,
  Goto,
  Break,
  Continue,
  Return,
  Empty,
  /// It has one opaque action.
  Opaque,
};

struct Statement {
  Role Kind = Role::Opaque;
  ByteRange Text;
  /// The positions that it spans. No action has either.
  unsigned First = 0;
  unsigned Last = 0;
  /// The statements of a block, the branches of an `if`, or a body.
  std::vector<Statement *> Children;
  /// The condition, the value or the expression.
  Action *Main = nullptr;
  /// Those of a declaration.
  llvm::SmallVector<Action *, 1> Initializers;
  llvm::SmallVector<Declarator, 1> Declarators;
  /// The other parts of a loop. `Head` is where each trip begins.
  Statement *Start = nullptr;
  Action *Step = nullptr;
  unsigned Head = 0;
  bool TestsLast = false;
  /// An endless loop that is to become `while (Main)`.
  bool BecomesWhile = false;
  const clang::LabelDecl *Label = nullptr;
  bool HasBraces = false;
  /// It is the first part of a `for`.
  bool IsInHeader = false;
  bool IsRemoved = false;

  bool is(Role R) const { return Kind == R; }
};

/// What the passes have removed, for the message.
struct Tally {
  unsigned Values = 0;
  unsigned Variables = 0;
  unsigned Statements = 0;
  unsigned Parentheses = 0;
  unsigned Casts = 0;
  unsigned Operators = 0;

  bool operator==(const Tally &) const = default;
};

struct Body {
  Body(const clang::FunctionDecl &Function, const Semantics &Dialect,
       llvm::StringRef Buffer, const FileOutline &Outline)
      : Function(Function), Make(Function.getASTContext(), Dialect),
        Buffer(Buffer), Outline(Outline) {}

  const clang::FunctionDecl &Function;
  Expressions Make;
  /// The whole file.
  llvm::StringRef Buffer;
  const FileOutline &Outline;
  /// The file may be compiled both as C and as C++.
  bool IsForBothLanguages = false;
  Statement *Root = nullptr;
  std::deque<Statement> Statements;
  /// In the order of their positions.
  std::deque<Action> Actions;
  std::deque<Local> Locals;
  /// The positions at which each name is declared, ascending.
  llvm::StringMap<llvm::SmallVector<unsigned, 1>> Declared;
  /// The names in opaque text.
  llvm::StringSet<> Hidden;
  /// The text that the passes have deleted. The ranges may overlap.
  std::vector<ByteRange> Cuts;
  Tally Gone;

  llvm::StringRef textOf(ByteRange Text) const {
    return Buffer.slice(Text.Begin, Text.End);
  }
  /// Whether \p Text holds a comment or a directive.
  bool isAnnotated(ByteRange Text) const {
    return !Outline.commentsIn(Text).empty() ||
           !Outline.directivesIn(Text).empty();
  }
};

/// Calls \p Visit on \p S and on the statements in it that are not removed.
inline void forEachStatement(Statement &S,
                             llvm::function_ref<void(Statement &)> Visit) {
  Visit(S);
  if (S.Start && !S.Start->IsRemoved)
    Visit(*S.Start);
  for (Statement *Child : S.Children)
    if (!Child->IsRemoved)
      forEachStatement(*Child, Visit);
}

/// The actions of \p S itself that are not deleted.
inline llvm::SmallVector<Action *, 2> actionsOf(const Statement &S) {
  llvm::SmallVector<Action *, 2> Result(S.Initializers.begin(),
                                        S.Initializers.end());
  Result.append({S.Main, S.Step});
  llvm::erase_if(Result, [](const Action *A) { return !A || !A->Root; });
  return Result;
}

} // namespace fold::statements

#endif
