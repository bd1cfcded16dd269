#pragma once

#include "protocol/feed.h"
#include "protocol/orders.h"
#include "ui/widgets/icons.h"

namespace tiffin::ui {

/// A state told by shape and word as well as by colour.
struct Chip {
    static constexpr int usualHeight = 20;

    QString text;
    Icon icon = Icon::Ring;
    Tone tone = Tone::Neutral;

    bool operator==(const Chip&) const = default;
};

Chip chipOf(Status status);
Chip chipOf(Attention attention);

/// The icon and the type grow with the height.
int chipWidth(const Chip& chip, int height = Chip::usualHeight);
/// Fills `box`, and elides the word if the box is narrower than `chipWidth`.
void paintChip(QPainter& painter, const QRect& box, const Chip& chip);

} // namespace tiffin::ui
