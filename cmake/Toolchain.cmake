# Finds LLVM and Clang, and sets the options that every target shares.

set(FOLD_LLVM_VERSION 22 CACHE STRING "The major version of LLVM to build for")
option(FOLD_SANITIZE "Build with ASan and UBSan" OFF)
option(FOLD_ASSERTIONS "Keep assertions in optimised builds" ${FOLD_SANITIZE})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE -O2)
if(NOT FOLD_ASSERTIONS)
  add_compile_definitions(NDEBUG)
endif()

find_package(Clang REQUIRED CONFIG HINTS "/usr/lib/llvm-${FOLD_LLVM_VERSION}")
if(NOT LLVM_VERSION_MAJOR EQUAL FOLD_LLVM_VERSION)
  message(FATAL_ERROR "Found LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}, but "
    "FOLD_LLVM_VERSION is ${FOLD_LLVM_VERSION}. Set Clang_DIR, or install "
    "libclang-${FOLD_LLVM_VERSION}-dev.")
endif()

# The system's Python is the one that sees the system's packages.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
include_directories("${PROJECT_SOURCE_DIR}/lib")
add_compile_options(-Wall -Wextra -Wno-unused-parameter
  -Wno-missing-field-initializers -fno-exceptions)
if(LLVM_VERSION_MAJOR LESS 19)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include ${PROJECT_SOURCE_DIR}/lib/Backports.h>")
endif()
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endif()

include(Platform)

if(FOLD_SANITIZE)
  # The vptr check needs type information that LLVM does not export.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr
    -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

include(PrecompiledHeaders)

# fold_library(NAME HEADERS LLVM|Clang SOURCES file... [DEPENDS target...])
#
# One layer under lib/. A layer links no LLVM library: inside the compiler it
# must use the compiler's own copy, and each program links LLVM for itself.
function(fold_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" HEADERS "SOURCES;DEPENDS")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC ${arg_DEPENDS})
  fold_use_headers(${name} ${arg_HEADERS})
endfunction()
