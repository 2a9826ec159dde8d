# Sets OUT to the enabled languages whose compiler can load the plugin. It is an
# error if there is none.
function(_clang_fold_languages out)
  get_property(version GLOBAL PROPERTY ClangFold_LLVM_VERSION)
  set(matching "")
  set(others "")
  foreach(language C CXX)
    set(id "${CMAKE_${language}_COMPILER_ID}")
    set(compiler "${id} ${CMAKE_${language}_COMPILER_VERSION}")
    if(compiler MATCHES "^Clang ${version}\\.")
      list(APPEND matching ${language})
    elseif(NOT id STREQUAL "")
      string(APPEND others ", but the ${language} compiler is ${compiler}")
    endif()
  endforeach()

  set(needs "clang_fold_enable: this clang-fold needs Clang ${version}${others}")
  if(NOT matching)
    message(FATAL_ERROR "${needs}. Configure a new build directory with "
      "CC=clang-${version} CXX=clang++-${version}.")
  elseif(others)
    message(STATUS "${needs}; only ${matching} is checked")
  endif()
  set(${out} ${matching} PARENT_SCOPE)
endfunction()

# Compiles the C and C++ sources of TARGET with the plugin.
function(clang_fold_enable target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ERROR" "LEVEL;CONFIG" "CHECKS;ASSUME")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "clang_fold_enable: cannot use "
      "'${arg_UNPARSED_ARGUMENTS}${arg_KEYWORDS_MISSING_VALUES}'; expected "
      "LEVEL, CHECKS, ASSUME or CONFIG with a value, or ERROR")
  endif()
  if(DEFINED arg_CONFIG)
    get_filename_component(arg_CONFIG "${arg_CONFIG}" ABSOLUTE)
  endif()

  get_property(plugin GLOBAL PROPERTY ClangFold_PLUGIN)
  set(flags "-fplugin=${plugin}")
  foreach(name level checks assume config)
    string(TOUPPER "${name}" keyword)
    if(DEFINED arg_${keyword})
      string(REPLACE ";" "," value "${arg_${keyword}}")
      list(APPEND flags "-fplugin-arg-fold-${name}=${value}")
    endif()
  endforeach()
  if(arg_ERROR)
    list(APPEND flags -fplugin-arg-fold-error)
  endif()

  _clang_fold_languages(languages)
  foreach(language IN LISTS languages)
    target_compile_options(${target} PRIVATE
      "$<$<COMPILE_LANGUAGE:${language}>:${flags}>")
  endforeach()
endfunction()
