fold_library(FoldConfig
  SOURCES
    CheckId.cpp
    Configuration.cpp
    NoLint.cpp
    Options.cpp
    PathPatterns.cpp
  DEPENDS FoldAlgebra)
