# `--explain` prints the checks' pages, which are compiled in.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/checks/fold-*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(entries "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM check)
  file(READ "${page}" text)
  string(APPEND entries "{\"${check}\", R\"page(${text})page\"},\n")
endforeach()
file(CONFIGURE OUTPUT CheckPages.inc CONTENT "@entries@" @ONLY)

add_executable(clang-fold
  ClangFold.cpp CommandLine.cpp Queries.cpp Run.cpp Summary.cpp)
target_include_directories(clang-fold PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(clang-fold PRIVATE
  "FOLD_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(clang-fold PRIVATE FoldProject clang-cpp LLVM)
set_target_properties(clang-fold PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS clang-fold RUNTIME DESTINATION bin)
