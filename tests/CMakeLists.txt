include(Catch)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(ochre_test_support STATIC ${support})
ochre_compile_by_folder(ochre_test_support)
# It asks for more of Catch2's header than the others do.
set_property(SOURCE support/main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(ochre_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ochre_test_support PUBLIC ochre_soak Catch2::Catch2 rapidcheck)
target_compile_definitions(ochre_test_support PRIVATE
    OCHRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" OCHRE_PROGRAM="$<TARGET_FILE:ochre>")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
if(OCHRE_HEADLESS)
    list(FILTER sources EXCLUDE REGEX "/tests/(audio|display|input|render|ui)/[^/]*$")
else()
    set(window_libraries ochre_ui PkgConfig::sdl PkgConfig::sndfile PkgConfig::x11)
endif()
add_executable(ochre_tests ${sources})
target_link_libraries(ochre_tests
    PRIVATE ochre_test_support ${window_libraries} nlohmann_json::nlohmann_json PkgConfig::stb)
ochre_compile_by_folder(ochre_tests)
add_dependencies(ochre_tests ochre)
# Tests are quick to run and slow to optimise.
target_compile_options(ochre_tests PRIVATE -O0 -Wno-conversion)
target_compile_options(ochre_test_support PRIVATE -O0)

catch_discover_tests(ochre_tests TEST_SPEC "~[window]~[.]")
catch_discover_tests(ochre_tests TEST_SPEC "[window]" PROPERTIES RUN_SERIAL TRUE LABELS window)

add_subdirectory(fuzz)
target_link_libraries(ochre_tests PRIVATE ochre_fuzz_targets)
