#include "client/packed_layout.h"

#include "client/packed_frame.h"
#include "protocol/events.h"
#include "protocol/shape.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace tiffin {
namespace {

/// The marks of released layouts. One is listed here when its rows grow at their ends, which is all that
/// tests/rewind/packed_layout_test allows.
constexpr std::array<std::int64_t, 0> earlierLayouts{};

void addShape(QCryptographicHash& hash, const Shape& shape)
{
    hash.addData(QByteArray::number(static_cast<int>(shape.kind)) + '(');
    for (const auto& name : shape.names)
        hash.addData(QByteArray::fromStdString(name) + ',');
    for (const auto* part : shape.parts)
        addShape(hash, *part);
    hash.addData(QByteArrayView(")"));
}

} // namespace

std::int64_t presentLayout()
{
    static const std::int64_t mark = [] {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        forEachRowType([&]<class Row>(const Row&) { addShape(hash, shapeOf<Row>()); });
        addShape(hash, shapeOf<PackedFrame>());
        return qFromLittleEndian<quint32>(hash.resultView().data());
    }();
    return mark;
}

bool readsLayout(std::int64_t mark)
{
    return mark == presentLayout() || std::ranges::count(earlierLayouts, mark) > 0;
}

} // namespace tiffin
