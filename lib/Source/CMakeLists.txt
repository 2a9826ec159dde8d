fold_library(FoldSource
  SOURCES Directives.cpp Flow.cpp HiddenCode.cpp Lanes.cpp Leaf.cpp Lift.cpp
    Literal.cpp Overloads.cpp Patches.cpp Path.cpp Print.cpp Replacement.cpp
    Shape.cpp Substitution.cpp Target.cpp Text.cpp Use.cpp Variables.cpp
    Width.cpp WrittenType.cpp
  DEPENDS FoldAlgebra
  PRECOMPILE <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/ExprCXX.h>
    <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h> <clang/Lex/Lexer.h>)
