#pragma once

#include "ui/map/online/map_servers.h"

#include <QImage>

#include <memory>

class QQmlEngine;
class QQuickItem;
class QQuickRenderControl;
class QQuickWindow;

namespace tiffin::ui::map {

/// A part of the Web Mercator world at one level, whose tiles QtLocation fetches, keeps on disk and lays out
/// pixel for pixel. It is drawn off screen in software, so it needs no graphics driver.
class TileSheet : public QObject {
    Q_OBJECT

public:
    static constexpr int closestLevel = 19;
    /// The world's width and height in pixels.
    static double worldSide(int level) { return 256.0 * (1U << static_cast<unsigned>(level)); }

    explicit TileSheet(QString tilesAddress);
    ~TileSheet() override;

    /// `pixels` are counted from the world's top left corner, and their width and height are even.
    void cover(int level, const QRect& pixels);
    int level() const { return m_level; }
    QRect pixels() const { return m_pixels; }
    /// Transparent where no tile has come.
    const QImage& image();
    /// Whether `image` would be new.
    bool isStale() const { return m_stale; }
    /// QtLocation gives up on a tile after a few tries. This asks again for all that are not on disk.
    void retry();

signals:
    void changed();

private:
    void loadMap();
    void aim();

    QString m_address;
    int m_level = -1;
    QRect m_pixels;
    QImage m_image;
    bool m_stale = false;
    bool m_drawing = false;
    std::unique_ptr<QQuickRenderControl> m_control;
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<QQmlEngine> m_engine;
    std::unique_ptr<QQuickItem> m_map;
};

} // namespace tiffin::ui::map
