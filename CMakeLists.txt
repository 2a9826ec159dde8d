cmake_minimum_required(VERSION 3.25)
project(ClangFold VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Source-level constant folding for C and C++")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Toolchain)
include(CTest)

add_subdirectory(lib)
add_subdirectory(plugin)
add_subdirectory(tool)
add_subdirectory(tool/clangd)
include(Packaging)
if(BUILD_TESTING)
  add_subdirectory(test)
endif()
