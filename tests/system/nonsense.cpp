#include "tests/system/nonsense.h"

#include "protocol/shape.h"

#include <QJsonDocument>

namespace tiffin::test {
namespace {

using Kind = Shape::Kind;

QString timeText(Time time)
{
    QByteArray text;
    appendRfc3339(text, time);
    return text;
}

QJsonValue anyChoice(const Shape& shape, Scene& s)
{
    return QString::fromStdString(s.random().pick(shape.names));
}

/// An odd value of a kind that has no parts.
QJsonValue oddValue(const QJsonValue& given, const Shape& shape, Scene& s)
{
    switch (shape.kind) {
    case Kind::Choice:
        return anyChoice(shape, s);
    case Kind::Flag:
        return !given.toBool();
    case Kind::Id:
        return s.oneOf<qint64>({0, 1, given.toInteger() - 1, given.toInteger() + 1, 1'000'000});
    case Kind::Time:
        return timeText(s.now() + s.oneOf<Seconds>({0s, -1s, 1s, -48h, 30h, 24h * 400}));
    case Kind::Money:
        return s.oneOf<QString>({"0", "-1", "1", "999999"});
    case Kind::Rate:
        return s.oneOf<double>({0, 0.0001, 100, 101});
    case Kind::Text:
        return s.oneOf<QString>({"", " ", "%1'\"<b>\\", QString(1001, u'x')});
    default:
        return s.oneOf<double>({0, -1, 1, given.toDouble() + 1, 99, 86'400, 2'147'483'647});
    }
}

QJsonValue spoiled(const QJsonValue& given, const Shape& shape, Scene& s)
{
    if (shape.kind == Kind::Optional)
        return !given.isNull() && s.chance(0.3) ? QJsonValue() : spoiled(given, *shape.parts.front(), s);
    if (shape.kind == Kind::Object) {
        auto object = given.toObject();
        if (!shape.names.empty()) {
            const auto index = s.random().below(shape.names.size());
            const auto name = QString::fromStdString(shape.names[index]);
            object[name] = spoiled(object.value(name), *shape.parts[index], s);
        }
        return object;
    }
    if (shape.kind != Kind::List)
        return oddValue(given, shape, s);
    auto list = given.toArray();
    if (list.isEmpty())
        return list;
    const auto index = s.number(0, static_cast<int>(list.size()) - 1);
    if (s.chance(0.25))
        list.append(list.at(index));
    else if (s.chance(0.25))
        list.removeAt(index);
    else
        list[index] = spoiled(list.at(index), *shape.parts.front(), s);
    return list;
}

/// Mostly of a live row, where the field's name tells of which kind.
qint64 likelyId(std::string_view field, Scene& s)
{
    const auto names = [&](std::string_view word) { return field.find(word) != std::string_view::npos; };
    const auto id = names("order")                       ? s.any<Order>().id.value
                    : names("courier") || names("taker") ? s.any<Courier>().id.value
                    : names("restaurant")                ? s.any<Restaurant>().id.value
                    : names("dish") || names("item")     ? s.any<Dish>().id.value
                    : names("ticket")                    ? s.any<Ticket>().id.value
                    : names("visit")                     ? s.any<Visit>().id.value
                    : names("job")                       ? s.any<PrintJob>().id.value
                                                         : 0;
    return s.takeLacking() || id == 0 || s.chance(0.15) ? s.number(1, 12) : id;
}

/// Undefined leaves a field at its default.
QJsonValue likelyValue(std::string_view field, const Shape& shape, Scene& s)
{
    if (shape.type == &typeid(GeoPoint)) {
        const auto place = s.place();
        return QJsonObject{{"lat", place.lat}, {"lon", place.lon}};
    }
    switch (shape.kind) {
    case Kind::Object: {
        QJsonObject object;
        for (std::size_t index = 0; index < shape.names.size(); ++index) {
            object.insert(QString::fromStdString(shape.names[index]),
                          likelyValue(shape.names[index], *shape.parts[index], s));
        }
        return object;
    }
    case Kind::List: {
        QJsonArray list;
        for (int left = s.number(0, 2); left > 0; --left) {
            if (const auto item = likelyValue(field, *shape.parts.front(), s); !item.isUndefined())
                list.append(item);
        }
        return list;
    }
    case Kind::Optional:
        return s.chance(0.5) ? likelyValue(field, *shape.parts.front(), s) : QJsonValue();
    case Kind::Choice:
        return anyChoice(shape, s);
    case Kind::Flag:
        return s.chance(0.5);
    case Kind::Id:
        return likelyId(field, s);
    case Kind::Time:
        return timeText(s.now() + s.minutes(0, 120) - 1h);
    default:
        return QJsonValue::Undefined;
    }
}

Result<std::any> bodyFrom(const QJsonValue& json, const MessageType& type, const Scene& s)
{
    return type.body.decode(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact),
                            s.view().city().currency);
}

} // namespace

void garble(Request& command, Scene& scene)
{
    const auto& type = *command.type;
    const auto json = QJsonDocument::fromJson(type.body.encode(command.body)).object();
    if (auto body = bodyFrom(spoiled(json, type.body.shape(), scene), type, scene))
        command.body = std::move(*body);
}

std::optional<Request> anyQuery(const MessageType& type, Scene& scene)
{
    auto body = bodyFrom(likelyValue({}, type.body.shape(), scene), type, scene);
    for (int tries = 0; body && tries < 20; ++tries) {
        if (auto actor = scene.stranger(); type.info.roles.has(actor.role))
            return Request{&type, std::move(*body), std::move(actor)};
    }
    return std::nullopt;
}

} // namespace tiffin::test
