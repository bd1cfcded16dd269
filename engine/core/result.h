#pragma once

#include "core/fields.h"

#include <QString>
#include <tl/expected.hpp>

namespace tiffin {

/// What kind of refusal or failure it is. Programs rely on these names.
TIFFIN_ENUM(ErrorCode, Invalid, NotFound, Forbidden, Conflict, Stale, IllegalMove, Closed, SoldOut,
            OverCapacity, OfferGone, KeyReused, BadFile, StoreFailed, Stopped, Unauthenticated, TooLarge,
            RateLimited, Unreachable, OutOfArea, BelowMinimum, DiskFull, ReadOnly, Damaged)

/// Whether the database failed. That says nothing of the request, which may be sent again under its key.
constexpr bool isStoreFailure(ErrorCode code)
{
    return code == ErrorCode::StoreFailed || code == ErrorCode::DiskFull || code == ErrorCode::ReadOnly ||
           code == ErrorCode::Damaged;
}

struct Error {
    ErrorCode code = ErrorCode::Invalid;
    /// A sentence for a person, in plain text. It is stored with the request, so it never names a customer.
    QString message;
    TIFFIN_FIELDS(code, message)
};

/// A value, or the reason that there is none.
template <class T = void>
class [[nodiscard]] Result : public tl::expected<T, Error> {
public:
    using tl::expected<T, Error>::expected;
    Result(Error error) : tl::expected<T, Error>(tl::unexpect, std::move(error)) {}
};

} // namespace tiffin

/// Returns the error of a failed Result from the calling function.
#define TIFFIN_TRY(...)                                                                                      \
    do {                                                                                                     \
        if (const auto& tried = (__VA_ARGS__); !tried)                                                       \
            return tried.error();                                                                            \
    } while (false)
