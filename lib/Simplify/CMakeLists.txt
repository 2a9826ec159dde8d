fold_library(FoldSimplify
  SOURCES Bitwise.cpp Bounds.cpp Check.cpp Comparison.cpp Counterexample.cpp
    Division.cpp Effects.cpp Logic.cpp NormalForm.cpp Pattern.cpp Plain.cpp
    Rebuild.cpp Recombination.cpp Rules.cpp Scope.cpp Settled.cpp Simplify.cpp
    Window.cpp
  DEPENDS FoldAlgebra)
