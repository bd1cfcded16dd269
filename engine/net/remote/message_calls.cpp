#include "net/remote/message_calls.h"

#include "protocol/shape.h"

#include <QJsonDocument>

namespace tiffin::net {
namespace {

QByteArray parameterOf(const QJsonValue& value)
{
    if (value.isString())
        return QUrl::toPercentEncoding(value.toString());
    const auto inList = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return inList.sliced(1, inList.size() - 2).toPercentEncoding();
}

QByteArray actorHeaderOf(const Actor& actor)
{
    const auto role = QByteArray::fromStdString(nameOf(actor.role));
    return actor.id == 0 ? role : role + ':' + QByteArray::number(static_cast<qlonglong>(actor.id));
}

} // namespace

RemoteCall callFor(const Request& request)
{
    const auto& info = request.type->info;
    const auto route = QByteArrayView(info.route).toByteArray().split(' ');
    RemoteCall call{route[0],
                    route[1],
                    request.type->body.encode(request.body),
                    {{"Tiffin-Actor", actorHeaderOf(request.actor)}}};
    if (!request.language.isEmpty())
        call.headers.emplace_back("Accept-Language", request.language.toLatin1());

    QByteArrayList parameters;
    // An import's body is megabytes, and its route names no field.
    const bool named = info.isQuery() || call.target.contains('{');
    const auto fields = named ? QJsonDocument::fromJson(call.body).object() : QJsonObject();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const auto name = field.key().toLatin1();
        if (const QByteArray slot = '{' + name + '}'; call.target.contains(slot))
            call.target.replace(slot, parameterOf(field.value()));
        else if (info.isQuery() && !field->isNull())
            parameters += name + '=' + parameterOf(field.value());
    }
    if (!parameters.isEmpty())
        call.target += '?' + parameters.join('&');
    if (info.isQuery())
        call.body.clear();
    else
        call.headers.emplace_back("Idempotency-Key", request.id.toUtf8());
    return call;
}

AnyReply replyIn(const QByteArray& body, const MessageType& type, Currency currency)
{
    if (type.reply.shape().kind != Shape::Kind::List)
        return type.reply.decode(body, currency);
    const auto items = QJsonDocument::fromJson(body)["items"].toArray();
    return type.reply.decode(QJsonDocument(items).toJson(QJsonDocument::Compact), currency);
}

} // namespace tiffin::net
