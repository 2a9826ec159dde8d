fold_library(FoldEdit
  SOURCES
    FitsContext.cpp
    Literal.cpp
    MinimalEdit.cpp
    Print.cpp
    UseContext.cpp
  DEPENDS FoldLift)
target_precompile_headers(FoldEdit REUSE_FROM FoldAST)
