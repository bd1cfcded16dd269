#include "ui/widgets/transcript.h"

#include <QPainter>
#include <QWidget>

namespace tiffin::ui {

namespace {

thread_local SpokenItems* openTranscript = nullptr;

} // namespace

SpokenItems transcriptOf(QWidget& widget)
{
    SpokenItems lines;
    if (!widget.isVisible())
        return lines;
    QImage unseen(1, 1, QImage::Format_ARGB32_Premultiplied);
    auto* const before = std::exchange(openTranscript, &lines);
    widget.render(&unseen, {}, {}, {});
    openTranscript = before;
    return lines;
}

void transcribe(const QPainter& painter, const QRect& box, const QString& text)
{
    if (openTranscript && !text.isEmpty())
        openTranscript->push_back({text, painter.transform().mapRect(box)});
}

} // namespace tiffin::ui
