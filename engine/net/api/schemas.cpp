#include "net/api/schemas.h"

#include "net/api/arguments.h"

#include <QRegularExpression>

#include <cxxabi.h>

namespace tiffin::net {
namespace {

/// `tiffin::PlaceOrder::Line` is PlaceOrderLine, and `tiffin::Paged<tiffin::Review>` is PagedReview.
QString schemaNameOf(const std::type_info& type)
{
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), std::free);
    static const QRegularExpression noise("\\(anonymous namespace\\)|\\b[a-z]\\w*::|[^A-Za-z0-9]");
    return QString::fromLatin1(name ? name.get() : type.name()).remove(noise);
}

QJsonObject plainSchemaOf(Shape::Kind kind)
{
    switch (kind) {
    case Shape::Kind::Flag:
        return {{"type", "boolean"}};
    case Shape::Kind::Id:
        return {{"type", "integer"}, {"format", "int64"}};
    case Shape::Kind::Whole:
        return {{"type", "integer"}};
    case Shape::Kind::Number:
        return {{"type", "number"}};
    case Shape::Kind::Bytes:
        return {{"type", "string"}, {"contentEncoding", "base64"}};
    case Shape::Kind::Time:
        return {{"type", "string"}, {"format", "date-time"}};
    case Shape::Kind::Seconds:
        return {{"type", "integer"}, {"description", "Seconds"}};
    case Shape::Kind::Metres:
        return {{"type", "number"}, {"description", "Metres"}};
    case Shape::Kind::Money:
        return {{"type", "string"},
                {"pattern", "^-?[0-9]+(\\.[0-9]+)?$"},
                {"description", "In the city's currency"}};
    case Shape::Kind::Currency:
        return {{"type", "string"}, {"description", "ISO 4217"}};
    case Shape::Kind::Rate:
        return {{"type", "number"}, {"description", "Percent"}};
    default:
        return {{"type", "string"}};
    }
}

} // namespace

QJsonObject Schemas::of(const Shape& shape)
{
    switch (shape.kind) {
    case Shape::Kind::Object:
    case Shape::Kind::Choice:
        return reference(shape);
    case Shape::Kind::List:
        return {{"type", "array"}, {"items", of(*shape.parts[0])}};
    case Shape::Kind::Optional:
        return {{"anyOf", QJsonArray{of(*shape.parts[0]), QJsonObject{{"type", "null"}}}}};
    default:
        return plainSchemaOf(shape.kind);
    }
}

QJsonObject Schemas::without(const Shape& object, const QByteArrayList& omitted)
{
    return object.kind == Shape::Kind::Object ? reference(object, omitted) : of(object);
}

QJsonObject Schemas::pageOf(const Shape& list)
{
    return {{"type", "object"},
            {"properties", QJsonObject{{"items", of(list)}, {"next", of(shapeOf<std::optional<QString>>())}}},
            {"required", QJsonArray{"items", "next"}}};
}

QJsonObject Schemas::reference(const Shape& shape, const QByteArrayList& omitted)
{
    auto& name = m_names[{&shape, omitted.join(',')}];
    if (name.isEmpty()) {
        const auto base = schemaNameOf(*shape.type);
        name = base;
        for (int number = 2; m_named.contains(name); ++number)
            name = base + QString::number(number);
        m_named.insert(name, true);
        const auto definition = define(shape, omitted);
        m_named.insert(name, definition);
    }
    return {{"$ref", "#/components/schemas/" + name}};
}

QJsonObject Schemas::define(const Shape& shape, const QByteArrayList& omitted)
{
    QJsonArray listed;
    QJsonObject properties;
    for (std::size_t index = 0; index < shape.names.size(); ++index) {
        const auto name = QString::fromStdString(shape.names[index]);
        if (omitted.contains(name.toLatin1()))
            continue;
        if (shape.kind == Shape::Kind::Object)
            properties.insert(name, of(*shape.parts[index]));
        if (shape.kind == Shape::Kind::Choice || isRequired(shape, index))
            listed.append(name);
    }
    if (shape.kind == Shape::Kind::Choice)
        return {{"type", "string"}, {"enum", listed}};
    QJsonObject schema{{"type", "object"}, {"properties", properties}};
    if (!listed.isEmpty())
        schema.insert("required", listed);
    return schema;
}

} // namespace tiffin::net
