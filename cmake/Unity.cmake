# Most of a file's compile time goes on its headers, so the files of one folder are compiled as one.
# What they keep in unnamed namespaces must therefore differ in name.
function(ochre_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${OCHRE_UNITY} UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} DIRECTORY)
        get_filename_component(group ${folder} NAME)
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endforeach()
endfunction()
