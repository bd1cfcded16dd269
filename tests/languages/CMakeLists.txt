tiffin_tests(languages WIDGETS
    SOURCES choosing_test.cpp local_text_test.cpp mirrored_paper_test.cpp pseudo_language.cpp stored_words_test.cpp
        translated_screens_test.cpp untranslated_texts_test.cpp
    USES test_printer test_tour translations)
target_compile_definitions(languages_tests PRIVATE TIFFIN_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(languages_tests tiffin)
