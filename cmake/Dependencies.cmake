# Everything comes from the system; tools/packages.txt names the Debian packages.
find_package(PkgConfig REQUIRED)

find_package(Boost REQUIRED CONFIG COMPONENTS serialization)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
find_path(SIMPLEINI_INCLUDE_DIR SimpleIni.h REQUIRED)
# Debian compiles this header-only library, and its header then expects that.
find_library(SIMPLEINI_LIBRARY simpleini)
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

find_package(glm REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics window system)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11)
