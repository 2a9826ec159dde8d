find_path(MPFR_INCLUDE_DIR mpfr.h REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)

fold_library(FoldAlgebra HEADERS LLVM
  SOURCES
    Assumption.cpp
    BitIdioms.cpp
    Contraction.cpp
    Effects.cpp
    Evaluate.cpp
    Integer.cpp
    Interval.cpp
    MathFunction.cpp
    Operation.cpp
    Polynomial.cpp
    Term.cpp
    Type.cpp
    Typing.cpp
  DEPENDS "${MPFR_LIBRARY}")
target_include_directories(FoldAlgebra SYSTEM PRIVATE "${MPFR_INCLUDE_DIR}")
