#pragma once

#include <QBoxLayout>

namespace tiffin::ui {

/// A row that goes on in further lines where its items' least widths do not fit, so that no button is cut. It
/// breaks at its stretch if all that follows then fits one line.
class WrappingRow : public QHBoxLayout {
public:
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    QSize maximumSize() const override;
    void setGeometry(const QRect& box) override;

private:
    using Line = std::vector<int>;

    std::vector<Line> linesWithin(int width) const;
    int leastWidthOf(const Line& line) const;
    /// Gives the line's height.
    int place(const Line& line, const QRect& room, int top);

    /// Zero while one line is enough.
    int m_wrappedHeight = 0;
};

} // namespace tiffin::ui
