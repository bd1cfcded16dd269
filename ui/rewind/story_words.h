#pragma once

#include "protocol/rewind.h"
#include "ui/widgets/chip.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// The translated words for where an order's minutes went.
class StoryWords {
    Q_DECLARE_TR_FUNCTIONS(StoryWords)

public:
    /// "In the kitchen"
    static Chip of(LegKind kind);
    /// The main cause in a few words.
    static Chip causeOf(const OrderStory& story);
    /// The same as a sentence, or that it was not late.
    static QString verdictOn(const OrderStory& story);
    static QString nameOf(CourierId courier, const OrderStory& story);

private:
    static QString blame(LegKind cause, const OrderStory& story);
};

} // namespace tiffin::ui
