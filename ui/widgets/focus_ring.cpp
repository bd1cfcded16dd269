#include "ui/widgets/focus_ring.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

namespace tiffin::ui {

FocusRing::FocusRing(QWidget& window) : QWidget(&window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        m_wanted = m_wanted && QApplication::mouseButtons() == Qt::NoButton;
        follow(now);
    });
}

void FocusRing::showIn(QWidget& window)
{
    auto* ring = window.findChild<FocusRing*>(QString(), Qt::FindDirectChildrenOnly);
    if (!ring)
        ring = new FocusRing(window);
    ring->m_wanted = true;
    ring->follow(window.focusWidget());
}

bool FocusRing::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize || event->type() == QEvent::Hide)
        place();
    return false;
}

void FocusRing::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // The inner line parts the ring from a button of its own colour.
    painter.setPen(theme().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 4.5, 4.5);
    painter.setPen(QPen(theme().ink(Tone::Accent), 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
}

void FocusRing::follow(QWidget* focused)
{
    for (const auto& widget : std::exchange(m_watched, {})) {
        if (widget)
            widget->removeEventFilter(this);
    }
    if (m_wanted && focused && focused->window() == window()) {
        for (auto* widget = focused; !widget->isWindow(); widget = widget->parentWidget()) {
            widget->installEventFilter(this);
            m_watched << widget;
        }
    }
    place();
}

void FocusRing::place()
{
    const QWidget* ringed = m_watched.value(0);
    if (!ringed || !ringed->isVisible() || ringed->window() != window())
        return hide();
    // Around a small control, whose words may reach its edge, and within a pane, which has neighbours.
    const int around = ringed->height() < 28 ? 3 : 0;
    auto box =
        ringed->rect().marginsAdded({around, 0, around, 0}).translated(ringed->mapTo(window(), QPoint()));
    for (const auto* part = ringed->parentWidget(); !part->isWindow(); part = part->parentWidget())
        box &= part->rect().marginsAdded({around, 0, around, 0}).translated(part->mapTo(window(), QPoint()));
    setGeometry(box);
    // So that a map under it is not painted again with it.
    setMask(QRegion(rect()) - rect().adjusted(6, 6, -6, -6));
    setVisible(!box.isEmpty());
    raise();
}

} // namespace tiffin::ui
