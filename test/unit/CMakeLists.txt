find_package(GTest REQUIRED)

fold_library(FoldNotation HEADERS LLVM SOURCES Notation.cpp
  DEPENDS FoldSimplify FoldValidate LLVM)
target_include_directories(FoldNotation PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

add_executable(fold-unit-tests AlgebraTest.cpp IndexTest.cpp ProcedureTest.cpp
  RandomTerm.cpp RefinementTest.cpp SimplifyTest.cpp Tabulation.cpp ValidateTest.cpp)
target_link_libraries(fold-unit-tests PRIVATE FoldNotation GTest::gtest_main)
fold_use_headers(fold-unit-tests LLVM)
add_test(NAME unit COMMAND fold-unit-tests)

add_executable(fold-simplify-bench
  "${PROJECT_SOURCE_DIR}/utils/bench/Simplify.cpp")
target_link_libraries(fold-simplify-bench PRIVATE FoldNotation)
