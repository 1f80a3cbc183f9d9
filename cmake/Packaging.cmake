# What `cmake --install` puts where, and how `cpack` wraps that as a .deb and a tarball.
include(GNUInstallDirs)

# The program looks for its data in ../share/ochre, so an installed tree can be moved.
install(TARGETS ochre DESTINATION bin)
install(DIRECTORY assets DESTINATION share/ochre)
install(DIRECTORY mods/base mods/examples DESTINATION share/ochre/mods)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES packaging/ochre.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/ochre.bash DESTINATION share/bash-completion/completions RENAME ochre)

if(OCHRE_HEADLESS)
    set(CPACK_PACKAGE_NAME ochre-headless)
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS ochre)
else()
    install(FILES packaging/ochre.desktop DESTINATION share/applications)
    install(FILES packaging/ochre.svg DESTINATION share/icons/hicolor/scalable/apps)
    # These are opened while it runs, so dpkg-shlibdeps can't see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-lato, fonts-vollkorn, libgl1")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Ochre developers")
set(CPACK_PACKAGE_DESCRIPTION "Lead a band of foragers through seasons and generations.
Time races while you work, exactly, and the whole game can be modded from inside it.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
