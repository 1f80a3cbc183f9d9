cmake_minimum_required(VERSION 3.22)
project(ochre VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "First-person Ice Age survival simulation")

option(OCHRE_WERROR "Treat compiler warnings as errors" OFF)
option(OCHRE_HEADLESS "Leave out the window, and so X, OpenGL, OpenAL, SDL and SFML" OFF)
option(OCHRE_UNITY "Compile each folder as one file, which is quicker from cold" ON)
option(OCHRE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(OCHRE_FUZZ "Build ochre_fuzz with libFuzzer, which needs clang" OFF)

include(cmake/Flags.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Unity.cmake)

add_subdirectory(src)
include(cmake/Packaging.cmake)

# A player's machine need not have the test libraries.
find_package(Catch2 QUIET)
find_package(rapidcheck QUIET)
if(Catch2_FOUND AND rapidcheck_FOUND)
    enable_testing()
    add_subdirectory(tests)
endif()
