tiffin_library(tables
    SOURCES tables/addresses.cpp tables/archive.cpp tables/column_names.cpp tables/csv.cpp tables/encodings.cpp
        tables/formulas.cpp tables/layout.cpp tables/number_formats.cpp tables/shaping.cpp tables/sheet.cpp
        tables/tills.cpp tables/workbook.cpp tables/writing.cpp tables/pay_reports.cpp tables/city_reports.cpp
    USES geo protocol
    LINKS ${CSV_LIBRARY} ICU::i18n ICU::uc ${UCHARDET_LIBRARY} ${XLSXWRITER_LIBRARY} ${ZIP_LIBRARY})
