#pragma once

#include "protocol/rewind.h"
#include "ui/widgets/theme.h"

#include <QWidget>

namespace tiffin::ui {

class Desk;

/// Danger for the main cause, Warning for any other leg that ran well over.
Tone toneOf(const OrderLeg& leg, const OrderStory& story);

/// An order's legs to scale, against the time that was promised. A click picks the moment under it.
class LegStrip : public QWidget {
    Q_OBJECT

public:
    explicit LegStrip(const Desk& desk, QWidget* parent = nullptr);

    void present(const OrderStory& story);

signals:
    void picked(tiffin::Time moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Millis length() const;
    double xOf(Time time) const;

    const Desk& m_desk;
    OrderStory m_story;
};

} // namespace tiffin::ui
