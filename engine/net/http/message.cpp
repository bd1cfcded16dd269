#include "net/http/message.h"

#include <QList>

namespace tiffin::net::http {

std::optional<QByteArray> valueIn(const Fields& fields, std::string_view name)
{
    for (const auto& [key, value] : fields) {
        if (std::string_view(key.constData(), key.size()) == name)
            return value;
    }
    return std::nullopt;
}

Fields parseForm(const QByteArray& text)
{
    constexpr std::size_t mostFields = 100;
    const auto decoded = [](QByteArray part) {
        return QByteArray::fromPercentEncoding(part.replace('+', ' '));
    };
    Fields fields;
    for (qsizetype start = 0; start < text.size() && fields.size() < mostFields;) {
        const auto found = text.indexOf('&', start);
        const auto pair = text.mid(start, found < 0 ? -1 : found - start);
        start += pair.size() + 1;
        if (const auto equals = pair.indexOf('='); equals > 0)
            fields.emplace_back(decoded(pair.left(equals)), decoded(pair.mid(equals + 1)));
    }
    return fields;
}

QByteArray sentEvent(std::string_view name, const QByteArray& data, const QByteArray& id)
{
    QByteArray out;
    out.reserve(data.size() + std::ssize(name) + id.size() + 24);
    if (!id.isEmpty())
        out.append("id: ").append(id).append('\n');
    if (!name.empty())
        out.append("event: ").append(QByteArrayView(name)).append('\n');
    out.append("data: ");
    if (data.contains('\n') || data.contains('\r'))
        out.append(QByteArray(data).replace("\r\n", "\n").replace('\r', '\n').replace("\n", "\ndata: "));
    else
        out.append(data);
    return out.append("\n\n");
}

} // namespace tiffin::net::http
