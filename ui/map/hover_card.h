#pragma once

#include "ui/map/markers.h"

#include <QWidget>

namespace tiffin::ui::map {

/// Tells in plain text about the marker under the pointer. The same lines are its accessible description.
class HoverCard : public QWidget {
    Q_OBJECT

public:
    explicit HoverCard(QWidget* map);

    static QStringList linesOf(const Marker& marker, const Scene& scene, const Client& client,
                               bool carrying = false);
    /// With `carried` orders, it also says what dropping them will do.
    void tellOf(const Marker& marker, const Scene& scene, const Client& client,
                std::span<const OrderId> carried = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QStringList linesOf(const CourierMark& mark, const Client& client);
    static QStringList linesOf(OrderId id, const Client& client);
    static QStringList linesOf(const RestaurantMark& mark, const Client& client);
    static QStringList linesOf(const Census& census, bool carrying);

    QStringList m_lines;
};

} // namespace tiffin::ui::map
