#include "store/paging.h"

#include <QCoreApplication>

namespace tiffin::store {
namespace {

struct PagingText {
    Q_DECLARE_TR_FUNCTIONS(Paging)
};

} // namespace

Result<std::int64_t> pageBound(const std::optional<QString>& cursor, int limit, int mostAtOnce)
{
    if (limit < 1 || limit > mostAtOnce)
        return Error{ErrorCode::Invalid,
                     PagingText::tr("The field limit must be from 1 to %1.").arg(mostAtOnce)};
    const std::int64_t before = cursor ? cursor->toLongLong() : std::numeric_limits<std::int64_t>::max();
    if (before <= 0)
        return Error{ErrorCode::Invalid, PagingText::tr("The field cursor is not one that this list gave.")};
    return before;
}

} // namespace tiffin::store
