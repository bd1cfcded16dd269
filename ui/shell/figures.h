#pragma once

#include "protocol/orders.h"
#include "ui/widgets/theme.h"

#include <QElapsedTimer>
#include <QWidget>

namespace tiffin::ui {

class Desk;

/// A few figures of the city, side by side. Those that do not fit are left out, from the end.
class Figures : public QWidget {
    Q_OBJECT

public:
    explicit Figures(Desk& desk, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Figure {
        QString value;
        QString caption;
        std::optional<Tone> tone;
    };

    void refresh();
    void askAboutLastHour();

    Desk& m_desk;
    /// In groups that are shown whole or not at all.
    std::vector<std::vector<Figure>> m_groups;
    OrderFigures m_lastHour;
    QElapsedTimer m_sinceAsked;
};

} // namespace tiffin::ui
