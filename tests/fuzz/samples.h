#pragma once

#include "protocol/shape.h"

#include <QByteArray>

namespace tiffin::fuzz {

/// JSON of that shape, with every field given and one item in each list.
QByteArray sampleOf(const Shape& shape);

} // namespace tiffin::fuzz
