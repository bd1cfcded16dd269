#pragma once

#include "ui/insights/chart.h"

#include <QWidget>

namespace tiffin::ui {

/// The height of so many cards, in as few rows as keep them legible.
int heightOfHeadlines(std::size_t count);
/// Paints the figures as cards that fill the box's width.
void paintHeadlines(QPainter& painter, const QRect& box, const std::vector<Headline>& headlines,
                    const Theme& colours);

/// A row of headline figures.
class HeadlineRow : public QWidget {
    Q_OBJECT

public:
    explicit HeadlineRow(QWidget* parent = nullptr);

    void present(std::vector<Headline> headlines);
    const std::vector<Headline>& headlines() const { return m_headlines; }
    /// Where one of the cards is.
    QRect boxOf(int index) const;

signals:
    void opened(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// -1 if there is none.
    int indexAt(QPoint point) const;
    bool opens(int index) const;

    std::vector<Headline> m_headlines;
    int m_hovered = -1;
    int m_focused = 0;
};

} // namespace tiffin::ui
