# Most of a file's compile time goes on its headers, so the files of one folder are compiled as one.
# Folders more than two deep in src/ go with their parent. What such files keep in unnamed
# namespaces must therefore differ in name.
function(ochre_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${OCHRE_UNITY} UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} ABSOLUTE)
        get_filename_component(folder ${folder} DIRECTORY)
        file(RELATIVE_PATH folder ${CMAKE_CURRENT_SOURCE_DIR}/.. ${folder})
        string(REGEX MATCH "^[^/]+(/[^/]+)?(/[^/]+)?" group ${folder})
        string(REPLACE / _ group ${group})
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endforeach()
endfunction()
