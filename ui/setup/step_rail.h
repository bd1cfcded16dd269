#pragma once

#include <QWidget>

namespace tiffin::ui {

/// The wizard's steps down its side: those done, the present one, and those to come.
class StepRail : public QWidget {
    Q_OBJECT

public:
    StepRail(QString title, QStringList steps, QWidget* parent = nullptr);

    void setCurrent(int step);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStep(QPainter& painter, int step, const QRect& row) const;

    QString m_title;
    QStringList m_steps;
    int m_current = 0;
};

/// Tiffin's logo on its tile.
void paintLogo(QPainter& painter, const QRect& square);

} // namespace tiffin::ui
