cmake_minimum_required(VERSION 3.25)
project(Meter C CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_package(ClangFold 0.1 REQUIRED)

add_executable(meter main.cpp width.c)
set(FOLD_ARGUMENTS LEVEL cleanup CACHE STRING "")
clang_fold_enable(meter ${FOLD_ARGUMENTS})
