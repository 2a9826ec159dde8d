fold_library(FoldEdit HEADERS Clang
  SOURCES
    DroppedOperands.cpp
    FitsContext.cpp
    Literal.cpp
    MinimalEdit.cpp
    NewWarnings.cpp
    Print.cpp
    UseContext.cpp
  DEPENDS FoldLift)
