#include "tests/accounts/sample_calls.h"

#include "net/api/arguments.h"

#include <QJsonDocument>
#include <QUuid>

namespace tiffin::test {
namespace {

class Sampler {
public:
    explicit Sampler(Subjects subjects) : m_subjects(std::move(subjects)) {}

    bool namedASubject() const { return m_named; }

    /// Undefined if the field may as well be left out.
    QJsonValue field(const QString& name, const Shape& shape, bool required)
    {
        m_named = m_named || (m_subjects.contains(name) && (name.endsWith("_id") || name.endsWith("_ids")));
        if (m_subjects.contains(name))
            return m_subjects.value(name);
        return required || shape.kind == Shape::Kind::Object ? plain(shape)
                                                             : QJsonValue(QJsonValue::Undefined);
    }

    QJsonValue plain(const Shape& shape)
    {
        if (shape.kind == Shape::Kind::Object) {
            QJsonObject object;
            for (std::size_t index = 0; index < shape.names.size(); ++index) {
                const auto name = QString::fromStdString(shape.names[index]);
                object.insert(name, field(name, *shape.parts[index], net::isRequired(shape, index)));
            }
            return object;
        }
        if (shape.kind == Shape::Kind::Choice)
            return QString::fromStdString(shape.names.front());
        if (shape.kind == Shape::Kind::Text || shape.kind == Shape::Kind::Money)
            return "1";
        return shape.kind == Shape::Kind::Flag ? QJsonValue(true) : QJsonValue(1);
    }

private:
    Subjects m_subjects;
    bool m_named = false;
};

QByteArray inAddress(const QJsonValue& value)
{
    const auto json = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    return (value.isString() ? value.toString().toUtf8() : json).toPercentEncoding();
}

/// What a route's description does not tell of a call that makes sense.
Subjects tailoredTo(const QByteArray& route, Subjects subjects)
{
    if (route == "report_arrival")
        subjects.remove("order_id");
    if (route == "add_round")
        subjects["lines"] = QJsonArray{QJsonObject{{"dish_id", subjects.value("dish_id")}}};
    if (route == "export_table")
        subjects["kind"] = "orders";
    if (route == "get_report" || route == "list_report_orders")
        return {{"kind", "restaurants"}, {"restaurant_id", subjects.value("restaurant_id")}};
    if (route == "preview_import" || route == "import_table") {
        subjects["kind"] = "orders";
        subjects["columns"] = QJsonArray{"customer", "phone", "lat", "lon"};
        subjects["rows"] = QJsonArray{
            QJsonObject{{"line", 2}, {"cells", QJsonArray{"Asha", "+919811100000", "18.521", "73.851"}}}};
    }
    return subjects;
}

} // namespace

SampleCall sampleCall(const net::Endpoint& endpoint, const Subjects& subjects, const QByteArray& key)
{
    Sampler sampler(tailoredTo(endpoint.operation.id, subjects));
    auto segments = endpoint.pattern.split('/');
    for (auto& segment : segments) {
        if (segment.startsWith('{'))
            segment = inAddress(sampler.field(segment.mid(1).chopped(1), shapeOf<int>(), true));
    }
    HttpRequest request{endpoint.method, segments.join('/') + '?', key};
    for (const auto& parameter : endpoint.operation.parameters) {
        if (parameter.inHeader || !parameter.shape)
            continue;
        if (const auto value = sampler.field(parameter.name, *parameter.shape, parameter.required);
            !value.isUndefined())
            request.target += parameter.name + '=' + inAddress(value) + '&';
    }
    if (endpoint.operation.body)
        request.body = QJsonDocument(sampler.plain(*endpoint.operation.body).toObject()).toJson();
    if (endpoint.method == "POST")
        request.headers.emplace_back("Idempotency-Key", QUuid::createUuid().toByteArray(QUuid::Id128));
    return {request, sampler.namedASubject()};
}

} // namespace tiffin::test
