#pragma once

#include "protocol/desk_rows.h"

namespace tiffin {

/// What a message says: a person's as it was written, and the engine's own in the reader's language.
QString wordsOf(const CourierMessage& message);

} // namespace tiffin
