#include "ui/widgets/refresher.h"

#include "client/client.h"

#include <QEvent>
#include <QWidget>

namespace tiffin::ui {

Refresher::Refresher(QWidget* widget, Millis interval, std::function<void()> refresh)
    : QObject(widget), m_widget(widget), m_refresh(std::move(refresh))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(interval);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_widget->isVisible())
            refreshNow();
    });
    widget->installEventFilter(this);
}

void Refresher::follow(const Client& client)
{
    connect(&client, &Client::eventApplied, this, &Refresher::markDirty);
    // What shows may be of another time altogether.
    connect(&client, &Client::viewReset, this, [this] {
        markDirty();
        QTimer::singleShot(0, this, [this] {
            if (m_dirty && m_widget->isVisible())
                refreshNow();
        });
    });
    connect(&client, &Client::feedChanged, this, &Refresher::markDirty);
}

void Refresher::markDirty()
{
    m_dirty = true;
    if (!m_timer.isActive() && m_widget->isVisible())
        m_timer.start();
}

void Refresher::refreshNow()
{
    m_timer.stop();
    m_dirty = false;
    m_refresh();
}

bool Refresher::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show && m_dirty)
        refreshNow();
    return false;
}

} // namespace tiffin::ui
