# Each folder is one library, listed from the bottom up, and includes only what stands above it
# in this file.
function(ochre_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(ochre_${name} STATIC ${sources})
    target_include_directories(ochre_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(ochre_${name} ${ARGN})
    ochre_compile_by_folder(ochre_${name})
endfunction()

ochre_layer(system PRIVATE Threads::Threads)
ochre_layer(core PUBLIC ochre_system fmt::fmt PRIVATE spdlog::spdlog)
ochre_layer(content PUBLIC ochre_core glm::glm
    PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json Boost::headers
    PkgConfig::tinygltf PkgConfig::pugixml PkgConfig::stb PkgConfig::zip PkgConfig::zlib
    PkgConfig::zstd PkgConfig::sndfile PkgConfig::utf8proc meshoptimizer::meshoptimizer)
ochre_layer(world PUBLIC ochre_content)
ochre_layer(sim PUBLIC ochre_world Boost::headers PRIVATE PkgConfig::xxhash)
ochre_layer(save PUBLIC ochre_sim PRIVATE Boost::serialization PkgConfig::xxhash PkgConfig::zstd)
ochre_layer(script PUBLIC ochre_sim PRIVATE PkgConfig::lua)
include(script/lua/embed.cmake)
ochre_layer(game PUBLIC ochre_save ochre_script PRIVATE Boost::headers Threads::Threads)
ochre_layer(soak PUBLIC ochre_game PRIVATE Boost::headers nlohmann_json::nlohmann_json)

# These files of app/ need a window, and windowless.cpp answers for them where there is none.
set(windowed_sources "app/(windowed|scene_timing)\\.cpp$")
file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
if(OCHRE_HEADLESS)
    list(FILTER app_sources EXCLUDE REGEX ${windowed_sources})
else()
    list(FILTER app_sources EXCLUDE REGEX "app/windowless\\.cpp$")
    ochre_layer(display PUBLIC ochre_core PkgConfig::imgui
        PRIVATE PkgConfig::fontconfig PkgConfig::sdl PkgConfig::sfml PkgConfig::x11 Threads::Threads)
    ochre_layer(input PUBLIC ochre_display ochre_sim)
    ochre_layer(render PUBLIC ochre_sim glm::glm PRIVATE PkgConfig::epoxy Threads::Threads)
    ochre_layer(audio PUBLIC ochre_sim PRIVATE PkgConfig::openal Threads::Threads)
    target_compile_definitions(ochre_audio PRIVATE AL_ALEXT_PROTOTYPES)
    ochre_layer(ui PUBLIC ochre_audio ochre_game ochre_input ochre_render)
    set(window_libraries ochre_ui)
endif()

add_executable(ochre ${app_sources})
ochre_compile_by_folder(ochre)
target_link_libraries(ochre PRIVATE ochre_soak ${window_libraries} CLI11::CLI11)
set_target_properties(ochre PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_property(SOURCE app/command_line.cpp PROPERTY COMPILE_DEFINITIONS
    OCHRE_VERSION="${PROJECT_VERSION}")

target_include_directories(ochre_core SYSTEM PRIVATE ${SIMPLEINI_INCLUDE_DIR})
if(SIMPLEINI_LIBRARY)
    target_link_libraries(ochre_core PRIVATE ${SIMPLEINI_LIBRARY})
endif()
set_property(SOURCE core/paths.cpp PROPERTY COMPILE_DEFINITIONS
    OCHRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE rules CONFIGURE_DEPENDS
    sim/*pp world/*pp script/*pp script/*.lua core/*pp content/recipes.cpp)
set(fingerprint ${CMAKE_CURRENT_BINARY_DIR}/generated/rules_fingerprint.inc)
add_custom_command(OUTPUT ${fingerprint} DEPENDS ${rules}
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR} -DOUT=${fingerprint}
        -P ${PROJECT_SOURCE_DIR}/cmake/Fingerprint.cmake)
target_sources(ochre_save PRIVATE ${fingerprint})
target_include_directories(ochre_save PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
