fold_library(FoldAST
  SOURCES
    Ancestors.cpp
    ChosenTypes.cpp
    Conditionals.cpp
    ConstantValue.cpp
    Directives.cpp
    FileOutline.cpp
    Guards.cpp
    LastingReads.cpp
    LocalChanges.cpp
    MacroView.cpp
    MathCalls.cpp
    Operators.cpp
    Overloads.cpp
    PendingEdits.cpp
    Purity.cpp
    Text.cpp
    Traversal.cpp
    TypeModel.cpp
    TypeVariants.cpp
    UnseenMacros.cpp
    Walk.cpp
    WrittenType.cpp
  DEPENDS FoldAlgebra
  PRECOMPILE <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/ExprCXX.h>
    <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h> <clang/Lex/Lexer.h>)
