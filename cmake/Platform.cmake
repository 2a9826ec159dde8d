# Every linker option of the project. These are for ELF with GNU ld or lld; a
# port to another platform starts here.

# Whatever a program or plugin does not use, it need not load or relocate.
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections LINKER:--as-needed)

# Makes TARGET cheap to load, since every compilation pays for that: it exports
# nothing, and binds a function of the host only when it first calls it.
function(fold_link_as_plugin target)
  set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Exports.map")
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${exports}")
  target_link_options(${target} PRIVATE
    "LINKER:--version-script=${exports}" LINKER:-z,lazy)
endfunction()

# Sends the calls of SYMBOL in TARGET to __wrap_SYMBOL.
function(fold_wrap_symbol target symbol)
  target_link_options(${target} PRIVATE "LINKER:--wrap=${symbol}")
endfunction()

# Has the installed TARGET prefer the libraries that the tarball brings along.
# The old kind of search path also holds for the libraries that those need.
function(fold_prefer_bundled_libraries target)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/../runtime/lib")
  target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
endfunction()
