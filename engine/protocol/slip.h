#pragma once

#include "protocol/message.h"

namespace tiffin {

/// A title is large and centred, a banner is white on black, and a rule is a line with no text.
TIFFIN_ENUM(SlipStyle, Plain, Bold, Large, Title, Centred, Banner, Rule)

struct SlipLine {
    SlipStyle style = SlipStyle::Plain;
    /// Plain text, which is wrapped to the paper.
    QString text;
    /// Stands at the other end of the line.
    QString amount;
    /// In characters.
    int indent = 0;
    TIFFIN_FIELDS(style, text, amount, indent)
};

/// A ticket, receipt, bill or report as words, for paper of any width.
struct Slip {
    /// Such as "Receipt 42". It names a PDF and is not printed.
    QString title;
    std::vector<SlipLine> lines;
    TIFFIN_FIELDS(title, lines)

    void add(SlipStyle style, QString text = {}, QString amount = {}, int indent = 0)
    {
        lines.push_back({style, std::move(text), std::move(amount), indent});
    }
};

} // namespace tiffin
