#pragma once

#include "ui/widgets/theme.h"

#include <QRect>

class QPainter;

namespace tiffin::ui {

/// Paints one line of plain text, centred in the box's height and elided to its width. Gives the width used.
/// Left and right follow the painter's layout direction.
int paintText(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

/// How wide one line of text is. Lists ask this of the same words in every frame, so answers are kept.
double textWidth(const QString& text, const QFont& font);

/// Paints a smooth rounded box, with a hairline edge if `edge` is valid.
void paintBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill,
              const QColor& edge = {});

/// A tooltip that shows the text as it is, even if it looks like markup.
QString plainToolTip(const QString& text);

} // namespace tiffin::ui
