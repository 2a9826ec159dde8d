# usage: cmake -DMODULE=file -DOUTPUT=file.cpp -P ModuleDigest.cmake
#
# Writes a source file that holds the digest of a plugin's module. Linked into
# the loader, it makes the loader change whenever the module does. ccache looks
# only at the file that -fplugin names, which is the loader.

file(SHA256 "${MODULE}" digest)
file(WRITE "${OUTPUT}"
  "[[gnu::used, gnu::retain]] static const char ModuleDigest[] = \"${digest}\";\n")
