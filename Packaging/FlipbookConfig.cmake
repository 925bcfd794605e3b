# find_package(Flipbook) gives the target Flipbook::Flipbook and, if it was built with Dear ImGui, Flipbook::Editor.
# To insist on the second, ask for COMPONENTS Editor. Paths are taken from this file's, so the prefix can be moved.

include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
find_dependency(GIF)

set(_flipbook_needs @PACKAGES@)
pkg_check_modules(FlipbookNeeds QUIET IMPORTED_TARGET ${_flipbook_needs})
if(NOT FlipbookNeeds_FOUND)
    string(REPLACE ";" ", " _flipbook_needs "${_flipbook_needs}")
    set(Flipbook_NOT_FOUND_MESSAGE "Flipbook needs pkg-config to find all of: ${_flipbook_needs}")
    set(Flipbook_FOUND FALSE)
    return()
endif()

# Links are followed first, since /lib can be one to /usr/lib.
get_filename_component(_flipbook_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_flipbook_prefix "${_flipbook_prefix}/../../.." ABSOLUTE)

set(Flipbook_Editor_FOUND FALSE)
if(EXISTS "${_flipbook_prefix}/lib/libflipbook-editor.a")
    pkg_check_modules(FlipbookEditorNeeds QUIET IMPORTED_TARGET imgui)
    set(Flipbook_Editor_FOUND ${FlipbookEditorNeeds_FOUND})
endif()

if(NOT TARGET Flipbook::Flipbook)
    add_library(Flipbook::Flipbook STATIC IMPORTED)
    set_target_properties(Flipbook::Flipbook PROPERTIES
        IMPORTED_LOCATION "${_flipbook_prefix}/lib/libflipbook.a"
        INTERFACE_INCLUDE_DIRECTORIES "${_flipbook_prefix}/include"
        INTERFACE_LINK_LIBRARIES "PkgConfig::FlipbookNeeds;GIF::GIF;m")
endif()
if(Flipbook_Editor_FOUND AND NOT TARGET Flipbook::Editor)
    add_library(Flipbook::Editor STATIC IMPORTED)
    set_target_properties(Flipbook::Editor PROPERTIES
        IMPORTED_LOCATION "${_flipbook_prefix}/lib/libflipbook-editor.a"
        INTERFACE_LINK_LIBRARIES "Flipbook::Flipbook;PkgConfig::FlipbookEditorNeeds;stdc++")
endif()

foreach(_flipbook_component IN LISTS Flipbook_FIND_COMPONENTS)
    if(Flipbook_FIND_REQUIRED_${_flipbook_component} AND NOT Flipbook_${_flipbook_component}_FOUND)
        string(CONCAT Flipbook_NOT_FOUND_MESSAGE "There is no component ${_flipbook_component}. The only one is "
            "Editor, which needs pkg-config to find imgui, both now and when Flipbook is built.")
        set(Flipbook_FOUND FALSE)
    endif()
endforeach()
unset(_flipbook_needs)
unset(_flipbook_prefix)
