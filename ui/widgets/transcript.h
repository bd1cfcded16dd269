#pragma once

#include "ui/widgets/spoken.h"

class QPainter;

namespace tiffin::ui {

/// The texts that a widget paints, whole and in the order of painting, without those of its children.
SpokenItems transcriptOf(QWidget& widget);

/// Adds to the transcript, if one is being taken. `paintText` calls it, and so does whatever draws text in
/// another way.
void transcribe(const QPainter& painter, const QRect& box, const QString& text);

} // namespace tiffin::ui
