#pragma once

#include "client/what_if.h"

namespace tiffin {

/// What a change did to a figure. Higher and Lower are for figures that are neither good nor bad.
TIFFIN_ENUM(Upshot, None, Same, WithinError, Better, Worse, Higher, Lower)

/// One figure of an answer, in words that a screen and a terminal both show.
struct ComparedFigure {
    /// Its field of DayFigures, as JSON names it.
    QString name;
    QString title;
    QString real;
    QString unchanged;
    /// The widest gap among the real day and the two unchanged runs.
    QString error;
    QString changed;
    /// From the unchanged run to the changed one.
    QString difference;
    Upshot upshot = Upshot::None;
};

/// "829.50 INR"
QString plainAmount(Money amount);
std::vector<ComparedFigure> compare(const WhatIfAnswer& answer, QString (*spell)(Money) = plainAmount);
QString wordsFor(Upshot upshot);
/// What it comes to for click-to-door and for the orders not delivered, in two sentences.
QString conclusionOf(const WhatIfAnswer& answer);
/// "5 couriers fewer, 20% more orders, batching off"
QString wordsFor(const WhatIfChange& change);

} // namespace tiffin
