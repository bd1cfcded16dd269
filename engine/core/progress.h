#pragma once

#include <QString>

#include <functional>

namespace tiffin {

/// How long work says what it is doing and how much of it is done, from 0 to 1. It is called on the work's
/// thread, may be empty, and returns false to stop the work, which then fails with ErrorCode::Stopped.
using Progress = std::function<bool(const QString& step, double done)>;

} // namespace tiffin
