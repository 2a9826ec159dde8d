fold_library(FoldEdit
  SOURCES
    DroppedOperands.cpp
    FitsContext.cpp
    Literal.cpp
    MinimalEdit.cpp
    NewWarnings.cpp
    Print.cpp
    UseContext.cpp
  DEPENDS FoldLift)
target_precompile_headers(FoldEdit REUSE_FROM FoldAST)
