foreach(folder widgets forms map tracking dispatch restaurant kitchen dining bills printing ordering imports alerts
        zones fleet palette sharing manage connect setup points rewind what_if insights cities backups shell)
    add_subdirectory(${folder})
endforeach()
