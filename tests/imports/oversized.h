#pragma once

#include "formats/tables/sheet.h"
#include "tests/imports/clerk.h"

namespace tiffin::test {

/// A menu past one of the limits.
struct OversizedFile {
    const char* name;
    /// Part of its refusal.
    const char* cause;
    QByteArray (*make)();
};

inline std::vector<OversizedFile> oversizedFiles()
{
    using Book = MadeWorkbook;
    constexpr qsizetype nearlyAll = formats::largestTableFile - 100;
    return {
        {"a file of over 20 MB", "20 MB", [] { return QByteArray(formats::largestTableFile + 1, 'a'); }},
        {"a zip bomb", "100 MB",
         [] { return zipOf({{"_rels/.rels", QByteArray(formats::largestInflatedWorkbook + 1, ' ')}}); }},
        {"five million rows", "rows",
         []() -> QByteArray { return "name,price\n" + QByteArray("a,1\n").repeated(nearlyAll / 4); }},
        {"a million columns", "columns",
         []() -> QByteArray { return "name,price" + QByteArray(1'000'000, ','); }},
        {"an endless cell", "1,000 characters",
         []() -> QByteArray { return "name,price\n" + QByteArray(nearlyAll, 'a') + ",1"; }},
        {"an endless run of accents", "1,000 characters",
         []() -> QByteArray {
             return "name,price\na" + QByteArray("\u0301\u0323").repeated(1'000'000) + ",1";
         }},
        {"a quotation mark that never closes", "not closed",
         []() -> QByteArray { return "name,price\n\"" + QByteArray("a,1\n").repeated(1'000'000); }},
        {"a cell in a sheet's last corner", "columns",
         [] { return Book{{{"Menu", "<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>"}}}.bytes(); }},
        {"a workbook of a million parts", "damaged", [] {
             return zipOf(
                 {{"_rels/.rels", "<r>" + QByteArray("<Relationship/>").repeated(1'000'000) + "</r>"}});
         }}};
}

} // namespace tiffin::test
