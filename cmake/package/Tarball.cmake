# Adds to the installed tree what the tool needs where no LLVM is installed:
# Clang's own headers, and every shared library except the C library's.

set(tree "${CPACK_TEMPORARY_DIRECTORY}")
set(libraries "${tree}/runtime/lib")
set(licences "${tree}/runtime/licences")
file(MAKE_DIRECTORY "${libraries}" "${licences}")

# This one looks for Clang's headers where the build found them.
file(REMOVE "${tree}/bin/clangd-fold")

file(COPY "${CPACK_FOLD_CLANG_HEADERS}/"
  DESTINATION "${tree}/lib/clang/${CPACK_FOLD_LLVM_VERSION}/include")

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${tree}/bin/clang-fold"
  RESOLVED_DEPENDENCIES_VAR needed
  # Debian reaches one library through several directories.
  CONFLICTING_DEPENDENCIES_PREFIX ambiguous
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")
foreach(name IN LISTS ambiguous_FILENAMES)
  list(GET ambiguous_${name} 0 library)
  list(APPEND needed "${library}")
endforeach()

foreach(library IN LISTS needed)
  cmake_path(GET library FILENAME name)
  file(REAL_PATH "${library}" real)
  file(COPY_FILE "${real}" "${libraries}/${name}")

  cmake_path(GET real FILENAME real_name)
  execute_process(COMMAND dpkg-query --search "*/${real_name}"
    OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:,]+" package "${owner}")
  file(COPY_FILE "/usr/share/doc/${package}/copyright" "${licences}/${package}")
endforeach()
