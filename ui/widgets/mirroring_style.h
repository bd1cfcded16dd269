#pragma once

#include <QProxyStyle>

namespace tiffin::ui {

/// Fusion, with what Qt leaves undone from right to left: uneven margins change sides, a button's text stays
/// beside its icon, and a Latin name in a control keeps its order.
class MirroringStyle final : public QProxyStyle {
public:
    MirroringStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawItemText(QPainter* painter, const QRect& box, int flags, const QPalette& palette, bool enabled,
                      const QString& text, QPalette::ColorRole role) const override;
};

} // namespace tiffin::ui
