include(Catch)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(ochre_test_support STATIC ${support})
target_include_directories(ochre_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ochre_test_support PUBLIC ochre_soak Catch2::Catch2 rapidcheck)
target_compile_definitions(ochre_test_support PRIVATE
    OCHRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" OCHRE_PROGRAM="$<TARGET_FILE:ochre>")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
if(OCHRE_HEADLESS)
    list(FILTER sources EXCLUDE REGEX "/tests/(audio|input|render|ui)/[^/]*$")
else()
    set(window_libraries ochre_ui sfml-graphics PkgConfig::imgui)
endif()
add_executable(ochre_tests ${sources})
target_link_libraries(ochre_tests
    PRIVATE ochre_test_support ${window_libraries} nlohmann_json::nlohmann_json)
add_dependencies(ochre_tests ochre)
# Tests are quick to run and slow to optimise.
target_compile_options(ochre_tests PRIVATE -O0 -Wno-conversion)
target_compile_options(ochre_test_support PRIVATE -O0)

catch_discover_tests(ochre_tests TEST_SPEC "~[window]~[.]")
catch_discover_tests(ochre_tests TEST_SPEC "[window]" PROPERTIES RUN_SERIAL TRUE LABELS window)

add_subdirectory(fuzz)
target_link_libraries(ochre_tests PRIVATE ochre_fuzz_targets)
