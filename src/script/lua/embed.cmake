# Makes each Lua file here a string of the program, as ochre::script::prelude::NAME.
file(GLOB preludes CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.lua)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${preludes})
set(embedded "")
foreach(path IN LISTS preludes)
    get_filename_component(name ${path} NAME_WE)
    file(READ ${path} text)
    string(APPEND embedded "extern const std::string_view ${name} = R\"lua(${text})lua\";\n")
endforeach()
file(CONFIGURE OUTPUT preludes.cpp @ONLY
    CONTENT "#include <string_view>\nnamespace ochre::script::prelude {\n@embedded@}\n")
target_sources(ochre_script PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/preludes.cpp)
