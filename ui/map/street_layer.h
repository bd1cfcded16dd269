#pragma once

#include "ui/map/base_layer.h"
#include "ui/map/tile_painter.h"

#include <QCache>

#include <condition_variable>
#include <deque>
#include <mutex>

class QThread;

namespace tiffin::ui::map {

/// The city's own streets, painted into tiles on a thread of their own. It needs no network.
class StreetLayer final : public BaseLayer {
public:
    explicit StreetLayer(std::shared_ptr<const geo::StreetMap> map);
    ~StreetLayer() override;

    void prepare(const Camera& camera) override;
    bool isReady(const Camera& camera) const override;
    void paint(QPainter& painter, const Camera& camera) override;
    std::vector<QPointF> lettering(const Camera& camera) const override;
    QString attribution() const override;

    qsizetype cachedBytes() const { return m_tiles.size() * TileKey::side * TileKey::side * 4; }

private:
    void paintTiles(const QFont& font);
    void receive(const TileKey& key, Tile tile);
    void paintStandIn(QPainter& painter, const Camera& camera, const QRectF& area);

    std::shared_ptr<const geo::StreetMap> m_map;
    QCache<TileKey, Tile> m_tiles;
    QRectF m_inView;
    int m_zoomInView = 0;

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<TileKey> m_wanted;
    /// Taken by the thread, and not yet received.
    std::vector<TileKey> m_underWay;
    bool m_closing = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace tiffin::ui::map
