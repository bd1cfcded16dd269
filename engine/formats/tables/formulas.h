#pragma once

#include <QString>

/// A spreadsheet takes text that starts with =, +, - or @ for a formula, unless an apostrophe comes first.
namespace tiffin::formats {

/// Also after a semicolon or a tab, where Excel in many countries starts a new cell.
QString guardAgainstFormulas(QString text);
/// For a workbook's text cell, which is never a formula: guards only what `removeFormulaGuards` would alter.
QString guardApostrophes(QString text);
QString removeFormulaGuards(QString text);

} // namespace tiffin::formats
