#include "net/live/map_download.h"

#include "formats/packed_map.h"

#include <QCryptographicHash>

namespace tiffin::net {

void MapDownload::answer(const Call& call)
{
    if (m_packedMap != m_city.streetMap()) {
        m_waiting.push_back(call);
        if (m_waiting.size() == 1)
            pack();
    } else if (call.request().header("if-none-match") == m_tag) {
        call.reply({.status = 304, .headers = {{"ETag", m_tag}}});
    } else {
        call.reply({200, "application/octet-stream", m_bytes, {{"ETag", m_tag}}});
    }
}

void MapDownload::pack()
{
    m_packing = std::async(std::launch::async, [this, map = m_city.streetMap()] {
        const auto bytes = formats::packMap(*map);
        const auto digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
        const auto take = [this, map, bytes, digest] {
            m_packedMap = map;
            m_bytes = bytes;
            m_tag = '"' + digest.toHex() + '"';
            for (const auto& call : std::exchange(m_waiting, {}))
                answer(call);
        };
        QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
    });
}

} // namespace tiffin::net
