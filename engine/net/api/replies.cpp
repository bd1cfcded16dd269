#include "net/api/replies.h"

#include <QCoreApplication>

namespace tiffin::net {
namespace {

struct ReplyText {
    Q_DECLARE_TR_FUNCTIONS(Api)
};

} // namespace

Result<std::size_t> pageSizeOf(int limit)
{
    if (limit < 1)
        return Error{ErrorCode::Invalid, ReplyText::tr("The field limit must be 1 or more.")};
    return static_cast<std::size_t>(std::min(limit, largestPageSize));
}

Error badCursor()
{
    return {ErrorCode::Invalid, ReplyText::tr("The field cursor must be the next of an earlier page.")};
}

Result<std::int64_t> numberIn(const std::optional<QString>& cursor)
{
    if (!cursor || cursor->isEmpty())
        return 0;
    const auto number = cursor->toLongLong();
    if (number <= 0)
        return badCursor();
    return number;
}

QByteArray pageOf(const QByteArray& items, const std::optional<QString>& next)
{
    return "{\"items\":" + items + ",\"next\":" + json::encode(next) + '}';
}

QByteArray pageOf(const QByteArrayList& items, const std::optional<QString>& next)
{
    return pageOf('[' + items.join(',') + ']', next);
}

} // namespace tiffin::net
