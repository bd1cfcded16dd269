#pragma once

#include "tests/net/served_town.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace tiffin::test {

/// "409 sold_out", or "201" for a success, so that a failed comparison shows it.
inline QString verdictOf(const HttpReply& reply)
{
    return (QString::number(reply.status) + u' ' + (reply.status >= 400 ? reply.code() : QString()))
        .trimmed();
}

inline QByteArray bytesOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// One field of each item, with spaces between.
inline QString eachOf(const QJsonArray& items, const char* field)
{
    QStringList values;
    for (const auto& item : items)
        values += item.toObject().value(field).toVariant().toString();
    return values.join(u' ');
}

inline QJsonObject with(QJsonObject object, const char* field, const QJsonValue& value)
{
    object.insert(field, value);
    return object;
}

/// Follows a list's cursors to its end. The target already has a query.
inline QJsonArray allPagesOf(const ServedTown& town, const QByteArray& target)
{
    QJsonArray items;
    for (auto page = town.get(target);;
         page = town.get(target + "&cursor=" + page["next"].toString().toUtf8())) {
        for (const auto& item : page.items())
            items.append(item);
        if (!page["next"].isString())
            return items;
    }
}

} // namespace tiffin::test
