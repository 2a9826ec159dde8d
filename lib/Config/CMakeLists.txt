fold_library(FoldConfig HEADERS LLVM
  SOURCES
    CheckId.cpp
    Configuration.cpp
    FileSettings.cpp
    NoLint.cpp
    Options.cpp
    PathPatterns.cpp
  DEPENDS FoldAlgebra)
