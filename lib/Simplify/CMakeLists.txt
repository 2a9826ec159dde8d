fold_library(FoldSimplify
  SOURCES
    Bitwise.cpp
    Bounds.cpp
    Comparison.cpp
    Division.cpp
    Excerpt.cpp
    Logic.cpp
    NormalForm.cpp
    Pattern.cpp
    Prover.cpp
    Rebuild.cpp
    Recombination.cpp
    Rules.cpp
    Shortcuts.cpp
    Simplify.cpp
  DEPENDS FoldAlgebra)
