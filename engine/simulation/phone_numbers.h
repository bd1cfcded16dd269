#pragma once

#include <QString>

namespace tiffin::simulation {

/// How many numbers there are before they repeat.
inline constexpr std::size_t phoneNumberCount = 71'200;

/// One of the North American numbers that are kept for fiction, 555-0100 to 555-0199, in E.164.
QString phoneNumber(std::size_t index);

} // namespace tiffin::simulation
