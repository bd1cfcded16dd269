#pragma once

#include "protocol/printer.h"
#include "protocol/slip.h"

/// Slips in the command language of receipt printers.
namespace tiffin::formats::escpos {

/// The width of a character of the printer's own type.
constexpr int dotsPerColumn = 12;

/// Rows of dots from the top, eight to a byte with the leftmost highest. A set bit is black.
struct Raster {
    int bytesPerRow = 0;
    QByteArray dots;
};
/// Draws a line that the printer has no letters for, `columns` wide and as tall as it needs.
using DrawLine = std::function<Raster(const SlipLine& line, int columns)>;

/// Begins each printable line of a slip whose title runs from right to left. Its amount then stands on the
/// left.
constexpr QChar mirrorMark(0x200f);

/// With a space for each control character, and an indent that leaves room for text.
SlipLine printable(SlipLine line, const Slip& slip, int columns);
/// All that is sent for one job, ending in a cut. No text can put a command in it.
QByteArray encode(const Slip& slip, const Printer& printer, const DrawLine& draw);

/// DLE EOT 2 and 4. A printer answers each with a byte at once, even while it cannot print.
inline constexpr QByteArrayView askState("\x10\x04\x02\x10\x04\x04");
/// GS r 1. A printer answers with a byte once it has worked through all that came before.
inline constexpr QByteArrayView askWhenDone("\x1d\x72\x01");

/// Whether a byte answers `askState`, or else `askWhenDone`.
bool isState(char answer);
bool isDone(char answer);
/// What the two answers to `askState` say.
std::optional<PrinterFault> faultIn(char cause, char paper);

} // namespace tiffin::formats::escpos
