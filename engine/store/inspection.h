#pragma once

#include "store/connection.h"

namespace tiffin::store {

/// A file up to this size is read through when it is opened. Of a larger one, only the start of each table
/// is.
constexpr qint64 largestFileReadThrough = 64LL << 20;

/// Looks a SQLite file over before anything opens it in earnest, and changes, makes and removes no file.
/// `admit` may refuse it for what it holds. It passes a file that is missing or already in use, and any other
/// kind of location.
Result<> inspect(const QString& location, const std::function<Result<>(Connection&)>& admit);

} // namespace tiffin::store
