#include "tests/fuzz/samples.h"

#include <QByteArrayList>

namespace tiffin::fuzz {

QByteArray sampleOf(const Shape& shape)
{
    using Kind = Shape::Kind;
    const auto quoted = [](const std::string& text) { return QByteArray::fromStdString('"' + text + '"'); };
    switch (shape.kind) {
    case Kind::Object: {
        QByteArrayList members;
        for (std::size_t field = 0; field < shape.names.size(); ++field)
            members += quoted(shape.names[field]) + ':' + sampleOf(*shape.parts[field]);
        return '{' + members.join(',') + '}';
    }
    case Kind::List:
        return '[' + sampleOf(*shape.parts[0]) + ']';
    case Kind::Optional:
        return sampleOf(*shape.parts[0]);
    case Kind::Choice:
        return quoted(shape.names.front());
    case Kind::Flag:
        return "true";
    case Kind::Text:
        return quoted("1");
    case Kind::Bytes:
        return quoted("YQ==");
    case Kind::Time:
        return quoted("2026-05-15T13:00:00Z");
    case Kind::Money:
        return quoted("2.50");
    case Kind::Currency:
        return quoted("EUR");
    default:
        return "1";
    }
}

} // namespace tiffin::fuzz
