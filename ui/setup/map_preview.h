#pragma once

#include "geo/street_map.h"

#include <QPixmap>
#include <QWidget>

#include <memory>

namespace tiffin::ui {

/// A small still picture of a map, with some places marked, to show that it is the right one.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    explicit MapPreview(QWidget* parent = nullptr);

    /// With no map, it says what that means.
    void setMap(std::shared_ptr<const geo::StreetMap> map, std::vector<geo::Point> marks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintMap(QPainter& painter) const;

    std::shared_ptr<const geo::StreetMap> m_map;
    std::vector<geo::Point> m_marks;
    QPixmap m_picture;
};

} // namespace tiffin::ui
