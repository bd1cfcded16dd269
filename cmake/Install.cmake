include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR share/doc/tiffin)

install(TARGETS tiffin)
# The program looks for this beside its own folder, so an installed tree can be moved.
install(DIRECTORY ${CMAKE_BINARY_DIR}/share/tiffin DESTINATION share)
install(FILES packaging/tiffin.desktop DESTINATION share/applications)
install(FILES packaging/tiffin.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES packaging/tiffin.service DESTINATION lib/systemd/system)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

add_custom_command(OUTPUT tiffin.1.gz
    COMMAND ${PROJECT_SOURCE_DIR}/packaging/write-manual $<TARGET_FILE:tiffin> > tiffin.1
    COMMAND gzip -9nf tiffin.1
    DEPENDS tiffin packaging/write-manual packaging/tiffin.1.in
    COMMENT "Writing the manual page"
    VERBATIM)
add_custom_target(manual ALL DEPENDS tiffin.1.gz)
install(FILES ${CMAKE_BINARY_DIR}/tiffin.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The notices are those of the very versions that were built with, as Debian ships them.
install(FILES docs/licences.md DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS docs/licences.md)
file(STRINGS docs/licences.md libraries REGEX "`.+-dev` \\|$")
foreach(library IN LISTS libraries)
    string(REGEX REPLACE ".*`(.+)` \\|$" "\\1" package "${library}")
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${package}.txt OPTIONAL)
endforeach()
