#include "net/api/arguments.h"

#include "protocol/dispatch.h"
#include "protocol/reports.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <typeindex>

namespace tiffin::net {
namespace {

struct ArgumentText {
    Q_DECLARE_TR_FUNCTIONS(Api)
};

using Kind = Shape::Kind;

QJsonValue numberOrText(const QByteArray& text)
{
    bool good = false;
    if (const auto whole = text.toLongLong(&good); good)
        return whole;
    const double real = text.toDouble(&good);
    return good && std::isfinite(real) ? QJsonValue(real) : QJsonValue(QString::fromUtf8(text));
}

/// What does not fit its shape stays text, so that the reader names the field and what it must be.
Result<QJsonValue> valueFrom(const QByteArray& text, const Shape& shape)
{
    switch (shape.kind) {
    case Kind::Optional:
        if (shape.parts[0]->kind != Kind::Text && (text.isEmpty() || text == "null"))
            return QJsonValue();
        return valueFrom(text, *shape.parts[0]);
    case Kind::Flag:
        if (text == "true" || text == "1" || text == "false" || text == "0")
            return QJsonValue(text == "true" || text == "1");
        break;
    case Kind::Id:
    case Kind::Whole:
    case Kind::Number:
    case Kind::Seconds:
    case Kind::Metres:
    case Kind::Rate:
        return numberOrText(text);
    case Kind::Time:
        // The plus of an offset, left unescaped, arrives as a space.
        return QJsonValue(QString::fromUtf8(text.left(11) + text.mid(11).replace(' ', '+')));
    case Kind::Object:
    case Kind::List: {
        if (const auto pair = text.split(','); shape.kind == Kind::Object &&
                                               *shape.type == typeid(GeoPoint) && !text.startsWith('{') &&
                                               pair.size() == 2)
            return QJsonValue(QJsonObject{{"lat", numberOrText(pair[0].trimmed())},
                                          {"lon", numberOrText(pair[1].trimmed())}});
        auto parsed =
            parseShallow(shape.kind == Kind::List && !text.startsWith('[') ? '[' + text + ']' : text);
        if (parsed || parsed.error().code == ErrorCode::TooLarge)
            return parsed;
        break;
    }
    default:
        break;
    }
    return QJsonValue(QString::fromUtf8(text));
}

/// Unknown parameters are ignored, so "?from=" on a report would otherwise answer for another period.
bool isSpreadOverQuery(const Shape& shape)
{
    return shape.kind == Kind::Object && *shape.type == typeid(ReportFilter);
}

/// An object whose fields are each a parameter of the query string.
Result<QJsonValue> gatherFrom(const Call& call, const Shape& shape)
{
    const auto object = argumentsOf(call, shape, {});
    TIFFIN_TRY(object);
    return QJsonValue(*object);
}

/// Many programs write null for a field that they leave out. Only an optional field gives null a meaning.
QJsonValue withoutNulls(const QJsonValue& value, const Shape& shape)
{
    if (shape.kind == Kind::Optional)
        return withoutNulls(value, *shape.parts[0]);
    if (shape.kind == Kind::List && shape.parts[0]->kind == Kind::Object && value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray())
            items.append(withoutNulls(item, *shape.parts[0]));
        return items;
    }
    if (shape.kind != Kind::Object || !value.isObject())
        return value;
    auto object = value.toObject();
    for (std::size_t field = 0; field < shape.names.size(); ++field) {
        const QLatin1String name(shape.names[field].c_str());
        const auto member = object.value(name);
        if (member.isNull() && shape.parts[field]->kind != Kind::Optional)
            object.remove(name);
        else if (member.isObject() || member.isArray())
            object.insert(name, withoutNulls(member, *shape.parts[field]));
    }
    return object;
}

/// The path of the first required field that is missing.
std::optional<QString> firstMissing(const QJsonValue& value, const Shape& shape)
{
    if (shape.kind == Kind::Optional)
        return firstMissing(value, *shape.parts[0]);
    if (shape.kind == Kind::List && value.isArray()) {
        const auto items = value.toArray();
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (const auto missing = firstMissing(items[index], *shape.parts[0]))
                return QString::number(index) + u'.' + *missing;
        }
    } else if (shape.kind == Kind::Object && value.isObject()) {
        const auto object = value.toObject();
        for (std::size_t field = 0; field < shape.names.size(); ++field) {
            const QLatin1String name(shape.names[field].c_str());
            const auto member = object.value(name);
            if (member.isUndefined() && isRequired(shape, field))
                return name;
            if (const auto missing = firstMissing(member, *shape.parts[field]))
                return name + u'.' + *missing;
        }
    }
    return std::nullopt;
}

} // namespace

bool isRequired(const Shape& object, std::size_t field)
{
    static const std::set<std::string> inAnyObject{"lat",     "lon",           "location",
                                                   "version", "route_version", "rating"};
    static const std::map<std::type_index, std::set<std::string>> inOne{
        {typeid(PlaceOrder), {"customer"}},       {typeid(PlaceOrder::Customer), {"name", "phone"}},
        {typeid(PlaceOrder::Line), {"quantity"}}, {typeid(MoveOrder), {"from", "to"}},
        {typeid(AnswerOffer), {"accept"}},        {typeid(Stop), {"kind"}},
        {typeid(ChangeSettings), {"settings"}},   {typeid(AddRestaurant), {"name"}},
        {typeid(AddCourier), {"name"}},           {typeid(NewDish), {"name", "price"}}};
    const auto kind = object.parts[field]->kind;
    if (kind == Kind::Id || kind == Kind::Optional)
        return kind == Kind::Id;
    const auto own = inOne.find(*object.type);
    return inAnyObject.contains(object.names[field]) ||
           (own != inOne.end() && own->second.contains(object.names[field]));
}

Result<QJsonObject> argumentsOf(const Call& call, const Shape& shape, QJsonObject body)
{
    body = withoutNulls(body, shape).toObject();
    for (std::size_t field = 0; field < shape.names.size(); ++field) {
        const auto& name = shape.names[field];
        auto text = http::valueIn(call.pathValues(), name);
        const bool inBody = body.contains(QLatin1String(name.c_str()));
        if (!text && !inBody)
            text = call.request().parameter(name);
        if (!text && (inBody || !isSpreadOverQuery(*shape.parts[field])))
            continue;
        const auto value =
            text ? valueFrom(*text, *shape.parts[field]) : gatherFrom(call, *shape.parts[field]);
        TIFFIN_TRY(value);
        body.insert(QLatin1String(name.c_str()), *value);
    }
    if (const auto missing = firstMissing(body, shape))
        return Error{ErrorCode::Invalid, ArgumentText::tr("The field %1 is required.").arg(*missing)};
    return body;
}

Result<Request> readMessage(const Call& call, const MessageType& type, const QJsonObject& body)
{
    const auto arguments = argumentsOf(call, type.body.shape(), body);
    TIFFIN_TRY(arguments);
    auto message = type.body.decode(QJsonDocument(*arguments).toJson(QJsonDocument::Compact),
                                    call.city().view().city().currency);
    TIFFIN_TRY(message);
    return Request{&type, std::move(*message)};
}

std::vector<Parameter> parametersOf(const Shape& object)
{
    std::vector<Parameter> parameters;
    parameters.reserve(object.names.size());
    for (std::size_t field = 0; field < object.names.size(); ++field)
        parameters.push_back(
            {QByteArray::fromStdString(object.names[field]), object.parts[field], isRequired(object, field)});
    return parameters;
}

} // namespace tiffin::net
