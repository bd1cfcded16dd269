#pragma once

#include "protocol/catalog.h"
#include "protocol/orders.h"

#include <span>

namespace tiffin::ui {

/// The lines that a text may mean on a menu, likeliest first. "2 pizza, large, cut in eight" is a quantity,
/// part of a dish's name, one of its options, and a note. "pizza x2" says the quantity too.
std::vector<PlaceOrder::Line> readTypedLine(const QString& typed, std::span<const Dish* const> menu);

/// A text that reads back as this line.
QString writeTypedLine(const PlaceOrder::Line& line, const Dish& dish);

/// How many of the line's options are of this group.
int chosenFrom(const OptionGroup& group, const PlaceOrder::Line& line);

} // namespace tiffin::ui
