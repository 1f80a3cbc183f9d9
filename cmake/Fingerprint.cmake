# cmake -DSOURCES=DIR -DOUT=FILE -P Fingerprint.cmake hashes the code that decides what a world
# does. A recording holds that hash, so a replay can say when this build's rules differ.
file(GLOB_RECURSE files RELATIVE ${SOURCES}
    ${SOURCES}/sim/*pp ${SOURCES}/world/*pp ${SOURCES}/script/*pp ${SOURCES}/script/*.lua
    ${SOURCES}/core/*pp ${SOURCES}/content/recipes.cpp)
set(all "")
foreach(file IN LISTS files)
    file(SHA256 ${SOURCES}/${file} hash)
    string(APPEND all ${hash})
endforeach()
string(SHA256 hash "${all}")
string(SUBSTRING ${hash} 0 16 hash)
file(WRITE ${OUT} "constexpr const char* rules_fingerprint = \"${hash}\";\n")
