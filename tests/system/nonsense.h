#pragma once

#include "tests/system/scene.h"

namespace tiffin::test {

/// Spoils one field of a command: another's id, a number out of range, a list with an item twice or with
/// none. It knows each command by its shape alone.
void garble(Request& command, Scene& scene);

/// A query of this type about whatever is in the city, from somebody who may ask it.
std::optional<Request> anyQuery(const MessageType& type, Scene& scene);

} // namespace tiffin::test
