fold_library(FoldEdit HEADERS Clang
  SOURCES
    ConsumerUse.cpp
    DroppedOperands.cpp
    EnclosingUses.cpp
    FitsContext.cpp
    Literal.cpp
    MinimalEdit.cpp
    NewWarnings.cpp
    Print.cpp
    UseContext.cpp
  DEPENDS FoldLift)
