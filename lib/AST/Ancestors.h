// The chain of nodes from a top-level declaration down to the node that is
// being visited. Clang's tree has no links to parents, so the traversal hands
// each check an `Ancestors` to look upwards with.

#ifndef FOLD_AST_ANCESTORS_H
#define FOLD_AST_ANCESTORS_H

#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

namespace fold {

/// A statement or a declaration. If both are null, it stands for a type, a
/// template argument or an attribute.
struct Ancestor {
  const clang::Stmt *Statement = nullptr;
  const clang::Decl *Declaration = nullptr;
};

/// A node of the AST with all that encloses it. It refers to the traversal's
/// stack, so it is valid only while that node is being visited.
class Ancestors {
public:
  explicit Ancestors(llvm::ArrayRef<Ancestor> Nodes) : Nodes(Nodes) {}

  bool empty() const { return Nodes.empty(); }
  const clang::Stmt *statement() const {
    return empty() ? nullptr : Nodes.back().Statement;
  }
  const clang::Decl *declaration() const {
    return empty() ? nullptr : Nodes.back().Declaration;
  }
  template <typename T> const T *as() const {
    return llvm::dyn_cast_if_present<T>(statement());
  }
  /// Whether this node, or one round it, is of one of the \p Kinds.
  template <typename... Kinds> bool isWithin() const {
    return llvm::any_of(Nodes, [](const Ancestor &Node) {
      return llvm::isa_and_present<Kinds...>(Node.Statement);
    });
  }

  Ancestors parent() const {
    return Ancestors(empty() ? Nodes : Nodes.drop_back());
  }
  /// The outermost of the parentheses and implicit nodes around this one.
  Ancestors withWrappers() const;
  /// The node that takes the value of this one.
  Ancestors consumer() const { return withWrappers().parent(); }
  /// The function, lambda or block whose body holds this node, or null.
  const clang::Decl *function() const;
  /// The innermost declaration that holds this node.
  const clang::Decl &owner() const;

private:
  llvm::ArrayRef<Ancestor> Nodes;
};

} // namespace fold

#endif
