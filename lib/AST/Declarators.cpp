#include "AST/Declarators.h"
#include "AST/MacroShape.h"

using namespace clang;

namespace fold {
namespace {

class ClauseReader {
public:
  ClauseReader(ArrayRef<RawToken> Tokens, UserMacros &Macros, TypeNames &Types,
               const ASTContext &Context)
      : Tokens(Tokens), Macros(Macros), Types(Types), Context(Context) {}

  SmallVector<Declarator> declarators() const;

private:
  /// The kind of the token at \p Index, with keywords told from names. Outside
  /// the clause it is that of a semicolon.
  tok::TokenKind kindAt(size_t Index) const {
    if (Index >= Tokens.size())
      return tok::semi;
    return Tokens[Index].Kind == tok::raw_identifier
               ? Context.Idents.get(Tokens[Index].Text).getTokenID()
               : Tokens[Index].Kind;
  }
  bool isAt(size_t Index, std::initializer_list<tok::TokenKind> Kinds) const {
    return llvm::is_contained(Kinds, kindAt(Index));
  }
  bool has(tok::TokenKind Kind) const {
    return llvm::any_of(llvm::seq<size_t>(0, Tokens.size()),
                        [&](size_t Index) { return kindAt(Index) == Kind; });
  }

  bool followsType(size_t Index) const;
  bool isDeclaredInParentheses(size_t Index) const;
  bool isDeclared(size_t Index, bool InParentheses) const;
  bool opensParameters(size_t Index) const;

  ArrayRef<RawToken> Tokens;
  UserMacros &Macros;
  TypeNames &Types;
  const ASTContext &Context;
};

/// Whether a type, or a keyword such as `struct`, may end just before \p Index.
bool ClauseReader::followsType(size_t Index) const {
  size_t Before = Index - 1;
  while (isAt(Before, {tok::kw_const, tok::kw_volatile, tok::kw_typedef,
                       tok::kw_virtual, tok::kw_friend, tok::kw_constexpr,
                       tok::kw_mutable}) ||
         (Before < Tokens.size() && isDecoration(Tokens[Before].Text)))
    --Before;
  if (isAt(Before, {tok::kw_return, tok::kw_else, tok::kw_do, tok::kw_case,
                    tok::kw_goto, tok::kw_sizeof, tok::kw_new, tok::kw_delete,
                    tok::kw_throw, tok::kw_operator, tok::kw_public,
                    tok::kw_private, tok::kw_protected}))
    return false;
  return (Before < Tokens.size() &&
          Tokens[Before].Kind == tok::raw_identifier) ||
         isAt(Before, {tok::star, tok::amp, tok::ampamp, tok::caret,
                       tok::greater, tok::greatergreater, tok::r_paren,
                       tok::r_square, tok::r_brace, tok::ellipsis});
}

/// A declarator may stand in parentheses, as in `real(x);`.
bool ClauseReader::isDeclaredInParentheses(size_t Index) const {
  size_t Before = Index - 1;
  while (kindAt(Before) == tok::l_paren)
    --Before;
  if (kindAt(Before) == tok::comma)
    return isAt(Index + 1, {tok::r_paren, tok::l_paren, tok::l_square});
  if (kindAt(Before) != tok::identifier)
    return followsType(Before + 1) &&
           !isAt(Before,
                 {tok::kw_if, tok::kw_while, tok::kw_switch, tok::kw_for});
  if (Types.mayInclude(Tokens[Before].Text))
    return isAt(Index + 1, {tok::r_paren, tok::l_paren, tok::l_square});
  return isAt(Index + 1, {tok::r_paren, tok::l_paren}) &&
         isAt(Index + 2, {tok::l_paren, tok::l_square, tok::equal});
}

bool ClauseReader::isDeclared(size_t Index, bool InParentheses) const {
  // Another build may lack the keyword in `typedef int bool;`.
  if (isAt(Index, {tok::kw_bool, tok::kw__Bool, tok::kw_wchar_t}))
    return isAt(Index + 1, {tok::semi}) && has(tok::kw_typedef);
  if (kindAt(Index) != tok::identifier)
    return kindAt(Index) == tok::kw_operator;
  if (isAt(Index + 1, {tok::star, tok::amp, tok::ampamp, tok::coloncolon,
                       tok::period, tok::arrow}))
    return false;
  switch (kindAt(Index - 1)) {
  case tok::coloncolon:
    // Otherwise a qualified name has been declared before.
    return has(tok::kw_using) || has(tok::kw_template);
  case tok::kw_namespace:
    // Opening a namespace once more hides nothing.
    return isAt(Index + 1, {tok::equal});
  case tok::comma:
  case tok::l_square:
    return isAt(Index + 1, {tok::equal}) || has(tok::kw_auto) ||
           (!InParentheses && kindAt(Index - 1) == tok::comma);
  case tok::l_paren:
    return isDeclaredInParentheses(Index);
  default:
    return followsType(Index);
  }
}

/// Whether the parenthesis at \p Index opens parameters, arguments or the head
/// of a statement, and not a declarator or the arguments of a macro.
bool ClauseReader::opensParameters(size_t Index) const {
  if (isAt(Index + 1, {tok::star, tok::amp, tok::caret, tok::l_paren}) ||
      isAt(Index + 2, {tok::r_paren, tok::l_paren, tok::l_square}) ||
      isAt(Index + 3, {tok::star}))
    return false;
  return Index == 0 || !Macros.find(Tokens[Index - 1].Text);
}

SmallVector<Declarator> ClauseReader::declarators() const {
  SmallVector<Declarator> Result;
  // For each parenthesis that is open, whether it lies in parameters.
  SmallVector<bool> Open;
  bool InInitializer = false;
  for (const auto [Index, Next] : llvm::enumerate(Tokens)) {
    const bool InParameters = !Open.empty() && Open.back();
    if (Next.Kind == tok::l_paren)
      Open.push_back(InParameters || opensParameters(Index));
    else if (Next.Kind == tok::r_paren && !Open.empty())
      Open.pop_back();
    else if (Open.empty() && Next.Kind == tok::equal)
      InInitializer = !has(tok::kw_template) && !has(tok::l_square);
    else if (Open.empty() && isAt(Index, {tok::comma, tok::semi}))
      InInitializer = false;
    else if (!InInitializer && isDeclared(Index, !Open.empty()))
      Result.push_back({Next.Text, InParameters});
  }
  return Result;
}

} // namespace

SmallVector<Declarator> declaratorsIn(ArrayRef<RawToken> Clause,
                                      UserMacros &Macros, TypeNames &Types,
                                      const ASTContext &Context) {
  return ClauseReader(Clause, Macros, Types, Context).declarators();
}

} // namespace fold
