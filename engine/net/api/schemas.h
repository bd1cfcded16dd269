#pragma once

#include "protocol/shape.h"

#include <QJsonObject>

#include <map>

namespace tiffin::net {

/// JSON Schemas of shapes. Each object and each choice is written once, under its type's name.
class Schemas {
public:
    /// A reference, where the shape has a name.
    QJsonObject of(const Shape& shape);
    /// An object without the fields that a path gives.
    QJsonObject without(const Shape& object, const QByteArrayList& omitted);
    /// `{"items": LIST, "next": CURSOR}`.
    QJsonObject pageOf(const Shape& list);

    const QJsonObject& named() const { return m_named; }

private:
    QJsonObject reference(const Shape& shape, const QByteArrayList& omitted = {});
    QJsonObject define(const Shape& shape, const QByteArrayList& omitted);

    std::map<std::pair<const Shape*, QByteArray>, QString> m_names;
    QJsonObject m_named;
};

} // namespace tiffin::net
