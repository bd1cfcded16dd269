#pragma once

#include <QBitArray>
#include <QWidget>

namespace tiffin::ui {

/// The wizard's steps down its side: those done, the present one, and those to come.
class StepRail : public QWidget {
    Q_OBJECT

public:
    StepRail(QString title, QStringList steps, QWidget* parent = nullptr);

    void setCurrent(int step);
    /// A step that was passed over gets a dash in place of its tick.
    void setSkipped(int step, bool skipped) { m_skipped.setBit(step, skipped); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStep(QPainter& painter, int step, const QRect& row) const;

    QString m_title;
    QStringList m_steps;
    QBitArray m_skipped;
    int m_current = 0;
};

/// Tiffin's logo on its tile.
void paintLogo(QPainter& painter, const QRect& square);

} // namespace tiffin::ui
