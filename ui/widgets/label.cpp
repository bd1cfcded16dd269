#include "ui/widgets/label.h"

#include "core/local_text.h"
#include "ui/widgets/painting.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tiffin::ui {

Label::Label(const QString& text, TextStyle style, QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setFont(fontOf(style));
    setText(text);
}

void Label::setTone(std::optional<Tone> tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
}

QSize Label::minimumSizeHint() const
{
    const auto whole = QLabel::minimumSizeHint();
    return {std::min(whole.width(), 24), whole.height()};
}

bool Label::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || wordWrap() ||
        sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void Label::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const auto colour = m_tone ? theme().ink(*m_tone) : theme().text;
    if (wordWrap()) {
        painter.setPen(colour);
        painter.drawText(contentsRect(), alignment().toInt() | Qt::TextWordWrap, inOwnDirection(text()));
    } else {
        paintText(painter, contentsRect(), text(), font(), colour, alignment());
    }
}

Label* mutedLabel(const QString& text, TextStyle style, QWidget* parent)
{
    auto* label = new Label(text, style, parent);
    label->setTone(Tone::Neutral);
    return label;
}

} // namespace tiffin::ui
