# What a Linux desktop needs to know of the program, and the Debian package.
set(id io.cubewright.Cubewright)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
install(FILES ../icons/cubewright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
foreach(page cubewright.1 cubewright-cli.1)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz)
    # A raw file has no names in it, and refuses any other encoding for them.
    file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/${page} FORMAT raw COMPRESSION GZip ENCODING OEM)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# The system's C++ runtime may be older than the compiler's, so the programs bring theirs. Qt and the plug-ins then use it too.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    foreach(library libstdc++.so.6 libgcc_s.so.1)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
            OUTPUT_VARIABLE link OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        file(REAL_PATH ${link} path)
        install(FILES ${path} DESTINATION lib/cubewright RENAME ${library})
        install(CODE "execute_process(COMMAND ${CMAKE_STRIP} \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/cubewright/${library}\")")
    endforeach()
    set_target_properties(cubewright cubewright-cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib/cubewright)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Cubewright maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Turn a 3D cube of any size, put your own pictures on it and print them,\nand get the cube in your hand solved and explained.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins, libgl1-mesa-dri, fonts-dejavu-core, ffmpeg")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n")
include(CPack)
