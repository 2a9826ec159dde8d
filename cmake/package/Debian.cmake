# Gives every path of the Debian package the version of LLVM, so that packages
# for several versions can be installed together. The tree lies in
# /usr/lib/clang-fold-N, and postinst offers its files under their plain names.

set(version ${CPACK_FOLD_LLVM_VERSION})
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(tree "${usr}/lib/clang-fold-${version}")
# update-alternatives makes links, but not the folders that hold them.
foreach(folder bin lib/cmake share/man/man1 share/bash-completion/completions)
  file(MAKE_DIRECTORY "${usr}/${folder}")
endforeach()

# All versions share the folder of modules, so that any loader finds them all.
file(RENAME "${tree}/lib/clang-fold" "${usr}/lib/clang-fold")
file(CREATE_LINK ../../clang-fold "${tree}/lib/clang-fold" SYMBOLIC)
file(RENAME "${tree}/share/doc" "${usr}/share/doc")

file(GLOB programs RELATIVE "${tree}/bin" "${tree}/bin/*")
foreach(program IN LISTS programs)
  file(CREATE_LINK ../lib/clang-fold-${version}/bin/${program}
    "${usr}/bin/${program}-${version}" SYMBOLIC)
endforeach()
