#pragma once

#include "formats/tables/sheet.h"

namespace tiffin::formats {

/// What a workbook's way of showing a number says about its meaning.
struct NumberFormat {
    bool date = false;
    bool time = false;
    /// Zeros fill it to so many digits, as in a phone number.
    int digits = 0;
    QString currency;

    /// `code` is empty for a format that is built in.
    static NumberFormat of(int id, const QString& code);
    SheetCell show(double number, bool since1904) const;
};

} // namespace tiffin::formats
