#pragma once

#include <QColor>
#include <QList>
#include <QRect>

class QWidget;

namespace tiffin::test {

/// WCAG's ratio, from 1 to 21. A translucent ink is first laid on the ground.
double contrastOf(const QColor& ink, const QColor& ground);

struct PaintedText {
    QString text;
    /// In the window's coordinates.
    QRect box;
    QColor ink;
    /// Of the colours that lie under a quarter of it or more, that with the least contrast.
    QColor ground;
    /// As WCAG has it: 24 pixels, or 18.66 and bold.
    bool large = false;
};

struct PaintedPicture {
    QRect box;
    /// How many of the screen's pixels each of its own covers, across. Over 1 it is blurred.
    double stretch = 1;
};

struct PaintedWindow {
    QList<PaintedText> texts;
    QList<PaintedPicture> pictures;
};

/// Has a window paint itself, and notes each text with what is under it, and each picture.
PaintedWindow probePaint(QWidget& window);

} // namespace tiffin::test
