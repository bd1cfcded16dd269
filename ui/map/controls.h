#pragma once

#include "ui/map/camera.h"
#include "ui/widgets/icons.h"

#include <QObject>

class QAbstractButton;

namespace tiffin::ui::map {

class Legend;

/// What lies in the map's corners: the legend, the buttons, the scale bar and the credit.
class Controls : public QObject {
    Q_OBJECT

public:
    enum class Kit : std::uint8_t { Whole, ZoomOnly };

    explicit Controls(QWidget& map, Kit kit = Kit::Whole);

    /// Follows the map's size and layout direction.
    void arrange();
    void paint(QPainter& painter, const Camera& camera, const QString& attribution);
    /// The parts of the map that they hide.
    std::vector<QRect> covered() const;
    /// Room to leave around whatever is framed.
    QMargins margins() const;

signals:
    void zoomAsked(int steps);
    void cityAsked();
    void selectionAsked();

private:
    QAbstractButton* addButton(const char* name, Icon icon, const QString& purpose);
    void paintScale(QPainter& painter, const Camera& camera);
    void paintCredit(QPainter& painter, const QString& attribution);
    QRect placed(const QRect& box) const;

    QWidget& m_map;
    Legend* m_legend;
    std::vector<QAbstractButton*> m_buttons;
    QRect m_scale;
    QRect m_credit;
};

} // namespace tiffin::ui::map
