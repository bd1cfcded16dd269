#pragma once

#include "core/time.h"

#include <QAbstractSlider>

namespace tiffin::ui {

class Rewinder;

/// A ruler of the city's time, with a handle on the moment that is shown. Its value counts seconds.
class TimeSlider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimeSlider(Rewinder& rewinder, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {300, 42}; }
    int xOf(Time time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    void paintTicks(QPainter& painter) const;

    Rewinder& m_rewinder;
};

} // namespace tiffin::ui
